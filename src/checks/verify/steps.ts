import { field, is, isProse, partsOf, textOf, type PlainNode } from '../../syntax/plain.ts'
import { truth, type Claim } from './assertions.ts'
import { evaluate, evaluateAll, type Effects } from './evaluate.ts'
import { bindImport } from './imports.ts'
import { bind, destructure, ownerOf, scopeIn, valueOf, type Scope, type Value } from './values.ts'

export interface Step extends Claim {
  /** An `exit` can keep what follows from running; a `patch` replaces something that the test does not own. */
  kind: 'check' | 'action' | 'exit' | 'patch'
  node: PlainNode
  /** The row of a table that it ran for. */
  row: string | undefined
}

/** One pass through a test file, which follows the code and runs none of it. */
export interface Walk extends Effects {
  file: string
  steps: Step[]
  /** The conditions under which the current statement runs. */
  guards: string[]
  rows: string[]
  /** What the current function has returned so far. */
  returned: Value[]
  /** The functions that are being followed, outermost first. */
  following: PlainNode[]
  /** Every function that was followed at some time. */
  followed: Set<PlainNode>
  /** Takes back the assignments of one test, before the next. */
  undo: (() => void)[]
  /** Handles a function, class or module. False for any other node. */
  define(node: PlainNode, scope: Scope): boolean
}

const WRAPPER =
  /^(statement_list|(lexical|variable|var|const|local_variable|field)_declaration|var_spec_list|export_statement|expression_statement)$/
const SILENT =
  /^(package_|import_declaration|use_declaration|(inner_)?attribute_item|modifiers|pass_|empty_|defer_|global_|nonlocal_|future_|hash_bang|type_alias|interface_|type_declaration|export_clause)/
