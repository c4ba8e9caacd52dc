'use strict'
const { claim, describeError, keyOf, relative, selectionFor, start } = require('../channel.cjs')

/** Tests that run Mocha on fixtures of their own do so while this is set. */
let busy = false

/** @param {any} Mocha */
module.exports = (Mocha) => {
  const { loadFilesAsync } = Mocha.prototype
  if (loadFilesAsync)
    Mocha.prototype.loadFilesAsync = async function () {
      if (busy || !claim('mocha')) return loadFilesAsync.apply(this, arguments)
      const loading = start('mocha')
      let current = ''
      this.suite.on('pre-require', (/** @type {unknown} */ _, /** @type {string} */ file) => (current = file))
      try {
        const result = await loadFilesAsync.apply(this, arguments)
        loading.end('absent')
        return result
      } catch (error) {
        const file = relative(current)
        loading.test({
          key: file,
          name: file,
          file,
          status: 'failed',
          placeholder: true,
          message: describeError(error),
        })
        loading.end('finished', true)
        throw error
      }
    }

  const { run } = Mocha.Runner.prototype
  Mocha.Runner.prototype.run = function () {
    if (!busy && claim('mocha')) follow(this)
    return run.apply(this, arguments)
  }
}

/** @param {any} runnable */
function identify(runnable) {
  const source = runnable.file ?? runnable.parent?.file
  const file = source && relative(source)
  return { key: keyOf(file, ...runnable.titlePath()), name: String(runnable.title), file }
}

/** @param {any} runner */
function follow(runner) {
  busy = true
  const run = start('mocha')
  const selection = selectionFor('mocha')
  /** A retried test is a copy of the first. @type {Map<unknown, number>} */
  const serials = new Map()
  const leftOut = new Set()
  let failed = false

  // All files are loaded, since any of them may hold a hook for the whole run.
  const prune = (/** @type {any} */ suite) => {
    suite.tests = suite.tests.filter((/** @type {any} */ test) => {
      const { key, file } = identify(test)
      if (selection.leavesOut(key)) {
        // Emptied, not made pending, which --forbid-pending would fail.
        Object.assign(test, { fn() {}, async: 0, sync: true })
        leftOut.add(test)
      }
      return selection.wants(file, key)
    })
    suite.suites.forEach(prune)
  }
  if (selection.only || selection.without.length > 0) {
    prune(runner.suite)
    if (runner._opts) runner._opts.failZero = false
  }

  /** @type {(status: 'passed' | 'failed' | 'skipped') => (runnable: any, error?: any) => void} */
  const report = (status) => (runnable, error) => {
    const first = runnable.retriedTest?.() ?? runnable
    if (!serials.has(first)) serials.set(first, serials.size)
    failed = failed || status === 'failed'
    run.test({
      ...identify(runnable),
      serial: serials.get(first),
      status: leftOut.has(first) && status === 'passed' ? 'skipped' : status,
      placeholder: runnable.type !== 'test',
      message: status === 'failed' ? describeFailure(error) : undefined,
      ms: runnable.duration,
    })
  }
  runner.on('pass', report('passed'))
  runner.on('pending', report('skipped'))
  runner.on('fail', report('failed'))
  runner.once('end', () => {
    busy = false
    run.end(failed && runner.suite.bail() ? 'failed-fast' : runner._abort ? 'cut' : 'finished')
  })
}

/** @param {any} error */
function describeFailure(error) {
  if (!error?.showDiff) return describeError(error)
  const show = (/** @type {unknown} */ value) => require('util').inspect(value, { depth: 6 })
  return `${describeError(error)}\nexpected: ${show(error.expected)}\nactual: ${show(error.actual)}`
}
