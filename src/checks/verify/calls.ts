import { field, is, partsOf, textOf, type PlainNode } from '../../syntax/plain.ts'
import { claimOf, CONTEXT } from './assertions.ts'
import { argumentsOf, calleeOf, evaluate } from './evaluate.ts'
import { javascriptModule } from './imports.ts'
import { eachRow, guarded, record, recordEffect, walkAll, type Walk } from './steps.ts'
import { bind, contentOf, destructure, DONE, lookUp, scopeIn, valueOf, type Scope, type Value } from './values.ts'

const EXITS = /(^|\.)(skip|skipTest|Skip|Skipf|SkipNow|xfail|todo|pending|importorskip|assume\w*|_?[Ee]xit|abort)$/
/** Calls that say nothing about the code under test. */
const CHATTER =
  /^(console\.\w+|e?print(ln)?!?|dbg!|fmt\.Print\w*|System\.(out|err)\.\w+|done|sys\.path\.\w+|(unittest|pytest)\.main|\w+\.(plan|end|comment|diagnostic|Logf?|Helper|Parallel|Cleanup|teardown|addCleanup|timeout|slow|setTimeout|assertions|hasAssertions))$/
const MAX_DEPTH = 6

function parametersOf(fn: PlainNode): PlainNode[] {
  const list = field(fn, 'parameters', 'parameter')
  const declared = list?.type === 'identifier' ? [list] : partsOf(list)
  return declared
    .flatMap((part) => (part.type === 'parameter_declaration' ? part.children.filter((c) => c.field === 'name') : part))
    .filter((part) => !/^(self|cls|&?(mut )?self)$/.test(textOf(part)))
}

export const nameOf = (parameter: PlainNode): string => textOf(destructure(parameter, DONE)[0]?.[0])

/** A decorator can make a function into something else. Those of tests are marks, and read as such. */
function recordDecorators(walk: Walk, fn: PlainNode, scope: Scope): void {
  if (fn.parent?.type !== 'decorated_definition' || /^test/i.test(textOf(field(fn, 'name')))) return
  for (const decorator of partsOf(fn.parent).slice(0, -1)) {
    if (/^@[\w.]*fixture\b(?![^]*\bparams\b)/.test(textOf(decorator))) continue
    recordEffect(walk, decorator, evaluate(partsOf(decorator)[0], scope, walk))
  }
}

/** Walks a function's body with its parameters bound, and gives what it returns. */
export function follow(
  walk: Walk,
  fn: PlainNode,
  outer: Scope,
  argument: (parameter: PlainNode, at: number) => Value | undefined,
): Value {
  const { following } = walk
  if (following.includes(fn) || following.length > MAX_DEPTH) return valueOf('recursion ( )')
  const scope = scopeIn(outer)
  const returnedOutside = walk.returned
  following.push(fn)
  walk.followed.add(fn)
  try {
    recordDecorators(walk, fn, outer)
    parametersOf(fn).forEach((parameter, at) => {
      const fallback = field(parameter, 'value', 'right')
      bind(
        scope,
        parameter,
        argument(parameter, at) ?? (fallback ? evaluate(fallback, scope, walk) : valueOf(`$${at}`)),
      )
    })
    const returned: Value[] = (walk.returned = [])
    const body = field(fn, 'body')
    walkAll(walk, body ? [body] : [], scope, true)
    for (const { used, node, value } of scope.names.values()) if (!used) recordEffect(walk, node, value)
    return returned.length > 1 ? valueOf(...returned.map(({ key }) => key)) : (returned[0] ?? DONE)
  } finally {
    walk.returned = returnedOutside
    following.pop()
  }
}

export function followCallback(walk: Walk, fn: PlainNode, scope: Scope): Value {
  const depth = walk.guards.filter((guard) => guard === 'callback').length
  const result = guarded(walk, 'callback', () => follow(walk, fn, scope, (_, at) => valueOf(`$${depth}.${at}`)))
  return valueOf('fn {', result.key, '}')
}

