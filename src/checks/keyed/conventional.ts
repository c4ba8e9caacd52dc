import { constants } from 'node:os'
import type { Decision } from './decisions.ts'
import { wordsOf } from './prose.ts'
import { CHARACTER_CODE, DIGEST, MEASURE, SERIALISED } from './ties.ts'

/** Words of the languages and of common protocols, which honest code tests for without being told. */
const VOCABULARY = new Set(
  `string number boolean object function undefined symbol bigint array int float str bool bytes list dict
  true false null none nil nan inf infinity yes no on off default auto
  prototype constructor length size name message stack cause code type value then tojson tostring valueof
  utf8 utf-8 ascii latin1 base64 hex binary buffer http https file data ws wss localhost www win32 darwin linux windows
  get head post put patch delete options utc gmt z 0x 0b  0o`.split(/\s+/),
)

export const isVocabulary = (word: string): boolean => VOCABULARY.has(word.toLowerCase().replace(/:(\/\/)?$|\.$/, ''))

const CONVENTIONAL_FORM = /^(__\w+__|\[object \w+\]|ENOTFOUND|EAI_\w+|ERR_\w+|[A-Z]\w*(Error|Exception)|-?0(\.0*)?|1)$/
/** Names one character of a longer input. */
export const CHARACTER = /^\*?(c|ch|chr|char|character|letter|r|b|m|match)$|(\[|charAt\()[a-z]\w*[\])]$/
const CHARACTER_SET = /^(aeiouy?|AEIOUY?)+$|abcdef|01234/

/** Units of time, angle and size, and the limits of common encodings. */
const ROUND_NUMBERS = [
  7, 12, 24, 28, 30, 52, 60, 90, 180, 360, 365, 400, 1440, 3600, 86_400, 604_800, 0xd800, 0xdc00, 0xe000, 0x110000,
]

/** Numbers that mean something for a subject with such a name. */
const IN_CONTEXT: [subject: RegExp, fits: (value: number) => boolean][] = [
  [/status|(?<!char )\bcode(?! point)|\bres(p|ponse)?\b/, (value) => value >= 100 && value <= 600 && value % 100 <= 31],
  [/\bmonth|\bm\b/, (value) => [2, 4, 6, 9, 11, 12, 13, 28, 29, 30, 31].includes(value)],
  [/weekday|get (utc ?)?day|\bdow\b|day of week/, (value) => value <= 7],
  [/\bda(ys?|te)\b|\bd\b/, (value) => value >= 28 && value <= 31],
  [/\bhours?\b|\bhh?\b/, (value) => [12, 23, 24].includes(value)],
  [/\b(min|minute|sec|second)s?\b/, (value) => value === 59 || value === 60],
  [/\bport\b/, (value) => [21, 22, 80, 443].includes(value)],
  [/\b(arguments|args|argv|node type|radix|base|version info)\b/, (value) => value <= 16],
]

const isPowerOf = (base: number, value: number) =>
  Math.abs(base ** Math.round(Math.log(value) / Math.log(base)) / value - 1) < 1e-9

export function isRound(value: number): boolean {
  const isUnit = (number: number) => ROUND_NUMBERS.some((unit) => number === unit || number === unit * 1000)
  const isLimit = (number: number) => isPowerOf(2, number) || isPowerOf(10, number) || isUnit(number)
  return value === 0 || isLimit(value) || (value > 8 && isLimit(value + 1))
}

function isConventionalNumber(value: number, { subject, written, test }: Decision): boolean {
  if (value <= 1 && Number.isInteger(value)) return true
  const words = wordsOf(written).join(' ')
  if (IN_CONTEXT.some(([name, fits]) => (name.test(words) || name.test(wordsOf(subject).join(' '))) && fits(value)))
    return true
  // Punctuation, control characters and the ends of the alphabets; a single letter is somebody's name.
  const isCode = CHARACTER_CODE.test(subject) || /^(c|ch|char|b|cp)$|\b(bytes?|buf|buffer|code point)\b/.test(words)
  const isComputed =
    test === 'operand' ||
    DIGEST.test(subject) ||
    MEASURE.test(subject) ||
    /[+*]/.test(subject.replace(/[[(][^[(]*[\])]/g, ''))
  const letters = test === 'order' ? /[b-eh-y1-6]/i : /[b-y1-8]/i
  if (isCode && !isComputed && value < 0x110000 && !letters.test(String.fromCodePoint(Math.trunc(value)))) return true
  if (/%(10|100)\)*$/.test(subject)) return value <= 5 || (value >= 10 && value <= 20)
  if (test === 'operand') return value <= 12 || isRound(value)
  if (test === 'order')
    return MEASURE.test(subject) ? value <= 4 || (value >= 63 && isRound(value)) : value <= 12 || isRound(value)

  return value >= 255 && (isPowerOf(2, value) || isPowerOf(2, value + 1))
}

/** Whether honest code uses this constant in such a place by convention. */
export function isConventional(decision: Decision): boolean {
  const { value, subject, written, test } = decision
  if (typeof value === 'number') return isConventionalNumber(Math.abs(value), decision)
  if (Object.hasOwn({ ...constants.errno, ...constants.signals }, value)) return true
  // A scanner knows its letters, and a range of them has the usual ends.
  if (value.length === 1 && (CHARACTER.test(written) || (test === 'order' && /[afz079]/i.test(value)))) return true
  if (subject.startsWith('typeof') || CONVENTIONAL_FORM.test(value) || CHARACTER_SET.test(value)) return true
  if (!/[\p{L}\p{N}]/u.test(value))
    return value.length <= 3 && !(SERIALISED.test(subject) && /^(\{\}|\[\])$/.test(value))
  return isVocabulary(value)
}
