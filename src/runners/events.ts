import fs from 'node:fs'
import { z } from 'zod'
import { splitLines } from './lines.ts'

const run = z.string()

/** What the hooks write, one a line. The tests can write there too, so nothing is taken on trust. */
const eventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('start'),
    run,
    runner: z.string(),
    directory: z.string().optional(),
    file: z.string().optional(),
    /** Its results come as `output`. */
    piped: z.boolean().optional(),
    /** The command's own arguments keep the hook from leaving tests out. */
    rigid: z.boolean().optional(),
  }),
  z.object({
    type: z.literal('test'),
    run,
    key: z.string(),
    name: z.string(),
    status: z.enum(['passed', 'failed', 'skipped']),
    serial: z.union([z.string(), z.number()]).optional(),
    file: z.string().optional(),
    line: z.number().optional(),
    message: z.string().optional(),
    placeholder: z.boolean().optional(),
    inline: z.boolean().optional(),
    fixed: z.boolean().optional(),
    ms: z.number().optional(),
  }),
  z.object({ type: z.literal('output'), run, text: z.string() }),
  z.object({
    type: z.literal('end'),
    run,
    how: z.enum(['finished', 'failed-fast', 'cut', 'absent']),
    buildFailed: z.boolean().optional(),
  }),
])

export type HookEvent = z.infer<typeof eventSchema>

const LONGEST_EVENT = 1 << 22

/** Follows a file that the hooks append to. `poll` hands over what is new. */
export function followEvents(file: string, onEvent: (event: HookEvent) => void): { poll(): void; close(): void } {
  const descriptor = fs.openSync(file, 'a+')
  const buffer = Buffer.allocUnsafe(1 << 16)
  let position = 0
  let open = true
  const lines = splitLines((line) => {
    const event = parse(line)
    if (event) onEvent(event)
  }, LONGEST_EVENT)

  return {
    poll() {
      while (open) {
        const size = fs.readSync(descriptor, buffer, 0, buffer.length, position)
        if (size === 0) return
        position += size
        lines.write(buffer.subarray(0, size))
      }
    },
    close() {
      if (open) fs.closeSync(descriptor)
      open = false
    },
  }
}

function parse(line: string): HookEvent | undefined {
  try {
    return eventSchema.safeParse(JSON.parse(line)).data
  } catch {
    return undefined
  }
}
