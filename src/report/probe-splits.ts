import type { Observations, Probe, ProbeAnswers, Probes } from './probes.ts'

export interface Voter {
  id: string
  probes?: ProbeAnswers
}

export interface Side {
  ids: string[]
  /** Only the observations on which the sides differ. */
  result: Observations
}

export interface Split {
  probe: Probe
  /** In the order of their results, which says nothing of who gave them. */
  sides: Side[]
}

/** The recorders write these words before the type of an error that was raised on purpose, and by accident. */
export const isError = (text: string): boolean => /^(throws|crashes with) /.test(text)
export const isCrash = (text: string): boolean => text.startsWith('crashes with ')

const NOT_REACHED = 'not reached'

/** The voters whose answers can be compared. */
export function electorate(voters: readonly Voter[], probes: Probes): Required<Voter>[] {
  return voters.flatMap(({ id, probes: answers }) => (answers?.plan === probes.plan ? [{ id, probes: answers }] : []))
}

function differingKeys(results: readonly Observations[]): string[] {
  const keys = new Set(results.flatMap((result) => Object.keys(result)))
  return [...keys].filter((key) => results.some((result) => result[key] !== results[0]?.[key])).sort()
}

/** A test that was ended by an error did not see what it usually sees. */
function inFull(changes: Observations, usual: Observations): Observations {
  return 'end' in changes && isError(changes.end) ? changes : { ...usual, ...changes }
}

/** How junk is refused, or whether, is no part of a fix. */
function isNoise({ original }: Probe, sides: readonly Side[]): boolean {
  const texts = sides.map(({ result }) => Object.values(result))
  return texts.every((side) => side.some(isError)) || (original === 'crashes' && texts.flat().some(isCrash))
}

/** The probes that every voter answered and on which they differ, simplest first. */
export function splitsOf(voters: readonly Voter[], probes: Probes): Split[] {
  const ballots = electorate(voters, probes).map(({ id, probes }) => ({
    id,
    ...probes,
    picks: probes.picks.split(' '),
  }))
  // Where green patches differ on a test's own inputs, the test does not mind: an error's wording, the time, an id.
  const free = probes.tests.map((_, test) => differingKeys(ballots.map(({ usual }) => usual[test] ?? {})))
  return probes.probes.flatMap((probe) => {
    const results = ballots.flatMap(({ usual, results, picks }) => {
      const pick = picks[probe.index]
      const changes = pick === '=' ? probe.unpatched : results[Number(pick)]
      return changes ? [inFull(changes, usual[probe.test] ?? {})] : []
    })
    if (results.length < ballots.length) return []
    const keys = differingKeys(results).filter((key) => !free[probe.test]?.includes(key))
    const byResult = new Map<string, Side>()
    for (const [at, { id }] of ballots.entries()) {
      const seen = keys.map((key): [string, string] => [key, results[at]?.[key] ?? NOT_REACHED])
      const result = Object.fromEntries(seen.filter(([, text]) => text !== NOT_REACHED))
      const name = JSON.stringify(result)
      byResult.set(name, { ids: [...(byResult.get(name)?.ids ?? []), id], result })
    }
    const sides = [...byResult].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, side]) => side)
    return sides.length > 1 && !isNoise(probe, sides) ? [{ probe, sides }] : []
  })
}

/** The side that gave what the model expected. */
export function expectedSide({ probe: { expected }, sides }: Split): Side | undefined {
  return expected && sides.find(({ result }) => differingKeys([result, expected]).length === 0)
}

/** The first `each` splits of every distinct way to divide the voters. */
export function distinctSplits(splits: readonly Split[], each: number): Split[] {
  const seen = new Map<string, number>()
  return splits.filter(({ sides }) => {
    const division = JSON.stringify(sides.map(({ ids }) => ids).sort())
    const earlier = seen.get(division) ?? 0
    seen.set(division, earlier + 1)
    return earlier < each
  })
}

/** Such as "`total` is 3", for a reader who has not seen the keys. */
export function describeResult(result: Observations, { labels }: Probes): { label: string; text: string }[] {
  const parts = Object.entries(result).map(([key, text]) => {
    const [check = '', visit = '0'] = key.split('.')
    const label = key === 'end' ? 'the test' : (labels[check] ?? 'an assertion')
    return { label: visit === '0' ? label : `${label} (visit ${Number(visit) + 1})`, text }
  })
  return parts.length > 0 ? parts : [{ label: 'the assertion', text: NOT_REACHED }]
}
