import { posix } from 'node:path'
import { languageOf, type Language } from '../syntax/parse.ts'

/** Finds the project's files by the ends of their paths, which works without reading any build settings. */
export interface Index {
  has(path: string): boolean
  /** The files whose paths end in `tail`, or in whose path `tail` ends, with the most in common with `near` first. */
  endingIn(tail: string, near: string): string[]
  inFolder(folder: string): string[]
  /** The folder whose path ends like `name`, as far as any does. */
  folderFor(name: string): string | undefined
}

export function createIndex(paths: readonly string[]): Index {
  const group = (names: Iterable<string>, key: (name: string) => string) => {
    const groups = new Map<string, string[]>()
    for (const name of names) (groups.get(key(name)) ?? groups.set(key(name), []).get(key(name)))?.push(name)
    return groups
  }
  const base = (path: string) => path.slice(path.lastIndexOf('/') + 1)
  const [listed, byName, byFolder] = [new Set(paths), group(paths, base), group(paths, (path) => posix.dirname(path))]
  const foldersByName = group(byFolder.keys(), base)
  const common = (a: string, b: string) => a.split('/').findIndex((part, index) => part !== b.split('/')[index])
  const related = (a: string, b: string) => `/${a}`.endsWith(`/${b}`) || b.endsWith(`/${a}`)
  return {
    has: (path) => listed.has(path),
    endingIn: (tail, near) =>
      (byName.get(base(tail)) ?? [])
        .filter((path) => related(path, tail))
        .map((path) => ({ path, fit: Math.min(path.length, tail.length) * 100 + common(path, near) }))
        .sort((a, b) => b.fit - a.fit || a.path.length - b.path.length)
        .map(({ path }) => path),
    inFolder: (folder) => byFolder.get(folder) ?? [],
    folderFor: (name) =>
      (foldersByName.get(base(name)) ?? [])
        .filter((folder) => related(folder, name))
        .sort((a, b) => b.length - a.length)[0],
  }
}

type Resolver = (path: string, text: string, index: Index) => string[]

const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1] ?? '')
const first = (tails: string[], near: string, index: Index) =>
  tails.flatMap((tail) => index.endingIn(tail, near).filter((path) => path.length >= tail.length)).slice(0, 1)
const siblings = (folder: string, extension: string, index: Index) =>
  index.inFolder(folder).filter((path) => path.endsWith(extension) && !path.endsWith('_test.go'))

const SCRIPT_ENDINGS = ['.ts', '.tsx', '.js', '.jsx', '.mjs', '.cjs', '.mts', '.cts', '.vue', '.svelte', '.json']

const javascript: Resolver = (path, text, index) =>
  captures(text, /\b(?:from|import|require|mock)\s*\(?\s*['"]([^'"\n]+)['"]/g).flatMap((specifier) => {
    const spellings = (name: string) => {
      const stem = name.replace(/\.[cm]?jsx?$|\/$/, '')
      const folder = posix.basename(stem)
      const stems = [
        stem,
        ...['index', 'src/index', 'lib/index', `lib/${folder}`].map((entry) => posix.join(stem, entry)),
      ]
      return [name, ...stems.flatMap((each) => SCRIPT_ENDINGS.map((ending) => each + ending))]
    }
    if (specifier.startsWith('.')) {
      const target = posix.join(posix.dirname(path), specifier)
      const built = target.replace(/(^|\/)(dist|build|lib|out)(\/|$)/, '$1src$3')
      return [target, built].flatMap(spellings).find((spelling) => index.has(spelling)) ?? []
    }
    if (specifier.startsWith('node:')) return []
    // An alias such as `@/lib/x`, or a package of the same repository.
    const name = specifier.replace(/^([@~#$][\w-]*\/|#)/, '')
    return first([...spellings(name), ...spellings(name.replace('/', '/src/'))], path, index)
  })

const python: Resolver = (path, text, index) =>
  [...text.matchAll(/^[ \t]*(?:from +([\w.]+) +)?import +(\([^)]*\)|.+)/gm)].flatMap(([, from, list = '']) => {
    const names = captures(list, /(?:^|[,(])\s*([\w.]+)/g)
    const modules = from ? [from, ...names.map((name) => from + (from.endsWith('.') ? '' : '.') + name)] : names
    return modules.flatMap((module) => {
      const dots = /^\.*/.exec(module)?.[0].length ?? 0
      const tail = module.slice(dots).replaceAll('.', '/')
      const stem = dots > 0 ? posix.join(posix.dirname(path), '../'.repeat(dots - 1), tail) : tail
      const spellings = [`${stem}.py`, posix.join(stem, '__init__.py')]
      if (dots > 0) return spellings.filter((spelling) => index.has(spelling))
      // `import json` does not mean some package's own json.py.
      const isTop = (found: string) => !index.has(`${found.slice(0, found.lastIndexOf(tail))}__init__.py`)
      return spellings.flatMap((spelling) => first([spelling], path, index)).filter(isTop)
    })
  })

const go: Resolver = (path, text, index) => {
  const imported = captures(text, /^(?:import)?\s+(?:[\w.]+ )?"([\w./-]+)"\s*(?:\/\/.*)?$/gm).filter((name) =>
    /[./]/.test(name),
  )
  const folders = imported.flatMap((name) => index.folderFor(name) ?? (name.includes('.') ? '.' : []))
  return [...new Set([posix.dirname(path), ...folders])].flatMap((folder) => siblings(folder, '.go', index))
}

const rust: Resolver = (path, text, index) => {
  const used = captures(text, /\b(?:use|mod) +([^;=()]{1,500});/g).flatMap((list) => list.match(/\b[a-z]\w+/g) ?? [])
  const modules = [...new Set([...used, ...captures(text, /\b(?:crate|super)::(\w+)/g)])]
  const files = (name: string) => [
    `${name}.rs`,
    `${name}/mod.rs`,
    `${name}/src/lib.rs`,
    `${name.replaceAll('_', '-')}/src/lib.rs`,
  ]
  return [...first(['src/lib.rs'], path, index), ...modules.flatMap((name) => first(files(name), path, index))]
}

/** A class of the same package needs no import, so every capitalised word is looked up. */
const java: Resolver = (path, text, index) => {
  const near = path.replace('src/test/', 'src/main/')
  const imported = captures(text, /^import +(?:static +)?([a-z0-9_.]+\.[A-Z]\w*)/gm).map((name) =>
    name.replaceAll('.', '/'),
  )
  const taken = new Set(imported.map((name) => posix.basename(name)))
  const others = [...new Set(text.match(/\b[A-Z]\w+/g))].filter((name) => !taken.has(name))
  return [...imported, ...others].flatMap((name) => first([`${name}.java`], near, index))
}

const RESOLVERS: Record<Language, Resolver> = {
  javascript,
  typescript: javascript,
  tsx: javascript,
  python,
  go,
  rust,
  java,
}

/** The files of the project that this one uses. */
export function importsOf(path: string, text: string, index: Index): string[] {
  const language = languageOf(path) ?? (/\.(vue|svelte)$/.test(path) ? 'javascript' : undefined)
  return language ? [...new Set(RESOLVERS[language](path, text, index))].filter((found) => found !== path) : []
}
