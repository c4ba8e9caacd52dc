import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { messageOf, UserError } from '../errors.ts'
import type { FileState } from '../patch/types.ts'
import { git, gitList, tryGit } from './git.ts'
import { entryAt, locate, resolved } from './paths.ts'
import type { Checkout } from './types.ts'

/** What git's index says about a file; empty for an untracked one. */
interface Indexed {
  mode?: string
  object?: string
}

interface Listing {
  files: Map<string, Indexed>
  /** The repository itself as '', and each submodule as a prefix that ends in a slash. */
  repositories: string[]
}

export async function openCheckout(cwd: string, workingDirectory: string): Promise<Checkout> {
  const folder = resolved(path.resolve(cwd, workingDirectory))
  if (!folder || !entryAt(folder)?.isDirectory()) {
    throw new UserError(
      `Input working-directory names ${path.resolve(cwd, workingDirectory)}, which is not a folder. Set it to the folder in which the tests run.`,
    )
  }
  const root = await rootOf(folder)
  // Listing a large tree takes a while, and a green run never needs it.
  let listing: Listing | undefined
  let paths: string[] | undefined
  const list = () => (listing ??= listFiles(root))

  function read(name: string): FileState | undefined {
    const file = locate(root, name)
    const entry = file === undefined ? undefined : entryAt(file)
    if (!file || !entry) return undefined
    if (entry.isSymbolicLink()) return { bytes: fs.readlinkSync(file, 'buffer'), mode: '120000' }
    if (!entry.isFile()) return undefined
    const executable = process.platform === 'win32' ? list().files.get(name)?.mode === '100755' : entry.mode & 0o100
    return { bytes: fs.readFileSync(file), mode: executable ? '100755' : '100644' }
  }

  return {
    root,
    directory: path.relative(root, folder).replaceAll(path.sep, '/'),
    get paths() {
      return (paths ??= [...list().files.keys()].sort())
    },
    read,
    fingerprint: ({ trackedOnly = false } = {}) => fingerprint(root, trackedOnly ? listFiles(root, []) : list()),
  }
}

async function rootOf(folder: string): Promise<string> {
  const { ok, stdout, stderr } = await tryGit(folder, ['rev-parse', '--show-toplevel']).catch((error: unknown) => {
    throw new UserError(`git could not be started. Install it and put it on the PATH. ${messageOf(error)}`)
  })
  if (ok) return fs.realpathSync.native(stdout.toString().replace(/\r?\n$/, ''))
  if (stderr.includes('safe.directory')) {
    throw new UserError(
      `git refuses the repository at ${folder} because another user owns it. If you trust it, run: git config --global --add safe.directory <its root>`,
    )
  }
  throw new UserError(
    `${folder} is not in a git repository. Run actions/checkout (or git init) first, or set working-directory to a folder of the repository.`,
  )
}

const AS_IT_STANDS = ['--deleted', '--others', '--exclude-standard']

function listFiles(root: string, more = AS_IT_STANDS): Listing {
  const listing: Listing = { files: new Map(), repositories: [''] }
  for (const prefix of listing.repositories) {
    const args = ['ls-files', '-z', '-t', '--stage', ...more]
    const output = execFileSync('git', args, { cwd: path.join(root, prefix), maxBuffer: Infinity, stdio: 'pipe' })
    for (const record of output.toString().split('\0')) {
      const [, tag, mode, object, name] = /^(.) (?:(\d{6}) (\w+) \d\t)?(.*[^/])$/s.exec(record) ?? []
      if (name === undefined) continue
      const file = prefix + name
      if (mode === '160000') {
        if (entryAt(path.join(root, file, '.git'))) listing.repositories.push(`${file}/`)
      } else if (tag === 'R' || (tag === 'S' && !entryAt(path.join(root, file)))) listing.files.delete(file)
      else listing.files.set(file, { mode, object })
    }
  }
  return listing
}

/** Hashes git's own name for each file's content, so line-ending settings and what is staged make no difference. */
async function fingerprint(root: string, { files, repositories }: Listing): Promise<string> {
  const objects = new Map([...files].map(([name, { object }]) => [name, object]))
  for (const prefix of repositories) {
    const cwd = path.join(root, prefix)
    const modified = await gitList(cwd, ['ls-files', '-z', '--modified'])
    // The outermost repository hashes all untracked files.
    const dirty = prefix ? modified : [...modified, ...[...objects.keys()].filter((name) => !objects.get(name))]
    const regular: string[] = []
    for (const name of dirty) {
      const entry = entryAt(path.join(cwd, name))
      if (!entry) objects.delete(prefix + name)
      else if (entry.isFile()) regular.push(name)
      else if (entry.isSymbolicLink()) {
        const input = fs.readlinkSync(path.join(cwd, name), 'buffer')
        objects.set(prefix + name, (await git(cwd, ['hash-object', '--stdin'], { input })).toString().trim())
      }
    }
    if (regular.length === 0) continue
    const input = Buffer.from(
      regular.map((name) => `"${name.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"\n`).join(''),
    )
    const hashes = (await git(cwd, ['hash-object', '--stdin-paths'], { input })).toString().split('\n')
    regular.forEach((name, index) => objects.set(prefix + name, hashes[index]))
  }
  const records = [...objects.keys()].sort().map((name) => `${name}\0${objects.get(name) ?? ''}`)
  return createHash('sha256').update(records.join('\0')).digest('hex')
}
