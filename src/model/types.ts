import type { Reading, Tree } from '../patch/types.ts'
import type { Finding } from '../report/finding.ts'
import type { Report } from '../report/report.ts'
import type { TestResult } from '../runners/types.ts'

export interface Message {
  role: 'system' | 'user' | 'assistant'
  content: string
}

export interface Question {
  /** Builds the prompt within a number of characters; called again with fewer if the server's context overflows. */
  prompt: (budget: number) => Message[] | Promise<Message[]>
  /** Picks among several models, in turn. */
  index: number
  signal: AbortSignal
}

export type Answer =
  /** `text` is without reasoning. `cutOff` means that the token limit ended it. */
  { kind: 'text'; model: string; text: string; cutOff: boolean } | { kind: 'lost'; model: string; reason: string }

/** A checked endpoint. It removes secrets from prompts, and minds retries, concurrency and the token budget. */
export interface Model {
  readonly names: readonly string[]
  readonly usage: Report['usage']
  /** Warnings about the endpoint, such as a prompt that it cut. */
  readonly findings: readonly Finding[]
  /** Throws a UserError where no request can succeed: a wrong key, an unknown model, a spent quota. */
  ask(question: Question): Promise<Answer>
}

/** An earlier candidate that did not survive. */
export interface Lesson {
  diff: string
  findings: readonly Finding[]
  output: string
}

export interface FixBrief {
  tree: Tree
  /** Where the command runs, relative to the root. */
  directory: string
  /** The root as it appears in the output. */
  root: string
  /** Those known so far; empty where only the exit code is known. */
  failing: readonly TestResult[]
  output: string
  /** The pull request's own diff. */
  change?: { paths: readonly string[]; diff: string }
  /** Whether a candidate may not change this file. */
  isProtected: (path: string) => boolean
  lessons: readonly Lesson[]
  /** Files that earlier replies asked for. */
  requested: readonly string[]
}

export type Proposal = { origin: string } & (
  | Reading
  | { kind: 'test-is-wrong'; explanation: string }
  | { kind: 'needs-files'; paths: string[] }
  /** No reply came. */
  | { kind: 'lost'; reason: string }
)

export interface Sampling {
  /** One for each of `candidates`, all under way. */
  proposals: Promise<Proposal>[]
  /** The files in the prompts sent so far. */
  sent: () => string[]
}
