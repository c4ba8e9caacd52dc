import pLimit from 'p-limit'
import { withProbes } from '../mutation/instrument.ts'
import { costModel, independentBatches, onePerFunction, type ReachedMutant } from '../mutation/plan.ts'
import { LIMIT_VARIABLE, LOOP_LIMIT } from '../mutation/recorders.ts'
import { applySplices } from '../mutation/splice.ts'
import type { Outcome, Outcomes } from '../mutation/types.ts'
import type { FileEdit } from '../patch/types.ts'
import type { TestResult } from '../runners/types.ts'
import { allPassed, canKill, judgeMutant, rewrite, runOn, textIn, type Suite } from './mutants-suite.ts'
import { failuresOf, notPassed } from './outcome.ts'
import type { TestRun } from './types.ts'

type Batch = readonly ReachedMutant[]
type Tests = readonly TestResult[]

/** A selection needs a control run, and its survivors a whole one, so it has to save this much. */
const WORTH_SELECTING = 0.6
const PROGRESS_STEPS = 10

const limitFor = (usualMs: number) => 2 * usualMs + 2000
const covers = (mutant: ReachedMutant, test: TestResult) => mutant.tests?.some(({ id }) => id === test.id) ?? true
const halves = (batch: Batch): Batch[] => [batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1)]

/** Decides reached mutants with as few and as short runs as it can. A part of the tests can kill, never acquit. */
export class MutantRuns {
  readonly outcomes: Outcomes = new Map()
  runs = 0

  readonly #suite: Suite
  readonly #cost: (tests: Tests) => number
  #limitMs: number
  /** Survived the tests that reach them, and await the whole suite. */
  readonly #unconfirmed: ReachedMutant[] = []
  readonly #controls = new Map<string, Promise<boolean>>()
  readonly #lastKiller = new Map<string, TestResult>()
  #total = 0

  constructor(suite: Suite, usualMs: number) {
    this.#suite = suite
    this.#cost = costModel(suite.tests, usualMs)
    this.#limitMs = limitFor(usualMs)
  }

