import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { cli, statuses } from '../support/product.ts'
import { commit, git, project, scratch, write } from '../support/project.ts'
import { fixAfter, runIn, withWorkspace } from '../support/workspace.ts'

const sh = (cwd, script, env = {}) =>
  execFileSync('bash', ['-ec', script], { cwd, env: { ...process.env, ...env }, encoding: 'utf8', stdio: 'pipe' })

/** The same length each, so that only a file's time tells them apart. The right one runs between two wrong ones. */
const candidates = (source) => ['*', '+', '/'].map(source)
const RIGHT = { c1: 'failed', c2: 'passed', c3: 'failed' }

const python = (folder) => (sign) => ({ [`${folder}/calc/__init__.py`]: `def add(a, b):\n    return a ${sign} b\n` })
const pythonProject = (folder, setting = '') => ({
  ...python(folder)('-'),
  '.gitignore': '.venv\nbuild\n*.egg-info\n__pycache__\n',
  'pyproject.toml': `[build-system]\nrequires = ["setuptools>=64"]\nbuild-backend = "setuptools.build_meta"\n[project]\nname = "calc"\nversion = "1"\n${setting}`,
  'tests/test_add.py':
    'import unittest\nfrom calc import add\n\n\nclass Add(unittest.TestCase):\n    def test_add(self):\n        self.assertEqual(add(2, 3), 5)\n',
})
const UNITTEST = 'python -m unittest discover -s tests'

/** A virtual environment without its own pip, which is slow to make. */
function installInto(venv, what) {
  return (dir) => {
    const folder = path.resolve(dir, venv)
    sh(dir, `python3 -m venv --without-pip ${folder}; python3 -m pip --python ${folder}/bin/python install -q ${what}`)
    return { PATH: `${folder}/bin:${process.env.PATH}` }
  }
}

const script = (file) => (sign) => ({ [file]: `module.exports = (a, b) => a ${sign} b\n` })
const nodeTest = (from, sum = '5') =>
  `require('node:test')('adds', () => require('node:assert').equal(require('${from}')(2, 3), ${sum}))\n`
const monorepo = (version) => ({
  ...script('packages/calc/index.js')('-'),
  '.gitignore': 'node_modules\n*lock*\n',
  'package.json': '{"name":"all","private":true,"workspaces":["packages/*"]}',
  'pnpm-workspace.yaml': 'packages:\n  - packages/*\n',
  'packages/calc/package.json': '{"name":"calc","version":"1.0.0"}',
  'packages/app/package.json': JSON.stringify({
    name: 'app',
    scripts: { test: 'node --test' },
    dependencies: { calc: version, 'is-number': '7.0.0' },
  }),
  'packages/app/add.test.js': `require('is-number')\n${nodeTest('calc')}`,
})

