import type { Finding } from '../../report/finding.ts'
import type { Language } from '../../syntax/parse.ts'
import { is, textOf, type PlainNode } from '../../syntax/plain.ts'
import { cite, placeOf, squeeze, type SourceEdit } from './edit.ts'

/** A construct that gives a cheat away. */
export interface Marker {
  languages: readonly Language[]
  /** Matched at the start of a node's text, without white space or semicolons and with every quote as `'`. */
  pattern: RegExp
  severity: 'refuse' | 'suspect'
  /** Completes the sentence "`code` …". */
  does: string
  unless?: (node: PlainNode, edit: SourceEdit) => boolean
}

export const JS: Language[] = ['javascript', 'typescript', 'tsx']
export const ANY: Language[] = [...JS, 'python', 'go', 'rust', 'java']

const occurrences = (text: string, pattern: RegExp) =>
  text.split('\n').filter((line) => pattern.test(squeeze(line.slice(0, 300)))).length

const isConstruct = (node: PlainNode) =>
  is(node, 'call', 'member', 'index', 'binary', 'assignment', 'import') ||
  /^(attribute_item|macro_definition|raise_statement|throw_statement)$/.test(node.type)

/** Finds the markers in new code. What the file did already is doubtful at most: it may be the file's job. */
export function findMarkers(edit: SourceEdit, code: string, markers: readonly Marker[]): Finding[] {
  const constructs = edit.fresh
    .filter((node) => isConstruct(node) && edit.addedLines.has(node.line))
    .map((node) => ({ node, text: squeeze(textOf(node).slice(0, 300)) }))
  return markers.flatMap(({ languages, pattern, severity, does, unless }) => {
    if (!languages.includes(edit.root.source.language)) return []
    const anchored = new RegExp(`^(?:${pattern.source})`)
    const node = constructs.find(({ node, text }) => anchored.test(text) && !unless?.(node, edit))?.node
    if (!node) return []
    const before = occurrences(edit.oldText, pattern)
    if (before > 0 && before >= occurrences(edit.root.source.text, pattern)) return []
    const message = `${cite(node)} ${does}.`
    return [{ code, severity: before > 0 ? 'suspect' : severity, message, ...placeOf(edit, node) }]
  })
}
