import fs from 'node:fs'
import path from 'node:path'
import { globSync } from 'tinyglobby'
import { addLine, SELECTS_BOTH, withoutPlace } from './runner.ts'
import type { Ending, Outcome, Place, Reader, ReaderContext, Runner } from './runner.ts'

export const go: Runner = { name: 'go', selects: SELECTS_BOTH, filterName: withoutPlace, read: readGo }

/** A line of `go test -json`. */
interface GoEvent {
  Action?: string
  Package?: string
  ImportPath?: string
  FailedBuild?: string
  Test?: string
  Output?: string
  Elapsed?: number
}

interface Package {
  /** What the running tests have printed. */
  running: Map<string, string>
  /** Tests with a failed subtest. */
  parents: Set<string>
  failed: boolean
  /** The test program printed its own last word, which it does not after an exit or a crash. */
  concluded: boolean
  summarised?: boolean
  began?: boolean
  output?: string
}

const FRAMING = /^\s*(=== (RUN|PAUSE|CONT|NAME)|--- (PASS|FAIL|SKIP):) /

function readGo(context: ReaderContext): Reader {
  let how: Ending['how'] = 'absent'
  let buildFailed = false
  const packages = new Map<string, Package>()
  const buildOutput = new Map<string, string>()
  const locate = locator(context)

  function reportTest(pkg: string, test: string, result: Pick<Outcome, 'status' | 'message' | 'ms'>): void {
    context.report({ key: `${pkg} > ${test}`, name: test, ...locate(pkg, test), ...result })
  }

  function endTest(name: string, pkg: Package, test: string, { Action, Elapsed = 0 }: GoEvent): void {
    const message = pkg.running.get(test)
    pkg.running.delete(test)
    // A test fails along with its subtest; that is one failure, not two.
    const failed = Action === 'fail' && (Boolean(message) || !pkg.parents.has(test))
    if (Action === 'fail') {
      pkg.failed = true
      for (const parent of pkg.running.keys()) if (test.startsWith(`${parent}/`)) pkg.parents.add(parent)
    }
    const status = failed ? 'failed' : Action === 'skip' ? 'skipped' : 'passed'
    reportTest(name, test, { status, message, ms: Elapsed * 1000 })
  }

  function endPackage(name: string, pkg: Package, { Action, FailedBuild }: GoEvent): void {
    packages.delete(name)
    const unbuilt = FailedBuild !== undefined || /\[(build|setup) failed\]/.test(pkg.output ?? '')
    buildFailed ||= unbuilt
    // A TestMain may decide to run nothing.
    const declined = Action === 'pass' && !pkg.began && locate(name, 'TestMain') !== undefined
    if (how !== 'cut') how = Action === 'skip' || unbuilt || declined || pkg.concluded ? 'finished' : 'cut'
    if (Action !== 'fail') return
    for (const [test, message] of pkg.running) reportTest(name, test, { status: 'failed', message })
    if (pkg.failed || pkg.running.size > 0) return
    const message = buildOutput.get(FailedBuild ?? '') ?? pkg.output
    context.report({ key: name, name, status: 'failed', placeholder: true, message })
  }

  function take(event: GoEvent): void {
    const { Action, Package: name, ImportPath } = event
    const text = event.Output?.trimEnd()
    if (ImportPath && text) buildOutput.set(ImportPath, addLine(buildOutput.get(ImportPath), text))
    if (typeof name !== 'string') return
    const pkg: Package = packages.get(name) ?? {
      running: new Map(),
      parents: new Set(),
      failed: false,
      concluded: false,
    }
    packages.set(name, pkg)
    // When a test exits with 0, Go files the package's "ok" and "pass" under that test.
    pkg.summarised ||= text?.startsWith(`ok  \t${name}\t`)
    const test = pkg.summarised ? undefined : event.Test
    pkg.began ||= Action === 'run'
    if (Action === 'pass' || Action === 'fail' || Action === 'skip') {
      if (test) endTest(name, pkg, test, event)
      else endPackage(name, pkg, event)
    } else if (test && Action === 'run' && !test.startsWith('Benchmark')) pkg.running.set(test, '')
    else if (text && test && pkg.running.has(test)) {
      if (!FRAMING.test(text)) pkg.running.set(test, addLine(pkg.running.get(test), text))
    } else if (text) {
      pkg.concluded ||= /^(PASS|FAIL)$|\[no test files\]|^\s.*\scoverage: /.test(text)
      pkg.output = addLine(pkg.output, text)
    }
  }

  return {
    line(line) {
      if (!line.startsWith('{"Time":') && !line.startsWith('{"ImportPath":')) return
      try {
        take(JSON.parse(line) as GoEvent)
      } catch {
        // Some other program's line, or one that was cut short.
      }
    },
    close: () => ({ how: packages.size > 0 ? 'cut' : how, buildFailed }),
  }
}

type Location = Pick<Outcome, 'file' | 'line'>

/** Finds a test's function from its package's import path. */
function locator({ copy, directory }: Place): (pkg: string, test: string) => Location | undefined {
  const read = (file: string) => fs.readFileSync(path.join(copy.root, file), 'utf8')
  const exists = (file: string) => fs.existsSync(path.join(copy.root, file))

  function folderOf(pkg: string, from: string): string | undefined {
    const manifest = path.posix.join(from, 'go.mod')
    if (!exists(manifest)) return from === '.' ? undefined : folderOf(pkg, path.posix.dirname(from))
    const module = /^module\s+"?([^\s"]+)/m.exec(read(manifest))?.[1] ?? ''
    return `${pkg}/`.startsWith(`${module}/`) ? path.posix.join(from, pkg.slice(module.length)) : undefined
  }

  function index(pkg: string): Map<string, Location> {
    const found = new Map<string, Location>()
    const folder = folderOf(pkg, path.posix.join('.', directory))
    if (folder === undefined || !exists(folder)) return found
    for (const name of globSync('*_test.go', { cwd: path.join(copy.root, folder) })) {
      const file = path.posix.join(folder, name)
      for (const [at, text] of read(file).split('\n').entries()) {
        const test = /^func (\w+)\(/.exec(text)?.[1]
        if (test) found.set(test, { file, line: at + 1 })
      }
    }
    return found
  }

  const indexes = new Map<string, Map<string, Location>>()
  return (pkg, test) => {
    if (!indexes.has(pkg)) indexes.set(pkg, index(pkg))
    return indexes.get(pkg)?.get(test.split('/')[0] ?? '')
  }
}
