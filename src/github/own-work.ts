import { createHash } from 'node:crypto'
import type { Options } from '../options.ts'
import type { Commit, WorkflowEvent } from './event.ts'

export const BRANCH_PREFIX = 'patchgate/'

/** It names the tree, so a commit that a person amended or rebased no longer counts as ours. */
export const trailerFor = (tree: string) => `Patchgate-Tree: ${tree}`

export function isOwnCommit({ message, tree }: Pick<Commit, 'message' | 'tree'>): boolean {
  return message.split('\n').includes(trailerFor(tree))
}

/** Whether a patch of ours set this run off, so that another patch could go round for ever. */
export function startedByOwnWork({ name, head, tested }: WorkflowEvent): boolean {
  if (name === 'schedule' || name === 'workflow_dispatch') return false
  return Boolean(tested?.branch.startsWith(BRANCH_PREFIX) || (head && isOwnCommit(head)))
}

/** The same on every run of one step, so that each step keeps one comment and one branch. */
export function stepId({ mode, workingDirectory, testCommand }: Options): string {
  const { GITHUB_WORKFLOW, GITHUB_JOB, RUNNER_OS } = process.env
  const step = [GITHUB_WORKFLOW, GITHUB_JOB, RUNNER_OS, mode, workingDirectory, testCommand]
  return createHash('sha256').update(JSON.stringify(step)).digest('hex').slice(0, 8)
}
