// Times `strengthen` beside Stryker and mutmut, on the same generated modules and tests.
//   node bench/mutation.ts [--tools DIR] [--functions 6] [--source]
import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { writeFiles } from './workload.ts'

const STRYKER = ['@stryker-mutator/core@10.1.1', '@stryker-mutator/mocha-runner@10.1.1', 'mocha@11']
const MUTMUT = 'mutmut==3.10.0'

const { values } = parseArgs({
  options: {
    tools: { type: 'string', default: path.join(os.homedir(), '.cache/patchgate-bench') },
    functions: { type: 'string', default: '6' },
    source: { type: 'boolean', default: false },
  },
})
const tools = path.resolve(values.tools)
const CLI = path.join(import.meta.dirname, values.source ? '../src/doors/run-cli.ts' : '../dist/cli.js')
const NUMBERS = Array.from({ length: Number(values.functions) }, (_, index) => index + 1)

interface Shape {
  name: string
  /** Every test goes through one function that keeps state, so that no two mutants can share a run. */
  entangled: boolean
  /** How long each test computes. */
  testMs: number
}

const SHAPES: Shape[] = [
  { name: 'independent functions, instant tests', entangled: false, testMs: 0 },
  { name: 'shared state, instant tests', entangled: true, testMs: 0 },
  { name: 'shared state, 50 ms a test', entangled: true, testMs: 50 },
]

/** The tests miss each function's boundary and its last branch. */
const casesOf = (n: number) => [
  ['small', `fee${n}(3, 2)`, 6 + n],
  ['large', `fee${n}(50, 2)`, 100 - n],
]

function javascript({ entangled, testMs }: Shape): Record<string, string> {
  const sum = entangled ? 'times(count, price)' : 'count * price'
  const functions = NUMBERS.map(
    (n) =>
      `exports.fee${n} = function (count, price) {\n  const sum = ${sum}\n  if (count < 10) return sum + ${n}\n  if (count < 100) return sum - ${n}\n  return sum / 2\n}\n`,
  )
  const tests = NUMBERS.flatMap((n) =>
    casesOf(n).map(
      ([size, call, value]) => `it('${size} ${n}', () => {\n  work()\n  assert.equal(fees.${call}, ${value})\n})\n`,
    ),
  )
  return {
    'package.json': '{ "scripts": { "test": "mocha" } }\n',
    'src/fees.js': (entangled ? 'let last\nconst times = (a, b) => (last = a * b)\n' : '') + functions.join(''),
    'test/fees.js':
      "const assert = require('node:assert')\nconst fees = require('../src/fees.js')\n" +
      `function work() {\n  for (const end = Date.now() + ${testMs}; Date.now() < end; );\n}\n${tests.join('')}`,
  }
}

function python({ testMs }: Shape): Record<string, string> {
  const functions = NUMBERS.map(
    (n) =>
      `def fee${n}(count, price):\n    total = count * price\n    if count < 10:\n        return total + ${n}\n    if count < 100:\n        return total - ${n}\n    return total / 2\n`,
  )
  const tests = NUMBERS.flatMap((n) =>
    casesOf(n).map(
      ([size, call, value]) =>
        `def test_${size}_${n}():\n    time.sleep(${testMs / 1000})\n    assert fees.${call} == ${value}\n`,
    ),
  )
  return {
    'pyproject.toml': '[tool.mutmut]\nsource_paths = ["fees"]\n',
    'fees/__init__.py': functions.join(''),
    'tests/test_fees.py': `import time\nimport fees\n${tests.join('')}`,
  }
}

function install(): void {
  if (fs.existsSync(path.join(tools, 'venv/bin/mutmut'))) return
  writeFiles(tools, { 'package.json': '{}' })
  execFileSync('npm', ['install', '--no-audit', '--no-fund', ...STRYKER], { cwd: tools })
  execFileSync('python3', ['-m', 'venv', 'venv'], { cwd: tools })
  execFileSync('venv/bin/pip', ['install', '-q', MUTMUT], { cwd: tools })
}

function lay(files: Record<string, string>): string {
  const dir = fs.mkdtempSync(path.join(tools, 'project-'))
  writeFiles(dir, { ...files, '.gitignore': 'node_modules\n__pycache__\n.pytest_cache\n' })
  fs.symlinkSync(path.join(tools, 'node_modules'), path.join(dir, 'node_modules'))
  const commit =
    'git init -q && git add -A && git -c user.name=bench -c user.email=bench@example.com commit -qm Project'
  execFileSync('bash', ['-c', commit], { cwd: dir })
  return dir
}

const readJson = (...parts: string[]) => JSON.parse(fs.readFileSync(path.join(...parts), 'utf8'))

interface Tool {
  name: string
  command: string[]
  /** Whether each mutant was killed. */
  results: (dir: string, stdout: string) => boolean[]
}

const standardResults = (report: { files: Record<string, { mutants: { status: string }[] }> }) =>
  Object.values(report.files).flatMap(({ mutants }) => mutants.map(({ status }) => /Killed|Timeout/.test(status)))

const patchgate = (testCommand: string): Tool => ({
  name: 'patchgate',
  command: [process.execPath, CLI, 'strengthen', '--json', '--test-command', testCommand],
  results: (_, stdout) => standardResults(readJson(JSON.parse(stdout).mutation.reportPath)),
})

const stryker = (runner: string): Tool => ({
  name: `Stryker, ${runner} runner`,
  command: [
    'node_modules/.bin/stryker',
    'run',
    '--testRunner',
    runner,
    '--reporters',
    'json',
    '--concurrency',
    String(os.availableParallelism()),
  ],
  results: (dir) => standardResults(readJson(dir, 'reports/mutation/mutation.json')),
})

const mutmut: Tool = {
  name: 'mutmut',
  command: [path.join(tools, 'venv/bin/mutmut'), 'run'],
  results: (dir) =>
    Object.values(readJson(dir, 'mutants/fees/__init__.py.meta').exit_code_by_key).map((code) => code === 1),
}

function measure(project: string, files: Record<string, string>, { name, command: [program, ...args], results }: Tool) {
  const dir = lay(files)
  const started = performance.now()
  const { status, stdout, stderr } = spawnSync(program, args, { cwd: dir, encoding: 'utf8' })
  const seconds = (performance.now() - started) / 1000
  if (status !== 0) throw new Error(`${name} exited with ${status}:\n${stdout}\n${stderr}`)
  const all = results(dir, stdout)
  const cells = [
    project,
    name,
    all.length,
    all.filter(Boolean).length,
    seconds.toFixed(1),
    (all.length / seconds).toFixed(1),
  ]
  console.log(`| ${cells.join(' | ')} |`)
  fs.rmSync(dir, { recursive: true })
}

install()
console.log('| Project | Tool | Mutants | Killed | Seconds | Mutants a second |\n| --- | --- | --- | --- | --- | --- |')
for (const shape of SHAPES) {
  for (const tool of [patchgate('npm test'), stryker('command'), stryker('mocha')]) {
    measure(`mocha: ${shape.name}`, javascript(shape), tool)
  }
}
for (const tool of [patchgate(`${path.join(tools, 'venv/bin/python')} -m pytest`), mutmut]) {
  measure(`pytest: ${SHAPES[0].name}`, python(SHAPES[0]), tool)
}
