import fs from 'node:fs/promises'
import { z } from 'zod'
import { messageOf, UserError } from '../errors.ts'
import { tryGit } from '../workspace/git.ts'

/** A payload's shape depends on the event, so a field that is absent or of another type counts as unset. */
const lax = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined)
const text = lax(z.string())
const repository = z.object({ full_name: text, default_branch: text, fork: lax(z.boolean()) })
// A fork that was deleted is null.
const side = lax(z.object({ sha: text, ref: text, repo: lax(repository.nullable()) }))

const payloadSchema = z.object({
  before: text,
  forced: lax(z.boolean()),
  repository: lax(repository),
  pull_request: lax(z.object({ number: lax(z.int()), head: side, base: side })),
  merge_group: lax(z.object({ base_sha: text })),
  issue: lax(z.object({ number: z.int(), pull_request: z.object({}) })),
  workflow_run: lax(z.object({ head_sha: text, head_branch: text, head_repository: lax(repository.nullable()) })),
})

type Payload = z.infer<typeof payloadSchema>

export interface Commit {
  sha: string
  tree: string
  parents: string[]
  message: string
}

/** The event that started the workflow, seen together with what the workflow checked out. */
export interface WorkflowEvent {
  name: string
  base?: string
  defaultBranch?: string
  pullNumber?: number
  /** `owner/name` of the repository that the code comes from. */
  source?: string
  fromFork: boolean
  /** The commit that the event is about; for a pull request its head, not the trial merge. */
  subject?: string
  /** The branch whose code is under test, and the commit that it had then. */
  tested?: { branch: string; sha: string }
  /** Absent in a job without a checkout. */
  head?: Commit
}

export async function readEvent(cwd: string): Promise<WorkflowEvent> {
  const [payload, head] = await Promise.all([readPayload(), headCommit(cwd)])
  const { pull_request: pull, workflow_run: run, issue } = payload
  const origin = pull ? pull.head?.repo : run?.head_repository
  const subject = pull?.head?.sha ?? run?.head_sha
  // The payload's base can be older than the one that GitHub merged the pull request into.
  const trialMerge = pull && head?.parents.length === 2 && head.parents[1] === subject ? head : undefined
  const branch = pull?.head?.ref ?? run?.head_branch
  const onSubject = branch && subject && (!head || trialMerge || head.sha === subject)
  return {
    name: process.env.GITHUB_EVENT_NAME ?? '',
    base: trialMerge?.parents[0] ?? pull?.base?.sha ?? payload.merge_group?.base_sha ?? pushedOnto(payload),
    defaultBranch: payload.repository?.default_branch,
    pullNumber: pull?.number ?? issue?.number,
    source: origin?.full_name ?? process.env.GITHUB_REPOSITORY,
    fromFork: issue ? await isOnNoBranch(cwd, head) : isFork(origin, payload),
    subject,
    tested: onSubject ? { branch, sha: subject } : await checkedOutBranch(cwd, head),
    head,
  }
}

async function readPayload(): Promise<Payload> {
  const file = process.env.GITHUB_EVENT_PATH
  try {
    return payloadSchema.parse(file ? JSON.parse(await fs.readFile(file, 'utf8')) : {})
  } catch (error) {
    throw new UserError(`The event cannot be read. GITHUB_EVENT_PATH must name its JSON file. ${messageOf(error)}`)
  }
}

/** The raw object also names the parents that a shallow clone lacks. */
async function headCommit(cwd: string): Promise<Commit | undefined> {
  const ask = async (...args: string[]) => (await tryGit(cwd, args)).stdout.toString()
  const [name, object] = await Promise.all([ask('rev-parse', 'HEAD'), ask('cat-file', 'commit', 'HEAD')])
  const [, tree, headers = '', message = ''] = /^tree (\w+)(.*?)\n\n(.*)$/s.exec(object) ?? []
  if (!tree) return undefined
  return { sha: name.trim(), tree, parents: headers.match(/(?<=^parent )\w+/gm) ?? [], message }
}

/** A new branch has no earlier commit, and after a forced push the earlier one is no ancestor. */
function pushedOnto({ before, forced }: Payload): string | undefined {
  return before && !forced && /[^0]/.test(before) ? before : undefined
}

function isFork(origin: z.infer<typeof repository> | null | undefined, payload: Payload): boolean {
  if (!origin) return origin === null
  const here = payload.repository?.full_name ?? process.env.GITHUB_REPOSITORY
  return origin.full_name ? origin.full_name.toLowerCase() !== here?.toLowerCase() : Boolean(origin.fork)
}

/** A comment's payload does not say where its pull request comes from, but a fork's commit is on none of our branches. */
async function isOnNoBranch(cwd: string, head: Commit | undefined): Promise<boolean> {
  if (!head || head.sha === process.env.GITHUB_SHA) return false
  const { stdout } = await tryGit(cwd, ['for-each-ref', '--contains', head.sha, 'refs/remotes/origin'])
  return stdout.length === 0
}

async function checkedOutBranch(cwd: string, head: Commit | undefined): Promise<WorkflowEvent['tested']> {
  const { GITHUB_REF, GITHUB_SHA } = process.env
  const sha = head?.sha ?? GITHUB_SHA
  // A workflow may check out another branch than the one that started it.
  const local = head && (await tryGit(cwd, ['symbolic-ref', '--quiet', 'HEAD'])).stdout.toString().trim()
  const branch = /^refs\/heads\/(.+)$/.exec(local || (sha === GITHUB_SHA && GITHUB_REF) || '')?.[1]
  return branch && sha ? { branch, sha } : undefined
}
