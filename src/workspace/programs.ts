import { execFile } from 'node:child_process'
import path from 'node:path'
import { promisify } from 'node:util'
import { UserError } from '../errors.ts'
import { RUNTIME_DIR } from '../runtime.ts'
import { entryAt } from './paths.ts'

export const WINDOWS = process.platform === 'win32'

export const runtimeFile = (name: string) => path.join(RUNTIME_DIR, 'workspace', name)

/** On Windows the first bash on the PATH is often WSL's, so take the one beside git, as the Actions runner does. */
export function findBash(): string {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter((folder) => path.isAbsolute(folder))
  const choices = WINDOWS
    ? folders
        .filter((folder) => entryAt(path.join(folder, 'git.exe')))
        .flatMap((folder) => ['../bin/bash.exe', '../../bin/bash.exe'].map((bash) => path.join(folder, bash)))
    : [...folders, '/bin'].map((folder) => path.join(folder, 'bash'))
  const bash = choices.find(entryAt)
  if (!bash)
    throw new UserError('bash was not found, and the test command runs in it. Install it and put it on the PATH.')
  return bash
}

/** Runs a standard Unix tool; on Windows, the one that comes with git. */
export async function tool(name: string, args: string[], options: { cwd?: string; signal?: AbortSignal } = {}) {
  const [program, first] = WINDOWS ? [findBash(), ['-c', 'set -f; "$0" "$@"', name]] : [name, []]
  const env = WINDOWS
    ? { ...process.env, MSYS: 'noglob' }
    : { PATH: `/usr/bin:/bin:${process.env.PATH ?? ''}`, LC_ALL: 'C' }
  return (await promisify(execFile)(program, [...first, ...args], { ...options, env, maxBuffer: Infinity })).stdout
}
