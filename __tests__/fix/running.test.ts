import fs from 'node:fs'
import http from 'node:http'
import { availableParallelism } from 'node:os'
import { endpoint } from '../support/endpoint.ts'
import { CLI, cli, flags, start, statuses } from '../support/product.ts'
import { commit, git, patchFiles, project, scratch, write } from '../support/project.ts'
import { COMMAND, FIXED, padded, shop, TESTS, wholeFile, WRONG } from '../support/shop.ts'

const HEAD = TESTS.slice(0, TESTS.indexOf("test('counts"))
const codes = ({ findings }) => findings.map(({ code }) => code)
const fix = async (dir, inputs, ...sources) => {
  const patches = patchFiles(dir, ...sources.map((source) => ({ 'cart.js': source })))
  return (await cli('fix', dir, { ...COMMAND, patches, ...inputs })).report
}

test.each([
  ["the runner's limit", "throw new Error('test timed out after 100ms')", {}],
  ['input timeout', 'for (;;);', { timeout: 6 }],
])('with more jobs than cores, a run that only its neighbours slow past %s is not blamed', async (_, late, inputs) => {
  // Real load is too uneven for a test, so the first two patched runs play those that were starved.
  let asked = 0
  const server = http.createServer((_, response) => response.end(asked++ < 2 ? 'starved' : 'alone'))
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  const dir = shop({
    'test/cart.test.js': `${HEAD}test('counts', async () => {
  assert.equal(total([{ price: 35, quantity: 3 }]), 105)
  const load = await (await fetch('http://127.0.0.1:${server.address().port}')).text()
  if (load === 'starved') ${late}
})\n`,
  })
  const settings = { jobs: availableParallelism() + 2, network: 'host', ...inputs }
  const report = await fix(dir, settings, FIXED, padded(FIXED, 1)).finally(() => server.close())
  expect(statuses(report)).toEqual({ c1: 'passed', c2: 'passed' })
})

test('a test that reads what an earlier one left does not sink the fix', async () => {
  const tests = `${HEAD}const cart = []
test('fills', () => void cart.push({ price: 35, quantity: 3 }))
test('totals', () => assert.equal(total(cart), 105))\n`
  const report = await fix(shop({ 'test/cart.test.js': tests }), {}, FIXED, WRONG)
  expect(statuses(report)).toEqual({ c1: 'passed', c2: 'failed' })
})

test('a test that the baseline never reached, and that a patch fails only in the whole suite, is no flake', async () => {
  const later = `${HEAD}test('first', () => assert(total([{ price: 1, quantity: 1 }]) > 0))
test('second', () => assert.equal(require('../cart.js').last ?? 0, 0))\n`
  const dir = shop({ 'test/cart.test.js': later.replace('\n\n', '\nrequire("../cart.js").ready()\n') })
  const leaky = `${FIXED.replace('return sum', 'exports.last = sum\n  return sum')}exports.ready = () => {}\n`
  const report = await fix(dir, {}, leaky)
  expect([report.verdict, codes(report.candidates[0])]).toEqual(['rejected', ['suite-red']])
})

test('a test that a patch breaks in the suite and mends alone is no flake', async () => {
  const dir = project({
    'ids.js': 'const seen = []\nexports.add = (name) => seen.push(name)\nexports.count = () => seen.length\n',
    'ids.test.js': `const test = require('node:test'), assert = require('node:assert'), ids = require('./ids.js')
test('adds', () => assert.equal(ids.add('a'), 2))
test('counts', () => assert.equal(ids.count(), 1))\n`,
  })
  const source = fs.readFileSync(`${dir}/ids.js`, 'utf8').replace('[]', '[null]')
  const { report } = await cli('fix', dir, { ...COMMAND, patches: patchFiles(dir, { 'ids.js': source }) })
  expect([report.verdict, codes(report.candidates[0])]).toEqual(['rejected', ['suite-red']])
})

test('a green commit whose holdout tests fail is not mergeable', async () => {
  const holdout = { 'holdout-command': 'node hidden.js', 'holdout-files': 'hidden.js' }
  const report = await fix(shop({ 'cart.js': FIXED, 'hidden.js': 'process.exit(1)\n' }), holdout, WRONG)
  expect([report.verdict, report.mergeable]).toEqual(['skipped', false])
})

test('a patch that keeps the holdout from starting fails alone', async () => {
  const holdout = { 'holdout-command': 'if grep -q "line 0" cart.js; then exit 127; fi', 'holdout-files': 'hidden.js' }
  const report = await fix(shop({ 'hidden.js': '' }), holdout, padded(FIXED, 1), FIXED)
  expect(statuses(report)).toEqual({ c1: 'failed', c2: 'passed' })
})

test.each([
  ['cd . && echo start && sh unit.sh | cat', 'skipped'],
  ['sh unit.sh && false', 'error'],
  ['npm test', 'error'],
])('a frozen test that its runner cannot leave out, in %s', async (command, verdict) => {
  const dir = shop({
    'unit.sh': 'echo "$(cat results.tap)"\nexit 1\n',
    'results.tap': 'TAP version 13\n1..2\nok 1 fine\nnot ok 2 moody\n',
    'package.json': JSON.stringify({ scripts: { posttest: 'false', test: 'sh unit.sh' } }),
    'flaky_freeze.json': JSON.stringify({ expires: '2999-01-01', tests: ['moody'] }),
  })
  const report = await fix(dir, { 'test-command': command }, WRONG)
  expect([report.verdict, report.mergeable]).toEqual([verdict, verdict === 'skipped'])
})

