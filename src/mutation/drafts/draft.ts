import { contains, descend, field, is, parsePlain, textOf, type PlainNode } from '../../syntax/plain.ts'
import { testsUnder, type TestFunction } from '../../syntax/tests.ts'
import { familyOf } from '../expressions.ts'
import { applySplices, insert, lineStart, replace } from '../splice.ts'
import type { Splice } from '../types.ts'
import { importsOf, wordsUsedIn } from './imports.ts'

export interface DraftTest extends TestFunction {
  node: PlainNode
  code: string
}

/** Generated tests, any choice of which can be written to a file. */
export interface Draft {
  path: string
  root: PlainNode
  tests: DraftTest[]
  /** The file's whole text, with only these of the new tests. */
  compose(tests: readonly DraftTest[]): Promise<string>
}

/** Takes out a stretch of code, with its lines and the blank ones after it if it has them to itself. */
function cut(text: string, start: number, end: number): Splice {
  const from = lineStart(text, start)
  const tail = /^[ \t]*\n(\s*\n)?/.exec(text.slice(end))?.[0]
  const isAlone = tail !== undefined && text.slice(from, start).trim() === ''
  return replace(isAlone ? { start: from, end: end + tail.length } : { start, end }, '')
}

/** A class or `describe` block goes with the last of its tests. */
function withOnly(root: PlainNode, all: readonly DraftTest[], kept: readonly DraftTest[]): string {
  const { text } = root.source
  const gone = new Map<PlainNode, number>()
  for (const test of all.filter((candidate) => !kept.includes(candidate))) {
    let { node } = test
    while (node.parent?.parent && !kept.some((other) => node.parent && contains(node.parent, other))) node = node.parent
    gone.set(node, Math.min(test.start, node.start))
  }
  return applySplices(
    text,
    [...gone].map(([node, start]) => cut(text, start, node.end)),
  )
}

/** Go refuses unused imports, as do linters; and JavaScript refuses to import a name twice. */
async function tidyImports(path: string, code: string, host: PlainNode | undefined): Promise<string> {
  const root = await parsePlain(path, code)
  if (!root) return code
  const used = wordsUsedIn(root)
  const inHost = new Set(host && importsOf(host).flatMap(({ names }) => names))
  const cuts = importsOf(root)
    .filter(({ names }) => names.length > 0 && names.every((name) => !used.has(name) || inHost.has(name)))
    .map(({ node }) => (node.parent?.type === 'import_declaration' ? node.parent : node))
  return applySplices(
    code,
    cuts.map(({ start, end }) => cut(code, start, end)),
  )
}

/** In Python a second definition silently replaces the first, which would lose a test or change a helper. */
function renamedApart(root: PlainNode, host: PlainNode, suffix: string): string {
  const definedIn = ({ children }: PlainNode) =>
    children
      .filter((node) => !is(node, 'import'))
      .map((node) => textOf(field(field(node, 'definition') ?? node, 'name') ?? field(node.children[0], 'left')))
  const taken = new Set(definedIn(host))
  const clashes = new Set(definedIn(root).filter((name) => taken.has(name)))
  const mentions = descend(root).filter((node) => node.type === 'identifier' && clashes.has(textOf(node)))
  return applySplices(
    root.source.text,
    mentions.map((node) => insert(node.end, `_${suffix}`)),
  )
}

/** `existing` is what the file holds already; the new tests then go after it. */
export async function createDraft(
  path: string,
  code: string,
  existing: string,
  suffix: string,
): Promise<Draft | undefined> {
  let root = await parsePlain(path, code)
  const host = existing && root && familyOf(root) !== 'rust' ? await parsePlain(path, existing) : undefined
  if (root && host && familyOf(root) === 'python') root = await parsePlain(path, renamedApart(root, host, suffix))
  if (!root) return undefined
  const [parsed, nodes, found] = [root, descend(root), testsUnder(root)]
  const all = found
    .filter((test) => !found.some((outer) => outer !== test && contains(outer, test)))
    .map((test) => ({
      ...test,
      node: nodes.find((node) => node.end === test.end && node.start >= test.start && node.parent) ?? parsed,
      code: parsed.source.text.slice(lineStart(parsed.source.text, test.start), test.end),
    }))
  return {
    path,
    root,
    tests: all,
    async compose(tests) {
      const added = `${(await tidyImports(path, withOnly(parsed, all, tests), host)).trim()}\n`
      const gap = existing && (familyOf(parsed) === 'python' ? '\n\n' : '\n') + (existing.endsWith('\n') ? '' : '\n')
      return existing + (gap + added).replaceAll('\n', existing.includes('\r\n') ? '\r\n' : '\n')
    },
  }
}
