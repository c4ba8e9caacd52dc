import { interleave, unique, type Chance } from './chance.ts'
import { calleeName, isFields, isOpaque, isPlain, type Fields, type Slot } from './slots.ts'
import { type Change, type Edit, type Value } from './types.ts'
import { varyNumber, varyString } from './vary-scalars.ts'
import type { Vocabulary } from './vocabulary.ts'

/** A value changes its type only where the tests or the task give a reason. Anything else would be junk. */
export interface Stock {
  /** The distinct values that the tests use in each role. */
  byRole: Map<string, Value[]>
  strings: string[]
  numbers: number[]
  vocabulary: Vocabulary
  chance: Chance
}

const isString = (value: unknown) => typeof value === 'string'
const isNumber = (value: unknown) => typeof value === 'number'
const kindOf = (value: Value | undefined) => (Array.isArray(value) ? 'list' : value === null ? 'null' : typeof value)

export function createStock(slots: readonly Slot[], vocabulary: Vocabulary, chance: Chance): Stock {
  const byRole = new Map<string, Value[]>()
  const inputs = slots.filter(({ site }) => site.kind !== 'statement')
  for (const { role, value } of inputs) {
    const values = byRole.get(role) ?? []
    byRole.set(role, values)
    values.push(value)
  }
  for (const [role, values] of byRole) byRole.set(role, chance.shuffled(unique(values)).slice(0, 60))
  const some = <T>(values: T[]) => chance.shuffled(new Set(values)).slice(0, 100)
  const values = inputs.map(({ value }) => value)
  return { byRole, strings: some(values.filter(isString)), numbers: some(values.filter(isNumber)), vocabulary, chance }
}

const edit = ({ at, path }: Slot, change: Change, ...below: (string | number)[]): Edit => ({
  at,
  path: [...path, ...below],
  ...change,
})
export const set = (slot: Slot, value: Value, ...below: (string | number)[]): Edit =>
  edit(slot, { op: 'set', value }, ...below)
const pick = (slot: Slot, items: number[]): Edit[] => [edit(slot, { op: 'pick', items })]

function varyScalar(value: Value, peers: Value[], stock: Stock): Value[] {
  if (typeof value === 'boolean') return [!value]
  if (isNumber(value)) return varyNumber(value, { ...stock, peers: peers.filter(isNumber), others: stock.numbers })
  return isString(value) ? varyString(value, { ...stock, peers: peers.filter(isString), others: stock.strings }) : []
}

/** A test that passes one of the values which a careless check takes for nothing is often about them all. */
function otherNothings(value: Value, { vocabulary }: Stock): Value[] {
  const isAbsent = value === null || (isOpaque(value) && Object.values(value).includes('undefined'))
  return isAbsent || (!value && vocabulary.speaksOfNothing) ? [null, 0, '', false] : []
}

/** A near copy, to add beside the original. */
function relativesOf(value: Value, role: string, stock: Stock): Value[] {
  if (!isPlain(value)) return []
  if (Array.isArray(value)) {
    const varied = value
      .slice(0, 4)
      .map((item, at) => relativesOf(item, `${role}[]`, stock).map((other) => value.with(at, other)))
    return interleave(varied).slice(0, 6)
  }
  if (!isFields(value)) return varyScalar(value, stock.byRole.get(role) ?? [], stock).slice(0, 3)
  const fields = Object.entries(value).slice(0, 6)
  return interleave(
    fields.map(([key, item]) => relativesOf(item, `.${key}`, stock).map((other) => ({ ...value, [key]: other }))),
  ).slice(0, 8)
}

function varyList(slot: Slot, list: Value[], stock: Stock): Edit[][] {
  const all = [...list.keys()]
  const some = stock.chance.shuffled(all).slice(0, 8)
  const role = `${slot.role}[]`
  const newcomers = interleave([
    interleave(some.map((at) => relativesOf(list[at] ?? null, role, stock))).slice(0, 16),
    (stock.byRole.get(role) ?? []).filter(isPlain).slice(0, 8),
  ])
  const appended = (item: Value) => set(slot, item, list.length)
  return interleave([
    [all.toReversed(), [], all.slice(0, 1), [...all, ...all], [...all.slice(1), 0]].map((items) => pick(slot, items)),
    some.map((at) => pick(slot, all.toSpliced(at, 1))),
    some.map((at) => pick(slot, all.toSpliced(at, 0, at))),
    some.filter((at) => at > 0).map((at) => pick(slot, all.toSpliced(at - 1, 2, at, at - 1))),
    newcomers.map((item) => [appended(item)]),
    newcomers.slice(0, 8).map((item) => [appended(item), ...pick(slot, [list.length, ...all])]),
    list.length === 0 && newcomers.length === 0 ? [[appended(1)], [appended('a')]] : [],
  ])
}

