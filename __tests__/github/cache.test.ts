import { jest } from '@jest/globals'
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import os from 'node:os'
import path from 'node:path'
import { actionsStore } from '../../src/github/cache.ts'
import { scratch } from '../support/project.ts'
import { inWorkflow } from '../support/workflow.ts'

/** The cache service's first protocol, which GitHub Enterprise Server and act speak. Entries cannot be replaced. */
const entries = []
const server = http.createServer(async (request, response) => {
  const url = new URL(request.url, `http://${request.headers.host}`)
  const body = Buffer.concat(await request.toArray())
  const entry = entries[Number(/\d+$/.exec(url.pathname)?.[0]) - 1]
  const json = (value) => response.end(JSON.stringify(value))
  if (url.pathname.endsWith('/cache')) {
    const [prefix] = url.searchParams.get('keys').split(',')
    const at = entries.findLastIndex(
      ({ key, version }) => key.startsWith(prefix) && version === url.searchParams.get('version'),
    )
    return at < 0
      ? response.writeHead(204).end()
      : json({ cacheKey: entries[at].key, archiveLocation: `${url.origin}/${at + 1}` })
  }
  if (request.method === 'GET') return response.end(entry.archive)
  if (request.method === 'PATCH') entry.archive = body
  if (entry) return json({})
  const reserved = JSON.parse(body.toString())
  if (entries.some(({ key }) => key === reserved.key)) return response.writeHead(409).end()
  return json({ cacheId: entries.push(reserved) })
})

const [home, workspace] = [scratch(), scratch()]
const store = actionsStore()
let printed

function newJob(env = { ACTIONS_CACHE_URL: `http://127.0.0.1:${server.address().port}/` }) {
  inWorkflow(
    'push',
    {},
    { GITHUB_WORKSPACE: workspace, RUNNER_TEMP: scratch(), ACTIONS_RUNTIME_TOKEN: 'dummy', ...env },
  )
}

beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'))
afterAll(() => server.close().closeAllConnections())
beforeEach(() => {
  jest.spyOn(os, 'homedir').mockReturnValue(home)
  printed = jest.spyOn(process.stdout, 'write').mockReturnValue(true)
})
afterEach(() => jest.restoreAllMocks())

test('a later job gets the newest value of a key, and no file stays behind', async () => {
  newJob()
  const key = `commas, and a great length ${'x'.repeat(600)}`
  expect(await store.get(key)).toBeUndefined()
  await store.put(key, { patch: 'first' })
  await store.put(key, { patch: 'second é' })
  await store.put('other', 1)
  newJob()
  expect(await store.get(key)).toEqual({ patch: 'second é' })
  expect(fs.readdirSync(path.join(home, '.cache', 'patchgate'))).toEqual([])
})

test('a corrupt entry is a miss', async () => {
  newJob()
  await store.put('corrupt', { patch: 'text' })
  entries.at(-1).archive = Buffer.from('not an archive')
  expect(await store.get('corrupt')).toBeUndefined()
})

test('without a cache service it does nothing and says nothing', async () => {
  newJob({})
  await store.put('absent', 1)
  expect(await store.get('absent')).toBeUndefined()
  expect(printed).not.toHaveBeenCalled()
})
