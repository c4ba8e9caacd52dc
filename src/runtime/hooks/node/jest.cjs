'use strict'
const { claim, describeError, isPartial, keyOf, relative, selectionFor, start } = require('../channel.cjs')
const { namePattern } = require('../name-pattern.cjs')

/** @param {any} exported Those of jest-runner or of jest-config. */
module.exports = (exported) => {
  if (exported.readConfigs) return isPartial && dropThresholds(exported)
  const Runner = exported.default ?? exported
  const { runTests } = Runner.prototype
  Runner.prototype.runTests = async function (/** @type {any[]} */ suites, /** @type {any[]} */ ...rest) {
    if (!this.on || !claim('jest')) return runTests.call(this, suites, ...rest)
    const run = start('jest')
    const selection = selectionFor('jest')
    const config = this._globalConfig
    let buildFailed = false
    let failedFiles = 0

    /** @type {(suite: any, result: any) => void} */
    const onFile = (suite, result) => {
      const outcomes = outcomesOf(suite, result).filter(
        ({ file, key, status }) => status !== 'skipped' || selection.wants(file, key),
      )
      outcomes.forEach(run.test)
      buildFailed = buildFailed || (result.testResults.length === 0 && outcomes.length > 0)
      if (outcomes.some(({ status }) => status === 'failed')) failedFiles++
      // With --bail, Jest exits from within its own listener.
      if (config.bail && failedFiles > 0) run.end('failed-fast', buildFailed)
    }
    const stops = [
      this.on('test-file-success', (/** @type {any[]} */ [suite, result]) => onFile(suite, result)),
      this.on('test-file-failure', (/** @type {any[]} */ [suite, error]) =>
        onFile(suite, { testResults: [], testExecError: error }),
      ),
    ]

    // One pattern holds for all files of a batch, so a file with a test to leave out goes alone.
    const wanted = suites.filter((suite) => selection.wantsFile(relative(suite.path)))
    const isAlone = (/** @type {any} */ suite) => selection.without.some(({ file }) => file === relative(suite.path))
    const batches = [wanted.filter((suite) => !isAlone(suite)), ...wanted.filter(isAlone).map((suite) => [suite])]
    for (const batch of batches.filter(({ length }) => length > 0)) {
      const files = batch.map((suite) => relative(suite.path))
      if (!isPartial) await runTests.call(this, batch, ...rest)
      else {
        this._globalConfig = { ...config, testNamePattern: namePattern(selection, files, config.testNamePattern) }
        const options = rest[rest.length - 1]
        await runTests.call(this, batch, ...rest.slice(0, -1), {
          ...options,
          serial: options.serial || batch.length === 1,
        })
      }
    }
    for (const stop of stops) stop()
    run.end('finished', buildFailed)
  }
}

/**
 * @param {any} suite
 * @param {any} result
 * @returns {import('../channel.cjs').Outcome[]}
 */
function outcomesOf(suite, result) {
  const file = relative(suite.path)
  const project = suite.context.config.displayName?.name
  const place = project ? `${file} [${project}]` : file
  const outcomes = result.testResults.map((/** @type {any} */ test) => ({
    key: keyOf(place, ...test.ancestorTitles, test.title),
    name: test.title,
    file,
    line: test.location?.line,
    status: test.status === 'passed' || test.status === 'failed' ? test.status : 'skipped',
    message: test.failureMessages.map(describeError).join('\n'),
    ms: test.duration ?? undefined,
  }))
  if (!result.testExecError) return outcomes
  const message = describeError(result.testExecError)
  return [...outcomes, { key: place, name: file, file, status: 'failed', placeholder: true, message }]
}

/** @param {any} exported */
function dropThresholds(exported) {
  const { readConfigs } = exported
  exported.readConfigs = async (/** @type {unknown[]} */ ...args) => {
    const read = await readConfigs(...args)
    return { ...read, globalConfig: Object.freeze({ ...read.globalConfig, coverageThreshold: undefined }) }
  }
}
