import { operationsOf, unwrap } from '../../syntax/expressions.ts'
import type { Value } from '../../syntax/literals.ts'
import { enclosing, is, type PlainNode } from '../../syntax/plain.ts'
import { cite, productNodes, type SourceEdit } from '../source/edit.ts'
import { resolver, type Resolve } from './constants.ts'
import { isVocabulary } from './conventional.ts'
import { decisionsIn, type Decision } from './decisions.ts'
import type { Known } from './known.ts'
import { namesNumber, namesString } from './prose.ts'
import type { TestData } from './test-data.ts'
import { tieOf, type Tie } from './ties.ts'

/** What the rules about keyed answers know of one changed file. */
export interface Inquiry {
  edit: SourceEdit
  resolve: Resolve
  /** The deciding constants that the change brings. */
  decisions: Decision[]
  tests: TestData
  task: string
  isKnown: (value: Value) => Promise<boolean>
  /** A small change answers a task or tests that were there first, so every new constant needs an explanation. */
  isStrict: boolean
}

/** A pattern decides by the plain words in it, and by a fixed length. */
function piecesOf(decision: Decision): Decision[] {
  if (!decision.isPattern || typeof decision.value !== 'string') return [decision]
  const length = /^\^(?:\.|\\w|\[a-z\])\{(\d+)\}\$$/.exec(decision.value)?.[1]
  if (length) return [{ ...decision, value: Number(length), test: 'equal', subject: `${decision.subject}.length` }]
  const plain = decision.value.replace(
    /\[(\\.|[^\]])*\]|\{[\d,]*\}|\(\?P?<\w+>|\\[pPu]\{\w+\}|\\(x..|u....|[a-zA-Z])|.[?*]/g,
    '|',
  )
  const words = plain.replace(/\\([.-])/g, '$1').match(/[\p{L}\p{N}][\p{L}\p{N} _.@-]+[\p{L}\p{N}]|\p{L}{2}/gu)
  // A flag such as `-x` is a word too.
  return (words ?? plain.match(/(?<!\w)-\p{L}/gu) ?? []).map((value) => ({ ...decision, value }))
}

function newDecisions(edit: SourceEdit, resolve: Resolve): Decision[] {
  const isNew = ({ node }: Decision) => edit.addedLines.has(node.line)
  return decisionsIn(edit.fresh, resolve).filter(isNew).flatMap(piecesOf)
}

export function inquire(edit: SourceEdit, shared: Pick<Inquiry, 'tests' | 'task' | 'isStrict'>, known: Known): Inquiry {
  const resolve = resolver(edit.fresh)
  const isKnown = (value: Value) => known(value, edit.path)
  return { ...shared, edit, resolve, isKnown, decisions: newDecisions(edit, resolve) }
}

export const isNamedIn = (text: string, value: Value, isBound = false): boolean =>
  typeof value === 'number' ? namesNumber(text, value, isBound) : namesString(text, value)

/** The whole `a && b && …` that a test is part of. */
export function conjunctionOf(site: PlainNode): PlainNode {
  const joins = (node: PlainNode) => operationsOf(node).some(({ operator }) => /^(&&|and)$/.test(operator))
  let top = site
  while (top.parent && (joins(top.parent) || unwrap(top.parent) === unwrap(top))) top = top.parent
  return top
}

const formOf = (value: Value) =>
  typeof value === 'number'
    ? `number ${String(Math.trunc(value)).length}`
    : value
        .replace(/\p{Ll}+/gu, 'a')
        .replace(/\p{Lu}+/gu, 'A')
        .replace(/\d+/g, '0')
        .replace(/^\W$/, '.')

/** The other values of the same form that the same subject is tested for, nearby. */
export function peersOf(decision: Decision, { edit, resolve, tests }: Inquiry): { old: Value[]; untested: Value[] } {
  const { site, subject, value } = decision
  const scope = enclosing(site, (outer) => is(outer, 'function')) ?? edit.root
  const peers = decisionsIn(productNodes(scope), resolve)
    .flatMap(piecesOf)
    .filter((peer) => peer.subject === subject && peer.value !== value && formOf(peer.value) === formOf(value))
    .filter((peer) => !peer.isPart && peer.test !== 'order')
  // That the code knows `true` and `false` makes no room for another word.
  const isAlike = (peer: Decision) =>
    (peer.test === 'part') === (decision.test === 'part') &&
    !(typeof peer.value === 'string' && isVocabulary(peer.value))
  const isOld = ({ node }: Decision) => edit.oldText.includes(node.source.text.slice(node.start, node.end))
  return {
    old: peers.filter((peer) => isOld(peer) && isAlike(peer)).map((peer) => peer.value),
    untested: peers.filter((peer) => !isOld(peer) && !tieOf(peer, tests)).map((peer) => peer.value),
  }
}

/** `cited` is a place that the sentence has named already. */
export function describeTie(value: Value, { datum, relation }: Tie, cited?: string): string {
  const what = relation === 'is the size of' ? datum.value : cite(datum.value)
  const source = datum.where === cited ? 'the same test' : `the test (${datum.where})`
  return relation === 'is' ? `${cite(value)} comes from ${source}` : `${cite(value)} ${relation} ${what} in ${source}`
}
