import { UserError } from '../errors.ts'
import type { ReachedMutant } from '../mutation/plan.ts'
import { isKill } from '../mutation/score.ts'
import { mutantsIn } from '../mutation/select.ts'
import type { Outcomes, SourceFile } from '../mutation/types.ts'
import type { TestResult } from '../runners/types.ts'
import { surveyReach } from './mutants-reach.ts'
import { MutantRuns } from './mutants-run.ts'
import { runOn, withoutTests, type Suite } from './mutants-suite.ts'
import { failuresOf, isGreen } from './outcome.ts'

export interface Tried {
  outcomes: Outcomes
  /** The ids of tests that also failed with no mutant. Their kills were taken back. */
  flaky: string[]
}

/** Runs without a mutant, to find flaky killers: at least, and at most. */
const CONTROLS = { least: 4, most: 12 }

async function findFlaky(suite: Suite, mutants: readonly ReachedMutant[], { outcomes, runs }: MutantRuns) {
  if (![...outcomes.values()].some(isKill)) return []
  const killedFromAfar = mutants.some(({ id, tests }) => {
    const killer = outcomes.get(id)?.killedBy
    return killer !== undefined && tests?.every((test) => test.id !== killer)
  })
  const wanted = killedFromAfar ? CONTROLS.most : Math.min(CONTROLS.most, Math.max(CONTROLS.least, runs >> 3))
  const controls = await Promise.all(Array.from({ length: wanted }, () => runOn(suite, {})))
  if (suite.reference.runners.length === 0 && !controls.every(isGreen)) {
    throw new UserError(
      'The tests also fail now and then with no mutant, and the command does not say which of them. ' +
        'Mend the flaky test, or set input junit so that it can be left out.',
    )
  }
  const failed = new Set(controls.flatMap(failuresOf).map((test) => test.id))
  return suite.tests.map((test) => test.id).filter((id) => failed.has(id))
}

/** Decides every mutant of `files`. */
export async function tryMutants(given: Suite, files: readonly SourceFile[]): Promise<Tried> {
  const outcomes: Outcomes = new Map()
  const flaky: string[] = []
  if (mutantsIn(files).length === 0) return { outcomes, flaky }
  const { reachOf, usualMs } = await surveyReach(given, files)

  let open = mutantsIn(files).map((mutant): ReachedMutant => ({ ...mutant, ...reachOf(mutant) }))
  while (open.length > 0) {
    const isSteady = (test: TestResult) => !flaky.includes(test.id)
    const suite = withoutTests(given, flaky)
    for (const { id, reached } of open) outcomes.set(id, { status: reached ? 'survived' : 'unreached' })
    if (suite.tests.length === 0 && given.reference.runners.length > 0) break
    const reached = open
      .map((mutant) => ({ ...mutant, tests: mutant.tests?.filter(isSteady) }))
      .filter((mutant) => mutant.reached && mutant.tests?.length !== 0)

    const runs = new MutantRuns(suite, usualMs)
    await runs.decide(reached)
    for (const [id, outcome] of runs.outcomes) outcomes.set(id, outcome)
    const found = await findFlaky(suite, reached, runs)
    flaky.push(...found)
    open = open.filter(({ id }) => found.includes(outcomes.get(id)?.killedBy ?? ''))
  }
  return { outcomes, flaky }
}
