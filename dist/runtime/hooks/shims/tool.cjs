'use strict'
const { spawn } = require('child_process')
const { constants } = require('os')

const { PATCHGATE_NODE_OPTIONS } = process.env
delete process.env.PATCHGATE_NODE_OPTIONS
if (PATCHGATE_NODE_OPTIONS) process.env.NODE_OPTIONS = PATCHGATE_NODE_OPTIONS
else delete process.env.NODE_OPTIONS

/** How long output may still arrive after the tool's end. A daemon that a test started keeps the pipe open for good. */
const LINGER_MS = 200

/**
 * Runs the real tool and ends as it does.
 * @param {string[]} command
 * @param {(text: string) => void} [onOutput] Takes the standard output, which is otherwise left alone.
 */
function runTool([program = '', ...args], onOutput) {
  const child = spawn(program, args, { stdio: ['inherit', onOutput ? 'pipe' : 'inherit', 'inherit'] })
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) process.on(signal, () => child.kill(signal))
  process.stdout.on('error', () => child.stdout?.destroy())
  let active = true
  child.stdout?.setEncoding('utf8').on('data', (text) => {
    active = true
    onOutput?.(text)
  })
  child.on('error', (error) => {
    console.error(error.message)
    process.exit(127)
  })
  child.on('exit', (code, signal) => {
    process.exitCode = signal ? 128 + constants.signals[signal] : (code ?? 1)
    let rounds = 0
    setInterval(() => {
      if (!active || ++rounds > 10) child.stdout?.destroy()
      active = false
    }, LINGER_MS).unref()
  })
}

module.exports = { runTool }
