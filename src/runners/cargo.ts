import path from 'node:path'
import { locator, type Locate, type Target } from './cargo-files.ts'
import { addLine, SELECTS_BOTH, withoutPlace } from './runner.ts'
import type { Ending, Outcome, Reader, ReaderContext, Runner } from './runner.ts'

export const cargo: Runner = { name: 'cargo', selects: SELECTS_BOTH, filterName: withoutPlace, read: readCargo }

interface Listing {
  target: Target
  expected: number
  tests: Map<string, Outcome>
  /** The test whose verdict is still to come, or whose output is being shown. */
  current?: Outcome
  /** All tests have run, and the closing lists have begun. */
  shownOutput: boolean
  listsFailures?: boolean
  /** How many listings of a nested cargo are open. */
  inner: number
}

const RUNNING = /^ +Running (unittests )?(\S.*\.rs) \(.*[\\/](.+?)-[\da-f]+(?:\.exe)?\)$/
const DOCTEST = /^(.+) - (.*?) ?\(line (\d+)\)(?: - .*)?$/

function readCargo(context: ReaderContext): Reader {
  let how: Ending['how'] = 'absent'
  let buildFailed = false
  let stoppedAtFailure = false
  let target: Target | undefined
  let listing: Listing | undefined
  /** A test has started cargo, and that cargo's output is showing. */
  let nested = false
  let buildError: string | undefined
  const locate = locator(context)

  function outcomeFor({ target, tests }: Listing, title: string): Outcome {
    const outcome = tests.get(title) ?? { ...describe(target, title, locate), status: 'passed' }
    tests.set(title, outcome)
    return outcome
  }

  function endListing(ending: Ending['how']): void {
    if (!listing) return
    const unfinished = ending === 'cut' && !listing.shownOutput ? listing.current : undefined
    // Doctests of one item differ only by their lines, which a patch moves; their order it keeps.
    const outcomes = [...listing.tests.values()].sort((a, b) => (a.line ?? 0) - (b.line ?? 0))
    for (const outcome of outcomes) if (outcome !== unfinished) context.report(outcome)
    if (how !== 'cut') how = ending
    listing = undefined
    nested = false
  }

  function inListing(open: Listing, line: string): void {
    const [, title, rest] =
      (open.shownOutput ? null : /^test (.+?)(?: - should panic)? +\.\.\. ?(.*)$/.exec(line)) ?? []
    if (title) open.current = outcomeFor(open, title)
    const shown = /^---- (.+) stdout ----$/.exec(line)?.[1]
    const counts = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored; (\d+) measured/.exec(line)
    if (counts) {
      const total = counts.slice(1).reduce((sum, count) => sum + Number(count), 0)
      if (total === open.expected) endListing('finished')
    } else if (line === 'failures:' || line === 'successes:') {
      Object.assign(open, { shownOutput: true, current: undefined, listsFailures: line === 'failures:' })
    } else if (shown) open.current = open.tests.get(shown)
    else if (!open.shownOutput) {
      const verdict = /^(ok|FAILED|ignored)\b/.exec(rest ?? line)?.[1]
      if (!open.current || !verdict) return
      open.current.status = verdict === 'ok' ? 'passed' : verdict === 'FAILED' ? 'failed' : 'skipped'
      open.current = undefined
    } else if (open.current) {
      // The thread's number differs from run to run.
      open.current.message = addLine(open.current.message, line.replace(/^(thread '.*') \(\d+\)/, '$1'))
    } else if (open.listsFailures && line.startsWith('    ') && open.tests.has(line.trim())) {
      outcomeFor(open, line.trim()).status = 'failed'
    }
  }

  return {
    line(line) {
      if (listing?.shownOutput === false && /^ +Finished .* target\(s\)/.test(line)) nested = true
      if (nested) {
        nested = !(listing?.inner === 0 && /^(test |ok$|FAILED$)/.test(line))
        if (listing && /^running \d+ tests?$/.test(line)) listing.inner++
        if (nested && listing && line.startsWith('test result: ')) listing.inner--
        if (nested) return
      }
      const [, unit, root, program] = RUNNING.exec(line) ?? []
      const documented = /^ +Doc-tests (\S+)$/.exec(line)?.[1]
      const crate = program ?? documented
      if (crate && !listing?.shownOutput) {
        endListing('cut')
        target = { crate, root, unit: unit !== undefined }
      } else if (listing) inListing(listing, line)
      else if (target && /^running \d+ tests?$/.test(line)) {
        listing = { target, expected: parseInt(line.slice(8)), tests: new Map(), shownOutput: false, inner: 0 }
      } else if (line.startsWith('error: could not compile `')) {
        if (!buildFailed) context.report({ ...BUILD, message: buildError ?? line })
        buildFailed = true
        if (how === 'absent') how = 'finished'
      } else if (buildError !== undefined || /^error(\[E\d+\])?: /.test(line)) buildError = addLine(buildError, line)
      if (!listing && how === 'finished' && /^error: (doc)?test failed, to rerun/.test(line)) stoppedAtFailure = true
      if (/^error: \d+ targets? failed:/.test(line)) stoppedAtFailure = false
    },
    close() {
      endListing('cut')
      return { how: how === 'finished' && stoppedAtFailure ? 'failed-fast' : how, buildFailed }
    },
  }
}

const BUILD = { key: 'cargo build', name: 'cargo build', status: 'failed', placeholder: true } as const

function describe(target: Target, title: string, locate: Locate): Omit<Outcome, 'status'> {
  const [, source, item = '', line] = (target.root ? null : DOCTEST.exec(title)) ?? []
  if (source) {
    const file = locate(target, [source])
    return { key: `${source} - ${item} (doctest)`, name: item || source, file, line: Number(line), inline: true }
  }
  const modules = title.split('::')
  const name = modules.pop() ?? title
  const root = target.root ?? ''
  const candidates = modules.flatMap((_, depth) => {
    const stem = path.posix.join(path.posix.dirname(root), ...modules.slice(0, modules.length - depth))
    return [`${stem}.rs`, `${stem}/mod.rs`]
  })
  const file = locate(target, [...candidates, root])
  return { key: `${target.crate} ${root} > ${title}`, name, file, inline: target.unit }
}
