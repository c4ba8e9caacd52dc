import { createRoles } from '../checks/roles.ts'
import { connect } from '../model/connect.ts'
import { sampleFixes } from '../model/sample.ts'
import { contextFiles } from '../model/shareable.ts'
import type { Lesson, Model, Proposal, Sampling } from '../model/types.ts'
import { createPatch } from '../patch/canonical.ts'
import type { FileChange } from '../patch/types.ts'
import { note } from '../report/finding.ts'
import type { Report } from '../report/report.ts'
import type { TestResult } from '../runners/types.ts'
import type { Entry, Field, Trial } from '../trial/field.ts'
import type { Lab } from '../trial/types.ts'
import { plural } from '../words.ts'
import { createRedactor } from '../workspace/secrets.ts'
import { entryOf } from './given-patches.ts'

export interface Failure {
  failing: readonly TestResult[]
  output: string
  /** All tests that ran, as far as is known. */
  tests: readonly TestResult[]
}

/** Gets candidates from the endpoint, round by round. */
export class Asker {
  readonly model: Model
  readonly #lab: Lab
  readonly #pullRequest: readonly FileChange[] | undefined
  readonly #samplings: Sampling[] = []
  readonly #requested = new Set<string>()
  #lastNumber: number

  /** Checks the endpoint, the key, the model and `context`. */
  static async connect(lab: Lab, pullRequest: readonly FileChange[] | undefined, lastNumber: number): Promise<Asker> {
    contextFiles(lab.checkout, lab.options)
    const model = await connect(lab.options, { redact: createRedactor(lab.options), signal: lab.signal })
    return new Asker(lab, model, pullRequest, lastNumber)
  }

  private constructor(lab: Lab, model: Model, pullRequest: readonly FileChange[] | undefined, lastNumber: number) {
    this.#lab = lab
    this.model = model
    this.#pullRequest = pullRequest
    this.#lastNumber = lastNumber
  }

  /** Starts one round. `field` holds what earlier rounds came to. */
  ask(failure: Failure, field?: Field): Promise<Entry>[] {
    const { checkout, options, signal, emit } = this.#lab
    const roleOf = createRoles(checkout, options, failure.tests)
    const isHoldout = ({ file }: { file?: string }) => file !== undefined && roleOf(file) === 'holdout'
    /** The test command may run the holdout tests too, and then its output holds theirs, also where they pass. */
    const runsHoldout = failure.tests.some(isHoldout)
    const shown = (failed: readonly TestResult[], output: string) =>
      failed.some((test) => runsHoldout || isHoldout(test))
        ? failed.map((test) => (isHoldout(test) ? 'A hidden test failed.' : test.message)).join('\n\n')
        : output
    const lessonOf = ({ patch, record, failed }: Trial): Lesson => ({
      diff: patch.diff,
      findings: failed.some(isHoldout) ? [] : record.findings.filter((finding) => !isHoldout(finding)),
      output: shown(failed, record.output ?? ''),
    })
    const change = this.#pullRequest && createPatch([...this.#pullRequest])

    emit({
      type: 'stage',
      text: `Asking ${this.model.names.join(', ')} for ${plural(options.candidates, 'patch', 'patches')}`,
    })
    const sampling = sampleFixes(
      this.model,
      {
        tree: checkout,
        directory: checkout.directory,
        root: checkout.root,
        failing: failure.failing.filter((test) => !isHoldout(test)),
        output: shown(failure.failing, failure.output),
        change: change && { paths: change.changes.map(({ path }) => path), diff: change.diff },
        isProtected: (path) => roleOf(path) !== 'source',
        lessons: field ? [...mostInstructive(field.trials).map(lessonOf), ...unusableLesson(field)] : [],
        requested: [...this.#requested],
      },
      options,
      signal,
    )
    this.#samplings.push(sampling)
    return sampling.proposals.map((proposal) => {
      const number = ++this.#lastNumber
      const entry = proposal.then((settled) => this.#entryOf(settled, number))
      // The round may be under way before anyone waits for it, and may never be needed.
      entry.catch(() => undefined)
      return entry
    })
  }

  get account(): Pick<Report, 'usage' | 'sent'> {
    return {
      usage: { ...this.model.usage },
      sent: [...new Set(this.#samplings.flatMap((sampling) => sampling.sent()))],
    }
  }

  #entryOf(proposal: Proposal, number: number): Entry {
    const { origin } = proposal
    switch (proposal.kind) {
      case 'test-is-wrong':
        return { number, origin, finding: note('test-is-wrong', proposal.explanation) }
      case 'needs-files':
        for (const path of proposal.paths) this.#requested.add(path)
        return { number, origin, finding: note('needs-files', `The model asked to see ${proposal.paths.join(', ')}.`) }
      case 'lost':
        return { number, origin, finding: note('no-reply', proposal.reason) }
      default:
        return entryOf(proposal, number, origin)
    }
  }
}

/** The best of each way of failing first: those that got furthest, then the most voted. */
function mostInstructive(trials: Trial[]): Trial[] {
  const ordered = trials.toSorted(
    ({ record: a, patch: p }, { record: b, patch: q }) =>
      b.checks.length - a.checks.length || b.votes - a.votes || p.hash.localeCompare(q.hash, 'en'),
  )
  const way = ({ record }: Trial) => record.findings.at(-1)?.code
  const firstOfItsWay = ordered.filter(
    (trial, index) => ordered.findIndex((other) => way(other) === way(trial)) === index,
  )
  return [...new Set([...firstOfItsWay, ...ordered])]
}

function unusableLesson({ candidates }: Field): Lesson[] {
  const byId = candidates.toSorted((a, b) => a.id.localeCompare(b.id, 'en'))
  const finding = byId
    .flatMap(({ findings }) => findings)
    .find(({ code }) => code === 'unusable' || code === 'outside-project')
  return finding ? [{ diff: '', findings: [finding], output: '' }] : []
}
