import { createHash } from 'node:crypto'
import { dissent } from '../report/probe-vote.ts'
import type { Probes } from '../report/probes.ts'
import type { Candidate } from '../report/report.ts'

const STATUS_ORDER: Candidate['status'][] = [
  'passed',
  'suspect',
  'unneeded',
  'failed',
  'refused',
  'unusable',
  'duplicate',
]

const hashOf = ({ patch }: Candidate) => createHash('sha256').update(patch).digest('hex')
const warnings = ({ findings }: Candidate) => findings.filter((finding) => finding.severity === 'warn').length
const numberOf = ({ id }: Candidate) => Number(id.slice(1))

/** Orders candidates by what they would be worth if they passed. `field` holds all who vote on the probes. */
export function byMerit(
  field: readonly Candidate[],
  probes: Probes | undefined,
): (a: Candidate, b: Candidate) => number {
  const outvoted = dissent(
    field.filter((candidate) => candidate.probes),
    probes,
  )
  return (a, b) =>
    warnings(a) - warnings(b) ||
    (outvoted.get(a.id) ?? 0) - (outvoted.get(b.id) ?? 0) ||
    a.diffLines - b.diffLines ||
    b.votes - a.votes ||
    hashOf(a).localeCompare(hashOf(b), 'en') ||
    numberOf(a) - numberOf(b)
}

export function rank(candidates: readonly Candidate[], probes?: Probes): Candidate[] {
  const merit = byMerit(candidates, probes)
  return candidates.toSorted((a, b) => STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status) || merit(a, b))
}
