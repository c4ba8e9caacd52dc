import type { Evidence, RoleOf } from '../../checks/types.ts'
import type { Finding } from '../../report/finding.ts'
import type { Check } from '../../report/report.ts'
import type { TestResult } from '../../runners/types.ts'
import type { Trial } from '../field.ts'
import { countTests, failuresOf } from '../outcome.ts'
import type { Baseline, Lab, Steadiness, TestRun } from '../types.ts'

/** What every candidate of a job is judged against. */
export interface Case {
  lab: Lab
  baseline: Baseline
  steadiness: Steadiness
  roleOf: RoleOf
  pullRequest: Evidence['pullRequest']
}

/** One rung of the ladder. */
export interface Step {
  check: Check
  run(trial: Trial, signal?: AbortSignal): Promise<Finding[]>
}

/** Notes a run's counts and, if it counts against the patch, what failed. */
export function keepEvidence(trial: Trial, run: TestRun, red: boolean): void {
  if (run.runners.length > 0) trial.record.tests = countTests(run)
  if (!red) return
  trial.failed = failuresOf(run)
  trial.record.output = run.output
}

export function placeOf(test: TestResult | undefined): Pick<Finding, 'file' | 'line'> {
  return { file: test?.file, line: test?.line }
}
