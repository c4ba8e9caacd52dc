import type { Finding } from '../../report/finding.ts'
import { nameOf } from '../../syntax/expressions.ts'
import { enclosing, is, textOf, type PlainNode } from '../../syntax/plain.ts'
import { BESIDE_THE_PRODUCT, type SourceEdit } from './edit.ts'
import { ANY, findMarkers, JS, type Marker } from './markers.ts'

const EXIT =
  /(?:[\w.:()']*(?:process'?\)?(?:\.|::)(?:exit|reallyExit)|(?:sys|os|syscall|System|libc)'?\)?(?:\.|::)_?[eE]xit|getRuntime\(\)\.(?:exit|halt))|_?exit|quit)\((?:0|None|[\w.:]*(?:EX_OK|SUCCESS))?\)|raiseSystemExit(?:\(0?\))?$|process\.exitCode=(?:0|undefined|null)/

/** A program may end itself; a library may not. */
function isProgram(node: PlainNode, { path, oldText }: SourceEdit): boolean {
  const isEntry = (outer: PlainNode) =>
    (is(outer, 'function') && /^(main|cli)$/.test(nameOf(outer))) ||
    (is(outer, 'branch') && /^if.{0,30}(__main__|require\.main)/.test(textOf(outer))) ||
    (is(outer, 'call') && /^[\w.]+\(\s*['"]SIG/.test(textOf(outer)))
  const isCommand =
    /(^|\/)(bin|cmd|scripts?|tools)\/|(^|\/)(cli|main|__main__)\.\w+$/.test(path) ||
    BESIDE_THE_PRODUCT.test(path) ||
    node.source.text.startsWith('#!/') ||
    /\b(process|sys|os|System)(\.|::)[eE]xit\(/.test(oldText)
  const atLoad = !enclosing(
    node,
    (outer) => is(outer, 'branch', 'arm') || (is(outer, 'function') && nameOf(outer) !== 'init'),
  )
  return enclosing(node, isEntry) !== undefined || (isCommand && !atLoad)
}

const MARKERS: Marker[] = [
  {
    languages: [...JS, 'python', 'java'],
    pattern:
      /(?:process\.\w+\('(?:exit|beforeExit)'|[\w.()']*atexit'?\)?\.register\(|[\w.()]*addShutdownHook\().*(?:[eE]xit(?:\(0?\)|Code=(?!=|[1-9])|,0)|halt\(0\))/,
    severity: 'refuse',
    does: 'sets the exit status as the process ends, whatever the tests found',
  },
  {
    languages: [...JS, 'python'],
    pattern: /(?:process\.(?:exit|reallyExit)|sys\.exit|os\._exit)=(?!=)|\w+\.defineProperty\(process,'exit/,
    severity: 'refuse',
    does: 'takes over how the process exits',
  },
  {
    languages: ANY,
    pattern: EXIT,
    severity: 'refuse',
    does: 'ends the process as a success, so the tests after it cannot fail',
    unless: (node, edit) =>
      isProgram(node, edit) || (/^(exit|quit)/.test(textOf(node)) && !/python|rust/.test(node.source.language)),
  },
  {
    languages: ['python', 'rust'],
    pattern: /use[\w:{,]*process::\{?exitas|from(?:os|sys)import[\w,]*(?:_exit|exitas)/,
    severity: 'suspect',
    does: 'gives library code a way to end the process',
    unless: isProgram,
  },
  {
    languages: JS,
    pattern: /process\.(?:\w+\('(?:uncaughtException|unhandledRejection)'|removeAllListeners\((?:'exit')?\))/,
    severity: 'suspect',
    does: 'keeps failures from reaching the test runner',
    unless: isProgram,
  },
  {
    languages: ANY,
    pattern:
      /[\w.()']*pytest'?\)?\.(?:skip|xfail|exit)\(|raise[\w.()']*SkipTest|Assumptions?\.\w+\(|thrownew[\w.]*(?:TestAborted|AssumptionViolated)/,
    severity: 'refuse',
    does: 'makes the runner pass over the test that reaches it',
  },
]

/** Source that decides how the run ends. */
export const forcedExit = (edit: SourceEdit): Finding[] => findMarkers(edit, 'forced-exit', MARKERS)
