import { execFileSync, spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { readDiff } from '../../src/patch/read.ts'
import { commit, diffOf, git, project, scratch, write } from '../support/project.ts'
import { outcome, stateTree } from '../support/reading.ts'

const NAME = 'src/my prix é.js'
const BEFORE = '// é\nconst a = 1\n\nconst b = 2\nconst c = 3\n\n'
const AFTER = BEFORE.replace('b = 2', 'b = "ü"')
const read = (diff, files = { [NAME]: BEFORE }) => outcome(readDiff(Buffer.from(diff), stateTree(files)))

describe('a patch file as people save it', () => {
  const dir = project({ [NAME]: BEFORE })
  commit(dir, { [NAME]: AFTER }, 'Fix\n\n- a list\n@@ -1 +1 @@\n+ more')
  const diff = (...flags) => git(dir, 'diff', ...flags, 'HEAD^', 'HEAD')
  const crlf = diff().replaceAll('\n', '\r\n')
  const plainDiff = (files, ...args) => spawnSync('diff', args, { cwd: write(scratch(), files) }).stdout

  test.each(
    Object.entries({
      plain: diff(),
      CRLF: crlf,
      BOM: `\ufeff${diff()}`,
      'UTF-16 from PowerShell': Buffer.from(`\ufeff${crlf}`, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\ufeff${diff()}`, 'utf16le').swap16(),
      'Latin-1': Buffer.from(diff(), 'latin1'),
      'colour codes': diff('--color=always'),
      'no prefix': diff('--no-prefix'),
      'other prefixes': diff('--src-prefix=old/', '--dst-prefix=new/'),
      'no context': diff('-U0'),
      'unquoted names': git(dir, '-c', 'core.quotePath=false', 'diff', 'HEAD^'),
      'format-patch mail': git(dir, 'format-patch', '-1', '--stdout'),
      'format-patch mail with CRLF': git(dir, 'format-patch', '-1', '--stdout').replaceAll('\n', '\r\n'),
      'git show': git(dir, 'show', '--stat', '-p'),
      'trailing blanks trimmed': diff()
        .replace(/[ \t]+$/gm, '')
        .trimEnd(),
      'a Markdown fence': `Try this:\n\n\`\`\`diff\n${diff()}\`\`\`\n\n- thanks\n`,
      'diff -u with a backup': plainDiff({ [`${NAME}.orig`]: BEFORE, [NAME]: AFTER }, '-u', `${NAME}.orig`, NAME),
      'diff -u with a new copy': plainDiff({ [NAME]: BEFORE, fixed: AFTER }, '-u', `./${NAME}`, 'fixed'),
      'diff -ru of two folders': plainDiff({ [`v1/${NAME}`]: BEFORE, [`v2/${NAME}`]: AFTER }, '-ru', 'v1', 'v2'),
    }),
  )('%s', (_, saved) => expect(read(saved)).toEqual({ [NAME]: AFTER }))

  test('diff -ruN adds and deletes', () => {
    const saved = plainDiff({ 'v1/gone': 'x\n', 'v2/new': 'y\n' }, '-ruN', 'v1', 'v2')
    expect(read(saved, { gone: 'x\n' })).toEqual({ gone: null, new: 'y\n' })
  })

  test('an LF diff fits a CRLF checkout, and so does a CRLF one', () => {
    const windows = (text) => text.replaceAll('\n', '\r\n')
    for (const saved of [diff(), crlf])
      expect(read(saved, { [NAME]: windows(BEFORE) })).toEqual({ [NAME]: windows(AFTER) })
  })

  test('a series of mails applies in order', () => {
    const series = project({ x: 'a\n' })
    for (const x of ['b\n', 'c\n']) commit(series, { x })
    expect(read(git(series, 'format-patch', '-2', '--stdout'), { x: 'a\n' })).toEqual({ x: 'c\n' })
  })
})

test('a binary delta applies only to the content that it was made for', () => {
  const before = Buffer.concat(
    Array.from({ length: 200 }, (_, index) => createHash('sha1').update(`${index}`).digest()),
  )
  const after = Buffer.concat([before.subarray(0, 900), Buffer.from('new'), before.subarray(1000)])
  const diff = Buffer.from(diffOf(project({ x: before }), { x: after }))
  expect(diff.toString()).toContain('\ndelta ')
  expect(readDiff(diff, stateTree({ x: before })).patch.changes[0].after.bytes).toEqual(after)
  expect(read(diff, { x: after })).toMatch(/made for other content/)
})

test('every changed line is applied where git drops those past a wrong count', () => {
  const diff = '--- a/x\n+++ b/x\n@@ -1,2 +1,2 @@\n-a\n+A\n b\n-c\n+C\n'
  expect(execFileSync('git', ['apply', '--numstat'], { input: diff, cwd: scratch() }).toString()).toBe('1\t1\tx\n')
  expect(read(diff, { x: 'a\nb\nc\n' })).toEqual({ x: 'A\nb\nC\n' })
})

const adding = (name) => `--- /dev/null\n+++ ${name}\n@@ -0,0 +1 @@\n+x\n`
const link = { bytes: Buffer.from('/tmp'), mode: '120000' }

test.each(['b/../x', 'b/src/../../x', '/tmp/x', 'b/.git/hooks/pre-commit', 'b/sub/.GIT/config', 'b/link/x', 'C:\\x'])(
  '%s is outside the project',
  (name) => expect(read(adding(name), { link })).toMatch(/^outside/),
)

test('a link that the patch itself makes leads nowhere, in either order', () => {
  const making = `diff --git a/l b/l\nnew file mode 120000\n${adding('b/l')}`
  for (const diff of [making + adding('b/l/x'), adding('b/l/x') + making]) expect(read(diff, {})).toMatch(/^outside/)
})

test.each([
  ['', /no unified diff/],
  ['1c1\n< a\n---\n> b\n', /no unified diff/],
  ['diff --git a/x b/x\nBinary files a/x and b/x differ\n', /--binary/],
  ['diff --git a/x b/x\nindex 1..2\nGIT binary patch\nliteral 3\nKoops\n\n', /damaged/],
  ['diff --git a/s b/s\nindex 1..2 160000\n--- a/s\n+++ b/s\n@@ -1 +1 @@\n-Subproject\n+Subproject 2\n', /submodule/],
  ['--- a/y\n+++ b/y\n@@ -1 +1 @@\n-a\n+b\n', /y does not exist/],
  ['--- a/x\n+++ b/x\n@@ -1 +1 @@\n-other\n+b\n', /In x, the text at "other" is not there/],
  ['--- a/x\n+++ b/x\n@@ -1 +1 @@\n-a\n+a\n', /changes nothing/],
  [adding('b/x'), /exists already/],
  [adding('b/x/y'), /a file and a folder/],
  [adding('b/dir'), /a file and a folder/],
])('%j is refused with its reason', (diff, reason) => expect(read(diff, { x: 'a\n', 'dir/z': '' })).toMatch(reason))

test('a blank line in a new file stays without its mark, and blanks after the patch are not part of it', () => {
  expect(read('--- /dev/null\n+++ b/n\n@@ -0,0 +1,3 @@\n+a\n\n+b\n   \n', {})).toEqual({ n: 'a\n\nb\n' })
})

test('hunks that fit everywhere are refused before they take long', () => {
  expect(read(`--- a/x\n+++ b/x\n${'@@\n x\n+y\n'.repeat(20_000)}`, { x: 'x\n'.repeat(20_000) })).toMatch(
    /too many places/,
  )
})

test('a patch past the limit is refused', () => expect(read(Buffer.alloc(17 * 2 ** 20))).toMatch(/16 MiB/))
