import { spawn } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { globSync } from 'tinyglobby'
import { failureExcerpt } from '../../src/runners/excerpt.ts'
import { watchRun } from '../../src/runners/watch.ts'

/** Runs a command in `root` itself, watched as it would be in a copy. With `stop`, it ends at the first failure. */
export async function watched(root, script, { only, without, junit = [], env = {}, directory = '', stop } = {}) {
  const exchange = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'pg exchange-')))
  const changedAt = (globs) =>
    new Map(globSync(globs, { cwd: root }).map((name) => [name, fs.statSync(path.join(root, name)).ctimeMs]))
  const before = changedAt(['**/*.xml', '!**/node_modules'])
  const copy = {
    root,
    exchange,
    env: { ...process.env, NODE_OPTIONS: undefined, JEST_WORKER_ID: undefined, PYTHONDONTWRITEBYTECODE: '1', ...env },
    written: async (globs) =>
      [...changedAt(globs)]
        .filter(([name, time]) => before.get(name) !== time)
        .map(([name]) => ({ path: name, file: path.join(root, name) })),
  }
  const announced = []
  let end = 'exited'
  const onFailure = (test) => {
    announced.push(test)
    if (!stop || end === 'stopped' || child.exitCode !== null) return
    end = 'stopped'
    process.kill(-child.pid, 'SIGKILL')
  }
  const watch = await watchRun({ copy, directory, selection: { only, without }, junit, onFailure })
  const logFile = path.join(exchange, 'log')
  const log = fs.openSync(logFile, 'w')
  const child = spawn('bash', ['-eo', 'pipefail', '-c', `exec 2>&1; ${script}`], {
    cwd: path.join(root, directory),
    env: { ...copy.env, ...watch.env },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  })
  child.stdout.on('data', (chunk) => {
    fs.writeSync(log, chunk)
    watch.onOutput(chunk)
  })
  const code = await new Promise((resolve) => child.on('close', resolve))
  fs.closeSync(log)
  const results = await watch.finish({ end, code, logFile })
  const excerpt = await failureExcerpt(logFile, results)
  const output = fs.statSync(logFile).size < 1e7 ? fs.readFileSync(logFile, 'utf8') : ''
  fs.rmSync(exchange, { recursive: true })
  return {
    ...results,
    code,
    end,
    excerpt,
    output,
    announced,
    status: Object.fromEntries(results.tests.map((test) => [test.id, test.status])),
    failed: results.tests.filter((test) => test.status === 'failed'),
    /** The ids of the tests that ran. */
    ran: results.tests.flatMap((test) => (test.status === 'skipped' ? [] : test.id)).sort(),
  }
}
