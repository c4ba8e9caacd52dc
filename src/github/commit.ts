import { UserError } from '../errors.ts'
import { readDiff } from '../patch/read.ts'
import type { FileChange, FileState, Reading } from '../patch/types.ts'
import type { Api } from './api.ts'
import { trailerFor } from './own-work.ts'

const MAX_FILES = 50
const FILE_MODES = ['100644', '100755', '120000'] as const

interface Entry {
  sha: string
  type: string
  path?: string
  mode?: string
}

/**
 * Reads the patch against the commit as GitHub has it. The checkout would not do: it may hold the base's side of a
 * trial merge, converted line endings, uncommitted edits, or the patch itself.
 */
export async function changesOn(api: Api, tree: string, diff: string): Promise<FileChange[]> {
  const entryAt = remoteEntries(api, tree)
  const reading = await readAgainst(async (path) => contentOf(api, await entryAt(path)), Buffer.from(diff))
  if (reading.kind === 'outside') throw new UserError(`The patch names ${reading.path}, outside the repository.`)
  if (reading.kind === 'unusable') {
    throw new UserError(`The patch fits the code that was tested, but not the branch by itself: ${reading.reason}`)
  }
  const { changes } = reading.patch
  const steering = changes.find(({ path }) => /^\.github(\/|$)/i.test(path))
  if (steering) throw new UserError(`The patch changes ${steering.path}; a person must apply changes under .github.`)
  const link = changes.find(({ after }) => after?.mode === '120000')
  if (link) throw new UserError(`The patch writes the symbolic link ${link.path}, which a person must apply.`)
  if (changes.length > MAX_FILES) throw new UserError(`The patch changes more than ${MAX_FILES} files.`)
  for (const { path, before } of changes) {
    if (!before && (await entryAt(path))) throw new UserError(`The patch adds ${path}, which is a folder.`)
  }
  return changes
}

/** The reader cannot wait for the network, so it runs again until it has had every file that it asks for. */
async function readAgainst(
  fetchFile: (path: string) => Promise<FileState | undefined>,
  diff: Buffer,
): Promise<Reading> {
  const files = new Map<string, FileState | undefined>()
  for (;;) {
    const wanted = new Set<string>()
    const reading = readDiff(diff, {
      paths: [...files].flatMap(([path, state]) => (state ? [path] : [])).sort(),
      read: (path) => {
        if (!files.has(path)) wanted.add(path)
        return files.get(path)
      },
    })
    if (wanted.size === 0) return reading
    if (files.size + wanted.size > 10 * MAX_FILES)
      throw new UserError(`The patch changes more than ${MAX_FILES} files.`)
    for (const path of wanted) files.set(path, await fetchFile(path))
  }
}

/** Walks folder by folder, since GitHub cuts the recursive listing of a large repository short. */
function remoteEntries({ octokit, repo }: Api, root: string) {
  const folders = new Map<string, Entry[]>()
  const list = async (sha: string): Promise<Entry[]> => {
    const entries = folders.get(sha) ?? (await octokit.rest.git.getTree({ ...repo, tree_sha: sha })).data.tree
    folders.set(sha, entries)
    return entries
  }
  return async (path: string): Promise<Entry | undefined> => {
    let entry: Entry | undefined = { sha: root, type: 'tree' }
    for (const name of path.split('/')) {
      if (entry?.type === 'commit') throw new UserError(`The patch changes ${path}, which lies in a submodule.`)
      if (entry?.type !== 'tree') return undefined
      entry = (await list(entry.sha)).find((item) => item.path === name)
    }
    return entry
  }
}

async function contentOf({ octokit, repo }: Api, entry: Entry | undefined): Promise<FileState | undefined> {
  const mode = FILE_MODES.find((known) => known === entry?.mode)
  if (!entry || !mode) return undefined
  const { data } = await octokit.rest.git.getBlob({ ...repo, file_sha: entry.sha })
  return { bytes: Buffer.from(data.content, 'base64'), mode }
}

export async function createTree({ octokit, repo }: Api, base: string, changes: FileChange[]): Promise<string> {
  const tree = []
  for (const { path, before, after } of changes) {
    const content = after?.bytes.toString('base64')
    const blob =
      content === undefined ? null : await octokit.rest.git.createBlob({ ...repo, content, encoding: 'base64' })
    tree.push({ path, mode: (after ?? before)?.mode, type: 'blob' as const, sha: blob && blob.data.sha })
  }
  return (await octokit.rest.git.createTree({ ...repo, base_tree: base, tree })).data.sha
}

/** With no author given, GitHub signs the commit. */
export async function createCommit(
  { octokit, repo }: Api,
  { title, tree, parent }: { title: string; tree: string; parent: string },
): Promise<string> {
  const message = `${title}\n\n${trailerFor(tree)}`
  return (await octokit.rest.git.createCommit({ ...repo, message, tree, parents: [parent] })).data.sha
}
