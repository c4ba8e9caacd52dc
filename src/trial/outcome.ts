import type { TestCounts } from '../report/report.ts'
import type { TestResult } from '../runners/types.ts'
import { clip, seconds, some } from '../words.ts'
import type { TestRun } from './types.ts'

type Run = TestRun<unknown>

export function failuresOf(run: Pick<Run, 'tests'>): TestResult[] {
  return run.tests.filter((test) => test.status === 'failed')
}

/** An exit code of 0 alone proves nothing: it can be forced. */
export function isGreen(run: Run): boolean {
  return run.end === 'exited' && run.code === 0 && run.incomplete === undefined && failuresOf(run).length === 0
}

export function countTests({ tests }: Pick<Run, 'tests'>): TestCounts {
  const counts = { passed: 0, failed: 0, skipped: 0 }
  for (const test of tests) counts[test.status]++
  return counts
}

/** Those of `tests` that did not pass in the run. A placeholder passes by being gone, once real tests stand for it. */
export function notPassed(tests: readonly TestResult[], run: Run): TestResult[] {
  const status = new Map(run.tests.map((test) => [test.id, test.status]))
  const loaded = run.tests.some((test) => test.status === 'passed')
  return tests.filter(
    (test) => (status.get(test.id) ?? (test.placeholder && loaded ? 'passed' : 'missing')) !== 'passed',
  )
}

/** A test's name is often a phrase, which would run into the sentence around it. */
export function namesOf(tests: readonly TestResult[]): string {
  return some(tests.map(({ name }) => `"${name}"`))
}

/** Why a run is not green, as a sentence. */
export function whyRed(run: Run, failing = failuresOf(run)): string {
  if (run.end === 'timeout') return `The run was cut after ${seconds(run.ms)}; input timeout sets the limit.`
  if (run.buildFailed) return 'The code does not build or load.'
  if (failing.length > 0) return `${namesOf(failing)} failed.`
  return run.incomplete ?? `The command exited with ${run.code}.`
}

/** Ends a sentence about a failed test with the first line of its message, and the next if that only introduces it. */
export function becauseOf({ message = '' }: TestResult): string {
  const why = clip(/^.*(?:(?<=:)\n.*)?/.exec(message.trim())?.[0].replace('\n', ' ') ?? '', 200)
  return why ? `: ${why}` : '.'
}
