import path from 'node:path'
import { intentPrompt, readIntent, type IntentBrief, type IntentQuestion } from '../model/intent.ts'
import { mayShow } from '../model/shareable.ts'
import type { Message, Model } from '../model/types.ts'
import { describeResult, distinctSplits, type Split } from '../report/probe-splits.ts'
import type { Probe } from '../report/probes.ts'
import type { Hearing } from './hearing.ts'
import type { Setting } from './types.ts'

const MOST_QUESTIONS = 6
const MOST_OPTIONS = 8

/** `files` and the nearest README, as far as the model may see them. */
export function briefOf({ lab: { checkout, options } }: Setting, files: readonly string[]): IntentBrief {
  const isReadme = (file: string) =>
    /^readme(\.\w+)?$/i.test(path.posix.basename(file)) && ['.', checkout.directory].includes(path.posix.dirname(file))
  const all = new Set([...files, ...checkout.paths.filter(isReadme)])
  return { task: options.task, tree: checkout, files: [...all].filter(mayShow(checkout, options)) }
}

export async function askModel({ lab }: Setting, model: Model, prompt: (budget: number) => Message[]): Promise<string> {
  const answer = await model.ask({ prompt, index: 0, signal: lab.signal })
  if (answer.kind === 'lost') throw new Error(answer.reason)
  if (answer.cutOff) throw new Error('the token limit cut the reply off')
  return answer.text
}

function questionOf({ probe, sides }: Split, { subjects, tests, probes }: Hearing): IntentQuestion {
  const edits = tests.flatMap((test) => test.probes)[probe.index] ?? []
  const replaced = new Set(edits.map(({ at }) => subjects.catalogue.sites[Number.parseInt(at)]?.source))
  const trace = tests[probe.test]?.trace
  return {
    test: trace ? subjects.sourceOf(trace) : '',
    changes: `${probe.input}\n\nin place of\n\n${[...replaced].join('; ')}`,
    options: sides.map(({ result }) =>
      describeResult(result, probes)
        .slice(0, 4)
        .map(({ label, text }) => `${label} → ${text}`)
        .join('; '),
    ),
  }
}

/** Asks which result is intended on the simplest splits, and gives the probes that got a clear answer. */
export async function settleByIntent(
  setting: Setting,
  model: Model,
  hearing: Hearing,
  splits: readonly Split[],
): Promise<Probe[]> {
  const isShareable = mayShow(setting.lab.checkout, setting.lab.options)
  const fileOf = ({ probe }: Split) => hearing.probes.tests[probe.test]?.file ?? ''
  // Results that differ only beyond the point where they were cut cannot be told apart by reading.
  const isLegible = ({ sides }: Split) =>
    new Set(sides.map(({ result }) => JSON.stringify(result).replace(/… #\w{6}/g, ''))).size === sides.length
  const askable = splits.filter(
    (split) => isShareable(fileOf(split)) && isLegible(split) && split.sides.length <= MOST_OPTIONS,
  )
  const chosen = [...new Set([1, 2, 3].flatMap((each) => distinctSplits(askable, each)))].slice(0, MOST_QUESTIONS)
  if (chosen.length === 0) return []
  const questions = chosen.map((split) => questionOf(split, hearing))
  const brief = briefOf(setting, [...hearing.sources.slice(0, 4), ...chosen.map(fileOf)])
  const choices = readIntent(
    await askModel(setting, model, (budget) => intentPrompt(brief, questions, budget)),
    questions,
  )
  return chosen.flatMap(({ probe, sides }, at) => {
    const side = sides[choices[at] ?? -1]
    return side ? [{ ...probe, expected: side.result }] : []
  })
}
