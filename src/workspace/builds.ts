import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import type { FileEdit } from '../patch/types.ts'
import { inLaterSecond } from './edits.ts'
import { harvest, type Layer, type Warm } from './layers.ts'
import { entryAt, ifThere, namesIn } from './paths.ts'
import { removeTree, type Scratch } from './scratch.ts'
import { isMavenBuild, warmKind } from './warm.ts'

/** A build is kept only while the disk has room for this many more, since a full disk would fail honest tests. */
const ROOM_FOR = 10

/** Another script may put other files in place, with old dates, before it builds. */
interface Recipe {
  script: string
  edits: readonly FileEdit[]
}

interface FinishedRun extends Recipe {
  /** What it started from. */
  warm: Warm
  layers: readonly Layer[]
  folder: string
  env: Record<string, string>
}

/** What overlays keep: the baseline's caches for every run, and a run's own build for those with the same recipe. */
export class Builds {
  readonly #root: string
  readonly #scratch: Scratch
  readonly #byRecipe = new Map<string, Warm>()
  #shared: string[] = []
  #sharedMs = 0

  constructor(root: string, scratch: Scratch) {
    this.#root = root
    this.#scratch = scratch
  }

  /** Edits keep the time at which they were first built, or their tools would build them again. */
  warmFor({ script, edits }: Recipe): Warm {
    const own = this.#byRecipe.size > 0 ? this.#byRecipe.get(keyOf({ script, edits })) : undefined
    return own ?? { folders: this.#shared, editTime: editTimeAfter(this.#sharedMs, this.#root, edits) }
  }

  keep({ script, edits, warm, layers, folder, env }: FinishedRun): void {
    const root = this.#root
    const key = keyOf({ script, edits })
    if (this.#byRecipe.has(key)) return
    const isForAll = (left: string, original: string) => warmKind(left, original, root) !== undefined
    let below = warm.folders
    // What was built from edited files would look newer than the checkout's own, so it is never shared.
    if (edits.length === 0 && this.#shared.length === 0) {
      if (harvest(layers, `${folder}-warm`, { root, env, stays: isForAll })) this.#shared = below = [`${folder}-warm`]
      this.#sharedMs = Date.now()
    }
    const own = `${folder}-build`
    const stays = (left: string, original: string) => isForAll(left, original) || isMavenBuild(left, original)
    if (!harvest(layers, own, { root, env, stays })) return
    const room = ifThere(() => fs.statfsSync(own))
    if (room && sizeOf(own, '/') * ROOM_FOR < room.bavail * room.bsize)
      this.#byRecipe.set(key, { ...warm, folders: [own, ...below] })
    else this.#scratch.later(removeTree(own))
  }
}

function editTimeAfter(builtMs: number, root: string, edits: readonly FileEdit[]): Date {
  const timeOf = ({ path: name }: FileEdit) => entryAt(path.join(root, name))?.mtimeMs ?? 0
  return inLaterSecond(edits.reduce((latest, edit) => Math.max(latest, timeOf(edit)), builtMs))
}

function keyOf({ script, edits }: Recipe): string {
  const hash = createHash('sha256').update(JSON.stringify(script))
  for (const { path: name, after } of edits) {
    hash.update(JSON.stringify([name, after?.mode, after?.bytes.length])).update(after?.bytes ?? '')
  }
  return hash.digest('hex')
}

/** Infinite where the build deleted a file of the host's: later runs would see that stale file again. */
function sizeOf(kept: string, original: string): number {
  const entry = entryAt(kept)
  // rustc checks its own incremental state against the source.
  if (entry?.isCharacterDevice()) return entryAt(original) && !original.includes('/incremental/') ? Infinity : 0
  if (!entry?.isDirectory()) return entry?.size ?? 0
  return namesIn(kept).reduce((sum, name) => sum + sizeOf(path.join(kept, name), path.join(original, name)), 0)
}
