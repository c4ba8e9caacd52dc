import fs from 'node:fs'
import path from 'node:path'
import { globSync } from 'tinyglobby'
import type { Place } from './runner.ts'

/** One test program. */
export interface Target {
  crate: string
  /** For all but doctests: the path of its root file within the package. */
  root?: string
  unit: boolean
}

/** The first of `candidates` that is in the target's package, as a path from the repository's root. */
export type Locate = (target: Target, candidates: string[]) => string | undefined

/** Cargo prints paths within a package and never says which, so the package is found by its files and its name. */
export function locator({ copy, directory }: Place): Locate {
  const known = new Map<string, boolean>()
  const exists = (file: string) => {
    if (!known.has(file)) known.set(file, fs.existsSync(path.join(copy.root, file)))
    return known.get(file)
  }
  let packages: Map<string, string | undefined> | undefined
  return ({ crate, root }, candidates) => {
    const names = (packages ??= new Map(
      packagesBelow(copy.root, directory).map((folder) => [folder, nameOf(copy.root, folder)]),
    ))
    const holders = [...names.keys()].filter((folder) => exists(path.posix.join(folder, root ?? candidates[0] ?? '')))
    const named = holders.filter((folder) => names.get(folder) === crate)
    const [folder, other] = named.length > 0 ? named : holders
    if (folder === undefined || (other !== undefined && root)) return undefined
    return candidates.map((file) => path.posix.join(folder, file)).find(exists)
  }
}

function manifestOf(root: string, folder: string): string | undefined {
  const file = path.join(root, folder, 'Cargo.toml')
  return fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined
}

function nameOf(root: string, folder: string): string | undefined {
  return /^name *= *"(.+)"/m.exec(manifestOf(root, folder) ?? '')?.[1]?.replaceAll('-', '_')
}

function packagesBelow(root: string, folder: string): string[] {
  if (manifestOf(root, folder)?.includes('[workspace]') === false) return [folder]
  const ignore = ['**/{target,node_modules,vendor}/**']
  const manifests = globSync('**/Cargo.toml', { cwd: path.join(root, folder), deep: 4, ignore })
  return manifests.map((manifest) => path.posix.join(folder, manifest, '..'))
}
