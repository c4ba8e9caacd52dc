import { createHash } from 'node:crypto'

/** Identifies a set of candidates. Every shard states it, so `merge` can tell that none was lost, added or altered. */
export function batchOf(candidates: readonly { id: string; patch: string }[]): string {
  const lines = candidates.map(({ id, patch }) => JSON.stringify([id, patch])).sort()
  return createHash('sha256').update(lines.join('\n')).digest('hex')
}
