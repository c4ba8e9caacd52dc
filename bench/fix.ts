// Times `fix` beside a serial harness, a parallel one and the floor, in one run.
//   node bench/fix.ts [--runner pytest] [--suite 10] [--files 20000] [--candidates 12] [--regression] [--floor-only] [-- CLI FLAGS]
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import type { AddressInfo } from 'node:net'
import os from 'node:os'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import pLimit from 'p-limit'
import { layWorkload, type RunnerName } from './workload.ts'

const REPLY_MS = 5000
const CLI = path.join(import.meta.dirname, '../dist/cli.js')

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runner: { type: 'string', multiple: true, default: ['pytest', 'npm test'] },
    suite: { type: 'string', default: '10' },
    files: { type: 'string', default: '20000' },
    candidates: { type: 'string', default: '12' },
    regression: { type: 'boolean', default: false },
    'floor-only': { type: 'boolean', default: false },
  },
})

async function run(
  program: string,
  args: string[],
  cwd: string,
  input = '',
): Promise<{ code: number; stdout: string }> {
  const child = spawn(program, args, { cwd, stdio: ['pipe', 'pipe', 'ignore'] })
  child.stdin.end(input)
  const [chunks, [code]] = await Promise.all([child.stdout.toArray(), once(child, 'close')])
  return { code, stdout: chunks.join('') }
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now()
  await work()
  return (performance.now() - started) / 1000
}

/** Answers each request with the next diff, after the reply time. */
async function serveReplies(diffs: string[]): Promise<http.Server> {
  let asked = 0
  const server = http.createServer(async (request, response) => {
    await request.toArray()
    if (request.method === 'GET')
      return response.setHeader('content-type', 'application/json').end('{"data":[{"id":"scripted"}]}')
    const choice = {
      index: 0,
      delta: { content: `\`\`\`diff\n${diffs[asked++ % diffs.length]}\`\`\`` },
      finish_reason: 'stop',
    }
    await sleep(REPLY_MS)
    response
      .setHeader('content-type', 'text/event-stream')
      .end(`data: ${JSON.stringify({ choices: [choice] })}\n\ndata: [DONE]\n\n`)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return server
}

console.log('| Runner | Suite | Floor | patchgate | To the floor | Serial | Parallel |\n| - | - | - | - | - | - | - |')
for (const runner of values.runner as RunnerName[]) {
  const top = fs.mkdtempSync(path.join(os.tmpdir(), 'patchgate-bench-'))
  const dir = path.join(top, 'project')
  const shape = {
    suiteSeconds: Number(values.suite),
    dependencyFiles: Number(values.files),
    candidates: Number(values.candidates),
    regression: values.regression,
  }
  const { command, diffs } = layWorkload(dir, runner, shape)
  await run('sync', [], top)
  const suiteIn = (cwd: string) => run('bash', ['-c', command], cwd)

  async function tryByHand(diff: string, index: number): Promise<void> {
    const copy = path.join(top, String(index))
    await run('cp', ['-a', dir, copy], top)
    await run('git', ['apply'], copy, diff)
    await suiteIn(copy)
    await run('rm', ['-rf', copy], top)
  }
  async function serial() {
    await suiteIn(dir)
    for (const [index, diff] of diffs.entries()) await sleep(REPLY_MS).then(() => tryByHand(diff, index))
  }
  async function parallel() {
    await suiteIn(dir)
    await sleep(REPLY_MS)
    await pLimit(os.availableParallelism()).map(diffs, tryByHand)
  }

  const suite = await timed(() => suiteIn(dir))
  const floor = 2 * suite + REPLY_MS / 1000
  const server = await serveReplies(diffs)
  const endpoint = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`
  const flags = [
    '--test-command',
    command,
    '--endpoint',
    endpoint,
    '--candidates',
    values.candidates,
    '--out',
    path.join(top, 'out'),
  ]
  const ours = await timed(async () => {
    const report = JSON.parse(
      (await run(process.execPath, [CLI, 'fix', '--json', ...flags, ...positionals], dir)).stdout,
    )
    const isRight = report.verdict === 'verified' && report.candidates[0].diffLines === 4
    if (!isRight) throw new Error(`The smallest passing patch did not win: ${report.message}`)
  })
  server.close()

  const beside = async (harness: () => Promise<void>) => {
    if (values['floor-only']) return ''
    const theirs = await timed(harness)
    return `${theirs.toFixed(1)} s, ${(theirs / ours).toFixed(1)}x`
  }
  const times = [suite, floor, ours].map((time) => `${time.toFixed(1)} s`)
  console.log(
    `| ${[runner, ...times, `${(ours / floor).toFixed(2)}x`, await beside(serial), await beside(parallel)].join(' | ')} |`,
  )
  fs.rmSync(top, { recursive: true })
}
