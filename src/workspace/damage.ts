import path from 'node:path'
import { entryAt, namesIn } from './paths.ts'
import { holdsBuilds, warmKind } from './warm.ts'

export interface UsedCopy {
  root: string
  origin: string
  /** When the copy last matched its origin. */
  cleanMs: number
  /** The installs that are kept; this adds to them and takes from them. */
  installs: Set<string>
  /** Whether the last run's own installs join them. */
  keepInstalls: boolean
}

/** From the entries that a run changed: the outermost ones that must be removed, or copied again. */
export function findDamage(changed: readonly string[], { root, origin, cleanMs, installs, keepInstalls }: UsedCopy) {
  const wrong = new Set<string>()
  const builds = new Set<string>()

  function judge(name: string): void {
    const [left, original] = [path.join(root, name), path.join(origin, name)]
    const [ours, theirs] = [entryAt(left), entryAt(original)]
    const kind = warmKind(left, original, origin)
    if (kind === 'build') builds.add(name)
    else if (kind === 'install' && keepInstalls) installs.add(name)
    else if (!ours?.isDirectory()) wrong.add(name)
    else if (!theirs) {
      if (!holdsBuilds(left)) wrong.add(name)
    }
    // With an old mtime, the folder itself was changed: renamed to here, say, and full of files that look untouched.
    else if (!theirs.isDirectory() || ours.mode !== theirs.mode || ours.mtimeMs <= cleanMs) wrong.add(name)
    else compareEntries(name)
  }

  function compareEntries(folder: string): void {
    const [present, expected] = [new Set(namesIn(path.join(root, folder))), new Set(namesIn(path.join(origin, folder)))]
    for (const name of expected) if (!present.has(name)) wrong.add(path.join(folder, name))
    for (const name of present) {
      if (!expected.has(name) && !installs.has(path.join(folder, name))) judge(path.join(folder, name))
    }
  }

  for (const name of changed) {
    const install = enclosing(installs, name)
    if (name === '.') compareEntries(name)
    else if (name.split(path.sep)[0] === '.git') wrong.add('.git')
    else if (enclosing(wrong, name) ?? enclosing(builds, name)) continue
    else if (!install) judge(name)
    else if (!keepInstalls && !/__pycache__|[\\/]\.(cache|vite)/.test(name)) {
      if (!entryAt(path.join(root, name))?.isDirectory()) wrong.add(install)
    }
  }
  for (const name of installs) if (enclosing(wrong, name)) installs.delete(name)
  return [...wrong].filter((name) => !enclosing(wrong, path.dirname(name)))
}

function enclosing(names: ReadonlySet<string>, name: string): string | undefined {
  if (name === '.') return undefined
  return names.has(name) ? name : enclosing(names, path.dirname(name))
}