/** Arguments have their places, so they are added and dropped only at the end. */
function varyArguments(slot: Slot, args: Value[], peers: Value[], stock: Stock): Edit[][] {
  const lists = peers.filter((peer) => Array.isArray(peer))
  const all = [...args.keys()]
  const extras = lists.flatMap((list) => list.slice(args.length, args.length + 1)).filter(isPlain)
  const alike = all.filter((at) => at > 0 && kindOf(args[at]) === kindOf(args[at - 1]))
  const isPositionalOnly = isFields(slot.parent) && !('named' in slot.parent)
  const defaults = isPositionalOnly ? Object.values(stock.vocabulary.defaults.get(calleeName(slot.site)) ?? {}) : []
  const optional = defaults.slice(0, 1).flatMap((value) => varyScalar(value, [], stock).slice(0, 4))
  const [last = null] = args.slice(-1)
  const takesMore = isPositionalOnly && (stock.vocabulary.arities.get(calleeName(slot.site)) ?? 0) > args.length
  const guessed = takesMore && extras.length + optional.length === 0 ? varyScalar(last, [], stock).slice(0, 8) : []
  const takesOptions = isPositionalOnly && args.length > 0 && !args.some(isFields) && extras.length === 0
  const options = takesOptions ? stock.vocabulary.options.slice(0, 8).map((key) => ({ [key]: true })) : []
  return interleave([
    unique([...extras.slice(0, 16), ...optional, ...guessed, ...options]).map((value) => [
      set(slot, value, args.length),
    ]),
    lists.some(({ length }) => length < args.length) && isPlain(args.at(-1) ?? null)
      ? [pick(slot, all.slice(0, -1))]
      : [],
    alike.map((at) => pick(slot, all.toSpliced(at - 1, 2, at, at - 1))),
  ])
}

function varyFields(slot: Slot, fields: Fields, peers: Value[], stock: Stock): Edit[][] {
  const { vocabulary, chance } = stock
  const keys = chance.shuffled(Object.keys(fields)).slice(0, 8)
  const isNamedArguments = slot.site.kind === 'call' && slot.path.length === 1
  const added = (entries: [string, Value][]) =>
    unique(entries).flatMap(([key, value]) => (key in fields || !isPlain(value) ? [] : [[set(slot, value, key)]]))
  const borrowed = added(peers.filter(isFields).flatMap((peer) => Object.entries(peer))).slice(0, 30)
  // A key that every test gives is required, and without a stub the real clock or network would take its place.
  const isOptional = (key: string) => peers.length < 3 || peers.some((peer) => isFields(peer) && !(key in peer))
  const dropped = keys
    .filter((key) => isOptional(key) && isPlain(fields[key] ?? null))
    .map((key) => [edit(slot, { op: 'drop' }, key)])
  if (isNamedArguments) {
    const defaults = Object.entries(vocabulary.defaults.get(calleeName(slot.site)) ?? {})
    const varied = defaults.map(([key, value]) =>
      varyScalar(value, [], stock)
        .slice(0, 4)
        .map((other): [string, Value] => [key, other]),
    )
    return interleave([borrowed, added(interleave(varied)), dropped])
  }
  const mayBeOptions = keys.length === 0 || keys.some((key) => vocabulary.options.includes(key))
  const options = mayBeOptions ? vocabulary.options.slice(0, 40) : []
  const [model] = keys.filter((key) => isPlain(fields[key] ?? null))
  const renamed = model === undefined || mayBeOptions ? [] : relativesOf(model, '', stock).filter(isString)
  // A key such as `a.b[0]` is input, and no name of a field.
  const respelled = keys
    .filter((key) => /\W/.test(key))
    .slice(0, 3)
    .map((key) =>
      varyScalar(key, keys, stock)
        .filter(isString)
        .map((other): [string, Value] => [other, fields[key] ?? null]),
    )
  return interleave([
    borrowed,
    dropped,
    added(interleave(respelled)),
    added(options.map((key) => [key, stock.byRole.get(`.${key}`)?.find(isPlain) ?? true])),
    added(['z', ...renamed].map((key) => [key, model === undefined ? 1 : (fields[model] ?? null)])),
  ])
}

/** The ways to change one slot, the most natural first. */
export function vary(slot: Slot, stock: Stock): Edit[][] {
  const { value, parent, site, path } = slot
  if (site.kind === 'statement') return [[set(slot, 2)], [set(slot, 0)], [set(slot, 3)]]
  const peers = stock.byRole.get(slot.role) ?? []
  if (site.kind === 'call' && path.length < 2) {
    if (Array.isArray(value)) return varyArguments(slot, value, peers, stock)
    return path.length === 1 && isFields(value) ? varyFields(slot, value, peers, stock) : []
  }
  const isInner = path.length > (site.kind === 'call' ? 2 : 0)
  const siblings =
    isInner && parent ? Object.values(parent).filter((other) => kindOf(other as Value) === kindOf(value)) : []
  const isCollection = Array.isArray(value) || isFields(value)
  const lent = [
    ...(siblings as Value[]).slice(0, 4),
    ...peers.filter((peer) => isCollection || kindOf(peer) !== kindOf(value)).slice(0, 8),
  ]
  // What is nested once can be nested twice.
  const deeper = isInner && isCollection && parent !== undefined && kindOf(parent) === kindOf(value) ? [parent] : []
  const replacements = unique(
    interleave([varyScalar(value, peers, stock), otherNothings(value, stock), [...deeper, ...lent].filter(isPlain)]),
  )
  return interleave([
    Array.isArray(value) ? varyList(slot, value, stock) : isFields(value) ? varyFields(slot, value, peers, stock) : [],
    replacements.filter((other) => JSON.stringify(other) !== JSON.stringify(value)).map((other) => [set(slot, other)]),
  ])
}
