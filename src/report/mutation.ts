import { z } from 'zod'

export const mutationSchema = z.object({
  total: z.int().nonnegative(),
  killed: z.int().nonnegative(),
  /** Percent. */
  score: z.number(),
})

export type Mutation = z.infer<typeof mutationSchema>
