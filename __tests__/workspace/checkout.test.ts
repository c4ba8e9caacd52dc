import fs from 'node:fs'
import path from 'node:path'
import { UserError } from '../../src/errors.ts'
import { openCheckout } from '../../src/workspace/checkout.ts'
import { applyEdits } from '../../src/workspace/edits.ts'
import { commit, git, project, scratch, write } from '../support/project.ts'
import { editsOf } from '../support/workspace.ts'

const posixTest = process.platform === 'win32' ? test.skip : test
const fingerprintOf = async (dir, options) => (await openCheckout(dir, '.')).fingerprint(options)

test('lists the working tree as it stands, submodules included', async () => {
  const dir = project({ '.gitignore': 'ignored\n', 'gone.js': '', 'sub dir/ü.js': 'text' })
  git(dir, '-c', 'protocol.file.allow=always', 'submodule', 'add', project({ 'inner.js': 'inner' }), 'vendor')
  write(dir, { 'gone.js': null, ignored: 'data', 'new.js': '' })
  const checkout = await openCheckout(dir, 'sub dir')
  expect(checkout.directory).toBe('sub dir')
  expect(checkout.paths).toEqual(['.gitignore', '.gitmodules', 'new.js', 'sub dir/ü.js', 'vendor/inner.js'])
  expect(checkout.read('vendor/inner.js').bytes.toString()).toBe('inner')
  expect(checkout.read('ignored').bytes.toString()).toBe('data')
})

posixTest('reads nothing outside the project, in .git or through a link', async () => {
  const dir = project({ 'a/b': '' })
  const outside = write(scratch(), { secret: 'x' })
  fs.symlinkSync(outside, path.join(dir, 'link'))
  const checkout = await openCheckout(dir, '.')
  for (const name of [
    'link/secret',
    `../${path.basename(outside)}/secret`,
    `${outside}/secret`,
    '.git/config',
    'a',
    'a/b/c',
  ]) {
    expect(checkout.read(name)).toBeUndefined()
  }
  expect(checkout.read('link')).toEqual({ bytes: Buffer.from(outside), mode: '120000' })
})

test('names the cause where there is no folder or no repository', async () => {
  await expect(openCheckout(project({ a: '' }), 'missing')).rejects.toThrow(/working-directory.*not a folder/)
  await expect(openCheckout(scratch(), '.')).rejects.toThrow(/not in a git repository/)
})

test('the fingerprint follows content alone, and leaves .git as it was', async () => {
  const dir = project({ a: '1', b: '' })
  const first = await fingerprintOf(dir)
  write(dir, { 'new file': 'x' })
  expect(await fingerprintOf(dir, { trackedOnly: true })).toBe(first)
  write(dir, { a: '2', b: null })
  const gitState = () => [git(dir, 'count-objects'), fs.readFileSync(path.join(dir, '.git/index'))]
  const before = gitState()
  const dirty = await fingerprintOf(dir)
  expect(gitState()).toEqual(before)
  expect(dirty).not.toBe(first)
  commit(dir)
  expect(await fingerprintOf(dir)).toBe(dirty)
})

test('edits add, delete, and swap a file for a folder', async () => {
  const dir = write(scratch(), { a: 'file', 'only/one': '', 'b/c': '' })
  await applyEdits(dir, editsOf({ a: null, 'a/inner': 'x', 'only/one': null, b: 'now a file', 'b/c': null }))
  expect(fs.readdirSync(dir, { recursive: true }).sort()).toEqual(['a', path.join('a', 'inner'), 'b'])
})

posixTest('an edit keeps permissions, spares a hard link and is dated in a later second', async () => {
  const dir = write(scratch(), { a: 'old' })
  const [file, twin] = [path.join(dir, 'a'), path.join(dir, 'twin')]
  fs.chmodSync(file, 0o600)
  fs.linkSync(file, twin)
  await applyEdits(dir, editsOf({ a: 'new' }))
  expect(fs.readFileSync(twin, 'utf8')).toBe('old')
  expect(fs.statSync(file).mode & 0o777).toBe(0o600)
  expect(Math.floor(fs.statSync(file).mtimeMs / 1000)).toBeGreaterThan(Math.floor(fs.statSync(twin).mtimeMs / 1000))
})

posixTest('nothing is written if one edit leaves the project', async () => {
  const [dir, outside] = [scratch(), scratch()]
  fs.symlinkSync(outside, path.join(dir, 'link'))
  for (const name of ['link/x', '../x', '.git/hooks/x']) {
    await expect(applyEdits(dir, editsOf({ fine: '', [name]: '' }))).rejects.toThrow(UserError)
  }
  expect([fs.readdirSync(dir), fs.readdirSync(outside)]).toEqual([['link'], []])
})
