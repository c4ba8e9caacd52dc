import { readIntent } from '../../src/model/intent.ts'
import { probeBlocks } from '../../src/render/probes.ts'
import { dissent } from '../../src/report/probe-vote.ts'

/** `rows` gives, for each probe, what each voter saw; null is no answer. */
function hearing(rows, { probe = {}, usual = () => ({}) } = {}) {
  const probes = {
    plan: 'p',
    total: rows.length,
    tests: [{ name: 'retries', file: 't.py' }],
    labels: { 0: 'retry(…)' },
    probes: rows.map((_, index) => ({
      ...{ index, test: 0, input: `retry(${501 + index})`, unpatched: { '0.0': 'old' }, original: 'returns' },
      ...probe,
    })),
    extraTests: [],
  }
  const voters = rows[0].map((_, at) => ({
    id: `c${at + 1}`,
    status: 'passed',
    probes: {
      patch: `hash${at + 1}`,
      plan: 'p',
      usual: [usual(at)],
      results: rows.map((row) => ({ '0.0': row[at] })),
      picks: rows.map((row, index) => (row[at] === null ? '-' : row[at] === '=' ? '=' : index)).join(' '),
    },
  }))
  const text = () => JSON.stringify(probeBlocks({ candidates: voters, probes }))
  return { voters, probes, text, scores: () => [...dissent(voters, probes).values()] }
}

test('the minority is outvoted, and the first split is shown with every result', () => {
  const { scores, text } = hearing([
    ['a', 'a', 'a'],
    ['true', 'false', 'false'],
    ['=', 'old', 'new'],
  ])
  expect(scores()).toEqual([1, 0, 1])
  expect(text()).toMatch(/differ on 2 of 3 probes.*retry\(502\).*c2, c3.*false.*c1.*true.*vote goes to c2, c3/)
})

test('agreement and a level split are both said plainly, and outvote nobody', () => {
  expect(hearing([['a', 'a']]).text()).toContain('agreed on all 1 probe')
  const level = hearing([['a', 'b']])
  expect(level.scores()).toEqual([0, 0])
  expect(level.text()).toContain('unsettled')
})

test('a patch that is wrong in many ways does not shield one that is wrong in a few', () => {
  const [many, few, ...right] = hearing([
    ['x', 'a', 'a', 'a'],
    ['x', 'x', 'a', 'a'],
  ]).scores()
  expect([many, few, right]).toEqual([2, 1, [0, 0]])
})

test('in a tie, crashing where the original did not loses; throwing on purpose does not', () => {
  expect(hearing([['crashes with TypeError', '1']]).scores()).toEqual([1, 0])
  expect(hearing([['throws RangeError', '1']]).scores()).toEqual([0, 0])
})

test.each([
  ['the type of an error', [['throws KeyError', 'throws ValueError', 'throws ValueError']], {}],
  ['leniency to junk', [['0', 'crashes with TypeError', 'crashes with TypeError']], { probe: { original: 'crashes' } }],
  ['a probe that was cut off for one patch', [['a', 'b', 'b', null]], {}],
  ['what differs on the test’s own inputs too', [['a', 'b', 'b']], { usual: (at) => ({ '0.0': `id${at}` }) }],
])('%s separates nobody', (_, rows, more) => {
  expect(Math.max(...hearing(rows, more).scores())).toBe(0)
})

test('an expected result outranks any vote', () => {
  const { probes, scores, text } = hearing(Array.from({ length: 50 }, () => ['a', 'b', 'b']))
  probes.probes[7].expected = { '0.0': 'a' }
  const [lone, ...majority] = scores()
  expect(Math.min(...majority)).toBeGreaterThan(lone)
  expect(text()).toMatch(/retry\(508\).*the model chose the result of c1/)
})

test('answers to another plan are not compared', () => {
  const { voters, scores } = hearing([['a', 'b', 'b']])
  voters[2].probes.plan = 'other'
  expect(scores()).toEqual([0, 0, 0])
})

test('an extra test counts only where some patch passes it', () => {
  const { probes, scores, text } = hearing([['a', 'a']])
  probes.extraTests.push({ name: 'wrong', code: '', passed: { hash1: false, hash2: false } })
  expect(scores()).toEqual([0, 0])
  probes.extraTests.push({ name: 'edge', code: '', passed: { hash1: false, hash2: true } })
  expect(scores().map(Boolean)).toEqual([true, false])
  expect(text()).toContain('passes with c2 and fails with c1')
})

test('only a clear choice is read from a reply', () => {
  const questions = Array.from({ length: 6 }, () => ({ options: ['x', 'y'] }))
  const reply =
    'ANSWER 1: A\nOn second thought\n**Answer 1: B**\nANSWER 2: ?\nANSWER 3: C\nANSWER 4: A or B\n- ANSWER 5: A) x'
  expect(readIntent(reply, questions)).toEqual([1, undefined, undefined, undefined, 0, undefined])
})

test('no split is shown where the only rival went on to fail', () => {
  const { voters, text } = hearing([['a', 'b']])
  voters[1].status = 'failed'
  expect(text()).toBe('[]')
})
