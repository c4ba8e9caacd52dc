import fs from 'node:fs/promises'
import path from 'node:path'
import type { Copy } from '../workspace/types.ts'
import type { JunitCase } from './junit-xml.ts'
import type { Ending, Outcome } from './runner.ts'
import type { TestResult, WatchRequest } from './types.ts'

const LARGEST_MB = 200

interface Reports {
  files: { path: string; cases: JunitCase[] }[]
  /** A sentence about the first file that could not be read. */
  broken?: string
}

/** Reads the reports that this run wrote, in an order that is the same every time. */
export async function readReports(copy: Copy, globs: readonly string[]): Promise<Reports> {
  const written = (await copy.written(globs)).sort((a, b) => (a.path < b.path ? -1 : 1))
  const reports: Reports = { files: [] }
  for (const { path: name, file } of written) {
    const { parseJunit } = await import('./junit-xml.ts')
    const tooLarge = (await fs.stat(file)).size > LARGEST_MB * 1e6
    const report = tooLarge
      ? { cases: [], broken: `is larger than ${LARGEST_MB} MB` }
      : parseJunit(await fs.readFile(file))
    reports.files.push({ path: name, cases: report.cases })
    if (report.broken) reports.broken ??= `The report ${name} ${report.broken}.`
  }
  return reports
}

/** The results in the files of the `junit` input, but for those that a known runner has given already. */
export async function readJunitInput(
  { copy, directory, junit }: WatchRequest,
  known: readonly TestResult[],
  report: (outcome: Outcome) => void,
): Promise<Ending> {
  if (junit.length === 0) return { how: 'absent' }
  const globs = junit.flatMap((glob) => [path.posix.join(directory, glob), path.posix.normalize(glob)])
  const { files, broken } = await readReports(copy, [...new Set(globs)])
  const hasOtherResults = known.length > 0
  const isKnown = knownNames(known)
  const fresh = files.filter(({ cases }) => {
    const ran = cases.filter(({ status }) => status !== 'skipped')
    return !hasOtherResults || ran.filter(isKnown).length * 2 < ran.length
  })
  for (const outcome of fresh.flatMap(({ cases }) => cases)) {
    const file = outcome.file && path.relative(copy.root, path.resolve(copy.root, directory, outcome.file))
    report({ ...outcome, file: file?.replaceAll('\\', '/') })
  }
  if (broken) return { how: 'cut', why: broken }
  if (fresh.length > 0) return { how: 'finished' }
  if (hasOtherResults) return { how: 'absent' }
  return { how: 'cut', why: `The command wrote no JUnit report that matches ${junit.join(', ')}.` }
}

/** Reporters put the names of suites before a test's own, each in its own way. */
function knownNames(known: readonly TestResult[]): (outcome: Outcome) => boolean {
  const names = new Set(known.map(({ name }) => name))
  const anyUnloaded = known.some(({ placeholder }) => placeholder)
  return ({ name, placeholder }) =>
    (placeholder === true && anyUnloaded) ||
    [...name.matchAll(/^|[ .:]/g)].some((gap) => names.has(name.slice(gap.index + gap[0].length)))
}
