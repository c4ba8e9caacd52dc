import fs from 'node:fs/promises'
import path from 'node:path'
import { git, gitList, tryGit } from './git.ts'

/** A checkout's history, and what had to be fetched to complete it. The checkout's own .git is only read. */
export interface Archive {
  readonly remote: string
  readonly shallow: boolean
  /** Lets git in the checkout see what was fetched. */
  readonly env: Record<string, string>
  /** A commit, by any name that the checkout has for it. */
  resolve(name: string): Promise<string | undefined>
  resolveFetched(name: string): Promise<string | undefined>
  /** Also where the parents themselves are absent. */
  parentsOf(commit: string): Promise<string[]>
  mergeBase(one: string, other: string): Promise<string | undefined>
  /** Gets one commit with all its files. */
  fetch(name: string): Promise<string | undefined>
  /** Gets ancestors, from where the history of these commits is cut off. */
  deepen(commits: string[], depth: number): Promise<boolean>
  lastError(): string
}

const TRANSPORT_SETTINGS = /^(http\.|url\.|credential\.|protocol\.|core\.(sshcommand|askpass)$)/

async function ask(cwd: string, args: string[], env?: Record<string, string>): Promise<string | undefined> {
  const { ok, stdout } = await tryGit(cwd, args, { env })
  return ok ? stdout.toString().trim() : undefined
}

/** The checkout's way to reach its remote, as variables, since a command line is visible to every process. */
async function transportEnv(root: string, url: string, token: string | undefined): Promise<Record<string, string>> {
  const settings = (await gitList(root, ['config', '--list', '-z']))
    .filter((entry) => TRANSPORT_SETTINGS.test(entry.split('\n', 1).join()))
    .map((entry) => [entry.split('\n', 1).join(), entry.slice(entry.indexOf('\n') + 1)])
  const server = `${process.env.GITHUB_SERVER_URL ?? 'https://github.com'}/`
  if (token && url.startsWith(server) && !settings.some(([key]) => key?.endsWith('.extraheader'))) {
    const basic = Buffer.from(`x-access-token:${token}`).toString('base64')
    settings.push([`http.${server}.extraheader`, `Authorization: Basic ${basic}`])
  }
  const variables = settings.flatMap(([key = '', value = ''], index): [string, string][] => [
    [`GIT_CONFIG_KEY_${index}`, key],
    [`GIT_CONFIG_VALUE_${index}`, value],
  ])
  // The list above already holds the global settings, and a header must not be sent twice.
  const onlyThese = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' }
  return { ...Object.fromEntries(variables), ...onlyThese, GIT_CONFIG_COUNT: String(settings.length) }
}

/** `scratch` is an empty folder. */
export async function openArchive(root: string, scratch: string, token: string | undefined): Promise<Archive> {
  const [facts, remotes] = await Promise.all([
    git(root, ['rev-parse', '--show-object-format', '--git-path', 'objects', '--git-path', 'shallow']),
    ask(root, ['remote']),
  ])
  const [format = '', objects = '', shallowFile = ''] = facts.toString().split('\n')
  const names = remotes?.split('\n') ?? []
  const remote = names.length === 1 && names[0] ? names[0] : 'origin'

  const store = path.join(scratch, 'store.git')
  await git(scratch, ['init', '--quiet', '--bare', '--template=', `--object-format=${format}`, store])
  await fs.writeFile(path.join(store, 'objects/info/alternates'), `${path.resolve(root, objects)}\n`)
  const cuts = await fs.readFile(path.resolve(root, shallowFile)).catch(() => undefined)
  if (cuts) await fs.writeFile(path.join(store, 'shallow'), cuts)

  const inStore = (...args: string[]) => ask(root, [`--git-dir=${store}`, ...args])
  const commitNamed = (name: string) => ['rev-parse', '--quiet', '--verify', '--end-of-options', `${name}^{commit}`]
  const env = { GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(path.join(store, 'objects')), GIT_NO_LAZY_FETCH: '1' }
  let lastError = `the checkout has no remote named ${remote}`

  async function fetch(wanted: string[], depth: number | undefined): Promise<boolean> {
    const url = await ask(root, ['config', `remote.${remote}.url`])
    if (!url || wanted.some((name) => /[:*]/.test(name))) return false
    const flags = [
      '--quiet',
      '--no-tags',
      '--no-auto-gc',
      '--no-recurse-submodules',
      ...(depth ? [`--depth=${depth}`] : []),
    ]
    const stalled = { GIT_HTTP_LOW_SPEED_LIMIT: '1', GIT_HTTP_LOW_SPEED_TIME: '120' }
    const { ok, stderr } = await tryGit(root, [`--git-dir=${store}`, 'fetch', ...flags, '--', url, ...wanted], {
      env: { ...stalled, ...(await transportEnv(root, url, token)) },
    })
    if (!ok)
      lastError = stderr
        .split('\n', 1)
        .join()
        .replace(/\/\/[^/@\s]+@/, '//')
    return ok
  }

  return {
    remote,
    env,
    shallow: Boolean(cuts),
    resolve: (name) => ask(root, commitNamed(name), env),
    resolveFetched: (name) => inStore(...commitNamed(name)),
    async parentsOf(commit) {
      const header = (await inStore('cat-file', 'commit', commit))?.split('\n\n', 1).join() ?? ''
      return header.match(/(?<=^parent )\w+$/gm) ?? []
    },
    mergeBase: (one, other) => inStore('merge-base', one, other),
    async fetch(name) {
      // With a depth, git also fetches a commit that a partial clone holds without its files.
      const depth = cuts || (await inStore(...commitNamed(name))) ? 1 : undefined
      return (await fetch([name], depth)) ? inStore(...commitNamed('FETCH_HEAD')) : undefined
    },
    async deepen(commits, depth) {
      const ends = await inStore('rev-list', '--max-parents=0', ...commits)
      return ends !== undefined && fetch(ends.split('\n'), depth)
    },
    lastError: () => lastError,
  }
}
