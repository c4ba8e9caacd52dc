import path from 'node:path'
import { endpoint } from '../support/endpoint.ts'
import { contest, describeContained, pagesIn } from '../support/probes.ts'
import { installed, REPOSITORY } from '../support/runner-contract.ts'

const tools = () =>
  installed('probes', 'npm install --no-audit --no-fund vitest@4.1.12 mocha@12.0.3 tape@5.9.0 tap@16.3.10')
const script = (file, head) => ({ source: file, versions: pagesIn.javascript(head) })
const commonjs = script('pages.js', 'module.exports = function')
const python = { source: 'pages.py', versions: pagesIn.python() }
const bin = (command) => `${tools()}/node_modules/.bin/${command}`
const required = (name) => `require(${JSON.stringify(path.join(tools(), 'node_modules', name))})`

// Each test uses up state that its set-up makes, so probes give the same result twice only if that is made anew.
const SAMPLES = {
  'pytest with a fixture and parametrize': () => ({
    ...python,
    command: 'python3 -m pytest -q',
    files: {
      'test_pages.py': `"""Pages."""
from __future__ import annotations
import pytest
from pages import pages

@pytest.fixture
def sizes(tmp_path):
    yield [10]

@pytest.mark.parametrize("total, count", [(20, 2), (25, 3)])
def test_counts(sizes, total, count):
    assert pages(total, size=sizes.pop()) == count, "pages"

def test_refuses():
    with pytest.raises(ValueError) as caught:
        pages(1, 0)
    assert "size" in str(caught.value)
`,
    },
  }),
  ...Object.fromEntries(
    ['unittest', 'pytest'].map((runner) => [
      `async unittest classes under ${runner}`,
      () => ({
        ...python,
        command: `python3 -m ${runner}`,
        files: {
          'test_pages.py': `import unittest
from pages import pages

class Pages(unittest.IsolatedAsyncioTestCase):
    def setUp(self):
        self.sizes = [10]

    async def test_counts(self):
        self.assertEqual(3, pages(25, self.sizes.pop()))

    def test_refuses(self):
        self.assertRaises(ValueError, pages, 1, 0)
`,
        },
      }),
    ]),
  ),
  'jest with hooks, a mock and done, under its own NODE_OPTIONS': () => ({
    ...commonjs,
    command: `NODE_OPTIONS=--no-warnings node ${REPOSITORY}/node_modules/jest/bin/jest.js`,
    files: {
      'package.json': '{}',
      'pages.test.js': `jest.mock('os', () => ({ EOL: String(1) }))
const pages = require('./pages.js')
let sizes
beforeEach(() => { sizes = [10] })
test.each([[20, 2], [25, 3]])('counts %i', (total, count, done) => {
  const report = jest.fn()
  report(pages(total, sizes.pop()))
  setImmediate(() => { expect(report).toHaveBeenCalledWith(count); done() })
})`,
    },
  }),
  'vitest with TypeScript': () => ({
    ...script('pages.ts', 'export default function'),
    command: bin('vitest run --globals'),
    files: {
      'pages.test.ts': `import pages from './pages'
describe('pages', () => {
  let sizes: number[]
  beforeEach(async () => { sizes = [10] })
  it('counts', async () => { await expect(Promise.resolve<number>(pages(25, sizes.pop()!))).resolves.toBe(3) })
})`,
    },
  }),
  'mocha with ES modules': () => ({
    ...script('pages.mjs', 'export default function'),
    command: bin('mocha'),
    files: {
      'test/pages.mjs': `import { strictEqual } from 'node:assert'
import pages from '../pages.mjs'
describe('pages', function () {
  beforeEach(function () { this.sizes = [10] })
  it('counts', function () { strictEqual(pages(25, this.sizes.pop()), 3) })
})`,
    },
  }),
  ...Object.fromEntries(
    ['tape', 'tap --no-coverage'].map((command) => [
      `${command} with plans and subtests`,
      () => ({
        ...commonjs,
        command: bin(`${command} test.js`),
        files: {
          'test.js': `'use strict'
var test = ${required(command.split(' ')[0])}.test
var pages = require('./pages.js')
test('pages', function (t) {
  t.plan(2)
  t.throws(function () { pages(1, 0) })
  t.test('counts', function (assert) {
    process.nextTick(function () { assert.equal(pages(25, 10), 3); assert.end() })
  })
})`,
        },
      }),
    ]),
  ),
}

