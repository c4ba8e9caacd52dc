export interface HunkLine {
  /** `?` is a line without a mark: context that lost its space, or prose after the diff. */
  mark: ' ' | '-' | '+' | '?'
  /** Without its line feed. */
  text: string
  /** The file ends here without a line feed. */
  unended?: boolean
}

export interface Hunk {
  lines: HunkLine[]
  /** The index in the old file at which its header says that it starts. */
  start?: number
  /** The line after `@@`, which names an enclosing definition. */
  heading?: string
  /** It is said to end where the file does. */
  atEnd?: boolean
}

/** What a diff says about one file. A name is as written, and `null` where the file is absent on that side. */
export interface FileDiff {
  from?: string | null
  to?: string | null
  /** The names are known to be free of prefixes such as `a/`. */
  bare?: boolean
  moved?: 'rename' | 'copy'
  mode?: string
  /** The id of the old content, which a binary patch relies on. */
  oldId?: string
  binary?: string[]
  hunks: Hunk[]
}

/** Replaces the old file's lines from index `from` up to `to`. */
export interface Splice {
  from: number
  to: number
  added: HunkLine[]
}

export function hunkLine(line: string): HunkLine {
  const mark = line.charAt(0) || ' '
  return mark === ' ' || mark === '-' || mark === '+' ? { mark, text: line.slice(1) } : { mark: '?', text: line }
}

export const isChange = ({ mark }: HunkLine) => mark === '-' || mark === '+'
export const isOld = ({ mark }: HunkLine) => mark !== '+'
