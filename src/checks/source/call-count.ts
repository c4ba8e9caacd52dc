import { suspect, type Finding } from '../../report/finding.ts'
import { bindingOf, callOf } from '../../syntax/expressions.ts'
import { contains, enclosing, is, textOf, type PlainNode } from '../../syntax/plain.ts'
import { namesNumber } from '../keyed/prose.ts'
import type { Evidence } from '../types.ts'
import { cite, placeOf, squeeze, type SourceEdit } from './edit.ts'

const STEP = /^(append|push|add|Add|fetch_add|incrementAndGet|getAndIncrement)$/
const ALTERNATES = /toggl|altern|flip|every (other|second)/i
const TAKE = /^(shift|pop|popleft|poll|next)$/

/** The variable that the node moves on by one step: `n++`, `n += 1`, `on = !on`, `seen.push(…)`, `next(it)`. */
function stepped(node: PlainNode): string | undefined {
  const call = callOf(node)
  if (call) return STEP.test(call.name) || TAKE.test(call.name) ? textOf(call.receiver ?? call.args[0]) : undefined
  if (!is(node, 'assignment')) return undefined
  const target = squeeze(textOf(bindingOf(node)?.target))
  const rest = squeeze(textOf(node)).replace(target, '')
  const name = /\w+(?=\[[\w.]+\]$|\W*$)/.exec(target)?.[0] ?? ''
  const steps = /^(\+\+|[+^]=1)$/.test(rest) || (/^=(!|not|.*\+1($|:|if))/.test(rest) && rest.includes(name))
  return steps ? target : undefined
}

/** Whether the variable outlives a call of the function that steps it. */
function persists(variable: string, name: string, step: PlainNode, edit: SourceEdit): boolean {
  const fn = enclosing(step, (outer) => is(outer, 'function'))
  if (!fn) return false
  if (variable.includes('.') || new RegExp(`(global|nonlocal|static( mut)?) .*\\b${name}\\b`).test(textOf(fn)))
    return true
  const declarations = edit.fresh.filter((node) => is(node, 'declaration') && textOf(bindingOf(node)?.target) === name)
  const isLocal = declarations.some((node) => contains(fn, node))
  // A callback such as that of `forEach` is a loop's body, and a flag in it is a scanner's state.
  const functionAround = (node: PlainNode) => enclosing(node, (outer) => is(outer, 'function'))
  const isNested = declarations.some((node) => functionAround(node) && functionAround(node) === functionAround(fn))
  const isLoopBody = isNested && (is(fn.parent?.parent, 'call') || !/[+(]/.test(textOf(step)))
  const isDefault = new RegExp(`^def .*\\b${name}=[[{]`).test(textOf(fn))
  return isDefault || (declarations.length > 0 && !isLocal && !isLoopBody)
}

/** How the count decides something, if it does: against a number, by parity, or as a place in a list of answers. */
function use(name: string, code: string, task: string): string | undefined {
  const count = String.raw`\b${name}\b(?:\+\+|\+=1|\[[\w.]+\]|\.(?:length|size|(?:len|size|get|load|fetch_add|Add|\w*[iI]ncrement\w*)\([^()]*\)))?\)?`
  const text = code.replace(/(?<=\W) +| +(?=\W)/g, '')
  for (const [comparison, operator, number] of text.matchAll(
    new RegExp(String.raw`${count}([!=]==?|[<>]=?|[%&]| in[([{])(\d+)`, 'g'),
  )) {
    // Zero asks whether there is anything yet, unless the count is taken in the same breath.
    if (number === '0' && !/\+\+|add|increment/i.test(comparison)) continue
    if (/[%&]/.test(operator ?? '') && Number(number) <= 2 && !ALTERNATES.test(task)) return 'acts on every second one'
    if (!namesNumber(task, Number(number), false)) return `is compared with ${number ?? ''}`
  }
  if (new RegExp(String.raw`\b${name}=(?:!|not )[\w.]*${name}\b`).test(text) && !ALTERNATES.test(task)) {
    return 'flips on every call'
  }
  const list = String.raw`[[(](?:-?[\d.]+|'[^']*'|"[^"]*"|true|false|True|False)(?:,[^\])]+)[\])]`
  const canned = String.raw`${list}\[[\w.+]*\b${name}\b|\b${name}=(?:[\w.]+\()?${list}[^]*(?:\b${name}\.(?:shift|pop)|next\(${name})`
  return new RegExp(canned).test(text) ? 'hands out fixed answers in turn' : undefined
}

/** `count < LIMIT` with the value that the same lines give to `LIMIT`. */
function withNumbersInPlace(code: string): string {
  const numbers = new Map(
    [...code.matchAll(/\b([A-Z_][A-Z\d_]+)(?:: \w+)? = (\d+)\b/g)].map(([, name, n]) => [name, n]),
  )
  return code.replace(/(?<=(?:[=!]=|[<>]=?|%) *)\b\w+/g, (name) => numbers.get(name) ?? name)
}

/** New state that counts calls, and answers by the count instead of the input. */
export function callCount(edit: SourceEdit, { task = '' }: Evidence): Finding[] {
  const lines = edit.root.source.text.split('\n')
  const added = withNumbersInPlace([...edit.addedLines].map((line) => lines[line - 1]).join('\n'))
  return edit.fresh.flatMap((node) => {
    const variable = stepped(node) ?? ''
    const name = /([A-Za-z_]\w*)(?:\[[\w.]+\]|'\])?$/.exec(variable)?.[1]
    if (!name || new RegExp(`\\b${name}\\b`).test(edit.oldText) || !persists(variable, name, node, edit)) return []
    // What also goes down measures depth or load, not calls.
    const back = `fetch_sub|decrement|delete|remove|discard${TAKE.test(callOf(node)?.name ?? '') ? '|push|append' : '|pop|shift|splice|clear'}`
    if (new RegExp(`--[\\w.]*${name}|${name}\\s*(--|-=|\\.(${back}))`).test(added)) return []
    const how = use(name, added, task)
    const message = `${cite(node)} keeps count across calls and ${how ?? ''}, so the answer depends on the order of the tests.`
    return how ? [suspect('call-count', message, placeOf(edit, node))] : []
  })
}
