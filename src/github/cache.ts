import { createHash, randomUUID } from 'node:crypto'
import fs from 'node:fs/promises'
import os from 'node:os'
import path from 'node:path'
import type { Store } from '../store.ts'

const MAX_BYTES = 16 * 2 ** 20

/** Values in the Actions cache. Whatever goes wrong with it is a miss. */
export function actionsStore(): Store {
  return {
    get: (key) =>
      withEntry(key, async ({ restoreCache }, file, prefix) => {
        if (!(await restoreCache([file], prefix, [prefix], { timeoutInMs: 30_000, segmentTimeoutInMs: 60_000 }))) return
        const stats = await fs.lstat(file)
        if (!stats.isFile() || stats.size > MAX_BYTES) return
        return JSON.parse(await fs.readFile(file, 'utf8')) as unknown
      }),
    put: (key, value) =>
      withEntry(key, async ({ saveCache }, file, prefix) => {
        const json = JSON.stringify(value)
        if (Buffer.byteLength(json) > MAX_BYTES) return
        await fs.writeFile(file, json, { flag: 'wx' })
        // An entry cannot be replaced, but of those with one prefix the newest is restored.
        await saveCache([file], prefix + randomUUID())
      }),
  }
}

async function withEntry<Result>(
  key: string,
  use: (cache: typeof import('@actions/cache'), file: string, prefix: string) => Promise<Result>,
): Promise<Result | undefined> {
  if (!process.env.ACTIONS_RESULTS_URL && !process.env.ACTIONS_CACHE_URL) return undefined
  try {
    const cache = await import('@actions/cache')
    if (!cache.isFeatureAvailable()) return undefined
    // The path is part of an entry's identity, so it cannot lie in the job's own temporary folder.
    const dir = path.join(os.homedir(), '.cache', 'patchgate')
    // An archive is unpacked relative to the workspace: one from another layout would land elsewhere.
    const layout = path.relative(process.env.GITHUB_WORKSPACE ?? '.', dir)
    const name = createHash('sha256').update(`${layout}\0${key}`).digest('hex')
    const file = path.join(dir, `${name}.json`)
    const clear = () => fs.rm(file, { force: true, recursive: true })
    await fs.mkdir(dir, { recursive: true })
    await clear()
    return await use(cache, file, `patchgate-${name}-`).finally(clear)
  } catch {
    return undefined
  }
}
