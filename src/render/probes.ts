import { describeResult, distinctSplits, electorate, splitsOf, type Side, type Split } from '../report/probe-splits.ts'
import { separatingTests, settle } from '../report/probe-vote.ts'
import type { Probes } from '../report/probes.ts'
import type { Candidate, Report } from '../report/report.ts'
import { plural, some } from '../words.ts'
import { codeBlock, heading, list, paragraph, type Block, type Inline } from './blocks.ts'

const SHOWN = 3

function sideItem({ ids, result }: Side, probes: Probes): Inline[] {
  const parts = describeResult(result, probes).slice(0, 2)
  return [
    { strong: some(ids, 8) },
    ...parts.flatMap(({ label, text }, at) => [at === 0 ? ': ' : '; ', { code: label }, ' → ', { code: text }]),
  ]
}

function outcome({ probe }: Split, side: Side | undefined): string {
  if (!side) return 'No side prevails, so this split is unsettled and leaves the decision to size.'
  return probe.expected
    ? `Asked what the task intends here, the model chose the result of ${some(side.ids, 8)}.`
    : `The vote goes to ${some(side.ids, 8)}. A majority can be wrong: check which result you want.`
}

function splitBlocks(voters: readonly Candidate[], probes: Probes): Block[] {
  const splits = splitsOf(voters, probes)
  const patches = plural(voters.length, 'patch', 'patches')
  const asked = plural(probes.total, 'probe')
  if (splits.length === 0) {
    return [paragraph(`The ${patches} that pass the failing tests agreed on all ${asked}, junk inputs aside.`)]
  }
  const settled = settle(splits)
  const byIntentFirst = splits.toSorted((a, b) => Number(!a.probe.expected) - Number(!b.probe.expected))
  return [
    paragraph(`The ${patches} that pass the failing tests differ on ${splits.length} of ${asked}.`),
    ...distinctSplits(byIntentFirst, 1)
      .slice(0, SHOWN)
      .flatMap((split) => [
        paragraph(
          'With ',
          { code: split.probe.input },
          ' in ',
          { code: probes.tests[split.probe.test]?.name ?? '' },
          ':',
        ),
        list(split.sides.map((side) => sideItem(side, probes))),
        paragraph(outcome(split, settled.get(split))),
      ]),
  ]
}

function extraTestBlocks(voters: readonly Candidate[], probes: Probes): Block[] {
  const separating = separatingTests(probes)
  const written = `${plural(probes.extraTests.length, 'extra test')} that the model wrote`
  if (separating.length === 0) return [paragraph(`The patches that pass the failing tests agreed on all ${written}.`)]
  return [
    paragraph(`The patches that pass the failing tests differ on ${separating.length} of ${written}.`),
    ...separating.slice(0, SHOWN).flatMap(({ name, code, passed }) => {
      const those = (result: boolean) =>
        voters.flatMap(({ id, probes }) => (probes && passed[probes.patch] === result ? [id] : []))
      return [
        paragraph({ code: name }, ` passes with ${some(those(true), 8)} and fails with ${some(those(false), 8)}.`),
        codeBlock('', code),
      ]
    }),
  ]
}

/** The inputs that tell the green patches apart, or that there were none. */
export function probeBlocks({ candidates, probes }: Report): Block[] {
  if (!probes) return []
  const distinct = candidates.filter(({ status }) => status !== 'duplicate')
  const voters = distinct.filter((candidate) => electorate([candidate], probes).length > 0)
  // A patch that went on to fail has a vote, but leaves the reader nothing to choose.
  if (voters.filter(({ status }) => status !== 'failed').length < 2) return []
  return [heading('Probes'), ...(probes.extraTests.length > 0 ? extraTestBlocks : splitBlocks)(voters, probes)]
}
