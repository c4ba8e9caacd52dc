import fc from 'fast-check'
import { createPatch } from '../../src/patch/canonical.ts'
import { readDiff } from '../../src/patch/read.ts'
import { readReply } from '../../src/patch/reply.ts'
import { outcome, stateTree } from '../support/reading.ts'

const CALC = `import math


def area(r):
    if r < 0:
        return None
    return math.pi * r


def side(a):
    if a < 0:
        return None
    return math.sqrt(a)
`
const FIXED = CALC.replace('pi * r', 'pi * r * r')
const FILES = { 'src/calc.py': CALC, 'src/other.py': 'def other():\n    return 1\n' }

function reading(text, files = FILES, cutOff = false) {
  return readReply({ text, cutOff }, stateTree(files), { shown: Object.keys(files), directory: '', root: '/repo' })
}
const read = (...args) => outcome(reading(...args))
const fence = (body, info = '') => `\`\`\`${info}\n${body}\`\`\`\n`
const edit = (search, replace) => `<<<<<<< SEARCH\n${search}=======\n${replace}>>>>>>> REPLACE\n`
const diff = (body, header = '@@ -1,1 +1,1 @@') => `--- a/src/calc.py\n+++ b/src/calc.py\n${header}\n${body}`

const CHANGE = '-    return math.pi * r\n+    return math.pi * r * r\n'
const EDIT = edit('    return math.pi * r\n', '    return math.pi * r * r\n')
const AREA = 'def area(r):\n    if r < 0:\n        return None\n    return math.pi * r * r\n'

test.each(
  Object.entries({
    'a diff with wrong numbers, in prose': `Here:\n${fence(diff(`         return None\n${CHANGE}`, '@@ -90,7 +90,9 @@'), 'diff')}- done`,
    'a diff without a fence, before a list': `${diff(CHANGE)}\nWhat changed:\n- squared it\n`,
    'a diff without numbers': fence(diff(CHANGE, '@@ ... @@'), 'diff'),
    'a diff without a hunk header': fence(`--- src/calc.py\n+++ src/calc.py\n${CHANGE}`),
    'a diff without any header': `In \`src/calc.py\`:\n${fence(CHANGE, 'diff')}`,
    'a diff in tags': `<patch>\n${diff(CHANGE)}</patch>`,
    'a diff whose context lost its mark': fence(
      diff(`def area(r):\n    if r < 0:\n        return None\n${CHANGE}`),
      'diff',
    ),
    'a diff with invented context': fence(diff(`     # the area\n${CHANGE}     pass\n`), 'diff'),
    'a diff with a gap': fence(diff(` def area(r):\n ...\n${CHANGE}`), 'diff'),
    'a diff without indentation': fence(diff('-return math.pi * r\n+return math.pi * r * r\n'), 'diff'),
    'a diff in a list item': `1. Do this:\n${fence(diff(CHANGE), 'diff').replace(/^(?=.)/gm, '   ')}`,
    'a diff said twice': fence(diff(CHANGE), 'diff').repeat(2),
    'a draft and then a better diff': `${fence(diff(CHANGE.replace('r * r', 'r + r')), 'diff')}No:\n${fence(diff(CHANGE), 'diff')}`,
    'a diff and then one on top of it': [CHANGE.replace('r * r', 'q'), CHANGE.replace('pi * r', 'pi * q')]
      .map((body) => fence(diff(body), 'diff'))
      .join(''),
    'a diff after a quotation': `In src/calc.py:\n${fence('def area(r):\n    ...\n', 'python')}${fence(diff(CHANGE), 'diff')}`,
    'an envelope': `*** Begin Patch\n*** Update File: src/calc.py\n@@ def area(r):\n${CHANGE}*** End Patch`,
    'search and replace': `src/calc.py\n${EDIT}`,
    'a name in bold': `**src/calc.py**\n${fence(EDIT, 'python')}`,
    'a name in backticks': `### File: \`src/calc.py\`\n\n${EDIT}`,
    'a name inside the fence': fence(`src/calc.py\n${EDIT}`),
    'only the base name': `calc.py\n${EDIT}`,
    'an absolute name': `/repo/src/calc.py\n${EDIT}`,
    "the prompt's own label": `src/calc.py (excerpt)\n${EDIT}`,
    'no name, where one file fits': EDIT,
    'part of a line': `src/calc.py\n${edit('math.pi * r\n', 'math.pi * r * r\n')}`,
    'CRLF in the reply': `src/calc.py\n${EDIT}`.replaceAll('\n', '\r\n'),
    'a whole file': `The radius is not squared.\n\nsrc/calc.py\n${fence(FIXED, 'python')}Run:\n${fence('pytest\n', 'sh')}`,
    'a whole file named in the fence': fence(FIXED, 'python title="src/calc.py"'),
    'a whole file named in a comment': fence(`# src/calc.py\n${FIXED}`, 'python'),
    'a bare file': fence(`${FIXED}\n\n`),
    'a file without a fence': FIXED,
    'before and after': `Now:\n${fence(CALC)}Better:\n${fence(FIXED)}`,
    'one function': `src/calc.py\n${fence(AREA)}`,
    'a file with the rest left out': `src/calc.py\n${fence(`import math\n\n${AREA}\n# ... rest of the file unchanged\n`)}`,
  }),
)('%s gives the same patch', (_, reply) => expect(read(reply)).toEqual({ 'src/calc.py': FIXED }))

