import { execFileSync } from 'node:child_process'
import fc from 'fast-check'
import { changedLines, createPatch } from '../../src/patch/canonical.ts'
import { readDiff } from '../../src/patch/read.ts'
import { decode } from '../../src/patch/text.ts'
import { patchedTree } from '../../src/patch/tree.ts'
import { commit, git, project } from '../support/project.ts'
import { readState, stateTree, writeState } from '../support/reading.ts'

const file = (content, mode = '100644') => ({ bytes: Buffer.from(content), mode })
const numbered = (count, word = 'line') => Array.from({ length: count }, (_, index) => `${word} ${index}\n`)

const awkwardLine = fc.constantFrom(
  ...[
    'a',
    'b',
    'c',
    '',
    ' ',
    '\ta',
    'a\r',
    '\r',
    'é à',
    '\ufeffa',
    '\u2028',
    '\x1b[31m',
    '\\ No newline at end of file',
  ],
  ...['-- a/x', '++ b/x', '- ', '@@ -1 +1 @@', 'diff --git a/x b/x', '--', '```', '...', '2.39'],
)
const content = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.array(awkwardLine, { maxLength: 25, size: 'max' }).map((lines) => Buffer.from(lines.join('\n'))),
  },
  { weight: 1, arbitrary: fc.array(awkwardLine).map((lines) => Buffer.from(lines.join('\n'), 'latin1')) },
  { weight: 1, arbitrary: fc.uint8Array({ maxLength: 200 }).map((bytes) => Buffer.from(bytes)) },
)
const state = fc.oneof(
  { weight: 6, arbitrary: fc.record({ bytes: content, mode: fc.constantFrom('100644', '100644', '100755') }) },
  { weight: 1, arbitrary: fc.constantFrom(file('x', '120000'), file('../y', '120000'), file(''), file('same\n')) },
  { weight: 2, arbitrary: fc.constant(undefined) },
)
const NAMES = [
  'x',
  'a/x',
  'b/x',
  'with space.txt',
  'a b/c d',
  'ünï/çodà',
  'q"uo\\te',
  'tab\there',
  'app/[id]/r.ts',
  'nul',
  'end ',
]
const changes = fc.uniqueArray(fc.record({ path: fc.constantFrom(...NAMES), before: state, after: state }), {
  selector: ({ path }) => path,
  minLength: 1,
  maxLength: 4,
})
const treeBefore = (all) =>
  stateTree(Object.fromEntries(all.flatMap(({ path, before }) => (before ? [[path, before]] : []))))

test('a canonical diff reads back as the same patch', () => {
  const property = fc.property(changes, (all) => {
    const patch = createPatch(all)
    fc.pre(patch.changes.length > 0)
    const reading = readDiff(Buffer.from(patch.diff), treeBefore(all))
    expect(reading.patch?.diff ?? reading).toBe(patch.diff)
    expect(reading.patch.changes.map(({ after }) => after?.bytes)).toEqual(
      patch.changes.map(({ after }) => after?.bytes),
    )
  })
  fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 1000) })
})

test("git applies a canonical diff, and git's own diff of the result reads as the same patch", () => {
  const dir = project({})
  const property = fc.property(changes, (all) => {
    const patch = createPatch(all)
    fc.pre(patch.changes.length > 0)
    for (const name of NAMES) writeState(dir, name, all.find(({ path }) => path === name)?.before)
    commit(dir)
    execFileSync('git', ['apply', '--whitespace=nowarn'], { cwd: dir, input: patch.diff })
    for (const { path, after } of all) expect(readState(dir, path)).toEqual(after && { ...after })
    git(dir, 'add', '-A')
    const theirs = readDiff(execFileSync('git', ['diff', '--cached', '--binary'], { cwd: dir }), treeBefore(all))
    expect(theirs.patch?.diff ?? theirs).toBe(patch.diff)
  })
  fc.assert(property, { seed: 2, numRuns: Number(process.env.RUNS ?? 1500) / 30 })
})

test('decoding loses no byte', () => {
  const marked = fc.tuple(fc.constantFrom([], [0xff, 0xfe], [0xfe, 0xff], [0xef, 0xbb, 0xbf]), fc.uint8Array())
  const property = fc.property(marked, ([mark, rest]) => {
    const bytes = Buffer.from([...mark, ...rest])
    const { text, encode } = decode(bytes)
    return encode(text).equals(bytes)
  })
  fc.assert(property, { seed: 3, numRuns: 500 })
})

test('a rename counts only the lines that change', () => {
  const text = numbered(20).join('')
  const moved = (after) =>
    createPatch([
      { path: 'old', before: file(text) },
      { path: 'new', after: file(after) },
    ])
  expect(moved(text)).toMatchObject({ lines: 0, diff: 'diff --git a/old b/new\nrename from old\nrename to new\n' })
  expect(moved(text.replace('line 7', 'seven')).lines).toBe(2)
  expect(moved('other\n').lines).toBe(21)
})

test('a Latin-1 file gets a readable diff unless its own bytes would be in it', () => {
  const latin = (text) => file(Buffer.from(`caf\xe9\n${numbered(9).join('')}`.replace(text, 'new'), 'latin1'))
  const diff = (text) => createPatch([{ path: 'x', before: latin('none'), after: latin(text) }])
  expect(diff('line 8').diff).toContain('-line 8\n+new\n')
  expect(diff('line 0')).toMatchObject({ lines: 2, diff: expect.stringContaining('GIT binary patch') })
})

test.each([
  ['every other line', (lines) => lines.map((line, index) => (index % 2 ? `new ${line}` : line)), 20_000],
  ['all lines', () => numbered(20_000, 'other'), 40_000],
  ['a moved block', (lines) => [...lines.slice(0, 5000), ...lines.slice(7000), ...lines.slice(5000, 7000)], 4000],
  ['the order', (lines) => lines.toReversed(), 40_000],
])('a file of 20,000 lines can change in %s', (_, change, most) => {
  const lines = numbered(20_000)
  const [before, after] = [file(lines.join('')), file(change(lines).join(''))]
  const patch = createPatch([{ path: 'x', before, after }])
  expect(patch.lines).toBeLessThanOrEqual(most)
  expect(
    readDiff(Buffer.from(patch.diff), stateTree({ x: before })).patch.changes[0].after.bytes.equals(after.bytes),
  ).toBe(true)
})

test('changed lines are numbered in their own side', () => {
  const change = { path: 'x', before: file('a\nb\nc\n'), after: file('new\na\nc\nend\n') }
  expect(changedLines(change)).toEqual({ added: [1, 4], removed: [2] })
})

test('a patched tree shows the edits and nothing else', () => {
  const tree = patchedTree(stateTree({ b: '1', c: '2' }), [{ path: 'c' }, { path: 'a', after: file('3') }])
  expect(tree.paths).toEqual(['a', 'b'])
  expect(['a', 'b', 'c'].map((path) => tree.read(path)?.bytes.toString())).toEqual(['3', '1', undefined])
})
