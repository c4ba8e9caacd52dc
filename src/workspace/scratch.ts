import { createHash } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { UserError } from '../errors.ts'
import { entryAt, ifThere, isWithin, namesIn, resolved } from './paths.ts'
import { tool, WINDOWS } from './programs.ts'

/** One workspace's folder, inside a private one that all of this user's workspaces share. */
export interface Scratch {
  readonly folder: string
  /** Lets clean-up go on behind the next run. */
  later(work: Promise<unknown>): void
  remove(): Promise<void>
}

/** By file system type: a tmpfs costs memory, and an overlayfs or NFS cannot hold an upper layer. */
const DRAWBACK: Record<number, number> = { 0x01021994: 1, 0x794c7630: 2, 0x6969: 2 }
const WEEK_MS = 7 * 24 * 3600 * 1000

export function createScratch(root: string, use: 'overlay' | 'copy'): Scratch {
  const drawback = (place: string) =>
    (use === 'overlay' && DRAWBACK[ifThere(() => fs.statfsSync(place).type) ?? 0]) || 0
  const places = [os.tmpdir(), process.env.RUNNER_TEMP, '/var/tmp', '/tmp']
    .flatMap((place) => resolved(place) ?? [])
    .filter((place) => !isWithin(root, place))
    .sort((a, b) => drawback(a) - drawback(b))
  for (const place of places) {
    const make = () => fs.mkdtempSync(path.join(privateFolderIn(place), `${machine()}-${process.pid}-`))
    // Twice, since a job that ends at this moment takes the shared folder with it.
    const folder = ifThere(make) ?? ifThere(make)
    if (!folder) continue
    if (!allowsPrograms(folder)) {
      fs.rmdirSync(folder)
      continue
    }
    const pending = new Set<Promise<unknown>>()
    const later = (work: Promise<unknown>) => {
      const settled: Promise<unknown> = work.catch(() => undefined).finally(() => pending.delete(settled))
      pending.add(settled)
    }
    later(removeAbandoned(path.dirname(folder)))
    return {
      folder,
      later,
      async remove() {
        while (pending.size > 0) await Promise.all(pending)
        await removeTree(folder).catch(() => undefined)
        ifThere(() => fs.rmdirSync(path.dirname(folder)))
      },
    }
  }
  throw new UserError(
    'No temporary folder outside the repository can be written and may hold programs. Set TMPDIR to one.',
  )
}

function privateFolderIn(place: string): string {
  const uid = process.getuid?.()
  const folder = path.join(place, `patchgate-${uid ?? 'runs'}`)
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 })
  const entry = fs.lstatSync(folder)
  if (entry.isDirectory() && (WINDOWS || (entry.uid === uid && !(entry.mode & 0o077)))) return folder
  throw new Error(`${folder} is not private`)
}

/** Hardened machines mount /tmp with `noexec`. */
function allowsPrograms(folder: string): boolean {
  const file = path.join(folder, 'program')
  try {
    fs.writeFileSync(file, '', { mode: 0o700 })
    fs.accessSync(file, fs.constants.X_OK)
    return true
  } catch {
    return false
  } finally {
    fs.rmSync(file, { force: true })
  }
}

/** A process number means something only on one host and in one namespace, and containers can share a /tmp. */
function machine(): string {
  const namespace = ifThere(() => fs.readlinkSync('/proc/self/ns/pid')) ?? ''
  return createHash('sha256')
    .update(os.hostname() + namespace)
    .digest('hex')
    .slice(0, 6)
}

async function removeAbandoned(shared: string): Promise<void> {
  for (const name of namesIn(shared)) {
    const [, owner, pid] = /^([\da-f]{6})-(\d+)-\w+$/.exec(name) ?? []
    const folder = path.join(shared, name)
    const idleMs = Date.now() - (entryAt(folder)?.mtimeMs ?? Infinity)
    const abandoned = owner === machine() ? !ifThere(() => process.kill(Number(pid), 0)) : owner && idleMs > WEEK_MS
    if (abandoned) await removeTree(folder).catch(() => undefined)
  }
}

/** Also removes read-only folders, such as those of Go's module cache. */
export async function removeTree(folder: string): Promise<void> {
  const entry = entryAt(folder)
  if (!entry) return
  if (WINDOWS || !entry.isDirectory()) return fs.promises.rm(folder, { recursive: true, force: true, maxRetries: 5 })
  const remove = () => tool('rm', ['-rf', '--', folder])
  await remove().catch(async () => {
    await tool('chmod', ['-R', 'u+rwX', folder]).catch(() => undefined)
    await remove()
  })
}
