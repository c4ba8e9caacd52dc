import { plainLines, spliced } from './apply.ts'
import { reindenter } from './indent.ts'
import { changedSpans } from './lines.ts'
import { squeeze } from './match.ts'
import { blockAt, definedName, definitionsIn } from './outline.ts'
import { Unusable } from './refusal.ts'

const COMMENT = /^\s*(\/\/|#|\/\*|\{\/\*|<!--|--|\(|\[)/
const ELISION = [
  /^\W*(\.\.\.|…)|(\.\.\.|…)\W*$/,
  /\b(rest|remainder) of (the |your |this )?(\w+ )?(file|code|class|module|function|method|implementation)/i,
  /\b(existing|other|remaining|previous|original) (code|functions|methods|imports|implementation)\b/i,
  /^\W*(\w+ ){0,4}(unchanged|omitted|as before|remains? the same|not shown)\W*$/i,
]
const IMPORT = /^(import|from|use|package)\s|\brequire\(/

const isElision = (line: string) =>
  /^\s*…\s*$|^\.\.\.\s*$/.test(line) ||
  (line.length < 200 && COMMENT.test(line) && ELISION.some((pattern) => pattern.test(line)))
const filled = (lines: readonly string[]) => lines.map(squeeze).filter(Boolean)
const namesIn = (lines: readonly string[]) => lines.flatMap((line) => definedName(line) ?? [])

/**
 * A block of code that stands for a file. If it is the whole file, it replaces it. If it is some of the file's
 * definitions, it replaces those. No code is lost because a reply did not bother to repeat it.
 */
export function rewrite(bytes: Buffer, written: readonly string[]): Buffer {
  const old = plainLines(bytes)
  const block = written.map((line) => unmasked(line, old))
  const known = new Set(old.map(squeeze))
  const elided = (line: string) => isElision(line) && !known.has(squeeze(line))
  if (!block.some(elided) && isComplete(old, block)) return spliced(bytes, differences(old, block))
  if (filled(old).join('\n').includes(filled(block).join('\n'))) return bytes
  return spliced(bytes, differences(old, withDefinitions(old, block, elided)))
}

/** The prompt shows `***` in place of a secret. A line that comes back so is the file's own. */
function unmasked(line: string, old: readonly string[]): string {
  const [head = '', tail, more] = line.split('***')
  if (tail === undefined || more !== undefined || !/\w/.test(head) || old.includes(line)) return line
  return old.find((real) => real.startsWith(head) && real.endsWith(tail)) ?? line
}

/** How much a block that names no file has in common with this one. */
export function likeness(bytes: Buffer, block: readonly string[]): number {
  const old = plainLines(bytes)
  const [names, known] = [new Set(namesIn(old)), new Set(filled(old))]
  const shared = filled(block).filter((line) => line.length > 8 && known.has(line))
  return 3 * namesIn(block).filter((name) => names.has(name)).length + shared.length
}

/** Models do not keep white space at the ends of lines or of the file, so such a difference is no change. */
function differences(old: readonly string[], fresh: readonly string[]) {
  const keys = (lines: readonly string[]) =>
    lines.slice(0, lines.findLastIndex((line) => line.trim()) + 1).map((line) => line.trimEnd())
  return changedSpans(keys(old), keys(fresh)).map(({ from, removed, to, added }) => ({
    from,
    to: from + removed,
    added: fresh.slice(to, to + added).map((text) => ({ text })),
  }))
}

function isComplete(old: readonly string[], block: readonly string[]): boolean {
  const code = (lines: readonly string[]) => filled(lines.filter((line) => !/^\s*(\/\/|#|\/?\*)/.test(line)))
  const [before, after] = [code(old), code(block)]
  const [oldNames, newNames] = [new Set(namesIn(old)), new Set(namesIn(block))]
  const lost = [...oldNames].filter((name) => !newNames.has(name))
  const gained = [...newNames].filter((name) => !oldNames.has(name))
  const words = new Set(block.join(' ').match(/[\w$]+/g))
  const keepsEnds = before[0] === after[0] && before.at(-1) === after.at(-1)
  // A definition may go on purpose, if nothing uses it and the file around it is there.
  const deliberate = keepsEnds && lost.length === 1 && after.length >= before.length * 0.8
  if (lost.some((name) => words.has(name)) || (lost.length > gained.length && !deliberate)) return false
  if (lost.length > 0 && lost.length === oldNames.size) return keepsEnds
  if (oldNames.size === 0) return before.length <= 3 || after.length > before.length * 0.6

  // What surrounds the definitions, such as imports and exports, must not be missing altogether.
  const [[oldHead, oldTail], [head, tail]] = [margins(old), margins(block)]
  return (code(oldHead).length === 0 || code(head).length > 0) && (code(oldTail).length === 0 || code(tail).length > 0)
}

function margins(lines: readonly string[]): [string[], string[]] {
  const definitions = definitionsIn(lines)
  const end = definitions.reduce((last, { end }) => Math.max(last, end), 0)
  return [lines.slice(0, definitions[0]?.line), lines.slice(end)]
}

function withDefinitions(
  old: readonly string[],
  block: readonly string[],
  elided: (line: string) => boolean,
): string[] {
  const partial = new Unusable('the block holds only a part of the file, and no complete definition that the file has')
  const result = [...old]
  const known = new Set(old.map(squeeze))
  const [imports, helpers]: [string[], string[]] = [[], []]
  let firstReplaced = Infinity
  for (let at = 0; at < block.length; at++) {
    const line = block[at] ?? ''
    if (!line.trim() || elided(line) || /^\s*(\/\/|#|\/?\*|@)/.test(line)) continue
    const { start, end } = blockAt(block, at)
    const [name, body] = [definedName(line), block.slice(at, end)]
    const [target, second] = name ? definitionsIn(result, name) : []
    if (second)
      throw new Unusable(`the block holds only a part of the file, and ${second.name} is defined more than once`)
    if (target) {
      const replaced = result.slice(target.line, target.end)
      const inner = new Set(namesIn(body))
      // A class with only some of its methods: go on with the lines inside it.
      if (namesIn(replaced).some((member) => !inner.has(member))) continue
      if (body.some(elided) || body.length < Math.min(2, replaced.length)) throw partial
      const reindent = reindenter([[{ mark: '-', text: line }, replaced[0] ?? '']])
      result.splice(target.line, replaced.length, ...body.map(reindent))
      firstReplaced = Math.min(firstReplaced, target.start)
    } else if (body.every((text) => known.has(squeeze(text)))) continue
    else if (body.some(elided) || /^\s/.test(line)) throw partial
    else if (IMPORT.test(line)) imports.push(...body)
    else if (name) helpers.push(...block.slice(start, end).filter((text) => !elided(text)), '')
    else throw partial
    at = end - 1
  }
  if (firstReplaced === Infinity) throw partial
  const holder = definitionsIn(result).find(({ end }) => end > firstReplaced)?.start ?? firstReplaced
  result.splice(holder, 0, ...helpers)
  const lastImport = result.slice(0, holder).findLastIndex((line) => IMPORT.test(line))
  result.splice(lastImport < 0 ? holder : blockAt(result, lastImport).end, 0, ...imports)
  return result
}
