import { readFile } from 'node:fs/promises'
import path from 'node:path'
import { familyOfFile } from '../mutation/expressions.ts'
import { withProbes, withTestMarks } from '../mutation/instrument.ts'
import { readReach, UNKNOWN_REACH, type MarkedFile, type Reach } from '../mutation/reach.ts'
import { LOG_VARIABLE } from '../mutation/recorders.ts'
import type { Mutant, SourceFile } from '../mutation/types.ts'
import type { FileEdit } from '../patch/types.ts'
import { languageOf } from '../syntax/parse.ts'
import { allPassed, rewrite, runOn, textIn, type Suite } from './mutants-suite.ts'

export interface Survey {
  reachOf: (mutant: Mutant) => Reach
  /** The time of a run that has to rebuild the mutated files. */
  usualMs: number
}

async function markTests({ tree, testFiles }: Suite, files: readonly SourceFile[]) {
  const families = new Set(files.map((file) => familyOfFile(file.path)))
  const marked: (MarkedFile & { edit: FileEdit })[] = []
  for (const file of testFiles.filter((name) => languageOf(name) && families.has(familyOfFile(name)))) {
    const tag = files.length + marked.length
    const found = await withTestMarks({ path: file, text: textIn(tree, file) }, tag)
    if (found) marked.push({ path: file, tag, tests: found.tests, edit: rewrite(tree, file, found.text) })
  }
  return marked
}

/** Learns from one instrumented run which tests reach which code. If the probes upset the tests, nothing is known. */
export async function surveyReach(suite: Suite, files: readonly SourceFile[]): Promise<Survey> {
  const { tree, lab, tests } = suite
  const probed = await Promise.all(
    files.map(async (file, tag) => {
      const text = await withProbes({ ...file, text: textIn(tree, file.path) }, tag, new Map(file.sites.entries()))
      return rewrite(tree, file.path, text)
    }),
  )
  const marked = tests.length > 0 ? await markTests(suite, files) : []
  const attempts = lab.options.exhaustive ? [] : marked.length > 0 ? [marked, []] : [[]]
  for (const marks of attempts) {
    const run = await runOn(suite, {
      edits: [...probed, ...marks.map((file) => file.edit)],
      prepare: (copy) => ({ [LOG_VARIABLE]: path.join(copy.exchange, 'reach') }),
      collect: (copy) => readFile(path.join(copy.exchange, 'reach'), 'utf8').catch(() => ''),
    })
    if (!allPassed(tests, run)) continue
    const reachOf = readReach(run.collected, files, marks, tests)
    // Limits on loops are probes too: they would trip a linter that objected here, and they silence a type checker.
    const mayLimit = (mutant: Mutant) => run.code === 0 && /^(python|javascript)$/.test(languageOf(mutant.file) ?? '')
    return {
      reachOf: (mutant) => ({ ...reachOf(mutant), ...(mayLimit(mutant) ? {} : { loopSites: new Map() }) }),
      usualMs: run.ms,
    }
  }
  const touched = await runOn(suite, {
    edits: files.map((file) => rewrite(tree, file.path, `${textIn(tree, file.path)}\n`)),
  })
  return { reachOf: () => UNKNOWN_REACH, usualMs: Math.max(touched.ms, suite.reference.ms) }
}
