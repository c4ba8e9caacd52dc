import fs from 'node:fs'
import path from 'node:path'
import type { FileEdit } from '../patch/types.ts'
import { applyEdits, placeOf } from './edits.ts'
import { quoted } from './launch.ts'
import { entryAt, ifThere, isWithin, namesIn } from './paths.ts'
import { cacheFolders, holdsBuilds, IN_TEMP, isStaleProne } from './warm.ts'

/** A folder of the host, and the folder that takes a run's writes to it. */
export interface Layer {
  lower: string
  upper: string
}

/** What a run finds of earlier ones. */
export interface Warm {
  /** What they built or downloaded, laid out by absolute path; the topmost first. */
  folders: readonly string[]
  /** The date of this run's edits: later than anything that was built from other versions of the files. */
  editTime: Date
}

/** Where a run's version of `file` is kept; nowhere if the run sees it read-only. */
export function upperOf(layers: readonly Layer[], file: string): string | undefined {
  const layer = layers.findLast(({ lower }) => isWithin(lower, file))
  return layer && path.join(layer.upper, path.relative(layer.lower, file))
}

/** An overlay shows the mode and owner of its topmost version of a folder, so each is made like the host's. */
export function mirrorFolder(original: string, mirror: string): void {
  if (entryAt(mirror)) return
  mirrorFolder(path.dirname(original), path.dirname(mirror))
  fs.mkdirSync(mirror)
  const entry = entryAt(original)
  if (!entry?.isDirectory()) return
  fs.chmodSync(mirror, entry.mode | 0o700)
  if (process.getuid?.() === 0) ifThere(() => fs.chownSync(mirror, entry.uid, entry.gid))
}

export function writeMasks(layers: readonly Layer[], masks: ReadonlyMap<string, Buffer>): void {
  for (const [file, content] of masks) {
    const upper = upperOf(layers, file)
    if (!upper) continue
    mirrorFolder(path.dirname(file), path.dirname(upper))
    fs.writeFileSync(upper, content, { mode: entryAt(file)?.mode })
  }
}

/** Writes edits into the upper layers. Only the kernel can mark a deletion there, so those come back as commands. */
export async function writeEdits(layers: readonly Layer[], root: string, edits: readonly FileEdit[], time: Date) {
  const kept = edits.filter(({ after }) => after)
  const deleted = edits.filter(({ after }) => !after).map(({ path: name }) => name)
  for (const { path: name, after } of kept) {
    const replacesLink = deleted.some((link) => name.startsWith(`${link}/`))
    const file = replacesLink ? path.join(root, name) : placeOf(root, name)
    const upper = upperOf(layers, file) ?? ''
    mirrorFolder(path.dirname(file), path.dirname(upper))
    await applyEdits(path.dirname(upper), [{ path: path.basename(upper), after }])
    fs.lutimesSync(upper, time, time)
  }
  const superseded = (name: string) => kept.some((edit) => isWithin(name, edit.path) || isWithin(edit.path, name))
  return deleted
    .filter((name) => !superseded(name))
    .flatMap((name) => {
      const [file, folder] = [quoted(placeOf(root, name)), quoted(path.dirname(name))]
      // Bytecode from the baseline would keep the folder alive, as an empty package.
      const bytecode = entryAt(path.join(root, name, '../__pycache__')) ? '' : `rm -rf -- ${folder}/__pycache__; `
      return [`rm -f -- ${file}`, `(cd ${quoted(root)}; ${bytecode}rmdir -p -- ${folder}) 2>/dev/null || :`]
    })
}

/** Moves the caches and installs out of a finished run's upper layers into `folder`. Whether it holds any. */
export function harvest(
  layers: readonly Layer[],
  folder: string,
  {
    root,
    env,
    stays,
  }: { root: string; env: Record<string, string>; stays: (left: string, original: string) => boolean },
): boolean {
  const caches = cacheFolders(env)
  const found: { left: string; original: string }[] = []
  const visit = (left: string, original: string) => {
    const isKnownPlace = entryAt(original) !== undefined || holdsBuilds(left) || namesIn(left).includes('maven-status')
    for (const entry of ifThere(() => fs.readdirSync(left, { withFileTypes: true })) ?? []) {
      if (!entry.isDirectory() && !/^(\.rustc|Cargo\.lock$)/.test(entry.name)) continue
      const child = { left: path.join(left, entry.name), original: path.join(original, entry.name) }
      const isCache = caches.has(child.original) || (IN_TEMP.test(entry.name) && !isWithin(root, original))
      if (isCache || (isKnownPlace && stays(child.left, child.original))) found.push(child)
      else if (entry.isDirectory()) visit(child.left, child.original)
    }
  }
  for (const { upper, lower } of layers) visit(upper, lower)
  if (found.length === 0) return false
  // Half an install is worse than none.
  const isWhole = ifThere(() => {
    fs.mkdirSync(folder)
    for (const { left, original } of found) {
      const kept = path.join(folder, original)
      mirrorFolder(path.dirname(original), path.dirname(kept))
      fs.renameSync(left, kept)
      for (const name of namesIn(kept)) {
        if (isStaleProne(kept, name)) fs.rmSync(path.join(kept, name), { recursive: true })
      }
    }
    return true
  })
  return isWhole ?? false
}
