import { posix } from 'node:path'
import { createPatch } from './canonical.ts'
import { Outside, Unusable } from './refusal.ts'
import type { FileState, Reading, Tree } from './types.ts'

/** The project with the edits read so far. Every path is checked before it is read or written. */
export interface Draft {
  read(path: string): FileState | undefined
  /** Without a state, deletes. */
  write(path: string, state: FileState | undefined): void
}

/** Runs `edit` on a draft of `tree`, and gives what changed or why nothing can. */
export function drafted(tree: Tree, edit: (draft: Draft) => void): Reading {
  const edited = new Map<string, FileState | undefined>()
  const current = (path: string) => (edited.has(path) ? edited.get(path) : tree.read(path))
  const inside = (given: string) => {
    const path = posix.normalize(given)
    if (leavesProject(path) || foldersOf(path).some((folder) => current(folder)?.mode === '120000')) {
      throw new Outside(given)
    }
    if (/^\.$|\/$|\0|[^/]{256}/.test(path)) throw new Unusable(`${JSON.stringify(given)} is not a file's name.`)
    return path
  }
  try {
    edit({ read: (path) => current(inside(path)), write: (path, state) => edited.set(inside(path), state) })
    const changes = [...edited].map(([path, after]) => ({ path, before: tree.read(path), after }))
    const added = changes.filter(({ before, after }) => after && !before).map(({ path }) => inside(path))
    const remaining = added.length > 0 ? tree.paths.filter((path) => !edited.has(path)) : []
    const folders = new Set([...remaining, ...added].flatMap(foldersOf))
    const clash = added.find((path) => folders.has(path) || foldersOf(path).some(current))
    if (clash) throw new Unusable(`${clash} cannot be created: a file and a folder would have the same name.`)
    const patch = createPatch(changes)
    return patch.changes.length > 0 ? { kind: 'patch', patch } : { kind: 'unusable', reason: 'It changes nothing.' }
  } catch (error) {
    if (error instanceof Outside) return { kind: 'outside', path: error.message }
    if (error instanceof Unusable) return { kind: 'unusable', reason: error.message }
    throw error
  }
}

/** Also by the rules of Windows and of file systems that ignore case. */
export function leavesProject(path: string): boolean {
  return /^([a-z]:)?[\\/]/i.test(path) || path.split(/[\\/]/).some((part) => /^(\.\.|\.git[. ]*|git~1)$/i.test(part))
}

function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))
}
