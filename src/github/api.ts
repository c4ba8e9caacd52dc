import { setTimeout as sleep } from 'node:timers/promises'
import { getOctokit } from '@actions/github'
import { z } from 'zod'

/** GitHub allows 65,536 characters in a body; this leaves room for our marker and remarks. */
export const BODY_BYTES = 64_000

const ATTEMPTS = 4
const LONGEST_WAIT_MS = 90_000
const REQUEST_TIMEOUT_MS = 60_000

export interface Api {
  octokit: ReturnType<typeof getOctokit>
  repo: { owner: string; repo: string }
}

const refusalSchema = z.object({
  status: z.int(),
  message: z.string(),
  response: z.object({ headers: z.record(z.string(), z.unknown()) }).optional(),
})

export const refusalOf = (error: unknown) => refusalSchema.safeParse(error).data

export function connectApi(token: string): Api {
  const [owner = '', repo = ''] = (process.env.GITHUB_REPOSITORY ?? '').split('/')
  const octokit = getOctokit(token, { baseUrl: process.env.GITHUB_API_URL ?? 'https://api.github.com' })
  octokit.hook.wrap('request', async (send, request) => {
    for (let attempt = 1; ; attempt++) {
      try {
        // The hooks inside this one are bound to this very object.
        request.request = { ...request.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) }
        return await send(request)
      } catch (error) {
        const wait = rateLimitWait(error) ?? (mayRepeat(request, error) ? 250 * 2 ** attempt : Infinity)
        if (attempt === ATTEMPTS || wait > LONGEST_WAIT_MS) throw error
        await sleep(wait)
      }
    }
  })
  return { octokit, repo: { owner, repo } }
}

/** How long GitHub asks us to wait, if this is a rate limit and not a missing permission. */
export function rateLimitWait(error: unknown): number | undefined {
  const refusal = refusalOf(error)
  if (refusal?.status !== 403 && refusal?.status !== 429) return undefined
  const headers = refusal.response?.headers ?? {}
  if (Number(headers['retry-after']) >= 0) return Number(headers['retry-after']) * 1000
  if (headers['x-ratelimit-remaining'] === '0' && Number(headers['x-ratelimit-reset']) > 0) {
    return Math.max(1000, Number(headers['x-ratelimit-reset']) * 1000 - Date.now())
  }
  return refusal.status === 429 || /rate limit/i.test(refusal.message) ? 60_000 : undefined
}

/** A request that failed on the server may have taken effect, and only git objects can be created twice unseen. */
function mayRepeat({ method, url }: { method: string; url: string }, error: unknown): boolean {
  return (refusalOf(error)?.status ?? 0) >= 500 && (method !== 'POST' || /\/git\/(blobs|trees|commits)$/.test(url))
}

export async function unlessMissing<Data>(request: Promise<{ data: Data }>): Promise<Data | undefined> {
  try {
    return (await request).data
  } catch (error) {
    if (refusalOf(error)?.status === 404) return undefined
    throw error
  }
}
