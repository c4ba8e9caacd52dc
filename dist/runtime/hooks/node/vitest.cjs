'use strict'
const fs = require('fs')
const Module = /** @type {any} */ (require('module'))
const path = require('path')
const { pathToFileURL } = require('url')
const { claim, describeError, isPartial, keyOf, relative, selectionFor, start } = require('../channel.cjs')
const { namePattern } = require('../name-pattern.cjs')

/**
 * A --reporter would replace those of the project's configuration, so this waits for Vitest's main class instead.
 * @param {string} main
 */
module.exports = (main) => {
  const dist = path.join(path.dirname(fs.realpathSync(main)), 'dist')
  const chunks = ['chunks', 'vendor']
    .map((name) => path.join(dist, name))
    .filter((folder) => fs.existsSync(folder))
    .flatMap((folder) => fs.readdirSync(folder).map((name) => path.join(folder, name)))
    .filter((file) => /^cli-api\..*js$/.test(path.basename(file)))
  const { runMain } = Module
  Module.runMain = (/** @type {unknown[]} */ ...args) => {
    Promise.all(chunks.map((file) => import(pathToFileURL(file).href)))
      .then((modules) => modules.flatMap((exported) => Object.values(exported)))
      .then((values) => values.find((value) => value?.prototype?.runFiles))
      .then((Vitest) => (Vitest ? intercept(Vitest) : interceptThroughReporters(dist)))
      .catch(() => {})
      .then(() => runMain(...args))
  }
}

/**
 * Before version 3 the class is not exported, but each reporter is handed its instance.
 * @param {string} dist
 */
async function interceptThroughReporters(dist) {
  let found = false
  for (const Reporter of Object.values(await import(pathToFileURL(path.join(dist, 'reporters.js')).href))) {
    const onInit = Reporter.prototype?.onInit
    if (!onInit) continue
    Reporter.prototype.onInit = function (/** @type {any} */ vitest) {
      if (!found) intercept(vitest.constructor)
      found = true
      return onInit.call(this, vitest)
    }
  }
}

/** A test gets its duration after its last retry. @param {any} task */
const hasEnded = (task) => /^(skip|todo)$/.test(task.mode) || task.result?.duration !== undefined

/** @param {any} Vitest */
function intercept(Vitest) {
  const { runFiles } = Vitest.prototype
  Vitest.prototype.runFiles = async function (/** @type {any[]} */ specs, /** @type {unknown[]} */ ...rest) {
    if (!claim('vitest')) return runFiles.call(this, specs, ...rest)
    const run = start('vitest')
    const selection = selectionFor('vitest')
    const reported = new Set()
    let buildFailed = false
    let unfinished = false

    /** While a file runs, its tests are reported up to the first open one, since namesakes are told apart by order. */
    const reportFile = (/** @type {any} */ task, isDone = true) => {
      if (reported.has(task.id)) return
      if (isDone) reported.add(task.id)
      const file = relative(task.filepath)
      const inline = isInSource(task.filepath)
      buildFailed = buildFailed || (task.tasks.length === 0 && task.result?.state === 'fail')
      let isOpen = false
      const visit = (/** @type {any} */ node, /** @type {string} */ key) => {
        const state = node.result?.state ?? node.mode
        const errors = node.result?.errors ?? []
        const status = state === 'fail' ? 'failed' : state === 'pass' ? 'passed' : 'skipped'
        unfinished = unfinished || (isDone && (state === 'run' || state === 'queued'))
        const isShown = node.tasks ? errors.length > 0 : status !== 'skipped' || selection.wants(file, key)
        isOpen = isOpen || (!isDone && !node.tasks && !hasEnded(node))
        if (isShown && !reported.has(node) && (isDone || (!isOpen && !node.tasks))) {
          reported.add(node)
          const message = errors.map((/** @type {any} */ e) => `${describeError(e)}\n${e.diff ?? ''}`).join('\n')
          const details = { line: node.location?.line, ms: node.result?.duration, placeholder: Boolean(node.tasks) }
          run.test({ key, name: node.name, file, inline, status, message, ...details })
        }
        for (const child of node.tasks ?? []) visit(child, keyOf(key, child.name))
      }
      visit(task, task.projectName ? `${file} [${task.projectName}]` : file)
    }
    this.reporters.push({
      onTaskUpdate: (/** @type {any[][]} */ updates) => {
        for (const [id, result] of updates) {
          const task = this.state.idMap.get(id)
          if (task?.filepath && (result?.state === 'pass' || result?.state === 'fail')) reportFile(task)
          else if (task?.file && result?.state === 'fail') reportFile(task.file, false)
        }
      },
    })

    const result = await runFiles.call(this, isPartial ? narrow(this, specs, selection) : specs, ...rest)
    for (const file of this.state.getFiles()) reportFile(file)
    const [stray] = this.config.dangerouslyIgnoreUnhandledErrors ? [] : this.state.getUnhandledErrors()
    const name = 'Unhandled error'
    if (stray) run.test({ key: name, name, status: 'failed', placeholder: true, message: describeError(stray) })
    run.end(this.isCancelling ? 'failed-fast' : unfinished ? 'cut' : 'finished', buildFailed)
    return result
  }
}

/**
 * @param {any} vitest
 * @param {any[]} specs
 * @param {ReturnType<typeof selectionFor>} selection
 */
function narrow(vitest, specs, selection) {
  const fileOf = (/** @type {any} */ spec) => relative(spec.moduleId ?? spec[1])
  const wanted = specs.filter((spec) => selection.wantsFile(fileOf(spec)))
  const patternFor = (/** @type {any[]} */ some) => {
    const source = namePattern(selection, some.map(fileOf), vitest.config.testNamePattern?.source)
    return source ? new RegExp(source) : undefined
  }
  // Before version 4.1, one pattern holds for all files.
  if (wanted.every((spec) => 'testNamePattern' in spec))
    for (const spec of wanted) spec.testNamePattern = patternFor([spec])
  else vitest.configOverride.testNamePattern = patternFor(wanted)
  vitest.config.passWithNoTests = true
  for (const options of [vitest.config.coverage, vitest.coverageProvider?.options]) delete options?.thresholds
  return wanted
}

/** @param {string} file */
function isInSource(file) {
  return fs.existsSync(file) && fs.readFileSync(file, 'utf8').includes('import.meta.vitest')
}
