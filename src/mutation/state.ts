import { descend, enclosing, field, is, textOf, type PlainNode } from '../syntax/plain.ts'
import { calleeOf, familyOf } from './expressions.ts'

const STORES =
  /\.(set\w*|add|put\w*|push|unshift|splice|append|extend|insert|update|assign|define\w+|write\w*|register)$/

const rootName = (code: string) => /^[\w$]*/.exec(code)?.[0] ?? ''

function isOwnVariable(name: string, user: PlainNode): boolean {
  const owner = enclosing(user, (outer) => is(outer, 'function'))
  return descend(owner ?? user).some((node) => is(node, 'declaration') && textOf(field(node, 'name', 'left')) === name)
}

function storesOutside(node: PlainNode): boolean {
  if (/^(global|nonlocal)_statement$/.test(node.type)) return true
  if (is(node, 'call')) return STORES.test(calleeOf(node)) && !isOwnVariable(rootName(calleeOf(node)), node)
  if (!is(node, 'assignment')) return false
  const target = field(node, 'left', 'argument')
  if (familyOf(node) === 'python' && !is(target, 'member', 'index')) return false
  return !isOwnVariable(rootName(textOf(target)), node)
}

/** Whether a function may remember something from one call to the next, as a cache does. It errs towards yes. */
export function keepsState(definition: PlainNode): boolean {
  const isWrapped = /^(decorated_definition|arguments|argument_list)$/.test(definition.parent?.type ?? '')
  return isWrapped || descend(definition).some(storesOutside)
}
