import { hunkLine, type FileDiff, type Hunk, type HunkLine } from './hunk.ts'
import { unquote } from './names.ts'
import { Unusable } from './refusal.ts'

type Names = Pick<FileDiff, 'from' | 'to' | 'bare'>

const HUNK_HEADER = /^@@+ *-(\d+)(?:,(\d+))? +\+\d+(?:,(\d+))? *(?:@@+(.*))?/s
const NEXT_PART = /^(@@|diff -|Index: |Only in |Binary files .* differ|(From|commit) [0-9a-f]{40})/

/** Reads unified diffs out of `lines`, and passes over the text around them. Wrong counts lose no line. */
export function parseUnified(lines: readonly string[]): FileDiff[] {
  const files: FileDiff[] = []
  /** A `diff --git` section whose header may go on. */
  let opened: FileDiff | undefined
  for (let at = 0; at < lines.length;) {
    const line = lines[at] ?? ''
    if (line.startsWith('diff --git ')) {
      files.push((opened = { ...gitNames(line.slice(11)), hunks: [] }))
      at++
    } else if (startsFile(lines, at)) {
      const names = headerNames(line, lines[at + 1] ?? '')
      if (!opened) files.push({ ...names, hunks: [] })
      else if (!opened.bare) Object.assign(opened, names)
      else Object.assign(opened, names.from === null && { from: null }, names.to === null && { to: null })
      opened = undefined
      at += 2
      // Some models leave out the first `@@`.
      if (/^[-+ ]/.test(lines[at] ?? '') && !startsFile(lines, at)) at = readHunk(lines, at, '', files)
    } else if (line.startsWith('@@')) {
      opened = undefined
      at = readHunk(lines, at + 1, line, files)
    } else if (/^(---|\+\+\+) \S/.test(line) && lines[at + 1]?.startsWith('@@')) {
      if (!opened) files.push({ ...headerNames(line, line), hunks: [] })
      at++
    } else if (opened && line === 'GIT binary patch') {
      const end = lines.indexOf('', at)
      opened.binary = lines.slice(at + 1, end < 0 ? undefined : end)
      at += opened.binary.length + 1
    } else {
      refuseUnreadable(line)
      if (opened) Object.assign(opened, extendedHeader(line))
      at++
    }
  }
  return files
}

export function startsFile(lines: readonly string[], at: number): boolean {
  return Boolean(lines[at]?.startsWith('--- ') && lines[at + 1]?.startsWith('+++ '))
}

function refuseUnreadable(line: string): void {
  if (/^Binary files .* differ$/.test(line)) {
    throw new Unusable('It names a binary file without its content. Make it with git diff --binary.')
  }
  if (/^diff --(cc|combined) /.test(line)) {
    throw new Unusable("It is a merge's combined diff. Make it against one parent.")
  }
}

function extendedHeader(line: string): Partial<FileDiff> {
  const [, moved, side, name] = /^(rename|copy) (from|to) (.+)/s.exec(line) ?? []
  if (side && name) return { [side]: unquote(name), bare: true, moved: moved === 'copy' ? 'copy' : 'rename' }
  const mode = /\b\d{6}$/.exec(line)?.[0]
  if (line.startsWith('new file mode ')) return { from: null, mode }
  if (line.startsWith('deleted file mode ')) return { to: null }
  if (line.startsWith('new mode ')) return { mode }
  const oldId = /^index ([0-9a-f]+)\.\./.exec(line)?.[1]
  return oldId ? { oldId, ...(mode === '160000' && { mode }) } : {}
}

/** Unquoted names may hold spaces; unless the file is renamed, which later lines say, both are equally long. */
function gitNames(names: string): Names {
  const half = names.length >> 1
  const [from, to] = names[half] === ' ' ? [names.slice(0, half), names.slice(half + 1)] : names.split(' ')
  return withoutPrefixes(unquote(from ?? ''), unquote(to ?? '')) ?? { from, to }
}

/** For two names of one file, which differ at most in their first folder. */
function withoutPrefixes(from: string, to: string): Names | undefined {
  const [old, fresh] = from === to ? [from, to] : [from, to].map((name) => name.slice(name.indexOf('/') + 1))
  return old && old === fresh ? { from: old, to: old, bare: true } : undefined
}

function headerNames(oldLine: string, newLine: string): Names {
  const [from, to] = [headerName(oldLine), headerName(newLine)]
  const known = from.absent || to.absent ? withoutPrefixes(from.name, to.name) : undefined
  const name = (side: typeof from) => (side.absent ? null : (known?.from ?? side.name))
  return { from: name(from), to: name(to), bare: known?.bare }
}

function headerName(line: string): { name: string; absent: boolean } {
  const [written = '', stamp = ''] = line.slice(4).split(/\t| (?=\d{4}-\d\d-\d\d \d\d:)/)
  const name = unquote(line.includes('\t') ? written : written.replace(/^ +|(?<! ) +$/g, ''))
  // `diff -N` dates an absent file at the epoch, in local time.
  const atEpoch = /^(1970-01-01|1969-12-31) /.test(stamp) && Date.parse(stamp) === 0
  return { name, absent: atEpoch || /^[ab]?\/dev\/null$/.test(name) }
}

/** Adds the hunk whose body starts at `at` to the last file, and gives the index after it. */
function readHunk(lines: readonly string[], at: number, header: string, files: FileDiff[]): number {
  const [, start, oldCount = '1', newCount = '1', heading] = HUNK_HEADER.exec(header) ?? []
  const counted = start === undefined ? undefined : endByCount(lines, at, Number(oldCount), Number(newCount))
  const end = counted ?? endByShape(lines, at)
  const body: HunkLine[] = []
  for (const line of lines.slice(at, end)) {
    const last = body.at(-1)
    if (last && line.startsWith('\\ ')) last.unended = true
    else body.push(hunkLine(line))
  }
  const hunk: Hunk = { lines: body, heading: (heading ?? header.replace(/^@@+(.*@@)?/, '')).trim() }
  if (start !== undefined) hunk.start = Math.max(0, Number(start) - (oldCount === '0' ? 0 : 1))
  if (files.length === 0) files.push({ hunks: [] })
  files.at(-1)?.hunks.push(hunk)
  return end
}

/** Counts are believed only where they end the hunk at the start of something else. */
function endByCount(lines: readonly string[], start: number, oldCount: number, newCount: number): number | undefined {
  let at = start
  for (; oldCount > 0 || newCount > 0 || lines[at]?.startsWith('\\ '); at++) {
    const mark = lines[at]?.charAt(0)
    if (mark === undefined || !' +-\\'.includes(mark)) return undefined
    if (mark !== '+' && mark !== '\\') oldCount--
    if (mark !== '-' && mark !== '\\') newCount--
    if (oldCount < 0 || newCount < 0) return undefined
  }
  if (startsFile(lines, at - 2) && /^--- (a\/|\/dev\/null)/.test(lines[at - 2] ?? '')) return undefined
  let next = at
  while (lines[next]?.trim() === '') next++
  return endsHunk(lines, next) ? at : undefined
}

function endByShape(lines: readonly string[], start: number): number {
  let at = start
  while (!endsHunk(lines, at)) at++
  while (at > start && lines[at - 1]?.trim() === '') at--
  return at
}

function endsHunk(lines: readonly string[], at: number): boolean {
  const line = lines[at]
  const signature = /^-- ?$/.test(line ?? '') && /^\d+\.\d+/.test(lines[at + 1] ?? '')
  return line === undefined || signature || NEXT_PART.test(line) || startsFile(lines, at)
}
