import { is, partsOf, type PlainNode } from '../../syntax/plain.ts'
import { operatorOf, swapOperators } from '../expressions.ts'
import { replace } from '../splice.ts'
import type { Mutator } from '../types.ts'

const PAIRS = Object.entries({
  '+': '-',
  '-': '+',
  '*': '/',
  '/': '*',
  '%': '*',
  '//': '/',
  '**': '*',
  '<<': '>>',
  '>>': '<<',
  '&': '|',
  '|': '&',
  '^': '&',
})

const SWAPS = new Map<string, string[]>([
  ...PAIRS.map(([from, to]): [string, string[]] => [from, [to]]),
  ...PAIRS.map(([from, to]): [string, string[]] => [`${from}=`, [`${to}=`]]),
  ['+=', ['-=', '=']],
  ['++', ['--']],
  ['--', ['++']],
])

/** Joining or formatting text is no arithmetic, and any other operator there only crashes. */
const handlesText = (node: PlainNode): boolean =>
  partsOf(node).some((part) => is(part, 'string') || (operatorOf(part) === '+' && handlesText(part)))

export const arithmetic: Mutator = (node) => {
  if (is(node, 'unary')) {
    return operatorOf(node) === '-' ? [replace({ start: node.start, end: node.start + 1 }, '')] : []
  }
  const swaps = swapOperators(node, SWAPS)
  return swaps.length > 0 && handlesText(node) ? swaps.filter(({ replacement }) => replacement === '=') : swaps
}
