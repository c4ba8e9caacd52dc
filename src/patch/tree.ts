import type { FileEdit, Tree } from './types.ts'

/** `tree` as it would be after `edits`. */
export function patchedTree(tree: Tree, edits: readonly FileEdit[]): Tree {
  const edited = new Map(edits.map(({ path, after }) => [path, after]))
  const written = [...edited.keys()].filter((path) => edited.get(path))
  return {
    paths: [...tree.paths.filter((path) => !edited.has(path)), ...written].sort(),
    read: (path) => (edited.has(path) ? edited.get(path) : tree.read(path)),
  }
}
