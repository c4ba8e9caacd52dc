import { Unusable } from './refusal.ts'

/** For each line of a hunk's old side, its index in the file. A blank line that the file lacks has none. */
export type Alignment = (number | undefined)[]

export const squeeze = (line: string) => line.trim().replace(/\s+/g, ' ')

/** A file's lines as they compare under one tolerance. */
interface View {
  key: (line: string) => string
  keys: string[]
  /** The file's index of each key. */
  indexes: number[]
  places: Map<string, number[]>
}

export interface Matcher {
  readonly lines: readonly string[]
  /** Every place that holds `old`, under the strictest tolerance at which there is one. */
  find(old: readonly string[]): Alignment[]
  /** The indexes of the lines that equal `line` but for white space. */
  placesOf(line: string): number[]
  /** How many of `context`'s lines follow one another in the file, going by `step` from index `from`. */
  agreement(context: readonly string[], from: number, step: 1 | -1): number
}

/** Far beyond any real edit; only a file and a hunk that both repeat one line get here. */
const MOST_COMPARISONS = 20_000_000

export function createMatcher(lines: readonly string[]): Matcher {
  const strict = lazyView(lines, (line) => line.trimEnd(), true)
  const unindented = lazyView(lines, squeeze, true)
  const loose = lazyView(lines, squeeze, false)
  let comparisons = 0
  function spend(count: number): void {
    comparisons += count
    if (comparisons > MOST_COMPARISONS) throw new Unusable('the text occurs in too many places')
  }

  function occurrences({ key, keys, indexes, places }: View, old: readonly string[]): number[][] {
    const wanted = old.map(key)
    const counts = wanted.map((text) => places.get(text)?.length ?? 0)
    const rarest = counts.indexOf(counts.reduce((a, b) => Math.min(a, b), Infinity))
    const starts = (places.get(wanted[rarest] ?? '\n') ?? []).map((place) => place - rarest)
    spend(starts.length * (wanted.length + 10))
    return starts
      .filter((start) => wanted.every((text, offset) => keys[start + offset] === text))
      .map((start) => indexes.slice(start, start + wanted.length))
  }

  return {
    lines,
    find(old) {
      for (const view of [strict, unindented]) {
        const found = occurrences(view(), old)
        if (found.length > 0) return found
      }
      return occurrences(loose(), old.filter(squeeze)).map((found) => withBlanks(found, old, lines))
    },
    placesOf: (line) => unindented().places.get(squeeze(line)) ?? [],
    agreement(context, from, step) {
      const { keys } = unindented()
      let [at, agreed] = [from, 0]
      spend(context.length * 10)
      for (const line of context.map(squeeze).filter(Boolean)) {
        while (keys[at] === '') at += step
        if (keys[at] !== line) break
        at += step
        agreed++
      }
      return agreed
    },
  }
}

function lazyView(lines: readonly string[], key: View['key'], keepBlank: boolean): () => View {
  let view: View | undefined
  return () => {
    if (view) return view
    view = { key, keys: [], indexes: [], places: new Map() }
    for (const [index, text] of lines.map(key).entries()) {
      if (!text && !keepBlank) continue
      const places = view.places.get(text) ?? []
      view.places.set(text, places)
      places.push(view.keys.push(text) - 1)
      view.indexes.push(index)
    }
    return view
  }
}

/** Gives the blank lines of `old` the file's blank lines next to the matched ones, as far as there are any. */
function withBlanks(filled: number[], old: readonly string[], lines: readonly string[]): Alignment {
  let next = 0
  const alignment: Alignment = old.map((line) => (line.trim() ? filled[next++] : undefined))
  const first = alignment.findIndex((index) => index !== undefined)
  const extend = (at: number, step: number) => {
    const neighbour = alignment[at - step]
    if (neighbour !== undefined && lines[neighbour + step]?.trim() === '') alignment[at] ??= neighbour + step
  }
  for (let at = first + 1; at < old.length; at++) extend(at, 1)
  for (let at = first - 1; at >= 0; at--) extend(at, -1)
  return alignment
}
