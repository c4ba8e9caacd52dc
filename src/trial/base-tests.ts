import { changesNoCode } from '../checks/idle.ts'
import type { Expectations } from '../checks/verify/expectations.ts'
import type { Sides } from '../checks/verify/sides.ts'
import { vanishedTests } from '../checks/verify/vanished.ts'
import type { FileEdit } from '../patch/types.ts'
import { note, suspect, type Finding } from '../report/finding.ts'
import type { Report } from '../report/report.ts'
import type { TestResult } from '../runners/types.ts'
import { clip, plural, some } from '../words.ts'
import { becauseOf, failuresOf, isGreen, namesOf, whyRed } from './outcome.ts'
import { repeatRun } from './steadiness.ts'
import { runSuite } from './suite.ts'
import type { Baseline, Lab, SuiteRun, TestRun } from './types.ts'

/** What running the two versions of the tests against the two versions of the code showed. */
export interface Crossing {
  ranBaseTests: boolean
  ranBaseCode: boolean
  /** The tests that the change turns green. */
  failing: TestResult[]
  /** The tests behave otherwise on the base's code, so they do run the code that changed. */
  noticed: boolean
  /** Of the run that failed on the base's code. */
  output: string
  flakes: Report['flakes']
  findings: Finding[]
}

const REPEATS = 2
const COVERAGE = /coverage.*(threshold|not met|not reached|fail.under)|threshold.*coverage/i

const ranToItsEnd = (run: TestRun) =>
  run.end === 'exited' && !run.buildFailed && !run.incomplete && !run.tests.some((test) => test.placeholder)

/** The head is green. Runs only the pairings that differ from it, side by side. */
export async function crossWithBase(
  lab: Lab,
  head: Baseline,
  sides: Sides,
  expectations: Promise<Expectations>,
): Promise<Crossing> {
  const codeChanged = !(await changesNoCode(sides.code))
  const [oldTests, oldCode] = await Promise.all([
    sides.baseTests.length > 0 ? runSuite(lab, head.freeze, { edits: sides.baseTests }) : undefined,
    codeChanged ? lab.run({ edits: sides.baseCode }) : undefined,
  ])
  // New tests that stop the run on the base's code hide which tests ran there.
  const base = oldTests && oldCode && !ranToItsEnd(oldCode) ? lab.run({ edits: wholeBase(sides) }) : undefined
  const [broken, wholeBaseRun] = await Promise.all([oldTests && brokenExpectations(lab, oldTests, sides), base])

  const { tests } = head.run
  const known = await expectations
  const vanished = [
    ...(oldTests ? vanishedTests(oldTests.run.tests, tests, known) : []),
    ...(oldCode ? vanishedTests(oldCode.tests, tests, deletedInline(known, sides), true) : []),
    ...(wholeBaseRun ? vanishedTests(wholeBaseRun.tests, tests, known) : []),
  ]

  const earlier = new Set(oldTests?.run.tests.map(({ id }) => id))
  const passing = tests.filter((test) => test.status === 'passed' && !head.freeze.excuses(test))
  const added = oldTests && ranToItsEnd(oldTests.run) ? passing.filter(({ id }) => !earlier.has(id)) : []
  const passes = new Set(passing.map(({ id }) => id))
  const failed = [oldCode, wholeBaseRun]
    .flatMap((run) => (run ? failuresOf(run) : []))
    .filter(({ id }) => passes.has(id))
  const failing = [...new Map(failed.map((test) => [test.id, test])).values()]
  const stopped = oldCode !== undefined && !isGreen(oldCode) && (oldCode.tests.length === 0 || !ranToItsEnd(oldCode))
  return {
    ranBaseTests: oldTests !== undefined,
    ranBaseCode: oldCode !== undefined,
    failing: failing.length === 0 && stopped ? added : failing,
    noticed: failing.length > 0 || stopped,
    output: oldCode && !isGreen(oldCode) ? oldCode.output : '',
    flakes: broken?.flakes ?? [],
    findings: [...(broken?.findings ?? []), ...vanished, ...onTheBase(oldCode, failing, added, stopped)],
  }
}

