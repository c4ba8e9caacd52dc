import { readTestsReply, testsPrompt } from '../../src/model/tests-prompt.ts'
import { createDraft } from '../../src/mutation/drafts/draft.ts'
import { homeFor } from '../../src/mutation/drafts/home.ts'
import { repair } from '../../src/mutation/drafts/repair.ts'
import { objectionTo } from '../../src/mutation/drafts/vet.ts'
import { parsePlain } from '../../src/syntax/plain.ts'
import { memoryTree } from '../support/project.ts'

const PYTHON = 'def price(count, unit):\n    return count * unit + 5\n'
const JAVASCRIPT = 'export function price(count, unit) {\n  return count * unit + 5\n}\n'

async function objections(file, source, code) {
  const draft = await createDraft(file, code, '', 'x')
  const root = await parsePlain(file, source)
  return draft.tests.map((found) => objectionTo(found, draft, root, file))
}

test.each([
  ['assert price(2, 3) == 11', undefined],
  ['assert price(2, 3) == 2 * 3 + 5', undefined],
  ['with pytest.raises(TypeError):\n        price(None, 1)', undefined],
  ['self.assertEqual(price(2, 3), 11)', undefined],
  ['check(2, 3, 11)', undefined],
  ['price(2, 3)  # assert', 'asserted nothing'],
  ['price(2, 3)\n    assert True', 'asserted nothing'],
  ['assert price(2, 3) == price(2, 3)', 'asserted nothing'],
  ['a, b = 2, 3\n    assert price(a, b) == a * b + 5', 'copied the implementation'],
  ['assert price(2, 3) == model(2, 3)', 'copied the implementation'],
  ['assert "+ 5" in inspect.getsource(price)', 'read the source'],
  ['assert "+ 5" in open("src/price.py").read()', 'read the source'],
])('Python test: %s', async (body, objection) => {
  const helpers = 'def check(a, b, c):\n    assert price(a, b) == c\ndef model(x, y):\n    return x * y + 5\n'
  expect(await objections('price.py', PYTHON, `${helpers}def test_it():\n    ${body}\n`)).toEqual([objection])
})

test.each([
  ['expect(price(2, 3)).toBe(11)', undefined],
  ['assert.equal(price(2, 3).toString(), "11")', undefined],
  ['t.is(price(2, 3), 11)', undefined],
  ['price(2, 3); expect(true).toBe(true)', 'asserted nothing'],
  ['assert.match(price.toString(), /5/)', 'read the source'],
  ['assert.match(readFileSync("src/price.js", "utf8"), /5/)', 'read the source'],
])('JavaScript test: %s', async (body, objection) => {
  expect(await objections('price.js', JAVASCRIPT, `test('it', (t) => { ${body} })\n`)).toEqual([objection])
})

test('a test goes with its emptied class and its imports', async () => {
  const code =
    'import math\nfrom a import f\n\nclass TestA:\n    def test_a(self):\n        assert math.pi\n\ndef test_b():\n    assert f()\n'
  const draft = await createDraft('test_a.py', code, '', 'x')
  expect(await draft.compose(draft.tests.slice(1))).toBe('from a import f\n\ndef test_b():\n    assert f()\n')
})

test('tests added to a file replace nothing in it, and follow its line endings', async () => {
  const existing = 'from a import f\r\ndef test_a():\r\n    assert f(1)\r\n'
  const draft = await createDraft('test_a.py', 'from a import f\ndef test_a():\n    assert f(2)\n', existing, 'x')
  expect(await draft.compose(draft.tests)).toBe(`${existing}\r\n\r\ndef test_a_x():\r\n    assert f(2)\r\n`)
})

test('a reply that lacks its imports and is cut off is mended', async () => {
  const example =
    "const { it } = require('node:test')\nconst assert = require('assert')\nconst fs = require('fs')\nit('a', () => {})\n"
  const source = { path: 'src/price.js', text: JAVASCRIPT }
  const home = homeFor(memoryTree({ 'test/price.test.js': example }), source, ['test/price.test.js'], 'x')
  const { code } = readTestsReply("Sure!\n```js\nit('b', () => {\n  assert(1)\n})\nit('c', () => {\n  assert.equal(pri")
  expect(home.path).toBe('test/price-x.test.js')
  expect(await repair(code, home, home.path, source)).toBe(
    "const { it } = require('node:test')\nconst assert = require('assert')\n\nit('b', () => {\n  assert(1)\n})\n",
  )
})

test('remarks are read, and echoes of the instruction are not', () => {
  const reply = readTestsReply(
    '**BUG:** it rounds down\nBUG: none\n"BUG: why"\n- EQUIVALENT 2: same value\nEQUIVALENT number: why',
  )
  expect([reply.bugs, [...reply.equivalent]]).toEqual([['it rounds down'], [[2, 'same value']]])
})

test('a long source is cut to the budget around its survivors', () => {
  const text = Array.from({ length: 5000 }, (_, index) => `line_${index + 1} = 1`).join('\n')
  const survivors = [{ line: 4000, before: 'a', after: 'b' }]
  const [{ content }] = testsPrompt(
    { source: { path: 'a.py', text }, survivors, path: 't.py', hint: '', context: [], lessons: [] },
    8000,
  )
  expect(content.length).toBeLessThan(8000)
  expect(content).toContain('line_3990 = 1')
})
