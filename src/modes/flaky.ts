import fs from 'node:fs/promises'
import path from 'node:path'
import { decode } from '../patch/text.ts'
import { fail, note, type Finding } from '../report/finding.ts'
import { createReport, type Report } from '../report/report.ts'
import { SIGNALS_OFF } from '../report/signals.ts'
import { addToFreezeFile } from '../signals/freeze-file.ts'
import { findFreezeFile, freezeEntries, NO_FREEZE, proposeFreeze, readFreeze, type Freeze } from '../signals/freeze.ts'
import { leaseSignal } from '../signals/lease.ts'
import { describeRun, runBaseline } from '../trial/baseline.ts'
import { withLab } from '../trial/lab.ts'
import { isGreen } from '../trial/outcome.ts'
import { repeatRun } from '../trial/steadiness.ts'
import type { Lab, TestRun } from '../trial/types.ts'
import { plural, some } from '../words.ts'
import type { Job } from './types.ts'

type Flake = Report['flakes'][number]

/** Three runs of ten. */
const FREEZE_FROM = 0.3

/** Runs the suite again and again, and proposes for the freeze what fails often and not always. */
export function flaky(job: Job, { runs: count, write }: { runs: number; write: boolean }): Promise<Report> {
  return withLab(job, async (lab) => {
    const now = new Date()
    const location = { freezeFile: lab.options.freezeFile, directory: lab.checkout.directory }
    const existing = findFreezeFile(lab.checkout, location)
    const freeze = existing.bytes || !write ? readFreeze(lab.checkout, location, now) : NO_FREEZE

    const baseline = await runBaseline(lab, { freeze: NO_FREEZE })
    lab.emit({ type: 'stage', text: `Running the tests ${plural(count - 1, 'more time')}` })
    const runs = [baseline.run, ...(await repeatRun(lab, count - 1, {}))]
    const { flakes, broken, often } = sortFailures(runs, freeze)
    const written = write && often.length > 0
    if (written) await writeFreeze(lab, existing, often, now)

    const findings: Finding[] = [
      ...broken.map(({ test }) =>
        fail('always-fails', `${test} failed every time. It is broken, so no freeze is proposed.`),
      ),
      ...flakes
        .filter(isRare)
        .map(({ test, failed, runs }) =>
          note('rare-flake', `${test} failed ${failed} of ${runs} runs, too few to freeze.`),
        ),
      ...freeze.review(baseline.run.tests).filter(({ severity }) => severity === 'note'),
    ]
    const advice = written
      ? ` ${plural(often.length, 'entry', 'entries')} added to ${existing.file}.`
      : often.length > 0
        ? ` Add --write to freeze ${plural(often.length, 'test')}.`
        : ''
    const names = (found: Flake[]) => some(found.map(({ test }) => test))
    const [verdict, message]: [Report['verdict'], string] =
      flakes.length > 0
        ? ['flaky', `In ${count} runs, ${names(flakes)} failed only some of the time.${advice}`]
        : broken.length > 0
          ? ['rejected', `In ${count} runs nothing was flaky, and ${names(broken)} failed every time.`]
          : ['skipped', `The tests passed in all ${count} runs.`]
    return createReport({
      mode: lab.options.mode,
      verdict,
      message,
      findings,
      flakes,
      freezeProposal: often.length > 0 ? proposeFreeze(often, now) : undefined,
      signals: { ...SIGNALS_OFF, freezes: freeze.signal, lease: leaseSignal(lab.options, lab.leaseWaitedMs) },
      ...(await describeRun(lab, baseline)),
    })
  })
}

const isRare = ({ failed, runs }: Flake) => failed < runs * FREEZE_FROM

/** A run that stops early says nothing of the tests that it did not reach, so each is counted where it ran. */
function sortFailures(runs: TestRun[], freeze: Freeze): Record<'flakes' | 'broken' | 'often', Flake[]> {
  const tallies = new Map<string, Flake & { freezable: boolean }>()
  for (const test of runs.flatMap(({ tests }) => tests)) {
    if (test.status === 'skipped' || test.placeholder) continue
    const tally = tallies.get(test.id) ?? { test: test.id, failed: 0, runs: 0, freezable: !freeze.excuses(test) }
    tallies.set(test.id, { ...tally, failed: tally.failed + Number(test.status === 'failed'), runs: tally.runs + 1 })
  }
  const isNamed = ({ tests }: TestRun) => tests.some(({ status, placeholder }) => status === 'failed' && !placeholder)
  const crashes = runs.filter((run) => !isGreen(run) && !isNamed(run)).length
  const failed = [
    ...tallies.values(),
    { test: '(the whole command)', failed: crashes, runs: runs.length, freezable: false },
  ]
    .filter((tally) => tally.failed > 0)
    .sort((a, b) => b.failed - a.failed)
  const plain = ({ test, failed, runs }: Flake) => ({ test, failed, runs })
  const flakes = failed.filter((tally) => tally.failed < tally.runs)
  return {
    flakes: flakes.map(plain),
    broken: failed.filter((tally) => tally.failed === tally.runs).map(plain),
    often: flakes.filter((tally) => tally.freezable && !isRare(tally)).map(plain),
  }
}

async function writeFreeze(lab: Lab, { file, bytes }: ReturnType<typeof findFreezeFile>, flakes: Flake[], now: Date) {
  const old = bytes && decode(bytes)
  const content = old
    ? old.encode(addToFreezeFile(file, old.text, freezeEntries(flakes, now)))
    : proposeFreeze(flakes, now)
  const target = path.resolve(lab.checkout.root, file)
  await fs.mkdir(path.dirname(target), { recursive: true })
  await fs.writeFile(target, content)
}
