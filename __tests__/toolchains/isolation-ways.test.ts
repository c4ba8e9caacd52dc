import { execFile } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { promisify } from 'node:util'
import { CLI, ROOT } from '../support/product.ts'

const fromSource = `FROM_SOURCE=${process.env.FROM_SOURCE ?? ''}`

async function asUser(rule, script) {
  const helper = [path.join(ROOT, '__tests__/support/as-user.sh'), rule, ROOT, fs.realpathSync(process.execPath)]
  const [program, ...args] = [...(process.getuid() === 0 ? [] : ['sudo', '-n']), 'bash', ...helper]
  const { stdout } = await promisify(execFile)(program, [...args, fromSource, 'bash', '-ec', script])
  return stdout
}

/** Runs a red command in a project that has a volume mounted inside it, or in a plain one. */
async function report(rule, folder, command) {
  const cli = path.join('/srv/project', path.relative(ROOT, CLI))
  const script = `mkdir -p ${folder}/volume; cd ${folder}; echo data > volume/file; git init -q; git add -A
    git -c user.name=t -c user.email=t@example.com commit -qm first; echo 2 > volume/file; git diff > ~/a.diff; git checkout -q .
    node ${cli} fix --json --out ~/out --patches ~/a.diff --test-command '${command}' || :`
  return JSON.parse(await asUser(rule, script))
}

// Ubuntu 24.04 and its runners forbid user namespaces, which is why the sudo way exists.
const hasUserNamespaces = await asUser('no-sudo', 'unshare -rm true').then(
  () => true,
  () => false,
)
const WAYS = [
  { way: 'sudo', rule: 'sudo', uidMap: /^4242 +0 +0 /, withVolume: 'overlay' },
  { way: 'a user namespace', rule: 'no-sudo', uidMap: /^4242 +4242 +0 +1$/m, withVolume: 'copy' },
]

describe.each(WAYS)('an unprivileged user, through $way', ({ rule, uidMap, withVolume }) => {
  const check = rule === 'sudo' || hasUserNamespaces ? test : test.skip

  check('gets an overlay in which the tests run as that user', async () => {
    const { run, baseline } = await report(rule, '~/app', 'echo $(id -u) "$(cat /proc/self/uid_map)"; false')
    expect(run.isolation).toBe('overlay')
    expect(baseline.output.trim()).toMatch(uidMap)
  })

  check('sees a volume that is mounted inside the checkout', async () => {
    expect(await report(rule, '/srv/app', 'grep 2 volume/file')).toMatchObject({
      run: { isolation: withVolume },
      candidates: [{ status: 'passed' }],
    })
  })

  check('is told about isolation where the tests need sudo', async () => {
    expect(await report(rule, '~/app', 'sudo -n true')).toMatchObject({
      verdict: 'error',
      message: expect.stringContaining('isolation'),
    })
  })

  check(
    "passes the overlay's own tests, those that kill a job included",
    async () => {
      const suites = ['copies', 'overlay', 'running'].map((name) => `__tests__/workspace/${name}.test.ts`).join(' ')
      const jest =
        'node --experimental-vm-modules --no-warnings node_modules/jest/bin/jest.js --cacheDirectory ~/jest -i --json'
      const results = JSON.parse(
        await asUser(rule, `${jest} -t '^overlay (?!tests that load|a change|a wrong)' ${suites}`),
      )
      expect(results.numPassedTests).toBeGreaterThan(20)
    },
    900_000,
  )
})