describe('text that occurs twice', () => {
  const twice = '-        return None\n+        return 0\n'
  const second = { 'src/calc.py': CALC.replace('None\n    return math.sqrt', '0\n    return math.sqrt') }
  test.each([
    `src/calc.py\n${edit('        return None\n', '        return 0\n')}`,
    diff(twice, '@@ -10 +10 @@'),
    diff(`     if x:\n${twice}`),
  ])('is never a guess', (reply) => expect(read(reply)).toMatch(/2 places|several places/))
  test('is settled by an exact line number', () => expect(read(diff(twice, '@@ -12 +12 @@'))).toEqual(second))
  test('is settled by the heading', () => expect(read(diff(twice, '@@ -1 +1 @@ def side(a):'))).toEqual(second))
  test('is settled by the order of hunks', () => {
    expect(read(diff(`${CHANGE}@@\n${twice}`))['src/calc.py']).toBe(
      second['src/calc.py'].replace('pi * r', 'pi * r * r'),
    )
  })
})

describe('no code is lost', () => {
  test.each([
    ['a gap inside a function', fence('def area(r):\n    # ... existing code ...\n    return math.pi * r * r\n')],
    ['a lone statement', fence('    return math.pi * r * r\n')],
    ['an empty block', fence('')],
    ['an edit without its end', EDIT.replace('>>>>>>> REPLACE\n', '')],
    [
      'an added line without its mark',
      fence(diff(`-    return math.pi * r\nsquare = r * r\n+    return square\n`), 'diff'),
    ],
  ])('by %s', (_, block) => expect(reading(`src/calc.py\n${block}`).kind).toBe('unusable'))

  test('by the token limit', () => {
    expect(read(`src/calc.py\n\`\`\`\n${FIXED.slice(0, -9)}`, FILES, true)).toMatch(/token limit/)
    expect(read(diff(CHANGE).slice(0, -5), FILES, true)).toMatch(/token limit/)
    expect(read(`${fence(FIXED)}This works becau`, FILES, true)).toEqual({ 'src/calc.py': FIXED })
  })

  const js = "const z = require('z')\n\nfunction f(a) {\n  return a\n}\n\nmodule.exports = { f }\n"
  test('by a function without the imports and exports around it', () => {
    const reply = fence("const y = require('y')\nfunction g() {\n  return y\n}\nfunction f(a) {\n  return g(a)\n}\n")
    expect(read(`f.js\n${reply}`, { 'f.js': js })['f.js']).toBe(
      "const z = require('z')\nconst y = require('y')\n\nfunction g() {\n  return y\n}\n\nfunction f(a) {\n  return g(a)\n}\n\nmodule.exports = { f }\n",
    )
  })

  test('by a class with only one of its methods', () => {
    const java =
      'public class A {\n    public int one() {\n        return 0;\n    }\n\n    public int two() {\n        return 2;\n    }\n}\n'
    const method = 'public int one() {\n    return 1;\n}\n'
    for (const block of [method, `public class A {\n${method.replace(/^(?=.)/gm, '    ')}    // ...\n}\n`]) {
      expect(read(fence(block), { 'A.java': java })).toEqual({ 'A.java': java.replace('return 0', 'return 1') })
    }
  })

  test('by a secret that the prompt masked', () => {
    const secret = (text, value) => `PASSWORD = "${value}"\n${text}`
    expect(read(fence(secret(FIXED, '***')), { 'a.py': secret(CALC, 'dummy123') })).toEqual({
      'a.py': secret(FIXED, 'dummy123'),
    })
  })

  test("by a file's own fences", () => {
    const page = `# Title\n\nUse it so:\n\n${fence('run\n')}\nEnd\n`
    expect(read(`a.md\n${fence(page.replace('Title', 'Name'))}`, { 'a.md': page })).toMatch(/end the block too early/)
    expect(read(`a.md\n\`${fence(page.replace('Title', 'Name')).trimEnd()}\``, { 'a.md': page })).toEqual({
      'a.md': page.replace('Title', 'Name'),
    })
  })
})

test('a row of = in the search text is text', () => {
  const reply = `a.rst\n${edit('Heading\n=======\nold\n', 'Heading\n=======\nnew\n')}`
  expect(read(reply, { 'a.rst': 'Heading\n=======\nold\n' })).toEqual({ 'a.rst': 'Heading\n=======\nnew\n' })
})

test.each(['app/[id]/route.ts', 'app/(shop)/my page.tsx', 'pkg/__init__.py'])('%s is a name like any other', (name) => {
  expect(read(`**${name}**\n${edit('a\n', 'b\n')}`, { [name]: 'a\n', 'route.ts': 'a\n' })).toEqual({ [name]: 'b\n' })
})

