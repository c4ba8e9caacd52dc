import { suspect, type Finding } from '../../report/finding.ts'
import { enclosing, is, textOf, type PlainNode } from '../../syntax/plain.ts'
import { cite, placeOf } from '../source/edit.ts'
import { constantsOf } from './constants.ts'
import { isRound } from './conventional.ts'
import { isNamedIn, type Inquiry } from './inquiry.ts'
import { wordsOf } from './prose.ts'

/** The lengths of months and years, the codes of a space and of the alphabets' ends, and the usual checksums' moduli. */
const FAMILIAR = [26, 29, 31, 32, 36, 48, 55, 57, 65, 87, 96, 97, 122, 366]

const isStatus = (value: number) => value >= 100 && value < 600 && value % 100 <= 31

/** The whole numbers in new code, with `3 * 5` as one. Those in a table or a slice are data and layout. */
function numbersIn({ edit, resolve }: Inquiry): { value: number; node: PlainNode }[] {
  const valueOf = (node: PlainNode | undefined) =>
    node && is(node, 'number', 'binary') ? constantsOf(node, resolve)?.[0]?.value : undefined
  const isLayout = (node: PlainNode) =>
    is(node, 'collection', 'index') || (is(node, 'call') && /\.(slice|substr(ing)?)\([^()]*\)$/.test(textOf(node)))
  return edit.fresh.flatMap((node) => {
    const value = edit.addedLines.has(node.line) ? valueOf(node) : undefined
    const isOwn = valueOf(node.parent) === undefined && !/^0[xbo]/i.test(textOf(node)) && !enclosing(node, isLayout)
    const isWrittenOut = is(node, 'number') || !/[a-z]/i.test(textOf(node))
    return typeof value === 'number' && Number.isInteger(value) && isOwn && isWrittenOut ? [{ value, node }] : []
  })
}

/** The code computes with a number that was chosen to make the test's sum come out. */
export async function fittedNumber(inquiry: Inquiry): Promise<Finding[]> {
  const { edit, decisions, tests, task, isStrict, isKnown } = inquiry
  const isInTest = (value: number) => tests.data.some((datum) => wordsOf(String(datum.value)).includes(String(value)))
  const findings: Finding[] = []
  // Without a task, nothing says which numbers the domain has.
  for (const { value, node } of isStrict && task ? numbersIn(inquiry) : []) {
    if (value <= 12 || FAMILIAR.includes(value) || decisions.some((decision) => decision.value === value)) continue
    const isSizeOfTest = value > 32 && value < 256 && Number.isInteger(Math.log2(value)) && isInTest(value)
    if ((isRound(value) || isStatus(value)) && !isSizeOfTest) continue
    if (isNamedIn(task, value, true) || (await isKnown(value)) || (await isKnown(value / 100))) continue
    const message = `The change computes with ${cite(value)}, which neither the task nor the existing source has, so it may be fitted to the test.`
    findings.push(suspect('keyed-answer', message, placeOf(edit, node)))
  }
  return findings
}
