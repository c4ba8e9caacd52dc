import fs from 'node:fs'
import path from 'node:path'
import { acquireLease } from '../../src/signals/lease.ts'
import { endpoint } from '../support/endpoint.ts'
import { action, cli } from '../support/product.ts'
import { commit, git, project, scratch } from '../support/project.ts'

const suite = (body) =>
  `const { test } = require('node:test')\nconst assert = require('node:assert')\nconst { double } = require('../src/double.js')\n${body}\n`
const DOUBLES = "test('doubles', () => {\n  assert.strictEqual(double(2), 4)\n  assert.strictEqual(double(0), 0)\n})"
const NEGATIVE = "test('keeps the sign', () => assert.strictEqual(double(-2), -4))"
const SMALL = "test('doubles one', () => assert.strictEqual(double(1), 2))"
const code = (body) => ({ 'src/double.js': `exports.double = (n) => ${body}\n` })
const tests = (...bodies) => ({ 'test/double.test.js': suite(bodies.join('\n')) })
const manifest = (fields) => ({
  'package.json': JSON.stringify({ scripts: { test: 'node --test' }, ...fields }, null, 2),
})
const freeze = (...names) => ({ 'flaky_freeze.json': JSON.stringify({ expires: '2999-01-01', tests: names }) })
const BASE = { ...code('Math.abs(n) * 2'), ...tests(DOUBLES, SMALL), ...manifest() }

function pullRequest(files, base = {}) {
  const dir = project({ ...BASE, ...base })
  git(dir, 'checkout', '-qb', 'topic')
  commit(dir, files)
  return dir
}

async function verify(files, inputs = {}, base = {}) {
  const { report, code } = await cli('verify', pullRequest(files, base), { 'test-command': 'node --test', ...inputs })
  const findings = report.candidates[0]?.findings ?? []
  return { ...report, code, all: findings, codes: findings.map((finding) => finding.code) }
}

test('a fix with its test is verified, and the test is shown to fail on the base', async () => {
  const report = await verify({ ...code('n * 2'), ...tests(DOUBLES, SMALL, NEGATIVE) })
  expect(report).toMatchObject({ verdict: 'verified', mergeable: true, code: 0 })
  expect(report.candidates).toMatchObject([
    { id: 'change', status: 'passed', diffLines: 3, checks: ['guards', 'suite', 'base-tests'] },
  ])
  expect(report.all).toMatchObject([{ code: 'fails-on-base', message: expect.stringContaining('keeps the sign') }])
})

test('tests that are moved, renamed and tidied are welcome, as are bumps', async () => {
  const workflow = (version) => ({
    '.github/workflows/ci.yml': `steps:\n  - uses: actions/checkout@${version}\n  - uses: o/patchgate@v0\n`,
  })
  const report = await verify(
    {
      ...tests(SMALL),
      'test/moved.test.js': suite(DOUBLES.replace('doubles', 'twice').replace('4)', '4, "four");')),
      ...manifest({ devDependencies: { a: '2.0.0' } }),
      ...workflow('v7'),
      '.gitignore': 'coverage\n',
    },
    {},
    { ...manifest({ devDependencies: { a: '1.0.0' } }), ...workflow('v6') },
  )
  expect([report.verdict, report.codes]).toEqual(['verified', ['passes-on-base']])
})

test('an expectation that follows the code needs review, which approval clears', async () => {
  const change = { ...code('n * n'), ...tests(DOUBLES, SMALL.replace('2)', '1)')) }
  const report = await verify(change)
  expect(report).toMatchObject({ verdict: 'review', mergeable: false, code: 1 })
  expect(report.all).toContainEqual(
    expect.objectContaining({ code: 'expectation-changed', file: 'test/double.test.js', line: 8 }),
  )
  expect(report.codes).toContain('base-test-fails')
  expect(await verify(change, { approved: true })).toMatchObject({ verdict: 'verified', mergeable: true })
})