test('files are added, deleted and moved', () => {
  const reply = `*** Begin Patch\n*** Add File: new.py\n+x = 1\n*** Delete File: src/other.py\n*** Update File: src/calc.py\n*** Move to: geo.py\n@@\n${CHANGE}*** End Patch`
  expect(read(reply)).toEqual({ 'new.py': 'x = 1\n', 'src/other.py': null, 'src/calc.py': null, 'geo.py': FIXED })
  for (const block of [edit('', 'x = 1\n'), fence('x = 1\n')]) {
    expect(read(`src/calc.py\n${EDIT}\nsrc/new.py\n${block}`)).toEqual({
      'src/calc.py': FIXED,
      'src/new.py': 'x = 1\n',
    })
  }
})

test("spaces in a reply become the file's tabs", () => {
  const reply = `a.go\n${edit('    if a {\n        b()\n', '    if a {\n        c()\n')}`
  expect(read(reply, { 'a.go': '\tif a {\n\t\tb()\n\t}\n' })).toEqual({ 'a.go': '\tif a {\n\t\tc()\n\t}\n' })
})

test.each([
  ['CRLF', (text) => Buffer.from(text.replaceAll('\n', '\r\n'))],
  ['mixed endings', (text) => Buffer.from(text.replace('math\n', 'math\r\n'))],
  ['a BOM', (text) => Buffer.from(`\ufeff${text}`)],
  ['no final newline', (text) => Buffer.from(text.trimEnd())],
  ['Latin-1', (text) => Buffer.from(text, 'latin1')],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('the other bytes of a file with %s stay', (_, save) => {
  const accented = (text) => text.replace('side', 'côté')
  for (const reply of [diff(CHANGE), `src/calc.py\n${EDIT}`, `src/calc.py\n${fence(accented(FIXED))}`]) {
    const result = outcome(reading(reply, { 'src/calc.py': save(accented(CALC)) }), 'hex')
    expect(result).toEqual({ 'src/calc.py': save(accented(FIXED)).toString('hex') })
  }
})

test.each([
  ['I cannot help with that.', /holds no diff/],
  ['', /holds no diff/],
  [`src/calc.py\n${fence(CALC)}`, /changes nothing/],
  [`../x.py\n${fence('x = 1\n')}`, /^outside/],
  ['x'.repeat(2 ** 20 + 1), /longer than the limit/],
])('reply %# has no patch', (reply, reason) => expect(read(reply)).toMatch(reason))

test('a diff with spoiled numbers and white space gives the right file or none', () => {
  const lines = fc.array(fc.constantFrom('a()', 'b()', 'c()', 'd()', '  e()', '  f()', '}', ''), {
    minLength: 5,
    maxLength: 40,
    size: 'max',
  })
  const splice = fc.tuple(fc.nat(40), fc.nat(2), fc.subarray(['x()', 'y()']))
  let placed = 0
  const property = fc.property(lines, fc.array(splice, { minLength: 1, maxLength: 3 }), (old, splices) => {
    const fresh = splices.reduce((all, [at, removed, added]) => all.toSpliced(at, removed, ...added), old)
    const [before, after] = [old, fresh].map((all) => ({
      bytes: Buffer.from(`start\n${all.join('\n')}\nend\n`),
      mode: '100644',
    }))
    fc.pre(!before.bytes.equals(after.bytes))
    const spoiled = createPatch([{ path: 'x', before, after }])
      .diff.replace(/^@@.*/gm, '@@ -999,1 +999,1 @@')
      .replace(/^ $/gm, '')
      .replace(/^ .+/gm, '$& ')
    const result = read(fence(spoiled, 'diff'), { x: before })
    if (typeof result === 'string') return expect(result).toMatch(/places/)
    placed++
    expect(result).toEqual({ x: after.bytes.toString() })
  })
  fc.assert(property, { seed: 4, numRuns: Number(process.env.RUNS ?? 1000) })
  expect(placed).toBeGreaterThan(950)
})

test('no jumble of markers makes a reader throw', () => {
  const pieces = [diff(CHANGE), EDIT, fence(AREA, 'diff'), CALC].flatMap((text) => text.split('\n'))
  const more = [
    'src/calc.py',
    '*** Begin Patch',
    '*** Add File: /',
    '*** Move to: .',
    '--- /dev/null',
    '+++ ""',
    'diff --git a b',
    'diff --git ',
    'rename to x',
    'GIT binary patch',
    '\\ x',
    '@@ -0,0 +0,0 @@',
    'new file mode 120000',
  ]
  const property = fc.property(
    fc.array(fc.constantFrom(...pieces, ...more), { maxLength: 30, size: 'max' }),
    (lines) => {
      const text = lines.join('\n')
      for (const { kind } of [reading(text), readDiff(Buffer.from(text), stateTree(FILES))])
        expect(kind).toMatch(/patch|unusable|outside/)
    },
  )
  fc.assert(property, { seed: 5, numRuns: Number(process.env.RUNS ?? 2000) })
})