/** Gives nothing for an ordinary call. */
export function followCall(walk: Walk, call: PlainNode, scope: Scope): Value | undefined {
  const callee = calleeOf(call)
  const given = partsOf(argumentsOf(call))
  const [first, last] = [given[0], given.at(-1)]
  const inner = (node: PlainNode | undefined) => evaluate(node, scope, walk)
  const receiver = () => inner(partsOf(field(call, 'function'))[0] ?? field(call, 'object'))

  const helper = (lookUp(scope, callee) ?? lookUp(scope, callee.replace(/^(self|this|cls)\./, '')))?.helper
  if (helper) {
    const named = given.filter(({ type }) => type === 'keyword_argument')
    const byName = new Map(named.map((node) => [textOf(field(node, 'name')), inner(field(node, 'value'))]))
    const values = given.filter((node) => !named.includes(node)).map(inner)
    const parameters = parametersOf(helper.node)
    // What a parameter such as `*rest` collects is not followed.
    const rest = parameters.some((parameter) => /^(\*|\.\.\.)|\.\.\./.test(textOf(parameter)))
    const all = valueOf(...values.map(({ key }) => key), ...[...byName].map(([name, { key }]) => `${name} = ${key}`))
    return follow(walk, helper.node, helper.scope, (parameter, at) =>
      rest && /^\*|\.\.\./.test(textOf(parameter)) ? all : (byName.get(nameOf(parameter)) ?? values[at]),
    )
  }
  if (callee === 'require' && is(first, 'string')) return javascriptModule(walk.file, contentOf(first))
  if (CHATTER.test(callee) && !given.some((node) => is(node, 'function'))) return DONE
  if (EXITS.test(callee) && (!callee.includes('(') || call.source.language === 'java') && isStatement(call)) {
    record(walk, 'exit', call, { key: /\w*$/.exec(callee)?.[0] ?? '' })
    return DONE
  }
  if (last && is(last, 'function') && /^\w+\.Run$/.test(callee)) {
    recordEffect(
      walk,
      call,
      follow(walk, last, scope, () => valueOf(CONTEXT)),
    )
    return DONE
  }
  if (last && is(last, 'function') && callee.endsWith('.forEach')) {
    const table = receiver()
    const turn = (row: Value) =>
      recordEffect(
        walk,
        call,
        follow(walk, last, scope, (_, at) => (at === 0 ? row : valueOf('#'))),
      )
    if (table.items) eachRow(walk, table.items, turn)
    else guarded(walk, `each of ${table.key}`, () => turn(valueOf('each of', table.key)))
    return DONE
  }
  if (callee === 'Object.entries' || /^\w+\.(items|iter|into_iter)$/.test(callee)) {
    const table = first ? inner(first) : receiver()
    const entries = [...(table.fields ?? [])].map(([name, value]) => ({
      ...valueOf(name, ':', value.key),
      items: [valueOf(JSON.stringify(name)), value],
    }))
    return { ...valueOf(table.key, '. entries ( )'), items: entries.length > 0 ? entries : table.items }
  }
  const claim = claimOf(call, scope, walk)
  if (!claim) return runsTable(walk, call, scope) ? DONE : undefined
  record(walk, 'check', call, claim)
  // What an assertion returns, such as the error that it caught, can be checked further.
  return { key: claim.key, done: true }
}

/** A table of cases that is handed, with the test's context, to a helper from elsewhere: each row is one check. */
function runsTable(walk: Walk, call: PlainNode, scope: Scope): boolean {
  const given = partsOf(argumentsOf(call))
  const isContext = (node: PlainNode) => node.type === 'identifier' && lookUp(scope, textOf(node))?.key === CONTEXT
  if (!isStatement(call) || !given.some(isContext)) return false
  const callee = field(call, 'function')
  const [receiver] = is(callee, 'member') ? partsOf(callee) : []
  const inputs = [receiver ?? [], given].flat().map((node) => evaluate(node, scope, walk))
  const table = inputs.find(({ items }) => items?.every((row) => row.items ?? row.fields?.size))
  if (!table?.items?.length) return false
  const others = inputs.filter((input) => input !== table).map(({ key }) => key)
  const name = /\w*$/.exec(textOf(callee))?.[0] ?? ''
  eachRow(walk, table.items, (row) => record(walk, 'check', call, valueOf(name, ...others, row.key)))
  return true
}

const isStatement = ({ parent }: PlainNode) =>
  /^(expression|return)_statement$|^arrow_function$/.test(parent?.type ?? '')
