import { blobId, readBinary } from './binary.ts'
import { leavesProject, type Draft } from './draft.ts'
import type { FileDiff, Hunk } from './hunk.ts'
import { Unusable } from './refusal.ts'
import type { FileState } from './types.ts'

/** How patch files and replies differ. */
export interface Dialect {
  apply: (bytes: Buffer, hunks: readonly Hunk[], path: string) => Buffer
  /** The path that a name stands for. */
  resolve: (name: string) => string
}

export function applyFileDiff(draft: Draft, diff: FileDiff, { apply, resolve }: Dialect): void {
  const { from, to } = pathsOf(diff, draft, resolve)
  const path = to ?? from
  if (path === undefined) throw new Unusable('A hunk names no file. Start it with lines "--- a/PATH" and "+++ b/PATH".')
  if (diff.mode === '160000') throw new Unusable(`${path} is a submodule, which a patch cannot change.`)
  const before = from === undefined ? undefined : draft.read(from)
  const taken = to !== undefined && to !== from && draft.read(to)
  const onlyAdds = diff.hunks.length > 0 && diff.hunks.every(({ lines }) => lines.every(({ mark }) => mark === '+'))
  if (from !== undefined && !before && !(onlyAdds && from === to)) {
    throw new Unusable(`${from} does not exist. Paths start at the repository's root.`)
  }
  if (taken) throw new Unusable(`${to} is to be created, but exists already.`)

  const old = before?.bytes ?? Buffer.alloc(0)
  const bytes = inFile(path, () => {
    if (!diff.binary) return diff.hunks.length > 0 ? apply(old, diff.hunks, path) : old
    if (diff.oldId?.length === 40 && diff.oldId !== blobId(before?.bytes)) {
      throw new Unusable('the binary patch was made for other content')
    }
    return readBinary(diff.binary, old)
  })
  if (to === undefined && diff.hunks.length > 0 && bytes.toString().trim()) {
    throw new Unusable(`${path} is to be deleted, but holds more than the patch removes.`)
  }
  if (from !== undefined && from !== to && diff.moved !== 'copy') draft.write(from, undefined)
  if (to !== undefined) draft.write(to, { bytes, mode: modeOf(diff.mode) ?? before?.mode ?? '100644' })
}

/** Puts the file's name in front of the reason why an edit does not fit. */
export function inFile<T>(path: string, edit: () => T): T {
  try {
    return edit()
  } catch (error) {
    throw error instanceof Unusable ? new Unusable(`In ${path}, ${error.message}.`) : error
  }
}

function modeOf(mode: string | undefined): FileState['mode'] | undefined {
  if (mode === undefined || mode === '120000') return mode
  return parseInt(mode, 8) & 0o100 ? '100755' : '100644'
}

/** Takes off prefixes such as `a/` or `old/`, and sees through a backup's name, as in `diff -u x.orig x`. */
function pathsOf(diff: FileDiff, draft: Draft, resolve: Dialect['resolve']): { from?: string; to?: string } {
  const [from, to] = [diff.from ?? undefined, diff.to ?? undefined]
  const each = (change: (name: string) => string) => ({
    from: from && resolve(change(from)),
    to: to && resolve(change(to)),
  })
  const strip = (name: string) => name.slice(name.indexOf('/') + 1)
  const exists = (path: string | undefined) => path !== undefined && !leavesProject(path) && draft.read(path)
  const [asWritten, stripped] = [each((name) => name), each(strip)]
  if (diff.bare) return asWritten
  const prefixed = [from, to].every((name) => name === undefined || /^[abciow12]\//.test(name))
  if (prefixed) return from === to && exists(asWritten.from) ? asWritten : stripped
  if (from === undefined || to === undefined)
    return exists(stripped.from) && !exists(asWritten.from) ? stripped : asWritten

  const relative = !leavesProject(from) || !leavesProject(to)
  const twoTrees = from !== to && strip(from) === strip(to) && relative
  const guesses = [twoTrees ? stripped.to : undefined, asWritten.to, asWritten.from]
  const path = guesses.find(exists) ?? (twoTrees ? stripped.to : asWritten.to)
  return { from: path, to: path }
}
