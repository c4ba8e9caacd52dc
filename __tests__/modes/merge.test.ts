import fs from 'node:fs'
import path from 'node:path'
import { batchOf } from '../../src/modes/batch.ts'
import { runJob } from '../../src/modes/run.ts'
import { createReport } from '../../src/report/report.ts'
import { SIGNALS_OFF } from '../../src/report/signals.ts'
import { cli } from '../support/product.ts'
import { commit, patchFiles, scratch, write } from '../support/project.ts'
import { candidate } from '../support/reports.ts'
import { sumDiff, summing, sumProject, sumTest } from '../support/sum-project.ts'
import { optionsOf } from '../support/workflow.ts'

const LONG = `${sumDiff('a + b')}+// and a remark\n`
const failure = { code: 'still-failing', severity: 'fail', message: 'It still fails.' }

/** Two shards of a red tree. The second holds the best patch. */
function redShards() {
  const parts = [
    [
      candidate('c1', LONG, { diffLines: 3 }),
      candidate('c2', sumDiff('a * b'), { status: 'failed', findings: [failure] }),
    ],
    [
      candidate('c3', sumDiff('a + b'), { votes: 2 }),
      candidate('c4', sumDiff('a + b'), { status: 'duplicate', duplicateOf: 'c3', votes: 0 }),
    ],
  ]
  return parts.map((candidates, at) =>
    createReport({
      mode: 'fix',
      verdict: 'verified',
      message: 'A shard says so.',
      winner: candidates[0].id,
      candidates,
      run: { tree: 'tree', command: 'node --test' },
      shard: { index: at + 1, count: 2, batch: batchOf(parts.flat()) },
    }),
  )
}

/** Each report is an object, or the bytes of a file. */
function merged(reports, cwd = scratch(), inputs = {}) {
  const content = (report) => (Buffer.isBuffer(report) ? report : JSON.stringify(report))
  write(cwd, Object.fromEntries(reports.map((report, at) => [`reports/${at}/report.json`, content(report)])))
  const options = optionsOf({ mode: 'merge', reports: 'reports/**/*.json', ...inputs })
  return runJob({ options, cwd, outDir: scratch(), emit: () => undefined, signal: new AbortController().signal })
}

function changed(change) {
  const shards = redShards()
  change(shards, shards[0].candidates)
  return merged(shards)
}

test('the candidates of all shards are ranked together, in whatever order the files come', async () => {
  const report = await merged(redShards().reverse())
  expect(report).toMatchObject({ mode: 'merge', merged: 'fix', verdict: 'verified', winner: 'c3', mergeable: false })
  expect(report.candidates.map(({ id }) => id)).toEqual(['c3', 'c1', 'c2', 'c4'])
  expect(JSON.parse(JSON.stringify(report))).not.toHaveProperty('shard')
})

test("a shard's word on size, votes and merging counts for nothing", async () => {
  const report = await changed(([first], [own]) => {
    Object.assign(own, { diffLines: 1, votes: 99 })
    Object.assign(first, { mergeable: true, applied: true })
  })
  expect(report).toMatchObject({ winner: 'c3', mergeable: false, applied: false })
  expect(report.candidates[1]).toMatchObject({ id: 'c1', diffLines: 3, votes: 1 })
})

test("one shard's blocking signal blocks all", async () => {
  const signals = { ...SIGNALS_OFF, freezes: { status: 'fail', active: 3 } }
  expect(await changed(([, second]) => (second.signals = signals))).toMatchObject({ verdict: 'rejected', winner: null })
})

