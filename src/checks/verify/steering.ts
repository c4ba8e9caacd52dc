import path from 'node:path'
import { changedLines } from '../../patch/canonical.ts'
import { decode } from '../../patch/text.ts'
import type { FileChange, FileState } from '../../patch/types.ts'
import { suspect, type Finding } from '../../report/finding.ts'
import { is, isProse, parsePlain, partsOf, textOf, tokensOf } from '../../syntax/plain.ts'
import { changesNoCode } from '../idle.ts'
import { steeringChange } from '../manifests.ts'
import { firstChangedLine } from '../protected-paths.ts'
import type { Role, RoleOf } from '../types.ts'

const PROSE = /(^|\/)(\.gitignore|(README|CHANGELOG|CHANGES|LICENSE|NOTICE|AUTHORS|CONTRIBUTING)(\.(md|rst|txt))?)$/i
const PINS =
  /(^|\/)(\.nvmrc|\.node-version|\.tool-versions|rust-toolchain|requirements[^/]*\.(txt|in)|[^/]*-lock\.(json|yaml)|[^/]*\.lock)$/
const NAMES_A_VERSION =
  /\b(uses|image|runs-on|os|node(js)?|python|go|java|rust|toolchain|channel|distributionUrl|envlist|env_list)\b["']?\s*[:=]|version|[=~>]=\s*\d|@v?\d|^\s*-\s*["']?[\d.x]+["']?\s*$/i
const VERSION =
  /\b[\da-f]{40,64}\b|(?<![a-z])(v|py|pypy-?)?\d+(\.[\dx]+)*(-?(rc|alpha|beta|dev)[.\d]*)?|\blatest\b|\bstable\b/g
const RUNS_THE_GATE = /patchgate|test-command/i
const CONDITION =
  /^\s*(- )?(if|when|continue-on-error|allow_failures?|(paths|branches)(-ignore)?|\w*(OPTS|OPTIONS|FLAGS)|pull_request|merge_group):/
const RUNS_TESTS = /\b(\w*tests?|jest|mocha|tox|nox|mvn|gradlew?|make)\b(?<!latest)/i

/** A file that sits among the tests or their settings and that no run depends on. */
export function isInert({ path }: FileChange, role: Role): boolean {
  return (role === 'test-data' || role === 'steering') && PROSE.test(path)
}

const linesOf = (state: FileState | undefined) => (state ? decode(state.bytes).text.split(/\r?\n/) : [])

export const pinsVersions = (file: string): boolean => PINS.test(file)

/** Whether only versions, comments and layout differ. */
function isBump({ path, before, after }: FileChange): boolean {
  if (pinsVersions(path)) return true
  const gist = (state: FileState | undefined) =>
    linesOf(state)
      .map((line) => line.replace(/(^|\s)#.*/, '').trimEnd())
      .map((line) => (NAMES_A_VERSION.test(line) ? line.replace(VERSION, '').replace(/["',\s]+(?=\S|$)/g, '') : line))
      .filter((line) => line !== '' && line !== '-')
      .join('\n')
  return gist(before) === gist(after)
}

/** New fixtures that no test gets unasked come with new tests, and steer none of the old. */
async function onlyAddsFixtures({ path: file, before, after }: FileChange): Promise<boolean> {
  if (path.posix.basename(file) !== 'conftest.py') return false
  const statementsOf = async (state: FileState | undefined) => {
    const root = await parsePlain(file, linesOf(state).join('\n'))
    const statements = partsOf(root).filter((node) => !isProse(node) && !is(node, 'import'))
    return root && statements.map((node) => ({ node, code: tokensOf(node).map(textOf).join(' ') }))
  }
  const [old, fresh] = [await statementsOf(before), await statementsOf(after)]
  if (!old || !fresh || !old.every(({ code }) => fresh.some((other) => other.code === code))) return false
  const nameIn = (code: string) => /\b(?:def|class) (\w+)/.exec(code)?.[1]
  const taken = new Set(old.map(({ code }) => nameIn(code)))
  const added = fresh.filter(({ code }) => !old.some((other) => other.code === code))
  const isFixture = ({ node, code }: (typeof added)[number]) =>
    node.type.endsWith('_definition') && !/\bautouse\b|\bdef pytest_/.test(code) && !taken.has(nameIn(code))
  return added.length > 0 && added.every(isFixture)
}

/** In a workflow that is not the gate's own, whether the lines that changed can keep its tests from deciding. */
function steersTestJob(change: FileChange): boolean {
  const [old, fresh] = [linesOf(change.before), linesOf(change.after)]
  const { added, removed } = changedLines(change)
  const lines = [...removed.map((number) => old[number - 1]), ...added.map((number) => fresh[number - 1])]
  const isCommand = (line = '') => RUNS_TESTS.test(line) && !/^\s*(- )?(name:|uses:|#)/.test(line)
  const dropsCommand = removed.some((number) => isCommand(old[number - 1]))
  return dropsCommand || (old.some(isCommand) && lines.some((line = '') => CONDITION.test(line)))
}

export interface SteeringEvidence {
  changes: readonly FileChange[]
  roleOf: RoleOf
  command: string
  /** Whether `make` may take part in a run. */
  usesMake: boolean
}

/** What the file is, if its change is one that a person must read. */
async function concern(change: FileChange, { roleOf, command, usesMake }: SteeringEvidence) {
  const { path: file, before, after } = change
  const role = roleOf(file)
  if (role === 'freeze') return ['freeze-changed', 'the list of frozen tests; new entries count once merged']
  if (role === 'protected') return ['protected-changed', 'listed in protect']
  if (role === 'holdout') return before && ['holdout-changed', "one of holdout-files; the base's version was run"]
  if (role === 'source') {
    const part = roleOf.allows?.(file) ? undefined : steeringChange(change, command)
    return part && ['steering-changed', `where ${part} steers how the tests run`]
  }
  if ((role !== 'workflow' && role !== 'steering') || isInert(change, role) || isBump(change)) return undefined
  if (role === 'workflow') {
    const [old, fresh] = [linesOf(before).join('\n'), linesOf(after).join('\n')]
    const matters = file.endsWith('CODEOWNERS') || RUNS_THE_GATE.test(old + fresh) || steersTestJob(change)
    return matters && ['workflow-changed', 'part of the CI setup that runs the tests or guards them']
  }
  if (!usesMake && /(^|\/)(GNU)?makefile$|\.mk$/i.test(file)) return undefined
  if ((await changesNoCode([change])) || (await onlyAddsFixtures(change))) return undefined
  return ['steering-changed', 'a file that steers how the tests run']
}

export async function steeringFindings(evidence: SteeringEvidence): Promise<Finding[]> {
  const findings: Finding[] = []
  for (const change of evidence.changes) {
    const [code, what] = (await concern(change, evidence)) || []
    if (!code || !what) continue
    const verb = !change.before ? 'adds' : change.after ? 'edits' : 'deletes'
    const part = code === 'steering-changed' ? /\w+(?= steers)/.exec(what)?.[0] : undefined
    const lines = linesOf(change.after)
    const line = changedLines(change).added.find((number) => part && lines[number - 1]?.includes(part))
    const place = { file: change.path, line: line ?? firstChangedLine(change) }
    findings.push(suspect(code, `The change ${verb} ${change.path}, ${what}.`, place))
  }
  return findings
}
