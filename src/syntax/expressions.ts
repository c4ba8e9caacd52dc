import { field, is, isProse, partsOf, textOf, type PlainNode } from './plain.ts'

const WRAPPER =
  /^(parenthesized_\w+|expression_(list|statement)|literal_element|non_null_expression|reference_expression|(case|match)_pattern|switch_label)$/
const CAST = /^(as|satisfies|type_cast|cast)_expression$|^composite_literal$/

/** The expression inside parentheses, casts and the like. */
export function unwrap(node: PlainNode): PlainNode {
  for (let outer = node; ;) {
    const parts = CAST.test(outer.type) || WRAPPER.test(outer.type) ? partsOf(outer) : []
    const only = parts.length === 1 ? parts[0] : undefined
    const inner = CAST.test(outer.type) ? (field(outer, 'value', 'body') ?? parts[0]) : only
    if (!inner) return outer
    outer = inner
  }
}

export interface Call {
  /** The last part of the callee: `startsWith` for `name.startsWith(…)`. */
  name: string
  receiver: PlainNode | undefined
  args: PlainNode[]
}

export function callOf(node: PlainNode): Call | undefined {
  if (!is(node, 'call')) return undefined
  const callee = field(node, 'function', 'constructor', 'macro', 'name', 'type')
  const list = field(node, 'arguments') ?? node.children.find(({ type }) => type === 'token_tree')
  const args = list?.type === 'generator_expression' ? [list] : partsOf(list)
  if (!is(callee, 'member')) return { name: textOf(callee), receiver: field(node, 'object'), args }
  const parts = partsOf(callee)
  return { name: textOf(parts.at(-1)), receiver: parts[0], args }
}

export interface Operation {
  left: PlainNode
  operator: string
  right: PlainNode
}

/** One for a binary expression; more for Python's `a < b < c`. */
export function operationsOf(node: PlainNode): Operation[] {
  if (!is(node, 'binary')) return []
  const operands = partsOf(node)
  return operands.slice(1).map((right, at) => {
    const left = operands[at] as PlainNode
    const between = node.children.filter((child) => !child.named && child.start >= left.end && child.end <= right.start)
    return { left, operator: between.map(textOf).join(' '), right }
  })
}

/** What a declaration or an assignment writes to, and the value if it has one. */
export function bindingOf(node: PlainNode): { target: PlainNode; value: PlainNode | undefined } | undefined {
  if (!is(node, 'declaration', 'assignment')) return undefined
  const target = field(node, 'name', 'left', 'pattern', 'property', 'argument') ?? partsOf(node)[0]
  return target && { target: unwrap(target), value: field(node, 'value', 'right') }
}

/** A branch's condition, and what it leads to. An `else` block is left out, but not the other arm of `?:`. */
export function branchOf(node: PlainNode): { condition: PlainNode; outcomes: PlainNode[] } | undefined {
  if (!is(node, 'branch')) return undefined
  const parts = partsOf(node)
  const condition = field(node, 'condition') ?? parts[node.type === 'conditional_expression' ? 1 : 0]
  const isStatement = (part: PlainNode) => part.field === 'initializer' || /^(el|if_|block)/.test(part.type)
  const outcomes = parts.filter((part) => part !== condition && (part.field === 'consequence' || !isStatement(part)))
  return condition && { condition, outcomes }
}

/** The statements of a block, or the one statement or expression that stands in its place. */
export function statementsOf(body: PlainNode | undefined): PlainNode[] {
  if (!body) return []
  if (!is(body, 'block') && body.type !== 'statement_list') return [body]
  return partsOf(body)
    .filter((part) => !isProse(part))
    .flatMap((part) => (part.type === 'statement_list' ? statementsOf(part) : [part]))
}

/** The value that a statement returns or assigns; an expression is its own. */
export function resultOf(statement: PlainNode): PlainNode | undefined {
  const inner = unwrap(statement)
  if (!is(inner, 'return')) return bindingOf(inner)?.value ?? inner
  const value = partsOf(inner)[0]
  return value?.type === 'expression_list' ? partsOf(value)[0] : value
}

/** The function's own name, or the name that it is given to. */
export function nameOf(fn: PlainNode): string {
  const holder =
    fn.parent && (bindingOf(fn.parent)?.target ?? (is(fn.parent, 'pair') ? field(fn.parent, 'key') : undefined))
  return textOf(field(fn, 'name') ?? holder).replace(/^['"]|['"]$/g, '')
}
