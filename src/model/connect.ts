import { UserError } from '../errors.ts'
import type { Options } from '../options.ts'
import type { Model } from './types.ts'

interface Surroundings {
  redact: (text: string) => string
  signal: AbortSignal
}

/** Checks the endpoint, the key and the model without spending a token. */
export async function connect(options: Options, { redact, signal }: Surroundings): Promise<Model> {
  if (!options.endpoint) throw new UserError('Input endpoint is empty. Set it to an OpenAI-compatible base URL.')
  const url = new URL(options.endpoint)
  if (url.username || url.password) {
    throw new UserError('Input endpoint holds a user name or password. Take it out, and give the key as api-key.')
  }
  if (/[^ -~]/.test(options.apiKey ?? '')) {
    throw new UserError('Input api-key holds a line break or a character that no key has. Copy the key again.')
  }
  // These load the `openai` package, which a run without an endpoint never needs.
  const { createClient } = await import('./client.ts')
  const { discover } = await import('./discover.ts')
  const { createModel } = await import('./ask.ts')
  const client = createClient(url, options.apiKey)
  try {
    return createModel(client, await discover(client, url, options, signal), options, redact)
  } catch (error) {
    throw error instanceof UserError ? new UserError(redact(error.message)) : error
  }
}
