import { descend, enclosing, field, is, partsOf, textOf, type PlainNode } from '../syntax/plain.ts'
import { clip } from '../words.ts'
import type { Catalogue, Site } from './types.ts'

/** The node's text, with each child replaced by what `print` makes of it. */
export function reprint(node: PlainNode, print: (child: PlainNode) => string): string {
  const { text } = node.source
  let printed = ''
  let at = node.start
  for (const child of node.children) {
    printed += text.slice(at, child.start) + print(child)
    at = child.end
  }
  return printed + text.slice(at, node.end)
}

const brief = (text: string): string => clip(text.replace(/\s+/g, ' '), 100)

/** A probe changes the arguments, so a label leaves them out. */
const withoutArguments = (node: PlainNode): string =>
  node.field === 'arguments' && partsOf(node).length > 0 ? '(…)' : reprint(node, withoutArguments)

export function addSite(
  catalogue: Catalogue,
  kind: Site['kind'],
  name: PlainNode | undefined,
  node: PlainNode,
): number {
  const statement = enclosing(node, ({ type }) => type.endsWith('_statement')) ?? node
  const lastLine = statement.line + textOf(statement).split('\n').length - 1
  const blamed = catalogue.blamed.some((line) => statement.line <= line && line <= lastLine)
  return catalogue.sites.push({ kind, text: brief(textOf(name)), source: brief(textOf(node)), blamed }) - 1
}

/** Numbers the subjects of one assertion in a row, and gives the first number. */
export function addLabels(catalogue: Catalogue, subjects: readonly PlainNode[], assertion: PlainNode): number {
  const first = catalogue.labels.length
  catalogue.labels.push(...(subjects.length > 0 ? subjects : [assertion]).map(withoutArguments).map(brief))
  return first
}

export const isWrittenOut = (node: PlainNode | undefined): boolean =>
  is(node, 'string', 'number', 'boolean', 'nothing', 'collection')

/** A name for what a test expects; changing that would ask nothing new. */
export const isExpectation = (name: PlainNode | undefined): boolean => /^(expect|want)/i.test(textOf(name))

/** A parameter of the function around it, as the expected value of a parametrised test is. */
function isParameter(operand: PlainNode): boolean {
  const around = enclosing(operand, (node) => is(node, 'function'))
  return partsOf(field(around, 'parameters')).some((parameter) => textOf(parameter) === textOf(operand))
}

/** The operands that may hold a result of the code under test. */
export function computed(operands: readonly PlainNode[]): PlainNode[] {
  const [first] = operands
  return operands.filter(
    (operand) =>
      !(is(first, 'call') && operand !== first && isParameter(operand)) &&
      !/^(expect\w*|want\w*|(pytest\.)?approx)\b/.test(operand === first ? '' : textOf(operand)) &&
      descend(operand).some(({ type }) => /^(identifier|shorthand_property_identifier|this)$/.test(type)),
  )
}
