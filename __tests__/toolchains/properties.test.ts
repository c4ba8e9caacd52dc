import fs from 'node:fs'
import path from 'node:path'
import { parseOptions } from '../../src/options.ts'
import { withLab } from '../../src/trial/lab.ts'
import { runProperties } from '../../src/trial/properties.ts'
import { ROOT } from '../support/product.ts'
import { project } from '../support/project.ts'
import { installed } from '../support/runner-contract.ts'

const python = () =>
  `${installed('hypothesis', 'python3 -m venv venv; venv/bin/pip install -q hypothesis pytest')}/venv/bin/python`
const modules = (version) =>
  `${installed(`fast-check-${version}`, `npm install --prefix . --no-audit --no-fund fast-check@${version} vitest@4.1.12`)}/node_modules`
const example = (name) => ({ [name]: fs.readFileSync(path.join(ROOT, 'examples/properties', name), 'utf8') })

/** The properties signal for the project as it is, and after each set of edits. */
async function signalsOf(files, command, variants, nodeModules = path.join(ROOT, 'node_modules')) {
  const cwd = project({ ...files, '.gitignore': 'node_modules' })
  fs.symlinkSync(nodeModules, path.join(cwd, 'node_modules'))
  const options = parseOptions((name) => ({ 'test-command': 'true', 'property-command': command })[name])
  const editsOf = (changed) =>
    Object.entries(changed).map(([file, text]) => ({ path: file, after: { bytes: Buffer.from(text), mode: '100644' } }))
  return withLab({ options, cwd, emit() {}, signal: new AbortController().signal }, (lab) =>
    Promise.all([{}, ...variants].map(async (changed) => (await runProperties(lab, editsOf(changed))).signal)),
  )
}

/** The bug is the same in both variants; only a shared seed makes the search end at the same input. */
async function findsTheSameCounterexample(files, command, broken, nodeModules) {
  const [clean, first, second] = await signalsOf(files, command, [broken, broken], nodeModules)
  expect(clean).toEqual({ status: 'pass', examples: 100, failures: 0, seed: first.seed })
  expect(first).toMatchObject({ status: 'fail', failures: 1, counterexample: expect.stringMatching(/\d/) })
  expect(second).toEqual(first)
}

describe('Hypothesis', () => {
  const check = `import unittest
from hypothesis import Phase, given, settings, strategies as st
from code_under_test import holds

class Test(unittest.TestCase):
    @settings(phases=[Phase.generate], deadline=None)
    @given(st.integers(10**6, 10**9))
    def test_holds(self, n):
        assert holds(n)
`
  const holds = (body) => ({ 'code_under_test.py': `def holds(n):\n    return ${body}\n` })

  test.each(['pytest -W error', 'unittest'])('under %s', (runner) =>
    findsTheSameCounterexample(
      { 'test_it.py': check, ...holds('True') },
      `${python()} -m ${runner}`,
      holds('n % 7 != 3'),
    ),
  )

  test('the example counts a true rate', async () => {
    const files = { ...example('hypothesis_rate.py'), ...example('split.py') }
    const losing = (when) => ({
      'split.py': files['split.py'].replace('share, rest =', `cents += ${when}\n    share, rest =`),
    })
    const variants = [losing('cents % 50 == 37'), losing('cents % 4 == 3')]
    const [clean, rare, common] = await signalsOf(files, `${python()} hypothesis_rate.py`, variants)
    expect([clean.status, clean.examples, rare.status, common.status]).toEqual(['pass', 1000, 'warn', 'fail'])
    expect(common.failures).toBeGreaterThan(150)
    expect(common.failures).toBeLessThan(350)
  })
})

describe('fast-check', () => {
  const check = 'fc.assert(fc.property(fc.integer({ min: 1e6 }), holds), { endOnFailure: true, unbiased: true })'
  const asyncCheck = check.replace('property(', 'asyncProperty(').replace('holds', 'async (n) => holds(n)')
  const holds = (body) => ({ 'holds.cjs': `module.exports = (n) => ${body}\n` })
  const required = `const fc = require('fast-check'), holds = require('./holds.cjs')\n`
  const imported = `import fc from 'fast-check'\nimport holds from './holds.cjs'\n`

  test.each(
    [
      ['a CommonJS script', 'node p.cjs', { 'p.cjs': required + check }],
      ['a module', 'node p.mjs', { 'p.mjs': `${imported}await ${asyncCheck}` }],
      ['Jest', 'node_modules/.bin/jest', { 'package.json': '{}', 'p.test.js': `${required}test('p', () => ${check})` }],
      [
        'Vitest, version 3',
        'node_modules/.bin/vitest run --globals',
        { 'p.test.mjs': `${imported}test('p', () => ${check})` },
        '3.23.2',
      ],
      [
        'node:test, version 3',
        'node --test',
        { 'p.test.cjs': `${required}require('node:test')('p', () => ${check})` },
        '3.23.2',
      ],
    ].map(([name, command, files, version]) => [name, { command, files, version }]),
  )('in %s', (_, { command, files, version }) =>
    findsTheSameCounterexample(
      { ...files, ...holds('true') },
      command,
      holds('n % 7 !== 3'),
      version && modules(version),
    ),
  )

  test('the example counts a true rate', async () => {
    const files = { ...example('fast-check-rate.mjs'), ...example('split.mjs') }
    const losing = (when) => ({ 'split.mjs': files['split.mjs'].replace('const rest', `cents += ${when}\nconst rest`) })
    const variants = [losing('cents % 50 === 37'), losing('cents % 4 === 3')]
    const [clean, rare, common] = await signalsOf(files, 'node fast-check-rate.mjs', variants)
    expect([clean.status, clean.examples, rare.status, common.status]).toEqual(['pass', 1000, 'warn', 'fail'])
    expect(common.failures).toBeGreaterThan(200)
    expect(common.failures).toBeLessThan(300)
    expect(JSON.parse(common.counterexample).cents % 4).toBe(3)
  })
})
