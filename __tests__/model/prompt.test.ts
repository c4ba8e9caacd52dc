import { contextFiles, mayShow } from '../../src/model/shareable.ts'
import { sampleFixes } from '../../src/model/sample.ts'
import { parseOptions } from '../../src/options.ts'
import { createPatch } from '../../src/patch/canonical.ts'
import { stateTree } from '../support/reading.ts'

const optionsOf = (inputs = {}) => parseOptions((name) => ({ 'test-command': 'x', candidates: '2', ...inputs })[name])
const isProtected = (path) => /test/i.test(path)
const failingIn = (file, name = 'test_total') => [{ id: name, name, file, runner: 'any', status: 'failed' }]

/** Samples from a model that always says `reply`. */
async function sample(files, brief = {}, { inputs = {}, reply = '', budget = 60_000 } = {}) {
  const prompts = []
  const ask = async ({ prompt }) => {
    prompts.push(
      prompt(budget)
        .map(({ content }) => content)
        .join('\n'),
    )
    return { kind: 'text', model: 'm', text: reply, cutOff: false }
  }
  const defaults = {
    directory: '',
    root: '/work',
    failing: [],
    output: 'failed',
    isProtected,
    lessons: [],
    requested: [],
  }
  const sampling = sampleFixes(
    { ask },
    { tree: stateTree(files), ...defaults, ...brief },
    optionsOf(inputs),
    new AbortController().signal,
  )
  const [proposal] = await Promise.all(sampling.proposals)
  expect(prompts[1]).toBe(prompts[0])
  expect(prompts[0].length).toBeLessThanOrEqual(budget)
  return { prompt: prompts[0], sent: sampling.sent(), proposal }
}

const decoys = (ending) =>
  Object.fromEntries(Array.from({ length: 900 }, (_, index) => [`aaa/m${index}.${ending}`, `x${index} = 1\n`]))
const PYTHON = {
  'tests/test_shop.py': 'from shop import total\n\ndef test_total():\n    assert total([1]) == 1\n',
  'src/shop/__init__.py': 'from .cart import total\n',
  'src/shop/cart.py': 'from .money import rounded\n\ndef total(items):\n    return rounded(sum(items))\n',
  'src/shop/money.py': 'def rounded(amount):\n    return amount + 1\n',
}
const RED = { failing: failingIn('tests/test_shop.py') }

test.each([
  ['py', PYTHON],
  [
    'ts',
    {
      'apps/web/a.test.ts': "import { total } from '@acme/cart'\ntest('test_total', () => {\n  total([1])\n})\n",
      'packages/cart/src/index.ts': "export * from './sum.js'\n",
      'packages/cart/src/sum.ts':
        "import { rounded } from '@/lib/money'\nexport const total = (items) => rounded(items)\n",
      'packages/cart/src/lib/money.ts': 'export function rounded(amount) {\n  return amount + 1\n}\n',
    },
  ],
  [
    'go',
    {
      'shop/a_test.go': 'package shop\n\nfunc test_total(t *testing.T) {\n\tTotal()\n}\n',
      'shop/sum.go':
        'package shop\n\nimport (\n\t"example.com/app/internal/money"\n)\n\nfunc Total() int {\n\treturn money.Rounded(1)\n}\n',
      'internal/money/money.go': 'package money\n\nfunc Rounded(a int) int {\n\treturn a + 1\n}\n',
    },
  ],
  [
    'rs',
    {
      'tests/a.rs': 'use shop::total;\n#[test]\nfn test_total() {\n    total();\n}\n',
      'src/lib.rs': 'mod money;\npub fn total() -> u8 {\n    money::rounded(1)\n}\n',
      'src/money/mod.rs': 'pub fn rounded(a: u8) -> u8 {\n    a + 1\n}\n',
    },
  ],
  [
    'java',
    {
      'src/test/java/x/ATest.java': 'package x;\nclass ATest {\n  void test_total() {\n    Cart.total();\n  }\n}\n',
      'src/main/java/x/Cart.java':
        'package x;\nimport x.money.Money;\nclass Cart {\n  static int total() {\n    return Money.rounded(1);\n  }\n}\n',
      'src/main/java/x/money/Money.java': 'class Money {\n  static int rounded(int a) {\n    return a + 1;\n  }\n}\n',
    },
  ],
])('imports lead from a .%s test to the bug', async (ending, files) => {
  const names = Object.keys(files)
  const { sent } = await sample({ ...decoys(ending), ...files }, { failing: failingIn(names[0]) })
  expect(sent.toSorted()).toEqual(names.toSorted())
})

