import fc from 'fast-check'
import { parseJunit } from '../../src/runners/junit-xml.ts'
import { folderWith } from '../support/runner-contract.ts'
import { watched } from '../support/watched.ts'

const parse = (xml) => parseJunit(Buffer.from(xml))
const escape = (text) => text.replace(/[<>&"]/g, (char) => `&#${char.codePointAt(0)};`)
const CHILDREN = {
  passed: ['', '<flakyFailure/>', '<system-out><![CDATA[<failure/>]]></system-out>', '<!-- <error/> -->'],
  failed: ['<failure/>', '<error message="x">y</error>', '<skipped/><failure/>'],
  skipped: ['<skipped/>'],
}
const testCase = fc
  .record({
    name: fc.string({ unit: 'grapheme', minLength: 1 }),
    status: fc.constantFrom(...Object.keys(CHILDREN)),
    pick: fc.nat(),
  })
  .filter(({ name }) => name === name.trim())
const report = fc.record({ cases: fc.array(testCase), depth: fc.integer({ min: 1, max: 4 }), total: fc.nat() })

function toXml({ cases, depth, total }) {
  const body = cases.map(({ name, status, pick }) => {
    return `<testcase classname="c" name="${escape(name)}">${CHILDREN[status][pick % CHILDREN[status].length]}</testcase>`
  })
  return `<testsuite tests="${total}" failures="0">`.repeat(depth) + body.join('\n') + '</testsuite>'.repeat(depth)
}

test('reads each case, whatever the headers say', () => {
  fc.assert(
    fc.property(report, (given) => {
      const brief = ({ name, status }) => [name, status]
      expect(parse(toXml(given)).cases.map(brief)).toEqual(given.cases.map(brief))
    }),
  )
})

test('a file cut anywhere is broken', () => {
  fc.assert(
    fc.property(report, fc.nat(), (given, at) => {
      const xml = `<?xml version="1.0"?>\n${toXml(given)}`
      expect(parse(xml.slice(0, at % xml.length))).toHaveProperty('broken')
    }),
    { numRuns: 1000 },
  )
})

test('no bytes make it throw', () => {
  const junk = fc.constantFrom(
    '<',
    '>',
    '&',
    '"',
    '</testcase>',
    '<![CDATA[',
    '<__proto__/>',
    '<!DOCTYPE a [',
    '<?x',
    '\0',
  )
  fc.assert(
    fc.property(report, fc.nat(), fc.oneof(junk, fc.string()), fc.uint8Array(), (given, at, text, bytes) => {
      const xml = toXml(given)
      const damaged = xml.slice(0, at % xml.length) + text + xml.slice(at % xml.length)
      for (const input of [damaged, bytes]) expect(parse(input).cases.length).toBeLessThanOrEqual(given.cases.length)
    }),
    { numRuns: 1000 },
  )
})

test.each([
  ['a BOM', (xml) => Buffer.from(`\ufeff${xml}`)],
  ['UTF-16', (xml) => Buffer.from(`\ufeff${xml}`, 'utf16le')],
  ['Latin-1', (xml) => Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>\r\n${xml}`, 'latin1')],
  ['blank lines first', (xml) => Buffer.from(`\n\n<?xml version="1.0"?>${xml}`)],
])('reads a file with %s', (_, save) => {
  expect(parseJunit(save('<testsuite><testcase name="é"/></testsuite>')).cases).toMatchObject([{ name: 'é' }])
})

test('an error outside any case is no pass, and other XML is no report', () => {
  expect(parse('<testsuite name="s"><error message="no class"/></testsuite>').broken).toContain('s: no class')
  expect(parse('<coverage/>')).toHaveProperty('broken')
})

describe('the junit input', () => {
  const XML = `<testsuite><testcase classname="c" name="t" file="spec/a.rb"><failure message="boom"/></testcase>
    <testcase classname="c" name="t"/></testsuite>`
  const run = (command, files) => watched(folderWith({ source: XML, ...files }), command, { junit: ['*.xml'] })

  test('gives failures even where the command exits with 0', async () => {
    const results = await run('cp source out.xml')
    expect(results.status).toEqual({ 'c > t': 'failed', 'c > t #2': 'passed' })
    expect(results).toMatchObject({ runners: ['junit'], failed: [{ file: 'spec/a.rb', message: 'boom' }] })
    expect(results.incomplete).toBeUndefined()
  })

  test('never takes a stale or cut file for a pass', async () => {
    const stale = await run('true', { 'old.xml': XML })
    expect(stale).toMatchObject({ tests: [], incomplete: expect.stringContaining('no JUnit report') })
    expect((await run('head -c 60 source > out.xml')).incomplete).toMatch(/out\.xml is not well-formed/)
  })

  test("does not count a known runner's tests twice", async () => {
    const files = { 'a.test.js': `require('node:test')('own', () => {})` }
    const results = await run('node --test --test-reporter=junit > node.xml; cp source other.xml', files)
    expect(Object.keys(results.status)).toEqual(['a.test.js > own', 'c > t', 'c > t #2'])
  })
})
