import type { Options } from '../options.ts'
import { failureExcerpt } from '../runners/excerpt.ts'
import type { Watch } from '../runners/types.ts'
import { watchRun } from '../runners/watch.ts'
import { runNamespace } from '../signals/namespace.ts'
import type { Checkout, Workspace } from '../workspace/types.ts'
import type { Patience } from './patience.ts'
import type { Slot } from './pool.ts'
import type { RunRequest, TestRun } from './types.ts'

export interface Bench {
  checkout: Checkout
  workspace: Workspace
  options: Options
  redact: (text: string) => string
  /** Starts the clock of one run. */
  patience: (request: RunRequest<unknown>) => Patience
}

export interface Execution<Collected> {
  run: TestRun<Collected>
  networkDenied: boolean
}

/** One command in one fresh copy. */
export async function execute<Collected>(
  { checkout, workspace, options, redact, ...bench }: Bench,
  request: RunRequest<Collected>,
  slot: Slot,
  signal: AbortSignal,
): Promise<Execution<Collected>> {
  const copy = await workspace.open({ edits: request.edits ?? [], worker: slot.worker })
  let patience: Patience | undefined
  let watch: Watch | undefined
  try {
    const decided = new AbortController()
    watch = await watchRun({
      copy,
      directory: checkout.directory,
      selection: request.selection ?? {},
      junit: request.command === undefined ? options.junit : [],
      onFailure(test) {
        request.onFailure?.(test)
        if (request.stopAt?.(test)) decided.abort()
      },
    })
    const env = { ...(await runNamespace(copy, slot.worker)), ...watch.env }
    Object.assign(env, await request.prepare?.(copy, env))
    signal.throwIfAborted()

    patience = bench.patience(request)
    const exit = await copy.run({
      script: request.command ?? options.testCommand,
      env,
      network: slot.onHost ? 'host' : 'isolated',
      timeoutMs: patience.limitMs,
      signal: AbortSignal.any([signal, decided.signal, patience.stalled]),
      onOutput(chunk) {
        patience?.onOutput(chunk.length)
        watch?.onOutput(chunk)
      },
    })
    signal.throwIfAborted()

    const end = exit.end === 'stopped' && patience.stalled.aborted ? 'timeout' : exit.end
    const results = await watch.finish(exit)
    const output = redact(await failureExcerpt(exit.logFile, results))
    const collected = (await request.collect?.(copy, exit)) as Collected
    return {
      run: { ...results, end, code: exit.code, ms: exit.ms, output, collected },
      networkDenied: exit.networkDenied,
    }
  } finally {
    patience?.end()
    watch?.close()
    await copy.close({ keepWarm: request.isBaseline ?? request.keepBuild })
  }
}
