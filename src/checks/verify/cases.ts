import { contains, field, is, partsOf, textOf, type PlainNode } from '../../syntax/plain.ts'
import { testsUnder, type TextRange } from '../../syntax/tests.ts'
import { CONTEXT } from './assertions.ts'
import { follow, followCall, followCallback, nameOf } from './calls.ts'
import { argumentsOf, calleeOf, evaluate } from './evaluate.ts'
import { marksOf, recordMarks, rowsOf } from './marks.ts'
import { eachRow, record, recordEffect, walkAll, type Step, type Walk } from './steps.ts'
import { bind, DONE, itemOf, lookUp, scopeIn, valueOf, type Scope, type Value } from './values.ts'

/** What one test does and expects, once for each row of its table; or what a file does outside its tests. */
export interface Case {
  file: string
  line: number
  /** A test's or a helper's name; empty for the file itself. */
  name: string
  isTest: boolean
  steps: Step[]
}

interface Suite {
  parent: Suite | undefined
  marks: PlainNode[]
  steps: Step[]
  hooks: { isAfter: boolean; fn: PlainNode; scope: Scope }[]
}

const SUITE = /^(\w+\.)?[xf]?(describe\w*|suite|context)\b/
const HOOK = /^(\w+\.)?(before|after)(Each|All)?$|^(setup|teardown|suiteSetup)$/
const HOOK_FUNCTION = /^(async)?(set_?up|tear_?down)|@(Before|After)|autouse\s*=\s*True/i
const SKIPPED = /^x|\.(skip\w*|todo|fails|failing|fixme|runIf)\b/
const SKIP_OPTION = /\b(skip|todo|expectFailure)\s*:\s*(?!false\b)/
/** Tables inside tables inside helpers can multiply without end. */
const MAX_CALLS = 400_000

