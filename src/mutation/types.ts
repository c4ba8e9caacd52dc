import type { PlainNode } from '../syntax/plain.ts'

/** Replaces a stretch of a text. `end` is exclusive, and equals `start` for an insertion. */
export interface Splice {
  start: number
  end: number
  replacement: string
}

/** The faults that could be put into one node. */
export type Mutator = (node: PlainNode) => Splice[]

/** A place where a probe can tell that the code ran. */
export interface Site {
  /** What goes around the statement or expression at `start` to `end`; PROBE stands for the call. */
  start: number
  end: number
  before: string
  after: string
  /** The function around it, as `Mutant.scope`. */
  scope: string
  inLoop: boolean
}

export interface Mutant extends Splice {
  /** The same on every machine, for the same source. */
  id: string
  file: string
  line: number
  mutator: string
  /** Names the outermost function around it, or else the file. */
  scope: string
  /** The index of the site that runs before it does; absent outside functions. */
  site?: number
}

export interface SourceFile {
  path: string
  text: string
  mutants: Mutant[]
  /** Those of the whole file, whichever mutants are in play. */
  sites: Site[]
  /** The scopes that may carry something from one test to the next. */
  stateful: ReadonlySet<string>
}

export interface Outcome {
  /** `invalid`: a compiler or linter rejected it, which says nothing about the tests. */
  status: 'killed' | 'timeout' | 'survived' | 'unreached' | 'invalid'
  /** The id of the test that failed, where that is known. */
  killedBy?: string
}

/** By the mutant's id. */
export type Outcomes = Map<string, Outcome>
