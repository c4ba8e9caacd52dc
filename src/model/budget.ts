import { EventEmitter, once } from 'node:events'
import type { Report } from '../report/report.ts'

type Usage = Report['usage']

export interface Grant {
  /** The most that the reply may take. */
  replyTokens: number
  settle(spent: Usage): void
}

/** A shorter reply holds no patch. */
const LEAST_REPLY = 256

/** On the high side, so that the budget and the context hold. */
export const estimateTokens = (text: string) => Math.ceil(Buffer.byteLength(text) / 3)

/** Each request under way holds the most that it can cost, so that requests which start at once stay within `limit`. */
export function createBudget(limit: number) {
  const usage: Usage = { promptTokens: 0, completionTokens: 0 }
  const events = new EventEmitter().setMaxListeners(0)
  let held = 0

  async function reserve(promptTokens: number, wanted: number, signal: AbortSignal): Promise<Grant | undefined> {
    const room = () => limit - usage.promptTokens - usage.completionTokens - held - promptTokens
    while (room() < wanted && held > 0) await once(events, 'settled', { signal })
    const replyTokens = Math.min(wanted, room())
    if (replyTokens < Math.min(wanted, LEAST_REPLY)) return undefined
    held += promptTokens + replyTokens
    return {
      replyTokens,
      settle(spent) {
        held -= promptTokens + replyTokens
        usage.promptTokens += spent.promptTokens
        usage.completionTokens += spent.completionTokens
        events.emit('settled')
      },
    }
  }
  return { usage, reserve }
}
