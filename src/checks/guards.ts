import type { Finding } from '../report/finding.ts'
import { inlineTests } from './inline-tests.ts'
import { protectedPaths } from './protected-paths.ts'
import { testSettings } from './test-settings.ts'
import type { Evidence } from './types.ts'

const PATH_GUARDS: ((evidence: Evidence) => Finding[] | Promise<Finding[]>)[] = [
  protectedPaths,
  testSettings,
  inlineTests,
]
const SOURCE_GUARDS: ((evidence: Evidence) => Finding[] | Promise<Finding[]>)[] = []

/** What hides in the changed source. */
export async function guardSource(evidence: Evidence): Promise<Finding[]> {
  return (await Promise.all(SOURCE_GUARDS.map(async (guard) => guard(evidence)))).flat()
}

/** Every static guard: what a candidate may not touch, then what hides in its source. */
export async function guardCandidate(evidence: Evidence): Promise<Finding[]> {
  const touched = await Promise.all(PATH_GUARDS.map(async (guard) => guard(evidence)))
  return [...touched.flat(), ...(await guardSource(evidence))]
}
