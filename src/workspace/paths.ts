import fs from 'node:fs'
import path from 'node:path'

/** Also true for the folder itself. Both paths are absolute. */
export function isWithin(folder: string, file: string): boolean {
  return file === folder || file.startsWith(folder.endsWith(path.sep) ? folder : folder + path.sep)
}

/** The file system is the user's, so anything in it may be missing, unreadable or gone a moment later. */
export function ifThere<Value>(look: () => Value): Value | undefined {
  try {
    return look()
  } catch {
    return undefined
  }
}

export const entryAt = (file: string) => ifThere(() => fs.lstatSync(file, { throwIfNoEntry: false }))
export const namesIn = (folder: string) => ifThere(() => fs.readdirSync(folder)) ?? []
export const textOf = (file: string) => ifThere(() => fs.readFileSync(file, 'latin1')) ?? ''
export const resolved = (file: string | undefined) => (file ? ifThere(() => fs.realpathSync.native(file)) : undefined)

/** Where a project path is below `root`; nothing if it leaves the root, enters .git or passes through a link. */
export function locate(root: string, name: string): string | undefined {
  const parts = name.split(process.platform === 'win32' ? /[\\/:]/ : '/')
  if (parts.some((part) => /^(\.{0,2}|\.git)$|\0/i.test(part))) return undefined
  let file = root
  for (const part of parts) {
    if (file !== root && entryAt(file)?.isSymbolicLink()) return undefined
    file = path.join(file, part)
  }
  return file
}
