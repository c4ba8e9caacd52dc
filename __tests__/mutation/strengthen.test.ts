import Ajv from 'ajv'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { mergeStrengthen } from '../../src/modes/strengthen-merge.ts'
import { renderMarkdown } from '../../src/render/markdown.ts'
import { endpoint } from '../support/endpoint.ts'
import { commit, git, project } from '../support/project.ts'
import { fence, strengthen, survivors } from '../support/strengthen.ts'

const HEAD =
  "const { test } = require('node:test')\nconst assert = require('node:assert')\nconst shop = require('../shop.js')\n"
const ADULT = 'exports.adult = (age) => age >= 18\n'
const ADULT_TEST = "test('adult', () => assert.deepEqual([shop.adult(30), shop.adult(3)], [true, false]))\n"
const BOUNDARY = ['exports.adult = (age) => age > 18', 'exports.adult = (age) => age >= 19']
const NODE = { 'test-command': 'node --test' }

const shop = (source, tests, more = {}) => project({ 'shop.js': source, 'test/shop.test.js': HEAD + tests, ...more })

describe('a score', () => {
  const source = `${ADULT}exports.down = function (n) {\n  while (n) n--\n  return n\n}\nexports.unused = (a, b) => a + b\n`
  const entries = new Map()
  const store = {
    get: async (key) => entries.get(key),
    put: async (key, value) => void entries.set(key, JSON.parse(JSON.stringify(value))),
  }
  const inputs = { ...NODE, 'min-mutation-score': 80 }
  let dir, report
  beforeAll(async () => {
    dir = shop(source, `${ADULT_TEST}test('down', () => assert.strictEqual(shop.down(2), 0))\n`)
    report = await strengthen(dir, inputs, { store })
  })

  test('names the survivors, cuts a runaway loop short and applies the threshold', () => {
    expect(survivors(report)).toEqual([...BOUNDARY, 'exports.unused = (a, b) => a - b'])
    expect(report.mutation.survivors.map(({ reached }) => reached)).toEqual([true, true, false])
    expect(report).toMatchObject({
      verdict: 'rejected',
      winner: null,
      mutation: { total: 9, killed: 6, score: 66.6, timedOut: 0 },
    })
    expect(renderMarkdown(report, { maxBytes: 100_000 })).toContain(`+${BOUNDARY[0]}`)
    expect(git(dir, 'status', '--porcelain')).toBe('')
  })

  test('is written in the standard format', () => {
    const schema = createRequire(import.meta.url)(
      '../../node_modules/mutation-testing-report-schema/dist/src/mutation-testing-report-schema.json',
    )
    const standard = JSON.parse(fs.readFileSync(report.mutation.reportPath, 'utf8'))
    const ajv = new Ajv()
    expect([ajv.validate(schema, standard), ajv.errors]).toEqual([true, null])
    expect(standard.files['shop.js'].mutants).toContainEqual(
      expect.objectContaining({
        status: 'Survived',
        replacement: '>',
        location: { start: { line: 1, column: 30 }, end: { line: 1, column: 32 } },
      }),
    )
  })

  test('is the same from shards', async () => {
    const shards = [
      await strengthen(dir, { ...inputs, shard: '1/2' }),
      await strengthen(dir, { ...inputs, shard: '2/2' }),
    ]
    const merged = mergeStrengthen(shards, {})
    expect(shards.map(({ mutation }) => mutation.total)).toEqual([5, 4])
    expect(shards[0].shard.batch).toBe(shards[1].shard.batch)
    expect([merged.verdict, merged.message, survivors(merged).sort()]).toEqual([
      report.verdict,
      report.message,
      survivors(report).sort(),
    ])
  })

  test('is reused until source or tests change', async () => {
    commit(dir, { 'README.md': 'Shop' })
    const again = await strengthen(dir, inputs, { store })
    expect([again.mutation.reused, survivors(again)]).toEqual([true, survivors(report)])
    fs.writeFileSync(
      path.join(dir, 'test/shop.test.js'),
      HEAD + ADULT_TEST.replace('30', '18') + "test('down', () => {})\n",
    )
    const changed = await strengthen(dir, { ...inputs, mutate: 'shop.js' }, { store })
    expect(changed.mutation.reused).toBe(false)
    expect(survivors(changed)).not.toContain(BOUNDARY[0])
  })
})

test('red tests, and a glob that names only tests, are errors', async () => {
  const red = await strengthen(shop(ADULT, "test('no', () => assert.fail())\n"), NODE)
  const idle = await strengthen(shop(ADULT, ADULT_TEST), { ...NODE, mutate: 'test/**' })
  expect([red, idle]).toMatchObject([
    { verdict: 'error', message: expect.stringContaining('green tests') },
    { verdict: 'error', message: expect.stringContaining('"test/**"') },
  ])
})

test('a frozen test and a linter kill nothing', async () => {
  const expires = new Date(Date.now() + 5 * 86_400_000).toISOString().slice(0, 10)
  const dir = shop(ADULT, `${ADULT_TEST}test('boundary', () => assert(shop.adult(18)))\n`, {
    'flaky_freeze.json': JSON.stringify({ expires, tests: ['boundary'] }),
  })
  const after = await strengthen(dir, { 'test-command': 'node --test && git diff --quiet' })
  expect(survivors(after)).toEqual(BOUNDARY)
  const before = await strengthen(dir, { 'test-command': '! grep -q 19 *.js && node --test' })
  expect([survivors(before), before.mutation.invalid]).toEqual([[BOUNDARY[0]], 1])
})

