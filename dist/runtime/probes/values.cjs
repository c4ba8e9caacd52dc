'use strict'
// Reads, edits and shows the values of a test. They may come from another realm, so nothing here uses `instanceof`.
const { createHash } = require('crypto')
const { types } = require('util')

/** @typedef {import('../../probes/types.ts').Edit} Edit */
/** @typedef {import('../../probes/types.ts').Value} Value */

const MOST_ITEMS = 40
const MOST_CHARACTERS = 160
/** What the engine says when code meets a value that it was not written for. */
const ACCIDENT =
  /^Cannot (read|set|convert|destructure|use 'in'|create property)|is not (a function|iterable|defined)|^Maximum call stack|^Invalid (array|string|count|time) |^Reduce of empty/

/** @param {any} value */
function isPlain(value) {
  if (typeof value !== 'object' || value === null) return false
  const prototype = Object.getPrototypeOf(value)
  return prototype === null || Object.getPrototypeOf(prototype) === null
}

/** Getters are not called. @param {object} value @returns {[string, any][]} */
function fieldsOf(value) {
  return Object.keys(value).map((key) => [key, Object.getOwnPropertyDescriptor(value, key)?.value])
}

/** @param {any} value @param {any[]} around @returns {Value} */
function describe(value, around = []) {
  if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return value
  if (typeof value === 'string' && value.length <= 2000) return value
  if (Buffer.isBuffer(value) && value.length <= 2000) return value.toString('latin1')
  if (types.isDate(value) && !Number.isNaN(value.getTime())) return value.toISOString()
  const isList = Array.isArray(value) || types.isSet(value)
  const entries = isList
    ? [...[...value].entries()]
    : types.isMap(value)
      ? [...value]
      : isPlain(value) && fieldsOf(value)
  if (
    !entries ||
    around.length > 6 ||
    around.includes(value) ||
    entries.length > MOST_ITEMS ||
    entries.some(([key]) => typeof key === 'object')
  ) {
    return { '\0': typeof value }
  }
  /** @type {[string, Value][]} */
  const described = entries.map(([key, item]) => [String(key), describe(item, [...around, value])])
  return isList ? described.map(([, item]) => item) : Object.fromEntries(described)
}

/**
 * A copy of `value` with one edit. Whatever is off the edit's path stays the same object.
 * @param {any} value @param {Edit} edit @param {typeof globalThis} realm @returns {any}
 */
function edited(value, edit, realm, depth = 0) {
  const key = edit.path[depth]
  if (key === undefined && edit.op === 'set') {
    if (types.isDate(value) && typeof edit.value === 'string') return new realm.Date(edit.value)
    if (Buffer.isBuffer(value) && typeof edit.value === 'string') return Buffer.from(edit.value, 'latin1')
    return realm.JSON.parse(JSON.stringify(edit.value))
  }
  if (types.isSet(value)) return new realm.Set(edited([...value], edit, realm, depth))
  if (types.isMap(value)) return new realm.Map(Object.entries(edited(Object.fromEntries(value), edit, realm, depth)))
  if (!Array.isArray(value) && !isPlain(value)) return value
  if (key === undefined) {
    if (edit.op !== 'pick' || !Array.isArray(value)) return value
    return realm.Array.from(edit.items.filter((item) => item < value.length).map((item) => value[item]))
  }
  // An earlier edit may have taken this place away.
  if (!(key in value) && (depth < edit.path.length - 1 || (Array.isArray(value) && key !== value.length))) return value
  const copy = Array.isArray(value) ? value.slice() : Object.assign(Object.create(Object.getPrototypeOf(value)), value)
  if (edit.op === 'drop' && depth === edit.path.length - 1) delete copy[key]
  else copy[key] = edited(value[key], edit, realm, depth + 1)
  return copy
}

/** @param {any} value @param {any[]} around @returns {string} */
function print(value, around) {
  if (typeof value === 'string') return JSON.stringify(value)
  // Equivalent formulas differ in the last digits.
  if (typeof value === 'number') return String(Number.isInteger(value) ? value : Number(value.toPrecision(10)))
  if (typeof value === 'function') {
    const calls = value.mock?.calls?.map((/** @type {any} */ call) => call.arguments ?? call) ?? value.args
    return calls && around.length === 0 ? `called with ${print(calls, [value])}` : 'function'
  }
  if (typeof value !== 'object' || value === null || types.isRegExp(value)) return String(value)
  if (around.includes(value) || around.length > 8) return '…'
  if (types.isNativeError(value)) return value.name
  if (types.isPromise(value)) return 'Promise'
  if (types.isDate(value)) return `Date(${value.toJSON()})`
  if (Buffer.isBuffer(value)) return `Buffer(${JSON.stringify(value.toString('latin1'))})`
  const inner = (/** @type {any} */ item) => print(item, [...around, value])
  if (Array.isArray(value)) return `[${value.slice(0, 500).map(inner).join(', ')}]`
  if (types.isSet(value) || types.isMap(value))
    return `${value.constructor.name}(${[...value].map(inner).sort().join(', ')})`
  if (!isPlain(value) && around.length > 3) return '…'
  const fields = fieldsOf(value).filter(([key]) => isPlain(value) || !key.startsWith('_'))
  const texts = fields.map(([key, item]) => `${/^[\w$]+$/.test(key) ? key : JSON.stringify(key)}: ${inner(item)}`)
  return `${isPlain(value) ? '' : `${value.constructor?.name} `}{${texts.sort().join(', ')}}`
}

/** Equal values give equal text. A long one ends in a digest of the whole. @param {any} value */
function show(value) {
  const text = print(value, [])
  if (text.length <= MOST_CHARACTERS) return text
  return `${text.slice(0, MOST_CHARACTERS)}… #${createHash('sha256').update(text).digest('hex').slice(0, 6)}`
}

/** Only the type counts, since right patches word their messages differently. @param {any} error */
function showError(error) {
  const accidental = ACCIDENT.test(error?.message) || /^ERR_INVALID_ARG/.test(error?.code)
  return `${accidental ? 'crashes with' : 'throws'} ${error?.name ?? typeof error}`
}

module.exports = { describe, edited, show, showError }
