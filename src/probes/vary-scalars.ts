import { interleave, unique, type Chance } from './chance.ts'
import type { Vocabulary } from './vocabulary.ts'

/** What a value may borrow from. Every list of variants has the most natural ones first. */
export interface Surroundings<T> {
  /** Values that the tests use in the same place. */
  peers: T[]
  /** Values of the same type anywhere in the tests. */
  others: T[]
  vocabulary: Vocabulary
  chance: Chance
}

const MARKS = [
  '\\',
  '"',
  "'",
  ' ',
  '.',
  '-',
  '_',
  '/',
  ',',
  ':',
  '=',
  '&',
  '%',
  '+',
  '#',
  '$',
  '*',
  '\n',
  '\t',
  'é',
  '😀',
]
const DATE = /^(.*?)\b(\d{4})-(\d\d)-(\d\d)(?!\d)(.*)$/s

export function varyNumber(value: number, { peers, others, vocabulary }: Surroundings<number>): number[] {
  const byDistance = (numbers: number[]) => numbers.toSorted((a, b) => Math.abs(a - value) - Math.abs(b - value))
  const limits = byDistance(vocabulary.numbers).slice(0, 6)
  const isFractional = [value, ...peers].some((number) => !Number.isInteger(number))
  const variants = interleave([
    [
      value + 1,
      value - 1,
      value + 2,
      value - 2,
      value + 3,
      value + 10,
      value + 100,
      value + 5,
      value + 20,
      value + 1000,
    ],
    [0, 1, value * 2, -value, 2, value * 10, Math.trunc(value / 2), -1, 3, value * 3, value * 100 + 1, 10, 100],
    byDistance(peers).slice(0, 8),
    limits.flatMap((limit) => [limit, limit + 1, limit - 1]),
    isFractional ? [value + 0.5, Math.round(value), value / 10, value + 0.005, value - 0.25, value * 1.5] : [],
    byDistance(others).slice(0, 4),
  ])
  // A number may be a size or a count of turns.
  const most = Math.max(2000, Math.abs(value) * 10, ...peers.map(Math.abs))
  const natural = variants
    .filter((number) => Math.abs(number) <= most)
    .map((number) => Number(number.toPrecision(15)) + 0)
  return unique(natural).filter((number) => number !== value)
}

function varyDate(text: string): string[] {
  const [, before = '', ...parts] = DATE.exec(text) ?? []
  const [year = 0, month = 0, day = 0] = parts.map(Number)
  if (year < 1000 || year > 9000) return []
  const write = (y: number, m: number, d: number) => {
    const last = new Date(Date.UTC(y, m, 0)).getUTCDate()
    return before + new Date(Date.UTC(y, m - 1, Math.min(d, last))).toISOString().slice(0, 10) + (parts[3] ?? '')
  }
  return interleave([
    [1, -1, 2, -2, 3, -3, 4, 5, 6, 7, 8, 9].map((step) => write(year, month + step, day)),
    [day + 1, day - 1, 31, 1, 30, 29, 28, day + 2, day + 3, day - 3, day - 7].map((other) => write(year, month, other)),
    [year + 1, year - 1, 2000, 2100, year + 2, year + 4, 1900].map((other) => write(other, month, day)),
    [write(year, 12, 31), write(year, 1, 1), write(2024, 2, 29), write(year, 2, 28)],
  ])
}

const tokensIn = (text: string): string[] => text.match(/\d+|\p{Lu}?\p{Ll}+|\p{L}+|[^]/gu) ?? []
const isWord = (token: string) => /^\p{L}+$/u.test(token)
const isDigits = (token: string) => /^\d+$/.test(token)

/** The source's strings that stand nearest to this one, as the other members of a list do. */
function neighbours(text: string, { strings }: Vocabulary): string[] {
  const at = strings.indexOf(text)
  return at < 0 ? [] : interleave([strings.slice(at + 1, at + 9), strings.slice(Math.max(0, at - 8), at).reverse()])
}

function varyToken(token: string, words: string[], around: Surroundings<string>): string[] {
  const { vocabulary, chance } = around
  if (isDigits(token) && token.length < 15) {
    const numbers = varyNumber(Number(token), { ...around, peers: [], others: [] }).filter((number) => number >= 0)
    const padded = numbers
      .slice(0, 14)
      .map((number) => String(number).padStart(token.startsWith('0') ? token.length : 0, '0'))
    return interleave([padded, [`${token}0`, `0${token}`, `${token}.5`, `-${token}`, '']])
  }
  if (!isWord(token)) return [token + token, '', ` ${token} `, ...chance.shuffled(vocabulary.marks).slice(0, 3), ' ']
  const cases = [token.toUpperCase(), token.toLowerCase(), token.charAt(0).toUpperCase() + token.slice(1)]
  return interleave([
    neighbours(token, vocabulary),
    chance.shuffled(words).slice(0, 4),
    [...cases, '', token.slice(0, 1)],
  ])
}

