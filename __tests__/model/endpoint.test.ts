import { once } from 'node:events'
import http from 'node:http'
import net from 'node:net'
import { jest } from '@jest/globals'
import { UserError } from '../../src/errors.ts'
import { connect } from '../../src/model/connect.ts'
import { parseOptions } from '../../src/options.ts'
import { endpoint } from '../support/endpoint.ts'

const KEY = 'dummy-key-12345'
const never = new AbortController().signal
const redact = (text) => text.replaceAll(KEY, '***')

const open = (url, inputs = {}) =>
  connect(
    parseOptions((name) => ({ 'test-command': 'x', endpoint: url, ...inputs })[name]),
    { redact, signal: never },
  )
const ask = (model, index = 0, prompt = () => 'hello', signal = never) =>
  model.ask({ prompt: (budget) => [{ role: 'user', content: prompt(budget) }], index, signal })
const askMany = (model, count, prompt?) =>
  Promise.all(Array.from({ length: count }, (_, index) => ask(model, index, prompt)))
const failure = (status, error, headers?) => ({ status, body: { error }, headers })
const words = (length) => 'const value = other(1)\n'.repeat(length).slice(0, length)

const servers = []
afterAll(() => servers.forEach((server) => server.close().closeAllConnections()))
async function raw(handle) {
  const server = http.createServer(handle)
  servers.push(server)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { server, url: `http://127.0.0.1:${server.address().port}` }
}
const json = (response, status, body) =>
  void response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
const events = (response, ...chunks) =>
  void response
    .writeHead(200, { 'content-type': 'text/event-stream' })
    .end(chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join(''))
const COMPLETION = { choices: [{ message: { content: 'ok' }, finish_reason: 'stop' }] }

async function withEnv(variables, run) {
  const before = { ...process.env }
  Object.assign(process.env, variables)
  try {
    await run()
  } finally {
    for (const name of Object.keys(variables)) delete process.env[name]
    Object.assign(process.env, before)
  }
}

describe('connecting', () => {
  test.each(['', '/', '/v1', '/v1/', '/v1/chat/completions', '/v1?api-version=2'])(
    'takes the URL ending in %j',
    async (ending) => {
      const { url, requests } = await endpoint(() => 'ok')
      const model = await open(url.replace('/v1', ending))
      expect(requests).toEqual([])
      expect(await ask(model)).toEqual({ kind: 'text', model: 'scripted', text: 'ok', cutOff: false })
      expect(requests[0].url).toBe(`/v1/chat/completions${ending.replace(/^[^?]*/, '')}`)
    },
  )

  test('names what is wrong before any token is spent', async () => {
    const { url } = await endpoint(() => 'ok', { models: ['a', 'b'] })
    await expect(open(url)).rejects.toThrow(/Set it to one of a, b/)
    await expect(open((await endpoint(() => 'ok', { models: [] })).url)).rejects.toThrow(/lists no model/)
    await expect(open(`${url}/x?key=hidden`)).rejects.toThrow(`${url}/x/v1/models?key=… `)
    await expect(open(url, { 'api-key': 'a\nb' })).rejects.toThrow(/api-key holds a line break/)
    const locked = await raw((_, response) => json(response, 401, { error: { message: `Wrong key ${KEY}` } }))
    await expect(open(locked.url, { model: 'm', 'api-key': KEY })).rejects.toThrow(
      /refused the key \(401 Wrong key \*\*\*\)/,
    )
    const closed = await raw(() => undefined)
    await once(closed.server.close(), 'close')
    await expect(open(closed.url, { model: 'm' })).rejects.toThrow(/cannot be reached.*ECONNREFUSED/)
  })

  test('needs no list of models when model is set', async () => {
    const { url } = await raw((request, response) =>
      json(response, request.url === '/v1/chat/completions' ? 200 : 404, COMPLETION),
    )
    expect((await askMany(await open(url, { model: 'm' }), 2)).map(({ text }) => text)).toEqual(['ok', 'ok'])
    await expect(ask(await open(`${url}/x`, { model: 'm' }))).rejects.toThrow(
      `no chat API at ${url}/x/chat/completions or`,
    )
  })
})

