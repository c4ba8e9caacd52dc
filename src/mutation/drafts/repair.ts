import { posix as path } from 'node:path'
import { languageOf, withSyntax } from '../../syntax/parse.ts'
import { descend, field, parsePlain, textOf } from '../../syntax/plain.ts'
import { testsIn } from '../../syntax/tests.ts'
import { familyOfFile } from '../expressions.ts'
import type { Home } from './home.ts'
import { importsOf, wordsUsedIn } from './imports.ts'

const TEST_START = /^(?=[ \t]*(?:(?:async )?def test|(?:it|test)\(|func Test|#\[test\]|@Test))/m
const CLOSERS = ['', '})\n', '}\n']

/** Takes out the one test that spoils the syntax of the rest, such as the last of a reply that was cut off. */
async function withoutBrokenTest(file: string, code: string): Promise<string> {
  const parses = (text: string) => withSyntax(languageOf(file) ?? 'javascript', text, (root) => !root.hasError)
  if (await parses(code)) return code
  const pieces = code.split(TEST_START)
  for (let index = pieces.length - 1; index > 0; index--) {
    for (const closer of CLOSERS) {
      const text = pieces.toSpliced(index, 1).join('') + closer
      if (await parses(text)) return text
    }
  }
  return code
}

/** Small models leave out the imports that they saw in the example. */
async function missingImports({ path: file, example }: Home, code: string): Promise<string> {
  const [root, model] = [await parsePlain(file, code), example && (await parsePlain(example.path, example.text))]
  if (!root || !model || /^(go|rust)$/.test(familyOfFile(file))) return ''
  const own = importsOf(root)
  const used = wordsUsedIn(root)
  const defined = new Set([
    ...own.flatMap(({ names }) => names),
    ...root.children.map((node) => textOf(field(node, 'name'))),
  ])
  const isMissing = (names: string[]) =>
    names.length === 0
      ? own.length === 0
      : names.some((name) => used.has(name)) && !names.some((name) => defined.has(name))
  const lines = importsOf(model).flatMap(({ node, names }) => (isMissing(names) ? `${textOf(node)}\n` : []))
  const lacksPytest = used.has('pytest') && !defined.has('pytest') && !lines.includes('import pytest\n')
  return (lacksPytest ? 'import pytest\n' : '') + lines.join('')
}

async function asRustModule(file: string, code: string, suffix: string): Promise<string> {
  const root = await parsePlain(file, code)
  const module = root && descend(root).findLast((node) => node.type === 'mod_item' && textOf(node).includes('#[test]'))
  const body = module ? textOf(field(module, 'body')).slice(1, -1) : code.replace(/^(?=.)/gm, '    ')
  const imports = /\buse super::/.test(body) ? '' : '    use super::*;\n\n'
  return `#[cfg(test)]\nmod tests_${suffix} {\n${imports}${body.replace(/^\n+/, '').trimEnd()}\n}\n`
}

/** Makes a reply into code that can stand at `file`: complete, and with names that clash with nothing. */
export async function repair(
  reply: string,
  home: Home,
  file: string,
  source: { path: string; text: string },
): Promise<string> {
  const code = await withoutBrokenTest(file, `${reply.trim()}\n`)
  const imports = await missingImports(home, code)
  const packageLine = /^package [\w.]+;?/m.exec(source.text)?.[0] ?? ''
  switch (familyOfFile(file)) {
    case 'rust':
      return file === source.path ? asRustModule(file, code, home.suffix) : code
    case 'go': {
      const names = new Set((await testsIn(file, code)).map((test) => test.name))
      const renamed = code.replace(/(?<=^func )Test\w+/gm, (name) =>
        names.has(name) ? `${name}_${home.suffix}` : name,
      )
      const header = `${packageLine}\n\n${code.includes('"testing"') ? '' : 'import "testing"\n\n'}`
      return /^package /m.test(code) ? renamed : header + renamed
    }
    case 'java': {
      const name = path.basename(file, '.java')
      const body = code.replace(/^package .*\n+/m, '')
      const named = /\bclass \w+/.test(body)
        ? body.replace(/\bclass \w+/, `class ${name}`)
        : `public class ${name} {\n${body}}\n`
      return `${packageLine}\n\n${imports}${named}`.trimStart()
    }
    default:
      return imports ? `${imports}\n${code}` : code
  }
}
