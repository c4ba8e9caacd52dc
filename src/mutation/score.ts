import { percent, type Mutation, type Survivor } from '../report/mutation.ts'
import { clip } from '../words.ts'
import { mutantsIn } from './select.ts'
import { linesAround } from './splice.ts'
import type { Mutant, Outcome, Outcomes, SourceFile } from './types.ts'

export const isKill = (outcome: Outcome | undefined): boolean =>
  outcome?.status === 'killed' || outcome?.status === 'timeout'

export const isAlive = (outcome: Outcome | undefined): boolean =>
  outcome?.status === 'survived' || outcome?.status === 'unreached'

export function survivorsOf({ text, mutants }: SourceFile, outcomes: Outcomes): Survivor[] {
  return mutants
    .filter(({ id }) => isAlive(outcomes.get(id)))
    .map((mutant) => {
      const { id, file, line, mutator } = mutant
      const { before, after } = linesAround(text, mutant)
      const reached = outcomes.get(id)?.status === 'survived'
      return { id, file, line, mutator, before: clip(before, 500), after: clip(after, 500), reached }
    })
}

export function scoreOf(files: readonly SourceFile[], outcomes: Outcomes): Mutation {
  const count = (mutants: readonly Mutant[], matches: (outcome: Outcome | undefined) => boolean) =>
    mutants.filter(({ id }) => matches(outcomes.get(id))).length
  const tally = (mutants: readonly Mutant[]) => {
    const killed = count(mutants, isKill)
    return { total: killed + count(mutants, isAlive), killed }
  }
  const all = mutantsIn(files)
  const { total, killed } = tally(all)
  return {
    total,
    killed,
    score: percent(killed, total),
    timedOut: count(all, (outcome) => outcome?.status === 'timeout'),
    invalid: all.length - total,
    files: files.map(({ path, mutants }) => ({ file: path, ...tally(mutants) })).filter((file) => file.total > 0),
    survivors: files.flatMap((file) => survivorsOf(file, outcomes)),
  }
}
