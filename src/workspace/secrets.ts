import type { Options } from '../options.ts'
import { note, type Finding } from '../report/finding.ts'

type Env = Readonly<Record<string, string | undefined>>
export type Keys = Partial<Pick<Options, 'apiKey' | 'githubToken' | 'endpoint'>>

const OUR_TOKENS =
  /^(INPUT_(API[-_]KEY|GITHUB[-_]TOKEN)|PATCHGATE_(API_KEY|TOKEN)|ACTIONS_\w*TOKEN|(GITHUB|GH)_TOKEN)$/i
const OURS_ALONE = /^(INPUT_|ACTIONS_(RUNTIME|CACHE|RESULTS|ID_TOKEN)_)/i
const SECRET_NAME = /SECRET|TOKEN|PASSW|CREDENTIAL|PRIVATE|(^|_)(PASS|PWD|PAT|AUTH|DSN|SIG)(_|$)|KEY(_|$)/i
const URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s/@]+)@/g
const MASK = '***'

/** Local servers take placeholders such as `none`, which are ordinary words in code. */
const isKey = (value: string) => value.length >= 8 || (value.length >= 5 && /\d/.test(value) && /\D/.test(value))

/** Masking `postgres` or a path everywhere would garble the source in prompts and patches. */
function looksRandom(value: string): boolean {
  if (/^(\/[\w.@-]+){2,}\/?$|^[a-z]:\\|^https?:\/\/[^@?]*$/i.test(value)) return false
  return value.length >= 20 || (value.length >= 8 && /\d/.test(value) && /[a-z]/i.test(value))
}

/** The endpoint's key and the job's tokens, in each form in which programs commonly write them. */
export function ownSecrets({ apiKey, githubToken, endpoint }: Keys, env: Env = process.env): string[] {
  const url = endpoint && URL.canParse(endpoint) ? new URL(endpoint) : undefined
  const inQuery = [...(url?.searchParams ?? [])].filter(([name]) => SECRET_NAME.test(name.replaceAll('-', '_')))
  const inEnv = Object.entries(env).filter(([name]) => OUR_TOKENS.test(name))
  return [apiKey, githubToken, url?.password, ...[...inQuery, ...inEnv].map(([, value]) => value)]
    .map((value) => value?.trim() ?? '')
    .filter(isKey)
    .flatMap(spellings)
}

function spellings(secret: string): string[] {
  const bytes = Buffer.from(secret)
  // Inside longer base64 text, a value can start at any of three offsets.
  const base64 = [0, 1, 2].map((skip) =>
    bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3)).toString('base64'),
  )
  const long = [bytes.toString('base64'), ...base64, bytes.toString('hex')].filter((form) => form.length >= 12)
  return [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(bytes.toString()), ...long]
}

/** Other variables stay, since suites need them. */
export function scrubbedEnv(keys: Keys, env: Env = process.env): Record<string, string> {
  const secrets = ownSecrets(keys, env)
  const kept: Record<string, string> = {}
  for (const [name, value] of Object.entries(env)) {
    if (value === undefined || OUR_TOKENS.test(name) || OURS_ALONE.test(name)) continue
    if (!secrets.some((secret) => value.includes(secret))) kept[name] = value
  }
  return kept
}

/** For a job in which code that a model wrote has run. */
export function exposedKey(isolation: 'overlay' | 'copy', { apiKey, mode }: Keys & Pick<Options, 'mode'>): Finding[] {
  if (isolation === 'overlay' || !apiKey) return []
  const remedy =
    mode === 'strengthen'
      ? 'To keep them apart, use a Linux runner without a job container.'
      : 'To keep them apart, run mode sample in a job with the key, and try its patches in a job without it.'
  return [note('key-exposed', `Model-written code ran beside the key, which a plain copy cannot hide. ${remedy}`)]
}

/** Masks our own secrets, and the secret-looking values of the variables that tests can see. */
export function createRedactor(keys: Keys, env: Env = process.env): (text: string) => string {
  const anywhere = ownSecrets(keys, env)
  const besideName: string[] = []
  for (const [name, value = ''] of Object.entries(env)) {
    for (const [, password = ''] of value.matchAll(URL_PASSWORD)) if (looksRandom(password)) anywhere.push(password)
    if (!SECRET_NAME.test(name) || /^(OLD)?PWD$|^GIT_CONFIG_KEY_|_SOCK$/.test(name)) continue
    if (looksRandom(value)) anywhere.push(...spellings(value), ...value.split(/\r?\n/).filter(looksRandom))
    else if (value.length >= 6) besideName.push(`(?<=^${escaped(name)}=)${escaped(value)}$`)
  }
  const longestFirst = [...new Set(anywhere)].sort((a, b) => b.length - a.length)
  const patterns = [...longestFirst.map(escaped), ...besideName]
  if (patterns.length === 0) return (text) => text
  const pattern = new RegExp(patterns.join('|'), 'gm')
  return (text) => text.replace(pattern, MASK)
}

export const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
