'use strict'
// What a rewritten test file calls as `__pg`. It follows the orders that are put beside it.
const { appendFileSync, readFileSync } = require('fs')
const path = require('path')
const { threadId } = require('worker_threads')
const { measure, startCounting } = require('./meter.cjs')
const { now, play } = require('./play.cjs')
const { Take } = require('./take.cjs')

/** @typedef {import('../../probes/types.ts').Edit} Edit */
/** @typedef {(edits: Edit[], limitMs: number, tracing?: boolean) => Promise<Take>} Run */
/** @typedef {(recorder: object) => Function} Maker */
/** @typedef {{ file: string, realm: typeof globalThis, outer?: Scope, before: Maker[], after: Maker[] }} Scope */

const TRACE_LIMIT_MS = 5000
const MOST_CUT_OFF = 3
const NO_TIMEOUT = 3_600_000

/** @type {import('../../probes/types.ts').Orders} */
const orders = JSON.parse(readFileSync(path.join(__dirname, 'orders.json'), 'utf8'))
const report = (/** @type {object} */ line) =>
  appendFileSync(path.join(__dirname, `${process.pid}-${threadId}.jsonl`), `${JSON.stringify(line)}\n`)

/** @type {Take | undefined} */
let current
let lastTitle = ''
/** @type {Map<string, number>} */
const counts = new Map()
/** Adds to a count, and gives what it was. */
function bump(/** @type {string} */ name, by = 1) {
  const before = counts.get(name) ?? 0
  counts.set(name, before + by)
  return before
}

/** @param {Run} run @param {{ key: string, file: string, written: string, name: string }} test @param {Scope} scope */
async function trace(run, test, { realm }) {
  if (orders.stage !== 'trace') return
  const isSuspect = orders.suspects.includes(test.written)
  const account = `${test.file} spent ${isSuspect}`
  if (bump(account, 0) >= orders.budget / (isSuspect ? 1 : 5)) return
  /** @type {Take[]} */
  const takes = []
  const traced = () => measure(async () => takes.push(await run([], TRACE_LIMIT_MS, true)), realm)
  const cold = await traced()
  const { cost } = cold.cost > orders.budget || takes[0]?.cutOff ? cold : await traced()
  let ms = Infinity
  for (let turn = 0; turn < 6 && takes.length > 1 && ms > 5 + cost / 1000; turn++) {
    const [start, before] = [now(), process.cpuUsage()]
    await run([], TRACE_LIMIT_MS)
    ms = Math.min(ms, now() - start)
    // Only a busy machine is worth another try.
    if (process.cpuUsage(before).user > 100_000) break
  }
  bump(account, ms > 20 + cost / 1000 ? orders.budget : cost)
  report({
    ...test,
    values: takes.map(({ values }) => values),
    cost,
    ms: Math.min(ms, TRACE_LIMIT_MS),
    files: cold.files,
  })
}

/** @param {Run} run @param {string} key */
async function answer(run, key) {
  const order = orders.stage === 'trace' ? undefined : orders.tests[key]
  if (!order) return
  const first = await run([], TRACE_LIMIT_MS)
  const second = await run([], TRACE_LIMIT_MS)
  if (first.cutOff || second.cutOff) return
  const usual = Object.fromEntries(Object.entries(first.seen).filter(([at, text]) => second.seen[at] === text))
  const isUnsteady = (/** @type {string} */ at) => first.seen[at] !== second.seen[at]
  let cutOff = 0

  const ask = async (/** @type {Edit[] | null} */ edits) => {
    if (!edits || cutOff >= MOST_CUT_OFF) return undefined
    let take = await run(edits, order.limitMs)
    if (take.share < 0.5) take = await run(edits, order.limitMs / Math.max(take.share, 0.05))
    if (take.cutOff) return void cutOff++
    const { seen, inputs } = take
    const keys = Object.keys({ ...usual, ...seen }).filter((at) => !isUnsteady(at))
    const changed = keys.filter((at) => seen[at] !== usual[at] && (at in seen || !seen.end))
    return { result: Object.fromEntries(changed.map((at) => [at, seen[at] ?? 'not reached'])), inputs }
  }

  const replies = []
  for (const edits of order.probes) replies.push(await ask(edits))
  cutOff = 0
  for (let at = replies.length - 1; orders.stage === 'check' && at >= 0; at--) {
    const again = replies[at] && (await ask(order.probes[at] ?? null))
    if (JSON.stringify(again?.result) !== JSON.stringify(replies[at]?.result)) replies[at] = undefined
  }
  const inputs = orders.stage === 'check' ? replies.map((reply) => reply?.inputs ?? {}) : []
  report({ key, usual, results: replies.map((reply) => reply?.result ?? null), inputs })
}

