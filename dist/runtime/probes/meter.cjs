'use strict'
// Measures the work of a run without a clock: blocks of code entered, and delays that were waited for.
const { fileURLToPath } = require('url')

const MICROSECONDS = { run: 300, block: 0.02 }

/** @type {import('inspector').Session | undefined} */
let session

/** Only code that is compiled after this has its loops counted. */
function startCounting() {
  if (session) return
  session = new (require('inspector').Session)()
  session.connect()
  session.post('Profiler.enable')
  session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true })
}

/** The counts since the last call. */
function takeCounts() {
  /** @type {import('inspector').Profiler.ScriptCoverage[]} */
  let scripts = []
  session?.post('Profiler.takePreciseCoverage', (error, coverage) => (scripts = error ? [] : coverage.result))
  return scripts
    .map(({ url, functions }) => ({ file: url.startsWith('file:') ? fileURLToPath(url) : url, functions }))
    .filter(({ file }) => !file.startsWith('node:') && !file.startsWith(__dirname))
}

/** @param {() => Promise<unknown>} run @param {typeof globalThis} realm */
async function measure(run, realm) {
  let delays = 0
  const { setTimeout } = realm
  /** @type {ProxyHandler<any>} */
  const counting = {
    apply: (target, self, [callback, ms, ...rest]) =>
      target.call(
        self,
        (/** @type {any[]} */ ...args) => ((delays += Number(ms) || 1), callback(...args)),
        ms,
        ...rest,
      ),
  }
  const counted = 'clock' in setTimeout ? setTimeout : new Proxy(setTimeout, counting)
  realm.setTimeout = counted
  takeCounts()
  await run()
  const scripts = takeCounts()
  if (realm.setTimeout === counted) realm.setTimeout = setTimeout
  const ranges = scripts.flatMap(({ functions }) => functions.flatMap(({ ranges }) => ranges))
  const blocks = ranges.reduce((sum, { count }) => sum + count, 0)
  return {
    cost: MICROSECONDS.run + blocks * MICROSECONDS.block + delays * 1000,
    files: scripts.map(({ file }) => file),
  }
}

module.exports = { startCounting, measure }
