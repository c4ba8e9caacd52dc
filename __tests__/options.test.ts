import { parseOptions } from '../src/options.ts'

const parse = (inputs) => parseOptions((name) => ({ 'test-command': 'npm test', ...inputs })[name])

test('unset and blank inputs take their defaults', () => {
  expect(parse({ candidates: '  ' })).toMatchObject({
    mode: 'fix',
    candidates: 8,
    rounds: 2,
    apply: false,
    cache: true,
    patches: [],
  })
})

test('inputs are read as people type them', () => {
  const typed = { apply: 'True', mode: 'Verify ', protect: 'a b/*.js \r\n\r\n  c\n', shard: '2 / 4', candidates: '12 ' }
  expect(parse(typed)).toMatchObject({
    apply: true,
    mode: 'verify',
    protect: ['a b/*.js', 'c'],
    shard: { index: 2, count: 4 },
    candidates: 12,
  })
})

test.each([
  [{ candidates: 'many' }, /candidates must be a whole number from 1 to 128; it is "many"/],
  [{ candidates: '129' }, /candidates must be/],
  [{ candidates: '1.5' }, /candidates must be/],
  [{ 'test-command': ' ' }, /test-command is empty/],
  [{ endpoint: 'localhost:8080' }, /endpoint must be an http or https URL/],
  [{ 'request-options': '[1]' }, /request-options must be a JSON object/],
  [{ shard: '5/4' }, /shard must be/],
  [{ apply: 'maybe' }, /apply must be true or false/],
  [{ 'holdout-command': 'x' }, /holdout-files go together/],
  [{ mode: 'merge' }, /reports is empty/],
])('%j is refused by name', (inputs, message) => {
  expect(() => parse(inputs)).toThrow(message)
})
