// What a copy costs: CPU time to make and drop one at several tree sizes, and memory while tests flood their output.
// Usage, on Linux with Node 24: node bench/isolation.ts [FILES...]
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { markdownTable } from 'markdown-table'
import { openCheckout } from '../src/workspace/checkout.ts'
import { openWorkspace } from '../src/workspace/open.ts'

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100, 10_000, 100_000]
const RUNS = { overlay: 30, copy: 5 }
const CLI = path.join(import.meta.dirname, '../dist/cli.js')

/** Of this process and all the children that it has waited for. */
function cpuMs(): number {
  const fields = fs.readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ')
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks) * 10, 0)
}

function makeProject(files: number): string {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'bench-isolation-'))
  const dir = path.join(root, 'project')
  for (let index = 0; index < files; index++) {
    const folder = path.join(dir, 'node_modules', `package${Math.floor(index / 50)}`)
    if (index % 50 === 0) fs.mkdirSync(folder, { recursive: true })
    fs.writeFileSync(path.join(folder, `${index}.js`), 'x'.repeat(1000))
  }
  fs.writeFileSync(path.join(dir, '.gitignore'), 'node_modules\n')
  fs.writeFileSync(path.join(dir, 'a.js'), '1\n')
  const git = 'git init -q && git add -A && git -c user.name=b -c user.email=b@example.com commit -qm first'
  execFileSync('bash', ['-c', git], { cwd: dir })
  return dir
}

/** Patched runs that do nothing: the CPU time of the first with set-up and clean-up, and the mean of the later ones. */
async function costs(dir: string, isolation: 'overlay' | 'copy') {
  const start = cpuMs()
  const workspace = await openWorkspace(await openCheckout(dir, '.'), { isolation })
  const marks: number[] = []
  for (let run = 0; run <= RUNS[isolation]; run++) {
    const edits = [{ path: 'a.js', after: { bytes: Buffer.from(`${run}\n`), mode: '100644' as const } }]
    const copy = await workspace.open({ edits, worker: 0 })
    const network = workspace.canIsolateNetwork ? 'isolated' : 'host'
    await copy.run({ script: 'true', env: {}, network, timeoutMs: 60_000, signal: new AbortController().signal })
    await copy.close()
    marks.push(cpuMs())
  }
  await workspace.close()
  const later = marks[RUNS[isolation]] - marks[0]
  return [cpuMs() - start - later, later / RUNS[isolation]]
}

/** Peak memory of the whole CLI while a green command prints `megabytes`. */
function peakMemory(dir: string, isolation: string, megabytes: number): number {
  const probe = `data:text/javascript,process.on('exit',()=>console.log('peak',process.resourceUsage().maxRSS))`
  const command = `head -c ${megabytes}000000 < <(yes 'a line of ordinary test output, about as long as most of them are')`
  const flags = ['--isolation', isolation, '--test-command', command, '--patches', '*.js', '--out', `${dir}-out`]
  const output = execFileSync(process.execPath, ['--import', probe, CLI, 'fix', '--json', ...flags], {
    cwd: dir,
    stdio: 'pipe',
  })
  return Number(/peak (\d+)/.exec(output.toString())?.[1]) / 1024
}

const ms = (value: number) => `${Math.round(value).toLocaleString('en-US')} ms`
const rows = [['Files', 'Overlay, first run', 'Each later run', 'Copy, first run', 'Each later run']]
for (const files of sizes) {
  const dir = makeProject(files)
  const times = [...(await costs(dir, 'overlay')), ...(await costs(dir, 'copy'))]
  rows.push([files.toLocaleString('en-US'), ...times.map(ms)])
  fs.rmSync(path.dirname(dir), { recursive: true })
}
console.log(`${markdownTable(rows)}\n`)

const dir = makeProject(100)
const memory = ['overlay', 'copy'].map((isolation) => [
  isolation,
  ...[0, 500].map((megabytes) => `${Math.round(peakMemory(dir, isolation, megabytes))} MB`),
])
console.log(markdownTable([['Back end', 'Peak memory, no output', 'With 500 MB of output'], ...memory]))
fs.rmSync(path.dirname(dir), { recursive: true })
