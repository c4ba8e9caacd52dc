import type { Patch } from '../patch/types.ts'
import type { Finding } from '../report/finding.ts'
import type { Candidate } from '../report/report.ts'
import type { TestResult } from '../runners/types.ts'
import type { TestRun } from './types.ts'

/** A reply or a patch file, as it enters. Ids count up in the order of asking, never of arrival. */
export type Entry = { number: number; origin: string } & ({ patch: Patch } | { patch?: undefined; finding: Finding })

/** One distinct patch on its way up the ladder. */
export interface Trial {
  readonly patch: Patch
  /** What the report will say of it. */
  readonly record: Candidate
  /** `screened`: it got past the guards and the failing tests. `proved`: no check is left. */
  progress: 'entered' | 'screened' | 'proved'
  /** It passed the failing tests with no doubt, so it votes on the probes, however far it gets after. */
  hasVote: boolean
  /** The tests that it failed. */
  failed: TestResult[]
  /** Its run of the whole suite, once that was green. */
  green?: TestRun
}

export function statusOf(findings: readonly Finding[], proved: boolean): Candidate['status'] {
  const has = (severity: Finding['severity']) => findings.some((finding) => finding.severity === severity)
  if (has('refuse')) return 'refused'
  if (has('fail')) return 'failed'
  if (has('suspect')) return 'suspect'
  return proved ? 'passed' : 'unneeded'
}

export function isOut({ record }: Trial): boolean {
  return record.status === 'refused' || record.status === 'failed'
}

function recordOf({ number, origin, patch }: Entry): Candidate {
  const size = { diffLines: patch?.lines ?? 0, patch: patch?.diff ?? '' }
  return { id: `c${number}`, status: 'unneeded', ...size, votes: 0, findings: [], origin, checks: [], ms: 0 }
}

/** All entries of all rounds. Equal changes share one trial and count as its votes. */
export class Field {
  readonly #entries: Entry[] = []
  readonly #trials = new Map<string, { trial: Trial; first: number }>()

  /** Gives the trial if the patch is new. */
  add(entry: Entry): Trial | undefined {
    this.#entries.push(entry)
    if (!entry.patch) return undefined
    const known = this.#trials.get(entry.patch.hash)
    if (known) {
      known.trial.record.votes++
      if (entry.number < known.first) {
        known.first = entry.number
        Object.assign(known.trial.record, { id: recordOf(entry).id, origin: entry.origin })
      }
      return undefined
    }
    const trial: Trial = {
      patch: entry.patch,
      record: { ...recordOf(entry), votes: 1 },
      progress: 'entered',
      hasVote: false,
      failed: [],
    }
    this.#trials.set(entry.patch.hash, { trial, first: entry.number })
    return trial
  }

  get trials(): Trial[] {
    return [...this.#trials.values()].map(({ trial }) => trial)
  }

  /** One for each entry. */
  get candidates(): Candidate[] {
    return this.#entries.map((entry): Candidate => {
      const own = recordOf(entry)
      if (!entry.patch)
        return {
          ...own,
          status: entry.finding.severity === 'refuse' ? 'refused' : 'unusable',
          findings: [entry.finding],
        }
      const record = this.#trials.get(entry.patch.hash)?.trial.record ?? own
      return record.id === own.id ? record : { ...own, status: 'duplicate', duplicateOf: record.id }
    })
  }
}
