import fs from 'node:fs'
import path from 'node:path'
import { act } from '../support/act.ts'
import { endpoint } from '../support/endpoint.ts'
import { github } from '../support/github.ts'
import { ROOT } from '../support/product.ts'
import { commit, git, project, scratch, write } from '../support/project.ts'
import { SUM_ASSERTIONS, sumDiff, summing, sumProject, sumTest } from '../support/sum-project.ts'
import { pullPayload } from '../support/workflow.ts'

const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8')
const example = (name) => read(`examples/workflows/${name}.yml`)
const fenced = (expression) => `\`\`\`diff\n${sumDiff(expression)}\`\`\``
const mixedReplies = (_, index) => fenced(['a * b', 'a + b', 'b - a', 'a + b', 'b + a', 'a / b'][index % 6])

/** Loopback stand-ins for the model and for GitHub, and a way to run a workflow against them. */
async function services(dir, answer = mixedReplies) {
  const [model, hub] = [await endpoint(answer), await github(dir)]
  const run = (workflow, { env, ...settings } = {}) =>
    act(dir, workflow, {
      vars: { PATCHGATE_ENDPOINT: model.url },
      env: { GITHUB_API_URL: hub.url, ...env },
      ...settings,
    })
  const proposed = (file) => git(hub.remote, 'show', `${hub.pulls.at(-1).head.ref}:${file}`)
  return { model, hub, run, proposed }
}

/** Each job's result and verdict. The log comes along so that a failure shows it. */
function expectJobs({ jobs, log }, expected) {
  const outcome = ({ result, outputs }) => [result, outputs.verdict].filter(Boolean).join(' ')
  const actual = Object.fromEntries(
    Object.entries(jobs).flatMap(([name, job]) => (outcome(job) ? [[name, outcome(job)]] : [])),
  )
  try {
    expect(actual).toEqual(expected)
  } catch (error) {
    throw new Error(`${error.message}\n${log.slice(-8000)}`, { cause: error })
  }
}

/** A pull request that makes `files` of the green project. */
function pullRequest(files) {
  const dir = sumProject('a + b')
  const base = git(dir, 'rev-parse', 'HEAD').trim()
  git(dir, 'checkout', '-qb', 'feature')
  const sha = commit(dir, files)
  return { dir, base, payload: pullPayload({ sha, base, user: { login: 'agent' }, labels: [] }) }
}

/** Stands in for the `gh` program, and writes down how it was called. */
function recordedGh() {
  const bin = write(scratch(), { gh: '#!/bin/sh\necho "$@" >> "$(dirname "$0")/calls"\n', calls: '' })
  fs.chmodSync(path.join(bin, 'gh'), 0o755)
  return { env: { PATH: `${bin}:${process.env.PATH}` }, calls: () => fs.readFileSync(path.join(bin, 'calls'), 'utf8') }
}

const GATED = `
on: push
jobs:
  fix:
    runs-on: ubuntu-latest
    outputs:
      verdict: \${{ steps.fix.outputs.verdict }}
      lines: \${{ steps.fix.outputs.diff-lines }}
    steps:
      - uses: actions/checkout@v7
      - id: fix
        uses: OWNER/patchgate@v0
        with:
          test-command: node --test
          endpoint: \${{ vars.PATCHGATE_ENDPOINT }}
          candidates: 3
          rounds: 1
          fail-on: never
  deliver:
    needs: fix
    if: needs.fix.outputs.verdict == 'verified'
    runs-on: ubuntu-latest
    steps:
      - run: test \${{ needs.fix.outputs.lines }} = 2
`

test('a later job runs only on a verified patch, and a re-run takes the winner from the cache', async () => {
  let answer = () => fenced('a * b')
  const { model, run } = await services(sumProject(), (...request) => answer(...request))
  const home = scratch()
  expectJobs(await run(GATED, { home }), { fix: 'success rejected' })

  answer = mixedReplies
  expectJobs(await run(GATED, { home }), { fix: 'success verified', deliver: 'success' })
  const asked = model.requests.length
  expect(asked).toBeGreaterThanOrEqual(6)

  const again = await run(GATED, { home })
  expectJobs(again, { fix: 'success verified', deliver: 'success' })
  expect(again.log).toContain('Cache restored successfully')
  expect(model.requests).toHaveLength(asked)
})

test('fix.yml comments on a red pull request, whose check stays red', async () => {
  const { dir, payload } = pullRequest({ 'src/sum.js': summing('a - b'), 'README.md': 'Sums.\n' })
  const { hub, run } = await services(dir, () => fenced('b + a'))
  hub.open('feature')
  expectJobs(await run(example('fix'), { event: 'pull_request', payload }), { test: 'failure verified' })
  expect(hub.comments.map(({ body }) => body)).toEqual([expect.stringContaining(`+${summing('b + a')}`)])
})

test('overnight.yml opens a pull request, on whose commit a push starts no second one', async () => {
  const dir = sumProject()
  const { model, hub, run, proposed } = await services(dir)
  expectJobs(await run(example('overnight'), { event: 'schedule' }), { fix: 'success verified' })
  expect(proposed('src/sum.js')).toBe(summing('a + b'))

  const branch = hub.pulls[0].head.ref
  git(dir, 'fetch', '-q', hub.remote, `${branch}:${branch}`)
  git(dir, 'checkout', '-q', branch)
  const asked = model.requests.length
  const stillRed = example('overnight').replace('workflow_dispatch', 'push').replace('npm test', 'npm test && false')
  expect((await run(stillRed)).jobs.fix.result).toBe('failure')
  expect([model.requests.length, hub.pulls.length]).toEqual([asked, 1])
})

