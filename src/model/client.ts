import OpenAI, { APIError } from 'openai'
import { Stream } from 'openai/core/streaming'
import { Agent, EnvHttpProxyAgent, fetch } from 'undici'
import { z } from 'zod'
import { LIMITS } from '../patch/refusal.ts'
import { faultOf, type Fault } from './faults.ts'

export interface Completion {
  text: string
  /** With reasoning, which is paid for and not kept. */
  characters: number
  finish?: string
  usage?: { promptTokens: number; completionTokens: number }
}

export interface Client {
  get(url: URL, signal: AbortSignal): Promise<{ body: unknown } | { fault: Fault }>
  /** Whatever arrived before a fault or an abort is in `completion`. */
  complete(url: URL, body: object, signal: AbortSignal): Promise<{ completion: Completion; fault?: Fault }>
}

/** A request may wait its turn for long on a busy local server, so only silence on all of them counts. */
const SILENCE_MINUTES = 15

const text = z.string().nullish().catch(undefined)
const parts = z.array(z.object({ type: text, text })).transform((all) => {
  return all.map((part) => (part.type === 'text' ? part.text : '')).join('')
})
const message = z.object({ content: parts.or(text), refusal: text, reasoning: text, reasoning_content: text }).nullish()
const chunkSchema = z.object({
  choices: z.array(z.object({ delta: message, message, finish_reason: text })).nullish(),
  usage: z
    .object({ prompt_tokens: z.int().min(0), completion_tokens: z.int().min(0) })
    .nullish()
    .catch(undefined),
})

export function createClient(endpoint: URL, apiKey: string | undefined): Client {
  const patient = { headersTimeout: 0, bodyTimeout: 0 }
  const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(endpoint.hostname)
  const dispatcher = isLoopback ? new Agent(patient) : new EnvHttpProxyAgent(patient)
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'patchgate',
    ...(apiKey && { authorization: `Bearer ${apiKey}` }),
    ...(apiKey && endpoint.hostname.endsWith('.azure.com') && { 'api-key': apiKey }),
  }
  const openai = new OpenAI({
    baseURL: endpoint.origin,
    apiKey: 'unused',
    maxRetries: 0,
    timeout: 2 ** 31 - 1,
    logLevel: 'off',
    // The package's own headers are dropped, since OPENAI_* variables add to them.
    fetch: async (url, { method, body, signal } = {}) => {
      const request = { method, body: body as string, signal, headers, dispatcher, redirect: 'manual' } as const
      const response = await fetch(url as string, request)
      const stream = response.body as ReadableStream | null
      return new Response(stream, { status: response.status, headers: [...response.headers] })
    },
  })
  let heardAt = 0

  return {
    async get(url, signal) {
      try {
        return { body: await openai.get<unknown>(url.href, { signal }) }
      } catch (error) {
        return { fault: faultOf(error) }
      }
    },

    async complete(url, body, outer) {
      const completion: Completion = { text: '', characters: 0 }
      const stop = new AbortController()
      const signal = AbortSignal.any([outer, stop.signal])
      const startedAt = Date.now()
      const watch = setInterval(() => {
        if (Date.now() - Math.max(startedAt, heardAt) > SILENCE_MINUTES * 60_000) stop.abort()
      }, 10_000)
      const unfinished = (): Fault =>
        stop.signal.aborted
          ? { kind: 'other', message: `nothing came for ${SILENCE_MINUTES} minutes` }
          : { kind: 'passing', message: 'the reply broke off' }
      try {
        const response = await openai.post(url.href, { body, signal, stream: true }).asResponse()
        for await (const chunk of await chunksOf(response, openai)) {
          heardAt = Date.now()
          add(completion, chunk)
          if (completion.characters <= LIMITS.replyCharacters) continue
          completion.finish = 'length'
          break
        }
        const ended = completion.finish && !/error|insufficient/.test(completion.finish)
        return ended ? { completion } : { completion, fault: unfinished() }
      } catch (error) {
        return { completion, fault: stop.signal.aborted ? unfinished() : faultOf(error) }
      } finally {
        clearInterval(watch)
      }
    },
  }
}

/** Some servers answer a request for a stream with one JSON body, or with an error under status 200. */
async function chunksOf(response: Response, openai: OpenAI): Promise<AsyncIterable<unknown> | unknown[]> {
  const type = response.headers.get('content-type') ?? ''
  if (type.includes('html')) {
    await response.body?.cancel()
    throw new APIError(404, undefined, 'a web page, not an API', response.headers)
  }
  if (!type.includes('json')) return Stream.fromSSEResponse(response, new AbortController(), openai)
  const body = z.looseObject({ choices: z.array(z.looseObject({})).catch([]) }).parse(await response.json())
  const [choice] = body.choices
  if (!choice || body.error) throw new APIError(undefined, body.error ?? body, undefined, response.headers)
  return [{ ...body, choices: [{ ...choice, finish_reason: choice.finish_reason ?? 'stop' }] }]
}

function add(completion: Completion, chunk: unknown): void {
  const { choices, usage } = chunkSchema.safeParse(chunk).data ?? {}
  const [choice] = choices ?? []
  const { content, refusal, reasoning, reasoning_content } = choice?.delta ?? choice?.message ?? {}
  const said = (content ?? '') + (refusal ?? '')
  completion.text += said
  completion.characters += said.length + (reasoning ?? reasoning_content ?? '').length
  if (choice?.finish_reason) completion.finish = choice.finish_reason
  if (usage) completion.usage = { promptTokens: usage.prompt_tokens, completionTokens: usage.completion_tokens }
}
