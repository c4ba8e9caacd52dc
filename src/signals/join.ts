import { fail, type Finding } from '../report/finding.ts'
import type { Signals } from '../report/signals.ts'

function readings({ properties, lease, freezes }: Signals) {
  const { examples, failures } = properties
  const rate = examples > 0 && failures > 0 ? `${failures} of ${examples} property examples failed` : undefined
  return [
    { name: 'properties', status: properties.status, text: rate ?? 'The property tests failed' },
    { name: 'lease', status: lease.status, text: `The wait for the lease was ${(lease.waitedMs / 1000).toFixed(1)} s` },
    { name: 'freezes', status: freezes.status, text: `The number of frozen tests is ${freezes.active}` },
  ]
}

/** One `fail` or two `warn` block. Gives a finding for each signal that takes part in the block. */
export function blockingSignals(signals: Signals): Finding[] {
  const all = readings(signals)
  const twoWarn = all.filter(({ status }) => status === 'warn').length >= 2
  return all.flatMap(({ name, status, text }) => {
    if (status === 'fail') return fail(`signal-${name}`, `${text}. The ${name} signal fails, which blocks.`)
    if (status === 'warn' && twoWarn) return fail(`signal-${name}`, `${text}. That is a warning, and two block.`)
    return []
  })
}
