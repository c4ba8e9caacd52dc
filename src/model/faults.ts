import { APIConnectionError, APIError } from 'openai'
import { messageOf } from '../errors.ts'
import { clip } from '../words.ts'

export interface Fault {
  kind:
    | 'unreachable'
    | 'redirect'
    | 'key'
    | 'quota'
    | 'model'
    | 'route'
    | 'rate'
    /** The prompt does not fit the model's context. */
    | 'overflow'
    /** The requests together do not fit the context that they share. */
    | 'crowded'
    | 'filtered'
    /** The server does not take the request as it is. */
    | 'request'
    /** It may well work the next time. */
    | 'passing'
    | 'other'
  /** The server's own words. */
  message: string
  status?: number
  /** All that the server said, to look for the names of parameters and limits in. */
  detail?: string
  retryAfterMs?: number
}

/** Servers and proxies disagree on statuses and codes, so the words count too. The first rule that fits decides. */
const RULES: [Fault['kind'], RegExp][] = [
  ['quota', /^402 |insufficient_quota|credit_balance_exhausted|(usage|spend)_limit_exceeded|credit balance is too low/],
  ['filtered', /content_filter|content_policy|moderation/],
  ['key', /^401 |invalid_api_key|api_key_invalid|api key not valid|valid api key/],
  ['overflow', /^413 |^429 .*request too large|exceed_context_size|context_length_exceeded|maximum context length/s],
  ['crowded', /context size has been exceeded|kv cache/],
  ['rate', /^429 |rate_limit/],
  ['overflow', /context (length|window|size)|(prompt|input) is too long|input token count.*exceeds/s],
  ['model', /model_not_found|deploymentnotfound|(unknown|invalid|no such|not a valid) model/],
  ['model', /^40[034] .*\bmodels?\b.{0,100}(not found|not exist)/s],
  ['key', /^403 /],
  ['route', /^(404|405|410|501) /],
  ['request', /^(400|422) /],
  ['passing', /^(408|409|425|5\d\d|0) /],
]

export function faultOf(error: unknown): Fault {
  if (error instanceof APIConnectionError) return { kind: 'unreachable', message: rootCause(error) }
  if (!(error instanceof APIError)) return { kind: 'passing', message: rootCause(error) }
  const { headers, error: body, code } = error as APIError
  // An error inside a stream has its status as its code, if at all.
  const status = (error as APIError).status ?? (Number(code) || 0)
  if (status >= 300 && status < 400) {
    return { kind: 'redirect', status, message: headers?.get('location')?.split('?')[0] ?? 'another address' }
  }
  const detail = `${status} ${error.message} ${JSON.stringify(body ?? '')}`.slice(0, 5000).toLowerCase()
  const kind = RULES.find(([, pattern]) => pattern.test(detail))?.[0] ?? 'other'
  const message = clip(error.message.replace(/\s+/g, ' ').trim(), 400)
  return { kind, status, message, detail, retryAfterMs: retryAfter(headers) }
}

function rootCause(error: unknown): string {
  if (error instanceof AggregateError) return rootCause(error.errors[0])
  return error instanceof Error && error.cause ? rootCause(error.cause) : messageOf(error)
}

function retryAfter(headers: Headers | undefined): number | undefined {
  const value = headers?.get('retry-after') ?? ''
  const readings = [parseFloat(headers?.get('retry-after-ms') ?? ''), Number(value || NaN) * 1000]
  return [...readings, Date.parse(value) - Date.now()].find((ms) => ms >= 0)
}

/** Without the query's values, which may hold a key. */
export function shown(url: URL): string {
  return url.origin + url.pathname + url.search.replace(/=[^&]*/g, '=…')
}

/** For a fault that no request will get past: its cause and remedy. */
export function explain({ kind, message }: Fault, tried: readonly URL[], hasKey: boolean): string {
  const at = tried.map(shown).join(' or ')
  const key = 'input api-key (PATCHGATE_API_KEY for the CLI)'
  switch (kind) {
    case 'unreachable':
      return `Input endpoint cannot be reached at ${at}: ${message}. Check the URL, and that the server is running.`
    case 'redirect':
      return `Input endpoint, at ${at}, redirects to ${message}. Code goes only to the URL that you give, so set endpoint to the final one.`
    case 'key':
      return `The endpoint at ${at} ${hasKey ? 'refused the key' : 'wants a key'} (${message}). ${hasKey ? 'Check' : 'Set'} ${key}.`
    case 'quota':
      return `The key's quota at ${at} is spent (${message}). Add credit, wait for the limit to reset, or change ${key}.`
    case 'model':
      return `The endpoint at ${at} does not offer that model (${message}). Check input model.`
    case 'route':
      return `There is no chat API at ${at} (${message}). Set input endpoint to the server's base URL, which usually ends in /v1.`
    case 'overflow':
      return `Even the shortest prompt is too long for the model at ${at} (${message}). Raise the server's context size, or choose another model.`
    default:
      return `The endpoint at ${at} refused the request (${message}). Check inputs model and request-options.`
  }
}
