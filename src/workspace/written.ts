import fs from 'node:fs'
import { setTimeout as delay } from 'node:timers/promises'
import { entryAt, locate, resolved } from './paths.ts'

/**
 * Writes `file`, and gives its time once the file system's clock has moved on: whatever was changed before is no
 * newer, and whatever is changed afterwards is.
 */
export async function markTime(file: string): Promise<number> {
  const touch = (name: string) => {
    fs.writeFileSync(name, '.')
    return fs.statSync(name).mtimeMs
  }
  const time = touch(file)
  while (touch(`${file}.next`) <= time) await delay(1)
  return time
}

/** The regular files that match a glob and were written after `sinceMs`; `folder` holds the project's folder `at`. */
export async function writtenIn(folder: string, globs: readonly string[], sinceMs: number, at = '') {
  // A run can put a link in a folder's place, which would lead us to files that it may not see.
  if (globs.length === 0 || resolved(folder) !== folder) return []
  const [{ glob }, { default: picomatch }] = await Promise.all([import('tinyglobby'), import('picomatch')])
  const options = { cwd: folder, dot: true, followSymbolicLinks: false, expandDirectories: false }
  const matches = picomatch([...globs], { dot: true })
  const names = at
    ? (await glob('**', options)).filter((name) => matches(`${at}/${name}`))
    : await glob([...globs], options)
  return names.sort().flatMap((name) => {
    const file = locate(folder, name)
    const entry = file === undefined ? undefined : entryAt(file)
    // A stale file that was only moved has an old mtime, and an edit that we dated ahead has an old ctime.
    const isFresh = entry?.isFile() && Math.min(entry.mtimeMs, entry.ctimeMs) > sinceMs
    return file && isFresh ? [{ path: at ? `${at}/${name}` : name, file }] : []
  })
}
