import { enclosing, field, is, isDocstring, partsOf, textOf, type PlainNode } from '../syntax/plain.ts'
import { addLabels, addSite, computed, isExpectation, isWrittenOut, reprint } from './reprint.ts'
import type { Catalogue } from './types.ts'

const RAISES = /^((pytest\.)?raises|self\.assertRaises(Regex|Message)?)$/
const UNITTEST = /^self\.(assert(?!Raises|Warns|Logs|NoLogs|NumQueries)[A-Z]\w*|fail)$/
const MOCK = /^assert_(called|not_called|any_call|has_calls|awaited|not_awaited)/
/** They look at their caller's frame, or their arguments are no input to the code under test. */
const PLUMBING =
  /^(super|locals|globals|vars|dir|eval|exec|isinstance|type|len|print|open|iter|next|str|repr|list|sorted|[gs]etattr|hasattr|(pytest|mock|mocker|patch|monkeypatch|os|sys|tempfile|shutil|warnings|asyncio|capsys|caplog)\b.*|self\.(subTest|addCleanup|skipTest|assert\w+))$/

const calleeOf = (node: PlainNode | undefined) => (is(node, 'call') ? textOf(field(node, 'function')) : '')
const argumentsOf = (call: PlainNode | undefined) => partsOf(field(call, 'arguments'))
const positional = (call: PlainNode) => argumentsOf(call).filter(({ type }) => !/keyword_argument|splat/.test(type))

/** Whether a compound statement can take its place. */
function hasOwnLine({ source: { text }, start, end }: PlainNode): boolean {
  const lineStart = text.lastIndexOf('\n', start - 1) + 1
  return text.slice(lineStart, start).trim() === '' && !/^[ \t]*;/.test(text.slice(end, end + 20))
}

/** The call in `with pytest.raises(…) as name:`. */
function raisesIn(statement: PlainNode | undefined): PlainNode | undefined {
  if (statement?.type !== 'with_statement') return undefined
  const items = partsOf(partsOf(statement)[0]).map((item) => field(item, 'value'))
  const calls = items.map((item) => (item?.type === 'as_pattern' ? partsOf(item)[0] : item))
  return calls.find((call) => RAISES.test(calleeOf(call)))
}

/** The expressions whose values an `assert` depends on, and whether only their truth counts. */
function subjectsOf(condition: PlainNode): { subjects: PlainNode[]; truth: boolean } {
  const [inner] = partsOf(condition)
  if (inner && /^(parenthesized_expression|not_operator)$/.test(condition.type)) return subjectsOf(inner)
  return condition.type === 'comparison_operator'
    ? { subjects: computed(partsOf(condition)), truth: false }
    : { subjects: [condition], truth: true }
}

