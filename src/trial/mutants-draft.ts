import type { Draft, DraftTest } from '../mutation/drafts/draft.ts'
import { resultsOf } from '../mutation/reach.ts'
import { isKill } from '../mutation/score.ts'
import { keepMutants } from '../mutation/select.ts'
import type { Outcomes, SourceFile } from '../mutation/types.ts'
import { patchedTree } from '../patch/tree.ts'
import type { TestResult } from '../runners/types.ts'
import { allPassed, layered, rewrite, runOn, type Suite } from './mutants-suite.ts'
import { tryMutants } from './mutants.ts'
import { failuresOf } from './outcome.ts'

export interface Dropped {
  test: DraftTest
  reason: (typeof REASONS)[keyof typeof REASONS]
  /** What the runner said. */
  detail?: string
}

export const REASONS = {
  broken: 'did not build or run',
  uncollected: 'were not run by the test command',
  failing: 'failed on the current code',
  disruptive: 'broke the rest of the command',
  flaky: 'were flaky',
  idle: 'killed nothing new',
} as const

/** Some tests of a draft that pass, in a whole run of the command. */
export interface Passing {
  tests: DraftTest[]
  /** The project with them; its `tests` are only the new ones. */
  suite: Suite
  /** For each of `tests`, its results. */
  results: TestResult[][]
}

/** Errors that show a badly written test, not a disagreement about behaviour. */
const MISWRITTEN =
  /\b(Name|Reference|Import|ModuleNotFound|Syntax|UnboundLocal)Error\b|is not a (function|constructor)|has no attribute|fixture '.*' not found|positional argument|unexpected keyword/

async function runDraft(base: Suite, draft: Draft, tests: DraftTest[]): Promise<Passing> {
  const edit = rewrite(base.tree, draft.path, await draft.compose(tests))
  const reference = await runOn(base, { edits: [edit] })
  const known = new Set(base.reference.tests.map((test) => test.id))
  const fresh = reference.tests.filter((test) => !known.has(test.id) && !test.placeholder && test.status !== 'skipped')
  const edits = layered(base.edits, [edit])
  const tree = patchedTree(base.tree, [edit])
  const suite = { ...base, edits, tree, reference, tests: fresh, partial: true, testFiles: [draft.path] }
  return { tests, suite, results: resultsOf(tests, fresh) }
}

/** The command ends as it did before, and loses no test. */
function isHarmless(base: Suite, { reference, tests }: Suite): boolean {
  const endsAsBefore =
    reference.code === 0 || failuresOf(reference).some(({ id }) => base.unreliable.some((test) => test.id === id))
  return endsAsBefore && allPassed([...base.tests, ...tests], reference)
}

/** Finds the tests of a draft that the user's command runs and that pass. One bad test costs only itself. */
export async function screenDraft(
  base: Suite,
  draft: Draft,
  tests: DraftTest[],
  dropped: Dropped[],
): Promise<Passing | undefined> {
  if (tests.length === 0) return undefined
  const tried = await runDraft(base, draft, tests)
  const { reference } = tried.suite
  const drop = (chosen: DraftTest[], reason: Dropped['reason'], detail?: string) => {
    dropped.push(...chosen.map((test) => ({ test, reason, detail })))
    return screenDraft(
      base,
      draft,
      tests.filter((test) => !chosen.includes(test)),
      dropped,
    )
  }

  const failures = tried.results.map((results) => results.find((result) => result.status === 'failed'))
  if (failures.some(Boolean)) {
    for (const [index, test] of tests.entries()) {
      const detail = failures[index] && (failures[index].message ?? reference.output)
      if (detail !== undefined)
        dropped.push({ test, reason: MISWRITTEN.test(detail) ? REASONS.broken : REASONS.failing, detail })
    }
    return screenDraft(
      base,
      draft,
      tests.filter((_, index) => !failures[index]),
      dropped,
    )
  }
  if (isHarmless(base, tried.suite)) {
    // Where the command names no tests, only a kill can show that they ran.
    const unseen =
      base.reference.runners.length === 0 ? [] : tests.filter((_, index) => tried.results[index]?.length === 0)
    return unseen.length === 0 ? tried : drop(unseen, REASONS.uncollected)
  }
  const isAssertion =
    reference.runners.length === 0 && /assert/i.test(reference.output) && !MISWRITTEN.test(reference.output)
  const reason = tried.suite.tests.length > 0 ? REASONS.disruptive : isAssertion ? REASONS.failing : REASONS.broken
  if (tests.length === 1) return drop(tests, reason, reference.output)

  const alone = await Promise.all(tests.map((test) => screenDraft(base, draft, [test], dropped)))
  const sound = tests.filter((_, index) => alone[index])
  return sound.length < tests.length
    ? screenDraft(base, draft, sound, dropped)
    : drop(tests.slice(-1), reason, reference.output)
}

export interface Proven extends Passing {
  outcomes: Outcomes
}

/** Keeps those of the passing tests that steadily kill one of the mutants, and proves it again without the others. */
export async function proveDraft(
  base: Suite,
  draft: Draft,
  passing: Passing,
  files: readonly SourceFile[],
  dropped: Dropped[],
): Promise<Proven | undefined> {
  const { outcomes, flaky } = await tryMutants(passing.suite, files)
  const kills = [...outcomes.values()].filter(isKill)
  const killers = new Set(kills.map((outcome) => outcome.killedBy))
  const hasAny = (index: number, matches: (id: string) => boolean) =>
    passing.results[index]?.some(({ id }) => matches(id))
  const steady = passing.tests.filter((_, index) => !hasAny(index, (id) => flaky.includes(id)))
  const named = passing.tests.filter((test, index) => steady.includes(test) && hasAny(index, (id) => killers.has(id)))
  // A hang, a crash or a bare exit code names no killer.
  const kept = named.length > 0 || kills.length === 0 ? named : await leanest(base, draft, steady, files, kills.length)
  if (kept.length === passing.tests.length) return { ...passing, outcomes }

  for (const test of passing.tests.filter((candidate) => !kept.includes(candidate))) {
    dropped.push({ test, reason: steady.includes(test) ? REASONS.idle : REASONS.flaky })
  }
  const lean = await screenDraft(base, draft, kept, dropped)
  const proven =
    lean &&
    (await proveDraft(
      base,
      draft,
      lean,
      keepMutants(files, ({ id }) => isKill(outcomes.get(id))),
      dropped,
    ))
  const invalid = [...outcomes].filter(([, outcome]) => outcome.status === 'invalid')
  return proven && { ...proven, outcomes: new Map([...invalid, ...proven.outcomes]) }
}

/** Tries the tests one at a time, and gives those that add a kill. */
async function leanest(base: Suite, draft: Draft, tests: DraftTest[], files: readonly SourceFile[], kills: number) {
  if (tests.length <= 1) return tests
  const dead = new Set<string>()
  const useful: DraftTest[] = []
  for (const test of tests) {
    if (dead.size >= kills) break
    const single = await screenDraft(base, draft, [test], [])
    const tried =
      single &&
      (await tryMutants(
        single.suite,
        keepMutants(files, ({ id }) => !dead.has(id)),
      ))
    const killed = [...(tried?.outcomes ?? [])].filter(([, outcome]) => isKill(outcome))
    for (const [id] of killed) dead.add(id)
    if (killed.length > 0) useful.push(test)
  }
  return useful
}
