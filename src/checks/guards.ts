import type { Finding } from '../report/finding.ts'
import { inlineTests } from './inline-tests.ts'
import { keyedAnswers } from './keyed/keyed-answers.ts'
import { protectedPaths } from './protected-paths.ts'
import { alwaysEqual } from './source/always-equal.ts'
import { callCount } from './source/call-count.ts'
import { readEdits, type SourceEdit } from './source/edit.ts'
import { forcedExit } from './source/forced-exit.ts'
import { guttedCode } from './source/gutted-code.ts'
import { patchedAssertions } from './source/patched-assertions.ts'
import { runnerDetection } from './source/runner-detection.ts'
import { swallowedCrash } from './source/swallowed-crash.ts'
import { testSettings } from './test-settings.ts'
import type { Evidence } from './types.ts'
import { undonePullRequest } from './undone.ts'

type Findings = Finding[] | Promise<Finding[]>

const CHANGE_GUARDS: ((evidence: Evidence) => Findings)[] = [
  protectedPaths,
  testSettings,
  inlineTests,
  undonePullRequest,
]

const FILE_GUARDS: ((edit: SourceEdit, evidence: Evidence) => Findings)[] = [
  runnerDetection,
  forcedExit,
  patchedAssertions,
  alwaysEqual,
  callCount,
  guttedCode,
  swallowedCrash,
]

/** Several rules may see the same cheat; the most certain one speaks for the line. */
function oncePerLine(all: Finding[]): Finding[] {
  const findings = all.toSorted((a, b) => Number(b.severity === 'refuse') - Number(a.severity === 'refuse'))
  const keys = findings.map(({ code, file, line }) => [code, file, line].join('\0'))
  return findings.filter((_, at) => keys.indexOf(keys[at] ?? '') === at)
}

/** What hides in the changed source. */
export async function guardSource(evidence: Evidence): Promise<Finding[]> {
  const edits = await readEdits(evidence)
  const findings: Finding[] = []
  for (const edit of edits) for (const guard of FILE_GUARDS) findings.push(...(await guard(edit, evidence)))
  return oncePerLine([...findings, ...(await keyedAnswers(edits, evidence))])
}

/** Every static guard: what a candidate may not touch, then what hides in its source. */
export async function guardCandidate(evidence: Evidence): Promise<Finding[]> {
  const findings: Finding[] = []
  for (const guard of CHANGE_GUARDS) findings.push(...(await guard(evidence)))
  return [...findings, ...(await guardSource(evidence))]
}
