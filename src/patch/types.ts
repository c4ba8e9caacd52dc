export interface FileState {
  /** For a symbolic link, its target. */
  bytes: Buffer
  mode: '100644' | '100755' | '120000'
}

/** A read-only view of a project. Paths are relative to the repository's root, with forward slashes. */
export interface Tree {
  /** Tracked files and untracked ones that git does not ignore, sorted. */
  readonly paths: readonly string[]
  /** Also reads ignored files; never follows a link, and never leaves the root. */
  read(path: string): FileState | undefined
}

/** A missing side means that the file is added or deleted. A rename is one of each. */
export interface FileChange {
  path: string
  before: FileState | undefined
  after: FileState | undefined
}

/** What to write (or, without `after`, delete) in a copy before a run. */
export type FileEdit = Pick<FileChange, 'path' | 'after'>

export interface Patch {
  /** Sorted by path. */
  changes: FileChange[]
  /** The canonical diff: valid UTF-8 that `git apply` takes, the same for equal changes. */
  diff: string
  /** Added plus removed lines. */
  lines: number
  /** SHA-256 of `diff`, in hex. */
  hash: string
}

export type Reading =
  | { kind: 'patch'; patch: Patch }
  | { kind: 'unusable'; reason: string }
  /** It names a path outside the project, inside .git, or behind a symbolic link. */
  | { kind: 'outside'; path: string }
