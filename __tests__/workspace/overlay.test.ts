import { once } from 'node:events'
import fs from 'node:fs'
import net from 'node:net'
import os from 'node:os'
import path from 'node:path'
import { RUNTIME_DIR } from '../../src/runtime.ts'
import { project, scratch, write } from '../support/project.ts'
import { backEnds, runIn, withWorkspace } from '../support/workspace.ts'

const describeOverlay = (await backEnds()).includes('overlay') ? describe : describe.skip
const within = (files, work) => withWorkspace(project(files), { isolation: 'overlay' }, work)

async function serve(address) {
  const server = net.createServer((connection) => connection.on('error', () => {}).end('answer'))
  await once(server.listen(address).unref(), 'listening')
  return server
}

const CLIENT = `require('net').connect(JSON.parse(process.argv[2])).on('data', (d) => console.log(String(d))).on('error', (e) => console.log(e.code))`
const call = (address) => `node client.js '${JSON.stringify(address)}'`

describeOverlay('overlay', () => {
  test('what earlier steps left in the temporary folder is there, and writes to it or to HOME are dropped', async () => {
    const tools = write(scratch(), { tool: 'tool' })
    const inHome = path.join(os.homedir(), path.basename(tools))
    const home = fs.existsSync(os.homedir()) ? `touch ${inHome}` : ''
    const script = `cat ${tools}/tool; mv ${tools}/tool .; touch ${tools}/new; ${home}`
    expect(await within({ a: '' }, (workspace) => runIn(workspace, script))).toMatchObject({ code: 0, output: 'tool' })
    expect([fs.readdirSync(tools), fs.existsSync(inHome)]).toEqual([['tool'], false])
  })

  test('a run sees neither our process nor another run, and cannot write our files or gain privileges', async () => {
    await within({ a: '' }, async (workspace) => {
      const other = await workspace.open({ edits: [], worker: 1 })
      const script = `test ! -e /proc/${process.pid}; test ! -e ${other.exchange}; test -r ${RUNTIME_DIR}/workspace/overlay.sh
        test ! -w ${RUNTIME_DIR}/workspace; test -z "$(find /dev -type b)"; grep NoNewPrivs /proc/self/status`
      expect(await runIn(workspace, script)).toMatchObject({ code: 0, output: 'NoNewPrivs:\t1\n' })
      await other.close()
    })
  })

  test('isolated runs bind one port side by side, and a server of their own is no reaching out', async () => {
    const taken = await serve({ port: 0, host: '127.0.0.1' })
    const own = `const server = require('http').createServer((_, reply) => reply.end('own')).listen(${taken.address().port}, '127.0.0.1')
      const lookup = (_, __, done) => done(null, [{ address: '::1', family: 6 }, { address: '127.0.0.1', family: 4 }])
      require('http').get('http://localhost:${taken.address().port}', { lookup }, () => setTimeout(process.exit, 300))`
    await within({ 'own.js': own }, async (workspace) => {
      const runs = await Promise.all([1, 2].map(() => runIn(workspace, 'node own.js', { network: 'isolated' })))
      for (const run of runs) expect(run).toMatchObject({ code: 0, networkDenied: false })
    })
    taken.close()
  })

  test.each(['port', 'socket'])(
    "a service's %s answers on the host's network, and an isolated run says that it tried",
    async (kind) => {
      const socket = path.join(process.env.SOCKET_FOLDER ?? scratch(), '.s.PGSQL.5432')
      const server = await serve(kind === 'port' ? { port: 0, host: '127.0.0.1' } : { path: socket })
      const script = call(kind === 'port' ? { port: server.address().port, host: '127.0.0.1' } : { path: socket })
      await within({ 'client.js': CLIENT }, async (workspace) => {
        expect((await runIn(workspace, script)).output).toBe('answer\n')
        expect((await runIn(workspace, 'true', { network: 'isolated' })).networkDenied).toBe(false)
        const stop = new AbortController()
        const onOutput = () => stop.abort()
        const run = await runIn(workspace, `${script}; echo; sleep 600`, {
          network: 'isolated',
          signal: stop.signal,
          onOutput,
        })
        expect(run).toMatchObject({
          end: 'stopped',
          networkDenied: true,
          output: expect.not.stringContaining('answer'),
        })
      })
      server.close()
    },
  )

  const ownAddress = Object.values(os.networkInterfaces())
    .flat()
    .find(({ internal, family }) => !internal && family === 'IPv4')
  const testWithAddress = ownAddress ? test : test.skip
  testWithAddress('an isolated run has no route off its loopback, and says that it tried', async () => {
    const server = await serve({ port: 0, host: ownAddress.address })
    const script = call({ port: server.address().port, host: ownAddress.address })
    const run = await within({ 'client.js': CLIENT }, (workspace) => runIn(workspace, script, { network: 'isolated' }))
    expect(run).toMatchObject({ output: 'ENETUNREACH\n', networkDenied: true })
    server.close()
  })

  test("a daemon's socket does not answer, also where the command names it", async () => {
    const socket = path.join(scratch(), 'docker.sock')
    const server = await serve({ path: socket })
    const { output } = await within({ 'client.js': CLIENT }, (workspace) => runIn(workspace, call({ path: socket })))
    expect(output).toBe('ECONNREFUSED\n')
    server.close()
  })

  test("the job's stored credentials and the runner's command files are empty", async () => {
    const files = { 'git-credentials-1.config': 'dummy', '_runner_file_commands/set_output_1': 'dummy', tool: 'kept' }
    const temp = write(scratch(), files)
    const outer = process.env
    process.env = { ...outer, RUNNER_TEMP: temp }
    const script = `cd ${temp}; cat ${Object.keys(files).join(' ')}`
    const run = await within({ a: '' }, (workspace) => runIn(workspace, script)).finally(() => (process.env = outer))
    expect(run.output).toBe('kept')
  })

  test('npm by itself does not reach out', async () => {
    const files = { 'package.json': '{"scripts":{"test":"true"}}' }
    const run = await within(files, (workspace) => runIn(workspace, 'npm test', { network: 'isolated' }))
    expect(run).toMatchObject({ code: 0, networkDenied: false })
  })
})
