// fast-check reads no variable and prints nothing for a pass. Its source is therefore changed as it is read, which
// also reaches runners with a module system of their own. A version that the patterns miss runs as it is.
'use strict'
const fs = require('fs')
const Module = require('module')

const LIBRARY = /fast-check[\\/]lib[\\/](?:.*[\\/])?(?:fast-check|Runner|QualifiedParameters)\.js$/
const RANDOM_SEED = /(?:safeDateNow[$\w]*|Date\.now)\(\) \^ \(?(?:safeMathRandom[$\w]*|Math\.random)\(\) \* \w+\)?/
const CHECK = 'function check(rawProperty, params) {'

/** @typedef {{ numRuns: number, failed: boolean, counterexample: unknown }} Details */

/** @param {Details | Promise<Details>} result */
function observe(result) {
  if ('then' in result) {
    result.then(observe, () => {})
  } else {
    const { numRuns, failed, counterexample } = result
    const shown = failed && counterexample ? require('util').inspect(counterexample, { depth: 6 }) : undefined
    const line = JSON.stringify({ examples: numRuns, counterexample: shown })
    fs.appendFileSync(String(process.env.PATCHGATE_PROPERTY_LOG), `${line}\n`)
  }
  return result
}

/**
 * @param {unknown} file
 * @param {any} source
 */
function instrument(file, source) {
  if (!source || !LIBRARY.test(String(file))) return source
  const observed = `${CHECK} return (globalThis.process?.patchgateObserve ?? ((same) => same))(plainCheck(rawProperty, params)) }`
  const text = (typeof source === 'string' ? source : Buffer.from(source).toString())
    .replace(RANDOM_SEED, `(${Number(process.env.PATCHGATE_SEED)} | 0)`)
    .replace(CHECK, (head) =>
      String(source).includes('plainCheck') ? head : `${observed} ${head.replace('check', 'plainCheck')}`,
    )
  return typeof source === 'string' ? text : Buffer.from(text)
}

if (process.env.PATCHGATE_PROPERTY_LOG) {
  // Jest gives tests a copy of `process`, but none of our globals.
  Object.assign(process, { patchgateObserve: observe })
  const { readFileSync } = fs
  const { readFile } = fs.promises
  Object.assign(fs, {
    readFileSync: (/** @type {Parameters<typeof readFileSync>} */ ...args) =>
      instrument(args[0], readFileSync(...args)),
  })
  Object.assign(fs.promises, {
    readFile: async (/** @type {Parameters<typeof readFile>} */ ...args) =>
      instrument(args[0], await readFile(...args)),
  })
  Module.syncBuiltinESMExports()
}
