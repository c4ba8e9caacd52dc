import { createHash, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import fs from 'node:fs/promises'
import http from 'node:http'
import type { AddressInfo } from 'node:net'
import os from 'node:os'
import path from 'node:path'
import { getRequestListener } from '@hono/node-server'
import { Hono, type MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { z } from 'zod'
import { messageOf, UserError } from './errors.ts'
import { readJson } from './json.ts'
import { runJob } from './modes/run.ts'
import type { Options } from './options.ts'
import type { Report } from './report/report.ts'
import { openCheckout } from './workspace/checkout.ts'

const MAX_BODY_BYTES = 2 * 2 ** 20
const MAX_PENDING = 64
const RETRY_LATER = { 'Retry-After': '30' }

const requestSchema = z.strictObject({
  task: z.string().max(10_000).nullish(),
  candidates: z.int().min(1).max(128).nullish(),
  patches: z.array(z.string()).max(128).nullish(),
})

type Evaluation = z.infer<typeof requestSchema>

export interface Service {
  options: Options
  cwd: string
  host: string
  port: number
  token: string | undefined
  /** Aborting it closes the port; `serve` resolves once every accepted request has its answer. */
  signal: AbortSignal
}

export async function serve({ options, cwd, host, port, token, signal }: Service): Promise<void> {
  if (!token?.trim()) throw new UserError('PATCHGATE_TOKEN is not set. Set it to a secret that clients must send.')
  if (options.apply || options.shard) throw new UserError('The service takes neither apply nor shard. Leave them out.')
  await openCheckout(cwd, options.workingDirectory)

  // One job fills every core by itself, and two could meet on a port or push each other past a time limit.
  const queue = createQueue()
  const app = routes(token.trim(), signal, (request, hangUp) => {
    if (!request.patches?.length && !options.endpoint && options.patches.length === 0) {
      throw new UserError('This service has no endpoint to ask. Send diff texts in "patches".')
    }
    return queue(hangUp, () => evaluate(request, options, cwd, hangUp))
  })

  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false })
  const server = http.createServer({ requestTimeout: 60_000 }, (request, response) => void listener(request, response))
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new UserError(`Cannot listen on ${host} port ${port}: ${messageOf(error)}. Choose another --host or --port.`)
  })
  const { address, port: bound } = server.address() as AddressInfo
  console.error(`Listening on http://${address.includes(':') ? `[${address}]` : address}:${bound}`)

  if (!signal.aborted) await once(signal, 'abort')
  await once(server.close(), 'close')
  // A job whose client has gone may still be cleaning up.
  await queue(new AbortController().signal, () => Promise.resolve())
}

function routes(
  token: string,
  closing: AbortSignal,
  judge: (request: Evaluation, hangUp: AbortSignal) => Promise<Report>,
) {
  let pending = 0
  // It comes before the body is read, so that bodies in memory are bounded too.
  const admit: MiddlewareHandler = async (context, next) => {
    if (closing.aborted) return context.json({ error: 'The service is shutting down.' }, 503, RETRY_LATER)
    if (pending >= MAX_PENDING)
      return context.json({ error: `${pending} requests are waiting already.` }, 429, RETRY_LATER)
    pending++
    await next().finally(() => pending--)
  }
  const limitBody = bodyLimit({
    maxSize: MAX_BODY_BYTES,
    onError: (context) => context.json({ error: `The body is over the limit of ${MAX_BODY_BYTES} bytes.` }, 413),
  })

  return new Hono()
    .use(async (context, next) => {
      await next()
      if (closing.aborted) context.header('Connection', 'close')
    })
    .get('/health', (context) => context.json({ status: 'ok', pending }))
    .post('/evaluate', requireToken(token), admit, limitBody, async (context) => {
      const request = parseRequest(Buffer.from(await context.req.arrayBuffer()))
      return context.json(await judge(request, context.req.raw.signal))
    })
    .notFound((context) => context.json({ error: 'The routes are POST /evaluate and GET /health.' }, 404))
    .onError((error, context) => context.json({ error: error.message }, error instanceof UserError ? 400 : 500))
}

/** Hono's own check answers 400 to a token with characters outside RFC 6750, which people's tokens have. */
function requireToken(token: string): MiddlewareHandler {
  const digest = (bytes: Buffer) => createHash('sha256').update(bytes).digest()
  return async (context, next) => {
    const given = /^Bearer +(.+)$/i.exec(context.req.header('Authorization') ?? '')?.[1] ?? ''
    if (timingSafeEqual(digest(Buffer.from(given, 'latin1')), digest(Buffer.from(token)))) return next()
    const error = 'Send the header "Authorization: Bearer" with the value of PATCHGATE_TOKEN.'
    return context.json({ error }, 401, { 'WWW-Authenticate': 'Bearer' })
  }
}

function parseRequest(body: Buffer): Evaluation {
  const reading = body.length === 0 ? { value: {} } : readJson(body, requestSchema)
  if ('value' in reading) return reading.value
  throw new UserError(
    `The body is not valid (${reading.problem}). Send a JSON object with any of "task", "candidates" and "patches".`,
  )
}

async function evaluate(request: Evaluation, fixed: Options, cwd: string, signal: AbortSignal): Promise<Report> {
  const task = request.task?.trim() || fixed.task
  const options: Options = { ...fixed, mode: 'fix', task, candidates: request.candidates ?? fixed.candidates }
  const outDir = await fs.mkdtemp(path.join(os.tmpdir(), 'patchgate-request-'))
  try {
    return await runJob({ options, cwd, outDir, signal, diffs: request.patches ?? undefined, emit: () => undefined })
  } finally {
    await fs.rm(outDir, { recursive: true, force: true })
  }
}

/** Runs one piece of work at a time, in order. Work that is aborted while it waits gives up its place at once. */
function createQueue() {
  const line = new Set<() => void>()
  return async <Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> => {
    signal.throwIfAborted()
    let wake: () => void = () => undefined
    await new Promise<void>((resolve) => {
      line.add((wake = resolve))
      signal.addEventListener('abort', wake)
      if (line.size === 1) wake()
    })
    try {
      signal.throwIfAborted()
      return await work()
    } finally {
      line.delete(wake)
      line.values().next().value?.()
    }
  }
}
