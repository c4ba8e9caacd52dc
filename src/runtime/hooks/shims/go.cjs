'use strict'
const { spawnSync } = require('child_process')
const { claim, selectionFor, start } = require('../channel.cjs')
const { runTool } = require('./tool.cjs')

const LONGEST_PATTERN = 60_000
const MOST_HELD = 1 << 20

const args = process.argv.slice(2)
const flags = [...(process.env.GOFLAGS ?? '').split(' '), ...args]
const has = (/** @type {string} */ names) => flags.some((flag) => RegExp(`^--?(test\\.)?(${names})(=|$)`).test(flag))

if (args[0] !== 'test' || has('c|n|h|help|list|fuzz')) runTool(['go', ...args])
else runTests()

function runTests() {
  const { only, without } = selectionFor('go')
  const exact = (/** @type {string} */ name) => `^${name.replace(/[^\w]/g, (c) => (c < '\x7f' ? `\\${c}` : c))}$`
  const partsOf = (/** @type {{ key: string }} */ { key }) => key.split(' > ')[1]?.split('/') ?? []
  // A cached pass would say nothing about a test that fails now and then.
  const added = ['-json', '-count=1']
  let rest = args.slice(1)

  if (only) {
    rest = narrowPackages(rest, new Set(only.map(({ key }) => key.split(' > ')[0] ?? '')))
    const names = only.map((test) => partsOf(test)[0])
    const pattern = [...new Set(names)].map((name) => exact(name ?? '')).join('|') || '^$'
    if (names.every(Boolean) && pattern.length < LONGEST_PATTERN && !has('run')) added.push(`-run=${pattern}`)
  }
  if (without.length > 0 && !has('skip'))
    added.push(`-skip=${without.map((test) => partsOf(test).map(exact).join('/')).join('|')}`)

  claim('go')
  const run = start('go', { piped: true, rigid: has('skip') })
  const print = has('json') ? (/** @type {string} */ text) => process.stdout.write(text) : printer(has('v|bench'))
  // -C must come first, and the command's own flags last, so that they win.
  const first = rest.splice(0, rest[0] === '-C' ? 2 : rest[0]?.startsWith('-C=') ? 1 : 0)
  runTool(['go', 'test', ...first, ...added, ...rest], (text) => {
    run.output(text)
    print(text)
  })
}

/**
 * Replaces `./...` with the wanted packages in it, so that no other is compiled.
 * @param {string[]} given
 * @param {Set<string>} wanted
 */
function narrowPackages(given, wanted) {
  if (has('C|tags|args|modfile')) return given
  return given.flatMap((arg, index) => {
    if (!/^[^-].*\.\.\.$/.test(arg) || /^--?coverpkg$/.test(given[index - 1] ?? '')) return [arg]
    const listed = spawnSync('go', ['list', '-e', '-find', arg], { encoding: 'utf8' })
    const kept = listed.status === 0 ? listed.stdout.split('\n').filter((name) => wanted.has(name)) : []
    return kept.length > 0 ? kept : [arg]
  })
}

/**
 * Turns Go's events back into the text that the command would have printed.
 * @param {boolean} verbose
 */
function printer(verbose) {
  /** @type {Map<string, string>} */
  const held = new Map()
  let rest = ''

  /** @param {{ Action?: string, Package?: string, Test?: string, Output?: string }} event */
  function textOf({ Action, Package, Test, Output = '' }) {
    if (Action === 'build-output') process.stderr.write(Output)
    if (Action === 'build-output' || (!verbose && /^(PASS\n|=== (RUN|PAUSE|CONT|NAME) )/.test(Output))) return ''
    if (verbose || Output.startsWith(`ok  \t${Package}\t`)) return Output
    const key = `${Package} ${Test}`
    const before = held.get(key) ?? ''
    if (Test && Action === 'output') {
      if (/^\s*--- FAIL: /.test(Output)) held.set(key, Output + before)
      else if (before.length < MOST_HELD) held.set(key, before + Output)
      return ''
    }
    held.delete(key)
    if (Test) return Action === 'fail' ? before : ''
    if (!Output.startsWith('FAIL\t')) return Output
    // Tests that were running when their package crashed.
    const unfinished = [...held].filter(([name]) => name.startsWith(`${Package} `))
    return unfinished.map(([, text]) => text).join('') + Output
  }

  return (/** @type {string} */ chunk) => {
    const lines = (rest + chunk).split('\n')
    rest = lines.pop() ?? ''
    const texts = lines.map((line) => {
      try {
        return textOf(JSON.parse(line))
      } catch {
        return `${line}\n`
      }
    })
    process.stdout.write(texts.join(''))
  }
}
