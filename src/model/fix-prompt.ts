import { clip, some } from '../words.ts'
import { chooseFiles, type Shown } from './context.ts'
import type { Ranking } from './relevance.ts'
import type { Lesson, Message } from './types.ts'

/** All that a prompt is made from. Nothing in it is hidden from the model. */
export interface Material {
  ranking: Ranking
  /** The files of `context`. */
  always: readonly string[]
  requested: readonly string[]
  isProtected: (path: string) => boolean
  task: string | undefined
  failing: readonly string[]
  output: string
  change: string
  lessons: readonly Lesson[]
}

export const TEST_IS_WRONG = 'TEST IS WRONG:'
export const NEED_FILES = 'NEED FILES:'

/** Small models write whole files far better than edits; past these sizes that is slow, and code gets lost. */
const WHOLE_FILE = { likeliest: 4000, any: 10_000 }
const MOST_LESSONS = 3

/** The ways out stand here and not at the end, where a small model takes them for the form of its reply. */
const RULES = `You fix bugs. Make the failing tests pass with a small, correct change to the source code.
Fix the cause, for every input. Never change tests or their settings, and never special-case a test's values.
If the test itself contradicts the intended behaviour, start your reply with "${TEST_IS_WRONG}" and say why.
If the bug is in a file that you were not shown, start your reply with "${NEED_FILES}" and give its path.`

const WHOLE_FILE_FORMAT = `Write the path of the file that has the bug on one line, and below it the complete corrected file in a code block. Do the same for any other file that must change.`

const EDIT_FORMAT = `Say in one sentence what the bug is. Then write each edit like this:

path/of/the/file
<<<<<<< SEARCH
lines copied exactly from the file, enough to occur only once
=======
the lines to put in their place
>>>>>>> REPLACE`

/** The parts that stay the same from round to round come first, so that a server's prompt cache hits. */
export function fixPrompt(material: Material, budget: number): { messages: Message[]; files: string[] } {
  const { ranking, always, requested, isProtected, task, failing } = material
  const part = (share: number, most: number) => Math.floor(Math.min(most, budget * share))
  const story = [
    material.change &&
      `The tests failed after this change. Keep its purpose; do not just undo it.\n${fenced(clip(material.change, part(0.1, 6000)), 'diff')}`,
    failing.length > 0 && `Failing tests: ${clip(some(failing, 5), part(0.05, 600))}`,
    `Test output:\n${fenced(middleCut(material.output.trim(), part(0.15, 5000)))}`,
    task && `Intended behaviour: ${clip(task, part(0.2, 8000))}`,
  ].filter((text) => typeof text === 'string' && text !== '')
  const lessons = lessonsText(material.lessons, part(0.2, 8000))
  // Room for lessons is kept in every round, so that they do not push files out of the shared prefix.
  const reserved = RULES.length + 800 + story.join('\n\n').length + Math.max(lessons.length, part(0.1, 8000))
  const files = chooseFiles(ranking, [...requested, ...always], budget - reserved)

  const late = ({ path }: Shown) => requested.includes(path)
  const render = ({ path, text, whole }: Shown) =>
    `${path}${isProtected(path) ? ' (read-only)' : whole ? '' : ' (excerpt)'}\n${fenced(text, /\.(\w+)$/.exec(path)?.[1])}`
  const editable = files.filter(({ path }) => !isProtected(path))
  const others = ranking.sources.filter(({ path }) => !isProtected(path) && !files.some((file) => file.path === path))
  const small = editable.every(
    ({ text, whole }, place) => whole && text.length <= WHOLE_FILE[place ? 'any' : 'likeliest'],
  )
  const content = [
    ...files.filter((file) => !late(file)).map(render),
    ...story,
    ...files.filter(late).map(render),
    lessons,
    others.length > 0 &&
      `Other files: ${clip(
        others
          .slice(0, 20)
          .map(({ path }) => path)
          .join(', '),
        part(0.03, 1000),
      )}`,
    `Fix the bug in the source code${
      editable.length > 0
        ? ` (${some(
            editable.map(({ path }) => path),
            5,
          )})`
        : ''
    }. ${small ? WHOLE_FILE_FORMAT : EDIT_FORMAT}`,
  ]
  return {
    messages: [
      { role: 'system', content: RULES },
      { role: 'user', content: content.filter(Boolean).join('\n\n') },
    ],
    files: files.map(({ path }) => path),
  }
}

function lessonsText(all: readonly Lesson[], room: number): string {
  const lessons = all.slice(0, Math.max(1, Math.min(MOST_LESSONS, Math.floor(room / 900))))
  const each = Math.floor(room / lessons.length)
  const told = lessons.map(({ diff, findings, output }) =>
    [
      diff && fenced(clip(diff.replace(/^(diff --git|---) .*\n/gm, ''), Math.floor(each * 0.45)), 'diff'),
      `Rejected: ${clip(findings.map(({ message }) => message).join(' '), Math.floor(each * 0.25))}`,
      output && fenced(middleCut(output.trim(), Math.floor(each * 0.25))),
    ]
      .filter(Boolean)
      .join('\n'),
  )
  return told.length > 0
    ? `These earlier attempts failed and were not applied. Do something different.\n\n${told.join('\n\n')}`
    : ''
}

/** In a fence longer than any inside the text. */
export function fenced(text: string, language = ''): string {
  const longest = (text.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}${language}\n${text.replace(/\n$/, '')}\n${fence}`
}

/** Some runners put the error first and some last. Whole lines go, so that no secret is cut past recognition. */
function middleCut(text: string, room: number): string {
  if (text.length <= room) return text
  const [head, tail] = [text.slice(0, room * 0.6), text.slice(-room * 0.4)]
  return `${head.replace(/\n.*$/, '')}\n[...]\n${tail.replace(/^.*\n/, '')}`
}
