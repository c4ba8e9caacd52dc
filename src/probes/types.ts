import type { RoleOf } from '../checks/types.ts'
import type { Model } from '../model/types.ts'
import type { Patch } from '../patch/types.ts'
import type { Finding } from '../report/finding.ts'
import type { Observations, ProbeAnswers, Probes } from '../report/probes.ts'
import type { TestResult } from '../runners/types.ts'
import type { Baseline, Lab } from '../trial/types.ts'

export interface Setting {
  lab: Lab
  baseline: Baseline
  /** The tests that a patch must turn green. */
  decisive: readonly TestResult[]
  roleOf: RoleOf
  model?: Model
}

export interface Witness {
  id: string
  patch: Patch
  answers: ProbeAnswers | undefined
}

/** Neither method fails for a fault of the probes' own. `examine` rejects only once its signal is aborted. */
export interface Examiner {
  examine(patch: Patch, signal: AbortSignal): Promise<ProbeAnswers | undefined>
  conclude(voters: readonly Witness[]): Promise<{ probes?: Probes; findings: Finding[] }>
}

/** A place in a test file whose value a probe can change. */
export interface Site {
  /** A `call` has the value `{ args, named }`, a `value` is written out, and a `statement`'s is how often it runs. */
  kind: 'call' | 'value' | 'statement'
  /** The callee, the name that the value gets, or the statement. */
  text: string
  /** As it is written. */
  source: string
  /** The failure's message points at its statement. */
  blamed: boolean
}

/** Numbers the sites and assertions of all rewritten files. */
export interface Catalogue {
  sites: Site[]
  labels: string[]
  /** The lines that the failures mention in the file that is being rewritten. */
  blamed: readonly number[]
}

/**
 * A traced value. Tuples and sets are lists; records are objects; dates, decimals and bytes are strings or numbers, and
 * get their type back from the value that they replace. Anything else is `{ [OPAQUE]: text }`.
 */
export type Value = null | boolean | number | string | Value[] | { [key: string]: Value }
export const OPAQUE = '\0'

export type Path = (string | number)[]

export type Change =
  | { op: 'set'; value: Value }
  /** Removes a key. */
  | { op: 'drop' }
  /** Rebuilds a list from its own items, which need not be plain data. */
  | { op: 'pick'; items: number[] }

/** `at` is a site's number and the count of its earlier visits, such as `12.0`. */
export type Edit = Change & { at: string; path: Path }

/** A test on the unpatched code, with its own inputs. */
export interface Trace {
  /** The same in every run. */
  key: string
  file: string
  /** Its name as written in the file, and as it was when it ran. */
  written: string
  name: string
  /** The values at its sites, from two runs. */
  values: Record<string, Value>[]
  /** The work of one run in nominal microseconds, from counted steps and requested delays, so not from a clock. */
  cost: number
  /** The fastest of several runs. */
  ms: number
  /** The files whose code ran. */
  files: string[]
}

/** What the recorders are to do. */
export type Orders =
  | {
      stage: 'trace'
      /** The written names of the tests that may be the failing ones. */
      suspects: string[]
      /** Suspects are traced until their costs add up to this, and the other tests up to a fifth of it. */
      budget: number
    }
  | {
      /** In `check`, each probe runs a second time, in reverse order, and reports its input. */
      stage: 'check' | 'answer'
      /** A null stands for a probe that was dropped. */
      tests: Record<string, { probes: (Edit[] | null)[]; limitMs: number }>
    }

export interface Replies {
  key: string
  usual: Observations
  /** Only what differs from `usual`; null for a probe that was cut off or unsteady. */
  results: (Observations | null)[]
  /** In `check`: the text of each changed value, by `Edit.at`. */
  inputs: Record<string, string>[]
}
