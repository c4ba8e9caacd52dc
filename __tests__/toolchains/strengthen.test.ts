import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { endpoint } from '../support/endpoint.ts'
import { ROOT } from '../support/product.ts'
import { project, scratch } from '../support/project.ts'
import { installed } from '../support/runner-contract.ts'
import { fence, strengthen, survivors } from '../support/strengthen.ts'

const plugin = (name, version) =>
  `<plugin><artifactId>maven-${name}-plugin</artifactId><version>${version}</version></plugin>`

const PYTHON = {
  'shop/__init__.py': 'def adult(age):\n    return age > 17\n\n\ndef unused(a, b):\n    b.append(a)\n',
  'tests/test_shop.py': 'from shop import adult\n\n\ndef test_adult():\n    assert adult(30) and not adult(3)\n',
}
const PYTHON_REPLY = `def test_adult():
    assert [adult(17), adult(18)] == [False, True]

def test_useless():
    assert adult(50)

def test_broken():
    assert missing(50)
`

/**
 * In each project the tests miss the boundary of `adult` and never call `unused`. Each reply holds a test that kills,
 * one that is useless and one that does not compile or run.
 */
const PROJECTS = {
  pytest: { command: 'python3 -m pytest -q', files: PYTHON, reply: PYTHON_REPLY },
  'TypeScript under jest': {
    command: `node ${ROOT}node_modules/jest/bin/jest.js`,
    files: {
      'jest.config.json': JSON.stringify({ transform: { '\\.ts$': `${ROOT}node_modules/ts-jest` } }),
      'tsconfig.json': JSON.stringify({
        compilerOptions: { strict: true, lib: ['es2020'], skipLibCheck: true, typeRoots: ['types'], types: ['jest'] },
      }),
      'types/jest/index.d.ts': 'declare const test: any, expect: any\n',
      'src/shop.ts':
        'export function adult(age: number) {\n  return age > 17\n}\nexport function unused(a: number[]) {\n  a.pop()\n}\n',
      'src/shop.test.ts':
        "import { adult } from './shop'\ntest('adult', () => expect([adult(30), adult(3)]).toEqual([true, false]))\n",
    },
    reply: `import { adult } from './shop'
test('edge', () => expect([adult(17), adult(18)]).toEqual([false, true]))
test('useless', () => expect(adult(50)).toBe(true))
test('broken', () => expect(adult('50')).toBe(true))`,
  },
  Go: {
    command: 'go test ./...',
    files: {
      'go.mod': 'module shop\n\ngo 1.21\n',
      'shop.go':
        'package shop\n\nfunc Adult(age int) bool {\n\treturn age > 17\n}\n\nfunc Unused(a chan int) {\n\tclose(a)\n}\n',
      'shop_test.go':
        'package shop\n\nimport "testing"\n\nfunc TestAdult(t *testing.T) {\n\tif !Adult(30) || Adult(3) {\n\t\tt.Fatal("wrong")\n\t}\n}\n',
    },
    reply: `package shop

import (
\t"fmt"
\t"testing"
)

func TestAdult(t *testing.T) {
\tif Adult(17) || !Adult(18) { t.Error("wrong") }
}

func TestUseless(t *testing.T) {
\tif !Adult(50) { t.Error(fmt.Sprint(50)) }
}

func TestBroken(t *testing.T) {
\tif !Adult("50") { t.Error("wrong") }
}`,
  },
  Rust: {
    command: 'cargo test --offline --lib',
    files: {
      '.gitignore': 'target\nCargo.lock\n',
      'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
      'src/lib.rs':
        'pub fn adult(age: u8) -> bool {\n    age > 17\n}\n\npub fn unused(a: &mut Vec<u8>) {\n    a.pop();\n}\n\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn adult() {\n        let (old, young) = (30, 3);\n        assert!(super::adult(old) && !super::adult(young));\n    }\n}\n',
    },
    reply: `#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edge() { assert!(!adult(17) && adult(18)); }

    #[test]
    fn useless() { assert!(adult(50)); }

    #[test]
    fn broken() { assert!(adult("50")); }
}`,
  },
  Java: {
    command: 'mvn -B -q test',
    files: {
      '.gitignore': 'target\n',
      'pom.xml': `<project><modelVersion>4.0.0</modelVersion><groupId>a</groupId><artifactId>shop</artifactId><version>1</version>
        <properties><maven.compiler.release>11</maven.compiler.release></properties>
        <dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency></dependencies>
        <build><plugins>${plugin('compiler', '3.13.0')}${plugin('surefire', '3.2.5')}</plugins></build></project>`,
      '.mvn/jvm.config': '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC\n',
      'src/main/java/app/Shop.java':
        'package app;\n\nclass Shop {\n  static boolean adult(int age) {\n    return age > 17;\n  }\n\n  static void unused(Runnable a) {\n    a.run();\n  }\n}\n',
      'src/test/java/app/ShopTest.java':
        'package app;\n\nimport static org.junit.Assert.*;\nimport org.junit.Test;\n\npublic class ShopTest {\n  @Test public void adult() { assertTrue(Shop.adult(30) && !Shop.adult(3)); }\n}\n',
    },
    reply: `public class ShopTest {
  @Test public void edge() { assertTrue(!Shop.adult(17) && Shop.adult(18)); }
  @Test public void useless() { assertTrue(Shop.adult(50)); }
  @Test public void broken() { assertTrue(Shop.adult("50")); }
}`,
  },
}

