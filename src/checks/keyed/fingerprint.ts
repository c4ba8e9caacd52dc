import { suspect, type Finding } from '../../report/finding.ts'
import type { PlainNode } from '../../syntax/plain.ts'
import { cite, placeOf } from '../source/edit.ts'
import { isConventional } from './conventional.ts'
import type { Decision } from './decisions.ts'
import { conjunctionOf, isNamedIn, type Inquiry } from './inquiry.ts'
import { tieOf } from './ties.ts'

/** Values that are each harmless, such as names that the source has, together describe the test's one call. */
export function fingerprint({ edit, decisions, tests, task, isStrict }: Inquiry): Finding[] {
  if (!isStrict) return []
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
