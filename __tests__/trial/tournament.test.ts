import fc from 'fast-check'
import { Field, statusOf } from '../../src/trial/field.ts'
import { rank } from '../../src/trial/rank.ts'
import { runTournament } from '../../src/trial/tournament.ts'

const finding = (severity) => (severity ? [{ code: 'x', severity, message: '' }] : [])
const outcome = (...severities) => fc.constantFrom(undefined, undefined, ...severities)
const kinds = fc.array(
  fc.record({
    lines: fc.integer({ min: 1, max: 4 }),
    screen: outcome('refuse', 'suspect', 'warn'),
    prove: outcome('fail', 'suspect', 'warn'),
  }),
  { minLength: 1, maxLength: 8 },
)

/** Plays a tournament in which `pause` decides when each piece of work ends. */
async function play(kinds, picks, rules, pause) {
  const patches = kinds.map((kind, index) => ({ ...kind, diff: `diff ${index}`, hash: String(index), changes: [] }))
  const field = new Field()
  const work = (stage, progress) => async (trial, signal) => {
    await pause()
    signal?.throwIfAborted()
    trial.record.findings.push(...finding(trial.patch[stage]))
    trial.record.checks.push(stage === 'screen' ? 'failing-tests' : 'suite')
    trial.record.status = statusOf(trial.record.findings, progress === 'proved')
    trial.progress = progress
  }
  const judges = { screen: work('screen', 'screened'), prove: work('prove', 'proved') }
  const arrivals = picks.map((pick, index) =>
    pause().then(() => ({ number: index + 1, origin: '', patch: patches[pick % patches.length] })),
  )
  await runTournament(field, arrivals, judges, { quorum: 2, ...rules })
  return rank(field.candidates)
}

test('winner, fallback and verdict are those of an exhaustive run, whatever the order of arrival', async () => {
  const podium = (ranked) => ({
    passed: ranked
      .filter(({ status }) => status === 'passed')
      .slice(0, 2)
      .map(({ id, votes }) => [id, votes]),
    best: ranked[0].status,
  })
  await fc.assert(
    fc.asyncProperty(
      kinds,
      fc.array(fc.nat(), { minLength: 1, maxLength: 12 }),
      fc.integer({ min: 1, max: 4 }),
      fc.scheduler(),
      async (kinds, picks, jobs, order) => {
        const all = await play(kinds, picks, { exhaustive: true, jobs: () => 99 }, async () => {})
        const quick = await order.waitFor(
          play(kinds, picks, { exhaustive: false, jobs: () => jobs }, () => order.schedule(Promise.resolve())),
        )
        expect(podium(quick)).toEqual(podium(all))
      },
    ),
    { seed: 1, numRuns: 1500 },
  )
})

test('ranking goes by status, warnings, size, votes and hash, in that order', () => {
  const candidate = (id, fields) => ({
    id,
    status: 'passed',
    diffLines: 5,
    votes: 1,
    findings: [],
    patch: id,
    ...fields,
  })
  const field = [
    candidate('c1', { status: 'suspect', diffLines: 1 }),
    candidate('c2', { diffLines: 1, findings: finding('warn') }),
    candidate('c3', { diffLines: 6, votes: 9 }),
    // The SHA-256 of "b" is lower than that of "a".
    candidate('c4', { patch: 'a' }),
    candidate('c5', { patch: 'b' }),
    candidate('c6', { votes: 2, findings: finding('note') }),
  ]
  const order = ['c6', 'c5', 'c4', 'c3', 'c2', 'c1']
  expect(rank(field).map(({ id }) => id)).toEqual(order)
  expect(rank(field.toReversed()).map(({ id }) => id)).toEqual(order)
})
