import type { FileEdit } from '../patch/types.ts'
import { fail, type Finding } from '../report/finding.ts'
import type { Freeze } from '../signals/freeze.ts'
import { assertRanTests } from './baseline.ts'
import { runSuite } from './suite.ts'
import type { Lab } from './types.ts'

/** The finding holds nothing from the tests, since later rounds show findings to the model. */
export async function runHoldout(
  lab: Lab,
  freeze: Freeze,
  edits: readonly FileEdit[],
  signal?: AbortSignal,
): Promise<Finding[]> {
  const command = lab.options.holdoutCommand
  if (command === undefined) return []
  const { run, state } = await runSuite(lab, freeze, { command, edits, signal })
  try {
    assertRanTests('holdout-command', run)
  } catch (error) {
    // It is the user's mistake only if the command runs nothing on the unpatched code either.
    if (edits.length === 0) throw error
    await runHoldout(lab, freeze, [], signal)
    return [fail('holdout', 'The holdout tests did not run.')]
  }
  return state === 'green' ? [] : [fail('holdout', 'The holdout tests failed.')]
}
