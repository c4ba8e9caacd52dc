import fs from 'node:fs'
import path from 'node:path'
import { messageOf } from '../errors.ts'
import type { FileEdit } from '../patch/types.ts'
import { gitConfigs, gitFolders, withoutCredentials } from './credentials.ts'
import { findDamage } from './damage.ts'
import { applyEdits, inLaterSecond } from './edits.ts'
import { entryAt, ifThere, isWithin, locate, namesIn, textOf } from './paths.ts'
import { tool, WINDOWS } from './programs.ts'
import { MAY_NAME_CHECKOUT, Redirect } from './redirect.ts'
import { removeTree } from './scratch.ts'
import { markTime } from './written.ts'

const MOST_NEIGHBOURS = 1000
const PATHS_A_CALL = 200

/** A full copy of the checkout. Making one is slow, so between runs only what changed is put back. */
export class Replica {
  readonly folder: string
  readonly root: string
  readonly redirect: Redirect
  readonly #origin: string
  readonly #mark: string
  #exists = false
  #edited: string[] = []
  /** The last time that we gave each edited file, which the next must pass. */
  readonly #times = new Map<string, number>()
  readonly #installs = new Set<string>()
  #keepInstalls = false

  constructor(origin: string, folder: string) {
    this.#origin = origin
    this.folder = folder
    this.root = path.join(folder, 'tree', path.basename(origin) || 'root')
    this.redirect = new Redirect(origin, this.root)
    this.#mark = path.join(folder, 'clean')
  }

