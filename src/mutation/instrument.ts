import { descend, field, is, isProse, parsePlain, partsOf, type PlainNode } from '../syntax/plain.ts'
import { testsUnder, type TestFunction } from '../syntax/tests.ts'
import { familyOf } from './expressions.ts'
import { RECORDERS } from './recorders.ts'
import { PROBE } from './sites.ts'
import { applySplices, insert, lineStart } from './splice.ts'
import type { Site, Splice } from './types.ts'

/** Puts code in front of a node, on a line of its own in Python. */
function lineBefore(node: PlainNode, code: string): Splice {
  const lead = node.source.text.slice(lineStart(node.source.text, node.start), node.start)
  return insert(node.start, lead.trim() === '' ? `${code}\n${lead.replace('\ufeff', '')}` : `${code}; `)
}

/** Adds the recorder after all that must lead a file. `tag` is unique among the files of one run. */
function withRecorder(root: PlainNode, tag: number, splices: readonly Splice[]): string {
  const { banner = '', head, foot } = RECORDERS[familyOf(root)]
  const code = root.children.filter(
    (node) => !isProse(node) && !/^(future_import_statement|hash_bang_line)$/.test(node.type),
  )
  const first = code.find((node) => !(node.type === 'expression_statement' && is(node.children[0], 'string')))
  let opening = insert(first?.start ?? root.end, head(tag))
  if (first?.type === 'package_clause') opening = insert(first.end, head(tag))
  else if (first && familyOf(root) === 'python') opening = lineBefore(first, head(tag))
  return `${applySplices(root.source.text, [insert(code[0]?.start ?? 0, banner), opening, ...splices])}\n${foot(tag)}\n`
}

/** The source with a probe at each numbered site, and with `mutants` in it too. */
export async function withProbes(
  { path, text }: { path: string; text: string },
  tag: number,
  sites: ReadonlyMap<number, Site>,
  mutants: readonly Splice[] = [],
): Promise<string> {
  const root = await parsePlain(path, text)
  if (!root) return applySplices(text, mutants)
  const { probe } = RECORDERS[familyOf(root)]
  const swallowed = (site: Site) =>
    mutants.some(({ start, end }) => [site.start, site.end].some((at) => start < at && at < end))
  const kept = [...sites].filter(([, site]) => !swallowed(site))
  return withRecorder(root, tag, [
    ...kept.toReversed().flatMap(([, site]) => (site.after ? [insert(site.end, site.after)] : [])),
    ...kept.map(([index, site]) => insert(site.start, site.before.replace(PROBE, probe(tag, index)))),
    ...mutants,
  ])
}

function marksAround(body: PlainNode, key: string): Splice[] {
  if (familyOf(body) === 'python') {
    const first = partsOf(body).find((node) => !isProse(node))
    // The local variable dies with the test's frame, and so marks its end.
    return first ? [lineBefore(first, `_patchgate_test = _patchgate.Test("${key}")`)] : []
  }
  const [enter, leave] = [`__patchgate().enter("${key}"); try {`, `} finally { __patchgate().leave("${key}") }`]
  return is(body, 'block')
    ? [insert(body.start + 1, enter), insert(body.end - 1, leave)]
    : [insert(body.start, `{ ${enter} return (`), insert(body.end, `) ${leave} }`)]
}

/** A test file whose tests tell the recorder when they start and end, each as `tag.index`. */
export async function withTestMarks(
  { path, text }: { path: string; text: string },
  tag: number,
): Promise<{ text: string; tests: TestFunction[] } | undefined> {
  const root = await parsePlain(path, text)
  if (!root || !RECORDERS[familyOf(root)].perTest) return undefined
  const tests = testsUnder(root)
  const byEnd = new Map(
    descend(root)
      .filter((node) => is(node, 'call'))
      .map((call) => [call.end, call]),
  )
  const functions = descend(root).filter((node) => is(node, 'function'))
  const marks = tests.flatMap((test, index) => {
    const owner =
      familyOf(root) === 'python'
        ? functions.find((node) => node.end === test.end)
        : partsOf(field(byEnd.get(test.end), 'arguments')).findLast((node) => is(node, 'function'))
    const body = field(owner, 'body')
    return body ? marksAround(body, `${tag}.${index}`) : []
  })
  return marks.length > 0 ? { text: withRecorder(root, tag, marks), tests } : undefined
}
