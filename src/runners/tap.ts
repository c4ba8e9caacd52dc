import { addLine, type Ending, type Outcome, type Reader, type ReaderContext, type Runner } from './runner.ts'

/** node-tap through its hook, and any other producer of TAP through the command's output. */
export const tap: Runner = {
  name: 'tap',
  selects: { only: true, without: false },
  resembles: ['tape', 'node:test', 'mocha', 'vitest'],
  read: readTap,
  steer: ({ only }): Record<string, string> =>
    only ? { TAP_ALLOW_INCOMPLETE_COVERAGE: '1', TAP_ALLOW_EMPTY_COVERAGE: '1' } : {},
}

/** A test. Its assertions are not reported one by one, since their names and number change with the result. */
interface Group {
  outcome: Outcome
  /** That of the line that closes it. */
  indent: number
  holdsFailedTest?: boolean
}

const POINT = /^(not )?ok\b(?: +\d+)?(?: +-)? *(.*)$/
const DIRECTIVE = /(?:^|\s)# *(skip|todo|time=).*$/i

function readTap({ file, report }: ReaderContext): Reader {
  let how: Ending['how'] = 'absent'
  let stream: { points: number; plan?: number; declared: boolean; commented?: boolean } | undefined
  let groups: Group[] = []
  /** Takes the assertions that stand outside any subtest: the file, or the test that a comment named. */
  let outer: Outcome | undefined
  /** A failure whose details may still follow. */
  let failing: { outcome: Outcome; inDetails: boolean } | undefined
  let serial = 0

  function outcomeFor(name: string): Outcome {
    const key = [groups.at(-1)?.outcome.key ?? file, name].filter(Boolean).join(' > ')
    return { key, name, file, status: 'passed', serial: serial++ }
  }

  function fail(outcome: Outcome, message: string): void {
    if (outcome.status === 'failed') return
    Object.assign(outcome, { status: 'failed', message })
    failing = { outcome, inDetails: false }
    for (const group of groups) if (group.outcome !== outcome) group.holdsFailedTest = true
  }

  function flushFailure(): void {
    if (failing) report(failing.outcome)
    failing = undefined
  }

  /** Whether the line belongs to the details of the failure before it. */
  function takeDetail(text: string, line: string): boolean {
    if (!failing) return false
    const isComment = !file && !stream?.commented && /^#(?! Subtest)/.test(text)
    if (failing.inDetails && text === '...') flushFailure()
    else if (text === '---') failing.inDetails = true
    else if (failing.inDetails || isComment) failing.outcome.message = addLine(failing.outcome.message, line)
    else {
      flushFailure()
      return false
    }
    return true
  }

  function closeGroup(skipped: boolean): void {
    const outcome = groups.pop()?.outcome
    if (outcome?.status === 'passed') report({ ...outcome, status: skipped ? 'skipped' : 'passed' })
  }

  function point(failed: boolean, rest: string, indent: number): void {
    const directive = DIRECTIVE.exec(rest)?.[1]?.toLowerCase()
    const excused = directive === 'skip' || directive === 'todo'
    const name = rest.replace(/ \{$/, '').replace(DIRECTIVE, '').trim()
    while ((groups.at(-1)?.indent ?? -1) > indent) groups.pop()
    const group = groups.at(-1)
    if (indent === 0 && stream) stream.points++

    if (group?.indent === indent) {
      if (failed && !excused && !group.holdsFailedTest) fail(group.outcome, name)
      closeGroup(excused)
    } else if (rest.endsWith(' {') && !stream?.commented) {
      groups.push({ outcome: outcomeFor(name), indent })
    } else {
      const owner = group?.outcome ?? outer
      const outcome = owner ?? outcomeFor(name || `test ${stream?.points ?? 0}`)
      if (failed && !excused) fail(outcome, name)
      else if (!owner) report({ ...outcome, status: excused ? 'skipped' : 'passed' })
      else if (owner === outer && stream?.commented && !excused && owner.status !== 'failed') report(owner)
    }
  }

  function endStream(): void {
    flushFailure()
    if (!stream || (!stream.declared && stream.points === 0)) return
    const whole = stream.plan !== undefined && stream.points >= stream.plan
    if (how === 'absent' || how === 'finished') how = whole ? 'finished' : 'cut'
    if (file && outer && whole && stream.points > 0 && outer.status !== 'failed') report(outer)
    stream = undefined
  }

  function beginStream(declared: boolean): void {
    endStream()
    stream = { points: 0, declared }
    groups = []
    outer = file ? { key: file, name: file, file, status: 'passed', serial: 'file' } : undefined
  }

  let inYaml = false
  let previous = ''
  function take(line: string): void {
    const text = line.trimStart()
    const indent = line.length - text.length
    if (takeDetail(text, line)) return
    if (inYaml || (text === '---' && POINT.test(previous))) {
      inYaml = text !== '...' && (indent > 0 || text === '')
      if (inYaml) return
    }
    previous = text

    const plan = indent === 0 ? /^1\.\.(\d+)(?:\s|$)/.exec(text) : null
    if (/^TAP version \d+$/.test(line)) beginStream(true)
    else if (plan && (!stream || stream.plan !== undefined)) beginStream(false)
    if (!stream) return
    const found = POINT.exec(text)
    const subtest = /^# Subtest(?:: (.*))?$/.exec(text)
    if (plan) stream.plan = Number(plan[1])
    else if (found) point(found[1] !== undefined, found[2] ?? '', indent)
    else if (subtest) groups.push({ outcome: outcomeFor(subtest[1] ?? ''), indent })
    else if (text === '}' && groups.at(-1)?.indent === indent) closeGroup(false)
    else if (text.startsWith('Bail out!') && how !== 'cut') how = 'failed-fast'
    else if (line.startsWith('# ') && groups.length === 0 && stream.plan === undefined) {
      // tape and its kin open each test with a comment.
      stream.commented ??= stream.points === 0 && !line.startsWith('# timeout=')
      if (stream.commented) outer = outcomeFor(line.slice(2))
    }
    // Later lines that begin with "ok" are some other program's.
    if (!file && stream.plan !== undefined && stream.points >= stream.plan && !failing) endStream()
  }

  return {
    line(line) {
      if (stream ?? (line.startsWith('TAP version') || line.startsWith('1..'))) take(line)
    },
    close() {
      endStream()
      return { how, why: `The TAP output${file ? ` of ${file}` : ''} ends before its plan is met.` }
    },
  }
}
