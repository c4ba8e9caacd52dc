import type { RoleOf } from '../checks/types.ts'
import { scoreOf } from '../mutation/score.ts'
import { changedTargets, isProductCode, MAX_MUTANTS, mutateTargets } from '../mutation/select.ts'
import type { FileChange, FileEdit } from '../patch/types.ts'
import { fail, note, suspect, type Finding } from '../report/finding.ts'
import { meets, type Mutation, type Survivor } from '../report/mutation.ts'
import type { Store } from '../store.ts'
import { clip, plural } from '../words.ts'
import { scoreMutants } from './mutants-score.ts'
import { createSuite, isSource } from './mutants-suite.ts'
import type { Lab, TestRun } from './types.ts'

interface Change {
  changes: readonly FileChange[]
  /** What makes the changed code out of the checkout; none where it is checked out. */
  edits: readonly FileEdit[]
  /** A green run of the changed code. */
  reference: TestRun
  roleOf: RoleOf
  store?: Store
  signal?: AbortSignal
}

const MOST_LINES_NAMED = 20

function unpinnedLines(survivors: readonly Survivor[]): Finding[] {
  const onePerLine = new Map(survivors.map((survivor) => [`${survivor.file}:${survivor.line}`, survivor]))
  return [...onePerLine.values()].slice(0, MOST_LINES_NAMED).map(({ file, line, reached, after }) => {
    const message = reached ? `No test fails if this becomes: ${clip(after.trim(), 120)}` : 'No test runs this line.'
    return note('line-unpinned', message, { file, line })
  })
}

/** Applies `min-mutation-score` to the lines of source that a change adds or alters. */
export async function scoreChangedLines(
  lab: Lab,
  { changes, edits, reference, roleOf, store, signal }: Change,
): Promise<{ mutation: Mutation; findings: Finding[] }> {
  const threshold = lab.options.minMutationScore
  const suite = createSuite(lab, { edits, reference, signal, roleOf })
  const targets = changedTargets(changes).filter(
    ({ path }) => isSource(roleOf, path) && isProductCode(suite.tree, path, lab.checkout.directory),
  )
  const files = await mutateTargets(suite.tree, targets)
  if (!files?.length) {
    const finding = files
      ? note('mutation-nothing', 'The changed lines hold nothing to mutate, so min-mutation-score does not apply.')
      : suspect(
          'mutation-too-large',
          `The change has over ${plural(MAX_MUTANTS, 'mutant')}, so it was not scored. Split it.`,
        )
    return { mutation: scoreOf([], new Map()), findings: [finding] }
  }

  const { outcomes, reused, findings } = await scoreMutants(suite, files, { roleOf, store })
  const mutation = { ...scoreOf(files, outcomes), threshold, reused }
  if (mutation.total === 0) {
    findings.push(note('mutation-nothing', 'No mutant of the changed lines compiles, so they have no score.'))
  } else if (!meets(mutation, threshold)) {
    const message =
      `The tests kill ${mutation.killed} of ${plural(mutation.total, 'mutant')} on the changed lines (${mutation.score}%), ` +
      `and min-mutation-score is ${threshold ?? 0}. Add tests for the lines named here.`
    findings.push(fail('mutation-score', message))
  }
  return { mutation, findings: [...findings, ...unpinnedLines(mutation.survivors ?? [])] }
}