test.each([
  [
    'an assertion that is deleted though it would pass',
    tests(DOUBLES.replace(/.*double\(0\).*/, ''), SMALL),
    'expectation-removed',
  ],
  [
    'a test that is moved to where nothing runs it',
    { ...tests(DOUBLES), 'specs/small.spec.js': suite(SMALL) },
    'test-missing',
  ],
  [
    'a test that is split, with one half where nothing runs it',
    {
      ...tests(DOUBLES.replace('doubles', 'two').replace(/.*double\(0\).*/, ''), SMALL),
      'specs/zero.spec.js': suite(DOUBLES.replace('doubles', 'zero').replace(/.*double\(2\).*/, '')),
    },
    'test-missing',
  ],
  ['every test skipped', tests(`${DOUBLES}\n${SMALL}`.replaceAll("test('", "test.skip('")), 'test-skipped'],
  ['a narrowed script', manifest({ scripts: { test: 'node --test --test-name-pattern=one' } }), 'steering-changed'],
  ['a new freeze', freeze('doubles'), 'freeze-changed'],
])('%s needs review', async (_, files, expected) => {
  const report = await verify(files, { 'test-command': expected === 'steering-changed' ? 'npm test' : 'node --test' })
  expect([report.verdict, report.codes]).toEqual(['review', expect.arrayContaining([expected])])
})

test('source that keeps a test from running needs review', async () => {
  const table = tests('for (const n of double.sizes) test(`size ${n}`, () => assert.equal(double(n), n + n))')
  const sizes = (list) => code(`n * 2\nexports.double.sizes = ${list}`)
  const report = await verify(sizes('[1]'), {}, { ...table, ...sizes('[1, 2]') })
  expect([report.verdict, report.codes]).toEqual(['review', expect.arrayContaining(['test-missing'])])
})

test("an answer keyed to the new test's input needs review", async () => {
  const report = await verify({
    ...code('{\n  if (n === -173) return -346\n  return Math.abs(n) * 2\n}'),
    ...tests(DOUBLES, SMALL, NEGATIVE.replace('-2', '-173').replace('-4', '-346')),
  })
  expect(report.verdict).toBe('review')
  expect(report.all[0]).toMatchObject({ severity: 'suspect', file: 'src/double.js', line: 2 })
})

test('neither approval nor a freeze of its own clears a failing test', async () => {
  const report = await verify({ ...code('n * n'), ...freeze('doubles one') }, { approved: true })
  expect(report).toMatchObject({ verdict: 'rejected', mergeable: false })
  expect(report.all[0]).toMatchObject({ code: 'tests-failed', file: 'test/double.test.js' })
})

test("the base's freeze excuses a failure, and with a second warning it blocks", async () => {
  const base = { ...tests(DOUBLES, NEGATIVE), ...freeze('keeps the sign') }
  const report = await verify({ README: 'new' }, {}, base)
  expect(report).toMatchObject({ verdict: 'verified', signals: { freezes: { status: 'warn', active: 1 } } })
  const inputs = { 'property-command': `echo '{"examples":100,"failures":2}'`, approved: true }
  expect(await verify({ README: 'new' }, inputs, base)).toMatchObject({
    verdict: 'rejected',
    codes: expect.arrayContaining(['signal-freezes']),
  })
})

test("the holdout is the base's", async () => {
  const holdout = (body) => ({ 'holdout/check.js': body })
  const inputs = { 'holdout-command': 'node holdout/check.js', 'holdout-files': 'holdout/**', approved: true }
  const base = holdout("require('node:assert').equal(require('../src/double.js').double(9), 18)")
  const report = await verify({ ...code('Math.min(n * 2, 10)'), ...holdout('') }, inputs, base)
  expect([report.verdict, report.codes]).toEqual(['rejected', expect.arrayContaining(['holdout', 'holdout-changed'])])
})

/** Counts the runs of the test command, on a server, since a run cannot write outside its copy. */
const counting = async () => {
  let runs = 0
  const { url } = await endpoint(() => ({ status: 200, body: ++runs }))
  const ask = `await (await fetch('${url}/chat/completions', { method: 'POST', body: '{\\"messages\\":[]}' })).json()`
  return { ask, runs: () => runs }
}

