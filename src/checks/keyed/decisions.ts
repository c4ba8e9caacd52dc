import { bindingOf, branchOf, callOf, operationsOf, resultOf, statementsOf, unwrap } from '../../syntax/expressions.ts'
import { contains, enclosing, field, is, partsOf, textOf, tokensOf, type PlainNode } from '../../syntax/plain.ts'
import { constantsOf, type Constant, type Resolve } from './constants.ts'

/** A constant on which the code's course depends. */
export interface Decision extends Constant {
  /** The subject is the value, lies above or below it, holds it, is looked up in a table of it, or is reduced by it. */
  test: 'equal' | 'order' | 'part' | 'entry' | 'operand'
  /** What is tested, with local names spelled out. */
  subject: string
  /** The subject in the code's own words, which may say what it is: `month`, `status`. */
  written: string
  /** The comparison, call, arm or table entry. */
  site: PlainNode
  /** The constants given when the test holds; missing if the outcome is computed. */
  answer: Constant[] | undefined
  /** The value is one part of a larger one, as in `== (2, 29)`, rather than one of several choices. */
  isPart?: boolean
}

const EQUALS =
  /^(equals?|equalsIgnoreCase|contentEquals|eq|eq_ignore_ascii_case|is|(Deep)?Equal(Fold)?|isDeep\w+|compareTo)$/
const SEARCHES =
  /^(starts_?with|ends_?with|has_?(prefix|suffix|own\w*|attr)?|includes|contains\w*|(last)?index(of)?|r?find|count|test|exec|localeCompare|(full|is_|fn|region)?match(es|string)?|search|(strip_|remove|trim|cut)(prefix|suffix))$/i
const REWRITES = /^(replace(all|first|n)?|sub)$/i
const LOOKUP = String.raw`\s*(?:\[(?![\d'"])|\.(?:get|has|includes|indexOf|contains|iter|find|some|items)\w*\()([^\]),\n]*)`

export function answerOf(outcomes: readonly PlainNode[], resolve: Resolve): Constant[] | undefined {
  const answers = outcomes.flatMap((outcome) => {
    const last = statementsOf(outcome).findLast((statement) => statement.type !== 'break_statement')
    const result = last && resultOf(last)
    const constants = result && constantsOf(result, resolve)
    return constants ? [constants] : []
  })
  return answers.length > 0 ? answers.flat() : undefined
}

function answerAt(site: PlainNode, resolve: Resolve): Constant[] | undefined {
  const outer = enclosing(site, (node) => is(node, 'branch', 'block'))
  const branch = outer && branchOf(outer)
  return branch && contains(branch.condition, site) ? answerOf(branch.outcomes, resolve) : undefined
}

function spelledOut(node: PlainNode | undefined, resolve: Resolve): string {
  const pieces = node ? tokensOf(unwrap(node)).slice(0, 60) : []
  return pieces.map((token) => textOf(resolve(token) ?? token).slice(0, 200)).join('')
}

type Found = Pick<Decision, 'test' | 'answer' | 'isPart'> & {
  constants: Constant[]
  subject: PlainNode | string | undefined
}

/** `n - 47 == 0` and `n % 47 == 0` compare with 47 as well. */
function inArithmetic(compared: PlainNode, resolve: Resolve): Found[] {
  const call = callOf(unwrap(compared))
  const inner = call && /^f?abs$/i.test(call.name) ? (call.args[0] ?? call.receiver) : compared
  return (inner ? operationsOf(unwrap(inner)) : []).flatMap(({ left, operator, right }): Found[] => {
    const constants = /^([-^%]|\/\/?)$/.test(operator) ? constantsOf(right, resolve) : undefined
    return constants ? [{ test: 'operand', constants, subject: left, answer: undefined }] : []
  })
}

function inCondition(site: PlainNode, resolve: Resolve): Found[] {
  const condition = branchOf(site)?.condition
  if (!condition) return []
  const inner = unwrap(condition)
  const pattern = inner.type === 'let_condition' ? field(inner, 'pattern') : undefined
  const constants = pattern && constantsOf(pattern, resolve)
  if (constants) return [{ test: 'equal', constants, subject: field(inner, 'value'), answer: answerAt(inner, resolve) }]
  return inArithmetic((is(inner, 'unary') ? partsOf(inner)[0] : undefined) ?? inner, resolve)
}

function inComparison(site: PlainNode, resolve: Resolve): Found[] {
  return operationsOf(site).flatMap(({ left, operator, right }): Found[] => {
    if (!/^([!=]==?|[<>]=?|is|is not|in|not in)$/.test(operator)) return []
    const [onLeft, onRight] = [constantsOf(left, resolve), constantsOf(right, resolve)]
    const constants = onRight ?? onLeft
    if (!constants || (onLeft && onRight)) return []
    const common = { constants, subject: onRight ? left : right, answer: answerAt(site, resolve) }
    if (operator.endsWith('in')) return [{ ...common, test: onRight ? 'equal' : 'part' }]
    const test = /[<>]/.test(operator) ? 'order' : 'equal'
    return [{ ...common, test, isPart: constants.length > 1 }, ...inArithmetic(common.subject, resolve)]
  })
}

