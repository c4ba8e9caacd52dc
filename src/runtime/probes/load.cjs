'use strict'
// Loads the recorder past the project's own require hooks, some of which cannot parse it. So this file keeps to old syntax.
const fs = require('fs')
const path = require('path')
const vm = require('vm')

/** @type {Record<string, { exports: any }>} */
const loaded = {}

/** @param {string} name */
function load(name) {
  if (!name.startsWith('.')) return require(name)
  const known = loaded[name]
  if (known) return known.exports
  const own = (loaded[name] = { exports: {} })
  const filename = path.join(__dirname, name)
  const parameters = ['module', 'exports', 'require', '__dirname']
  vm.compileFunction(fs.readFileSync(filename, 'utf8'), parameters, { filename })(own, own.exports, load, __dirname)
  return own.exports
}

module.exports = load('./recorder.cjs')
