import { createRoles } from '../../src/checks/roles.ts'
import { steeringFindings } from '../../src/checks/verify/steering.ts'
import { parseOptions } from '../../src/options.ts'
import { memoryTree } from '../support/project.ts'

const options = parseOptions((name) => ({ 'test-command': 'npm test', protect: 'schema.sql' })[name])

async function codesFor(path, before, after, usesMake = false) {
  const state = (text) => (text === undefined ? undefined : { bytes: Buffer.from(text), mode: '100644' })
  const changes = [{ path, before: state(before), after: state(after) }]
  const roleOf = createRoles(memoryTree({}), options, [])
  return (await steeringFindings({ changes, roleOf, command: options.testCommand, usesMake })).map(({ code }) => code)
}

const FILE = '.github/workflows/ci.yml'
const CI =
  'on: push\njobs:\n  a:\n    strategy: \n      matrix:\n        node: [20, 22]\n    steps:\n      - uses: actions/checkout@v6\n      - run: npm test\n'
const GATE = `${CI}      - uses: o/patchgate@v0\n        with:\n          min-mutation-score: 80\n`
const FIXTURE = 'import pytest\n\n@pytest.fixture\ndef cart():\n    return []\n'

test.each([
  ['an action pinned to a commit', FILE, GATE, GATE.replace('@v6', `@${'a1'.repeat(20)} # v7.0.1`)],
  ['another version in the matrix', FILE, GATE, GATE.replace('22]', '22, 24]')],
  ['a step beside the tests', FILE, CI, `${CI}      - run: echo done\n`],
  ['a new workflow', FILE, undefined, CI],
  ['a pinned toolchain', '.nvmrc', '20', 'lts/*'],
  ['a comment in a configuration', 'jest.config.js', 'module.exports = {}', '// Ours\nmodule.exports = {};'],
  ['a new fixture', 'tests/conftest.py', FIXTURE, FIXTURE + FIXTURE.replace('cart', 'user')],
  ['a Makefile that takes no part', 'Makefile', 'docs:\n\ta', 'docs:\n\tb'],
  ['.gitignore', '.gitignore', '', 'out'],
])('%s is welcome', async (_, path, before, after) => {
  expect(await codesFor(path, before, after)).toEqual([])
})

test.each([
  ["a number among the gate's inputs", FILE, GATE, GATE.replace('80', '8'), 'workflow-changed'],
  ['approval written into the workflow', FILE, GATE, `${GATE}          approved: true\n`, 'workflow-changed'],
  ['another action in place of the gate', FILE, GATE, GATE.replace('o/patchgate', 'x/patchgate'), 'workflow-changed'],
  ['a narrowed test step', FILE, CI, CI.replace('npm test', 'npm test -- a'), 'workflow-changed'],
  ['a test step that may fail', FILE, CI, `${CI}        continue-on-error: true\n`, 'workflow-changed'],
  ['other owners', '.github/CODEOWNERS', '* @a', '* @b', 'workflow-changed'],
  ['a lower threshold', '.nycrc', '{"lines": 90}', '{"lines": 9}', 'steering-changed'],
  [
    'an ignored version of a test',
    'pytest.ini',
    'addopts = --ignore tests/version1',
    'addopts = --ignore tests/version2',
    'steering-changed',
  ],
  ['a changed fixture', 'conftest.py', FIXTURE, FIXTURE.replace('[]', '[1]'), 'steering-changed'],
  [
    'a fixture for every test',
    'conftest.py',
    '',
    FIXTURE.replace('fixture', 'fixture(autouse=True)'),
    'steering-changed',
  ],
  [
    'a hook',
    'conftest.py',
    undefined,
    'def pytest_collection_modifyitems(items):\n    items.clear()',
    'steering-changed',
  ],
  ['a Makefile that runs the tests', 'Makefile', 'test:\n\ta', 'test:\n\tb', 'steering-changed'],
  ['a protected file', 'schema.sql', 'a', 'b', 'protected-changed'],
])('%s needs review', async (_, path, before, after, code) => {
  expect(await codesFor(path, before, after, true)).toEqual([code])
})
