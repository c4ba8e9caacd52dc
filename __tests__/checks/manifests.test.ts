import { steeringChange } from '../../src/checks/manifests.ts'
import { changesTo } from '../support/guard-examples.ts'

const part = (path: string, before: string, after: string, command?: string) =>
  steeringChange(changesTo({ [path]: before }, { [path]: after })[0], command)

const npm = (more = {}) =>
  JSON.stringify({ version: '1.0.0', scripts: { test: 'jest' }, devDependencies: { jest: '1' }, ...more })
const surefire = (version: string, more = '') =>
  `<plugin><artifactId>maven-surefire-plugin</artifactId><version>${version}</version>${more}</plugin>`

test.each([
  ['package.json', npm(), npm({ scripts: { test: 'jest a' } }), 'scripts.test'],
  ['package.json', npm(), npm({ jest: { testMatch: ['a'] } }), 'jest.testMatch'],
  ['package.json', npm(), npm({ devDependencies: { jest: 'file:./fake' } }), 'devDependencies.jest'],
  ['package.json', npm(), '{', 'text that cannot be parsed'],
  ['pyproject.toml', '[tool]\n', '[tool]\npytest.ini_options.addopts = "-k a"', 'tool.pytest.ini_options.addopts'],
  ['setup.cfg', '[tool:pytest]\n', '[tool:pytest]\naddopts = -k a\n', '[tool:pytest]'],
  ['Cargo.toml', '[package]\n', '[package]\nautotests = false', 'package.autotests'],
  ['Cargo.toml', '', '[[test]]\nname = "a"\nharness = false', 'test.0.name'],
  ['Cargo.toml', '', '[profile.dev]\noverflow-checks = false', 'profile.dev.overflow-checks'],
  ['go.mod', 'module a\n', 'module a\nreplace b => ./fake\n', 'replace'],
  ['pom.xml', '<properties/>', '<properties><skipTests>true</skipTests></properties>', '<skipTests>'],
  ['pom.xml', surefire('3'), surefire('3', '<configuration><excludes/></configuration>'), 'maven-surefire-plugin'],
  ['build.gradle', 'test {}', 'test { exclude "a" }', 'the build logic'],
])('%s: a change that steers (%#)', (path, before, after, name) => expect(part(path, before, after)).toBe(name))

test.each([
  ['package.json', npm(), `\ufeff${npm({ version: '2.0.0', devDependencies: { jest: '2', a: '1' } })}\r\n`],
  ['pyproject.toml', '[project]\nversion = "1"', '[project]\nversion = "2"\ndependencies = ["pytest>=8"]'],
  ['setup.cfg', '[tool:pytest]\na = 1\n[metadata]\nversion = 1\n', '[tool:pytest]\na = 1\n[metadata]\nversion = 2\n'],
  ['Cargo.toml', '[dev-dependencies]\na = "1"', '[dev-dependencies]\na = "2"'],
  ['go.mod', 'require b v1.0.0\n', 'require b v1.1.0\n'],
  ['pom.xml', surefire('3.1'), surefire('3.2')],
  ['build.gradle', 'version = "1.0"\n  testImplementation "a:b:1"', 'version = "1.1"\n  testImplementation "a:c:2"'],
  ['data.json', '{"scripts":{"test":"a"}}', '{}'],
])('%s: a bump does not steer', (path, before, after) => expect(part(path, before, after)).toBeUndefined())

test('given the command, only the scripts that it reaches count', () => {
  const scripts = { test: 'run-s unit:*', 'unit:a': 'jest', docs: 'typedoc' }
  const changed = (more) =>
    part('package.json', npm({ scripts }), npm({ scripts: { ...scripts, ...more } }), 'npm test')
  expect([{ docs: 'a' }, { 'unit:a': 'true' }, { pretest: 'a' }].map(changed)).toEqual([
    undefined,
    'scripts.unit:a',
    'scripts.pretest',
  ])
})