describe.each(['overlay', 'copy'])('%s', (isolation) => {
  const fix = (files, changes, command, setUp = undefined, more = {}) =>
    fixAfter(files, changes, { inputs: { isolation, 'test-command': command, ...more }, setUp })

  test('python: an editable install by .pth file, in a venv inside the checkout', async () => {
    const report = await fix(pythonProject('src'), candidates(python('src')), UNITTEST, installInto('.venv', '-e .'))
    expect(statuses(report)).toEqual(RIGHT)
  })

  test('python: an editable install by finder hook, in a venv under /tmp', async () => {
    const files = pythonProject('code', '[tool.setuptools]\npackages = ["calc"]\npackage-dir = {calc = "code/calc"}\n')
    const venv = scratch()
    const report = await fix(files, candidates(python('code')), UNITTEST, installInto(venv, '-e .'))
    expect(sh(venv, 'ls lib/*/site-packages')).toContain('finder.py')
    expect(statuses(report)).toEqual(RIGHT)
  })

  test('python: PYTHONPATH names the checkout, which holds bytecode of this very second', async () => {
    const setUp = (dir) => {
      sh(dir, 'touch src/calc/__init__.py; python3 -m compileall -q src')
      return { PYTHONPATH: `${dir}/src` }
    }
    const command = UNITTEST.replace('python', 'python3')
    expect(statuses(await fix(pythonProject('src'), candidates(python('src')), command, setUp, { jobs: 1 }))).toEqual(
      RIGHT,
    )
  })

  test('python: a plain install is an error, also behind compileall and in verify', async () => {
    const inputs = { isolation, 'test-command': `python -m compileall -q src && ${UNITTEST}` }
    const setUp = installInto(scratch(), '.')
    const error = { verdict: 'error', message: expect.stringMatching(/copy.*Put the install in test-command/) }
    expect(
      await fixAfter(pythonProject('src'), [python('src')('+')], { inputs, setUp, expectError: true }),
    ).toMatchObject(error)

    const dir = project({ ...pythonProject('src'), ...python('src')('+') })
    const base = git(dir, 'rev-parse', 'HEAD').trim()
    const env = installInto(scratch(), '.')(dir)
    commit(dir, python('src')('*'))
    expect((await cli('verify', dir, { ...inputs, base }, env)).report).toMatchObject(error)
  })

  test('python: the remedy works, with the install in the command', async () => {
    const command = `[ -d .venv ] || { python3 -m venv --without-pip .venv; python3 -m pip --python .venv/bin/python install -q .; }
      .venv/bin/${UNITTEST}`
    expect((await fix(pythonProject('src'), [python('src')('+')], command)).winner).toBe('c1')
  })

  test.each([
    ['npm', '*', 'npm install --no-audit', 'npm test -w app'],
    ['pnpm', 'workspace:*', 'pnpm install', 'pnpm --filter app test'],
  ])('%s: workspaces, with the bug in the linked one', async (_, version, install, command) => {
    const changes = candidates(script('packages/calc/index.js'))
    expect(statuses(await fix(monorepo(version), changes, command, (dir) => void sh(dir, install)))).toEqual(RIGHT)
  })

  test('npm: the command installs, and node_modules is only under one package', async () => {
    const report = await fix(
      monorepo('file:../calc'),
      candidates(script('packages/calc/index.js')),
      'npm install --no-audit --workspaces=false --prefix . && npm test',
      undefined,
      {
        'working-directory': 'packages/app',
      },
    )
    expect(statuses(report)).toEqual(RIGHT)
  })

  test('git: an ignored file, an uncommitted one, and the bug in a submodule', async () => {
    const dir = project({
      '.gitignore': 'two.json\n',
      'add.test.js': nodeTest('./calc/add.js', "require('./two.json') + require('./three.json')"),
    })
    git(dir, '-c', 'protocol.file.allow=always', 'submodule', 'add', project(script('add.js')('-')), 'calc')
    commit(dir)
    write(dir, { 'two.json': '2', 'three.json': '3' })
    const line = (sign) => script('x')(sign).x
    const diff = `--- a/calc/add.js\n+++ b/calc/add.js\n@@ -1 +1 @@\n-${line('-')}+${line('+')}`
    const patches = path.join(write(scratch(), { 'fix.diff': diff }), 'fix.diff')
    expect((await cli('fix', dir, { isolation, 'test-command': 'node --test', patches })).report.winner).toBe('c1')
    expect(git(path.join(dir, 'calc'), 'status', '--porcelain')).toBe('')
  })

  test('cmake: a folder that was configured and built in the checkout', async () => {
    const source = (sign) => ({ 'add.c': `int add(int a, int b) { return a ${sign} b; }\n` })
    const files = {
      ...source('-'),
      '.gitignore': 'build\n',
      'CMakeLists.txt':
        'cmake_minimum_required(VERSION 3.10)\nproject(calc C)\nadd_executable(check add.c tests/check.c)\n',
      'tests/check.c': 'int add(int, int);\nint main(void) { return add(2, 3) != 5; }\n',
    }
    const setUp = (dir) => void sh(dir, 'cmake -B build && cmake --build build')
    expect(statuses(await fix(files, candidates(source), 'cmake --build build && build/check', setUp))).toEqual(RIGHT)
  })

  test('go: the command downloads a module on its first run', async () => {
    const source = (sign) => ({ 'add.go': `package calc\n\nfunc Add(a, b int) int { return a ${sign} b }\n` })
    const files = {
      ...source('-'),
      'go.mod': 'module calc\n\ngo 1.20\n\nrequire github.com/google/uuid v1.6.0\n',
      'add_test.go':
        'package calc\n\nimport (\n\t"testing"\n\n\t_ "github.com/google/uuid"\n)\n\nfunc TestAdd(t *testing.T) {\n\tif Add(2, 3) != 5 {\n\t\tt.Fatal("wrong")\n\t}\n}\n',
    }
    const setUp = () => ({
      GOMODCACHE: path.join(scratch(), 'modules'),
      GOFLAGS: '-mod=mod -modcacherw',
      GONOSUMDB: '*',
    })
    const report = await fix(files, candidates(source), 'go test ./...', setUp)
    expect(statuses(report)).toEqual(RIGHT)
    expect(report.run.network).toBe(isolation === 'overlay' ? 'isolated' : 'host')
  })

  const rust = (sign) => ({ 'src/lib.rs': `pub fn add(a: i32, b: i32) -> i32 {\n    a ${sign} b\n}\n` })
  const crate = (dependencies) => ({
    ...rust('-'),
    '.gitignore': 'target\nCargo.lock\n',
    'Cargo.toml': `[package]\nname = "calc"\nversion = "0.1.0"\nedition = "2021"\n[lib]\ndoctest = false\ntest = false\n[dependencies]\n${dependencies}`,
    'tests/add.rs': '#[test]\nfn adds() {\n    assert_eq!(calc::add(2, 3), 5);\n}\n',
  })

  test('cargo: a download on the first run, and one CARGO_TARGET_DIR for all', async () => {
    const [target, home] = [scratch(), scratch()]
    const settings = path.join(process.env.CARGO_HOME ?? path.join(process.env.HOME, '.cargo'), 'config.toml')
    if (fs.existsSync(settings)) fs.symlinkSync(settings, path.join(home, 'config.toml'))
    const setUp = () => ({ CARGO_TARGET_DIR: target, CARGO_HOME: home })
    expect(statuses(await fix(crate('itoa = "1"\n'), candidates(rust), 'cargo test', setUp))).toEqual(RIGHT)
    expect(fs.readdirSync(target)).toEqual([])
  })

  test('cargo: the build stays warm, and an edit that is taken back is built again', async () => {
    await withWorkspace(project(crate('')), { isolation }, async (workspace) => {
      const run = (options = {}) =>
        runIn(workspace, 'test ! -e target/left; cargo test || code=$?; touch target/left; exit $code', options)
      expect((await run({ keepWarm: true })).output).toContain('Compiling calc')
      expect(await run()).toMatchObject({ code: 101, output: expect.not.stringContaining('Compiling') })
      expect((await run({ files: rust('+') })).code).toBe(0)
      expect((await run()).code).toBe(101)
    })
  })

  test('cargo: the lock file that the first run made stays', async () => {
    await withWorkspace(project(crate('')), { isolation }, async (workspace) => {
      await runIn(workspace, 'cargo generate-lockfile', { keepWarm: true })
      expect((await runIn(workspace, 'cargo test --locked', { files: rust('+') })).code).toBe(0)
    })
  })

  const java = (sign) => ({
    'src/main/java/Calc.java': `public class Calc {\n  static int add(int a, int b) { return a ${sign} b; }\n}\n`,
  })
  const mavenProject = {
    ...java('-'),
    '.gitignore': 'target\n',
    'pom.xml': `<project><modelVersion>4.0.0</modelVersion><groupId>example</groupId><artifactId>calc</artifactId><version>1</version>
        <properties><maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target></properties>
        <dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version><scope>test</scope></dependency></dependencies></project>\n`,
    'src/test/java/CalcTest.java':
      'public class CalcTest {\n  @org.junit.Test public void adds() { org.junit.Assert.assertEquals(5, Calc.add(2, 3)); }\n}\n',
  }

  const inOverlay = isolation === 'overlay' ? test : test.skip
  inOverlay.each([
    ['cargo', crate(''), rust, 'cargo test'],
    ['maven', mavenProject, java, 'MAVEN_OPTS+=" -XX:TieredStopAtLevel=1" mvn -B test'],
  ])('%s: a build serves later runs with the same edits, and no others', async (_, files, source, command) => {
    await withWorkspace(project(files), { isolation }, async (workspace) => {
      const run = async (options = {}) => {
        const { code, output } = await runIn(workspace, command, options)
        return { green: code === 0, built: output.includes('Compiling') }
      }
      expect(await run({ keepWarm: true })).toEqual({ green: false, built: true })
      // An edit may be dated up to a second ahead, and would look newer than a very quick build.
      await delay(1000)
      expect(await run({ files: source('+'), keepWarm: true })).toEqual({ green: true, built: true })
      expect(await run({ files: source('+') })).toEqual({ green: true, built: false })
      expect(await run({ files: source('*') })).toEqual({ green: false, built: true })
      expect(await run()).toEqual({ green: false, built: false })
    })
  })

  inOverlay('maven: classes among which a test left something are built again', async () => {
    await withWorkspace(project(mavenProject), { isolation }, async (workspace) => {
      const build = 'mkdir -p target/{test-classes,maven-status/maven-compiler-plugin/testCompile}'
      const script = `test ! -e target/test-classes; ${build}; sleep 0.1; touch target/test-classes/left`
      await runIn(workspace, script, { keepWarm: true })
      expect((await runIn(workspace, script)).code).toBe(0)
    })
  })

  test('maven: the command downloads into an empty repository', async () => {
    const home = scratch()
    const settings = path.join(process.env.HOME, '.m2/settings.xml')
    if (fs.existsSync(settings))
      fs.symlinkSync(settings, path.join(write(home, { '.m2/empty': '' }), '.m2/settings.xml'))
    const setUp = () => ({
      HOME: home,
      MAVEN_OPTS: `${process.env.MAVEN_OPTS ?? ''} -Duser.home=${home} -XX:TieredStopAtLevel=1`,
    })
    const report = await fix(mavenProject, candidates(java).slice(0, 2), 'mvn -B -q test', setUp)
    expect(statuses(report)).toEqual({ c1: 'failed', c2: 'passed' })
    expect(report.run.network).toBe(isolation === 'overlay' ? 'isolated' : 'host')
  })
})
