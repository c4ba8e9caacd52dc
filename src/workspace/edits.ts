import { randomUUID } from 'node:crypto'
import fs from 'node:fs/promises'
import path from 'node:path'
import { messageOf, UserError } from '../errors.ts'
import type { FileEdit, FileState } from '../patch/types.ts'
import { entryAt, locate } from './paths.ts'

/** Each file is replaced in one step, so an interruption leaves no half-written file and a hard link's twin is spared. */
export async function applyEdits(root: string, edits: readonly FileEdit[]): Promise<void> {
  const deleted = edits.filter(({ after }) => !after).map(({ path: name }) => name)
  for (const { path: name } of edits) {
    if (!deleted.some((link) => name.startsWith(`${link}/`))) placeOf(root, name)
  }
  try {
    // Deletions go first: a file may give way to a folder of the same name.
    for (const name of deleted) await remove(root, placeOf(root, name))
    for (const { path: name, after } of edits) if (after) await replace(placeOf(root, name), after)
  } catch (error) {
    throw new UserError(`The patch could not be written to ${root}: ${messageOf(error)}`)
  }
}

export function placeOf(root: string, name: string): string {
  const file = locate(root, name)
  if (file) return file
  throw new UserError(`${JSON.stringify(name)} is outside the project, inside .git or behind a symbolic link.`)
}

/** Python and some build tools compare whole seconds, and would miss an edit made in the second of the last. */
export function inLaterSecond(...timesMs: number[]): Date {
  return new Date(Math.max(Date.now(), ...timesMs.map((ms) => (Math.floor(ms / 1000) + 1) * 1000)))
}

async function remove(root: string, file: string): Promise<void> {
  await fs.rm(file, { force: true })
  // As git does: an empty folder would still be a package to Python.
  for (let folder = path.dirname(file); folder !== root; folder = path.dirname(folder)) {
    if (!entryAt(folder) || (await fs.readdir(folder)).length > 0) return
    await fs.rmdir(folder)
  }
}

async function replace(file: string, { bytes, mode }: FileState): Promise<void> {
  const old = entryAt(file)
  const draft = path.join(path.dirname(file), `.patchgate-${randomUUID()}`)
  await fs.mkdir(path.dirname(file), { recursive: true })
  try {
    if (mode === '120000') await fs.symlink(bytes, draft)
    else {
      await fs.writeFile(draft, bytes, { mode: mode === '100755' ? 0o777 : 0o666 })
      if (old?.isFile()) {
        const plain = old.mode & 0o666
        await fs.chmod(draft, mode === '100755' ? plain | ((plain & 0o444) >> 2) : plain)
        if (process.getuid?.() === 0) await fs.chown(draft, old.uid, old.gid).catch(() => undefined)
        const time = inLaterSecond(old.mtimeMs)
        await fs.utimes(draft, time, time)
      }
    }
    await fs.rename(draft, file)
  } catch (error) {
    await fs.rm(draft, { force: true })
    throw error
  }
}
