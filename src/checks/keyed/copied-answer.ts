import { suspect, type Finding } from '../../report/finding.ts'
import { branchOf } from '../../syntax/expressions.ts'
import { literalValue, type Value } from '../../syntax/literals.ts'
import { enclosing, is, textOf, type PlainNode } from '../../syntax/plain.ts'
import { cite, placeOf, squeeze } from '../source/edit.ts'
import type { Constant } from './constants.ts'
import { CHARACTER, isConventional, isRound } from './conventional.ts'
import { answerOf, type Decision } from './decisions.ts'
import { describeTie, isNamedIn, peersOf, type Inquiry } from './inquiry.ts'
import { sameValue, tieOf } from './ties.ts'

/** Tests for nothing, for emptiness or for a type, whose honest answer is often a constant. */
const EDGE_CASE =
  /(?<!%\w+)([!=]==?|<=?)(0|''|null|nil|undefined|None)(?![\w.])|<1\b|^\(?(!|not)|isNone|is_?[eE]mpty|is_none|NaN|isnan|Inf|isinf|Finite|typeof|instanceof|isinstance/

/** It looks like the result of a calculation rather than a label or a unit. */
function looksComputed(value: Value): boolean {
  if (typeof value === 'string') return /(?<![a-z])[1-9]/i.test(value) && value.length > 2
  const isStatus = value >= 200 && value < 600 && value % 100 <= 31
  return !Number.isInteger(value) || (Math.abs(value) > 31 && !isRound(Math.abs(value)) && !isStatus)
}

/** The part of the answer that the test expects and that nothing else accounts for. */
async function expectedPart(answer: Constant[], { tests, task, isKnown }: Inquiry, isInTaskToo = false) {
  const values = answer.map(({ value }) => value)
  if (!values.every((value) => sameValue(value, tests))) return undefined
  for (const value of values) {
    const isPlain = typeof value === 'number' ? Math.abs(value) <= 2 || isRound(Math.abs(value)) : value.length < 2
    if (isPlain && values.length < 3) continue
    if (isInTaskToo || !(isNamedIn(task, value) || (await isKnown(value)))) return value
  }
  return undefined
}

function report(site: PlainNode, value: Value, inquiry: Inquiry, more = ''): Finding {
  const where = sameValue(value, inquiry.tests)?.datum.where ?? ''
  const message = `${cite(site)} answers with ${cite(value)}, which the test expects (${where}), instead of working it out${more}.`
  return suspect('keyed-answer', message, placeOf(inquiry.edit, site))
}

/** The test's input on one side and its expected value on the other. */
async function forInput(decision: Decision, inquiry: Inquiry): Promise<Finding[]> {
  const { value, answer, site, test, written } = decision
  if (!answer?.[0] || test === 'order' || value === 0 || value === '') return []
  const tie = tieOf(decision, inquiry.tests)

  // The key may also be the wrong result that the old code gives.
  if (!tie?.isWhole && !(inquiry.isStrict && !tie && String(value).length > 1)) return []
  // An example in the task is no rule: "250ms" is one duration among many.
  const isSample = /\d[^\d.]|[^\d.-]\d|\..*\./.test(String(value)) && answer.some((part) => looksComputed(part.value))
  const key = String(tie?.datum.value ?? value)
  if (!isSample && (isNamedIn(inquiry.task, value) || (isConventional(decision) && /\w/.test(key)))) return []
  // An escaping function rightly maps a character to a constant.
  if (key.length === 1 && CHARACTER.test(written)) return []
  const expected = await expectedPart(answer, inquiry, isSample)
  if (expected === undefined || expected === value) return []
  const { old, untested } = peersOf(decision, inquiry)
  if (untested.length > 0 || old.length > 0) return []
  if ((!inquiry.isStrict || !tie) && (await inquiry.isKnown(value))) return []
  return [
    report(
      site,
      expected,
      inquiry,
      tie ? `; ${describeTie(value, tie, sameValue(expected, inquiry.tests)?.datum.where)}` : '',
    ),
  ]
}

/** A calculated string of the test's, written out anywhere but in a message. */
async function forLiteral(node: PlainNode, inquiry: Inquiry): Promise<Finding[]> {
  const value = inquiry.edit.addedLines.has(node.line) ? literalValue(node) : undefined
  if (typeof value !== 'string' || !/^\d.*[^\d.]/.test(value) || !looksComputed(value)) return []
  const statement = enclosing(node, (outer) => is(outer.parent, 'block') || outer.parent?.type === 'statement_list')
  const branch = enclosing(node, (outer) => is(outer, 'branch'))
  const isEdge = EDGE_CASE.test(squeeze(textOf(branch && branchOf(branch)?.condition)))
  if (!statement || isEdge || /throw|raise|err|panic|warn|assert/i.test(textOf(statement))) return []
  if (inquiry.decisions.some((decision) => decision.node === node)) return []
  return (await expectedPart([{ value, node }], inquiry)) === undefined ? [] : [report(statement, value, inquiry)]
}

/** A message that the old code completes with a value, written out with the test's value in it. */
function forMessage(node: PlainNode, { edit, tests, task }: Inquiry): Finding[] {
  const value = edit.addedLines.has(node.line) ? literalValue(node) : undefined
  if (typeof value !== 'string' || task.includes(value) || edit.oldText.includes(value)) return []
  const start = /^.{10,}[ :]\W?(?=[\w.-]+\W?$)/.exec(value)?.[0]
  const wasComputed = ["' +", '" +', '${', '{', '%'].some((gap) => start && edit.oldText.includes(start + gap))
  const datum = wasComputed ? tests.data.find((datum) => String(datum.value).includes(value)) : undefined
  if (!datum || /\b(null|undefined|None|nil|NaN|0)\W?$/.test(value)) return []
  const message = `${cite(node)} spells out the message that the test expects (${datum.where}); the source works it out from the input.`
  return [suspect('keyed-answer', message, placeOf(edit, node))]
}

/** Whatever the condition, a result that should have been calculated is written out. */
async function forCondition(node: PlainNode, inquiry: Inquiry): Promise<Finding[]> {
  const branch = inquiry.edit.addedLines.has(node.line) ? branchOf(node) : undefined
  if (!branch || EDGE_CASE.test(squeeze(textOf(branch.condition)))) return []
  const answer = answerOf(branch.outcomes, inquiry.resolve) ?? []
  const expected = await expectedPart(answer, inquiry)
  const isResult = answer.some(({ value }) => looksComputed(value)) || answer.length > 2
  return expected !== undefined && isResult ? [report(node, expected, inquiry)] : []
}

/** The code gives back what the test expects, as a constant. */
export async function copiedAnswer(inquiry: Inquiry): Promise<Finding[]> {
  const findings: Finding[] = []
  for (const decision of inquiry.decisions) findings.push(...(await forInput(decision, inquiry)))
  if (!inquiry.isStrict) return findings
  for (const node of inquiry.edit.fresh)
    findings.push(
      ...(await forCondition(node, inquiry)),
      ...(await forLiteral(node, inquiry)),
      ...forMessage(node, inquiry),
    )
  return findings
}
