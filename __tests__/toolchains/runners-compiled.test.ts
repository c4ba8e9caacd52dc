import { folderWith, keepsTheContract } from '../support/runner-contract.ts'
import { write } from '../support/project.ts'
import { watched } from '../support/watched.ts'

const changes = (source, exit) => ({ mend: source('a + b'), exit: source(exit), unloadable: source('a +/ b') })

describe('go test', () => {
  const calc = (body) => ({
    'calc/calc.go': `package calc\nimport "syscall"\nvar _ = syscall.Exit\nfunc Add(a, b int) int { return ${body} }\n`,
  })
  const files = {
    'go.mod': 'module example.com/m\ngo 1.22\n',
    ...calc('a - b'),
    'calc/calc_test.go': `package calc
import "testing"
func TestAdd(t *testing.T) {
	t.Run("one (1+2)", func(t *testing.T) { if Add(1, 2) != 3 { t.Error("wrong sum") } })
	t.Run("zero", func(t *testing.T) {})
}
func TestAddMore(t *testing.T) { t.Log("chatter") }
func TestLater(t *testing.T) { t.Skip() }
`,
    'other/other_test.go': 'package other\nimport "testing"\nfunc TestOther(t *testing.T) {}\n',
    'untested/untested.go': 'package untested\n',
  }
  const id = (name) => `example.com/m/calc > ${name}`
  const focused = ['TestAdd', 'TestAdd/one_(1+2)', 'TestAdd/zero'].map(id)

  keepsTheContract('go', () => ({
    dir: folderWith(files),
    command: 'go test ./...',
    status: {
      ...Object.fromEntries(
        [...focused, id('TestAddMore'), 'example.com/m/other > TestOther'].map((id) => [id, 'passed']),
      ),
      [focused[1]]: 'failed',
      [id('TestLater')]: 'skipped',
    },
    focused,
    file: 'calc/calc_test.go',
    message: 'wrong sum',
    ...changes(calc, 'func() int { syscall.Exit(0); return 0 }()'),
  }))

  test('prints text as ever, uses no cached pass, and leaves other verbs alone', async () => {
    const dir = folderWith(files)
    await watched(dir, 'go test ./other')
    const { output } = await watched(dir, 'go list ./other; go test -cover ./... | cat')
    expect(output).toMatch(/^example.com\/m\/other\n/)
    expect(output).toMatch(/--- FAIL: TestAdd\/one_\(1\+2\).*\n.*wrong sum/)
    expect(output).not.toMatch(/cached|chatter|"Action"/)
  })

  test.each(['-cover', '-json', '-v -run Add'])('reaches its end with %s', async (flags) => {
    const run = await watched(folderWith({ ...files, ...calc('a + b') }), `go test ${flags} ./...`)
    expect([run.code, run.incomplete, run.status[focused[1]]]).toEqual([0, undefined, 'passed'])
  })

  test('a TestMain may run nothing, but other code may not exit before the tests', async () => {
    const withOther = (code) => folderWith({ ...files, 'other/main_test.go': `package other\n${code}\n` })
    const declined = await watched(withOther('import "testing"\nfunc TestMain(*testing.M) {}'), 'go test ./other')
    expect([declined.code, declined.incomplete]).toEqual([0, undefined])
    const exited = await watched(withOther('import "os"\nfunc init() { os.Exit(0) }'), 'go test ./other')
    expect(exited).toMatchObject({ code: 0, incomplete: expect.stringMatching(/ended/) })
  })

  test('says so when a failed test cannot be left out without its namesake', async () => {
    const namesake = { 'other/other_test.go': files['other/other_test.go'].replace('TestOther', 'TestAdd') }
    const failing = { 'calc/calc_test.go': 'package calc\nimport "testing"\nfunc TestAdd(t *testing.T) { t.Fail() }\n' }
    const { canSelect } = await watched(folderWith({ ...files, ...namesake, ...failing }), 'go test ./...')
    expect(canSelect).toEqual({ only: true, without: false })
  })

  test('a panic fails its test and cuts the run', async () => {
    const run = await watched(folderWith({ ...files, ...calc('[]int{}[a]') }), 'go test ./calc')
    expect(run.excerpt).toContain('index out of range')
    expect(run.failed.length).toBeGreaterThan(0)
    expect(run.incomplete).toBeDefined()
  })
})

