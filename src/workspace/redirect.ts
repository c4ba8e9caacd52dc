import fs from 'node:fs'
import path from 'node:path'
import { entryAt, ifThere, isWithin, resolved } from './paths.ts'
import { escaped } from './secrets.ts'

/** The files in which installers and build tools write down where the project is. */
const NAMES = ['*.pth', '*.egg-link', '__editable__*', '_editable_*', 'pyvenv.cfg', '*-pytest-*.pyc']
const BUILD_FILES = ['CMakeCache.txt', 'Makefile', '*.cmake', '*.ninja', 'config.status']
const FOLDERS = ['bin', '.bin', 'Scripts', 'CMakeFiles']
const LARGEST_BYTES = 8 << 20

/** Arguments for `find`, which select all that `Redirect.file` may have to change. */
export const MAY_NAME_CHECKOUT = [
  ...['-type', 'l'],
  ...[...NAMES, ...BUILD_FILES].flatMap((name) => ['-o', '-name', name]),
  ...FOLDERS.flatMap((name) => ['-o', '-path', `*/${name}/*`]),
]

/** Points what names the checkout at a copy of it. */
export class Redirect {
  readonly #from: string
  readonly #to: string

  constructor(from: string, to: string) {
    this.#from = from
    this.#to = to
  }

  text(text: string, encoding: BufferEncoding = 'utf8'): string {
    const spelled = (folder: string) => Buffer.from(folder).toString(encoding)
    const whole = new RegExp(`(?<=^|[^\\w./~})-]|-[IL]|file://)${escaped(spelled(this.#from))}(?![\\w.@+~-])`, 'g')
    return text.replace(whole, () => spelled(this.#to))
  }

  /** A variable may also reach the checkout through a link. */
  variable(value: string): string {
    return this.text(
      value
        .split(path.delimiter)
        .map((entry) => this.#moved(entry) ?? entry)
        .join(path.delimiter),
    )
  }

  /** Changes one entry of the copy, given relative to its root. */
  file(name: string): void {
    const file = path.join(this.#to, name)
    const entry = entryAt(file)
    if (entry?.isSymbolicLink()) this.#link(name)
    // pytest's bytecode holds the old path, which would show in every traceback.
    else if (/-pytest-.*\.pyc$/.test(name)) fs.rmSync(file, { force: true })
    else if (entry?.isFile() && entry.size <= LARGEST_BYTES) this.#content(file, entry)
  }

  #content(file: string, entry: fs.Stats): void {
    const bytes = ifThere(() => fs.readFileSync(file))
    if (!bytes?.includes(this.#from) || bytes.includes(0)) return
    fs.rmSync(file)
    fs.writeFileSync(file, this.text(bytes.toString('latin1'), 'latin1'), { encoding: 'latin1', mode: entry.mode })
    fs.utimesSync(file, entry.atimeMs / 1000, entry.mtimeMs / 1000)
  }

  #link(name: string): void {
    const file = path.join(this.#to, name)
    const written = fs.readlinkSync(file)
    const target = path.resolve(this.#from, path.dirname(name), written)
    if (!path.isAbsolute(written) && isWithin(this.#from, target)) return
    const moved = this.#moved(target) ?? target
    if (moved === written) return
    fs.rmSync(file)
    fs.symlinkSync(moved, file, ifThere(() => fs.statSync(target).isDirectory()) ? 'junction' : 'file')
  }

  #moved(file: string): string | undefined {
    if (!path.isAbsolute(file)) return undefined
    const inside = [file, resolved(file)].find((form) => form && isWithin(this.#from, form))
    return inside && this.#to + inside.slice(this.#from.length)
  }
}
