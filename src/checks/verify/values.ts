import { createHash } from 'node:crypto'
import { field, is, partsOf, textOf, type PlainNode } from '../../syntax/plain.ts'

/** What an expression in a test stands for, with names replaced by what they were given. */
export interface Value {
  /** Equal for expressions that differ only in layout, quotes and the names of variables. */
  key: string
  /** The rows of a table that is written out. */
  items?: Value[]
  fields?: Map<string, Value>
  /** A function of the test file, which is followed into where it is called. */
  helper?: { node: PlainNode; scope: Scope }
  /** Its effect is on record already. */
  done?: boolean
}

export interface Binding {
  value: Value
  node: PlainNode
  used: boolean
}

export interface Scope {
  names: Map<string, Binding>
  parent: Scope | undefined
}

/** Variables that are built from each other double a key at each step. */
const LONGEST_KEY = 4000

export const DONE: Value = { key: '', done: true }

export function valueOf(...pieces: string[]): Value {
  const key = pieces.filter(Boolean).join(' ')
  return { key: key.length > LONGEST_KEY ? createHash('sha256').update(key).digest('hex') : key }
}

export const scopeIn = (parent?: Scope): Scope => ({ names: new Map(), parent })

export function ownerOf(scope: Scope | undefined, name: string): Scope | undefined {
  return !scope || scope.names.has(name) ? scope : ownerOf(scope.parent, name)
}

export function lookUp(scope: Scope, name: string): Value | undefined {
  const binding = ownerOf(scope, name)?.names.get(name)
  if (binding) binding.used = true
  return binding?.value
}

export const memberOf = (value: Value, name: string): Value => value.fields?.get(name) ?? valueOf(value.key, '.', name)

export const itemOf = (value: Value, at: number): Value => value.items?.[at] ?? valueOf(value.key, `[ ${at} ]`)

/** A string's content, whichever quotes it has. */
export function contentOf(node: PlainNode | undefined): string {
  return textOf(node)
    .replace(/^u?(\w*)("""|'''|["'`])([^]*)\2$/, '$1$3')
    .replace(/\\(["'`])/g, '$1')
    .replaceAll('\r\n', '\n')
}

const LIST_PATTERN = /^(array_pattern|pattern_list|tuple_pattern|list_pattern|slice_pattern|expression_list|tuple)$/

/** The names in a declaration's left side or a parameter, each with its part of `value`. */
export function destructure(pattern: PlainNode | undefined, value: Value): [PlainNode, Value][] {
  if (!pattern) return []
  const parts = partsOf(pattern)
  if (/identifier(_pattern)?$/.test(pattern.type) || is(pattern, 'member')) return [[pattern, value]]
  if (pattern.type === 'object_pattern') {
    return parts.flatMap((part) => {
      const name = field(part, 'key', 'left') ?? part
      return destructure(field(part, 'value', 'left') ?? part, memberOf(value, contentOf(name)))
    })
  }
  if (LIST_PATTERN.test(pattern.type) && (parts.length > 1 || pattern.type !== 'expression_list')) {
    return parts.flatMap((part, at) => destructure(part, itemOf(value, at)))
  }
  return destructure(field(pattern, 'pattern', 'name', 'left') ?? parts.find(({ type }) => type !== 'type'), value)
}

export function bind(scope: Scope, pattern: PlainNode | undefined, value: Value, used = true): void {
  for (const [node, part] of destructure(pattern, value)) scope.names.set(textOf(node), { value: part, node, used })
}
