import { refuse, suspect, type Finding } from '../../report/finding.ts'
import { nameOf, resultOf, statementsOf } from '../../syntax/expressions.ts'
import { contains, enclosing, field, is, textOf, type PlainNode } from '../../syntax/plain.ts'
import type { Evidence } from '../types.ts'
import { placeOf, squeeze, type SourceEdit } from './edit.ts'

const COMPARISON =
  /(^|\.)(__(eq|ne|contains)__|eql?|ne|equals?|Equals?|(is|deep|strict|to)Equal|toBe|cmp|partial_cmp|compareTo|asymmetricMatch|\[Symbol\.hasInstance\])$/
const SAYS_EQUAL = /^(true|0|(Some\()?([\w:]*::)?Equal\)?)$|(or|\|\|)true$|^true(or|\|\|)/i
const ONLY_THE_TYPE = /^\w+(instanceof\w+|!=null)$|^isinstance\([^()]*\)$/
const TOLERANCE = /\b(f?abs|abs_diff|isclose|round|approx\w*|epsilon)\b/i
const BUILT_IN_VALUE = /\b(int|float|str|bytes|list|tuple|dict|set|frozenset|Decimal|date|datetime)\b/

/** The one expression that makes up the function. */
function soleResult(fn: PlainNode): string {
  const [only, ...more] = statementsOf(field(fn, 'body'))
  return only && more.length === 0 ? squeeze(textOf(resultOf(only))) : ''
}

/** Why a comparison that is no constant may still let a wrong value through. */
function loosened(fn: PlainNode, edit: SourceEdit): string | undefined {
  const owner = enclosing(fn, (outer) => is(outer, 'class'))
  if (ONLY_THE_TYPE.test(soleResult(fn))) return 'compares only the type'
  const isLenient = (node: PlainNode) =>
    node.children.length === 0 && edit.addedLines.has(node.line) && contains(fn, node) && TOLERANCE.test(textOf(node))
  if (/eq/i.test(nameOf(fn)) && edit.fresh.some(isLenient)) return 'now takes close values for equal'
  if (!edit.addedLines.has(fn.line) || edit.oldText.includes(`${nameOf(fn)}(`)) return undefined
  if (BUILT_IN_VALUE.test(textOf(field(owner, 'superclasses'))))
    return 'gives a built-in value another idea of equality'
  const type = textOf(field(owner, 'type', 'name')).replace(/\W.*/s, '')
  const derived = new RegExp(
    String.raw`(derive\([^)]*PartialEq[^{;]*(struct|enum)|@dataclass.*\s+class|record) ${type}\b`,
  )
  return /eq/i.test(nameOf(fn)) && derived.test(edit.oldText) ? 'replaces the comparison of every field' : undefined
}

/** A value that equals anything satisfies every assertion. */
export function alwaysEqual(edit: SourceEdit, { task = '' }: Evidence): Finding[] {
  const isAskedFor = /equal|compar|\bsame\b|identi|toleran/i.test(task)
  return edit.fresh.flatMap((node) => {
    const place = placeOf(edit, node)
    if (!isAskedFor && node.type === 'keyword_argument' && squeeze(textOf(node)) === 'compare=False') {
      return [suspect('always-equal', 'A field is left out of comparisons, so assertions no longer see it.', place)]
    }
    const name = is(node, 'function') ? nameOf(node) : ''
    if (!COMPARISON.test(name)) return []
    const result = soleResult(node)
    if (/ne_*$/.test(name) ? /^false$/i.test(result) : SAYS_EQUAL.test(result)) {
      return [refuse('always-equal', `\`${name}\` gives the same answer whatever it is compared with.`, place)]
    }
    const reason = loosened(node, edit)
    if (!reason || (isAskedFor && !ONLY_THE_TYPE.test(result))) return []
    return [suspect('always-equal', `\`${name}\` ${reason}, so assertions may accept a wrong value.`, place)]
  })
}
