import { field, is, textOf } from '../../syntax/plain.ts'
import { replace } from '../splice.ts'
import type { Mutator } from '../types.ts'

const OPPOSITES = new Map(
  [
    'min max',
    'Min Max',
    'floor ceil',
    'Floor Ceil',
    'any all',
    'some every',
    'anyMatch allMatch',
    'upper lower',
    'toUpperCase toLowerCase',
    'to_uppercase to_lowercase',
    'ToUpper ToLower',
    'startswith endswith',
    'startsWith endsWith',
    'starts_with ends_with',
    'HasPrefix HasSuffix',
    'lstrip rstrip',
    'trimStart trimEnd',
    'padStart padEnd',
    'indexOf lastIndexOf',
    'is_some is_none',
    'is_ok is_err',
  ].flatMap((pair) => {
    const [one = '', other = ''] = pair.split(' ')
    return [[one, other] as const, [other, one] as const]
  }),
)

/** Methods that give back the kind of value that they are called on. */
const REFINES = /^(trim|strip|filter|slice|substring|sort|sorted|toSorted|reverse|rev|replace|replaceAll|abs|copy)$/

/** Calls the opposite of a well-known function, or leaves out a step that only refines a value. */
export const method: Mutator = (node) => {
  if (!is(node, 'call')) return []
  const callee = field(node, 'function') ?? node
  const name = field(callee, 'property', 'attribute', 'field', 'name') ?? callee
  const opposite = OPPOSITES.get(textOf(name))
  if (opposite) return [replace(name, opposite)]
  const receiver = field(callee, 'object', 'value')
  const isValue = receiver && !/^([A-Z]\w*|copy|re|np|os|shutil)$/.test(textOf(receiver))
  return isValue && REFINES.test(textOf(name)) ? [replace({ start: receiver.end, end: node.end }, '')] : []
}
