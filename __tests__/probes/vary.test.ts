import { createChance } from '../../src/probes/chance.ts'
import { varyNumber, varyString } from '../../src/probes/vary-scalars.ts'

const around = (words = {}) => ({
  peers: [],
  others: [],
  chance: createChance(),
  vocabulary: { strings: [], numbers: [], marks: [], ...words },
})

test.each([
  ['2023-01-31', '2023-02-28', /^\d{4}-\d\d-\d\d$/],
  ['2023-01-31T08:30:00Z', '2024-02-29T08:30:00Z', /^\d{4}-\d\d-\d\dT\d\d:30:00Z$/],
])('the date %s stays a date', (date, edge, form) => {
  const variants = varyString(date, around())
  expect(variants).toContain(edge)
  expect(variants.filter((variant) => !form.test(variant) || Number.isNaN(Date.parse(variant)))).toEqual([])
})

test("a number moves to its neighbours and to both sides of the source's limits", () => {
  const variants = varyNumber(503, around({ numbers: [429] }))
  expect(variants).toEqual(expect.arrayContaining([502, 504, 0, 428, 429, 430]))
  expect(variants).not.toContain(503)
})

test('a string gets once more what it has once, and the words that the source lists beside its own', () => {
  const variants = varyString('5ms', around({ strings: ['h', 'ms', 's'] }))
  expect(variants).toEqual(expect.arrayContaining(['5ms5ms', '5s', '5h', '6ms', '']))
})
