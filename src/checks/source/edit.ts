import { changedLines } from '../../patch/canonical.ts'
import { textIn } from '../../patch/text.ts'
import type { Place } from '../../report/finding.ts'
import { languageOf } from '../../syntax/parse.ts'
import { contains, descend, isProse, parsePlain, textOf, type PlainNode } from '../../syntax/plain.ts'
import { inlineTestsUnder } from '../../syntax/tests.ts'
import { clip } from '../../words.ts'
import type { Evidence } from '../types.ts'

/** One changed source file, parsed. */
export interface SourceEdit {
  path: string
  root: PlainNode
  /** The file's text before the change; empty for a new file. */
  oldText: string
  addedLines: ReadonlySet<number>
  /** The nodes of the product's code that touch an added line and were not merely moved or laid out anew. */
  fresh: PlainNode[]
}

/** Code that shows or measures the product, and is no part of it. */
export const BESIDE_THE_PRODUCT = /^(?!(.*\/)?src\/main\/)(.*\/)?(_?examples?|bench(es|marks?)?|docs?|fuzz)\//

/** Code without its layout, with one kind of quote, and with `'ta' + 'pe'` in one piece. */
export const squeeze = (text: string): string =>
  text
    .replace(/[\s;]+/g, '')
    .replace(/["`]/g, "'")
    .replace(/(?<=\w)'\+'(?=\w)/g, '')

/** Only nodes up to this size are looked for among the removed lines. */
const MOVED_UP_TO = 400

/** The rules look up and down from each node, which takes too long in the chains of generated code. */
const MAX_DEPTH = 200

/** The nodes outside comments and inline tests. */
export function productNodes(root: PlainNode, matters: (node: PlainNode) => boolean = () => true): PlainNode[] {
  const tests = inlineTestsUnder(root)
  const isCode = (node: PlainNode) =>
    node.named &&
    node.depth < MAX_DEPTH &&
    matters(node) &&
    !isProse(node) &&
    !tests.some((range) => contains(range, node))
  return descend(root, isCode).filter(isCode)
}

function freshNodes(root: PlainNode, addedLines: ReadonlySet<number>, removed: string): PlainNode[] {
  // For each offset, how many characters of added lines come before it.
  const { text } = root.source
  const addedBefore = new Uint32Array(text.length + 1)
  for (let at = 0, line = 1, count = 0; at < text.length; at++) {
    addedBefore[at + 1] = count += Number(addedLines.has(line))
    if (text[at] === '\n') line++
  }
  const isMoved = (node: PlainNode) =>
    node.children.length > 0 && node.end - node.start <= MOVED_UP_TO && removed.includes(squeeze(textOf(node)))
  return productNodes(root, (node) => addedBefore[node.end] !== addedBefore[node.start]).filter(
    (node) => !isMoved(node),
  )
}

export async function readEdits({ changes, roleOf }: Evidence): Promise<SourceEdit[]> {
  const sources = changes
    .filter(({ path }) => languageOf(path) && roleOf(path) === 'source')
    .map((change) => ({ ...change, ...changedLines(change), oldText: textIn(change.before) }))
  const removedText = sources.map(({ oldText, removed }) => {
    const lines = oldText.split('\n')
    return squeeze(removed.map((line) => lines[line - 1]).join(''))
  })
  const edits: SourceEdit[] = []
  for (const { path, after, added, oldText } of sources) {
    const root = after && !path.endsWith('.min.js') && (await parsePlain(path, textIn(after)))
    if (!root) continue
    const addedLines = new Set(added)
    edits.push({ path, root, oldText, addedLines, fresh: freshNodes(root, addedLines, removedText.join('\n')) })
  }
  return edits
}

export const placeOf = ({ path }: SourceEdit, { line }: PlainNode): Place => ({ file: path, line })

/** A piece of code or data, short enough for a sentence. */
export function cite(what: PlainNode | string | number): string {
  const text = (typeof what === 'object' ? textOf(what) : JSON.stringify(what)).replace(/\s+/g, ' ')
  const short = clip(text, 70)
  return typeof what === 'object' ? `\`${short}\`` : short
}
