import { contains, descend, enclosing, field, is, partsOf, textOf, type PlainNode } from '../syntax/plain.ts'
import { testsUnder } from '../syntax/tests.ts'
import { assertionAt, assertNames, type Assertion } from './javascript-assertions.ts'
import { addLabels, addSite, isExpectation, isWrittenOut, reprint } from './reprint.ts'
import type { Catalogue } from './types.ts'

const RECORDER = `globalThis.process.env.PATCHGATE_PROBES + '/load.cjs'`

const SUITE = /^(\w+\.)?[xf]?(describe|suite|context)\b/
const HOOK = /^(?:\w+\.)?(?:(beforeEach|setup)|afterEach|teardown)$/
/** Compilers look for these calls as they are written, and move some above the recorder. */
const VERBATIM = /^(require|import|eval|(jest|vi|vitest)\.(\w*[mM]ock\w*|hoisted|(require|import)Actual))$/
/** Their arguments are no input to the code under test. */
const PLUMBING =
  /^(super|done|expect|(set|clear)(Timeout|Interval|Immediate)|(console|process|jest|vi|sinon|mock|path|os|Object|Promise|Array|Symbol|expect)\b.*|this\.(timeout|slow|retries)|.*\.(on|once|pipe|then|catch|bind|join|toString|removeListener))$/

const callbackOf = (call: PlainNode) => partsOf(field(call, 'arguments')).findLast((part) => is(part, 'function'))

function firstParameter(callback: PlainNode | undefined): string {
  const first = field(callback, 'parameter') ?? partsOf(field(callback, 'parameters'))[0]
  return textOf(field(first, 'pattern') ?? first)
}

/**
 * Sets up `__pg` below the leading comments and directives, which keep their meaning only at the top. In a script of
 * bare assertions, all that follows the imports becomes one test.
 */
function withHeader(root: PlainNode, file: string, isScript: boolean, print: (node: PlainNode) => string): string {
  const code = partsOf(root).filter(({ type }) => type !== 'hash_bang_line')
  const body = code.find((node) => !(node.type === 'expression_statement' && is(node.children[0], 'string')))
  const load = code.some((node) => is(node, 'import'))
    ? `import { _load as __pgLoad } from 'module'; var __pg = __pgLoad`
    : `var __pg = (globalThis.process.getBuiltinModule || require)('module')._load`
  const header = `${load}(${RECORDER}).open(${JSON.stringify(file)}, globalThis);\n`
  const silence = '// @ts-nocheck\n/* eslint-disable */\n'
  const first = isScript ? code[code.findLastIndex((node) => is(node, 'import')) + 1] : undefined
  const start = first && body && first.start < body.start ? body : first
  const before = (node: PlainNode) =>
    (node === code[0] ? silence : '') +
    (node === body ? header : '') +
    (node === start ? `__pg.test(0, ${JSON.stringify(file)}, false, (__pg) => async () => {\n` : '')
  return reprint(root, (node) => before(node) + print(node)) + (start ? '\n})()\n' : '')
}