describe('with a frozen test that fails', () => {
  const freeze = (...tests) => ({ 'flaky_freeze.json': JSON.stringify({ expires: '2999-01-01', tests }) })
  const frozen = (more, files = {}) =>
    shop({
      'cart.js': FIXED,
      'test/cart.test.js': `${TESTS}test('moody', () => assert.fail())\n${more}`,
      ...freeze('moody'),
      ...files,
    })

  test.each([
    ['nothing else', '', 'node --test', true],
    ["make's exit code", '', 'node --test || exit 2', true],
    [
      'a later test that kills the runner',
      "test('dies', () => process.kill(process.pid, 'SIGKILL'))",
      'node --test',
      false,
    ],
    ['an exit in a later test', "test('quits', () => process.exit(1))", 'node --test', false],
    ['a crash after the last test', '', 'node --test || exit 139', false],
    ['a later part of the command that fails', '', 'node --test && false', false],
  ])('and %s', async (_, more, command, mergeable) => {
    const report = await fix(frozen(more), { 'test-command': command }, WRONG)
    expect([report.verdict === 'skipped', report.mergeable]).toEqual([mergeable, mergeable])
  })

  test('a patch that mends the rest of the command wins, and the holdout may run that test too', async () => {
    const check = "process.exit(require('./cart.js').label(1) === '1 item' ? 0 : 1)\n"
    const mended = FIXED.replace("' items'", "(count > 1 ? ' items' : ' item')")
    const holdout = { 'holdout-command': 'node --test', 'holdout-files': 'check.js' }
    const dir = frozen('', { 'check.js': check })
    const report = await fix(dir, { 'test-command': 'node --test && node check.js', ...holdout }, mended)
    expect([report.verdict, codes(report.candidates[0])]).toEqual(['verified', []])
  })

  test('signals that block are named as the reason', async () => {
    const report = await fix(shop(freeze('a', 'b', 'c')), {}, WRONG, padded(FIXED, 2))
    expect([report.verdict, report.message]).toEqual(['rejected', expect.stringMatching(/c2 .* signals block/)])
  })

  test('a patch that two warnings block is no winner, so a further round runs', async () => {
    const model = await endpoint((_, index) => wholeFile(index === 0 ? padded(FIXED, 1) : FIXED))
    const { report } = await cli('fix', shop(freeze('labels')), {
      ...COMMAND,
      endpoint: model.url,
      candidates: 1,
      'property-command': `echo "{\\"examples\\":100,\\"failures\\":$(grep -c 'line 0' cart.js)}"`,
    })
    expect(statuses(report)).toEqual({ c1: 'failed', c2: 'passed' })
  })
})

describe('min-mutation-score', () => {
  const UNTESTED = FIXED.replace('item.quantity', '(item.quantity > 1000 ? item.quantity - 1 : item.quantity)')
  const inputs = { ...COMMAND, 'min-mutation-score': 100 }
  const twoItems =
    "test('adds up', () => assert.equal(total([{ price: 2, quantity: 1 }, { price: 3, quantity: 1 }]), 5))\n"
  const strictShop = () => shop({ 'test/cart.test.js': TESTS + twoItems })

  test('in fix, a patch whose lines the tests do not pin down loses to a longer one', async () => {
    const report = await fix(strictShop(), inputs, UNTESTED, padded(FIXED, 2))
    expect([statuses(report), report.mutation.score]).toEqual([{ c1: 'failed', c2: 'passed' }, 100])
    expect(codes(report.candidates[1])).toContain('mutation-score')
  })

  test.each([
    [FIXED, 'verified'],
    [UNTESTED, 'rejected'],
  ])('in verify it decides, whether approved or not (%#)', async (source, verdict) => {
    const dir = strictShop()
    const base = git(dir, 'rev-parse', 'HEAD').trim()
    commit(dir, { 'cart.js': source })
    const { report } = await cli('verify', dir, { ...inputs, base, approved: true })
    expect([report.verdict, report.mergeable]).toEqual([verdict, verdict === 'verified'])
    expect(report.mutation.total).toBeGreaterThan(0)
  })
})

test('a reader that closes its pipe does not end the job midway', async () => {
  const dir = shop()
  const inputs = { ...COMMAND, patches: patchFiles(dir, { 'cart.js': FIXED }), out: scratch() }
  const { child, done } = start(CLI, ['fix', ...flags(inputs)], dir)
  child.stderr.destroy()
  child.stdout.destroy()
  expect((await done).code).toBe(0)
})

test('a patch to an ignored file, or one that holds the key, does not win', async () => {
  const dir = shop({ '.gitignore': 'local.js\n', 'cart.js': "module.exports = require('./local.js')\n" })
  write(dir, { 'local.js': WRONG })
  const replies = [`local.js\n\`\`\`js\n${FIXED}\`\`\`\n`, wholeFile(`${FIXED}// dummy-key-0123456789\n`)]
  const model = await endpoint((_, index) => replies[index])
  const inputs = { ...COMMAND, endpoint: model.url, candidates: 2, rounds: 1 }
  const { report, stdout } = await cli('fix', dir, inputs, { PATCHGATE_API_KEY: 'dummy-key-0123456789' })
  expect([report.verdict, report.candidates.map(codes)]).toEqual(['review', [['ignored-edited'], ['holds-key']]])
  expect(stdout).not.toContain('dummy-key')
})
