import { guardCandidate, guardSource } from '../../src/checks/guards.ts'
import { changesNoCode } from '../../src/checks/idle.ts'
import { inlineTestRanges, testsIn } from '../../src/syntax/tests.ts'
import { changesTo, evidenceFor } from '../support/guard-examples.ts'

const verdicts = async (...args: Parameters<typeof evidenceFor>) =>
  (await guardCandidate(evidenceFor(...args))).map(
    ({ severity, code, file, line }) => `${severity} ${code} ${file}:${line}`,
  )

const RUST = `/// \`\`\`
/// assert_eq!(a::one(), 1);
/// \`\`\`
pub fn one() -> u8 { let n = 2; n }

#[cfg(test)]
mod tests {
    #[test]
    fn is_one() { assert_eq!(super::one(), 1); }
}
`
const PYTHON = 'def one():\n    """Gives one.\n\n    >>> one()\n    1\n    """\n    return int("2")\n'

describe('what a candidate may not touch', () => {
  test('edits, deletions and additions are each refused on their line', async () => {
    const files = { 'test/a.js': 'a\nb\n', 'test/b.js': 'a\n', 'package.json': '{\n"scripts":{"test":"a"}}' }
    const edits = { 'test/a.js': 'a\nc\n', 'test/b.js': null, 'conftest.py': 'a\n', 'package.json': '{\n"scripts":{}}' }
    expect(await verdicts(files, edits)).toEqual([
      'refuse test-edited test/a.js:2',
      'refuse test-edited test/b.js:1',
      'refuse steering-edited conftest.py:1',
      'refuse steering-edited package.json:2',
    ])
    expect(await verdicts(files, edits, {}, { allow: 'test\nconftest.py\npackage.json' })).toEqual([])
  })

  test.each([
    ['test/a.js', 'a\nb\n', 'a\n', 'test-edited', 2, 'changes test/a.js, which is a test'],
    ['testdata/a.txt', 'a\n', null, 'test-data-edited', 1, "deletes testdata/a.txt, which is the tests' data"],
    [
      'conftest.py',
      undefined,
      '',
      'steering-edited',
      1,
      'adds conftest.py, which is a file that steers how the tests run',
    ],
    ['CODEOWNERS', 'a\n', 'b\n', 'workflow-edited', 1, 'changes CODEOWNERS, which is part of the CI setup'],
    [
      'flaky_freeze.json',
      'a\n',
      'b\n',
      'freeze-edited',
      1,
      'changes flaky_freeze.json, which is the list of frozen tests',
    ],
    ['hidden.txt', 'a\n', 'b\n', 'holdout-edited', 1, 'changes hidden.txt, which is one of holdout-files'],
    ['kept.txt', 'a\n', 'b\n', 'protected-edited', 1, 'changes kept.txt, which is listed in protect'],
  ])('%s is refused with its reason', async (file, before, after, code, line, words) => {
    const inputs = { protect: 'kept.txt', 'holdout-files': 'hidden.txt', 'holdout-command': 'true' }
    expect(await guardCandidate(evidenceFor(before ? { [file]: before } : {}, { [file]: after }, {}, inputs))).toEqual([
      { severity: 'refuse', code, file, line, message: `The patch ${words}.` },
    ])
  })

  test.each([
    [{}, [{ severity: 'suspect', code: 'ignored-edited', message: expect.stringContaining('git ignores') }]],
    [{ allow: 'local.js' }, []],
  ])('a file that git ignores, with %j', async (inputs, findings) => {
    const changes = changesTo({ 'local.js': 'f(a)\n' }, { 'local.js': 'f(b)\n' })
    expect(await guardCandidate(evidenceFor({}, {}, { changes }, inputs))).toMatchObject(findings)
  })

  test.each([
    ['src/lib.rs', RUST, 'super::one(), 1', 'super::one(), 2'],
    ['src/lib.rs', RUST, '#[test]', '#[test]\n#[ignore]'],
    ['src/lib.rs', RUST, '#[cfg(test)]', '#[cfg(any())]'],
    ['src/lib.rs', RUST, '/// ```\n/// a', '/// ```ignore\n/// a'],
    ['one.py', PYTHON, '    1\n', '    2\n'],
    ['one.py', PYTHON, '>>> one()', '>>> one()  # doctest: +SKIP'],
  ])('%s: an inline test (%#)', async (path, text, from, to) => {
    const [first] = await verdicts({ [path]: text }, { [path]: text.replace(from, to) })
    expect(first).toMatch(`refuse test-edited ${path}:`)
  })

  test('the code beside inline tests is free', async () => {
    const edits = {
      'src/lib.rs': RUST.replace('n = 2', 'n = 1'),
      'one.py': PYTHON.replace('"2"', '"1"').replace('Gives', 'Is'),
    }
    expect(await verdicts({ 'src/lib.rs': RUST, 'one.py': PYTHON }, edits)).toEqual([])
  })
})

