import fc from 'fast-check'
import { splitLines } from '../../src/runners/lines.ts'
import { folderWith } from '../support/runner-contract.ts'
import { watched } from '../support/watched.ts'

const printing = (text) => watched(folderWith({ log: text }), 'cat log')

test('lines are the same however the bytes arrive', () => {
  const line = fc.string({ unit: 'grapheme' })
  fc.assert(
    fc.property(fc.array(line), fc.integer({ min: 1, max: 9 }), (lines, size) => {
      const bytes = Buffer.from(lines.map((text) => `\u001b[31m${text}\u001b[0m\r\n`).join(''))
      const read = []
      const splitter = splitLines((text) => read.push(text))
      for (let at = 0; at < bytes.length; at += size) splitter.write(bytes.subarray(at, at + size))
      expect(read).toEqual(lines)
    }),
  )
})

describe('TAP in the output', () => {
  test('a flat list gives one test a line', async () => {
    const run = await printing(
      '1..4\r\nok 1 adds\r\nnot ok 2 divides\r\n# expected 2\r\nok 3 - b # SKIP\r\nnot ok 4 c # TODO\r\nok then\n',
    )
    expect(run.status).toEqual({ adds: 'passed', divides: 'failed', b: 'skipped', c: 'skipped' })
    expect([run.runners, run.incomplete, run.failed[0].message]).toEqual([['tap'], undefined, 'divides\n# expected 2'])
  })

  test('assertions under a comment count as one test, whatever they are called', async () => {
    const stream = (points) => `TAP version 13\n# parses\n${points}\n# prints\nok 2 x\n\n1..2\n# tests 2\n# ok\n`
    const red = await printing(stream('not ok 1 got 4\n  ---\n    actual: |-\n      ok 9\n  ...'))
    expect(red.status).toEqual({ parses: 'failed', prints: 'passed' })
    expect((await printing(stream('ok 1 got 3'))).status).toEqual({ parses: 'passed', prints: 'passed' })
  })

  test('subtests, streamed or in braces', async () => {
    const run = await printing(`TAP version 14
# Subtest: outer
    # Subtest: inner
        not ok 1 - equal
        1..1
    not ok 1 - inner # time=3ms
    1..1
not ok 1 - outer # time=4ms
ok 2 - braced # time=1ms {
    ok 1
    1..1
}
1..2
`)
    expect(run.status).toEqual({ outer: 'passed', 'outer > inner': 'failed', braced: 'passed' })
    expect(run.incomplete).toBeUndefined()
  })

  test.each([
    'TAP version 13\nok 1 a\n',
    '1..2\nok 1 a\n',
    '1..2\nok 1 a\nBail out!\n',
    '1..2\nok 1 a\n1..1\nok 1 b\n',
  ])('is incomplete for %j', async (text) => expect((await printing(text)).incomplete).toBeDefined())

  test('other output is no runner', async () => {
    const text = 'ok\nok 1 thing\n1..5\nrunning 2 tests\ntest_x (done)\n{"Time":1}\n{"Time":1,"Package":2,"Output":3}\n'
    expect(await printing(text)).toMatchObject({ runners: [], tests: [] })
  })
})

describe('the excerpt', () => {
  const noise = (count) => 'INFO request served, 0 failed\n'.repeat(count)

  test('finds the failure in the middle of much output, past a harmless error', async () => {
    const failure = 'Traceback (most recent call last):\n  File "a.py", line 3\nKeyError: 7\n'
    const { excerpt } = await printing(
      `Error: retrying\n${noise(1e5)}${'x'.repeat(1e6)}\n${failure}${noise(1e5)}last words\n`,
    )
    expect(excerpt).toContain(failure)
    expect(excerpt).toMatch(/last words$/)
    expect(excerpt.length).toBeLessThan(7000)
  })

  test('shows the end of a crash with no failure line', async () => {
    expect((await printing(`${noise(1e4)}opening the index`)).excerpt).toMatch(/opening the index$/)
  })

  test('shows failures that share only their headline', async () => {
    const { excerpt } = await printing('1..2\nnot ok 1 equal\n# got 7\nnot ok 2 equal\n# got 8\n')
    expect(excerpt.match(/got \d/g)).toEqual(['got 7', 'got 8'])
  })

  test('shows a cause once, however many tests it fails', async () => {
    const script = `const test = require('node:test')
      for (let n = 0; n < 16; n++) test('t' + n, () => { throw Error('no database') })
      test('last', () => { throw Error('another cause') })`
    const { excerpt } = await watched(folderWith({ 'a.test.js': script }), 'node --test')
    expect(excerpt).toMatch(/^FAILED a.test.js > t0\nError: no database/)
    expect(excerpt.match(/no database|another cause/g)).toEqual(['no database', 'another cause'])
  })
})
