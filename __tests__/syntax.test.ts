import { languageOf, withSyntax } from '../src/syntax/parse.ts'

test.each([
  ['a.js', 'let é = 1'],
  ['a.ts', 'let a: number = 1'],
  ['a.tsx', 'let a = <b />'],
  ['a.py', 'a = 1'],
  ['a.go', 'package a\n'],
  ['a.rs', 'fn a() {}'],
  ['A.java', 'class A {}'],
])('parses %s', async (file, text) => {
  expect(await withSyntax(languageOf(file), text, (root) => [root.hasError, root.endIndex])).toEqual([
    false,
    text.length,
  ])
})