describe('where code goes', () => {
  test('OPENAI_* variables neither redirect nor add to a request', async () => {
    const [right, wrong] = [await endpoint(() => 'ok'), await endpoint(() => 'no')]
    const planted = { OPENAI_API_KEY: 'planted', OPENAI_ORG_ID: 'planted', OPENAI_CUSTOM_HEADERS: 'x-extra: planted' }
    await withEnv({ ...planted, OPENAI_BASE_URL: wrong.url }, async () => ask(await open(right.url)))
    expect(wrong.requests).toEqual([])
    expect(JSON.stringify(right.requests[0].headers)).not.toMatch(/planted|authorization/)
  })

  test('a redirect is not followed', async () => {
    const elsewhere = await endpoint(() => 'no')
    const { url } = await endpoint(() => failure(307, {}, { location: `${elsewhere.url}/chat/completions` }))
    await expect(ask(await open(url))).rejects.toThrow(`redirects to ${elsewhere.url}`)
    expect(elsewhere.requests).toEqual([])
  })

  test('the key is in the header and not in the prompt', async () => {
    const { url, requests } = await endpoint(() => 'ok')
    await ask(await open(url, { 'api-key': KEY }), 0, () => `KEY=${KEY}`)
    expect(requests[0]).toMatchObject({ prompt: 'KEY=***', headers: { authorization: `Bearer ${KEY}` } })
  })

  test('a proxy carries requests, except to loopback', async () => {
    const { url } = await endpoint(() => 'ok')
    const proxy = await raw(() => undefined)
    const tunnels = []
    proxy.server.on('connect', (request, socket) => {
      const onward = net.connect(Number(new URL(url).port), '127.0.0.1')
      tunnels.push({ to: request.url, socket })
      socket.write('HTTP/1.1 200 OK\r\n\r\n')
      socket
        .on('close', () => onward.destroy())
        .pipe(onward)
        .pipe(socket)
    })
    await withEnv({ http_proxy: proxy.url, no_proxy: '' }, async () => {
      await ask(await open(url))
      expect(tunnels).toEqual([])
      expect((await ask(await open('http://model.invalid/v1'))).text).toBe('ok')
    })
    expect(tunnels[0].to).toBe('model.invalid:80')
    for (const { socket } of tunnels) socket.destroy()
  })
})

