import path from 'node:path'
import { descend, field, textOf, type PlainNode } from '../../syntax/plain.ts'
import { bind, contentOf, memberOf, valueOf, type Scope, type Value } from './values.ts'

/** The same for every spelling of a module, and from whichever folder a test is moved to. */
export function javascriptModule(file: string, specifier: string): Value {
  const resolved = specifier.startsWith('.') ? path.posix.join(path.posix.dirname(file), specifier) : specifier
  return valueOf(`<${resolved.replace(/^node:|(\/index)?(\.[cm]?[jt]sx?)?\/?$/g, '')}>`)
}

function pythonModule(file: string, name: string): Value {
  const dots = /^\.*/.exec(name)?.[0].length ?? 0
  const from = dots > 0 ? file.split('/').slice(0, -dots) : []
  return valueOf([...from, ...name.slice(dots).split('.')].filter(Boolean).join(' . '))
}

/** Binds imported names to their origin, so that a stand-in of the same name is not taken for the real thing. */
export function bindImport(file: string, node: PlainNode, scope: Scope): void {
  if (node.source.language === 'python') {
    const from = field(node, 'module_name')
    for (const imported of node.children.filter((child) => child.field === 'name')) {
      const name = textOf(field(imported, 'name') ?? imported)
      const value = from ? memberOf(pythonModule(file, textOf(from)), name) : pythonModule(file, name)
      if (from || field(imported, 'alias')) bind(scope, field(imported, 'alias') ?? imported, value)
    }
    return
  }
  const source = field(node, 'source')
  if (!source) return
  const module = javascriptModule(file, contentOf(source))
  for (const part of descend(node, ({ type }) => type !== 'import_specifier')) {
    if (part.type === 'identifier') bind(scope, part, module)
    if (part.type !== 'import_specifier') continue
    bind(scope, field(part, 'alias', 'name'), memberOf(module, textOf(field(part, 'name'))))
  }
}
