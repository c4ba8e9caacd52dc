import { gravestFirst, type Finding } from '../report/finding.ts'
import { dissent } from '../report/probe-vote.ts'
import type { Candidate, Report } from '../report/report.ts'
import { clip, seconds } from '../words.ts'
import { prose, table, type Block, type Inline } from './blocks.ts'

export function findingText({ message, file, line }: Finding): Inline[] {
  if (file === undefined) return prose(message)
  return [{ code: line === undefined ? file : `${file}:${line}` }, ...prose(` ${message}`)]
}

export function candidateTable(report: Report): Block[] {
  const { candidates } = report
  if (candidates.length === 0) return []
  const showOrigin = new Set(candidates.map(({ origin }) => origin)).size > 1 || candidates[0]?.origin === 'cache'
  const outvoted = dissent(candidates, report.probes)
  const isOutvoted = ({ id }: Candidate) => (outvoted.get(id) ?? 0) > (outvoted.get(report.winner ?? '') ?? Infinity)
  const rows = candidates.map((candidate, place) => [
    showOrigin ? `${candidate.id} (${candidate.origin})` : candidate.id,
    testsOf(candidate),
    candidate.patch ? String(candidate.diffLines) : '',
    candidate.votes > 0 ? String(candidate.votes) : '',
    candidate.checks.length > 1 ? seconds(candidate.ms) : '',
    verdictOf(candidate, place, report, isOutvoted(candidate)),
  ])
  return [table(['Candidate', 'Tests', 'Lines', 'Votes', 'Time', 'Verdict'], rows)]
}

function testsOf({ tests, checks, output, status }: Candidate): string {
  const whole = checks.includes('suite')
  if (!whole && !checks.includes('failing-tests'))
    return status === 'duplicate' || status === 'unusable' ? '' : 'not run'
  const result = !tests
    ? output === undefined
      ? 'green'
      : 'red'
    : tests.failed > 0
      ? `${tests.failed} failed`
      : `${tests.passed} passed`
  return whole ? result : `${result} (focused)`
}

function verdictOf(candidate: Candidate, place: number, report: Report, isOutvoted: boolean): Inline[] {
  const { status, findings, checks, duplicateOf = '' } = candidate
  if (candidate.id === report.winner) return [{ strong: 'winner' }]
  if (status === 'passed')
    return [place === 1 ? 'passed: the fallback' : 'passed', isOutvoted ? ', outvoted on probes' : '']
  if (status === 'duplicate') return [`duplicate: a vote for ${duplicateOf}`]
  if (status === 'unneeded')
    return [
      checks.length === 0
        ? 'not tried'
        : `unneeded: ${isOutvoted ? 'outvoted on probes' : 'ranks too low'}; ran ${checks.join(', ')}`,
    ]
  const [reason] = findings.toSorted(gravestFirst)
  return reason ? [`${status}: `, ...findingText({ ...reason, message: clip(reason.message, 200) })] : [status]
}
