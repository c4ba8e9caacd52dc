import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { UserError } from '../errors.ts'
import type { FileChange, FileState } from '../patch/types.ts'
import { openArchive, type Archive } from './archive.ts'
import { findBase, type BaseRequest } from './base.ts'
import { git, gitList, tryGit } from './git.ts'
import type { Checkout } from './types.ts'

export interface Change {
  base: string
  /** From the base to the working tree, sorted by path. */
  changes: FileChange[]
}

interface Repository {
  checkout: Checkout
  /** Empty, or a submodule's path and a slash. */
  prefix: string
  scratch: string
  token: string | undefined
}

interface BaseEntry {
  file: string
  mode: string
  object: string
}

const ABSENT = '000000'
const SUBMODULE = '160000'
/** Where a project forgot to ignore them, these are still not part of anybody's change. */
const INSTALLED = ['node_modules/', '__pycache__/', '.venv/', 'site-packages/', '*.egg-info/', '.pytest_cache/']

/** Gives nothing where no base is given and none can be found. */
export async function changeSinceBase(
  checkout: Checkout,
  request: BaseRequest & { token?: string },
): Promise<Change | undefined> {
  const scratch = await fs.promises.mkdtemp(path.join(os.tmpdir(), 'patchgate-history-'))
  try {
    const archive = await openArchive(checkout.root, scratch, request.token)
    const base = await findBase(archive, request)
    if (!base) return undefined
    const changes = await changesIn({ checkout, prefix: '', scratch, token: request.token }, archive, base)
    return { base, changes: changes.sort((a, b) => (a.path < b.path ? -1 : 1)) }
  } finally {
    await fs.promises.rm(scratch, { recursive: true, force: true })
  }
}

async function changesIn(repository: Repository, archive: Archive, base: string): Promise<FileChange[]> {
  const { checkout, prefix } = repository
  const root = path.join(checkout.root, prefix)
  const compare = async () => {
    const entries = await differingEntries(root, repository.scratch, archive, base)
    return { entries, before: await checkOut(root, repository.scratch, archive, entries) }
  }
  const [{ entries, before }, untracked] = await Promise.all([
    // A partial clone has the commit and lacks its files.
    compare().catch(async (error: unknown) => {
      if (await archive.fetch(base)) return compare()
      throw error
    }),
    gitList(root, [
      'ls-files',
      '-z',
      '--others',
      '--exclude-standard',
      ...INSTALLED.map((glob) => `--exclude=${glob}`),
    ]),
  ])

  const files = new Set([...entries.map(({ file }) => file), ...untracked.filter((file) => !file.endsWith('/'))])
  const changes = [...files]
    .map((file) => ({ path: prefix + file, before: before.get(file), after: checkout.read(prefix + file) }))
    .filter(({ before, after }) => !same(before, after))
  for (const entry of entries.filter(({ mode }) => mode === SUBMODULE)) {
    changes.push(...(await submoduleChanges(repository, entry)))
  }
  return changes
}

const same = (a: FileState | undefined, b: FileState | undefined) =>
  a && b ? a.mode === b.mode && a.bytes.equals(b.bytes) : a === b

/** git decides what differs, since it knows the line-ending rules and filters. It refreshes a copy of the index. */
async function differingEntries(root: string, scratch: string, archive: Archive, base: string): Promise<BaseEntry[]> {
  const original = path.resolve(root, (await git(root, ['rev-parse', '--git-path', 'index'])).toString().trim())
  const index = path.join(scratch, 'index')
  if (fs.existsSync(original)) await fs.promises.cp(original, index, { preserveTimestamps: true })
  const settings = ['core.splitIndex=false', 'core.fsmonitor=false', 'diff.autoRefreshIndex=true']
  const diff = ['diff', '--raw', '-z', '--no-abbrev', '--no-renames', '--ignore-submodules=untracked', base, '--']
  const fields = await gitList(root, [...settings.flatMap((setting) => ['-c', setting]), ...diff], {
    env: { ...archive.env, GIT_INDEX_FILE: index },
  })
  return fields.flatMap((field, at) => {
    const [mode = '', , object = ''] = field.slice(1).split(' ')
    return at % 2 === 0 ? { file: fields[at + 1] ?? '', mode, object } : []
  })
}

/** The base's files as a checkout would write them, through the same filters as the working tree. */
async function checkOut(root: string, scratch: string, archive: Archive, entries: BaseEntry[]) {
  const files = entries.filter(({ mode }) => mode !== ABSENT && mode !== SUBMODULE)
  const folder = await fs.promises.mkdtemp(path.join(scratch, 'base-'))
  if (files.length > 0) {
    const env = { ...archive.env, GIT_INDEX_FILE: `${folder}.index` }
    const plain = ['-c', 'core.splitIndex=false', '-c', 'core.sparseCheckout=false', '-c', 'core.symlinks=false']
    const input = Buffer.from(files.map(({ mode, object, file }) => `${mode} ${object}\t${file}\0`).join(''))
    await git(root, [...plain, 'update-index', '-z', '--index-info'], { env, input })
    await git(root, [...plain, 'checkout-index', '--all', `--prefix=${folder}/`], { env })
  }
  return new Map(
    files.map(({ file, mode }) => [file, { bytes: fs.readFileSync(path.join(folder, file)), mode } as FileState]),
  )
}

async function submoduleChanges(parent: Repository, { file, object }: BaseEntry): Promise<FileChange[]> {
  const prefix = `${parent.prefix}${file}/`
  const root = path.join(parent.checkout.root, prefix)
  if (!fs.existsSync(path.join(root, '.git')) || !(await tryGit(root, ['rev-parse', 'HEAD'])).ok) return []
  const scratch = await fs.promises.mkdtemp(path.join(parent.scratch, 'submodule-'))
  const archive = await openArchive(root, scratch, parent.token)
  if (!(await archive.resolve(object)) && !(await archive.fetch(object))) {
    throw new UserError(
      `The base has the submodule ${prefix} at ${object}, and fetching that failed: ${archive.lastError()}. Check out with fetch-depth: 0.`,
    )
  }
  return changesIn({ ...parent, prefix, scratch }, archive, object)
}
