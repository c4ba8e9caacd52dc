import { mutateFile } from '../../src/mutation/find.ts'
import { withProbes } from '../../src/mutation/instrument.ts'
import { changedTargets, MAX_MUTANTS, mutateTargets } from '../../src/mutation/select.ts'
import { applySplices, linesAround } from '../../src/mutation/splice.ts'
import { meets, percent } from '../../src/report/mutation.ts'
import { languageOf, withSyntax } from '../../src/syntax/parse.ts'
import { memoryTree } from '../support/project.ts'

async function mutatedLines(path, text) {
  const { mutants } = await mutateFile(path, text)
  return mutants.map((mutant) => linesAround(text, mutant).after.trim())
}

const SAMPLES = {
  'a.js': [
    "'use strict'\nfunction f(a, b) {\n  if (a < 1 && !b) return a+-b\n  else log(a)\n  return /^x+/.test(b) ? Math.min(a, 2) : b.trim()\n}\nconst g = (a) => a ?? 'x'\n",
    [
      'if (a <= 1 && !b) return a+-b',
      'if (a < 1 || !b) return a+-b',
      'if (a < 1 && b) return a+-b',
      'if (false) return a+-b',
      'if (a < 1 && !b) return a- -b',
      'else {}',
      'return undefined',
      'return /x+/.test(b) ? Math.min(a, 2) : b.trim()',
      'return /^x+/.test(b) ? Math.max(a, 2) : b.trim()',
      'return /^x+/.test(b) ? Math.min(a, 2) : b',
      "const g = (a) => a ?? ''",
    ],
  ],
  'a.ts': ['export function f(a: number): number {\n  return a * 2\n}\n', ['return a / 2', 'return a * 3', 'return 0']],
  'a.py': [
    '"""Doc."""\nfrom __future__ import annotations\ndef f(a, b):\n    """Doc."""\n    while a not in b: a += 1\n    b.append(lambda x: -x)\n    return a is None or b\n',
    [
      'while a in b: a += 1',
      'while False: a += 1',
      'while a not in b: a = 1',
      'pass',
      'b.append(lambda x: x)',
      'return a is not None or b',
      'return a is None and b',
      'return None',
    ],
  ],
  'a.go': [
    'package a\n\nfunc F(a int, e error) (int, error) {\n\tif a > 1 {\n\t\tg(a)\n\t}\n\treturn a % 2, e\n}\n',
    [
      'if a >= 1 {',
      'if false && (a > 1) {',
      'if false { g(a) }',
      'return a * 2, e',
      'return 0, e',
      'return a % 2, nil',
    ],
  ],
  'a.rs': [
    'fn f(a: u8, v: &mut Vec<u8>) -> Option<u8> {\n    if a == 1u8 {\n        v.push(a);\n    }\n    a.checked_add(1)\n}\n',
    ['if a != 1u8 {', 'if a == 2u8 {', 'if true {', '();', 'None'],
  ],
  'A.java': [
    'class A {\n  String f(int a) {\n    while (a > 0L) a--;\n    return g(a, true);\n  }\n}\n',
    [
      'while (a > 1L) a--;',
      'while (false && (a > 0L)) a--;',
      'while (a > 0L) a++;',
      'return null;',
      'return g(a, false);',
    ],
  ],
}

describe.each(Object.entries(SAMPLES))('%s', (path, [text, expected]) => {
  const parses = (code) => withSyntax(languageOf(path), code, (root) => !root.hasError)

  test('has the expected mutants', async () => {
    expect(await mutatedLines(path, text)).toEqual(expect.arrayContaining(expected))
  })

  test('parses with any mutant, also among probes', async () => {
    const file = await mutateFile(path, text)
    for (const mutant of file.mutants) {
      const probed = await withProbes(file, 0, new Map(file.sites.entries()), [mutant])
      for (const code of [applySplices(text, [mutant]), probed])
        expect([code, await parses(code)]).toEqual([code, true])
    }
  })
})

test.each([
  ['a.rs', '#[cfg(test)]\nmod tests {\n    #[test]\n    fn t() { assert!(f(1 + 1)); g(2); }\n}\n'],
  [
    'a.ts',
    "import a from 'a'\nexport * from 'b'\ntype T = 'x' | 1\nif (import.meta.vitest) { it('t', () => f(1 + 1)) }\n",
  ],
  [
    'a.py',
    '"""\n>>> 1 + 1\n2\n"""\n__all__ = ["f"]\nx: Literal[1]\nlogger.info("a", 1)\nif __name__ == "__main__":\n    main(1)\n',
  ],
  ['a.js', "'use strict'\nconst a = require('a') // 1 + 1\nmodule.exports = a\n"],
])('leaves inline tests, types, imports and logging alone in %s', async (path, text) => {
  expect(await mutatedLines(path, text)).toEqual([])
})

test('a Python assignment is dropped only where it cannot be the one that declares its name', async () => {
  const { mutants } = await mutateFile('a.py', 'def f(a):\n    a = g(a)\n    b = g(a.b, b=a)\n')
  expect(mutants).toMatchObject([{ line: 2, replacement: 'pass' }])
})

test('a change is mutated only on its own lines, and a moved file not at all', async () => {
  const state = (text) => ({ bytes: Buffer.from(text), mode: '100644' })
  const files = { 'a.py': 'é = 1\r\nb = 2\r\n', 'new.py': 'c = 3\n' }
  const targets = changedTargets([
    { path: 'a.py', before: state('é = 1\r\nb = 1\r\n'), after: state(files['a.py']) },
    { path: 'new.py', before: undefined, after: state('c = 3\n') },
    { path: 'old.py', before: state('c = 3\n'), after: undefined },
  ])
  const [file, ...others] = await mutateTargets(memoryTree(files), targets)
  expect(others).toEqual([])
  expect(file.mutants.map((mutant) => applySplices(file.text, [mutant]))).toEqual(['é = 1\r\nb = 3\r\n'])
})

test('gives up past the limit', async () => {
  const tree = memoryTree({ 'a.py': 'a = 1\n'.repeat(MAX_MUTANTS + 1) })
  expect(await mutateTargets(tree, [{ path: 'a.py' }])).toBeUndefined()
})

test('a score is never rounded up to its threshold', () => {
  expect(percent(7999, 10_000)).toBe(79.9)
  expect([meets({ killed: 7999, total: 10_000 }, 80), meets({ killed: 57, total: 100 }, 57)]).toEqual([false, true])
})
