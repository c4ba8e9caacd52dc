import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { entryAt, ifThere, isWithin, namesIn, resolved, textOf } from './paths.ts'

// Only what is known to be a cache stays, since anything else may be a test's leftover. That goes for ~/.cache too.
const IN_HOME = `.m2/repository .m2/wrapper .gradle/caches .gradle/wrapper .gradle/jdks .ivy2 .sbt .nuget/packages
  go/pkg .cargo/registry .cargo/git .rustup/toolchains .npm/_cacache .npm/_npx .yarn/berry .bun/install .pnpm-store
  .local/share/pnpm .local/share/uv`.split(/\s+/)
const IN_CACHE = `go-build pip pypoetry yarn pnpm node node-gyp deno composer coursier ccache sccache bazelisk
  ms-playwright puppeteer Cypress huggingface torch mongodb-binaries prisma uv`.split(/\s+/)
const BY_VARIABLE: Record<string, string[]> = {
  GOCACHE: [''],
  GOMODCACHE: [''],
  GOPATH: ['pkg'],
  CARGO_HOME: ['registry', 'git'],
  RUSTUP_HOME: ['toolchains'],
  GRADLE_USER_HOME: ['caches', 'wrapper'],
  npm_config_cache: ['_cacache', '_npx'],
  NPM_CONFIG_CACHE: ['_cacache', '_npx'],
  YARN_CACHE_FOLDER: [''],
  PNPM_HOME: ['store'],
  PIP_CACHE_DIR: [''],
  UV_CACHE_DIR: [''],
  CCACHE_DIR: [''],
}

/** Variables that name a folder in which tools write. */
export const CACHE_VARIABLES = [...Object.keys(BY_VARIABLE), 'XDG_CACHE_HOME', 'CARGO_TARGET_DIR']

/** Caches in the temporary folder that are keyed by content. */
export const IN_TEMP = /^(jest_\w+|node-compile-cache)$/

/** The folders in which package managers and compilers keep what they download or derive from content. */
export function cacheFolders(env: Readonly<Record<string, string>>): Set<string> {
  const real = (folder: string) => resolved(folder) ?? path.resolve(folder)
  const home = real(env.HOME ?? os.homedir())
  const below = (folder: string | undefined, names: string[]) =>
    folder ? names.map((name) => real(path.join(real(folder), name))) : []
  return new Set([
    ...below(home, IN_HOME),
    ...below(env.XDG_CACHE_HOME ?? path.join(home, '.cache'), IN_CACHE),
    ...Object.entries(BY_VARIABLE).flatMap(([name, names]) => below(env[name], names)),
  ])
}

/** uv keys the wheel that it builds from a local folder on the manifest alone, so it would install unpatched code. */
export const isStaleProne = (cache: string, name: string) =>
  /^(uv|setup-uv-cache)$/.test(path.basename(cache)) && /^(sdists|built-wheels|environments)-v\d/.test(name)

/**
 * Whether an entry that a run `left`, whose place on the host is `original`, may be there for later runs.
 * A `build` is kept true by its own tool after any edit; an `install` holds other people's code only.
 * Other output (dist/, Maven's and CMake's classes and objects) is rebuilt, as a stale piece could decide a verdict.
 */
export function warmKind(left: string, original: string, root: string): 'build' | 'install' | undefined {
  const name = path.basename(left)
  const has = (...parts: string[]) => entryAt(path.join(left, ...parts)) !== undefined
  if (name === '.rustc_info.json') return 'build'
  if (name === 'Cargo.lock') return isFreshLock(left, original, root) ? 'install' : undefined
  if (!entryAt(left)?.isDirectory()) return undefined
  if (name === '__pycache__') return hasOriginalSource(path.dirname(left), path.dirname(original)) ? 'build' : undefined
  if (has('.fingerprint') && has('deps')) return 'build'
  if (name === 'node_modules') return isFreshNodeInstall(left, original, root) ? 'install' : undefined
  if (has('pyvenv.cfg')) {
    // `uv venv` refuses a folder that exists, and refills one from its cache in no time.
    const byUv = /^uv *=/m.test(textOf(path.join(left, 'pyvenv.cfg')))
    return !byUv && !entryAt(original) && hasNewPackages(left) ? 'install' : undefined
  }
  // An install into a Python that was there before. Privileged programs live in /usr/bin, so never that one.
  const prefix = name === 'bin' ? '..' : /^python\d/.test(name) ? '../..' : undefined
  if (!prefix || isWithin(root, original) || path.resolve(original, prefix) === '/usr') return undefined
  const isPython = entryAt(path.resolve(original, prefix, 'lib')) !== undefined
  return isPython && hasNewPackages(path.resolve(left, prefix)) ? 'install' : undefined
}

