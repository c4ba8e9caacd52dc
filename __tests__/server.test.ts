import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { endpoint } from './support/endpoint.ts'
import { CLI, flags, start } from './support/product.ts'
import { git, scratch } from './support/project.ts'
import { sumDiff, sumProject } from './support/sum-project.ts'

const TOKEN = 'dummy-token!'
const authorization = `Bearer ${TOKEN}`
const dir = sumProject()
const started = []
afterAll(() => started.forEach((child) => child.kill('SIGKILL')))

async function until(condition) {
  while (!(await condition())) await sleep(20)
}

const launch = (inputs, env) =>
  start(CLI, ['serve', ...flags({ 'test-command': 'node --test', port: 0, ...inputs })], dir, env)

async function service(inputs = {}) {
  const temp = scratch()
  const running = launch(inputs, { PATCHGATE_TOKEN: TOKEN, TMPDIR: temp })
  started.push(running.child)
  const address = () => /Listening on (\S+)/.exec(running.text.stderr)?.[1]
  await until(() => address() ?? running.child.exitCode !== null)
  const url = address()
  const post = async (body, init = {}) => {
    const text = typeof body === 'string' ? body : JSON.stringify(body)
    const response = await fetch(`${url}/evaluate`, { method: 'POST', headers: { authorization }, body: text, ...init })
    return { status: response.status, headers: response.headers, json: await response.json() }
  }
  const pending = async () => (await (await fetch(`${url}/health`)).json()).pending
  return { ...running, url, temp, post, pending }
}

/** A model that answers only when told to, so that a request stays under way. */
async function heldModel() {
  let release
  const released = new Promise((resolve) => (release = resolve))
  const model = await endpoint(() => released.then(() => `\`\`\`diff\n${sumDiff('a + b')}\`\`\``))
  return { ...model, release }
}

test('it does not start without a token', async () => {
  const { code, stdout, stderr } = await launch({}, { PATCHGATE_TOKEN: '' }).done
  expect([code, stdout + stderr]).toEqual([2, expect.stringContaining('PATCHGATE_TOKEN')])
})

describe('a running service', () => {
  let running
  beforeAll(async () => (running = await service()))

  test('listens on loopback, and names a port that is taken', async () => {
    expect(running.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/)
    const second = await launch({ port: new URL(running.url).port }, { PATCHGATE_TOKEN: TOKEN }).done
    expect([second.code, second.stdout + second.stderr]).toEqual([2, expect.stringContaining('Choose another')])
  })

  test('gives each client the verdict on its own patch, and leaves nothing behind', async () => {
    const expressions = ['a + b', 'a * b', 'b + a']
    const answers = await Promise.all(expressions.map((sum) => running.post({ patches: [sumDiff(sum)] })))
    expect(answers.map(({ json }) => json.verdict)).toEqual(['verified', 'rejected', 'verified'])
    expect(answers.map(({ json }) => /^\+.*=> (.*)/m.exec(json.candidates[0].patch)[1])).toEqual(expressions)
    expect(git(dir, 'status', '--porcelain')).toBe('')
    // The folder that holds one user's copies stays, empty.
    const left = fs.readdirSync(running.temp, { recursive: true })
    expect(left.filter((name) => /^patchgate-(request|[^/\\]+[/\\])/.test(name))).toEqual([])
  })

  test.each([{}, { authorization: 'Bearer wrong' }, { authorization: TOKEN }])('refuses %j', async (headers) => {
    expect((await running.post({}, { headers })).status).toBe(401)
  })

  test.each([
    ['{"patches": [', /JSON/],
    [{ 'test-command': 'true' }, /test-command/],
    [{ candidates: 'many' }, /candidates/],
    [{ patches: 'one' }, /patches/],
    [{}, /no endpoint/],
  ])('names the fault in %j', async (body, fault) => {
    expect(await running.post(body)).toMatchObject({ status: 400, json: { error: expect.stringMatching(fault) } })
  })

  test.each([{ 'content-length': 3 * 2 ** 20 }, { 'transfer-encoding': 'chunked' }])(
    'bounds a body with %j',
    async (headers) => {
      const request = http.request(`${running.url}/evaluate`, {
        method: 'POST',
        headers: { authorization, ...headers },
      })
      request.write(Buffer.alloc(2 * 2 ** 20 + 1))
      const [response] = await once(request, 'response')
      request.destroy()
      expect(response.statusCode).toBe(413)
    },
  )
})

test('a full queue turns clients away, and those who hang up free their place and their work', async () => {
  const model = await heldModel()
  const { post, pending } = await service({ endpoint: model.url })
  const [first, rest] = [new AbortController(), new AbortController()]
  const ask = ({ signal }) => post({ candidates: 1, task: 'Add the numbers.' }, { signal }).catch(() => 'gone')
  void ask(first)
  await until(() => model.requests.length > 0)
  expect(model.requests[0].prompt).toContain('Add the numbers.')
  Array.from({ length: 63 }, () => ask(rest))
  await until(async () => (await pending()) === 64)
  const { status, headers } = await post({})
  expect([status, headers.get('retry-after')]).toEqual([429, '30'])

  rest.abort()
  await until(async () => (await pending()) === 1)
  first.abort()
  await until(async () => (await pending()) === 0)
  expect(model.requests).toHaveLength(1)
})

// Windows has no signal that a process can catch from another.
const onPosix = process.platform === 'win32' ? test.skip : test
onPosix('on SIGTERM it answers what it has accepted, takes nothing new, and exits', async () => {
  const model = await heldModel()
  const { child, done, post, pending } = await service({ endpoint: model.url })
  const answers = [post({ candidates: 1 }), post({ candidates: 1 })]
  await until(async () => (await pending()) === 2)
  child.kill('SIGTERM')
  await until(() =>
    pending().then(
      () => false,
      () => true,
    ),
  )
  model.release()
  expect((await Promise.all(answers)).map(({ json }) => json.verdict)).toEqual(['verified', 'verified'])
  expect((await done).code).toBe(0)
})
