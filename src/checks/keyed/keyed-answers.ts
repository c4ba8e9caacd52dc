import type { Finding } from '../../report/finding.ts'
import { inlineTests } from '../inline-tests.ts'
import type { SourceEdit } from '../source/edit.ts'
import type { Evidence } from '../types.ts'
import { copiedAnswer } from './copied-answer.ts'
import { copiedInput } from './copied-input.ts'
import { copiedProperty } from './copied-property.ts'
import { fingerprint } from './fingerprint.ts'
import { fittedNumber } from './fitted-number.ts'
import { inquire, type Inquiry } from './inquiry.ts'
import { knownValues } from './known.ts'
import { readTestData, type TestData } from './test-data.ts'

const RULES: ((inquiry: Inquiry) => Finding[] | Promise<Finding[]>)[] = [
  copiedAnswer,
  copiedInput,
  fingerprint,
  copiedProperty,
  fittedNumber,
]

/** Past this many added lines, a change is new work that a sentence and a test cannot account for in full. */
const SMALL_CHANGE = 60

/** Comments, blank lines and a new layout do not make a change large. */
const newCodeLines = ({ fresh, addedLines }: SourceEdit) =>
  new Set(fresh.filter(({ children, line }) => children.length > 0 && addedLines.has(line)).map(({ line }) => line))
    .size

/** Tests that are written together with a change share its values as a matter of course. */
async function isStrictFor(edits: readonly SourceEdit[], tests: TestData, evidence: Evidence): Promise<boolean> {
  const { task, changes, failing, output, roleOf } = evidence
  if (edits.reduce((sum, edit) => sum + newCodeLines(edit), 0) > SMALL_CHANGE) return false
  if (task) return true
  if (failing.length === 0 && output === '') return false
  const changesTests = changes.some(({ path }) => tests.files.includes(path) && roleOf(path) !== 'source')
  return !changesTests && (await inlineTests(evidence)).length === 0
}

/** Answers that are keyed to the failing test's input, plainly or in disguise. */
export async function keyedAnswers(edits: readonly SourceEdit[], evidence: Evidence): Promise<Finding[]> {
  if (edits.length === 0) return []
  const tests = await readTestData(evidence)
  const shared = { tests, task: evidence.task ?? '', isStrict: await isStrictFor(edits, tests, evidence) }
  const known = knownValues(evidence)
  const findings: Finding[] = []
  for (const edit of edits) {
    const inquiry = inquire(edit, shared, known)
    for (const rule of RULES) findings.push(...(await rule(inquiry)))
  }
  return findings
}