/** A folder that the command made is the tests' own, whatever lies in it, unless it is cargo's. */
export const holdsBuilds = (left: string) =>
  namesIn(left).some((name) => name === '.rustc_info.json' || entryAt(path.join(left, name, '.fingerprint')))

/** Libraries often commit no lock file, and without one cargo asks the registry in every run. Not a test's fixture. */
function isFreshLock(left: string, original: string, root: string): boolean {
  const isCrate = (folder: string) => isWithin(root, folder) && entryAt(path.join(folder, 'Cargo.toml')) !== undefined
  const isNested = (folder: string): boolean =>
    folder !== root && (isCrate(path.dirname(folder)) || isNested(path.dirname(folder)))
  const folder = path.dirname(original)
  return entryAt(left)?.isFile() === true && !entryAt(original) && isCrate(folder) && !isNested(folder)
}

const MAVEN_BUILD = /^(classes|test-classes|generated-sources|generated-test-sources|maven-status)$/

/**
 * Maven's compiled code, which is true only for the very files that it was built from. Not where a test or a plugin
 * has written to it since the compiler listed its output.
 */
export function isMavenBuild(left: string, original: string): boolean {
  if (!MAVEN_BUILD.test(path.basename(left)) || !entryAt(path.join(original, '../../pom.xml'))) return false
  const target = path.dirname(left)
  const isAsCompiled = (output: string, goal: string) =>
    lastWrite(path.join(target, output)) <= lastWrite(path.join(target, 'maven-status/maven-compiler-plugin', goal))
  const hasStatus = entryAt(path.join(target, 'maven-status')) !== undefined
  return hasStatus && isAsCompiled('classes', 'compile') && isAsCompiled('test-classes', 'testCompile')
}

function lastWrite(file: string): number {
  const entry = entryAt(file)
  const inside = entry?.isDirectory() ? namesIn(file) : []
  return inside.reduce((last, name) => Math.max(last, lastWrite(path.join(file, name))), entry?.ctimeMs ?? 0)
}

/** The next run may generate other code within the same second, and Python would take this bytecode for it. */
function hasOriginalSource(left: string, original: string): boolean {
  const timeOf = (folder: string, name: string) => entryAt(path.join(folder, name))?.mtimeMs ?? NaN
  return namesIn(left).every(
    (name) => !name.endsWith('.py') || Math.abs(timeOf(left, name) - timeOf(original, name)) < 2,
  )
}

function isFreshNodeInstall(left: string, original: string, root: string): boolean {
  if (!isWithin(root, original) || entryAt(original) || !entryAt(path.join(original, '../package.json'))) return false
  const names = namesIn(left)
  if (names.some((name) => /^\.(package-lock\.json|modules\.yaml|yarn-integrity|yarn-state\.yml)$/.test(name))) {
    const copiesLocalCode =
      namesIn(path.join(left, '.pnpm')).some((name) => name.includes('file+')) ||
      ['.yarn-integrity', '.yarn-state.yml'].some((name) => textOf(path.join(left, name)).includes('@file:')) ||
      textOf(path.join(left, '.package-lock.json')).includes('"resolved": "file:')
    return !copiesLocalCode
  }
  // A workspace's own node_modules stands or falls with the one above it.
  for (let up = '../..'; isWithin(root, path.resolve(original, up)); up += '/..') {
    const above = (from: string) => path.resolve(from, up, 'node_modules')
    if (entryAt(above(left))) return isFreshNodeInstall(above(left), above(original), root)
  }
  return false
}

/** Not where a package was replaced (an overlay marks that with a device file), or copied from a local folder. */
function hasNewPackages(prefix: string): boolean {
  const entries = [...namesIn(path.join(prefix, 'lib')).map((name) => `lib/${name}`), 'Lib']
    .flatMap((python) => ['site-packages', 'dist-packages'].map((name) => path.join(prefix, python, name)))
    .flatMap(
      (folder) =>
        ifThere(() => fs.readdirSync(folder, { withFileTypes: true }))?.map((entry) => ({ folder, entry })) ?? [],
    )
  const packages = entries.filter(({ entry }) => entry.name.endsWith('.dist-info'))
  const isLocalCopy = ({ folder, entry }: (typeof entries)[number]) => {
    const origin = textOf(path.join(folder, entry.name, 'direct_url.json'))
    return origin.includes('"file:') && !/"editable": *true/.test(origin)
  }
  return packages.length > 0 && !packages.some(isLocalCopy) && !entries.some(({ entry }) => entry.isCharacterDevice())
}
