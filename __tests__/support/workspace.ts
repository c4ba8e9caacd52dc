import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { setTimeout as delay } from 'node:timers/promises'
import { openCheckout } from '../../src/workspace/checkout.ts'
import { openWorkspace } from '../../src/workspace/open.ts'
import { cli } from './product.ts'
import { git, patchFiles, project } from './project.ts'

export async function withWorkspace(dir, options, work) {
  const workspace = await openWorkspace(await openCheckout(dir, '.'), options)
  try {
    return await work(workspace)
  } finally {
    await workspace.close()
  }
}

/** The back ends that this machine has. */
export async function backEnds() {
  const best = await withWorkspace(project({ a: '' }), { isolation: 'auto' }, (workspace) => workspace.kind)
  return [...new Set([best, 'copy'])]
}

/** `{ path: content }` as edits; null deletes. */
export const editsOf = (files) =>
  Object.entries(files).map(([path, text]) => ({
    path,
    after: text === null ? undefined : { bytes: Buffer.from(text), mode: '100644' },
  }))

/** One command in one copy. */
export async function runIn(workspace, script, { files = {}, keepWarm = false, globs = [], ...command } = {}) {
  const copy = await workspace.open({ edits: editsOf(files), worker: 0 })
  try {
    const defaults = { env: {}, network: 'host', timeoutMs: 120_000, signal: new AbortController().signal }
    const exit = await copy.run({ script, ...defaults, ...command })
    const written = (await copy.written(globs)).map(({ path }) => path)
    return { ...exit, written, output: fs.readFileSync(exit.logFile, 'utf8') }
  } finally {
    await copy.close({ keepWarm })
  }
}

/** How many live processes have `word` as an argument. Tests give their own processes a unique one. */
export function countProcesses(word) {
  const commands = execFileSync('ps', ['-axww', '-o', 'command='], { encoding: 'utf8' }).split('\n')
  return commands.filter((command) => command.split(' ').includes(word)).length
}

export async function until(holds) {
  for (let tries = 0; !holds(); tries++) {
    if (tries > 1200) throw new Error(`Still false: ${holds}`)
    await delay(50)
  }
}

/**
 * Runs `fix` with one candidate for each of `changes`, after `setUp` has prepared the project as an earlier step
 * would. The checkout must come out as it went in.
 */
export async function fixAfter(files, changes, { setUp = () => ({}), inputs, expectError = false }) {
  const dir = project(files)
  const patches = patchFiles(dir, ...changes)
  const env = (await setUp(dir)) ?? {}
  const state = () => git(dir, 'status', '--porcelain', '--ignored') + git(dir, 'diff')
  const before = state()
  const { report } = await cli('fix', dir, { patches, exhaustive: true, ...inputs }, env)
  expect(state()).toBe(before)
  if (!expectError && report.verdict === 'error') throw new Error(report.message)
  return report
}
