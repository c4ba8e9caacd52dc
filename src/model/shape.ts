import type { Options } from '../options.ts'
import type { Fault } from './faults.ts'

/** What a model's server has shown that it takes. Each fault that teaches something gives a new shape. */
export interface Shape {
  /** Besides the model, the messages and the reply's limit. */
  parameters: Record<string, unknown>
  limitName: string | undefined
  replyTokens: number
}

const LIMIT_NAMES = ['max_tokens', 'max_completion_tokens']
/** Reasoning counts as reply, hence the room. Every hosted model takes the smaller. */
const REPLY_TOKENS = { roomy: 16_384, modest: 4096 }

export function firstShape({ temperature, requestOptions = {}, tokenBudget, candidates }: Options): Shape {
  const given: Record<string, unknown> = { stream: true, temperature, ...requestOptions }
  if (given.stream === true && !('stream_options' in given)) given.stream_options = { include_usage: true }
  const ours = ['model', 'messages', 'n', ...LIMIT_NAMES]
  const parameters = Object.entries(given).filter(([name, value]) => !ours.includes(name) && (value ?? null) !== null)
  const limitName = LIMIT_NAMES.find((name) => typeof given[name] === 'number')
  const fairShare = Math.floor(tokenBudget / candidates / 2)
  return {
    parameters: Object.fromEntries(parameters),
    limitName: limitName ?? LIMIT_NAMES.find((name) => given[name] !== null),
    replyTokens: limitName
      ? Number(given[limitName])
      : Math.max(REPLY_TOKENS.modest, Math.min(REPLY_TOKENS.roomy, fairShare)),
  }
}

/** The shape to try after the server refused `shape`, and the parameter that it loses, if any. */
export function relax(shape: Shape, { detail = '' }: Fault): { shape: Shape; dropped?: string } | undefined {
  const words = new Set(detail.match(/\w+/g))
  const without = (dropped: string) => {
    const gone = (name: string) => name === dropped || (dropped === 'stream' && name === 'stream_options')
    const parameters = Object.fromEntries(Object.entries(shape.parameters).filter(([name]) => !gone(name)))
    return { shape: { ...shape, parameters }, dropped }
  }
  const smaller = shape.replyTokens > REPLY_TOKENS.modest && { shape: { ...shape, replyTokens: REPLY_TOKENS.modest } }

  if (shape.limitName && words.has(shape.limitName)) {
    const unknown = /unsupported|not supported|unknown|unrecognized|not permitted|instead/.test(detail)
    if (smaller && !unknown) return smaller
    return { shape: { ...shape, limitName: LIMIT_NAMES[LIMIT_NAMES.indexOf(shape.limitName) + 1] } }
  }
  const named = Object.keys(shape.parameters).findLast((name) => words.has(name.toLowerCase()))
  if (named) return without(named)
  // The server names nothing, so what the user never asked for goes first.
  return 'stream_options' in shape.parameters ? without('stream_options') : smaller || undefined
}

/** The size of the context, where an overflow's message gives it. */
export function contextIn({ detail = '' }: Fault): number | undefined {
  const stated = /(?:"n_ctx":|maximum context length is|context (?:size|length|window) (?:of|is|\()|tokens >) ?(\d+)/
  return Number(stated.exec(detail)?.[1]) || undefined
}
