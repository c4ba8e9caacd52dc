import { missingTests } from '../../src/checks/missing-tests.ts'

const one = (id, status = 'passed', more = {}) => ({ id, name: id, status, file: 'a.js', line: 3, ...more })
const messages = (before, tests) => missingTests(before, { tests }).map(({ message }) => message)

test('a test that is gone or newly skipped is refused at its place', () => {
  const before = [one('gone'), one('muted', 'failed'), one('kept'), one('idle', 'skipped')]
  const place = { code: 'test-missing', severity: 'refuse', file: 'a.js', line: 3 }
  expect(missingTests(before, { tests: [one('muted', 'skipped'), one('kept')] })).toEqual([
    { ...place, message: 'gone ran before the change and does not run after it.' },
    { ...place, message: 'muted ran before the change and is skipped after it.' },
  ])
})

test.each([
  ['its own tests run', 'a.js', [one('t')], 0],
  ['its tests are all skipped', 'a.js', [one('t', 'skipped')], 1],
  ["only another file's tests run", 'a.js', [one('t', 'passed', { file: 'b.js' })], 1],
  ['tests run whose file is unknown', 'a.js', [one('t', 'passed', { file: undefined })], 0],
  ['it has no name, and tests run', undefined, [one('t')], 0],
  ['it has no name, and nothing runs', undefined, [], 1],
])('a file that did not load, when %s', (_, file, after, count) => {
  expect(messages([one('load', 'failed', { placeholder: true, file })], after)).toHaveLength(count)
})

test('past twenty, the rest are counted', () => {
  const tests = (length) => Array.from({ length }, (_, at) => one(`t${at}`))
  expect([20, 21].map((length) => messages(tests(length), []).length)).toEqual([20, 21])
  expect(missingTests(tests(23), { tests: [] }).slice(20)).toEqual([
    { code: 'test-missing', severity: 'refuse', message: '3 more tests no longer run.' },
  ])
})
