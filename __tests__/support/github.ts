import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import http from 'node:http'
import path from 'node:path'
import { git, scratch } from './project.ts'

const servers = []
afterAll(() => servers.forEach((server) => server.close().closeAllConnections()))

/** Called with each `{ method, route, query, body, status, reply }`, unless the reply was scripted. */
export const observers = []

export const BOT = { login: 'github-actions[bot]', type: 'Bot' }
const REPO = '/repos/{owner}/{repo}'

/**
 * The part of GitHub's REST API that publishing uses, on loopback and under Enterprise's prefix. Its git data is a real
 * bare clone of `source`. `intercept(request)` may script a reply as `[status, body, headers]`.
 */
export async function github(source) {
  const remote = scratch()
  git(remote, 'clone', '-q', '--bare', source, '.')
  const hub = { remote, pulls: [], comments: [], requests: [], user: BOT, intercept: () => undefined }
  const routes = Object.entries({ ...gitRoutes(remote), ...socialRoutes(hub) }).map(([name, handle]) => {
    const [method, route] = name.split(' ')
    const pattern = route.replace(REPO, '/repos/example/project').replace(/\{\w+\}/, '([^/]+)')
    return { method, route, handle, pattern: new RegExp(`^/api/v3${pattern}$`) }
  })
  const server = http.createServer(async (request, response) => {
    const url = new URL(request.url, hub.url)
    const text = Buffer.concat(await request.toArray()).toString()
    const found = routes.find(({ method, pattern }) => method === request.method && pattern.test(url.pathname))
    const seen = {
      method: request.method,
      route: found?.route ?? url.pathname,
      id: decodeURIComponent(found?.pattern.exec(url.pathname)[1] ?? ''),
      query: Object.fromEntries(url.searchParams),
      body: text ? JSON.parse(text) : undefined,
      url,
    }
    hub.requests.push(seen)
    const scripted =
      request.headers.authorization === 'token dummy' ? hub.intercept(seen) : refusal(401, 'Bad credentials')
    const [status, reply, headers] = scripted ?? answer(found, seen)
    if (!scripted) observers.forEach((observe) => observe({ ...seen, status, reply }))
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(reply))
  })
  servers.push(server)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return Object.assign(hub, {
    url: `http://127.0.0.1:${server.address().port}/api/v3`,
    writes: () => hub.requests.filter(({ method }) => method !== 'GET'),
    tip: (branch) => git(remote, 'rev-parse', `refs/heads/${branch}`).trim(),
    /** A person's pull request from `branch`. */
    open: (branch) => addPull(hub, { head: branch, base: 'main', title: 'A change', body: '' }),
  })
}

export const refusal = (status, message, headers = {}) => [status, { message }, headers]

function answer(found, request) {
  try {
    return found.handle(request)
  } catch {
    return request.method === 'GET' ? refusal(404, 'Not Found') : refusal(422, 'Validation Failed')
  }
}

