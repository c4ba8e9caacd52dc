import fs from 'node:fs/promises'
import path from 'node:path'
import { patchesDir, writeSample } from '../modes/manifest.ts'
import { offeredPatch } from '../modes/run.ts'
import type { Options } from '../options.ts'
import { winnerOf, type Report } from '../report/report.ts'

export const OUTPUTS = {
  verdict: 'One of verified, review, rejected, skipped, flaky, sampled, error. Always set.',
  mergeable: '`true` only when the commit as checked out may merge. Always set.',
  winner: "The winning candidate's id.",
  'diff-lines': "The winner's added plus removed lines.",
  'passed-count': 'How many candidates passed; a lower bound without `exhaustive`.',
  'patch-path': 'The winning diff, which `git apply` takes.',
  'report-path': 'The report, as JSON.',
  'patches-dir': 'From `sample`: a folder of `*.diff` files and their manifest.',
  'mutation-score': 'The percentage of mutants killed.',
}

export type Outputs = Record<keyof typeof OUTPUTS, string>

/** Writes the report, the winning diff and the sample into `outDir`, and gives the outputs. */
export async function saveResults(report: Report, outDir: string): Promise<Outputs> {
  const [reportPath, patchPath] = [path.join(outDir, 'report.json'), path.join(outDir, 'winner.diff')]
  const patch = offeredPatch(report)
  const sampled = report.mode === 'sample' && report.verdict !== 'error'
  await fs.writeFile(reportPath, `${JSON.stringify(report, null, 2)}\n`)
  // An earlier run's winner must not pass for this one's.
  await (patch === undefined ? fs.rm(patchPath, { force: true }) : fs.writeFile(patchPath, patch))
  if (sampled) await writeSample(patchesDir(outDir), report)

  const tried = report.candidates.length > 0 && report.mode !== 'sample'
  return {
    verdict: report.verdict,
    mergeable: String(report.mergeable),
    winner: report.winner ?? '',
    'diff-lines': String(winnerOf(report)?.diffLines ?? ''),
    'passed-count': tried ? String(report.candidates.filter(({ status }) => status === 'passed').length) : '',
    'patch-path': patch === undefined ? '' : patchPath,
    'report-path': reportPath,
    'patches-dir': sampled ? patchesDir(outDir) : '',
    'mutation-score': report.mutation.total > 0 ? String(report.mutation.score) : '',
  }
}

const GATING_EVENTS = ['push', 'pull_request', 'pull_request_target', 'merge_group']

/** Whether the step fails, by `fail-on`. */
export function fails(report: Report, { failOn, mode, shard }: Options, event = ''): boolean {
  const isFix = mode === 'fix' || (mode === 'merge' && report.merged !== 'strengthen')
  const automatic = shard || mode === 'sample' ? 'never' : isFix && GATING_EVENTS.includes(event) ? 'red' : 'unfixed'
  if (report.verdict === 'error') return true
  switch (failOn === 'auto' ? automatic : failOn) {
    case 'never':
      return false
    case 'red':
      return !report.mergeable
    case 'unfixed':
      return !['verified', 'skipped', 'sampled'].includes(report.verdict)
  }
}
