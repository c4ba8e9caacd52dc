import { createRequire } from 'node:module'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import type * as TreeSitter from 'web-tree-sitter'
import { RUNTIME_DIR } from '../runtime.ts'

export type SyntaxNode = TreeSitter.Node
export type Language = 'javascript' | 'typescript' | 'tsx' | 'python' | 'go' | 'rust' | 'java'

const BY_EXTENSION: Record<string, Language> = {
  '.js': 'javascript',
  '.cjs': 'javascript',
  '.mjs': 'javascript',
  '.jsx': 'javascript',
  '.ts': 'typescript',
  '.cts': 'typescript',
  '.mts': 'typescript',
  '.tsx': 'tsx',
  '.py': 'python',
  '.go': 'go',
  '.rs': 'rust',
  '.java': 'java',
}

export function languageOf(file: string): Language | undefined {
  return BY_EXTENSION[path.extname(file)]
}

/** The bundler corrupts WebAssembly, so the bundle finds these files in a folder beside it. */
function locate(specifier: string): string {
  return import.meta.url.endsWith('.ts')
    ? createRequire(import.meta.url).resolve(specifier)
    : path.join(RUNTIME_DIR, 'grammars', path.basename(specifier))
}

let library: Promise<typeof TreeSitter> | undefined
const parsers = new Map<Language, Promise<TreeSitter.Parser>>()

async function loadLibrary(): Promise<typeof TreeSitter> {
  const entry = path.join(path.dirname(locate('web-tree-sitter/web-tree-sitter.wasm')), 'web-tree-sitter.js')
  const loaded = (await import(/* webpackIgnore: true */ pathToFileURL(entry).href)) as typeof TreeSitter
  await loaded.Parser.init()
  return loaded
}

async function loadParser(language: Language): Promise<TreeSitter.Parser> {
  const { Parser, Language } = await (library ??= loadLibrary())
  return new Parser().setLanguage(
    await Language.load(locate(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${language}.wasm`)),
  )
}

/**
 * Parses `text` and hands the root to `read`. The tree lives outside the JavaScript heap and is freed afterwards,
 * so `read` must return plain data. Node offsets index `text`.
 */
export async function withSyntax<T>(
  language: Language,
  text: string,
  read: (root: SyntaxNode) => T | Promise<T>,
): Promise<T> {
  const parser = parsers.get(language) ?? loadParser(language)
  parsers.set(language, parser)
  const tree = (await parser).parse(text)
  if (!tree) throw new Error(`The ${language} parser gave no tree`)
  try {
    return await read(tree.rootNode)
  } finally {
    tree.delete()
  }
}
