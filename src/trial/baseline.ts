import path from 'node:path'
import { glob } from 'tinyglobby'
import { UserError } from '../errors.ts'
import type { Report } from '../report/report.ts'
import type { TestResult } from '../runners/types.ts'
import { readFreeze, type Freeze } from '../signals/freeze.ts'
import { clip, seconds } from '../words.ts'
import { blockedByIsolation } from '../workspace/obstacles.ts'
import { countTests, failuresOf } from './outcome.ts'
import { runSuite } from './suite.ts'
import { PRIORITY, type Baseline, type Lab, type TestRun } from './types.ts'

/** What launchers print, with an ordinary exit code, when there is nothing to launch. */
const NOTHING_TO_START =
  /^.*(Missing script|No module named '?(pytest|nose2?|tox)'?$|No rule to make target|make(\[\d+\])?: \*\*\* .*Error 12[67]$|ENOENT.*package\.json|could not find `Cargo\.toml`|go\.mod file not found|does not contain main module|there is no POM in this directory|can't open file '|could not determine executable to run|syntax error near unexpected token|unexpected EOF while looking for matching).*$/m

export class NoTestsRan extends UserError {}

export async function runBaseline(
  lab: Lab,
  { freeze = freezeOf(lab), onFailure }: { freeze?: Freeze; onFailure?: (test: TestResult) => void } = {},
): Promise<Baseline> {
  await assertHoldoutExists(lab)
  lab.emit({ type: 'stage', text: 'Running the tests as they stand' })
  const obstacle = (output: string) => (lab.isolation === 'overlay' ? blockedByIsolation(output) : undefined)
  const suite = await runSuite(lab, freeze, {
    isBaseline: true,
    priority: PRIORITY.baseline,
    onFailure(test) {
      if (!freeze.excuses(test) && !obstacle(test.message ?? '')) onFailure?.(test)
    },
  })
  const { run } = suite
  assertRanTests('test-command', run)
  const blocked = suite.state === 'red' && obstacle(run.output)
  if (blocked) throw new UserError(blocked)
  if (run.end === 'timeout' && lab.options.timeout === undefined) {
    throw new UserError(
      `The tests were still running after ${seconds(run.ms)}. Set input timeout to the seconds that they need.`,
    )
  }
  return { ...suite, freeze }
}

/** A misspelt glob would show the holdout tests to the model. They may be ignored files, so the disk is asked. */
async function assertHoldoutExists({ checkout: { root, directory }, options }: Lab): Promise<void> {
  for (const pattern of options.holdoutFiles.filter((each) => !each.startsWith('!'))) {
    const matches = await glob([pattern, path.posix.join(directory, pattern)], { cwd: root, dot: true })
    if (matches.length === 0) throw new UserError(`Input holdout-files: ${pattern} matches no file. Correct it.`)
  }
}

function freezeOf({ checkout, options }: Lab): Freeze {
  return readFreeze(checkout, { freezeFile: options.freezeFile, directory: checkout.directory }, new Date())
}

/** A command that cannot start, or that finds no tests, says nothing about the code. */
export function assertRanTests(input: string, run: TestRun<unknown>): void {
  if (run.end !== 'exited' || failuresOf(run).length > 0) return
  const ranNothing = run.runners.length > 0 && run.tests.every((test) => test.status === 'skipped')
  if (ranNothing && !run.buildFailed && run.incomplete === undefined) {
    throw new NoTestsRan(`Input ${input} ran no tests (${run.runners.join(', ')}). Check it, and working-directory.`)
  }
  if (run.code === 0) return
  const complaint = run.tests.length === 0 ? NOTHING_TO_START.exec(run.output)?.[0] : undefined
  if (complaint === undefined && run.code !== 126 && run.code !== 127) return
  const line = complaint ?? run.output.trimEnd().split('\n').at(-1) ?? ''
  throw new UserError(
    `Input ${input} could not start (exit ${run.code}: ${clip(line.trim(), 300)}). ` +
      'Check the command and working-directory, and install its tools in an earlier step.',
  )
}

export async function describeRun(
  lab: Lab,
  { run, failing, state }: Baseline,
): Promise<Pick<Report, 'baseline' | 'run'>> {
  return {
    baseline: {
      runners: run.runners,
      tests: countTests(run),
      failing: failing.map((test) => test.id),
      output: state === 'red' ? run.output : '',
      ms: Math.round(run.ms),
    },
    run: {
      tree: await lab.tree(),
      command: lab.options.testCommand,
      isolation: lab.isolation,
      network: lab.network,
    },
  }
}
