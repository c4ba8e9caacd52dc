import { SIGNALS_OFF } from '../../src/report/signals.ts'
import { blockingSignals } from '../../src/signals/join.ts'
import { leaseSignal } from '../../src/signals/lease.ts'
import { judgeProperties } from '../../src/signals/property-rate.ts'

const STATUSES = ['off', 'pass', 'warn', 'fail']
const NAMES = ['properties', 'lease', 'freezes']
const combinations = STATUSES.flatMap((a) => STATUSES.flatMap((b) => STATUSES.map((c) => [a, b, c])))

test.each(combinations)('properties %s, lease %s, freezes %s', (...statuses) => {
  const signals = Object.fromEntries(NAMES.map((name, at) => [name, { ...SIGNALS_OFF[name], status: statuses[at] }]))
  const findings = blockingSignals(signals)
  expect(findings.length > 0).toBe(/fail|warn.*warn/.test(statuses.join()))
  for (const { code, severity } of findings) {
    expect(severity).toBe('fail')
    expect(signals[code.replace('signal-', '')].status).toMatch(/warn|fail/)
  }
})

test.each([
  [0, 'pass'],
  [5000, 'pass'],
  [5001, 'warn'],
  [30_000, 'warn'],
  [30_001, 'fail'],
])('a wait of %d ms for the lease is %s', (waitedMs, status) => {
  expect(leaseSignal({ leaseDir: 'd', leaseTimeout: 30 }, waitedMs)).toEqual({ status, waitedMs })
})

test('without lease-dir the lease is off', () => {
  expect(leaseSignal({ leaseTimeout: 30 }, 0).status).toBe('off')
})

const counts = (examples, failures) => `${JSON.stringify({ examples, failures })}\n`
const judge = (run) => judgeProperties({ timedOut: false, code: 0, output: '', observations: [], seed: 7, ...run })

test.each([
  ['no failing example', { output: counts(100, 0) }, 'pass'],
  ['one in a thousand', { output: counts(1000, 1) }, 'warn'],
  ['exactly 5%', { output: counts(100, 5) }, 'warn'],
  ['5% and a failing exit code', { output: counts(100, 5), code: 1 }, 'warn'],
  ['just over 5%', { output: counts(1000, 51) }, 'fail'],
  ['the last of two lines', { output: counts(10, 0) + counts(10, 9) }, 'fail'],
  ["a line before a runner's summary", { output: `\x1b[32m.${counts(10, 9).trim()}\x1b[0m\r\n1 passed\n` }, 'fail'],
  ['a crash', { output: 'Segmentation fault', code: 139 }, 'fail'],
  ['a crash after a clean line', { output: counts(100, 0), code: 1 }, 'fail'],
  ['a crash after a tolerable line', { output: `${counts(100, 1)}Traceback\n`, code: 1 }, 'fail'],
  ['a timeout', { output: counts(100, 0), timedOut: true }, 'fail'],
  ['no example', { output: counts(0, 0) }, 'fail'],
  ['impossible counts', { output: counts(10, -1) }, 'fail'],
  ['a counterexample among many', { code: 1, observations: [{ examples: 999, counterexample: '[0]' }] }, 'fail'],
  ['a pass with no counts', {}, 'pass'],
])('properties: %s', (_, run, status) => {
  const { signal, findings } = judge(run)
  expect(signal).toMatchObject({ status, seed: 7 })
  expect(findings.map(({ severity }) => severity).filter((severity) => severity !== 'note')).toEqual(
    status === 'pass' ? [] : [status],
  )
})

test.each([
  [{ status: 'fail', examples: 1, failures: 1 }, /1 of 1 property examples failed/],
  [{ status: 'fail', examples: 0, failures: 1 }, /The property tests failed/],
  [{ status: 'fail', examples: 9, failures: 0 }, /The property tests failed/],
])('the finding gives the number: %j', (properties, message) => {
  const [lease, freezes] = [
    { status: 'warn', waitedMs: 6500 },
    { status: 'warn', active: 2 },
  ]
  expect(blockingSignals({ properties, lease, freezes }).map(({ message }) => message)).toEqual(
    [message, /lease was 6\.5 s/, /2/].map((pattern) => expect.stringMatching(pattern)),
  )
})
