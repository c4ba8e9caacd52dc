import { UserError } from '../errors.ts'
import type { Model } from '../model/types.ts'
import { canProbe, createExaminer } from '../probes/examiner.ts'
import { fail, type Finding } from '../report/finding.ts'
import type { Probes } from '../report/probes.ts'
import type { Store } from '../store.ts'
import { Field, type Entry, type Trial } from '../trial/field.ts'
import { createLadder } from '../trial/ladder.ts'
import { proveLoaded } from '../trial/load-proof.ts'
import { doubtFailure, failsAlike } from '../trial/steadiness.ts'
import type { Case } from '../trial/steps/step.ts'
import { runTournament, type Judges } from '../trial/tournament.ts'

/** All rounds of one red baseline: who entered, and what their trials showed about the failure itself. */
export class Contest {
  readonly field = new Field()
  probes: Probes | undefined
  probeFindings: Finding[] = []
  judged: Case
  readonly #model: Model | undefined
  readonly #store: Store | undefined

  constructor(judged: Case, model: Model | undefined, store: Store | undefined) {
    this.judged = judged
    this.#model = model
    this.#store = store
  }

  get hasWinner(): boolean {
    return this.field.trials.some(({ record }) => record.status === 'passed')
  }

  async round(arrivals: readonly Promise<Entry>[]): Promise<void> {
    await this.#tournament(arrivals)
    if (this.#widenFocus()) await this.#tournament([])

    const { lab, baseline, steadiness } = this.judged
    const hintsAtLuck = ({ record }: Trial) =>
      record.findings.some(({ code }) => code === 'unsteady' || code === 'idle')
    if (this.field.trials.some(hintsAtLuck))
      this.judged = { ...this.judged, steadiness: await doubtFailure(lab, baseline, steadiness) }
  }

  /** Where no patch made a difference, the tests may not be running this code at all. */
  async proveLoaded(): Promise<Finding[]> {
    const { lab, baseline, steadiness, roleOf } = this.judged
    const tried = this.field.trials.filter(({ record }) => record.checks.length > 1)
    const madeNoDifference = ({ record, failed }: Trial) =>
      record.status === 'failed' &&
      (baseline.failing.length === 0 || failed.some((test) => failsAlike(test, baseline.failing)))
    const gotFurther = tried.some(({ green }) => green)
    const paths = tried
      .filter(madeNoDifference)
      .flatMap(({ patch }) => patch.changes.filter(({ before }) => before).map(({ path }) => path))
    if (gotFurther || paths.length === 0) return []
    const proof = proveLoaded(lab, {
      reference: baseline.run,
      paths: [...new Set(paths)],
      roleOf,
      selection: steadiness.focus,
    })
    // Another shard may hold a winner, so this becomes an error only with the verdict.
    return proof.catch((error: unknown) => {
      if (error instanceof UserError) return [fail('tests-load-other-code', error.message)]
      throw error
    })
  }

  async #tournament(arrivals: readonly Promise<Entry>[]): Promise<void> {
    const { lab, baseline, steadiness, roleOf } = this.judged
    const { exhaustive, shard } = lab.options
    const setting = { lab, baseline, decisive: steadiness.decisive, roleOf, model: this.#model }
    const examiner = createExaminer(setting)
    const judges: Judges = {
      ...createLadder(this.judged, this.#store, steadiness.focus === undefined && canProbe(setting)),
      async examine({ patch, record }) {
        record.probes = await examiner.examine(patch, lab.signal)
      },
      conclude: async (voters) => {
        const { probes, findings } = await examiner.conclude(
          voters.map(({ patch, record }) => ({ id: record.id, patch, answers: record.probes })),
        )
        this.probeFindings = findings
        return probes
      },
    }
    // Which of a shard's patches matter is known only in `merge`.
    const rules = { exhaustive: exhaustive || shard !== undefined, quorum: shard ? 1 : 2, jobs: () => lab.jobs }
    this.probes = (await runTournament(this.field, arrivals, judges, rules)) ?? this.probes
  }

  /**
   * A test can need what its neighbours leave behind, and then fails alone whatever the patch, often in the same words.
   * So before a round ends with no winner, the patches that the failing tests stopped get a run with the whole files.
   */
  #widenFocus(): boolean {
    const { baseline, steadiness } = this.judged
    const files = new Set(steadiness.decisive.map((test) => test.file))
    const only = baseline.run.tests.filter((test) => files.has(test.file) && test.status !== 'skipped')
    if (this.hasWinner || only.length <= (steadiness.focus?.only?.length ?? Infinity)) return false

    const doubtful = this.field.trials.filter(
      ({ record, failed }) =>
        record.findings.at(-1)?.code === 'still-failing' && failed.some((test) => !test.placeholder),
    )
    if (doubtful.length === 0) return false
    for (const { record } of doubtful) {
      Object.assign(record, {
        status: 'unneeded',
        findings: record.findings.slice(0, -1),
        checks: record.checks.slice(0, -1),
        output: undefined,
      })
    }
    this.judged = { ...this.judged, steadiness: { ...steadiness, focus: { only } } }
    return true
  }
}
