import { guardSource } from '../checks/guards.ts'
import { createRoles } from '../checks/roles.ts'
import type { RoleOf } from '../checks/types.ts'
import { compareExpectations } from '../checks/verify/expectations.ts'
import { splitSides, undo, type Sides } from '../checks/verify/sides.ts'
import { steeringFindings } from '../checks/verify/steering.ts'
import { UserError } from '../errors.ts'
import { textIn } from '../patch/text.ts'
import { patchedTree } from '../patch/tree.ts'
import type { Report } from '../report/report.ts'
import { readFreeze, type Freeze } from '../signals/freeze.ts'
import { crossWithBase } from '../trial/base-tests.ts'
import { NoTestsRan, runBaseline } from '../trial/baseline.ts'
import { runHoldout } from '../trial/holdout.ts'
import { withLab } from '../trial/lab.ts'
import { proveLoaded } from '../trial/load-proof.ts'
import { runProperties } from '../trial/properties.ts'
import { establishFailure } from '../trial/steadiness.ts'
import { runSuite } from '../trial/suite.ts'
import type { Baseline, Lab } from '../trial/types.ts'
import { changeSinceBase, type Change } from '../workspace/history.ts'
import type { Job, ModeFunction } from './types.ts'
import { reportChange, type Judgement } from './verify-verdict.ts'

const NOT_COMPARABLE =
  "They pass, and the change may well be sound, but that copy was made before this step: nothing shows that it holds the change, and the tests cannot be run on the base's code."

/** Judges the change between the base and the working tree. */
export const verify: ModeFunction = (job) =>
  withLab(job, async (lab) => {
    const change = await findChange(job, lab)
    if (!change) {
      throw new UserError('There is no base to compare with: no default branch was found. Set input base to a commit.')
    }
    const freeze = freezeAtBase(lab, change)
    const baseline = await runBaseline(lab, { freeze }).catch((error: unknown) =>
      runEmptied(lab, change, freeze, error),
    )
    return judgeChange(job, lab, baseline, change)
  })

export function findChange({ options, trigger }: Job, lab: Lab): Promise<Change | undefined> {
  return changeSinceBase(lab.checkout, {
    base: options.base ?? trigger?.base,
    defaultBranch: trigger?.defaultBranch,
    token: options.githubToken,
  })
}

/** A change can thaw a test, and cannot freeze one. */
export function freezeAtBase({ checkout, options }: Lab, change: Change | undefined): Freeze {
  const base = change && { ...patchedTree(checkout, change.changes.map(undo)), root: checkout.root }
  return readFreeze(checkout, { freezeFile: options.freezeFile, directory: checkout.directory, base }, new Date())
}

/** A command that runs no test is the user's mistake, unless it ran tests before the change. */
async function runEmptied(lab: Lab, { changes }: Change, freeze: Freeze, error: unknown): Promise<Baseline> {
  if (!(error instanceof NoTestsRan) || changes.length === 0) throw error
  const [head, base] = await Promise.all([runSuite(lab, freeze, {}), lab.run({ edits: changes.map(undo) })])
  if (base.tests.every(({ status }) => status === 'skipped')) throw error
  return { ...head, freeze }
}

export async function judgeChange(job: Job, lab: Lab, baseline: Baseline, change: Change): Promise<Report> {
  const { checkout, options } = lab
  const roleOf = createRoles(checkout, options, baseline.run.tests)
  const sides = await splitSides(change.changes, roleOf, options.testCommand)
  const judge = baseline.state === 'green' ? judgeGreen : judgeRed
  return reportChange(lab, baseline, change, await judge({ job, lab, baseline, change, sides, roleOf }))
}

interface Subject {
  job: Job
  lab: Lab
  baseline: Baseline
  change: Change
  sides: Sides
  roleOf: RoleOf
}

async function judgeRed({ lab, baseline }: Subject): Promise<Judgement> {
  // Code that does not build and a run that hangs do not come and go.
  const certain = baseline.run.buildFailed || baseline.run.end === 'timeout'
  const steadiness = certain ? undefined : await establishFailure(lab, baseline)
  return {
    checks: certain ? ['suite'] : ['suite', 'repeat'],
    findings: steadiness?.findings ?? [],
    flakes: steadiness?.flakes ?? [],
    failing: steadiness?.steady === false ? undefined : (steadiness?.decisive ?? baseline.failing),
  }
}

async function judgeGreen({ job, lab, baseline, change: { changes }, sides, roleOf }: Subject): Promise<Judgement> {
  const { checkout, options } = lab
  lab.emit({ type: 'stage', text: 'Comparing with the base' })
  const scripts =
    options.testCommand + textIn(checkout.read([checkout.directory, 'package.json'].filter(Boolean).join('/')))
  const usesMake = /\bg?make\b|\.sh\b/.test(scripts) || baseline.run.tests.length === 0
  const reading = compareExpectations(sides)
  const [crossing, expectations, steering, holdout, properties] = await Promise.all([
    crossWithBase(lab, baseline, sides, reading),
    reading,
    steeringFindings({ changes, roleOf, command: options.testCommand, usesMake }),
    runHoldout(lab, baseline.freeze, sides.baseHoldout),
    runProperties(lab, []),
  ])

  const { failing, output, noticed } = crossing
  const paths = sides.code.filter(({ after }) => after).map(({ path }) => path)
  const [source, loaded, scored] = await Promise.all([
    guardSource({ changes, tree: checkout, roleOf, failing, output, task: options.task }),
    noticed || !crossing.ranBaseCode
      ? []
      : proveLoaded(lab, { reference: baseline.run, paths, roleOf, consequence: NOT_COMPARABLE }),
    options.minMutationScore === undefined
      ? undefined
      : import('../trial/mutants-gate.ts').then(({ scoreChangedLines }) =>
          scoreChangedLines(lab, { changes, edits: [], reference: baseline.run, roleOf, store: job.store }),
        ),
  ])
  const checks = {
    guards: true,
    suite: true,
    'base-tests': crossing.ranBaseTests || crossing.ranBaseCode,
    holdout: options.holdoutCommand !== undefined,
    properties: options.propertyCommand !== undefined,
    mutation: scored !== undefined,
  }
  return {
    checks: (Object.keys(checks) as (keyof typeof checks)[]).filter((check) => checks[check]),
    findings: [
      holdout,
      properties.findings,
      scored?.findings ?? [],
      source,
      expectations.findings,
      steering,
      crossing.findings,
      loaded,
    ].flat(),
    flakes: crossing.flakes,
    properties: properties.signal,
    mutation: scored?.mutation,
  }
}
