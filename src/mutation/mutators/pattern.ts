import { is, textOf, type PlainNode } from '../../syntax/plain.ts'
import { calleeOf } from '../expressions.ts'
import { replace } from '../splice.ts'
import type { Mutator } from '../types.ts'

const COMPILES_PATTERN =
  /^(re\.(compile|match|fullmatch|search|sub|split|findall)|regexp\.\w*Compile|Regex::new|Pattern\.compile)$/

function isPattern(node: PlainNode): boolean {
  if (node.type === 'regex_pattern') return true
  const call = node.parent?.parent
  const isFirstArgument = is(node, 'string') && node.parent?.children[1] === node
  return isFirstArgument && call !== undefined && is(call, 'call') && COMPILES_PATTERN.test(calleeOf(call))
}

/** Escapes, classes and the openings of groups match first, so that only true anchors and quantifiers are captured. */
const PIECES = /\\.|\[(?:\\.|[^\]\\])*\]|\(\?|([$^]|[+*?]\??)/g

/** Drops one anchor or quantifier from a regular expression. */
export const pattern: Mutator = (node) => {
  if (!isPattern(node) || textOf(node).length === 1) return []
  return [...textOf(node).matchAll(PIECES)].flatMap(({ index, 1: piece }) =>
    piece ? [replace({ start: node.start + index, end: node.start + index + piece.length }, '')] : [],
  )
}
