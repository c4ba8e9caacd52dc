import { UserError } from '../errors.ts'
import type { Probes } from '../report/probes.ts'
import type { Candidate, Report } from '../report/report.ts'
import { proposeFreeze } from '../signals/freeze.ts'
import { blockingSignals } from '../signals/join.ts'
import { statusOf } from '../trial/field.ts'
import { some } from '../words.ts'
import { batchOf } from './batch.ts'
import { concludeFix } from './fix-verdict.ts'
import type { ShardReport, Shards } from './shard-reports.ts'

const WORST_FIRST: Report['verdict'][] = ['rejected', 'flaky', 'review', 'verified', 'skipped']
const WORST_SIGNAL_FIRST = ['fail', 'warn', 'pass', 'off']

const sawGreen = ({ mode, verdict }: Report) => mode === 'verify' || verdict === 'skipped'

/** The report that one job would have given. Where the shards disagree about the same tree, the worst of them counts. */
export function mergeFix(shards: Shards): Report {
  const flaky = shards.find(({ verdict }) => verdict === 'flaky')
  if (flaky) return { ...flaky, ...flakesOf(shards), mergeable: false, winner: null, candidates: [] }
  if (shards.every(sawGreen)) return worstOf(shards)
  if (!shards.some(sawGreen)) return joinTrials(shards)
  const green = some(shards.filter(sawGreen).map(({ shard }) => String(shard.index)))
  return {
    ...(shards.find((shard) => !sawGreen(shard)) ?? shards[0]),
    verdict: 'flaky',
    message: `With no change, the tests passed in shard ${green} and failed in another, so no patch can be credited. Find the flaky test with \`patchgate flaky\`.`,
    mergeable: false,
    winner: null,
    candidates: [],
  }
}

function worstOf(shards: Shards): Report {
  const place = ({ verdict, mergeable }: Report) => 2 * WORST_FIRST.indexOf(verdict) + Number(mergeable)
  const worst = shards.reduce((a, b) => (place(b) < place(a) ? b : a))
  const allowsMerge = ({ verdict, mergeable, signals }: Report) =>
    mergeable && (verdict === 'skipped' || verdict === 'verified') && blockingSignals(signals).length === 0
  return { ...worst, mergeable: shards.every(allowsMerge) }
}

function joinTrials(shards: Shards): Report {
  const [first] = shards
  const candidates = shards.flatMap((shard) => shard.candidates.map((candidate) => rechecked(candidate, shard)))
  if (batchOf(candidates) !== first.shard.batch) {
    throw new UserError(
      `The candidates in ${some(shards.map(({ file }) => file))} are not those that the shards were given: one is missing, repeated or altered. Run the shards again.`,
    )
  }
  const worstSignal = <Name extends 'lease' | 'freezes'>(name: Name) =>
    shards
      .map(({ signals }) => signals[name])
      .reduce((a, b) => (WORST_SIGNAL_FIRST.indexOf(b.status) < WORST_SIGNAL_FIRST.indexOf(a.status) ? b : a))
  return concludeFix({
    ...first,
    shard: undefined,
    candidates: withVotes(candidates),
    findings: distinct(
      shards.flatMap(({ findings }) => findings),
      (finding) => JSON.stringify(finding),
    ),
    signals: { ...first.signals, lease: worstSignal('lease'), freezes: worstSignal('freezes') },
    probes: joinProbes(shards),
    ...flakesOf(shards),
  })
}

function rechecked(candidate: Candidate, { file }: ShardReport): Candidate {
  const { id, status, findings, checks, patch, diffLines } = candidate
  if (status === 'passed' && (!patch || statusOf(findings, checks.includes('suite')) !== 'passed')) {
    throw new UserError(`${file} calls ${id} passed against its own evidence. Run that shard again.`)
  }
  return { ...candidate, diffLines: sizeOf(patch) ?? diffLines }
}

/** The size of a canonical diff, unless it has a binary part, whose lines it does not show. */
function sizeOf(patch: string): number | undefined {
  let [size, inHunks] = [0, false]
  for (const line of patch.split('\n')) {
    if (line === 'GIT binary patch') return undefined
    inHunks = line.startsWith('@@ ') || (inHunks && !line.startsWith('diff --git '))
    if (inHunks && /^[+-]/.test(line)) size++
  }
  return size
}

function withVotes(candidates: Candidate[]): Candidate[] {
  return candidates.map((candidate) => {
    const stands = candidate.patch !== '' && candidate.status !== 'duplicate'
    return { ...candidate, votes: stands ? candidates.filter(({ patch }) => patch === candidate.patch).length : 0 }
  })
}

/** Answers compare only under one plan, and only on the probes that were steady in every shard. */
function joinProbes(shards: Shards): Probes | undefined {
  const voters = ({ plan }: Probes) =>
    shards.flatMap(({ candidates }) => candidates).filter(({ probes }) => probes?.plan === plan)
  const all = shards.flatMap(({ probes }) => probes ?? [])
  const [chosen] = all.toSorted((a, b) => voters(b).length - voters(a).length)
  if (!chosen) return undefined
  const steady = all
    .filter(({ plan }) => plan === chosen.plan)
    .map(({ probes }) => new Set(probes.map(({ index }) => index)))
  return { ...chosen, probes: chosen.probes.filter(({ index }) => steady.every((indexes) => indexes.has(index))) }
}

function flakesOf(shards: Shards): Pick<Report, 'flakes' | 'freezeProposal'> {
  const flakes = distinct(
    shards.flatMap((shard) => shard.flakes),
    ({ test }) => test,
  )
  return { flakes, freezeProposal: flakes.length > 0 ? proposeFreeze(flakes, new Date()) : undefined }
}

function distinct<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()]
}
