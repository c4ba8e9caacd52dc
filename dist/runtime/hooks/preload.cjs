'use strict'
// Node loads this into every process of the command. It only waits for a test runner to show itself.
const Module = /** @type {any} */ (require('module'))
const path = require('path')

/** @type {[file: RegExp, hook: string][]} */
const ON_LOAD = [
  [/[\\/]jest-(runner|config)[\\/]build[\\/]index\.js$/, 'jest'],
  [/[\\/]mocha[\\/]lib[\\/]mocha\.c?js$/, 'mocha'],
  [/[\\/]tape[\\/]lib[\\/]results\.js$/, 'tape'],
  [/[\\/](nyc[\\/]index|c8[\\/]lib[\\/]commands[\\/]check-coverage)\.js$/, 'coverage'],
]

// Node before 14 cannot parse the hooks.
const isUsable = parseInt(process.versions.node) >= 14
// Task runners such as Turborepo drop the variable, and keep NODE_OPTIONS.
if (isUsable && (process.env.PATCHGATE_HOOKS || __dirname) === __dirname) watch()

/**
 * A hook that does not fit this version of its runner must not fail the command.
 * @param {string} name
 * @param {unknown[]} args
 */
function hook(name, ...args) {
  try {
    if (require('worker_threads').isMainThread) require(`./node/${name}.cjs`)(...args)
    // eslint-disable-next-line no-unused-vars
  } catch (error) {
    // The output is read instead.
  }
}

function watch() {
  const { env } = process
  const main = process.argv[1] || ''
  env.PATCHGATE_HOOKS = __dirname
  if (env.NODE_TEST_CONTEXT && main) return hook('node-test', main)
  if (env.TAP_CHILD_ID !== undefined && main) return hook('tap', main)
  if (/[\\/]vitest(\.mjs)?$/.test(main)) hook('vitest', main)
  if (/[\\/]\.?bin[\\/]tape$/.test(main)) hook('tape')
  if (/-test-isolation[= ]none/.test(`${process.execArgv.join(' ')} ${env.NODE_OPTIONS}`)) return hook('node-test')
  if (process.execArgv.includes('--test')) hook('node-test-parent')

  // The shim that started this process took itself off the PATH, and scripts that run from here need it again.
  const shims = path.join(__dirname, 'bin')
  if (process.platform !== 'win32' && env.PATH && !env.PATH.includes(shims)) env.PATH = `${shims}:${env.PATH}`

  const load = Module.prototype.load
  Module.prototype.load = function (/** @type {string} */ file) {
    const result = load.apply(this, arguments)
    for (const [pattern, name] of ON_LOAD) if (pattern.test(file)) hook(name, this.exports, file)
    return result
  }

  // An import of node:test cannot be seen, but its harness starts by listening for uncaught errors.
  process.on('newListener', function onListener(/** @type {string} */ event) {
    const loaded = /** @type {any} */ (process).moduleLoadList || []
    if (event !== 'uncaughtException' || !loaded.includes('NativeModule internal/test_runner/harness')) return
    process.off('newListener', onListener)
    hook('node-test')
  })
}
