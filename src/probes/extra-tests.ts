import path from 'node:path'
import { extraTestsPrompt, readExtraTests } from '../model/intent-tests.ts'
import type { Model } from '../model/types.ts'
import { decode } from '../patch/text.ts'
import { patchedTree } from '../patch/tree.ts'
import type { FileEdit, Patch, Tree } from '../patch/types.ts'
import type { Probes } from '../report/probes.ts'
import { languageOf, type Language } from '../syntax/parse.ts'
import { testsIn } from '../syntax/tests.ts'
import { PRIORITY } from '../trial/types.ts'
import { clip } from '../words.ts'
import { askModel, briefOf } from './intent.ts'
import type { Setting } from './types.ts'

interface Placement {
  /** Tells the model what to write, given the file of a failing test. */
  form: (file: string) => string
  place: (code: string, file: string, tree: Tree) => { path: string; text: string }
}

const beside = (file: string, name: string) => path.posix.join(path.posix.dirname(file), name)

const PLACEMENTS: Partial<Record<Language, Placement>> = {
  go: {
    form: (file) => `It is a whole new Go file in the package of ${file}. Every test's name starts with TestProbe.`,
    place: (text, file) => ({ path: beside(file, 'patchgate_probe_test.go'), text }),
  },
  java: {
    form: (file) =>
      `It is a whole new Java file with the class PatchgateProbeTest, in the package and test framework of ${file}. Every test's name starts with probe.`,
    place: (text, file) => ({ path: beside(file, 'PatchgateProbeTest.java'), text }),
  },
  rust: {
    form: (file) =>
      `It holds #[test] functions, and becomes the body of a new module at the end of ${file} that starts with \`use super::*;\`. Every test's name starts with probe_.`,
    place: (code, file, tree) => ({
      path: file,
      text: `${decode(tree.read(file)?.bytes ?? Buffer.alloc(0)).text}\n#[cfg(test)]\n#[allow(warnings)]\nmod patchgate_probes {\nuse super::*;\n${code}\n}\n`,
    }),
  },
}

const MOST_TESTS = 12

export function placementOf(file: string): Placement | undefined {
  const language = languageOf(file)
  return language && PLACEMENTS[language]
}

/** For languages whose tests are not rewritten: the model writes a few more, and every patch takes them. */
export async function runExtraTests(
  setting: Setting,
  model: Model,
  file: string,
  patches: readonly Patch[],
): Promise<Probes['extraTests']> {
  const { lab, baseline, decisive } = setting
  const placement = placementOf(file)
  const changed = patches.flatMap(({ changes }) => changes.flatMap(({ path, before }) => (before ? [path] : [])))
  const brief = briefOf(setting, [...changed.sort(), file])
  if (!placement || !brief.files.includes(file)) throw new Error('the model may not see the failing test')
  const failing = decisive.slice(0, 5).map(({ name }) => name)
  const reply = await askModel(setting, model, (budget) =>
    extraTestsPrompt(brief, failing, placement.form(file), budget),
  )
  const code = readExtraTests(reply) ?? ''
  const written = (await testsIn(file, code)).slice(0, MOST_TESTS)
  if (written.length === 0) throw new Error('the reply held no test')

  // A placeholder selects its whole package, new tests included.
  const packages = decisive.map(({ id, runner }) => ({ id: id.split(' > ')[0] ?? id, runner }))
  const only = packages.map((place) => ({ ...place, name: place.id, status: 'failed' as const, placeholder: true }))
  const selection = baseline.run.canSelect.only && languageOf(file) === 'go' ? { only } : {}
  const runs = await Promise.all(
    patches.map(async (patch) => {
      const { path, text } = placement.place(code, file, patchedTree(lab.checkout, patch.changes))
      const added: FileEdit = { path, after: { bytes: Buffer.from(text), mode: '100644' } }
      const edits = [...patch.changes.filter((change) => change.path !== path), added]
      const timeoutMs = 60_000 + 3 * baseline.run.ms
      return { patch, run: await lab.run({ edits, selection, contained: true, priority: PRIORITY.probes, timeoutMs }) }
    }),
  )
  const old = new Set(baseline.run.tests.map(({ id }) => id))
  const tests = written.flatMap(({ name, start, end }) => {
    const isThis = (reported: string) => reported.split(/\W+/).includes(name)
    const results = runs.flatMap(({ patch, run }) => {
      const parts = run.tests.filter((test) => !old.has(test.id) && test.status !== 'skipped' && isThis(test.name))
      return parts.length > 0 ? [[patch.hash, parts.every(({ status }) => status === 'passed')] as const] : []
    })
    return results.length > 1
      ? [{ name, code: clip(code.slice(start, end), 2000), passed: Object.fromEntries(results) }]
      : []
  })
  if (tests.length === 0) throw new Error('its tests did not compile or did not run')
  return tests
}
