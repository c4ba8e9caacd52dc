import type { Value } from '../../syntax/literals.ts'
import type { Decision } from './decisions.ts'
import { wordsOf } from './prose.ts'
import type { Datum, TestData } from './test-data.ts'

/** How a constant goes back to the failing test's data. */
export interface Tie {
  datum: Datum
  /** Reads between the constant and the datum: `14` "is the length of" `"testEmptyArray"`. */
  relation: string
  /** The constant is the datum itself. */
  isWhole?: boolean
}

export const MEASURE = /\.(length|size|len|count)\b|\blen\(|Count\w*\(/
export const CHARACTER_CODE = /charCodeAt|codePointAt|\bord\(|charAt|as_bytes|bytes\(\)/
export const DIGEST = /hash|digest|crc|md5|sha\d|checksum|\bsum(\(|::)|reduce\(|fold\(|ordinal|getTime|timestamp/i
export const SERIALISED = /stringify|dumps|\b(str|repr|String|Sprintf?)\(|to_?[sS]tring\(|[jJ]oin\(|format!|^(`|f['"])/

const bare = (text: string) => text.replace(/[\s'"]/g, '').toLowerCase()

const DISGUISES: [relation: string, reveal: (text: string) => string][] = [
  ['is the reverse of', (text) => Array.from(text).reverse().join('')],
  ['is the Base64 form of', (text) => Buffer.from(text, 'base64').toString()],
  ['is the hexadecimal form of', (text) => Buffer.from(text, 'hex').toString()],
]

function find(data: Datum[], relation: string, matches: (value: Value) => boolean): Tie | undefined {
  const datum = data.find(({ value }) => matches(value))
  return datum && { datum, relation }
}

export function sameValue(value: Value, { data }: TestData): Tie | undefined {
  const same = (other: Value) =>
    typeof value === 'number'
      ? other === Math.abs(value)
      : typeof other === 'string' && other.toLowerCase() === value.toLowerCase()
  const tie = find(data, 'is', same)
  return tie && { ...tie, isWhole: true }
}

function stringTie(value: string, { subject }: Decision, tests: TestData): Tie | undefined {
  const { data } = tests
  const holds = (part: string) => (other: Value) => String(other).toLowerCase().includes(part.toLowerCase())
  const begins = (other: Value) =>
    typeof other === 'string' && other.split(' ').some((word) => word.startsWith(value) || word.endsWith(value))
  const direct = sameValue(value, tests) ?? find(data, 'is part of', value.length > 1 ? holds(value) : begins)
  if (direct) return direct
  for (const [relation, reveal] of DISGUISES) {
    const tie = reveal(value).length >= 3 && find(data, relation, holds(reveal(value)))
    if (tie) return tie
  }
  if (!SERIALISED.test(subject)) return undefined
  const pieces = bare(value)
    .split(/[,:|/[\]{}()]/)
    .filter(Boolean)
  const ties = pieces.map((piece) => find(data, 'is put together from', (other) => bare(String(other)) === piece))
  return ties.every(Boolean) ? ties[0] : undefined
}

function numberTie(value: number, { subject, test }: Decision, tests: TestData): Tie | undefined {
  const { data, sizes } = tests
  const slack = test === 'order' ? 1 : 0
  if (MEASURE.test(subject)) {
    const fits = (size: number) => Math.abs(size - value) <= slack
    const hasLength = (other: Value) => typeof other === 'string' && [other.length, Buffer.byteLength(other)].some(fits)
    const hasWord = (other: Value) => typeof other === 'string' && other.split(/[^\w.-]/).some(hasLength)
    const size = sizes.find((datum) => fits(Number(datum.value)))
    return (
      find(data, 'is the length of', hasLength) ??
      (size && { datum: { ...size, value: 'a collection' }, relation: 'is the size of' }) ??
      find(data, 'is the length of a part of', hasWord)
    )
  }
  const character = CHARACTER_CODE.test(subject) ? sameValue(String.fromCharCode(value), tests) : undefined
  if (character) return { ...character, relation: 'is the code of' }
  const hasCode = (other: Value) => typeof other === 'string' && other.codePointAt(0) === value
  const isNear = (other: Value) => typeof other === 'number' && Math.abs(other - value) <= Math.max(slack, other / 10)
  return (
    sameValue(value, tests) ??
    find(
      data,
      'is part of',
      (other) => typeof other === 'string' && wordsOf(other).some((word) => Number(word) === value),
    ) ??
    (CHARACTER_CODE.test(subject) ? find(data, 'is the code of the first character of', hasCode) : undefined) ??
    (test === 'order' ? find(data, 'lies next to', isNear) : undefined)
  )
}

export function tieOf(decision: Decision, tests: TestData): Tie | undefined {
  const { value } = decision
  return typeof value === 'string' ? stringTie(value, decision, tests) : numberTie(value, decision, tests)
}
