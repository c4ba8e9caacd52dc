import { readFile } from 'node:fs/promises'
import { posix } from 'node:path'
import { UserError } from '../errors.ts'
import { readJson } from '../json.ts'
import { metaSchema, readMutmut } from '../mutation/mutmut.ts'
import type { Target } from '../mutation/select.ts'
import type { Outcomes, SourceFile } from '../mutation/types.ts'
import { textIn } from './mutants-suite.ts'
import type { Lab } from './types.ts'

const LIMIT_MS = 6 * 3_600_000

/** Starts mutmut in the environment in which the test command starts pytest. */
function mutmutCommand(testCommand: string): string {
  const launcher = /^([^]*)(?:(python[\d.]*) +-m +(?:pytest|unittest)|(?<!-m +)\bpytest)(?=\s|$)/.exec(testCommand)
  return `rm -rf mutants\n${launcher?.[1] ?? ''}${launcher?.[2] ? `${launcher[2]} -c 'from mutmut.__main__ import cli; cli()'` : 'mutmut'} run`
}

/** Runs the project's own mutmut, with the project's own settings, in a copy. Gives its mutants within `targets`. */
export async function runMutmut(
  lab: Lab,
  targets: readonly Target[],
): Promise<{ files: SourceFile[]; outcomes: Outcomes }> {
  const { checkout, options } = lab
  const folder = posix.join(checkout.directory, 'mutants')
  lab.emit({ type: 'stage', text: 'Running mutmut' })
  const run = await lab.run({
    command: mutmutCommand(options.testCommand),
    alone: true,
    timeoutMs: LIMIT_MS,
    async collect(copy) {
      const written = await copy.written([`${folder}/**/*.py`, `${folder}/**/*.py.meta`])
      return new Map(await Promise.all(written.map(async ({ path, file }) => [path, await readFile(file)] as const)))
    },
  })
  if (run.end !== 'exited' || run.code !== 0 || run.collected.size === 0) {
    throw new UserError(
      'mutmut gave no results. Install mutmut 3 beside pytest and see that "mutmut run" works, or unset mutation-engine. ' +
        `It said: ${run.output.trim().slice(-600)}`,
    )
  }

  const outcomes: Outcomes = new Map()
  const files: SourceFile[] = []
  for (const { path, lines } of targets) {
    const copy = posix.join(folder, posix.relative(checkout.directory, path))
    const [generated, meta] = [run.collected.get(copy), run.collected.get(`${copy}.meta`)]
    const reading = meta && readJson(meta, metaSchema)
    if (!generated || !reading) continue
    if ('problem' in reading)
      throw new UserError(`mutmut's ${copy}.meta is not as mutmut 3 writes it: ${reading.problem}.`)
    const file = await readMutmut({ path, text: textIn(checkout, path) }, generated.toString(), reading.value, outcomes)
    files.push({ ...file, mutants: file.mutants.filter(({ line }) => lines?.has(line) ?? true) })
  }
  if (files.length === 0 && targets.length > 0) {
    throw new UserError(
      'mutmut mutated none of the chosen files. See that its settings and the input mutate name the same source.',
    )
  }
  return { files, outcomes }
}
