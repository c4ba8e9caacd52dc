import { groupBy } from '../groups.ts'
import { UserError } from '../errors.ts'
import type { Options } from '../options.ts'
import { note } from '../report/finding.ts'
import { percent, type Mutation, type Round } from '../report/mutation.ts'
import { createReport, winnerOf, type Report } from '../report/report.ts'
import { judgeScore, offerTests } from './strengthen-verdict.ts'

function sum<Item>(items: readonly Item[], valueOf: (item: Item) => number | undefined): number {
  return items.reduce((total, item) => total + (valueOf(item) ?? 0), 0)
}

function sortedGroups<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  return [...groupBy(items, keyOf)].sort(([a], [b]) => (a < b ? -1 : 1))
}

/** A shard that stopped early keeps its last count of kills. */
function joinRounds(parts: readonly Mutation[]): Round[] {
  return Array.from({ length: Math.max(...parts.map(({ rounds = [] }) => rounds.length)) }, (_, index) => ({
    killed: sum(parts, (part) => part.rounds?.[index]?.killed ?? part.killed),
    testsKept: sum(parts, (part) => part.rounds?.[index]?.testsKept),
    tokens: sum(parts, (part) => part.rounds?.[index]?.tokens),
    ms: Math.max(...parts.map((part) => part.rounds?.[index]?.ms ?? 0)),
  }))
}

function joinScores(parts: readonly Mutation[]): Mutation {
  const [total, killed] = [sum(parts, (part) => part.total), sum(parts, (part) => part.killed)]
  const survivors = parts.flatMap((part) => part.survivors ?? [])
  if (new Set(survivors.map(({ id }) => id)).size !== total - killed) {
    throw new UserError("The shards' counts of mutants do not match their survivors. Run the shards again.")
  }
  const files = sortedGroups(
    parts.flatMap((part) => part.files ?? []),
    ({ file }) => file,
  )
  const dropped = sortedGroups(
    parts.flatMap((part) => part.dropped ?? []),
    ({ reason }) => reason,
  )
  return {
    total,
    killed,
    score: percent(killed, total),
    timedOut: sum(parts, (part) => part.timedOut),
    invalid: sum(parts, (part) => part.invalid),
    files: files.map(([file, rows]) => ({
      file,
      total: sum(rows, (row) => row.total),
      killed: sum(rows, (row) => row.killed),
    })),
    survivors: sortedGroups(survivors, ({ file }) => file).flatMap(([, rows]) => rows.sort((a, b) => a.line - b.line)),
    reused: parts.every((part) => part.reused),
    rounds: joinRounds(parts),
    possibleBugs: parts.flatMap((part) => part.possibleBugs ?? []),
    dropped: dropped.map(([reason, rows]) => ({ reason, count: sum(rows, (row) => row.count) })),
  }
}

/** Gives the verdict on all the mutants that `reports`, one for each shard, divided among them. */
export function mergeStrengthen(reports: readonly Report[], options: Options): Report {
  const parts = reports.map((report) => report.mutation)
  const thresholds = parts.flatMap((part) => part.threshold ?? [])
  const threshold = options.minMutationScore ?? (thresholds.length > 0 ? Math.max(...thresholds) : undefined)
  const mutation = { ...joinScores(parts), threshold }

  const winners = reports.flatMap((report) => winnerOf(report) ?? [])
  const findings = sortedGroups(
    reports.flatMap((report) => report.findings),
    (finding) => JSON.stringify(finding),
  )
  const apart = note('tests-run-apart', "Each shard's new tests ran without those of the others.")
  return createReport({
    mode: 'strengthen',
    ...judgeScore(mutation),
    ...offerTests({
      // A shard adds only new files, so the diffs cannot overlap.
      patch: winners
        .flatMap(({ patch }) => patch.split(/^(?=diff --git )/m))
        .sort()
        .join(''),
      diffLines: sum(winners, (winner) => winner.diffLines),
      origin: winners[0]?.origin ?? '',
      ms: sum(winners, (winner) => winner.ms),
    }),
    mutation,
    findings: [...findings.flatMap(([, same]) => same.slice(0, 1)), ...(winners.length > 1 ? [apart] : [])],
    usage: {
      promptTokens: sum(reports, ({ usage }) => usage.promptTokens),
      completionTokens: sum(reports, ({ usage }) => usage.completionTokens),
    },
    sent: [...new Set(reports.flatMap((report) => report.sent))],
    baseline: reports[0]?.baseline,
    run: reports[0]?.run,
  })
}
