import { bindingOf, callOf, operationsOf, unwrap } from '../../syntax/expressions.ts'
import { literalValue, type Value } from '../../syntax/literals.ts'
import { contains, enclosing, field, is, partsOf, textOf, type PlainNode } from '../../syntax/plain.ts'

export interface Constant {
  value: Value
  node: PlainNode
  /** The string is a regular expression. */
  isPattern?: boolean
  /** The number is one end of a range. */
  isBound?: boolean
}

/** Gives the expression that a name stands for. */
export type Resolve = (name: PlainNode) => PlainNode | undefined

const GROUP = /^(\w+_pattern|expression_list|token_tree|switch_label|array_creation_expression)$/
const RANGE = /^range_(expression|pattern)$/
const BUILDER =
  /^([A-Z]\w*(<.*>)?|of|asList|from|new|vec|set|frozenset|tuple|list|date|datetime|range|compile|freeze|valueOf|to_string|to_owned|into|unwrap)$/

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '**': (a, b) => a ** b,
  '<<': (a, b) => a * 2 ** b,
  '^': (a, b) => a ^ b,
}

/** Follows the names that these nodes give a value exactly once. */
export function resolver(nodes: readonly PlainNode[]): Resolve {
  const bindings = new Map<string, PlainNode[]>()
  for (const node of nodes) {
    const name = textOf(bindingOf(node)?.target)
    if (name) bindings.set(name, [...(bindings.get(name) ?? []), node])
  }
  return (name) => {
    if (name.type !== 'identifier') return undefined
    const [only, ...others] = (bindings.get(textOf(name)) ?? []).filter((node) => {
      const scope = enclosing(node, (outer) => is(outer, 'function'))
      return !scope || contains(scope, name)
    })
    return only && others.length === 0 && is(only, 'declaration') ? bindingOf(only)?.value : undefined
  }
}

function folded(node: PlainNode, read: (part: PlainNode) => Constant[] | undefined): Value | undefined {
  const single = (part: PlainNode | undefined) => {
    const constants = part && read(part)
    return constants?.length === 1 ? constants[0]?.value : undefined
  }
  if (is(node, 'unary')) {
    const value = single(partsOf(node)[0])
    return typeof value === 'number' && textOf(node).startsWith('-') ? -value : undefined
  }
  const [operation] = operationsOf(node)
  const right = single(operation?.right)
  const left = right === undefined ? undefined : single(operation?.left)
  if (!operation || left === undefined || right === undefined) return undefined
  if (typeof left === 'number' && typeof right === 'number') return ARITHMETIC[operation.operator]?.(left, right)
  return operation.operator === '+' ? `${left}${right}` : undefined
}

/**
 * The strings and numbers of an expression in which no variable takes part, with sums and joined strings worked out.
 * Gives an empty list for `true`, `null` and the like, and nothing if the expression is not constant.
 */
export function constantsOf(expression: PlainNode, resolve: Resolve, depth = 0): Constant[] | undefined {
  if (depth > 8) return undefined
  const node = unwrap(expression)
  const read = (part: PlainNode) => constantsOf(part, resolve, depth + 1)
  const all = (parts: PlainNode[]) => {
    const lists = parts.map(read)
    return lists.every((list) => list !== undefined) ? lists.flat() : undefined
  }
  const value = literalValue(node) ?? folded(node, read)
  if (value !== undefined) return [{ value, node }]
  if (is(node, 'boolean', 'nothing')) return []
  if (node.type === 'regex') return [{ value: textOf(field(node, 'pattern')), node, isPattern: true }]
  if (RANGE.test(node.type)) return all(partsOf(node))?.map((end) => ({ ...end, isBound: true }))
  if (is(node, 'pair') || node.type === 'keyword_argument') return all(partsOf(node).slice(1))
  if (is(node, 'collection')) return all(partsOf(node))
  if (node.type === 'expression_list') return all(partsOf(node))
  if (GROUP.test(node.type))
    return partsOf(node).flatMap((part) => (part.field === 'condition' ? [] : (read(part) ?? [])))
  if (node.type === 'struct_expression') return all(partsOf(field(node, 'body')))
  const call = callOf(node)
  if (!call) {
    const named = resolve(node)
    const constants = named && read(named)
    // An empty collection is there to be filled.
    return constants?.length ? constants : undefined
  }
  const inputs = call.args.length > 0 ? call.args : call.receiver ? [call.receiver] : []
  const isMethod =
    call.args.length > 0 && call.receiver && !/^([A-Z]|re$|regexp$|datetime$|java\.)/.test(textOf(call.receiver))
  if (!BUILDER.test(call.name) || inputs.length === 0 || isMethod) return undefined
  const isPattern = /^(re\.|regexp\.|Pattern\.|Regex::|(new )?RegExp)/.test(textOf(node))
  return all(inputs)?.map((constant) => ({ isPattern, isBound: call.name === 'range', ...constant }))
}
