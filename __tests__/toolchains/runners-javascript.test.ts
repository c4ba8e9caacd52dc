import { describedSample, folderWith, installed, keepsTheContract, SUM } from '../support/runner-contract.ts'
import { watched } from '../support/watched.ts'

const npm = (name, packages) => installed(name, `npm install --no-audit --no-fund ${packages}`)
const tools = () => npm('js', 'vitest@4.1.12 @vitest/coverage-v8@4.1.12 mocha@12.0.3 tape@5.9.0 c8@10.1.3')

function vitestSample(vitest, flags) {
  const sample = describedSample(`import { describe, it } from 'vitest'`)
  const config = `export default { test: { reporters: ['tap'], coverage: { include: ['sum.js'], thresholds: { lines: 1 } } } }`
  const files = { ...sample.files, 'vitest.config.mjs': config }
  for (const change of [files, sample.mend, sample.exit, sample.unloadable])
    change['sum.js'] = change['sum.js'].replace('exports.sum', 'export const sum')
  files['test/a.test.js'] = files['test/a.test.js'].replace(
    /const assert.*/,
    `import assert from 'assert'; import { sum } from '../sum.js'`,
  )
  return {
    ...sample,
    dir: folderWith(files, vitest),
    command: `node_modules/.bin/vitest run ${flags}`,
    catchesExit: true,
  }
}

describe('vitest with its own reporter and a coverage threshold', () => {
  keepsTheContract('vitest', () => vitestSample(tools(), '--coverage'))
})

test('vitest: a failure is known before its file ends, after its retries and under its own id', async () => {
  const tests = `import { it } from 'vitest'
    let tries = 0
    it('same', { retry: 2 }, () => { if (tries++ < 1) throw Error('once') })
    it('same', () => { throw Error('always') })
    it('never ends', { timeout: 0 }, () => new Promise(() => {}))`
  const run = await watched(folderWith({ 'a.test.js': tests }, tools()), 'node_modules/.bin/vitest run', { stop: true })
  expect([run.end, run.status]).toEqual(['stopped', { 'a.test.js > same': 'passed', 'a.test.js > same #2': 'failed' }])
})

describe.each([
  ['under c8', 'c8 --check-coverage --functions 100 --lines 100 node_modules/.bin/mocha --fail-zero -R dot'],
  ['in parallel', 'mocha --parallel --jobs 2'],
])('mocha %s', (name, command) => {
  keepsTheContract('mocha', () => {
    const sample = describedSample('')
    return { ...sample, dir: folderWith(sample.files, tools()), command: `node_modules/.bin/${command}` }
  })
})

test('mocha: a retried test counts once, and a failed hook stands for its file', async () => {
  const dir = folderWith(
    {
      'test/a.js': `let tries = 0
        it('retried', function () { this.retries(2); if (tries++ < 1) throw Error('once') })
        describe('s', () => { before(() => { throw Error('no database') }); it('t', () => {}) })`,
    },
    tools(),
  )
  const run = await watched(dir, 'node_modules/.bin/mocha')
  expect(run.tests).toMatchObject([
    { name: 'retried', status: 'passed' },
    { placeholder: true, file: 'test/a.js' },
  ])
})

function tapSample(library) {
  const files = {
    ...SUM.files,
    'package.json': '{}',
    'test/a.js': `const { test } = require('${library}'), { sum } = require('../sum.js')
      test('sum', (t) => {
        t.test('adds', (t) => { const got = sum(1, 2); t.equal(got, 3, 'got ' + got); t.end() })
        t.end()
      })
      test('other', (t) => { t.pass(); t.end() })`,
    'test/b.js': `require('${library}').test('sum', (t) => { t.pass(); t.end() })`,
  }
  const passed = ['test/a.js > sum', 'test/a.js > other', 'test/b.js > sum'].map((id) => [id, 'passed'])
  const status = { 'test/a.js > sum > adds': 'failed', ...Object.fromEntries(passed) }
  return { ...SUM.changes, files, status, file: 'test/a.js', message: 'got -1' }
}

describe('tape with its output hidden', () => {
  keepsTheContract('tape', () => {
    const sample = tapSample('tape')
    return {
      ...sample,
      dir: folderWith(sample.files, tools()),
      command: 'node_modules/.bin/tape test/*.js >/dev/null',
      focused: ['test/a.js > sum', 'test/a.js > sum > adds'],
    }
  })
})

test('tape is named even if it finds no test', async () => {
  expect(await watched(folderWith({}, tools()), "node_modules/.bin/tape 'test/*.js'")).toMatchObject({
    runners: ['tape'],
    tests: [],
  })
})

describe.each([
  ['16.3.10', '--no-coverage -R classic'],
  ['21.8.0', ''],
])('node-tap %s', (version, flags) => {
  keepsTheContract('tap', () => {
    const sample = tapSample('tap')
    const status = { ...sample.status, 'test/a.js': 'passed', 'test/b.js': 'passed' }
    return {
      ...sample,
      dir: folderWith(sample.files, npm(`tap-${version}`, `tap@${version}`)),
      command: `node_modules/.bin/tap ${flags} test/a.js test/b.js`,
      status,
      focused: Object.keys(status)
        .filter((id) => id.startsWith('test/a.js'))
        .sort(),
      rigid: true,
      catchesExit: true,
    }
  })
})
