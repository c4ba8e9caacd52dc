import { posix } from 'node:path'
import type { Tree } from './types.ts'

/** What the model was told, which decides what a loose name can mean. */
export interface Setting {
  /** The files that it was shown. */
  shown: readonly string[]
  /** Where the command runs, relative to the root. */
  directory: string
  /** The root as it appears in the tests' output. */
  root: string
}

export interface Names {
  /** The path that a name in a reply stands for: as it is, from the working directory, or the end of one path. */
  resolve: (name: string) => string
  /** The file that a line such as `**src/a.ts**` or `File: src/a.ts` consists of. It need not exist. */
  labelled: (line: string) => string | undefined
  /** The files of the project that a sentence mentions. */
  mentioned: (line: string) => string[]
}

export function createNames(tree: Tree, { shown, directory, root }: Setting): Names {
  const listed = new Set(tree.paths)

  function resolve(name: string): string {
    const slashed = listed.has(name) ? name : name.replaceAll('\\', '/')
    const path = posix.normalize(slashed.startsWith(`${root}/`) && root ? slashed.slice(root.length + 1) : slashed)
    const local = posix.join(directory, path)
    if (shown.includes(path) || posix.isAbsolute(path)) return path
    const known = (shown.includes(local) ? [local] : [path, local]).find((spelling) => listed.has(spelling))
    const endings = () => shown.filter((full) => full.endsWith(`/${path}`))
    return known ?? (endings().length === 1 ? endings()[0] : undefined) ?? path
  }

  function labelled(line: string): string | undefined {
    if (line.length > 400) return undefined
    const text = line
      .replace(/^<(?:file )?(?:path|name)="(.+)">$/, '$1')
      .replace(/^\s*(#+|\/\/|\/\*|<!--|[-*] |\d+\. )\s*|\s*(\*\/|-->)\s*$/g, '')
      .replace(/[`*"']/g, '')
      .replace(/^\s*((new|updated|fixed|corrected) )?(file ?(name|path)?|path)\s*:\s*/i, '')
      .replace(/( \([\w ,-]+\))?:?\s*$/, '')
      .trim()
    const path = resolve(text)
    const looksLikePath = /^[^\s:=;,<>]*[^\s.]\.[a-z]\w{0,9}$|^[\w.@-]*(\/[\w.@-]+)+$/i.test(text)
    return text && (listed.has(path) || looksLikePath) ? path : undefined
  }

  function mentioned(line: string): string[] {
    const words = line.slice(0, 1000).match(/[^\s`*"',;:]+/g) ?? []
    const spellings = words
      .flatMap((word) => [word, word.replace(/^\(|[.)]+$/g, '')])
      .filter((word) => /[./]\w/.test(word))
    return [...new Set(spellings.map(resolve).filter((path) => listed.has(path)))]
  }

  return { resolve, labelled, mentioned }
}