const COMPOUND = /^(if|try|with|switch|match|select|expression_switch|type_switch)_\w*(statement|expression)$/
const CLAUSE = /(?<!^for)_(clause|case|default|arm|group|rule)$|^(switch|match)_(body|block)$/
const BODY = /_statement$|^statement_list$/
const PATCH = /\b(mock|doMock|stub|spyOn|patch|setattr|setitem|mock(Return|Resolved|Implementation)\w*)\b[\w .]*\(/

export function record(walk: Walk, kind: Step['kind'], node: PlainNode, claim: Claim): void {
  const { key } = valueOf(...walk.guards.map((guard) => `${guard} :`), claim.key)
  walk.steps.push({ ...claim, key, kind, node, row: walk.rows.at(-1) })
}

/** Records a value that nothing uses, and that is therefore there for its effect. */
export function recordEffect(walk: Walk, node: PlainNode, { key, done }: Value): void {
  if (done || !/\(/.test(key)) return
  record(walk, PATCH.test(key) ? 'patch' : 'action', node, { key })
}

export function guarded<T>(walk: Walk, guard: string, work: () => T): T {
  if (!guard) return work()
  walk.guards.push(guard)
  const result = work()
  walk.guards.pop()
  return result
}

export function eachRow(walk: Walk, rows: readonly Value[], work: (row: Value, at: number) => void): void {
  rows.forEach((row, at) => {
    walk.rows.push(row.key)
    work(row, at)
    walk.rows.pop()
  })
}

/** With `isTail`, the last statement gives the function's value. */
export function walkAll(walk: Walk, nodes: readonly PlainNode[], scope: Scope, isTail = false): void {
  const statements = nodes.filter((node) => !isProse(node) && !SILENT.test(node.type))
  for (const node of statements) if (is(node, 'import')) bindImport(walk.file, node, scope)
  const others = statements.filter((node) => !is(node, 'import') && !walk.define(node, scope))
  others.forEach((node, at) => walkStatement(walk, node, scope, isTail && at === others.length - 1))
}

function walkStatement(walk: Walk, node: PlainNode, scope: Scope, isTail: boolean): void {
  const parts = partsOf(node).filter((part) => part.field !== 'type')
  if (is(node, 'block') || WRAPPER.test(node.type)) {
    walkAll(walk, parts, scope, isTail)
  } else if (is(node, 'declaration', 'assignment')) {
    assign(walk, node, scope)
  } else if (node.type === 'assert_statement') {
    record(walk, 'check', node, truth(parts.slice(0, 1), scope, walk))
  } else if (/^(raise|throw)_statement$/.test(node.type)) {
    const thrown = textOf(parts[0]).split('(', 1).join()
    record(walk, /skip/i.test(thrown) ? 'exit' : 'check', node, { key: thrown })
  } else if (/^(continue|break)_/.test(node.type)) {
    record(walk, 'exit', node, { key: node.type })
  } else if (is(node, 'loop')) {
    if (!walkTable(walk, node, scope)) walkCompound(walk, node, scope, '')
  } else if (COMPOUND.test(node.type)) {
    walkCompound(walk, node, scope, '')
  } else {
    walkExpression(walk, node, scope, isTail)
  }
}

function walkExpression(walk: Walk, node: PlainNode, scope: Scope, isTail: boolean): void {
  const returns = is(node, 'return') || node.type === 'yield'
  const value = evaluate(returns ? partsOf(node)[0] : node, scope, walk)
  if (returns || isTail) walk.returned.push(isTail || value.done ? value : valueOf(...walk.guards, value.key))
  else recordEffect(walk, node, value)
  if (is(node, 'return') && !isTail) record(walk, 'exit', node, { key: 'return' })
}

function assign(walk: Walk, node: PlainNode, scope: Scope): void {
  const target = field(node, 'name', 'pattern', 'left', 'argument', 'property') ?? partsOf(node)[0]
  const source = field(node, 'value', 'right')
  const name = textOf(target)
  const plain = is(node, 'declaration') || node.children.some(({ type }) => type === '=')
  const isOwn = /^(self|this|cls)\.\w+$/.test(name)

  if (is(target, 'index') || (is(target, 'member') && !isOwn) || name === 'pytestmark') {
    const { key } = evaluateAll(node.children, scope, walk)
    const skips = name === 'pytestmark' && /skip|xfail/.test(key)
    const foreign = !ownerOf(scope, /^[\w$]*/.exec(name)?.[0] ?? '') || /^[\w<>/@. -]+ =/.test(key)
    record(walk, skips ? 'exit' : foreign ? 'patch' : 'action', node, { key })
    return
  }
  const isHelper = source && is(source, 'function') && !isOwn
  const given = !plain
    ? evaluateAll(node.children, scope, walk)
    : isHelper
      ? { key: name, helper: { node: source, scope } }
      : evaluate(source, scope, walk)

  const declares = is(node, 'declaration') && !isOwn && node.source.language !== 'python'
  for (const [part, value] of destructure(target, given)) {
    const label = textOf(part)
    const owner = declares ? scope : isOwn ? rootOf(scope) : (ownerOf(scope, label) ?? scope)
    const earlier = owner.names.get(label)
    const depends = !declares && earlier && walk.guards.length > 0
    const next = depends ? valueOf(...walk.guards, value.key, 'else', earlier.value.key) : value
    if (earlier && !earlier.used && !depends) recordEffect(walk, earlier.node, earlier.value)
    if (label === '_') recordEffect(walk, node, value)
    else owner.names.set(label, { value: next, node, used: isOwn })
    walk.undo.push(() => (earlier ? owner.names.set(label, earlier) : owner.names.delete(label)))
  }
}

const rootOf = (scope: Scope): Scope => (scope.parent ? rootOf(scope.parent) : scope)

/** A loop over a table that is written out counts once for each row, so that rows can be added and not removed. */
function walkTable(walk: Walk, loop: PlainNode, scope: Scope): boolean {
  const range = loop.children.find(({ type }) => type === 'range_clause')
  const target = field(range ?? loop, 'left', 'pattern', 'name')
  const source = field(range ?? loop, 'right', 'value')
  const body = field(loop, 'body')
  if (!target || !source || !body) return false
  const table = evaluate(source, scope, walk)
  const turn = (row: Value) => {
    const inner = scopeIn(scope)
    bind(
      inner,
      target,
      range ? { ...(partsOf(target).length > 1 ? { items: [valueOf('#'), row] } : {}), key: row.key } : row,
    )
    walkAll(walk, [body], inner)
    if (loop.source.language === 'python') for (const [name, binding] of inner.names) scope.names.set(name, binding)
  }
  if (table.items) eachRow(walk, table.items, turn)
  else guarded(walk, `each of ${table.key}`, () => turn(valueOf('each of', table.key)))
  return true
}

/** Each block runs under all that stands before it in the statement. */
function walkCompound(walk: Walk, node: PlainNode, scope: Scope, outer: string): void {
  let header = outer
  const catches = node.children.some(({ type }) => /^(catch|except)/.test(type))
  for (const child of node.children.filter((part) => !is(part, 'comment'))) {
    if (child.field === 'initializer' || child.type === 'resource_specification') {
      walkAll(walk, [child], scope)
    } else if (child.type === 'finally_clause') {
      walkAll(walk, partsOf(child), scope)
    } else if (child.type === 'with_clause') {
      header = partsOf(child).reduce((sum, item) => sum + enter(walk, item, scope), '')
    } else if (CLAUSE.test(child.type)) {
      walkCompound(walk, child, scope, header)
    } else if (is(child, 'block') || BODY.test(child.type) || child.field === 'body') {
      guarded(walk, header, () => walkAll(walk, [child], scope))
    } else if (!/^[(){}:;]$/.test(child.type) && (child.type !== 'try' || catches)) {
      header = valueOf(header, evaluate(child, scope, walk).key).key
    }
  }
}

/** One item of Python's `with`; gives its part of the guard. */
function enter(walk: Walk, item: PlainNode, scope: Scope): string {
  const [whole] = partsOf(item)
  const [source, alias] = whole?.type === 'as_pattern' ? partsOf(whole) : [whole]
  if (/\bsubTest\(/.test(textOf(source))) return ''
  const { key } = evaluate(source, scope, walk)
  bind(scope, alias, valueOf('entered', key))
  return `with ${key}`
}
