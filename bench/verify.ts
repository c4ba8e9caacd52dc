// The cost of `verify` on a large pull request, beside one run of its suite.  node bench/verify.ts [LINES...]
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'

const CLI = path.join(import.meta.dirname, process.env.FROM_SOURCE ? '../src/doors/run-cli.ts' : '../dist/cli.js')
const FUNCTIONS_A_FILE = 50
/** A function changes by two lines, its test's title by two, and a new assertion adds one. */
const LINES_A_FUNCTION = 5

function writeProject(dir: string, files: number, changed: boolean): void {
  const each = (line: (n: number) => string) => Array.from({ length: FUNCTIONS_A_FILE }, (_, n) => line(n)).join('\n')
  for (let file = 0; file < files; file++) {
    const source = each((n) => `exports.f${n} = (x) => ${changed ? 'Math.abs(x)' : 'x'} + ${n}`)
    const tests = each((n) =>
      [
        `test('${changed ? 'adds' : 'sums'} ${file}.${n}', () => {`,
        `  assert.strictEqual(unit.f${n}(1), ${n + 1})`,
        ...(changed ? [`  assert.strictEqual(unit.f${n}(-1), ${n + 1})`] : []),
        '})',
      ].join('\n'),
    )
    const imports = `const test = require('node:test'), assert = require('node:assert'), unit = require('./m${file}.js')`
    fs.writeFileSync(path.join(dir, `m${file}.js`), `${source}\n`)
    fs.writeFileSync(path.join(dir, `m${file}.test.js`), `${imports}\n${tests}\n`)
  }
}

function timed<T>(work: () => T): [T, number] {
  const started = performance.now()
  return [work(), (performance.now() - started) / 1000]
}

console.log('| Changed lines | Verdict | Suite | verify | Ratio |\n| --- | --- | --- | --- | --- |')
for (const lines of process.argv.length > 2 ? process.argv.slice(2).map(Number) : [500, 5000, 50_000]) {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'patchgate-bench-'))
  const run = (program: string, ...args: string[]) =>
    execFileSync(program, args, { cwd: dir, encoding: 'utf8', maxBuffer: Infinity, stdio: 'pipe' })
  const files = Math.ceil(lines / LINES_A_FUNCTION / FUNCTIONS_A_FILE)
  writeProject(dir, files, false)
  run('bash', '-ec', 'git init -qb main; git add -A; git -c user.name=b -c user.email=b@example.com commit -qm Base')
  writeProject(dir, files, true)

  const [, suite] = timed(() => run('node', '--test'))
  const verify = ['verify', '--json', '--fail-on', 'never', '--out', `${dir}/.git/out`, '--test-command', 'node --test']
  const [json, total] = timed(() => run(process.execPath, CLI, ...verify))
  const { verdict, candidates } = JSON.parse(json)
  const cells = [
    candidates[0].diffLines,
    verdict,
    `${suite.toFixed(1)} s`,
    `${total.toFixed(1)} s`,
    (total / suite).toFixed(1),
  ]
  console.log(`| ${cells.join(' | ')} |`)
  fs.rmSync(dir, { recursive: true })
}
