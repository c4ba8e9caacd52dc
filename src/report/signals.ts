import { z } from 'zod'

const status = z.enum(['off', 'pass', 'warn', 'fail'])

export const signalsSchema = z.object({
  properties: z.object({
    status,
    examples: z.int().nonnegative(),
    failures: z.int().nonnegative(),
    counterexample: z.string().optional(),
    seed: z.int().optional(),
  }),
  lease: z.object({ status, waitedMs: z.number().nonnegative() }),
  freezes: z.object({ status, active: z.int().nonnegative() }),
})

export type Signals = z.infer<typeof signalsSchema>

export const SIGNALS_OFF: Signals = {
  properties: { status: 'off', examples: 0, failures: 0 },
  lease: { status: 'off', waitedMs: 0 },
  freezes: { status: 'off', active: 0 },
}
