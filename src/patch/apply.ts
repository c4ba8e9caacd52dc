import { isOld, type Hunk, type HunkLine } from './hunk.ts'
import { placeHunks } from './place.ts'
import { decode, splitLines } from './text.ts'

const BOM = '\ufeff'

/** A file's lines without their endings or byte order mark, which is how replies quote them. */
export function plainLines(bytes: Buffer): string[] {
  return splitLines(decode(bytes).text).map((line, index) => plain(line, index === 0))
}

function plain(line: string, first: boolean): string {
  return line.replace(/\r?\n?$/, '').slice(first && line.startsWith(BOM) ? 1 : 0)
}

/**
 * Applies hunks whose text is one character a byte, each at the line that it states, as git wrote them.
 * Gives nothing if any byte differs.
 */
export function applyExactly(bytes: Buffer, hunks: readonly Hunk[]): Buffer | undefined {
  const lines = splitLines(bytes.toString('latin1'))
  let [at, result] = [0, '']
  for (const { start = -1, lines: body } of hunks) {
    if (start < at || (lines.length > 0 && !body.some(isOld))) return undefined
    result += lines.slice(at, start).join('')
    at = start
    for (const { mark, text, unended } of body) {
      const line = unended ? text : `${text}\n`
      if (mark !== '+' && lines[at++] !== line) return undefined
      if (mark !== '-') result += line
    }
  }
  return Buffer.from(result + lines.slice(at).join(''), 'latin1')
}

/** Applies hunks where their content fits. New lines take the file's encoding and line endings; no other byte moves. */
export function applyByContent(bytes: Buffer, hunks: readonly Hunk[]): Buffer {
  // A new file has no context, so a blank line there has lost its mark.
  const markOf = ({ mark, text }: HunkLine) => (bytes.length === 0 && mark === ' ' && !text.trim() ? '+' : mark)
  const clean = (line: HunkLine) => ({ ...line, mark: markOf(line), text: plain(line.text, true) })
  const cleaned = hunks.map((hunk) => ({ ...hunk, lines: hunk.lines.map(clean) }))
  const saysEnding = hunks.some(({ lines }) => lines.some(({ unended }) => unended))
  return spliced(bytes, placeHunks(plainLines(bytes), cleaned), saysEnding)
}

/** Unless the edit `saysEnding`, a file without a final line feed stays without one. */
export function spliced(
  bytes: Buffer,
  splices: readonly { from: number; to: number; added: Omit<HunkLine, 'mark'>[] }[],
  saysEnding = false,
): Buffer {
  const { text, encode } = decode(bytes)
  const mark = text.startsWith(BOM) ? BOM : ''
  const lines = splitLines(text.slice(mark.length))
  const endingNear = (index: number) =>
    /\r?\n$/.exec(
      [index, index - 1, index - 2].map((near) => lines[near]).find((line) => line?.endsWith('\n')) ?? '',
    )?.[0] ?? '\n'
  let unended = lines.length > 0 && !text.endsWith('\n')
  if (unended) lines.push((lines.pop() ?? '') + endingNear(lines.length))

  let [at, result] = [0, '']
  for (const { from, to, added } of splices) {
    result += lines.slice(at, from).join('') + added.map((line) => line.text + endingNear(from)).join('')
    at = to
    if (saysEnding && to === lines.length) unended = added.at(-1)?.unended ?? false
  }
  result += lines.slice(at).join('')
  return encode(mark + (unended ? result.replace(/\r?\n$/, '') : result))
}
