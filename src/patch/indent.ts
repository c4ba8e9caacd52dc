import type { HunkLine } from './hunk.ts'
import { Unusable } from './refusal.ts'

export const indentOf = (line: string) => line.slice(0, line.length - line.trimStart().length)

/** A line of a hunk beside the file's line that it stands for. */
export type Twin = readonly [written: HunkLine, real: string]

/** Learns from `twins` how a hunk's indentation differs from the file's, and gives what corrects an added line. */
export function reindenter(twins: readonly Twin[]): (line: string) => string {
  const filled = twins.filter(([, real]) => real.trim())
  const indents = (some: readonly Twin[]) => some.map(([{ text }, real]) => [indentOf(text), indentOf(real)] as const)
  const removed = indents(filled.filter(([{ mark }]) => mark === '-'))
  // A context line that lost its mark is one space short; the lines that have a mark are then still right.
  const context = indents(filled.filter(([{ mark }]) => mark !== '-')).map(([written, real]) =>
    removed.every(([a, b]) => a === b) && real === ` ${written}` ? ([real, real] as const) : ([written, real] as const),
  )
  for (const pairs of [[...removed, ...context], removed]) {
    const rule = rulesFor(pairs[0]).find((rule) => pairs.every(([written, real]) => rule(written) === real))
    if (rule) return (line) => (line.trim() ? rule(indentOf(line)) + line.trimStart() : line)
  }
  throw new Unusable("its indentation differs from the file's in no regular way")
}

function rulesFor(sample: readonly [string, string] | undefined): ((indent: string) => string)[] {
  if (!sample) return []
  const [written, real] = sample
  const shift = (indent: string) =>
    real.length > written.length
      ? real.slice(0, real.length - written.length) + indent
      : indent.slice(written.length - real.length)
  const tabs = [4, 2, 8].flatMap((width) => [
    (indent: string) => indent.replaceAll(' '.repeat(width), '\t'),
    (indent: string) => indent.replaceAll('\t', ' '.repeat(width)),
  ])
  return [(indent) => indent, shift, ...tabs]
}
