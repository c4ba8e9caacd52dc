// Builds dist/, then the files that are generated from the schemas.
import ncc from '@vercel/ncc'
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'

const { resolve } = createRequire(import.meta.url)
const LANGUAGES = ['javascript', 'typescript', 'tsx', 'python', 'go', 'rust', 'java']

// ncc's own TypeScript loader cannot resolve the toolkit's ES modules. Types are checked by `npm run lint`.
fs.rmSync('build', { recursive: true, force: true })
execFileSync(process.execPath, [resolve('typescript/bin/tsc'), '--noCheck'], { stdio: 'inherit' })
const { code, assets } = await ncc(path.resolve('build/main.js'), {
  cache: false,
  quiet: true,
  minify: true,
  assetBuilds: false,
  license: 'licenses.txt',
})

fs.rmSync('dist', { recursive: true, force: true })
const files = {
  ...Object.fromEntries(Object.entries(assets).map(([name, { source }]) => [name, source])),
  'main.js': code,
  'index.js': "import { action } from './main.js'\n\nawait action()\n",
  'cli.js': "#!/usr/bin/env node\nimport { cli } from './main.js'\n\nawait cli()\n",
}
for (const [name, content] of Object.entries(files)) {
  fs.mkdirSync(path.dirname(`dist/${name}`), { recursive: true })
  fs.writeFileSync(`dist/${name}`, content, { mode: name === 'cli.js' ? 0o755 : 0o644 })
}

fs.cpSync('src/runtime', 'dist/runtime', { recursive: true, filter: (file) => !file.endsWith('__pycache__') })
const treeSitter = path.dirname(resolve('web-tree-sitter/web-tree-sitter.wasm'))
const grammars = path.dirname(resolve('@vscode/tree-sitter-wasm'))
const syntaxFiles = [
  ...['web-tree-sitter.js', 'web-tree-sitter.wasm'].map((name) => [path.join(treeSitter, name), name]),
  ...LANGUAGES.map((language) => `tree-sitter-${language}.wasm`).map((name) => [path.join(grammars, name), name]),
  [path.join(treeSitter, 'LICENSE'), 'LICENSE.tree-sitter'],
  [path.join(grammars, '../LICENSE'), 'LICENSE.grammars'],
]
fs.mkdirSync('dist/runtime/grammars')
for (const [file, name] of syntaxFiles) fs.writeFileSync(`dist/runtime/grammars/${name}`, fs.readFileSync(file))

await import('./generate.mjs')