function inCall(site: PlainNode, resolve: Resolve): Found[] {
  const call = callOf(site)
  if (!call) return []
  const isRewrite = REWRITES.test(call.name)
  if (!isRewrite && !EQUALS.test(call.name) && !SEARCHES.test(call.name)) return []
  const inputs = [call.receiver ?? [], call.args]
    .flat()
    .map((node) => ({ node, constants: constantsOf(node, resolve) }))
  const variables = inputs.filter(({ constants }) => !constants).map(({ node }) => node)
  const subject = variables.find((node) => !/^(re|strings|bytes|slices|reflect|Objects?|Arrays)$/.test(textOf(node)))
  // Offsets may come before the text that is looked for.
  const isText = ({ constants }: (typeof inputs)[number]) => Number(typeof constants?.[0]?.value === 'string')
  const [first, second] = inputs.filter(({ constants }) => constants).sort((a, b) => isText(b) - isText(a))
  if (!first?.constants || !subject) return []
  if (site.type === 'macro_invocation') {
    const isBound = textOf(site).includes('..')
    const constants = inputs.flatMap((input) => input.constants ?? []).map((constant) => ({ ...constant, isBound }))
    return [{ test: 'equal', constants, subject, answer: answerAt(site, resolve) }]
  }
  const takesPattern = textOf(call.receiver) === 're' || /^(matches|replace(All|First))$/.test(call.name)
  const constants = first.constants.map((constant) => (takesPattern ? { ...constant, isPattern: true } : constant))
  if (isRewrite) {
    // Only what is searched for decides; escaping punctuation is no answer to an input.
    const isSought = inputs.at(-1) !== first && first.node.type !== 'keyword_argument'
    const answer = constants.some(({ value }) => /\w/.test(String(value))) ? second?.constants : undefined
    return isSought ? [{ test: 'part', constants, subject, answer }] : []
  }
  const isChoice = first.node !== call.args.at(-1) && constants.length > 1
  const isEqual = EQUALS.test(call.name)
  const test = isEqual || isChoice ? 'equal' : 'part'
  return [{ test, constants, subject, answer: answerAt(site, resolve), isPart: isEqual && constants.length > 1 }]
}

function inArm(site: PlainNode, resolve: Resolve): Found[] {
  if (!is(site, 'arm')) return []
  const [label, ...body] = partsOf(site)
  const constants = label && constantsOf(label, resolve)
  const choice = enclosing(site, (outer) => /^(expression_)?(switch|match)_(statement|expression)$/.test(outer.type))
  const subject = field(choice, 'value', 'subject', 'condition')
  const answer = answerOf(body.filter(({ type }) => type !== 'break_statement').slice(-1), resolve)
  return constants ? [{ test: 'equal', constants, subject, answer, isPart: /^[([]/.test(textOf(label)) }] : []
}

/** What the code looks up in this collection; nothing if it only passes the collection on, as a record. */
function lookupIn(table: PlainNode): string | undefined {
  const { text } = table.source
  let outer = table
  for (;;) {
    const direct = new RegExp(`^${LOOKUP}`).exec(text.slice(outer.end, outer.end + 120))
    if (direct) return direct[1]
    if (
      !outer.parent ||
      !/argument|parenthes|composite|call|new_|creation|invocation|reference|as_/.test(outer.parent.type)
    )
      break
    outer = outer.parent
  }
  const holder = outer.parent?.type === 'expression_list' ? outer.parent.parent : outer.parent
  const name = /\w+$/.exec(textOf(holder && bindingOf(holder)?.target))?.[0]
  const named = name && new RegExp(String.raw`\b${name}${LOOKUP}|(\S+)\s+(?:not )?in\s+[\w.]*\b${name}\b`).exec(text)
  return named ? (named[1] ?? named[2]) : undefined
}

function inTable(site: PlainNode, resolve: Resolve): Found[] {
  const isJavaMap = /^[\w.]*Map\.of\(/.test(textOf(site).slice(0, 40)) && callOf(site)?.name === 'of'
  const isJavaSet = /^(of|asList)$/.test(callOf(site)?.name ?? '')
  const subject = is(site, 'collection') || isJavaSet ? lookupIn(site) : undefined
  if (subject === undefined) return []
  const items = callOf(site)?.args ?? partsOf(site)
  const rows = isJavaMap
    ? items.flatMap((key, at) => (at % 2 === 0 ? [[key, items[at + 1]]] : []))
    : items.map((item) => (is(item, 'pair', 'collection') ? partsOf(item) : [item]))
  return rows.flatMap(([key, value]): Found[] => {
    const isName = key?.type === 'property_identifier'
    const constants = isName ? [{ value: textOf(key), node: key }] : key && constantsOf(key, resolve)
    const answer = value && constantsOf(value, resolve)
    return constants ? [{ test: 'entry', constants, subject, answer, isPart: constants.length > 1 }] : []
  })
}

/** Every constant in a deciding position among these nodes. */
export function decisionsIn(nodes: readonly PlainNode[], resolve: Resolve): Decision[] {
  const values = new Map<string, string>()
  const valueNamed = (name: string) => {
    const known = values.get(name)
    if (known !== undefined) return known
    const use = nodes.find((node) => node.type === 'identifier' && textOf(node) === name && resolve(node))
    const value = use ? spelledOut(use, resolve) : name
    values.set(name, value)
    return value
  }
  return nodes.flatMap((site) =>
    [inComparison, inCondition, inCall, inArm, inTable]
      .flatMap((find) => find(site, resolve))
      .flatMap(({ constants, subject, test, ...rest }) => {
        const text = typeof subject === 'string' ? valueNamed(subject) : spelledOut(subject, resolve)
        const written = typeof subject === 'string' ? subject : textOf(subject)
        return constants.map((constant): Decision => {
          const at = test === 'entry' ? (enclosing(constant.node, (outer) => is(outer, 'pair')) ?? site) : site
          return { ...constant, ...rest, test: constant.isBound ? 'order' : test, subject: text, written, site: at }
        })
      }),
  )
}
