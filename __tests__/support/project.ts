import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'

const made = []
afterAll(() => made.forEach((dir) => fs.rmSync(dir, { recursive: true, force: true })))

/** An empty folder that is removed after the test file. */
export function scratch() {
  const dir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'pg-test-')))
  made.push(dir)
  return dir
}

/** Writes `{ path: content }` below `dir`; null deletes. */
export function write(dir, files) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(dir, name)
    fs.mkdirSync(path.dirname(file), { recursive: true })
    if (content === null) fs.rmSync(file)
    else fs.writeFileSync(file, content)
  }
  return dir
}

export function git(dir, ...args) {
  const settings = ['user.name=test', 'user.email=test@example.com', 'core.autocrlf=false', 'commit.gpgsign=false']
  return execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], {
    cwd: dir,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
  })
}

export function commit(dir, files = {}, message = 'Change') {
  write(dir, files)
  git(dir, 'add', '-A')
  git(dir, 'commit', '-qm', message, '--allow-empty')
  return git(dir, 'rev-parse', 'HEAD').trim()
}

/** A repository with one commit on main. */
export function project(files) {
  const dir = scratch()
  git(dir, 'init', '-qb', 'main')
  commit(dir, files)
  return dir
}

/** The diff that writing `files` would make in the clean repository `dir`, which is left as it was. */
export function diffOf(dir, files) {
  write(dir, files)
  git(dir, 'add', '-A')
  const diff = git(dir, 'diff', '--cached', '--binary')
  git(dir, 'reset', '-q', '--hard')
  return diff
}

/** One diff file for each set of changed files, as candidates c1, c2, …; gives the glob for `patches`. */
export function patchFiles(dir, ...changes) {
  const diffs = changes.map((files, index) => [`${String(index).padStart(3, '0')}.diff`, diffOf(dir, files)])
  return `${write(scratch(), Object.fromEntries(diffs)).replaceAll('\\', '/')}/*.diff`
}

/** A Tree over `{ path: content }`. */
export function memoryTree(files) {
  return {
    paths: Object.keys(files).sort(),
    read: (name) => (Object.hasOwn(files, name) ? { bytes: Buffer.from(files[name]), mode: '100644' } : undefined),
  }
}
