import { publish } from '../../src/github/publish.ts'
import { createReport } from '../../src/report/report.ts'
import { BOT, github, refusal } from '../support/github.ts'
import { commit, diffOf, git, project, scratch, write } from '../support/project.ts'
import { candidate, fixedBy } from '../support/reports.ts'
import { inWorkflow, optionsOf, pullPayload, trialMerge } from '../support/workflow.ts'

const LINES = 'abcdefghijklmnopqrst'.replace(/./g, '$&\n')
const FIXED = LINES.replace('b\n', 'fixed\n')
const PERSON = { login: 'person', type: 'User' }

/** A repository with a branch `feature`, on a server, in a run that a push to main started. */
async function setUp(channel) {
  const dir = project({ 'src/app.txt': LINES, 'old.txt': 'old\n', '.github/workflows/ci.yml': 'on: push\n' })
  git(dir, 'checkout', '-qb', 'feature')
  const feature = commit(dir, { 'feature.txt': 'new\n' })
  git(dir, 'checkout', '-q', 'main')
  const hub = await github(dir)
  const on = (event, payload = {}, env = {}) => inWorkflow(event, payload, { GITHUB_API_URL: hub.url, ...env })
  on('push')
  const report = fixedBy(diffOf(dir, { 'src/app.txt': FIXED }))
  const send = async (sent = report, { cwd = dir, ...inputs } = {}) => {
    const [finding] = await publish(sent, optionsOf({ publish: channel, 'github-token': 'dummy', ...inputs }), cwd)
    return `${finding.code}: ${finding.message}`
  }
  const push = (files, branch = 'main') => {
    git(dir, 'checkout', '-q', branch)
    const sha = commit(dir, files)
    git(dir, 'push', '-qf', hub.remote, branch)
    return sha
  }
  const published = (file) => git(hub.remote, 'show', `${hub.pulls.at(-1).head.ref}:${file}`)
  return { dir, hub, feature, on, report, send, push, published }
}

describe('a comment', () => {
  async function onPull() {
    const context = await setUp('comment')
    context.hub.open('feature')
    context.on('pull_request', pullPayload({ sha: context.feature }))
    return context
  }
  const rejected = createReport({ mode: 'fix', verdict: 'rejected', message: 'Nothing held up' })

  test('is written once for a step and then kept up to date, also past the first page', async () => {
    const { hub, send } = await onPull()
    hub.comments.push(...Array.from({ length: 230 }, (_, index) => ({ id: index + 1, body: 'Hi', user: PERSON })))
    expect(await send()).toMatch(/^published: .*issuecomment-231/)
    expect(hub.comments[230].body).toContain('+fixed')
    await send(rejected)
    expect(hub.comments).toHaveLength(231)
    expect(hub.comments[230].body).toContain('Nothing held up')
    await send(rejected, { 'working-directory': 'other' })
    expect(hub.comments).toHaveLength(232)
  })

  test.each([BOT, { login: 'owner', type: 'User' }])("as $login never replaces a person's copy of it", async (user) => {
    const { hub, send } = await onPull()
    hub.user = user
    await send()
    hub.comments.push({ ...hub.comments[0], id: 2, user: PERSON })
    await send(rejected)
    expect(hub.comments.map(({ body }) => body.includes('+fixed'))).toEqual([false, true])
  })

  test('about green tests only replaces an earlier one', async () => {
    const { hub, send } = await onPull()
    const green = createReport({ mode: 'fix', verdict: 'skipped', message: 'All green' })
    expect(await send(green)).toMatch(/^not-published/)
    await send()
    await send(green)
    expect(hub.comments.map(({ body }) => body)).toEqual([expect.stringContaining('All green')])
  })

  test('is left to the newer run when the head has moved', async () => {
    const { hub, send, push } = await onPull()
    push({ 'feature.txt': 'newer\n' }, 'feature')
    expect(await send()).toMatch(/^not-published: .*newer commit/)
    expect(hub.writes()).toEqual([])
  })

  test("finds a pushed branch's pull request", async () => {
    const { dir, hub, send } = await setUp('comment')
    git(dir, 'checkout', '-q', 'feature')
    expect(await send()).toMatch(/^not-published: .*no open pull request/)
    hub.open('feature')
    expect(await send()).toMatch(/^published/)
  })

  test('fits the size limit and still shows the winner', async () => {
    const { hub, report, send } = await onPull()
    const failed = (_, index) => candidate(`f${index}`, '', { status: 'failed', output: '語'.repeat(60_000) })
    report.candidates.push(...Array.from({ length: 127 }, failed))
    expect(await send()).toMatch(/^published/)
    expect(hub.comments[0].body).toContain('+fixed')
  })

  test('from a fork says why the token cannot write', async () => {
    const { hub, feature, on, send } = await onPull()
    on('pull_request', pullPayload({ sha: feature, from: 'stranger/project' }))
    hub.intercept = ({ method }) => (method === 'GET' ? undefined : refusal(403, 'Resource not accessible'))
    expect(await send()).toMatch(/^publish-failed: .*fork gets a read-only token/)
  })

  test('is not sent twice after a server error, which may have come after the write', async () => {
    const { hub, send } = await onPull()
    hub.intercept = ({ method }) => (method === 'POST' ? refusal(502, 'Bad Gateway') : undefined)
    expect(await send()).toMatch(/^publish-failed: .*502/)
    expect(hub.writes()).toHaveLength(1)
  })
})

