import fs from 'node:fs'
import path from 'node:path'

/** A Tree over `{ path: content }`, where content may also be `{ bytes, mode }`. */
export function stateTree(files) {
  const state = (file) => (file.mode ? file : { bytes: Buffer.from(file), mode: '100644' })
  return {
    paths: Object.keys(files).sort(),
    read: (name) => (Object.hasOwn(files, name) ? state(files[name]) : undefined),
  }
}

/** `{ path: new text or null }` for a patch; otherwise the reason or the path outside. */
export function outcome(reading, encoding = 'utf8') {
  if (reading.kind !== 'patch') return reading.reason ?? `outside: ${reading.path}`
  return Object.fromEntries(
    reading.patch.changes.map(({ path, after }) => [path, after?.bytes.toString(encoding) ?? null]),
  )
}

export function writeState(dir, name, state) {
  const file = path.join(dir, name)
  fs.rmSync(file, { force: true })
  if (!state) return
  fs.mkdirSync(path.dirname(file), { recursive: true })
  if (state.mode === '120000') fs.symlinkSync(state.bytes, file)
  else fs.writeFileSync(file, state.bytes, { mode: state.mode === '100755' ? 0o755 : 0o644 })
}

export function readState(dir, name) {
  const file = path.join(dir, name)
  const stats = fs.lstatSync(file, { throwIfNoEntry: false })
  if (stats?.isSymbolicLink()) return { bytes: fs.readlinkSync(file, 'buffer'), mode: '120000' }
  return stats && { bytes: fs.readFileSync(file), mode: stats.mode & 0o100 ? '100755' : '100644' }
}
