import { enclosing, field, is, partsOf, textOf, type PlainNode } from '../../syntax/plain.ts'
import { familyOf, isPredicate, type Family } from '../expressions.ts'
import { replace } from '../splice.ts'
import type { Mutator } from '../types.ts'

/** Values that fit a declared type; the first pattern that matches decides. */
const STAND_INS: Record<Family, [type: RegExp, values: string[]][]> = {
  python: [[/^/, ['None']]],
  javascript: [
    [/^: *boolean$/, ['true', 'false']],
    [/^: *number$/, ['0']],
    [/^: *string$/, ["''"]],
    [/\[\]$/, ['[]']],
    [/^/, ['undefined']],
  ],
  go: [
    [/^bool$/, ['true', 'false']],
    [/^(u?int\d*|float\d+|byte|rune)$/, ['0']],
    [/^string$/, ['""']],
    [/^(error$|any$|\*|\[\]|map\[)/, ['nil']],
  ],
  rust: [
    [/^bool$/, ['true', 'false']],
    [/^[iu](\d+|size)$/, ['0']],
    [/^f\d+$/, ['0.0']],
    [/^String$/, ['String::new()']],
    [/^&('\w+ )?str$/, ['""']],
    [/^Option</, ['None']],
    [/^Vec</, ['Vec::new()']],
  ],
  java: [
    [/^[bB]oolean$/, ['true', 'false']],
    [/^(int|long|short|byte|char|float|double)$/, ['0']],
    [/^[A-Z]|\]$/, ['null']],
  ],
}

function returnedBy(node: PlainNode): PlainNode[] {
  if (node.type === 'function_item') {
    const tail = partsOf(field(node, 'body')).at(-1)
    return tail && !/(_statement|_declaration|_item)$/.test(tail.type) ? [tail] : []
  }
  if (!is(node, 'return')) return []
  return familyOf(node) === 'go' ? partsOf(partsOf(node)[0]) : partsOf(node)
}

function resultTypes(value: PlainNode): string[] {
  const owner = enclosing(value, (outer) => is(outer, 'function'))
  const result = field(owner, 'return_type', 'result', 'type')
  if (result?.type !== 'parameter_list') return [textOf(result)]
  return partsOf(result).map((parameter) => textOf(field(parameter, 'type')))
}

/** Returns an empty value in place of the computed one. Literals and comparisons have their own mutators. */
export const returnValue: Mutator = (node) =>
  returnedBy(node).flatMap((value, position, values) => {
    const types = resultTypes(value)
    if (types.length !== values.length) return []
    if (is(value, 'nothing', 'boolean', 'number', 'string') || isPredicate(value)) return []
    const standIns = STAND_INS[familyOf(node)].find(([type]) => type.test(types[position] ?? ''))?.[1] ?? []
    return standIns.map((standIn) => replace(value, standIn))
  })
