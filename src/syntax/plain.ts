import { NODES, type NodeNames } from './nodes.ts'
import { languageOf, withSyntax, type Language, type SyntaxNode } from './parse.ts'

export interface Source {
  language: Language
  text: string
}

/** A syntax node as plain data: it outlives the parser's tree, and walking it makes no calls into WebAssembly. */
export interface PlainNode {
  source: Source
  type: string
  /** Its role in its parent, such as `condition`. */
  field: string | undefined
  /** False for keywords, operators and punctuation. */
  named: boolean
  start: number
  end: number
  /** Counted from 1. */
  line: number
  depth: number
  parent: PlainNode | undefined
  children: PlainNode[]
}

/** Larger files are generated, and parsing them would take seconds. */
const MAX_CHARACTERS = 1_000_000

function copyTree(root: SyntaxNode, source: Source): PlainNode {
  const cursor = root.walk()
  let line = 1
  let lineEnd = source.text.indexOf('\n')
  const copy = (parent: PlainNode | undefined): PlainNode => {
    const start = cursor.startIndex
    for (; lineEnd !== -1 && lineEnd < start; line++) lineEnd = source.text.indexOf('\n', lineEnd + 1)
    const [type, field, named] = [cursor.nodeType, cursor.currentFieldName ?? undefined, cursor.nodeIsNamed]
    const depth = parent ? parent.depth + 1 : 0
    const node = { source, type, field, named, start, end: cursor.endIndex, line, depth, parent, children: [] }
    parent?.children.push(node)
    return node
  }
  const top = copy(undefined)
  try {
    for (let node = top; ;) {
      if (cursor.gotoFirstChild()) {
        node = copy(node)
        continue
      }
      while (!cursor.gotoNextSibling()) {
        if (!node.parent) return top
        cursor.gotoParent()
        node = node.parent
      }
      node = copy(node.parent)
    }
  } finally {
    cursor.delete()
  }
}

/** Gives nothing for a language without a grammar, or a file past the size limit. */
export async function parsePlain(path: string, text: string): Promise<PlainNode | undefined> {
  const language = languageOf(path)
  if (!language || text.length > MAX_CHARACTERS) return undefined
  return withSyntax(language, text, (root) => copyTree(root, { language, text }))
}

export const textOf = (node: PlainNode | undefined): string => node?.source.text.slice(node.start, node.end) ?? ''

export const is = (node: PlainNode | undefined, ...kinds: (keyof NodeNames)[]): boolean =>
  node !== undefined && node.named && kinds.some((kind) => NODES[node.source.language][kind].includes(node.type))

/** The child in the first of these roles that the node has. */
export function field(node: PlainNode | undefined, ...names: string[]): PlainNode | undefined {
  for (const name of names) {
    const child = node?.children.find((candidate) => candidate.field === name)
    if (child) return child
  }
  return undefined
}

/** The children that are neither punctuation nor comments. */
export const partsOf = (node: PlainNode | undefined): PlainNode[] =>
  node?.children.filter((child) => child.named && !is(child, 'comment')) ?? []

/** The node and all below it, in the order of the text. `enter` says whether to look inside a node. */
export function descend(root: PlainNode, enter: (node: PlainNode) => boolean = () => true): PlainNode[] {
  const found: PlainNode[] = []
  const stack = [root]
  for (let node = stack.pop(); node; node = stack.pop()) {
    found.push(node)
    if (enter(node)) for (const child of node.children.toReversed()) stack.push(child)
  }
  return found
}

/** The nearest node around this one for which `matches` holds. */
export function enclosing(node: PlainNode, matches: (node: PlainNode) => boolean): PlainNode | undefined {
  let outer = node.parent
  while (outer && !matches(outer)) outer = outer.parent
  return outer
}

export const contains = (outer: { start: number; end: number }, inner: { start: number; end: number }): boolean =>
  outer.start <= inner.start && inner.end <= outer.end

export const isDocstring = (node: PlainNode): boolean =>
  node.source.language === 'python' &&
  node.type === 'expression_statement' &&
  node.children.length === 1 &&
  node.children[0]?.type === 'string' &&
  !node.children[0].children.some((part) => part.type === 'interpolation')

export const isProse = (node: PlainNode): boolean => is(node, 'comment') || isDocstring(node)

/** The smallest pieces of the code, without comments and docstrings. A string is one piece. */
export function tokensOf(root: PlainNode): PlainNode[] {
  const isWhole = (node: PlainNode) =>
    node.children.length === 0 ||
    node.type === 'regex' ||
    (is(node, 'string') && !node.children.some(({ type }) => /^(interpolation|template_substitution)$/.test(type)))
  return descend(root, (node) => !isProse(node) && !isWhole(node)).filter((node) => isWhole(node) && !isProse(node))
}
