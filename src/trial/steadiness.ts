import { note } from '../report/finding.ts'
import type { TestResult } from '../runners/types.ts'
import { NO_FREEZE } from '../signals/freeze.ts'
import { some } from '../words.ts'
import { assertRanTests } from './baseline.ts'
import { failuresOf, notPassed } from './outcome.ts'
import { runSuite } from './suite.ts'
import {
  PRIORITY,
  type Baseline,
  type Lab,
  type RunRequest,
  type Steadiness,
  type SuiteRun,
  type TestRun,
} from './types.ts'

/** With PASSES_NEEDED, this keeps a coin-toss test from crediting one of eight idle patches in 99 runs of 100. */
const REPEATS = 5

/** Stands for the test in a flake where only the exit code is known. */
const WHOLE_COMMAND = '(the whole command)'

/** Repeats a red baseline's failure on the unpatched checkout, by the quickest means that reproduces it. */
export async function establishFailure(lab: Lab, baseline: Baseline): Promise<Steadiness> {
  lab.emit({ type: 'stage', text: 'Checking that the failure repeats' })
  const { failing, run } = baseline
  const repeat = (count: number, request: RunRequest) =>
    repeatFailure(lab, baseline, count, { ...request, priority: PRIORITY.screen })
  const command = lab.options.focusedCommand
  const given = command === undefined ? [] : await repeat(1, { command })
  for (const focused of given) assertRanTests('focused-command', focused.run)

  if (failing.length > 0 && run.canSelect.only) {
    const focus = { only: failing }
    const runs = await repeat(REPEATS, { selection: focus })
    const seen = tally(baseline, runs)
    // A test that never fails alone, or fails otherwise, may depend on the tests before it.
    const faithful = failing.every((test) => runs.some((focused) => failsAlike(test, failuresOf(focused.run))))
    if (faithful) return { ...seen, focus: { only: seen.decisive } }
  }
  if (failing.length === 0 && given.some(({ state }) => state === 'red')) {
    return { ...tally(baseline, [...given, ...(await repeat(REPEATS - 1, { command }))]), focus: undefined, command }
  }
  return { ...tally(baseline, await repeat(REPEATS, {})), focus: undefined }
}

/** More repeats, for when a patch's results hint that the failure was luck. */
export async function doubtFailure(lab: Lab, baseline: Baseline, earlier: Steadiness): Promise<Steadiness> {
  const runs = await repeatFailure(lab, baseline, 2 * REPEATS, {
    selection: earlier.focus,
    command: earlier.command,
    priority: PRIORITY.screen,
  })
  const seen = tally({ ...baseline, failing: earlier.decisive }, runs, 1 + REPEATS)
  return { ...earlier, steady: seen.steady, flakes: [...earlier.flakes, ...seen.flakes] }
}

/** Where no test names the failure, the colour of the whole run stands for it, and frozen tests must not tint that. */
export function repeatFailure(lab: Lab, baseline: Baseline, count: number, request: RunRequest): Promise<SuiteRun[]> {
  const freeze = baseline.failing.length === 0 ? baseline.freeze : NO_FREEZE
  return Promise.all(Array.from({ length: count }, () => runSuite(lab, freeze, request)))
}

export function repeatRun(lab: Lab, count: number, request: RunRequest): Promise<TestRun[]> {
  return Promise.all(Array.from({ length: count }, () => lab.run(request)))
}

/** Whether the test is among `failures` with the same message, apart from times, addresses and other numbers. */
export function failsAlike(before: TestResult, failures: readonly TestResult[]): boolean {
  const gist = ({ message = '' }: TestResult) =>
    message
      .trim()
      .split('\n', 1)[0]
      ?.replace(/\S*[/\\]\S*|0x[\da-f]+|\d+/g, '')
  return failures.some((test) => test.id === before.id && gist(test) === gist(before))
}

function tally({ failing }: Baseline, runs: SuiteRun[], failedBefore = 1): Omit<Steadiness, 'focus'> {
  const flake = (test: string, failed: number) => ({
    test,
    failed: failedBefore + failed,
    runs: failedBefore + runs.length,
  })
  if (failing.length === 0) {
    const red = runs.filter(({ state }) => state === 'red').length
    const steady = red === runs.length
    return { steady, decisive: [], flakes: steady ? [] : [flake(WHOLE_COMMAND, red)], findings: [] }
  }
  const redIn = runs.map(({ run }) => new Set(notPassed(failing, run)))
  const counted = failing.map((test) => ({ test, red: redIn.filter((red) => red.has(test)).length }))
  const decisive = counted.filter(({ red }) => red === runs.length).map(({ test }) => test)
  const flakes = counted.filter(({ red }) => red < runs.length).map(({ test, red }) => flake(test.id, red))
  const message = `Without any patch, ${some(flakes.map(({ test }) => test))} failed only some of the time.`
  return {
    steady: decisive.length > 0,
    decisive,
    flakes,
    findings: flakes.length > 0 ? [note('flaky-test', message)] : [],
  }
}