function wholeBase({ baseTests, baseCode, inline }: Sides): FileEdit[] {
  const originals = inline.map(({ path, before }) => ({ path, after: before }))
  return [...new Map([...baseTests, ...baseCode, ...originals].map((edit) => [edit.path, edit])).values()]
}

/** A deleted source file comes back with its own tests, so those are the base's and may have moved. */
function deletedInline(known: Expectations, { inline }: Sides): Pick<Expectations, 'fates' | 'opaque'> {
  const deleted = new Set(inline.filter(({ after }) => !after).map(({ path }) => path))
  return {
    fates: known.fates.filter(({ before }) => deleted.has(before.file)),
    opaque: new Set([...known.opaque].filter((file) => deleted.has(file))),
  }
}

/** Each of the base's tests that the new code does not satisfy, however often it is tried. */
async function brokenExpectations(
  lab: Lab,
  { run, state, failing }: SuiteRun,
  { baseTests: edits }: Sides,
): Promise<Pick<Crossing, 'findings' | 'flakes'>> {
  if (state === 'green') return { findings: [], flakes: [] }
  if (failing.length === 0 && run.tests.length > 0 && ranToItsEnd(run) && COVERAGE.test(run.output)) {
    const message = "The base's tests pass on the new code; alone they miss the coverage threshold."
    return { findings: [note('base-tests-coverage', message)], flakes: [] }
  }
  if (failing.length === 0 || run.buildFailed) {
    const message = `The base's tests do not pass on the new code. ${whyRed(run, failing)} ${clip(run.output.trim(), 400)}`
    return {
      findings: [suspect('base-test-fails', message, { file: failing[0]?.file ?? edits[0]?.path, line: 1 })],
      flakes: [],
    }
  }

  // A failure in a file that the change edits needs no second look: the edit explains it.
  const edited = new Set(edits.map(({ path }) => path))
  const unexplained = failing.filter(({ file }) => file !== undefined && !edited.has(file))
  const selection = run.canSelect.only ? { only: unexplained } : undefined
  const repeats = unexplained.length > 0 ? await repeatRun(lab, REPEATS, { edits, selection }) : []
  const flakes = unexplained
    .map(({ id }) => ({
      test: id,
      passed: repeats.filter(({ tests }) => tests.some((again) => again.id === id && again.status === 'passed')).length,
    }))
    .filter(({ passed }) => passed > 0)
    .map(({ test, passed }) => ({ test, failed: 1 + REPEATS - passed, runs: 1 + REPEATS }))
  const findings = failing
    .filter(({ id }) => !flakes.some(({ test }) => test === id))
    .map((test) => {
      const { file = edits[0]?.path, line = 1 } = test
      return suspect(
        'base-test-fails',
        `As the base has it, ${namesOf([test])} fails on the new code${becauseOf(test)}`,
        {
          file,
          line,
        },
      )
    })
  return { findings, flakes }
}

/** Whether the new tests would have caught what the change mends. It informs, and decides nothing. */
function onTheBase(run: TestRun | undefined, failing: TestResult[], added: TestResult[], stopped: boolean): Finding[] {
  if (!run)
    return added.length > 0
      ? [note('new-tests', `${plural(added.length, 'test')} added or renamed, with no change to the code.`)]
      : []
  const passed = new Set(run.tests.filter(({ status }) => status === 'passed').map(({ id }) => id))
  const idle = added.filter(({ id }) => passed.has(id))
  const list = (tests: TestResult[]) => `${some([...new Set(tests.map(({ name }) => `"${name}"`))], 5)}.`
  const findings: Finding[] = []
  if (failing.length > 0)
    findings.push(note('fails-on-base', `Failing on the base's code and passing now: ${list(failing)}`))
  else if (stopped) findings.push(note('fails-on-base', `The tests fail on the base's code. ${whyRed(run)}`))
  if (idle.length > 0)
    findings.push(note('passes-on-base', `New or renamed, and passing on the base's code as well: ${list(idle)}`))
  return findings.length > 0 ? findings : [note('passes-on-base', "No test tells the new code from the base's.")]
}
