import type { z } from 'zod'
import { messageOf } from './errors.ts'
import { decode } from './patch/text.ts'

/** Reads JSON from outside, in whatever encoding an editor or a shell saved it, or names its first fault. */
export function readJson<Value>(bytes: Buffer, schema: z.ZodType<Value>): { value: Value } | { problem: string } {
  try {
    const parsed = schema.safeParse(JSON.parse(decode(bytes).text.trim()))
    if (parsed.success) return { value: parsed.data }
    const [issue] = parsed.error.issues
    return { problem: [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ').slice(0, 300) }
  } catch (error) {
    return { problem: messageOf(error) }
  }
}