  async decide(mutants: Batch): Promise<void> {
    this.#total = mutants.length
    const limit = pLimit(this.#suite.lab.jobs)
    try {
      await limit.map(independentBatches(mutants), (batch) => this.#tryBatch(batch))
      await limit.map(onePerFunction(this.#unconfirmed), (group) => this.#confirm(group))
    } finally {
      limit.clearQueue()
    }
  }

  async #tryBatch(batch: Batch): Promise<void> {
    const [first] = batch
    if (!first) return
    if (batch.length === 1) return this.#tryAlone(first)

    const only = await this.#selection(batch.flatMap((mutant) => mutant.tests ?? []))
    const standing = new Set(batch)
    const run = await this.#run(batch, only, (test) => {
      for (const mutant of standing) if (covers(mutant, test)) standing.delete(mutant)
      return standing.size === 0
    })
    const failures = failuresOf(run).filter((test) => canKill(this.#suite, test))
    // A failure that no mutant of the batch explains casts doubt on all the others.
    const explained = failures.every((test) => batch.some((mutant) => covers(mutant, test)))
    const open = batch.filter((mutant) => {
      if (!explained) return true
      const killer = failures.find((test) => covers(mutant, test))
      if (killer) this.#settle(mutant, { status: 'killed', killedBy: killer.id })
      else if (notPassed(mutant.tests ?? [], run).length > 0) return true
      else if (only || !this.#ranToTheEnd(run)) this.#unconfirmed.push(mutant)
      else this.#settle(mutant, { status: 'survived' })
      return false
    })
    const parts =
      run.end === 'timeout' ? open.map((mutant) => [mutant]) : open.length < batch.length ? [open] : halves(open)
    for (const part of parts) await this.#tryBatch(part)
  }

  async #tryAlone(mutant: ReachedMutant): Promise<void> {
    const reaching = mutant.tests ?? this.#suite.tests
    const likeliest = this.#lastKiller.get(mutant.scope)
    if (likeliest && covers(mutant, likeliest) && this.#cost([likeliest]) < this.#cost(reaching) / 2) {
      const only = await this.#selection([likeliest])
      const outcome = only && (await this.#judge(mutant, only))
      if (outcome && outcome.status !== 'survived') {
        this.#settle(mutant, outcome)
        return
      }
    }
    const only = await this.#selection(reaching)
    const outcome = await this.#judge(mutant, only)
    if (only && outcome.status === 'survived') this.#unconfirmed.push(mutant)
    else this.#settle(mutant, outcome)
  }

  /** State that one test leaves for another can carry a fault to tests that never reach its code. */
  async #confirm(group: Batch): Promise<void> {
    const [first] = group
    if (!first) return
    if (group.length === 1) {
      this.#settle(first, await this.#judge(first, undefined))
      return
    }
    if (allPassed(this.#suite.tests, await this.#run(group, undefined))) {
      for (const mutant of group) this.#settle(mutant, { status: 'survived' })
    } else {
      for (const half of halves(group)) await this.#confirm(half)
    }
  }

  async #judge(mutant: ReachedMutant, only: Tests | undefined): Promise<Outcome> {
    const limitMs = this.#limitMs
    const run = await this.#run([mutant], only)
    const outcome = judgeMutant(this.#suite, mutant, only ?? this.#suite.tests, run)
    if (outcome.status !== 'timeout') return outcome
    // The lab rules out our own load. Other programs' load shows in a run without the mutant.
    const control = await runOn(this.#suite, { only })
    if (control.ms < limitMs / 2 || this.#suite.lab.options.timeout !== undefined) return outcome
    this.#limitMs = Math.max(this.#limitMs, limitFor(control.ms))
    return this.#judge(mutant, only)
  }

  /** These tests, if running them alone is quicker and works without a mutant; otherwise the whole suite must run. */
  async #selection(tests: Tests): Promise<Tests | undefined> {
    const { reference, lab, tests: all } = this.#suite
    const only = [...new Set(tests)]
    if (lab.options.exhaustive || !reference.canSelect.only || only.length === 0) return undefined
    if (this.#cost(only) >= WORTH_SELECTING * this.#cost(all)) return undefined
    const key = JSON.stringify(only.map((test) => test.id).sort())
    const control =
      this.#controls.get(key) ??
      runOn(this.#suite, { only }).then((run) => allPassed(only, run) && failuresOf(run).length === 0)
    this.#controls.set(key, control)
    return (await control) ? only : undefined
  }

  #ranToTheEnd(run: TestRun): boolean {
    const ran = new Set(run.tests.map((test) => test.id))
    return run.end === 'exited' && this.#suite.tests.every((test) => ran.has(test.id))
  }

  async #run(
    batch: Batch,
    only: Tests | undefined,
    isEnough: (test: TestResult) => boolean = () => true,
  ): Promise<TestRun> {
    this.runs++
    return runOn(this.#suite, {
      only,
      edits: await this.#editsFor(batch),
      timeoutMs: this.#suite.lab.options.timeout === undefined ? this.#limitMs : undefined,
      stopAt: (test) => canKill(this.#suite, test) && isEnough(test),
      prepare: () => ({ [LIMIT_VARIABLE]: String(LOOP_LIMIT) }),
    })
  }

  #editsFor(batch: Batch): Promise<FileEdit[]> {
    const { tree } = this.#suite
    const paths = [...new Set(batch.map((mutant) => mutant.file))]
    return Promise.all(
      paths.map(async (path, tag) => {
        const mutants = batch.filter((mutant) => mutant.file === path)
        const loops = new Map(mutants.flatMap((mutant) => [...mutant.loopSites]))
        const text = textIn(tree, path)
        const mutated =
          loops.size > 0 ? await withProbes({ path, text }, tag, loops, mutants) : applySplices(text, mutants)
        return rewrite(tree, path, mutated)
      }),
    )
  }

  #settle(mutant: ReachedMutant, outcome: Outcome): void {
    const done = this.outcomes.set(mutant.id, outcome).size
    const killer = this.#suite.tests.find((test) => test.id === outcome.killedBy)
    if (killer) this.#lastKiller.set(mutant.scope, killer)
    if (done % Math.max(20, Math.ceil(this.#total / PROGRESS_STEPS)) === 0) {
      this.#suite.lab.emit({ type: 'stage', text: `Tried ${done} of ${this.#total} mutants` })
    }
  }
}
