import { once } from 'node:events'
import fs from 'node:fs/promises'
import http from 'node:http'
import type { AddressInfo } from 'node:net'
import os from 'node:os'
import path from 'node:path'
import { RUNTIME_DIR } from '../runtime.ts'
import { git } from '../workspace/git.ts'

const DEMO_DIR = path.join(RUNTIME_DIR, 'demo')
const INPUTS = { testCommand: 'node --test', task: 'Tax is rounded to the nearest cent.' }

/** Lays the example project out as a repository. Unless `live`, a loopback endpoint plays the bundled replies. */
export async function withDemo<T>(
  live: boolean,
  run: (cwd: string, inputs: Record<string, string>) => Promise<T>,
): Promise<T> {
  const cwd = await fs.mkdtemp(path.join(os.tmpdir(), 'patchgate-demo-'))
  const server = http.createServer()
  try {
    await fs.cp(path.join(DEMO_DIR, 'project'), cwd, { recursive: true })
    await git(cwd, ['init', '--quiet'])
    await git(cwd, ['add', '--all'])
    if (live) return await run(cwd, INPUTS)

    const names = (await fs.readdir(path.join(DEMO_DIR, 'replies'))).sort()
    const replies = await Promise.all(names.map((name) => fs.readFile(path.join(DEMO_DIR, 'replies', name), 'utf8')))
    await once(server.on('request', playing(replies)).listen(0, '127.0.0.1'), 'listening')
    process.stderr.write(
      'The replies in this demo are scripted, and all else is real. Add --endpoint to ask a model.\n\n',
    )
    const endpoint = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`
    return await run(cwd, { ...INPUTS, endpoint, candidates: String(replies.length) })
  } finally {
    server.close().closeAllConnections()
    await fs.rm(cwd, { recursive: true, force: true })
  }
}

function playing(replies: string[]): http.RequestListener {
  let played = 0
  return (request, response) => {
    request.resume()
    if (request.method === 'GET') {
      response
        .writeHead(200, { 'content-type': 'application/json' })
        .end(JSON.stringify({ data: [{ id: 'scripted' }] }))
      return
    }
    const choice = { index: 0, delta: { content: replies[played++ % replies.length] }, finish_reason: 'stop' }
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end(`data: ${JSON.stringify({ choices: [choice] })}\n\ndata: [DONE]\n\n`)
  }
}
