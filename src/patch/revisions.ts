import { applyByContent, plainLines } from './apply.ts'
import { isOld, type Hunk, type Splice } from './hunk.ts'
import { squeeze } from './match.ts'
import { placeHunks } from './place.ts'
import { Unusable } from './refusal.ts'

type Diff = readonly Hunk[]

/**
 * Applies a reply's diffs in turn. A model that thinks aloud writes a diff and then a better one, so a diff that
 * changes the same lines of the original file as an earlier one takes its place.
 */
export function createReviser(): (bytes: Buffer, diff: Diff, path: string) => Buffer {
  const histories = new Map<string, { original: Buffer; diffs: Diff[]; result: Buffer }>()
  return (bytes, diff, path) => {
    const known = histories.get(path)
    const { original, diffs } = known?.result.equals(bytes) ? known : { original: bytes, diffs: [] }
    const lines = plainLines(original)
    const kept = diffs.filter((earlier) => !revises(diff, earlier, lines))
    const base = kept.length === diffs.length ? bytes : kept.reduce(applyByContent, original)
    const result = applyByContent(base, diff)
    histories.set(path, { original, diffs: [...kept, diff], result })
    return result
  }
}

function revises(later: Diff, earlier: Diff, lines: readonly string[]): boolean {
  const original = new Set(lines.map(squeeze))
  const added = new Set(
    earlier.flatMap((hunk) => hunk.lines.flatMap((line) => (isOld(line) ? [] : squeeze(line.text)))),
  )
  const quoted = later.flatMap((hunk) => hunk.lines.filter(isOld).map(({ text }) => squeeze(text)))
  if (quoted.some((text) => text && added.has(text) && !original.has(text))) return false
  const meet = (a: Splice, b: Splice) =>
    a.from === a.to || b.from === b.to ? a.from <= b.to && b.from <= a.to : a.from < b.to && b.from < a.to
  const sameHeader = later.some(({ start }) => start && earlier.some((hunk) => hunk.start === start))
  try {
    const [first, second] = [placeHunks(lines, earlier), placeHunks(lines, later)]
    const near = (a: Splice, b: Splice) =>
      sameHeader && a.from === a.to && b.from === b.to && Math.abs(a.from - b.from) < 6
    return first.some((a) => second.some((b) => meet(a, b) || near(a, b)))
  } catch (error) {
    if (error instanceof Unusable) return false
    throw error
  }
}
