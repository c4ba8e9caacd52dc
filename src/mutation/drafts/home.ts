import { posix as path } from 'node:path'
import { decode } from '../../patch/text.ts'
import type { Tree } from '../../patch/types.ts'
import { languageOf } from '../../syntax/parse.ts'
import { familyOfFile, type Family } from '../expressions.ts'
import type { SourceFile } from '../types.ts'

/** Where new tests of a source file belong. */
export interface Home {
  /** The existing test file nearest to the source. */
  example: { path: string; text: string } | undefined
  /** A new file, named as the project names its tests; in Rust, the source itself. */
  path: string
  /** Where to try them if they do not run there. */
  fallback: string | undefined
  /** How to get at the source, for the model. */
  hint: string
  /** Sets their names apart from all others. */
  suffix: string
}

interface Setting {
  tree: Tree
  source: SourceFile
  stem: string
  suffix: string
  example: string | undefined
}

function stemOf(file: string): string {
  const { name, dir } = path.parse(file)
  return /^(index|__init__|mod|lib)$/.test(name) && dir ? path.basename(dir) : name
}

/** Tests sit beside the code, or else in a folder of their own. */
function testFolder({ source, example }: Setting, otherwise: string): string {
  if (example === undefined) return otherwise
  const isApart = /(^|\/)(tests?|__tests__|specs?)\//.test(example) || !example.includes('/')
  return path.dirname(isApart ? example : source.path)
}

function pythonModule({ tree, source }: Setting): string {
  let top = path.dirname(source.path)
  const isPackage = tree.read(`${top}/__init__.py`) !== undefined
  while (top !== '.' && tree.read(`${top}/__init__.py`)) top = path.dirname(top)
  const name = isPackage ? path.relative(top, source.path) : source.path.replace(/^(.*\/)?src\//, '')
  return name.replace(/(\/__init__)?\.py$/, '').replaceAll('/', '.')
}

const HOMES: Record<Family, (setting: Setting) => Pick<Home, 'path' | 'hint'> & Partial<Home>> = {
  python(setting) {
    const { stem, suffix, example } = setting
    const name = example?.endsWith('_test.py') ? `${stem}_${suffix}_test.py` : `test_${stem}_${suffix}.py`
    const hint = `Import it from ${pythonModule(setting)}.`
    return { path: path.join(testFolder(setting, 'tests'), name), fallback: example, hint }
  },
  javascript(setting) {
    const { source, stem, suffix, example = `a.test${path.extname(source.path)}` } = setting
    const [, prefix = '', ending = ''] =
      /^(test[-_])?.*?((?:[._-](?:test|spec))?\.\w+)$/.exec(path.basename(example)) ?? []
    const folder = testFolder(setting, path.dirname(source.path))
    const specifier = path.relative(folder, source.path).replace(/^(?!\.\.\/)/, './')
    const hint = `Import it from ${specifier}, in the way the existing tests import.`
    return { path: path.join(folder, `${prefix}${stem}-${suffix}${ending}`), fallback: setting.example, hint }
  },
  go: ({ source, stem, suffix }) => ({
    path: path.join(path.dirname(source.path), `${stem}_${suffix}_test.go`),
    hint: `Use ${/^package \w+/m.exec(source.text)?.[0] ?? 'the same package'}.`,
  }),
  rust: ({ source, stem, suffix }) => ({
    path: source.path,
    fallback: source.path.replace(/(^|\/)src\/.*$|[^/]+$/, `$1tests/${stem}_${suffix}.rs`),
    hint: 'Write only a test module, with "use super::*;".',
  }),
  java: ({ source, stem, suffix }) => ({
    path: path.join(path.dirname(source.path).replace(/(^|\/)src\/main\//, '$1src/test/'), `${stem}${suffix}Test.java`),
    hint: 'Use the same package.',
  }),
}

function nearestTest(
  source: string,
  testFiles: readonly string[],
  textOf: (file: string) => string,
): string | undefined {
  const stem = stemOf(source).toLowerCase()
  const folders = source.split('/')
  const closeness = (file: string) =>
    (path.basename(file).toLowerCase().includes(stem) ? 4 : 0) +
    file.split('/').findIndex((folder, depth) => folder !== folders[depth]) * 2
  const holdsTests = (file: string) => /\b(it|test)(\.\w+)?\(|def test|func Test|#\[test|@Test/.test(textOf(file))
  return testFiles
    .filter((file) => languageOf(file) && familyOfFile(file) === familyOfFile(source))
    .sort((a, b) => closeness(b) - closeness(a))
    .find(holdsTests)
}

export function homeFor(tree: Tree, source: SourceFile, testFiles: readonly string[], suffix: string): Home {
  const textOf = (file: string) => decode(tree.read(file)?.bytes ?? Buffer.alloc(0)).text
  const example = nearestTest(source.path, testFiles, textOf)
  return {
    example: example === undefined ? undefined : { path: example, text: textOf(example) },
    fallback: undefined,
    suffix,
    ...HOMES[familyOfFile(source.path)]({ tree, source, stem: stemOf(source.path), suffix, example }),
  }
}
