import { plainLines } from '../patch/apply.ts'
import { definitionsIn, type Definition } from '../patch/outline.ts'

/** A run of lines, at most one definition long: the unit in which files are scored and cut. */
export interface Passage {
  start: number
  end: number
  /** The definitions that it lies in, the innermost first. */
  owners: Definition[]
  text: string
  score: number
}

export interface Source {
  path: string
  lines: string[]
  passages: Passage[]
  score: number
}

const PASSAGE_LINES = 40
const LONGEST_LINE = 2000

export function readSource(path: string, bytes: Buffer): Source {
  const lines = plainLines(bytes)
  const definitions = definitionsIn(lines).sort((a, b) => a.start - b.start)
  const cuts = new Set(definitions.flatMap(({ start, end }) => [start, end]))
  const passages: Passage[] = []
  let owners: Definition[] = []
  for (let start = 0, next = 0; start < lines.length;) {
    let end = start + 1
    while (end < lines.length && !cuts.has(end) && end - start < PASSAGE_LINES) end++
    owners = owners.filter((owner) => owner.end > start)
    for (; definitions[next]?.start === start; next++) owners.unshift(definitions[next] as Definition)
    passages.push({ start, end, owners, text: lines.slice(start, end).join('\n'), score: 0 })
    start = end
  }
  return { path, lines, passages, score: 0 }
}

export const sizeOf = ({ passages }: Source) => passages.reduce((sum, { text }) => sum + text.length + 1, 0)

/** The file within `room` characters: whole if it fits, or else its best passages with the headers around them. */
export function excerpt(source: Source, room: number): { text: string; whole: boolean } {
  const { lines, passages } = source
  if (sizeOf(source) <= room) return { text: lines.join('\n'), whole: true }
  const kept = new Set<number>()
  const top = passages.reduce((most, { score }) => Math.max(most, score), 0)
  // The imports come next after the best passages, since a fix may need another.
  const worth = ({ start, score }: Passage) => (start === 0 ? Math.max(score, top / 4) : score)
  for (const passage of passages.toSorted((a, b) => worth(b) - worth(a))) {
    if (worth(passage) < top / 50) break
    const own = Array.from({ length: passage.end - passage.start }, (_, offset) => passage.start + offset)
    const fresh = [...passage.owners.map(({ line }) => line), ...own].filter(
      (index) => !kept.has(index) && (lines[index]?.length ?? 0) <= LONGEST_LINE,
    )
    const cost = (indexes: number[]) => indexes.reduce((sum, index) => sum + (lines[index]?.length ?? 0) + 1, 60)
    while (kept.size === 0 && fresh.length > 0 && cost(fresh) > room) fresh.pop()
    if (cost(fresh) > room) continue
    room -= cost(fresh)
    for (const index of fresh) kept.add(index)
  }
  const shown: string[] = []
  for (let at = 0, gap = 0; at <= lines.length; at++) {
    if (at < lines.length && !kept.has(at)) continue
    const omitted = lines.slice(gap, at)
    shown.push(...(omitted.some((line) => line.trim()) ? [`[... ${omitted.length} lines not shown ...]`] : omitted))
    shown.push(...lines.slice(at, (gap = at + 1)))
  }
  return { text: kept.size > 0 ? shown.join('\n') : '', whole: false }
}
