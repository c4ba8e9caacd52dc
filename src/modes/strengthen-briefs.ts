import { createHash } from 'node:crypto'
import { contextFiles, mayShow } from '../model/shareable.ts'
import type { TestsBrief } from '../model/tests-prompt.ts'
import { homeFor, type Home } from '../mutation/drafts/home.ts'
import { survivorsOf } from '../mutation/score.ts'
import type { Outcomes, SourceFile } from '../mutation/types.ts'
import type { Survivor } from '../report/mutation.ts'
import { textIn, type Suite } from '../trial/mutants-suite.ts'

const SURVIVORS_A_PROMPT = 6
const MOST_LESSONS = 3

export interface Request {
  file: SourceFile
  home: Home
  brief: TestsBrief
  /** Counted from 0 over all rounds. */
  index: number
}

/** Decides what each request shows the model. */
export class Briefs {
  readonly sent = new Set<string>()

  readonly #suite: Suite
  readonly #files: readonly SourceFile[]
  readonly #examples: readonly string[]
  readonly #context: TestsBrief['context']
  readonly #timesAsked = new Map<string, number>()
  readonly #lessons = new Map<string, Set<string>>()
  #requests = 0

  constructor(suite: Suite, files: readonly SourceFile[]) {
    const { checkout, options } = suite.lab
    const isShown = mayShow(checkout, options)
    this.#suite = suite
    this.#files = files.filter(({ path }) => isShown(path))
    this.#examples = suite.testFiles.filter(isShown)
    this.#context = contextFiles(checkout, options).map((path) => ({ path, text: textIn(checkout, path) }))
  }

  /** Spreads a round's samples over the files and their survivors, those least asked about first. */
  nextRound(outcomes: Outcomes): Request[] {
    const asked = (survivors: Survivor[]) => Math.min(...survivors.map(({ id }) => this.#timesAsked.get(id) ?? 0))
    const groups = this.#files
      .flatMap((file) => {
        const all = survivorsOf(file, outcomes).sort((a, b) => asked([a]) - asked([b]))
        const length = Math.ceil(all.length / SURVIVORS_A_PROMPT)
        return Array.from({ length }, (_, rank) => ({ file, rank, survivors: all.splice(0, SURVIVORS_A_PROMPT) }))
      })
      .sort((a, b) => asked(a.survivors) - asked(b.survivors) || a.rank - b.rank)
    const turns = Array.from({ length: this.#suite.lab.options.candidates }, (_, turn) => groups[turn % groups.length])
    return turns.flatMap((group) => (group ? this.#request(group.file, group.survivors) : []))
  }

  learn({ path }: SourceFile, lesson: string): void {
    this.#lessons.set(path, new Set(this.#lessons.get(path)).add(lesson))
  }

  #request(file: SourceFile, survivors: Survivor[]): Request {
    const { lab, reference } = this.#suite
    const index = this.#requests++
    const ids = survivors.map(({ id }) => id)
    const identity = JSON.stringify([index, ids, reference.tests.length])
    const suffix = createHash('sha256').update(identity).digest('hex').slice(0, 5)
    const home = homeFor(lab.checkout, file, this.#examples, suffix)
    for (const id of ids) this.#timesAsked.set(id, (this.#timesAsked.get(id) ?? 0) + 1)
    for (const shown of [file, home.example, ...this.#context]) if (shown) this.sent.add(shown.path)
    const brief = {
      ...home,
      source: file,
      survivors,
      runner: reference.tests.find((test) => test.file === home.example?.path)?.runner ?? reference.runners[0],
      context: this.#context,
      task: lab.options.task,
      lessons: [...(this.#lessons.get(file.path) ?? [])].slice(-MOST_LESSONS),
    }
    return { file, home, brief, index }
  }
}
