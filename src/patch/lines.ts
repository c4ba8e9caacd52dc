import { diffArrays } from 'diff'

/** `removed` lines from index `from` of the old text give way to `added` lines from index `to` of the new. */
export interface Span {
  from: number
  removed: number
  to: number
  added: number
}

/** Finding the shortest diff takes time in the square of its length; past this, the texts are cut in two. */
const SHORTEST_UP_TO = 1000

export function changedSpans(before: string[], after: string[]): Span[] {
  const spans: Span[] = []
  let [from, to] = [0, 0]
  for (const part of parts(before, after)) {
    const [removed, added] = [part.added ? 0 : part.count, part.removed ? 0 : part.count]
    if (part.added || part.removed) {
      const last = spans.at(-1)
      if (last && last.from + last.removed === from) {
        last.removed += removed
        last.added += added
      } else spans.push({ from, removed, to, added })
    }
    from += removed
    to += added
  }
  return spans
}

function parts(before: string[], after: string[]): { added: boolean; removed: boolean; count: number }[] {
  // Lines that only one side holds cost nothing to find.
  const [old, fresh] = [new Set(before), new Set(after)]
  const free = before.filter((line) => !fresh.has(line)).length + after.filter((line) => !old.has(line)).length
  const shortest = diffArrays(before, after, { maxEditLength: free + SHORTEST_UP_TO })
  if (shortest) return shortest
  const [from, to] = middle(before, after)
  return [...parts(before.slice(0, from), after.slice(0, to)), ...parts(before.slice(from), after.slice(to))]
}

/** A line near the middle that each side holds once, or else the middle of both. */
function middle(before: string[], after: string[]): [number, number] {
  const [inBefore, inAfter] = [uniqueLines(before), uniqueLines(after)]
  const shared = [...inBefore].flatMap(([line, from]): [number, number][] => {
    const to = inAfter.get(line)
    return to === undefined ? [] : [[from, to]]
  })
  const total = before.length + after.length
  const central = shared.filter(([from, to]) => Math.abs(from + to - total / 2) < total / 4)
  // The median shift passes over lines that were moved.
  central.sort(([a, b], [c, d]) => b - a - (d - c))
  return central[central.length >> 1] ?? [before.length >> 1, after.length >> 1]
}

function uniqueLines(lines: string[]): Map<string, number> {
  const places = new Map<string, number>()
  lines.forEach((line, index) => places.set(line, places.has(line) ? -1 : index))
  return new Map([...places].filter(([, index]) => index >= 0))
}
