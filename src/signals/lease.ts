import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf, UserError } from '../errors.ts'
import type { Options } from '../options.ts'
import { SIGNALS_OFF, type Signals } from '../report/signals.ts'

const QUIET_WAIT_MS = 5000
const POLL_MS = 20
/** The flag of open(2) that locks, where there is no flock(1). Node has no name for it. */
const O_EXLOCK = process.platform === 'win32' ? 0x10000000 : 0x20

export class LeaseTimeout extends Error {
  readonly waitedMs: number

  constructor(dir: string, waitedMs: number) {
    const seconds = (waitedMs / 1000).toFixed(1)
    super(`Another process still held the lease on ${dir} after ${seconds} s. Run again, or raise lease-timeout.`)
    this.waitedMs = waitedMs
  }
}

/** Without `until` it tries once. Gives nothing if the lock stayed taken. */
type Lock = (dir: string, until?: AbortSignal) => Promise<fs.FileHandle | undefined>

/** flock(1) locks the descriptor that it inherits, so the lock is ours once it has exited. */
const lockThroughFlock: Lock = async (dir, until) => {
  const handle = await fs.open(dir, 'r')
  try {
    const child = spawn('flock', [until ? '-x' : '-xn', '0'], { stdio: [handle.fd, 'ignore', 'ignore'], signal: until })
    const [code] = (await once(child, 'exit')) as [number | null]
    if (code === 0) return handle
    if (code !== null && code !== 1) throw new Error(`flock exited with ${code}`)
  } catch (error) {
    if (!until?.aborted) return handle.close().then(() => Promise.reject(error as Error))
  }
  await handle.close()
  return undefined
}

const lockThroughOpen: Lock = async (dir, until) => {
  for (;;) {
    try {
      return await fs.open(dir, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK | O_EXLOCK)
    } catch (error) {
      if (!['EAGAIN', 'EBUSY'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error
    }
    if (!until || until.aborted) return undefined
    await sleep(POLL_MS)
  }
}

const lock = process.platform === 'linux' ? lockThroughFlock : lockThroughOpen

/**
 * The lease is the kernel's lock on the folder. It ends with its holder, however that dies, and at no other time,
 * so there is no heartbeat that a busy holder could miss.
 */
export async function acquireLease(
  dir: string,
  timeoutMs: number,
  signal: AbortSignal,
): Promise<{ waitedMs: number; release: () => Promise<void> }> {
  signal.throwIfAborted()
  const unusable = (error: unknown) => {
    throw new UserError(
      `The lease on ${dir} cannot be taken: ${messageOf(error)}. Set lease-dir to a folder on a local disk; Linux also needs flock from util-linux.`,
    )
  }
  await fs.mkdir(dir, { recursive: true }).catch(unusable)
  const free = await lock(dir).catch(unusable)
  if (free) return { waitedMs: 0, release: () => free.close() }

  const started = performance.now()
  const patience = new AbortController()
  const timer = setTimeout(() => patience.abort(), timeoutMs)
  const held = await lock(dir, AbortSignal.any([signal, patience.signal]))
    .catch(unusable)
    .finally(() => clearTimeout(timer))
  const waitedMs = Math.round(performance.now() - started)
  if (held) return { waitedMs, release: () => held.close() }
  signal.throwIfAborted()
  throw new LeaseTimeout(dir, Math.max(waitedMs, timeoutMs + 1))
}

/** A `LeaseTimeout` always carries a wait beyond `lease-timeout`. */
export function leaseSignal(options: Pick<Options, 'leaseDir' | 'leaseTimeout'>, waitedMs: number): Signals['lease'] {
  if (!options.leaseDir) return SIGNALS_OFF.lease
  if (waitedMs > options.leaseTimeout * 1000) return { status: 'fail', waitedMs }
  return { status: waitedMs > QUIET_WAIT_MS ? 'warn' : 'pass', waitedMs }
}
