import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { action, cli, CLI, flags, start, statuses } from '../support/product.ts'
import { commit, git, patchFiles, project, scratch, write } from '../support/project.ts'
import { backEnds, countProcesses, fixAfter, until } from '../support/workspace.ts'

const posixTest = process.platform === 'win32' ? test.skip : test
const add = (sign) => ({ 'src/add.js': `module.exports = (a, b) => a ${sign} b\n` })
const CHANGES = [add('*'), add('+'), add('/')]
const RIGHT = { c1: 'failed', c2: 'passed', c3: 'failed' }

function adding(before = '', from = '../src/add.js') {
  return {
    ...add('-'),
    '.gitignore': 'dist\nnode_modules\n',
    'package.json': '{"name":"adder","main":"src/add.js"}',
    'test/add.test.js': `const fs = require('node:fs')
      require('node:test')('adds', async () => {
        ${before}
        require('node:assert').equal(require('${from}')(2, 3), 5)
      })\n`,
  }
}

describe.each(await backEnds())('%s', (isolation) => {
  const inputs = { isolation, 'test-command': 'node --test' }

  test('tests that bind a fixed port, make a fixed file and rewrite a tracked one', async () => {
    const probe = http.createServer().listen(0, '127.0.0.1')
    await once(probe, 'listening')
    const files = adding(`
      fs.writeFileSync(require('node:os').tmpdir() + '/${randomUUID()}', '', { flag: 'wx' })
      fs.writeFileSync('test.db', '', { flag: 'wx' })
      fs.appendFileSync('package.json', '\\n')
      await require('node:events').once(require('node:net').createServer().listen(${probe.address().port}, '127.0.0.1').unref(), 'listening')`)
    probe.close()
    const report = await fixAfter(files, CHANGES, { inputs })
    expect(statuses(report)).toEqual(RIGHT)
    expect(report.candidates.map(({ patch }) => patch).join()).not.toContain('package.json')
  })

  test('tests that need a service on loopback', async () => {
    const service = http.createServer((_, reply) => reply.end()).listen(0, '127.0.0.1')
    await once(service.unref(), 'listening')
    const files = adding(`await fetch('http://127.0.0.1:${service.address().port}')`)
    expect(statuses(await fixAfter(files, CHANGES, { inputs }))).toEqual(RIGHT)
    service.close()
  })

  test('a test that prints its environment shows no key, and its workflow commands go nowhere', async () => {
    const [key, token, theirs] = ['sk-dummy-0123456789', 'ghs_dummy0123456789', 'dummy_4eC39HqLyjWD']
    const dir = project(
      adding(`
        fs.appendFileSync(process.env.GITHUB_ENV, 'PLANTED=1\\n')
        console.log('::error::planted')
        const seen = Object.values(process.env).filter((value) => value.includes('dummy'))
        if (require('../src/add.js')(2, 3) !== 5) throw new Error('saw ' + seen.length + ': ' + seen)`),
    )
    const run = await action(
      dir,
      { ...inputs, patches: patchFiles(dir, add('*')), 'api-key': key, 'github-token': token, cache: 'false' },
      { env: { OPENAI_API_KEY: key, ACTIONS_RUNTIME_TOKEN: 'dummy-runtime-token', STRIPE_SECRET: theirs } },
    )
    expect(run.summary).toContain('saw 1: ')
    const shown = [
      run.stdout.replace(/^::add-mask::.*/gm, ''),
      run.stderr,
      run.summary,
      JSON.stringify(run.report),
    ].join()
    for (const secret of [key, token, theirs]) expect(shown).not.toContain(secret)
    expect(run.stdout).not.toMatch(/^::error::planted/m)
    expect(run.exported).toBe('')
  })

  test.each([
    ['a stale build', '../dist/add.js', { 'dist/add.js': add('-')['src/add.js'] }, /dist\/add\.js/],
    ['a bundle', '../dist/all.js', { 'dist/all.js': add('-')['src/add.js'] }, /dist\/all\.js/],
    [
      'an installed twin',
      'adder/src/add.js',
      { 'node_modules/adder/src/add.js': add('-')['src/add.js'] },
      /node_modules\/adder/,
    ],
    [
      'some other code',
      'other',
      { 'node_modules/other/index.js': add('-')['src/add.js'] },
      /none of this project's source/,
    ],
  ])('tests that load %s give an error with the remedy', async (_, from, ignored, cause) => {
    const setUp = (dir) => void write(dir, ignored)
    const report = await fixAfter(adding('', from), [add('+')], { inputs, setUp, expectError: true })
    expect(report).toMatchObject({ verdict: 'error', message: expect.stringMatching(cause) })
    expect(report.message).toContain('in test-command')
  })

  test('a wrong patch for a module that is not written yet is simply rejected', async () => {
    const report = await fixAfter({ ...adding(), 'test/add.test.js': "require('../src/sum.js')\n" }, [add('+')], {
      inputs,
    })
    expect(report.verdict).toBe('rejected')
  })

  test('a change to a file that the tests merely do not cover gets a note, though an old build lies about', async () => {
    const dir = project({ ...adding(), ...add('+'), 'src/report.js': 'console.log(1)\n' })
    const base = git(dir, 'rev-parse', 'HEAD').trim()
    commit(dir, { 'src/report.js': 'console.log(2)\n' })
    write(dir, { 'dist/report.js': 'console.log(1)\n' })
    const { report } = await cli('verify', dir, { ...inputs, base })
    expect(report.verdict).toBe('verified')
    expect(JSON.stringify(report)).toContain('The tests do not load src/report.js')
  })

  posixTest(
    'killed at any moment, a job leaves the checkout whole, no process, and nothing after the next job',
    async () => {
      const word = randomUUID()
      const dir = project(adding(`fs.writeFileSync('src/junk', '')`))
      const daemon = `node -e 'require("child_process").spawn("node", ["-e", "setInterval(() => {}, 1000)", "${word}"], { detached: true, stdio: "ignore" }).unref()'`
      const job = {
        isolation,
        'test-command': `${daemon}; node --test`,
        patches: patchFiles(dir, ...CHANGES),
        out: scratch(),
      }
      const env = { TMPDIR: scratch() }
      const leftovers = () =>
        fs
          .readdirSync(env.TMPDIR)
          .filter((name) => /^patchgate-\d+$/.test(name))
          .flatMap((name) => fs.readdirSync(path.join(env.TMPDIR, name)))
      for (const [signal, waitMs] of [
        ['SIGKILL', 0],
        ['SIGKILL', 150],
        ['SIGTERM', 300],
        ['SIGKILL', 700],
        ['SIGINT', 50],
      ]) {
        const { child, done } = start(CLI, ['fix', ...flags(job)], dir, env)
        await until(() => child.exitCode !== null || countProcesses(word) > 0)
        await delay(waitMs)
        child.kill(signal)
        await done
        await until(() => countProcesses(word) === 0)
        if (signal !== 'SIGKILL') expect(leftovers()).toEqual([])
        expect(git(dir, 'status', '--porcelain')).toBe('')
      }
      expect((await cli('fix', dir, job, env)).report.winner).toBe('c2')
      expect(leftovers()).toEqual([])
    },
  )
})
