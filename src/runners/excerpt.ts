import fs from 'node:fs'
import { groupBy } from '../groups.ts'
import { clip, plural, some } from '../words.ts'
import { detach, splitLines } from './lines.ts'
import type { Results, TestResult } from './types.ts'

const BUDGET = 6000
const LONGEST_LINE = 500
const LINES_BEFORE = 5
const LINES_AFTER = 50
const LAST_LINES = 30

/** Lines that only a failure prints. */
const CERTAIN = new RegExp(
  [
    /^Traceback \(most recent call last\)|^Fatal Python error|^=+ (FAILURES|ERRORS) =+$|^(FAIL|ERROR): \S/,
    /^\s*(not ok\b|--- FAIL: |● \S.* › |✖ |\d+ failing$|FAIL +\S|Failures?:$)/,
    /^(panic|fatal error|FATAL ERROR): |^thread .* (panicked at|has overflowed)|^error(\[E\d+\])?: /,
    /^\S+[:(]\d+(?:[:,]\d+)?\)?:? (?:- )?(fatal )?error\b|^\S+\.go:\d+:\d+: /,
    /^\[ERROR\] |^Exception in thread |^(Uncaught )?(Assertion|Syntax|Type|Reference|Range)Error\b/,
    /Segmentation fault|core dumped|Assertion .{0,200} failed|: command not found$|ERROR: \w+Sanitizer/,
  ]
    .map(({ source }) => source)
    .join('|'),
)
/** Lines that a passing test may print as well. */
const LIKELY = /\bFAIL(ED|URE)?\b|(Error|Exception)\b:|\b[Ee]rror:|\b[Ff]ailed\b/
const HARMLESS = /\b(0|no) (failed|failures|errors)\b|^\s*(ok|PASS|✓|✔)/i

/** A few thousand characters that show the first real failure of a run, or else the end of its output. */
export async function failureExcerpt(logFile: string, results: Results): Promise<string> {
  const failed = results.tests.filter(({ status }) => status === 'failed')
  if (!failed.some(({ message }) => message)) {
    const isClean = results.tests.length > 0 && failed.length === 0 && !results.incomplete && !results.buildFailed
    // With no failed test, the cause is in a later step of the command, not in what the passing tests printed.
    return isClean ? lastLines(logFile, BUDGET) : searchLog(logFile)
  }
  const messages = describeFailures(failed)
  return results.incomplete ? `${messages}\n\n${results.incomplete}\n${await lastLines(logFile, 1000)}` : messages
}

/** One cause often fails many tests, so each message is shown once, and each headline before any is repeated. */
function describeFailures(failed: TestResult[]): string {
  const distinct = groupBy(failed, ({ message = '' }) => message.replace(/\n +at .*/g, '')).values()
  const byHeadline = [...groupBy(distinct, ([test]) => test?.message?.split('\n', 1)[0] ?? '').values()]
  const causes = [0, 1, 2].flatMap((nth) => byHeadline.flatMap((group) => group.slice(nth, nth + 1)))
  const parts: string[] = []
  let room = BUDGET
  let shown = 0
  for (const [first, ...others] of causes) {
    if (!first || room < 500) break
    const alike = others.length > 0 ? `\nAlso: ${clip(some(others.map(({ id }) => id)), 400)}` : ''
    const message = clip(first.message ?? '', Math.min(room, causes.length > 1 ? BUDGET / 2 : BUDGET))
    const part = `FAILED ${clip(first.id, 400)}\n${message}${alike}`
    parts.push(part)
    room -= part.length
    shown += others.length + 1
  }
  if (shown < failed.length) parts.push(`${plural(failed.length - shown, 'more test')} failed.`)
  return parts.join('\n\n')
}

async function searchLog(logFile: string): Promise<string> {
  const recent: string[] = []
  let found: { lines: string[]; missing: number; certain: boolean } | undefined
  const lines = splitLines((line) => {
    if (found?.certain && found.missing === 0) return
    if (!found?.certain && CERTAIN.test(line)) found = { lines: [...recent], missing: LINES_AFTER, certain: true }
    else if (!found && LIKELY.test(line) && !HARMLESS.test(line))
      found = { lines: [...recent], missing: LINES_AFTER, certain: false }
    if (found && found.missing > 0) {
      found.lines.push(detach(line))
      found.missing--
    }
    if (recent.push(line) > LINES_BEFORE) recent.shift()
  }, LONGEST_LINE)

  for await (const chunk of fs.createReadStream(logFile)) {
    lines.write(chunk as Buffer)
    if (found?.certain && found.missing === 0) break
  }
  lines.end()
  if (!found) return lastLines(logFile, BUDGET)
  const around = found.lines.join('\n').trim()
  const reachesEnd = found.missing > 0 && around.length <= BUDGET
  return reachesEnd ? around : `${clip(around, BUDGET - 1500)}\n…\n${await lastLines(logFile, 1500)}`
}

async function lastLines(logFile: string, most: number): Promise<string> {
  const start = Math.max(0, (await fs.promises.stat(logFile)).size - LAST_LINES * LONGEST_LINE * 4)
  const all: string[] = []
  const lines = splitLines((line) => all.push(line), LONGEST_LINE)
  for await (const chunk of fs.createReadStream(logFile, { start })) lines.write(chunk as Buffer)
  lines.end()
  // Whole lines only: half a secret would not be recognised and removed.
  const kept = all.slice(start > 0 && all.length > 1 ? 1 : 0).slice(-LAST_LINES)
  while (kept.length > 1 && kept.join('\n').length > most) kept.shift()
  return kept.join('\n').trim()
}
