import { stripVTControlCharacters } from 'node:util'
import { z } from 'zod'
import { fail, note, warn, type Finding } from '../report/finding.ts'
import type { Signals } from '../report/signals.ts'

/** What Hypothesis or fast-check did with one property or one example. */
export interface Observation {
  examples: number
  counterexample?: string
}

export interface PropertyRun {
  timedOut: boolean
  code: number
  output: string
  observations: readonly Observation[]
  seed: number
}

export interface PropertyResult {
  signal: Signals['properties']
  findings: Finding[]
}

const TOLERATED_PERCENT = 5
const MAX_COUNTEREXAMPLE = 500

const countsSchema = z
  .object({ examples: z.int().nonnegative(), failures: z.int().nonnegative(), counterexample: z.unknown().optional() })
  .refine(({ examples, failures }) => failures <= examples)

/** A runner may print its summary after the line. After a failed exit, later output may as well be a crash. */
function countsLine({ output, code }: PropertyRun): string | undefined {
  const lines = stripVTControlCharacters(output).trimEnd().split('\n')
  return (code === 0 ? lines : lines.slice(-1))
    .map((line) => /^[\s.#]*(\{.*\})\s*$/.exec(line)?.[1])
    .findLast((line) => line?.includes('"examples"') && line.includes('"failures"'))
}

function parseCounts(line: string) {
  try {
    return countsSchema.parse(JSON.parse(line))
  } catch {
    return undefined
  }
}

const shown = (value: unknown) =>
  (typeof value === 'string' ? value : JSON.stringify(value)).trim().slice(0, MAX_COUNTEREXAMPLE)

export function judgeProperties(run: PropertyRun): PropertyResult {
  const { seed } = run
  const repeat = `Repeat it with PATCHGATE_SEED=${seed}.`
  const tried = run.observations.reduce((sum, { examples }) => sum + examples, 0)
  const crashed = (what: string): PropertyResult => ({
    signal: { status: 'fail', examples: tried, failures: 0, seed },
    findings: [fail('property-crash', `property-command ${what}. ${repeat}`)],
  })
  if (run.timedOut) return crashed('ran out of time')

  const line = countsLine(run)
  if (line) {
    const counts = parseCounts(line)
    if (!counts) return crashed(`printed ${shown(line)}, which is not two whole numbers with failures up to examples`)
    if (counts.examples === 0) return crashed('tried no example')
    if (counts.failures > 0) return judgeRate(counts, seed, repeat)
    if (run.code === 0)
      return { signal: { status: 'pass', examples: counts.examples, failures: 0, seed }, findings: [] }
  }

  if (run.code === 0) {
    const uncounted = 'property-command passed and gave no counts. End its output with {"examples":N,"failures":M}.'
    return {
      signal: { status: 'pass', examples: tried, failures: 0, seed },
      findings: tried > 0 ? [] : [note('property-uncounted', uncounted)],
    }
  }

  const found = run.observations.flatMap(({ counterexample }) => counterexample ?? [])
  if (found.length === 0) return crashed(`exited with ${run.code}: ${run.output.trim().slice(-MAX_COUNTEREXAMPLE)}`)
  const counterexample = shown(found[0])
  const message = `A property fails for ${counterexample}. The search stops at a failure, so the rate is unknown. ${repeat}`
  return {
    signal: { status: 'fail', examples: tried, failures: found.length, counterexample, seed },
    findings: [fail('property-counterexample', message)],
  }
}

function judgeRate(counts: z.infer<typeof countsSchema>, seed: number, repeat: string): PropertyResult {
  const { examples, failures } = counts
  const counterexample = counts.counterexample == null ? undefined : shown(counts.counterexample)
  const tolerated = failures * 100 <= examples * TOLERATED_PERCENT
  const such = counterexample ? `, such as ${counterexample}` : ''
  const message = `${failures} of ${examples} property examples failed${such}. ${repeat}`
  return {
    signal: { status: tolerated ? 'warn' : 'fail', examples, failures, counterexample, seed },
    findings: [(tolerated ? warn : fail)('property-rate', message)],
  }
}
