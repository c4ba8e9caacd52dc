import { changesNoCode } from '../../checks/idle.ts'
import { fail, suspect } from '../../report/finding.ts'
import { notPassed } from '../outcome.ts'
import { repeatFailure } from '../steadiness.ts'
import type { SuiteRun } from '../types.ts'
import { keepEvidence, type Case, type Step } from './step.ts'

/** Counting the earlier steps' runs. See REPEATS in steadiness.ts. */
const PASSES_NEEDED = 5

/** A pass may have been luck. */
export function repeatStep({ lab, baseline, steadiness }: Case): Step {
  const { focus, decisive, command } = steadiness
  const isRed = ({ run, state }: SuiteRun) =>
    decisive.length > 0 ? notPassed(decisive, run).length > 0 : state === 'red'
  return {
    check: 'repeat',
    async run(trial, signal) {
      const earlier = focus || command !== undefined ? 2 : 1
      const runs = await repeatFailure(lab, baseline, PASSES_NEEDED - earlier, {
        edits: trial.patch.changes,
        selection: focus,
        command,
        signal,
      })
      const red = runs.filter(isRed)
      if (red[0]) {
        keepEvidence(trial, red[0].run, true)
        return [fail('unsteady', `The failure came back in ${red.length} of ${PASSES_NEEDED} runs with the patch.`)]
      }
      const file = trial.patch.changes[0]?.path
      return (await changesNoCode(trial.patch.changes))
        ? [suspect('idle', 'It changes only comments or layout, yet the tests pass.', { file })]
        : []
    },
  }
}
