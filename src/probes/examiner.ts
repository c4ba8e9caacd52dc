import { messageOf } from '../errors.ts'
import type { Model } from '../model/types.ts'
import { note, type Finding } from '../report/finding.ts'
import { splitsOf } from '../report/probe-splits.ts'
import type { Probes } from '../report/probes.ts'
import { some } from '../words.ts'
import { placementOf, runExtraTests } from './extra-tests.ts'
import { hear, openHearing, type Hearing } from './hearing.ts'
import { settleByIntent } from './intent.ts'
import { failingFiles, rewriterOf } from './subjects.ts'
import type { Examiner, Setting, Witness } from './types.ts'

export type { Examiner } from './types.ts'

type Conclusion = Awaited<ReturnType<Examiner['conclude']>>

/** The plan of the patches that take a model's tests in place of probes. */
const EXTRA_TESTS = 'extra-tests'

const leftOut = (reason: string): Conclusion => ({
  findings: [note('probes-left-out', `Probes were left out, so size ranks the patches: ${reason}.`)],
})

function absent(reason: string): Examiner {
  return { examine: () => Promise.resolve(undefined), conclude: () => Promise.resolve(leftOut(reason)) }
}

function byExtraTests(setting: Setting, model: Model, file: string): Examiner {
  return {
    examine: ({ hash }) => Promise.resolve({ patch: hash, plan: EXTRA_TESTS, usual: [], results: [], picks: '' }),
    async conclude(voters) {
      try {
        const extraTests = await runExtraTests(
          setting,
          model,
          file,
          voters.map(({ patch }) => patch),
        )
        return { probes: { plan: EXTRA_TESTS, total: 0, tests: [], labels: {}, probes: [], extraTests }, findings: [] }
      } catch (error) {
        return leftOut(`the model was asked for extra tests, but ${messageOf(error)}`)
      }
    },
  }
}

/** Only the splits are worth keeping, once no other shard can bring a patch that differs elsewhere. */
function narrowed(probes: Probes, kept: Probes['probes'], voters: readonly Witness[]): Probes {
  const ballots = voters.flatMap(({ answers }) => (answers ? [answers.picks.split(' ')] : []))
  const total = probes.probes.filter(({ index }) => ballots.every((picks) => picks[index] !== '-')).length
  return { ...probes, total, probes: kept }
}

async function concludeHearing(setting: Setting, hearing: Hearing, voters: readonly Witness[]): Promise<Conclusion> {
  const findings: Finding[] = []
  const silent = voters.filter(({ answers }) => !answers).map(({ id }) => id)
  if (silent.length > 0) findings.push(note('probes-unanswered', `The probes gave no results for ${some(silent)}.`))
  if (setting.lab.options.shard) return { probes: hearing.probes, findings }

  const splits = splitsOf(
    voters.map(({ id, answers }) => ({ id, probes: answers })),
    hearing.probes,
  )
  const settled = !setting.model
    ? []
    : await settleByIntent(setting, setting.model, hearing, splits).catch((error: unknown) => {
        findings.push(note('intent-unasked', `The model did not say which result is intended: ${messageOf(error)}`))
        return []
      })
  const kept = splits.map(({ probe }) => settled.find(({ index }) => index === probe.index) ?? probe)
  return { probes: narrowed(hearing.probes, kept, voters), findings }
}

function byProbes(setting: Setting): Examiner {
  let hearing: Promise<Hearing> | undefined
  return {
    async examine(patch, signal) {
      try {
        return await hear(setting, await (hearing ??= openHearing(setting)), patch, signal)
      } catch {
        signal.throwIfAborted()
        return undefined
      }
    },
    async conclude(voters) {
      try {
        return hearing ? await concludeHearing(setting, await hearing, voters) : { findings: [] }
      } catch (error) {
        return leftOut(messageOf(error))
      }
    },
  }
}

export const canProbe = (setting: Setting): boolean => setting.lab.canContain && failingFiles(setting).some(rewriterOf)

function choose(setting: Setting): Examiner {
  if (!setting.lab.canContain) {
    return absent(
      'changed inputs can reach real files and services, and these runs have no overlay with a network of their own',
    )
  }
  if (canProbe(setting)) return byProbes(setting)
  const file = failingFiles(setting).find(placementOf)
  if (!file) return absent('no failing test is known to be in a Python, JavaScript, TypeScript, Go, Rust or Java file')
  return setting.model
    ? byExtraTests(setting, setting.model, file)
    : absent('for Go, Rust and Java they need an endpoint')
}

/** Looks for inputs that tell green patches apart. It does nothing until asked, and its failures cost only evidence. */
export function createExaminer(setting: Setting): Examiner {
  let chosen: Examiner | undefined
  return {
    examine: (patch, signal) => (chosen ??= choose(setting)).examine(patch, signal),
    conclude: (voters) =>
      voters.length > 1 || setting.lab.options.shard
        ? (chosen ??= choose(setting)).conclude(voters)
        : Promise.resolve({ findings: [] }),
  }
}
