import type { Copy, Exit } from '../workspace/types.ts'

export interface TestResult {
  /** Unique within a run, and the same from run to run and copy to copy. */
  id: string
  /** The test's own name, without file or suite. */
  name: string
  runner: string
  status: 'passed' | 'failed' | 'skipped'
  /** Relative to the repository's root. */
  file?: string
  line?: number
  /** For a failure: its message and stack, cut to a few thousand characters. */
  message?: string
  /** It stands for a file or package that could not be loaded or built, so it vanishes once that is mended. */
  placeholder?: boolean
  /** It lives in a source file, as a doctest or a Rust unit test does, so `file` is no test file. */
  inline?: boolean
  ms?: number
  address?: Address
}

/** How the runner's hook finds a test again. */
export interface Address {
  /** The test's full name as the runner gave it. */
  key: string
  /** Its place among the tests with that key, from 1. */
  nth: number
  /** The key holds a time, an address or the like, so it will not be the same in another run. */
  volatile: boolean
}

export interface Selection {
  /** Run these tests; a runner may run more, such as the rest of their files, but never fewer. */
  only?: readonly TestResult[]
  /** Leave these tests out, and no others. */
  without?: readonly TestResult[]
}

export interface Results {
  /** The runners that gave per-test results; empty where only the exit code is known. */
  runners: string[]
  tests: TestResult[]
  /** Set where a runner started and did not reach its end, or left a broken report: a sentence that says so. */
  incomplete?: string
  /** The code did not compile or could not be loaded. */
  buildFailed: boolean
  /** Whether these runners honour `Selection.only` and `Selection.without`. */
  canSelect: { only: boolean; without: boolean }
}

export interface WatchRequest {
  copy: Copy
  /** Where the command runs, relative to the root. */
  directory: string
  selection: Selection
  /** The `junit` input. */
  junit: readonly string[]
  /** Called for each failed test as early as it can be known, while the run goes on. */
  onFailure: (test: TestResult) => void
}

/** Follows one run of the user's unchanged command. */
export interface Watch {
  /** To lay over the copy's environment. */
  env: Record<string, string>
  onOutput: (chunk: Buffer) => void
  /** Also after a run that was stopped or timed out; gives what is known. */
  finish(exit: Exit): Promise<Results>
  /** Lets go of a run that will not be finished. Harmless after `finish`. */
  close(): void
}
