import { project } from './project.ts'

export const summing = (expression) => `export const sum = (a, b) => ${expression}\n`
export const sumTest = (...assertions) =>
  `import assert from 'node:assert'\nimport test from 'node:test'\nimport { sum } from '../src/sum.js'\n\ntest('adds', () => {\n${assertions.map((line) => `  ${line}\n`).join('')}})\n`
export const SUM_ASSERTIONS = ['assert.equal(sum(2, 3), 5)', 'assert.equal(sum(10, 4), 14)']

/** A repository whose one test is red unless `expression` adds. `npm ci` works in it without a network. */
export function sumProject(expression = 'a - b', files = {}) {
  return project({
    'package.json': JSON.stringify({ name: 'sum', type: 'module', scripts: { test: 'node --test' } }),
    'package-lock.json': JSON.stringify({ name: 'sum', lockfileVersion: 3, packages: { '': { name: 'sum' } } }),
    'src/sum.js': summing(expression),
    'test/sum.test.js': sumTest(...SUM_ASSERTIONS),
    ...files,
  })
}

/** The diff from the red project to one that returns `expression`. */
export const sumDiff = (expression) =>
  `--- a/src/sum.js\n+++ b/src/sum.js\n@@ -1 +1 @@\n-${summing('a - b')}+${summing(expression)}`
