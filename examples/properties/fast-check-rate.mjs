// Counts how often a property fails. Use as: property-command: node fast-check-rate.mjs
import assert from 'node:assert'
import fc from 'fast-check'
import { split } from './split.mjs'

function sharesAddUp({ cents, people }) {
  const total = split(cents, people).reduce((sum, share) => sum + share)
  assert.strictEqual(total, cents)
}

// Sampling neither stops nor shrinks, and `unbiased` keeps edge cases from being drawn more often than others.
const bills = fc.record({ cents: fc.integer({ min: 0, max: 100_000 }), people: fc.integer({ min: 1, max: 20 }) })
const examples = fc.sample(bills, { numRuns: 1000, seed: Number(process.env.PATCHGATE_SEED ?? 0), unbiased: true })
const failures = examples.filter((example) => {
  try {
    sharesAddUp(example)
    return false
  } catch {
    return true
  }
})

console.log(JSON.stringify({ examples: examples.length, failures: failures.length, counterexample: failures[0] }))
