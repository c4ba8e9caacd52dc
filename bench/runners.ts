// What the hooks and the output readers cost, in CPU time. Needs pytest. Run: node bench/runners.ts
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { failureExcerpt } from '../src/runners/excerpt.ts'
import { watchRun } from '../src/runners/watch.ts'

const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'pg-bench-')))
const logFile = path.join(root, 'log')
const exit = { end: 'exited', code: 1, ms: 0, logFile, networkDenied: false }

function watch() {
  const copy = { root, exchange: fs.mkdtempSync(path.join(root, '.x')), env: process.env, written: async () => [] }
  return watchRun({ copy, directory: '', selection: {}, junit: [], onFailure() {} })
}

/** The CPU time of a command and all that it starts, in ms. */
function childMs(script, env = {}) {
  const timed = `TIMEFORMAT='%3U %3S'; time { ${script}; } >/dev/null 2>&1`
  const { stderr } = spawnSync('bash', ['-c', timed], { cwd: root, env: { ...process.env, ...env }, encoding: 'utf8' })
  return stderr.split(' ').reduce((sum, seconds) => sum + 1000 * Number(seconds), 0)
}

async function ownMs(work) {
  const before = process.cpuUsage()
  const result = await work()
  const { user, system } = process.cpuUsage(before)
  return [Math.round((user + system) / 1000), result]
}

console.log('| Output | Reading | Excerpt | Peak memory |\n| --- | --- | --- | --- |')
const chunk = Buffer.from('\u001b[32mINFO\u001b[0m served GET /items/42 in 3 ms, 0 failed, cache warm\r\n'.repeat(1000))
fs.writeFileSync(logFile, '')
for (let size = 0; size < 5e8; size += chunk.length) fs.appendFileSync(logFile, chunk)
const [reading, read] = await ownMs(async () => {
  const run = await watch()
  for await (const part of fs.createReadStream(logFile)) run.onOutput(part)
  return run.finish(exit)
})
const [searching] = await ownMs(() => failureExcerpt(logFile, read))
const peak = Math.round(process.resourceUsage().maxRSS / 1024)
console.log(`| 500 MB, coloured, no failure line | ${reading} ms | ${searching} ms | ${peak} MB |\n`)

const python = (count) => `for n in range(${count}): globals()[f"test_{n}"] = lambda: None`
const node = (count) => `for (let n = 0; n < ${count}; n++) require('node:test')('t' + n, () => {})`
const WORKLOADS = [
  ['node -e 0', 'node -e 0', 21, {}],
  ['node:test, 1 test', 'node --test a.test.cjs', 11, { 'a.test.cjs': node(1) }],
  ['pytest, 1 test', 'python3 -m pytest -q test_a.py', 11, { 'test_a.py': python(1) }],
  ['node:test, 50,000 tests', 'node --test a.test.cjs', 1, { 'a.test.cjs': node(50_000) }],
  ['pytest, 50,000 tests', 'python3 -m pytest -q test_a.py', 1, { 'test_a.py': python(50_000) }],
]

console.log('| Command | Plain | With hooks | Reading the results | Tests read |\n| --- | --- | --- | --- | --- |')
for (const [name, script, repeats, files] of WORKLOADS) {
  for (const [file, text] of Object.entries(files)) fs.writeFileSync(path.join(root, file), text)
  const rounds = []
  for (let round = 0; round < repeats; round++) {
    const run = await watch()
    const [plain, hooked] = [childMs(script), childMs(script, run.env)]
    const [own, { tests }] = await ownMs(() => run.finish(exit))
    rounds.push([plain, hooked, own, tests.length])
  }
  const median = (column) => Math.round(rounds.map((row) => row[column]).sort((a, b) => a - b)[repeats >> 1])
  console.log(`| ${name} | ${median(0)} ms | ${median(1)} ms | ${median(2)} ms | ${median(3)} |`)
}
fs.rmSync(root, { recursive: true })