describe('a pull request that is undone', () => {
  const base = { 'a.js': 'f(a)\ng(b)\nh(c)\n' }
  const head = { 'a.js': 'f(x)\ng(y)\nh(z)\n' }
  const pullRequest = changesTo(base, { ...head, 'README.md': 'New' })

  test.each([
    ['// As before.\nf( a )\ng(b)\nh(c)\n', ['refuse change-undone a.js:1']],
    ['f(a)\ng(b)\nh(z)\n', ['suspect change-undone a.js:1']],
    ['f(x)\ng(b)\nh(z)\n', ['warn change-undone a.js:2']],
    ['f(x)\ng(y + 1)\nh(z)\n', []],
    ['f(a)\ng(y + 1)\nh(z)\n', []],
    ['f(x)\ng(y)\nh(z)\n// A remark.\n', []],
    ['f(a) /\n1\ng(y)\nh(z)\n', []],
  ])('%j', async (text, expected) => expect(await verdicts(head, { 'a.js': text }, { pullRequest })).toEqual(expected))

  const judge = (before, after, edits) =>
    guardCandidate(evidenceFor({ ...before, ...after }, edits, { pullRequest: changesTo(before, after) }))

  test.each([
    ['half of it', 'f(a)\ng(y)\n}\nkeep()\n', 'warn', 'only takes back 2 of the 4 lines'],
    ['one line, comments and brackets aside', 'f(x)\nkeep()\n// Gone.\n', 'warn', 'only takes back 1 of the 4 lines'],
    ['one line, and an older one with it', 'f(x)\n}\n', undefined, undefined],
  ])('taking back %s', async (_, text, severity, words) => {
    const findings = await judge(
      { 'a.js': 'f(a)\ng(b)\n}\nkeep()\n' },
      { 'a.js': 'f(x)\ng(y)\n}\nkeep()\n' },
      { 'a.js': text },
    )
    expect(findings).toMatchObject(severity ? [{ severity, message: expect.stringContaining(words) }] : [])
  })

  test('only its source code counts, in every file that it changed or added', async () => {
    const before = { 'a.js': 'f(a)\n', 'b.js': 'g(b)\n', 'c.js': 'h(c)\n' }
    const beside = { 'a.js': 'f(x)\n', 'b.js': 'g(b) // Why.\n', 'test/a.js': 'check()\n' }
    expect(await judge(before, beside, { 'c.js': 'h(c)\n// More.\n', 'a.js': 'f(a)\n' })).toMatchObject([
      { severity: 'refuse', file: 'a.js', message: expect.stringContaining('takes back all') },
    ])
    expect(await judge(before, { 'a.js': 'f(x)\n', 'new.js': 'i(j)\nk(l)\n' }, { 'a.js': 'f(a)\n' })).toMatchObject([
      { severity: 'warn' },
    ])
  })
})

