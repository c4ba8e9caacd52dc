import type { FileEdit } from '../patch/types.ts'
import { fail, type Finding } from '../report/finding.ts'
import { assertRanTests } from './baseline.ts'
import { isGreen } from './outcome.ts'
import type { Lab } from './types.ts'

/** The finding holds nothing from the tests, since later rounds show findings to the model. */
export async function runHoldout(lab: Lab, edits: readonly FileEdit[], signal?: AbortSignal): Promise<Finding[]> {
  const command = lab.options.holdoutCommand
  if (command === undefined) return []
  const run = await lab.run({ command, edits, signal })
  assertRanTests('holdout-command', run)
  return isGreen(run) ? [] : [fail('holdout', 'The holdout tests failed.')]
}