/** The start of one text and the end of another, cut between tokens. */
function crossings(first: string[], second: string[], chance: Chance): string[] {
  const cuts = first.flatMap((_, end) => second.map((_, start) => [end + 1, start] as const))
  const fitting = cuts.filter(([end, start]) => {
    const [own, next] = [first[end], second[start] ?? '']
    return own === undefined || own === next || (isDigits(own) && isDigits(next)) || (isWord(own) && isWord(next))
  })
  return chance.shuffled(fitting).map(([end, start]) => [...first.slice(0, end), ...second.slice(start)].join(''))
}

/** Each bracketed part, nested once more. */
function nestings(text: string): string[] {
  const open: number[] = []
  const groups = [...text.matchAll(/[()[\]{}]/g)].flatMap(({ 0: bracket, index }) => {
    if ('([{'.includes(bracket)) open.push(index)
    const start = ')]}'.includes(bracket) ? open.pop() : undefined
    return start === undefined ? [] : [{ start, end: index + 1 }]
  })
  return interleave(
    groups.slice(-6).map(({ start, end }) => {
      const group = text.slice(start, end)
      const doubled = group.charAt(0) + group + group.slice(-1)
      const nested = [`[${group}]`, doubled, `{"a":${group}}`, group + group, `[${group},${group}]`]
      return nested.map((part) => text.slice(0, start) + part + text.slice(end))
    }),
  )
}

export function varyString(text: string, around: Surroundings<string>): string[] {
  const { peers, others, vocabulary, chance } = around
  const dates = varyDate(text)
  if (dates.length > 0 && /^\d{4}-[\d:TZ.+ -]+$/.test(text)) {
    const hours = ['00', '23', '12'].map((hour) => text.replace(/(?<=[T ])\d\d/, hour))
    return unique(interleave([dates, [...hours, ...peers.slice(0, 6)]])).filter((variant) => variant !== text)
  }
  const tokens = tokensIn(text)
  const places = chance.shuffled(tokens.keys()).slice(0, 16)
  const splice = (at: number, length: number, ...put: string[]) => tokens.toSpliced(at, length, ...put).join('')
  const words = unique([...peers, text].flatMap(tokensIn).filter(isWord))
  const marks = unique(
    interleave([tokens.filter((token) => !isWord(token) && !isDigits(token)), MARKS, vocabulary.marks]),
  )
  const mates = chance.shuffled(peers).slice(0, 6)
  const short = tokens.length <= 40
  const variants = interleave([
    dates,
    nestings(text),
    neighbours(text, vocabulary),
    peers.slice(0, 16),
    interleave(places.map((at) => varyToken(tokens[at] ?? '', words, around).map((token) => splice(at, 1, token)))),
    // Once more of whatever it has once: the commonest gap in a narrow fix.
    interleave([2, 3, 4].map((length) => places.map((at) => splice(at, 0, ...tokens.slice(at, at + length))))),
    short
      ? interleave(
          mates
            .map(tokensIn)
            .flatMap((mate) =>
              mate.length > 40 ? [] : [crossings(tokens, mate, chance), crossings(mate, tokens, chance)],
            ),
        ).slice(0, 40)
      : [],
    [
      ...['', text + text, `${text} `, ` ${text}`, text.toUpperCase(), text.toLowerCase(), `${text}x`, `x${text}`],
      ...[text.slice(0, -1), text.slice(1), `${text}1`, `${text}\n`, tokens.toReversed().join(''), text.repeat(5)],
      ...marks.slice(0, 3).map((mark) => text + mark + text),
      ...places.map((at) => splice(at, 2)),
    ],
    interleave([
      marks.map((mark) => text + mark),
      marks.map((mark) => mark + text),
      marks.map((mark, turn) => splice(places[turn % places.length] ?? 0, 0, mark)),
    ]),
    interleave([chance.shuffled(others).slice(0, 6), chance.shuffled(vocabulary.strings).slice(0, 12)]),
  ])
  return unique(variants).filter((variant) => variant !== text && variant.length <= 4000 && !/\p{Cs}/u.test(variant))
}