/** @param {Scope | undefined} scope @param {'before' | 'after'} kind @returns {Maker[]} */
const hooksOf = (scope, kind) => (scope ? [...hooksOf(scope.outer, kind), ...scope[kind]] : [])

/** Tests that a runner starts together still take turns, since they share `current`. */
let queue = Promise.resolve()
/** @type {WeakMap<Function, (self: any, given: any[]) => Promise<void>>} */
const jobs = new WeakMap()

/** @param {Scope} scope @param {number} id @param {string} written @param {boolean} hasSubtests @param {Maker} make */
function wrapTest(scope, id, written, hasSubtests, make) {
  const name = lastTitle || written

  async function job(/** @type {any} */ self, /** @type {any[]} */ given) {
    const key = `${scope.file}:${id}.${bump(`${scope.file}:${id}`)}`
    let patient = false
    /** @param {Take} take @param {number} limitMs @param {import('./play.cjs').Stage['host']} [host] */
    const perform = async (take, limitMs, host) => {
      const recorder = recorderFor({ ...scope, outer: scope, before: [], after: [] }, take)
      const made = (/** @type {Maker[]} */ hooks) => hooks.map((hook) => hook(recorderFor(scope)))
      const parts = { after: made(hooksOf(scope, 'after').reverse()), before: made(hooksOf(scope, 'before')) }
      const outer = current
      current = take
      await play({ ...parts, body: make(recorder) }, take, { self, given, limitMs, patient, host })
      current = outer
      return take
    }
    if (hasSubtests) {
      await perform(new Take([], scope.realm), TRACE_LIMIT_MS, async (subtest) => jobs.get(subtest)?.(self, given))
    }
    let tried = false
    /** @type {Run} */
    const run = async (edits, limitMs, tracing) => {
      const take = await perform(new Take(edits, scope.realm, tracing), limitMs)
      if (tried || take.seen.end !== 'never ends') return ((tried = true), take)
      // Either it waits for work that cannot be seen, or it really never ends.
      tried = patient = true
      const waited = await perform(new Take(edits, scope.realm, tracing), 50)
      patient = !waited.cutOff
      return patient ? waited : take
    }
    await trace(run, { key, file: scope.file, written, name }, scope)
    await answer(run, key)
  }

  /** @this {any} @param {any[]} given */
  function test(...given) {
    // Mocha's context.
    if (this?.runnable) this.timeout(NO_TIMEOUT)
    const [context] = given
    const done = (queue = queue.then(() => job(this, given)).catch(() => {}))
    return typeof context?.end === 'function' ? void done.then(() => context.end()) : done
  }
  jobs.set(test, job)
  // Vitest reads from a test's text which fixtures it wants.
  return Object.assign(test, { toString: () => String(make({})) })
}

/** Within a test, `take` is that of the run, so that callbacks which outlive it cannot disturb a later one. */
function recorderFor(/** @type {Scope} */ scope, /** @type {Take | undefined} */ take = undefined) {
  /** @type {Record<string, (...args: any[]) => any>} */
  const recorder = {
    value: (site, value) => ((take ?? current) ? (take ?? current)?.value(site, value) : value),
    args: (site, args) => (take ?? current)?.args(site, args) ?? args,
    see: (check, mode, ...subjects) => (take ?? current)?.see(check, mode, ...subjects),
    threw: (check, error) => (take ?? current)?.threw(check, error),
    title: (title) => ((lastTitle = typeof title === 'string' ? title : ''), title),
    test: (id, written, hasSubtests, make) => wrapTest(scope, id, written, hasSubtests, make),
    suite: (make) => make(recorderFor({ ...scope, outer: scope, before: [], after: [] })),
    hook: (/** @type {'before' | 'after'} */ kind, make) => (scope[kind].push(make), make(recorderFor(scope))),
  }
  return recorder
}

/** @param {string} file @param {typeof globalThis} realm */
exports.open = (file, realm) => {
  if (orders.stage === 'trace') startCounting()
  // Jest and Vitest would time the one test that holds all the probes.
  Reflect.set(realm, Symbol.for('TEST_TIMEOUT_SYMBOL'), NO_TIMEOUT)
  const vitest = Reflect.get(realm, '__vitest_worker__')
  if (vitest?.config) vitest.config.testTimeout = NO_TIMEOUT
  return recorderFor({ file, realm, before: [], after: [] })
}
