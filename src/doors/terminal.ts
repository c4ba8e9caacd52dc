import fs from 'node:fs/promises'
import os from 'node:os'
import path from 'node:path'
import { createLogUpdate } from 'log-update'
import { messageOf, UserError } from '../errors.ts'
import { runJob } from '../modes/run.ts'
import type { ModeFunction } from '../modes/types.ts'
import type { Options } from '../options.ts'
import type { Emit } from '../progress.ts'
import { inertJson } from '../render/plain.ts'
import { progressLine } from '../render/progress.ts'
import { renderTerminal } from '../render/terminal.ts'
import type { Report } from '../report/report.ts'
import { interruption } from './interrupt.ts'
import { fails, saveResults } from './results.ts'

export interface Display {
  json?: boolean
  /** The folder for the report and the winning diff. */
  out?: string
}

const LIVE_LINES = 12

/** On a terminal, one line for each candidate, redrawn; elsewhere, one line for each result. */
function liveProgress(): { emit: Emit; end: () => void } {
  if (!process.stderr.isTTY) {
    const emit: Emit = (progress) => {
      if (progress.type !== 'candidate') process.stderr.write(`${progressLine(progress)}\n`)
    }
    return { emit, end: () => undefined }
  }
  // With the cursor hidden, the library would exit on an interrupt before the job has cleaned up.
  const draw = createLogUpdate(process.stderr, { showCursor: true })
  const lines = new Map<string, string>()
  let stage = ''
  return {
    emit(progress) {
      if (progress.type === 'stage') stage = progressLine(progress)
      else lines.set(progress.id, progressLine(progress))
      draw([stage, ...[...lines.values()].slice(-LIVE_LINES)].join('\n'))
    },
    end: () => draw.clear(),
  }
}

export function printReport(report: Report, { json }: Display): void {
  const colour = process.stdout.isTTY && process.stdout.hasColors()
  if (json) process.stdout.write(`${inertJson(report)}\n`)
  else if (report.verdict !== 'error') process.stdout.write(renderTerminal(report, { colour }))
  if (report.verdict === 'error') process.stderr.write(renderTerminal(report, { colour: false }))
}

/** Runs one job for a person or a script, and gives the exit code. */
export async function runInTerminal(
  options: Options,
  cwd: string,
  display: Display,
  mode?: ModeFunction,
): Promise<number> {
  const outDir = path.resolve(display.out ?? (await fs.mkdtemp(path.join(os.tmpdir(), 'patchgate-results-'))))
  await fs.mkdir(outDir, { recursive: true }).catch((error: unknown) => {
    throw new UserError(`The folder of --out cannot be made: ${messageOf(error)}`)
  })
  const progress = liveProgress()
  const report = await runJob({ options, cwd, outDir, emit: progress.emit, signal: interruption() }, mode)
  progress.end()

  const outputs = await saveResults(report, outDir)
  printReport(report, display)
  for (const name of ['patch-path', 'patches-dir', 'report-path'] as const) {
    if (outputs[name] && report.verdict !== 'error') process.stderr.write(`${name}: ${outputs[name]}\n`)
  }
  return report.verdict === 'error' ? 2 : fails(report, options) ? 1 : 0
}
