import { refuse, type Finding } from '../report/finding.ts'
import type { Results, TestResult } from '../runners/types.ts'
import { plural } from '../words.ts'

const MOST_LISTED = 20

/** A suite can turn green by running less. `before` are the tests that the run `after` had to include. */
export function missingTests(before: readonly TestResult[], after: Pick<Results, 'tests'>): Finding[] {
  const status = new Map(after.tests.map((test) => [test.id, test.status]))
  const ran = after.tests.filter((test) => test.status !== 'skipped')
  const filesRun = new Set(ran.map((test) => test.file))
  const loadsNow = ({ file }: TestResult) =>
    file === undefined || filesRun.has(undefined) ? ran.length > 0 : filesRun.has(file)

  const missing = before.filter((test) => {
    if (test.status === 'skipped' || (status.get(test.id) ?? 'skipped') !== 'skipped') return false
    return !(test.placeholder && loadsNow(test))
  })
  const findings = missing.slice(0, MOST_LISTED).map(({ id, name, file, line }) => {
    const how = status.has(id) ? 'is skipped' : 'does not run'
    return refuse('test-missing', `${name} ran before the change and ${how} after it.`, { file, line })
  })
  const more = missing.length - findings.length
  return more > 0 ? [...findings, refuse('test-missing', `${plural(more, 'more test')} no longer run.`)] : findings
}
