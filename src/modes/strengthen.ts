import { createHash } from 'node:crypto'
import { writeFile } from 'node:fs/promises'
import path from 'node:path'
import { createRoles } from '../checks/roles.ts'
import type { RoleOf } from '../checks/types.ts'
import { UserError } from '../errors.ts'
import type { Model } from '../model/types.ts'
import { isKill, scoreOf } from '../mutation/score.ts'
import { keepMutants, MAX_MUTANTS, mutantsIn, mutateTargets, type Target } from '../mutation/select.ts'
import { standardReport } from '../mutation/standard-report.ts'
import type { Outcomes, SourceFile } from '../mutation/types.ts'
import type { Options } from '../options.ts'
import { createPatch } from '../patch/canonical.ts'
import type { Mutation, Round } from '../report/mutation.ts'
import { createReport, type Report } from '../report/report.ts'
import { describeRun, runBaseline } from '../trial/baseline.ts'
import { withLab } from '../trial/lab.ts'
import { runMutmut } from '../trial/mutants-mutmut.ts'
import { scoreMutants, type Scored } from '../trial/mutants-score.ts'
import { createSuite, withoutTests, type Suite } from '../trial/mutants-suite.ts'
import { whyRed } from '../trial/outcome.ts'
import type { Lab } from '../trial/types.ts'
import { plural } from '../words.ts'
import { createRedactor, exposedKey } from '../workspace/secrets.ts'
import { chooseTargets } from './strengthen-targets.ts'
import { judgeScore, offerTests } from './strengthen-verdict.ts'
import type { Job, ModeFunction } from './types.ts'

const STANDARD_REPORT = 'mutation.json'

/** Scores the tests by mutation; with an endpoint, writes tests that kill the survivors. */
export const strengthen: ModeFunction = (job) =>
  withLab(job, async (lab) => {
    const started = performance.now()
    const { options, checkout } = lab
    const [baseline, model] = await Promise.all([runBaseline(lab), connectIfAsked(lab)])
    if (baseline.state === 'red') {
      throw new UserError(
        `Mutants can be scored only against green tests. ${whyRed(baseline.run, baseline.failing)} Mend that first, or use mode fix.` +
          (baseline.failing.length > 0 ? '' : ` It said: ${baseline.run.output.trim().slice(-600)}`),
      )
    }
    const roleOf = createRoles(checkout, options, baseline.run.tests)
    const suite = createSuite(lab, { edits: [], reference: baseline.run, roleOf })
    const { targets, scope } = await chooseTargets(job, lab, roleOf)
    const { files, shard, outcomes, flaky, reused, findings } = await score(job, suite, targets, roleOf)

    const before = { killed: killsIn(outcomes), testsKept: 0, tokens: 0, ms: Math.round(performance.now() - started) }
    const written = model && (await writeTests(model, withoutTests(suite, flaky), files, outcomes, before))
    const reportPath = path.join(job.outDir, STANDARD_REPORT)
    await writeStandardReport(reportPath, files, outcomes, options)
    const mutation = {
      ...scoreOf(files, outcomes),
      rounds: [before],
      ...written?.mutation,
      threshold: options.minMutationScore,
      reused,
      reportPath,
    }
    return createReport({
      mode: 'strengthen',
      ...(await describeRun(lab, baseline)),
      ...written,
      ...judgeScore(mutation, shard !== undefined),
      mutation,
      shard,
      findings: [scope, ...findings, ...(model ? [...model.findings, ...exposedKey(lab.isolation, options)] : [])],
    })
  })

const killsIn = (outcomes: Outcomes) => [...outcomes.values()].filter(isKill).length

async function connectIfAsked({ options, signal }: Lab): Promise<Model | undefined> {
  if (options.endpoint === undefined) return undefined
  const { connect } = await import('../model/connect.ts')
  return connect(options, { redact: createRedactor(options), signal })
}

/** Deals the mutants out in turn, so that each shard gets its share of the slow ones. */
function takeShard(all: SourceFile[], { shard }: Options): { files: SourceFile[]; shard: Report['shard'] } {
  if (!shard) return { files: all, shard }
  const ids = mutantsIn(all).map(({ id }) => id)
  const own = new Set(ids.filter((_, position) => position % shard.count === shard.index - 1))
  const batch = createHash('sha256').update(ids.join()).digest('hex')
  return { files: keepMutants(all, ({ id }) => own.has(id)), shard: { ...shard, batch } }
}

async function score(
  job: Job,
  suite: Suite,
  targets: Target[],
  roleOf: RoleOf,
): Promise<Scored & ReturnType<typeof takeShard>> {
  const { lab } = suite
  if (lab.options.mutationEngine === 'mutmut') {
    const result = await runMutmut(lab, targets)
    const part = takeShard(result.files, lab.options)
    const own = new Set(mutantsIn(part.files).map(({ id }) => id))
    const outcomes = new Map([...result.outcomes].filter(([id]) => own.has(id)))
    return { ...part, outcomes, flaky: [], reused: false, findings: [] }
  }
  const all = await mutateTargets(lab.checkout, targets)
  if (!all)
    throw new UserError(
      `The source has over ${plural(MAX_MUTANTS, 'mutant')}, the limit for one run. Set mutate to a part of it.`,
    )
  const part = takeShard(all, lab.options)
  lab.emit({ type: 'stage', text: `Trying ${plural(mutantsIn(part.files).length, 'mutant')}` })
  return { ...part, ...(await scoreMutants(suite, part.files, { roleOf, store: job.store })) }
}

/** Adds the kills of the new tests to `outcomes`. */
async function writeTests(
  model: Model,
  suite: Suite,
  files: readonly SourceFile[],
  outcomes: Outcomes,
  before: Round,
): Promise<Pick<Report, 'winner' | 'candidates' | 'usage' | 'sent'> & { mutation: Partial<Mutation> }> {
  const { checkout, options } = suite.lab
  const { TestWriter } = await import('./strengthen-writer.ts')
  const writer = new TestWriter(model, suite, files, outcomes)
  const tokensSoFar = () => model.usage.promptTokens + model.usage.completionTokens
  const rounds: Round[] = []
  while (rounds.length < options.rounds && tokensSoFar() < options.tokenBudget) {
    const [started, spent] = [performance.now(), tokensSoFar()]
    const testsKept = await writer.round()
    if (testsKept === undefined) break
    rounds.push({
      killed: killsIn(outcomes),
      testsKept,
      tokens: tokensSoFar() - spent,
      ms: Math.round(performance.now() - started),
    })
  }

  const patch = createPatch(writer.suite.edits.map((edit) => ({ ...edit, before: checkout.read(edit.path) })))
  const ms = rounds.reduce((sum, round) => sum + round.ms, 0)
  return {
    ...offerTests({ patch: patch.diff, diffLines: patch.lines, origin: model.names.join(', '), ms }),
    usage: { ...model.usage },
    sent: [...writer.briefs.sent],
    mutation: {
      rounds: [before, ...rounds],
      survivors: scoreOf(files, outcomes).survivors?.map((survivor) => ({
        ...survivor,
        equivalentClaim: writer.equivalentClaims.get(survivor.id),
      })),
      possibleBugs: writer.possibleBugs,
      dropped: [...writer.dropped].map(([reason, count]) => ({ reason, count })),
    },
  }
}

async function writeStandardReport(file: string, files: readonly SourceFile[], outcomes: Outcomes, options: Options) {
  const redact = createRedactor(options)
  const clean = (_: string, value: unknown) => (typeof value === 'string' ? redact(value) : value)
  await writeFile(file, JSON.stringify(standardReport(files, outcomes, options.minMutationScore), clean))
}
