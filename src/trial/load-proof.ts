import type { RoleOf } from '../checks/types.ts'
import { UserError } from '../errors.ts'
import { note, type Finding } from '../report/finding.ts'
import type { Selection } from '../runners/types.ts'
import { some } from '../words.ts'
import { canTrip, trip } from './tripwire.ts'
import { findInstalledInPython, findTwins, pythonPackage } from './twins.ts'
import type { Lab, TestRun } from './types.ts'

export interface LoadQuestion {
  /** The unpatched run: red in `fix`, green in `verify`. */
  reference: TestRun<unknown>
  paths: readonly string[]
  roleOf: RoleOf
  selection?: Selection
  /** What follows for this mode if the tests run another copy, as a sentence. */
  consequence?: string
}

const MOST_WIRES = 3000
const MOST_TWIN_SEARCHES = 20

const UNREACHABLE = 'No change to the source can reach them.'
const INSTALL_FIRST =
  'Put the install in test-command (such as "pip install . && pytest"), or install the project as editable (pip install -e .).'
const BUILD_FIRST = 'Put the build or the install in test-command, such as "npm run build && npm test".'

/**
 * A verdict means nothing if the tests never load the changed files. Throws where they evidently run another copy of
 * the code; files that they simply do not cover get a note.
 */
export async function proveLoaded(lab: Lab, question: LoadQuestion): Promise<Finding[]> {
  const { reference, paths, roleOf, selection, consequence = UNREACHABLE } = question
  const { checkout } = lab
  const isSource = (path: string) => canTrip(path) && roleOf(path) === 'source'
  const files = [...new Set(paths)].filter((path) => isSource(path) && checkout.read(path))
  if (files.length === 0) return []
  const place = { file: files[0] }
  const first = await trip(lab, files.slice(0, MOST_WIRES), reference, selection)
  if (first === 'noticed') return []
  if (first === 'blocked') {
    const why = 'the test command stopped on a trial edit before the tests ran'
    return [note('load-unproven', `Whether the tests load ${some(files)} is not proved: ${why}.`, place)]
  }

  const uncovered = [
    note('not-loaded', `The tests do not load ${some(files)}, so they say nothing about changes there.`, place),
  ]
  const otherCopy = (where: string, remedy: string) =>
    new UserError(`The tests load ${where} and not ${some(files)}. ${consequence} ${remedy}`)
  const loads = async (wired: string[]) =>
    wired.length > 0 && (await trip(lab, wired, reference, selection)) === 'noticed'

  const twins = files.slice(0, MOST_TWIN_SEARCHES).map((file) => findTwins(checkout, file))
  const exact = twins.flatMap(({ exact }) => exact)
  if (await loads(exact)) throw otherCopy(`a built or installed copy (${some(exact, 1)})`, BUILD_FIRST)

  const sources = checkout.paths.filter(isSource)
  const loose = [...new Set(twins.flatMap(({ loose }) => loose))]
  const installed = await findInstalledInPython(lab, importedByTests(lab, files, roleOf))
  if (installed ?? loose.length > 0) {
    // Another copy may just lie about. It matters only if the tests load nothing of the package's own source.
    const inPackage = sources.filter((path) =>
      twins.some(({ home }) => home === '.' || `${path}/`.startsWith(`${home}/`)),
    )
    if (inPackage.length > MOST_WIRES) return uncovered
    // In a monorepo a package's own tests load its source, while the failing tests of its users load its bundle.
    // An installed copy is never seen to load, so there the whole suite must do without the source.
    const among = installed ? undefined : selection
    if (inPackage.length > files.length && (await trip(lab, inPackage, reference, among)) !== 'unnoticed')
      return uncovered
    if (installed) throw otherCopy(`an installed copy (${installed})`, INSTALL_FIRST)
    if (await loads(loose)) throw otherCopy(`a built or installed copy (${some(loose, 1)})`, BUILD_FIRST)
  }

  if (sources.length > MOST_WIRES || mayLoadNothing(reference, files, sources)) return uncovered
  const alreadyKnown = sources.length === files.length && !selection
  if (!alreadyKnown && (await trip(lab, sources, reference)) !== 'unnoticed') return uncovered
  const remedy = files.some((file) => file.endsWith('.py')) ? INSTALL_FIRST : BUILD_FIRST
  const orOriginal =
    lab.isolation === 'copy' ? ' If they reach the checkout by its full path, set isolation to overlay (Linux).' : ''
  throw new UserError(
    `The tests load none of this project's source files, and probably run an installed or prebuilt copy of ${some(files)}. ${consequence} ${remedy}${orOriginal}`,
  )
}

/** Honest reasons: a test cannot be loaded yet, a linter fails ahead of the tests, or the tests are of types alone. */
function mayLoadNothing({ tests, buildFailed, code, output }: TestRun<unknown>, files: string[], sources: string[]) {
  if (buildFailed || tests.some(({ placeholder }) => placeholder)) return true
  if (tests.length > 0) return false
  return (
    files.every((file) => /\.[cm]?tsx?$/.test(file)) || (code !== 0 && sources.some((file) => output.includes(file)))
  )
}

/** The Python files whose package some test imports. */
function importedByTests({ checkout, options }: Lab, files: readonly string[], roleOf: RoleOf): string[] {
  const python = files.filter((file) => file.endsWith('.py'))
  if (python.length === 0) return []
  const tests = checkout.paths.filter(
    (path) => path.endsWith('.py') && (roleOf(path) === 'test' || options.testCommand.includes(path)),
  )
  const importsOf = (path: string) =>
    checkout
      .read(path)
      ?.bytes.toString()
      .match(/\b(?<=\b(?:from|import) )\w+/g) ?? []
  const imported = new Set(tests.flatMap(importsOf))
  return python.filter((file) => imported.has(pythonPackage(checkout, file).name))
}
