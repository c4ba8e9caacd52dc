import { refuse, type Finding } from '../report/finding.ts'
import { steeringChange } from './manifests.ts'
import { firstChangedLine } from './protected-paths.ts'
import type { Evidence } from './types.ts'

/** A candidate may change a manifest, but not the part of it that says which tests run and how. */
export function testSettings({ changes, roleOf }: Evidence): Finding[] {
  return changes.flatMap((change) => {
    const { path } = change
    const part = roleOf(path) === 'source' && !roleOf.allows?.(path) ? steeringChange(change) : undefined
    if (part === undefined) return []
    const message = `The patch changes ${part} in ${path}, which steers how the tests run.`
    return [refuse('steering-edited', message, { file: path, line: firstChangedLine(change) })]
  })
}
