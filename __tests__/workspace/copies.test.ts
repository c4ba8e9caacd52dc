import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { git, project, scratch, write } from '../support/project.ts'
import { backEnds, countProcesses, runIn, until, withWorkspace } from '../support/workspace.ts'

const posixTest = process.platform === 'win32' ? test.skip : test
const LIST =
  'find . -name .git -prune -o -type f -print | LC_ALL=C sort | while read -r f; do echo "$f $(cat "$f")"; done'

describe.each(await backEnds())('%s', (isolation) => {
  const within = (dir, work) => withWorkspace(dir, { isolation }, work)

  test('each run starts from the checkout, whatever the last one did', async () => {
    const dir = project({ '.gitignore': 'deps', a: '1', 'x/same': 'x', 'y/same': 'y', 'z/deep/file': 'z' })
    write(dir, { 'deps/lib': 'dependency', uncommitted: 'u' })
    await within(dir, async (workspace) => {
      const { output: pristine } = await runIn(workspace, `${LIST}; git status --porcelain`)
      expect(pristine).toContain('./deps/lib dependency')
      const havoc = [
        'cp -p a time; echo 2 > a; touch -r time a; rm uncommitted; echo changed > deps/lib',
        'mv x t; mv y x; mv t y; rm -r z; echo file > z',
        'mkdir -p new/deep; echo db > new/deep/test.db; chmod a-w new/deep; git add -A',
      ]
      for (const script of havoc) {
        expect((await runIn(workspace, script, { keepWarm: true })).code).toBe(0)
        expect((await runIn(workspace, `${LIST}; git status --porcelain`)).output).toBe(pristine)
      }
    })
    expect(git(dir, 'status', '--porcelain')).toBe('?? uncommitted\n')
  })

  test('edits are there for one run only', async () => {
    const dir = project({ a: '1', 'only/one': '1', swap: '1' })
    await within(dir, async (workspace) => {
      const files = { a: '2', 'only/one': null, swap: null, 'swap/inner': '3', "new/it's, a:b": '4' }
      const patched = await runIn(workspace, `${LIST}; test ! -e only`, { files })
      expect(patched).toMatchObject({ code: 0, output: "./a 2\n./new/it's, a:b 4\n./swap/inner 3\n" })
      expect((await runIn(workspace, LIST)).output).toBe('./a 1\n./only/one 1\n./swap 1\n')
    })
  })

  posixTest('the command runs as a step with shell: bash would', async () => {
    const dir = path.join(scratch(), "it's a, b:c #ü")
    git(scratch(), 'clone', '-q', project({ a: '' }), dir)
    await within(dir, async (workspace) => {
      const script =
        'echo 1\r\necho 2 >/dev/stderr\necho 3 | tee /dev/stdout\nprintenv odd.name\ncat\nfalse | true\necho no'
      expect(await runIn(workspace, script, { env: { 'odd.name': "a'\n$b" } })).toMatchObject({
        end: 'exited',
        code: 1,
        output: "1\n2\n3\n3\na'\n$b\n",
      })
      expect((await runIn(workspace, 'no-such-program')).code).toBe(127)
      expect((await runIn(workspace, 'kill 0')).code).toBe(143)
    })
  })

  test('only files that the run wrote count as written', async () => {
    const dir = project({ 'out/stale.xml': '', 'out/again.xml': '', 'moved.txt': '' })
    await within(dir, async (workspace) => {
      const script = 'echo > out/again.xml; echo > out/new.xml; mv moved.txt out/moved.xml'
      const { written } = await runIn(workspace, script, { files: { 'out/planted.xml': '' }, globs: ['out/*.xml'] })
      expect(written).toEqual(['out/again.xml', 'out/new.xml'])
    })
  })

  test('an install stays warm, and what lies beside it does not', async () => {
    const dir = project({ 'package.json': '{}' })
    await within(dir, async (workspace) => {
      const install =
        'mkdir -p node_modules/dep; echo dep > node_modules/dep/index.js; echo > node_modules/.package-lock.json'
      const temp = `"\${TMPDIR:-/tmp}/${randomUUID()}"`
      await runIn(workspace, `${install}; touch test.db ${temp}`, { keepWarm: true })
      const check = `test ! -e test.db; test ! -e ${temp}; cat node_modules/dep/index.js`
      expect(await runIn(workspace, check)).toMatchObject({ code: 0, output: 'dep\n' })
      await runIn(workspace, 'echo tampered > node_modules/dep/index.js')
      expect((await runIn(workspace, check)).output).not.toContain('tampered')
    })
  })

  test('bytecode stays warm, except beside code that the run generated', async () => {
    await within(project({ 'plain/a.py': '', 'made/a.py': '' }), async (workspace) => {
      const compile = 'for d in plain made; do mkdir $d/__pycache__; touch $d/__pycache__/a.pyc; done'
      await runIn(workspace, `echo > made/generated.py; ${compile}`, { keepWarm: true })
      expect((await runIn(workspace, 'echo */__pycache__/*')).output).toBe('plain/__pycache__/a.pyc\n')
    })
  })

  posixTest('paths to the checkout lead to the copy, and those to its neighbours still work', async () => {
    const parent = write(scratch(), { 'neighbour/file': 'neighbour\n' })
    const dir = path.join(parent, 'project')
    git(parent, 'clone', '-q', project({ a: 'old\n' }), dir)
    fs.symlinkSync(path.join(dir, 'a'), path.join(dir, 'absolute'))
    await within(dir, async (workspace) => {
      const { output } = await runIn(workspace, `cat absolute ${dir}/a ../neighbour/file`, { files: { a: 'new\n' } })
      expect(output).toBe('new\nnew\nneighbour\n')
    })
  })

  test("git works in a linked worktree, and leaves the user's repository alone", async () => {
    const main = project({ a: '1' })
    const dir = path.join(scratch(), 'linked')
    git(main, 'worktree', 'add', '-q', '-b', 'side', dir)
    await within(dir, async (workspace) => {
      const script = 'git status --short --branch; git add a; git tag made'
      expect(await runIn(workspace, script, { files: { a: '2' } })).toMatchObject({
        code: 0,
        output: '## side\n M a\n',
      })
    })
    expect(git(dir, 'status', '--short') + git(main, 'tag')).toBe('')
  })

  test("the checkout's stored token is not in the copy", async () => {
    const dir = project({ a: '' })
    git(dir, 'config', 'http.https://example.test/.extraheader', 'AUTHORIZATION: basic ZHVtbXk=')
    git(dir, 'remote', 'add', 'origin', 'https://x-access-token:dummy-token@example.test/a/b')
    const { output } = await within(dir, (workspace) => runIn(workspace, 'git config --local --list'))
    expect(output).toContain('remote.origin.url=https://example.test/a/b')
    expect(output).not.toMatch(/ZHVtbXk|dummy-token/)
  })

  posixTest.each(['exited', 'timeout', 'stopped'])('no daemon outlives a run that has %s', async (end) => {
    const word = randomUUID()
    const dir = project({
      'start.js': `
        const idle = ['-e', 'setInterval(() => {}, 1000)', '${word}']
        require('child_process').spawn(process.execPath, idle, { detached: true, stdio: 'inherit' }).unref()
        console.log('daemon started')`,
    })
    await within(dir, async (workspace) => {
      const stop = new AbortController()
      const run = await runIn(workspace, `node start.js; ${end === 'exited' ? '' : 'sleep 600'}`, {
        timeoutMs: end === 'timeout' ? 3000 : 120_000,
        signal: stop.signal,
        onOutput: () => end === 'stopped' && stop.abort(),
      })
      expect(run.end).toBe(end)
      await until(() => countProcesses(word) === 0)
    })
  })

  test('a run that is stopped before it starts, or never run, does no harm', async () => {
    await within(project({ a: '1' }), async (workspace) => {
      await (await workspace.open({ edits: [], worker: 0 })).close({ keepWarm: true })
      expect((await runIn(workspace, 'sleep 600', { signal: AbortSignal.abort() })).end).toBe('stopped')
      expect((await runIn(workspace, 'cat a')).output).toBe('1')
    })
  })
})
