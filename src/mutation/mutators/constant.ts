import { enclosing, is, partsOf, textOf, type PlainNode } from '../../syntax/plain.ts'
import { calleeOf, familyOf, truth } from '../expressions.ts'
import { replace } from '../splice.ts'
import type { Mutator } from '../types.ts'

const MAKES_ERROR = /(Error|Exception|Warning|Errorf|errors\.New|\.expect|\bpanic!?)$/

/** A test that pins the wording of an error makes a suite brittle, not strong. */
function isErrorWording(node: PlainNode): boolean {
  const around = (outer: PlainNode) =>
    /^(throw|raise)_statement$/.test(outer.type) || (is(outer, 'call') && MAKES_ERROR.test(calleeOf(outer)))
  return enclosing(node, around) !== undefined
}

function otherNumber(literal: string): string | undefined {
  const [, whole, rest = ''] =
    /^(0|[1-9][\d_]*)((?:\.[\d_]*)?(?:e[+-]?\d+)?(?:[nLlfFdD]|_?[iuf]\w+)?)$/.exec(literal) ?? []
  if (whole !== undefined) return `${BigInt(whole.replaceAll('_', '')) + 1n}${rest}`
  if (/^0x[\da-f]+$/i.test(literal)) return `0x${(BigInt(literal) ^ 1n).toString(16)}`
  return /^\.\d+$/.test(literal) ? `1${literal}` : undefined
}

function otherString(node: PlainNode): string | undefined {
  if (/^(char|character|rune)_literal$/.test(node.type) || node.field === 'key' || isErrorWording(node))
    return undefined
  // A directive, such as 'use strict', or the text of a tagged template.
  if (node.parent?.type === 'expression_statement' || node.field === 'arguments') return undefined
  const [, prefix = '', quote = '"', content] = /^(\w*)#*("""|'''|["'`])([^]*)\2#*$/.exec(textOf(node)) ?? []
  const mark = familyOf(node) === 'javascript' || familyOf(node) === 'python' ? quote.charAt(0) : '"'
  return `${/b/i.test(prefix) ? 'b' : ''}${mark}${content === '' ? 'XX' : ''}${mark}`
}

function otherValue(node: PlainNode): string | undefined {
  if (is(node, 'boolean')) return truth(node, textOf(node).toLowerCase() !== 'true')
  if (is(node, 'number')) return otherNumber(textOf(node))
  if (is(node, 'string')) return otherString(node)
  const isWrittenOut = /^(array|object|list|dictionary)$/.test(node.type) && partsOf(node).length > 0
  return isWrittenOut ? (textOf(node).startsWith('[') ? '[]' : '{}') : undefined
}

/** Flips a truth value, moves a number by one, and empties a string, list or map. */
export const constant: Mutator = (node) => {
  const other = otherValue(node)
  return other === undefined ? [] : [replace(node, other)]
}