  /** Brings the copy to the checkout's state with `edits`. */
  async prepare(edits: readonly FileEdit[], signal: AbortSignal): Promise<void> {
    signal.throwIfAborted()
    const existed = this.#exists
    this.#exists = false
    // A run can leave the copy in a state that we cannot mend, for instance with unreadable folders.
    const isReset =
      existed &&
      (await this.#reset().then(
        () => true,
        () => false,
      ))
    if (!isReset) await this.#create(signal)
    await markTime(this.#mark)
    this.#exists = true
    this.#edited = edits.map(({ path: name }) => path.normalize(name))
    for (const { path: name, after } of edits) {
      if (!after) await this.#dropBytecodeBeside(name)
    }
    await applyEdits(this.root, edits)
    for (const name of this.#edited) this.#freshen(name)
  }

  /** What the last run installed stays, for as long as later runs leave it alone. */
  keepInstalls(): void {
    this.#keepInstalls = this.#edited.length === 0
  }

  /** Bytecode from earlier runs would keep a deleted folder alive, as an empty package. */
  async #dropBytecodeBeside(name: string): Promise<void> {
    const bytecode = path.join(path.dirname(name), '__pycache__')
    if (locate(this.root, name) && !entryAt(path.join(this.#origin, bytecode)))
      await removeTree(path.join(this.root, bytecode))
  }

  /** Builds from other versions of the file are still around, and must look older than it. */
  #freshen(name: string): void {
    const time = inLaterSecond(this.#times.get(name) ?? 0, entryAt(path.join(this.#origin, name))?.mtimeMs ?? 0)
    this.#times.set(name, time.getTime())
    ifThere(() => fs.lutimesSync(path.join(this.root, name), time, time))
  }

  async #create(signal: AbortSignal): Promise<void> {
    const tree = path.dirname(this.root)
    await removeTree(tree)
    this.#installs.clear()
    fs.mkdirSync(this.root, { recursive: true })
    await this.#copy(namesIn(this.#origin), signal)
    for (const name of this.#times.keys()) this.#freshen(name)
    // Projects name their neighbours, as in `path = "../common"`.
    const parent = path.dirname(this.#origin)
    const neighbours = namesIn(parent).filter((name) => !isWithin(path.join(parent, name), this.folder))
    for (const name of neighbours.length > MOST_NEIGHBOURS ? [] : neighbours) {
      ifThere(() => fs.symlinkSync(path.join(parent, name), path.join(tree, name), 'junction'))
    }
  }

  /** Copies entries that are absent from the copy, with all that is below them. */
  async #copy(names: string[], signal?: AbortSignal): Promise<void> {
    if (names.includes('.git')) await this.#copyGit(signal)
    const rest = names.filter((name) => name !== '.git')
    const byFolder = new Map<string, string[]>()
    for (const name of rest) {
      const folder = path.dirname(name)
      if (!byFolder.get(folder)?.push(name)) byFolder.set(folder, [name])
    }
    for (const [folder, inside] of byFolder) {
      await copyInto(
        path.join(this.root, folder),
        inside.map((name) => path.join(this.#origin, name)),
        signal,
      )
    }
    for (const batch of batches(rest.filter((name) => entryAt(path.join(this.root, name))))) {
      for (const name of await this.#find(batch, MAY_NAME_CHECKOUT, signal)) this.redirect.file(name)
    }
  }

  /** A repository of its own, also for a linked worktree, that borrows the checkout's objects and has no credentials. */
  async #copyGit(signal?: AbortSignal): Promise<void> {
    const { own, common } = gitFolders(this.#origin)
    const git = path.join(this.root, '.git')
    fs.mkdirSync(path.join(git, 'objects/info'), { recursive: true })
    for (const folder of new Set([common, own])) {
      const names = namesIn(folder).filter(
        (name) => !/^(objects|worktrees|commondir|gitdir|lfs|.*\.(lock|ipc))$/.test(name),
      )
      await copyInto(
        git,
        names.map((name) => path.join(folder, name)),
        signal,
      )
    }
    fs.writeFileSync(path.join(git, 'objects/info/alternates'), `${path.join(common, 'objects')}\n`)
    for (const file of gitConfigs(git).filter(entryAt)) {
      const config = withoutCredentials(textOf(file))
      const here = path.dirname(file) === git ? config.replace(/^\s*(worktree|bare)\s*=.*$/gm, '') : config
      fs.rmSync(file)
      fs.writeFileSync(file, here, 'latin1')
    }
  }

  async #find(starts: string[], test: string[], signal?: AbortSignal): Promise<string[]> {
    const from = starts.map((name) => `./${name.replaceAll(path.sep, '/')}`)
    const output = await tool('find', [...from, '(', ...test, ')', '-print0'], { cwd: this.root, signal })
    return output
      .split('\0')
      .slice(0, -1)
      .map((name) => path.join(name, '.'))
  }

  /** Cannot be cancelled: it is short, and stopping halfway would cost a whole new copy. */
  async #reset(): Promise<void> {
    // No program can set a ctime back, and a folder's changes whenever an entry comes or goes.
    const changed = await this.#find(['.'], ['-cnewer', this.#mark])
    const wrong = findDamage(changed, {
      root: this.root,
      origin: this.#origin,
      cleanMs: fs.statSync(this.#mark).mtimeMs,
      installs: this.#installs,
      keepInstalls: this.#keepInstalls,
    })
    this.#keepInstalls = false
    for (const name of wrong) await removeTree(path.join(this.root, name))
    await this.#copy(wrong.filter((name) => entryAt(path.join(this.#origin, name))))
    for (const name of this.#times.keys()) if (wrong.some((top) => isWithin(top, name))) this.#freshen(name)
  }
}

function batches(names: string[]): string[][] {
  const count = Math.ceil(names.length / PATHS_A_CALL)
  return Array.from({ length: count }, (_, index) => names.slice(index * PATHS_A_CALL, (index + 1) * PATHS_A_CALL))
}

/** Shares blocks where the file system can. Links stay links, and times stay, so that builds remain current. */
async function copyInto(folder: string, sources: string[], signal?: AbortSignal): Promise<void> {
  for (const batch of batches(sources)) {
    if (WINDOWS) {
      const options = { recursive: true, verbatimSymlinks: true, preserveTimestamps: true }
      for (const source of batch) await fs.promises.cp(source, path.join(folder, path.basename(source)), options)
      continue
    }
    const copy = (...flags: string[]) => tool('cp', ['-a', ...flags, '--', ...batch, folder], { signal })
    const copying = process.platform === 'linux' ? copy('--reflink=auto') : copy('-c').catch(() => copy())
    await copying.catch((error: unknown) => {
      // What we may not read, such as a container's data folder, the tests could not read either.
      const faults = ((error as { stderr?: string }).stderr || messageOf(error)).trim().split('\n')
      if (!faults.every((fault) => /Permission denied|is a socket|not permitted|No such file/.test(fault))) throw error
    })
  }
}
