import { z } from 'zod'
import { findingSchema } from './finding.ts'
import { mutationSchema } from './mutation.ts'
import { probeAnswersSchema, probesSchema } from './probes.ts'
import { SIGNALS_OFF, signalsSchema } from './signals.ts'

export const MODES = ['fix', 'verify', 'strengthen', 'sample', 'merge'] as const

export const MODE_JOBS: Record<Mode, string> = {
  fix: 'Get patches for red tests, try each in its own copy, and pick the smallest that holds up.',
  verify: 'Judge the change between base and the working tree. Needs no model.',
  strengthen: 'Score the tests by mutation; with an endpoint, write tests that kill the survivors.',
  sample: 'Write candidates to a folder, and run none of them.',
  merge: 'Join the reports of shards into one verdict. Runs no project code.',
}

/** The rungs of the ladder, cheapest first. */
const CHECKS = [
  'guards',
  'failing-tests',
  'suite',
  'base-tests',
  'repeat',
  'holdout',
  'properties',
  'mutation',
] as const

const count = z.int().nonnegative()
const testCountsSchema = z.object({ passed: count, failed: count, skipped: count })

const candidateSchema = z.object({
  id: z.string(),
  status: z.enum(['passed', 'suspect', 'failed', 'refused', 'unusable', 'duplicate', 'unneeded']),
  diffLines: count,
  votes: count,
  findings: z.array(findingSchema),
  /** The canonical diff; empty for an unusable reply. */
  patch: z.string(),
  /** A model's name, a patch file's name, or "cache". */
  origin: z.string(),
  duplicateOf: z.string().optional(),
  /** The checks that ran, whatever their result. */
  checks: z.array(z.enum(CHECKS)),
  tests: testCountsSchema.optional(),
  /** The part of the output that shows why it failed. */
  output: z.string().optional(),
  ms: z.number().nonnegative(),
  properties: signalsSchema.shape.properties.optional(),
  mutation: mutationSchema.optional(),
  probes: probeAnswersSchema.optional(),
})

export const reportSchema = z.object({
  version: z.literal(1),
  mode: z.enum(MODES),
  /** For `merge`: the mode that the shards ran in. */
  merged: z.enum(MODES).optional(),
  verdict: z.enum(['verified', 'review', 'rejected', 'skipped', 'flaky', 'sampled', 'error']),
  mergeable: z.boolean(),
  /** The reason for the verdict and what to do next, as plain text. */
  message: z.string(),
  winner: z.string().nullable(),
  /** In rank order. */
  candidates: z.array(candidateSchema),
  /** What concerns the run as a whole, among it what was not checked. */
  findings: z.array(findingSchema),
  signals: signalsSchema,
  mutation: mutationSchema,
  probes: probesSchema.optional(),
  usage: z.object({ promptTokens: count, completionTokens: count }),
  /** The files that the model was shown. */
  sent: z.array(z.string()),
  baseline: z
    .object({
      /** Empty where only the exit code was available. */
      runners: z.array(z.string()),
      tests: testCountsSchema,
      failing: z.array(z.string()),
      output: z.string(),
      ms: z.number().nonnegative(),
    })
    .optional(),
  flakes: z.array(z.object({ test: z.string(), failed: count, runs: count })),
  /** A freeze file for the flakes, ready to paste. */
  freezeProposal: z.string().optional(),
  run: z
    .object({
      /** Identifies the content of the working tree. */
      tree: z.string(),
      command: z.string(),
      isolation: z.enum(['overlay', 'copy']).optional(),
      network: z.enum(['isolated', 'host']).optional(),
    })
    .optional(),
  /** `batch` identifies the whole set of candidates or mutants that the shards divide. */
  shard: z.object({ index: z.int().positive(), count: z.int().positive(), batch: z.string() }).optional(),
  applied: z.boolean(),
  elapsedMs: z.number().nonnegative(),
})

export type Report = z.infer<typeof reportSchema>
export type Candidate = z.infer<typeof candidateSchema>
export type Check = (typeof CHECKS)[number]
export type Mode = Report['mode']
export type Verdict = Report['verdict']
export type TestCounts = z.infer<typeof testCountsSchema>

export function createReport(fields: Pick<Report, 'mode' | 'verdict' | 'message'> & Partial<Report>): Report {
  const { mode, verdict, message, ...rest } = fields
  return {
    version: 1,
    mode,
    verdict,
    mergeable: false,
    message,
    winner: null,
    candidates: [],
    findings: [],
    signals: SIGNALS_OFF,
    mutation: { total: 0, killed: 0, score: 0 },
    usage: { promptTokens: 0, completionTokens: 0 },
    sent: [],
    flakes: [],
    applied: false,
    elapsedMs: 0,
    ...rest,
  }
}

export function winnerOf(report: Report): Candidate | undefined {
  return report.candidates.find((candidate) => candidate.id === report.winner)
}
