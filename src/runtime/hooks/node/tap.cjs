'use strict'
const { writeSync } = require('fs')
const { claim, describeError, relative, selectionFor, start } = require('../channel.cjs')

/**
 * Runs in the process that node-tap starts for a test file, which prints TAP whatever the reporter.
 * @param {string} main
 */
module.exports = (main) => {
  claim('tap')
  const file = relative(main)
  // Older versions reach the file through a wrapper of their own.
  if (/^\.\.\/|node_modules\//.test(file)) return
  const run = start('tap', { piped: true, file })
  if (!selectionFor('tap').wantsFile(file)) {
    writeSync(1, 'TAP version 13\n1..0 # SKIP not selected\n')
    process.exit(0)
  }

  let printed = false
  const write = process.stdout.write
  process.stdout.write = function (/** @type {any} */ chunk) {
    printed = true
    run.output(String(chunk))
    return Reflect.apply(write, this, arguments)
  }
  process.on('uncaughtExceptionMonitor', (error) => {
    if (printed) return
    run.test({
      key: file,
      name: file,
      file,
      status: 'failed',
      placeholder: true,
      serial: 'file',
      message: describeError(error),
    })
    run.end('finished', true)
  })
}
