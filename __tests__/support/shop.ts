import { project } from './project.ts'

/** A small red project: `total` forgets the quantity. */
export const BUGGY = `exports.total = (items) => {
  let sum = 0
  for (const item of items) {
    sum += item.price
  }
  return sum
}

exports.label = (count) => count + ' items'
`

export const TESTS = `const assert = require('node:assert')
const { test } = require('node:test')
const { total, label } = require('../cart.js')

test('counts quantities', () => assert.equal(total([{ price: 35, quantity: 3 }]), 105))
test('is zero when empty', () => assert.equal(total([]), 0))
test('labels', () => assert.equal(label(2), '2 items'))
`

export const FIXED = BUGGY.replace('item.price', 'item.price * item.quantity')
export const WRONG = BUGGY.replace('item.price', 'item.price + item.quantity')

/** The same behaviour, in a diff that is `lines` longer. */
export const padded = (source, lines) => source + Array.from({ length: lines }, (_, n) => `// line ${n}\n`).join('')

export const shop = (files = {}) => project({ 'cart.js': BUGGY, 'test/cart.test.js': TESTS, ...files })

export const COMMAND = { 'test-command': 'node --test' }

export const wholeFile = (source) => `cart.js\n\`\`\`js\n${source}\`\`\`\n`
