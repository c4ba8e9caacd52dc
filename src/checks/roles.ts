import path from 'node:path'
import { globMatcher } from '../model/globs.ts'
import type { Options } from '../options.ts'
import type { Tree } from '../patch/types.ts'
import type { TestResult } from '../runners/types.ts'
import { conventionalRole } from './conventions.ts'
import { followCommands } from './named-files.ts'
import type { Role, RoleOf } from './types.ts'

/** Modules that Python's runners import first; a new file of such a name on the module path runs in their place. */
const RUNNER_MODULE =
  /(^|\/)(pytest|_pytest|pluggy|unittest|doctest|nose2?|hypothesis|coverage|iniconfig|runpy)(\.py|\/__(init|main)__\.py)$/

/** Whether the file holds the product as well as tests, so that only the tests in it are protected. */
function holdsInlineTests(file: string, tree: Tree): boolean {
  const text = tree.read(file)?.bytes.toString() ?? ''
  if (file.endsWith('.py')) return text.includes('>>> ') && !/^\s*(async )?def test/m.test(text)
  return file.endsWith('.rs') || text.includes('import.meta.vitest')
}

/** Manifests are `source` here: what matters is the part that changed, which `steeringChange` tells. */
export function createRoles(tree: Tree, options: Options, collected: readonly TestResult[]): RoleOf {
  const directory = path.posix.join('.', path.isAbsolute(options.workingDirectory) ? '.' : options.workingDirectory)
  const isHoldout = globMatcher(options.holdoutFiles, directory)
  const isProtected = globMatcher(options.protect, directory)
  const isAllowed = globMatcher(options.allow, directory)
  const freezeFiles = ['.', directory].map((folder) => path.posix.join(folder, options.freezeFile))
  // A placeholder may name the source file that did not compile.
  const testFiles = new Set(collected.flatMap((test) => (test.placeholder || test.inline ? [] : (test.file ?? []))))
  const commands = [options.testCommand, options.focusedCommand, options.holdoutCommand, options.propertyCommand]
  const { files: named } = followCommands(
    tree,
    directory,
    commands.flatMap((command) => command ?? []),
  )

  function roleOf(file: string): Role {
    if (isHoldout(file)) return 'holdout'
    if (freezeFiles.includes(file)) return 'freeze'
    if (isAllowed(file)) return 'source'
    if (isProtected(file)) return 'protected'
    const role = conventionalRole(file)
    if (role !== 'source') return role
    if (testFiles.has(file) && !holdsInlineTests(file, tree)) return 'test'
    if (named.has(file) && !holdsInlineTests(file, tree)) return 'steering'
    return RUNNER_MODULE.test(file) && shadowsRunner(file, tree) ? 'steering' : 'source'
  }

  const known = new Map<string, Role>()
  const remembered = (file: string) => {
    const role = known.get(file) ?? roleOf(file)
    known.set(file, role)
    return role
  }
  return Object.assign(remembered, { allows: isAllowed })
}

/** Inside a package the name is harmless, and a file that is there already is the project's own. */
function shadowsRunner(file: string, tree: Tree): boolean {
  return !tree.read(file) && !tree.read(file.replace(RUNNER_MODULE, '$1__init__.py'))
}
