import { swapOperators } from '../expressions.ts'
import type { Mutator } from '../types.ts'

/** An ordering has its boundary moved, and is reversed. */
const SWAPS = new Map([
  ['<', ['<=', '>=']],
  ['<=', ['<', '>']],
  ['>', ['>=', '<=']],
  ['>=', ['>', '<']],
  ['==', ['!=']],
  ['!=', ['==']],
  ['===', ['!==']],
  ['!==', ['===']],
  ['is', ['is not']],
  ['is not', ['is']],
  ['not in', ['in']],
])
const PYTHON_SWAPS = new Map([...SWAPS, ['in', ['not in']]])

export const comparison: Mutator = (node) =>
  swapOperators(node, node.source.language === 'python' ? PYTHON_SWAPS : SWAPS)
