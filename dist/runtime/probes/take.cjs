'use strict'
// One run of one test: what its sites were given and what its assertions saw.
const { describe, edited, show, showError } = require('./values.cjs')

/** @typedef {import('../../probes/types.ts').Edit} Edit */

/** Later turns of a loop are neither edited nor recorded. */
const MOST_VISITS = 40

class Take {
  /** @param {Edit[]} edits @param {typeof globalThis} realm */
  constructor(edits, realm, tracing = false) {
    this.edits = edits
    this.realm = realm
    this.tracing = tracing
    /** @type {Record<string, string>} */
    this.seen = {}
    /** @type {Record<string, string>} */
    this.inputs = {}
    /** @type {Record<string, import('../../probes/types.ts').Value>} */
    this.values = {}
    /** @type {Map<string, number>} */
    this.visits = new Map()
    this.assertions = 0
    /** Promises that assertions wait for. */
    this.pending = 0
    this.closed = false
    this.cutOff = false
    /** If it was cut off, the part of its time for which it had the processor. */
    this.share = 1
  }

  /** @param {'site' | 'check'} kind @param {number | string} id */
  visit(kind, id) {
    const count = this.visits.get(kind + id) ?? 0
    this.visits.set(kind + id, count + 1)
    return count < MOST_VISITS && !this.closed ? `${id}.${count}` : undefined
  }

  /** @param {number} site @param {any} given @param {(value: any) => string} display */
  value(site, given, display = show) {
    const at = this.visit('site', site)
    if (!at) return given
    if (this.tracing) this.values[at] = describe(given)
    const edits = this.edits.filter((edit) => edit.at === at)
    if (edits.length === 0) return given
    const value = edits.reduce((sofar, edit) => edited(sofar, edit, this.realm), given)
    this.inputs[at] = display(value)
    return value
  }

  /** @param {number} site @param {any[]} args @returns {any[]} */
  args(site, args) {
    return this.value(site, { args }, (call) => call.args.map(show).join(', ')).args
  }

  /** @param {number | string} check @param {string} mode @param {any[]} subjects */
  see(check, mode, ...subjects) {
    this.assertions++
    const [first] = subjects
    if (mode === 'call' || mode === 'await') return this.seeOutcome(this.visit('check', check), first)
    if (subjects.length === 0) this.record(this.visit('check', check), 'reached')
    for (const [offset, subject] of subjects.entries()) {
      const key = this.visit('check', typeof check === 'number' ? check + offset : check)
      if (key) this.record(key, show(mode === 'truth' ? Boolean(subject) : subject))
    }
    return undefined
  }

  /** Gives the error, as `t.throws` does. @param {string | undefined} key @param {any} subject */
  seeOutcome(key, subject) {
    const returned = (/** @type {any} */ value) =>
      this.record(key, value === undefined ? 'does not throw' : show(value))
    const failed = (/** @type {any} */ error) => (this.record(key, showError(error)), error)
    try {
      const value = typeof subject === 'function' ? subject() : subject
      if (typeof value?.then !== 'function') return returned(value)
      this.pending++
      return Promise.resolve(value)
        .then(returned, failed)
        .finally(() => this.pending--)
    } catch (error) {
      return failed(error)
    }
  }

  /** @param {number} check @param {any} error */
  threw(check, error) {
    this.assertions++
    this.record(this.visit('check', check), showError(error))
  }

  /** @param {any} error */
  fail(error) {
    if (!this.seen.end) this.record('end', showError(error))
  }

  /** @param {string | undefined} key @param {string} text */
  record(key, text) {
    if (key && !this.closed) this.seen[key] = text
  }
}

module.exports = { Take }
