import fs from 'node:fs'
import path from 'node:path'
import { endpoint } from '../support/endpoint.ts'
import { codes, contest, describeContained, pagesIn } from '../support/probes.ts'
import { cli } from '../support/product.ts'
import { scratch } from '../support/project.ts'

const versions = pagesIn.javascript('module.exports = function')
const suite = (body) => `const assert = require('node:assert')
const { test } = require('node:test')
const pages = require('./pages.js')
test('refuses size 0', () => assert.throws(() => pages(1, 0), RangeError))
test('counts a last page', async () => {
${body}
})
`
const CHECK = 'assert.equal(await pages(25, 10), 3) // no semicolon'
const pages = (body = CHECK, more = {}) =>
  contest({ files: { 'pages.test.js': suite(body) }, source: 'pages.js', versions, command: 'node --test', ...more })

test('without containment probes are left out, and the report says so', async () => {
  const { report } = await pages(CHECK, { inputs: { isolation: 'copy' } })
  expect(report.winner).toBe('c1')
  expect(report.findings.find(({ code }) => code === 'probes-left-out').message).toContain('no overlay')
})

describeContained('probes', () => {
  test('outvote the smallest patch, in one job as in shards', async () => {
    const { dir, report, run } = await pages()
    expect(report.winner).toBe('c2')
    expect(report.probes.probes[0].input).toMatch(/^pages\(\d+, \d+\)$/)

    const reports = scratch()
    for (const index of [1, 2]) {
      const shard = await run({ shard: `${index}/2` })
      fs.writeFileSync(path.join(reports, `${index}.json`), shard.stdout)
      expect(shard.report.probes.plan).toBe(report.probes.plan)
    }
    expect((await cli('merge', dir, { reports: `${reports}/*.json` })).report.winner).toBe('c2')
  })

  test('survive inputs that loop, exit or throw later, ignore what is random, and write nothing', async () => {
    const hostile = `const step = 2
      for (let at = 0; at < 3; at += step);
      if (step === 3) process.exit(1)
      if (step === 4) await new Promise(() => setImmediate(() => { throw new Error('late') }))
      if (step !== 2) require('node:fs').writeFileSync('stray', '')
      assert.notEqual(require('node:crypto').randomUUID(), '')
      ${CHECK}`
    const { dir, report } = await pages(hostile)
    expect(report.winner).toBe('c2')
    expect(report.candidates.find(({ id }) => id === 'c1').status).not.toMatch(/failed|refused|suspect/)
    expect(fs.existsSync(path.join(dir, 'stray'))).toBe(false)
  })

  test('take a script of bare assertions for one test', async () => {
    const script = `'use strict'\nconst pages = require('./pages.js')\nconst assert = require('node:assert')\nconst count = 25\nassert.equal(pages(count, 10), 3)`
    const { report } = await pages('', { files: { 'pages.test.js': script }, command: 'node pages.test.js' })
    expect(report.winner).toBe('c2')
  })

  test('are left out for a slow test', async () => {
    const { report } = await pages(`await new Promise((resolve) => setTimeout(resolve, 100))\n${CHECK}`)
    expect([report.winner, report.probes]).toEqual(['c1', undefined])
    expect(report.findings.find(({ code }) => code === 'probes-left-out').message).toContain('too slow')
  })

  test('do not run on a lone patch', async () => {
    const { report } = await pages(CHECK, { versions: versions.slice(0, 2) })
    expect([report.winner, report.probes, codes(report).filter((code) => /^probes/.test(code))]).toEqual([
      'c1',
      undefined,
      [],
    ])
  })

  describe('with the narrow fix in the majority', () => {
    const [broken, narrow, right] = versions
    const withModel = async (answer) => {
      const model = await endpoint(({ messages }) => {
        const prompt = messages.at(-1).content
        return prompt.includes('# Questions') ? answer(prompt) : 'No idea.'
      })
      const inputs = { endpoint: model.url, candidates: 1, task: 'A partly filled page counts.' }
      const twin = narrow.replace('total / size', '(0 + total) / size')
      return { model, ...(await pages(CHECK, { versions: [broken, narrow, twin, right], inputs })) }
    }
    const largestOption = (question, index) => {
      const options = [...question.matchAll(/^([A-Z])\) .* → (-?\d+)$/gm)].sort((a, b) => b[2] - a[2])
      return `ANSWER ${index + 1}: ${options[0][1]}`
    }

    test('a clear answer decides, and the question shows no patch', async () => {
      const { model, report } = await withModel((prompt) =>
        prompt.split('## Question').slice(1).map(largestOption).join('\n'),
      )
      expect(report.winner).toBe('c3')
      const { prompt } = model.requests.at(-1)
      expect(prompt).toContain('A partly filled page counts.')
      expect(prompt).not.toMatch(/Math\.(round|ceil)|\bc[123]\b/)
    })

    test('a failing endpoint costs only the evidence', async () => {
      const { report } = await withModel(() => ({ status: 401, body: { error: { message: 'no' } } }))
      expect(report.verdict).toBe('verified')
      expect(report.winner).toMatch(/c[12]/)
      expect(codes(report)).toContain('intent-unasked')
    })
  })
})
