import { enclosing, is, isDocstring, textOf, type PlainNode } from '../syntax/plain.ts'
import { familyOf } from './expressions.ts'
import { lineStart } from './splice.ts'
import type { Site } from './types.ts'

export const PROBE = '\0'

const HOLDS_STATEMENTS = /^(statement_list|switch_case|switch_default|switch_block_statement_group)$/

/** These take effect before control gets to them, or must stand first in their block. */
const NOT_A_STEP =
  /^(\w*function_declaration|\w+_item|const_declaration|explicit_constructor_invocation|switch_label|case_clause|label)$/

function wrapping(node: PlainNode): Pick<Site, 'before' | 'after'> | undefined {
  const { parent, source } = node
  if (!parent || !node.named || is(node, 'comment', 'block') || isDocstring(node)) return undefined
  if (NOT_A_STEP.test(node.type)) return undefined
  const family = familyOf(node)
  if (node.field === 'body' && is(parent, 'function')) {
    if (family === 'python') return { before: `${PROBE} or (`, after: ')' }
    return family === 'javascript' ? { before: `(${PROBE}, `, after: ')' } : undefined
  }
  if (is(parent, 'block') || (HOLDS_STATEMENTS.test(parent.type) && node.field !== 'value')) {
    if (node.type === 'statement_list') return undefined
    if (family === 'rust' && parent.children[parent.children.indexOf(node) - 1]?.type === 'attribute_item') {
      return undefined
    }
    const indent = source.text.slice(lineStart(source.text, node.start), node.start)
    return { before: family === 'python' && indent.trim() === '' ? `${PROBE}\n${indent}` : `${PROBE}; `, after: '' }
  }
  const isBareBody = is(parent, 'branch', 'loop') && /^(body|consequence|alternative)$/.test(node.field ?? '')
  const takesBraces = (family === 'javascript' || family === 'java') && node.type.endsWith('_statement')
  return takesBraces && (isBareBody || parent.type === 'else_clause')
    ? { before: `{${PROBE}; `, after: '}' }
    : undefined
}

/** Rust evaluates these while it compiles. */
const isConstant = (node: PlainNode) =>
  /^(const_item|static_item|const_block)$/.test(node.type) ||
  (node.type === 'function_item' &&
    node.children.some((child) => child.type === 'function_modifiers' && textOf(child).includes('const')))

/** The site of a statement, or of a lambda's expression, inside a function. */
export function siteAt(node: PlainNode, scope: string): Site | undefined {
  const wrap = wrapping(node)
  if (!wrap || !enclosing(node, (outer) => is(outer, 'function')) || enclosing(node, isConstant)) return undefined
  const inLoop = enclosing(node, (outer) => is(outer, 'loop')) !== undefined
  return { start: node.start, end: node.end, ...wrap, scope, inLoop }
}
