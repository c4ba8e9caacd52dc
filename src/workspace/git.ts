import { exec } from '@actions/exec'
import { UserError } from '../errors.ts'

export interface GitOptions {
  input?: Buffer
  env?: Record<string, string>
}

export interface GitResult {
  ok: boolean
  stdout: Buffer
  stderr: string
}

export async function tryGit(cwd: string, args: string[], { input, env }: GitOptions = {}): Promise<GitResult> {
  const stdout: Buffer[] = []
  const stderr: Buffer[] = []
  const code = await exec('git', args, {
    cwd,
    input,
    // Without optional locks, git does not refresh the checkout's index.
    env: { ...process.env, GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0', ...env },
    silent: true,
    ignoreReturnCode: true,
    listeners: { stdout: (chunk) => stdout.push(chunk), stderr: (chunk) => stderr.push(chunk) },
  })
  return { ok: code === 0, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString().trim() }
}

export async function git(cwd: string, args: string[], options?: GitOptions): Promise<Buffer> {
  const { ok, stdout, stderr } = await tryGit(cwd, args, options)
  if (!ok) throw new UserError(`git ${args.join(' ')} failed: ${stderr}`)
  return stdout
}

/** For commands given `-z`. */
export async function gitList(cwd: string, args: string[], options?: GitOptions): Promise<string[]> {
  return (await git(cwd, args, options)).toString().split('\0').slice(0, -1)
}
