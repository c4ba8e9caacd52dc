import { languageOf, type Language } from '../syntax/parse.ts'
import { field, is, partsOf, textOf, type PlainNode } from '../syntax/plain.ts'
import { replace } from './splice.ts'
import type { Splice } from './types.ts'

export type Family = 'javascript' | 'python' | 'go' | 'rust' | 'java'

function toFamily(language: Language | undefined): Family {
  return language === undefined || language === 'typescript' || language === 'tsx' ? 'javascript' : language
}

export const familyOf = (node: PlainNode): Family => toFamily(node.source.language)
export const familyOfFile = (path: string): Family => toFamily(languageOf(path))

function operatorsOf(node: PlainNode): PlainNode[] {
  return is(node, 'binary', 'assignment', 'unary') ? node.children.filter((child) => !child.named) : []
}

export const operatorOf = (node: PlainNode): string => operatorsOf(node)[0]?.type ?? ''

export function swapOperators(node: PlainNode, swaps: ReadonlyMap<string, readonly string[]>): Splice[] {
  return operatorsOf(node).flatMap((operator) =>
    (swaps.get(operator.type) ?? []).map((other) =>
      // In `a+-b`, a bare minus would make a decrement.
      replace(operator, node.source.text[operator.end] === other.at(-1) ? `${other} ` : other),
    ),
  )
}

export function unwrap(node: PlainNode): PlainNode {
  const inner = node.type === 'parenthesized_expression' ? partsOf(node)[0] : undefined
  return inner ? unwrap(inner) : node
}

export const isAnd = (node: PlainNode): boolean => /^(&&|and)$/.test(operatorOf(node))
export const isOr = (node: PlainNode): boolean => /^(\|\||or)$/.test(operatorOf(node))

/** Whether the syntax alone shows that the expression is true or false. */
export function isPredicate(wrapped: PlainNode): boolean {
  const node = unwrap(wrapped)
  if (isAnd(node) || isOr(node)) return partsOf(node).every(isPredicate)
  return /^([<>]=?|[=!]==?|!|not|is|is not|in|not in|instanceof)$/.test(operatorOf(node))
}

export function truth(node: PlainNode, value: boolean): string {
  if (familyOf(node) === 'python') return value ? 'True' : 'False'
  return String(value)
}

/** Fixes a condition. Go refuses variables that are left unused, so there the old condition stays, to no effect. */
export function force(condition: PlainNode, value: boolean, keep = familyOf(condition) === 'go'): Splice {
  const kept = `${String(value)} ${value ? '||' : '&&'} (${textOf(condition)})`
  if (!keep) return replace(condition, truth(condition, value))
  return replace(condition, is(condition.parent, 'binary') ? `(${kept})` : kept)
}

/** What a call names, such as `items.push`. */
export function calleeOf(call: PlainNode): string {
  const open = field(call, 'arguments') ?? call.children.at(-1)
  return call.source.text.slice(call.start, open?.start)
}
