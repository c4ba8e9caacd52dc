import type { TestResult } from '../runners/types.ts'
import type { Footprint, Reach } from './reach.ts'
import type { Mutant } from './types.ts'

export type ReachedMutant = Mutant & Reach

const MOST_AT_ONCE = 24

/** Limits on loops silence linters for a whole file, so mutants with and without them stay apart. */
const limitsLoops = (mutant: ReachedMutant) => mutant.loopSites.size > 0

/** Puts each mutant into the first group in which none enters what another taints. */
function pack(
  mutants: readonly ReachedMutant[],
  footprintOf: (mutant: ReachedMutant) => Footprint | undefined,
): ReachedMutant[][] {
  const groups: { members: ReachedMutant[]; entered: Set<string>; tainted: Set<string> }[] = []
  const loners: ReachedMutant[][] = []
  for (const mutant of mutants) {
    const footprint = footprintOf(mutant)
    if (!footprint) {
      loners.push([mutant])
      continue
    }
    const { enters, taints } = footprint
    let group = groups.find(
      ({ members, entered, tainted }) =>
        members.length < MOST_AT_ONCE &&
        members.every((member) => limitsLoops(member) === limitsLoops(mutant)) &&
        !enters.some((scope) => tainted.has(scope)) &&
        !taints.some((scope) => entered.has(scope)),
    )
    if (!group) groups.push((group = { members: [], entered: new Set(), tainted: new Set() }))
    group.members.push(mutant)
    for (const scope of enters) group.entered.add(scope)
    for (const scope of taints) group.tainted.add(scope)
  }
  return [...groups.map((group) => group.members), ...loners]
}

/** Mutants that can share a run, since each failure in it has only one possible cause. */
export function independentBatches(mutants: readonly ReachedMutant[]): ReachedMutant[][] {
  return pack(mutants, (mutant) => mutant.footprint)
}

export function onePerFunction(mutants: readonly ReachedMutant[]): ReachedMutant[][] {
  return pack(mutants, ({ scope }) => ({ enters: [scope], taints: [scope] }))
}

/** Estimates the time of a run of some tests. Half of what no test accounts for is taken to be paid for each file. */
export function costModel(all: readonly TestResult[], wholeMs: number): (tests: readonly TestResult[]) => number {
  const timeOf = (tests: readonly TestResult[]) => tests.reduce((sum, test) => sum + (test.ms ?? 0), 0)
  const filesOf = (tests: readonly TestResult[]) => new Set(tests.map((test) => test.file)).size
  const overhead = Math.max(0, wholeMs - timeOf(all))
  const files = Math.max(1, filesOf(all))
  return (tests) => timeOf(tests) + (overhead * (1 + filesOf(tests) / files)) / 2
}
