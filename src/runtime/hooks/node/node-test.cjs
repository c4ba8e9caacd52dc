'use strict'
// A reporter of ours would clash with the command's own, so this listens to the stream that feeds all reporters.
const { createHook } = require('async_hooks')
const { readFileSync } = require('fs')
const { fileURLToPath } = require('url')
const { claim, describeError, keyOf, relative, selectionFor, start } = require('../channel.cjs')

/** @param {string} [main] The test file, in a process that `node --test` started for it. */
module.exports = (main) => {
  const file = main && relative(main)
  const selection = selectionFor('node:test')
  if (file && !selection.wantsFile(file)) {
    start('node:test').end('absent')
    process.exit(0)
  }
  let session = file ? begin(file) : undefined

  // Tests are async resources, which is the one way to get hold of them.
  const finder = createHook({
    init(_id, type, _trigger, /** @type {any} */ resource) {
      if (type !== 'Test') return
      finder.disable()
      // A FileTest stands for a child process, which reports for itself.
      if (resource.constructor.name === 'FileTest') return
      session = session ?? begin(undefined)
      if (session) intercept(resource, session, selection, file)
    },
  }).enable()
}

/** @param {string | undefined} file */
function begin(file) {
  if (!claim('node:test')) return undefined
  const run = start('node:test')
  const session = { run, tests: /** @type {any[]} */ ([]), failures: 0, problem: '' }
  let drained = false
  process.on('beforeExit', () => (drained = true))
  process.on('uncaughtExceptionMonitor', (error) => (session.problem = session.problem || describeError(error)))
  process.on('exit', (code) => {
    // Some suites exit from their last hook.
    if (code === 0 && session.tests.length > 0 && session.tests.every(hasFinished)) run.end()
    if (!file || session.failures > 0) return
    const outcome = { key: file, name: file, file }
    if (code !== 0) {
      run.test({ ...outcome, status: 'failed', placeholder: true, message: session.problem })
      if (session.tests.length === 0) run.end('finished', session.problem !== '')
    } else if (session.tests.length === 0 && (drained || !usesHarness())) {
      // Node counts a plain script as one test.
      if (!usesHarness()) run.test({ ...outcome, status: 'passed' })
      run.end()
    }
  })
  return session
}

/** @param {any} test */
function isSuite(test) {
  return test.constructor.name === 'Suite'
}

/** @type {(test: any) => boolean} */
const hasFinished = (test) =>
  test.finished || (isSuite(test) && test.subtests.length > 0 && test.subtests.every(hasFinished))

function usesHarness() {
  try {
    return readFileSync(process.argv[1] ?? '', 'utf8').includes('node:test')
  } catch {
    return false
  }
}

/**
 * @param {any} resource
 * @param {NonNullable<ReturnType<typeof begin>>} session
 * @param {ReturnType<typeof selectionFor>} selection
 * @param {string | undefined} entry
 */
function intercept(resource, session, selection, entry) {
  let Test = Object.getPrototypeOf(resource)
  while (!Object.prototype.hasOwnProperty.call(Test, 'start')) Test = Object.getPrototypeOf(Test)
  const fileOf = (/** @type {string | undefined} */ name = process.argv[1] ?? '.') =>
    entry ?? relative(name.startsWith('file:') ? fileURLToPath(name) : name)

  /** @type {(test: any) => any[]} */
  const lineage = (test) => (test.parent ? [...lineage(test.parent), test] : [])
  let listening = false

  const original = Test.start
  Test.start = function () {
    if (!listening) listen(this.reporter, session, fileOf)
    listening = true
    session.tests.push(this)
    return original.apply(this, arguments)
  }
  if (!selection.only && selection.without.length === 0) return

  const run = Test.run
  /** @this {any} */
  Test.run = function () {
    const line = lineage(this)
    if (line.length > 0 && !isSuite(this) && this.constructor.name !== 'TestHook') {
      const file = fileOf(this.loc?.file)
      const key = keyOf(file, ...line.map((test) => test.name))
      const isOutermost = line.slice(0, -1).every(isSuite)
      const unwanted = isOutermost && !selection.wants(file, key)
      if (selection.leavesOut(key) || unwanted) {
        this.fn = () => {}
        this.skip(unwanted ? NOT_SELECTED : undefined)
      }
    }
    return run.apply(this, arguments)
  }
}

const NOT_SELECTED = 'not selected'

/**
 * @param {import('events').EventEmitter} reporter
 * @param {NonNullable<ReturnType<typeof begin>>} session
 * @param {(name: string | undefined) => string} fileOf
 */
function listen(reporter, session, fileOf) {
  /** @type {string[]} */
  const names = []
  /** @type {(passed: boolean) => (data: any) => void} */
  const onResult = (passed) => (data) => {
    const { error, type, duration_ms: ms } = data.details ?? {}
    const excused = Boolean(data.skip || data.todo)
    // A test fails along with its subtest; that is one failure, not two.
    const failed = !passed && !excused && (error?.failureType !== 'subtestsFailed' || session.failures === 0)
    if (data.skip === NOT_SELECTED || (type === 'suite' && !failed)) return
    if (failed) session.failures++
    const file = fileOf(data.file)
    session.run.test({
      key: keyOf(file, ...names.slice(0, data.nesting), data.name),
      name: data.name,
      status: failed ? 'failed' : excused ? 'skipped' : 'passed',
      file,
      line: data.line,
      message: failed ? describeError(error?.cause ?? error) : undefined,
      placeholder: type === 'suite' || data.name === '<root>' || data.name === process.argv[1],
      ms,
    })
  }
  reporter.on('test:start', (data) => (names[data.nesting] = data.name))
  reporter.on('test:pass', onResult(true))
  reporter.on('test:fail', onResult(false))
  reporter.on('test:plan', (data) => data.nesting === 0 && session.run.end())
  reporter.on('test:diagnostic', (data) => {
    if (/^(Error|Warning): /.test(data.message)) session.problem = data.message
  })
}
