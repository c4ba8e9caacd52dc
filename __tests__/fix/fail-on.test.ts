import { fails } from '../../src/doors/results.ts'

test.each([
  // fail-on, mode, event, verdict, mergeable, fails
  ['auto', 'fix', 'push', 'verified', false, true],
  ['auto', 'fix', 'merge_group', 'verified', true, false],
  ['auto', 'fix', 'pull_request', 'skipped', false, true],
  ['auto', 'fix', 'schedule', 'verified', false, false],
  ['auto', 'fix', 'schedule', 'review', false, true],
  ['auto', 'merge', 'push', 'verified', false, true],
  ['auto', 'strengthen', 'push', 'verified', false, false],
  ['auto', 'verify', 'push', 'flaky', false, true],
  ['auto', 'sample', 'push', 'flaky', false, false],
  ['unfixed', 'fix', 'push', 'verified', false, false],
  ['unfixed', 'sample', 'push', 'sampled', false, false],
  ['red', 'fix', 'schedule', 'verified', false, true],
  ['never', 'fix', 'push', 'rejected', false, false],
  ['never', 'fix', 'push', 'error', false, true],
])('%s in %s on %s with %s (mergeable %s) fails: %s', (failOn, mode, event, verdict, mergeable, expected) => {
  expect(fails({ verdict, mergeable }, { failOn, mode }, event)).toBe(expected)
})

test('a shard leaves failing to merge, and merged mutation scores gate no commit', () => {
  expect(fails({ verdict: 'rejected' }, { failOn: 'auto', mode: 'fix', shard: { index: 1, count: 2 } }, 'push')).toBe(
    false,
  )
  expect(fails({ verdict: 'verified', merged: 'strengthen' }, { failOn: 'auto', mode: 'merge' }, 'push')).toBe(false)
})