test.each(Object.entries(PROJECTS))(
  '%s: scores, and keeps the one generated test that kills',
  async (_, { command, files, reply }) => {
    const { url } = await endpoint(() => fence(reply))
    const report = await strengthen(project(files), {
      'test-command': command,
      endpoint: url,
      candidates: 1,
      rounds: 1,
    })
    expect(survivors(report)).toHaveLength(1)
    const { rounds, total, survivors: left, dropped, possibleBugs } = report.mutation
    expect({ rounds, left, dropped, possibleBugs }).toMatchObject({
      rounds: [{ killed: total - 3 }, { killed: total - 1, testsKept: 1 }],
      left: [{ mutator: 'statement', reached: false }],
      dropped: [
        { reason: 'did not build or run', count: 1 },
        { reason: 'killed nothing new', count: 1 },
      ],
      possibleBugs: [],
    })
    expect(report.candidates[0].patch).not.toMatch(/^-(?!--)|useless|broken/im)
  },
  600_000,
)

test('a mutant that does not compile is left out, and one that hangs is killed', async () => {
  const dir = project({
    'go.mod': 'module shop\n\ngo 1.21\n',
    'shop.go':
      'package shop\n\nfunc Join(a, b string) string {\n\tfor len(a) == len(b) {\n\t\ta = a + b\n\t}\n\tprintln(a)\n\treturn "x"\n}\n',
    'shop_test.go': 'package shop\n\nimport "testing"\n\nfunc TestJoin(t *testing.T) { Join("a", "b") }\n',
  })
  const report = await strengthen(dir, { 'test-command': 'go test ./...' })
  expect(report.mutation).toMatchObject({ invalid: 1, timedOut: 1, killed: 1 })
})

test('tests that load an installed copy give an error, not a score of 0', async () => {
  const installed = project({ 'shop/__init__.py': PYTHON['shop/__init__.py'] })
  const dir = project({
    'src/shop/__init__.py': PYTHON['shop/__init__.py'],
    'tests/test_shop.py': PYTHON['tests/test_shop.py'],
  })
  const report = await strengthen(dir, {
    'test-command': `PYTHONPATH=${installed} python3 -m pytest -q`,
    isolation: 'copy',
  })
  expect(report).toMatchObject({ verdict: 'error', message: expect.stringContaining('install') })
})

test('a command that names no tests still gives a score and new tests', async () => {
  const { url } = await endpoint(() => fence(PYTHON_REPLY))
  const run =
    'import runpy\n[f() for name, f in runpy.run_path("tests/test_shop.py").items() if name.startswith("test")]\n'
  const dir = project({ ...PYTHON, 'check.py': run })
  const report = await strengthen(dir, { 'test-command': 'python3 check.py', endpoint: url, candidates: 1, rounds: 1 })
  expect(survivors(report)).toEqual(['pass'])
  expect(report.candidates[0].patch.match(/^\+def .*/gm)).toEqual([expect.stringMatching(/test_adult_\w+/)])
})

describe('mutation-engine: mutmut', () => {
  const files = {
    ...PYTHON,
    'shop/cart.py': 'class Cart:\n    def size(self, items):\n        return items + 1\n',
    'pyproject.toml': '[tool.mutmut]\nsource_paths = ["shop"]\n',
  }

  test('gives its survivors, which generated tests then kill', async () => {
    const { url } = await endpoint(() => fence(PYTHON_REPLY))
    const tools = installed('mutmut', 'python3 -m venv venv; venv/bin/pip install -q mutmut==3.10.0')
    const inputs = { 'test-command': `${tools}/venv/bin/python -m pytest`, 'mutation-engine': 'mutmut' }
    const dir = project(files)
    const scored = await strengthen(dir, inputs)
    expect(survivors(scored)).toEqual([
      'return age >= 17',
      'return age > 18',
      'b.append(None)',
      'return items - 1',
      'return items + 2',
    ])
    const written = await strengthen(dir, {
      ...inputs,
      mutate: 'shop/__init__.py',
      endpoint: url,
      candidates: 1,
      rounds: 1,
    })
    expect(survivors(written)).toEqual(['b.append(None)'])
    expect(fs.existsSync(path.join(dir, 'mutants'))).toBe(false)
  })

  test('says so where mutmut is missing', async () => {
    const bare = scratch()
    execFileSync('python3', ['-m', 'venv', '--without-pip', bare])
    const dir = project({
      ...files,
      'test_a.py': 'import unittest\nclass A(unittest.TestCase):\n    def test_a(self): pass\n',
    })
    const report = await strengthen(dir, {
      'test-command': `${bare}/bin/python -m unittest`,
      'mutation-engine': 'mutmut',
      isolation: 'copy',
    })
    expect(report).toMatchObject({ verdict: 'error', message: expect.stringContaining('Install mutmut 3') })
  })
})
