import { UserError } from '../errors.ts'
import type { Archive } from './archive.ts'

export interface BaseRequest {
  base?: string
  defaultBranch?: string
}

const NO_COMMIT = /^0{40,}$/
const DEPTHS = [32, 512, 2 ** 31 - 1]

/** The commit from which the checked-out work branched off; what the base gained since is no part of the change. */
export async function findBase(archive: Archive, request: BaseRequest): Promise<string | undefined> {
  const given = NO_COMMIT.test(request.base ?? '') ? undefined : request.base
  const head = await archive.resolve('HEAD')
  const parents = head ? await archive.parentsOf(head) : []
  const tip = given ? await obtain(archive, given, head) : await defaultTip(archive, request.defaultBranch)
  if (!tip || !head || tip === head || parents.includes(tip)) return tip

  for (const depth of archive.shallow ? DEPTHS : []) {
    const fork = await archive.mergeBase(tip, head)
    if (fork) return fork
    if (!(await archive.deepen([tip, head], depth))) break
  }
  return (await archive.mergeBase(tip, head)) ?? tip
}

async function obtain(archive: Archive, name: string, head: string | undefined): Promise<string> {
  const local = (await archive.resolve(name)) ?? (await archive.resolve(`refs/remotes/${archive.remote}/${name}`))
  if (local) return local
  const [, back] = /^HEAD((?:[~^]\d*)+)$/.exec(name) ?? []
  if (back && head && archive.shallow) {
    for (const depth of DEPTHS) {
      const found = (await archive.deepen([head], depth)) && (await archive.resolveFetched(`${head}${back}`))
      if (found) return found
    }
  }
  const fetched = await archive.fetch(
    name.startsWith(`${archive.remote}/`) ? name.slice(archive.remote.length + 1) : name,
  )
  if (fetched) return fetched
  throw new UserError(
    `The base ${name} is no commit of this checkout, and fetching it failed: ${archive.lastError()}. ` +
      'Correct the input base, or check out with fetch-depth: 0.',
  )
}

async function defaultTip(archive: Archive, defaultBranch: string | undefined): Promise<string | undefined> {
  const remote = `refs/remotes/${archive.remote}`
  const names = defaultBranch ? [defaultBranch] : ['HEAD', 'main', 'master', 'trunk']
  for (const name of names) {
    const tip = await archive.resolve(`${remote}/${name}`)
    if (tip) return tip
  }
  for (const name of names) {
    const tip = await archive.resolve(`refs/heads/${name}`)
    if (tip) return tip
  }
  return archive.fetch(defaultBranch ? `refs/heads/${defaultBranch}` : 'HEAD')
}
