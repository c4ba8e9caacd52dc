import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import net from 'node:net'
import path from 'node:path'
import readline from 'node:readline'
import type { Readable } from 'node:stream'
import { setTimeout as delay } from 'node:timers/promises'
import { messageOf, UserError } from '../errors.ts'
import { ifThere } from './paths.ts'
import { tool, WINDOWS } from './programs.ts'
import type { Command, Exit } from './types.ts'

export interface Supervised {
  exit: Omit<Exit, 'networkDenied'>
  /** What else the supervising script said. */
  status: string[]
}

const GRACE_MS = 10_000
const LONGEST_TIMER_MS = 2 ** 31 - 1

/** Node's own pipes are sockets, on which `echo > /dev/stderr` fails. Named pipes are kept, as making one costs a process. */
export class Pipes {
  readonly #folder: string
  readonly #free: string[] = []

  constructor(folder: string) {
    this.#folder = folder
  }

  async take(): Promise<string> {
    const free = this.#free.pop()
    if (free) return free
    const pipe = path.join(this.#folder, `pipe-${randomUUID()}`)
    if (!WINDOWS) await tool('mkfifo', [pipe])
    return pipe
  }

  giveBack(pipe: string): void {
    this.#free.push(pipe)
  }
}

/**
 * Talks to overlay.sh or plain.sh, which say `started`, `exit N` and `ended`, and stop the command when their input
 * has a line or ends. So the command also ends when this process is killed.
 */
export class Supervisor {
  readonly #pipes: Pipes
  readonly #logFile: string
  #child: ChildProcessWithoutNullStreams | undefined
  #gone: Promise<unknown> = Promise.resolve()

  constructor(pipes: Pipes, folder: string) {
    this.#pipes = pipes
    this.#logFile = path.join(folder, 'output.log')
  }

  async run(start: (pipe: string) => string[], command: Command, env?: NodeJS.ProcessEnv): Promise<Supervised> {
    const pipe = await this.#pipes.take()
    const log = fs.openSync(this.#logFile, 'w')
    const named = WINDOWS ? undefined : openPipe(pipe)
    const [program = '', ...args] = start(pipe)
    // A session of its own: Ctrl-C reaches only us, and sudo finds no terminal to take over.
    const child = spawn(program, args, {
      env: env ?? { PATH: process.env.PATH, LC_ALL: 'C' },
      cwd: path.parse(pipe).root,
      detached: !WINDOWS,
      windowsHide: true,
    })
    const status: string[] = []
    this.#child = child
    this.#gone = new Promise((resolve) => {
      child.on('exit', resolve).on('error', (error) => resolve(status.push(error.message)))
    })
    child.stdin.on('error', () => undefined)

    const seen: { end?: Exit['end']; code?: number; startedAt?: number; endedAt?: number; fault?: unknown } = {}
    const timers: NodeJS.Timeout[] = []
    const stop = (end: Exit['end']) => {
      if (seen.end) return
      seen.end = end
      child.stdin.write('stop\n')
      timers.push(setTimeout(() => forceEnd(child), WINDOWS ? 0 : GRACE_MS))
    }
    const onAbort = () => stop('stopped')
    command.signal.addEventListener('abort', onAbort)
    if (command.signal.aborted) onAbort()

    const output: Readable = named?.reader ?? child.stdout
    const drained = new Promise((resolve) => output.on('close', resolve).on('error', resolve))
    output.on('data', (chunk: Buffer) => {
      try {
        fs.writeFileSync(log, chunk)
        command.onOutput?.(chunk)
      } catch (error) {
        seen.fault ??= error
        stop('stopped')
      }
    })
    const exited = (code: number) => {
      seen.end ??= 'exited'
      seen.code ??= code
      seen.endedAt ??= performance.now()
    }
    await new Promise<void>((resolve) => {
      const lines = readline.createInterface(child.stderr).on('line', (line) => {
        if (line === 'started') {
          seen.startedAt = performance.now()
          timers.push(setTimeout(() => stop('timeout'), Math.min(command.timeoutMs, LONGEST_TIMER_MS)))
        } else if (/^exit \d+$/.test(line)) exited(Number(line.slice(5)))
        else if (line === 'ended') resolve()
        else status.push(line)
      })
      if (!WINDOWS) lines.on('close', resolve)
      void this.#gone.then(() => delay(WINDOWS ? 50 : 1000, undefined, { ref: WINDOWS })).then(resolve)
    })
    exited(WINDOWS ? (child.exitCode ?? 137) : 137)
    timers.forEach(clearTimeout)
    command.signal.removeEventListener('abort', onAbort)

    // A process that we could not end may hold the pipe open for ever.
    if (named) fs.closeSync(named.keepOpen)
    const giveUp = setTimeout(() => setImmediate(() => output.destroy()), 2000)
    await drained
    clearTimeout(giveUp)
    fs.closeSync(log)
    if (output.readableEnded) this.#pipes.giveBack(pipe)

    const { end = 'exited', code = 137, startedAt, endedAt = 0, fault } = seen
    if (fault) throw new UserError(`The output of the tests could not be kept: ${messageOf(fault)}`)
    if (startedAt === undefined && end !== 'stopped') {
      throw new UserError(`A copy of the workspace could not be set up: ${status.join(' ').slice(0, 500)}`)
    }
    return { exit: { end, code, ms: Math.round(endedAt - (startedAt ?? endedAt)), logFile: this.#logFile }, status }
  }

  /** Lets the script clean up and exit. */
  async release(): Promise<void> {
    this.#child?.stdin.end()
    await this.#gone
  }
}

function openPipe(pipe: string) {
  const fd = fs.openSync(pipe, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK)
  // With no writer yet, the reader would see the end at once.
  const keepOpen = fs.openSync(pipe, fs.constants.O_WRONLY)
  return { reader: new net.Socket({ fd, writable: false }), keepOpen }
}

function forceEnd({ pid, exitCode }: ChildProcessWithoutNullStreams): void {
  if (pid === undefined || exitCode !== null) return
  if (WINDOWS) spawn('taskkill', ['/PID', String(pid), '/T', '/F'], { stdio: 'ignore' }).on('error', () => undefined)
  else ifThere(() => process.kill(-pid, 'SIGKILL'))
}
