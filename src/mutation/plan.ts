import type { TestResult } from '../runners/types.ts'
import type { Reach } from './reach.ts'
import type { Mutant } from './types.ts'

export type ReachedMutant = Mutant & Reach

const MOST_AT_ONCE = 24

/** Puts each mutant into the first group with which it shares no key. */
function pack(mutants: readonly ReachedMutant[], keysOf: (mutant: ReachedMutant) => string[]): ReachedMutant[][] {
  const groups: { members: ReachedMutant[]; taken: Set<string> }[] = []
  for (const mutant of mutants) {
    const keys = keysOf(mutant)
    let group = groups.find(
      ({ members, taken }) => members.length < MOST_AT_ONCE && !keys.some((key) => taken.has(key)),
    )
    if (!group) groups.push((group = { members: [], taken: new Set() }))
    group.members.push(mutant)
    for (const key of keys) group.taken.add(key)
  }
  return groups.map((group) => group.members)
}

/** Limits on loops silence linters for a whole file, so mutants with and without them stay apart. */
function packEachKind(mutants: readonly ReachedMutant[], keysOf: (mutant: ReachedMutant) => string[]) {
  return [true, false].flatMap((limited) =>
    pack(
      mutants.filter((mutant) => mutant.loopSites.size > 0 === limited),
      keysOf,
    ),
  )
}

/** Mutants share a run only if their tests have no function in common, so that each failure has one possible cause. */
export function independentBatches(mutants: readonly ReachedMutant[]): ReachedMutant[][] {
  const loners = mutants.filter((mutant) => !mutant.footprint).map((mutant) => [mutant])
  const sociable = mutants.filter((mutant) => mutant.footprint)
  return [...packEachKind(sociable, (mutant) => [...(mutant.footprint ?? [])]), ...loners]
}

export function onePerFunction(mutants: readonly ReachedMutant[]): ReachedMutant[][] {
  return packEachKind(mutants, (mutant) => [mutant.scope])
}

/** Estimates the time of a run of some tests. Half of what no test accounts for is taken to be paid for each file. */
export function costModel(all: readonly TestResult[], wholeMs: number): (tests: readonly TestResult[]) => number {
  const timeOf = (tests: readonly TestResult[]) => tests.reduce((sum, test) => sum + (test.ms ?? 0), 0)
  const filesOf = (tests: readonly TestResult[]) => new Set(tests.map((test) => test.file)).size
  const overhead = Math.max(0, wholeMs - timeOf(all))
  const files = Math.max(1, filesOf(all))
  return (tests) => timeOf(tests) + (overhead * (1 + filesOf(tests) / files)) / 2
}
