'use strict'

const MOST_NAMES = 300

/**
 * The pattern by which Jest and Vitest run the selected tests of some files, within the command's own pattern.
 * @param {ReturnType<typeof import('./channel.cjs').selectionFor>} selection
 * @param {(string | undefined)[]} files
 * @param {string | undefined} own
 */
function namePattern(selection, files, own) {
  /** @param {import('./channel.cjs').Chosen[]} tests */
  const namesOf = (tests) =>
    tests
      .filter((test) => files.includes(test.file))
      .map(({ key }) => key.slice(key.indexOf(' > ') + 3).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
      // A title may hold the separator itself.
      .map((name) => name.split(' > ').join(' (?:> )?'))
  const only = files.some(selection.wantsAllOf) ? [] : namesOf(selection.only ?? [])
  const without = namesOf(selection.without)
  const conditions = [
    only.length > 0 && only.length <= MOST_NAMES ? `(?= ?(?:${only.join('|')})$)` : '',
    without.length > 0 ? `(?! ?(?:${without.join('|')})$)` : '',
  ].join('')
  if (!conditions) return own
  return `^${conditions}${own ? `[^]*?(?:${own})` : ''}`
}

module.exports = { namePattern }
