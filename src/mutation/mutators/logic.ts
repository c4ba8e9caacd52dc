import { partsOf } from '../../syntax/plain.ts'
import { force, isAnd, isOr, isPredicate, operatorOf, swapOperators } from '../expressions.ts'
import { replace } from '../splice.ts'
import type { Mutator } from '../types.ts'

const SWAPS = new Map([
  ['&&', ['||']],
  ['||', ['&&']],
  ['and', ['or']],
  ['or', ['and']],
  ['??', ['&&']],
])

/** Swaps a connective, takes one side out of it, or drops a negation. */
export const logic: Mutator = (node) => {
  const operator = operatorOf(node)
  const parts = partsOf(node)
  if (operator === '!' || operator === 'not') {
    return parts.map((operand) => replace({ start: node.start, end: operand.start }, ''))
  }
  // JavaScript does not let `??` mix with other connectives.
  if (operator === '??' && [node.parent, ...parts].some((near) => near && operatorOf(near) === '??')) return []
  const sides =
    isAnd(node) || isOr(node) ? parts.filter((side) => isPredicate(side) && operatorOf(side) !== operator) : []
  return [...swapOperators(node, SWAPS), ...sides.map((side) => force(side, isAnd(node)))]
}
