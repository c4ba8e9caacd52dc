import { createRoles } from '../checks/roles.ts'
import { UserError } from '../errors.ts'
import { createReport, winnerOf, type Report } from '../report/report.ts'
import { SIGNALS_OFF } from '../report/signals.ts'
import { proposeFreeze } from '../signals/freeze.ts'
import { blockingSignals } from '../signals/join.ts'
import { leaseSignal } from '../signals/lease.ts'
import { describeRun } from '../trial/baseline.ts'
import { runHoldout } from '../trial/holdout.ts'
import { withLab } from '../trial/lab.ts'
import { runProperties } from '../trial/properties.ts'
import { establishFailure } from '../trial/steadiness.ts'
import type { Baseline, Lab, Steadiness } from '../trial/types.ts'
import { exposedKey } from '../workspace/secrets.ts'
import { Contest } from './contest.ts'
import { assertAnyReply, concludeFix, flakyVerdict, testIsDisputed } from './fix-verdict.ts'
import { readGivenPatches, type Given } from './given-patches.ts'
import { failureOf, isProposedChange, open, OWN_COMMIT, type Opening } from './opening.ts'
import type { Job, ModeFunction } from './types.ts'
import { judgeChange } from './verify.ts'
import { rememberWinner } from './winner-cache.ts'

export const fix: ModeFunction = (job) =>
  withLab(job, async (lab) => {
    const given = await readGivenPatches(job, lab.checkout)
    const opening = await open(job, lab, given)
    const judge = opening.baseline.state === 'green' ? judgeGreen : judgeRed
    return { ...(await judge(job, lab, opening, given)), shard: given.shard }
  })

async function judgeGreen(job: Job, lab: Lab, { baseline, change }: Opening, { manifest }: Given): Promise<Report> {
  if (manifest?.verdict === 'flaky') return flakyInSample(lab, baseline, manifest.flakes)
  if (manifest && manifest.verdict !== 'skipped') return flakyInSample(lab, baseline)
  // Deleting an assertion is green too.
  if (isProposedChange(job)) {
    if (!change)
      throw new UserError('The base of this change cannot be found. Set input base, or check out with fetch-depth: 2.')
    return judgeChange(job, lab, baseline, change)
  }
  const [properties, holdout] = await Promise.all([runProperties(lab, []), runHoldout(lab, baseline.freeze, [])])
  const signals = { ...signalsOf(lab, baseline), properties: properties.signal }
  const blocked = [...holdout, ...blockingSignals(signals)]
  return createReport({
    mode: 'fix',
    verdict: 'skipped',
    mergeable: blocked.length === 0,
    message: `The tests are green, so there is nothing to fix.${blocked[0] ? ` But: ${blocked[0].message}` : ''}`,
    findings: [...blocked, ...properties.findings, ...baseline.freeze.review(baseline.run.tests)],
    signals,
    ...(await describeRun(lab, baseline)),
  })
}

async function judgeRed(job: Job, lab: Lab, opening: Opening, given: Given): Promise<Report> {
  const { baseline, asker } = opening
  const { manifest } = given
  const reportOf = async (fields: Pick<Report, 'verdict' | 'message'> & Partial<Report>) =>
    createReport({
      mode: 'fix',
      signals: signalsOf(lab, baseline),
      findings: baseline.freeze.review(baseline.run.tests),
      // Counted once over all shards.
      ...(manifest && (given.shard?.index ?? 1) === 1 && { usage: manifest.usage, sent: manifest.sent }),
      ...asker?.account,
      ...(await describeRun(lab, baseline)),
      ...fields,
    })
  if (manifest?.verdict === 'flaky') return flakyInSample(lab, baseline, manifest.flakes)
  if (manifest?.verdict === 'skipped') return flakyInSample(lab, baseline)
  if (!asker && (!given.any || manifest?.message === OWN_COMMIT.message)) return reportOf(OWN_COMMIT)

  const first = await establishFailure(lab, baseline)
  if (!first.steady) return reportOf(flakyVerdict(first.flakes))

  const contest = await holdRounds(job, lab, opening, given, first)
  const { steady, flakes, findings } = contest.judged.steadiness
  if (!steady) return reportOf(flakyVerdict(flakes))
  assertAnyReply(contest.field.candidates)

  const winning = contest.field.trials.find(({ record }) => record.status === 'passed')
  const report = concludeFix(
    await reportOf({
      verdict: 'rejected',
      message: '',
      candidates: contest.field.candidates,
      findings: [
        ...(await contest.proveLoaded()),
        ...findings,
        ...baseline.freeze.review((winning?.green ?? baseline.run).tests),
        ...contest.probeFindings,
        ...exposedKey(lab.isolation, lab.options),
        ...(asker?.model.findings ?? []),
      ],
      probes: contest.probes,
      flakes,
      freezeProposal: flakes.length > 0 ? proposeFreeze(flakes, new Date()) : undefined,
      shard: given.shard,
    }),
  )
  const winner = winnerOf(report)
  if (asker && winner && winner.origin !== 'cache') await rememberWinner(job.store, lab, winner.patch)
  return report
}

/** An earlier winner goes first, so that no token is spent if it still holds. A further round needs a reason. */
async function holdRounds(
  job: Job,
  lab: Lab,
  opening: Opening,
  given: Given,
  steadiness: Steadiness,
): Promise<Contest> {
  const { baseline, change, asker, recalled, firstRound } = opening
  const roleOf = createRoles(lab.checkout, lab.options, baseline.run.tests)
  const contest = new Contest(
    { lab, baseline, steadiness, roleOf, pullRequest: change?.changes },
    asker?.model,
    job.store,
  )
  const atHand = [...given.entries, ...(recalled ? [{ number: 0, origin: 'cache', patch: recalled }] : [])]

  lab.emit({ type: 'stage', text: 'Trying the candidates' })
  await contest.round([...atHand.map((entry) => Promise.resolve(entry)), ...firstRound])
  for (let round = recalled ? 1 : 2; asker && round <= lab.options.rounds; round++) {
    if (contest.hasWinner || !contest.judged.steadiness.steady || testIsDisputed(contest.field.candidates)) break
    assertAnyReply(contest.field.candidates)
    await contest.round(asker.ask(failureOf(baseline), contest.field))
  }
  return contest
}

function signalsOf(lab: Lab, { freeze }: Baseline): Report['signals'] {
  return { ...SIGNALS_OFF, lease: leaseSignal(lab.options, lab.leaseWaitedMs), freezes: freeze.signal }
}

/** The sampling job saw a flake, or saw the same tree in the other colour. */
async function flakyInSample(lab: Lab, baseline: Baseline, flakes?: Report['flakes']): Promise<Report> {
  const message = 'The same tree was red in one job and green in another. Find the flaky test with `patchgate flaky`.'
  return createReport({
    mode: 'fix',
    verdict: 'flaky',
    message,
    ...(flakes && flakyVerdict(flakes)),
    ...(await describeRun(lab, baseline)),
  })
}
