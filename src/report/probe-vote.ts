import { expectedSide, isCrash, splitsOf, type Side, type Split, type Voter } from './probe-splits.ts'
import type { Probes } from './probes.ts'

/** More than there are probes, so that one answer against the intent outweighs any vote. */
const AGAINST_INTENT = 100_000

/** The side with the most standing voters; in a tie, the only one that does not crash where the original did not. */
function prevailingSide({ probe, sides }: Split, standing: ReadonlySet<string>): Side | undefined {
  const weigh = ({ ids }: Side) => ids.filter((id) => standing.has(id)).length
  const most = Math.max(...sides.map(weigh))
  const largest = sides.filter((side) => weigh(side) === most)
  const sound =
    largest.length > 1 && probe.original === 'returns'
      ? largest.filter(({ result }) => !Object.values(result).some(isCrash))
      : largest
  return most > 0 && sound.length === 1 ? sound[0] : undefined
}

/**
 * Gives each split its prevailing side, where it has one. A tie is voted on again without the voters that were outvoted
 * most, so that a patch which is wrong in many ways cannot shield one that is wrong in a few.
 */
export function settle(splits: readonly Split[]): Map<Split, Side> {
  const settled = new Map<Split, Side>()
  const standing = new Set(splits.flatMap(({ sides }) => sides.flatMap(({ ids }) => ids)))
  for (;;) {
    for (const split of splits.filter((split) => !settled.has(split))) {
      const side = expectedSide(split) ?? prevailingSide(split, standing)
      if (side) settled.set(split, side)
    }
    const losses = [...standing].map((id) => ({ id, count: lossesOf(id, settled) }))
    const most = Math.max(0, ...losses.map(({ count }) => count))
    if (most === 0 || settled.size === splits.length) return settled
    for (const { id, count } of losses) if (count === most) standing.delete(id)
  }
}

function lossesOf(id: string, settled: ReadonlyMap<Split, Side>): number {
  let losses = 0
  for (const [split, { ids }] of settled) {
    const voted = split.sides.some((side) => side.ids.includes(id))
    if (voted && !ids.includes(id)) losses += split.probe.expected ? AGAINST_INTENT : 1
  }
  return losses
}

/** A model's test that no patch passes is more likely wrong than they all are. */
export function separatingTests({ extraTests }: Probes): Probes['extraTests'] {
  return extraTests.filter(({ passed }) => new Set(Object.values(passed)).size > 1)
}

/** How far each voter was contradicted. Lower ranks first, and 0 means not outvoted. */
export function dissent(voters: readonly Voter[], probes?: Probes): Map<string, number> {
  if (!probes) return new Map(voters.map(({ id }) => [id, 0]))
  const settled = settle(splitsOf(voters, probes))
  const tests = separatingTests(probes)
  return new Map(
    voters.map(({ id, probes: answers }) => {
      const failed = tests.filter(({ passed }) => answers && passed[answers.patch] === false).length
      return [id, lossesOf(id, settled) + failed * AGAINST_INTENT]
    }),
  )
}
