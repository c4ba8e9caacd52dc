import { createPatch } from '../patch/canonical.ts'
import { fail, gravestFirst, note, type Finding } from '../report/finding.ts'
import type { Mutation } from '../report/mutation.ts'
import { createReport, type Candidate, type Check, type Report } from '../report/report.ts'
import { SIGNALS_OFF, type Signals } from '../report/signals.ts'
import type { TestResult } from '../runners/types.ts'
import { proposeFreeze } from '../signals/freeze.ts'
import { blockingSignals } from '../signals/join.ts'
import { leaseSignal } from '../signals/lease.ts'
import { describeRun } from '../trial/baseline.ts'
import { becauseOf, countTests, namesOf, whyRed } from '../trial/outcome.ts'
import type { Baseline, Lab } from '../trial/types.ts'
import { plural, some } from '../words.ts'
import type { Change } from '../workspace/history.ts'

export interface Judgement {
  checks: Check[]
  findings: Finding[]
  flakes: Report['flakes']
  /** Set where the tests fail every time; empty if only the exit code says so. */
  failing?: TestResult[]
  properties?: Signals['properties']
  mutation?: Mutation
}

const MAX_DIFF = 1_000_000
const MAX_FINDINGS = 500

export async function reportChange(
  lab: Lab,
  baseline: Baseline,
  change: Change,
  judgement: Judgement,
): Promise<Report> {
  const { flakes, checks, properties, mutation } = judgement
  const { run, freeze } = baseline
  const signals = {
    properties: properties ?? SIGNALS_OFF.properties,
    lease: leaseSignal(lab.options, lab.leaseWaitedMs),
    freezes: freeze.signal,
  }
  const frozen = freeze.review(run.tests)
  const findings = tidy([
    ...frozen.filter(({ severity }) => severity === 'fail'),
    ...failures(baseline, judgement.failing),
    // What a candidate may never do, a person may have a reason for.
    ...judgement.findings.map((finding): Finding =>
      finding.severity === 'refuse' ? { ...finding, severity: 'suspect' } : finding,
    ),
    ...blockingSignals(signals),
  ])
  const { verdict, message } = conclude(findings, flakes, change, lab.options.approved)

  const { diff, lines } = createPatch(change.changes)
  const cut = diff.length > MAX_DIFF
  const candidate: Candidate = {
    id: 'change',
    status: verdict === 'verified' ? 'passed' : verdict === 'review' ? 'suspect' : 'failed',
    diffLines: lines,
    votes: 1,
    findings: bounded(findings),
    patch: cut ? diff.slice(0, diff.lastIndexOf('\ndiff --git ', MAX_DIFF) + 1) : diff,
    origin: `since ${change.base.slice(0, 12)}`,
    checks,
    tests: run.runners.length > 0 ? countTests(run) : undefined,
    ms: Math.round(run.ms),
    properties: properties?.status === 'off' ? undefined : properties,
    mutation,
  }
  const exitCodeOnly =
    'The runner gave no per-test results, so its exit code decided and a test that stopped running may go unseen. Set junit.'
  return createReport({
    mode: 'verify',
    verdict,
    message,
    mergeable: verdict === 'verified',
    candidates: [candidate],
    findings: [
      ...frozen.filter(({ severity }) => severity !== 'fail'),
      ...(run.runners.length === 0 ? [note('exit-code-only', exitCodeOnly)] : []),
      ...(cut
        ? [note('diff-cut', 'All of the change was judged; the report holds only the first files of its diff.')]
        : []),
    ],
    signals,
    flakes,
    ...(flakes.length > 0 && run.tests.length > 0 && { freezeProposal: proposeFreeze(flakes, new Date()) }),
    ...(mutation && { mutation }),
    ...(await describeRun(lab, baseline)),
  })
}

function failures({ run }: Baseline, failing: TestResult[] | undefined): Finding[] {
  if (!failing) return []
  if (failing.length === 0) return [fail('tests-failed', whyRed(run, failing))]
  return failing.map((test) =>
    fail('tests-failed', `${namesOf([test])} fails${becauseOf(test)}`, { file: test.file, line: test.line }),
  )
}

/** The gravest first, and each once. */
function tidy(findings: Finding[]): Finding[] {
  const distinct = new Map(
    findings.map((finding) => [JSON.stringify([finding.message, finding.file, finding.line]), finding]),
  )
  return [...distinct.values()].sort(gravestFirst)
}

function bounded(findings: Finding[]): Finding[] {
  const more = findings.length - MAX_FINDINGS
  if (more <= 0) return findings
  return [...findings.slice(0, MAX_FINDINGS), note('more-findings', `${plural(more, 'more finding')} left out.`)]
}

function conclude(
  findings: Finding[],
  flakes: Report['flakes'],
  { base, changes }: Change,
  approved: boolean,
): Pick<Report, 'verdict' | 'message'> {
  const [failure, ...otherFailures] = findings.filter(({ severity }) => severity === 'fail')
  const doubts = findings.filter(({ severity }) => severity === 'suspect').length
  const since = base.slice(0, 12)
  if (failure) {
    const more = otherFailures.length > 0 ? ` (and ${plural(otherFailures.length, 'more finding')})` : ''
    return { verdict: 'rejected', message: `The change cannot merge${more}. ${failure.message}` }
  }
  if (flakes.length > 0) {
    const counts = some(flakes.map(({ test, failed, runs }) => `${test} failed ${failed} of ${runs} runs`))
    return {
      verdict: 'flaky',
      message: `With no change in between, ${counts}. Mend the test, or freeze it in a change of its own.`,
    }
  }
  if (doubts > 0 && !approved) {
    return {
      verdict: 'review',
      message: `The tests pass, but a person must read ${plural(doubts, 'finding')}. Then set approved.`,
    }
  }
  if (doubts > 0)
    return { verdict: 'verified', message: `The tests pass, and a person approved ${plural(doubts, 'finding')}.` }
  const message =
    changes.length > 0
      ? `The change since ${since} passed every check.`
      : `Nothing changed since ${since}, and the tests pass.`
  return { verdict: 'verified', message }
}
