import { note, warn } from '../../src/report/finding.ts'
import { rank } from '../../src/trial/rank.ts'
import { candidate } from '../support/reports.ts'

const order = (candidates, probes?) => rank(candidates, probes).map(({ id }) => id)

/** By SHA-256, 'b' (3e23…) comes before 'a' (ca97…). */
test.each([
  ['a pass beats size', { diffLines: 9 }, { status: 'suspect' }],
  ['fewer warnings beat size', { diffLines: 9, findings: [note('n', '')] }, { findings: [warn('w', '')] }],
  ['size beats votes', { diffLines: 1 }, { votes: 5 }],
  ['votes beat the hash', { votes: 2 }, {}],
  ['the hash beats the number', { patch: 'b' }, { patch: 'a' }],
])('%s, in either order of arrival', (_, better, worse) => {
  const pair = [candidate('c2', 'a', better), candidate('c1', 'b', worse)]
  expect([order(pair), order(pair.toReversed())]).toEqual([
    ['c2', 'c1'],
    ['c2', 'c1'],
  ])
})

test('statuses run from the most useful to the least, and equals go by number', () => {
  const statuses = ['passed', 'suspect', 'unneeded', 'failed', 'refused', 'unusable', 'duplicate']
  const ranked = rank(statuses.toReversed().map((status, at) => candidate(`c${at}`, 'a', { status })))
  expect(ranked.map(({ status }) => status)).toEqual(statuses)
  expect(order(['c10', 'c9', 'c11'].map((id) => candidate(id, '')))).toEqual(['c9', 'c10', 'c11'])
})

test('the probes come after warnings and before size', () => {
  const extraTests = [{ name: 't', code: '', passed: { small: false, large: true, warned: true } }]
  const probes = { plan: 'p', total: 0, tests: [], labels: {}, probes: [], extraTests }
  const voter = (id, patch, fields) =>
    candidate(id, patch, { probes: { patch, plan: 'p', usual: [], results: [], picks: '' }, ...fields })
  const field = [
    voter('c1', 'small', { diffLines: 1 }),
    voter('c2', 'large', { diffLines: 9 }),
    voter('c3', 'warned', { findings: [warn('w', '')] }),
  ]
  expect(order(field, probes)).toEqual(['c2', 'c1', 'c3'])
  expect(order(field.toReversed(), probes)).toEqual(['c2', 'c1', 'c3'])
})
