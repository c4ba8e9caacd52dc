import fs from 'node:fs'
import { endpoint } from '../support/endpoint.ts'
import { action, cli, statuses } from '../support/product.ts'
import { git, patchFiles, write } from '../support/project.ts'
import { BUGGY, COMMAND, FIXED, padded, shop, TESTS, wholeFile, WRONG } from '../support/shop.ts'

test('of passing patches of 41 and 87 lines and failing ones of 12 and 210, the first wins and the second is the fallback', async () => {
  const dir = shop()
  const sizes = [padded(FIXED, 85), padded(WRONG, 10), padded(FIXED, 39), padded(WRONG, 208)]
  const run = await action(dir, { ...COMMAND, patches: patchFiles(dir, ...sizes.map((text) => ({ 'cart.js': text }))) })

  expect(run.report.candidates.map(({ diffLines, status }) => [diffLines, status])).toEqual([
    [41, 'passed'],
    [87, 'passed'],
    [12, 'failed'],
    [210, 'failed'],
  ])
  expect(run.outputs).toMatchObject({
    verdict: 'verified',
    mergeable: 'false',
    winner: 'c3',
    'diff-lines': '41',
    'passed-count': '2',
  })
  expect(run.code).toBe(0)
  expect(run.summary.split('\n')[0]).toMatch(/verified.*c3/)
  expect(run.summary).toContain('the fallback')
  expect(git(dir, 'status', '--porcelain', '--ignored')).toBe('')
  git(dir, 'apply', run.outputs['patch-path'])
  expect(fs.readFileSync(`${dir}/cart.js`, 'utf8')).toBe(sizes[2])
})

test('equal changes in three reply formats are tested once and count as votes', async () => {
  const replies = [
    wholeFile(FIXED),
    'cart.js\n<<<<<<< SEARCH\n    sum += item.price\n=======\n    sum += item.price * item.quantity\n>>>>>>> REPLACE\n',
    '```diff\n--- a/cart.js\n+++ b/cart.js\n@@ -4 +4 @@\n-    sum += item.price\n+    sum += item.price * item.quantity\n```',
    'I am not sure.',
  ]
  const model = await endpoint((_, index) => replies[index])
  const { report } = await cli('fix', shop(), { ...COMMAND, endpoint: model.url, candidates: 4 })

  expect(report.candidates.map(({ status, votes }) => [status, votes])).toEqual([
    ['passed', 3],
    ['unusable', 0],
    ['duplicate', 0],
    ['duplicate', 0],
  ])
  expect(new Set(model.requests.map(({ prompt }) => prompt)).size).toBe(1)
  expect(report.sent).toContain('cart.js')
  expect(report.usage.promptTokens).toBeGreaterThan(0)
})

test('only the winner and the fallback get the whole suite, unless exhaustive', async () => {
  const dir = shop()
  const patches = patchFiles(dir, ...[0, 1, 2, 3].map((lines) => ({ 'cart.js': padded(FIXED, lines) })))
  const quick = await cli('fix', dir, { ...COMMAND, patches, jobs: 1 })
  const all = await cli('fix', dir, { ...COMMAND, patches, exhaustive: true })

  expect(statuses(quick.report)).toEqual({ c1: 'passed', c2: 'passed', c3: 'unneeded', c4: 'unneeded' })
  expect(quick.report.candidates[3].checks).toEqual(['guards', 'failing-tests'])
  expect(Object.values(statuses(all.report))).toEqual(Array(4).fill('passed'))
})

test('each way of not fixing gets its own status', async () => {
  const dir = shop()
  const patches = patchFiles(
    dir,
    { 'test/cart.test.js': TESTS.replace('105', '35') },
    { 'cart.js': FIXED.replace("' items'", "' things'") },
    { 'cart.js': BUGGY.replace('let sum = 0', 'let sum = 0\n  while (items.length > 0) sum++') },
  )
  write(patches.replace('/*.diff', ''), { '9.diff': '--- /dev/null\n+++ b/../escape.js\n@@ -0,0 +1 @@\n+x\n' })
  const { report, code } = await cli('fix', dir, { ...COMMAND, patches, timeout: 4 })

  const reasons = Object.fromEntries(
    report.candidates.map(({ id, status, findings }) => [id, `${status} ${findings[0].message}`]),
  )
  expect(reasons).toEqual({
    c1: expect.stringMatching(/^refused/),
    c2: 'failed "labels" failed.',
    c3: expect.stringMatching(/^failed The run was cut/),
    c4: expect.stringMatching(/^refused .*escape\.js/),
  })
  expect([report.verdict, report.winner, code]).toEqual(['rejected', null, 1])
})

test('apply writes the winner beside uncommitted work, and the commit stays unmergeable', async () => {
  const dir = shop()
  const patches = patchFiles(dir, { 'cart.js': FIXED })
  write(dir, { 'notes.txt': 'mine' })
  const { report } = await cli('fix', dir, { ...COMMAND, patches, apply: true })

  expect(report).toMatchObject({ applied: true, mergeable: false })
  expect(git(dir, 'status', '--porcelain')).toBe(' M cart.js\n?? notes.txt\n')
  expect(fs.readFileSync(`${dir}/cart.js`, 'utf8')).toBe(FIXED)
})

test('with a runner that names no tests, the exit code decides and the summary says so', async () => {
  const dir = shop({
    'check.js':
      "process.exit(require('./cart.js').total([{ price: 2, quantity: 2 }, { price: 1, quantity: 5 }]) === 9 ? 0 : 1)",
  })
  const run = await action(dir, {
    'test-command': 'node check.js',
    patches: patchFiles(dir, { 'cart.js': WRONG }, { 'cart.js': FIXED }),
  })

  expect(statuses(run.report)).toEqual({ c1: 'failed', c2: 'passed' })
  expect(run.summary).toContain('only its exit code decides')
})

test('focused-command can reject a patch, never pass one', async () => {
  const dir = shop()
  const patches = patchFiles(
    dir,
    { 'cart.js': WRONG },
    { 'cart.js': padded(FIXED, 1) },
    { 'cart.js': padded(FIXED, 2) + '// ok\n' },
  )
  const { report } = await cli('fix', dir, {
    ...COMMAND,
    patches,
    'focused-command': '! grep -q "line 0" *.js || grep -q "// ok" *.js',
  })

  expect(statuses(report)).toEqual({ c1: 'failed', c2: 'failed', c3: 'passed' })
  expect(report.candidates.find(({ id }) => id === 'c2').checks).not.toContain('suite')
})

test('a test that needs its neighbour only once the bug is mended does not sink the fix', async () => {
  const dir = shop({
    'test/cart.test.js': `const assert = require('node:assert')
const { test } = require('node:test')
const { total } = require('../cart.js')
let opened
test('opens', () => { opened = { at: 9 } })
test('totals', () => {
  assert.equal(total([{ price: 35, quantity: 3 }]), 105)
  assert.equal(opened.at, 9)
})
`,
  })
  const { report } = await cli('fix', dir, {
    ...COMMAND,
    patches: patchFiles(dir, { 'cart.js': FIXED }, { 'cart.js': WRONG }),
  })
  expect(statuses(report)).toEqual({ c1: 'passed', c2: 'failed' })
})

test('a test file that cannot load counts as mended once its tests run', async () => {
  const dir = shop({ 'cart.js': `${FIXED}}\n` })
  const { report } = await cli('fix', dir, {
    ...COMMAND,
    patches: patchFiles(dir, { 'cart.js': FIXED }, { 'cart.js': BUGGY }),
  })
  expect(statuses(report)).toEqual({ c1: 'passed', c2: 'failed' })
})
