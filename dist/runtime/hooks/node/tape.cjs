'use strict'
const { fileURLToPath } = require('url')
const { inspect } = require('util')
const { claim, describeError, keyOf, relative, selectionFor, start } = require('../channel.cjs')

let begun = false

/** @param {any} [Results] Not given for the command itself, which may find no test or fail to load one. */
module.exports = (Results) => (Results ? intercept(Results) : watchLoading())

function watchLoading() {
  const run = start('tape')
  run.end()
  process.on('uncaughtExceptionMonitor', (error) => {
    if (begun) return
    const name = 'tape loading'
    run.test({ key: name, name, status: 'failed', placeholder: true, message: describeError(error) })
    run.end('finished', true)
  })
}

/** @param {any} Results */
function intercept(Results) {
  const push = Results.prototype.push
  /** @type {{ results: unknown, add: (test: any) => void } | undefined} */
  let first
  Results.prototype.push = function (/** @type {any} */ test) {
    // Any later harness is one that a test made for itself.
    if (!first && claim('tape')) first = { results: this, add: follow(this) }
    if (first && first.results === this) first.add(test)
    return push.apply(this, arguments)
  }
}

/** @param {any} results */
function follow(results) {
  const run = start('tape')
  const selection = selectionFor('tape')
  /** @type {((message: string) => void)[]} */
  const running = []
  let serial = 0
  let done = false
  let exiting = false
  let open = 0
  process.prependListener('exit', (code) => {
    exiting = true
    // Some suites end with a last test that exits.
    if (open === 0 && code === 0) run.end()
  })
  results.once('done', () => {
    done = true
    if (!exiting) run.end()
  })
  process.on('uncaughtExceptionMonitor', (error) => {
    if (process.listenerCount('uncaughtException') > 0) return
    running[running.length - 1]?.(describeError(error))
    if (done) run.end('cut')
  })

  /**
   * @param {any} test
   * @param {{ file?: string, line?: number }} place
   * @param {string | undefined} parent
   */
  function watch(test, place, parent) {
    const name = String(test.name)
    const key = keyOf(parent, name)
    if (selection.leavesOut(key)) test._skip = true
    const outcome = { key, name, ...place, serial: serial++ }
    let failed = false
    const fail = (/** @type {string} */ message) => {
      if (!failed) run.test({ ...outcome, status: 'failed', message })
      failed = true
    }
    open++
    let assertions = 0
    let skips = 0
    test.once('prerun', () => {
      begun = true
      running.push(fail)
    })
    test.on('test', (/** @type {any} */ child) => watch(child, place, key))
    test.on('result', (/** @type {any} */ result) => {
      if (typeof result === 'string') return
      assertions++
      if (result.skip) skips++
      // On its way out tape fails every test that has not even begun.
      if (!result.ok && !result.todo && (!exiting || running.includes(fail))) fail(describeAssertion(result))
    })
    test.once('end', () => {
      open--
      if (running.includes(fail)) running.splice(running.indexOf(fail), 1)
      const skipped = test._skip || test._todo || (skips > 0 && skips === assertions)
      if (!failed && !exiting) run.test({ ...outcome, status: skipped ? 'skipped' : 'passed' })
    })
  }

  return (/** @type {any} */ test) => {
    const place = caller()
    if (selection.wants(place.file, keyOf(place.file, String(test.name)))) watch(test, place, place.file)
    else test._skip = true
  }
}

/** @param {any} result */
function describeAssertion(result) {
  const values = ['expected', 'actual'].filter((name) => name in result)
  const shown = values.map((name) => `${name}: ${inspect(result[name], { depth: 6, customInspect: false })}`)
  const frames = result.error ? describeError(result.error).split('\n').slice(1) : []
  return [`${result.name} (${result.operator})`, ...shown, ...frames].join('\n')
}

/** Where the project's own code defined the test. */
function caller() {
  for (const frame of String(new Error().stack).split('\n')) {
    const [, name, line] = /(?:\(|at )((?:file:|\/|\w:\\).*):(\d+):\d+\)?$/.exec(frame) ?? []
    if (!name || name.includes('node_modules')) continue
    return { file: relative(name.startsWith('file:') ? fileURLToPath(name) : name), line: Number(line) }
  }
  return {}
}
