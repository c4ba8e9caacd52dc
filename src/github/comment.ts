import { renderMarkdown } from '../render/markdown.ts'
import { note, type Finding } from '../report/finding.ts'
import type { Report } from '../report/report.ts'
import { BODY_BYTES, refusalOf, type Api } from './api.ts'
import type { WorkflowEvent } from './event.ts'

/** Keeps one comment for this step up to date on the pull request. */
export async function publishComment(api: Api, report: Report, event: WorkflowEvent, step: string): Promise<Finding> {
  const pull = await findPull(api, event)
  if (!pull) return note('not-published', 'No comment was written, as this run belongs to no open pull request.')
  const judged = event.subject ?? event.tested?.sha
  if (judged && pull.head.sha !== judged) {
    return note('not-published', 'No comment was written, as the pull request has a newer commit than this run saw.')
  }

  const marker = `<!-- patchgate:${step} -->`
  const earlier = await findOwnComment(api, pull.number, marker)
  if (!earlier && report.verdict === 'skipped') {
    return note('not-published', 'No comment was written, as the tests were green already.')
  }
  const body = `${marker}\n\n${renderMarkdown(report, { maxBytes: BODY_BYTES })}`
  const { issues } = api.octokit.rest
  const { data } = earlier
    ? await issues.updateComment({ ...api.repo, comment_id: earlier.id, body })
    : await issues.createComment({ ...api.repo, issue_number: pull.number, body })
  return note('published', `The result is in the comment ${data.html_url}`)
}

async function findPull({ octokit, repo }: Api, { pullNumber, tested, source }: WorkflowEvent) {
  if (pullNumber) return (await octokit.rest.pulls.get({ ...repo, pull_number: pullNumber })).data
  if (!tested) return undefined
  const head = `${source?.split('/')[0] ?? repo.owner}:${tested.branch}`
  return (await octokit.rest.pulls.list({ ...repo, state: 'open', head })).data[0]
}

/** Anyone can paste the marker, so the author counts too. */
async function findOwnComment(api: Api, pull: number, marker: string) {
  const { paginate, rest } = api.octokit
  const marked = await paginate(rest.issues.listComments, { ...api.repo, issue_number: pull, per_page: 100 }, (page) =>
    page.data.filter(({ body }) => body?.startsWith(marker)),
  )
  if (marked.length === 0) return undefined
  const login = await ownLogin(api)
  return marked.findLast(({ user }) => (login ? user?.login === login : user?.type === 'Bot'))
}

/** The token of a job or an app belongs to no user, and GitHub refuses it this question. */
async function ownLogin({ octokit }: Api): Promise<string | undefined> {
  try {
    return (await octokit.rest.users.getAuthenticated()).data.login
  } catch (error) {
    if (refusalOf(error)?.status === 403) return undefined
    throw error
  }
}
