import type { Finding } from '../../report/finding.ts'
import type { TestResult } from '../../runners/types.ts'
import { missingTests } from '../missing-tests.ts'
import type { Case } from './cases.ts'
import { group, type Fate } from './compare-cases.ts'
import type { Expectations } from './expectations.ts'

const ran = (tests: readonly TestResult[]) => tests.filter(({ status }) => status !== 'skipped')
/** Without the parameters of one row. */
const stemOf = (name: string) => name.replace(/\s*(\[.*\]|\(.*\)(\[\d+\])?)$/, '')
const isComputed = ({ name }: Case) =>
  /\$[{\w]|%[a-z#]|["'`] ?\+|\+ ?["'`]|^[\w$]+(\.[\w$]+|\[.*\])+$|^(name|title|label|desc\w*)$/.test(name)

function isResultOf(test: TestResult, { name, file }: Case): boolean {
  if (test.file !== undefined && test.file !== file && !file.endsWith('.rs')) return false
  const at = test.id.lastIndexOf(name)
  return (
    stemOf(test.name) === name || (at >= 0 && !/\w/.test((test.id[at - 1] ?? '') + (test.id[at + name.length] ?? '')))
  )
}

/**
 * The tests that ran before and do not run now, apart from those that were renamed or moved and run under their new
 * name, and those that `expectations` lists already.
 */
export function vanishedTests(
  before: readonly TestResult[],
  after: readonly TestResult[],
  expectations: Pick<Expectations, 'fates' | 'opaque'>,
  sameTestFiles = false,
): Finding[] {
  const now = new Map(after.map((test) => [test.id, test.status]))
  const earlier = new Set(before.map(({ id }) => id))
  const running = ran(after)
  const arrived = running.filter(({ id }) => !earlier.has(id))
  const gone = ran(before).filter(({ id }) => (now.get(id) ?? 'skipped') === 'skipped')
  const fates = expectations.fates.filter((fate) => fate.before.isTest)
  const nameInFile = ({ name, file = '' }: TestResult) => `${file} ${stemOf(name)}`
  const goneByName = group(gone, (test) => [nameInFile(test)])
  const runningByName = group(running, ({ name }) => [stemOf(name)])
  const fatesByName = group(fates, (fate) => [fate.before.name])
  const rewritten = new Set([...expectations.opaque, ...fates.map((fate) => fate.before.file)])
  const namesAreComputed = fates.some((fate) => isComputed(fate.before)) || expectations.opaque.size > 0

  /** Each new test stands in for one old one, so that a table cannot shrink unseen. */
  const claim = (matches: (test: TestResult) => boolean) => {
    const at = arrived.findIndex(matches)
    return at >= 0 && arrived.splice(at, 1).length > 0
  }
  const runsAs = (test: TestResult, heir: Case) =>
    isResultOf(test, heir) || (isComputed(heir) && (test.file ?? heir.file) === heir.file)
  const livesOn = ({ before: old, successors }: Fate, rows: number) => {
    const stayed = successors.every((heirs) => heirs.some(({ name, file }) => name === old.name && file === old.file))
    if (stayed) return claim((test) => runsAs(test, old))
    const isHeir = (heirs: Case[]) => (test: TestResult) => heirs.some((heir) => runsAs(test, heir))
    const runs = (heirs: Case[]) =>
      heirs.some(({ name }) => runningByName.get(name)?.some(isHeir(heirs))) || running.some(isHeir(heirs))
    // Single tests may be merged into one, and each row of a table needs a test of its own.
    return successors.every(runs) && (claim(isHeir(successors.flat())) || rows === 1)
  }

  const isExplained = (test: TestResult): boolean => {
    if (test.placeholder) return test.file === undefined ? rewritten.size > 0 : rewritten.has(test.file)
    const isOwn = (fate: Fate) => isResultOf(test, fate.before)
    const named = fatesByName.get(stemOf(test.name))?.filter(isOwn) ?? []
    const own = named.length > 0 ? named : fates.filter(isOwn)
    if (own.some(({ findings }) => findings.length > 0)) return true
    if (now.has(test.id)) return false
    if (own.length > 0) return own.some((fate) => livesOn(fate, goneByName.get(nameInFile(test))?.length ?? 1))
    // A name can be computed from the code, and change with it.
    const isNeighbour = ({ file, name }: TestResult) =>
      file === test.file && (sameTestFiles || stemOf(name) === stemOf(test.name))
    if (claim(isNeighbour)) return true
    return (test.file === undefined ? namesAreComputed : rewritten.has(test.file)) && claim(() => true)
  }
  return missingTests(
    gone.filter((test) => !isExplained(test)),
    { tests: [...after] },
  )
}