test.each([
  ['a stack frame', { output: '  File "/work/zz/deep.rb", line 1, in x' }, {}],
  ['a bare file name in a frame', { output: '\tat x.Deep.run(deep.rb:1)' }, {}],
  ["the pull request's change", { change: { paths: ['zz/deep.rb'], diff: '' } }, {}],
  ['the task', {}, { task: 'See zz/deep.rb.' }],
  ['context', {}, { context: 'zz/*.rb' }],
  ['a request', { requested: ['zz/deep.rb'] }, {}],
])('%s brings in a file that nothing imports', async (_, brief, inputs) => {
  const files = { ...decoys('py'), ...PYTHON, 'zz/deep.rb': 'puts 1\n' }
  expect((await sample(files, RED)).sent).not.toContain('zz/deep.rb')
  expect((await sample(files, { ...RED, ...brief }, { inputs })).sent).toContain('zz/deep.rb')
})

test('with nothing but an exit code, a small project is shown', async () => {
  expect(
    (await sample({ 'sum.js': 'exports.sum = (a, b) => a - b\n', 'test.js': "require('./sum')\n" })).sent,
  ).toContain('sum.js')
})

test('small files are asked for whole, and a big one is cut to what matters and asked for as edits', async () => {
  expect((await sample(PYTHON, RED)).prompt).toMatch(/complete corrected file/)
  const filler = (name) =>
    Array.from({ length: 2000 }, (_, index) => `def ${name}${index}(a):\n    return a\n`).join('\n')
  const big = { ...PYTHON, 'src/shop/money.py': `${filler('f')}\n${PYTHON['src/shop/money.py']}\n${filler('g')}` }
  for (const budget of [60_000, 3000]) {
    const { prompt } = await sample(big, RED, { budget })
    expect(prompt).toMatch(
      /lines not shown \.\.\.\]\ndef rounded\(amount\):\n {4}return amount \+ 1\n[^]*<<<<<<< SEARCH/,
    )
  }
})

test('a later round starts as the first did, and then tells why it failed', async () => {
  const change = { path: 'src/shop/money.py', before: stateTree(PYTHON).read('src/shop/money.py') }
  const lesson = (code, output) => ({
    diff: createPatch([change]).diff,
    findings: [{ code, severity: 'fail', message: `Why: ${code}.` }],
    output,
  })
  const first = await sample(PYTHON, RED)
  const { prompt } = await sample(PYTHON, {
    ...RED,
    lessons: [lesson('tests-failed', 'NameError'), lesson('holdout-failed', 'hidden value')],
  })
  expect(prompt.startsWith(first.prompt.slice(0, first.prompt.indexOf('Fix the bug in')))).toBe(true)
  expect(prompt).toMatch(/-def rounded[^]*Why: tests-failed[^]*NameError[^]*Why: holdout-failed/)
  expect(prompt).not.toContain('hidden value')
})

