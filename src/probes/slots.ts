import { OPAQUE, type Path, type Site, type Trace, type Value } from './types.ts'

export type Fields = Record<string, Value>

/** One part of a traced value. */
export interface Slot {
  at: string
  path: Path
  site: Site
  value: Value
  /** The collection that holds it. */
  parent: Value | undefined
  /** The same for the slots that play the same part, in this test and in others. */
  role: string
}

const DAY_MS = 86_400_000

export const isOpaque = (value: Value | undefined): boolean => isObject(value) && OPAQUE in value
export const isFields = (value: Value | undefined): value is Fields => isObject(value) && !(OPAQUE in value)
const isObject = (value: Value | undefined): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Whether it can be written down, and so be lent to another place. */
export const isPlain = (value: Value): boolean =>
  !isOpaque(value) && (typeof value !== 'object' || value === null || Object.values(value).every(isPlain))

/** A time of about now or a temporary path differs from machine to machine, and would take the plan with it. */
function isFleeting(value: Value, now: number): boolean {
  const isRecent = (ms: number) => Math.abs(ms - now) < 2 * DAY_MS
  if (typeof value === 'number') return isRecent(value) || isRecent(value * 1000)
  if (typeof value !== 'string') return false
  return /\/(tmp|_?temp)[\w-]*\//i.test(value) || (/^\d{4}-\d\d-\d\dT/.test(value) && isRecent(Date.parse(value)))
}

/** The value, with whatever was different in another run made opaque. */
function steadyPart(value: Value, again: Value | undefined, now: number): Value {
  if (Array.isArray(value) && Array.isArray(again) && value.length === again.length) {
    return value.map((item, at) => steadyPart(item, again[at], now))
  }
  if (isObject(value) && isObject(again) && Object.keys(value).join() === Object.keys(again).join()) {
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, steadyPart(item, again[key], now)]))
  }
  return value === again && !isFleeting(value, now) ? value : { [OPAQUE]: 'unsteady' }
}

/** A field goes by its name wherever it is, an argument by its callee and place, and an item by its list. */
function roleIn(outer: Slot, key: string | number): string {
  const isArgument = outer.site.kind === 'call' && outer.path.length === 1 && outer.path[0] === 'args'
  if (isArgument || (outer.site.kind === 'call' && outer.path.length === 0)) return `${outer.role} ${key}`
  return typeof key === 'number' ? `${outer.role}[]` : `.${key}`
}

function withParts(slot: Slot): Slot[] {
  const { value } = slot
  const parts = Array.isArray(value) ? [...value.entries()] : isFields(value) ? Object.entries(value) : []
  return [
    slot,
    ...parts.flatMap(([key, part]) =>
      withParts({ ...slot, path: [...slot.path, key], value: part, parent: value, role: roleIn(slot, key) }),
    ),
  ]
}

export const calleeName = ({ text }: Site): string => /[\w$]*$/.exec(text)?.[0] ?? ''

export function slotsOf({ values: [first = {}, second = {}] }: Trace, sites: readonly Site[], now: number): Slot[] {
  return Object.entries(first).flatMap(([at, value]) => {
    const site = sites[Number.parseInt(at)]
    if (!site) return []
    const role = site.kind === 'call' ? `${calleeName(site)}()` : `${site.kind} ${site.text}`
    return withParts({ at, path: [], site, value: steadyPart(value, second[at], now), parent: undefined, role })
  })
}
