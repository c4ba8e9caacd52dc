import { followEvents, type HookEvent } from './events.ts'
import { installHooks } from './hooks.ts'
import { readJunitInput } from './junit.ts'
import { createLedger } from './ledger.ts'
import { splitLines, type LineSplitter } from './lines.ts'
import { RUNNERS } from './list.ts'
import type { Ending, Outcome, Reader, Runner } from './runner.ts'
import type { Results, TestResult, Watch, WatchRequest } from './types.ts'

const POLL_MS = 20
const SELECTS_NOTHING = { only: false, without: false }

/** What is known of one start of a runner. */
interface Start extends Ending {
  name: string
  selects: Runner['selects']
}

interface HookedStart extends Start {
  report: (outcome: Outcome) => void
  piped?: { reader: Reader; lines: LineSplitter }
}

export function watchRun(request: WatchRequest): Promise<Watch> {
  const { copy, directory, selection } = request
  const ledger = createLedger(copy.root, request.onFailure)
  const hooked = new Map<string, HookedStart>()
  const hooks = installHooks(copy, selection)

  // Each reader follows the command's output until a hook shows that there is a better source.
  let fallbacks = RUNNERS.flatMap((runner) => {
    const reader = runner.read?.({ copy, directory, report: ledger.open(runner.name) })
    return reader ? [{ runner, reader }] : []
  })
  const allFallbacks = fallbacks
  const output = splitLines((line) => {
    for (const { reader } of fallbacks) reader.line(line)
  })

  function begin(event: Extract<HookEvent, { type: 'start' }>): void {
    const runner = RUNNERS.find(({ name }) => name === event.runner)
    if (!runner) return
    const report = ledger.open(runner.name)
    const context = { copy, directory: event.directory ?? directory, file: event.file, report }
    const reader = event.piped ? runner.read?.(context) : undefined
    const selects = { ...runner.selects, without: runner.selects.without && !event.rigid }
    const piped = reader && { reader, lines: splitLines((line) => reader.line(line)) }
    hooked.set(event.run, { name: runner.name, selects, how: piped ? 'absent' : 'cut', report, piped })
    fallbacks = fallbacks.filter((other) => other.runner !== runner && !other.runner.resembles?.includes(runner.name))
  }

  const events = followEvents(hooks.events, (event) => {
    if (event.type === 'start') begin(event)
    const start = hooked.get(event.run)
    if (!start || event.type === 'start') return
    if (event.type === 'test') start.report(event)
    else if (event.type === 'output') start.piped?.lines.write(event.text)
    else Object.assign(start, { how: event.how, buildFailed: event.buildFailed })
  })
  const timer = setInterval(() => events.poll(), POLL_MS).unref()
  const close = () => {
    clearInterval(timer)
    events.close()
  }

  const steering = RUNNERS.flatMap((runner) => Object.entries(runner.steer?.(selection, copy.env) ?? {}))
  return Promise.resolve({
    env: { ...hooks.env, ...Object.fromEntries(steering) },
    onOutput(chunk) {
      events.poll()
      output.write(chunk)
    },
    close,
    async finish(exit) {
      events.poll()
      close()
      output.end()
      const starts: Start[] = []
      for (const start of hooked.values()) {
        start.piped?.lines.end()
        const read = await start.piped?.reader.close()
        starts.push(read?.how === 'absent' ? start : { ...start, ...read })
      }
      for (const fallback of allFallbacks) {
        const { name, unhooked = SELECTS_NOTHING } = fallback.runner
        const ending = await fallback.reader.close()
        // One that gave way to a hook may have been reading the beginning of that very run.
        if (ending.how === 'finished' || fallbacks.includes(fallback))
          starts.push({ name, selects: unhooked, ...ending })
      }
      const junit = await readJunitInput(request, ledger.tests, ledger.open('junit'))
      starts.push({ name: 'junit', selects: SELECTS_NOTHING, ...junit })
      return conclude(starts, [...ledger.tests], exit.end === 'exited')
    },
  })
}

/** Whether the failed tests could be left out without their namesakes. */
function singlesOutFailures({ name, filterName }: Runner, tests: Results['tests']): boolean {
  if (!filterName) return true
  const own = tests.filter(({ runner }) => runner === name)
  const nameOf = ({ address, id }: TestResult) => filterName(address?.key ?? id)
  const failed = new Set(own.filter(({ status }) => status === 'failed').map(nameOf))
  return !failed.has(undefined) && !own.some((test) => test.status === 'passed' && failed.has(nameOf(test)))
}

function conclude(allStarts: Start[], tests: Results['tests'], exited: boolean): Results {
  const starts = allStarts.filter(({ how }) => how !== 'absent')
  const all = (kind: keyof Runner['selects']) => starts.length > 0 && starts.every(({ selects }) => selects[kind])
  const canSelect = {
    only: all('only'),
    without: all('without') && RUNNERS.every((runner) => singlesOutFailures(runner, tests)),
  }
  // After a runner's own early stop, a run without the failed tests can show the rest.
  const canResume = canSelect.without && tests.some(({ status }) => status === 'failed')
  const short = starts.find(({ how }) => how === 'cut' || (how === 'failed-fast' && !canResume))
  const results: Results = {
    runners: [...new Set(starts.map(({ name }) => name))],
    tests,
    buildFailed: allStarts.some(({ buildFailed }) => buildFailed),
    canSelect,
  }
  if (short?.how === 'failed-fast')
    results.incomplete = `${short.name} stopped at a failure, so later tests did not run.`
  else if (short && !exited) results.incomplete = `${short.name} was stopped before its end.`
  else if (short) results.incomplete = short.why ?? `${short.name} ended before it had finished its tests.`
  return results
}
