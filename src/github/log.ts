import * as core from '@actions/core'
import fs from 'node:fs/promises'
import type { Emit } from '../progress.ts'
import { renderMarkdown } from '../render/markdown.ts'
import { inertInLogs, oneLine } from '../render/plain.ts'
import { progressLine } from '../render/progress.ts'
import { renderTerminal } from '../render/terminal.ts'
import type { Report } from '../report/report.ts'

/** GitHub drops the whole summary past 1 MiB. */
const SUMMARY_BYTES = 1_000_000
/** GitHub shows ten annotations of a type for a step. */
const MOST_ANNOTATIONS = 10

export const logProgress: Emit = (progress) => {
  if (progress.type !== 'candidate') core.info(progressLine(progress))
}

export async function showReport(report: Report): Promise<void> {
  core.info(`\n${renderTerminal(report, { colour: false })}`)
  annotate(report)
  const file = process.env.GITHUB_STEP_SUMMARY
  if (file) await fs.appendFile(file, renderMarkdown(report, { maxBytes: SUMMARY_BYTES }))
}

/** Only a judged change has lines in the commit for its findings to sit on. */
function annotate(report: Report): void {
  const ofChange =
    (report.merged ?? report.mode) === 'verify' ? report.candidates.flatMap(({ findings }) => findings) : []
  const findings = [...ofChange, ...report.findings].filter(({ severity }) => severity !== 'note')
  const errors = findings.filter(({ severity }) => severity === 'fail' || severity === 'refuse')
  const warnings = findings.filter((finding) => !errors.includes(finding))
  // One error is kept for the verdict.
  for (const finding of [...errors.slice(0, MOST_ANNOTATIONS - 1), ...warnings.slice(0, MOST_ANNOTATIONS)]) {
    const { code, message, file, line } = finding
    const say = errors.includes(finding) ? core.error : core.warning
    say(inertInLogs(oneLine(message)), {
      title: `patchgate: ${inertInLogs(oneLine(code))}`,
      file: file && inertInLogs(file),
      startLine: line,
    })
  }
}

export function failStep({ verdict, message }: Report): void {
  core.setFailed(inertInLogs(oneLine(`${verdict}: ${message}`)))
}
