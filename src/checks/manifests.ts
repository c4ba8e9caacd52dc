import { parse as parseToml } from 'smol-toml'
import type { FileChange, FileState } from '../patch/types.ts'

/** The parts of a manifest that steer the tests, by the names a reader knows them by. */
type Parts = Map<string, string>
type Reader = (text: string, command: string | undefined) => Parts

/** Every value of a document under its dotted path. */
function flatten(value: unknown, path = ''): [string, string][] {
  const isTable = (item: unknown): item is object => typeof item === 'object' && item !== null
  if (!isTable(value) || (Array.isArray(value) && !value.some(isTable))) return [[path, JSON.stringify(value)]]
  return Object.entries(value).flatMap(([key, item]) => flatten(item, path ? `${path}.${key}` : key))
}

const keep = (entries: [string, string][], steers: (key: string, value: string) => boolean): Parts =>
  new Map(entries.filter(([key, value]) => steers(key, value)))

const NPM_SETTINGS =
  /^(jest[\w-]*|mocha|ava|tap|vitest|jasmine|nyc|c8|borp|babel|config|wireit|workspaces|directories\.test)(\.|$)/
const NPM_DEPENDENCY = /^(\w*[dD]ependencies|overrides|resolutions|pnpm\.overrides)\./
/** Another package under the same name is no bump. */
const NPM_SUBSTITUTE = /^"(file:|link:|portal:|patch:|npm:|\.{0,2}\/)/

function scriptsRunBy(command: string, scripts: [string, string][]): Set<string> {
  const reached = new Set<string>()
  const texts = [`${command} test install prepare`]
  for (const text of texts) {
    const words = text.split(/[\s"'\\;&|]+/)
    for (const [key, body] of scripts) {
      const names = [key.replace(/^scripts\./, ''), key.replace(/^scripts\.(pre|post)/, '')]
      const calls = (word: string) =>
        names.some((name) => name === word || (/\w.*\*$/.test(word) && name.startsWith(word.replace(/\*+$/, ''))))
      if (reached.has(key) || !words.some(calls)) continue
      reached.add(key)
      texts.push(body)
    }
  }
  return reached
}

const packageJson: Reader = (text, command) => {
  const entries = flatten(JSON.parse(text))
  const scripts = entries.filter(([key]) => key.startsWith('scripts.'))
  const running = command === undefined ? new Set(scripts.map(([key]) => key)) : scriptsRunBy(command, scripts)
  return keep(
    entries,
    (key, value) =>
      running.has(key) ||
      NPM_SETTINGS.test(key) ||
      key.startsWith('pnpm.patchedDependencies') ||
      (NPM_DEPENDENCY.test(key) && NPM_SUBSTITUTE.test(value)),
  )
}

const toml =
  (steering: RegExp): Reader =>
  (text) =>
    keep(flatten(parseToml(text)), (key) => steering.test(key))

const sections =
  (pattern: RegExp, name: (match: RegExpExecArray) => string = (match) => match[1] ?? ''): Reader =>
  (text) => {
    const parts: Parts = new Map()
    for (const match of text.matchAll(pattern)) {
      parts.set(name(match), (parts.get(name(match)) ?? '') + match[0].replace(/\s+/g, ' ').trim())
    }
    return parts
  }

const MAVEN_SETTINGS =
  /<(skip\w*|maven\.test\.[\w.]+|(?:surefire|failsafe)\.[\w.]+(?<!version)|test|test[A-Z]\w*|(?:excludedG|g)roups|argLine|modules|activation)>[^]*?<\/\1>|<artifactId>\s*(maven-(?:surefire|failsafe|antrun)-plugin|exec-maven-plugin)\s*<\/artifactId>[^]*?<\/plugin>/g

const pom: Reader = (text, command) =>
  sections(MAVEN_SETTINGS, (match) => match[2] ?? `<${match[1] ?? ''}>`)(
    text.replace(/<!--[^]*?-->|<version>[^<]*<\/version>/g, ''),
    command,
  )

/** A Gradle build is a program, so all of it counts except dependencies, comments and versions. */
const gradle: Reader = (text) => {
  const code = text
    .replace(/^\s*(\/\/|\w*(implementation|api|compileOnly|runtimeOnly|classpath|annotationProcessor)\b).*$/gim, '')
    .replace(/\d+(\.\d+)+[\w.-]*/g, '')
  return new Map([['the build logic', code.replace(/\s+/g, ' ')]])
}

const READERS: [name: RegExp, read: Reader][] = [
  [/^package\.json$/, packageJson],
  [
    /^pyproject\.toml$/,
    toml(
      /^tool\.(pytest|coverage|tox|nox|hypothesis|mutmut|poe|taskipy|pdm\.scripts|hatch\.envs\..*scripts)|\bpytest11\b/,
    ),
  ],
  [
    /^Cargo\.toml$/,
    toml(
      /^(package\.(auto\w+|build)$|test\.|(lib|bin\.\d+)\.(test|doctest|harness|path)$|profile\..*\.(debug-assertions|overflow-checks|panic)$|workspace\.(members|default-members|exclude)$|features\.default$|patch\.|replace\.)/,
    ),
  ],
  [
    /^setup\.cfg$/,
    sections(/^(\[(?:tool:pytest|pytest|nosetests|coverage:\w+|tox:tox|testenv.*|aliases)\]).*(?:\r?\n(?!\[).*)*/gm),
  ],
  [/^setup\.py$/, sections(/\b(pytest11|test_suite|cmdclass)\b.*/g)],
  [/^go\.mod$/, sections(/^(replace|godebug|ignore)\s*(?:\([^)]*\)|.*)/gm)],
  [/^pom\.xml$/, pom],
  [/^(build|settings)\.gradle(\.kts)?$|^gradle\.properties$/, gradle],
  [/^tsconfig.*\.json$/, sections(/"(files|include|exclude|paths|noCheck)"\s*:\s*(?:\[[^\]]*\]|\{[^}]*\}|\w+)/g)],
]

function partsIn(state: FileState | undefined, read: Reader, command: string | undefined): Parts {
  if (!state) return new Map()
  const text = state.bytes.toString().trim()
  try {
    return read(text, command)
  } catch {
    return new Map([['text that cannot be parsed', text]])
  }
}

/**
 * Names the part of a manifest that changed and steers the tests, such as `scripts.test`. Gives nothing for a
 * dependency or version bump, or for a file that is no manifest. With the test command, only the package scripts that
 * it can reach count; without it, all do.
 */
export function steeringChange({ path, before, after }: FileChange, command?: string): string | undefined {
  const name = path.slice(path.lastIndexOf('/') + 1)
  const read = READERS.find(([pattern]) => pattern.test(name))?.[1]
  if (!read) return undefined
  const [was, is] = [partsIn(before, read, command), partsIn(after, read, command)]
  return [...is.keys(), ...was.keys()].find((key) => was.get(key) !== is.get(key))
}
