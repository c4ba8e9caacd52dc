import type { Options } from '../options.ts'
import type { Emit } from '../progress.ts'
import type { Report } from '../report/report.ts'
import type { Store } from '../store.ts'

/** What started the run, where a CI service knows. */
export interface Trigger {
  /** Such as `push` or `pull_request`. */
  event: string
  /** The commit that the event proposes to change: of a pull request, a merge group or a push. */
  base?: string
  defaultBranch?: string
  /** The code comes from a fork, so secrets are absent. */
  fromFork: boolean
  /** The head commit is one that this product made. */
  ownCommit: boolean
}

/** All that a mode gets from its door. */
export interface Job {
  options: Options
  /** What `working-directory` and globs of input files are relative to. */
  cwd: string
  /** An existing folder outside the checkout, for files that outlive the run. */
  outDir: string
  emit: Emit
  signal: AbortSignal
  store?: Store
  trigger?: Trigger
  /** Diffs given as text, tried like those of `patches`. */
  diffs?: readonly string[]
}

export type ModeFunction = (job: Job) => Promise<Report>