/** Reads a test file, or with `within` the tests inside a source file. Throws a RangeError where it is too intricate. */
export function readCases(file: string, root: PlainNode, within?: readonly TextRange[]): Case[] {
  const tests = new Map(testsUnder(root).map((test) => [test.end, test.name]))
  const cases: Case[] = []
  const pending: (() => void)[] = []
  const helpers: { node: PlainNode; scope: Scope }[] = []
  const scopes: Scope[] = []
  let suite: Suite = { parent: undefined, marks: [], steps: [], hooks: [] }
  let inTest = false
  let calls = 0

  const walk: Walk = {
    file,
    steps: suite.steps,
    guards: [],
    rows: [],
    returned: [],
    following: [],
    followed: new Set(),
    undo: [],
    define,
    callback: (node, scope) => followCallback(walk, node, scope),
    call(node, scope) {
      if (++calls > MAX_CALLS) throw new RangeError(`${file} is too intricate`)
      return register(node, scope) ? DONE : followCall(walk, node, scope)
    },
  }

  const lineage = (inner: Suite | undefined): Suite[] => (inner ? [...lineage(inner.parent), inner] : [])
  const finish = (fn: PlainNode, scope: Scope, argument: Parameters<typeof follow>[3]) =>
    recordEffect(walk, partsOf(field(fn, 'body')).at(-1) ?? fn, follow(walk, fn, scope, argument))

  /** Tests run once the whole file is loaded, and subtests where they stand. */
  function addCase(name: string, node: PlainNode, isTest: boolean, body: () => void): void {
    const { guards, rows } = { guards: [...walk.guards], rows: [...walk.rows] }
    const suites = lineage(suite)
    const run = () => {
      const outer = { steps: walk.steps, guards: walk.guards, rows: walk.rows, undo: walk.undo }
      const wasInTest = inTest
      const inherited = inTest
        ? walk.steps.filter(({ kind }) => kind !== 'check')
        : suites.flatMap(({ steps }) => steps.filter(({ kind }) => isTest && (kind === 'exit' || kind === 'patch')))
      const hooks = inTest || !isTest ? [] : suites.flatMap((each) => each.hooks)
      Object.assign(walk, { steps: inherited, guards, rows, undo: [] })
      inTest = true
      for (const { fn, scope, isAfter } of hooks) if (!isAfter) finish(fn, scope, () => undefined)
      body()
      const own = walk.steps.length
      for (const { fn, scope, isAfter } of hooks) if (isAfter) finish(fn, scope, () => undefined)
      const steps = walk.steps.filter(({ kind }, at) => at < own || kind === 'check')
      cases.push({ file, line: node.line, name, isTest, steps })
      for (const undo of walk.undo.reverse()) undo()
      Object.assign(walk, outer)
      inTest = wasInTest
    }
    if (inTest) run()
    else pending.push(run)
  }

  function inSuite(marks: PlainNode[], node: PlainNode, body: () => void): void {
    if (inTest) {
      body()
      return
    }
    const outer = suite
    suite = { parent: outer, marks, steps: [], hooks: [] }
    walk.steps = suite.steps
    body()
    cases.push({ file, line: node.line, name: '', isTest: false, steps: suite.steps })
    suite = outer
    walk.steps = outer.steps
  }

  /** `describe`, `it` and their hooks. */
  function register(call: PlainNode, scope: Scope): boolean {
    if (!/script|tsx/.test(call.source.language)) return false
    const callee = calleeOf(call)
    const title = tests.get(call.end)
    if (title === undefined && !SUITE.test(callee) && !HOOK.test(callee)) return false
    const given = partsOf(argumentsOf(call))
    const written = given.findLast((node) => is(node, 'function'))
    const named = written ? undefined : lookUp(scope, textOf(given.at(-1)))?.helper
    const { node: fn, scope: home } = named ?? { node: written, scope }
    if (!fn) return false
    if (HOOK.test(callee)) {
      if (!inTest) suite.hooks.push({ isAfter: /after|teardown/.test(callee), fn, scope: home })
      return !inTest
    }

    const options = given.find(({ type }) => type === 'object')
    const alias = lookUp(scope, callee)?.key ?? ''
    const skips =
      /\bskip\b/.test(alias) || SKIPPED.test(callee.split('(', 1).join()) || SKIP_OPTION.test(textOf(options))
    const each = /^[\w.]+\.(each|for)\b/.test(callee) ? argumentsOf(field(call, 'function') ?? call) : undefined
    const table = each && evaluate(each.type === 'arguments' ? partsOf(each)[0] : each, scope, walk)
    const add = (row?: Value) => {
      const body = () => {
        if (skips) record(walk, 'exit', call, { key: 'skip' })
        const spreads = row?.items && !row.fields?.size && callee.includes('.each')
        finish(fn, home, (_, at) => (!row ? valueOf(CONTEXT) : spreads ? itemOf(row, at) : row))
      }
      if (title === undefined) inSuite([], call, body)
      else addCase(title, call, true, body)
    }
    if (table) eachRow(walk, table.items ?? [table], add)
    else add()
    return true
  }

  function define(statement: PlainNode, scope: Scope): boolean {
    const node = field(statement, 'definition') ?? statement
    const [name, body] = [field(node, 'name'), field(node, 'body')]
    if (!name || !body || !(is(node, 'function', 'class') || node.type === 'mod_item')) return false
    const marks = marksOf(node)
    if (!is(node, 'function')) {
      const inner = scopeIn(scope)
      scopes.push(inner)
      inSuite(marks, node, () => walkAll(walk, partsOf(body), inner))
      return true
    }
    const signs = `${textOf(name)} ${marks.map(textOf).join(' ')}`
    if (tests.get(node.end) === textOf(name) && !inTest) defineTest(node, textOf(name), marks, scope)
    else if (HOOK_FUNCTION.test(signs)) suite.hooks.push({ isAfter: /tear_?down|@After/i.test(signs), fn: node, scope })
    else helpers.push({ node, scope })
    bind(scope, name, { key: textOf(name), helper: { node, scope } })
    return true
  }

  function defineTest(fn: PlainNode, name: string, own: PlainNode[], scope: Scope): void {
    const marks = [...lineage(suite).flatMap((each) => each.marks), ...own]
    const outer = suite
    const fixture = (parameter: PlainNode): Value => {
      if (fn.source.language === 'go') return valueOf(CONTEXT)
      const helper = lookUp(scope, nameOf(parameter))?.helper
      return helper ? follow(walk, helper.node, helper.scope, fixture) : valueOf(nameOf(parameter))
    }
    // A table may be declared below the test that uses it.
    pending.push(() => {
      // In Python, a later function of the same name takes its place.
      if (fn.source.language === 'python' && lookUp(scope, name)?.helper?.node !== fn) return
      suite = outer
      for (const { key, values } of rowsOf(walk, marks, scope)) {
        walk.rows = key ? [key] : []
        addCase(name, fn, true, () => {
          recordMarks(walk, marks, scope)
          if (/\bmarks = .*(skip|xfail)/.test(key)) record(walk, 'exit', fn, { key: 'skip' })
          finish(fn, scope, (parameter) => values.get(nameOf(parameter)) ?? fixture(parameter))
        })
      }
      walk.rows = []
    })
  }

  const top = scopeIn()
  const fileSuite = suite
  const isInside = (node: PlainNode) => within?.some((range) => contains(range, node)) ?? true
  const outermost = (node: PlainNode): PlainNode[] => (isInside(node) ? [node] : partsOf(node).flatMap(outermost))
  walkAll(walk, partsOf(root).flatMap(outermost), top)
  for (const run of pending) run()

  // What no test of this file reaches may serve the tests of another.
  suite = fileSuite
  for (const { node, scope } of helpers) {
    if (walk.followed.has(node)) continue
    pending.length = 0
    addCase(textOf(field(node, 'name')), node, false, () => {
      const { key, done } = follow(walk, node, scope, (parameter) =>
        /testing\./.test(textOf(parameter.parent)) ? valueOf(CONTEXT) : undefined,
      )
      if (!done) record(walk, 'action', node, { key })
    })
    for (const run of pending) run()
  }
  for (const scope of tests.size === 0 ? [top, ...scopes] : scopes) {
    for (const [name, { used, node, value }] of scope.names) {
      if (used) continue
      const { helper } = value
      const rows = helper ? [followCallback(walk, helper.node, helper.scope)] : (value.items ?? [value])
      for (const { key } of rows) record(walk, 'check', node, { key: `${name} has ${key}` })
    }
  }
  return [...cases, { file, line: 1, name: '', isTest: false, steps: fileSuite.steps }]
}
