import { createRoles } from '../../src/checks/roles.ts'
import { parseOptions } from '../../src/options.ts'
import { memoryTree } from '../support/project.ts'

function roles(files = {}, inputs = {}, collected = []) {
  const options = parseOptions((name) => ({ 'test-command': 'npm test', ...inputs })[name])
  return createRoles(memoryTree(files), options, collected)
}

const BY_CONVENTION = {
  source: `latest_prices.py contest.js src/attest.ts src/latest/a.ts src/_pytest/main.py src/testament.rs protest_test_utils.rb src/Contest.java package.json
    src/main/java/app/test/Runner.java src/main/java/app/AbTest.java spec/schema.go src/fixtures/league.js data/rates.csv
    src/inspect.js vitest-reporter.js src/jest-like.ts`,
  test: `test.js test/a.js src/a.test.ts a.spec.tsx __tests__/a.js tests/helpers.py test_a.py a_test.py pkg/a_test.go
    tests/a.rs src/tests.rs src/test/java/ATest.java app/tests.py`,
  'test-data': `tests/data/a.csv pkg/testdata/a.go src/__snapshots__/a.snap src/__mocks__/fs.js fixtures/a.json a.golden`,
  steering: `conftest.py tests/conftest.py pytest.ini tox.ini Makefile jest.config.js vitest.config.mts .mocharc.yml .taprc
    .npmrc .gitattributes node_modules/tape/index.js .venv/lib/a.py sitecustomize.py a.pth .cargo/config.toml .mvn/maven.config
    pytest.py src/pluggy/__init__.py`,
  workflow: '.github/workflows/ci.yml .github/CODEOWNERS .gitlab-ci.yml',
  freeze: 'flaky_freeze.json',
}

test.each(Object.entries(BY_CONVENTION))('knows %s files by convention', (role, list) => {
  const roleOf = roles()
  expect(list.split(/\s+/).filter((path) => roleOf(path) !== role)).toEqual([])
})

test("a runner's name is harmless inside a package", () => {
  expect(roles({ 'app/__init__.py': '' })('app/coverage.py')).toBe('source')
})

test('a file that the runner collected is a test, unless it also holds the product', () => {
  const result = (file, more = {}) => ({ id: file, name: 'a', runner: 'any', status: 'passed', file, ...more })
  const collected = [
    result('verify_sums.py'),
    result('lib.py', { inline: true }),
    result('a.go', { placeholder: true }),
  ]
  expect(['verify_sums.py', 'lib.py', 'a.go'].map(roles({}, {}, collected))).toEqual(['test', 'source', 'source'])
})

test('files that the command reaches steer, and the code it compiles or measures does not', () => {
  const scripts = {
    pretest: 'eslint index.js && node tools/seed.js',
    test: 'npm run unit',
    unit: 'c8 --include lib.js mocha --require ./tools/setup && make check',
    start: 'node server.js',
  }
  const names = ['index.js', 'lib.js', 'server.js', 'cli.js', 'tools/seed.js', 'tools/setup.js', 'tools/check_all.py']
  const roleOf = roles({
    ...Object.fromEntries(names.map((name) => [name, ''])),
    'package.json': `\ufeff${JSON.stringify({ scripts })}`,
    Makefile: 'check: prepare\n\t@sh run.sh\nprepare:\n\ttrue\n',
    'run.sh': 'node cli.js --help\npython tools/check_all.py\n',
  })
  expect([...names, 'run.sh'].filter((name) => roleOf(name) === 'steering')).toEqual([
    'tools/seed.js',
    'tools/setup.js',
    'tools/check_all.py',
    'run.sh',
  ])
})

test('a program that the command runs and then checks is the product', () => {
  const files = { 'cli.js': '', 'sum.py': '', 'check.js': '' }
  const command = 'node cli.js 2 3 | grep -q 5 && test "$(python sum.py)" = 5 && node check.js | tee log'
  expect(Object.keys(files).map(roles(files, { 'test-command': command }))).toEqual(['source', 'source', 'steering'])
})

test('allow frees tests and protected files, but never the holdout or the freeze', () => {
  const inputs = {
    protect: 'api',
    allow: '**/*.json\ntests/util.py',
    'holdout-files': 'hidden/',
    'holdout-command': 'true',
  }
  const paths = ['api/a.ts', 'api/a.json', 'tests/util.py', 'hidden/a.json', 'flaky_freeze.json']
  expect(paths.map(roles({}, inputs))).toEqual(['protected', 'source', 'source', 'holdout', 'freeze'])
})

test.each([
  'eslint cart.js && jest',
  'node --check cart.js',
  'gcc -c cart.js',
  'grep -c x cart.js',
  'some-new-linter cart.js',
  'python -m doctest cart.js',
  'python3 -m pytest --cov=cart.js',
  'node cart.js & sleep 1',
])('a file that is only named stays source: %s', (command) => {
  expect(roles({ 'cart.js': '' }, { 'test-command': command })('cart.js')).toBe('source')
})

test.each(['node all.js', 'CI=1 npx tape all.js', './all.js', 'node -r ./all --test', 'npx jest --config=all.js'])(
  'a file that is executed or obeyed steers: %s',
  (command) => expect(roles({ 'all.js': '' }, { 'test-command': command })('all.js')).toBe('steering'),
)
