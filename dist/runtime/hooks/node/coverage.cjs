'use strict'
const { isPartial } = require('../channel.cjs')

/**
 * A part of the tests cannot meet a threshold of nyc or c8 that is meant for all of them.
 * @param {any} tool
 */
module.exports = (tool) => {
  if (!isPartial) return
  if (tool.checkCoverages) tool.checkCoverages = async () => {}
  else tool.prototype.checkCoverage = async () => {}
}
