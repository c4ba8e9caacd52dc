export interface Chance {
  /** One item, with the earlier ones the more likely. */
  early<T>(items: readonly T[]): T | undefined
  shuffled<T>(items: Iterable<T>): T[]
}

/** Always the same sequence, so that every shard makes the same plan. */
export function createChance(): Chance {
  let state = 20_240_229
  const next = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647
  return {
    early: (items) => items[Math.floor(next() ** 3 * items.length)],
    shuffled: (items) =>
      [...items]
        .map((item) => ({ item, place: next() }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
  }
}

/** The first of each list, then the second of each, and so on, so that a cut at any length leaves none out. */
export function interleave<T>(lists: readonly (readonly T[])[]): T[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length))
  return Array.from({ length: longest }, (_, at) => lists.flatMap((list) => list.slice(at, at + 1))).flat()
}

export function unique<T>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()]
}
