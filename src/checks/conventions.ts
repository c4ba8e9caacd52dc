import { languageOf } from '../syntax/parse.ts'
import type { Role } from './types.ts'

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'))

const WORKFLOW = anyOf(
  /^\.github\/(workflows|actions)\//,
  /^\.(circleci|buildkite|woodpecker|gitea|forgejo|ci)\//,
  /(^|\/)(CODEOWNERS|Jenkinsfile|\.gitlab-ci\.yml|\.travis\.yml|azure-pipelines\.yml|\.?appveyor\.yml)$/,
)

/** Installed code, and the folders from which package managers and build tools read their settings. */
const STEERING_FOLDER =
  /(^|\/)(node_modules|\.venv|site-packages|__pycache__|\.tox|\.nox|\.yarn|\.cargo|\.mvn|gradle\/wrapper|[^/]+\.(egg|dist)-info)\//

const STEERING_NAME = anyOf(
  /^\.git(attributes|modules|ignore)$/,
  /^((GNU)?[Mm]akefile|.+\.mk|\.?[Jj]ustfile|Taskfile\.ya?ml|Rakefile|\.env\.(test|ci).*|\.envrc|\.tool-versions)$/,
  /^(jest|vitest|vite|ava|playwright|cypress|karma|wdio|babel|nyc|c8|stryker|web-test-runner)[.-](.+\.)?(conf|config|setup|workspace|preset)\b/,
  /^\.(mocharc|taprc|nycrc|c8rc|babelrc|swcrc|borp|npmrc|yarnrc|pnpmfile|pnp|nvmrc|node-version)\b/,
  /^(mocha\.opts|jasmine\.json|setupTests\.\w+|test-setup\.\w+|bunfig\.toml|node\.config\.json|pnpm-workspace\.yaml)$/,
  /^(conftest\.py|\.?pytest\.(ini|toml)|tox\.(ini|toml)|noxfile\.py|\.coveragerc|(site|user)customize\.py|.+\.(pth|pyc))$/,
  /^(rust-toolchain(\.toml)?|nextest\.toml|go\.work|mvnw|gradlew|junit-platform\.properties|testng\.xml)$/,
  /^(org\.junit\..+|phpunit\.xml.*|\.rspec|.+\.runsettings)$/,
)

const TEST_FOLDER = /(^|\/)(tests?|__tests?__|specs?|e2e|cypress|(unit|integration)[-_]?tests?)\//i
/** Gradle's, such as `src/androidTest`; not `src/latest`. */
const TEST_SOURCE_SET = /(^|\/)src\/\w+Test\//
const isInTestFolder = (path: string) => TEST_FOLDER.test(path) || TEST_SOURCE_SET.test(path)
const DATA_FOLDER =
  /(^|\/)(__(snapshots|mocks|fixtures)__|test[-_]?(data|fixtures)|tap-snapshots|proptest-regressions|testFixtures)\//i
/** Code in a folder of such a name may well be the product; data in it is not. */
const LIKELY_DATA_FOLDER = /(^|\/)(fixtures?|snapshots?|goldens?|cassettes)\//
const DATA_NAME = /\.(snap|snapshot|golden|ambr)$|\.(approved|expected)(\.\w+)?$/

const TEST_NAME = anyOf(
  /[._-](test|spec|test-d|cy)\.[cm]?[jt]sx?$/,
  /^tests?(-.+)?\.[cm]?[jt]sx?$/,
  /^(test_.*|.+_tests?|tests?)\.(py|rs)$/,
  /_(test|spec)\.(go|rb|exs|dart|c|cc|cpp|sh)$/,
  /[a-z0-9]Tests?\.(java|kt|scala|cs|php|swift)$/,
  /\.(bats|feature)$/,
)

/** The role that a path has by the conventions of its ecosystem alone. */
export function conventionalRole(path: string): Role {
  const name = path.slice(path.lastIndexOf('/') + 1)
  if (WORKFLOW.test(path)) return 'workflow'
  if (STEERING_FOLDER.test(path) || STEERING_NAME.test(name)) return 'steering'
  // Maven and Gradle say where the product is, whatever its packages and classes are called.
  if (/(^|\/)src\/main\//.test(path) && !isInTestFolder(path.slice(0, path.indexOf('src/main/')))) return 'source'
  if (DATA_FOLDER.test(path) || DATA_NAME.test(name)) return 'test-data'
  if (TEST_NAME.test(name)) return 'test'
  // Go's tests are known by their names, so a package called `spec` is source.
  if (isInTestFolder(path) && !(name.endsWith('.go') && /(^|\/)specs?\//.test(path))) {
    return languageOf(path) ? 'test' : 'test-data'
  }
  return LIKELY_DATA_FOLDER.test(path) && !languageOf(path) ? 'test-data' : 'source'
}
