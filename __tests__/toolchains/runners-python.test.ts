import { folderWith, installed, keepsTheContract } from '../support/runner-contract.ts'
import { watched } from '../support/watched.ts'

const PACKAGES = 'pytest==9.2.0 pytest-xdist pytest-rerunfailures pytest-cov tox'
const bin = () => `${installed('python', `python3 -m venv venv; venv/bin/pip install -q ${PACKAGES}`)}/venv/bin`
const env = () => ({ PATH: `${bin()}:${process.env.PATH}` })

const calc = (body) => ({ 'src/calc.py': `import os\ndef add(a, b):\n    return ${body}\n` })
const CHANGES = { mend: calc('a + b'), exit: calc('os._exit(0)'), unloadable: calc('a +* b') }
const FILES = {
  ...calc('a - b'),
  'tests/__init__.py': '',
  'tests/test_a.py': `import unittest
from calc import add
class T(unittest.TestCase):
    def test_add(self):
        for n in (0, 2):
            with self.subTest(n=n):
                self.assertEqual(add(1, n), 1 + n, "wrong sum")
    def test_add_more(self): pass
    @unittest.skip("later")
    def test_later(self): pass
`,
  'tests/test_b.py': 'import unittest\nclass T(unittest.TestCase):\n    def test_add(self): pass\n',
}

function sample(command, id, more) {
  const status = {
    [id('a', 'test_add')]: 'failed',
    [id('a', 'test_add_more')]: 'passed',
    [id('a', 'test_later')]: 'skipped',
    [id('b', 'test_add')]: 'passed',
  }
  const dir = folderWith({ ...FILES, Makefile: `test:\n\tPYTHONPATH=src ${command}\n` })
  return {
    dir,
    command: 'make test',
    env: env(),
    status,
    file: 'tests/test_a.py',
    message: 'wrong sum',
    ...CHANGES,
    ...more,
  }
}
const nodeId = (file, name) => `tests/test_${file}.py::T::${name}`

describe('pytest behind make, with its own PYTHONPATH and a coverage threshold', () => {
  keepsTheContract('pytest', () => sample('pytest -q --cov=src --cov-fail-under=100', nodeId))
})
describe('pytest with xdist', () => {
  keepsTheContract('pytest', () => sample('python -m pytest -n 2 tests', nodeId, { catchesExit: true }))
})
describe('unittest', () => {
  keepsTheContract('unittest', () => sample('python3 -m unittest', (file, name) => `tests.test_${file}.T.${name}`))
})

const run = (files, command, options) => watched(folderWith(files), command, { env: env(), ...options })

test('reruns, expected failures, failed teardowns and doctests', async () => {
  const { status, tests, announced } = await run(
    {
      'lib.py': 'def f():\n    """\n    >>> 1\n    1\n    """\n',
      'test_a.py': `import pytest
tries = []
@pytest.mark.flaky(reruns=2)
def test_retried():
    tries.append(1)
    assert len(tries) > 1
@pytest.mark.xfail
def test_known(): assert False
@pytest.fixture
def leaky():
    yield
    raise OSError
@pytest.mark.parametrize("text", ["a::b"])
def test_leaks(leaky, text): pass
def test_parts(subtests):
    with subtests.test(): assert False
    with subtests.test(): pass
`,
    },
    'pytest --doctest-modules',
  )
  expect(status).toEqual({
    'lib.py::lib.f': 'passed',
    'test_a.py::test_retried': 'passed',
    'test_a.py::test_known': 'skipped',
    'test_a.py::test_leaks[a::b]': 'failed',
    'test_a.py::test_parts': 'failed',
  })
  expect(announced.map(({ name }) => name)).toEqual(['test_leaks[a::b]', 'test_parts'])
  expect(tests.filter(({ inline }) => inline)).toMatchObject([{ file: 'lib.py' }])
})

test('a pytest that a test starts, in or out of its process, is neither reported nor narrowed', async () => {
  const files = {
    'test_a.py': `pytest_plugins = "pytester"
def test_outer(pytester):
    pytester.makepyfile("def test_inner(): assert False")
    pytester.runpytest_inprocess().assert_outcomes(failed=1)
    pytester.runpytest_subprocess().assert_outcomes(failed=1)
`,
  }
  const whole = await run(files, 'pytest -s')
  expect(whole.status).toEqual({ 'test_a.py::test_outer': 'passed' })
  expect((await run(files, 'pytest', { only: whole.tests })).status).toEqual(whole.status)
})

test('a focused run does not import the other files', async () => {
  const files = { 'test_a.py': 'def test_a(): pass', 'test_b.py': 'print("imported b")\ndef test_b(): pass' }
  const { tests, output } = await run(files, 'pytest -s')
  expect(output).toContain('imported b')
  expect((await run(files, 'pytest -s', { only: [tests[0]] })).output).not.toContain('imported b')
})

test('pytest.exit(0) is no proper end, a broken conftest is a failure, and --version is no run', async () => {
  const quits = { 'test_a.py': 'import pytest\ndef test_a(): pass\ndef test_b(): pytest.exit("bye", returncode=0)' }
  expect(await run(quits, 'pytest')).toMatchObject({ code: 0, incomplete: expect.stringMatching(/ended/) })
  const broken = await run({ 'conftest.py': 'import missing_module' }, 'pytest')
  expect(broken).toMatchObject({ buildFailed: true, excerpt: expect.stringContaining('missing_module') })
  expect((await run(quits, 'pytest --version --version; pytest --collect-only')).runners).toEqual([])
})

test("the project's sitecustomize still runs, and an empty entry in PYTHONPATH still means this folder", async () => {
  const files = { 'site/sitecustomize.py': 'print("theirs")', 'here.py': '', 'bin/main.py': 'import here' }
  const { code, output } = await run(files, 'PYTHONPATH=$PYTHONPATH:site python bin/main.py')
  expect([code, output]).toEqual([0, 'theirs\n'])
})

test('the hooks are not counted as uncovered code', async () => {
  const files = { 'test_a.py': 'def test_a():\n    pass\n' }
  const { code, runners } = await run(
    files,
    'coverage run -m pytest; coverage report --fail-under=100; pytest -n 1 --cov --cov-fail-under=100',
  )
  expect([code, runners]).toEqual([0, ['pytest']])
})

test('under tox', async () => {
  const ini = `[testenv]\nskip_install = true\nallowlist_externals = *\nset_env = PYTHONPATH = src\ncommands = ${bin()}/pytest -q`
  const { status, canSelect } = await run({ ...FILES, 'tox.ini': ini }, 'tox -e py')
  expect([status[nodeId('a', 'test_add')], canSelect.only]).toEqual(['failed', true])
})

test.each([
  ['pytest -q', nodeId('a', 'test_add')],
  ['pytest -q -n 2', nodeId('a', 'test_add')],
  ['unittest -v', 'tests.test_a.T.test_add'],
])('where the hook is lost, the output of %s is read', async (command, id) => {
  const plain = { 'tests/test_a.py': FILES['tests/test_a.py'].replace('with self.subTest(n=n)', 'if n') }
  const lost = await run({ ...FILES, ...plain }, `PYTHONPATH=src ${bin()}/python -m ${command}`)
  expect(lost).toMatchObject({
    failed: [{ id }],
    canSelect: { only: false },
    excerpt: expect.stringContaining('wrong sum'),
  })
  expect([lost.tests.length, lost.ran.length, lost.incomplete]).toEqual([4, 3, undefined])
})
