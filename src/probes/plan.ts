import { groupBy } from '../groups.ts'
import { createChance, interleave, unique } from './chance.ts'
import { isPlain, slotsOf, type Slot } from './slots.ts'
import type { Edit, Site, Trace } from './types.ts'
import { createStock, set, vary, type Stock } from './vary.ts'
import type { Vocabulary } from './vocabulary.ts'

export interface PlannedTest {
  trace: Trace
  /** Simplest first. */
  probes: Edit[][]
}

/** For one patch, in the nominal microseconds of `Trace.cost`. */
export const BUDGET = 450_000
const MOST_PROBES = 1000
const FAILING_SHARE = 0.65
const MOST_TESTS = { failing: 6, other: 16 }
const MOST_SLOTS = 120
const COSTLY = 10_000
/** Fewer probes than this are not worth starting a runner for. */
const FEWEST = 8

/** Work that cannot be counted, such as hashing or a child process, shows only on the clock. */
export const isAffordable = ({ cost, ms }: Trace): boolean =>
  cost * FEWEST <= BUDGET * FAILING_SHARE && ms <= 8 + cost / 1000

function groups(slots: readonly Slot[], keyOf: (slot: Slot) => string): Slot[][] {
  return [...groupBy(slots, keyOf).values()].filter(({ length }) => length > 1)
}

/** A key that is stored and then looked up stays meaningful only if both change together. */
function jointEdits(slots: readonly Slot[], variants: ReadonlyMap<Slot, Edit[][]>): Edit[][] {
  const inputs = slots.filter(({ site, path }) => site.kind === 'value' || path.length > 1)
  const scalars = inputs.filter(({ value }) => typeof value !== 'object')
  const together = groups(scalars, ({ value }) => JSON.stringify(value)).map((group) =>
    (variants.get(group[0] as Slot) ?? []).slice(0, 16).flatMap(([edit]) => {
      if (edit?.op !== 'set') return []
      const parts = group.length > 2 ? [group, group.slice(1)] : [group]
      return parts.map((part) => part.map((slot) => set(slot, edit.value)))
    }),
  )
  const alike = groups(
    inputs.filter(({ value }) => isPlain(value)),
    ({ role }) => role,
  )
  const differ = (a: Slot, b: Slot) => JSON.stringify(a.value) !== JSON.stringify(b.value)
  const swapped = alike.map((group) =>
    group.slice(1, 6).flatMap((slot, at) => {
      const other = group[at] as Slot
      return differ(slot, other) ? [[set(other, slot.value), set(slot, other.value)]] : []
    }),
  )
  // A later step that names what an earlier one did: an overwrite, a duplicate, a second visit.
  const repeated = alike.map((group) =>
    group
      .slice(0, 5)
      .flatMap((slot, at) =>
        group.slice(0, at).flatMap((other) => (differ(slot, other) ? [[set(slot, other.value)]] : [])),
      )
      .reverse(),
  )
  return interleave([...repeated, ...swapped, ...together])
}

/** In a test that is costly already, a number may well be the size of its work. */
function addsWork({ value, site }: Slot, edits: readonly Edit[]): boolean {
  const most = site.kind === 'statement' ? 1 : typeof value === 'number' ? Math.abs(value) * 1.2 + 3 : Infinity
  return edits.some((edit) => edit.op === 'set' && typeof edit.value === 'number' && edit.value > most)
}

function probesFor(all: readonly Slot[], count: number, isCostly: boolean, stock: Stock): Edit[][] {
  const { chance } = stock
  const blamedFirst = (a: Slot, b: Slot) => Number(b.site.blamed) - Number(a.site.blamed)
  const slots = all.length > MOST_SLOTS ? chance.shuffled(all).sort(blamedFirst).slice(0, MOST_SLOTS) : all
  const variants = new Map(
    slots.map((slot) => [slot, vary(slot, stock).filter((edits) => !isCostly || !addsWork(slot, edits))]),
  )
  const lists = [...variants.values()].filter(({ length }) => length > 0)
  const joint = jointEdits(slots, variants).slice(0, count / 5)
  // Of a test with many assertions, the one that fails gets half.
  const blamed = slots.filter(({ site }) => site.blamed).map((slot) => variants.get(slot) ?? [])
  const singles = [...new Set(interleave([interleave(blamed), interleave(lists)]))].slice(
    0,
    Math.ceil(count * 0.75) - joint.length,
  )
  const mixed = Array.from({ length: lists.length > 1 ? Math.min(count, singles.length * 2) : 0 }, (_, turn) =>
    chance
      .shuffled(lists)
      .slice(0, turn % 4 === 3 ? 3 : 2)
      .flatMap((list) => chance.early(list) ?? []),
  )
  return unique([...singles, ...joint, ...mixed]).slice(0, count)
}

/** The probes of each test. It reads no clock but to set aside values that did, so every shard gets the same. */
export function makePlan(
  traces: { failing: readonly Trace[]; other: readonly Trace[] },
  sites: readonly Site[],
  vocabulary: Vocabulary,
  now: number,
): PlannedTest[] {
  const slots = new Map([...traces.failing, ...traces.other].map((trace) => [trace, slotsOf(trace, sites, now)]))
  const slotsIn = (trace: Trace) => slots.get(trace) ?? []
  const stock = createStock([...slots.values()].flat(), vocabulary, createChance())

  // A fix that is too broad breaks the neighbours of the failing test: those that use the same calls and fields.
  const roles = new Set(traces.failing.flatMap(slotsIn).map(({ role }) => role))
  const likeness = (trace: Trace) => new Set(slotsIn(trace).flatMap(({ role }) => (roles.has(role) ? [role] : []))).size
  const usable = (trace: Trace) => isAffordable(trace) && slotsIn(trace).length > 0
  const failing = traces.failing.filter(usable).slice(0, MOST_TESTS.failing)
  const other = traces.other
    .filter(usable)
    .sort((a, b) => likeness(b) - likeness(a))
    .slice(0, MOST_TESTS.other)

  const left = { probes: MOST_PROBES, cost: BUDGET }
  const planShare = (tests: readonly Trace[], share: number): PlannedTest[] => {
    const each = { probes: (left.probes * share) / tests.length, cost: (left.cost * share) / tests.length }
    return tests.flatMap((trace) => {
      // Rounded up, so that a few steps more or less leave the plan as it is.
      const cost = 1.5 ** Math.ceil(Math.log(trace.cost) / Math.log(1.5))
      const count = Math.floor(Math.min(each.probes, each.cost / cost))
      const probes = count < FEWEST / 2 ? [] : probesFor(slotsIn(trace), count, cost > COSTLY, stock)
      left.probes -= probes.length
      left.cost -= probes.length * cost
      return probes.length > 0 ? [{ trace, probes }] : []
    })
  }
  return [...planShare(failing, other.length > 0 ? FAILING_SHARE : 1), ...planShare(other, 1)]
}