describe('what is never sent', () => {
  const LINE = 'value = "CONFIDENTIAL"'
  const HIDDEN = {
    'src/shop/private.py': LINE,
    'checks/hold.py': LINE,
    '.env.local': LINE,
    'deploy/secrets.yml': LINE,
    'deploy/server.pem': LINE,
    'src/shop/secrets.py': `${LINE}\nAPI_KEY = "0123456789"`,
    'src/shop/keys.py': `${LINE}\n-----BEGIN PRIVATE KEY-----\n${'A'.repeat(64)}`,
    'src/shop/link.py': { bytes: Buffer.from(LINE), mode: '120000' },
    'ignored.py': LINE,
  }
  const inputs = { exclude: 'private.py', 'holdout-files': '/repo/checks', 'holdout-command': 'x' }
  const everything = stateTree({
    ...PYTHON,
    ...HIDDEN,
    'src/shop/__init__.py': 'from . import private, secrets, keys, link, cart\n',
  })
  const tree = { ...everything, root: '/repo', paths: everything.paths.filter((path) => path !== 'ignored.py') }
  const paths = Object.keys(HIDDEN)
  const diff = createPatch([...paths, 'src/shop/money.py'].map((path) => ({ path, after: tree.read(path) }))).diff

  test.each([
    ['imports and context', {}],
    ['a request', { requested: paths }],
    ["the pull request's diff", { change: { paths, diff } }],
    ["an earlier attempt's diff", { lessons: [{ diff, findings: [], output: '' }] }],
    ...paths.map((path) => [
      `a traceback through ${path}`,
      { output: `  File "/work/${path}", line 1\n>   ${LINE}\nError` },
    ]),
  ])('stays out despite %s', async (_, brief) => {
    const { prompt, sent } = await sample({}, { ...RED, tree, ...brief }, { inputs: { ...inputs, context: '**' } })
    expect(prompt).not.toContain('CONFIDENTIAL')
    expect(sent.filter((path) => paths.includes(path))).toEqual([])
    expect(prompt.includes('+def rounded')).toBe(Boolean(brief.change ?? brief.lessons))
  })

  test('a holdout test that the main command runs keeps its name and its failure to itself', async () => {
    const failing = [...failingIn('checks/hold.py', 'test_unseen'), { ...RED.failing[0], message: 'assert 2 == 1' }]
    const { prompt } = await sample({}, { tree, failing, output: 'test_unseen: expected 42' }, { inputs })
    expect(prompt).toContain('assert 2 == 1')
    expect(prompt).not.toMatch(/unseen|42/)
  })

  test('code that merely deals with secrets is shown', () => {
    const code = {
      'src/secrets.ts': 'export const read = (key) => store[key]\n',
      'src/environment.py': 'x = 1\n',
      'src/key.rs': '',
    }
    expect(Object.keys(code).filter(mayShow(stateTree(code), optionsOf()))).toEqual(Object.keys(code))
  })

  test('a context glob must name something that can be sent', () => {
    expect(() => contextFiles(tree, optionsOf({ context: 'nothing/*' }))).toThrow(
      /"nothing\/\*", which matches no file/,
    )
    expect(() => contextFiles(tree, optionsOf({ context: '.env.local' }))).toThrow(/never sent/)
  })
})

test.each([
  ['**TEST IS WRONG:** it expects 2.', { kind: 'test-is-wrong', explanation: 'it expects 2.' }],
  [
    `TEST IS WRONG: it expects 1.\n\`\`\`\n${PYTHON['tests/test_shop.py'].replace('== 1', '== 2')}\`\`\``,
    { kind: 'test-is-wrong' },
  ],
  [
    'NEED FILES:\n- `src/shop/money.py`\n- cart.py\n- none.py',
    { kind: 'needs-files', paths: ['src/shop/money.py', 'src/shop/cart.py'] },
  ],
  ['I doubt that the TEST IS WRONG: see above.', { kind: 'unusable' }],
  [
    'TEST IS WRONG: no.\n```\ndef rounded(amount):\n    return amount\n```',
    { kind: 'patch', origin: 'm', patch: { lines: 2 } },
  ],
])('the reply %j is understood', async (reply, expected) => {
  expect((await sample(PYTHON, RED, { reply })).proposal).toMatchObject(expected)
})
