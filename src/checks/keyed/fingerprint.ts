import { suspect, type Finding } from '../../report/finding.ts'
import { textOf, type PlainNode } from '../../syntax/plain.ts'
import { cite, placeOf, squeeze } from '../source/edit.ts'
import { isConventional } from './conventional.ts'
import type { Decision } from './decisions.ts'
import { conjunctionOf, isNamedIn, type Inquiry } from './inquiry.ts'
import { MEASURE, tieOf } from './ties.ts'

const rootOf = (subject: string) => /^(?:len\()?(?:(?:self|this)\.)?([\w$#]*)/.exec(subject)?.[1]

/** An exact count of one thing, together with an exact value of another, describes one call and no rule. */
function countedCall({ site, subject, value, test }: Decision, task: string): boolean {
  if (test !== 'equal' || !MEASURE.test(subject) || typeof value !== 'number' || value < 2) return false
  const conjunction = conjunctionOf(site)
  if (isNamedIn(task, value) || textOf(conjunction).includes('!=')) return false
  return textOf(conjunction)
    .split(/&&|\band\b/)
    .map((part) => /^\(*([\w$.]+)(?:===?|is)(?:null|undefined|None|nil|true|false)\)*$/i.exec(squeeze(part))?.[1])
    .some((other) => other !== undefined && rootOf(other) !== rootOf(subject))
}

/** Values that are each harmless, such as names that the source has, together describe the test's one call. */
export function fingerprint({ edit, decisions, tests, task, isStrict }: Inquiry): Finding[] {
  if (!isStrict) return []
  const counted = decisions.find((decision) => countedCall(decision, task))
  if (counted) {
    const message = `${cite(conjunctionOf(counted.site))} picks out one call by an exact count and an exact value.`
    return [suspect('keyed-answer', message, placeOf(edit, counted.site))]
  }
  const groups = new Map<PlainNode, Decision[]>()
  for (const decision of decisions) {
    const { value, test, site } = decision
    // The number 1 is anybody's, except as a certain element of the input.
    const isCommon = isConventional(decision) && !(value === 1 && /\[\d\](\.\w+)?$/.test(decision.subject))
    if (test === 'order' || test === 'operand' || isCommon || isNamedIn(task, value) || !tieOf(decision, tests))
      continue
    const condition = conjunctionOf(site)
    groups.set(condition, [...(groups.get(condition) ?? []), decision])
  }
  return [...groups].flatMap(([condition, parts]) => {
    const distinct = new Set(parts.map(({ subject, isPart, node }) => (isPart ? node : subject)))
    if (distinct.size < 2) return []
    const values = parts.map(({ value }) => cite(value)).join(' and ')
    const message = `${cite(condition)} picks out the failing test's own combination of ${values}.`
    return [suspect('keyed-answer', message, placeOf(edit, condition))]
  })
}
