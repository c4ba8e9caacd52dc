import { blockingSignals } from '../signals/join.ts'
import { leaseSignal } from '../signals/lease.ts'
import type { Store } from '../store.ts'
import { isOut, statusOf, type Trial } from './field.ts'
import { runHoldout } from './holdout.ts'
import { runProperties } from './properties.ts'
import { failingTestsStep } from './steps/failing-tests.ts'
import { guardsStep } from './steps/guards.ts'
import { repeatStep } from './steps/repeat.ts'
import type { Case, Step } from './steps/step.ts'
import { wholeSuiteStep } from './steps/whole-suite.ts'
import type { Judges } from './tournament.ts'

/** The checks in order, cheapest first. A patch climbs until one stops it. */
export function createLadder(
  judged: Case,
  store: Store | undefined,
  votesBySuite: boolean,
): Pick<Judges, 'screen' | 'prove'> {
  const { lab, baseline, roleOf } = judged
  const { holdoutCommand, propertyCommand, minMutationScore } = lab.options

  const holdout: Step = {
    check: 'holdout',
    run: ({ patch }, signal) => runHoldout(lab, baseline.freeze, patch.changes, signal),
  }
  const properties: Step = {
    check: 'properties',
    async run({ patch, record }, abort) {
      const { signal, findings } = await runProperties(lab, patch.changes, abort)
      record.properties = signal
      if (signal.status !== 'warn') return findings
      // A second warning blocks this patch alone, which must then give up its seat to another.
      const lease = leaseSignal(lab.options, lab.leaseWaitedMs)
      return [...findings, ...blockingSignals({ properties: signal, lease, freezes: baseline.freeze.signal })]
    },
  }
  const mutation: Step = {
    check: 'mutation',
    async run({ patch: { changes }, record, green = baseline.run }, signal) {
      const { scoreChangedLines } = await import('./mutants-gate.ts')
      const scored = await scoreChangedLines(lab, { changes, edits: changes, reference: green, roleOf, store, signal })
      record.mutation = scored.mutation
      return scored.findings
    },
  }
  const wholeSuite = wholeSuiteStep(judged)
  // Where the failing tests cannot run alone, only the whole suite can earn a patch its vote.
  const quick = [guardsStep(judged), failingTestsStep(judged), votesBySuite ? wholeSuite : undefined]
  const thorough = [
    wholeSuite,
    repeatStep(judged),
    holdoutCommand === undefined ? undefined : holdout,
    propertyCommand === undefined ? undefined : properties,
    minMutationScore === undefined ? undefined : mutation,
  ]

  async function climb(trial: Trial, steps: (Step | undefined)[], reached: Trial['progress'], signal?: AbortSignal) {
    const { record } = trial
    for (const step of steps) {
      if (!step || record.checks.includes(step.check)) continue
      lab.emit({ type: 'candidate', id: record.id, text: step.check })
      const started = performance.now()
      record.findings.push(...(await step.run(trial, signal)))
      record.ms += Math.round(performance.now() - started)
      record.checks.push(step.check)
      record.status = statusOf(record.findings, false)
      if (isOut(trial)) break
    }
    if (!isOut(trial)) trial.progress = reached
    record.status = statusOf(record.findings, trial.progress === 'proved')
    if (record.status === 'unneeded') lab.emit({ type: 'candidate', id: record.id, text: 'waiting' })
    else lab.emit({ type: 'judged', id: record.id, status: record.status, text: record.findings.at(-1)?.message ?? '' })
  }

  return {
    async screen(trial) {
      await climb(trial, quick, 'screened')
      trial.hasVote = (votesBySuite || judged.steadiness.focus !== undefined) && trial.record.status === 'unneeded'
    },
    prove: (trial, signal) => climb(trial, thorough, 'proved', signal),
  }
}
