import { UserError } from '../errors.ts'
import { meets, type Mutation } from '../report/mutation.ts'
import type { Candidate, Report } from '../report/report.ts'
import { plural } from '../words.ts'

/** The generated tests, as the report's one candidate and its winner, whatever the score. */
export function offerTests(
  tests: Pick<Candidate, 'patch' | 'diffLines' | 'origin' | 'ms'>,
): Pick<Report, 'winner' | 'candidates'> {
  if (tests.patch === '') return { winner: null, candidates: [] }
  const checks: Candidate['checks'] = ['suite', 'repeat', 'mutation']
  return { winner: 'tests', candidates: [{ id: 'tests', status: 'passed', votes: 1, findings: [], checks, ...tests }] }
}

export function judgeScore(mutation: Mutation, isShard = false): Pick<Report, 'verdict' | 'message'> {
  const { killed, total, score, threshold, invalid = 0, rounds = [] } = mutation
  if (total === 0 && invalid > 0 && !isShard) {
    throw new UserError(
      `A compiler or linter rejected all ${plural(invalid, 'mutant')}, so there is no score. Let test-command run only the tests.`,
    )
  }
  if (total === 0) return { verdict: 'verified', message: 'There is nothing to mutate here, and so no score.' }

  const added = rounds.reduce((sum, round) => sum + round.testsKept, 0)
  const result =
    added > 0
      ? `With ${plural(added, 'new test')}, the tests kill ${killed} of ${plural(total, 'mutant')} (${score}%), up from ${rounds[0]?.killed ?? 0}.`
      : `The tests kill ${killed} of ${plural(total, 'mutant')} (${score}%).`
  if (meets(mutation, threshold)) return { verdict: 'verified', message: result }
  const advice =
    rounds.length > 1
      ? 'Add tests for the survivors, or raise rounds.'
      : 'Add tests for the survivors, or set endpoint to have them written.'
  return { verdict: 'rejected', message: `${result} That is below min-mutation-score, ${threshold ?? 0}. ${advice}` }
}
