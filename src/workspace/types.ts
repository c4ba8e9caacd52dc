import type { FileEdit, Tree } from '../patch/types.ts'

/** The user's working tree as it stands. */
export interface Checkout extends Tree {
  /** The repository's root: absolute, with links resolved. */
  readonly root: string
  /** Where commands run, relative to the root; '' for the root itself. */
  readonly directory: string
  /** Identifies the content of the working tree, the same on any machine. Jobs differ in their untracked files. */
  fingerprint(options?: { trackedOnly?: boolean }): Promise<string>
}

export interface CopyRequest {
  edits: readonly FileEdit[]
  /** From 0; no two open copies have the same. */
  worker: number
}

export interface Command {
  /** Run as a `run:` step with `shell: bash` would, in the checkout's `directory`. */
  script: string
  /** Laid over `Copy.env`. */
  env: Record<string, string>
  network: 'isolated' | 'host'
  timeoutMs: number
  /** Ends every process of the run; the run then resolves with `end: 'stopped'`. */
  signal: AbortSignal
  /** Standard output and error, interleaved. The same bytes go to `Exit.logFile`. */
  onOutput?: (chunk: Buffer) => void
}

export interface Exit {
  end: 'exited' | 'timeout' | 'stopped'
  code: number
  ms: number
  /** Valid until the copy is closed. */
  logFile: string
  /** On an isolated network, the run tried to reach an address at which nothing answered. */
  networkDenied: boolean
}

/** One patched copy of the checkout, good for one command. */
export interface Copy {
  /** The repository's root as the command sees it. */
  readonly root: string
  /** An empty folder that the command can write and we can read, at the same path for both. */
  readonly exchange: string
  /** The scrubbed environment that the command starts from. */
  readonly env: Readonly<Record<string, string>>
  /** Throws a UserError where the copy could not be set up, which is never a failed test. */
  run(command: Command): Promise<Exit>
  /** The regular files that the run wrote and that match a glob (relative to the root). Stale files are not among them. */
  written(globs: readonly string[]): Promise<{ path: string; file: string }[]>
  /**
   * With `keepWarm`, what the run built or downloaded, and nothing else, is there for later copies: with
   * edits, only for those with the same edits and script.
   */
  close(options?: { keepWarm?: boolean }): Promise<void>
}

export interface Workspace {
  readonly kind: 'overlay' | 'copy'
  readonly canIsolateNetwork: boolean
  open(request: CopyRequest): Promise<Copy>
  close(): Promise<void>
}
