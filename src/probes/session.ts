import fs from 'node:fs/promises'
import path from 'node:path'
import { z } from 'zod'
import { readJson } from '../json.ts'
import type { FileEdit } from '../patch/types.ts'
import { RUNTIME_DIR } from '../runtime.ts'
import { PRIORITY } from '../trial/types.ts'
import type { Subjects } from './subjects.ts'
import type { Orders, Replies, Setting, Trace } from './types.ts'

const texts = z.record(z.string(), z.string())
const repliesSchema = z.object({
  key: z.string(),
  usual: texts,
  results: z.array(texts.nullable()),
  inputs: z.array(texts),
})
const traceSchema = z.object({
  key: z.string(),
  file: z.string(),
  written: z.string(),
  name: z.string(),
  values: z.array(z.record(z.string(), z.json())),
  cost: z.number().positive(),
  ms: z.number(),
  files: z.array(z.string()),
})

const MOST_BYTES = 20_000_000

/** The recorders ran beside untrusted code, so their lines are checked like any outside input. */
async function readLines<Line>(folder: string, schema: z.ZodType<Line>): Promise<Line[]> {
  const lines: Line[] = []
  for (const name of (await fs.readdir(folder)).filter((name) => name.endsWith('.jsonl'))) {
    const file = path.join(folder, name)
    const stats = await fs.lstat(file)
    if (!stats.isFile() || stats.size > MOST_BYTES) continue
    for (const text of (await fs.readFile(file, 'utf8')).split('\n')) {
      const line = readJson(Buffer.from(text), schema)
      if ('value' in line) lines.push(line.value)
    }
  }
  return lines
}

/** Runs the user's command on the rewritten tests, and gives the recorders' lines by the keys of their tests. */
async function run<Line extends { key: string }>(
  { lab, baseline }: Setting,
  subjects: Subjects,
  request: { orders: Orders; schema: z.ZodType<Line>; edits?: readonly FileEdit[]; signal?: AbortSignal },
): Promise<{ lines: Map<string, Line>; root: string }> {
  const folderIn = (exchange: string) => path.join(exchange, 'probes')
  const patched = request.edits?.filter((edit) => !subjects.edits.some(({ path }) => path === edit.path)) ?? []
  const { collected } = await lab.run({
    edits: [...patched, ...subjects.edits],
    selection: subjects.selection,
    contained: true,
    priority: PRIORITY.probes,
    timeoutMs: 60_000 + 3 * baseline.run.ms,
    signal: request.signal,
    async prepare({ exchange }) {
      // The command may not be able to see our own files.
      await fs.cp(path.join(RUNTIME_DIR, 'probes'), folderIn(exchange), { recursive: true })
      await fs.writeFile(path.join(folderIn(exchange), 'orders.json'), JSON.stringify(request.orders))
      return { PATCHGATE_PROBES: folderIn(exchange), PYTHONHASHSEED: '0' }
    },
    collect: async ({ exchange, root }) => ({ root, lines: await readLines(folderIn(exchange), request.schema) }),
  })
  const sorted = collected.lines.sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)))
  return { root: collected.root, lines: new Map(sorted.map((line) => [line.key, line])) }
}

export async function traceTests(setting: Setting, subjects: Subjects, budget: number): Promise<Trace[]> {
  const orders = { stage: 'trace', suspects: subjects.suspects, budget } as const
  const { lines, root } = await run(setting, subjects, { orders, schema: traceSchema })
  return [...lines.values()].map((trace) => ({
    ...trace,
    files: trace.files.map((file) => path.relative(root, file)).sort(),
  }))
}

export async function askProbes(
  setting: Setting,
  subjects: Subjects,
  request: { orders: Orders; edits?: readonly FileEdit[]; signal?: AbortSignal },
): Promise<Map<string, Replies>> {
  return (await run(setting, subjects, { ...request, schema: repliesSchema })).lines
}
