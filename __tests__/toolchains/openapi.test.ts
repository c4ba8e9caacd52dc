import { execSync } from 'node:child_process'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { observers } from '../support/github.ts'
import { ROOT } from '../support/product.ts'
// The same tests again, now with every request and reply held against GitHub's own description of its API.
import '../github/publish.test.ts'

// The description takes 400 MB, too much to be a dependency of every clone.
const tools = path.join(ROOT, '.tools', 'openapi')
fs.mkdirSync(tools, { recursive: true })
execSync('npm install --prefix . --prefer-offline --no-audit @octokit/openapi@24.0.0 ajv@8.17.1', {
  cwd: tools,
  stdio: 'pipe',
})
const Ajv = createRequire(path.join(tools, 'package.json'))('ajv').default
const file = path.join(tools, 'node_modules/@octokit/openapi/generated/api.github.com.deref.json')
const { paths } = JSON.parse(fs.readFileSync(file, 'utf8'))

/** Forbids fields that the schema does not name. A `partial` value may leave out those that the product never reads. */
function tightened(schema, partial) {
  const { properties, items, oneOf, anyOf = oneOf, required, type, nullable, enum: values } = schema
  const inner = (part) => tightened(part, partial)
  return {
    ...(type && { type, nullable }),
    ...(values && { enum: values }),
    ...(anyOf && { anyOf: anyOf.map(inner) }),
    ...(items && { items: inner(items) }),
    ...(!partial && { required }),
    ...(properties && {
      properties: Object.fromEntries(Object.entries(properties).map(([name, part]) => [name, inner(part)])),
      additionalProperties: false,
    }),
  }
}

const ajv = new Ajv({ strict: false })
const fromText = new Ajv({ strict: false, coerceTypes: true })
const schemaOf = (message) => message?.content?.['application/json'].schema

function faultsIn({ method, route, query, body, status, reply }) {
  const operation = paths[route]?.[method.toLowerCase()]
  if (!operation?.responses[status]) return [`${method} ${route} with status ${status} is not described`]
  const inQuery = (operation.parameters ?? []).filter((parameter) => parameter.in === 'query')
  const properties = Object.fromEntries(inQuery.map(({ name, schema }) => [name, schema]))
  return [
    [fromText, tightened({ properties }, false), query],
    [ajv, tightened(schemaOf(operation.requestBody) ?? {}, false), body],
    [ajv, tightened(schemaOf(operation.responses[status]), true), reply],
  ].flatMap(([validator, schema, value]) =>
    validator.validate(schema, value) ? [] : `${method} ${route}: ${JSON.stringify(validator.errors)}`,
  )
}

const faults = []
const used = new Set()
observers.push((exchange) => {
  used.add(`${exchange.method} ${exchange.route}`)
  faults.push(...faultsIn(exchange))
})

test('every request and reply matches the description', () => {
  expect([...new Set(faults)]).toEqual([])
  expect(used.size).toBe(18)
})

test('a request or reply that differs from the description is noticed', () => {
  const route = '/repos/{owner}/{repo}/git/refs'
  const right = { method: 'POST', route, query: {}, body: { ref: 'r', sha: 's' }, status: 201, reply: { ref: 'r' } }
  const wrong = [{ body: { ref: 'r' } }, { query: { force: '1' } }, { reply: { name: 'r' } }, { status: 200 }]
  expect([{}, ...wrong].map((change) => faultsIn({ ...right, ...change }).length)).toEqual([0, 1, 1, 1, 1])
})
