import { posix as path } from 'node:path'
import { contains, descend, field, is, isProse, partsOf, textOf, tokensOf, type PlainNode } from '../../syntax/plain.ts'
import { inlineTestsUnder } from '../../syntax/tests.ts'
import { calleeOf } from '../expressions.ts'
import type { Draft, DraftTest } from './draft.ts'

const ASSERTS =
  /\b(assert\w*|expect\w*|should\w*|raises|warns|verify|fail|panic)\b|\brequire\.[A-Z]|\bt\.(?!Run|Log|Parallel|Helper|end|plan|test|comment|diagnostic|pass)\w+\(|\b(deep|strict)\w*Equal\b/

/** The names that an assertion may hold and still be about nothing. */
const BOILERPLATE = /^(assert\w*|expect|self|t|to\w*|ok|is|be|equal|\w+Equal|not|Assert\w*)$/

const READS_CODE = /\b(getsource\w*|__code__|__file__|include_str|Function\.prototype\.toString)\b|\b(dis|ast)\.\w+\(/

const nameOf = (node: PlainNode) => textOf(field(node, 'name') ?? field(node.parent, 'name'))

/** The test with the helpers that it names. */
function codeOf(test: DraftTest, { root, tests }: Draft): PlainNode[] {
  const words = new Set(tokensOf(test.node).map(textOf))
  const isHelper = (node: PlainNode) =>
    is(node, 'function', 'declaration') && !tests.some((other) => contains(other, node) || contains(node, other))
  const helpers = descend(root, (node) => !isHelper(node)).filter(isHelper)
  return [test.node, ...helpers.filter((node) => words.has(nameOf(node) || textOf(field(node, 'left'))))]
}

function isRealAssertion(node: PlainNode): boolean {
  const isStatement = node.type === 'assert_statement'
  const isOutermostCall = is(node, 'call') && !is(node.parent, 'member')
  if (!isStatement && !(isOutermostCall && ASSERTS.test(`${calleeOf(node)}(`))) return false
  const sides = partsOf(isStatement ? partsOf(node)[0] : field(node, 'arguments')).map(textOf)
  if (sides.length === 2 && sides[0] === sides[1]) return false
  // These report a failure that a condition around them has found.
  if (/^(t\.(Error|Fatal|Fail)|panic|(\w+\.)?fail)/.test(textOf(node))) return true
  return tokensOf(node).some((token) => token.type.endsWith('identifier') && !BOILERPLATE.test(textOf(token)))
}

function asserts(test: DraftTest, code: readonly PlainNode[]): boolean {
  if (/#\[should_panic|\bexpected\s*=\s*\w+\.class|\/\/ Output:|\.should\./.test(test.code)) return true
  return code.flatMap((node) => descend(node)).some(isRealAssertion)
}

function readsSource(code: readonly PlainNode[], source: PlainNode, file: string): boolean {
  const functions = descend(source).flatMap((node) => (is(node, 'function') && nameOf(node)) || [])
  return code.some((part) => {
    const words = tokensOf(part).map(textOf).join(' ').replaceAll(' . ', '.').replaceAll(' (', '(')
    const opensIt = words.includes(path.basename(file)) && /read|open/i.test(words)
    const printsIt = functions.some(
      (name) => words.includes(` ${name}.toString(`) || words.includes(`String( ${name} )`),
    )
    return opensIt || printsIt || READS_CODE.test(words)
  })
}

/** A formula with its names blanked out, if it has at least two operators and so is no coincidence. */
function formulaOf(node: PlainNode): string | undefined {
  if (!is(node, 'binary') || descend(node).filter((part) => is(part, 'binary')).length < 2) return undefined
  const shape = tokensOf(node).map((token) => (token.type.endsWith('identifier') ? '_' : textOf(token)))
  return shape.includes('_') && shape.some((token) => /^[-+*/%]+$/.test(token)) ? shape.join(' ') : undefined
}

function reimplements(code: readonly PlainNode[], source: PlainNode): boolean {
  const inlineTests = inlineTestsUnder(source)
  const product = descend(source, (node) => !isProse(node) && !inlineTests.some((test) => contains(test, node)))
  const formulas = new Set(product.flatMap((node) => formulaOf(node) ?? []))
  const functions = new Set(
    product.flatMap((node) => (node.parent === source && is(node, 'function') && nameOf(node)) || []),
  )

  const isCopy = (node: PlainNode) => is(node, 'function') && functions.has(nameOf(node))
  return code.some(isCopy) || code.flatMap((node) => descend(node)).some((node) => formulas.has(formulaOf(node) ?? ''))
}

/** Why a generated test must not be kept, whatever it kills. */
export function objectionTo(test: DraftTest, draft: Draft, source: PlainNode, file: string): string | undefined {
  const code = codeOf(test, draft)
  if (readsSource(code, source, file)) return 'read the source'
  if (!asserts(test, code)) return 'asserted nothing'
  return reimplements(code, source) ? 'copied the implementation' : undefined
}
