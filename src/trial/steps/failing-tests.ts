import { missingTests } from '../../checks/missing-tests.ts'
import { fail } from '../../report/finding.ts'
import type { Trial } from '../field.ts'
import { failuresOf, notPassed, whyRed } from '../outcome.ts'
import { runSuite } from '../suite.ts'
import { PRIORITY } from '../types.ts'
import { keepEvidence, placeOf, type Case, type Step } from './step.ts'

/** Smaller patches go first, within the band of the screening runs. */
const priorityOf = ({ patch }: Trial) => PRIORITY.screen + patch.lines / (patch.lines + 1)

/** The quick runs, which can reject a patch and never pass one. */
export function failingTestsStep({ lab, baseline, steadiness }: Case): Step | undefined {
  const { focus, decisive } = steadiness
  const command = lab.options.focusedCommand
  if (!focus && command === undefined) return undefined
  const decisiveIds = new Set(decisive.map((test) => test.id))

  return {
    check: 'failing-tests',
    async run(trial) {
      const request = { edits: trial.patch.changes, priority: priorityOf(trial) }
      if (command !== undefined) {
        const { run, state, failing } = await runSuite(lab, baseline.freeze, { ...request, command })
        // Any other test may be flaky, which only the later steps can tell.
        const red =
          state === 'red' && (failing.length === 0 || run.buildFailed || failing.some(({ id }) => decisiveIds.has(id)))
        keepEvidence(trial, run, red)
        if (red) return [fail('focused-command', whyRed(run, failing), placeOf(failing[0]))]
      }
      if (!focus) return []

      const run = await lab.run({
        ...request,
        keepBuild: true,
        selection: focus,
        stopAt: ({ id }) => decisiveIds.has(id),
      })
      const unmended = notPassed(decisive, run)
      keepEvidence(trial, run, unmended.length > 0)
      if (unmended.length === 0) return []
      const failing = failuresOf(run)
      const ranLess = run.end === 'exited' && run.code === 0 && failing.length === 0
      return ranLess ? missingTests(unmended, run) : [fail('still-failing', whyRed(run), placeOf(failing[0]))]
    },
  }
}
