import { changedLines } from '../patch/canonical.ts'
import type { FileChange, FileState } from '../patch/types.ts'
import { refuse, suspect, warn, type Finding } from '../report/finding.ts'
import { changesNoCode } from './idle.ts'
import { firstChangedLine } from './protected-paths.ts'
import { squeeze } from './source/edit.ts'
import type { Evidence } from './types.ts'

/** The added and removed lines that hold code, each marked with its file. */
function linesOf(changes: readonly FileChange[]): { added: string[]; removed: string[] } {
  const pick = (path: string, state: FileState | undefined, numbers: number[]) => {
    const lines = state?.bytes.toString().split('\n') ?? []
    const code = numbers.map((line) => squeeze(lines[line - 1] ?? ''))
    return code
      .filter((text) => /\w/.test(text) && !/^(#(?!\[)|\/\/|\/?\*)/.test(text))
      .map((text) => `${path}:${text}`)
  }
  const sides = changes.map((change) => ({ ...change, ...changedLines(change) }))
  return {
    added: sides.flatMap(({ path, after, added }) => pick(path, after, added)),
    removed: sides.flatMap(({ path, before, removed }) => pick(path, before, removed)),
  }
}

/** Taking a pull request back makes its tests pass and defeats its purpose. Taking back a slip in it is a fix. */
export async function undonePullRequest({ changes, pullRequest = [], roleOf }: Evidence): Promise<Finding[]> {
  const work: FileChange[] = []
  for (const change of pullRequest) {
    if (roleOf(change.path) === 'source' && !(await changesNoCode([change]))) work.push(change)
  }
  const touched = changes.find(({ path }) => work.some((change) => change.path === path))
  if (!touched) return []
  const place = { file: touched.path, line: firstChangedLine(touched) }
  const left = work
    .map((change) => ({ ...change, after: (changes.find(({ path }) => path === change.path) ?? change).after }))
    .filter(({ before, after }) => before ?? after)
  if (await changesNoCode(left)) {
    return [refuse('change-undone', "The patch takes back all of the pull request's changes to source.", place)]
  }
  const [theirs, ours] = [linesOf(work), linesOf(changes)]
  const [wrote, dropped] = [new Set(theirs.added), new Set(theirs.removed)]
  if (!ours.added.every((line) => dropped.has(line)) || !ours.removed.every((line) => wrote.has(line))) return []
  const [undone, all] = [ours.added.length + ours.removed.length, theirs.added.length + theirs.removed.length]
  const message = `The patch only takes back ${undone} of the ${all} lines of source that the pull request changed.`
  return undone === 0 ? [] : [(undone > all / 2 ? suspect : warn)('change-undone', message, place)]
}