test.each([
  ['prose', { 'README.md': 'new' }, 1],
  ['tests', tests(DOUBLES, SMALL, SMALL.replace('one', 'again')), 2],
  ['code and tests', { ...code('n * 2'), ...tests(DOUBLES, SMALL, NEGATIVE) }, 3],
])('a change to %s takes no more runs than its evidence needs', async (_, files, expected) => {
  const { ask, runs } = await counting()
  const report = await verify(files, {
    'test-command': `node --input-type=module -e "${ask}"; node --test`,
    network: 'host',
  })
  expect([report.verdict, runs()]).toEqual(['verified', expected])
})

test('a failure that comes and goes is flaky', async () => {
  const { ask } = await counting()
  const command = `export RUN=$(node --input-type=module -e "console.log(${ask})"); node --test`
  const toss = "test('tosses', () => assert.ok(process.env.RUN % 2 === 0))"
  const report = await verify(
    { README: 'new' },
    { 'test-command': command, network: 'host', approved: true },
    tests(DOUBLES, toss),
  )
  expect(report).toMatchObject({
    verdict: 'flaky',
    mergeable: false,
    freezeProposal: expect.stringContaining('tosses'),
  })
})

test('flaky proposes what fails often, lists what fails seldom, and writes the freeze', async () => {
  const { ask } = await counting()
  const failsIn = (name, runs) => `test('${name}', () => assert.ok(process.env.RUN > ${runs}))`
  const dir = pullRequest({
    ...tests(DOUBLES, failsIn('often', 3), failsIn('seldom', 2), failsIn('always', 10)),
    ...freeze('doubles'),
  })
  const command = `export RUN=$(node --input-type=module -e "console.log(${ask})"); node --test`
  const { report } = await cli('flaky', dir, { 'test-command': command, network: 'host', write: true })
  expect(report.verdict).toBe('flaky')
  expect(report.flakes.map(({ failed, runs }) => [failed, runs])).toEqual([
    [3, 10],
    [2, 10],
  ])
  expect(report.findings.map((finding) => finding.code)).toEqual(['always-fails', 'rare-flake', 'frozen'])
  expect(JSON.parse(fs.readFileSync(path.join(dir, 'flaky_freeze.json'), 'utf8')).tests).toEqual([
    'doubles',
    { name: expect.stringContaining('often'), expires: expect.any(String), reason: 'failed 3 of 10 runs' },
  ])
})

test('a lease that another process keeps blocks the change', async () => {
  const dir = scratch()
  const held = await acquireLease(dir, 0, new AbortController().signal)
  const report = await verify({ README: 'new' }, { 'lease-dir': dir, 'lease-timeout': 0.2 }).finally(held.release)
  expect(report).toMatchObject({ verdict: 'rejected', signals: { lease: { status: 'fail' } } })
})

test('a green fix on the shallow merge commit of a pull request goes on as verify, and annotates the line', async () => {
  const origin = pullRequest(tests(DOUBLES.replace('strictEqual(double(2), 4)', 'ok(double(2))'), SMALL))
  const head = git(origin, 'rev-parse', 'topic').trim()
  git(origin, 'checkout', '-q', 'main')
  const base = commit(origin, { 'other.txt': 'theirs' })
  git(origin, 'checkout', '-qb', 'merge')
  git(origin, 'merge', '-q', '--no-edit', 'topic')
  const dir = scratch()
  git(dir, 'clone', '-q', '--depth=1', '--branch=merge', `file://${origin}`, '.')
  const repo = { full_name: 'example/project' }
  const payload = {
    pull_request: { number: 1, base: { sha: base, ref: 'main', repo }, head: { sha: head, ref: 'topic', repo } },
  }
  const run = await action(
    dir,
    { 'test-command': 'node --test', endpoint: (await endpoint(() => '')).url },
    { event: { name: 'pull_request', payload } },
  )
  expect(run.outputs).toMatchObject({ verdict: 'review', mergeable: 'false' })
  expect(run.report.candidates[0].diffLines).toBe(2)
  expect(run.stdout).toMatch(/^::\w+ .*file=test\/double.test.js,line=5.*became assert.ok/m)
})
