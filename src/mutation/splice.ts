import type { Splice } from './types.ts'

type Range = Pick<Splice, 'start' | 'end'>

export const replace = ({ start, end }: Range, replacement: string): Splice => ({ start, end, replacement })

export const insert = (at: number, replacement: string): Splice => ({ start: at, end: at, replacement })

/** The splices must not overlap. Insertions at one place keep their order, and precede a replacement there. */
export function applySplices(text: string, splices: readonly Splice[]): string {
  let done = 0
  const pieces = splices
    .toSorted((a, b) => a.start - b.start || a.end - b.end)
    .map(({ start, end, replacement }) => {
      const piece = text.slice(done, start) + replacement
      done = end
      return piece
    })
  return pieces.join('') + text.slice(done)
}

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length

export const lineStart = (text: string, offset: number): number =>
  offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1

/** The whole lines that a splice touches, without and with it. */
export function linesAround(text: string, { start, end, replacement }: Splice): { before: string; after: string } {
  const lineEnd = text.indexOf('\n', end)
  const head = text.slice(lineStart(text, start), start)
  const tail = text.slice(end, lineEnd === -1 ? undefined : lineEnd).trimEnd()
  return { before: head + text.slice(start, end) + tail, after: head + replacement + tail }
}
