import { messageOf, UserError } from '../errors.ts'
import type { Options } from '../options.ts'
import { warn, type Finding } from '../report/finding.ts'
import type { Report } from '../report/report.ts'
import { connectApi, rateLimitWait, refusalOf } from './api.ts'
import { publishComment } from './comment.ts'
import { readEvent, type WorkflowEvent } from './event.ts'
import { stepId } from './own-work.ts'
import { publishPull } from './pull-request.ts'

const CHANNELS = {
  comment: { send: publishComment, permissions: '`pull-requests: write`' },
  'pull-request': { send: publishPull, permissions: '`contents: write` and `pull-requests: write`' },
}

/** Says where the result went, or why it did not. It never throws: the verdict stands either way. */
export async function publish(report: Report, options: Options, cwd: string): Promise<Finding[]> {
  if (options.publish === 'none') return []
  const { send, permissions } = CHANNELS[options.publish]
  let event: WorkflowEvent | undefined
  try {
    if (report.shard) throw new UserError('One shard has no verdict of its own. Set publish on the merge step.')
    if (!options.githubToken) throw new UserError("Input github-token is empty. Leave it unset to use the job's token.")
    event = await readEvent(cwd)
    return [await send(connectApi(options.githubToken), report, event, stepId(options))]
  } catch (error) {
    return [warn('publish-failed', `The ${options.publish} was not published. ${explain(error, permissions, event)}`)]
  }
}

function explain(error: unknown, permissions: string, event: WorkflowEvent | undefined): string {
  const refusal = refusalOf(error)
  if (!refusal) return messageOf(error)
  const said = `GitHub answered ${refusal.status}: ${refusal.message.slice(0, 300)}`
  if (rateLimitWait(error) !== undefined) return `The token's rate limit is spent; run the job again later. ${said}`
  if (refusal.status === 401) return `Input github-token is wrong or has expired. ${said}`
  if (/not permitted to create/i.test(refusal.message)) {
    return 'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings, Actions, General.'
  }
  if (refusal.status !== 403 && refusal.status !== 404) return said
  if (event?.fromFork && event.name === 'pull_request') {
    return 'A pull request from a fork gets a read-only token; the result is in the job summary.'
  }
  return `Give the job ${permissions} under \`permissions\`. ${said}`
}
