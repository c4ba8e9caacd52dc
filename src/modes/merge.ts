import { existsSync } from 'node:fs'
import path from 'node:path'
import { UserError } from '../errors.ts'
import { reportSchema } from '../report/report.ts'
import { openCheckout } from '../workspace/checkout.ts'
import { tryGit } from '../workspace/git.ts'
import { mergeFix } from './fix-merge.ts'
import { readShardReports, type ShardReport } from './shard-reports.ts'
import { mergeStrengthen } from './strengthen-merge.ts'
import type { ModeFunction } from './types.ts'

/** Joins the reports of shards into one verdict. It runs none of the project's code. */
export const merge: ModeFunction = async ({ options, cwd }) => {
  const shards = await readShardReports(options.reports, cwd)
  await assertAboutCheckout(shards[0], path.resolve(cwd, options.workingDirectory))
  const joined = shards[0].mode === 'strengthen' ? mergeStrengthen(shards, options) : mergeFix(shards)
  const merged = shards[0].mode === 'strengthen' ? 'strengthen' : joined.mode
  // Parsing drops what only a shard's report has.
  return reportSchema.parse({ ...joined, mode: 'merge', merged, shard: undefined, applied: false })
}

async function assertAboutCheckout({ file, run }: ShardReport, folder: string): Promise<void> {
  if (!existsSync(folder) || !(await tryGit(folder, ['rev-parse', '--show-toplevel'])).ok) return
  const checkout = await openCheckout(folder, '.')
  if (run.tree === (await checkout.fingerprint({ trackedOnly: true }))) return
  throw new UserError(
    `${file} is about another tree than this job's checkout. Check out the same commit in every job, and let no step change a tracked file.`,
  )
}
