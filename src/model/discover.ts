import { setTimeout as sleep } from 'node:timers/promises'
import { z } from 'zod'
import { UserError } from '../errors.ts'
import type { Options } from '../options.ts'
import { some } from '../words.ts'
import type { Client } from './client.ts'
import { explain, shown, type Fault } from './faults.ts'

export interface Endpoint {
  /** Where chat requests may go, the likeliest first. */
  urls: URL[]
  names: string[]
  /** The smallest context among the models, where the server tells. */
  contextTokens: number | undefined
}

const PATIENCE_MS = 15_000
const LOADING_TRIES = 120

const size = z.number().positive().optional().catch(undefined)
const entries = z.array(
  z.object({
    id: z.string(),
    max_model_len: size,
    context_length: size,
    context_window: size,
    meta: z.object({ n_ctx: size }).optional().catch(undefined),
  }),
)
const listSchema = entries.or(z.object({ data: entries.nullable() }).transform(({ data }) => data ?? []))

/** Finds the API and the model from the server's list of models, which costs no tokens. */
export async function discover(client: Client, given: URL, options: Options, signal: AbortSignal): Promise<Endpoint> {
  const path = given.pathname.replace(/\/+$/, '')
  const base = path.replace(/\/chat\/completions$/, '')
  const bases = base !== path || /\/v1$/.test(base) ? [base] : [base, `${base}/v1`]
  const below = (route: string) => (base: string) => new URL(`${given.origin}${base}/${route}${given.search}`)
  const [lists, chats] = [bases.map(below('models')), bases.map(below('chat/completions'))]

  const faults: Fault[] = []
  for (const [index, url] of lists.entries()) {
    const listed = await listModels(client, url, signal)
    if (Array.isArray(listed)) {
      const names = options.model.length > 0 ? options.model : [onlyModel(listed, url)]
      const sizes = listed
        .filter(({ id }) => names.includes(id) || listed.length === 1)
        .flatMap(
          (model) => model.max_model_len ?? model.context_length ?? model.context_window ?? model.meta?.n_ctx ?? [],
        )
      const urls = index === 0 ? chats : chats.toReversed()
      return { urls, names, contextTokens: sizes.length > 0 ? Math.min(...sizes) : undefined }
    }
    if (listed.kind === 'unreachable') throw new UserError(explain(listed, [url], false))
    faults.push(listed)
  }

  // A key may be good for chat and still lack the right to list models.
  const wrongKey = faults.find(({ kind, status, detail = '' }) => {
    return kind === 'key' && (options.model.length === 0 || (status !== 403 && !/scope|permission/.test(detail)))
  })
  const fatal = wrongKey ?? (faults.every(({ kind }) => kind === 'redirect') ? faults[0] : undefined)
  if (fatal) throw new UserError(explain(fatal, lists, Boolean(options.apiKey)))
  if (options.model.length > 0) return { urls: chats, names: options.model, contextTokens: undefined }
  throw new UserError(
    `Input model is empty, and there is no list of models at ${lists.map(shown).join(' or ')} (${faults.at(-1)?.message ?? ''}). Check input endpoint, or set model.`,
  )
}

async function listModels(client: Client, url: URL, signal: AbortSignal): Promise<z.infer<typeof entries> | Fault> {
  for (let tries = 1; ; tries++) {
    const patience = AbortSignal.timeout(PATIENCE_MS)
    const result = await client.get(url, AbortSignal.any([signal, patience]))
    signal.throwIfAborted()
    if ('body' in result) return listSchema.safeParse(result.body).data ?? { kind: 'route', message: 'not a list' }
    if (patience.aborted) return { kind: 'unreachable', message: `no answer in ${PATIENCE_MS / 1000} s` }
    // A server started by the step before may still be loading its model.
    if (!/^503 .*loading/s.test(result.fault.detail ?? '') || tries === LOADING_TRIES) return result.fault
    await sleep(1000, undefined, { signal })
  }
}

function onlyModel(listed: readonly { id: string }[], url: URL): string {
  const names = listed.map(({ id }) => id)
  if (names.length === 1 && names[0]) return names[0]
  throw new UserError(
    names.length === 0
      ? `Input model is empty, and ${shown(url)} lists no model. Load one on the server, or set model.`
      : `Input model is empty, and the endpoint has several. Set it to one of ${some(names, 10)}.`,
  )
}
