import { plainLines } from '../patch/apply.ts'
import type { Tree } from '../patch/types.ts'
import { parseUnified } from '../patch/unified.ts'
import { holdsKey } from './shareable.ts'

const MARK = '[a line of a file that is not shown]'
/** Shorter lines, such as `return None`, are in every file. */
const TELLING = 10

/** A diff without the files that a model may not see. */
export function showableDiff(diff: string, allows: (path: string) => boolean): string {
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
export function withoutQuotes(output: string, hidden: readonly string[], tree: Tree): string {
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