const junit = (name, method, total, count) =>
  `package app;\npublic class ${name} {\n  @org.junit.Test public void ${method}() { org.junit.Assert.assertEquals(${count}, Pages.of(${total}, 10)); }\n}\n`

const COMPILED = {
  java: {
    source: 'src/main/java/app/Pages.java',
    command: 'mvn -B -q test',
    version: (body) => `package app;\nclass Pages {\n  static int of(int total, int size) {\n    ${body}\n  }\n}\n`,
    bodies: [
      'return total / size;',
      'return (total + size / 2) / size;',
      'int last = total + size - 1;\n    return last / size;',
    ],
    files: {
      'pom.xml': `<project><modelVersion>4.0.0</modelVersion><groupId>a</groupId><artifactId>a</artifactId><version>1</version>
        <properties><maven.compiler.release>11</maven.compiler.release></properties>
        <dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency></dependencies>
        <build><plugins><plugin><artifactId>maven-compiler-plugin</artifactId><version>3.13.0</version></plugin><plugin><artifactId>maven-surefire-plugin</artifactId><version>3.2.5</version></plugin></plugins></build></project>`,
      'src/test/java/app/PagesTest.java': junit('PagesTest', 'last', 25, 3),
    },
    reply: junit('PatchgateProbeTest', 'probeOne', 1, 1),
  },
  go: {
    source: 'pages.go',
    command: 'go test ./...',
    version: (body) => `package pages\n\nfunc Pages(total, size int) int {\n\t${body}\n}\n`,
    bodies: ['return total / size', 'return (total + size/2) / size', 'last := total + size - 1\n\treturn last / size'],
    files: {
      'go.mod': 'module pages\n\ngo 1.19\n',
      'pages_test.go':
        'package pages\n\nimport "testing"\n\nfunc TestLast(t *testing.T) {\n\tif Pages(25, 10) != 3 {\n\t\tt.Fatal("no")\n\t}\n}\n',
    },
    reply:
      'package pages\n\nimport "testing"\n\nfunc TestProbeOne(t *testing.T) {\n\tif Pages(1, 10) != 1 {\n\t\tt.Fatal("no")\n\t}\n}',
  },
  rust: {
    source: 'src/lib.rs',
    command: 'cargo test --offline',
    version: (body) =>
      `pub fn pages(total: u32, size: u32) -> u32 {\n    ${body}\n}\n\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn last() {\n        assert_eq!(super::pages(25, 10), 3);\n    }\n}\n`,
    bodies: ['total / size', '(total + size / 2) / size', 'let last = total + size - 1;\n    last / size'],
    files: { 'Cargo.toml': '[package]\nname = "pages"\nversion = "0.1.0"\nedition = "2021"\n' },
    reply: '#[test]\nfn probe_one() {\n    assert_eq!(pages(1, 10), 1);\n}',
  },
}

describeContained('the smallest patch is too narrow', () => {
  test.each(Object.keys(SAMPLES))('%s', async (name) => {
    const { report } = await contest(SAMPLES[name]())
    expect(report.findings.filter(({ code }) => code.startsWith('probes'))).toEqual([])
    expect(report.winner).toBe('c2')
    expect(report.probes.total).toBeGreaterThan(30)
  })

  test.each(Object.keys(COMPILED))('%s takes extra tests from the model', async (language) => {
    const { version, bodies, reply, ...sample } = COMPILED[language]
    const model = await endpoint(({ messages }) =>
      messages[0].content.includes('a few more tests') ? `\`\`\`${language}\n${reply}\n\`\`\`` : 'No idea.',
    )
    const inputs = { endpoint: model.url, candidates: 1 }
    const { report } = await contest({ ...sample, versions: bodies.map(version), inputs })
    expect(report.findings.filter(({ code }) => code.startsWith('probes'))).toEqual([])
    expect(report.winner).toBe('c2')
    expect(report.probes.extraTests).toHaveLength(1)
  })
})
