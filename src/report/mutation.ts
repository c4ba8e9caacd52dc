import { z } from 'zod'

const count = z.int().nonnegative()

const survivorSchema = z.object({
  id: z.string(),
  file: z.string(),
  line: z.int().positive(),
  mutator: z.string(),
  /** The lines that the mutant changes, without and with it. */
  before: z.string(),
  after: z.string(),
  /** False where no test runs this code. */
  reached: z.boolean(),
  /** Why a model holds that no test can kill it. It stays in the score. */
  equivalentClaim: z.string().optional(),
})

/** Round 0 is the project's own tests. `killed` is the sum so far; the rest is this round's. */
const roundSchema = z.object({ killed: count, testsKept: count, tokens: count, ms: z.number().nonnegative() })

const possibleBugSchema = z.object({ file: z.string(), test: z.string(), reason: z.string(), source: z.string() })

export const mutationSchema = z.object({
  /** Without the invalid ones. */
  total: count,
  killed: count,
  /** Percent, rounded down to one decimal. */
  score: z.number(),
  /** Those of `killed` that made the tests hang. */
  timedOut: count.optional(),
  /** Mutants that a compiler or linter rejected. */
  invalid: count.optional(),
  files: z.array(z.object({ file: z.string(), total: count, killed: count })).optional(),
  survivors: z.array(survivorSchema).optional(),
  /** The `min-mutation-score` that applied. */
  threshold: z.number().optional(),
  /** The results for the project's own tests came from the cache. */
  reused: z.boolean().optional(),
  rounds: z.array(roundSchema).optional(),
  possibleBugs: z.array(possibleBugSchema).optional(),
  /** Generated tests that were not kept, by reason. */
  dropped: z.array(z.object({ reason: z.string(), count })).optional(),
  /** The same results in the standard mutation-testing report format. */
  reportPath: z.string().optional(),
})

export type Mutation = z.infer<typeof mutationSchema>
export type Survivor = z.infer<typeof survivorSchema>
export type Round = z.infer<typeof roundSchema>
export type PossibleBug = z.infer<typeof possibleBugSchema>

/** Rounds down, so that a score below a threshold is never shown as meeting it. */
export function percent(killed: number, total: number): number {
  return total === 0 ? 0 : Math.floor((killed * 1000) / total) / 10
}

export function meets({ killed, total }: Mutation, threshold: number | undefined): boolean {
  return total === 0 || (killed * 100) / total >= (threshold ?? 0)
}
