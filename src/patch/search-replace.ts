import { applyByContent, plainLines, spliced } from './apply.ts'
import type { HunkLine } from './hunk.ts'
import { changedSpans } from './lines.ts'
import { createMatcher } from './match.ts'
import { Unusable } from './refusal.ts'

export const SEARCH = /^\s*<{4,9} ?(SEARCH|ORIGINAL)>?\s*$/i
export const REPLACE = /^\s*>{4,9} ?(REPLACE|UPDATED)\s*$/i
const MOST_ROWS = 50
const DIVIDER = /^\s*={5,9}\s*$/

/** `body` is what stands between the SEARCH and REPLACE lines. */
export function searchAndReplace(bytes: Buffer, body: readonly string[]): Buffer {
  const lines = plainLines(bytes)
  const divider = dividerIn(body, lines)
  const [search, replace] = [body.slice(0, divider), body.slice(divider + 1)]
  if (!search.some((line) => line.trim())) {
    if (lines.some((line) => line.trim())) throw new Unusable('a SEARCH text is empty, so it shows no place')
    return spliced(bytes, [{ from: 0, to: lines.length, added: replace.map((text) => ({ text })) }])
  }
  const isWholeLines = createMatcher(lines).find(search).length > 0
  const within = isWholeLines ? undefined : withinLines(lines, search.join('\n'), replace.join('\n'))
  return within ? spliced(bytes, [within]) : applyByContent(bytes, [{ lines: asHunk(search, replace) }])
}

/** A row of `=` may also be the file's own text, as under a heading. The file then tells which row divides. */
function dividerIn(body: readonly string[], lines: readonly string[]): number {
  const rows = body.flatMap((line, index) => (DIVIDER.test(line) ? index : []))
  const file = createMatcher(lines)
  const [divider, second] = (rows.length > MOST_ROWS ? [] : rows).filter((row) => {
    if (rows.length === 1 || (row === 0 && lines.length === 0)) return true
    const found = (end: number) => file.find(body.slice(0, end)).length > 0
    return found(row) && !found(row + 1)
  })
  if (divider === undefined || second !== undefined) {
    throw new Unusable('a SEARCH/REPLACE block has no single ======= line between its two texts')
  }
  return divider
}

/** For a search text that starts or ends in the middle of a line. */
function withinLines(lines: readonly string[], search: string, replace: string) {
  const [before = '', after, ...more] = lines.join('\n').split(search)
  if (after === undefined) return undefined
  if (more.length > 0) throw new Unusable(`the text ${JSON.stringify(search.slice(0, 80))} occurs in several places`)
  const splitsWord = (left: string, right: string) => /\w/.test(left.slice(-1)) && /^\w/.test(right)
  if (splitsWord(before, search) || splitsWord(search, after)) return undefined
  const from = before.split('\n').length - 1
  const joined = before.slice(before.lastIndexOf('\n') + 1) + replace + (after.split('\n', 1)[0] ?? '')
  return { from, to: from + search.split('\n').length, added: joined.split('\n').map((text) => ({ text })) }
}

function asHunk(search: string[], replace: string[]): HunkLine[] {
  const marked = (mark: HunkLine['mark'], texts: string[]) => texts.map((text) => ({ mark, text }))
  let at = 0
  const changes = changedSpans(search, replace).flatMap(({ from, removed, to, added }) => [
    ...marked(' ', search.slice(at, from)),
    ...marked('-', search.slice(from, (at = from + removed))),
    ...marked('+', replace.slice(to, to + added)),
  ])
  return [...changes, ...marked(' ', search.slice(at))]
}
