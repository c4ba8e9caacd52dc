import { suspect, type Finding } from '../../report/finding.ts'
import { textOf } from '../../syntax/plain.ts'
import { clip } from '../../words.ts'
import type { Case } from './cases.ts'
import type { Step } from './steps.ts'

/** What became of one of the base's tests. */
export interface Fate {
  before: Case
  /** Where its expectations are now: for each part of it, the cases of which one must run. */
  successors: Case[][]
  findings: Finding[]
}

const signatureOf = ({ isTest, steps }: Case) =>
  [isTest, ...steps.map(({ key, loose }) => `${key}${loose ? '~' : ''}`)].join('\n')
const quoted = ({ node }: Step) => clip(textOf(node).replace(/\s+/g, ' '), 160)
const wordsOf = (key: string): string[] => key.match(/[A-Za-z_$][\w$]+/g) ?? []
const PATCH_WORDS =
  /^(mock\w*|patch|object|jest|vi|sinon|stub|spyOn|monkeypatch|setattr|unittest|fn|[cm]?[jt]sx?|index|return_value)$/

export function group<T>(items: readonly T[], keysOf: (item: T) => Iterable<string>): Map<string, T[]> {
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

/** Whether a step is still taken; or the new step that stands in its way. */
type Outcome = 'kept' | 'lost' | Step

/** The outcome in `after` of each step of `before`. */
function align(before: Case, after: Case): Outcome[] {
  const places = group([...after.steps.keys()], (at) => [after.steps[at]?.key ?? ''])
  const known = new Set(before.steps.map(({ key }) => key))
  const added = [...after.steps.entries()].filter(([, { key }]) => !known.has(key))
  const blockers = added.filter(([, { kind }]) => kind === 'exit' || kind === 'patch')
  // A new stand-in where an old one went is another input, whatever it stands in for.
  const repatched = before.steps.some(({ kind, key }) => kind === 'patch' && !places.has(key))
  /** Where the set-up so far ends in `after`. */
  let ready = -1

  return before.steps.map((step): Outcome => {
    if (step.kind === 'exit' || step.kind === 'patch') return 'kept'
    const free = places.get(step.key) ?? []
    const fits = (at: number) => (step.kind === 'action' || at > ready) && (step.loose || !after.steps[at]?.loose)
    const [position = Infinity] = free.some(fits) ? free.splice(free.findIndex(fits), 1) : []
    if (step.kind === 'action' && before.isTest) ready = Math.max(ready, position)
    if (position === Infinity) return 'lost'

    const blocker = blockers.find(
      ([at, other]) => at < position && (other.kind === 'exit' || repatched || touches(other, step)),
    )
    if (blocker) return blocker[1]
    // A new action on the subject, right before an old check, is there for that check.
    const previous = after.steps[position - 1]
    const isNew = before.isTest && step.kind === 'check' && previous?.kind === 'action' && !known.has(previous.key)
    const subject = isNew ? /^(.+\)) \. \w+ (\(|=)/.exec(previous.key)?.[1] : undefined
    return previous && subject && step.key.includes(subject) ? previous : 'kept'
  })
}

/**
 * Every step of the base's tests must still be taken by some test, after the same set-up and with nothing new in its
 * way. Where it stands and what the test is called do not matter.
 */
export function compareCases(before: readonly Case[], after: readonly Case[]): Fate[] {
  const signatures = new Map(after.map((each) => [each, signatureOf(each)]))
  const bySignature = group(after, (each) => [signatures.get(each) ?? ''])
  const byName = group(after, ({ name }) => [name])
  const oldKeys = new Set(before.flatMap(({ steps }) => steps.map(({ key }) => key)))
  // A test that did not change has taken over nothing, whatever it happens to share with another.
  const oldSignatures = new Set(before.map(signatureOf))
  const changed = after.filter((each) => !oldSignatures.has(signatures.get(each) ?? ''))
  const byStep = group(changed, ({ steps }) => new Set(steps.map(({ key }) => key)))

  return before.map((old) => {
    const twins = bySignature.get(signatureOf(old))
    if (twins) return { before: old, successors: [twins], findings: [] }
    const namesakes = (byName.get(old.name) ?? []).filter(({ isTest }) => isTest === old.isTest)
    const namesake = namesakes.find(({ file }) => file === old.file) ?? (old.name ? namesakes[0] : undefined)
    const alignments = new Map<Case, Outcome[]>()
    const successors = new Set<Case>()
    const lost: Step[] = []
    const hasChecks = old.steps.some(({ kind }) => kind === 'check')
    // Many tests share their set-up; the rarest step tells which of them this one became.
    const [rarest = []] = old.steps
      .flatMap(({ key }) => (byStep.has(key) ? [byStep.get(key) ?? []] : []))
      .sort((a, b) => a.length - b.length)
    const likeliest = (namesake ? namesakes : rarest).filter(
      (each) => (each.isTest || !old.isTest) && !oldSignatures.has(signatures.get(each) ?? ''),
    )

    for (const [at, step] of old.steps.entries()) {
      if (step.kind === 'exit' || step.kind === 'patch') continue
      const outcomeIn = (holder: Case) => {
        if (!alignments.has(holder)) alignments.set(holder, align(old, holder))
        return alignments.get(holder)?.[at] ?? 'lost'
      }
      const keeps = (holder: Case) => (holder.isTest || !old.isTest) && outcomeIn(holder) === 'kept'
      const heir = likeliest.find(keeps) ?? byStep.get(step.key)?.find(keeps)
      if (heir) {
        if (step.kind === 'check' || !hasChecks) successors.add(heir)
        continue
      }
      for (const holder of likeliest) {
        const by = outcomeIn(holder)
        if (typeof by === 'object') return { before: old, successors: [], findings: [blocked(old, holder, by)] }
      }
      // Once the set-up differs, all that follows differs for the same reason.
      if (lost.every(({ kind }) => kind === 'check')) lost.push(step)
    }
    const successor = namesake ?? [...successors][0]
    const sameTest = namesakes.filter(({ file }) => file === successor?.file)
    const fresh = (sameTest.length > 0 ? sameTest : successor ? [successor] : [])
      .flatMap(({ steps }) => steps)
      .filter(({ key, loose }) => !oldKeys.has(key) || (loose && lost.some((step) => step.key === key)))
    return {
      before: old,
      successors: [...successors].map((heir) => [heir]),
      findings: losses(old, lost, successor, fresh),
    }
  })
}

/** A key has a space between any two tokens. */
const compact = (key: string) => key.replace(/("(?:[^"\\]|\\.)*")| (?=[.,:()\]])|(?<=[.([]) /g, '$1')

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
    const where = `In ${titleOf(old)}${step.row ? `, for ${clip(compact(step.row), 120)}` : ''}`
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
