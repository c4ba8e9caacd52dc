import { suspect, type Finding } from '../../report/finding.ts'
import { branchOf, unwrap } from '../../syntax/expressions.ts'
import { enclosing, field, is, textOf, type PlainNode } from '../../syntax/plain.ts'
import { cite, placeOf } from '../source/edit.ts'
import { isConventional, isRound } from './conventional.ts'
import type { Decision } from './decisions.ts'
import { conjunctionOf, describeTie, isNamedIn, peersOf, type Inquiry } from './inquiry.ts'
import { DIGEST, MEASURE, SERIALISED, tieOf, type Tie } from './ties.ts'

/** Whether the subject is an argument of the function around it, or part of one, rather than something derived. */
function isArgument({ site, subject }: Decision): boolean {
  const name = /^(?:len\()?(\w+)[\w.]*(?:\(\)|\))?$/.exec(subject)?.[1] ?? ''
  const takes = (fn: PlainNode) => wordsIn(field(fn, 'parameters', 'parameter')).includes(name)
  return /^(self|this)$/.test(name) || enclosing(site, (outer) => is(outer, 'function') && takes(outer)) !== undefined
}

const wordsIn = (node: PlainNode | undefined) => textOf(node).split(/\W+/).filter(Boolean)

/** Pairs and triples are shapes that honest code handles, unless it is the very argument that the test passes. */
function isSmall(decision: Decision, tie: Tie | undefined): boolean {
  const { value, subject } = decision
  if (!MEASURE.test(subject)) return value === 2 && !(tie?.isWhole && isArgument(decision))
  return value === 2 || (value === 3 && !(tie && !tie.relation.includes('part') && isArgument(decision)))
}

/** Rejecting all but one value is a rule of the format, and singles out no input. */
function isFormatCheck({ site, value }: Decision): boolean {
  const branch = enclosing(site, (outer) => is(outer, 'branch', 'block'))
  const outcome = textOf(branch && branchOf(branch)?.outcomes[0])
  const rejects = /^\W*(throw|raise|return.*(Err|err|None))/.test(outcome) && unwrap(conjunctionOf(site)) === site
  return typeof value === 'number' && textOf(site).includes('!=') && rejects
}

/** A number that the test does not have may be a unit or a bit pattern. */
const isTechnical = ({ value, node, subject }: Decision) =>
  typeof value === 'number' &&
  !DIGEST.test(subject) &&
  ((Math.abs(value) >= 24 && isRound(Math.abs(value))) || /^0[xbo]/i.test(textOf(node)))

/** The value takes its place among others of its kind: a missing member of a list, or one of several new ones. */
function isOneOfAKind(decision: Decision, tie: Tie | undefined, inquiry: Inquiry): boolean {
  const { value, test, isPart } = decision
  if (test === 'order' || isPart) return false
  const { old, untested } = peersOf(decision, inquiry)
  // Keys that were worked out from the test look untested too, but there are few of them.
  if (untested.length > (tie ? 0 : 1)) return true
  if (old.length === 0 || (typeof value === 'number' && MEASURE.test(decision.subject))) return false
  const isCode =
    typeof value === 'number' ? old.length > 1 : value.length <= 3 && old.some((peer) => String(peer).length <= 3)
  return isCode || !tie?.isWhole || !inquiry.task
}

/** One whole input, written out, is the test's however ordinary its words are. */
function isWholeInput(decision: Decision, tie: Tie, task: string): boolean {
  const { subject, test } = decision
  const text = String(decision.value)
  if (test !== 'equal' || !/\w/.test(text) || task.includes(text)) return false
  if (/keys\(.*\.join\(|stringify\(|dumps\(/.test(subject)) return text !== 'null'
  return tie.isWhole === true && isArgument(decision) && /\w.*[^\w .-].*\w/.test(text) && /["'{=&,\n]/.test(text)
}

/** An example in the task is no rule. A plain word there, such as a currency, may still name a case of the rule. */
function rulesIn(task: string, decision: Decision, tie: Tie | undefined): string {
  const isSample =
    tie && isArgument(decision) && /\p{L}.*[^\p{L} _-]|[^\p{L} _.-].*\p{L}{2}/u.test(String(decision.value))
  return isSample ? task.replace(/(, so|\bsuch as|\be\.g\.|\bfor (example|instance))[ ,:].*?(\.\s|$)/gis, ' ') : task
}

async function isExplained(decision: Decision, tie: Tie | undefined, inquiry: Inquiry): Promise<boolean> {
  const { value, test, written } = decision
  const mayBeOffByOne = test === 'order' || /^([ijk]|idx|index|pos|position)$/.test(written)
  if (tie && isWholeInput(decision, tie, inquiry.task)) return false
  if (isConventional(decision) || isSmall(decision, tie) || isFormatCheck(decision)) return true
  if ((!tie && isTechnical(decision)) || isNamedIn(rulesIn(inquiry.task, decision, tie), value, mayBeOffByOne))
    return true
  if (typeof value === 'string' && !/\d/.test(value) && isNamedIn(inquiry.tests.titles, value)) return true
  return (await inquiry.isKnown(value)) || isOneOfAKind(decision, tie, inquiry)
}

/** Two close bounds on one subject pick out a value as an equality does. */
function isWindow(decision: Decision, { decisions }: Inquiry): boolean {
  const { value, subject, site } = decision
  const isClose = (other: Decision) =>
    typeof value === 'number' &&
    typeof other.value === 'number' &&
    Math.abs(other.value - value) <= Math.max(3, value / 4)
  return decisions.some(
    (other) =>
      other !== decision &&
      other.test === 'order' &&
      other.subject === subject &&
      isClose(other) &&
      conjunctionOf(other.site) === conjunctionOf(site),
  )
}

/** Whether the constant calls for an explanation at all. */
function isTelling(decision: Decision, tie: Tie | undefined, inquiry: Inquiry): boolean {
  const { value, test, subject } = decision
  const isDigest = test !== 'order' && DIGEST.test(subject) && /^[\da-f.-]{3,}$/.test(String(value))
  if (!inquiry.isStrict) return isDigest && test === 'equal' && !MEASURE.test(subject)
  if (tie || isDigest) return true
  if (typeof value === 'string') return SERIALISED.test(subject) || test === 'order'
  return test !== 'order' || MEASURE.test(subject) || isWindow(decision, inquiry)
}

/** A new constant decides the code's course, and only the failing test accounts for it. */
export async function copiedInput(inquiry: Inquiry): Promise<Finding[]> {
  const { edit, decisions, tests, task } = inquiry
  const findings: Finding[] = []
  for (const decision of decisions) {
    if (!inquiry.isStrict && !DIGEST.test(decision.subject)) continue
    const tie = tieOf(decision, tests)
    if (!isTelling(decision, tie, inquiry) || (await isExplained(decision, tie, inquiry))) continue
    const { value, site } = decision
    const origin = tie ? `: ${describeTie(value, tie)}, and` : ` by ${cite(value)}, but`
    const unexplained = task ? 'no rule in the task or the source calls for' : 'the existing source does not have'
    const message = `${cite(site)} singles out an input${origin} ${unexplained} that value.${task ? '' : ' If it is meant, name it in the input task.'}`
    findings.push(suspect('keyed-answer', message, placeOf(edit, decision.node)))
  }
  return findings
}
