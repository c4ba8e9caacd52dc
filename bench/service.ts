// 50 clients at once against `patchgate serve`, in waves. Usage: node bench/service.ts [waves] [path of the CLI]
import { execFileSync, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import os from 'node:os'
import path from 'node:path'
import { json } from 'node:stream/consumers'

const CLIENTS = 50
const waves = Number(process.argv[2] ?? 6)
const cli = path.resolve(process.argv[3] ?? path.join(import.meta.dirname, '../dist/cli.js'))
const token = randomUUID()

const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'pg-bench-'))
fs.writeFileSync(path.join(dir, 'sum.sh'), 'echo $(($1 - $2))\n')
fs.writeFileSync(path.join(dir, 'test.sh'), '[ "$(sh sum.sh 2 3)" = 5 ] && [ "$(sh sum.sh 10 4)" = 14 ]\n')
execFileSync('git', ['init', '-q'], { cwd: dir })
execFileSync('git', ['add', '.'], { cwd: dir })
execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', 'commit', '-qm', 'Red'], {
  cwd: dir,
})

const service = spawn(process.execPath, [cli, 'serve', '--test-command', 'sh test.sh', '--port', '0'], {
  cwd: dir,
  env: { ...process.env, PATCHGATE_TOKEN: token },
  stdio: ['ignore', 'inherit', 'pipe'],
})
const [greeting] = await once(service.stderr, 'data')
const url = /http:\S+/.exec(String(greeting))?.[0]

/** Each client's patch bears its own mark, and every other one is wrong. `fetch` would give up after 300 s. */
async function getsOwnResult(client: number): Promise<boolean> {
  const [mark, right] = [randomUUID(), client % 2 === 0]
  const patch = `--- a/sum.sh\n+++ b/sum.sh\n@@ -1 +1 @@\n-echo $(($1 - $2))\n+echo $(($1 ${right ? '+' : '*'} $2)) # ${mark}\n`
  const request = http.request(`${url}/evaluate`, { method: 'POST', headers: { authorization: `Bearer ${token}` } })
  const [response] = await once(request.end(JSON.stringify({ patches: [patch] })), 'response')
  const { verdict, candidates } = (await json(response)) as { verdict: string; candidates: { patch: string }[] }
  return verdict === (right ? 'verified' : 'rejected') && candidates.length === 1 && candidates[0].patch.includes(mark)
}

try {
  console.log('| Wave | Right results | Seconds | Resident MB after it |\n| --: | --: | --: | --: |')
  for (let wave = 1; wave <= waves; wave++) {
    const began = performance.now()
    const right = (await Promise.all(Array.from({ length: CLIENTS }, (_, client) => getsOwnResult(client)))).filter(
      Boolean,
    )
    const seconds = ((performance.now() - began) / 1000).toFixed(1)
    const megabytes = Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(service.pid)])) / 1024)
    console.log(`| ${wave} | ${right.length} of ${CLIENTS} | ${seconds} | ${megabytes} |`)
    if (right.length < CLIENTS) process.exitCode = 1
  }
} finally {
  service.kill()
  await once(service, 'close')
  fs.rmSync(dir, { recursive: true })
}
