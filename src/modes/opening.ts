import { UserError } from '../errors.ts'
import type { Patch } from '../patch/types.ts'
import type { Report } from '../report/report.ts'
import type { TestResult } from '../runners/types.ts'
import { runBaseline } from '../trial/baseline.ts'
import type { Entry } from '../trial/field.ts'
import type { Baseline, Lab } from '../trial/types.ts'
import type { Asker, Failure } from './asker.ts'
import type { Given } from './given-patches.ts'
import type { Job } from './types.ts'
import { findChange, freezeAtBase } from './verify.ts'
import { recallWinner } from './winner-cache.ts'

/** How long the first failure waits for company, so that a short suite's prompt holds all its failures. */
const GRACE_MS = 750

const GATED_EVENTS = ['pull_request', 'pull_request_target', 'merge_group']

type Change = Awaited<ReturnType<typeof findChange>>

/** The first half of `fix` and `sample`: the baseline, and for a red one the first round of requests, under way. */
export interface Opening {
  baseline: Baseline
  /** On a pull request or merge group, or with `base`. */
  change: Change
  asker?: Asker
  /** An earlier winner. Where there is one, no round has started. */
  recalled?: Patch
  firstRound: Promise<Entry>[]
}

export function isProposedChange({ trigger }: Job): boolean {
  return GATED_EVENTS.includes(trigger?.event ?? '')
}

export function failureOf({ failing, run }: Baseline): Failure {
  return { failing, output: run.output, tests: run.tests }
}

export async function open(job: Job, lab: Lab, given?: Given): Promise<Opening> {
  const { options } = job
  const change = isProposedChange(job) || options.base !== undefined ? await findChange(job, lab) : undefined
  const lastNumber = Math.max(0, ...(given?.entries ?? []).map((entry) => entry.number))
  const connection = connectIfPossible(job, lab, change, lastNumber, given?.any ?? false)
  // A pull request that comes without secrets needs no model while it is green.
  const mayWait = isProposedChange(job) && options.apiKey === undefined
  connection.catch(() => undefined)

  let sampling: Promise<Omit<Opening, 'baseline' | 'change'>> | undefined
  const startSampling = async (failure: Failure) => {
    const asker = await connection
    const recalled = asker && options.mode === 'fix' ? await recallWinner(job.store, lab) : undefined
    return { asker, recalled, firstRound: asker && !recalled ? asker.ask(failure) : [] }
  }

  const failing: TestResult[] = []
  let grace: NodeJS.Timeout | undefined
  const onFailure = (test: TestResult) => {
    failing.push(test)
    grace ??= setTimeout(() => {
      const output = failing
        .slice(0, 3)
        .map(({ id, message = '' }) => `${id}\n${message}`)
        .join('\n\n')
      sampling = startSampling({ failing: [...failing], output, tests: failing })
      sampling.catch(() => undefined)
    }, GRACE_MS)
  }
  const [baseline] = await Promise.all([
    runBaseline(lab, { freeze: change && freezeAtBase(lab, change), onFailure }),
    mayWait ? undefined : connection,
  ]).finally(() => clearTimeout(grace))

  if (baseline.state === 'green') return { baseline, change, firstRound: [] }
  return { baseline, change, ...(await (sampling ?? startSampling(failureOf(baseline)))) }
}

async function connectIfPossible(job: Job, lab: Lab, change: Change, lastNumber: number, hasPatches: boolean) {
  const { options, trigger } = job
  if (trigger?.ownCommit || (options.endpoint === undefined && hasPatches)) return undefined
  const hint = trigger?.fromFork
    ? ' This pull request gets no secrets, as it comes from a fork or a bot: use mode verify for it.'
    : ''
  if (options.endpoint === undefined) {
    throw new UserError(`Input endpoint is empty. Set it to an OpenAI-compatible URL, or give patches.${hint}`)
  }
  const { Asker } = await import('./asker.ts')
  return Asker.connect(lab, change?.changes, lastNumber).catch((error: unknown) => {
    throw error instanceof UserError ? new UserError(error.message + hint) : error
  })
}

export const OWN_COMMIT: Pick<Report, 'verdict' | 'message'> = {
  verdict: 'rejected',
  message:
    'The tests fail on a commit that patchgate itself made, so it asks for no further patch. A person should look.',
}
