// The generated projects of the speed benchmark.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'

export interface Shape {
  suiteSeconds: number
  dependencyFiles: number
  candidates: number
  /** Makes the smallest candidate pass the failing test and break a later one. */
  regression: boolean
}

export interface Workload {
  command: string
  /** One unified diff a candidate; every third passes. */
  diffs: string[]
}

const FILES = 20
const TESTS_A_FILE = 5
/** The failing test sits in the middle of the suite. */
const RED_FILE = 10

const RUNNERS = {
  pytest: {
    command: 'python3 -m pytest -q',
    source: 'cart.py',
    comment: '#',
    dependencies: '.venv/lib',
    buggy:
      'def total(items):\n    return sum(price for price, quantity in items)\n\n\ndef label(count):\n    return f"{count} items"\n',
    line: (term: string) => ['sum(price for', `sum(${term} for`],
    calibrate: [
      'python3',
      '-c',
      'import time\ndef f(n):\n x=1\n for i in range(n): x=(x*31+i)%1000003\nt=time.process_time();f(10**7);print(10**7/(time.process_time()-t))',
    ],
    files: (steps: number) => ({
      'work.py': `def churn():\n    x = 1\n    for i in range(${steps}):\n        x = (x * 31 + i) % 1000003\n    return x\n`,
    }),
    testFile: (name: string, tests: string[]) => [
      `tests/test_${name}.py`,
      `from cart import label, total\nfrom work import churn\n${tests.join('')}`,
    ],
    test: (name: string, call: string, value: string) =>
      `\n\ndef test_${name}():\n    assert churn() >= 0\n    assert ${call} == ${value}\n`,
  },
  'npm test': {
    command: 'npm test',
    source: 'cart.js',
    comment: '//',
    dependencies: 'node_modules',
    buggy:
      'exports.total = (items) =>\n  items.reduce((sum, [price, quantity]) => sum + price, 0)\n\nexports.label = (count) => `${count} items`\n',
    line: (term: string) => ['sum + price', `sum + ${term}`],
    calibrate: [
      'node',
      '-e',
      'const f=(n)=>{let x=1;for(let i=0;i<n;i++)x=(x*31+i)%1000003;return x};const t=performance.now();f(2e8);console.log(String(2e11/(performance.now()-t)))',
    ],
    files: (steps: number) => ({
      'package.json': '{ "scripts": { "test": "node --test --test-concurrency=1" } }\n',
      'work.js': `exports.churn = () => {\n  let x = 1\n  for (let i = 0; i < ${steps}; i++) x = (x * 31 + i) % 1000003\n  return x\n}\n`,
    }),
    testFile: (name: string, tests: string[]) => [
      `test/${name}.test.js`,
      `const assert = require('node:assert')\nconst { test } = require('node:test')\nconst { label, total } = require('../cart.js')\nconst { churn } = require('../work.js')\n${tests.join('')}`,
    ],
    test: (name: string, call: string, value: string) =>
      `\ntest('${name}', () => {\n  assert.ok(churn() >= 0)\n  assert.equal(${call}, ${value})\n})\n`,
  },
}

export type RunnerName = keyof typeof RUNNERS

export function writeFiles(dir: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true })
    fs.writeFileSync(path.join(dir, name), text)
  }
}

export function layWorkload(dir: string, name: RunnerName, shape: Shape): Workload {
  const runner = RUNNERS[name]
  const [program, ...args] = runner.calibrate
  const stepsASecond = Number(execFileSync(program, args, { encoding: 'utf8' }))
  const steps = Math.round((stepsASecond * shape.suiteSeconds * 0.95) / (FILES * TESTS_A_FILE))

  const files: Record<string, string> = { ...runner.files(steps), [runner.source]: runner.buggy }
  files['.gitignore'] = 'node_modules/\n.venv/\n__pycache__/\n.pytest_cache/\n'
  for (let file = 0; file < FILES; file++) {
    const tests = Array.from({ length: TESTS_A_FILE }, (_, test) => {
      const n = file * TESTS_A_FILE + test + 2
      if (file === RED_FILE && test === 0) return runner.test('quantities', 'total([[35, 3], [20, 2]])', '145')
      return file === RED_FILE + 5
        ? runner.test(`label_${n}`, `label(${n})`, `"${n} items"`)
        : runner.test(`single_${n}`, `total([[${n}, 1]])`, String(n))
    })
    const [testPath, text] = runner.testFile(String(file).padStart(2, '0'), tests)
    files[testPath] = text
  }
  for (let n = 0; n < shape.dependencyFiles; n++)
    files[`${runner.dependencies}/package${n % 400}/file${n}.txt`] = `${n}\n`.repeat(400)
  writeFiles(dir, files)

  const git = (...words: string[]) =>
    execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', ...words], {
      cwd: dir,
      encoding: 'utf8',
    })
  git('init', '-q')
  git('add', '-A')
  git('commit', '-qm', 'Workload')

  const diffs = Array.from({ length: shape.candidates }, (_, n) => {
    const breaks = shape.regression && n === 0
    const right = n % 3 === 2 || breaks
    const [from, to] = runner.line(
      right ? (n % 2 ? 'price * quantity' : 'quantity * price') : n % 2 ? 'price + quantity - 1' : 'price / quantity',
    )
    const notes = Array.from({ length: n }, (_, line) => `${runner.comment} note ${line}\n`).join('')
    writeFiles(dir, {
      [runner.source]: runner.buggy.replace(from, to).replace('} items', breaks ? '}' : '} items') + notes,
    })
    return git('diff')
  })
  git('checkout', '-q', '.')
  return { command: runner.command, diffs }
}
