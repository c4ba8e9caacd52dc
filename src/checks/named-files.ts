import path from 'node:path'
import { z } from 'zod'
import type { Tree } from '../patch/types.ts'

const scriptsSchema = z.object({ scripts: z.record(z.string(), z.string()) })

/** Programs whose file arguments are the product: they compile, lint or measure it. */
const READS_SOURCE =
  /^(tsc|eslint|standard|xo|prettier|jshint|biome|esbuild|rollup|babel|webpack|browserify|flake8|ruff|mypy|pylint|pyright|black|isort|gofmt|go|rustc|rustfmt|javac|cc|gcc|g\+\+|clang\S*|\$[({]\w+[)}]|cp|mv|rm|cat|echo|grep|sed|touch|chmod|git|shellcheck)$/
const WRAPPER = /^(\w+=.*|npx|env|time|exec|cross-env|uv|poetry|run|python[\d.]*|-m|then|do)$/
const SOURCE_OPTION = /^--?(cov|include|exclude|source|collectCoverageFrom|coverage\S*|test-coverage\S*)$/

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
 * The scripts and settings that the commands name, directly or through package scripts, Makefile targets and shell
 * scripts. Only what starts the tests counts: a script that such a script runs may be the product under test.
 */
export function filesNamedByCommands(tree: Tree, start: string, commands: readonly string[]): Set<string> {
  const files = new Set<string>()
  const seen = new Set<string>()

  function follow(command: string, from: string, inScript: boolean): void {
    if (seen.has(`${from}\0${command}`)) return
    seen.add(`${from}\0${command}`)
    let directory = from
    for (const step of command.replace(/\\\r?\n/g, ' ').split(/&&|[;|\n]/)) {
      const words = step.split(/[\s"']+/).filter(Boolean)
      const [program = '#', ...rest] = words.slice(words.findIndex((word) => !WRAPPER.test(word)))
      if (program === 'cd') directory = path.posix.join(directory, rest[0] ?? '.')
      else if (program === 'make')
        for (const target of rest) follow(recipeOf(tree, directory, target), directory, false)
      else if (/^(npm|pnpm|yarn|bun|run-[sp]|npm-run-all)$/.test(program)) followScripts(rest, directory)
      if (program.startsWith('#') || program === 'make' || READS_SOURCE.test(program)) continue
      const pieces = words.flatMap((word) => word.split('='))
      pieces.forEach((word, at) => {
        const before = pieces[at - 1] ?? ''
        if (SOURCE_OPTION.test(before) || /^[<>]/.test(before)) return
        if (!inScript || /test|check|spec|conf/i.test(word) || /^(source|\.)$/.test(before)) add(word, directory)
      })
    }
  }

  function followScripts(words: readonly string[], directory: string): void {
    const names = words.map((word) => (word === 't' ? 'test' : word)).flatMap((n) => [n, `pre${n}`, `post${n}`])
    for (const [name, script] of Object.entries(scriptsIn(tree, directory))) {
      const isCalled = names.some((word) => (word.endsWith('*') ? name.startsWith(word.slice(0, -1)) : word === name))
      if (isCalled) follow(script, directory, false)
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
  return files
}
