import { setMaxListeners } from 'node:events'
import { availableParallelism } from 'node:os'
import path from 'node:path'
import { UserError } from '../errors.ts'
import type { Options } from '../options.ts'
import type { Emit } from '../progress.ts'
import { acquireLease } from '../signals/lease.ts'
import { openCheckout } from '../workspace/checkout.ts'
import { openWorkspace } from '../workspace/open.ts'
import { createRedactor } from '../workspace/secrets.ts'
import type { Checkout, Workspace } from '../workspace/types.ts'
import { execute, type Bench, type Execution } from './execute.ts'
import { isGreen } from './outcome.ts'
import { createPatience } from './patience.ts'
import { Pool } from './pool.ts'
import { PRIORITY, type Lab, type RunRequest, type TestRun } from './types.ts'

interface LabSetting {
  options: Options
  cwd: string
  emit: Emit
  signal: AbortSignal
}

/** Whatever `work` leaves running is ended, and every copy dropped, before this returns. */
export async function withLab<T>(setting: LabSetting, work: (lab: Lab) => Promise<T>): Promise<T> {
  const checkout = await openCheckout(setting.cwd, setting.options.workingDirectory)
  const lab = new PooledLab(setting, checkout, await openWorkspace(checkout, setting.options))
  try {
    if (setting.options.network === 'isolated' && !lab.canContain) {
      throw new UserError(
        'Input network is isolated, but runs cannot have a network of their own here. Set it to auto.',
      )
    }
    return await work(lab)
  } finally {
    await lab.close()
  }
}

/** What a busy neighbour makes a test say. */
const CONTENTION =
  /timed out|timeout (of|exceeded)|exceeded timeout|deadline exceeded|EADDRINUSE|address already in use/i

class PooledLab implements Lab {
  readonly checkout: Checkout
  readonly options: Options
  readonly emit: Emit
  readonly signal: AbortSignal
  readonly isolation: Lab['isolation']
  readonly canContain: boolean
  network: Lab['network']
  leaseWaitedMs = 0

  readonly #bench: Bench
  readonly #limits: { all: number; onHost: number }
  readonly #pool: Pool
  readonly #leaseDir: string | undefined
  readonly #closing = new AbortController()
  readonly #active = new Set<Promise<unknown>>()
  readonly #unpatchedReachesOut = new Map<string | undefined, Promise<boolean>>()
  #baseline: TestRun<unknown> | undefined
  #tree: Promise<string> | undefined

  constructor({ options, cwd, emit, signal }: LabSetting, checkout: Checkout, workspace: Workspace) {
    this.checkout = checkout
    this.options = options
    this.emit = emit
    this.signal = AbortSignal.any([signal, this.#closing.signal])
    setMaxListeners(0, this.signal)
    this.isolation = workspace.kind
    this.canContain = workspace.canIsolateNetwork
    this.network = options.network === 'host' || !workspace.canIsolateNetwork ? 'host' : 'isolated'
    this.#leaseDir = options.leaseDir && path.resolve(cwd, options.leaseDir)
    // One lease admits one run, and queueing in the pool keeps our own runs out of the measured wait.
    this.#limits = { all: options.leaseDir ? 1 : (options.jobs ?? availableParallelism()), onHost: options.jobs ?? 1 }
    this.#pool = new Pool(this.#limits)
    const fixedMs = options.timeout && options.timeout * 1000
    this.#bench = {
      checkout,
      workspace,
      options,
      redact: createRedactor(options),
      patience: ({ timeoutMs, command }) => {
        // The baseline says little about another command's time, or about tests that it could not load.
        const known = this.#baseline
        const isGuess = command !== undefined || known?.buildFailed || known?.tests.some((test) => test.placeholder)
        const usualMs = known && Math.max(known.ms, isGuess ? 60_000 : 0)
        return createPatience(timeoutMs ?? fixedMs, usualMs)
      },
    }
  }

  get jobs(): number {
    return this.network === 'host' ? Math.min(this.#limits.all, this.#limits.onHost) : this.#limits.all
  }

  tree(): Promise<string> {
    return (this.#tree ??= this.checkout.fingerprint({ trackedOnly: true }))
  }

  async run<Collected>(request: RunRequest<Collected>): Promise<TestRun<Collected>> {
    // Every report names the tree, and a large one takes a while, so that is done once the baseline is under way.
    if (request.isBaseline) setTimeout(() => void this.tree().catch(() => undefined), 100).unref()
    const first = await this.#attempt(request)
    if (request.isBaseline) this.#baseline = first.run
    if (request.contained) return first.run

    if (first.networkDenied && this.options.network === 'auto' && (await this.#needsHost(request, first.run))) {
      const { run } = await this.#attempt(request, true)
      if (isGreen(run) !== isGreen(first.run)) this.network = 'host'
      return run
    }
    if (first.crowded && this.#mayBeContention(request, first.run)) return this.run({ ...request, alone: true })
    return first.run
  }

  async close(): Promise<void> {
    this.#closing.abort()
    await Promise.allSettled(this.#active)
    await this.#bench.workspace.close()
  }

  /** The run tried to reach something outside its own network. Whether its result cannot be trusted for that. */
  async #needsHost({ edits = [], command }: RunRequest<unknown>, run: TestRun<unknown>): Promise<boolean> {
    if (edits.length > 0 && !isGreen(run)) return true
    if (edits.length > 0 && this.network === 'isolated') {
      const control =
        this.#unpatchedReachesOut.get(command) ??
        this.#attempt({ command, contained: true, priority: PRIORITY.baseline }).then(
          ({ networkDenied }) => networkDenied,
        )
      this.#unpatchedReachesOut.set(command, control)
      if (!(await control)) return false
    }
    this.network = 'host'
    return true
  }

  #mayBeContention({ edits = [], isBaseline }: RunRequest<unknown>, run: TestRun<unknown>): boolean {
    if (isBaseline || isGreen(run)) return false
    if (run.end === 'timeout') return edits.length > 0 || this.#baseline?.end !== 'timeout'
    return CONTENTION.test(run.output) && !CONTENTION.test(this.#baseline?.output ?? '')
  }

  async #attempt<Collected>(
    request: RunRequest<Collected>,
    onHost = false,
  ): Promise<Execution<Collected> & { crowded: boolean }> {
    const signal = request.signal ? AbortSignal.any([this.signal, request.signal]) : this.signal
    // The baseline is the run that the user would have made by hand, downloads and services included.
    const byHand = request.isBaseline === true && this.options.network === 'auto'
    const claim = {
      priority: request.priority ?? PRIORITY.suite,
      alone: request.alone ?? false,
      onHost: () => !request.contained && (onHost || byHand || this.network === 'host'),
      signal,
    }
    const attempt = this.#pool.use(claim, async (slot) => {
      const lease = this.#leaseDir
        ? await acquireLease(this.#leaseDir, this.options.leaseTimeout * 1000, signal)
        : undefined
      this.leaseWaitedMs = Math.max(this.leaseWaitedMs, lease?.waitedMs ?? 0)
      try {
        return { ...(await execute(this.#bench, request, slot, signal)), crowded: slot.crowded }
      } finally {
        await lease?.release()
      }
    })
    this.#active.add(attempt)
    return attempt.finally(() => this.#active.delete(attempt))
  }
}
