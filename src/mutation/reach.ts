import type { TestResult } from '../runners/types.ts'
import type { TestFunction } from '../syntax/tests.ts'
import { familyOfFile } from './expressions.ts'
import { RECORDERS } from './recorders.ts'
import type { Mutant, Site, SourceFile } from './types.ts'

/** The functions that a mutant's tests enter, and those of them in which the mutant can leave a trace. */
export interface Footprint {
  enters: readonly string[]
  taints: readonly string[]
}

/** What one instrumented run says about a mutant. */
export interface Reach {
  reached: boolean
  /** The tests that run its code; absent where any might. */
  tests?: TestResult[]
  /** Absent where its function also runs outside a test. */
  footprint?: Footprint
  /** Sites in the loops of its function that are known to run only a modest number of times. */
  loopSites: ReadonlyMap<number, Site>
}

export const UNKNOWN_REACH: Reach = { reached: true, loopSites: new Map() }

export interface MarkedFile {
  path: string
  tag: number
  tests: readonly TestFunction[]
}

/** The results that each test function stands for. One with a computed title takes all that no other claims. */
export function resultsOf(tests: readonly TestFunction[], results: readonly TestResult[]): TestResult[][] {
  const isFrom = ({ name }: TestResult, test: TestFunction) =>
    name.startsWith(test.name) && /^($|[[(/])/.test(name.slice(test.name.length))
  const unclaimed = results.filter((result) => !tests.some((test) => isFrom(result, test)))
  return tests.map((test) => {
    const named = results.filter((result) => isFrom(result, test))
    return named.length > 0 ? named : unclaimed
  })
}

function resultsByMark(marked: readonly MarkedFile[], results: readonly TestResult[]): Map<string, TestResult[]> {
  const paths = new Set(marked.map((file) => file.path))
  // A runner may name no file, or a compiled one.
  const homeless = results.filter(({ file }) => file === undefined || !paths.has(file))
  return new Map(
    marked.flatMap(({ path, tag, tests }) => {
      const own = results.filter(({ file }) => file === path)
      return resultsOf(tests, own.length > 0 ? own : homeless).map((found, index) => [`${tag}.${index}`, found])
    }),
  )
}

function addTo<Key, Value>(sets: Map<Key, Set<Value>>, key: Key, value: Value): void {
  sets.set(key, (sets.get(key) ?? new Set<Value>()).add(value))
}

/** Reads the recorders' log. A source file's tag is its index in `files`. */
export function readReach(
  log: string,
  files: readonly SourceFile[],
  marked: readonly MarkedFile[],
  results: readonly TestResult[],
): (mutant: Mutant) => Reach {
  const byMark = resultsByMark(marked, results)
  const hot = new Set<string>()
  const testsAt = new Map<string, Set<TestResult>>()
  const scopesOf = new Map<TestResult, Set<string>>()
  /** Sites and scopes that ran while no known test did. */
  const shared = new Set<string>()

  for (const line of new Set(log.split('\n'))) {
    const [site = '', ...marks] = line.split(' ')
    if (marks[0] === 'hot') {
      hot.add(site)
      continue
    }
    const [tag, index] = site.split('.')
    const scope = files[Number(tag)]?.sites[Number(index)]?.scope
    const tests = marks.map((mark) => byMark.get(mark) ?? [])
    if (scope === undefined || tests.length === 0 || tests.some((found) => found.length === 0)) {
      shared.add(site).add(scope ?? site)
    }
    for (const test of tests.flat()) {
      addTo(testsAt, site, test)
      if (scope) addTo(scopesOf, test, scope)
    }
  }

  const stateful = new Set(files.flatMap((file) => [...file.stateful]))
  const tags = new Map(files.map((file, tag) => [file.path, tag]))
  return (mutant) => {
    const tag = tags.get(mutant.file) ?? -1
    const { perTest } = RECORDERS[familyOfFile(mutant.file)]
    if (mutant.site === undefined && !perTest) return UNKNOWN_REACH
    const site = `${tag}.${mutant.site ?? 'load'}`
    const loops = [...(files[tag]?.sites.entries() ?? [])].filter(
      ([index, { scope, inLoop }]) => perTest && inLoop && scope === mutant.scope && !hot.has(`${tag}.${index}`),
    )
    const loopSites = new Map(loops)
    if (shared.has(site)) return { reached: true, loopSites }
    const tests = [...(testsAt.get(site) ?? [])]
    const enters = [...new Set(tests.flatMap((test) => [...(scopesOf.get(test) ?? [])]))]
    const footprint = { enters, taints: enters.filter((scope) => scope === mutant.scope || stateful.has(scope)) }
    return { reached: tests.length > 0, tests, footprint: shared.has(mutant.scope) ? undefined : footprint, loopSites }
  }
}
