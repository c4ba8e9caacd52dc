import type { Options } from '../options.ts'
import type { FileEdit } from '../patch/types.ts'
import type { Emit } from '../progress.ts'
import type { Finding } from '../report/finding.ts'
import type { Report } from '../report/report.ts'
import type { Results, Selection, TestResult } from '../runners/types.ts'
import type { Freeze } from '../signals/freeze.ts'
import type { Checkout, Copy, Exit } from '../workspace/types.ts'

export interface RunRequest<Collected = undefined> {
  edits?: readonly FileEdit[]
  /** The test command unless given. */
  command?: string
  selection?: Selection
  /** Stop at the first failed test for which this holds. */
  stopAt?: (test: TestResult) => boolean
  onFailure?: (test: TestResult) => void
  /** Lower runs first; see PRIORITY. */
  priority?: number
  /** Replaces the limit derived from the baseline. */
  timeoutMs?: number
  /** Runs with no other run beside it. */
  alone?: boolean
  /** Never falls back to the host's network. Only where `lab.canContain`. */
  contained?: boolean
  /** Keeps what the run builds or downloads for later runs, and derives their time limit from it. */
  isBaseline?: boolean
  /** Keeps what the run builds for later runs with the same edits. */
  keepBuild?: boolean
  /** Aborting it rejects the run. */
  signal?: AbortSignal
  /** Called on the open copy before the command, for instance to fill `exchange`; gives variables to lay over `env`. */
  prepare?: (
    copy: Copy,
    env: Readonly<Record<string, string>>,
  ) => Promise<Record<string, string>> | Record<string, string>
  /** Called before the copy is dropped. */
  collect?: (copy: Copy, exit: Exit) => Promise<Collected>
}

export interface TestRun<Collected = undefined> extends Results {
  /** A `timeout` was confirmed with no neighbour; `stopped` means `stopAt`. */
  end: Exit['end']
  code: number
  ms: number
  /** A few thousand characters around the first real failure, or the end of the output; secrets are removed. */
  output: string
  collected: Collected
}

/** Runs commands on patched copies, through one cancellable priority pool. It minds network, lease and load. */
export interface Lab {
  readonly checkout: Checkout
  readonly options: Options
  readonly emit: Emit
  /** Aborted when the whole job is cancelled. */
  readonly signal: AbortSignal
  readonly isolation: 'overlay' | 'copy'
  /** Whether both writes and the network can be contained. */
  readonly canContain: boolean
  /** How many runs can go at once, as far as is known by now. */
  readonly jobs: number
  readonly network: 'isolated' | 'host'
  /** The longest wait for the shared lease so far. */
  readonly leaseWaitedMs: number
  run<Collected = undefined>(request: RunRequest<Collected>): Promise<TestRun<Collected>>
  /** The fingerprint of the tracked files. */
  tree(): Promise<string>
}

export const PRIORITY = { baseline: 0, screen: 10, probes: 20, suite: 30, background: 40 } as const

export interface SuiteRun {
  run: TestRun
  /** Green also where only frozen tests failed. */
  state: 'green' | 'red'
  /** The failed tests that are not frozen; empty where only the exit code is known. */
  failing: TestResult[]
}

/** The first whole run of the checkout as it stands. */
export interface Baseline extends SuiteRun {
  freeze: Freeze
}

/** What repeats on the unpatched checkout showed about a red baseline. */
export interface Steadiness {
  /** Some failure came back on every repeat. */
  steady: boolean
  /** The tests that failed every time. */
  decisive: TestResult[]
  /** A selection that reproduces the failure faithfully; without it, only the whole command does. */
  focus: Selection | undefined
  /** The `focused-command`, where it stands in for a selection. */
  command?: string
  flakes: Report['flakes']
  findings: Finding[]
}
