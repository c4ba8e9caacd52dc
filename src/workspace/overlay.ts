import path from 'node:path'
import { messageOf, UserError } from '../errors.ts'
import { Builds } from './builds.ts'
import { credentialMasks } from './credentials.ts'
import { prepareShared, writeLaunch } from './launch.ts'
import { upperOf, writeEdits, writeMasks, type Layer, type Warm } from './layers.ts'
import { planMounts } from './mounts.ts'
import { openDecoy, reachedOut, serviceSockets } from './network.ts'
import { entryAt, textOf } from './paths.ts'
import { findBash, runtimeFile } from './programs.ts'
import { createScratch, removeTree } from './scratch.ts'
import { Pipes, Supervisor } from './supervise.ts'
import type { Checkout, Command, Copy, CopyRequest, Exit, Workspace } from './types.ts'
import { markTime, writtenIn } from './written.ts'

/** How the mounts are made. */
export type Way = 'root' | 'sudo' | 'user namespace'

/** What root needs to act as root on its files and processes, and nothing that leads out. */
const ROOT_KEEPS =
  'chown dac_override fowner fsetid kill setgid setuid setpcap setfcap net_bind_service sys_chroot audit_write'

function commandsFor(way: Way): { gain: string[]; drop: string[] } {
  const [uid, gid, groups] = [process.getuid?.() ?? 0, process.getgid?.() ?? 0, process.getgroups?.() ?? []]
  const drop = ['setpriv', '--no-new-privs']
  switch (way) {
    case 'root':
      return {
        gain: [],
        drop: [...drop, '--inh-caps=-all', `--bounding-set=-all,+${ROOT_KEEPS.replaceAll(' ', ',+')}`],
      }
    case 'sudo': {
      const identity = [`--reuid=${uid}`, `--regid=${gid}`, `--groups=${[gid, ...groups].join()}`]
      return { gain: ['sudo', '-n', '--'], drop: [...drop, ...identity, '--inh-caps=-all', '--bounding-set=-all'] }
    }
    case 'user namespace':
      return {
        gain: ['unshare', '--map-root-user'],
        drop: ['unshare', `--map-user=${uid}`, `--map-group=${gid}`, ...drop],
      }
  }
}

export interface OverlaySetting {
  way: Way
  canIsolateNetwork: boolean
  env: Readonly<Record<string, string>>
  secrets: readonly string[]
}

/** Each run sees the machine as it is, the checkout at its own path, and all its writes go to a layer that is dropped. */
export function openOverlay(
  checkout: Checkout,
  { way, canIsolateNetwork, env: outerEnv, secrets }: OverlaySetting,
): Workspace {
  const { root } = checkout
  const masks = credentialMasks(root, secrets)
  const { gain, drop } = commandsFor(way)
  const bash = entryAt('/bin/bash') ? '/bin/bash' : findBash()
  // sudo resets these.
  const umask = /^Umask:\s*(\d+)/m.exec(textOf('/proc/self/status'))?.[1] ?? '022'
  const openFiles = /^Max open files +(\w+)/m.exec(textOf('/proc/self/limits'))?.[1] ?? '1024'
  const scratch = createScratch(root, 'overlay')
  const pipes = new Pipes(scratch.folder)
  const builds = new Builds(root, scratch)
  let opened = 0

  function open({ edits }: CopyRequest): Copy {
    const run = path.join(scratch.folder, String(++opened))
    const shared = path.join(run, 'shared')
    const { exchange, env } = prepareShared(shared, outerEnv)
    const supervisor = new Supervisor(pipes, run)
    let layers: Layer[] = []
    let startMs = Infinity
    let keep: (() => void) | undefined

    async function setUp(command: Command, warm: Warm, sockets: Map<string, string>): Promise<void> {
      layers = planMounts({ privileged: way !== 'user namespace', root, run, env, warm: warm.folders, sockets })
      writeMasks(layers, masks)
      const prelude = [`umask ${umask}`, ...(await writeEdits(layers, root, edits, warm.editTime))]
      const cwd = path.join(root, checkout.directory)
      writeLaunch(shared, { script: command.script, cwd, env: { ...env, ...command.env }, prelude })
      startMs = await markTime(path.join(run, 'start'))
    }

    async function runCommand(command: Command): Promise<Exit> {
      const isolated = command.network === 'isolated'
      const services = serviceSockets(root, command.script, env)
      const decoy = isolated && services.length > 0 ? await openDecoy(run) : undefined
      const recipe = { script: command.script, edits }
      const warm = builds.warmFor(recipe)
      try {
        await setUp(command, warm, new Map(services.map((socket) => [socket, decoy?.socket ?? socket]))).catch(
          (error: unknown) => {
            throw new UserError(`A copy of the workspace could not be set up: ${messageOf(error)}`)
          },
        )
        const script = [...gain, bash, runtimeFile('overlay.sh'), run, command.network, openFiles]
        const { exit, status } = await supervisor.run((pipe) => [...script, pipe, ...drop], command)
        // A patch that fails is seldom run again.
        if (exit.end === 'exited' && (edits.length === 0 || exit.code === 0))
          keep = () => builds.keep({ ...recipe, warm, layers, folder: run, env })
        return { ...exit, networkDenied: isolated && (decoy?.wasCalled() === true || reachedOut(status)) }
      } finally {
        decoy?.close()
      }
    }

    return {
      root,
      exchange,
      env,
      run: runCommand,
      async written(globs) {
        // A volume that is mounted inside the checkout has a layer of its own.
        const tops = [root, ...layers.map(({ lower }) => lower).filter((lower) => lower.startsWith(`${root}/`))]
        const found = tops.map((top) =>
          writtenIn(upperOf(layers, top) ?? run, globs, startMs, path.relative(root, top)),
        )
        return (await Promise.all(found)).flat()
      },
      close({ keepWarm = false } = {}) {
        if (keepWarm) keep?.()
        scratch.later(supervisor.release().then(() => removeTree(run)))
        return Promise.resolve()
      },
    }
  }

  return {
    kind: 'overlay',
    canIsolateNetwork,
    open: (request) => Promise.resolve(open(request)),
    close: () => scratch.remove(),
  }
}
