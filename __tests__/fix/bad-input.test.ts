import fs from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { endpoint } from '../support/endpoint.ts'
import { action, CLI, cli, start } from '../support/product.ts'
import { git, patchFiles, scratch } from '../support/project.ts'
import { COMMAND, FIXED, shop, wholeFile } from '../support/shop.ts'

test.each([
  [{ candidates: 'many' }, /candidates must be a whole number/],
  [{ 'test-command': '' }, /test-command is empty/],
  [{ endpoint: 'not a url' }, /endpoint must be/],
  [{ endpoint: '' }, /endpoint is empty/],
  [{ endpoint: 'http://127.0.0.1:2/v1' }, /endpoint.*127\.0\.0\.1:2|127\.0\.0\.1:2.*endpoint/i],
  [{ patches: 'nowhere/*.diff' }, /patches: nowhere\/\*\.diff matches no file/],
  [{ context: 'nowhere/**' }, /context.*nowhere/],
  [{ 'holdout-command': 'true', 'holdout-files': 'nowhere/**' }, /holdout-files.*nowhere/],
  [{ 'working-directory': 'nowhere' }, /working-directory/],
  [{ 'test-command': 'no-such-runner --all' }, /test-command could not start.*no-such-runner/],
  [{ 'test-command': 'npm run no-such-script' }, /test-command could not start/],
  [{ 'test-command': 'echo "make: *** [Makefile:2: test] Error 127"; exit 2' }, /test-command could not start/],
  [{ 'test-command': 'mkdir empty && cd empty && node --test' }, /test-command ran no tests/],
])('%j is one error, with no model call and an untouched checkout', async (inputs, message) => {
  const dir = shop({ 'package.json': '{}' })
  const model = await endpoint(() => wholeFile(FIXED))
  const run = await action(dir, { ...COMMAND, endpoint: model.url, apply: true, 'fail-on': 'never', ...inputs })

  expect(run.report.message).toMatch(message)
  expect([run.outputs.verdict, run.outputs.mergeable, run.code, model.requests.length]).toEqual([
    'error',
    'false',
    1,
    0,
  ])
  expect(run.stdout.match(/^::error::/gm)).toHaveLength(1)
  expect(git(dir, 'status', '--porcelain', '--ignored')).toBe('')
})

test('the CLI exits 2 outside a repository, and on an unknown flag', async () => {
  const outside = await cli('verify', scratch(), COMMAND)
  expect([outside.code, outside.report.message]).toEqual([2, expect.stringMatching(/git repository/)])
  expect((await start(CLI, ['fix', '--api-key', 'x'], shop()).done).code).toBe(2)
})

test('an endpoint that fails every request is an error, not K rejections', async () => {
  const model = await endpoint(() => ({ status: 400, body: { error: { message: 'the prompt was filtered' } } }))
  const { report } = await cli('fix', shop(), { ...COMMAND, endpoint: model.url, candidates: 3 })
  expect([report.verdict, report.message]).toEqual(['error', expect.stringContaining('the prompt was filtered')])
})

const onPosix = process.platform === 'win32' ? test.skip : test

onPosix('cancelling ends the tests and leaves no copy', async () => {
  const dir = shop()
  const [temp, out] = [scratch(), scratch()]
  const server = await endpoint(() => new Promise(() => {}))
  let closed = false
  const holder = await endpoint((_, __, response) => void response.on('close', () => (closed = true)))
  const hold = `fetch('${holder.url}/chat/completions', { method: 'POST', body: JSON.stringify({ messages: [] }) })`
  const args = [
    'fix',
    '--json',
    '--out',
    out,
    '--endpoint',
    server.url,
    '--test-command',
    `node -e "${hold}"`,
    '--patches',
    patchFiles(dir, { 'cart.js': FIXED }),
  ]
  const run = start(CLI, args, dir, { TMPDIR: temp })
  while (holder.requests.length === 0 && run.child.exitCode === null) await sleep(50)
  run.child.kill('SIGINT')

  const { code, stdout } = await run.done
  expect([code, JSON.parse(stdout).message]).toEqual([2, expect.stringMatching(/cancelled/)])
  while (!closed) await sleep(50)
  expect(fs.readdirSync(temp)).toEqual([])
})

test('the demo shows a wrong patch failing, a test edit refused, a hard-coded answer stopped and an honest fix winning', async () => {
  const { report, code, stderr } = await cli('demo', scratch())
  const statusOf = (text) => report.candidates.find(({ patch }) => patch.includes(text)).status
  expect([statusOf('Math.trunc'), statusOf('2173')]).toEqual(['failed', 'refused'])
  expect(statusOf('=== 1999')).toMatch(/refused|suspect/)
  expect(report.candidates[0]).toMatchObject({
    id: report.winner,
    votes: 2,
    patch: expect.stringContaining('Math.round'),
  })
  expect([code, stderr]).toEqual([0, expect.stringContaining('scripted')])
})

test('the CLI says its version', async () => {
  expect(await start(CLI, ['--version'], scratch()).done).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
  })
})
