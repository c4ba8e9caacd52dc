import fc from 'fast-check'
import { Contest } from '../../src/modes/contest.ts'
import { parseOptions } from '../../src/options.ts'
import { createPatch } from '../../src/patch/canonical.ts'
import { NO_FREEZE } from '../../src/signals/freeze.ts'
import { failuresOf } from '../../src/trial/outcome.ts'
import { establishFailure } from '../../src/trial/steadiness.ts'
import { memoryTree } from '../support/project.ts'

/** Seeded numbers in [0, 1). */
function dice(seed) {
  const draws = fc.sample(fc.noBias(fc.nat({ max: 999 })), { seed, numRuns: 400 })
  return () => draws.pop() / 1000
}

/** The real decision code, over a lab whose tests fail as `odds(patch)` says. The first run is red. */
async function decide({ odds, patches, seed, named = true, firstFails = ['target'], file = 'lib.c' }) {
  const roll = dice(seed)
  const checkout = memoryTree({ [file]: 'run()\n' })
  const runOf = (results) => {
    const tests = results.map(([id, failed]) => ({
      id,
      name: id,
      runner: 'fake',
      status: failed ? 'failed' : 'passed',
    }))
    const shape = { end: 'exited', ms: 1, output: '', buildFailed: false, canSelect: { only: named, without: named } }
    return {
      ...shape,
      code: results.some(([, failed]) => failed) ? 1 : 0,
      runners: named ? ['fake'] : [],
      tests: named ? tests : [],
    }
  }
  const lab = {
    checkout,
    options: parseOptions((name) => ({ 'test-command': 'check' })[name]),
    jobs: 2,
    canContain: false,
    signal: new AbortController().signal,
    emit() {},
    async run({ edits = [], selection: { only, without = [] } = {} }) {
      const chosen = ([id]) => (!only || only.some((test) => test.id === id)) && !without.some((test) => test.id === id)
      return runOf(
        Object.entries(odds(edits[0]?.after.bytes.toString()))
          .filter(chosen)
          .map(([id, chance]) => [id, roll() < chance]),
      )
    },
  }
  const run = runOf(Object.keys(odds()).map((id) => [id, firstFails.includes(id)]))
  const baseline = { run, state: 'red', failing: failuresOf(run), freeze: NO_FREEZE }
  const steadiness = await establishFailure(lab, baseline)
  if (!steadiness.steady) return { verdict: 'flaky' }

  const contest = new Contest({ lab, baseline, steadiness, roleOf: () => 'source' })
  const patchOf = (text) =>
    createPatch([{ path: file, before: checkout.read(file), after: { bytes: Buffer.from(text), mode: '100644' } }])
  await contest.round(patches.map(async (text, index) => ({ number: index + 1, origin: '', patch: patchOf(text) })))
  const verdict = !contest.judged.steadiness.steady ? 'flaky' : contest.hasWinner ? 'verified' : 'none'
  return { verdict, codes: contest.field.candidates.flatMap(({ findings }) => findings.map(({ code }) => code)) }
}

async function share(runs, setting, counts) {
  let hits = 0
  for (let seed = 0; seed < runs; seed++) if (counts(await decide({ ...setting, seed }))) hits++
  return hits / runs
}

const verified = ({ verdict }) => verdict === 'verified'
const IDLE = Array.from({ length: 8 }, (_, n) => `idle ${n}`)

test.each(
  [0.3, 0.5, 0.7].flatMap((chance) => [
    [chance, true],
    [chance, false],
  ]),
)(
  'a test that fails with chance %d credits one of eight idle patches in under 1%% of runs (per-test results: %s)',
  async (chance, named) => {
    const rate = await share(
      Number(process.env.SIMULATIONS ?? 2000),
      { odds: () => ({ target: chance }), patches: IDLE, named },
      verified,
    )
    if (process.env.SIMULATIONS) console.log(chance, named, rate)
    expect(rate).toBeLessThan(0.01)
  },
)

test('a patch that changes only a comment is never verified', async () => {
  expect(
    await share(300, { odds: () => ({ target: 0.5 }), patches: ['run() // note\n'], file: 'lib.js' }, verified),
  ).toBe(0)
  const lucky = await decide({
    odds: (patch) => ({ target: patch ? 0 : 1 }),
    patches: ['run() // note\n'],
    file: 'lib.js',
    seed: 1,
  })
  expect(lucky).toEqual({ verdict: 'none', codes: ['idle'] })
})

test.each([0.1, 0.3, 0.5])(
  'an unrelated test that fails with chance %d rarely sinks a good patch',
  async (bystander) => {
    const odds = (patch) => ({ target: patch ? 0 : 1, bystander })
    expect(await share(400, { odds, patches: ['fix'] }, verified)).toBeGreaterThan(0.96)
    expect(await share(400, { odds, patches: ['fix'], firstFails: ['target', 'bystander'] }, verified)).toBeGreaterThan(
      0.96,
    )
  },
)

test('a patch that breaks a flaky test for good is not excused', async () => {
  const odds = (patch) => ({ target: patch ? 0 : 1, bystander: patch ? 1 : 0.5 })
  expect(await share(200, { odds, patches: ['fix'] }, verified)).toBe(0)
})

test('a patch that makes a steady test flaky is not verified once that shows', async () => {
  const odds = (patch) => ({ target: patch ? 0 : 1, bystander: patch ? 0.5 : 0 })
  // Half of the time the suite is green at once, and nothing shows.
  expect(await share(400, { odds, patches: ['fix'] }, verified)).toBeLessThan(0.58)
  expect(await share(50, { odds, patches: ['fix'] }, ({ codes }) => codes.includes('makes-flaky'))).toBeGreaterThan(0)
})