/** A JavaScript or TypeScript test file in which calls take edits and assertions record what they see. */
export function rewriteJavaScript(root: PlainNode, file: string, catalogue: Catalogue): string {
  const found = testsUnder(root)
  const tests = new Map(
    descend(root).flatMap((node) => {
      const test = is(node, 'call') && found.find(({ start, end }) => start === node.start && end === node.end)
      return test && callbackOf(node) ? [[node, test.name] as const] : []
    }),
  )
  const isScript = tests.size === 0 && !partsOf(root).some(({ type }) => type === 'export_statement')
  const asserts = assertNames(root)
  // The first parameter of a test made from a table is a row.
  const plain = [...tests.keys()].filter((call) => !is(field(call, 'function'), 'call'))
  const contexts = new Set(plain.map((call) => firstParameter(callbackOf(call))))
  const assertionOf = (node: PlainNode | undefined) => node && assertionAt(node, asserts, contexts)
  const isPlumbing = (call: PlainNode) => {
    const callee = textOf(field(call, 'function', 'constructor'))
    return PLUMBING.test(callee) || contexts.has(callee.split('.')[0] ?? '')
  }

  function printAssertion(node: PlainNode, { mode, subjects }: Assertion): { text: string; check: number } {
    const check = addLabels(catalogue, subjects, node)
    return { check, text: `__pg.see(${[check, `'${mode}'`, ...subjects.map(print)].join(', ')})` }
  }

  function printStatement(statement: PlainNode): string | undefined {
    const [whole] = partsOf(statement)
    if (!whole) return undefined
    const awaited = whole.type === 'await_expression'
    const inner = awaited ? partsOf(whole)[0] : whole
    const assertion = assertionOf(inner)
    if (inner && assertion) {
      const { text, check } = printAssertion(inner, assertion)
      return `try { ${awaited ? 'await ' : ''}${text} } catch (__error) { __pg.threw(${check}, __error) }`
    }
    const isStep = inner?.type === 'call_expression' && !callbackOf(inner) && !isPlumbing(inner)
    if (!isStep || !is(statement.parent, 'block') || VERBATIM.test(textOf(field(inner, 'function')))) return undefined
    const site = addSite(catalogue, 'statement', whole, inner)
    return `for (let __left = __pg.value(${site}, 1); __left-- > 0; ) { ${print(whole)} }`
  }

  /** The call with its callback made by a function of `__pg`, so that each scope and each run has its own recorder. */
  function printRegistration(call: PlainNode, opening: string, titled: boolean): string {
    const callback = callbackOf(call)
    const printArgument = (part: PlainNode, list: PlainNode) => {
      if (part === callback) return `${opening}(__pg) => ${print(part)})`
      return titled && part === partsOf(list)[0] ? `__pg.title(${textOf(part)})` : textOf(part)
    }
    return reprint(call, (child) =>
      child.field === 'arguments' ? reprint(child, (part) => printArgument(part, child)) : textOf(child),
    )
  }

  function printCall(call: PlainNode): string | undefined {
    const callee = field(call, 'function', 'constructor')
    const list = field(call, 'arguments')
    if (VERBATIM.test(textOf(callee))) return textOf(call)
    const name = tests.get(call)
    if (name !== undefined) {
      const hasSubtests = [...tests.keys()].some((other) => other !== call && contains(call, other))
      return printRegistration(call, `__pg.test(${call.start}, ${JSON.stringify(name)}, ${String(hasSubtests)}, `, true)
    }
    const hook = HOOK.exec(textOf(callee))
    if (callbackOf(call) && SUITE.test(textOf(callee))) return printRegistration(call, '__pg.suite(', false)
    if (callbackOf(call) && hook && !/\.teardown$/.test(hook[0])) {
      return printRegistration(call, `__pg.hook('${hook[1] ? 'before' : 'after'}', `, false)
    }
    const onlyCallbacks = callbackOf(call) && partsOf(list).every((part) => is(part, 'function'))
    if (list?.type !== 'arguments' || onlyCallbacks || isPlumbing(call)) return undefined
    const site = addSite(catalogue, 'call', callee, call)
    return reprint(call, (child) =>
      child === list ? `(...__pg.args(${site}, [${reprint(list, print).slice(1, -1)}]))` : print(child),
    )
  }

  /** A value that is given a name, or that a stub returns. */
  function printValue(node: PlainNode): string | undefined {
    const { parent } = node
    const name = node.field === 'value' || node.field === 'right' ? field(parent, 'name', 'left') : undefined
    const isNamed = name && /^(variable_declarator|assignment_expression)$/.test(parent?.type ?? '')
    const isReturned = is(parent, 'return') || (node.field === 'body' && parent?.type === 'arrow_function')
    const isRerun = isScript || enclosing(node, (up) => is(up, 'function'))
    if (!(isNamed || isReturned) || isExpectation(name) || !isRerun) return undefined
    return ` __pg.value(${addSite(catalogue, 'value', name, node)}, ${reprint(node, print)})`
  }

  function print(node: PlainNode): string {
    const assertion = assertionOf(node)
    if (assertion) return printAssertion(node, assertion).text
    const special =
      node.type === 'expression_statement'
        ? printStatement(node)
        : is(node, 'call')
          ? printCall(node)
          : isWrittenOut(node)
            ? printValue(node)
            : undefined
    return special ?? reprint(node, print)
  }

  return withHeader(root, file, isScript, print)
}
