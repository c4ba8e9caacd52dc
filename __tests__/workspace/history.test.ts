import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { openCheckout } from '../../src/workspace/checkout.ts'
import { changeSinceBase } from '../../src/workspace/history.ts'
import { commit, git, project, scratch, write } from '../support/project.ts'

function stateOfGit(dir) {
  const entries = fs.readdirSync(path.join(dir, '.git'), { recursive: true, withFileTypes: true })
  const files = entries.filter((entry) => entry.isFile()).map((entry) => path.join(entry.parentPath, entry.name))
  return files.map((file) => `${file} ${createHash('sha1').update(fs.readFileSync(file)).digest('hex')}`)
}

/** `{ base, files: { path: [before, after] } }`, having checked that .git is as it was. */
async function since(dir, request = {}) {
  const checkout = await openCheckout(dir, '.')
  const before = stateOfGit(dir)
  const change = await changeSinceBase(checkout, request)
  expect(stateOfGit(dir)).toEqual(before)
  const sides = change?.changes.map(({ path, before, after }) => [
    path,
    [before, after].map((side) => side?.bytes.toString()),
  ])
  return change && { base: change.base, files: Object.fromEntries(sides) }
}

/** A branch of three commits, and a main that moved on after it branched off. */
function upstream() {
  const dir = project({ a: 'old', b: 'old' })
  const fork = commit(dir, { c: 'old' })
  git(dir, 'checkout', '-qb', 'topic')
  const head = ['1', '2', 'new'].map((a) => commit(dir, { a })).at(-1)
  git(dir, 'checkout', '-q', 'main')
  const tip = commit(dir, { b: 'theirs' })
  git(dir, 'checkout', '-qb', 'merged')
  git(dir, 'merge', '-q', '--no-edit', 'topic')
  git(dir, 'checkout', '-q', 'main')
  git(dir, 'config', 'uploadpack.allowFilter', 'true')
  return { dir, fork, head, tip }
}

/** As actions/checkout leaves it. */
function shallow(origin, ref) {
  const dir = scratch()
  git(dir, 'init', '-q')
  git(dir, 'remote', 'add', 'origin', `file://${origin}`)
  git(dir, 'fetch', '-q', '--depth=1', 'origin', ref)
  git(dir, 'checkout', '-q', '--detach', 'FETCH_HEAD')
  return dir
}

const remote = upstream()
const OURS = { a: ['old', 'new'] }

test('committed, staged, unstaged and untracked work all count; ignored and installed files do not', async () => {
  const dir = project({ a: '1', b: '1', c: '1', gone: '1', same: '1', '.gitignore': 'log' })
  git(dir, 'checkout', '-qb', 'topic')
  commit(dir, { a: '2', same: '2' })
  write(dir, { b: '2' })
  git(dir, 'add', 'b')
  write(dir, { c: '2', same: '1', gone: null, 'nü w': '2', log: '', 'node_modules/x/index.js': '' })
  const changed = ['1', '2']
  expect((await since(dir)).files).toEqual({
    a: changed,
    b: changed,
    c: changed,
    gone: ['1', undefined],
    'nü w': [undefined, '2'],
  })
})

test('a shallow merge commit is compared with its absent first parent', async () => {
  expect(await since(shallow(remote.dir, 'merged'), { base: remote.tip })).toEqual({ base: remote.tip, files: OURS })
})

test.each([
  ['a base that moved on', { base: remote.tip }],
  ['a branch name', { base: 'origin/main' }],
  ['a push of a new branch', { base: '0'.repeat(40), defaultBranch: 'main' }],
  ['an ancestor several commits back, as in a merge queue', { base: remote.fork }],
  ['a relative name', { base: 'HEAD~3' }],
  ['no hint at all', {}],
])('a shallow head commit finds the fork from %s', async (_, request) => {
  expect(await since(shallow(remote.dir, 'topic'), request)).toEqual({ base: remote.fork, files: OURS })
})

test('a partial clone fetches the files of the base', async () => {
  const dir = scratch()
  git(dir, 'clone', '-q', '--filter=blob:none', '--branch=topic', `file://${remote.dir}`, '.')
  expect(await since(dir)).toEqual({ base: remote.fork, files: OURS })
})

test('a bad base is an error, and no base is nothing', async () => {
  await expect(since(shallow(remote.dir, 'topic'), { base: 'mian' })).rejects.toThrow(/base mian .*remote ref mian/)
  const dir = project({ a: '' })
  await expect(since(dir, { base: '--help' })).rejects.toThrow(/no remote/)
  git(dir, 'branch', '-m', 'work')
  expect(await since(dir)).toBeUndefined()
})

test('the base is read through the line-ending rules and filters of the working tree', async () => {
  const dir = project({
    '.gitattributes': '*.txt eol=crlf\n*.up filter=upper',
    'a.txt': '1\n2\n',
    'b.txt': '1\n',
    'c.up': 'x',
  })
  git(dir, 'config', 'filter.upper.smudge', 'tr a-z A-Z')
  git(dir, 'config', 'filter.upper.clean', 'tr A-Z a-z')
  write(dir, { 'a.txt': '1\r\n3\r\n', 'b.txt': '1\r\n', 'c.up': 'Y' })
  expect((await since(dir)).files).toEqual({ 'a.txt': ['1\r\n2\r\n', '1\r\n3\r\n'], 'c.up': ['X', 'Y'] })
})

test('a moved submodule shows as its files, and a link as its target', async () => {
  const dir = project({ a: '' })
  git(dir, '-c', 'protocol.file.allow=always', 'submodule', '-q', 'add', project({ data: 'old' }), 'sub')
  fs.symlinkSync('a', path.join(dir, 'link'))
  const base = commit(dir)
  commit(path.join(dir, 'sub'), { data: 'new' })
  commit(dir, { link: null })
  expect((await since(dir, { base })).files).toEqual({ 'sub/data': ['old', 'new'], link: ['a', undefined] })
})
