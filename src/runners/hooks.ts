import fs from 'node:fs'
import path from 'node:path'
import { RUNTIME_DIR } from '../runtime.ts'
import { quoted } from '../workspace/launch.ts'
import type { Copy } from '../workspace/types.ts'
import type { Selection, TestResult } from './types.ts'

/** The programs that get a shim on the PATH, with the shim's file. */
const SHIMS = {
  node: 'node.sh',
  python: 'python.sh',
  python3: 'python.sh',
  pytest: 'python.sh',
  coverage: 'python.sh',
  go: 'tool.sh',
  cargo: 'tool.sh',
}

let sources: Map<string, Buffer> | undefined

/** Puts the hooks where the command can read them, whatever it can see of our own files. */
export function installHooks(copy: Copy, selection: Selection): { env: Record<string, string>; events: string } {
  // Coverage tools leave out what is in node_modules, so the hooks cannot lower a project's figures.
  const home = path.join(copy.exchange, 'node_modules', 'patchgate-hooks')
  const put = (name: string, content: Buffer | string, mode?: number) => {
    fs.mkdirSync(path.dirname(path.join(home, name)), { recursive: true })
    fs.writeFileSync(path.join(home, name), content, { mode })
  }
  sources ??= readSources()
  for (const [name, content] of sources) if (!name.endsWith('.sh')) put(name, content)
  put('root', copy.root)
  if (selection.only ?? selection.without?.length) {
    const { only, without = [] } = selection
    put('selection.json', JSON.stringify({ only: only?.map(chosen), without: without.map(chosen) }))
  }

  const { NODE_OPTIONS, PYTHONPATH, PATH } = copy.env
  const env: Record<string, string> = {
    PATCHGATE_HOOKS: home,
    // A result from a task cache would look like tests that no longer run.
    TURBO_FORCE: 'true',
    NX_SKIP_NX_CACHE: 'true',
    NODE_OPTIONS: `--require ${JSON.stringify(path.join(home, 'preload.cjs'))} ${NODE_OPTIONS ?? ''}`.trim(),
    // The closing dot tells sitecustomize.py that the variable was empty.
    PYTHONPATH: path.join(home, 'python') + (PYTHONPATH ? path.delimiter + PYTHONPATH : `${path.sep}.`),
  }
  if (process.platform !== 'win32' && PATH) {
    // A shim for a program that is not there would make `command -v` lie.
    for (const [program, shim] of Object.entries(SHIMS))
      if (PATH.split(':').some((folder) => fs.existsSync(path.join(folder, program))))
        put(`bin/${program}`, shimText(sources, shim, home), 0o755)
    env.PATH = `${path.join(home, 'bin')}:${PATH}`
  }
  return { env, events: path.join(home, 'events.jsonl') }
}

function readSources(): Map<string, Buffer> {
  const folder = path.join(RUNTIME_DIR, 'hooks')
  const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })
  return new Map(
    names.filter((name) => /\.(cjs|py|sh)$/.test(name)).map((name) => [name, fs.readFileSync(path.join(folder, name))]),
  )
}

function shimText(files: Map<string, Buffer>, shim: string, home: string): string {
  const parts = ['common.sh', shim].map((name) => String(files.get(`shims/${name}`)))
  return ['#!/bin/sh', `pg_home=${quoted(home)}`, `pg_node=${quoted(process.execPath)}`, ...parts].join('\n')
}

function chosen({ runner, id, file, placeholder, address }: TestResult) {
  return { runner, key: address?.key ?? id, nth: address?.nth ?? 1, file, whole: placeholder ?? address?.volatile }
}
