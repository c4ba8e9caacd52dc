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

export function createMatcher(lines: readonly string[]): Matcher {
  const view = (key: View['key'], keepBlank: boolean): View => {
    const made: View = { key, keys: [], indexes: [], places: new Map() }
    lines.map(key).forEach((text, index) => {
      if (!text && !keepBlank) return
      const places = made.places.get(text) ?? []
      made.places.set(text, places)
      places.push(made.keys.push(text) - 1)
      made.indexes.push(index)
    })
    return made
  }
  const [strict, unindented, loose] = [view((line) => line.trimEnd(), true), view(squeeze, true), view(squeeze, false)]

  return {
    lines,
    find(old) {
      for (const tolerance of [strict, unindented]) {
        const found = occurrences(tolerance, old.map(tolerance.key))
        if (found.length > 0) return found
      }
      const filled = old.map(squeeze).filter(Boolean)
      return occurrences(loose, filled).map((found) => withBlanks(found, old, lines))
    },
    placesOf: (line) => unindented.places.get(squeeze(line)) ?? [],
    agreement(context, from, step) {
      let [at, agreed] = [from, 0]
      for (const line of context.map(squeeze).filter(Boolean)) {
        while (unindented.keys[at] === '') at += step
        if (unindented.keys[at] !== line) break
        at += step
        agreed++
      }
      return agreed
    },
  }
}

function occurrences({ keys, indexes, places }: View, wanted: string[]): number[][] {
  const counts = wanted.map((key) => places.get(key)?.length ?? 0)
  const rarest = counts.indexOf(counts.reduce((a, b) => Math.min(a, b), Infinity))
  const starts = (places.get(wanted[rarest] ?? '\n') ?? []).map((place) => place - rarest)
  return starts
    .filter((start) => wanted.every((key, offset) => keys[start + offset] === key))
    .map((start) => indexes.slice(start, start + wanted.length))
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