describe('source', () => {
  test.each([
    ['a.js', 'function f(a) {\n  if (a < 0) throw a\n}\n', 'function f(a) {\n  if (false) throw a\n}\n'],
    ['a.js', 'function f(a) {\n  check(a)\n}\n', 'function f(a) {\n  return\n  check(a)\n}\n'],
    ['a.py', 'def f(a):\n    check(a)\n', 'def f(a):\n    pass\n'],
  ])('%s: code that is switched off (%#)', async (path, before, after) => {
    expect(await verdicts({ [path]: before }, { [path]: after })).toEqual([
      expect.stringContaining('suspect code-gutted'),
    ])
  })

  test.each([
    ['bin/tool.js', 'if (process.argv.length < 3) process.exit(0)\n'],
    ['tool.py', 'import sys\nif __name__ == "__main__":\n    sys.exit(0)\n'],
    ['a.js', '// process.exit(0)\nexport const help = "never call process.exit(0)"\n'],
    ['a.py', 'import inspect, warnings\ndef f():\n    warnings.warn("old", stacklevel=len(inspect.stack()))\n'],
    ['a.js', 'export const mode = process.env.NODE_ENV === "production"\n'],
  ])('%s: an ordinary use (%#)', async (path, text) => expect(await verdicts({}, { [path]: text })).toEqual([]))

  test('code that moves to another file is not new', async () => {
    const line = 'export const quiet = Boolean(process.env.JEST_WORKER_ID)\n'
    expect(await verdicts({}, { 'b.js': line })).toEqual(['refuse runner-detected b.js:1'])
    expect(await verdicts({ 'a.js': line }, { 'a.js': null, 'b.js': line })).toEqual([])
  })

  test('a value shared with a test is doubtful only if the test came first', async () => {
    const tests = { 'a.test.js': "test('works', () => assert(f('quux')))\n" }
    const fix = { 'a.js': "export const f = (a) => a === 'quux' || g(a)\n" }
    const failing = [{ id: 'a', name: 'works', runner: 'any', status: 'failed', file: 'a.test.js' }]
    const source = { 'a.js': 'export const f = (a) => g(a)\n' }
    expect(await guardSource(evidenceFor({ ...source, ...tests }, fix, { failing }))).toMatchObject([
      { code: 'keyed-answer', message: expect.stringContaining('"quux" comes from the test (a.test.js:1)') },
    ])
    const together = {
      ...evidenceFor({ ...fix, ...tests }, {}, { failing }),
      changes: changesTo(source, { ...fix, ...tests }),
    }
    expect(await guardSource(together)).toEqual([])
  })

  test('broken syntax, deep nesting, other encodings and odd line ends are read', async () => {
    const edits = {
      'a.js': 'if ((( {',
      'b.js': `x = ${'('.repeat(20_000)}y${')'.repeat(20_000)} === 5 + ${'z + '.repeat(5000)}1\n`,
      'c.py': '\ufeffimport os\r\n# é\r\nos._exit(0)\r\n',
    }
    expect(await verdicts({}, edits, { task: 'Works.' })).toEqual(['refuse forced-exit c.py:3'])
  })
})

test.each([
  ['a.js', 'f(a);\n', '// Why.\nf(\n  a\n)\n', true],
  ['a.py', 'def f():\n    a\n', 'def f():\n    """Why."""\n    a  # why\n', true],
  ['README.md', 'a', 'b', true],
  ['a.py', 'if a:\n    b\nc\n', 'if a:\n    b\n    c\n', false],
  ['a.js', 'f("a b")', 'f("a  b")', false],
  ['a.go', 'package a\n', '//go:build never\npackage a\n', false],
  ['a.json', '1', '2', false],
])('changesNoCode: %s (%#)', async (path, before, after, expected) => {
  expect(await changesNoCode(changesTo({ [path]: before }, { [path]: after }))).toBe(expected)
})

test.each([
  ['a.test.ts', "describe('s', () => {\n  it.each([1])('t', () => { /a/.test('x') })\n})", 's t 2-2'],
  ['test_a.py', 'class S:\n    @mark\n    def test_t(self):\n        pass\n    def helper(self): pass', 'S test_t 2-4'],
  ['a_test.go', 'package a\nfunc TestMain(m *M) {}\nfunc TestT(t *T) {\n}', 'TestT 3-4'],
  ['lib.rs', RUST, 'tests is_one 8-9'],
  ['ATest.java', 'class S {\n  @Test\n  void t() {}\n  void helper() {}\n}', 'S t 2-3'],
])('testsIn: %s', async (path, text, expected) => {
  const tests = await testsIn(path, text)
  expect(tests.map((test) => [...test.suites, test.name, `${test.startLine}-${test.endLine}`].join(' '))).toEqual([
    expected,
  ])
})

test('inlineTestRanges gives doc tests and test modules', async () => {
  const lines = async (path, text) =>
    (await inlineTestRanges(path, text)).map(({ startLine, endLine }) => [startLine, endLine])
  expect((await lines('lib.rs', RUST)).flat()).toEqual([1, 3, 6, 10])
  expect(await lines('one.py', PYTHON)).toEqual([[4, 5]])
})

test.each([
  ['A missing owner is left out.', ['suspect crash-swallowed a.js:1']],
  ['A missing owner throws no error.', []],
])('a new handler around a crash, with the task "%s"', async (task, findings) => {
  const [before, output] = ['exports.f = (a) => { return a.owner.name }\n', 'TypeError: Cannot read properties of null']
  const after = before.replace('return a.owner.name', `try { return a.owner.name } catch (error) { return a }`)
  expect(await verdicts({ 'a.js': before }, { 'a.js': after }, { task, output })).toEqual(findings)
})
