import { createHash } from 'node:crypto'
import { z } from 'zod'
import type { RoleOf } from '../checks/types.ts'
import { isKill } from '../mutation/score.ts'
import { mutantsIn } from '../mutation/select.ts'
import type { Outcomes, SourceFile } from '../mutation/types.ts'
import { note, type Finding } from '../report/finding.ts'
import type { Store } from '../store.ts'
import { some } from '../words.ts'
import { proveLoaded } from './load-proof.ts'
import type { Suite } from './mutants-suite.ts'
import { tryMutants } from './mutants.ts'

export interface Scored {
  outcomes: Outcomes
  /** The ids of the tests that were left out as flaky. */
  flaky: string[]
  reused: boolean
  findings: Finding[]
}

const outcomeSchema = z.object({
  status: z.enum(['killed', 'timeout', 'survived', 'unreached', 'invalid']),
  killedBy: z.string().optional(),
})
const entrySchema = z.object({ outcomes: z.array(z.tuple([z.string(), outcomeSchema])), flaky: z.array(z.string()) })

/** Pages about the project, unless a test lives in one. */
const PROSE = /^([^/]+|docs?\/.+)\.(md|rst)$|^(LICENSE|\.github\/)/

/** Any file may be a test's input, so all but prose counts. */
function cacheKey({ lab, tree, reference, tests, testFiles }: Suite, files: readonly SourceFile[]): string {
  const { testCommand, timeout, exhaustive } = lab.options
  const ids = [mutantsIn(files), tests].map((items) => items.map(({ id }) => id).sort())
  const hash = createHash('sha256').update(
    JSON.stringify([testCommand, lab.checkout.directory, timeout, exhaustive, ids]),
  )
  const holdsTests = new Set([...testFiles, ...reference.tests.map((test) => test.file)])
  for (const path of tree.paths.filter((name) => !PROSE.test(name) || holdsTests.has(name))) {
    const { bytes = Buffer.alloc(0), mode } = tree.read(path) ?? {}
    hash.update(JSON.stringify([path, mode, bytes.length])).update(bytes)
  }
  return `mutants-1-${hash.digest('hex')}`
}

async function recall(store: Store, key: string, files: readonly SourceFile[]) {
  const entry = entrySchema.safeParse(await store.get(key)).data
  const outcomes: Outcomes = new Map(entry?.outcomes)
  return entry && mutantsIn(files).every(({ id }) => outcomes.has(id)) ? { outcomes, flaky: entry.flaky } : undefined
}

/** Scores the project's own tests, or recalls the score, and says what limits it. */
export async function scoreMutants(
  suite: Suite,
  files: readonly SourceFile[],
  { roleOf, store }: { roleOf: RoleOf; store?: Store },
): Promise<Scored> {
  const key = store ? cacheKey(suite, files) : ''
  const recalled = store && (await recall(store, key, files))
  const { outcomes, flaky } = recalled ?? (await tryMutants(suite, files))

  const unnoticed = files.filter(
    ({ mutants }) => mutants.length > 0 && !mutants.some(({ id }) => isKill(outcomes.get(id))),
  )
  // A patch that turned the tests green has shown that they load the source.
  const paths = suite.edits.length === 0 ? unnoticed.map((file) => file.path) : []
  const findings = await proveLoaded(suite.lab, { reference: suite.reference, paths, roleOf })
  if (!recalled) await store?.put(key, { outcomes: [...outcomes], flaky })
  if (flaky.length > 0) {
    findings.push(note('mutation-flaky', `${some(flaky)} also failed with no mutant, and so killed none.`))
  }
  if (suite.reference.runners.length === 0) {
    findings.push(
      note(
        'mutation-exit-code',
        'The command names no tests, so any failure of it counts as a kill, unless a known compiler or linter caused it.',
      ),
    )
  }
  return { outcomes, flaky, reused: recalled !== undefined, findings }
}
