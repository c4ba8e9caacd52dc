import path from 'node:path'
import type { Tree } from '../../patch/types.ts'
import type { TestResult } from '../../runners/types.ts'
import { literalValue, type Value } from '../../syntax/literals.ts'
import { languageOf } from '../../syntax/parse.ts'
import { contains, descend, is, isProse, parsePlain, partsOf, textOf, type PlainNode } from '../../syntax/plain.ts'
import { inlineTestsUnder, testsUnder, type TestFunction } from '../../syntax/tests.ts'
import type { Evidence } from '../types.ts'

export interface Datum {
  value: Value
  /** `file:line`, or words for another origin. */
  where: string
  /** It is the name of a property in one of the test's objects. */
  isKey?: boolean
}

/** What the failing tests feed to the code and expect of it. */
export interface TestData {
  data: Datum[]
  /** The sizes of the lists and objects in the tests. */
  sizes: Datum[]
  /** The tests' titles, which say what they are about. */
  titles: string
  /** The files that hold the tests. */
  files: string[]
}

const MAX_FILES = 40
const MAX_DATA_BYTES = 200_000

const textAt = (tree: Tree, file: string) => tree.read(file)?.bytes.toString() ?? ''

/** The names that a test may have in its file: runners add parameters, modules and subtests to it. */
function spellings({ name }: TestResult): string[] {
  const bare = name.replace(/(\[.*\]|\(.*\))+$/s, '').trim()
  return [name, bare, bare.split('/')[0] ?? '', bare.split(/::|\.| > /).at(-1) ?? ''].filter(Boolean)
}

function filesOfTests({ tree, roleOf, failing, output, changes }: Evidence): string[] {
  const all = tree.paths.filter((file) => languageOf(file) && (roleOf(file) === 'test' || file.endsWith('.rs')))
  const given = failing.flatMap(({ file }) => (file && languageOf(file) && tree.read(file) ? file : []))
  const names = failing
    .filter(({ file }) => !file || !given.includes(file))
    .slice(0, 20)
    .flatMap(spellings)
  if (given.length > 0 && names.length === 0) return [...new Set(given)]
  const printed = [output, ...failing.map(({ message }) => message)].join('\n')
  const stems = changes.map((change) => path.posix.parse(change.path).name.toLowerCase())
  const clues: ((file: string) => boolean)[] = [
    (file) => printed.includes(file),
    (file) => names.length > 0 && ((text) => names.some((name) => text.includes(name)))(textAt(tree, file)),
    (file) => changes.some((change) => change.path === file),
    (file) => all.length <= MAX_FILES || stems.some((stem) => file.toLowerCase().includes(stem)),
  ]
  let found: string[] = []
  for (const clue of clues) if (found.length === 0) found = all.filter(clue)
  return [...new Set([...given, ...found])]
}

function failingIn(file: string, tests: TestFunction[], { failing }: Evidence): TestFunction[] {
  return failing.flatMap((test) => {
    if (test.file && test.file !== file && languageOf(test.file)) return []
    const named = tests.filter(({ name }) => spellings(test).includes(name))
    if (named.length > 0) return named
    const printed = test.message?.split(`${path.posix.basename(file)}:`).slice(1) ?? []
    const lines = [test.line ?? 0, ...printed.map((rest) => parseInt(rest))]
    return lines.flatMap(
      (line) => tests.findLast(({ startLine, endLine }) => startLine <= line && line <= endLine) ?? [],
    )
  })
}

/** The fields of a data file or of printed output: quoted strings, and whatever lies between separators. */
function fieldsOf(text: string, where: (line: number) => string): Datum[] {
  return text.split('\n').flatMap((row, at) =>
    [...row.matchAll(/"([^"]*)"|'([^']*)'|[^\s,;|=:"'()[\]{}]+/g)].flatMap((match) => {
      const value = match[1] ?? match[2] ?? match[0]
      const readings = /^-?\d+(\.\d+)?$/.test(value) ? [value, Number(value)] : [value]
      return readings.map((reading) => ({ value: reading, where: where(at + 1) }))
    }),
  )
}

