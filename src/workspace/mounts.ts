import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { RUNTIME_DIR } from '../runtime.ts'
import { gitFolders } from './credentials.ts'
import { mirrorFolder, type Layer } from './layers.ts'
import { entryAt, isWithin, namesIn, resolved, textOf } from './paths.ts'
import { CACHE_VARIABLES } from './warm.ts'

interface HostMount {
  at: string
  type: string
  flags: string[]
}

export interface MountRequest {
  /** With real privileges the whole file system is an overlay; a user namespace allows that only for single folders. */
  privileged: boolean
  root: string
  /** The run's own folder, directly inside the workspace's. */
  run: string
  env: Readonly<Record<string, string>>
  /** What earlier runs left, the topmost first. */
  warm: readonly string[]
  /** What stands at the path of each service's socket. */
  sockets: Map<string, string>
}

const STACKABLE = /^(ext[234]|xfs|btrfs|zfs|f2fs|bcachefs|tmpfs|overlay|virtiofs|9p|nfs4?)$/
const NOT_FOR_TESTS =
  /^\/(proc|sys|dev|boot)(\/|$)|^\/(var\/lib|run)\/(docker|containerd|containers|kubelet|netns|snapd|credentials)\/|^\/run\/user\/\d+\/./
/** No disks: root could write to them without any capability. */
const DEVICES = /^(null|zero|full|u?random|tty|kvm|fuse|dri|kfd|nvidia.*)$/
const DEVICE_LINKS = { fd: '/proc/self/fd', stdin: 'fd/0', stdout: 'fd/1', stderr: 'fd/2', ptmx: 'pts/ptmx' }

