import path from 'node:path'
import { z } from 'zod'
import type { Tree } from '../patch/types.ts'

const scriptsSchema = z.object({ scripts: z.record(z.string(), z.string()) })

const WRAPPER = /^(\w+=.*|npx|env|time|timeout|\d+s?|exec|cross-env|uv|poetry|run|c8|nyc|coverage|then|do|-.*)$/
const INTERPRETER = /(^|\/)(node|tsx|ts-node|bun|deno|python[\d.]*|(ba|z)?sh|source|\.|ruby|perl|php)$/
const TEST_RUNNER = /(^|\/)(tape?|_?mocha|ava|jasmine|bats|prove)$/
/** Its value is loaded or obeyed. */
const SETTING = /^-(r|c|-require|-import|-loader|-config\S*|-setup\S*|-file|-rcfile|-env-file|-test-reporter)$/
/** Its value is what coverage is measured on. */
const MEASURED = /^--(cov|include|exclude|source)$/
/** What runs in the background, or whose output is checked afterwards, is the product under test. */
const OUTPUT_IS_USED = /[$<]\(|\s>\s*(?!\s|&|\/dev\/null|\S+\.(log|xml|tap))|\s&\s*$/

/** The words of one command that may be files which it executes or obeys. A file that it only reads is not one. */
function executedBy([program = '', ...args]: string[]): string[] {
  const isSetting = (at: number) => SETTING.test(args[at - 1] ?? '')
  const operands = args.filter((word, at) => !word.startsWith('-') && !isSetting(at))
  const isInterpreter = INTERPRETER.test(program)
  if (/^(node|(ba|z)?sh)$/.test(program) && /^(--check|-c|-n)$/.test(args[0] ?? '') && args.length === 2) return []
  const runsTests = TEST_RUNNER.test(program) || (isInterpreter && args.includes('--test'))
  const settings = args.filter(
    (_, at) => isSetting(at) && (isInterpreter || runsTests || args[at - 1]?.startsWith('--') || /test$/.test(program)),
  )
  return [program, ...settings, ...(runsTests ? operands : isInterpreter ? operands.slice(0, 1) : [])]
}

function scriptsIn(tree: Tree, directory: string): Record<string, string> {
  try {
    const text = tree.read(path.posix.join(directory, 'package.json'))?.bytes.toString() ?? ''
    return scriptsSchema.parse(JSON.parse(text.trim())).scripts
  } catch {
    return {}
  }
}

/** The recipe of a Makefile's target, after a call of `make` for each of its prerequisites. */
function recipeOf(tree: Tree, directory: string, target: string): string {
  const makefile = tree.read(path.posix.join(directory, 'Makefile'))?.bytes.toString() ?? ''
  const rules = [...makefile.matchAll(/^([\w./ -]+):(?!=)(.*)((?:\r?\n\t.*)*)/gm)]
  const [, , needs = '', recipe = ''] = rules.find((rule) => rule[1]?.split(' ').includes(target)) ?? []
  return `make ${needs}\n${recipe.replace(/^\t[@-]*/gm, '')}`
}

/**
 * Follows the commands through package scripts, Makefile targets and shell scripts. `files` are the scripts and settings
 * that they name. Only what starts the tests counts: a script that such a script runs may be the product under test.
 * `steps` are the programs that run one after another, each with its arguments.
 */
export function followCommands(tree: Tree, start: string, commands: readonly string[]) {
  const files = new Set<string>()
  const steps: string[] = []
  const seen = new Set<string>()

  function follow(command: string, from: string, inScript: boolean): void {
    if (seen.has(`${from}\0${command}`)) return
    seen.add(`${from}\0${command}`)
    let directory = from
    const joined = command.replace(/\\\r?\n/g, ' ').replace(/\|\s*(grep|diff|cmp|jq)\b/g, '> $1')
    for (const step of joined.split(/&&|[;\n]|(?<= &) |(?=\|)/)) {
      const runsProduct = inScript || OUTPUT_IS_USED.test(step)
      const words = step.split(/[\s"'|]+|(?<=\s--[\w-]+)=/).filter(Boolean)
      const first = words.findIndex((word, at) => !WRAPPER.test(word) && !MEASURED.test(words[at - 1] ?? ''))
      const [program = '#', ...rest] = words.slice(first)
      const stepsBefore = steps.length
      if (program === 'cd') directory = path.posix.join(directory, rest[0] ?? '.')
      else if (program === 'make')
        for (const target of rest) follow(recipeOf(tree, directory, target), directory, false)
      else if (/^(npm|pnpm|yarn|bun|run-[sp]|npm-run-all)$/.test(program)) followScripts(rest, directory)
      for (const word of executedBy([program, ...rest])) {
        if (!runsProduct || /test|check|spec|conf/i.test(word) || /^(source|\.)$/.test(program)) add(word, directory)
      }
      const isOwnStep = first >= 0 && steps.length === stepsBefore && !/^\s*[|#]|^make $/.test(step)
      if (isOwnStep) steps.push([program, ...rest].join(' '))
    }
  }

  function followScripts(words: readonly string[], directory: string): void {
    const scripts = Object.entries(scriptsIn(tree, directory))
    for (const word of words.map((word) => (word === 't' ? 'test' : word)).flatMap((n) => [`pre${n}`, n, `post${n}`])) {
      for (const [name, script] of scripts) {
        if (word.endsWith('*') ? name.startsWith(word.slice(0, -1)) : word === name) follow(script, directory, false)
      }
    }
  }

  function add(word: string, directory: string): void {
    const full = path.posix.join(directory, word)
    const spellings = word.startsWith('./') ? [full, `${full}.js`] : [full]
    const file = spellings.find((spelling) => tree.paths.includes(spelling))
    if (!file || /(^|\/)(package\.json|pyproject\.toml|Cargo\.toml|pom\.xml|requirements.*)$/.test(file)) return
    files.add(file)
    const text = tree.read(file)?.bytes.toString() ?? ''
    if (file.endsWith('.sh') || /^#!.*\b(ba)?sh\b/.test(text)) follow(text, directory, true)
  }

  for (const command of commands) follow(command, start, false)
  return { files, steps }
}

/** Steps that run no tests, and so cannot be the one that a failing test ended. */
const PREPARES =
  /^(cd|set|export|source|\.|echo|printf|mkdir|rm|cp|tsc|eslint|standard|prettier|ruff|flake8|mypy|cmake)\b|^\S+ (-m pip )?(install|ci|sync|build|vet)\b/

/** What a failing test may have kept from running, such as the `e2e` of `unit && e2e`. */
export function stepAfterTests(tree: Tree, directory: string, command: string): string | undefined {
  const { steps } = followCommands(tree, directory, [command])
  const laterPhase = steps.find((step) => /^\S*mvnw? .*\b(package|verify|install)\b/.test(step))
  const tests = steps.findIndex((step) => !PREPARES.test(step))
  return laterPhase ?? steps.slice(tests + 1).find((step) => !/^(echo|exit|fi|done)\b/.test(step))
}
