import type { Options } from '../options.ts'
import { createNames, type Setting } from '../patch/labels.ts'
import { quote } from '../patch/names.ts'
import { readReply } from '../patch/reply.ts'
import { clip } from '../words.ts'
import { mentionsIn } from './clues.ts'
import { fixPrompt, NEED_FILES, TEST_IS_WRONG, type Material } from './fix-prompt.ts'
import { createIndex } from './imports.ts'
import { rankSources } from './relevance.ts'
import { contextFiles, mayShow } from './shareable.ts'
import type { Answer, FixBrief, Model, Proposal, Sampling } from './types.ts'
import { createScreen } from './withhold.ts'

const MOST_REQUESTED = 8

/** Starts one request for each of `candidates`, all from the same prompt. */
export function sampleFixes(model: Model, brief: FixBrief, options: Options, signal: AbortSignal): Sampling {
  const material = gather(brief, options)
  const prompts = new Map<number, ReturnType<typeof fixPrompt>>()
  const inChange = brief.change?.paths.filter((path) => material.change.includes(quote(`b/${path}`))) ?? []
  const sent = () => [...new Set([...prompts.values()].flatMap(({ files }) => [...files, ...inChange]))]

  const proposals = Array.from({ length: options.candidates }, async (_, index) => {
    let shown: string[] = []
    const prompt = (budget: number) => {
      const made = prompts.get(budget) ?? fixPrompt(material, budget)
      prompts.set(budget, made)
      shown = made.files
      return made.messages
    }
    const answer = await model.ask({ prompt, index, signal })
    return proposalIn(answer, brief, { shown, directory: brief.directory, root: brief.root })
  })
  // One fault rejects them all, and the caller may stop at the first.
  for (const proposal of proposals) proposal.catch(() => undefined)
  return { proposals, sent }
}

function gather(brief: FixBrief, options: Options): Material {
  const { tree, isProtected } = brief
  const isShown = mayShow(tree, options)
  const screen = createScreen(brief, options, isShown)
  const failing = brief.failing.filter(({ file }) => !file || !screen.isHoldout(file))
  const always = contextFiles(tree, options)
  const requested = [...new Set(brief.requested)].filter(isShown).slice(0, MOST_REQUESTED)
  const output = failing.length === brief.failing.length && screen.output(brief.output)
  const messages = failing.slice(0, 3).map(({ message }) => screen.output(message ?? ''))
  return {
    ranking: rankSources({ ...brief, failing }, options.task ?? '', [...requested, ...always], isShown),
    always,
    requested,
    isProtected,
    task: options.task,
    failing: failing.map(({ name }) => name),
    output: output || messages.join('\n\n'),
    change: screen.diff(brief.change?.diff ?? ''),
    lessons: brief.lessons.map(({ diff, findings, output }) => ({
      diff: screen.diff(diff),
      findings: findings.filter(({ severity }) => severity !== 'note'),
      output: findings.some(({ code }) => code.startsWith('holdout')) ? '' : screen.output(output),
    })),
  }
}

function proposalIn(answer: Answer, { tree, isProtected }: FixBrief, setting: Setting): Proposal {
  const origin = answer.model
  if (answer.kind === 'lost') return { origin, kind: 'lost', reason: answer.reason }
  const reading = readReply(answer, tree, setting)
  if (reading.kind === 'patch' && !reading.patch.changes.every(({ path }) => isProtected(path)))
    return { origin, ...reading }

  const after = (marker: string) => {
    const start = new RegExp(`^[ \\t>#*_"\`]*${marker.slice(0, -1)}[*_"\`]*[:.—-][*_"\`]*(.*)`, 'ms')
    return start.exec(answer.text)?.[1]?.trim()
  }
  const explanation = after(TEST_IS_WRONG)?.split('```')[0]?.trim()
  // A reply that takes both ways out echoes the rules, and claims nothing.
  if (explanation && after(NEED_FILES) === undefined)
    return { origin, kind: 'test-is-wrong', explanation: clip(explanation, 1000) }
  const names = createNames(tree, setting)
  const index = createIndex(tree.paths)
  const lines = after(NEED_FILES)?.split('\n', 20) ?? []
  const loosely = mentionsIn(lines.join('\n'), index, setting).map(({ path }) => path)
  const paths = [...new Set([...lines.flatMap(names.mentioned), ...loosely])].slice(0, MOST_REQUESTED)
  return paths.length > 0 ? { origin, kind: 'needs-files', paths } : { origin, ...reading }
}
