'use strict'
// Runs a test's function once, in place of its runner, which therefore sees one test however many probes there are.
const { setImmediate } = require('timers')
const vm = require('vm')

/** @typedef {import('./take.cjs').Take} Take */
/**
 * @typedef {object} Stage
 * @property {any} self The `this` that the runner gave.
 * @property {any[]} given The arguments that the runner gave: a context such as `t`, or a row of a table.
 * @property {number} limitMs
 * @property {boolean} patient Its work can go on while the event loop looks idle, as in zlib or crypto.
 * @property {(subtest: Function) => Promise<void>} [host] Runs a subtest; without it they are skipped.
 */

const { hrtime, cpuUsage } = process
const now = () => Number(hrtime.bigint()) / 1e6
const turn = () => new Promise((resolve) => setImmediate(resolve))
const BUSY = /^(Timeout|Immediate|ProcessWrap|TCPSocketWrap)$|Req|Connect|Write|Shutdown/
const busyness = () => process.getActiveResourcesInfo?.().filter((name) => BUSY.test(name)).length ?? NaN

const sandbox = vm.createContext({})
const callStep = new vm.Script('step()')

/** Only a watchdog can end a loop that never yields. @param {() => any} step @param {Take} take @param {number} limitMs */
function limited(step, take, limitMs) {
  sandbox.step = step
  const before = cpuUsage()
  try {
    return callStep.runInContext(sandbox, { timeout: Math.ceil(limitMs), displayErrors: false })
  } catch (error) {
    if (/** @type {any} */ (error)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error
    const { user, system } = cpuUsage(before)
    take.cutOff = true
    take.share = (user + system) / 1000 / limitMs
    return undefined
  }
}

const OWN = /^(mock\w*|createMock|capture\w*|intercept|testdir|waitFor|expect|task|constructor)$/
const IGNORED =
  /^(comment|diagnostic|log|skip|todo|timeout\w*|setTimeout|on|once|runOnly|autoend|before(Each)?|afterEach)$/

/** Stands in for `t`. Assertions that reach it come from helpers in other files. */
function contextFor(
  /** @type {any} */ real,
  /** @type {Take} */ take,
  /** @type {Record<string, Function>} */ steering,
) {
  return new Proxy(real, {
    get(target, key) {
      const value = target[key]
      if (typeof key !== 'string' || typeof value !== 'function') return value
      if (Object.hasOwn(steering, key)) return steering[key]
      if (OWN.test(key)) return key === 'expect' ? value : value.bind(target)
      if (IGNORED.test(key)) return () => {}
      return (/** @type {any} */ subject) => take.see(key, /throw|reject/i.test(key) ? 'call' : 'value', subject)
    },
  })
}

/**
 * Calls a test or a hook and waits until it ends, or until nothing is left that could end it.
 * @param {Function} body @param {Take} take @param {Stage} stage @param {Function[]} cleanups
 */
async function perform(body, take, stage, cleanups) {
  const [real] = stage.given
  const isContext = typeof real?.end === 'function' || typeof real?.skip === 'function'
  const wantsDone = body.length > stage.given.length
  const state = { ended: false, settled: true, planned: Infinity, subtests: Promise.resolve() }
  const end = (/** @type {any} */ error) => {
    if (error) take.fail(error)
    state.ended = true
  }
  const later = (/** @type {Function} */ cleanup) => cleanups.push(cleanup)
  const test = (/** @type {any[]} */ ...args) => {
    const [subtest, { host }] = [args.find((arg) => typeof arg === 'function'), stage]
    take.assertions++
    if (!host || !subtest || args.some((arg) => arg?.skip)) return state.subtests
    take.pending++
    return (state.subtests = state.subtests.then(() => host(subtest)).finally(() => take.pending--))
  }
  const plan = (/** @type {number} */ count) => (state.planned = count)
  const steering = { end, done: end, plan, test, teardown: later, tearDown: later, after: later, onTestFinished: later }
  const args = isContext ? [contextFor(real, take, steering), ...stage.given.slice(1)] : stage.given

  const idleAt = busyness()
  const result = limited(() => body.apply(stage.self, wantsDone ? [...args, end] : args), take, stage.limitMs)
  const isPromise = typeof result?.then === 'function'
  if (isPromise) {
    state.settled = false
    result.then(undefined, end).then(() => (state.settled = true))
  }
  const needsEnd = wantsDone || (typeof real?.end === 'function' && (!isPromise || state.planned < Infinity))
  const isOver = () =>
    'end' in take.seen ||
    (state.settled && take.pending === 0 && (!needsEnd || state.ended || take.assertions >= state.planned))

  const deadline = now() + (stage.host ? Infinity : stage.limitMs * 10)
  for (let idle = 0; !take.cutOff;) {
    await turn()
    if (isOver()) break
    idle = busyness() <= idleAt && !(stage.host && take.pending > 0) ? idle + 1 : 0
    if (idle > 2 && !stage.patient) return take.record('end', 'never ends')
    take.cutOff = now() > deadline
  }
}

/** Turns what would end the process into the end of one run. Gives the function that undoes this. */
function shield(/** @type {Take} */ take, /** @type {any} */ context, /** @type {typeof globalThis} */ realm) {
  const fail = (/** @type {any} */ error) => take.fail(error)
  const emitter = /** @type {NodeJS.EventEmitter} */ (process)
  const events = ['uncaughtException', 'unhandledRejection'].map((event) => ({
    event,
    old: emitter.rawListeners(event),
  }))
  for (const { event } of events) emitter.removeAllListeners(event).on(event, fail)
  let seed = 1
  const exit = () => {
    throw Object.assign(new Error('The code tried to exit'), { name: 'Exit' })
  }
  /** @type {[any, string, Function][]} */
  const swaps = [
    [realm.process, 'exit', exit],
    [realm.Math, 'random', () => (seed = (seed * 48271) % 2147483647) / 2147483647],
    // tap catches errors through a domain of its own.
    [typeof context?.threw === 'function' ? context : {}, 'threw', fail],
  ]
  // What the test file has mocked stays mocked.
  const swapped = swaps.filter(([owner, key]) => !owner[key]?.mock && !owner[key]?.isSinonProxy)
  const originals = swapped.map(([owner, key]) => owner[key])
  for (const [owner, key, value] of swapped) Reflect.set(owner, key, value)
  return () => {
    swapped.forEach(([owner, key], index) => Reflect.set(owner, key, originals[index]))
    for (const { event, old } of events) {
      emitter.removeListener(event, fail)
      for (const listener of old) emitter.on(event, /** @type {any} */ (listener))
    }
  }
}

/**
 * The runner has run the hooks before the test and will run those after it, so each run starts with the latter.
 * @param {{ after: Function[], before: Function[], body: Function }} parts @param {Take} take @param {Stage} stage
 */
async function play({ after, before, body }, take, stage) {
  const [context] = stage.given
  const unshield = shield(take, context, take.realm)
  /** @type {Function[]} */
  const cleanups = []
  const attempt = (/** @type {Function} */ step, /** @type {Stage} */ on) =>
    perform(step, take, on, cleanups).catch((error) => take.fail(error))
  // A hook gets no row of a table, and need not call `end`.
  const forHooks = {
    ...stage,
    host: undefined,
    given: typeof context?.skip === 'function' && !context.end ? [context] : [],
  }
  try {
    for (const hook of after) await attempt(hook, forHooks)
    delete take.seen.end
    for (const hook of before) await attempt(context?.end ? () => hook(context) : hook, forHooks)
    if (!take.seen.end && !take.cutOff) await attempt(body, stage)
    take.closed = true
    for (const cleanup of cleanups.reverse()) await attempt(() => cleanup(), forHooks)
    context?.mock?.reset?.()
  } finally {
    unshield()
  }
}

module.exports = { play, now }
