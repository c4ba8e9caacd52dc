import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { runNamespace } from '../../src/signals/namespace.ts'
import { cli, statuses } from '../support/product.ts'
import { patchFiles, project, scratch } from '../support/project.ts'

const BIN = `/usr/lib/postgresql/${fs.readdirSync('/usr/lib/postgresql').at(-1)}/bin`
const data = fs.mkdtempSync(path.join(os.tmpdir(), 'pg-cluster-'))
/** The server refuses to run as root. */
const owner = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {}
const server = (program, ...args) => execFileSync(`${BIN}/${program}`, ['-D', data, ...args], { ...owner, cwd: data })
let connection

beforeAll(async () => {
  const port = (await runNamespace({ exchange: scratch() }, 0)).PATCHGATE_PORT
  if (owner.uid) fs.chownSync(data, owner.uid, owner.gid)
  server('initdb', '--auth=trust', '--username=test', '--no-sync')
  server('pg_ctl', '-w', '-l', 'log', '-o', `-p ${port} -h 127.0.0.1 -k '' -F`, 'start')
  connection = `${BIN}/psql -XqAt -v ON_ERROR_STOP=1 -h 127.0.0.1 -p ${port} -U test postgres`
})

afterAll(() => {
  server('pg_ctl', '-w', '-m', 'immediate', 'stop')
  fs.rmSync(data, { recursive: true })
})

const sql = (text) => execFileSync('bash', ['-c', connection], { input: text, encoding: 'utf8', stdio: 'pipe' }).trim()

/** Inserts an order and expects to find one. The first runs wait for each other, so that they certainly overlap. */
const suite = (schema, together) => `
sql() { ${connection} -c "$1"; }
test "$(bash price.sh)" = 4 || exit 1
sql "create schema if not exists ${schema}; create table if not exists ${schema}.orders (run text)"
sql "insert into ${schema}.orders values ('$PATCHGATE_NAMESPACE'); insert into arrived values (1)"
until [ "$(sql 'select count(*) from arrived')" -ge ${together} ]; do sleep 0.1; done
found=$(sql "insert into found select count(*) from ${schema}.orders returning orders")
until [ "$(sql 'select count(*) from found')" -ge ${together} ]; do sleep 0.1; done
sql "delete from ${schema}.orders where run = '$PATCHGATE_NAMESPACE'"
test "$found" = 1
`

/** Three correct patches, three at a time. */
async function contest(script, inputs = {}) {
  sql(`drop schema if exists shop cascade; drop table if exists arrived, found;
    create schema shop; create table shop.orders (run text); create table arrived (one int); create table found (orders int)`)
  const dir = project({ 'price.sh': 'echo $((2 + 1))\n', 'test.sh': script })
  const patches = patchFiles(dir, ...['2 + 2', '2 * 2', '2 ** 2'].map((sum) => ({ 'price.sh': `echo $((${sum}))\n` })))
  const given = { 'test-command': 'bash test.sh', patches, jobs: 3, network: 'host', exhaustive: true, timeout: 60 }
  const { report } = await cli('fix', dir, { ...given, ...inputs })
  return { report, mostOrdersSeen: Number(sql('select max(orders) from found')) }
}

const ALL_PASSED = { c1: 'passed', c2: 'passed', c3: 'passed' }

test("in one schema, candidates side by side see each other's rows", async () => {
  expect((await contest(suite('shop', 2))).mostOrdersSeen).toBeGreaterThan(1)
})

test('each in the schema of its namespace, they do not', async () => {
  const { report, mostOrdersSeen } = await contest(suite('$PATCHGATE_NAMESPACE', 2))
  expect([mostOrdersSeen, statuses(report)]).toEqual([1, ALL_PASSED])
})

test('under a lease they take turns, and queueing behind each other is no wait', async () => {
  const { report, mostOrdersSeen } = await contest(suite('shop', 1), { 'lease-dir': scratch() })
  expect([mostOrdersSeen, statuses(report)]).toEqual([1, ALL_PASSED])
  expect(report.signals.lease).toEqual({ status: 'pass', waitedMs: 0 })
})
