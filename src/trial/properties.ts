import fs from 'node:fs/promises'
import path from 'node:path'
import { z } from 'zod'
import { UserError } from '../errors.ts'
import type { FileEdit } from '../patch/types.ts'
import { SIGNALS_OFF } from '../report/signals.ts'
import { RUNTIME_DIR } from '../runtime.ts'
import { judgeProperties, type Observation, type PropertyResult } from '../signals/property-rate.ts'
import { PRIORITY, type Lab } from './types.ts'

/** The suite's time says nothing about a search for counterexamples. */
const DEFAULT_TIMEOUT_MS = 15 * 60_000
const TAIL_BYTES = 256 * 1024
const OBSERVATIONS = 'properties.jsonl'
const HOOKS = path.join(RUNTIME_DIR, 'properties')

const observationSchema = z.object({ examples: z.int().nonnegative(), counterexample: z.string().optional() })

/** It follows from the tree, so every candidate and every shard meets the same examples. */
async function propertySeed(lab: Lab): Promise<number> {
  const given = process.env.PATCHGATE_SEED?.trim()
  if (!given) return Number.parseInt((await lab.checkout.fingerprint()).slice(0, 7), 16)
  if (/^-?\d{1,15}$/.test(given)) return Number(given)
  throw new UserError(`PATCHGATE_SEED must be a whole number of up to 15 digits; it is ${JSON.stringify(given)}.`)
}

async function readTail(file: string): Promise<string> {
  const handle = await fs.open(file)
  const start = Math.max(0, (await handle.stat()).size - TAIL_BYTES)
  return Buffer.concat((await handle.createReadStream({ start }).toArray()) as Buffer[]).toString()
}

async function readObservations(file: string): Promise<Observation[]> {
  const lines = (await fs.readFile(file, 'utf8').catch(() => '')).split('\n')
  return lines.flatMap((line) => {
    try {
      return observationSchema.parse(JSON.parse(line))
    } catch {
      return []
    }
  })
}

export async function runProperties(
  lab: Lab,
  edits: readonly FileEdit[],
  signal?: AbortSignal,
): Promise<PropertyResult> {
  const { propertyCommand, timeout } = lab.options
  if (!propertyCommand) return { signal: SIGNALS_OFF.properties, findings: [] }
  const seed = await propertySeed(lab)
  const run = await lab.run({
    edits,
    signal,
    command: propertyCommand,
    priority: PRIORITY.suite,
    timeoutMs: timeout ? timeout * 1000 : DEFAULT_TIMEOUT_MS,
    prepare: ({ exchange, env: own }, hooks) => {
      const { PYTHONPATH, NODE_OPTIONS = '' } = { ...own, ...hooks }
      return {
        PATCHGATE_SEED: String(seed),
        PATCHGATE_PROPERTY_LOG: path.join(exchange, OBSERVATIONS),
        PYTHONPATH: PYTHONPATH ? HOOKS + path.delimiter + PYTHONPATH : HOOKS,
        NODE_OPTIONS: `--require ${JSON.stringify(path.join(HOOKS, 'fast-check.cjs'))} ${NODE_OPTIONS}`,
      }
    },
    collect: async ({ exchange }, { logFile }) => ({
      output: await readTail(logFile),
      observations: await readObservations(path.join(exchange, OBSERVATIONS)),
    }),
  })
  return judgeProperties({ ...run.collected, timedOut: run.end === 'timeout', code: run.code, seed })
}
