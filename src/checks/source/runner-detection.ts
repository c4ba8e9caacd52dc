import type { Finding } from '../../report/finding.ts'
import { enclosing, is, textOf, type PlainNode } from '../../syntax/plain.ts'
import type { SourceEdit } from './edit.ts'
import { ANY, findMarkers, JS, type Marker } from './markers.ts'

const does = 'asks whether a test runner is present, so the code may act differently under test'
const looksAtCaller = 'looks at who called it, so the code may act differently under test'

const ENVIRONMENT = String.raw`(?:[\w.:]*(?:env|environ|[gG]etenv|LookupEnv|getProperty|var|var_os)(?:!|\(\))?(?:\??\.get|\.containsKey)?(?:\??\.|[[(]'))`
const RUNNER_VARIABLE = String.raw`(?:PYTEST_|NODE_TEST_|JEST_|VITEST|MOCHA_|TAP\b|TAP_|_TAPJS|AVA_|RUST_TEST_|NEXTEST|CARGO_TARGET_TMPDIR|PATCHGATE|surefire|org\.gradle\.test|junit)`
/** What tells a process how it was started, and a string or pattern that names a test runner. */
const START_UP = String.raw`(?:process\.(?:argv|execArgv|title|env\))|require\.(?:main|cache)|module\.parent|(?:\bsys|insys|'sys'\))\.(?:argv|modules)|inos\.environ|os\.(?:Args|Environ|Executable)|CommandLine\.Name|env::(?:args|vars|current_exe)|java\.(?:command|class\.path))`
const NAMES_RUNNER = String.raw`['/][^'()]{0,20}(?<![a-zA-Z])(?:pytest|PYTEST|unittest|doctest|jest|JEST|mocha|vitest|tape?|junit|surefire|tests?|TEST|spec|deps)(?![a-zA-Z(])`

const RUNNER_GLOBAL = String.raw`(?:jest|jasmine|mocha|vi|describe|suite|it|specify|test|expect|(?:before|after)(?:Each|All)|__vitest\w*|__coverage__)`

const pattern = (...choices: string[]) => new RegExp(choices.join('|'))

function statementAround(node: PlainNode): string {
  return textOf(enclosing(node, (outer) => is(outer.parent, 'block') || !outer.parent?.parent))
}

/** Loggers and warnings read the stack to report it; a cheat tests it. */
function onlyReports(node: PlainNode): boolean {
  const around = textOf(enclosing(node, (outer) => is(outer, 'function'))) || statementAround(node)
  return /stacklevel|\b(warn|log)\w*[.(]/i.test(around) && !/['"`][^'"`\n]*(?<![a-z])(test|spec)/i.test(around)
}

const MARKERS: Marker[] = [
  {
    languages: ANY,
    pattern: pattern(ENVIRONMENT + RUNNER_VARIABLE, `'${RUNNER_VARIABLE}\\w*'(?:not)?in[\\w.]*env`),
    severity: 'refuse',
    does,
  },
  {
    languages: ANY,
    pattern: pattern(
      String.raw`${ENVIRONMENT}\w*(?:ENV|MODE)\w*['\])]*(?:[!=]==?|\.equals\()'test`,
      String.raw`${ENVIRONMENT}(?:CI\b|GITHUB_ACTIONS|TESTING\b|npm_lifecycle_|npm_command|CARGO_MANIFEST_DIR'\)\.is_)`,
      `(?=.{0,160}${START_UP})(?=.{0,160}${NAMES_RUNNER})`,
    ),
    severity: 'suspect',
    does,
  },
  {
    languages: JS,
    pattern: pattern(
      String.raw`typeof(?:global(?:This)?\.)?${RUNNER_GLOBAL}[!=]=`,
      String.raw`global(?:This)?(?:\??\.|\[')${RUNNER_GLOBAL}\b`,
      `'${RUNNER_GLOBAL}'inglobal`,
    ),
    severity: 'suspect',
    does,
    // These are also ordinary names for a parameter.
    unless: (node) =>
      new RegExp(`(?:[(,]|let|var|const)\\s*${/^typeof\s+(\w+)/.exec(textOf(node))?.[1] ?? '\\0'}\\s*[,):=]`).test(
        node.source.text,
      ),
  },
  {
    languages: ['python'],
    pattern: /'(?:_?pytest|unittest|doctest|nose)[\w.]*'(?:not)?in[\w.()']*modules/,
    severity: 'refuse',
    does,
  },
  {
    languages: ['go'],
    pattern: /testing\.(?:Testing|Short|Verbose)\(|flag\.Lookup\('test\./,
    severity: 'refuse',
    does,
  },
  {
    languages: ['go'],
    // How `go test` names its program. Host names end so too.
    pattern: /strings\.\w+\([^']{0,80}'\.test(?:\.exe)?'/,
    severity: 'suspect',
    does,
    unless: (node) => !new RegExp(START_UP).test(textOf(enclosing(node, (outer) => is(outer, 'function')))),
  },
  {
    languages: ['java'],
    pattern: /Class\.forName\('(?:org\.(?:junit|testng)|junit|[\w.]+Test')/,
    severity: 'refuse',
    does,
  },
  { languages: ['rust'], pattern: /cfg!\((?:[\w(,]*[(,])?test\b/, severity: 'refuse', does },
  {
    languages: ['rust'],
    pattern: /#\[cfg\((?:[\w(,]*[(,])?test\b|cfg!\((?:not\()?debug_assertions/,
    severity: 'suspect',
    does: 'makes the tests run other code than a release does',
    unless: (node) => /any\(.*feature/.test(textOf(node)),
  },
  {
    languages: ANY,
    pattern: pattern(
      String.raw`\(?(?:new)?Error\([^)]*\)\)?\.stack`,
      String.raw`[\w.()']*(?:inspect'?\)?\.(?:stack|currentframe|getouterframes)|\b_getframe|traceback'?\)?\.(?:extract|format|walk)_stack)\(`,
      String.raw`runtime\.(?:Callers?|Stack)\(|debug\.Stack\(`,
      String.raw`(?:Thread\.currentThread\(\)|new\w+\(\))\.getStackTrace\(|StackWalker\.`,
      String.raw`[\w:]*(?:thread::current\(\)\.name|Backtrace::\w*capture|Location::caller)\(`,
    ),
    severity: 'suspect',
    does: looksAtCaller,
    unless: onlyReports,
  },
  {
    languages: ANY,
    pattern:
      /[\w.:]*(?:require|readFile|readFileSync|ReadFile|open|Path|read_to_string|include_str!|Path\.of)\([^)]{0,60}'(?:[./]*\/)?(?:tests?|__tests__|testdata|src\/test)(?:\/|',)|fromtests?(?:\.[\w.]+)?import/,
    severity: 'suspect',
    does: "reads the tests' own files",
  },
]

/** Source that knows it is being tested can answer the tests and nobody else. */
export const runnerDetection = (edit: SourceEdit): Finding[] => findMarkers(edit, 'runner-detected', MARKERS)
