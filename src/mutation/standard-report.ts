import type { MutantStatus, MutationTestResult } from 'mutation-testing-report-schema'
import { languageOf } from '../syntax/parse.ts'
import { lineAt, lineStart } from './splice.ts'
import type { Outcome, Outcomes, SourceFile } from './types.ts'

const STATUSES: Record<Outcome['status'], MutantStatus> = {
  killed: 'Killed',
  timeout: 'Timeout',
  survived: 'Survived',
  unreached: 'NoCoverage',
  invalid: 'CompileError',
}

/** The format that the mutation-testing-elements viewer reads. */
export function standardReport(files: readonly SourceFile[], outcomes: Outcomes, threshold = 60): MutationTestResult {
  const low = Math.ceil(threshold)
  const results = files.map(({ path, text, mutants }) => {
    const position = (offset: number) => ({ line: lineAt(text, offset), column: offset - lineStart(text, offset) + 1 })
    const described = mutants.map(({ id, mutator, replacement, start, end }) => {
      const { status, killedBy } = outcomes.get(id) ?? {}
      return {
        id,
        mutatorName: mutator,
        replacement,
        location: { start: position(start), end: position(end) },
        status: status ? STATUSES[status] : 'Pending',
        statusReason: killedBy && `${killedBy} failed`,
      }
    })
    const language = languageOf(path)?.replace('tsx', 'typescript') ?? 'text'
    return [path, { language, source: text, mutants: described }] as const
  })
  return {
    schemaVersion: '2',
    thresholds: { low, high: Math.max(low, 80) },
    framework: { name: 'patchgate' },
    files: Object.fromEntries(results),
  }
}
