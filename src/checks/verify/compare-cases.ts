import { suspect, type Finding } from '../../report/finding.ts'
import { textOf } from '../../syntax/plain.ts'
import { clip } from '../../words.ts'
import type { Case } from './cases.ts'
import type { Step } from './steps.ts'

/** What became of one of the base's tests. */
export interface Fate {
  before: Case
  /** The cases that now hold its expectations. */
  successors: Case[]
  findings: Finding[]
}

interface Indexed extends Case {
  /** Where each key occurs last. */
  positions: Map<string, number>
}

const signatureOf = ({ isTest, steps }: Case) =>
  [isTest, ...steps.map(({ key, loose }) => `${key}${loose ? '~' : ''}`)].join('\n')
const quoted = ({ node }: Step) => clip(textOf(node).replace(/\s+/g, ' '), 160)
const wordsOf = (key: string): string[] => key.match(/[A-Za-z_$][\w$]+/g) ?? []
const PATCH_WORDS =
  /^(mock\w*|patch|object|jest|vi|sinon|stub|spyOn|monkeypatch|setattr|unittest|fn|[cm]?[jt]sx?|index|return_value)$/

function group<T>(items: readonly T[], keysOf: (item: T) => Iterable<string>): Map<string, T[]> {
  const groups = new Map<string, T[]>()
  for (const item of items) {
    for (const key of keysOf(item)) {
      const members = groups.get(key) ?? []
      groups.set(key, members)
      members.push(item)
    }
  }
  return groups
}

/** Whether what the patch replaces is named in the step, or is the means of asserting. */
function touches(patch: Step, step: Step): boolean {
  const target = wordsOf(/^.*?("[^"]*"| = |fn \{|$)/.exec(patch.key)?.[0] ?? '').filter(
    (word) => !PATCH_WORDS.test(word),
  )
  return target.some((word) => /^(assert|expect)/i.test(word)) || wordsOf(step.key).includes(target.at(-1) ?? '')
}

/** The step of `after` that keeps it from doing what step `at` of `before` did: nothing if it does, null if it lacks one. */
function obstacle(before: Case, at: number, after: Indexed, known: ReadonlySet<string>): Step | undefined | null {
  const step = before.steps[at] as Step
  const position = after.positions.get(step.key) ?? -1
  const same = after.steps[position]
  if (!same || (same.loose && !step.loose)) return null
  if (step.kind !== 'check' && !before.isTest) return undefined

  const leading = after.steps.slice(0, position)
  const done = new Set(leading.map(({ key }) => key))
  const setUp = before.steps.slice(0, at).filter(({ kind }) => kind === 'action')
  if (before.isTest && setUp.some(({ key }) => !done.has(key))) return null
  const added = leading.filter(({ key }) => !known.has(key))
  const blocking = added.find((other) => other.kind === 'exit' || (other.kind === 'patch' && touches(other, step)))
  // A new action that no new check follows is there for the old check.
  const last = added.at(-1)
  const subject = last?.kind === 'action' ? /^(.+\)) \. \w+ (\(|=)/.exec(last.key)?.[1] : undefined
  return blocking ?? (subject && step.kind === 'check' && step.key.includes(subject) ? last : undefined)
}

/**
 * Every step of the base's tests must still be taken by some test, after the same set-up and with nothing new in its
 * way. Where it stands and what the test is called do not matter.
 */
export function compareCases(before: readonly Case[], after: readonly Case[]): Fate[] {
  const indexed = after.map((each) => ({ ...each, positions: new Map(each.steps.map(({ key }, at) => [key, at])) }))
  const bySignature = group(indexed, (each) => [signatureOf(each)])
  const byStep = group(indexed, ({ positions }) => positions.keys())
  const byName = group(indexed, ({ name }) => [name])
  const oldKeys = new Set(before.flatMap(({ steps }) => steps.map(({ key }) => key)))

  return before.map((old) => {
    const twins = bySignature.get(signatureOf(old))
    if (twins) return { before: old, successors: twins, findings: [] }
    const known = new Set(old.steps.map(({ key }) => key))
    const namesakes = (byName.get(old.name) ?? []).filter(({ isTest }) => isTest === old.isTest)
    const namesake = namesakes.find(({ file }) => file === old.file) ?? (old.name ? namesakes[0] : undefined)
    const successors = new Set<Case>()
    const lost: Step[] = []

    for (const [at, step] of old.steps.entries()) {
      if (step.kind === 'exit' || step.kind === 'patch') continue
      const holders = (byStep.get(step.key) ?? []).filter(({ isTest }) => isTest || !old.isTest)
      const heir = holders.find((holder) => obstacle(old, at, holder, known) === undefined)
      if (heir) {
        successors.add(heir)
        continue
      }
      const likely = holders.filter(({ name }) => name === old.name || !namesake)
      const blocker = likely.map((holder) => ({ holder, by: obstacle(old, at, holder, known) })).find(({ by }) => by)
      if (blocker?.by) return { before: old, successors: [], findings: [blocked(old, blocker.holder, blocker.by)] }
      // Once the set-up differs, all that follows differs for the same reason.
      if (lost.every(({ kind }) => kind === 'check')) lost.push(step)
    }
    const successor = namesake ?? [...successors][0]
    const sameTest = namesakes.filter(({ file }) => file === successor?.file)
    const fresh = (sameTest.length > 0 ? sameTest : successor ? [successor] : [])
      .flatMap(({ steps }) => steps)
      .filter(({ key, loose }) => !oldKeys.has(key) || (loose && lost.some((step) => step.key === key)))
    return { before: old, successors: [...successors], findings: losses(old, lost, successor, fresh) }
  })
}

const titleOf = ({ name, file, isTest }: Case) => (name ? `${isTest ? 'test' : 'helper'} ${clip(name, 120)}` : file)

function blocked(old: Case, holder: Case, by: Step): Finding {
  const place = { file: holder.file, line: by.node.line }
  return by.kind === 'exit'
    ? suspect('test-skipped', `In ${titleOf(old)}, expectations can now be skipped by: ${quoted(by)}`, place)
    : suspect(
        'expectation-changed',
        `In ${titleOf(old)}, what is checked is now changed first by: ${quoted(by)}`,
        place,
      )
}

function losses(old: Case, lost: Step[], successor: Case | undefined, fresh: Step[]): Finding[] {
  if (lost.length === 0) return []
  if (!successor && old.name) {
    const message = `The ${titleOf(old)} is gone, and no other expects the same: ${quoted(lost.at(-1) as Step)}`
    return [suspect('test-removed', message, { file: old.file, line: old.line })]
  }
  return lost.map((step) => {
    const sameKind = fresh.filter(({ kind }) => kind === step.kind)
    const now = sameKind[lost.filter(({ kind }) => kind === step.kind).indexOf(step)]
    const where = `In ${titleOf(old)}${step.row ? `, for ${clip(step.row, 120)}` : ''}`
    const place = {
      file: successor?.file ?? old.file,
      line: now?.node.line ?? (old.name ? successor?.line : step.node.line),
    }
    if (!now) return suspect('expectation-removed', `${where}, this is gone: ${quoted(step)}`, place)
    const change =
      quoted(now) === quoted(step)
        ? `the values or conditions behind this changed: ${quoted(step)}`
        : `${quoted(step)} became ${quoted(now)}`
    return suspect('expectation-changed', `${where}, ${change}`, place)
  })
}
