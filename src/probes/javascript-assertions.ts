import { descend, field, is, partsOf, textOf, type PlainNode } from '../syntax/plain.ts'
import { computed } from './reprint.ts'

export interface Assertion {
  /** What is recorded of each subject: its value, its truth, or how calling or awaiting it ends. */
  mode: 'value' | 'truth' | 'call' | 'await'
  subjects: PlainNode[]
}

const CALLS = /^(throws?|doesNotThrow|notThrows?|toThrow\w*)$/
const AWAITS = /^(reject(s|ed\w*)|doesNotReject|resolve(s|Match\w*)|eventually|fulfilled|(notT|t)hrowsAsync)$/
const TRUTHS = /^(assert|ok|notO[kK]|is(Not)?Ok|assertNot|true|false|truthy|falsy|toBeTruthy|toBeFalsy)$/
const BARE = /^(pass|fail)$/
const UNARY = /^(if)?err|^is[A-Z](?!.*(Equal|Deep))|^(type|exists|notExists|\w*[sS]napshot)$/i

/** The methods of a test's `t` that steer it and assert nothing. */
const STEERING =
  /^(test|it|plan|end|done|comment|diagnostic|log|skip|todo|only|timeout\w*|setTimeout|tear[dD]own|before\w*|after\w*|on\w*|mock\w*|createMock|capture\w*|intercept|testdir|context|signal|waitFor|runOnly|autoend|clock)$/

/** `a.b(c).d` as the links `a`, `a.b`, `a.b(c)` and `a.b(c).d`. */
function linksOf(node: PlainNode): PlainNode[] {
  const inner = node.type === 'call_expression' || is(node, 'member') ? field(node, 'function', 'object') : undefined
  return inner ? [...linksOf(inner), node] : [node]
}

const wordOf = (link: PlainNode): string => (is(link, 'member') ? textOf(field(link, 'property')) : '')
const argumentsOf = (call: PlainNode | undefined) =>
  partsOf(field(call, 'arguments')).filter(({ type }) => type !== 'spread_element')

function inMode(words: readonly string[], operands: PlainNode[]): Assertion {
  const says = (pattern: RegExp) => words.some((word) => pattern.test(word))
  const [first] = operands
  if (!first) return { mode: 'value', subjects: [] }
  if (says(AWAITS)) return { mode: 'await', subjects: [first] }
  if (says(CALLS)) return { mode: 'call', subjects: [first] }
  if (!says(TRUTHS)) return { mode: 'value', subjects: computed(operands) }
  const isComparison = is(first, 'binary') && /^([!=]==?|[<>]=?)$/.test(textOf(field(first, 'operator')))
  return isComparison ? { mode: 'value', subjects: computed(partsOf(first)) } : { mode: 'truth', subjects: [first] }
}

/** The names that a file gives to `assert` and its parts. */
export function assertNames(root: PlainNode): Set<string> {
  const imports = descend(root, (node) => !is(node, 'function')).filter(
    (node) =>
      is(node, 'import', 'declaration') &&
      /^(require\()?['"](node:)?(power-|uvu\/)?assert(\/strict)?['"]/.test(textOf(field(node, 'source', 'value'))),
  )
  const bound = imports.flatMap((node) => descend(node, (inner) => inner.field !== 'value'))
  return new Set(['assert', ...bound.filter(({ type }) => type.includes('identifier')).map(textOf)])
}

/** `contexts` are the names of the tests' first parameters, such as `t`. */
export function assertionAt(
  node: PlainNode,
  asserts: ReadonlySet<string>,
  contexts: ReadonlySet<string>,
): Assertion | undefined {
  if (node.type !== 'call_expression' && !is(node, 'member')) return undefined
  const links = linksOf(node)
  const head = textOf(links[0])
  const words = links.map(wordOf).filter(Boolean)
  // What follows the assertion's own promise stays as it is.
  if (words.some((word) => /^(then|catch|finally|bind)$/.test(word)) && /^(expect|assert)$/.test(head)) return undefined

  const opening = links.findIndex((link) => /^(\w+\.)?expect(\.soft)?$/.test(textOf(link)))
  const opened = opening >= 0 && (head === 'expect' || head === 'chai' || contexts.has(head)) && links[opening + 1]
  if (opened && opened !== node && is(opened, 'call')) return inMode(words, argumentsOf(opened).slice(0, 1))

  const should = links.findIndex((link) => wordOf(link) === 'should')
  if (should > 0 && should < links.length - 1) return inMode(words.slice(-2), links.slice(should - 1, should))

  const isPlainCall = node.type === 'call_expression' && links.filter((link) => is(link, 'call')).length === 1
  if (contexts.has(head) && STEERING.test(words[0] ?? '')) return undefined
  const onContext = contexts.has(head) && words.length > 0
  if (!isPlainCall || !(asserts.has(head) || onContext || words[0] === 'assert')) return undefined
  const method = words.at(-1) ?? head
  const arity = BARE.test(method) ? 0 : UNARY.test(method) ? 1 : 2
  return inMode([method], argumentsOf(node).slice(0, arity))
}
