import { createReport, type Report } from '../report/report.ts'
import { describeRun } from '../trial/baseline.ts'
import { Field } from '../trial/field.ts'
import { withLab } from '../trial/lab.ts'
import { rank } from '../trial/rank.ts'
import { establishFailure } from '../trial/steadiness.ts'
import type { Lab } from '../trial/types.ts'
import { plural } from '../words.ts'
import { assertAnyReply, flakyVerdict } from './fix-verdict.ts'
import { open, OWN_COMMIT, type Opening } from './opening.ts'
import type { ModeFunction } from './types.ts'

/** Asks for candidates and runs none of them. */
export const sample: ModeFunction = (job) =>
  withLab(job, async (lab) => {
    const opening = await open(job, lab)
    const outcome = await collect(lab, opening)
    return createReport({
      mode: 'sample',
      ...outcome,
      ...opening.asker?.account,
      ...(await describeRun(lab, opening.baseline)),
    })
  })

async function collect(
  lab: Lab,
  { baseline, asker, firstRound }: Opening,
): Promise<Pick<Report, 'verdict' | 'message'> & Partial<Report>> {
  if (baseline.state === 'green')
    return { verdict: 'skipped', message: 'The tests are green, so there is nothing to sample.' }
  if (!asker) return OWN_COMMIT
  const { steady, flakes } = await establishFailure(lab, baseline)
  if (!steady) return flakyVerdict(flakes)

  const field = new Field()
  for (const entry of await Promise.all(firstRound)) field.add(entry)
  assertAnyReply(field.candidates)
  return {
    verdict: 'sampled',
    message: `Wrote ${plural(field.trials.length, 'distinct patch', 'distinct patches')} and ran none. Try them with mode fix and input patches.`,
    candidates: rank(field.candidates),
    findings: [...asker.model.findings],
  }
}
