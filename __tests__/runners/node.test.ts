import path from 'node:path'
import { describedSample, folderWith, keepsTheContract, REPOSITORY } from '../support/runner-contract.ts'
import { watched } from '../support/watched.ts'

const HEADER = `const { test, describe, it, before } = require('node:test')\n`

describe('node:test behind npm test, with its own reporter and NODE_OPTIONS', () => {
  keepsTheContract('node:test', () => {
    const sample = describedSample(HEADER)
    const scripts = { test: 'NODE_OPTIONS=--no-warnings node --test --test-reporter=dot' }
    return {
      ...sample,
      dir: folderWith({ ...sample.files, 'package.json': JSON.stringify({ scripts }) }),
      command: 'npm test',
    }
  })
})

describe('jest with a coverage threshold', () => {
  keepsTheContract('jest', () => {
    const sample = describedSample('')
    const jest = { collectCoverageFrom: ['sum.js'], coverageThreshold: { global: { functions: 100 } }, transform: {} }
    const dir = folderWith({ ...sample.files, 'package.json': JSON.stringify({ jest }) }, REPOSITORY)
    return { ...sample, dir, command: 'node_modules/.bin/jest -i --coverage --coverageProvider=v8' }
  })
})

test('a failed subtest is one failure, and its parent runs whole when focused', async () => {
  const dir = folderWith({
    'a.test.mjs': `import test from 'node:test'
      test('outer', async (t) => { await t.test('good', () => {}); await t.test('bad', () => { throw Error('no') }) })
      test('other', { todo: true }, () => { throw Error('known') })`,
  })
  for (const command of ['node --test', 'node a.test.mjs']) {
    const whole = await watched(dir, command)
    expect(whole.status).toEqual({
      'a.test.mjs > outer': 'passed',
      'a.test.mjs > outer > good': 'passed',
      'a.test.mjs > outer > bad': 'failed',
      'a.test.mjs > other': 'skipped',
    })
    expect(whole.incomplete).toBeUndefined()
    expect((await watched(dir, command, { only: whole.failed })).tests).toHaveLength(3)
    expect((await watched(dir, command, { without: whole.failed })).code).toBe(0)
  }
})

test('a failure is reported while the run goes on, and even where the exit code is forced', async () => {
  const failing = `${HEADER} test('bad', () => { throw Error('no') })\n`
  const slow = folderWith({ 'a.test.js': `${failing} test('slow', () => new Promise((r) => setTimeout(r, 1e6)))` })
  expect(await watched(slow, 'node --test', { stop: true })).toMatchObject({
    end: 'stopped',
    failed: [{ name: 'bad' }],
  })
  const forced = folderWith({ 'a.test.js': `${failing} process.on('exit', () => { process.exitCode = 0 })` })
  expect(await watched(forced, 'node a.test.js >/dev/null')).toMatchObject({ code: 0, failed: [{ name: 'bad' }] })
})

test('a run that a test starts is neither reported nor narrowed', async () => {
  const dir = folderWith({
    'fixture.js': `${HEADER} test('inner', () => { throw Error('meant') })`,
    'a.test.js': `${HEADER} test('outer', () => {
      const { NODE_TEST_CONTEXT, ...env } = process.env
      require('assert').equal(env.NODE_OPTIONS, undefined)
      require('assert').equal(require('child_process').spawnSync('node', ['--test', 'fixture.js'], { env }).status, 1)
    })`,
  })
  const whole = await watched(dir, 'node --test a.test.js')
  expect(whole.status).toEqual({ 'a.test.js > outer': 'passed' })
  expect((await watched(dir, 'node --test a.test.js', { only: whole.tests })).status).toEqual(whole.status)
})

test('plain scripts, failed hooks and exits while loading', async () => {
  const dir = folderWith({
    'plain.test.js': `require('assert').ok(true)`,
    'hook.test.js': `${HEADER} describe('s', () => { before(() => { throw Error('no database') }); it('t', () => {}) })`,
  })
  const run = await watched(dir, 'node --test')
  expect(run.status).toMatchObject({ 'plain.test.js': 'passed', 'hook.test.js > s': 'failed' })
  expect(run.excerpt).toContain('no database')
  const early = folderWith({ 'a.test.js': `process.exit(0)\n${HEADER}` })
  expect(await watched(early, 'node --test')).toMatchObject({ code: 0, incomplete: expect.stringMatching(/ended/) })
})

test.each(['', "describe('s', () => {"])('an exit from the last hook is a proper end', async (suite) => {
  const script = `${HEADER} ${suite} it('t', () => {}); require('node:test').after(() => process.exit(0)) ${suite && '})'}`
  const run = await watched(folderWith({ 'a.test.js': script }), 'node --test')
  expect([run.ran.length, run.incomplete]).toEqual([1, undefined])
})

test('ids hold no root, time or random value, and such a test can still be selected', async () => {
  const files = {
    'a.test.js': `${HEADER} test([__dirname, Date.now(), require('crypto').randomUUID(), 1234567890].join(' '), () => {})`,
  }
  const whole = await watched(folderWith(files), 'node --test')
  expect(whole.ran).toEqual(['a.test.js > . <now> <uuid> 1234567890'])
  expect((await watched(folderWith(files), 'node --test', { only: whole.tests })).ran).toEqual(whole.ran)
})

test('a runner that finds no test is still named', async () => {
  const dir = folderWith({ 'package.json': '{}' }, REPOSITORY)
  expect(await watched(dir, 'node_modules/.bin/jest')).toMatchObject({ runners: ['jest'], tests: [] })
  expect(await watched(folderWith({}), 'node --test --test-reporter=spec')).toMatchObject({
    runners: ['node:test'],
    tests: [],
  })
})

test('the hooks are not counted as uncovered code', async () => {
  const { output } = await watched(
    folderWith({ 'a.test.js': `${HEADER} test('t', () => {})` }),
    'node --test --experimental-test-coverage',
  )
  expect(output).toContain('all files')
  expect(output).not.toContain('.cjs')
})

test('files are relative to the root when the command runs below it', async () => {
  const dir = folderWith({ 'app/a.test.js': `${HEADER} test('t', () => {})` })
  expect((await watched(dir, 'node --test', { directory: 'app' })).tests[0].file).toBe('app/a.test.js')
})

test('other programs run as they would without us', async () => {
  const permission = process.allowedNodeEnvironmentFlags.has('--permission') ? 'permission' : 'experimental-permission'
  const dir = folderWith({ 'own.cjs': 'globalThis.own = 7' })
  const command = `node -p own; NODE_OPTIONS= '${process.execPath}' -p 8; NODE_OPTIONS= node --no-warnings --${permission} -p 9; exit 3`
  const env = { NODE_OPTIONS: '--require ./own.cjs', PATH: `${path.dirname(process.execPath)}:${process.env.PATH}` }
  const run = await watched(dir, command, { env })
  expect(run).toMatchObject({ output: '7\n8\n9\n', code: 3, runners: [], tests: [] })
  expect(run.canSelect).toEqual({ only: false, without: false })
})
