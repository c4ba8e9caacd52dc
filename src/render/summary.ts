import { winnerOf, type Candidate, type Check, type Report } from '../report/report.ts'
import type { Finding } from '../report/finding.ts'
import { plural, seconds } from '../words.ts'
import { codeBlock, details, heading, list, paragraph, prose, table, type Block, type Inline } from './blocks.ts'
import { candidateTable, findingText } from './candidates.ts'
import { mutationBlocks } from './mutation.ts'
import { probeBlocks } from './probes.ts'

const MARKS: Record<Report['verdict'], string> = {
  verified: '✅',
  review: '👀',
  rejected: '❌',
  skipped: '⏭️',
  flaky: '🎲',
  sampled: '📦',
  error: '🛑',
}

const CHECK_NAMES: Record<Check, string> = {
  guards: 'the guards against faked passes',
  'failing-tests': 'the failing tests',
  suite: 'the whole suite',
  'base-tests': "the base's tests",
  repeat: 'repeats against luck',
  holdout: 'holdout tests',
  properties: 'property tests',
  mutation: 'mutation of the changed lines',
}

/** The whole summary, most important first. */
export function summarize(report: Report): Block[] {
  const judgesChange = (report.merged ?? report.mode) === 'verify'
  return [
    paragraph(`${MARKS[report.verdict]} `, { strong: `patchgate: ${report.verdict}.` }, ...prose(` ${report.message}`)),
    ...(judgesChange ? changeBlocks(report) : [...candidateTable(report), ...diffBlocks(report)]),
    ...probeBlocks(report),
    ...mutationBlocks(report),
    ...flakeBlocks(report),
    ...signalBlocks(report),
    ...checkedBlocks(report),
    ...foldedBlocks(report),
    paragraph(footer(report)),
  ]
}

function changeBlocks({ candidates }: Report): Block[] {
  const findings = candidates.flatMap((change) => change.findings)
  const weight = (finding: Finding) => (finding.severity === 'note' ? 1 : 0)
  return findings.length === 0
    ? []
    : [heading('Findings'), list(findings.toSorted((a, b) => weight(a) - weight(b)).map(findingText))]
}

function diffBlocks(report: Report): Block[] {
  const winner = winnerOf(report)
  const [best] = report.candidates
  if (!winner) {
    if (best?.status !== 'suspect') return []
    return [heading(`To review: ${best.id}`), list(best.findings.map(findingText)), codeBlock('diff', best.patch, true)]
  }
  const how: Inline[] = report.applied
    ? ['It has been applied to the checkout.']
    : [
        'To apply it, run ',
        { code: 'git apply winner.diff' },
        " at the repository's root. Output ",
        { code: 'patch-path' },
        ' names that file.',
      ]
  const remarks = winner.findings.length > 0 ? [list(winner.findings.map(findingText))] : []
  return [heading(`Winning diff: ${winner.id}`), codeBlock('diff', winner.patch, true), ...remarks, paragraph(...how)]
}

function flakeBlocks({ flakes, freezeProposal }: Report): Block[] {
  if (flakes.length === 0) return []
  const rows = flakes.map(({ test, failed, runs }) => [{ code: test }, `${failed} of ${runs}`])
  const proposal = freezeProposal ? [paragraph('For the freeze file:'), codeBlock('json', freezeProposal, true)] : []
  return [heading('Flaky tests'), table(['Test', 'Runs failed'], rows), ...proposal]
}

function signalBlocks({ signals: { properties, lease, freezes } }: Report): Block[] {
  if ([properties, lease, freezes].every(({ status }) => status === 'off')) return []
  const { examples, failures, counterexample, seed } = properties
  const rate: Inline[] = [
    `${failures} of ${plural(examples, 'example')} failed`,
    ...(counterexample === undefined ? [] : ['; counterexample ', { code: counterexample }]),
    ...(seed === undefined ? [] : [`; seed ${seed}`]),
  ]
  const row = (name: string, { status }: { status: string }, reading: Inline[]) => [
    name,
    status,
    status === 'off' ? '' : reading,
  ]
  return [
    heading('Signals'),
    table(
      ['Signal', 'Status', 'Reading'],
      [
        row('Properties', properties, rate),
        row('Lease', lease, [`waited ${seconds(lease.waitedMs)}`]),
        row('Freezes', freezes, [`${freezes.active} active`]),
      ],
    ),
  ]
}

function checkedBlocks(report: Report): Block[] {
  const { baseline, run } = report
  const items: Inline[][] = []
  if (baseline && run) {
    const { passed, failed, skipped } = baseline.tests
    const counts = `${failed} failed, ${passed} passed${skipped > 0 ? `, ${skipped} skipped` : ''} (${baseline.runners.join(', ')})`
    const exitOnly =
      'it names no tests, so only its exit code decides, and a test that goes missing would not be seen. Input junit mends that'
    items.push([
      { code: run.command },
      ` on the checkout, in ${seconds(baseline.ms)}: ${baseline.runners.length > 0 ? counts : exitOnly}.`,
    ])
  }
  const best = winnerOf(report) ?? report.candidates.find(({ status }) => status === 'suspect')
  if (best && best.checks.length > 0) {
    const left = (['holdout', 'properties', 'mutation'] as const).filter((check) => !best.checks.includes(check))
    const names = (checks: readonly Check[]) => checks.map((check) => CHECK_NAMES[check]).join(', ')
    items.push([`Checked on ${best.id === 'change' ? 'the change' : best.id}: ${names(best.checks)}.`])
    if (left.length > 0 && report.mode !== 'strengthen') items.push([`Not checked: ${names(left)}.`])
  }
  if (run?.isolation) {
    const place = run.isolation === 'overlay' ? 'an overlay of its own' : 'a plain copy'
    items.push([
      `Each run had ${place}, on ${run.network === 'isolated' ? 'a network of its own' : "the host's network"}.`,
    ])
  }
  items.push(...report.findings.map(findingText))
  if (report.verdict === 'verified') items.push(['A pass is evidence, not proof: a person should still read the diff.'])
  return items.length === 0 ? [] : [heading('What was checked'), list(items)]
}

function foldedBlocks({ baseline, candidates, sent, winner, mode }: Report): Block[] {
  const fold = ({ id, status, findings, output, patch }: Candidate) =>
    details(
      `${id}: ${status}`,
      ...(findings.length > 0 && mode !== 'verify' ? [list(findings.map(findingText))] : []),
      ...(output ? [codeBlock('text', output)] : []),
      ...(patch && mode !== 'verify' ? [codeBlock('diff', patch)] : []),
    )
  const worthFolding = ({ id, status, output }: Candidate) =>
    mode === 'verify' ? output : id !== winner && status !== 'duplicate'
  const others = candidates.filter(worthFolding)
  return [
    ...(baseline?.output ? [details('The failure', codeBlock('text', baseline.output))] : []),
    ...(others.length > 0
      ? [details(mode === 'verify' ? 'Output' : 'Diffs and output of the other candidates', ...others.map(fold))]
      : []),
    ...(sent.length > 0
      ? [details(`${plural(sent.length, 'file')} sent to the model`, list(sent.map((file) => ({ code: file }))))]
      : []),
  ]
}

function footer({ usage: { promptTokens, completionTokens }, elapsedMs }: Report): string {
  const tokens = `${plural(promptTokens, 'prompt token')}, ${plural(completionTokens, 'completion token')}`
  return `${promptTokens + completionTokens > 0 ? tokens : 'No tokens spent'} · ${seconds(elapsedMs)}`
}
