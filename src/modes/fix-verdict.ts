import { UserError } from '../errors.ts'
import { suspect } from '../report/finding.ts'
import type { Candidate, Report } from '../report/report.ts'
import { SIGNALS_OFF } from '../report/signals.ts'
import { proposeFreeze } from '../signals/freeze.ts'
import { blockingSignals } from '../signals/join.ts'
import { rank } from '../trial/rank.ts'
import { plural, some } from '../words.ts'

const objectionOf = ({ findings }: Candidate) => findings.find(({ code }) => code === 'test-is-wrong')

/** At least half of the replies that took a stand say that the test is what is wrong. */
export function testIsDisputed(candidates: readonly Candidate[]): boolean {
  const objections = candidates.filter(objectionOf).length
  return objections > 0 && objections >= candidates.filter(({ patch }) => patch).length
}

/** K requests without one reply are the endpoint's failure, not K rejections. */
export function assertAnyReply(candidates: readonly Candidate[]): void {
  const reasons = candidates.map(({ findings }) => findings.find(({ code }) => code === 'no-reply')?.message)
  if (reasons[0] !== undefined && !reasons.includes(undefined))
    throw new UserError(`No request got a reply. ${reasons[0]}`)
}

/** Ranks the candidates and gives the verdict, for one job or for joined shards alike. */
export function concludeFix(report: Report): Report {
  const disputed = !report.shard && testIsDisputed(report.candidates)
  const settle = (candidate: Candidate): Candidate => {
    if (candidate.status !== 'passed' && candidate.status !== 'suspect') return candidate
    const blocked = blockingSignals({ ...report.signals, properties: candidate.properties ?? SIGNALS_OFF.properties })
    const findings = [...candidate.findings, ...blocked]
    if (blocked.length > 0) return { ...candidate, status: 'failed', findings }
    if (!disputed) return candidate
    return {
      ...candidate,
      status: 'suspect',
      findings: [...findings, suspect('test-disputed', 'It satisfies a test that the model calls wrong.')],
    }
  }
  const candidates = rank(report.candidates.map(settle), report.probes)
  const properties = candidates.find((candidate) => candidate.properties)?.properties ?? SIGNALS_OFF.properties
  const mutation = candidates.find((candidate) => candidate.mutation)?.mutation ?? report.mutation
  const verdict = verdictOn(candidates)
  const unloaded = report.findings.find(({ code }) => code === 'tests-load-other-code')
  const isBlind = unloaded && verdict.verdict === 'rejected' && !report.shard
  return {
    ...report,
    ...verdict,
    ...(isBlind && { verdict: 'error', message: unloaded.message }),
    findings: report.findings.filter((finding) => !isBlind || finding !== unloaded),
    mergeable: false,
    candidates,
    mutation,
    signals: { ...report.signals, properties },
  }
}

function verdictOn(candidates: Candidate[]): Pick<Report, 'verdict' | 'winner' | 'message'> {
  const [best] = candidates
  if (best?.status === 'passed') {
    return {
      verdict: 'verified',
      winner: best.id,
      message: `${best.id} turns the tests green with ${plural(best.diffLines, 'changed line')}. Read the diff, then apply it.`,
    }
  }
  const review = (message: string) => ({ verdict: 'review' as const, winner: null, message })
  const objection = candidates.flatMap((candidate) => objectionOf(candidate) ?? [])[0]
  if (objection) return review(`Check the failing test, which the model calls wrong: ${objection.message}`)
  const doubt = best?.findings.find(({ severity }) => severity === 'suspect')
  if (best?.status === 'suspect' && doubt)
    return review(`${best.id} turns the tests green, but a person must settle a doubt: ${doubt.message}`)

  const signalOf = ({ findings }: Candidate) => findings.find(({ code }) => code.startsWith('signal-'))
  const blocked = candidates.find((candidate) => candidate.checks.includes('suite') && signalOf(candidate))
  const signal = blocked && signalOf(blocked)
  const message = !best
    ? 'There was no candidate to try.'
    : signal
      ? `${blocked.id} turns the tests green, but the signals block it. ${signal.message}`
      : `${candidates.length === 1 ? 'The candidate did not hold' : `None of the ${candidates.length} candidates held`} up. ` +
        'See why below; a sharper task, more context or more candidates may help.'
  return { verdict: 'rejected', winner: null, message }
}

export function flakyVerdict(
  flakes: Report['flakes'],
): Pick<Report, 'verdict' | 'message' | 'flakes' | 'freezeProposal'> {
  const counts = some(flakes.map(({ test, failed, runs }) => `${test} failed ${failed} of ${runs} runs`))
  return {
    verdict: 'flaky',
    message: `With no change, ${counts}, so no patch can be credited. Mend the test, or freeze it.`,
    flakes,
    freezeProposal: proposeFreeze(flakes, new Date()),
  }
}
