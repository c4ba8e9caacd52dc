'use strict'
const path = require('path')
const { isPartial, relative, selectionFor, start } = require('../channel.cjs')

/** `node --test` starts a Node for each file. For a file that is not selected, an empty shell does the same much sooner. */
module.exports = () => {
  // Names the runner even if it finds no test.
  start('node:test').end()
  if (!isPartial || process.platform === 'win32') return
  const selection = selectionFor('node:test')
  const { prototype } = /** @type {any} */ (require('child_process').ChildProcess)
  const { spawn } = prototype
  prototype.spawn = function (/** @type {{ file: string, args: string[], envPairs?: string[] }} */ options) {
    const isTestFile = options.file === process.execPath && options.envPairs?.includes('NODE_TEST_CONTEXT=child-v8')
    const isWanted = options.args.some((arg) => selection.wantsFile(relative(path.resolve(arg))))
    return spawn.call(
      this,
      isTestFile && !isWanted ? { ...options, file: '/bin/sh', args: ['sh', '-c', ':'] } : options,
    )
  }
}
