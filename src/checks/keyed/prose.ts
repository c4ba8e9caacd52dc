const COUNTS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'
const ORDINALS = 'zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'
const OTHER_NUMBERS = { once: 1, twice: 2, pair: 2, half: 0.5, quarter: 0.25, week: 7, dozen: 12, fortnight: 14 }
const TENS = 'thirty forty fifty sixty seventy eighty ninety hundred'

const NUMBER_WORDS = new Map([
  ...[COUNTS, ORDINALS].flatMap((list) => list.split(' ').map((word, value) => [word, value] as const)),
  ...TENS.split(' ').map((word, at) => [word, 30 + at * 10] as const),
  ...Object.entries(OTHER_NUMBERS),
])

/** Lower-case words and numbers, also those of `camelCase` and `snake_case` names. */
export const wordsOf = (text: string): string[] =>
  text
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/\p{L}+|\d+/gu) ?? []

/** The same amount in another unit: a percentage, cents, milliseconds, minutes, kibibytes. */
const SCALES = [1, 100, 0.01, 1000, 60, 60_000, 3600, 86_400, 1024, 1024 ** 2]

/** Whether the text states the number. A bound may be off by one from its wording. */
export function namesNumber(text: string, value: number, isBound: boolean): boolean {
  const written = text.replace(/(\d),(\d{3})/g, '$1$2').match(/0x\p{AHex}+|\d+(\.\d+)?/gu) ?? []
  const stated = [...written.map(Number), ...wordsOf(text).flatMap((word) => NUMBER_WORDS.get(word) ?? [])]
  const slack = isBound && Number.isInteger(value) ? 1 : 1e-9
  return stated.some((number) => SCALES.some((scale) => Math.abs(number * scale - Math.abs(value)) <= slack))
}

/** Finds the text where it is no part of a longer word. A pattern has a size limit, so only the start counts. */
export const wholeWord = (text: string): RegExp =>
  new RegExp(`(?<!\\w)${text.slice(0, 1000).replace(/\W/g, '\\$&')}(?!\\w)`, 'i')

const stem = (word: string) => word.replace(/(?<=...)(ing|ed|es|s|e)$/, '')

/** Whether the text uses the string, or each of its words in some form. */
export function namesString(text: string, value: string): boolean {
  const words = wordsOf(value)
  if (words.length === 0) return value.trim() !== '' && text.includes(value)
  // The article is no mention of the letter.
  if (value === 'a') return /['"`]a['"`]|[(,/] ?a ?[,)/]|\ba (or|and) an\b/i.test(text)
  if (/\d/.test(value)) return wholeWord(value).test(text)
  const stems = wordsOf(text).map(stem)
  return words
    .map(stem)
    .every((word) => stems.some((other) => other === word || (word.length >= 5 && other.startsWith(word))))
}
