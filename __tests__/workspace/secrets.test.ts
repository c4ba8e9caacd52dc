import { reachedOut } from '../../src/workspace/network.ts'
import { blockedByIsolation } from '../../src/workspace/obstacles.ts'
import { createRedactor, exposedKey, scrubbedEnv } from '../../src/workspace/secrets.ts'

const apiKey = 'sk-dummy/0123456789+abcdef'

test('the key is masked in the forms in which programs write it', () => {
  const redact = createRedactor({ apiKey }, {})
  expect(redact(`a ${apiKey} b ${encodeURIComponent(apiKey)} c ${btoa(apiKey)}`)).toBe('a *** b *** c ***')
  for (const prefix of ['u:', 'us:', 'use:']) expect(redact(btoa(`${prefix}${apiKey}\n`))).toContain('***')
})

test('secret-looking values are masked, and ordinary words and paths are not', () => {
  const redact = createRedactor(
    { apiKey: 'none', endpoint: 'https://example.test/v1?api-key=dummy0123456789&api-version=2024-01-01' },
    {
      STRIPE_SECRET: 'dummy_4eC39HqLyjWD',
      DATABASE_URL: 'postgres://app:dummyPass99@localhost/app',
      POSTGRES_PASSWORD: 'postgres',
      SSH_KEY_PATH: '/home/runner/.ssh/id_ed25519',
      PATCHGATE_TOKEN: 'plainword',
    },
  )
  expect(redact('dummy_4eC39HqLyjWD dummyPass99 dummy0123456789 plainword')).toBe('*** *** *** ***')
  expect(redact('POSTGRES_PASSWORD=postgres\n')).toBe('POSTGRES_PASSWORD=***\n')
  const source = 'import postgres; none; /home/runner/.ssh/id_ed25519; 2024-01-01'
  expect(redact(source)).toBe(source)
})

test('tests keep their variables, but get none that holds our key or a token of the job', () => {
  const ours = { 'INPUT_API-KEY': 'k', ACTIONS_RUNTIME_TOKEN: 't', GITHUB_TOKEN: 't', PATCHGATE_TOKEN: 't' }
  const theirs = { STRIPE_SECRET: 'dummy_4eC39HqLyjWD', GITHUB_SHA: 'abc' }
  expect(scrubbedEnv({ apiKey }, { ...ours, ...theirs, HEADER: `Bearer ${apiKey}` })).toEqual(theirs)
})

test('only a key beside a plain copy is called exposed', () => {
  expect(exposedKey('copy', { apiKey })).toMatchObject([{ code: 'key-exposed' }])
  expect([...exposedKey('overlay', { apiKey }), ...exposedKey('copy', {})]).toEqual([])
})

test.each([
  ['Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?', /Docker/],
  ['sudo: The "no new privileges" flag is set, which prevents sudo from running as root.', /sudo/],
  ["OSError: [Errno 30] Read-only file system: '/srv/data'", /read-only/],
])('isolation is named as the cause of: %s', (output, need) => {
  expect(blockedByIsolation(output)).toMatch(need)
  expect(blockedByIsolation(output)).toMatch(/isolation to copy/)
})

test('a failure that merely mentions Docker or sudo is an ordinary one', () => {
  expect(blockedByIsolation("expected 'sudo docker run' to equal 'docker run'")).toBeUndefined()
})

test('a refused connection counts only where the host has a service that might have answered', () => {
  const counters = ['Tcp: PassiveOpens AttemptFails', 'Tcp: 1 3', 'Ip6InReceives 0']
  expect([reachedOut(counters, () => true), reachedOut(counters, () => false)]).toEqual([true, false])
  expect(reachedOut([], () => false)).toBe(true)
})
