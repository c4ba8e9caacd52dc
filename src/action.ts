import * as core from '@actions/core'
import fs from 'node:fs/promises'
import os from 'node:os'
import path from 'node:path'
import { interruption } from './doors/interrupt.ts'
import { fails, saveResults } from './doors/results.ts'
import { actionsStore } from './github/cache.ts'
import { failStep, logProgress, showReport } from './github/log.ts'
import { readTrigger } from './github/trigger.ts'
import { errorReport, runJob } from './modes/run.ts'
import { parseOptions } from './options.ts'
import type { Report } from './report/report.ts'

export async function runAction(): Promise<void> {
  const outDir = await fs.mkdtemp(path.join(process.env.RUNNER_TEMP ?? os.tmpdir(), 'patchgate-results-'))
  const { report, failed } = await judge(outDir).catch((error: unknown) => ({
    report: errorReport('fix', error),
    failed: true,
  }))

  for (const [name, value] of Object.entries(await saveResults(report, outDir))) core.setOutput(name, value)
  await showReport(report)
  if (failed) failStep(report)
}

async function judge(outDir: string): Promise<{ report: Report; failed: boolean }> {
  const options = parseOptions((name) => core.getInput(name))
  const cwd = process.cwd()
  const trigger = await readTrigger(options, cwd)
  const store = options.cache ? actionsStore() : undefined
  const report = await runJob({ options, cwd, outDir, trigger, store, emit: logProgress, signal: interruption() })

  if (options.publish !== 'none') {
    const { publish } = await import('./github/publish.ts')
    report.findings.push(...(await publish(report, options, cwd)))
  }
  return { report, failed: fails(report, options, trigger.event) }
}
