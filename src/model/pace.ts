import { setTimeout as sleep } from 'node:timers/promises'
import pLimit from 'p-limit'

/** All requests go at once until the server objects. Then half as many do, and one more after each success. */
export function createPace() {
  const limit = pLimit(Infinity)
  let resumeAt = 0
  let narrowings = 0
  let ceiling = Infinity

  return {
    /** `narrow` counts once for all the requests that were under way together, and says if there were several. */
    run<T>(signal: AbortSignal, request: (narrow: (forGood: boolean) => boolean) => Promise<T>): Promise<T> {
      return limit(async () => {
        while (Date.now() < resumeAt) await sleep(resumeAt - Date.now(), undefined, { signal })
        const [seen, company] = [narrowings, limit.activeCount]
        return request((forGood) => {
          if (seen !== narrowings) return true
          const together = Math.min(limit.concurrency, Math.max(company, limit.activeCount))
          narrowings++
          limit.concurrency = Math.max(1, together >> 1)
          if (forGood) ceiling = limit.concurrency
          return together > 1
        })
      })
    },
    pause(ms: number): void {
      resumeAt = Math.max(resumeAt, Date.now() + ms)
    },
    widen(): void {
      limit.concurrency = Math.min(ceiling, limit.concurrency + 1)
    },
  }
}
