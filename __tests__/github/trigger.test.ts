import { trailerFor } from '../../src/github/own-work.ts'
import { readTrigger } from '../../src/github/trigger.ts'
import { commit, git, project } from '../support/project.ts'
import { inWorkflow, optionsOf, pullPayload, trialMerge } from '../support/workflow.ts'

const dir = project({ 'a.txt': 'a\n' })
git(dir, 'checkout', '-qb', 'feature')
const sha = commit(dir, { 'b.txt': 'b\n' })
const main = git(dir, 'rev-parse', 'main').trim()
const read = (inputs = {}, cwd = dir) => readTrigger(optionsOf(inputs), cwd)

describe('the base', () => {
  test.each([
    ['push', { before: main }, main],
    ['push', { before: '0'.repeat(40) }, undefined],
    ['push', { before: main, forced: true }, undefined],
    ['merge_group', { merge_group: { base_sha: main } }, main],
    ['pull_request', pullPayload({ sha, base: main }), main],
    ['repository_dispatch', { before: 7, pull_request: 'text', repository: null }, undefined],
  ])('of %s %#', async (event, payload, base) => {
    inWorkflow(event, payload)
    expect(await read()).toMatchObject({ event, base, fromFork: false, ownCommit: false })
  })

  test("of a shallow trial merge is its first parent, not the payload's stale one", async () => {
    inWorkflow('pull_request', pullPayload({ sha }))
    const clone = trialMerge(dir, 'feature')
    git(dir, 'checkout', '-q', 'feature')
    expect(await read({}, clone)).toMatchObject({ base: main, defaultBranch: 'main' })
  })
})

describe("a fork's code", () => {
  const fork = pullPayload({ sha, from: 'stranger/project' })
  const privileged = [
    ['pull_request_target', fork],
    ['pull_request_target', pullPayload({ sha, from: null })],
    ['workflow_run', { workflow_run: { head_sha: sha, head_repository: { full_name: 'stranger/project' } } }],
    ['issue_comment', { issue: { number: 1, pull_request: {} } }],
  ]

  test.each(privileged)('is refused under %s with a key or a token %#', async (event, payload) => {
    inWorkflow(event, payload, { GITHUB_SHA: main })
    await expect(read({ 'api-key': 'dummy' })).rejects.toThrow(/fork.*api-key.*pull_request event/)
    await expect(read({ mode: 'verify', 'github-token': 'dummy' })).rejects.toThrow(/fork.*github-token/)
    expect(await read({ mode: 'verify' })).toMatchObject({ fromFork: true })
    expect(await read({ mode: 'merge', reports: '*.json', 'github-token': 'dummy' })).toMatchObject({ fromFork: true })
  })

  test('runs under pull_request', async () => {
    inWorkflow('pull_request', fork)
    expect(await read({ 'github-token': 'dummy' })).toMatchObject({ fromFork: true })
  })

  test.each([
    ['pull_request_target', pullPayload({ sha })],
    ['workflow_run', { workflow_run: { head_repository: { full_name: 'Example/Project', fork: true } } }],
    ['issue_comment', { issue: { number: 1, pull_request: {} } }],
  ])('is not seen in a branch of our own under %s', async (event, payload) => {
    inWorkflow(event, payload, { GITHUB_SHA: main })
    const clone = project({})
    git(clone, 'fetch', '-q', dir, 'feature:refs/remotes/origin/feature')
    git(clone, 'checkout', '-q', sha)
    expect(await read({ 'api-key': 'dummy' }, clone)).toMatchObject({ fromFork: false })
  })
})

test('the base is not judged in place of the pull request', async () => {
  inWorkflow('pull_request_target', pullPayload({ sha: 'c'.repeat(40) }), { GITHUB_SHA: sha })
  await expect(read({ mode: 'verify' })).rejects.toThrow(/holds the base branch/)
})

describe('our own work', () => {
  const fixed = project({ 'a.txt': 'a\n' })
  const message = `Fix\n\n${trailerFor(git(fixed, 'rev-parse', 'HEAD^{tree}').trim())}`
  commit(fixed, {}, message)

  test('is known by its commit, unless a clock or a person started the run', async () => {
    inWorkflow('push', {})
    expect(await read({}, fixed)).toMatchObject({ ownCommit: true })
    inWorkflow('schedule', {})
    expect(await read({}, fixed)).toMatchObject({ ownCommit: false })
  })

  test('is known by the branch of a pull request', async () => {
    inWorkflow('pull_request', pullPayload({ sha, ref: 'patchgate/1234abcd/main' }))
    expect(await read()).toMatchObject({ ownCommit: true })
  })

  test("is not a person's commit with the same message", async () => {
    inWorkflow('push', {})
    commit(fixed, { 'a.txt': 'mine\n' }, message)
    expect(await read({}, fixed)).toMatchObject({ ownCommit: false })
  })
})
