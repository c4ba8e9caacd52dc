import { messageOf, UserError } from '../errors.ts'
import { readDiff } from '../patch/read.ts'
import { createReport, winnerOf, type Mode, type Report } from '../report/report.ts'
import { SIGNALS_OFF } from '../report/signals.ts'
import { leaseSignal, LeaseTimeout } from '../signals/lease.ts'
import { openCheckout } from '../workspace/checkout.ts'
import { applyEdits } from '../workspace/edits.ts'
import { createRedactor, ownSecrets } from '../workspace/secrets.ts'
import type { Job, ModeFunction } from './types.ts'

const MODES: Record<Mode, () => Promise<ModeFunction>> = {
  fix: async () => (await import('./fix.ts')).fix,
  verify: async () => (await import('./verify.ts')).verify,
  strengthen: async () => (await import('./strengthen.ts')).strengthen,
  sample: async () => (await import('./sample.ts')).sample,
  merge: async () => (await import('./merge.ts')).merge,
}

/** Never throws: whatever happens becomes a report, with the secrets removed. */
export async function runJob(job: Job, mode?: ModeFunction): Promise<Report> {
  const started = performance.now()
  const redact = createRedactor(job.options)
  const emit: Job['emit'] = (progress) => job.emit({ ...progress, text: redact(progress.text) })
  let report: Report
  try {
    report = await (mode ?? (await MODES[job.options.mode]()))({ ...job, emit })
    if (job.options.apply) report = await applyWinner(job, report)
  } catch (error) {
    report = reportOfError(job, error)
  }
  return {
    ...withoutSecrets(report, redact, ownSecrets(job.options)),
    elapsedMs: Math.round(performance.now() - started),
  }
}

export function errorReport(mode: Mode, error: unknown): Report {
  const detail = error instanceof Error ? (error.stack ?? error.message) : messageOf(error)
  const message =
    error instanceof UserError ? error.message : `This is a fault in patchgate; please report it. ${detail}`
  return createReport({ mode, verdict: 'error', message })
}

function reportOfError({ options, signal }: Job, error: unknown): Report {
  if (signal.aborted)
    return errorReport(options.mode, new UserError('The run was cancelled. The checkout is as it was.'))
  if (!(error instanceof LeaseTimeout)) return errorReport(options.mode, error)
  const signals = { ...SIGNALS_OFF, lease: leaseSignal(options, error.waitedMs) }
  return createReport({ mode: options.mode, verdict: 'rejected', message: error.message, signals })
}

/** The patch that a report offers. What `verify` judged is in the checkout already. */
export function offeredPatch(report: Report): string | undefined {
  return (report.merged ?? report.mode) === 'verify' ? undefined : winnerOf(report)?.patch
}

async function applyWinner({ cwd, options }: Job, report: Report): Promise<Report> {
  const diff = offeredPatch(report)
  if (diff === undefined || report.shard) return report
  const checkout = await openCheckout(cwd, options.workingDirectory)
  const reading = readDiff(Buffer.from(diff), checkout)
  if (reading.kind !== 'patch' || reading.patch.diff !== diff) {
    const message =
      'The checkout changed during the run, so the winner was not applied. Its diff is in the report; run again.'
    return { ...report, verdict: 'error', message, winner: null }
  }
  await applyEdits(checkout.root, reading.patch.changes)
  return { ...report, applied: true }
}

/** Names and states, which hold no secret, and which a password such as "passed" must not spoil. */
const STRUCTURAL = new Set([
  'mode',
  'merged',
  'verdict',
  'winner',
  'id',
  'status',
  'code',
  'severity',
  'checks',
  'tree',
  'batch',
])

/** A diff must still apply, so it loses only our own keys; the rest of it comes from the repository. */
function withoutSecrets(report: Report, redact: (text: string) => string, keys: string[]): Report {
  const clean = (key: string, value: unknown): unknown => {
    if (value === null) return value
    if (Array.isArray(value)) return value.map((item) => clean(key, item))
    if (typeof value === 'object')
      return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, clean(name, item)]))
    // A model's test is `code` too, so only a single word is spared.
    if (typeof value !== 'string' || (STRUCTURAL.has(key) && /^[\w-]*$/.test(value))) return value
    return key === 'patch' ? keys.reduce((text, secret) => text.replaceAll(secret, '***'), value) : redact(value)
  }
  return clean('', report) as Report
}
