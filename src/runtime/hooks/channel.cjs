'use strict'
// What all JavaScript hooks share: the way to report, and the selection. Tests mock anything, so take it early.
const { closeSync, existsSync, openSync, readFileSync, writeSync } = require('fs')
const path = require('path')
const { stringify } = JSON

/**
 * @typedef {object} Outcome
 * @property {string} key
 * @property {string} name
 * @property {'passed' | 'failed' | 'skipped'} status
 * @property {string | number} [serial]
 * @property {string} [file]
 * @property {number} [line]
 * @property {string} [message]
 * @property {boolean} [placeholder]
 * @property {boolean} [inline]
 * @property {number} [ms]
 *
 * @typedef {{ runner: string, key: string, nth: number, file?: string, whole?: boolean }} Chosen
 */

const MESSAGE_LIMIT = 8000
const SEPARATOR = ' > '
const root = readFileSync(path.join(__dirname, 'root'), 'utf8')
const selectionFile = path.join(__dirname, 'selection.json')
const isPartial = existsSync(selectionFile)
const prefix = `${process.pid}-${Math.random().toString(36).slice(2, 8)}`
let starts = 0
let unsent = ''
/** @type {string | undefined} */
let owner

/** @param {object} event */
function send(event) {
  unsent += `${stringify(event)}\n`
  try {
    const descriptor = openSync(path.join(__dirname, 'events.jsonl'), 'a')
    writeSync(descriptor, unsent)
    unsent = ''
    closeSync(descriptor)
  } catch {
    // A test has replaced the file system; the next event takes this one along.
  }
}

/**
 * Makes this process the runner's, unless it is another's. What its tests start gets the environment without our
 * hooks, so a nested run is neither reported nor narrowed.
 * @param {string} runner
 */
function claim(runner) {
  if (owner) return owner === runner
  owner = runner
  const { env } = process
  const strip = (/** @type {string} */ name, /** @type {string} */ part) => {
    const value = env[name]
    if (value?.trim() === part) delete env[name]
    else if (value?.includes(part)) env[name] = value.replace(part, '').trim()
  }
  env.PATCHGATE_HOOKS = 'off'
  strip('NODE_OPTIONS', `--require ${stringify(path.join(__dirname, 'preload.cjs'))}`)
  strip('PATH', path.join(__dirname, 'bin') + path.delimiter)
  return true
}

/** @param {string} file */
function relative(file) {
  return path.relative(root, file).split(path.sep).join('/')
}

/**
 * @param {string} runner
 * @param {{ piped?: boolean, rigid?: boolean, file?: string }} [details]
 */
function start(runner, details) {
  const run = `${prefix}-${starts++}`
  send({ type: 'start', run, runner, directory: relative(process.cwd()), ...details })
  return {
    test: (/** @type {Outcome} */ outcome) =>
      send({ type: 'test', run, ...outcome, message: outcome.message?.slice(0, MESSAGE_LIMIT) }),
    output(/** @type {string} */ text) {
      for (let at = 0; at < text.length; at += 1 << 18)
        send({ type: 'output', run, text: text.slice(at, at + (1 << 18)) })
    },
    end: (/** @type {'finished' | 'failed-fast' | 'cut' | 'absent'} */ how = 'finished', buildFailed = false) =>
      send({ type: 'end', run, how, buildFailed }),
  }
}

/** @param {(string | undefined)[]} parts */
function keyOf(...parts) {
  return parts.filter((part) => part !== undefined).join(SEPARATOR)
}

/** @param {string} runner */
function selectionFor(runner) {
  /** @type {{ only?: Chosen[], without: Chosen[] }} */
  const all = isPartial ? JSON.parse(readFileSync(selectionFile, 'utf8')) : { without: [] }
  const only = all.only?.filter((test) => test.runner === runner)
  const without = all.without.filter((test) => test.runner === runner)
  const everything = !only || only.some((test) => test.whole && !test.file)
  const everyFile = everything || only?.some((test) => !test.file)
  const files = new Set(only?.map((test) => test.file))
  const wholeFiles = new Set(only?.filter((test) => test.whole).map((test) => test.file))
  const wanted = new Set(
    only?.flatMap(({ key }) => key.split(SEPARATOR).map((_, depth, parts) => keyOf(...parts.slice(0, depth + 1)))),
  )
  const unwanted = new Set(without.map(({ key, nth }) => `${nth} ${key}`))
  /** @type {Map<string, number>} */
  const counts = new Map()
  const wantsAllOf = (/** @type {string | undefined} */ file) => everything || wholeFiles.has(file)
  return {
    only,
    without,
    wantsAllOf,
    wantsFile: (/** @type {string} */ file) => everyFile || files.has(file),
    /** Whether it is a chosen test or holds one. */
    wants: (/** @type {string | undefined} */ file, /** @type {string} */ key) => wantsAllOf(file) || wanted.has(key),
    /** To be asked once for each test, in their order, since it tells namesakes apart by counting. */
    leavesOut(/** @type {string} */ key) {
      if (unwanted.size === 0) return false
      const nth = (counts.get(key) ?? 0) + 1
      counts.set(key, nth)
      return unwanted.has(`${nth} ${key}`)
    },
  }
}

/**
 * The headline, then the frames of the project's own code.
 * @param {any} error
 */
function describeError(error) {
  try {
    const stack = String(error?.stack ?? error)
    const text = stack.includes(error?.message ?? '') ? stack : `${error.message}\n${stack}`
    return text.replace(/\n\s+at .*(node:|node_modules|<anonymous>\)$).*/gm, '')
  } catch {
    return 'An error that cannot be shown'
  }
}

module.exports = { claim, describeError, isPartial, keyOf, relative, selectionFor, start }