function harvest(file: string, nodes: PlainNode[], into: TestData): void {
  for (const node of nodes) {
    const where = `${file}:${node.line}`
    const value =
      literalValue(node) ?? (/^(string_(fragment|content)|regex_pattern)$/.test(node.type) ? textOf(node) : undefined)
    if (value !== undefined) into.data.push({ value, where })
    else if (node.field === 'key' && node.type === 'property_identifier') {
      into.data.push({ value: textOf(node), where, isKey: true })
    } else if (is(node, 'collection') || node.type === 'token_tree') {
      into.sizes.push({ value: node.children.filter(({ type }) => type === ',').length + 1, where })
      into.sizes.push({ value: partsOf(node).length, where })
    }
  }
}

/** Data files and helpers that the test's file names, and the fixtures of a `conftest.py` above it. */
function companionsOf(file: string, text: string, { tree, roleOf }: Evidence): string[] {
  return tree.paths.filter((other) => {
    const { base, name, dir } = path.posix.parse(other)
    if (base === 'conftest.py') return file.startsWith(dir)
    if (other === file || !/^test/.test(roleOf(other))) return false
    if (!languageOf(other)) return text.includes(base) || base.startsWith(path.posix.basename(file))
    return /helper|fixture|data|util|factor|support|common/i.test(other) && text.includes(name)
  })
}

function readTests(file: string, root: PlainNode, evidence: Evidence, into: TestData): void {
  const tests = testsUnder(root)
  const chosen = [...new Set(failingIn(file, tests, evidence))]
  // What stands outside every test, such as a fixture or a table of cases, may serve the failing one.
  const isChosen = (test: TestFunction) => chosen.some((one) => contains(test, one) || contains(one, test))
  const others = new Set(tests.filter((test) => chosen.length > 0 && !isChosen(test)).map(({ end }) => end))
  const titles = new Set(tests.flatMap(({ name, suites }) => [name, ...suites]))
  const isTitle = (node: PlainNode) =>
    is(node, 'string') && titles.has(textOf(node).slice(1, -1)) && is(partsOf(node.parent).at(-1), 'function')
  const isOtherTest = (node: PlainNode) => is(node, 'function', 'call') && others.has(node.end)
  const matters = (node: PlainNode) => !isProse(node) && !is(node, 'import') && !isOtherTest(node) && !isTitle(node)
  const areas = evidence.roleOf(file) === 'source' ? inlineTestsUnder(root) : [{ ...root, startLine: 1 }]
  const isInTests = (node: PlainNode) => areas.some((area) => contains(area, node))
  harvest(
    file,
    descend(root, matters).filter((node) => matters(node) && isInTests(node)),
    into,
  )
  for (const { start, end, startLine } of chosen.length === 0 ? areas : []) {
    const example = root.source.text.slice(start, end)
    if (/^(>>>|\/\/[/!])/.test(example))
      into.data.push(...fieldsOf(example, (line) => `${file}:${startLine + line - 1}`))
  }
  into.titles += chosen.flatMap(({ name, suites }) => [...suites, name, '']).join('\n')
  if (areas.length > 0) into.files.push(file)
}

export async function readTestData(evidence: Evidence): Promise<TestData> {
  const { tree, failing, output } = evidence
  const found: TestData = { data: [], sizes: [], titles: '', files: [] }
  const companions = new Set<string>()
  for (const file of filesOfTests(evidence).slice(0, MAX_FILES)) {
    const root = await parsePlain(file, textAt(tree, file))
    if (!root) continue
    readTests(file, root, evidence, found)
    for (const companion of companionsOf(file, root.source.text, evidence)) companions.add(companion)
  }
  for (const file of [...companions].slice(0, MAX_FILES)) {
    const text = textAt(tree, file).slice(0, MAX_DATA_BYTES)
    const root = await parsePlain(file, text)
    if (root)
      harvest(
        file,
        descend(root, (node) => !isProse(node)),
        found,
      )
    else found.data = found.data.concat(fieldsOf(text, (line) => `${file}:${line}`))
  }
  const printed = failing.length > 0 ? failing.slice(0, 20).map(({ message }) => message) : [output]
  const compared = printed
    .join('\n')
    .split('\n')
    .filter(
      (row) => /^\s*(E |[-+] )|expected|actual|received|left|right|want|got|!=/i.test(row) && !/\.\w+:\d+/.test(row),
    )
  found.data = found.data.concat(fieldsOf(compared.join('\n'), () => "the failure's output"))
  return found
}
