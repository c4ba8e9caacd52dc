import fs from 'node:fs'
import path from 'node:path'
import { findBash, WINDOWS } from './programs.ts'

const RUNNER_FILES = ['GITHUB_OUTPUT', 'GITHUB_ENV', 'GITHUB_PATH', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY']

/** These reach for the network on their own account, which would look like a need of the tests. */
const QUIET = {
  npm_config_update_notifier: 'false',
  NO_UPDATE_NOTIFIER: '1',
  PIP_DISABLE_PIP_VERSION_CHECK: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  TURBO_TELEMETRY_DISABLED: '1',
  DOTNET_CLI_TELEMETRY_OPTOUT: '1',
}

/** Makes the folder that a run shares with us. The runner's command files give way to throwaway ones in it. */
export function prepareShared(shared: string, outer: Readonly<Record<string, string>>) {
  const exchange = path.join(shared, 'exchange')
  fs.mkdirSync(exchange, { recursive: true })
  const env: Record<string, string> = { ...QUIET, ...outer }
  for (const name of RUNNER_FILES.filter((name) => name in outer)) {
    env[name] = path.join(shared, name)
    fs.writeFileSync(env[name], '')
  }
  return { exchange, env }
}

export const quoted = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`

/** Names that bash cannot export by itself. */
const AWKWARD = /\W|^\d|^(SHELLOPTS|BASHOPTS|BASH_VERSINFO|E?UID|PPID)$/

export interface Launch {
  script: string
  cwd: string
  env: Record<string, string>
  /** Shell commands that finish setting up the copy. */
  prelude?: string[]
}

/** The environment travels in a private file: arguments are public, and sudo would filter and log variables. */
export function writeLaunch(shared: string, { script, cwd, env, prelude = [] }: Launch): string {
  const [launch, command] = [path.join(shared, 'launch.sh'), path.join(shared, 'command.sh')]
  // On Windows bash translates the PATH as it starts, so there the variables are given to the process instead.
  const variables = WINDOWS ? [] : Object.entries(env).filter(([name]) => !/^((OLD)?PWD|SHLVL|_)$/.test(name))
  const words = (awkward: boolean) =>
    variables.filter(([name]) => AWKWARD.test(name) === awkward).map(([name, value]) => quoted(`${name}=${value}`))
  const lines = [
    'set -e',
    '{',
    ...prelude,
    `cd ${quoted(cwd)}`,
    '} 2>&3',
    WINDOWS ? 'exec 2>&1' : 'unset $(compgen -e) 2>/dev/null || :',
    ...words(false).map((word) => `export ${word}`),
    'echo started >&3',
    [
      'exec',
      ...(words(true).length > 0 ? ['/usr/bin/env', ...words(true)] : []),
      `${quoted(findBash())} --noprofile --norc -eo pipefail ${quoted(command)} 3>&-`,
    ].join(' '),
  ]
  fs.writeFileSync(command, `${script.replaceAll('\r\n', '\n')}\n`)
  fs.writeFileSync(launch, `${WINDOWS ? 'exec 3>&2\n' : ''}${lines.join('\n')}\n`, { mode: 0o600 })
  return launch
}
