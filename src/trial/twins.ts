import path, { posix } from 'node:path'
import { quoted } from '../workspace/launch.ts'
import { ifThere, isWithin, namesIn, resolved } from '../workspace/paths.ts'
import type { Checkout } from '../workspace/types.ts'
import type { Lab } from './types.ts'

/** Where else the code of one source file may be, inside the checkout. */
export interface Twins {
  /** The folder of the file's package; '.' for the root. */
  home: string
  /** Built or installed versions of this very file. */
  exact: string[]
  /** Built or installed files of its package, which may hold it as a bundle does. */
  loose: string[]
}

const BUILD_FOLDERS = ['dist', 'build', 'lib', 'out', 'dist/cjs', 'dist/esm', 'dist/src', 'build/src', 'build/lib']

export function findTwins(checkout: Checkout, file: string): Twins {
  const isPython = file.endsWith('.py')
  const home = isPython ? pythonPackage(checkout, file).folder : nodePackage(checkout, file)
  if (!isPython && !/\.[cm]?[jt]sx?$/.test(file)) return { home, exact: [], loose: [] }
  const project = isPython ? posix.dirname(home).replace(/(^|\/)src$/, '') || '.' : home
  const inside = posix.relative(project, file)
  const bases = isPython ? [] : installedCopies(checkout, home)
  const folders = [
    ...bases,
    ...[project, ...bases].flatMap((base) => BUILD_FOLDERS.map((name) => posix.join(base, name))),
  ]
  const stems = [inside, inside.replace(/^(src|lib|source)\//, '')].map((name) => name.replace(/\.\w+$/, ''))
  const endings = isPython ? ['.py'] : ['.js', '.cjs', '.mjs']
  const own = new Set(checkout.paths)
  const existing = (names: string[]) => [...new Set(names)].filter((name) => !own.has(name) && checkout.read(name))
  return {
    home,
    exact: existing(
      folders.flatMap((folder) => stems.flatMap((stem) => endings.map((end) => `${folder}/${stem}${end}`))),
    ),
    loose: existing(
      folders.flatMap((folder) =>
        namesIn(path.join(checkout.root, folder)).flatMap((name) =>
          endings.includes(posix.extname(name)) ? `${folder}/${name}` : [],
        ),
      ),
    ),
  }
}

function nodePackage(checkout: Checkout, file: string): string {
  const folder = posix.dirname(file)
  return folder === '.' || checkout.read(`${folder}/package.json`) ? folder : nodePackage(checkout, folder)
}

/** A workspace's link leads back to the source, and is no copy. */
function installedCopies(checkout: Checkout, home: string): string[] {
  const manifest = checkout.read(posix.join(home, 'package.json'))?.bytes.toString().trim() ?? ''
  const name = ifThere(() => (JSON.parse(manifest) as { name?: unknown }).name)
  if (typeof name !== 'string') return []
  const users = checkout.paths
    .filter((file) => posix.basename(file) === 'package.json')
    .map((file) => posix.dirname(file))
  return users
    .flatMap((folder) => resolved(path.join(checkout.root, folder, 'node_modules', name)) ?? [])
    .filter((folder) => isWithin(checkout.root, folder))
    .map((folder) => path.relative(checkout.root, folder).replaceAll(path.sep, '/'))
    .filter((folder) => folder.includes('node_modules/'))
}

/** The outermost package around a file, or the file itself if it is in none. */
export function pythonPackage(checkout: Checkout, file: string): { folder: string; name: string } {
  const parent = posix.dirname(file)
  if (parent !== '.' && checkout.read(`${parent}/__init__.py`)) return pythonPackage(checkout, parent)
  return { folder: file, name: posix.basename(file, '.py') }
}

const FIND_INSTALLED = `import os, sys
for entry in sys.path:
    for name in sys.argv[1:]:
        if entry.endswith("-packages") and os.path.isfile(os.path.join(entry, name)):
            print("installed:", os.path.join(entry, name))`

/** Asks each Python that the test command might use for an installed version of these files. */
export async function findInstalledInPython(lab: Lab, files: readonly string[]): Promise<string | undefined> {
  if (files.length === 0) return undefined
  const names = files.map((file) => posix.relative(posix.dirname(pythonPackage(lab.checkout, file).folder), file))
  const named = lab.options.testCommand.match(/[\w./-]*\/bin(?=\/(python|pytest|activate))/g) ?? []
  const pythons = [...[...named, '.venv/bin', 'venv/bin'].map((bin) => `${bin}/python`), 'python3', 'python']
  const args = [FIND_INSTALLED, ...names.slice(0, 20)].map(quoted).join(' ')
  const { output } = await lab.run({
    command: pythons.map((python) => `${quoted(python)} -c ${args} 2>/dev/null || :`).join('\n'),
  })
  return /^installed: (.*)$/m.exec(output)?.[1]
}
