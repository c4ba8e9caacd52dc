import { posix } from 'node:path'
import { UserError } from '../errors.ts'
import type { Options } from '../options.ts'
import { decode } from '../patch/text.ts'
import type { Tree } from '../patch/types.ts'
import type { Checkout } from '../workspace/types.ts'
import { globMatcher } from './globs.ts'

type Project = Tree & Partial<Pick<Checkout, 'root' | 'directory'>>

const LARGEST_FILE = 2 ** 21

const CREDENTIAL_NAMES = [
  /(^|\/)(\.env([.-].*)?|[^/]*\.env|\.envrc|\.dev\.vars|[._]netrc|\.(npm|pypi|yarn)rc(\.yml)?)$/i,
  /(^|\/)(\.git-credentials|\.htpasswd|\.pgpass|\.my\.cnf|\.dockercfg|\.s3cfg|\.boto|\.vault-token|kubeconfig)$/i,
  /(^|\/)(id_(rsa|dsa|ecdsa|ed25519)[^/.]*|\.(ssh|aws|gnupg|kube|docker|secrets)\/.*)$/i,
  /\.(pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|gpg|ovpn|tfstate(\.backup)?|tfvars(\.json)?)$/i,
]
/** Data of such a name is held back. Code is too, if it gives a secret a value: `secrets.py` may be either. */
const SUGGESTIVE_NAME = /(^|[/._-])(secrets?|credentials?|passwords?|service[-_]?account|api[-_]?keys?)([/._-]|$)/i
const DATA_FILE = /(^|\/)\.?[^./]+$|\.(json|ya?ml|toml|ini|cfg|conf|properties|xml|txt|csv|enc)$/i
const ASSIGNED_SECRET = /(secret|password|token|key)["']?\s*[:=]\s*["'][^\s"']{8,}["']/i
const KEY_MATERIAL =
  /PRIVATE KEY( BLOCK)?-----[^-]{0,80}[\w+/]{20}|Proc-Type: 4,ENCRYPTED|\b(AKIA(?!\w*EXAMPLE)[A-Z0-9]{16}|gh[pousr]_\w{36}|github_pat_\w{50}|xox[abp]-\d[\w-]{20}|[rs]k_live_\w{20}|sk-(proj|ant)-[\w-]{40})/

/** The one gate for what a model may see: text files of the project that git does not ignore and nothing hides. */
export function mayShow(tree: Project, options: Options): (path: string) => boolean {
  const listed = new Set(tree.paths)
  const isHidden = hiddenByName(tree, options)
  const verdicts = new Map<string, boolean>()
  const judge = (path: string) => {
    const file = listed.has(path) && !isHidden(path) ? tree.read(path) : undefined
    if (!file || file.mode === '120000' || file.bytes.length > LARGEST_FILE) return false
    const { text } = decode(file.bytes)
    return !text.includes('\0') && !holdsKey(text) && !(SUGGESTIVE_NAME.test(path) && ASSIGNED_SECRET.test(text))
  }
  return (path) => verdicts.get(path) ?? verdicts.set(path, judge(path)).get(path) ?? false
}

export const holdsKey = (text: string) => KEY_MATERIAL.test(text)

/** Hiding too much does less harm than hiding too little, so these globs match from any folder down. */
export function hiddenByName(tree: Project, options: Options): (path: string) => boolean {
  const hiders = [options.exclude, options.holdoutFiles].map((globs) => {
    const local = globs.map((glob) => fromRoot(glob, tree))
    return globMatcher([...local, ...local.map((glob) => glob.replace(/^(!?)(\.*\/)*/, '$1**/'))], directoryOf(tree))
  })
  return (path) =>
    hiders.some((hides) => hides(path)) ||
    CREDENTIAL_NAMES.some((name) => name.test(path)) ||
    (SUGGESTIVE_NAME.test(path) && DATA_FILE.test(path))
}

/** The files that `context` names. Throws where a glob names none that may be shown. */
export function contextFiles(tree: Project, options: Options): string[] {
  const isShown = mayShow(tree, options)
  const globs = options.context.map((glob) => fromRoot(glob, tree))
  const negated = globs.filter((glob) => glob.startsWith('!'))
  const files = globs
    .filter((glob) => !glob.startsWith('!'))
    .flatMap((glob) => {
      const matches = globMatcher([glob, ...negated], directoryOf(tree))
      const found = tree.paths.filter((path) => matches(path) || path === glob)
      if (found.some(isShown)) return found.filter(isShown)
      throw new UserError(
        found.length === 0
          ? `Input context has the glob "${glob}", which matches no file that git tracks or would track. Correct it or take it out.`
          : `Input context has the glob "${glob}", which matches only files that are never sent: excluded, holdout, binary, linked, over 2 MiB, or like credentials. Take it out.`,
      )
    })
  return [...new Set(files)]
}

const directoryOf = (tree: Project) => tree.directory ?? ''

/** Workflows often start a glob with `${{ github.workspace }}`. */
function fromRoot(glob: string, { root }: Project): string {
  return root && posix.isAbsolute(glob) ? posix.relative(root, glob) : glob
}
