// How long it takes to choose the context and build a prompt in a project of 10,000 files: node bench/context.ts
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { sampleFixes } from '../src/model/sample.ts'
import { parseOptions } from '../src/options.ts'
import { openCheckout } from '../src/workspace/checkout.ts'

const FILES = 10_000
const nameOf = (index: number) => `area${index % 100}/module${index}`

/** 200 lines that import eight other modules, so that the failing test reaches the whole project. */
function moduleText(index: number): string {
  const used = Array.from({ length: 8 }, (_, place) => (index * 8 + place + 1) % FILES)
  const imports = used.map((other) => `import { step${other}x0 } from '../${nameOf(other)}.js'\n`)
  const body = (place: number) =>
    `export function step${index}x${place}(order) {\n  const total = step${used[place % 8]}x0(order.items)\n  return total + ${place}\n}\n\n`
  return [...imports, ...Array.from({ length: 38 }, (_, place) => body(place))].join('')
}

const root = fs.mkdtempSync(path.join(os.tmpdir(), 'patchgate-bench-'))
try {
  for (let index = 0; index < FILES; index++) {
    fs.mkdirSync(path.dirname(path.join(root, nameOf(index))), { recursive: true })
    fs.writeFileSync(path.join(root, `${nameOf(index)}.ts`), moduleText(index))
  }
  const test = `import { step0x3 } from './${nameOf(0)}.js'\ntest('totals', () => {\n  step0x3({})\n})\n`
  fs.writeFileSync(path.join(root, 'order.test.ts'), test)
  execFileSync('git', ['init', '-q'], { cwd: root })

  const options = parseOptions((name) => (name === 'test-command' ? 'true' : undefined))
  const failing = [{ id: 'totals', name: 'totals', file: 'order.test.ts', runner: 'jest', status: 'failed' }] as const
  const isProtected = (file: string) => file.endsWith('.test.ts')
  const tree = await openCheckout(root, '.')
  const brief = { tree, root, directory: '', failing, output: 'totals failed', isProtected, lessons: [], requested: [] }
  const ask = async ({ prompt }) => (await prompt(60_000), { kind: 'lost', model: 'none', reason: '' } as const)
  const model = { names: [], usage: { promptTokens: 0, completionTokens: 0 }, findings: [], ask }

  const [start, cpu] = [performance.now(), process.cpuUsage()]
  const sampling = sampleFixes(model, brief, options, new AbortController().signal)
  await Promise.all(sampling.proposals)
  const { user, system } = process.cpuUsage(cpu)
  const cells = [
    FILES,
    sampling.sent().length,
    `${Math.round(performance.now() - start)} ms`,
    `${Math.round((user + system) / 1000)} ms`,
  ]
  console.log(`| Files | In the prompt | Wall time | CPU time |\n| --- | --- | --- | --- |\n| ${cells.join(' | ')} |`)
} finally {
  fs.rmSync(root, { recursive: true, force: true })
}
