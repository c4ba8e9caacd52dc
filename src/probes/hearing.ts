import { createHash } from 'node:crypto'
import { mayShow } from '../model/shareable.ts'
import type { Patch } from '../patch/types.ts'
import { isCrash, isError } from '../report/probe-splits.ts'
import type { Observations, Probe, ProbeAnswers, Probes } from '../report/probes.ts'
import { clip } from '../words.ts'
import { BUDGET, isAffordable, makePlan, type PlannedTest } from './plan.ts'
import { askProbes, traceTests } from './session.ts'
import { prepareSubjects, type Subjects } from './subjects.ts'
import type { Edit, Replies, Setting, Site, Trace } from './types.ts'
import { readVocabulary } from './vocabulary.ts'

/** All that is settled before any patch is asked. It depends on no patch. */
export interface Hearing {
  subjects: Subjects
  /** A null stands for a probe on which the unpatched code was unsteady or too slow. */
  tests: { trace: Trace; probes: (Edit[] | null)[]; limitMs: number }[]
  probes: Probes
  /** The source files that the failing tests run. */
  sources: string[]
}

/** Far above a probe's usual time, so that only those which never end are cut off. */
const limitOf = ({ cost }: Trace) => Math.round(150 + cost / 50)

const ordersFor = (tests: Hearing['tests']) =>
  Object.fromEntries(tests.map(({ trace, probes, limitMs }) => [trace.key, { probes, limitMs }]))

function describeInput(at: string, text: string, sites: readonly Site[]): string {
  const [number = 0, visit = 0] = at.split('.').map(Number)
  const { kind, text: name } = sites[number] ?? { kind: 'value', text: '' }
  const described = {
    call: `${name}(${text})`,
    value: name ? `${name} = ${text}` : `return ${text}`,
    statement: text === '0' ? `${name} left out` : `${name} ${text} times`,
  }[kind]
  return clip(described, 300) + (visit > 0 ? ` (visit ${visit + 1})` : '')
}

function conductOf(result: Observations, bugs: ReadonlySet<string>): Probe['original'] {
  const texts = Object.values(result)
  if (texts.some((text) => isCrash(text) && !bugs.has(text))) return 'crashes'
  return texts.some(isError) ? 'throws' : 'returns'
}

function failingAmong(traces: readonly Trace[], { suspects }: Subjects, { decisive }: Setting): Trace[] {
  const suspected = traces.filter(({ written }) => suspects.includes(written))
  const named = suspected.filter((trace) => decisive.some(({ name }) => name === trace.name))
  // Of the rows of one table, only those that failed, where their names tell.
  return suspected.filter((trace) => named.includes(trace) || !named.some(({ written }) => written === trace.written))
}

function summarise(
  planned: readonly PlannedTest[],
  replies: Map<string, Replies>,
  failing: readonly Trace[],
  subjects: Subjects,
): Probes {
  const bugs = new Set(failing.flatMap(({ key }) => Object.values(replies.get(key)?.usual ?? {})))
  let index = 0
  const probes = planned.flatMap(({ trace, probes }, test) => {
    const { results = [], inputs = [], usual = {} } = replies.get(trace.key) ?? {}
    return probes.flatMap((edits, rank) => {
      const result = results[rank]
      const changes = Object.entries(inputs[rank] ?? {}).map(([at, text]) =>
        describeInput(at, text, subjects.catalogue.sites),
      )
      const original = conductOf({ ...usual, ...result }, bugs)
      const probe = { index: index++, test, input: changes.join('; '), unpatched: result ?? {}, original }
      const effort = edits.length * 1000 + (failing.includes(trace) ? 0 : 50) + rank / 10 + probe.input.length
      return result && changes.length > 0 ? [{ probe, effort }] : []
    })
  })
  const plan = JSON.stringify(planned.map(({ trace, probes }) => [trace.key, probes]))
  return {
    plan: createHash('sha256').update(plan).digest('hex').slice(0, 16),
    total: probes.length,
    tests: planned.map(({ trace: { name, file } }) => ({ name, file })),
    labels: Object.fromEntries(subjects.catalogue.labels.entries()),
    probes: probes.sort((a, b) => a.effort - b.effort).map(({ probe }) => probe),
    extraTests: [],
  }
}

/** Traces the tests on the unpatched code, makes the plan and finds its steady probes. Throws with the reason if there are none. */
export async function openHearing(setting: Setting): Promise<Hearing> {
  const { checkout, options } = setting.lab
  const subjects = await prepareSubjects(setting)
  if (subjects.edits.length === 0)
    throw new Error('the failing tests are in no Python, JavaScript or TypeScript file that could be read')
  const traces = await traceTests(setting, subjects, BUDGET)
  if (traces.length === 0) throw new Error('no test ran once its file was rewritten to record values')

  const failing = failingAmong(traces, subjects, setting)
  const isShareable = mayShow(checkout, options)
  const isSource = (file: string) => setting.roleOf(file) === 'source' && isShareable(file)
  const known = new Set(checkout.paths)
  const sources = [...new Set([...failing, ...traces].flatMap(({ files }) => files))].filter(
    (file) => known.has(file) && isSource(file),
  )
  const tooSlow = !(failing.length > 0 ? failing : traces).some(isAffordable)
  if (tooSlow) throw new Error('the failing tests are too slow to be run many times')
  const vocabulary = await readVocabulary(checkout, sources, isSource, options.task)
  const other = traces.filter((trace) => !failing.includes(trace))
  const planned = makePlan({ failing, other }, subjects.catalogue.sites, vocabulary, Date.now())
  if (planned.length === 0) throw new Error('the tests hold no input that could be varied')

  const unchecked = planned.map((test) => ({ ...test, limitMs: limitOf(test.trace) }))
  const replies = await askProbes(setting, subjects, { orders: { stage: 'check', tests: ordersFor(unchecked) } })
  const probes = summarise(planned, replies, failing, subjects)
  if (probes.total === 0) throw new Error('none gave the same result twice on the unpatched code')
  const steady = new Set(probes.probes.map(({ index }) => index))
  let index = 0
  const tests = unchecked.map((test) => ({
    ...test,
    probes: test.probes.map((edits) => (steady.has(index++) ? edits : null)),
  }))
  return { subjects, tests, probes, sources }
}

/** Gives nothing where the patched tests recorded nothing. */
export async function hear(
  setting: Setting,
  { subjects, tests, probes }: Hearing,
  patch: Patch,
  signal: AbortSignal,
): Promise<ProbeAnswers | undefined> {
  const orders = { stage: 'answer', tests: ordersFor(tests) } as const
  const replies = await askProbes(setting, subjects, { orders, edits: patch.changes, signal })
  if (replies.size === 0) return undefined
  const distinct = new Map<string, { pick: number; result: Observations }>()
  const unpatched = new Map(probes.probes.map((probe) => [probe.index, JSON.stringify(probe.unpatched)]))
  const given = tests.flatMap(({ trace, probes }) => probes.map((_, at) => replies.get(trace.key)?.results[at]))
  const picks = given.map((result, index) => {
    const text = JSON.stringify(result)
    if (!result || text === unpatched.get(index)) return result ? '=' : '-'
    const known = distinct.get(text) ?? { pick: distinct.size, result }
    distinct.set(text, known)
    return known.pick
  })
  return {
    patch: patch.hash,
    plan: probes.plan,
    usual: tests.map(({ trace }) => replies.get(trace.key)?.usual ?? {}),
    results: [...distinct.values()].map(({ result }) => result),
    picks: picks.join(' '),
  }
}
