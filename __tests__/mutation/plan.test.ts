import { mutateFile } from '../../src/mutation/find.ts'
import { independentBatches } from '../../src/mutation/plan.ts'
import { readReach } from '../../src/mutation/reach.ts'

test.each([
  ['a.js', 'function f(a) { let sum = 0; const out = []; for (const n of a) { sum += n; out.push(n) } }', false],
  ['a.js', 'function f(a) { return (cache ??= a) }', true],
  ['a.js', 'function f(a) { cache.set(a, 1) }', true],
  ['a.js', 'function once(f) { let value; return () => (value = value || f()) }', true],
  ['a.js', 'const f = memoize((a) => a)', true],
  ['a.py', 'def f(a):\n    out = {}\n    out[a] = 1\n    a += 1\n', false],
  ['a.py', 'def f(a, seen={}):\n    seen[a] = 1\n', true],
  ['a.py', '@cache\ndef f(a):\n    return a\n', true],
])('%s: whether %s keeps state', async (path, text, expected) => {
  expect((await mutateFile(path, text)).stateful.size > 0).toBe(expected)
})

/** Sites 0, 1 and 2 are the bodies of `helper`, `a` and `b`; marks 1.0 and 1.1 are the tests of `a` and `b`. */
async function runsFor(helper, log) {
  const file = await mutateFile(
    'a.js',
    `const helper = (x) => ${helper}\nconst a = () => helper(1)\nconst b = () => helper(2)\n`,
  )
  const tests = [{ name: 'a' }, { name: 'b' }]
  const results = tests.map(({ name }) => ({ id: name, name, file: 't.js' }))
  const reachOf = readReach(log.join('\n'), [file], [{ path: 't.js', tag: 1, tests }], results)
  const batches = independentBatches(file.mutants.map((mutant) => ({ ...mutant, ...reachOf(mutant) })))
  return batches.map((batch) => batch.map(({ line }) => line))
}

test('mutants share a run only where neither can affect the tests of the other', async () => {
  const log = ['0.1 1.0', '0.0 1.0', '0.2 1.1', '0.0 1.1']
  expect(await runsFor('-x', log)).toEqual([[1], [2, 3]])
  expect(await runsFor('(last = x)', log)).toEqual([[2], [3]])
  expect(await runsFor('x', [...log, '0.2 1.0'])).toEqual([[2], [3]])
  expect(await runsFor('x', [...log, '0.2'])).toEqual([[2], [3]])
})
