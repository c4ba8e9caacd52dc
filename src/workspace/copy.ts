import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { messageOf, UserError } from '../errors.ts'
import { prepareShared, writeLaunch } from './launch.ts'
import { entryAt, isWithin, namesIn, textOf } from './paths.ts'
import { findBash, runtimeFile, WINDOWS } from './programs.ts'
import { Redirect } from './redirect.ts'
import { Replica } from './replica.ts'
import { createScratch, removeTree } from './scratch.ts'
import { Pipes, Supervisor } from './supervise.ts'
import type { Checkout, Command, Copy, CopyRequest, Exit, Workspace } from './types.ts'
import { IN_TEMP } from './warm.ts'
import { markTime, writtenIn } from './written.ts'

/** Works anywhere, but keeps apart only the checkout and the temporary folder. */
export function openCopies(checkout: Checkout, outerEnv: Readonly<Record<string, string>>): Workspace {
  const bash = findBash()
  const scratch = createScratch(checkout.root, 'copy')
  const pipes = new Pipes(scratch.folder)
  const idle: Replica[] = []
  let made = 0
  let opened = 0

  function open({ edits }: CopyRequest): Copy {
    // The one used last is the warmest, and a new one is made only when all are busy.
    const replica = idle.pop() ?? new Replica(checkout.root, path.join(scratch.folder, `c${++made}`))
    const run = path.join(scratch.folder, String(++opened))
    const shared = path.join(run, 'shared')
    const { exchange, env } = prepareShared(shared, envIn(replica, checkout, outerEnv))
    const supervisor = new Supervisor(pipes, run)
    let startMs = Infinity
    let finished = false
    let isOpen = true

    async function runCommand(command: Command): Promise<Exit> {
      if (command.network === 'isolated') throw new UserError('A plain copy cannot have a network of its own.')
      try {
        await Promise.all([replica.prepare(edits, command.signal), emptyTemp(replica)])
      } catch (error) {
        if (!command.signal.aborted)
          throw new UserError(`A copy of the workspace could not be set up: ${messageOf(error)}`)
        const logFile = path.join(run, 'output.log')
        fs.writeFileSync(logFile, '')
        return { end: 'stopped', code: 137, ms: 0, logFile, networkDenied: false }
      }
      // Finds the daemons that leave the process group. The name is unique too, so that nested jobs keep both marks.
      const mark = `PATCHGATE_RUN_${randomUUID().replaceAll('-', '')}`
      const fullEnv = { ...env, ...command.env, [mark]: '1' }
      const cwd = path.join(replica.root, checkout.directory)
      const launch = writeLaunch(shared, { script: scriptIn(replica, command.script), cwd, env: fullEnv })
      startMs = await markTime(path.join(run, 'start'))
      const { exit } = WINDOWS
        ? await supervisor.run(() => [bash, launch], command, fullEnv)
        : await supervisor.run((pipe) => [bash, runtimeFile('plain.sh'), launch, pipe, `${mark}=1`], command)
      finished = exit.end === 'exited'
      return { ...exit, networkDenied: false }
    }

    return {
      root: replica.root,
      exchange,
      env,
      run: runCommand,
      written: (globs) => writtenIn(replica.root, globs, startMs),
      async close({ keepWarm = false } = {}) {
        if (!isOpen) return
        isOpen = false
        await supervisor.release()
        if (keepWarm && finished) replica.keepInstalls()
        idle.push(replica)
        scratch.later(removeTree(run))
      },
    }
  }

  return {
    kind: 'copy',
    canIsolateNetwork: false,
    open: (request) => Promise.resolve(open(request)),
    close: () => scratch.remove(),
  }
}

const tempOf = (replica: Replica) => path.join(replica.folder, 'tmp')

/** In a shared target folder, cargo takes the build of one copy for that of another. */
const cargoTargetOf = (replica: Replica) => path.join(replica.folder, 'target')

function scriptIn(replica: Replica, original: string): string {
  const script = replica.redirect.text(original)
  const target = /(?:CARGO_TARGET_DIR=|--target-dir[= ])["']?(\/[^\s"';]+)/.exec(script)?.[1]
  return target && !isWithin(replica.root, target) ? new Redirect(target, cargoTargetOf(replica)).text(script) : script
}

async function emptyTemp(replica: Replica): Promise<void> {
  const leftovers = namesIn(tempOf(replica)).filter((name) => !IN_TEMP.test(name))
  for (const name of leftovers) await removeTree(path.join(tempOf(replica), name))
}

function envIn(replica: Replica, { root, directory }: Checkout, outer: Readonly<Record<string, string>>) {
  const python = path.join(replica.folder, 'python')
  fs.mkdirSync(tempOf(replica), { recursive: true })
  if (!entryAt(python)) {
    fs.mkdirSync(python)
    fs.copyFileSync(runtimeFile('sitecustomize.py'), path.join(python, 'sitecustomize.py'))
  }
  const env = Object.fromEntries(Object.entries(outer).map(([name, value]) => [name, replica.redirect.variable(value)]))
  for (const name of WINDOWS ? ['TEMP', 'TMP'] : ['TMPDIR']) env[name] = tempOf(replica)
  env.PYTHONPATH = [python, env.PYTHONPATH].filter(Boolean).join(path.delimiter)
  env.PATCHGATE_COPY = replica.root
  env.PATCHGATE_COPY_OF = root

  const homes = [
    outer.CARGO_HOME ?? path.join(os.homedir(), '.cargo'),
    path.join(root, '.cargo'),
    path.join(root, directory, '.cargo'),
  ]
  const configs = homes.flatMap((home) => ['config.toml', 'config'].map((name) => textOf(path.join(home, name))))
  const configured = /^\s*(?:build\.)?target-dir\s*=\s*["'](.*)["']/m.exec(configs.reverse().join('\n'))?.[1]
  const target = outer.CARGO_TARGET_DIR ?? outer.CARGO_BUILD_TARGET_DIR ?? configured
  if (target && (target === configured || !isWithin(root, path.resolve(root, directory, target)))) {
    env.CARGO_TARGET_DIR = cargoTargetOf(replica)
  }
  return env
}
