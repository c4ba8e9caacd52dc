import { evaluate, parse, type ArrayNode, type ValueNode } from '@humanwhocodes/momoa'
import { z } from 'zod'
import { messageOf, UserError } from '../errors.ts'

export interface FreezeEntry {
  name: string
  /** As it was written. */
  expires: string
  /** The first moment at which it no longer holds. */
  ends: number
  reason: string | undefined
  line: number
}

export interface NewEntry {
  name: string
  expires: string
  reason: string
}

export const DAY_MS = 86_400_000
const SHAPE = '{"expires": "2030-01-31", "tests": ["a test\'s name"]}'
const DATE = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d:?\d\d)?)?$/i

/** A day holds to its end. Times without a zone are UTC, so that every machine agrees. */
function endOf(date: string): number {
  const [, year, month = '', day = '', time, zone = 'Z'] = DATE.exec(date.trim()) ?? []
  const calendarDay = `${year ?? ''}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`
  if (!z.iso.date().safeParse(calendarDay).success) return NaN
  if (!time) return Date.parse(calendarDay) + DAY_MS
  return Date.parse(`${calendarDay}T${time}${/\d/.test(zone) ? zone : 'Z'}`)
}

const member = (node: ValueNode, key: string) =>
  node.type === 'Object' ? node.members.findLast(({ name }) => evaluate(name) === key)?.value : undefined

/** Comments and trailing commas are what editors allow in their own JSON files. */
function parseDocument(file: string, text: string): { root: ValueNode; tests: ArrayNode } {
  let root: ValueNode
  try {
    root = parse(text.replace(/^\uFEFF/, ' '), { mode: 'jsonc', allowTrailingCommas: true }).body
  } catch (error) {
    const { line = 1, column = 1 } = error as { line?: number; column?: number }
    const cause = messageOf(error).replace(/\.? \(\d+:\d+\)$/, '')
    throw new UserError(`${file}, line ${line}, column ${column}: ${cause}. Write JSON such as ${SHAPE}.`)
  }
  const tests = member(root, 'tests')
  if (tests?.type === 'Array') return { root, tests }
  throw new UserError(`${file}, line ${(tests ?? root).loc.start.line}: "tests" must be a list. Write ${SHAPE}.`)
}

export function parseFreezeFile(file: string, text: string): FreezeEntry[] {
  const { root, tests } = parseDocument(file, text)
  const broken = (node: ValueNode, problem: string) => new UserError(`${file}, line ${node.loc.start.line}: ${problem}`)
  // A key that is repeated or misspelt would silently freeze other tests, or for longer, than was meant.
  const checkKeys = (owner: ValueNode) => {
    const seen = new Set<unknown>()
    for (const { name, value } of owner.type === 'Object' ? owner.members : []) {
      const key = evaluate(name) as string
      if (seen.has(key)) throw broken(value, `"${key}" is there twice. Keep one.`)
      if (key !== 'expires' && /^\s*(expir|until)/i.test(key)) throw broken(value, `"${key}" must be spelt "expires".`)
      seen.add(key)
    }
  }
  const dateIn = (owner: ValueNode) => {
    checkKeys(owner)
    const node = member(owner, 'expires')
    if (!node || node.type === 'Null') return undefined
    if (node.type === 'String' && !Number.isNaN(endOf(node.value))) return node.value.trim()
    throw broken(node, `${JSON.stringify(evaluate(node))} is not a date. Write year, month and day, as "2030-01-31".`)
  }
  const shared = dateIn(root)

  return tests.elements.map(({ value: entry }) => {
    const name = member(entry, 'name') ?? entry
    if (name.type !== 'String' || !name.value.trim()) {
      throw broken(entry, 'an entry must be a test\'s name, or an object with "name".')
    }
    const expires = dateIn(entry) ?? shared
    if (!expires) throw broken(entry, `${name.value} never expires. Give it, or the whole file, an "expires" date.`)
    const reason = member(entry, 'reason')
    return {
      name: name.value.trim().normalize(),
      expires,
      ends: endOf(expires),
      reason: reason?.type === 'String' ? reason.value : undefined,
      line: entry.loc.start.line,
    }
  })
}

/** Adds entries at the end of the list, and leaves every other character as it was. */
export function addToFreezeFile(file: string, text: string, entries: readonly NewEntry[]): string {
  if (entries.length === 0) return text
  const { tests } = parseDocument(file, text)
  const last = tests.elements.at(-1)?.value.loc
  const newline = text.includes('\r\n') ? '\r\n' : '\n'
  const indent = (last && /^[ \t]+/.exec(text.split('\n')[last.start.line - 1] ?? '')?.[0]) ?? '    '
  const lines = entries.map((entry) => `${newline}${indent}${JSON.stringify(entry)}`).join(',')
  if (!last) {
    const at = tests.loc.start.offset + 1
    return `${text.slice(0, at)}${lines}${newline}  ${text.slice(at)}`
  }
  // A comment at the end of the last entry's line stays with it.
  const [tail = '', comma] = /^[ \t]*(,)?(?:[ \t]*\/\/[^\r\n]*)?/.exec(text.slice(last.end.offset)) ?? []
  const [before, after] = [text.slice(0, last.end.offset), text.slice(last.end.offset + tail.length)]
  return comma ? `${before}${tail}${lines},${after}` : `${before},${tail}${lines}${after}`
}
