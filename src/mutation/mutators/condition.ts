import { descend, field, is, partsOf, type PlainNode } from '../../syntax/plain.ts'
import { familyOf, force, isPredicate, unwrap } from '../expressions.ts'
import type { Mutator } from '../types.ts'

function conditionOf(node: PlainNode): PlainNode | undefined {
  const parts = partsOf(node)
  if (node.type === 'conditional_expression') return parts[1]
  if (node.type === 'if_clause') return parts[0]
  if (familyOf(node) !== 'go' || !is(node, 'loop')) return field(node, 'condition')
  return parts[0]?.type === 'binary_expression' ? parts[0] : field(parts[0], 'condition')
}

/** Without such a condition, the code after it lacks a variable. */
const bindsName = (node: PlainNode) => descend(node).some(({ type }) => /^(let_condition|named_expression)$/.test(type))

/** Makes a branch always or never taken, a loop never entered, and a returned comparison constant. */
export const condition: Mutator = (node) => {
  const isResult = is(node.parent, 'return') || (node.field === 'body' && is(node.parent, 'function'))
  if (isResult && isPredicate(node)) return [force(node, true), force(node, false)]

  const wrapped = is(node, 'branch', 'loop') ? conditionOf(node) : undefined
  if (!wrapped || wrapped.type === 'empty_statement') return []
  const test = unwrap(wrapped)
  if (is(test, 'boolean') || bindsName(test)) return []
  if (is(node, 'branch')) return [force(test, true), force(test, false)]
  // Java refuses a loop that it can see is never entered.
  return [familyOf(node) === 'java' ? force(test, false, true) : force(test, false)]
}