test('strengthen.yml proposes a test that kills a survivor', async () => {
  const dir = sumProject('a + b', { 'test/sum.test.js': sumTest('assert.equal(sum(2, 0), 2)') })
  const stronger = sumTest(...SUM_ASSERTIONS).replace('adds', 'adds two numbers')
  const { hub, run } = await services(dir, () => `test/more.test.js\n\`\`\`js\n${stronger}\`\`\``)
  expectJobs(await run(example('strengthen'), { event: 'schedule' }), { strengthen: 'success verified' })
  expect(hub.pulls[0].title).toBe('Strengthen the tests on main')
  expect(git(hub.remote, 'diff', 'main', hub.pulls[0].head.ref)).toContain('+  assert.equal(sum(2, 3), 5)')
})

describe('split.yml', () => {
  test('on a red commit ends in one pull request', async () => {
    const { hub, run, proposed } = await services(sumProject())
    const { jobs, log } = await run(example('split'))
    const tried = Object.fromEntries(
      [1, 2, 3].map((part) => [`try ${part}`, expect.stringMatching(/^success (verified|rejected)/)]),
    )
    expectJobs({ jobs, log }, { sample: 'success sampled', ...tried, merge: 'failure verified' })
    expect([hub.pulls.length, proposed('src/sum.js')]).toEqual([1, summing('a + b')])
    expect(jobs.merge.outputs).toMatchObject({ mergeable: 'false', 'passed-count': '2' })
  })

  test('on a green commit passes without a model or a write', async () => {
    const { model, hub, run } = await services(sumProject('a + b'))
    const names = ['sample', 'try 1', 'try 2', 'try 3', 'merge']
    expectJobs(await run(example('split')), Object.fromEntries(names.map((name) => [name, 'success skipped'])))
    expect([model.requests, hub.requests]).toEqual([[], []])
  })
})

describe('gate.yml, on a pull request that drops an assertion', () => {
  const weakened = { 'test/sum.test.js': sumTest(SUM_ASSERTIONS[0]) }
  const label = { name: 'patchgate-approved' }
  const labelled = { action: 'labeled', label, sender: { login: 'reviewer', type: 'User' } }
  const gate = async (files, change) => {
    const { dir, payload } = pullRequest(files)
    payload.pull_request.labels = [label]
    const gh = recordedGh()
    const { run } = await services(dir)
    return {
      ...(await run(example('gate'), { event: 'pull_request', payload: { ...payload, ...change }, env: gh.env })),
      gh,
    }
  }

  test('is cleared by the label', async () =>
    expectJobs(await gate(weakened, labelled), { verify: 'success verified' }))

  test('is held again after a push, which takes the label off', async () => {
    const run = await gate(weakened, { action: 'synchronize' })
    expectJobs(run, { verify: 'failure review', unlabel: 'success' })
    expect(run.gh.calls()).toBe('api --method DELETE repos/example/project/issues/1/labels/patchgate-approved\n')
  })

  test.each([
    ['another label', { label: { name: 'docs' } }],
    ['its author', { sender: { login: 'agent', type: 'User' } }],
    ['a bot', { sender: { login: 'helper[bot]', type: 'Bot' } }],
  ])('is not cleared by %s', async (_, change) => {
    expectJobs(await gate(weakened, { ...labelled, ...change }), { verify: 'failure review' })
  })

  test.each([
    [weakened, 'success verified'],
    [{ 'src/sum.js': summing('a - b') }, 'failure rejected'],
  ])('passes the merge queue unless a test fails %#', async (files, verify) => {
    const { dir, base } = pullRequest(files)
    const { run } = await services(dir)
    expectJobs(await run(example('gate'), { event: 'merge_group', payload: { merge_group: { base_sha: base } } }), {
      verify,
    })
  })
})

describe("this repository's workflows", () => {
  test('ci.yml fixes the example project', async () => {
    const dir = project({})
    for (const name of ['action.yml', 'dist', 'src/runtime/demo', 'examples', 'package.json']) {
      fs.cpSync(path.join(ROOT, name), path.join(dir, name), { recursive: true })
    }
    commit(dir)
    const { run } = await services(dir)
    expectJobs(await run(read('.github/workflows/ci.yml'), { job: 'example' }), { example: 'success verified' })
  })

  test.each([
    ['v0.10.0', /^api --method PATCH repos\/example\/project\/git\/refs\/tags\/v0 -f sha=\w{40} -F force=true\n$/],
    ['v1.0.0', /^api repos\/example\/project\/git\/refs -f ref=refs\/tags\/v1 -f sha=\w{40}\n$/],
    ['v0.9.1', /^$/],
  ])('release.yml keeps the major tag on the newest release: %s', async (tag_name, calls) => {
    const dir = project({})
    for (const tag of ['v0', 'v0.9.1', 'v0.10.0', 'v0.11.0-rc.1', 'v1.0.0']) git(dir, 'tag', tag)
    const gh = recordedGh()
    const { run } = await services(dir)
    const settings = { event: 'release', payload: { action: 'released', release: { tag_name } }, env: gh.env }
    expectJobs(await run(read('.github/workflows/release.yml'), settings), { 'major-tag': 'success' })
    expect(gh.calls()).toMatch(calls)
  })
})
