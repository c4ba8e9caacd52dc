import { percent, type Mutation, type PossibleBug, type Round, type Survivor } from '../report/mutation.ts'
import type { Report } from '../report/report.ts'
import { plural, seconds } from '../words.ts'
import { codeBlock, details, heading, list, paragraph, table, type Block } from './blocks.ts'

const SURVIVORS_IN_VIEW = 10
const SURVIVORS_FOLDED = 190
const MOST_ROWS = 30

function headline({ killed, total, score, threshold, timedOut, invalid, reused, survivors = [] }: Mutation): Block {
  const unreached = survivors.filter((survivor) => !survivor.reached).length
  const facts = [
    threshold === undefined ? '' : `The threshold is ${threshold}%.`,
    timedOut ? `${plural(timedOut, 'kill')} came from a timeout.` : '',
    unreached ? `No test reaches ${plural(unreached, 'survivor')}.` : '',
    invalid ? `Left out: ${plural(invalid, 'mutant')} that a compiler or linter rejected.` : '',
    reused ? "The results for the project's own tests came from the cache." : '',
  ]
  return paragraph(
    { strong: `${score}%` },
    `: ${killed} of ${plural(total, 'mutant')} killed. ${facts.filter(Boolean).join(' ')}`.trimEnd(),
  )
}

function roundsTable(rounds: readonly Round[], total: number): Block {
  const rows = rounds.map(({ killed, testsKept, tokens, ms }, index) => [
    index === 0 ? 'Before' : String(index),
    `${percent(killed, total)}%`,
    ...[killed, testsKept, tokens].map(String),
    seconds(ms),
  ])
  return table(['Round', 'Score', 'Killed', 'Tests kept', 'Tokens', 'Time'], rows)
}

function filesTable(files: NonNullable<Mutation['files']>): Block {
  const weakest = files.toSorted((a, b) => b.total - b.killed - (a.total - a.killed)).slice(0, MOST_ROWS)
  const rows = weakest.map(({ file, total, killed }) => [
    { code: file },
    `${percent(killed, total)}%`,
    String(total - killed),
  ])
  return table(
    [files.length > MOST_ROWS ? `File (${MOST_ROWS} of ${files.length})` : 'File', 'Score', 'Survivors'],
    rows,
  )
}

function asDiff(survivors: readonly Survivor[]): Block {
  const marked = (mark: string, text: string) => text.split(/\r?\n/).map((line) => mark + line)
  const lines = survivors.flatMap(({ file, line, mutator, reached, before, after }) => [
    `@@ ${file}:${line} ${mutator}${reached ? '' : ', not reached'} @@`,
    ...marked('-', before),
    ...marked('+', after),
  ])
  return codeBlock('diff', lines.join('\n'))
}

function survivorBlocks(survivors: readonly Survivor[]): Block[] {
  if (survivors.length === 0) return []
  const sorted = survivors.toSorted((a, b) => Number(b.reached) - Number(a.reached))
  const folded = sorted.slice(SURVIVORS_IN_VIEW, SURVIVORS_IN_VIEW + SURVIVORS_FOLDED)
  const claims = survivors.flatMap(({ file, line, equivalentClaim }) =>
    equivalentClaim === undefined ? [] : [[{ code: `${file}:${line}` }, `: ${equivalentClaim}`]],
  )
  return [
    paragraph(`No test notices these changes (${Math.min(sorted.length, SURVIVORS_IN_VIEW)} of ${sorted.length}):`),
    asDiff(sorted.slice(0, SURVIVORS_IN_VIEW)),
    ...(folded.length > 0 ? [details(plural(folded.length, 'more survivor'), asDiff(folded))] : []),
    ...(claims.length > 0
      ? [
          paragraph('The model claims that these change nothing. They stay in the score.'),
          list(claims.slice(0, MOST_ROWS)),
        ]
      : []),
  ]
}

function bugBlocks(bugs: readonly PossibleBug[]): Block[] {
  if (bugs.length === 0) return []
  return [
    heading('Possible bugs'),
    paragraph('Either the code or the model is wrong. None of these tests was kept.'),
    ...bugs
      .slice(0, MOST_ROWS)
      .flatMap(({ file, test, reason, source }) => [
        paragraph({ code: file }, ...(test ? [', ', { code: test }] : []), `: ${reason}`),
        ...(source ? [details('The test', codeBlock('', source))] : []),
      ]),
  ]
}

export function mutationBlocks(report: Report): Block[] {
  const scored = [report.mutation, ...report.candidates.map((candidate) => candidate.mutation)]
  const mutation = scored.find((candidate) => candidate && candidate.total > 0)
  if (!mutation) return []
  const { total, rounds = [], files = [], survivors = [], possibleBugs = [], dropped = [], reportPath } = mutation
  const reasons = dropped.map(({ reason, count }) => `${reason} (${count})`).join('; ')
  return [
    heading(report.mode === 'strengthen' ? 'Mutation score' : 'Mutation score of the changed lines'),
    headline(mutation),
    ...(rounds.length > 1 ? [roundsTable(rounds, total)] : []),
    ...(reasons ? [paragraph(`Not kept, and why: ${reasons}.`)] : []),
    ...(files.length > 1 ? [filesTable(files)] : []),
    ...survivorBlocks(survivors),
    ...(reportPath ? [paragraph('Every mutant, in the standard report format: ', { code: reportPath })] : []),
    ...bugBlocks(possibleBugs),
  ]
}
