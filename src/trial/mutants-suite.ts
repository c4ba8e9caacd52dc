import { conventionalRole } from '../checks/conventions.ts'
import type { RoleOf } from '../checks/types.ts'
import { familyOfFile } from '../mutation/expressions.ts'
import type { Mutant, Outcome } from '../mutation/types.ts'
import { patchedTree } from '../patch/tree.ts'
import { decode } from '../patch/text.ts'
import type { FileEdit, Tree } from '../patch/types.ts'
import type { TestResult } from '../runners/types.ts'
import { readFreeze } from '../signals/freeze.ts'
import { failuresOf, notPassed } from './outcome.ts'
import { PRIORITY, type Lab, type RunRequest, type TestRun } from './types.ts'

/** The tests that mutants are tried against, on the code that is mutated. */
export interface Suite {
  lab: Lab
  /** What makes that code out of the checkout. */
  edits: readonly FileEdit[]
  tree: Tree
  /** A whole run of it, with no mutant. */
  reference: TestRun
  /** The tests that may kill; empty where only the exit code is known. */
  tests: readonly TestResult[]
  /** Tests whose failure proves nothing: frozen, flaky or failing already. */
  unreliable: readonly TestResult[]
  /** `tests` are only a part of what the command runs. */
  partial: boolean
  testFiles: readonly string[]
  signal?: AbortSignal
}

/** Plug-ins that run a linter as if it were a test. */
const LINT_TEST = /^(mypy(-status)?|flake-?8|ruff(::format)?|pylint|black|isort|pycodestyle|pyflakes|pyright|eslint)$/i

/** What compilers, type checkers, linters and formatters print about code that they reject. */
const COMPLAINT = new RegExp(
  [
    /\bTS\d{4,5}\b.{0,8}:|\b(Syntax|Indentation)Error\b|Transform failed|✖ \d+ problems?|Code style issues|standard: Use /,
    /^\S+\.pyi?:\d+(:\d+)?:? (- )?(error:|[A-Z]+\d{3,4}\b)|^Found \d+ errors?\b|^\d+ errors?, \d+ warnings?|[Ww]ould reformat/,
    /could not compile|^Diff in |\[(build|setup) failed\]|^\S+\.go:\d+:\d+: |COMPILATION ERROR|\.java:\d+: error:/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'm',
)

/** Inputs `protect` and `allow` say what a candidate may change, which does not make a file a test or not one. */
export function isSource(roleOf: RoleOf, path: string): boolean {
  return ['source', 'protected'].includes(roleOf(path)) && conventionalRole(path) === 'source'
}

export function createSuite(
  lab: Lab,
  given: Pick<Suite, 'edits' | 'reference' | 'signal'> & { roleOf: RoleOf },
): Suite {
  const { checkout, options } = lab
  const { edits, reference, signal, roleOf } = given
  const freeze = readFreeze(checkout, { freezeFile: options.freezeFile, directory: checkout.directory }, new Date())
  const isUnreliable = (test: TestResult) => test.status === 'failed' || freeze.excuses(test)
  const tree = patchedTree(checkout, edits)
  return {
    lab,
    edits,
    tree,
    reference,
    tests: reference.tests.filter(
      (test) => test.status === 'passed' && !isUnreliable(test) && !LINT_TEST.test(test.name),
    ),
    unreliable: reference.tests.filter(isUnreliable),
    partial: false,
    testFiles: tree.paths.filter((path) => roleOf(path) === 'test'),
    signal,
  }
}

export function withoutTests(suite: Suite, ids: readonly string[]): Suite {
  const leftOut = suite.tests.filter(({ id }) => ids.includes(id))
  return {
    ...suite,
    tests: suite.tests.filter((test) => !leftOut.includes(test)),
    unreliable: [...suite.unreliable, ...leftOut],
  }
}

export function textIn(tree: Tree, path: string): string {
  return decode(tree.read(path)?.bytes ?? Buffer.alloc(0)).text
}

/** Gives a file new text, in the encoding that it has. */
export function rewrite(tree: Tree, path: string, text: string): FileEdit {
  const { bytes = Buffer.alloc(0), mode = '100644' } = tree.read(path) ?? {}
  return { path, after: { bytes: decode(bytes).encode(text), mode } }
}

export function layered(below: readonly FileEdit[], above: readonly FileEdit[]): FileEdit[] {
  return [...new Map([...below, ...above].map((edit) => [edit.path, edit])).values()]
}

/** Runs the suite, or `only` some of it, with `edits` on top of its own. */
export function runOn<Collected = undefined>(
  suite: Suite,
  { only, edits = [], ...request }: RunRequest<Collected> & { only?: readonly TestResult[] },
): Promise<TestRun<Collected>> {
  const { canSelect } = suite.reference
  const chosen = only ?? (suite.partial ? suite.tests : undefined)
  return suite.lab.run({
    priority: PRIORITY.background,
    signal: suite.signal,
    edits: layered(suite.edits, edits),
    selection: {
      only: canSelect.only ? chosen : undefined,
      without: canSelect.without && suite.unreliable.length > 0 ? suite.unreliable : undefined,
    },
    ...request,
  })
}

/** Whether a failure of this test is evidence against a mutant. A failing hook may have a name never seen before. */
export function canKill(suite: Suite, test: TestResult): boolean {
  const isAmong = (tests: readonly TestResult[]) => tests.some(({ id }) => id === test.id)
  if (test.placeholder || LINT_TEST.test(test.name) || isAmong(suite.unreliable)) return false
  return isAmong(suite.tests) || !isAmong(suite.reference.tests)
}

/** Whether the run shows nothing wrong with `expected`, whatever a later step of the command made of the code. */
export function allPassed(expected: readonly TestResult[], run: TestRun<unknown>): boolean {
  if (run.end !== 'exited') return false
  return expected.length === 0 ? run.code === 0 : notPassed(expected, run).length === 0
}

/** What a run with one mutant says about it. */
export function judgeMutant(suite: Suite, mutant: Mutant, expected: readonly TestResult[], run: TestRun): Outcome {
  const failures = failuresOf(run)
  const killer = failures.find((test) => canKill(suite, test))
  if (killer) return { status: 'killed', killedBy: killer.id }
  if (run.end === 'timeout') return { status: 'timeout' }
  if (run.code === 0 || allPassed(expected, run)) return { status: 'survived' }
  if (COMPLAINT.test(run.output)) return { status: 'invalid' }
  if (run.buildFailed || failures.some((test) => test.placeholder)) {
    // In an interpreted language, a module that throws as it loads is a fault that the tests have found.
    return { status: /^(python|javascript)$/.test(familyOfFile(mutant.file)) ? 'killed' : 'invalid' }
  }
  // An unreliable test ended the run early.
  if (failures.length > 0) return { status: 'survived' }
  const neverStarted = suite.reference.runners.length > 0 && run.tests.length === 0 && run.incomplete === undefined
  return { status: neverStarted ? 'invalid' : 'killed' }
}
