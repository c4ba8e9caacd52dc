import { changedSpans } from '../../patch/lines.ts'
import { splitLines } from '../../patch/text.ts'
import type { TextRange } from '../../syntax/tests.ts'

/** A source file taken apart: its lines of code, and its tests, each before the line of code with index `at`. */
export interface Dissected {
  code: string[]
  tests: { at: number; text: string }[]
}

export function dissect(text: string, ranges: readonly TextRange[]): Dissected {
  const parts: Dissected = { code: [], tests: [] }
  let read = 0
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    if (start < read) continue
    // A test may share its first or last line with the quotes of a docstring.
    const lineStart = text.lastIndexOf('\n', start - 1) + 1
    const from = text.slice(lineStart, start).trim() ? start : lineStart
    const rest = text[end - 1] === '\n' ? '' : (/^[ \t\r]*\n/.exec(text.slice(end, end + 200))?.[0] ?? '')
    parts.code = parts.code.concat(splitLines(text.slice(read, from)))
    read = end + rest.length
    parts.tests.push({ at: parts.code.length, text: text.slice(from, read).replace(/\n?$/, '\n') })
  }
  parts.code = parts.code.concat(splitLines(text.slice(read)))
  return parts
}

/** The code of one version of a file with the tests of another, each test beside the lines that it stood beside. */
export function graft(host: Dissected, donor: Dissected): string {
  const spans = changedSpans(donor.code, host.code)
  const placed = new Map<number, string>()
  for (const { at, text } of donor.tests) {
    const span = spans.findLast(({ from }) => from <= at)
    const replaced = span !== undefined && at < span.from + span.removed
    const kept = span ? at - span.from - span.removed + span.to + span.added : at
    const target = at === donor.code.length ? host.code.length : replaced ? span.to : kept
    // Outside a docstring, a doctest would be a syntax error.
    const quotes =
      host.code
        .slice(0, target)
        .join('')
        .match(/"""|'''/g)?.length ?? 0
    if (text.trimStart().startsWith('>>> ') && quotes % 2 === 0) continue
    const gap = placed.has(target) && text.includes('>>> ') ? '\n' : ''
    placed.set(target, (placed.get(target) ?? '') + gap + text)
  }
  const last = placed.has(host.code.length) ? `\n${placed.get(host.code.length) ?? ''}` : ''
  return host.code.map((line, at) => (placed.get(at) ?? '') + line).join('') + last
}
