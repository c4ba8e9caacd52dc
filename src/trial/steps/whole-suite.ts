import { missingTests } from '../../checks/missing-tests.ts'
import type { FileEdit } from '../../patch/types.ts'
import { fail, note, refuse, suspect, type Finding } from '../../report/finding.ts'
import type { TestResult } from '../../runners/types.ts'
import { namesOf, notPassed, whyRed } from '../outcome.ts'
import { repeatRun } from '../steadiness.ts'
import { runSuite } from '../suite.ts'
import type { SuiteRun, TestRun } from '../types.ts'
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

  /** Runs the tests alone, once for all of them and only when asked, and says how often one of them failed. */
  function sample(tests: TestResult[], count: number, edits: readonly FileEdit[], signal?: AbortSignal) {
    let runs: Promise<TestRun[]> | undefined
    return async (test: TestResult) => {
      runs ??= repeatRun(lab, count, { edits, signal, selection: { only: tests } })
      return (await runs).filter((run) => notPassed([test], run).length > 0).length
    }
  }

  /** What to say of tests that the patch was not meant to mend, and that failed; nothing where one is really red. */
  async function blame(tests: TestResult[], edits: readonly FileEdit[], signal?: AbortSignal) {
    const [withPatch, without] = [sample(tests, SAMPLE, edits, signal), sample(tests, SAMPLE, [], signal)]
    const moreWithPatch = sample(tests, 2 * SAMPLE, edits, signal)
    const moreWithout = sample(tests, 3 * SAMPLE, [], signal)

    async function explain(test: TestResult): Promise<Finding | undefined> {
      const [name, place] = [namesOf([test]), placeOf(test)]
      const [patched, unpatched] = await Promise.all([withPatch(test), without(test)])
      // One that always fails alone without the patch is not flaky: it needs its neighbours, or the patch.
      let isFlaky = knownFlaky.has(test.id) || (unpatched > 0 && unpatched < SAMPLE)
      if (patched === SAMPLE && (!isFlaky || (await moreWithPatch(test)) === 2 * SAMPLE)) return undefined
      if (!isFlaky && patched > 0) {
        const failed = unpatched + (await moreWithout(test))
        if (failed === 4 * SAMPLE) return undefined
        if (failed === 0)
          return suspect('makes-flaky', `${name} fails now and then with the patch, and never did without it.`, place)
        isFlaky = true
      }
      if (!isFlaky) return note('flaky-test', `${name} failed once, and passed when run again.`, place)
      knownFlaky.add(test.id)
      return note('flaky-test', `${name} fails now and then, also without the patch.`, place)
    }

    const excuses = await Promise.all(tests.map(explain))
    return excuses.every((excuse) => excuse !== undefined) ? excuses : undefined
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
        const excuses = bystanders && attempt < MOST_ATTEMPTS ? await blame(failing, edits, signal) : undefined
        if (!excuses) {
          keepEvidence(trial, run, true)
          return [
            redFinding(
              suite,
              trial.record.checks.includes('failing-tests') && failing.some(({ id }) => decisive.has(id)),
            ),
          ]
        }
        findings.push(...excuses)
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
