import type { Ranking } from './relevance.ts'
import { excerpt, sizeOf, type Source } from './source.ts'

export interface Shown {
  path: string
  text: string
  whole: boolean
}

const MOST = { tests: 3, sources: 16 }
/** Less than this shows no definition. */
const LEAST_ROOM = 300
/** A file's name, its fence and the lines between. */
const overhead = ({ path }: Source) => path.length + 40

/** Shares `room` characters among the failing tests, the files in `wanted`, and the likeliest sources. */
export function chooseFiles({ tests, sources }: Ranking, wanted: readonly string[], room: number): Shown[] {
  const top = sources[0]?.score ?? 0
  const isWanted = ({ path }: Source) => wanted.includes(path)
  const likely = sources.filter((source) => !isWanted(source) && source.score >= top / 6).slice(0, MOST.sources)
  const someTests = tests.filter((source, place) => place < MOST.tests && !isWanted(source))

  const shown: Shown[] = []
  function share(files: readonly Source[], most: number, weight: (source: Source) => number): void {
    const rooms = new Map<Source, number>()
    const total = (some: readonly Source[]) => some.reduce((sum, source) => sum + weight(source), 0)
    const need = (source: Source) => sizeOf(source) + overhead(source)
    // Files that need less than their share go first, and leave the rest to the others.
    const queue = files.toSorted((a, b) => need(a) / weight(a) - need(b) / weight(b))
    let left = Math.min(most, room)
    queue.forEach((source, place) => {
      const given = Math.min(need(source), (left * weight(source)) / total(queue.slice(place)))
      rooms.set(source, given)
      left -= given
    })

    const starved = files.some((source) => (rooms.get(source) ?? 0) < Math.min(need(source), LEAST_ROOM * 3))
    if (starved && files.length > 1) {
      share(files.slice(0, -1), most, weight)
      return
    }
    for (const source of files) {
      const { text, whole } = excerpt(source, (rooms.get(source) ?? 0) - overhead(source) + 0.5)
      if (!text && !whole) continue
      shown.push({ path: source.path, text, whole })
      room -= text.length + overhead(source)
    }
  }

  share(someTests, Math.min(6000, room / 4), (source) => 1 / (1 + someTests.indexOf(source)))
  share([...tests, ...sources].filter(isWanted), room * (likely.length > 0 ? 0.7 : 1), () => 1)
  share(likely, room, ({ score }) => score ** 2 + 1e-6)
  return shown
}