describe('a pull request', () => {
  test('holds exactly the patch, on a branch of its own, and is not opened twice', async () => {
    const { dir, hub, send } = await setUp('pull-request')
    const files = { 'src/app.txt': FIXED, 'old.txt': null, 'new/é [id].bin': Buffer.from([0, 255, 1]), 'empty.txt': '' }
    const report = fixedBy(diffOf(dir, files))
    const main = hub.tip('main')
    expect(await send(report)).toMatch(/^published: .*pull\/1/)
    const [{ head, base, body }] = hub.pulls
    const first = hub.tip(head.ref)
    expect(git(hub.remote, 'diff', '--binary', 'main', first)).toBe(report.candidates[0].patch)
    expect([base.ref, hub.tip('main'), body]).toEqual(['main', main, expect.stringContaining('+fixed')])

    hub.requests.length = 0
    expect(await send(report)).toMatch(/^published: .*pull\/1/)
    expect(hub.writes().filter(({ route }) => /refs|commits/.test(route))).toEqual([])
  })

  test('follows its branch with one commit', async () => {
    const { dir, hub, send, push, published } = await setUp('pull-request')
    await send()
    const newer = push({ 'other.txt': 'more\n' })
    await send(fixedBy(diffOf(dir, { 'src/app.txt': LINES.replace('b\n', 'better\n') })))
    expect(hub.pulls).toHaveLength(1)
    expect(hub.pulls[0].body).toContain('+better')
    expect(published('src/app.txt')).toContain('better')
    expect(git(hub.remote, 'rev-parse', `${hub.pulls[0].head.ref}^`).trim()).toBe(newer)
  })

  test("for a pull request goes to its branch, without the base's side of the trial merge", async () => {
    const { dir, hub, feature, on, send, push, published } = await setUp('pull-request')
    push({ 'src/app.txt': `${LINES}from main\n` })
    on('pull_request', pullPayload({ sha: feature }))
    await send(undefined, { cwd: trialMerge(dir, 'feature') })
    expect([hub.pulls[0].base.ref, hub.tip('feature'), published('src/app.txt')]).toEqual(['feature', feature, FIXED])
  })

  test('takes nothing from a checkout with the patch applied, other edits and CRLF', async () => {
    const { dir, send, published } = await setUp('pull-request')
    const crlf = (text) => text.replaceAll('\n', '\r\n')
    const report = fixedBy(diffOf(project({ 'src/app.txt': crlf(LINES) }), { 'src/app.txt': crlf(FIXED) }))
    write(dir, { 'src/app.txt': crlf(`${FIXED}uncommitted\n`) })
    await send(report)
    expect(published('src/app.txt')).toBe(FIXED)
  })

  test('needs no checkout', async () => {
    const { hub, on, send, published } = await setUp('pull-request')
    on('push', {}, { GITHUB_REF: 'refs/heads/main', GITHUB_SHA: hub.tip('main') })
    await send(undefined, { cwd: scratch() })
    expect(published('src/app.txt')).toBe(FIXED)
  })

  test.each([[[]], [['--amend', '--no-edit']]])("never overwrites a person's commit %j", async (amend) => {
    const { dir, hub, send } = await setUp('pull-request')
    await send()
    const branch = hub.pulls[0].head.ref
    git(dir, 'fetch', '-q', hub.remote, `${branch}:${branch}`)
    git(dir, 'checkout', '-q', branch)
    git(write(dir, { 'old.txt': 'mine\n' }), 'commit', '-qa', ...(amend.length ? amend : ['-m', 'Mine']))
    git(dir, 'push', '-qf', hub.remote, branch)
    git(dir, 'checkout', '-q', 'main')
    hub.requests.length = 0
    expect(await send()).toMatch(/^publish-failed: .*Somebody else has pushed/)
    expect(hub.writes()).toEqual([])

    git(dir, 'merge', '-q', branch)
    git(dir, 'push', '-q', hub.remote, 'main')
    expect(await send(fixedBy(diffOf(dir, { 'old.txt': 'again\n' })))).toMatch(/^published/)
  })

  test('notices a push that comes while it writes', async () => {
    const { dir, hub, feature, send } = await setUp('pull-request')
    await send()
    const branch = hub.pulls[0].head.ref
    hub.intercept = ({ route }) => {
      if (route.endsWith('/git/commits')) git(hub.remote, 'update-ref', `refs/heads/${branch}`, feature)
    }
    expect(await send(fixedBy(diffOf(dir, { 'old.txt': 'other\n' })))).toMatch(/Somebody else has pushed/)
    expect(hub.tip(branch)).toBe(feature)
  })

  test('minds a branch that has moved on, a newer patch, and a rewritten branch', async () => {
    const { dir, hub, feature, send, push } = await setUp('pull-request')
    const older = hub.tip('main')
    const onOlder = () => {
      git(dir, 'checkout', '-qB', 'main', older)
      return send()
    }
    const newer = push({ 'other.txt': 'more\n' })
    expect(await onOlder()).toMatch(/^published/)
    expect(hub.pulls[0].body).toContain(`moved on since ${older}`)

    git(dir, 'checkout', '-qB', 'main', newer)
    await send()
    expect(await onOlder()).toMatch(/^not-published: .*newer commit/)

    git(dir, 'checkout', '-qB', 'main', newer)
    git(hub.remote, 'update-ref', 'refs/heads/main', feature)
    expect(await send()).toMatch(/^not-published: .*no longer holds/)
  })

  test('that a person closed comes back only with another patch', async () => {
    const { dir, hub, send } = await setUp('pull-request')
    await send()
    hub.pulls[0].state = 'closed'
    expect(await send()).toMatch(/^not-published: .*closed/)
    expect(await send(fixedBy(diffOf(dir, { 'old.txt': 'other\n' })))).toMatch(/^published: .*pull\/2/)
  })

  test('does not loop on its own commit, on its branch or once merged', async () => {
    const { dir, hub, send } = await setUp('pull-request')
    await send()
    const branch = hub.pulls[0].head.ref
    git(dir, 'fetch', '-q', hub.remote, `${branch}:${branch}`)
    for (const name of [branch, 'main']) {
      git(dir, 'checkout', '-qB', name, branch)
      expect(await send(fixedBy(diffOf(dir, { 'old.txt': 'other\n' })))).toMatch(/^not-published: .*from patchgate/)
    }
  })

  const added = (path, mode = '100644') =>
    `diff --git a/${path} b/${path}\nnew file mode ${mode}\n--- /dev/null\n+++ b/${path}\n@@ -0,0 +1 @@\n+text\n`
  test.each([
    [added('.github/workflows/new.yml'), /under \.github/],
    [added('src/../.GitHub/workflows/new.yml'), /under \.github/],
    [added('../outside.txt'), /outside the repository/],
    [added('.git/config'), /outside the repository/],
    [added('link', '120000'), /symbolic link/],
    [added('src'), /is a folder/],
    [Array.from({ length: 51 }, (_, index) => added(`f${index}`)).join(''), /more than 50 files/],
    ['--- a/built.txt\n+++ b/built.txt\n@@ -1 +1 @@\n-a\n+b\n', /not the branch by itself/],
  ])('is refused for a patch that a person must apply %#', async (patch, reason) => {
    const { hub, send } = await setUp('pull-request')
    expect(await send(fixedBy(patch))).toMatch(reason)
    expect(hub.writes()).toEqual([])
  })

  test('is not opened without a patch to propose or a branch to propose it to', async () => {
    const { dir, hub, feature, on, report, send } = await setUp('pull-request')
    expect(await send({ ...report, verdict: 'review', winner: null })).toMatch(/no patch/)
    expect(await send({ ...report, mode: 'verify' })).toMatch(/no patch/)
    expect(await send({ ...report, mode: 'merge', merged: 'verify' })).toMatch(/no patch/)
    expect(await send({ ...report, shard: { index: 1, count: 2, batch: 'b' } })).toMatch(/merge step/)
    on('merge_group')
    expect(await send()).toMatch(/not that of a branch/)
    on('pull_request', pullPayload({ sha: feature, from: 'stranger/project' }))
    expect(await send()).toMatch(/fork/)
    git(dir, 'checkout', '-q', '--detach')
    on('push', {}, { GITHUB_REF: 'refs/tags/v1', GITHUB_SHA: hub.tip('main') })
    expect(await send()).toMatch(/not that of a branch/)
    expect(hub.requests).toEqual([])
  })
})

describe('when GitHub refuses', () => {
  const hour = String(Math.floor(Date.now() / 1000) + 3600)
  test.each([
    [refusal(403, 'Resource not accessible by integration'), /`contents: write` and `pull-requests: write`/],
    [refusal(403, 'GitHub Actions is not permitted to create or approve pull requests.'), /Settings, Actions/],
    [refusal(401, 'Bad credentials'), /github-token is wrong/],
    [refusal(403, 'Limit', { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': hour }), /rate limit is spent/],
  ])('the cause is named %#', async (reply, cause) => {
    const { hub, send } = await setUp('pull-request')
    hub.intercept = ({ method }) => (method === 'POST' ? reply : undefined)
    expect(await send()).toMatch(cause)
  })

  test('a short rate limit and a passing fault are waited out', async () => {
    const { hub, send } = await setUp('pull-request')
    const replies = [
      refusal(403, 'Slow down', { 'retry-after': '0' }),
      refusal(429, 'Slow down', { 'retry-after': '0' }),
      refusal(503, 'Busy'),
    ]
    hub.intercept = () => replies.shift()
    expect(await send()).toMatch(/^published/)
  })
})
