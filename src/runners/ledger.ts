import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { clip } from '../words.ts'
import { detach } from './lines.ts'
import { MESSAGE_LIMIT, type Outcome } from './runner.ts'
import type { TestResult } from './types.ts'

export interface Ledger {
  readonly tests: readonly TestResult[]
  /** Takes the outcomes of one start of a runner. */
  open(runner: string): (outcome: Outcome) => void
}

const DAY_MS = 86_400_000
const ADDRESS = /\b0x[\da-f]{9,16}\b/gi
const RANDOM_UUID = /[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}/gi
const TIMESTAMP = /\d{4}-\d\d-\d\d[T _]\d\d:\d\d:\d\d(?:\.\d+)?|(?<!\d)\d{10}(?:\d{3}|\.\d+)?(?!\d)/g

/** Gives each outcome an id that is unique within the run and the same in every run. */
export function createLedger(root: string, onFailure: (test: TestResult) => void): Ledger {
  const tests: TestResult[] = []
  const ids = new Set<string>()
  const countStem = counter()
  const countKey = counter()
  const unrooted = (text: string) => text.replaceAll(`file://${root}/`, '').replaceAll(root + path.sep, '')

  function identify(runner: string, { key, fixed }: Outcome): Pick<TestResult, 'id' | 'address'> {
    const portable = unrooted(key).replaceAll(root, '.')
    const stem = fixed ? portable : withoutChance(portable)
    let id = stem
    for (let nth = countStem(stem); nth > 1 || ids.has(id); nth = countStem(stem)) {
      id = `${stem} #${nth}`
      if (!ids.has(id)) break
    }
    ids.add(id)
    return { id, address: { key, nth: countKey(`${runner} ${key}`), volatile: stem !== key } }
  }

  return {
    tests,
    open(runner) {
      const places = new Map<string | number, number>()
      return (outcome) => {
        const { serial, name, status, file, line, message, placeholder, inline, ms } = outcome
        const place = (serial === undefined ? undefined : places.get(serial)) ?? tests.length
        if (serial !== undefined) places.set(serial, place)
        const earlier = tests[place]
        if (earlier?.status === 'failed' && status !== 'failed') return

        const { id, address } = earlier ?? identify(runner, { ...outcome, key: detach(outcome.key) })
        const test: TestResult = { id, name: detach(unrooted(name)), runner, status, address }
        if (file && !file.startsWith('../') && !path.isAbsolute(file)) test.file = file
        if (test.file && line) test.line = line
        if (message && status === 'failed')
          test.message = detach(clip(unrooted(stripVTControlCharacters(message)).trim(), MESSAGE_LIMIT))
        if (placeholder) test.placeholder = true
        if (inline) test.inline = true
        if (typeof ms === 'number') test.ms = ms
        tests[place] = test
        if (status === 'failed' && earlier?.status !== 'failed') onFailure(test)
      }
    },
  }
}

function counter(): (key: string) => number {
  const counts = new Map<string, number>()
  return (key) => {
    const count = (counts.get(key) ?? 0) + 1
    counts.set(key, count)
    return count
  }
}

/** Names that are made from a test's parameters may hold values that no two runs share. */
function withoutChance(key: string): string {
  return key
    .replace(ADDRESS, '<address>')
    .replace(RANDOM_UUID, '<uuid>')
    .replace(TIMESTAMP, (text) => (Math.abs(timeOf(text) - Date.now()) < 2 * DAY_MS ? '<now>' : text))
}

function timeOf(text: string): number {
  if (text.includes('-')) return Date.parse(text.replace(/[ _]/, 'T'))
  return /^\d{13}$/.test(text) ? Number(text) : Number(text) * 1000
}
