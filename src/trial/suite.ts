import { stepAfterTests } from '../checks/named-files.ts'
import { UserError } from '../errors.ts'
import type { Freeze } from '../signals/freeze.ts'
import { clip } from '../words.ts'
import { failuresOf, isGreen } from './outcome.ts'
import type { Lab, RunRequest, SuiteRun } from './types.ts'

/** Runs a command and judges it in the light of the freeze. */
export async function runSuite(lab: Lab, freeze: Freeze, request: RunRequest): Promise<SuiteRun> {
  const run = await lab.run(request)
  const failed = failuresOf(run)
  const failing = failed.filter((test) => test.placeholder || !freeze.excuses(test))
  if (isGreen(run)) return { run, state: 'green', failing }
  if (failed.length === 0 || failing.length > 0 || run.end !== 'exited' || run.buildFailed)
    return { run, state: 'red', failing }

  // Only frozen tests failed, but their failure may hide a crash, or have kept the rest of the command from running.
  // make turns every failure into 2, so that code counts only where a run without those tests can show the rest.
  const failureCodes = [0, 1, 101, failed.length, ...(run.canSelect.without ? [2] : [])]
  const endedWell = run.incomplete === undefined && failureCodes.includes(run.code)
  const without = [...(request.selection?.without ?? []), ...failed]
  const leftOutAlready = failed.some((test) => request.selection?.without?.some(({ id }) => id === test.id))
  if (!endedWell) return { run, state: 'red', failing }
  if (!run.canSelect.without || leftOutAlready) {
    const cutOff = stepAfterTests(lab.checkout, lab.checkout.directory, request.command ?? lab.options.testCommand)
    if (cutOff === undefined || run.code === 0) return { run, state: 'green', failing }
    const incomplete =
      `Only frozen or flaky tests failed, but they cannot be left out of this command, so \`${clip(cutOff, 80)}\` may not ` +
      'have run to its end. Give it a step of its own, and end the command with the tests.'
    if (request.isBaseline) throw new UserError(incomplete)
    return { run: { ...run, incomplete }, state: 'red', failing }
  }

  const rest = await runSuite(lab, freeze, { ...request, selection: { ...request.selection, without } })
  const frozen = new Set(failed.map((test) => test.id))
  const tests = [...rest.run.tests.filter((test) => !frozen.has(test.id)), ...failed]
  return { ...rest, run: { ...rest.run, tests } }
}