describe('requests', () => {
  test('start at once, carry the options, and are shared among the models', async () => {
    let release
    const all = new Promise((resolve) => (release = resolve))
    const { url, requests } = await endpoint((_, index) => (index === 7 && release('ok'), all))
    const inputs = {
      model: 'a\nb',
      temperature: '0',
      'request-options': '{"top_p": 0.5, "max_completion_tokens": 999, "n": 3}',
    }
    const answers = await askMany(await open(url, inputs), 8)
    expect(answers.map(({ model }) => model).join('')).toBe('abababab')
    const rest = {
      temperature: 0,
      top_p: 0.5,
      max_completion_tokens: 999,
      stream: true,
      stream_options: { include_usage: true },
    }
    expect(requests[0].body).toEqual({ model: expect.any(String), messages: expect.any(Array), ...rest })
  })

  test('lose or rename the parameters that a server refuses', async () => {
    const { url, requests } = await endpoint((body) => {
      if (body.max_tokens)
        return failure(400, { message: "'max_tokens' is not supported. Use 'max_completion_tokens' instead." })
      if (body.max_completion_tokens > 4096) return failure(400, { message: 'max_completion_tokens is too large' })
      if ('temperature' in body) return failure(422, { message: 'Unsupported value', param: 'temperature' })
      return body.seed ? { status: 400, body: [{ error: { message: 'Unknown name "seed"' } }] } : 'ok'
    })
    const model = await open(url, { temperature: '0.2', 'request-options': '{"seed": 1, "top_p": 0.5}' })
    expect((await askMany(model, 3)).map(({ text }) => text)).toEqual(['ok', 'ok', 'ok'])
    expect(requests.at(-1).body).toMatchObject({ max_completion_tokens: 4096, top_p: 0.5 })
    expect(model.findings.map(({ message }) => /parameter (\w+)/.exec(message)[1])).toEqual(['temperature', 'seed'])
  })

  test.each([
    [401, { message: 'Incorrect API key' }, /wants a key/],
    [404, { message: 'The model `x` does not exist', code: 'model_not_found' }, /Check input model/],
    [404, { message: 'model "x" not found, try pulling it first' }, /Check input model/],
    [429, { message: 'You exceeded your quota', type: 'insufficient_quota' }, /quota .* is spent/],
    [402, { message: 'No balance' }, /quota .* is spent/],

    [400, { message: 'too long', code: 'context_length_exceeded' }, /Raise the server's context size/],
  ])('end in one error after %d %j', async (status, error, message) => {
    const { url, requests } = await endpoint(() => failure(status, error))
    const model = await open(url)
    const reasons = (await Promise.allSettled([ask(model), ask(model)])).map(({ reason }) => reason)
    expect(reasons[0]).toBeInstanceOf(UserError)
    expect(reasons[0].message).toMatch(message)
    expect(reasons[1]).toBe(reasons[0])
    const sent = requests.length
    await expect(ask(model)).rejects.toBe(reasons[0])
    expect(requests).toHaveLength(sent)
  })

  test.each([
    ['a rate limit', failure(429, { message: 'Slow down' }, { 'retry-after': '0.05' })],
    ['a shared context', failure(500, { message: 'Context size has been exceeded.' })],
  ])('go fewer at a time under %s', async (_, refusal) => {
    let active = 0
    const { url } = await endpoint(async () => {
      if (active >= 2) return refusal
      active++
      await new Promise((resolve) => setTimeout(resolve, 40))
      active--
      return 'ok'
    })
    expect((await askMany(await open(url), 16)).map(({ text }) => text)).toEqual(Array(16).fill('ok'))
  })

  test('wait as long as Retry-After says', async () => {
    const times = []
    const { url } = await endpoint(() =>
      times.push(Date.now()) === 1 ? failure(429, {}, { 'retry-after': '1' }) : 'ok',
    )
    await ask(await open(url))
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(990)
  })

  test.each([
    { message: 'the request exceeds the available context size', type: 'exceed_context_size_error', n_ctx: 4096 },
    { message: "This model's maximum context length is 4096 tokens." },
    { message: 'prompt is too long' },
  ])('shrink to one shorter prompt after %j', async (error) => {
    const taken = new Set()
    const { url } = await endpoint(({ messages: [{ content }] }) =>
      content.length > 12_000 ? failure(400, error) : taken.add(content) && 'ok',
    )
    await askMany(await open(url), 4, words)
    expect([...taken].map(({ length }) => length > 6000)).toEqual([true])
  })

  test('fit a context that the list of models states', async () => {
    let body
    const { url } = await raw(async (request, response) => {
      if (request.method === 'POST') body = JSON.parse(Buffer.concat(await request.toArray()))
      json(response, 200, body ? COMPLETION : { data: [{ id: 'm', max_model_len: 8192 }] })
    })
    await ask(await open(url), 0, words)
    expect(body.messages[0].content.length / 3 + body.max_tokens).toBeLessThan(8192)
  })

  test('stay within the token budget, though all are asked for at once', async () => {
    const { url, requests } = await endpoint(({ max_tokens }) => ({
      content: 'ok',
      usage: { prompt_tokens: 1000, completion_tokens: max_tokens },
    }))
    const model = await open(url, { 'token-budget': '12000' })
    const answers = await askMany(model, 8, () => words(3000))
    expect(model.usage.promptTokens + model.usage.completionTokens).toBe(12_000)
    expect(answers.filter(({ kind }) => kind === 'lost')).toHaveLength(8 - requests.length)
    expect(model.findings).toMatchObject([{ code: 'token-budget' }])
  })

  test('end with their signal', async () => {
    const stop = new AbortController()
    const { url } = await endpoint(() => stop.abort(new Error('cancelled')))
    await expect(ask(await open(url), 0, undefined, stop.signal)).rejects.toThrow('cancelled')
  })

  test('outlast 310 s of silence, but not a quarter of an hour', async () => {
    const silences = [310_000, 920_000]
    const { url } = await endpoint((_, index) => (jest.advanceTimersByTime(silences[index]), 'ok'))
    const model = await open(url)
    jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask'], advanceTimers: true })
    try {
      expect((await ask(model)).text).toBe('ok')
      expect((await ask(model)).reason).toMatch(/nothing came for 15 minutes/)
    } finally {
      jest.useRealTimers()
    }
  })
})

describe('replies', () => {
  const delta = (content, finish_reason = null) => ({ choices: [{ delta: { content }, finish_reason }] })

  test.each([
    ['a stream that breaks off', (response) => events(response, delta('half'))],
    [
      'an error inside a stream',
      (response) => events(response, delta('half'), { error: { code: 502, message: 'upstream' } }),
    ],
    ['an error under status 200', (response) => json(response, 200, { error: { message: 'overloaded' } })],
    ['a dropped connection', (response) => void response.destroy()],
    ['status 503', (response) => json(response, 503, {})],
  ])('are asked for again after %s', async (_, fail) => {
    const { url } = await endpoint((_, index, response) => (index === 0 ? fail(response) : 'ok'))
    expect((await ask(await open(url))).text).toBe('ok')
  })

  test('that fail do not sink the rest', async () => {
    const refusals = {
      down: failure(500, { message: 'broken' }, { 'retry-after': '0' }),
      strict: failure(400, { code: 'content_filter' }),
      odd: failure(400, { message: 'No.' }),
    }
    const { url } = await endpoint(({ model }) => refusals[model] ?? 'ok')
    const answers = await askMany(await open(url, { model: 'down\nstrict\nodd\nup' }), 4)
    expect(answers).toMatchObject([
      { reason: expect.stringContaining('500 broken') },
      { kind: 'lost' },
      { reason: expect.stringContaining('refused the request (400 No.)') },
      { text: 'ok' },
    ])
  })

  test.each([
    ['<think>a draft</think>\nok', 'ok'],
    ['a draft\n</think>\n\nok', 'ok'],
    ['<think>never ends', ''],
    ['```\n</think>\n```', '```\n</think>\n```'],
    [
      [
        { type: 'thinking', text: 'a draft' },
        { type: 'text', text: 'ok' },
      ],
      'ok',
    ],
  ])('lose their reasoning: %j', async (content, text) => {
    const { url } = await endpoint((_, __, response) => events(response, delta(content, 'stop')))
    const model = await open(url)
    expect((await ask(model)).text).toBe(text)
    expect(model.usage.completionTokens).toBeGreaterThan(0)
  })

  test('are cut off past the limit', async () => {
    const { url } = await endpoint((_, __, response) => events(response, ...Array(40).fill(delta(words(50_000)))))
    const { text, cutOff } = await ask(await open(url))
    expect([text.length, cutOff]).toEqual([1_050_000, true])
  })

  test('that count too few prompt tokens give a warning, and shorter prompts', async () => {
    const { url, requests } = await endpoint(() => ({
      content: 'ok',
      usage: { prompt_tokens: 2048, completion_tokens: 1 },
    }))
    const model = await open(url)
    await ask(model, 0, () => words(8000))
    expect(model.findings).toEqual([])
    await ask(model, 0, words)
    expect(model.findings).toMatchObject([
      { code: 'prompt-cut', message: expect.stringContaining('OLLAMA_CONTEXT_LENGTH') },
    ])
    await ask(model, 0, words)
    expect(requests[2].prompt.length).toBeLessThan(8000)
  })
})
