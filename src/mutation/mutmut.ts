import { z } from 'zod'
import { UserError } from '../errors.ts'
import { descend, enclosing, field, parsePlain, textOf, type PlainNode } from '../syntax/plain.ts'
import { mutantId, mutateFile } from './find.ts'
import { lineAt } from './splice.ts'
import type { Mutant, Outcome, Outcomes, SourceFile, Splice } from './types.ts'

/** mutmut 3 writes one of these beside each mutated file. */
export const metaSchema = z.object({ exit_code_by_key: z.record(z.string(), z.number().nullable()) })

const STATUS_BY_EXIT_CODE: [Outcome['status'], number[]][] = [
  ['survived', [0]],
  ['killed', [1, 3, -11, -9]],
  ['unreached', [5, 33]],
  ['timeout', [24, -24, 36, 152, 255]],
]

/** mutmut calls a function's copies `x_name__mutmut_N`, and a method's `xǁClassǁname__mutmut_N`. */
function mangledName(definition: PlainNode): string {
  const name = textOf(field(definition, 'name'))
  const owner = enclosing(definition, (outer) => outer.type === 'class_definition')
  return owner ? `xǁ${textOf(field(owner, 'name'))}ǁ${name}` : `x_${name}`
}

const definitionsIn = (root: PlainNode | undefined) =>
  root
    ? descend(root, (node) => node.type !== 'function_definition').filter((node) => node.type === 'function_definition')
    : []

/** The smallest splice that turns the text at `offset` from `before` into `after`. */
function difference(offset: number, before: string, after: string): Splice {
  const shorter = Math.min(before.length, after.length)
  let [head, tail] = [0, 0]
  while (head < shorter && before[head] === after[head]) head++
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  return {
    start: offset + head,
    end: offset + before.length - tail,
    replacement: after.slice(head, after.length - tail),
  }
}

/** The text of each copy, from its parameters to the next copy. The whole file can be too large to parse. */
function copiesIn(generated: string): Map<string, string> {
  const starts = [...generated.matchAll(/^([ \t]*)(?:async )?def (x\S+__mutmut_(?:\d+|orig))(?=[([])/gm)]
  return new Map(
    starts.map(({ index, 0: header, 2: name = '' }, position) => [
      name,
      generated.slice(index + header.length, starts[position + 1]?.index),
    ]),
  )
}

/** Turns mutmut's copies of whole functions into mutants of the source itself. */
export async function readMutmut(
  { path, text }: { path: string; text: string },
  generated: string,
  meta: z.infer<typeof metaSchema>,
  outcomes: Outcomes,
): Promise<SourceFile> {
  const originals = new Map(definitionsIn(await parsePlain(path, text)).map((node) => [mangledName(node), node]))
  const copies = copiesIn(generated)
  const { sites = [], stateful = new Set<string>() } = (await mutateFile(path, text)) ?? {}
  const mutants: Mutant[] = []
  for (const [key, code] of Object.entries(meta.exit_code_by_key)) {
    const name = key.slice(key.lastIndexOf('.') + 1)
    const original = originals.get(name.replace(/__mutmut_\d+$/, ''))
    const copy = copies.get(name)
    const offset = field(original, 'name')?.end
    if (code === null || !original || copy === undefined || offset === undefined) {
      throw new UserError(`mutmut left no usable result for ${key}. Run "mutmut run" by hand to see why.`)
    }
    const lead = text.slice(text.lastIndexOf('\n', original.start) + 1, offset)
    const indent = /^[ \t]*/.exec(lead)?.[0] ?? ''
    const [parsed] = definitionsIn(await parsePlain(path, `${indent ? 'class C:\n' : ''}${lead}${copy}`))
    const mutated = parsed?.source.text.slice(field(parsed, 'name')?.end, parsed.end) ?? ''
    const lineEnding = text.includes('\r\n') ? '\r\n' : '\n'
    const splice = difference(offset, text.slice(offset, original.end), mutated.replace(/\r?\n/g, lineEnding))
    const site = sites.findLastIndex(({ start, end }) => start <= splice.start && splice.end <= end)
    const id = mutantId(`${path}:${name}`, splice)
    const place = { scope: `${path}:${original.start}`, site: site === -1 ? undefined : site }
    mutants.push({ ...splice, ...place, id, file: path, line: lineAt(text, splice.start), mutator: name })
    outcomes.set(id, { status: STATUS_BY_EXIT_CODE.find(([, codes]) => codes.includes(code))?.[0] ?? 'invalid' })
  }
  return { path, text, sites, stateful, mutants: mutants.sort((a, b) => a.start - b.start) }
}
