import { z } from 'zod'

const index = z.int().nonnegative()

/**
 * What the assertions of one run of a test saw, as text. A key is an assertion's number and the count of its earlier
 * visits, such as `7.0`, or `end` for how the test ended.
 */
const observationsSchema = z.record(z.string(), z.string())

/** One patch's results on the probes. */
export const probeAnswersSchema = z.object({
  /** The hash of the patch. */
  patch: z.string(),
  /** Answers are comparable only under the same plan. */
  plan: z.string(),
  /** For each probed test, what it sees with its own inputs. */
  usual: z.array(observationsSchema),
  /** The distinct results, each holding only what differs from `usual`. */
  results: z.array(observationsSchema),
  /** For each probe, the index of its result, `=` for that of the unpatched code, or `-` for none; separated by spaces. */
  picks: z.string(),
})

const probeSchema = z.object({
  /** Its place in `picks`. */
  index,
  /** Its place in `tests`. */
  test: index,
  /** The calls and values that it changed. */
  input: z.string(),
  unpatched: observationsSchema,
  /** What the unpatched code does. `crashes` is an accidental error other than the one to be fixed: the input is junk. */
  original: z.enum(['returns', 'throws', 'crashes']),
  /** The result that the model, shown the task, took to be right. */
  expected: observationsSchema.optional(),
})

/** What all patches were asked, and what settles a split. */
export const probesSchema = z.object({
  plan: z.string(),
  /** How many probes gave a steady result. */
  total: index,
  tests: z.array(z.object({ name: z.string(), file: z.string() })),
  /** The expression that each assertion looks at, by its number. */
  labels: z.record(z.string(), z.string()),
  /** Simplest first. Outside a shard, only those on which the patches differ. */
  probes: z.array(probeSchema),
  /** Tests that the model wrote, and whether each patch, by its hash, passes them. */
  extraTests: z.array(z.object({ name: z.string(), code: z.string(), passed: z.record(z.string(), z.boolean()) })),
})

export type Observations = z.infer<typeof observationsSchema>
export type Probe = z.infer<typeof probeSchema>
export type ProbeAnswers = z.infer<typeof probeAnswersSchema>
export type Probes = z.infer<typeof probesSchema>
