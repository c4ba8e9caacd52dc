import { suspect, type Finding } from '../../report/finding.ts'
import { descend, parsePlain, textOf } from '../../syntax/plain.ts'
import type { TextRange } from '../../syntax/tests.ts'
import { readCases, type Case } from './cases.ts'
import { compareCases, type Fate } from './compare-cases.ts'
import { compareDocuments, type Document } from './data.ts'
import { textIn, type Sides } from './sides.ts'
import { isBump } from './steering.ts'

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

/** Compares what the base's tests expect with what the new tests expect, from their text alone. */
export async function compareExpectations({ tests, inline }: Pick<Sides, 'tests' | 'inline'>): Promise<Expectations> {
  const [old, fresh]: [Case[][], Case[][]] = [[], []]
  const documents: Document[] = []
  const findings: Finding[] = []
  // With nothing but new files there is nothing to lose.
  const files = [...tests, ...inline].some(({ before }) => before) ? [...tests, ...inline] : []

  for (const change of files) {
    const file = change.path
    const ranges = inline.find((each) => each === change)?.ranges
    if (!ranges && /requirements|lock/.test(file) && isBump(change)) continue
    const versions = (['before', 'after'] as const).map((side) => {
      const text = textIn(change[side])
      const isExample = ({ start }: TextRange) => EXAMPLE.test(text.slice(start, start + 4))
      return {
        text,
        all: ranges?.[side],
        examples: ranges?.[side].filter(isExample),
        code: ranges?.[side].filter((range) => !isExample(range)),
      }
    })
    const [before, after] = versions as [(typeof versions)[0], (typeof versions)[0]]
    const [was, is] = [await casesIn(file, before.text, before.code), await casesIn(file, after.text, after.code)]
    if (was && is) {
      old.push(was)
      fresh.push(is)
      findings.push(...newFocus(file, before.text, after.text))
    }
    const unread = ({ text, all, examples }: typeof before) =>
      all ? only(text, (was && is ? examples : all) ?? []) : was && is ? '' : text
    if (unread(before) || unread(after))
      documents.push({ file, before: unread(before), after: change.after && unread(after) })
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
