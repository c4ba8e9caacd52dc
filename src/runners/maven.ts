import fs from 'node:fs'
import path from 'node:path'
import type { JunitCase } from './junit-xml.ts'
import { readReports } from './junit.ts'
import type { Reader, ReaderContext, Runner } from './runner.ts'
import type { TestResult } from './types.ts'

/** Leaving a test out by `-Dtest` would also cancel the project's own includes and excludes. */
const SELECTS = { only: true, without: false }

export const maven: Runner = {
  name: 'maven',
  selects: SELECTS,
  unhooked: SELECTS,
  read: readMaven,
  // Unlike a shim, the variable also reaches ./mvnw. A -Dtest in the command wins over it.
  steer({ only }, { MAVEN_OPTS }): Record<string, string> {
    const filter = only && filterFor(only.filter(({ runner }) => runner === 'maven'))
    if (!filter) return {}
    const properties = [
      `test=${filter}`,
      'surefire.failIfNoSpecifiedTests=false',
      'failIfNoTests=false',
      'jacoco.haltOnFailure=false',
      // Keeps the filter from a Maven that the tests start.
      ...(MAVEN_OPTS ? [] : ['surefire.excludedEnvironmentVariables=MAVEN_OPTS']),
    ]
    return { MAVEN_OPTS: [MAVEN_OPTS ?? '', ...properties.map((property) => `-D${property}`)].join(' ').trim() }
  },
}

const REPORTS = ['**/surefire-reports/TEST-*.xml', '**/failsafe-reports/TEST-*.xml']
const INTEGRATION = 'failsafe: '
const LONGEST_FILTER = 30_000

function filterFor(tests: TestResult[]): string | undefined {
  const patterns = new Set<string>()
  for (const { id, address, placeholder } of tests) {
    const [, type, nested, method = ''] = /^([\w.]+)(\$[\w$]+)?(?: > (.*))?$/s.exec(address?.key ?? id) ?? []
    if (!type) return undefined
    if (nested) patterns.add(`${type}*`)
    else patterns.add(/^\w+$/.test(method) && !placeholder ? `${type}#${method}` : type)
  }
  const filter = [...patterns].join(',')
  return filter.length <= LONGEST_FILTER ? filter : undefined
}

function readMaven({ copy, directory, report }: ReaderContext): Reader {
  const seen = { maven: false, end: false, crash: false, skippedModule: false, buildError: false, empty: false }
  return {
    line(line) {
      if (!line.startsWith('[')) return
      if (/^\[INFO\] Scanning for projects/.test(line)) Object.assign(seen, { maven: true, end: false })
      seen.end ||= /^\[INFO\] BUILD (SUCCESS|FAILURE)/.test(line)
      seen.crash ||= /^\[ERROR\].* The forked VM terminated without/.test(line)
      seen.skippedModule ||= /^\[INFO\] .* SKIPPED$|^\[ERROR\] +mvn <\w+> -rf /.test(line)
      seen.empty ||= line === '[INFO] No tests to run.'
      seen.buildError ||= /^\[ERROR\] COMPILATION ERROR/.test(line)
    },
    async close() {
      // With -q, a Maven that passes prints nothing.
      if (!seen.maven && !fs.existsSync(path.join(copy.root, directory, 'pom.xml'))) return { how: 'absent' }
      const { files, broken } = await readReports(copy, REPORTS)
      for (const { path: name, cases } of files) {
        const module = path.posix.join(name, '../../..')
        const prefix = name.includes('failsafe-reports/') ? INTEGRATION : ''
        const sources = new Map<string, string | undefined>()
        for (const test of cases) {
          if (!sources.has(test.classname)) sources.set(test.classname, sourceOf(test, copy.root, module))
          const placeholder = test.placeholder === true || (test.status === 'failed' && test.name === test.classname)
          report({ ...test, key: prefix + test.key, file: sources.get(test.classname), placeholder })
        }
      }
      const buildFailed = seen.buildError
      if (broken ?? (seen.crash || (seen.maven && !seen.end))) return { how: 'cut', why: broken, buildFailed }
      if (files.length === 0 && !seen.empty) return { how: 'absent', buildFailed }
      return { how: seen.skippedModule ? 'failed-fast' : 'finished', buildFailed }
    },
  }
}

function sourceOf({ classname }: JunitCase, root: string, module: string): string | undefined {
  const stem = classname.replace(/\$.*/, '').replaceAll('.', '/')
  return [`java/${stem}.java`, `kotlin/${stem}.kt`, `groovy/${stem}.groovy`, `scala/${stem}.scala`]
    .map((file) => path.posix.join(module, 'src/test', file))
    .find((file) => fs.existsSync(path.join(root, file)))
}
