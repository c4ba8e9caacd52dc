import { messageOf, UserError } from '../errors.ts'
import type { Options } from '../options.ts'
import { openCopies } from './copy.ts'
import { openOverlay, type OverlaySetting, type Way } from './overlay.ts'
import { ownSecrets, scrubbedEnv, type Keys } from './secrets.ts'
import type { Checkout, Workspace } from './types.ts'

const SELF_TEST_MS = 20_000

export async function openWorkspace(
  checkout: Checkout,
  options: Keys & Pick<Options, 'isolation'>,
): Promise<Workspace> {
  const env = scrubbedEnv(options)
  if (options.isolation === 'copy') return openCopies(checkout, env)
  const faults: string[] = []
  for (const way of waysToTry()) {
    for (const canIsolateNetwork of [true, false]) {
      try {
        return await provenOverlay(checkout, { way, canIsolateNetwork, env, secrets: ownSecrets(options) })
      } catch (error) {
        if (canIsolateNetwork && !/sudo:|uid_map/.test(messageOf(error))) continue
        faults.push(`${way}: ${messageOf(error).replace(/^.*?set up: /, '')}`)
        break
      }
    }
  }
  if (options.isolation === 'auto') return openCopies(checkout, env)
  throw new UserError(
    `Input isolation is overlay, but no overlay can be mounted here (${faults.join('; ') || 'it needs Linux'}). Set it to auto or copy.`,
  )
}

/** Real privileges give the truer copy, but on a person's own machine sudo is the last resort. */
function waysToTry(): Way[] {
  if (process.platform !== 'linux') return []
  if (process.getuid?.() === 0) return ['root', 'user namespace']
  return process.env.CI ? ['sudo', 'user namespace'] : ['user namespace', 'sudo']
}

/** Kernels, security modules and containers refuse overlays in too many ways to foresee, so make a real one. */
async function provenOverlay(checkout: Checkout, setting: OverlaySetting): Promise<Workspace> {
  const workspace = openOverlay(checkout, setting)
  try {
    const copy = await workspace.open({ edits: [], worker: 0 })
    const exit = await copy
      .run({
        script: ': > .patchgate-self-test',
        env: {},
        network: setting.canIsolateNetwork ? 'isolated' : 'host',
        timeoutMs: SELF_TEST_MS,
        signal: AbortSignal.timeout(SELF_TEST_MS),
      })
      .finally(() => copy.close())
    if (exit.end !== 'exited' || exit.code !== 0) throw new Error('the copy cannot be written')
    return workspace
  } catch (error) {
    await workspace.close()
    throw error
  }
}
