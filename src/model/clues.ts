import { posix } from 'node:path'
import { blockAt } from '../patch/outline.ts'
import type { TestResult } from '../runners/types.ts'
import type { Index } from './imports.ts'
import type { Source } from './source.ts'

export interface Mention {
  path: string
  line?: number
}

const INSTALLED = /(^|\/)(node_modules|site-packages|dist-packages|\.cargo|rustc|pkg\/mod|lib\/python[\d.]+)\//

/** The project's files that stack frames, compiler messages or a sentence name, in order. */
export function mentionsIn(
  text: string,
  index: Index,
  { root, directory }: { root: string; directory: string },
): Mention[] {
  const plain = root ? text.replaceAll(`${root}/`, ' ') : text
  const places = plain.matchAll(
    /(?<![^\s"'`(<:=,])([^\s"'`(<:=,]{1,300}\.[a-z]\w{0,9})(?:(?::\[?|\(|", line )(\d+))?/gi,
  )
  return [...places].flatMap(([, written = '', line]) => {
    const name = posix.normalize(written.replaceAll('\\', '/'))
    if (INSTALLED.test(name)) return []
    const direct = [posix.join(directory, name), name].find((path) => index.has(path))
    const path = direct ?? index.endingIn(name, `${directory}/`)[0]
    return path ? { path, line: line ? Number(line) : undefined } : []
  })
}

/** The lines of a failing test: found by its stated line, or else by its name. */
export function linesOfTest({ name, line }: TestResult, { lines }: Source): { start: number; end: number } | undefined {
  // Parameters and subtests follow the name that the source has.
  const stems = [name, name.replace(/[[(/].*/s, ''), name.replace(/.*(::|\.| > )/s, '')].filter(
    (stem) => stem.length > 2,
  )
  const declares = (text: string, stem: string) => {
    const at = text.indexOf(stem)
    return at > 0 && /^[\s'"`]$/.test(text.charAt(at - 1)) && /^[('"`<]/.test(text.slice(at + stem.length))
  }
  const found = stems
    .map((stem) => lines.flatMap((text, index) => (declares(text, stem) ? index : [])))
    .find((indexes) => indexes.length > 0)
  const nearest = found?.sort((a, b) => Math.abs(a - (line ?? 0)) - Math.abs(b - (line ?? 0)))[0]
  const start = nearest ?? (line ? line - 1 : undefined)
  return start === undefined ? undefined : blockAt(lines, start)
}

export const identifiersIn = (text: string) => new Set(text.match(/[A-Za-z_$][\w$]+/g))

/** `parseHTTPDates` gives parse, http and date. */
export function wordsIn(text: string): Set<string> {
  const words = new Set(text.match(/[A-Z]{3,}(?![a-z])|[A-Za-z][a-z]{2,}/g))
  return new Set([...words].map((word) => word.toLowerCase().replace(/(?<=\w{3})(ing|ed|es|s|e)$/, '')))
}

/** What a file's name says of its subject: the same for `parser.py`, `test_parser.py` and `parser/index.ts`. */
export function subjectOf(path: string): string {
  const name = path.replace(/\/(src\/)?(index|__init__|mod|lib|main|tests?)\.\w+$/, '')
  return name
    .slice(name.lastIndexOf('/') + 1)
    .replace(/\..*|^[Tt]est_?|([-_](tests?|spec)|Tests?|IT)(?=\.)/g, '')
    .replace(/[-_]/g, '')
    .toLowerCase()
}
