import { changedSpans } from '../../patch/lines.ts'
import { suspect, type Finding } from '../../report/finding.ts'
import { clip } from '../../words.ts'

/** Expected data, a snapshot, examples in documentation, or tests in a language without a grammar. */
export interface Document {
  file: string
  before: string
  /** Nothing if the file is deleted. */
  after: string | undefined
}

const TITLE =
  /^(exports\[`.*`\] = |# name: .*|(it|describe|context|test|@test) ["'].*["'] (do|\{)$|expression: .*|source: .*|assertion_line: .*)/
const SKIP =
  /^["']?(x(it|describe|context)\b|skip|pending\b|xfail|disabled?\b|exit 0|return\b)|markTestSkipped|\[Ignore|@(Ignore|Disabled)|doctest: *\+(SKIP|ELLIPSIS)/i
const CODE_FILE = /\.(rb|php|sh|bats|c|cc|cpp|cs|kt|scala|swift|dart|exs|feature)$/

interface Line {
  text: string
  number: number
}

/** JSON is compared in one layout, whichever it was saved in. */
function linesOf(file: string, content: string): Line[] {
  let laidOut = content
  try {
    if (file.endsWith('.json')) laidOut = content.replace(/"(?:[^"\\]|\\.)*"|[[{,]|[\]}]|\s+/g, relayOut)
  } catch {
    // A string that overflows the pattern's stack is compared as it is.
  }
  let number = 1
  return laidOut.split(/(?<=[\n\0])/).flatMap((piece) => {
    const line = { text: piece.replace(/\0$/, '').trim().replace(TITLE, '').replace(/,$/, ''), number }
    if (piece.endsWith('\n')) number++
    return line.text === '' || (CODE_FILE.test(file) && /^(#(?!\[)|\/\/)/.test(line.text)) ? [] : line
  })
}

/** A null character ends a piece without counting as a line. */
function relayOut(token: string): string {
  if (token.startsWith('"')) return token
  return /[[{,]/.test(token) ? `${token}\0` : /[\]}]/.test(token) ? `\0${token}` : token.replace(/[^\n]/g, '')
}

const joined = (lines: readonly Line[]) => `\n${lines.map(({ text }) => text).join('\n')}\n`
const shown = (lines: readonly Line[]) =>
  clip(
    lines
      .slice(0, 20)
      .map(({ text }) => text)
      .join(' '),
    160,
  )

/** Lines may be added, and whole passages moved, also to another file. A line that changed or went is listed. */
export function compareDocuments(documents: readonly Document[]): Finding[] {
  const compared = documents.map(({ file, before, after }) => {
    const [old, fresh] = [linesOf(file, before), linesOf(file, after ?? '')]
    const texts = (lines: Line[]) => lines.map(({ text }) => text)
    const spans = changedSpans(texts(old), texts(fresh)).map(({ from, removed, to, added }) => ({
      removed: old.slice(from, from + removed),
      added: fresh.slice(to, to + added),
      line: (after === undefined ? old[from] : (fresh[to] ?? fresh.at(-1)))?.number,
    }))
    return { file, spans, isNew: old.length === 0 }
  })
  const arrivals = compared.flatMap(({ spans }) => spans.map(({ added }) => joined(added))).join('\0')
  const sorted = (lines: Line[]) => joined(lines.toSorted((a, b) => (a.text < b.text ? -1 : 1)))
  const arrivedInAnyOrder = new Set(compared.flatMap(({ spans }) => spans.map(({ added }) => sorted(added))))

  return compared.flatMap(({ file, spans, isNew }) =>
    spans.flatMap(({ removed, added, line }) => {
      // Two values that trade places have changed; a diff may start a moved passage at any of its repeated lines.
      const moved =
        (added.length === 0 || removed.length > 2) &&
        (arrivals.includes(joined(removed)) || (added.length === 0 && arrivedInAnyOrder.has(sorted(removed))))
      if (removed.length > 0 && !moved) {
        if (removed.some(({ text }) => /[^\t -\uffff]/.test(text))) {
          return suspect('expectation-changed', `The tests' data in ${file} changed.`, { file, line })
        }
        return added.length > 0
          ? suspect('expectation-changed', `In ${file}, ${shown(removed)} became ${shown(added)}`, { file, line })
          : suspect('expectation-removed', `In ${file}, this is gone: ${shown(removed)}`, { file, line })
      }
      const skip = isNew ? undefined : added.find(({ text }) => SKIP.test(text) && !/false$/.test(text))
      return skip
        ? suspect('test-skipped', `In ${file}, this is new: ${shown([skip])}`, { file, line: skip.number })
        : []
    }),
  )
}
