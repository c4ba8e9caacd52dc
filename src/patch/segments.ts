import { parseEnvelope } from './envelope.ts'
import type { FileDiff } from './hunk.ts'
import { indentOf } from './indent.ts'
import { Unusable } from './refusal.ts'
import { REPLACE, SEARCH } from './search-replace.ts'
import { parseUnified, startsFile } from './unified.ts'

/** A part of a reply that may be an edit. `labels` are the lines that may name its file, the nearest first. */
export type Segment = { labels: string[] } & (
  | { kind: 'diff'; diffs: FileDiff[] }
  | { kind: 'search'; body: string[] }
  | { kind: 'code'; body: string[]; fence?: string }
)

const FENCE = /^(\s*)(`{3,}|~{3,})([^`]*)$/
const ENVELOPE = /^\*\*\* (Begin Patch|(Add|Update|Delete) File:)/

const startsDiff = (lines: readonly string[], at: number) =>
  startsFile(lines, at) || /^(diff --git |@@ )/.test(lines[at] ?? '')

/** Cuts a reply into edits and blocks of code. `open` tells that the reply ends inside one. */
export function segmentsOf(
  lines: readonly string[],
  outerLabels: string[] = [],
): { segments: Segment[]; open: boolean } {
  const segments: Segment[] = []
  let [labels, open] = [outerLabels, false]
  const until = (from: number, isEnd: (line: string) => boolean) => {
    let at = from + 1
    while (at < lines.length && !isEnd(lines[at] ?? '')) at++
    return at
  }
  for (let at = 0, end = 0; at < lines.length; at = ++end) {
    const line = lines[at] ?? ''
    const [, indent = '', fence, info = ''] = FENCE.exec(line) ?? []
    if (fence) {
      end = closingFence(lines, at, indent.length, fence)
      const body = lines.slice(at + 1, end).map((text) => (text.startsWith(indent) ? text.slice(indent.length) : text))
      segments.push(...inFence(body, fence, info.trim(), labels))
    } else if (SEARCH.test(line)) {
      end = until(at, (text) => REPLACE.test(text) || SEARCH.test(text))
      if (!REPLACE.test(lines[end] ?? '')) throw new Unusable('A SEARCH block does not end with ">>>>>>> REPLACE".')
      segments.push({ kind: 'search', labels, body: lines.slice(at + 1, end) })
    } else if (ENVELOPE.test(line)) {
      end = until(at, (text) => text.startsWith('*** End Patch'))
      segments.push({ kind: 'diff', labels, diffs: parseEnvelope(lines.slice(at, end)) })
    } else if (startsDiff(lines, at)) {
      end = until(at, (text) => /^(```|<\/(patch|diff)>)/.test(text))
      segments.push({ kind: 'diff', labels, diffs: parseUnified(lines.slice(at, end)) })
      if (/^```\w/.test(lines[end] ?? '')) end--
    } else {
      if (line.trim()) labels = [line, ...labels.slice(0, 2)]
      continue
    }
    open = end >= lines.length
    labels = []
  }
  return { segments, open }
}

/** Passes over the fences of blocks inside this one, and over whatever an edit quotes. */
function closingFence(lines: readonly string[], start: number, indent: number, fence: string): number {
  let [depth, quoting, isDiff] = [0, false, false]
  for (let at = start + 1; at < lines.length; at++) {
    const line = lines[at] ?? ''
    isDiff ||= startsDiff(lines, at) || ENVELOPE.test(line)
    if (SEARCH.test(line) || REPLACE.test(line)) quoting = SEARCH.test(line)
    const [, , marks = '', info = ''] = FENCE.exec(line) ?? []
    if (quoting || !marks.startsWith(fence) || indentOf(line).length > indent + (isDiff ? 0 : 1)) continue
    if (info.trim()) depth++
    else if (depth-- === 0) return at
  }
  return lines.length
}

function inFence(body: string[], fence: string, info: string, above: string[]): Segment[] {
  const labels = /[./]/.test(info) ? [info.replace(/^\w+[: ]\s*((title|file|filename|path)=)?/, ''), ...above] : above
  const saysDiff = /^(diff|patch|udiff)\b/.test(info)
  const first = body.findIndex((line) => line.trim())
  const opensAsDiff = [first, first + 1].some((at) => startsDiff(body, at) || ENVELOPE.test(body[at] ?? ''))
  const isEdit = opensAsDiff || body.some((line, at) => SEARCH.test(line) || (saysDiff && startsDiff(body, at)))
  if (opensAsDiff && saysDiff && !body.some((line) => ENVELOPE.test(line) || SEARCH.test(line))) {
    return [{ kind: 'diff', labels: [...body.slice(0, 1), ...labels], diffs: parseUnified(body) }]
  }
  if (isEdit) return segmentsOf(body, labels).segments
  if (saysDiff) return [{ kind: 'diff', labels, diffs: parseUnified(['@@', ...body]) }]
  return [{ kind: 'code', labels, body, fence }]
}
