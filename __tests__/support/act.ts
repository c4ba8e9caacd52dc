import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import net from 'node:net'
import path from 'node:path'
import { ROOT } from './product.ts'
import { scratch, write } from './project.ts'

/** act has no artifact service that the real actions can use, so these keep artifacts in a folder. */
const STAND_INS = {
  'actions/upload-artifact': `
    const to = path.join(ARTIFACTS, input('name'))
    const from = input('path')
    fs.cpSync(from, fs.statSync(from).isDirectory() ? to : path.join(to, path.basename(from)), { recursive: true })`,
  'actions/download-artifact': `
    if (input('name')) fs.cpSync(path.join(ARTIFACTS, input('name')), input('path'), { recursive: true })
    else for (const name of fs.readdirSync(ARTIFACTS).filter((name) => name.startsWith(input('pattern').slice(0, -1))))
      fs.cpSync(path.join(ARTIFACTS, name), path.join(input('path'), name), { recursive: true })`,
  'actions/setup-node': '',
}

/** Folders to use in place of the actions that `workflow` names. The product's holds only what a user's runner needs. */
function localActions(workflow) {
  const product = scratch()
  for (const name of ['action.yml', 'dist'])
    fs.cpSync(path.join(ROOT, name), path.join(product, name), { recursive: true })
  const preamble = `const fs = require('fs'), path = require('path'), ARTIFACTS = ${JSON.stringify(scratch())}
    const input = (name) => process.env['INPUT_' + name.toUpperCase()] ?? ''\n`
  const standIns = Object.entries(STAND_INS).flatMap(([name, code]) => {
    const used = workflow.match(new RegExp(`${name}@\\w+`))?.[0]
    const files = { 'action.yml': 'runs: { using: node24, main: main.cjs }', 'main.cjs': preamble + code }
    return used ? `${used}=${write(scratch(), files)}` : []
  })
  return [`OWNER/patchgate@v0=${product}`, ...standIns]
}

async function freePort() {
  const server = net.createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return String(port)
}

/**
 * Runs a workflow's text on the repository `dir`, with no container and with every server on loopback. Runs that share
 * `home` share a cache. Gives each job's result, outputs and summary, and the whole log.
 */
export async function act(
  dir,
  workflow,
  { event = 'push', payload = {}, vars = {}, env = {}, home = scratch(), job } = {},
) {
  const files = write(scratch(), { 'workflow.yml': workflow, 'event.json': JSON.stringify(payload) })
  const pairs = (flag, values) => Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`])
  const args = [
    ...[event, '--json', '-W', path.join(files, 'workflow.yml'), '-e', path.join(files, 'event.json')],
    ...['-P', 'ubuntu-latest=-self-hosted', '--action-offline-mode', '--pull=false', '--container-daemon-socket', '-'],
    ...['--cache-server-addr', '127.0.0.1', '--cache-server-path', path.join(home, 'cache-server')],
    ...['--artifact-server-addr', '127.0.0.1', '--artifact-server-port', await freePort()],
    ...localActions(workflow).flatMap((mapping) => ['--local-repository', mapping]),
    ...pairs('--secret', { GITHUB_TOKEN: 'dummy', PATCHGATE_API_KEY: 'dummy-key-for-act' }),
    ...pairs('--var', vars),
    ...pairs('--env', {
      GITHUB_REPOSITORY: 'example/project',
      npm_config_audit: false,
      npm_config_update_notifier: false,
      ...env,
    }),
    ...(job ? ['--job', job] : []),
  ]
  const child = spawn('act', args, {
    cwd: dir,
    env: { PATH: process.env.PATH, HOME: home, ACT_DISABLE_VERSION_CHECK: '1' },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const [stdout, stderr, [code]] = await Promise.all([
    child.stdout.toArray(),
    child.stderr.toArray(),
    once(child, 'close'),
  ])
  const lines = Buffer.concat([...stdout, ...stderr])
    .toString()
    .split('\n')
  const records = lines.map((line) => (line.startsWith('{') ? JSON.parse(line) : { msg: line }))

  const jobs = {}
  for (const record of records.filter(({ jobID }) => jobID)) {
    const name = [record.jobID, ...Object.values(record.matrix ?? {})].join(' ')
    const entry = (jobs[name] ??= { outputs: {}, summary: '' })
    if (record.jobResult) entry.result = record.jobResult
    if (record.command === 'set-output') entry.outputs[record.name] = record.arg
    if (record.command === 'summary') entry.summary += record.content
  }
  return { code, jobs, log: records.map(({ msg }) => msg.trimEnd()).join('\n') }
}
