import { createHash } from 'node:crypto'
import { contains, descend, field, is, isProse, parsePlain, textOf, type PlainNode } from '../syntax/plain.ts'
import { inlineTestsUnder } from '../syntax/tests.ts'
import { calleeOf } from './expressions.ts'
import { arithmetic } from './mutators/arithmetic.ts'
import { comparison } from './mutators/comparison.ts'
import { condition } from './mutators/condition.ts'
import { constant } from './mutators/constant.ts'
import { logic } from './mutators/logic.ts'
import { method } from './mutators/method.ts'
import { pattern } from './mutators/pattern.ts'
import { returnValue } from './mutators/return-value.ts'
import { statement } from './mutators/statement.ts'
import { siteAt } from './sites.ts'
import { keepsState } from './state.ts'
import type { Mutant, Mutator, Site, SourceFile, Splice } from './types.ts'

const MUTATORS: Record<string, Mutator> = {
  comparison,
  arithmetic,
  logic,
  condition,
  constant,
  return: returnValue,
  statement,
  method,
  pattern,
}

/** Types, annotations and the like: no test can be asked to notice a change in them. */
const INERT =
  /^(ERROR|type|\w+_type|type_(annotation|arguments|parameters|alias_declaration|alias_statement|declaration)|(interface|ambient|import)_declaration|decorator|(marker_)?annotation|(inner_)?attribute_item|token_tree|macro_definition|future_import_statement)$/

const LOADS_OR_LOGS =
  /^(require|import|TypeVar|NewType|(\w+\.)?_?(log|logger|logging|LOG|LOGGER)\.(trace|debug|info|warn|warning|error|exception|getLogger)|console\.debug|(trace|debug|info|warn|dbg)!)$/i
const NOT_UNDER_TEST =
  /^\(?(__name__ == .__main__.|(\w+\.)?TYPE_CHECKING|require\.main === module|import\.meta\.main)\)?$/

function isInert(node: PlainNode): boolean {
  if (!node.named || isProse(node) || is(node, 'import') || node.field === 'source') return true
  // Java's interfaces hold code.
  if (INERT.test(node.type)) return !(node.type === 'interface_declaration' && node.source.language === 'java')
  const inner = node.type === 'expression_statement' ? node.children[0] : node
  if (inner && is(inner, 'call')) return LOADS_OR_LOGS.test(calleeOf(inner))
  if (node.type === 'assignment') return /^__\w+__$/.test(textOf(field(node, 'left')))
  return node.type === 'if_statement' && NOT_UNDER_TEST.test(textOf(field(node, 'condition')))
}

export function mutantId(file: string, { start, end, replacement }: Splice): string {
  return createHash('sha256')
    .update(JSON.stringify([file, start, end, replacement]))
    .digest('hex')
    .slice(0, 12)
}

/** Gives nothing for a file that has no grammar or is too large to parse. */
export async function mutateFile(path: string, text: string): Promise<SourceFile | undefined> {
  const root = await parsePlain(path, text)
  if (!root) return undefined
  const inlineTests = inlineTestsUnder(root)
  const isLive = (node: PlainNode) => !isInert(node) && !inlineTests.some((test) => contains(test, node))

  const sites: Site[] = []
  const stateful = new Set<string>()
  const mutants = new Map<string, Mutant>()
  const places = new Map<PlainNode | undefined, Pick<Mutant, 'scope' | 'site'>>()
  for (const node of descend(root, isLive).filter(isLive)) {
    const place = { ...(places.get(node.parent) ?? { scope: path }) }
    if (place.scope === path && is(node, 'function')) {
      place.scope = `${path}:${node.start}`
      if (keepsState(node)) stateful.add(place.scope)
    }
    const site = siteAt(node, place.scope)
    if (site) place.site = sites.push(site) - 1
    places.set(node, place)

    for (const [mutator, mutate] of Object.entries(MUTATORS)) {
      for (const splice of mutate(node)) {
        if (splice.replacement === text.slice(splice.start, splice.end)) continue
        const id = mutantId(path, splice)
        const line = node.line + text.slice(node.start, splice.start).split('\n').length - 1
        if (!mutants.has(id)) mutants.set(id, { ...splice, ...place, id, file: path, line, mutator })
      }
    }
  }
  return { path, text, sites, stateful, mutants: [...mutants.values()].sort((a, b) => a.start - b.start) }
}
