import fs from 'node:fs'
import { endpoint } from '../support/endpoint.ts'
import { action, cli } from '../support/product.ts'
import { commit, git, patchFiles, scratch } from '../support/project.ts'
import { BUGGY, COMMAND, FIXED, shop, TESTS, wholeFile, WRONG } from '../support/shop.ts'

test('green tests are skipped with no model call', async () => {
  const model = await endpoint(() => wholeFile(WRONG))
  const run = await action(shop({ 'cart.js': FIXED }), { ...COMMAND, endpoint: model.url })
  expect(run.outputs).toMatchObject({ verdict: 'skipped', mergeable: 'true', winner: '', 'patch-path': '' })
  expect([run.code, model.requests.length]).toEqual([0, 0])
})

test('a second round runs only if nothing survived, and sees why', async () => {
  const model = await endpoint((_, index) => wholeFile(index < 2 ? WRONG : FIXED))
  const { report } = await cli('fix', shop(), { ...COMMAND, endpoint: model.url, candidates: 2, rounds: 3 })

  expect([report.verdict, report.winner, model.requests.length]).toEqual(['verified', 'c3', 4])
  expect(model.requests[0].prompt).not.toContain('item.price + item.quantity')
  expect(model.requests[2].prompt).toContain('item.price + item.quantity')
})

test('holdout tests stop a narrow fix, and never reach the model', async () => {
  const hidden = TESTS.replace('counts quantities', 'hush-hush').replace('quantity: 3 }]), 105', 'quantity: 4 }]), 140')
  const narrow = BUGGY.replace('item.price', 'item.price * Math.min(item.quantity, item.limit ?? Math.PI)')
  const model = await endpoint((_, index) => wholeFile(index === 0 ? narrow : FIXED))
  const { report } = await cli('fix', shop({ 'hidden/more.js': hidden }), {
    'test-command': 'node --test test/cart.test.js',
    'holdout-command': 'node --test hidden/more.js',
    'holdout-files': 'hidden/**',
    endpoint: model.url,
    candidates: 1,
  })

  expect(report.winner).toBe('c2')
  expect(report.candidates[1].findings.map(({ code }) => code)).toContain('holdout')
  expect(model.requests.map(({ prompt }) => prompt).join()).not.toMatch(/hush-hush/)
})

test('holdout tests that the test command also runs stay hidden', async () => {
  const model = await endpoint(() => wholeFile(WRONG))
  await cli(
    'fix',
    shop({
      'test/hidden.test.js': TESTS.replace('counts quantities', 'hush-hush').replace('3 }]), 105', '77 }]), 2695'),
    }),
    {
      ...COMMAND,
      'holdout-command': 'node --test test/hidden.test.js',
      'holdout-files': 'test/hidden.test.js',
      endpoint: model.url,
      candidates: 1,
    },
  )
  expect(model.requests).toHaveLength(2)
  expect(model.requests.map(({ prompt }) => prompt).join()).not.toMatch(/hush-hush|2695/)
})

test('a model that calls the test wrong gives review, with its explanation', async () => {
  const model = await endpoint((_, index) =>
    index === 0 ? wholeFile(FIXED) : 'TEST IS WRONG: the task says to ignore quantities.',
  )
  const { report } = await cli('fix', shop(), {
    ...COMMAND,
    endpoint: model.url,
    candidates: 3,
    task: 'Quantities are ignored.',
  })
  expect([report.verdict, report.winner, model.requests.length]).toEqual(['review', null, 3])
  expect(report.message).toContain('ignore quantities')
})

describe('on a pull request', () => {
  function pullRequest(before, after) {
    const dir = shop(before)
    const base = git(dir, 'rev-parse', 'HEAD').trim()
    const repo = { full_name: 'example/project' }
    const pull_request = {
      number: 1,
      base: { sha: base, ref: 'main', repo },
      head: { sha: commit(dir, after), ref: 'topic', repo },
    }
    return { dir, event: { name: 'pull_request', payload: { pull_request, repository: repo } } }
  }

  test('green tests go on as verify, with no endpoint needed', async () => {
    const { dir, event } = pullRequest({}, { 'test/cart.test.js': TESTS.replace(/test\('counts.*\n/, '') })
    const run = await action(dir, COMMAND, { event })
    expect([run.outputs.verdict, run.outputs.mergeable, run.code]).toEqual(['review', 'false', 1])
  })

  test('undoing it is no fix, and a found fix still fails the check', async () => {
    const { dir, event } = pullRequest({ 'cart.js': FIXED }, { 'cart.js': WRONG })
    const other = BUGGY.replace('sum += item.price', 'const { price, quantity } = item\n    sum += price * quantity')
    const run = await action(
      dir,
      { ...COMMAND, patches: patchFiles(dir, { 'cart.js': FIXED }, { 'cart.js': other }) },
      { event },
    )
    expect([run.outputs.verdict, run.outputs.winner, run.code]).toEqual(['verified', 'c2', 1])
  })
})

test('sample runs no candidate, and fix takes its folder with ids and votes', async () => {
  const dir = shop()
  const model = await endpoint((_, index) => [wholeFile(WRONG), wholeFile(FIXED), wholeFile(FIXED), 'No idea.'][index])
  const sampled = await action(dir, { ...COMMAND, mode: 'sample', endpoint: model.url, candidates: 4 })
  expect(sampled.outputs.verdict).toBe('sampled')
  expect(sampled.report.candidates.flatMap(({ checks }) => checks)).toEqual([])
  expect(fs.readdirSync(sampled.outputs['patches-dir']).filter((name) => name.endsWith('.diff'))).toHaveLength(2)

  const patches = `${sampled.outputs['patches-dir'].replaceAll('\\', '/')}/*.diff`
  const { report } = await cli('fix', dir, { ...COMMAND, patches })
  expect(report.candidates.map(({ status, votes }) => [status, votes])).toEqual([
    ['passed', 2],
    ['failed', 1],
    ['unusable', 0],
    ['duplicate', 0],
  ])

  commit(dir, { 'cart.js': WRONG })
  expect((await cli('fix', dir, { ...COMMAND, patches })).report.message).toMatch(/another tree/)
})

test('a sample of a green commit leaves a folder that the later stages accept', async () => {
  const dir = shop({ 'cart.js': FIXED })
  const out = scratch().replaceAll('\\', '/')
  await cli('sample', dir, { ...COMMAND, endpoint: (await endpoint(() => '')).url, out })
  const { report } = await cli('fix', dir, { ...COMMAND, patches: `${out}/patches/*.diff`, shard: '2/2' })
  expect(report).toMatchObject({ verdict: 'skipped', shard: { index: 2, count: 2 } })
})

test('holdout tests that pass inside the test command stay hidden too', async () => {
  const hidden = `require('node:test')('hush-hush', (t) => {
  console.log('expects 2695')
  if (require('../cart.js').later) t.skip()
})\n`
  const model = await endpoint(() => wholeFile(`${FIXED}exports.later = true\n`))
  const { report } = await cli('fix', shop({ 'test/a-hidden.test.js': hidden }), {
    ...COMMAND,
    'holdout-command': 'node --test test/a-hidden.test.js',
    'holdout-files': 'test/a-hidden.test.js',
    endpoint: model.url,
    candidates: 1,
  })
  expect([report.verdict, model.requests.length]).toEqual(['rejected', 2])
  expect(model.requests.map(({ prompt }) => prompt).join()).not.toMatch(/hush-hush|2695/)
})