/** Lays out the file system of one run in its `fstab`, so that a single process mounts all of it. */
export function planMounts({ privileged, root, run, env, warm, sockets }: MountRequest): Layer[] {
  const host = hostMounts()
  const lines: string[] = []
  const layers: Layer[] = []
  const line = (source: string, target: string, type: string, options: string) =>
    lines.push([source, target, type, options].map((field) => field.replace(/[ \t\n\\#]/g, octal)).join(' '))
  const mount = (source: string, at: string, type: string, options: string) =>
    line(source, path.join(run, 'root', at), type, options)
  // A user namespace may not drop the flags of a mount that it inherited.
  const lockedFlags = (file: string) => mountOf(host, file)?.flags.filter((flag) => /^no|atime$/.test(flag)) ?? []
  const readOnly = (source: string, at = source) =>
    mount(source, at, 'none', ['bind,ro', ...lockedFlags(source)].join())
  const folder = (...parts: string[]) => {
    fs.mkdirSync(path.join(run, ...parts), { recursive: true })
    return path.join(run, ...parts)
  }
  const overlay = (lower: string) => {
    // Links and relative paths, since these options cannot hold a comma or a colon.
    const id = String(layers.length)
    const upper = path.join(run, `upper${id}`)
    mirrorFolder(lower, upper)
    folder(`work${id}`)
    fs.symlinkSync(lower, path.join(run, `lower${id}`))
    const isWarm = warm.some((kept) => entryAt(path.join(kept, lower)))
    if (isWarm) fs.symlinkSync(path.join('warm', lower), path.join(run, `warm${id}`))
    const folders = `lowerdir=${isWarm ? `warm${id}:` : ''}lower${id},upperdir=upper${id},workdir=work${id}`
    // Whatever the kernel's defaults: whole files in the upper layer, inode numbers that fit a double, and no syncing.
    const features = `${privileged ? 'redirect_dir=on' : 'userxattr'},index=off,metacopy=off,xino=off,volatile`
    mount(`layer${id}`, lower, 'overlay', `${folders},${features},X-mount.mkdir`)
    layers.push({ lower, upper })
  }

  folder('root')
  if (warm.length > 0) {
    // The kernel refuses a lower layer that lies inside another, unless it is seen through an overlay of its own.
    warm.forEach((kept, index) => fs.symlinkSync(kept, path.join(run, `kept${index}`)))
    const lowers = [...warm.map((_, index) => `kept${index}`), path.basename(folder('empty'))]
    line('warm', folder('warm'), 'overlay', `ro,lowerdir=${lowers.join(':')}${privileged ? '' : ',userxattr'}`)
  }
  if (privileged) {
    for (const { at, type, flags } of host.filter(({ at, type }) => !NOT_FOR_TESTS.test(at) && type !== 'autofs')) {
      const entry = entryAt(at)
      const stacks = STACKABLE.test(type) && flags.includes('rw')
      if (entry?.isDirectory() && (stacks || at === '/')) overlay(at)
      else if (entry?.isDirectory() || entry?.isFile()) readOnly(at)
    }
    for (const { at } of host) if (/^\/sys(\/fs\/cgroup.*)?$/.test(at)) readOnly(at)
  } else {
    mount('/', '/', 'none', 'rbind')
    for (const { at, flags } of host) {
      const isOpen = flags.includes('rw') && !/^\/(proc|dev|run)(\/|$)/.test(at) && entryAt(at)
      if (isOpen) mount(at, at, 'none', ['remount,bind,ro', ...lockedFlags(at)].join())
    }
    // Sockets in a read-only folder still answer, and those of daemons live here.
    const stand = folder('run')
    const resolver = resolved('/etc/resolv.conf') ?? ''
    for (const file of [resolver, ...sockets.keys()].filter((file) => isWithin('/run', file))) {
      folder(path.dirname(file))
      fs.writeFileSync(path.join(run, file), file === resolver ? textOf(file) : '')
    }
    if (env.XDG_RUNTIME_DIR?.startsWith('/run/')) folder(env.XDG_RUNTIME_DIR)
    mount(stand, '/run', 'none', 'bind')
  }

  mount('proc', '/proc', 'proc', 'nosuid,nodev,noexec')
  for (const file of ['/proc/sys', '/proc/sysrq-trigger', '/proc/irq', '/proc/bus']) {
    if (process.getuid?.() === 0 && entryAt(file)) readOnly(file)
  }
  const devices = namesIn('/dev').filter((name) => DEVICES.test(name))
  readOnly(deviceFolder(path.dirname(run), devices), '/dev')
  for (const name of devices) mount(`/dev/${name}`, `/dev/${name}`, 'none', 'bind')
  mount('devpts', '/dev/pts', 'devpts', 'newinstance,ptmxmode=0666')
  mount('shm', '/dev/shm', 'tmpfs', 'mode=1777')

  if (!privileged) writableFolders(host, root, env).forEach(overlay)
  else if (!layers.some(({ lower }) => lower === mountOf(host, root)?.at)) overlay(root)
  for (const [at, source] of sockets) mount(source, at, 'none', 'bind')
  readOnly(resolved(RUNTIME_DIR) ?? RUNTIME_DIR)

  // Other runs' files and output are hidden, those of other jobs too.
  const allScratch = path.resolve(run, '../..')
  const shared = path.join(run, 'shared')
  folder('cover', path.relative(allScratch, shared))
  fs.chmodSync(folder('cover'), 0o700)
  mount(folder('cover'), allScratch, 'none', 'bind,X-mount.mkdir')
  mount(shared, shared, 'none', 'bind')
  fs.writeFileSync(path.join(run, 'fstab'), `${lines.join('\n')}\n`)
  return layers
}

const octal = (character: string) => `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`

/** The mounts that are not hidden by later ones, outermost first. */
function hostMounts(): HostMount[] {
  const all = fs
    .readFileSync('/proc/self/mountinfo', 'utf8')
    .trim()
    .split('\n')
    .map((line) => {
      const [id, parent, , , at = '', flags = '', ...rest] = line.split(' ')
      const plain = at.replace(/\\(\d{3})/g, (_, code: string) => String.fromCharCode(parseInt(code, 8)))
      return { id, parent, at: plain, flags: flags.split(','), type: rest[rest.indexOf('-') + 1] ?? '' }
    })
  const visibleFrom = (mount: (typeof all)[number]): HostMount[] => {
    const children = all.filter(({ id, parent }) => parent === mount.id && id !== mount.id)
    const onTop = children.findLast(({ at }) => at === mount.at)
    if (onTop) return visibleFrom(onTop)
    const uncovered = children.filter((child) => !children.some(({ at }) => at !== child.at && isWithin(at, child.at)))
    return [mount, ...uncovered.flatMap(visibleFrom)]
  }
  const first = all.find(
    ({ at, id, parent }) => at === '/' && !all.some((other) => other.id === parent && parent !== id),
  )
  if (!first) throw new Error('the root folder is not a mount')
  return visibleFrom(first)
}

const mountOf = (host: HostMount[], file: string) => host.findLast(({ at }) => isWithin(at, file))

function deviceFolder(scratch: string, devices: string[]): string {
  const folder = path.join(scratch, 'dev')
  if (!entryAt(folder)) {
    for (const name of ['pts', 'shm']) fs.mkdirSync(path.join(folder, name), { recursive: true, mode: 0o755 })
    for (const [name, target] of Object.entries(DEVICE_LINKS)) fs.symlinkSync(target, path.join(folder, name))
  }
  for (const name of devices.filter((name) => !entryAt(path.join(folder, name)))) {
    if (entryAt(`/dev/${name}`)?.isDirectory()) fs.mkdirSync(path.join(folder, name))
    else fs.writeFileSync(path.join(folder, name), '')
  }
  return folder
}

/** In a user namespace an overlay can hold no mount, and cannot write below a folder of another owner. */
function writableFolders(host: HostMount[], root: string, env: Readonly<Record<string, string>>): string[] {
  const isOurs = (folder: string) => {
    const entry = entryAt(folder)
    return entry?.isDirectory() === true && entry.uid === process.getuid?.() && entry.gid === process.getgid?.()
  }
  if (!isOurs(root)) throw new Error('the checkout belongs to another user or group')
  const outermost = (folder: string): string => {
    const parent = path.dirname(folder)
    return parent !== folder && isOurs(parent) && !holdsMount(parent) ? outermost(parent) : folder
  }
  const holdsMount = (folder: string) => host.some(({ at }) => at !== folder && isWithin(folder, at))
  const aroundMounts = (folder: string): string[] =>
    holdsMount(folder)
      ? namesIn(folder)
          .map((name) => path.join(folder, name))
          .filter(isOurs)
          .flatMap(aroundMounts)
      : [folder]
  const existing = (folder: string): string => resolved(folder) ?? existing(path.dirname(folder))
  const named = [...CACHE_VARIABLES, 'HOME', 'RUNNER_TEMP', 'RUNNER_TOOL_CACHE', 'VIRTUAL_ENV', 'CONDA_PREFIX']
  const ours = [...named.map((name) => env[name]), ...(env.PATH ?? '').split(':'), gitFolders(root).common]
    .flatMap((folder) => (folder?.startsWith('/') ? existing(folder) : []))
    .filter((folder) => isOurs(folder) && !NOT_FOR_TESTS.test(folder))
  const temporary = ['/tmp', '/var/tmp', os.tmpdir()].flatMap((folder) => resolved(folder) ?? [])
  const others = [...temporary, ...ours.map(outermost)].flatMap(aroundMounts)
  const folders = [...new Set([...others, outermost(root)])].sort((a, b) => a.length - b.length)
  // One overlay for as much as possible, since files cannot be renamed from one to another.
  const isServedBy = (outer: string, folder: string): boolean =>
    folder === outer || (isWithin(outer, folder) && isOurs(folder) && isServedBy(outer, path.dirname(folder)))
  return folders.filter((folder) => !folders.some((outer) => outer !== folder && isServedBy(outer, folder)))
}
