import assert from 'node:assert/strict'
import { test } from 'node:test'
import { format, withTax } from '../src/price.js'

test('adds the tax', () => {
  assert.equal(withTax(1000, 20), 1200)
})

test('rounds the tax', () => {
  assert.equal(withTax(1999, 8.75), 2174)
})

test('formats cents', () => {
  assert.equal(format(2174), '21.74')
})
