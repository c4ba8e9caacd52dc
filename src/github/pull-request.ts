import { createHash } from 'node:crypto'
import { UserError } from '../errors.ts'
import { offeredPatch } from '../modes/run.ts'
import { renderMarkdown } from '../render/markdown.ts'
import { note, type Finding } from '../report/finding.ts'
import type { Report } from '../report/report.ts'
import { clip } from '../words.ts'
import { BODY_BYTES, unlessMissing, type Api } from './api.ts'
import { changesOn, createCommit, createTree } from './commit.ts'
import type { WorkflowEvent } from './event.ts'
import { BRANCH_PREFIX, isOwnCommit, startedByOwnWork } from './own-work.ts'

type Target = NonNullable<WorkflowEvent['tested']>

const withheld = (reason: string) => note('not-published', `No pull request was opened or updated, as ${reason}.`)

/** Keeps one branch of our own, with one commit, and one pull request from it to the branch that was tested. */
export async function publishPull(api: Api, report: Report, event: WorkflowEvent, step: string): Promise<Finding> {
  const patch = offeredPatch(report)
  const target = event.tested
  if (!patch) return withheld('there is no patch to propose')
  if (event.fromFork) return withheld('the branch lies in a fork')
  if (event.name === 'merge_group' || !target) return withheld('the commit that was tested is not that of a branch')
  if (startedByOwnWork(event) || target.branch.startsWith(BRANCH_PREFIX)) {
    return withheld('the commit that was tested is itself a patch from patchgate')
  }

  const tip = await tipOf(api, target.branch)
  const moved = tip !== target.sha
  if (!tip || (moved && !(await isAhead(api, tip, target.sha)))) {
    return withheld(`${target.branch} no longer holds the commit that was tested`)
  }

  const { pulls } = api.octokit.rest
  const branch = `${BRANCH_PREFIX}${step}/${target.branch}`
  const route = { ...api.repo, head: `${api.repo.owner}:${branch}`, base: target.branch }
  const earlier = await api.octokit.paginate(pulls.list, { ...route, state: 'all', per_page: 100 })
  const marker = `<!-- patchgate-patch:${createHash('sha256').update(patch).digest('hex')} -->`
  const declined = earlier.find((pull) => pull.state === 'closed' && !pull.merged_at && pull.body?.startsWith(marker))
  const open = earlier.find((pull) => pull.state === 'open')
  if (declined && !open) return withheld(`a person closed ${declined.html_url}, which held the same patch`)

  const aim = (report.merged ?? report.mode) === 'strengthen' ? 'Strengthen the tests' : 'Fix the failing tests'
  const title = clip(`${aim} on ${target.branch}`, 200)
  if (!(await pushPatch(api, { branch, target, patch, title })))
    return withheld('a run on a newer commit got there first')

  const remark = moved ? `> The branch has moved on since ${target.sha}, on which this patch was tested.\n\n` : ''
  const body = `${marker}\n\n${remark}${renderMarkdown(report, { maxBytes: BODY_BYTES })}`
  const { data } = open
    ? await pulls.update({ ...api.repo, pull_number: open.number, body })
    : await pulls.create({ ...route, title, body })
  return note('published', `The patch is in the pull request ${data.html_url}`)
}

/** False if the branch already holds a patch for a later commit. */
async function pushPatch(
  api: Api,
  { branch, target, patch, title }: { branch: string; target: Target; patch: string; title: string },
): Promise<boolean> {
  const { git } = api.octokit.rest
  const commitAt = async (sha: string) => (await git.getCommit({ ...api.repo, commit_sha: sha })).data
  const base = (await commitAt(target.sha)).tree.sha
  const changes = await changesOn(api, base, patch)

  const tip = await tipOf(api, branch)
  const current = tip ? await commitAt(tip) : undefined
  // Once the target holds all of the branch, moving the branch loses nothing.
  const isSpent = async (sha: string) => sha === target.sha || (await isAhead(api, target.sha, sha))
  if (current && !isOwnCommit({ message: current.message, tree: current.tree.sha }) && !(await isSpent(current.sha))) {
    throw editedByPerson(branch)
  }
  const parent = current?.parents[0]?.sha
  if (parent && parent !== target.sha && (await isAhead(api, parent, target.sha))) return false

  const tree = await createTree(api, base, changes)
  if (parent === target.sha && current?.tree.sha === tree) return true
  const sha = await createCommit(api, { title, tree, parent: target.sha })
  if (!tip) {
    await git.createRef({ ...api.repo, ref: `refs/heads/${branch}`, sha })
    return true
  }
  // A forced update takes no condition, so look again at the last moment.
  if ((await tipOf(api, branch)) !== tip) throw editedByPerson(branch)
  await git.updateRef({ ...api.repo, ref: `heads/${branch}`, sha, force: true })
  return true
}

const editedByPerson = (branch: string) =>
  new UserError(`Somebody else has pushed to ${branch}, so it was left alone. Merge or delete it to get new patches.`)

async function tipOf({ octokit, repo }: Api, branch: string): Promise<string | undefined> {
  return (await unlessMissing(octokit.rest.git.getRef({ ...repo, ref: `heads/${branch}` })))?.object.sha
}

async function isAhead({ octokit, repo }: Api, later: string, earlier: string): Promise<boolean> {
  const basehead = `${earlier}...${later}`
  const comparison = octokit.rest.repos.compareCommitsWithBasehead({ ...repo, basehead, per_page: 1 })
  return (await unlessMissing(comparison))?.status === 'ahead'
}