function gitRoutes(remote) {
  const env = { ...process.env, GIT_INDEX_FILE: path.join(remote, 'scratch-index') }
  const raw = (args, input) => execFileSync('git', args, { cwd: remote, env, input, stdio: 'pipe' })
  const run = (...args) => git(remote, ...args).trim()
  const commit = (id) => {
    const [sha, tree, parents, message] = run('show', '-s', '--format=%H%x00%T%x00%P%x00%B', id).split('\0')
    return { sha, message, tree: { sha: tree }, parents: (parents.match(/\w+/g) ?? []).map((sha) => ({ sha })) }
  }
  const tree = (sha) => {
    const entries = run('ls-tree', '-z', sha).matchAll(/(\d+) (\w+) (\w+)\t([^\0]+)/g)
    return { sha, truncated: false, tree: [...entries].map(([, mode, type, sha, path]) => ({ mode, type, sha, path })) }
  }
  const ref = (name) => ({ ref: name, object: { type: 'commit', sha: run('rev-parse', '--verify', name) } })
  return {
    [`GET ${REPO}/git/ref/{ref}`]: ({ id }) => [200, ref(`refs/${id}`)],
    [`GET ${REPO}/git/commits/{commit_sha}`]: ({ id }) => [200, commit(id)],
    [`GET ${REPO}/git/trees/{tree_sha}`]: ({ id }) => [200, tree(id)],
    [`GET ${REPO}/git/blobs/{file_sha}`]: ({ id }) => {
      const content = raw(['cat-file', 'blob', id]).toString('base64').replace(/.{60}/g, '$&\n')
      return [200, { sha: id, encoding: 'base64', content }]
    },
    [`GET ${REPO}/compare/{basehead}`]: ({ id }) => {
      const [behind, ahead] = run('rev-list', '--left-right', '--count', id).split('\t').map(Number)
      return [200, { status: ['identical', 'ahead', 'behind', 'diverged'][Math.sign(ahead) + 2 * Math.sign(behind)] }]
    },
    [`POST ${REPO}/git/blobs`]: ({ body }) => {
      const sha = raw(['hash-object', '-w', '--stdin'], Buffer.from(body.content, body.encoding))
      return [201, { sha: sha.toString().trim() }]
    },
    [`POST ${REPO}/git/trees`]: ({ body }) => {
      const lines = body.tree.map(
        ({ mode, sha, path }) => `${sha ? `${mode} ${sha}` : `0 ${'0'.repeat(40)}`}\t${path}\0`,
      )
      raw(['read-tree', body.base_tree])
      raw(['update-index', '-z', '--index-info'], lines.join(''))
      return [201, tree(raw(['write-tree']).toString().trim())]
    },
    [`POST ${REPO}/git/commits`]: ({ body }) => {
      const parents = body.parents.flatMap((parent) => ['-p', parent])
      return [201, commit(run('commit-tree', body.tree, ...parents, '-m', body.message))]
    },
    [`POST ${REPO}/git/refs`]: ({ body }) => {
      run('update-ref', body.ref, body.sha, '')
      return [201, ref(body.ref)]
    },
    [`PATCH ${REPO}/git/refs/{ref}`]: ({ id, body }) => {
      if (!body.force) run('merge-base', '--is-ancestor', `refs/${id}`, body.sha)
      run('update-ref', `refs/${id}`, body.sha)
      return [200, ref(`refs/${id}`)]
    },
  }
}

function addPull(hub, { head, base, title, body }) {
  const number = hub.pulls.length + 1
  const ref = head.replace(/^example:/, '')
  const html_url = `https://github.example/example/project/pull/${number}`
  const pull = { number, html_url, state: 'open', merged_at: null, title, body, head: { ref }, base: { ref: base } }
  hub.pulls.push(pull)
  return pull
}

function socialRoutes(hub) {
  const shown = (pull) => ({ ...pull, head: { ...pull.head, sha: hub.tip(pull.head.ref) } })
  const bounded = (handle) => (request) =>
    request.body.body.length > 65_536 ? refusal(422, 'Body is too long') : handle(request)
  const page = (items, { query, url }) => {
    const [number, size] = [Number(query.page ?? 1), Math.min(100, query.per_page ?? 30)]
    url.searchParams.set('page', String(number + 1))
    const link = items.length > number * size ? { link: `<${url}>; rel="next"` } : {}
    return [200, items.slice((number - 1) * size, number * size), link]
  }
  return {
    'GET /user': () =>
      hub.user.type === 'Bot' ? refusal(403, 'Resource not accessible by integration') : [200, hub.user],
    [`GET ${REPO}/pulls`]: (request) => {
      const { state = 'open', head, base } = request.query
      const wanted = (pull) =>
        ['all', pull.state].includes(state) && head === `example:${pull.head.ref}` && (!base || base === pull.base.ref)
      return page(hub.pulls.filter(wanted).reverse().map(shown), request)
    },
    [`GET ${REPO}/pulls/{pull_number}`]: ({ id }) => [200, shown(hub.pulls[id - 1])],
    [`POST ${REPO}/pulls`]: bounded(({ body }) => [201, shown(addPull(hub, body))]),
    [`PATCH ${REPO}/pulls/{pull_number}`]: bounded(({ id, body }) => [
      200,
      shown(Object.assign(hub.pulls[id - 1], body)),
    ]),
    [`GET ${REPO}/issues/{issue_number}/comments`]: (request) => page(hub.comments, request),
    [`POST ${REPO}/issues/{issue_number}/comments`]: bounded(({ id, body }) => {
      const number = hub.comments.length + 1
      const html_url = `${hub.pulls[id - 1].html_url}#issuecomment-${number}`
      hub.comments.push({ id: number, html_url, user: hub.user, ...body })
      return [201, hub.comments.at(-1)]
    }),
    [`PATCH ${REPO}/issues/comments/{comment_id}`]: bounded(({ id, body }) => [
      200,
      Object.assign(hub.comments[id - 1], body),
    ]),
  }
}
