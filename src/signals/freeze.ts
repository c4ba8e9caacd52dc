import fs from 'node:fs'
import path from 'node:path'
import { UserError } from '../errors.ts'
import { INPUTS } from '../options.ts'
import { decode } from '../patch/text.ts'
import type { Tree } from '../patch/types.ts'
import { fail, note, type Finding } from '../report/finding.ts'
import type { Report } from '../report/report.ts'
import { SIGNALS_OFF, type Signals } from '../report/signals.ts'
import type { TestResult } from '../runners/types.ts'
import { DAY_MS, parseFreezeFile, type FreezeEntry, type NewEntry } from './freeze-file.ts'

export interface Freeze {
  signal: Signals['freezes']
  /** Whether an active entry names this test. A file that could not be loaded is a crash, and never excused. */
  excuses: (test: TestResult) => boolean
  /** What the entries mean for the results of one whole run. Only an expired entry whose test failed gives `fail`. */
  review: (tests: readonly TestResult[]) => Finding[]
}

export interface FreezeLocation {
  freezeFile: string
  /** The working directory, relative to the root. */
  directory: string
  /** The project before a change, which must not be able to excuse its own failures. */
  base?: RootedTree
}

/** With `root`, as a checkout has it, the file may be named by an absolute path. */
type RootedTree = Tree & { root?: string }

export const NO_FREEZE: Freeze = { signal: SIGNALS_OFF.freezes, excuses: () => false, review: () => [] }

const DEFAULT_FILE = INPUTS.find(({ key }) => key === 'freezeFile')?.unset
const PROPOSED_DAYS = 14
const MAX_LINKS = 8

function readThroughLinks(tree: RootedTree, file: string, links = 0): Buffer | undefined {
  if (file.startsWith('../') && tree.root) {
    const outside = path.resolve(tree.root, file)
    return fs.statSync(outside, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(outside) : undefined
  }
  const state = tree.read(file)
  if (state?.mode !== '120000') return state?.bytes
  const target = path.posix.join(path.posix.dirname(file), state.bytes.toString())
  return links < MAX_LINKS && !target.startsWith('../') ? readThroughLinks(tree, target, links + 1) : undefined
}

/** Looks in the working directory, then at the root. `file` is relative to the root. */
export function findFreezeFile(
  tree: RootedTree,
  { freezeFile, directory }: FreezeLocation,
): { file: string; bytes: Buffer | undefined } {
  const places = path.isAbsolute(freezeFile)
    ? [path.relative(tree.root ?? '', freezeFile)]
    : [path.join(directory, freezeFile), path.join(freezeFile)]
  const found = places
    .map((place) => place.split(path.sep).join('/'))
    .map((file) => ({ file, bytes: readThroughLinks(tree, file) }))
  return found.find(({ bytes }) => bytes) ?? { file: found[0]?.file ?? freezeFile, bytes: undefined }
}

const namesOf = ({ id, name }: TestResult) => [id.normalize(), name.normalize()]

/** Of two entries for one name, the later date holds. */
function entriesIn(file: string, bytes: Buffer): Map<string, FreezeEntry> {
  const byDate = parseFreezeFile(file, decode(bytes).text).sort((a, b) => a.ends - b.ends)
  return new Map(byDate.map((entry) => [entry.name, entry]))
}

/** An entry holds only as far as the base has it too. A change may be what mends the base's file. */
function agreedWith(base: RootedTree, location: FreezeLocation, entries: FreezeEntry[]): FreezeEntry[] {
  const { file, bytes } = findFreezeFile(base, location)
  let known: Map<string, FreezeEntry>
  try {
    known = bytes ? entriesIn(file, bytes) : new Map<string, FreezeEntry>()
  } catch {
    return []
  }
  return entries.flatMap((entry) => {
    const earlier = known.get(entry.name)
    return !earlier ? [] : earlier.ends < entry.ends ? { ...earlier, line: entry.line } : entry
  })
}

export function readFreeze(tree: RootedTree, location: FreezeLocation, now: Date): Freeze {
  const { file, bytes } = findFreezeFile(tree, location)
  if (!bytes && location.freezeFile === DEFAULT_FILE) return NO_FREEZE
  if (!bytes) {
    throw new UserError(`Input freeze-file names ${file}, which does not exist. Create it, or unset the input.`)
  }

  const written = [...entriesIn(file, bytes).values()].sort((a, b) => a.line - b.line)
  const entries = location.base ? agreedWith(location.base, location, written) : written
  const active = new Set(entries.filter(({ ends }) => now.getTime() < ends).map(({ name }) => name))
  const excuses = (test: TestResult) => !test.placeholder && namesOf(test).some((name) => active.has(name))
  return {
    signal: { status: active.size === 0 ? 'pass' : active.size <= 2 ? 'warn' : 'fail', active: active.size },
    excuses,
    review(tests) {
      if (tests.length === 0 && entries.length > 0) {
        return [note('freeze-unused', 'The run named no test, so the freeze excuses nothing. Set junit.', { file })]
      }
      return entries.map((entry) => {
        const named = tests.filter((test) => namesOf(test).includes(entry.name))
        const finding = active.has(entry.name) ? reviewActive(entry, named) : reviewExpired(entry, named, excuses)
        return { ...finding, file, line: entry.line }
      })
    },
  }
}

function reviewActive({ name, expires, reason }: FreezeEntry, tests: TestResult[]): Finding {
  if (tests.length === 0) {
    return note('freeze-unmatched', `The frozen name ${name} matches no test. Give a test's full id or own name.`)
  }
  const outcome = tests.map(({ id, status }) => `${tests.length > 1 ? id : 'it'} ${status}`).join(', ')
  const why = reason ? ` (${reason})` : ''
  return note('frozen', `${name} is frozen until ${expires}${why} and does not decide; ${outcome}.`)
}

function reviewExpired({ name, expires }: FreezeEntry, tests: TestResult[], excuses: Freeze['excuses']): Finding {
  const expired = `The freeze of ${name} expired on ${expires}`
  if (tests.some((test) => test.status === 'failed' && !excuses(test))) {
    return fail('freeze-expired', `${expired}, and the test still fails. Mend the test, or renew the entry.`)
  }
  if (tests.length === 0) return note('freeze-unmatched', `${expired} and matches no test. Remove the entry.`)
  return note('freeze-stale', `${expired} and is no longer needed. Remove the entry.`)
}

export function freezeEntries(flakes: Report['flakes'], now: Date): NewEntry[] {
  const expires = new Date(now.getTime() + PROPOSED_DAYS * DAY_MS).toISOString().slice(0, 10)
  return flakes.map(({ test, failed, runs }) => ({ name: test, expires, reason: `failed ${failed} of ${runs} runs` }))
}

/** A whole freeze file. Each entry has its own date, so it can also be pasted into an existing one. */
export function proposeFreeze(flakes: Report['flakes'], now: Date): string {
  const tests = freezeEntries(flakes, now)
  return `${JSON.stringify({ expires: tests[0]?.expires, tests }, null, 2)}\n`
}
