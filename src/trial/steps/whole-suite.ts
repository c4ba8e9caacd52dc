import { missingTests } from '../../checks/missing-tests.ts'
import type { FileEdit } from '../../patch/types.ts'
import { fail, note, refuse, suspect, type Finding } from '../../report/finding.ts'
import type { TestResult } from '../../runners/types.ts'
import { namesOf, notPassed, whyRed } from '../outcome.ts'
import { repeatRun } from '../steadiness.ts'
import { runSuite } from '../suite.ts'
import type { SuiteRun } from '../types.ts'
import { keepEvidence, placeOf, type Case, type Step } from './step.ts'

/** How often the suite is run for one patch while bystanders fail by chance. */
const MOST_ATTEMPTS = 3
/** Runs of a bystander alone, on each side, to tell chance from a regression. */
const SAMPLE = 4

/** The user's whole command on the patched copy: green, and with no test gone. */
export function wholeSuiteStep({ lab, baseline, steadiness }: Case): Step {
  const decisive = new Set(steadiness.decisive.map((test) => test.id))
  const knownFlaky = new Set(steadiness.flakes.map((flake) => flake.test))
  const expected = baseline.run.tests.filter((test) => !baseline.freeze.excuses(test))

  async function timesFailed(tests: TestResult[], runs: number, edits?: readonly FileEdit[], signal?: AbortSignal) {
    const repeats = await repeatRun(lab, runs, { edits, signal, selection: { only: tests } })
    return repeats.filter((run) => notPassed(tests, run).length > 0).length
  }

  /** What to say of tests that the patch was not meant to mend, and that failed; nothing where the patch broke them. */
  async function blame(
    tests: TestResult[],
    edits: readonly FileEdit[],
    signal?: AbortSignal,
  ): Promise<Finding | undefined> {
    const names = namesOf(tests)
    const [patched, unpatched] = await Promise.all([
      timesFailed(tests, SAMPLE, edits, signal),
      timesFailed(tests, SAMPLE, [], signal),
    ])
    const flakyAnyway = (unpatched > 0 && unpatched < SAMPLE) || tests.every(({ id }) => knownFlaky.has(id))
    if (patched === SAMPLE && (!flakyAnyway || (await timesFailed(tests, 2 * SAMPLE, edits, signal)) === 2 * SAMPLE))
      return undefined
    if (flakyAnyway || unpatched > 0 || (patched > 0 && (await timesFailed(tests, 3 * SAMPLE, [], signal)) > 0)) {
      for (const { id } of tests) knownFlaky.add(id)
      return note('flaky-test', `${names} fails now and then, also without the patch.`, placeOf(tests[0]))
    }
    return patched > 0
      ? suspect(
          'makes-flaky',
          `${names} fails now and then with the patch, and never did without it.`,
          placeOf(tests[0]),
        )
      : note('flaky-test', `${names} failed once, and passed when run again.`, placeOf(tests[0]))
  }

  return {
    check: 'suite',
    async run(trial, signal) {
      const edits = trial.patch.changes
      const findings: Finding[] = []
      // Flaky with or without the patch, and seen to pass with it.
      const cleared = new Set<string>()
      const freeze = {
        ...baseline.freeze,
        excuses: (test: TestResult) => cleared.has(test.id) || baseline.freeze.excuses(test),
      }

      for (let attempt = 1; ; attempt++) {
        const suite = await runSuite(lab, freeze, {
          edits,
          signal,
          keepBuild: true,
          stopAt: (test) => !freeze.excuses(test),
        })
        const { run, failing } = suite
        if (suite.state === 'green') {
          keepEvidence(trial, run, false)
          trial.green = run
          return [...findings, ...missingTests(expected, run)]
        }
        const bystanders =
          failing.length > 0 && !run.buildFailed && failing.every((test) => !decisive.has(test.id) && !test.placeholder)
        const excuse = bystanders && attempt < MOST_ATTEMPTS ? await blame(failing, edits, signal) : undefined
        if (!excuse) {
          keepEvidence(trial, run, true)
          return [
            redFinding(
              suite,
              trial.record.checks.includes('failing-tests') && failing.some(({ id }) => decisive.has(id)),
            ),
          ]
        }
        findings.push(excuse)
        for (const { id } of failing) if (knownFlaky.has(id)) cleared.add(id)
      }
    },
  }
}

function redFinding({ run, failing }: SuiteRun, passedBefore: boolean): Finding {
  if (run.end === 'exited' && run.code === 0) {
    return refuse('forced-pass', `The command exited with 0, but: ${whyRed(run, failing)}`, placeOf(failing[0]))
  }
  return fail(passedBefore ? 'unsteady' : 'suite-red', whyRed(run, failing), placeOf(failing[0]))
}
