import { UserError } from '../errors.ts'
import type { Trigger } from '../modes/types.ts'
import type { Options } from '../options.ts'
import { readEvent, type WorkflowEvent } from './event.ts'
import { startedByOwnWork } from './own-work.ts'

/** Events that a stranger can set off and that still get the repository's secrets. */
const PRIVILEGED = ['pull_request_target', 'workflow_run', 'issue_comment']

export async function readTrigger(options: Options, cwd: string): Promise<Trigger> {
  const event = await readEvent(cwd)
  if (options.mode !== 'merge') {
    refuseForkWithSecrets(event, options)
    refuseWrongCheckout(event)
  }
  const { name, base, defaultBranch, fromFork } = event
  return { event: name, base, defaultBranch, fromFork, ownCommit: startedByOwnWork(event) }
}

/** What a token may do cannot be told from the token, so any counts as one that can write. */
function refuseForkWithSecrets({ name, fromFork }: WorkflowEvent, { apiKey, githubToken }: Options): void {
  if (!fromFork || !PRIVILEGED.includes(name) || !(apiKey ?? githubToken)) return
  throw new UserError(
    `This ${name} run is about code from a fork, whose tests could steal the ${apiKey ? 'api-key' : 'github-token'}. ` +
      'Nothing was run. Judge forks with mode verify on the pull_request event, which needs no secret.',
  )
}

/** Left to its default, the checkout holds the base here, and a green base says nothing about the pull request. */
function refuseWrongCheckout({ name, head, subject }: WorkflowEvent): void {
  if (name !== 'pull_request_target' || !subject || !head || head.sha !== process.env.GITHUB_SHA) return
  if (head.sha === subject || head.parents.includes(subject)) return
  throw new UserError(
    'On pull_request_target the checkout holds the base branch, not the pull request. Use the pull_request event.',
  )
}
