import { descend, field, is, partsOf, textOf, type PlainNode } from '../../syntax/plain.ts'
import { contentOf, itemOf, lookUp, memberOf, valueOf, type Scope, type Value } from './values.ts'

/** What an expression can do besides having a value. */
export interface Effects {
  /** Gives nothing for an ordinary call. */
  call(node: PlainNode, scope: Scope): Value | undefined
  /** A function that is handed to other code, which may or may not call it. */
  callback(node: PlainNode, scope: Scope): Value
}

const TRANSPARENT =
  /^(parenthesized_expression|literal_element|as_expression|satisfies_expression|non_null_expression)$/
const UNSPOKEN = /^(;|type_annotation|type_arguments|mutable_specifier|line_continuation)$/
const TABLE = /^(expression_list|element_value_array_initializer)$/
const TABLE_CALL = /^(List\.of|Arrays\.asList|Stream\.of|Set\.of|Arguments\.of|(pytest\.)?param|Object\.freeze)$/

export const calleeOf = (call: PlainNode): string =>
  call.source.text.slice(call.start, argumentsOf(call)?.start ?? call.end).replace(/\s+/g, '')

export const argumentsOf = (call: PlainNode): PlainNode | undefined =>
  field(call, 'arguments') ?? call.children.find(({ type }) => type === 'token_tree')

/** A name that stands for itself: a property, a keyword argument, a method. */
function isLabel(node: PlainNode, previous: PlainNode | undefined): boolean {
  return ['name', 'attribute', 'field', 'macro'].includes(node.field ?? '') || /^(\.|::)$/.test(previous?.type ?? '')
}

export function evaluateAll(nodes: readonly PlainNode[], scope: Scope, effects: Effects): Value {
  const spoken = nodes.filter((node) => !is(node, 'comment') && !UNSPOKEN.test(node.type))
  const keys = spoken.map((node, at) => {
    if (node.type === ',' && /^[)\]}]?$/.test(spoken[at + 1]?.type ?? '')) return ''
    return node.children.length === 0 && isLabel(node, spoken[at - 1])
      ? textOf(node)
      : evaluate(node, scope, effects).key
  })
  return valueOf(...keys)
}

export function evaluate(node: PlainNode | undefined, scope: Scope, effects: Effects): Value {
  if (!node) return valueOf()
  const inner = (child: PlainNode | undefined) => evaluate(child, scope, effects)
  const parts = partsOf(node)

  if (node.type === 'identifier' || node.type === 'shorthand_property_identifier') {
    const value = lookUp(scope, textOf(node)) ?? valueOf(textOf(node))
    return value.helper ? effects.callback(value.helper.node, value.helper.scope) : value
  }
  if (is(node, 'number')) return valueOf(textOf(node).replaceAll('_', '').toLowerCase())
  if (is(node, 'string') && !parts.some(({ type }) => /^(interpolation|template_substitution)$/.test(type))) {
    return valueOf(JSON.stringify(contentOf(node)))
  }
  if (node.children.length === 0) return valueOf(textOf(node))
  if (TRANSPARENT.test(node.type) || (node.type === 'expression_list' && parts.length === 1)) return inner(parts[0])
  if (is(node, 'function')) return effects.callback(node, scope)
  if (is(node, 'collection') || TABLE.test(node.type)) return table(node, parts, scope, effects)
  if (node.type === 'composite_literal') return goLiteral(node, inner(field(node, 'body')))
  if (/^(await(_expression)?|reference_expression)$/.test(node.type)) {
    const value = inner(parts.at(-1))
    return value.done || value.items ? value : valueOf(textOf(node.children[0]), value.key)
  }
  if (is(node, 'member') && node.type !== 'scoped_identifier') {
    const own = lookUp(scope, textOf(node))
    return own && !own.helper ? own : memberOf(inner(parts[0]), textOf(parts.at(-1)))
  }
  if (is(node, 'index') && parts.length === 2 && /^\d+$/.test(textOf(parts[1]))) {
    return itemOf(inner(parts[0]), Number(textOf(parts[1])))
  }
  if (is(node, 'call')) {
    if (TABLE_CALL.test(calleeOf(node))) {
      const rows = table(node, partsOf(argumentsOf(node)), scope, effects)
      return calleeOf(node) === 'Object.freeze' ? itemOf(rows, 0) : rows
    }
    const value = effects.call(node, scope)
    if (value) return value
  }
  return evaluateAll(node.children, scope, effects)
}

function table(node: PlainNode, parts: PlainNode[], scope: Scope, effects: Effects): Value {
  const fields = new Map<string, Value>()
  const pieces: string[] = []
  const items = parts.flatMap((part) => {
    const [first, last] = [partsOf(part)[0], partsOf(part).at(-1)]
    const named = is(part, 'pair') || part.type === 'method_definition'
    const spreads = /spread|splat/.test(part.type)
    const value = evaluate(is(part, 'pair') || spreads ? last : part, scope, effects)
    if (spreads) {
      pieces.push(`... ${value.key}`)
      // Whatever is spread may override the fields before it.
      if (!value.fields) fields.clear()
      for (const [name, item] of value.fields ?? []) fields.set(name, item)
      return value.items ?? valueOf('...', value.key)
    }
    const name = named ? contentOf(first) : part.type === 'shorthand_property_identifier' ? textOf(part) : undefined
    if (name !== undefined) fields.set(name, value)
    const label = node.type === 'dictionary' && named ? evaluate(first, scope, effects).key : name
    pieces.push(label === undefined ? value.key : `${label} : ${value.key}`)
    return value
  })
  const [open, close] = /^(object|dictionary|set)$/.test(node.type) ? '{}' : /^tuple/.test(node.type) ? '()' : '[]'
  const repeats = node.children.some(({ type }) => type === ';')
  return { ...valueOf(open ?? '', pieces.join(' , '), close ?? ''), ...(repeats ? {} : { items, fields }) }
}

/** Rows of an unnamed struct may leave out the names of their fields. */
function goLiteral(node: PlainNode, body: Value): Value {
  const type = field(node, 'type')
  const names = (type ? descend(type) : []).filter((part) => part.type === 'field_identifier').map(textOf)
  if (names.length === 0) return { ...body, ...valueOf(textOf(type), body.key) }
  const withNames = (row: Value): Value => {
    const given = row.fields?.size ? row.fields : new Map(row.items?.map((item, at) => [names[at] ?? '', item]))
    return { ...row, fields: new Map(names.map((name) => [name, given.get(name) ?? valueOf('zero')])) }
  }
  return type?.type === 'struct_type' ? withNames(body) : { ...body, items: body.items?.map(withNames) }
}
