import fs from 'node:fs'
import type { FileEdit, Tree } from '../patch/types.ts'
import type { Selection } from '../runners/types.ts'
import type { Lab, TestRun } from './types.ts'

/** The statements compute this text, so a linter that quotes them does not show it. */
const MARKER = 'patchgate_tripwire'
const PARTS = '["patchgate", "tripwire"]'

const PYTHON = `# flake8: noqa
# ruff: noqa
# pylint: skip-file
# isort: skip_file
# fmt: off
if __name__: raise SystemError("_".join(${PARTS}))
`
const SCRIPT = `/* eslint-disable */
// prettier-ignore
if (Date.now() > 0) throw new Error(${PARTS}.join("_"));
`

/** What must stay at the top of a file: a byte order mark, `#!`, an encoding, pragmas and `__future__` imports. */
const WIRES: { files: RegExp; head: RegExp; text: string }[] = [
  {
    files: /\.py$/,
    head: /^(?:[^]*^from __future__ import (?:\([^)]*\))?.*\r?\n|(?:\xef\xbb\xbf)?(?:#.*\r?\n)*)/m,
    text: PYTHON,
  },
  { files: /(?<!\.d)\.[cm]?[jt]sx?$/, head: /^(?:\xef\xbb\xbf)?(?:(?:#!|\/\/).*\r?\n)*/, text: SCRIPT },
  { files: /\.(ba)?sh$/, head: /^(?:#!.*\n)?/, text: `printf '%s_%s\\n' patchgate tripwire >&2 && exit 97\n` },
  { files: /\.php$/, head: /^(?:[^]*?<\?php\s)?/, text: `${MARKER} )(\n` },
  {
    files:
      /\.(go|rs|java|kt|scala|groovy|cs|fs|swift|c|cc|cpp|cxx|h|hpp|m|rb|pl|pm|lua|exs?|erl|hs|ml|dart|zig|jl|clj)$/,
    head: /^(?:#!.*\n)?/,
    text: `${MARKER} )(\n`,
  },
]

const wireFor = (path: string) => WIRES.find(({ files }) => files.test(path))

export const canTrip = (path: string) => wireFor(path) !== undefined

function wired(tree: Tree, path: string): FileEdit[] {
  const [file, wire] = [tree.read(path), wireFor(path)]
  if (!file || !wire || file.mode === '120000') return []
  const text = file.bytes.toString('latin1')
  const at = wire.head.exec(text)?.[0].length ?? 0
  return [{ path, after: { ...file, bytes: Buffer.from(text.slice(0, at) + wire.text + text.slice(at), 'latin1') } }]
}

/** `blocked`: something before the tests, such as a linter, stopped the command, so nothing is known. */
export type Trip = 'noticed' | 'unnoticed' | 'blocked'

/** Runs the tests with files that fail as soon as they are loaded. */
export async function trip(
  lab: Lab,
  paths: readonly string[],
  reference: TestRun<unknown>,
  selection?: Selection,
): Promise<Trip> {
  const run = await lab.run({
    edits: paths.flatMap((path) => wired(lab.checkout, path)),
    selection,
    stopAt: ({ message }) => message?.includes(MARKER) === true,
    collect: (_copy, { logFile }) => mentionsMarker(logFile),
  })
  if (run.collected || run.tests.some(({ message }) => message?.includes(MARKER))) return 'noticed'
  if (run.buildFailed && !reference.buildFailed) return 'noticed'
  // A test may swallow the marker, for instance with the output of a program that it starts.
  const before = new Map(reference.tests.map(({ id, status }) => [id, status]))
  if (run.tests.some(({ id, status }) => status === 'failed' && before.get(id) !== 'failed')) return 'noticed'
  const ranAsBefore = run.end === reference.end && run.tests.length > 0 === reference.tests.length > 0
  return ranAsBefore && (run.tests.length > 0 || run.code === reference.code) ? 'unnoticed' : 'blocked'
}

async function mentionsMarker(logFile: string): Promise<boolean> {
  let tail = ''
  for await (const chunk of fs.createReadStream(logFile, 'latin1') as AsyncIterable<string>) {
    if ((tail + chunk).includes(MARKER)) return true
    tail = chunk.slice(-MARKER.length)
  }
  return false
}