/** A Python test file in which calls take edits and assertions record what they see. */
export function rewritePython(root: PlainNode, file: string, catalogue: Catalogue): string {
  const raisesChecks = new Map<PlainNode, number>()

  function see(statement: PlainNode, subjects: PlainNode[], value = (subject: PlainNode) => print(subject)): string {
    const check = addLabels(catalogue, subjects, statement)
    const call = `_pg.see(${[check, ...subjects.map((subject) => `(${value(subject)})`)].join(', ')})`
    return hasOwnLine(statement) ? `with _pg.guard(${check}): ${call}` : call
  }

  function seeCondition(statement: PlainNode, condition: PlainNode | undefined): string {
    if (!condition) return textOf(statement)
    const { subjects, truth } = subjectsOf(condition)
    return see(statement, subjects, (subject) => (truth ? `not not (${print(subject)})` : print(subject)))
  }

  /** `assertRaises(Error, function, *arguments)` */
  function seeRaisingCall(statement: PlainNode, call: PlainNode): string | undefined {
    const [target, ...rest] = argumentsOf(call).slice(/(Regex|Message)$/.test(calleeOf(call)) ? 2 : 1)
    if (!target) return undefined
    const site = addSite(catalogue, 'call', target, call)
    return see(statement, [target], () => `_pg.call(${site}, ${print(target)})(${rest.map(print).join(', ')})`)
  }

  function printStatement(statement: PlainNode): string | undefined {
    const [whole, ...others] = partsOf(statement)
    const call = whole?.type === 'await' ? partsOf(whole)[0] : whole
    if (!whole || !call || others.length > 0) return undefined
    const raises = raisesIn(statement.parent?.parent)
    if (raises && statement === partsOf(statement.parent).at(-1) && !is(whole, 'assignment')) {
      return `_pg.see(${raisesChecks.get(raises) ?? 0}, (${print(whole)}))`
    }
    if (!is(call, 'call')) return undefined
    const callee = calleeOf(call)
    if (RAISES.test(callee)) return seeRaisingCall(statement, call)
    if (/^self\.assert(True|False)$/.test(callee)) return seeCondition(statement, positional(call)[0])
    if (UNITTEST.test(callee)) return see(statement, computed(positional(call).slice(0, /None$/.test(callee) ? 1 : 2)))
    const mock = field(field(call, 'function'), 'object')
    if (mock && MOCK.test(textOf(field(field(call, 'function'), 'attribute')))) {
      return see(statement, [mock], () => `${print(mock)}.call_args_list`)
    }
    if (PLUMBING.test(callee) || !hasOwnLine(statement)) return undefined
    return `for _pg_turn in range(_pg.value(${addSite(catalogue, 'statement', whole, whole)}, 1)): ${print(whole)}`
  }

  function printCall(call: PlainNode): string | undefined {
    const block = enclosing(call, ({ type }) => type === 'with_statement')
    if (block && raisesIn(block) === call) {
      raisesChecks.set(call, addLabels(catalogue, partsOf(field(block, 'body')).slice(-1), block))
      return `_pg.guard(${raisesChecks.get(call) ?? 0})`
    }
    const callee = field(call, 'function')
    if (PLUMBING.test(textOf(callee)) || field(call, 'arguments')?.type !== 'argument_list') return undefined
    const site = addSite(catalogue, 'call', callee, call)
    return reprint(call, (child) => (child === callee ? `_pg.call(${site}, ${print(child)})` : print(child)))
  }

  /** A value that is given a name, or that a fixture or stub returns. */
  function printValue(node: PlainNode): string | undefined {
    const name = node.field === 'right' && node.parent?.type === 'assignment' ? field(node.parent, 'left') : undefined
    const isReturned = is(node.parent, 'return') || (node.field === 'body' && node.parent?.type === 'lambda')
    if (!(name || isReturned) || isExpectation(name)) return undefined
    return ` _pg.value(${addSite(catalogue, 'value', name, node)}, ${printParts(node)})`
  }

  const printParts = (node: PlainNode) => (is(node, 'string') ? textOf(node) : reprint(node, print))

  function print(node: PlainNode): string {
    if (node.type === 'assert_statement') return seeCondition(node, partsOf(node)[0])
    if (node.type === 'expression_statement') return printStatement(node) ?? printParts(node)
    if (is(node, 'call')) return printCall(node) ?? printParts(node)
    return (isWrittenOut(node) ? printValue(node) : undefined) ?? printParts(node)
  }

  /** Only the bodies of functions run during a probe. */
  function printOutside(node: PlainNode): string {
    return node.field === 'body' && is(node.parent, 'function') ? print(node) : reprint(node, printOutside)
  }

  const body = partsOf(root).find((node) => !isDocstring(node) && node.type !== 'future_import_statement')
  const folder = `__import__('os').environ['PATCHGATE_PROBES']`
  const header = `import sys as _pg; _pg.path.append(${folder}); import patchgate_probes as _pg\n`
  const footer = `\n_pg.adopt(globals(), ${JSON.stringify(file)})\n# flake8: noqa\n# ruff: noqa\n# mypy: ignore-errors\n`
  return reprint(root, (node) => (node === body ? header : '') + printOutside(node)) + footer
}
