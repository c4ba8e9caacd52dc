import { blobId } from './binary.ts'
import { splitLines } from './text.ts'
import type { FileChange, FileState } from './types.ts'

/** One section of a diff. */
export interface Pair extends Omit<FileChange, 'path'> {
  from: string
  to: string
}

/** Past this many comparisons, only files that moved unchanged count as renamed. */
const MAX_COMPARISONS = 2500

const isLink = (state: FileState | undefined) => state?.mode === '120000'

/** Joins each added file to a deleted one that shares half its lines, as git does. */
export function pairUp(changes: readonly FileChange[]): Pair[] {
  const sources = findSources(changes)
  const moved = new Set(sources.values())
  return changes.flatMap((change): Pair[] => {
    const { path, before, after } = change
    if (moved.has(change)) return []
    const source = sources.get(change)
    if (source) return [{ from: source.path, to: path, before: source.before, after }]
    const pair = { from: path, to: path, before, after }
    // Git writes a change between file and link as a deletion and an addition.
    const retyped = before && after && isLink(before) !== isLink(after)
    return retyped
      ? [
          { ...pair, after: undefined },
          { ...pair, before: undefined },
        ]
      : [pair]
  })
}

function findSources(changes: readonly FileChange[]): Map<FileChange, FileChange> {
  const sources = new Map<FileChange, FileChange>()
  const identity = (state: FileState | undefined) => `${String(isLink(state))} ${blobId(state?.bytes)}`
  const deleted = new Map<string, FileChange[]>()
  for (const change of changes.filter(({ after }) => !after)) {
    const key = identity(change.before)
    deleted.set(key, [...(deleted.get(key) ?? []), change])
  }
  const added = changes.filter(({ before }) => !before)
  for (const change of added) {
    const source = deleted.get(identity(change.after))?.shift()
    if (source) sources.set(change, source)
  }

  const gone = [...deleted.values()].flat().filter(({ before }) => !isLink(before))
  const fresh = added.filter((change) => !sources.has(change) && !isLink(change.after))
  if (gone.length === 0 || gone.length * fresh.length > MAX_COMPARISONS) return sources
  const unclaimed = new Map(gone.map((change) => [change, distinctLines(change.before)]))
  for (const change of fresh) {
    const lines = distinctLines(change.after)
    const [best] = [...unclaimed]
      .map(([source, old]) => ({ source, share: sharedPart(old, lines) }))
      .sort((a, b) => b.share - a.share)
    if (!best || best.share < 0.5) continue
    sources.set(change, best.source)
    unclaimed.delete(best.source)
  }
  return sources
}

const distinctLines = (state: FileState | undefined) => new Set(splitLines(state?.bytes.toString('latin1') ?? ''))

function sharedPart(a: Set<string>, b: Set<string>): number {
  return [...a].filter((line) => b.has(line)).length / Math.max(a.size, b.size, 1)
}
