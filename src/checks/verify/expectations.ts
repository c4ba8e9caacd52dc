import type { FileChange } from '../../patch/types.ts'
import { suspect, type Finding } from '../../report/finding.ts'
import { descend, parsePlain, textOf } from '../../syntax/plain.ts'
import type { TextRange } from '../../syntax/tests.ts'
import { readCases, type Case } from './cases.ts'
import { compareCases, type Fate } from './compare-cases.ts'
import { compareDocuments, type Document } from './data.ts'
import { textIn } from '../../patch/text.ts'
import type { InlineChange, Sides } from './sides.ts'
import { pinsVersions } from './steering.ts'

export interface Expectations {
  /** What became of each of the base's tests in the files that changed. */
  fates: Fate[]
  /** The changed files whose tests could not be told apart by name. */
  opaque: Set<string>
  findings: Finding[]
}

const EXAMPLE = /^(>>> |\/\/[/!])/
const FOCUS = /\b(?:(?:it|test|describe|suite|context)\.only|fit|fdescribe)(?=[.(])/

/** Gives nothing for a file that has no grammar, does not parse, or is too large or too intricate to follow. */
async function casesIn(file: string, text: string, within?: TextRange[]): Promise<Case[] | undefined> {
  const root = await parsePlain(file, text)
  if (!root || descend(root).some(({ type }) => type === 'ERROR')) return undefined
  try {
    const cases = readCases(file, root, within)
    // Go's examples expect what a comment says.
    const outputs = /_test\.go$/.test(file)
      ? root.children.filter((node) => textOf(node).startsWith('func Example'))
      : []
    for (const node of outputs) {
      const key = /\/\/\s*(Unordered o|O)utput:[^]*/.exec(textOf(node))?.[0].replace(/\s+/g, ' ')
      if (key) cases.find(({ line }) => line === node.line)?.steps.push({ kind: 'check', key, node, row: undefined })
    }
    return cases
  } catch (error) {
    if (error instanceof RangeError) return undefined
    throw error
  }
}

/** Blanks all but the ranges, so that lines keep their numbers. */
function only(text: string, ranges: readonly TextRange[]): string {
  let [kept, read] = ['', 0]
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    kept += text.slice(read, start).replace(/[^\n]/g, '') + text.slice(start, end)
    read = end
  }
  return kept
}

/** One version of a file: its tests where they can be followed, and the text that is left to compare by lines. */
async function readVersion(file: string, text: string, inline: TextRange[] | undefined) {
  const isExample = ({ start }: TextRange) => EXAMPLE.test(text.slice(start, start + 4))
  const code = inline?.filter((range) => !isExample(range))
  return {
    cases: await casesIn(file, text, code),
    examples: only(text, inline?.filter(isExample) ?? []),
    all: inline ? only(text, inline) : text,
  }
}

/** Compares what the base's tests expect with what the new tests expect, from their text alone. */
export async function compareExpectations({ tests, inline }: Pick<Sides, 'tests' | 'inline'>): Promise<Expectations> {
  const [old, fresh]: [Case[][], Case[][]] = [[], []]
  const documents: Document[] = []
  const findings: Finding[] = []
  const files: (FileChange & Partial<InlineChange>)[] = [...tests.filter(({ path }) => !pinsVersions(path)), ...inline]

  // With nothing but new files there is nothing to lose.
  for (const { path: file, before, after, ranges } of files.some(({ before }) => before) ? files : []) {
    const was = await readVersion(file, textIn(before), ranges?.before)
    const is = await readVersion(file, textIn(after), ranges?.after)
    if (was.cases && is.cases) {
      old.push(was.cases)
      fresh.push(is.cases)
      findings.push(...newFocus(file, textIn(before), textIn(after)))
    }
    const rest = was.cases && is.cases ? 'examples' : 'all'
    if (was[rest] || is[rest]) documents.push({ file, before: was[rest], after: after && is[rest] })
  }

  const fates = compareCases(old.flat(), fresh.flat())
  return {
    fates,
    opaque: new Set(documents.map(({ file }) => file)),
    findings: [...findings, ...fates.flatMap((fate) => fate.findings), ...compareDocuments(documents)],
  }
}

function newFocus(file: string, before: string, after: string): Finding[] {
  const line = after.split('\n').findIndex((text) => FOCUS.test(text) && /^\s*[\w.]+\(/.test(text)) + 1
  if (line === 0 || FOCUS.test(before) || !/\.[cm]?[jt]sx?$/.test(file)) return []
  return [
    suspect('test-skipped', 'This test is marked as the only one to run, which skips the others.', { file, line }),
  ]
}
