import fs from 'node:fs/promises'
import path from 'node:path'
import { glob } from 'tinyglobby'
import { UserError } from '../errors.ts'
import { readJson } from '../json.ts'
import { reportSchema, type Report } from '../report/report.ts'
import { clip, some } from '../words.ts'

const MAX_MIB = 256
const MAX_SHARDS = 256

/** `file` is where the report lay, for messages. */
export type ShardReport = Report & Required<Pick<Report, 'shard' | 'run'>> & { file: string }
export type Shards = [ShardReport, ...ShardReport[]]

/** Reads one report for each shard of one run, in the shards' order. They come from jobs that ran untrusted code. */
export async function readShardReports(globs: readonly string[], cwd: string): Promise<Shards> {
  const reports: ShardReport[] = []
  for (const file of await findReports(globs, cwd)) reports.push(parseReport(file, await fs.readFile(file)))
  const [first, ...rest] = reports.sort((a, b) => a.shard.index - b.shard.index)
  if (!first) {
    throw new UserError(
      `Input reports matches no file: ${some(globs)}. Download the shards' reports first, or see why the shards wrote none.`,
    )
  }
  for (const other of rest) assertSameRun(first, other)
  assertComplete(reports, first.shard.count)
  return [first, ...rest]
}

async function findReports(globs: readonly string[], cwd: string): Promise<string[]> {
  const patterns = globs.map((pattern) => pattern.replaceAll(path.sep, '/'))
  const files = (await glob(patterns, { cwd, dot: true, absolute: true })).sort()
  if (files.length > MAX_SHARDS) {
    throw new UserError(`Input reports matches ${files.length} files, over the limit of ${MAX_SHARDS}. Narrow it.`)
  }
  let bytes = 0
  for (const file of files) {
    bytes += (await fs.stat(file)).size
    if (bytes > MAX_MIB * 2 ** 20) {
      throw new UserError(`With ${file}, the reports are over the limit of ${MAX_MIB} MiB. Narrow the input reports.`)
    }
  }
  return files
}

function parseReport(file: string, bytes: Buffer): ShardReport {
  const reading = readJson(bytes, reportSchema)
  if ('problem' in reading) {
    throw new UserError(
      `${file} is not a patchgate report (${reading.problem}). Let the input reports match only the shards' report-path files.`,
    )
  }
  const { mode, verdict, message, shard, run } = reading.value
  if (verdict === 'error') throw new UserError(`The shard that wrote ${file} ended in an error: ${clip(message, 2000)}`)
  if (
    !shard ||
    !run ||
    shard.index > shard.count ||
    shard.count > MAX_SHARDS ||
    mode === 'sample' ||
    mode === 'merge'
  ) {
    throw new UserError(
      `${file} is not the report of a shard that ran to its end. Set the input shard, such as 1/2, in the jobs to merge. It says: ${clip(message, 300)}`,
    )
  }
  return { ...reading.value, shard, run, file }
}

function assertSameRun(first: ShardReport, other: ShardReport): void {
  const differences = {
    'number of shards': first.shard.count !== other.shard.count,
    'working tree': first.run.tree !== other.run.tree,
    'test command': first.run.command !== other.run.command,
    'set of candidates or mutants': first.shard.batch !== other.shard.batch,
    mode: (first.mode === 'strengthen') !== (other.mode === 'strengthen'),
  }
  const [what] = Object.entries(differences).find(([, differs]) => differs) ?? []
  if (!what) return
  throw new UserError(
    `${other.file} and ${first.file} are from different runs: the ${what} differs. Merge the reports of one run.`,
  )
}

function assertComplete(reports: readonly ShardReport[], count: number): void {
  const missing = []
  for (let index = 1; index <= count; index++) {
    const files = reports.filter(({ shard }) => shard.index === index).map(({ file }) => file)
    if (files.length > 1) throw new UserError(`Shard ${index}/${count} has several reports: ${some(files)}. Keep one.`)
    if (files.length === 0) missing.push(`${index}/${count}`)
  }
  if (missing.length > 0) {
    throw new UserError(
      `There is no report of shard ${some(missing, 8)}. Run that job again, and see that it uploads its report.`,
    )
  }
}
