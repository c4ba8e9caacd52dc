import type { Options } from '../options.ts'
import { plainLines } from '../patch/apply.ts'
import { leavesProject } from '../patch/draft.ts'
import type { Tree } from '../patch/types.ts'
import { parseUnified } from '../patch/unified.ts'
import { mentionsIn } from './clues.ts'
import { createIndex } from './imports.ts'
import { hiddenByName, holdsKey } from './shareable.ts'
import type { FixBrief } from './types.ts'

const MARK = '[a line of a file that is not shown]'
/** Shorter lines, such as `return None`, are in every file. */
const TELLING = 10

/** Keeps hidden files from reaching a model by way of diffs and test output. */
export function createScreen(brief: FixBrief, options: Options, isShown: (path: string) => boolean) {
  const { tree, root } = brief
  const isHidden = hiddenByName(tree, options)
  const isHoldout = hiddenByName(tree, { ...options, exclude: [] })
  const withIgnored = {
    ...createIndex(tree.paths),
    has: (path: string) => !leavesProject(path) && Boolean(tree.read(path)),
  }
  return {
    isHoldout,
    diff: (diff: string) => showableDiff(diff, (path) => (tree.read(path) ? isShown(path) : !isHidden(path))),
    /** Empty where it tells of a holdout test's failure. */
    output(output: string): string {
      const mentions = mentionsIn(output, withIgnored, brief)
      const holdsTest = (path: string) => isHoldout(path) && brief.isProtected(path)
      if (mentions.some(({ path, line }) => line && holdsTest(path))) return ''
      const named = new Set([...mentions.map(({ path }) => path), ...brief.failing.flatMap(({ file }) => file ?? [])])
      const hidden = [...named].filter((path) => !isShown(path))
      return withoutQuotes(root ? output.replaceAll(`${root}/`, '') : output, hidden, tree).trim()
    },
  }
}

/** A diff without the files that a model may not see. */
function showableDiff(diff: string, allows: (path: string) => boolean): string {
  const sections = diff.split(/^(?=diff --git )/m).filter((section) => {
    const header = Buffer.from(section.split(/^(?:@@|GIT binary patch)/m, 1)[0] ?? '').toString('latin1')
    const [file] = parseUnified(header.split('\n'))
    const names = [file?.from, file?.to].flatMap((name) => (name ? Buffer.from(name, 'latin1').toString() : []))
    const paths = names.map((name) => (file?.bare ? name : name.slice(2)))
    return (
      paths.length > 0 && paths.every(allows) && !holdsKey(section) && !/^GIT binary patch$|mode 120000$/m.test(section)
    )
  })
  return sections.join('')
}

/** Runners print the source around each stack frame. This takes out the lines that come from the `hidden` files. */
function withoutQuotes(output: string, hidden: readonly string[], tree: Tree): string {
  const quotable = hidden
    .flatMap((path) => plainLines(tree.read(path)?.bytes.subarray(0, 2 ** 21) ?? Buffer.alloc(0)))
    .map((line) => line.trim())
    .filter((line) => line.length >= TELLING)
  const endings = new Map<string, string[]>()
  for (const line of new Set(quotable))
    endings.set(line.slice(-TELLING), [line, ...(endings.get(line.slice(-TELLING)) ?? []).slice(0, 5000)])
  const isQuote = (line: string) => endings.get(line.slice(-TELLING))?.some((quoted) => line.endsWith(quoted))
  return output
    .split('\n')
    .map((line) => (isQuote(line.trimEnd()) ? MARK : line))
    .join('\n')
}
