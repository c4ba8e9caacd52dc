import { isUtf8 } from 'node:buffer'
import { createHash } from 'node:crypto'
import { blobId, writeLiteral } from './binary.ts'
import { changedSpans, type Span } from './lines.ts'
import { quote } from './names.ts'
import { pairUp, type Pair } from './renames.ts'
import { decode, splitLines } from './text.ts'
import type { FileChange, FileState, Patch } from './types.ts'

const CONTEXT = 3
const NOTHING = Buffer.alloc(0)

/** Equal changes give an equal patch, however they were written. Files that do not change are left out. */
export function createPatch(given: readonly FileChange[]): Patch {
  const changes = given
    .filter(({ before, after }) => before?.mode !== after?.mode || !bytesOf(before).equals(bytesOf(after)))
    .sort((a, b) => (a.path < b.path ? -1 : 1))
  const sections = pairUp(changes).map(section)
  const diff = sections.map(({ text }) => text).join('')
  const lines = sections.reduce((sum, { size }) => sum + size, 0)
  return { changes, diff, lines, hash: createHash('sha256').update(diff).digest('hex') }
}

/** Line numbers from 1: `added` in the new file, `removed` in the old. */
export function changedLines({ before, after }: FileChange): { added: number[]; removed: number[] } {
  const spans = changedSpans(linesOf(before), linesOf(after))
  const numbers = (start: number, length: number) => Array.from({ length }, (_, index) => start + index + 1)
  return {
    added: spans.flatMap(({ to, added }) => numbers(to, added)),
    removed: spans.flatMap(({ from, removed }) => numbers(from, removed)),
  }
}

const bytesOf = (state: FileState | undefined) => state?.bytes ?? NOTHING
const linesOf = (state: FileState | undefined) => splitLines(decode(bytesOf(state)).text)

function section(pair: Pair): { text: string; size: number } {
  const { from, to, before, after } = pair
  const [oldBytes, newBytes] = [bytesOf(before), bytesOf(after)]
  if (oldBytes.equals(newBytes)) return { text: header(pair), size: 0 }

  const [oldLines, newLines] = [splitLines(oldBytes.toString('latin1')), splitLines(newBytes.toString('latin1'))]
  const spans = changedSpans(oldLines, newLines)
  const size = spans.reduce((sum, { added, removed }) => sum + added + removed, 0)
  const body = Buffer.from(hunks(spans, oldLines, newLines), 'latin1')
  if (!isUtf8(body) || oldBytes.includes(0) || newBytes.includes(0)) {
    const index = `index ${blobId(before?.bytes)}..${blobId(after?.bytes)}\n`
    return { text: `${header(pair)}${index}GIT binary patch\n${writeLiteral(newBytes)}`, size }
  }
  const label = (name: string) => quote(name) + (name.includes(' ') ? '\t' : '')
  const names = `--- ${before ? label(`a/${from}`) : '/dev/null'}\n+++ ${after ? label(`b/${to}`) : '/dev/null'}\n`
  return { text: header(pair) + names + body.toString(), size }
}

function header({ from, to, before, after }: Pair): string {
  const lines = [`diff --git ${quote(`a/${from}`)} ${quote(`b/${to}`)}`]
  if (!before && after) lines.push(`new file mode ${after.mode}`)
  if (before && !after) lines.push(`deleted file mode ${before.mode}`)
  if (before && after && before.mode !== after.mode) lines.push(`old mode ${before.mode}`, `new mode ${after.mode}`)
  if (from !== to) lines.push(`rename from ${quote(from)}`, `rename to ${quote(to)}`)
  return `${lines.join('\n')}\n`
}

function hunks(spans: Span[], before: string[], after: string[]): string {
  const groups: Span[][] = []
  let end = -Infinity
  for (const span of spans) {
    if (span.from - end > 2 * CONTEXT) groups.push([])
    groups.at(-1)?.push(span)
    end = span.from + span.removed
  }
  return groups.map((group) => hunk(group, before, after)).join('')
}

function hunk(spans: Span[], before: string[], after: string[]): string {
  const marked = (mark: string, lines: string[]) =>
    lines.map((line) => mark + (line.endsWith('\n') ? line : `${line}\n\\ No newline at end of file\n`)).join('')
  const range = (start: number, length: number) =>
    length === 1 ? `${start + 1}` : `${length === 0 ? start : start + 1},${length}`

  const first = spans[0] as Span
  const start = Math.max(0, first.from - CONTEXT)
  let [at, growth, body] = [start, 0, '']
  for (const { from, removed, to, added } of spans) {
    body += marked(' ', before.slice(at, from))
    body += marked('-', before.slice(from, from + removed)) + marked('+', after.slice(to, to + added))
    at = from + removed
    growth += added - removed
  }
  const tail = before.slice(at, at + CONTEXT)
  const length = at + tail.length - start
  return `@@ -${range(start, length)} +${range(start + first.to - first.from, length + growth)} @@\n${body}${marked(' ', tail)}`
}
