import { UserError } from '../../src/errors.ts'
import { addToFreezeFile } from '../../src/signals/freeze-file.ts'
import { proposeFreeze, readFreeze } from '../../src/signals/freeze.ts'
import { memoryTree } from '../support/project.ts'

const NOW = new Date('2030-06-15T12:00:00Z')
const AT = { freezeFile: 'flaky_freeze.json', directory: '' }
const treeOf = (content) =>
  memoryTree({
    [AT.freezeFile]: typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  })
const read = (content, more = {}) => readFreeze(treeOf(content), { ...AT, ...more }, NOW)
const frozen = (...tests) => ({ expires: '2030-07-01', tests })
const result = (name, status = 'failed') => ({ id: `t.py::${name}`, name, runner: 'pytest', status })

test.each([
  [[], 'pass'],
  [['a'], 'warn'],
  [['a', 'b'], 'warn'],
  [['a', 'b', 'c'], 'fail'],
])('the active freezes %j are %s', (names, status) => {
  expect(read(frozen(...names)).signal).toEqual({ status, active: names.length })
})

test('expired and repeated entries do not count', () => {
  expect(read(frozen('a', 'a', { name: 'b', expires: '2030-01-01' })).signal.active).toBe(1)
})

test('a missing default file is off, and a missing named file an error', () => {
  expect(readFreeze(memoryTree({}), AT, NOW).signal.status).toBe('off')
  expect(() => readFreeze(memoryTree({}), { ...AT, freezeFile: 'ci/f.json' }, NOW)).toThrow(
    /ci\/f.json.*does not exist/,
  )
})

test('the file is found in the working directory, at the root, or by an absolute path', () => {
  const tree = { ...memoryTree({ 'app/f.json': JSON.stringify(frozen('a')) }), root: '/repo' }
  for (const freezeFile of ['./f.json', 'app/f.json', '/repo/app/f.json']) {
    expect(readFreeze(tree, { freezeFile, directory: 'app' }, NOW).signal.active).toBe(1)
  }
})

test('a name matches a full id or an own name, never a prefix or a file that did not load', () => {
  const { excuses } = read(frozen('test_a', 't.py::test_b', 't.py'))
  expect(['test_a', 'test_b', 'test_ab', 'test_a[1]'].map((name) => excuses(result(name)))).toEqual([
    true,
    true,
    false,
    false,
  ])
  expect(excuses({ ...result('test_a'), placeholder: true })).toBe(false)
})

test('every entry is accounted for, on its line', () => {
  const old = (name) => ({ name, expires: '2030-06-14' })
  const freeze = read(JSON.stringify(frozen('shown', 'typo', old('red'), old('green')), null, 2))
  const findings = freeze.review([result('shown'), result('red'), result('green', 'passed')])
  expect(findings.map(({ code, severity, line }) => [code, severity, line])).toEqual([
    ['frozen', 'note', 4],
    ['freeze-unmatched', 'note', 5],
    ['freeze-expired', 'fail', 6],
    ['freeze-stale', 'note', 10],
  ])
})

test.each([
  ['2030-06-15', 1],
  ['2030-06-14', 0],
  ['2030/6/15', 1],
  ['2030-06-15T11:59:00Z', 0],
  ['2030-06-15 12:01', 1],
  ['2030-06-15T13:00:00+02:00', 0],
  ['2030-06-15T11:00:00.123456-0200', 1],
])('at noon on the 15th, %s leaves %d active', (expires, active) => {
  expect(read({ expires, tests: ['a'] }).signal.active).toBe(active)
})

const CLEAN = JSON.stringify(frozen('größe'), null, 2)

test.each([
  ['a byte order mark and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['decomposed accents', CLEAN.normalize('NFD')],
  ['Latin-1', Buffer.from(CLEAN, 'latin1')],
  ['a comment and a trailing comma', CLEAN.replace('e"\n', 'e", // slow\n')],
])('reads a file with %s', (_, content) => {
  expect(read(content).excuses(result('größe'))).toBe(true)
})

test.each([
  ['{\n"expires": "2030-07-01",\n"tests": ["a" "b"]}', /line 3, column 15/],
  ['', /line 1/],
  ['{"test": []}', /"tests" must be a list/],
  ['{"tests": [\n"a"]}', /line 2: a never expires/],
  ['{"tests": [],\n"expires": "01/02/2030"}', /line 2: "01\/02\/2030" is not a date/],
  ['{"tests": [], "expires": "2030-02-30"}', /is not a date/],
  ['{"expires": "2030-07-01", "tests": [\n\n{"test": "a"}]}', /line 3: an entry must be/],
  ['{"expires": "2030-07-01", "tests": [{"name": "a",\n"expiry": "2030-01-01"}]}', /line 2: "expiry"/],
  ['{"expires": "2030-07-01", "tests": ["a"],\n"tests": []}', /line 2: "tests" is there twice/],
])('says where %j is broken', (content, message) => {
  expect(() => read(content)).toThrow(UserError)
  expect(() => read(content)).toThrow(message)
})

test('a change can thaw a test, and can neither freeze nor renew one', () => {
  const base = treeOf(frozen('kept', 'thawed', { name: 'renewed', expires: '2030-01-01' }))
  const { excuses, signal } = read(frozen('kept', 'added', 'renewed'), { base })
  expect(['kept', 'thawed', 'added', 'renewed'].filter((name) => excuses(result(name)))).toEqual(['kept'])
  expect(signal.active).toBe(1)
  expect(read(frozen('a'), { base: treeOf('{') }).signal.active).toBe(0)
})

test('a proposal is a freeze file that holds for two weeks', () => {
  const proposal = proposeFreeze([{ test: 'a "b"', failed: 3, runs: 10 }], NOW)
  expect(JSON.parse(proposal).tests).toEqual([{ name: 'a "b"', expires: '2030-06-29', reason: 'failed 3 of 10 runs' }])
  expect(read(proposal).excuses(result('a "b"'))).toBe(true)
})

test.each([
  '\uFEFF{"tests": []}',
  '{\r\n  "expires": "2030-07-01", // ours\r\n  "tests": [\r\n    "a", // slow\r\n  ]\r\n}',
])('adding to %j keeps all that was there', (text) => {
  const added = addToFreezeFile('f', text, [{ name: 'b', expires: '2030-07-01', reason: '' }])
  expect(read(added).excuses(result('b'))).toBe(true)
  expect(added.replace(/\s*\{"name.*?\},?|\s/g, '')).toBe(text.replace(/\s/g, ''))
})
