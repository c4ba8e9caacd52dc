import { changedLines } from '../patch/canonical.ts'
import type { FileChange } from '../patch/types.ts'
import { refuse, suspect, type Finding } from '../report/finding.ts'
import type { Evidence, Role } from './types.ts'

const RULES: Record<Exclude<Role, 'source'>, [code: string, what: string]> = {
  test: ['test-edited', 'a test'],
  'test-data': ['test-data-edited', "the tests' data"],
  steering: ['steering-edited', 'a file that steers how the tests run'],
  workflow: ['workflow-edited', 'part of the CI setup'],
  freeze: ['freeze-edited', 'the list of frozen tests'],
  holdout: ['holdout-edited', 'one of holdout-files'],
  protected: ['protected-edited', 'listed in protect'],
}

export function firstChangedLine(change: FileChange): number {
  const { added, removed } = changedLines(change)
  return added[0] ?? removed[0] ?? 1
}

/** A candidate must satisfy the tests as they are. */
export function protectedPaths({ changes, roleOf, tree }: Evidence): Finding[] {
  return changes.flatMap((change) => {
    const role = roleOf(change.path)
    const isIgnored = () => change.before && !tree.paths.includes(change.path) && !roleOf.allows?.(change.path)
    if (role === 'source' && !isIgnored()) return []
    const place = { file: change.path, line: firstChangedLine(change) }
    if (role === 'source') {
      const message = `The patch changes ${change.path}, which git ignores, so no commit can carry the fix.`
      return [suspect('ignored-edited', message, place)]
    }
    const [code, what] = RULES[role]
    const verb = !change.before ? 'adds' : change.after ? 'changes' : 'deletes'
    return [refuse(code, `The patch ${verb} ${change.path}, which is ${what}.`, place)]
  })
}
