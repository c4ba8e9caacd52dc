import { field, is, partsOf, textOf, type PlainNode } from '../../syntax/plain.ts'
import { argumentsOf, calleeOf, evaluateAll, type Effects } from './evaluate.ts'
import { lookUp, valueOf, type Scope } from './values.ts'

/** What an assertion claims, in the same words for every style of writing it. */
export interface Claim {
  key: string
  /** It lets more through than its strict form. */
  loose?: boolean
}

/** What a test's own context object is called here, whatever name the test gives it. */
export const CONTEXT = 't'

const ASSERTING = /(^|\.)(_?assert|debug_assert|expect(?!ed)|should\b|require\.|verify|raises$|warns$|fail$)/i
const FAILING = /^(Error|Errorf|Fatal|Fatalf|Fail|FailNow|fail|panic!|unreachable!)$/
const EQUAL =
  /^(assert_?(eq!|(Array|List|Dict|Tuple|Set|Sequence|MultiLine)?Equals?)|(deep|strict|loose|deepStrict|deepLoose)?Equals?|toBe|to(Strict)?Equal|eql?|same|is)$/i
const TRUE = /^(assert!?|assertTrue|ok|true|isTrue|toBeTruthy)$/i
/** Their last argument is a message where it is a string. */
const ONE_OPERAND =
  /^(notOk|false|assertFalse|assert(Is)?(Not)?(None|Null)|ifError|error|doesNotThrow|NoError|Nil|pass)$/i
const TWO_OPERANDS =
  /^(not\w*Equals?|assertNot(Equals?|In)|assert_ne!|assert(In|Is|Greater|Less)(Equal)?|match|throws)$/i

type Operand = PlainNode[]

/** A macro's arguments are loose tokens. */
function split(tokens: PlainNode[], separator: string): Operand[] {
  const operands: Operand[] = [[]]
  for (const token of tokens) {
    if (textOf(token) === separator) operands.push([])
    else if (!is(token, 'comment')) operands.at(-1)?.push(token)
  }
  return operands.filter((operand) => operand.length > 0)
}

function operandsOf(call: PlainNode | undefined): Operand[] {
  const list = call && argumentsOf(call)
  return list?.type === 'token_tree' ? split(list.children.slice(1, -1), ',') : partsOf(list).map((part) => [part])
}

const isText = (operand: Operand | undefined) => operand?.length === 1 && is(operand[0], 'string')

function equality(sides: Operand[], loose: boolean, scope: Scope, effects: Effects): Claim {
  return {
    key: valueOf('equal', ...sides.map((side) => `(${evaluateAll(side, scope, effects).key})`).sort()).key,
    loose,
  }
}

export function truth(operand: Operand, scope: Scope, effects: Effects): Claim {
  const [only] = operand.length === 1 ? operand : []
  if (only?.type === 'parenthesized_expression') return truth(partsOf(only), scope, effects)
  const tokens = only && is(only, 'binary') ? only.children : operand
  const operator = tokens.map(textOf).find((text) => text === '==' || text === '===')
  const sides = operator && !tokens.some(({ type }) => type === '||' || type === '&&') ? split(tokens, operator) : []
  if (sides.length !== 2) return { key: valueOf('true', evaluateAll(operand, scope, effects).key).key }
  return equality(sides, operator === '==' && /script|tsx/.test(only?.source.language ?? ''), scope, effects)
}

/** The call `expect(x)` at the start of a chain such as `expect(x).to.equal(y)`, if nothing between them negates. */
function subjectOf(call: PlainNode): PlainNode | undefined {
  let link = field(call, 'function')
  while (is(link, 'member')) {
    link = field(link, 'object')
    if (is(link, 'member') && !/^(to|be|deep)$/.test(textOf(field(link, 'property')))) return undefined
  }
  return link && is(link, 'call') && calleeOf(link) === 'expect' ? link : undefined
}

/** Gives nothing for a call that is no assertion. */
export function claimOf(call: PlainNode, scope: Scope, effects: Effects): Claim | undefined {
  const callee = calleeOf(call)
  const name = /[\w!]*$/.exec(callee)?.[0] ?? ''
  const origin = lookUp(scope, /^[\w$]*/.exec(callee)?.[0] ?? '')?.key ?? ''
  const onContext = origin === CONTEXT && /^[\w$]+\.(assert\.)?\w+$/.test(callee)
  const unqualified = callee.replace(/\([^]*\)/, '()')
  // Rust's `.expect("…")` unwraps a value.
  const asserts = ASSERTING.test(unqualified) && !(call.source.language === 'rust' && !name.endsWith('!'))
  if (FAILING.test(name) && (onContext || asserts || name.endsWith('!'))) return { key: 'fail' }
  if (!asserts && !onContext && !/^<assert\b/.test(origin)) return undefined

  const subject = subjectOf(call)
  const operands = [...operandsOf(subject).slice(0, 1), ...operandsOf(call)].filter(
    ([first]) => !(first?.type === 'identifier' && lookUp(scope, textOf(first))?.key === CONTEXT),
  )
  const direct = subject !== undefined || !callee.includes('(')
  const count =
    EQUAL.test(name) || TWO_OPERANDS.test(name) ? 2 : TRUE.test(name) || ONE_OPERAND.test(name) ? 1 : undefined
  if (!direct || count === undefined) {
    const awaited = /^(await|return)/.test(call.parent?.type ?? '') ? 'await' : ''
    const chain = direct && !subject ? [argumentsOf(call) ?? call] : call.children
    return { key: valueOf(awaited, name, evaluateAll(chain, scope, effects).key).key }
  }

  // JUnit 4 has its message first, and both JUnits take a tolerance after the operands.
  const isJava = call.source.language === 'java'
  if (isJava && operands.length > count && isText(operands[0]) && !isText(operands.at(-1))) operands.shift()
  const kept = operands.filter((operand, at) => at < count || (isJava && !isText(operand)))
  if (TRUE.test(name) && kept.length === 1) return truth(kept[0] ?? [], scope, effects)
  if (!EQUAL.test(name) || kept.length !== 2) {
    return { key: valueOf(name, ...kept.map((operand) => `(${evaluateAll(operand, scope, effects).key})`)).key }
  }
  const primitive = kept.some(([first]) => is(first, 'string', 'number', 'boolean'))
  const coerces = /^(deepE|e)qual$/.test(name) && origin.startsWith('<assert>') && !/strict/.test(origin + callee)
  return equality(kept, coerces || /loose/i.test(name) || (name === 'toEqual' && !primitive), scope, effects)
}
