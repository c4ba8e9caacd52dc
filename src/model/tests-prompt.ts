import type { Survivor } from '../report/mutation.ts'
import { clip } from '../words.ts'
import { fenced } from './fix-prompt.ts'
import type { Message } from './types.ts'

export interface TestsBrief {
  source: { path: string; text: string }
  /** Numbered from 1 in the prompt. */
  survivors: readonly Survivor[]
  /** Where the reply will be saved, and how to get at the source from there. */
  path: string
  hint: string
  runner: string | undefined
  /** A test file of the project, for its style. */
  example: { path: string; text: string } | undefined
  /** The files of the `context` input. */
  context: readonly { path: string; text: string }[]
  task: string | undefined
  /** What went wrong with earlier tests of this source. */
  lessons: readonly string[]
}

export interface TestsReply {
  code: string
  /** What the model says the code gets wrong. */
  bugs: string[]
  /** Survivors that it says no test can kill, by their number. */
  equivalent: Map<number, string>
}

/** The whole text if it fits; otherwise the lines nearest to its start or to one of `near`. */
function excerpt(text: string, near: readonly number[], room: number): string {
  if (text.length <= room) return text
  const lines = text.split('\n')
  const distance = (index: number) => Math.min(index * 3, ...near.map((line) => Math.abs(line - 1 - index)))
  const shown = new Set<number>()
  let left = room
  for (const index of [...lines.keys()].sort((a, b) => distance(a) - distance(b))) {
    left -= (lines[index]?.length ?? 0) + 1
    if (left < 0) break
    shown.add(index)
  }
  return lines.flatMap((line, index) => (shown.has(index) ? line : shown.has(index - 1) ? '...' : [])).join('\n')
}

const MOST_SOURCE = 24_000
const MOST_EXAMPLE = 1500

function sourceSection({ source, survivors }: Pick<TestsBrief, 'source' | 'survivors'>, budget: number): string {
  const lines = survivors.map(({ line }) => line)
  return `${source.path}:\n${fenced(excerpt(source.text, lines, Math.min(MOST_SOURCE, budget * 0.45)))}`
}

const asMessage = (sections: readonly (string | undefined | false)[]): Message[] => [
  { role: 'user', content: sections.filter(Boolean).join('\n\n') },
]

export function testsPrompt(brief: TestsBrief, budget: number): Message[] {
  const { survivors, path, hint, runner, example, context, task, lessons } = brief
  const oneLine = (code: string) => clip(code.trim().replace(/\s*\n\s*/g, ' '), 160)
  const faults = survivors.map(
    ({ line, before, after }, index) =>
      `${index + 1}. Line ${line}: ${oneLine(before)}\n   changed to: ${oneLine(after)}`,
  )
  return asMessage([
    ...context.map((file) => `${file.path}:\n${fenced(excerpt(file.text, [], (budget * 0.15) / context.length))}`),
    sourceSection(brief, budget),
    task && `Intended behaviour: ${task}`,
    example &&
      `An existing test file, ${example.path}:\n${fenced(excerpt(example.text, [], Math.min(MOST_EXAMPLE, budget * 0.12)))}`,
    `The existing tests do not notice these faulty changes:\n${faults.join('\n')}`,
    lessons.length > 0 &&
      `Earlier attempts went wrong like this:\n${lessons.map((lesson) => `- ${lesson}`).join('\n')}`,
    [
      `Write a new ${runner ? `${runner} ` : ''}test file, ${path}, with one short test for each change.`,
      'Each test must pass on the code as it is and fail with the change.',
      `Call the code and compare the result with an exact value. Do not copy the code. ${hint}`,
      'Reply with the whole file in one code block.',
      'Only if the code contradicts its documentation or the intended behaviour, add a line "BUG: why".',
      'Only if a change cannot alter any result, add a line "EQUIVALENT number: why".',
    ].join('\n'),
  ])
}

/** Asks whether tests that pass would lock in behaviour that the project says is wrong. */
export function reviewPrompt(brief: TestsBrief, tests: string, budget: number): Message[] {
  return asMessage([
    sourceSection(brief, budget),
    brief.task && `Intended behaviour: ${brief.task}`,
    `These tests pass:\n${fenced(clip(tests, budget * 0.4))}`,
    'Compare each expected value with the comments, the docstrings and the intended behaviour.\n' +
      'If they all agree, reply "OK". For each test that contradicts them, reply with a line "BUG: test name: why".',
  ])
}

/** The last block may lack its closing fence. */
const CODE_BLOCK = /^[ \t]*(`{3,}|~{3,})[^\n]*\n([^]*?)(?:^[ \t]*\1[ \t]*$|$(?![^]))/gm
const REMARK = /^[\s>*#/`"-]*(BUG|EQUIVALENT)\b[*\s#]*(\d*)[*\s]*[:.-][*\s]*(.*)$/gm

function asFile(block: string): string {
  if (/^@@ .*@@|^\+\+\+ /m.test(block))
    return [...block.matchAll(/^(?:\+(?!\+\+ )| )(.*\n)/gm)].map(([, line]) => line).join('')
  const margin = /^[ \t]*(?=\S)/m.exec(block)?.[0] ?? ''
  return block.replace(new RegExp(`^${margin}`, 'gm'), '')
}

export function readTestsReply(reply: string): TestsReply {
  const text = reply.replaceAll('\r\n', '\n')
  // Small models repeat the instruction, or answer it with "none".
  const remarks = [...text.matchAll(REMARK)].filter(([, , , why = '']) => !/^\W*($|why\W*$|none|no\b|n\/a)/i.test(why))
  const blocks = [...text.matchAll(CODE_BLOCK)].map(([, , block = '']) => asFile(block))
  const withTests = blocks.filter((block) => /test|\bit\(/i.test(block))
  return {
    code: [...new Set(blocks.length > 0 ? withTests : [text])].join('\n').replace(/^(BUG|EQUIVALENT)\b.*$/gm, ''),
    bugs: remarks.flatMap(([, kind, , why = '']) => (kind === 'BUG' ? clip(why, 400) : [])),
    equivalent: new Map(
      remarks.flatMap(([, kind, number, why = '']) => (kind === 'BUG' ? [] : [[Number(number), clip(why, 400)]])),
    ),
  }
}
