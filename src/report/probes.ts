import { z } from 'zod'

/** One patch's results on the probes. */
export const probeAnswersSchema = z.object({})

/** What all patches were asked, and what settles a split. */
export const probesSchema = z.object({})

export type ProbeAnswers = z.infer<typeof probeAnswersSchema>
export type Probes = z.infer<typeof probesSchema>
