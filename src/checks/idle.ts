import type { FileChange, FileState } from '../patch/types.ts'
import { descend, is, isProse, parsePlain, textOf, type PlainNode } from '../syntax/plain.ts'

const PROSE_FILE = /(\.(md|markdown|rst|adoc)|(^|\/)(README|CHANGELOG|CHANGES|LICENSE|NOTICE|AUTHORS)(\.txt)?)$/i

/** Comments that a compiler, a runtime or a test runner reads. */
const DIRECTIVE = /^\/\/(go:|\s*\+build|export |\/\s*<reference)|@(ts-|jsx|jest-|vitest-)|coding[:=]|#cgo|#include|>>> /

/** The tree's shape and tokens, which layout and comments do not affect. Depth matters: Python's blocks have no braces. */
function fingerprint(root: PlainNode): string {
  const pieces = descend(root, (node) => !isProse(node) && !is(node, 'string')).flatMap((node) => {
    if (isProse(node)) return DIRECTIVE.test(textOf(node)) ? [textOf(node)] : []
    if (node.type === ';') return []
    return [`${node.depth} ${node.children.length === 0 || is(node, 'string') ? textOf(node) : node.type}`]
  })
  return pieces.join('\n')
}

async function codeOf(path: string, state: FileState): Promise<string> {
  const text = state.bytes.toString('latin1')
  const root = await parsePlain(path, text)
  return root ? fingerprint(root) : text
}

/** Whether the changes are only to comments, layout and prose, so that they cannot be why a test now passes. */
export async function changesNoCode(changes: readonly FileChange[]): Promise<boolean> {
  for (const { path, before, after } of changes) {
    if (PROSE_FILE.test(path)) continue
    if (!before || before.mode !== after?.mode) return false
    if ((await codeOf(path, before)) !== (await codeOf(path, after))) return false
  }
  return true
}
