import { descend, field, is, textOf, tokensOf, type PlainNode } from '../../syntax/plain.ts'

export interface Import {
  node: PlainNode
  /** The names that it gives the file; empty where they cannot be known. */
  names: string[]
}

function namesBoundBy(node: PlainNode): string[] {
  const text = textOf(node)
  if (text.includes('*') && !/\* as /.test(text)) return []
  switch (node.source.language) {
    case 'go':
      return (
        /^([a-z]\w*) |(\w+)"$/
          .exec(text)
          ?.slice(1)
          .filter((name) => name && !/^v\d+$/.test(name)) ?? []
      )
    case 'java':
      return /(\w+)\s*;/.exec(text)?.slice(1) ?? []
    // A trait is used without being named.
    case 'rust':
      return []
    default: {
      const bound = text.replace(/^from \S+|\bfrom\s*['"][^]*|=[^]*|['"].*|\w+(\.\w+)*\s+as\s|\w+\s*:|\.\w+/g, '')
      return (bound.match(/[\w$]+/g) ?? []).filter((word) => !/^(import|type|const|let|var)$/.test(word))
    }
  }
}

const isRequire = (node: PlainNode) =>
  /^(lexical|variable)_declaration$/.test(node.type) && /^require\(/.test(textOf(field(node.children[1], 'value')))

export function importsOf(root: PlainNode): Import[] {
  return descend(root, (node) => node === root || /^import_(declaration|spec_list)$/.test(node.type))
    .filter((node) => (is(node, 'import') || isRequire(node)) && !textOf(node).includes('__future__'))
    .map((node) => ({ node, names: namesBoundBy(node) }))
}

/** The words of the code outside its imports. */
export function wordsUsedIn(root: PlainNode): Set<string> {
  const imports = importsOf(root)
  const isImported = ({ start }: PlainNode) => imports.some(({ node }) => node.start <= start && start < node.end)
  return new Set(
    tokensOf(root)
      .filter((token) => !isImported(token))
      .map(textOf),
  )
}
