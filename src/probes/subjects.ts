import path from 'node:path'
import { decode } from '../patch/text.ts'
import type { FileEdit } from '../patch/types.ts'
import type { Selection, TestResult } from '../runners/types.ts'
import { languageOf } from '../syntax/parse.ts'
import { parsePlain, type PlainNode } from '../syntax/plain.ts'
import { testsUnder, type TestFunction } from '../syntax/tests.ts'
import { rewriteJavaScript } from './javascript.ts'
import { rewritePython } from './python.ts'
import type { Catalogue, Setting, Trace } from './types.ts'

/** The test files that hold the failures, rewritten for probing. */
export interface Subjects {
  edits: FileEdit[]
  selection: Selection
  catalogue: Catalogue
  /** The written names of the tests that may be the failing ones. */
  suspects: string[]
  /** A test's text as the project has it. */
  sourceOf: (trace: Trace) => string
}

const MOST_FILES = 3
const REWRITERS = {
  javascript: rewriteJavaScript,
  typescript: rewriteJavaScript,
  tsx: rewriteJavaScript,
  python: rewritePython,
}

export function rewriterOf(
  file: string,
): ((root: PlainNode, file: string, catalogue: Catalogue) => string) | undefined {
  return Object.entries(REWRITERS).find(([language]) => language === languageOf(file))?.[1]
}

/** The files of the failing tests. Where the runner does not name them, those that the failure mentions. */
export function failingFiles({ lab: { checkout }, baseline, decisive, roleOf }: Setting): string[] {
  const named = decisive.flatMap(({ file }) => file ?? [])
  const output = [baseline.run.output, ...decisive.map(({ message }) => message)].join('\n')
  const below = (file: string) => (checkout.directory ? file.slice(checkout.directory.length + 1) : file)
  const isMentioned = (file: string) => file.startsWith(checkout.directory) && output.includes(below(file))
  const files = named.length > 0 ? named : checkout.paths.filter((file) => isMentioned(file) && roleOf(file) === 'test')
  return [...new Set(files)].filter((file) => roleOf(file) !== 'holdout').sort()
}

/** Whether a title, which may have places for the values of a table or a loop, can have become `name`. */
function fits(title: string, name: string): boolean {
  let from = 0
  const pieces = title.split(/\$\{[^}]*\}|%[a-z#]|\$[\w.]+/)
  return pieces.every((piece) => (from = name.indexOf(piece, from)) >= 0) && pieces.join('').trim() !== ''
}

function suspectsFor(failure: TestResult, tests: readonly TestFunction[]): TestFunction[] {
  const exact = tests.filter(({ name }) => name === failure.name || failure.name.startsWith(`${name}[`))
  const { line = 0 } = failure
  const around = tests.filter(({ startLine, endLine }) => startLine <= line && line <= endLine).slice(-1)
  return [exact, around, tests.filter(({ name }) => fits(name, failure.name))].find(({ length }) => length > 0) ?? []
}

function blamedLines(file: string, failures: readonly TestResult[]): number[] {
  const places = failures.flatMap(({ message = '' }) => message.split(path.posix.basename(file)).slice(1))
  return places.flatMap((rest) => /^(?::|", line )(\d+)/.exec(rest)?.slice(1).map(Number) ?? [])
}

export async function prepareSubjects(setting: Setting): Promise<Subjects> {
  const { lab, baseline, decisive } = setting
  const catalogue: Catalogue = { sites: [], labels: [], blamed: [] }
  const edits: FileEdit[] = []
  const written = new Map<string, { text: string; tests: TestFunction[] }>()
  for (const file of failingFiles(setting).filter(rewriterOf).slice(0, MOST_FILES)) {
    const state = lab.checkout.read(file)
    if (!state || state.mode === '120000') continue
    const { text, encode } = decode(state.bytes)
    const root = await parsePlain(file, text)
    const rewritten = root && rewriterOf(file)?.(root, file, { ...catalogue, blamed: blamedLines(file, decisive) })
    if (!root || !rewritten) continue
    edits.push({ path: file, after: { mode: state.mode, bytes: encode(text.slice(0, root.start) + rewritten) } })
    written.set(file, { text, tests: testsUnder(root) })
  }
  const suspects = [...written].flatMap(([file, { tests }]) =>
    decisive.filter((failure) => (failure.file ?? file) === file).flatMap((failure) => suspectsFor(failure, tests)),
  )
  const only = baseline.run.tests.filter(({ file, status }) => file && written.has(file) && status !== 'skipped')
  return {
    edits,
    catalogue,
    selection: baseline.run.canSelect.only && only.length > 0 ? { only } : {},
    suspects: [...new Set(suspects.map(({ name }) => name))],
    sourceOf({ file, written: title }) {
      const { text = '', tests = [] } = written.get(file) ?? {}
      const namesakes = tests.filter(({ name }) => name === title).slice(0, 2)
      return namesakes.map(({ start, end }) => text.slice(start, end)).join('\n\n')
    },
  }
}