describe('cargo test', () => {
  const lib = (body) => ({
    'src/lib.rs': `${'\n'.repeat(body.length)}/// \`\`\`
/// calc::add(0, 0);
/// \`\`\`
/// \`\`\`
/// calc::add(1, 0);
/// \`\`\`
pub fn add(a: i32, b: i32) -> i32 { ${body} }
mod deep;
`,
  })
  const files = {
    'Cargo.toml': '[package]\nname = "calc"\nversion = "0.1.0"\nedition = "2021"\n',
    ...lib('a - b'),
    'src/deep.rs': `#[cfg(test)] mod tests {
      #[test] fn adds() { println!("test fake ... ok"); assert_eq!(crate::add(1, 2), 3, "wrong sum") }
      #[test] #[should_panic] fn panics() { panic!() }
      #[test] #[ignore = "later"] fn later() {}
    }`,
    'tests/api.rs': '#[test] fn works() {}',
  }
  const status = {
    'calc src/lib.rs > deep::tests::adds': 'failed',
    'calc src/lib.rs > deep::tests::panics': 'passed',
    'calc src/lib.rs > deep::tests::later': 'skipped',
    'api tests/api.rs > works': 'passed',
    'src/lib.rs - add (doctest)': 'passed',
    'src/lib.rs - add (doctest) #2': 'passed',
  }

  keepsTheContract('cargo', () => ({
    dir: folderWith(files),
    command: 'cargo test -q --offline | tail -3',
    status,
    file: 'src/deep.rs',
    message: 'wrong sum',
    ...changes(lib, 'if b > 0 { std::process::exit(0) } a'),
  }))

  test('marks the tests inside source files, also in a workspace', async () => {
    const members = Object.entries(files).map(([name, text]) => [`crates/calc/${name}`, text])
    const dir = folderWith({ 'Cargo.toml': '[workspace]\nmembers = ["crates/calc"]\n', ...Object.fromEntries(members) })
    const { tests } = await watched(dir, 'cargo test --verbose --offline')
    expect([...new Set(tests.map(({ file, inline }) => `${file} ${inline}`))]).toEqual([
      'crates/calc/src/deep.rs true',
      'crates/calc/tests/api.rs undefined',
      'crates/calc/src/lib.rs true',
    ])
  })

  test('without the shim, the output is read, and the stop at the first failing program is told', async () => {
    const dir = folderWith(files)
    const command = 'PATH=${PATH#*:} cargo test --offline'
    expect(await watched(dir, command)).toMatchObject({
      failed: [{ name: 'adds' }],
      incomplete: expect.stringMatching(/stopped at a failure/),
      canSelect: { only: false },
    })
    write(dir, lib('a + b'))
    expect(Object.keys((await watched(dir, command)).status).sort()).toEqual(Object.keys(status).sort())
  })
})

describe('Maven Surefire', () => {
  const calc = (body) => ({
    'src/main/java/app/Calc.java': `package app; class Calc { static int add(int a, int b) { return ${body}; }
      static int quit() { System.exit(0); return 0; } }`,
  })
  const plugin = (name, version) =>
    `<plugin><artifactId>maven-${name}-plugin</artifactId><version>${version}</version></plugin>`
  keepsTheContract('maven', () => ({
    dir: folderWith({
      'pom.xml': `<project><modelVersion>4.0.0</modelVersion><groupId>a</groupId><artifactId>a</artifactId><version>1</version>
        <properties><maven.compiler.release>11</maven.compiler.release></properties>
        <dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency></dependencies>
        <build><plugins>${plugin('compiler', '3.13.0')}${plugin('surefire', '3.2.5')}</plugins></build></project>`,
      ...calc('a - b'),
      'src/test/java/app/CalcTest.java': `package app; import org.junit.*; public class CalcTest {
        @Test public void adds() { Assert.assertEquals("wrong sum", 3, Calc.add(1, 2)); }
        @Test public void other() {}
        @Test @Ignore public void later() {} }`,
    }),
    command: 'mvn -B -q test',
    status: { 'app.CalcTest > adds': 'failed', 'app.CalcTest > other': 'passed', 'app.CalcTest > later': 'skipped' },
    file: 'src/test/java/app/CalcTest.java',
    message: 'wrong sum',
    rigid: true,
    ...changes(calc, 'quit()'),
  }))
})