test('the kills of a test that also fails with no mutant are taken back', async () => {
  // It passes in the first run and the instrumented one, and after that every third time.
  const { url } = await endpoint((_, index) => ({ status: index < 2 || index % 3 === 0 ? 200 : 500, body: {} }))
  const ask = `fetch('${url}/chat/completions', { method: 'POST', body: '{"messages":[]}' })`
  const dir = shop(ADULT, `${ADULT_TEST}test('flaky', async () => assert((await ${ask}).ok))\n`)
  const report = await strengthen(dir, { ...NODE, network: 'host' })
  expect(survivors(report)).toEqual(BOUNDARY)
  expect(report.findings.map(({ code }) => code)).toContain('mutation-flaky')
})

test('a fault that reaches a test through shared state is laid to the right mutant', async () => {
  const source =
    'let rate\nfunction get() {\n  return (rate ??= compute())\n}\nconst compute = () => 7\nexports.warm = () => get()\nexports.tax = (n) => [get(), n + 1]\n'
  const dir = shop(source, "test('warm', () => void shop.warm())\ntest('tax', () => assert.equal(shop.tax(1)[0], 7))\n")
  expect(survivors(await strengthen(dir, NODE))).toEqual([
    'exports.tax = (n) => [get(), n - 1]',
    'exports.tax = (n) => [get(), n + 2]',
  ])
})

test('a test that fails when it is run without the others kills nothing by that', async () => {
  const slow =
    "let ready\ntest('slow', async () => { await new Promise((done) => setTimeout(done, 1200)); ready = true })\n"
  const dir = shop('exports.next = (n) => -n\n', `${slow}test('next', () => assert(ready && shop.next(1)))\n`)
  expect(survivors(await strengthen(dir, NODE))).toEqual(['exports.next = (n) => n'])
})

test('verify names the changed lines that no test pins down', async () => {
  const dir = shop('exports.old = (a, b) => a + b\n', "test('loads', () => assert(shop.old))\n")
  const base = git(dir, 'rev-parse', 'HEAD').trim()
  commit(dir, { 'shop.js': `exports.old = (a, b) => a + b\n${ADULT}`, 'test/adult.test.js': HEAD + ADULT_TEST })
  const report = await strengthen(dir, { ...NODE, mode: 'verify', base, 'min-mutation-score': 90 })
  const findings = [...report.findings, ...report.candidates.flatMap((candidate) => candidate.findings)]
  expect(report).toMatchObject({ verdict: 'rejected', mutation: { total: 5, killed: 3 } })
  expect(findings.filter(({ code }) => code === 'line-unpinned')).toMatchObject([{ file: 'shop.js', line: 2 }])
})

describe('with an endpoint', () => {
  const GOOD = "test('eighteen', () => assert.equal(shop.adult(18), true))\n"

  test('only the test that earns it is kept, and the rest is accounted for', async () => {
    const batch = [
      "test('useless', () => assert.equal(shop.adult(50), true))\n",
      "test('silent', () => { shop.adult(18) })\n",
      "test('seventeen', () => assert.equal(shop.adult(17), true))\n",
      "test('broken', () => { assert.equal(shop.adult(18), }\n",
      GOOD,
    ]
    const { url, requests } = await endpoint(() => `${fence(HEAD + batch.join(''))}EQUIVALENT 3: it is unused`)
    const dir = shop(`${ADULT}exports.unused = (a, b) => a + b\n`, ADULT_TEST)
    const report = await strengthen(dir, { ...NODE, endpoint: url, candidates: 1, rounds: 1, apply: true })

    expect(survivors(report)).toEqual(['exports.unused = (a, b) => a - b'])
    expect(requests[0].prompt).toContain(BOUNDARY[0])
    expect(report.mutation).toMatchObject({
      rounds: [{ killed: 3 }, { killed: 5, testsKept: 1 }],
      possibleBugs: [{ test: 'seventeen' }],
      survivors: [{ equivalentClaim: 'it is unused' }],
    })
    const [, added] = /^\?\? (test\/shop-\w+\.test\.js)\n$/.exec(git(dir, 'status', '--porcelain'))
    expect(fs.readFileSync(path.join(dir, added), 'utf8')).toBe(HEAD + GOOD)
  })

  test('tests go into the existing file where the command runs no other, and a second round learns from the first', async () => {
    const { url, requests } = await endpoint((_, index) => fence(index === 0 ? GOOD.replace('true', 'false') : GOOD))
    const inputs = { 'test-command': 'node --test test/shop.test.js', endpoint: url, candidates: 1, rounds: 3 }
    const report = await strengthen(shop(ADULT, ADULT_TEST), inputs)
    expect(survivors(report)).toEqual([])
    expect(requests.map(({ prompt }) => prompt.includes('- eighteen:'))).toEqual([false, true])
    expect(report.candidates[0].patch.match(/^[+-].*/gm)).toEqual([
      '--- a/test/shop.test.js',
      '+++ b/test/shop.test.js',
      '+',
      `+${GOOD.trim()}`,
    ])
  })

  test('a passing test that contradicts the task is not locked in', async () => {
    const { url } = await endpoint((_, index) =>
      index === 0 ? fence(HEAD + GOOD) : 'BUG: eighteen: adults are over 18',
    )
    const inputs = { ...NODE, endpoint: url, candidates: 1, rounds: 1, task: 'Adults are over 18.' }
    const report = await strengthen(shop(ADULT, ADULT_TEST), inputs)
    expect(survivors(report)).toEqual(BOUNDARY)
    expect(report).toMatchObject({ winner: null, mutation: { possibleBugs: [{ test: 'eighteen' }] } })
  })

  test('excluded source is scored and never sent', async () => {
    const { url, requests } = await endpoint(() => fence(HEAD + GOOD))
    const report = await strengthen(shop(ADULT, ADULT_TEST), { ...NODE, endpoint: url, exclude: 'shop.js' })
    expect([survivors(report), requests]).toEqual([BOUNDARY, []])
  })
})
