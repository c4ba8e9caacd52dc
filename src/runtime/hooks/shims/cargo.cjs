'use strict'
const { claim, selectionFor, start } = require('../channel.cjs')
const { runTool } = require('./tool.cjs')

const VALUE_OPTIONS =
  /^(-[pFjZ]|--(package|exclude|features|jobs|bin|example|test|bench|target|target-dir|manifest-path|profile|config|color|test-threads))$/
const TARGET_OPTIONS = /^--(lib|bins?|examples?|tests?|bench(es)?|all-targets|doc)(=|$)/
const NOT_A_RUN = /^(-h|--(help|no-run|list|format|message-format))(=|$)/
const MOST_FILTERS = 500

const args = process.argv.slice(2)
const at = args.findIndex((arg, index) => !/^[-+]/.test(arg) && !VALUE_OPTIONS.test(args[index - 1] ?? ''))

if (!/^(test|t)$/.test(args[at] ?? '') || args.some((arg) => NOT_A_RUN.test(arg))) runTool(['cargo', ...args])
else runTests()

function runTests() {
  // Quiet output names no tests, and verbose output no files.
  Object.assign(process.env, { CARGO_TERM_QUIET: 'false', CARGO_TERM_VERBOSE: 'false' })
  const plain = (/** @type {string[]} */ list) => list.filter((arg) => !/^(-q|-v+|--quiet|--verbose)$/.test(arg))
  const split = args.includes('--') ? args.indexOf('--') : args.length
  const own = plain(args.slice(at + 1, split))
  const harness = plain(args.slice(split + 1))
  const filtered = [own, harness].some((list) =>
    list.some((arg, index) => /^[^-]|^--skip/.test(arg) && !VALUE_OPTIONS.test(list[index - 1] ?? '')),
  )

  const { only, without } = selectionFor('cargo')
  const isDoctest = (/** @type {{ key: string }} */ { key }) => key.endsWith(' (doctest)')
  // rustdoc splits its arguments at spaces, so doctests are chosen by their file.
  const filterOf = (/** @type {{ key: string }} */ test) =>
    (isDoctest(test) ? test.key.split(' - ')[0] : test.key.split(' > ')[1]) ?? ''
  const skipped = filtered ? [] : without.filter((test) => !isDoctest(test))

  if (only && only.length <= MOST_FILTERS && skipped.length === 0 && !harness.includes('--exact')) {
    if (only.every((test) => !test.whole)) {
      harness.push(...(only.length > 0 ? new Set(only.map(filterOf)) : ['no::such::test']))
      if (!only.some(isDoctest) && !own.some((arg) => TARGET_OPTIONS.test(arg))) own.push('--tests')
    }
  }
  if (skipped.length > 0) harness.push('--exact', ...skipped.flatMap((test) => ['--skip', filterOf(test)]))
  // Otherwise the first failing program hides the tests of all later ones.
  if (!own.includes('--no-fail-fast')) own.push('--no-fail-fast')

  claim('cargo')
  const run = start('cargo', { piped: true, rigid: filtered })
  const command = ['cargo', ...plain(args.slice(0, at + 1)), ...own, ...(harness.length > 0 ? ['--', ...harness] : [])]
  // Cargo names a program on one stream and its tests on the other; only a shared pipe keeps their order.
  runTool(['/bin/sh', '-c', 'exec "$@" 2>&1', 'sh', ...command], (text) => {
    run.output(text)
    process.stdout.write(text)
  })
}