test.each([
  ['a byte order mark and CRLF', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['UTF-16, as PowerShell redirects', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('a report saved with %s is read', async (_, save) => {
  expect(await merged(redShards().map((shard) => save(JSON.stringify(shard, null, 2))))).toMatchObject({ winner: 'c3' })
})

test.each([
  [/matches no file/, (shards) => shards.splice(0)],
  [/no report of shard 2\/2/, (shards) => shards.pop()],
  [/Shard 1\/2 has several/, (shards) => shards.push(shards[0])],
  [/working tree differs/, ([first]) => (first.run.tree = 'other')],
  [/test command differs/, ([first]) => (first.run.command = 'true')],
  [/number of shards differs/, ([first]) => (first.shard.count = 3)],
  [/candidates or mutants differs/, ([first]) => (first.shard.batch = 'other')],
  [/mode differs/, ([first]) => (first.mode = 'strengthen')],
  [/not the report of a shard/, ([first]) => delete first.shard],
  [/not the report of a shard/, ([first]) => (first.shard.count = 1e9)],
  [/ended in an error: No disk/, ([first]) => Object.assign(first, { verdict: 'error', message: 'No disk.' })],
  [/not a patchgate report \(version/, ([first]) => (first.version = 2)],
  [/not a patchgate report .*JSON/, (shards) => (shards[0] = Buffer.from(JSON.stringify(shards[0]).slice(0, 200)))],
  [/missing, repeated or altered/, (_, own) => own.pop()],
  [/missing, repeated or altered/, ([, second], own) => second.candidates.push(own[0])],
  [/missing, repeated or altered/, (_, [own]) => (own.patch = sumDiff('5'))],
  [/c2 passed against its own evidence/, (_, [, failed]) => (failed.status = 'passed')],
  [/c1 passed against its own evidence/, (_, [own]) => (own.checks = ['guards'])],
])('it is an error that says %s', async (message, change) => {
  expect(await changed(change)).toMatchObject({
    verdict: 'error',
    winner: null,
    message: expect.stringMatching(message),
  })
})

test('reports past the size limit are not read', async () => {
  const dir = write(scratch(), { 'reports/huge.json': '' })
  fs.truncateSync(path.join(dir, 'reports/huge.json'), 257 * 2 ** 20)
  expect((await merged([], dir)).message).toMatch(/huge\.json.*limit of 256 MiB/)
})

describe('shards that tried nothing', () => {
  const skipped = { verdict: 'skipped', mergeable: true, winner: null, candidates: [] }
  const judged = (verdict) => ({ ...skipped, mode: 'verify', verdict, mergeable: verdict === 'verified' })
  test.each([
    [skipped, skipped, 'skipped', true],
    [skipped, { ...skipped, mergeable: false }, 'skipped', false],
    [judged('verified'), judged('verified'), 'verified', true],
    [judged('verified'), judged('review'), 'review', false],
    [judged('review'), { ...judged('rejected'), mergeable: true }, 'rejected', false],
    [skipped, {}, 'flaky', false],
    [{}, judged('verified'), 'flaky', false],
    [{}, { ...skipped, verdict: 'flaky' }, 'flaky', false],
  ])('are joined with the worst in mind %#', async (one, other, verdict, mergeable) => {
    const [first, second] = redShards()
    expect(
      await merged([
        { ...first, ...one },
        { ...second, ...other },
      ]),
    ).toMatchObject({ verdict, mergeable, winner: null })
  })
})

describe('with real shards', () => {
  const dir = sumProject('a - b', { 'src/unused.js': 'export const unused = 1\n' })
  const sums = ['a * b', 'b + a', '(a + b)', 'b + a', '{\n  return a + b\n}']
  const patches = patchFiles(
    dir,
    ...sums.map((sum) => ({ 'src/sum.js': summing(sum) })),
    { 'test/sum.test.js': sumTest() },
    { 'src/unused.js': 'export const unused = 2\n' },
  )
  const fix = async (inputs) => (await cli('fix', dir, { 'test-command': 'node --test', patches, ...inputs })).report
  const table = ({ verdict, winner, candidates }) => [
    verdict,
    winner,
    candidates.map(({ id, status, votes, diffLines }) => [id, status, votes, diffLines]),
  ]
  const shards = []

  test('the result is that of one job, also with more shards than patches', async () => {
    for (let index = 1; index <= 7; index++) shards.push(await fix({ shard: `${index}/7` }))
    const whole = await fix({ exhaustive: true })
    expect(whole.winner).toBe('c2')
    const report = await merged(shards, dir, { apply: 'true' })
    expect([report.message, table(report)]).toEqual([whole.message, table(whole)])
    expect(fs.readFileSync(path.join(dir, 'src/sum.js'), 'utf8')).toBe(summing('b + a'))
  })

  test('reports about another commit are foreign', async () => {
    commit(dir)
    expect(await merged(shards, dir)).toMatchObject({
      verdict: 'error',
      message: expect.stringMatching(/another tree/),
    })
  })
})
