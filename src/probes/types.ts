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
export type Site =
  /** Its value is `{ args, named }`. */
  | { kind: 'call'; text: string }
  /** A collection or constant that is written out and given the name `text`. */
  | { kind: 'value'; text: string }
  /** Its value is how often the statement `text` runs. */
  | { kind: 'statement'; text: string }

/** Numbers the sites and assertions of all rewritten files. */
export interface Catalogue {
  sites: Site[]
  labels: string[]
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

/** One run of a test on the unpatched code, with its own inputs. */
export interface Trace {
  /** The same in every run. */
  key: string
  name: string
  file: string
  /** The lines that it spans. */
  lines: [number, number]
  values: Record<string, Value>
  /** The work of one run in nominal microseconds, from counted steps and requested delays, so not from a clock. */
  cost: number
  /** Measured processor time. */
  cpuMs: number
  /** The files whose code ran or was loaded, those that ran first. */
  files: string[]
}

/** What the recorders are to do: trace, or run these probes of each test. */
export interface Orders {
  /** Names of tests to trace whatever the others cost. */
  failing: string[]
  tests?: Record<string, { probes: Edit[][]; limitMs: number }>
  /** Run each probe a second time, in reverse order, and report its input. */
  twice: boolean
}

export interface Replies {
  key: string
  usual: Observations
  /** Only what differs from `usual`; null for a probe that was cut off or unsteady. */
  results: (Observations | null)[]
  /** For `twice`: the text of each changed value, by `Edit.at`. */
  inputs: Record<string, string>[]
}
