import { UserError } from '../errors.ts'
import { readTestsReply, reviewPrompt, testsPrompt } from '../model/tests-prompt.ts'
import type { Answer, Model } from '../model/types.ts'
import { createDraft, type Draft, type DraftTest } from '../mutation/drafts/draft.ts'
import { repair } from '../mutation/drafts/repair.ts'
import { objectionTo } from '../mutation/drafts/vet.ts'
import { isAlive, isKill } from '../mutation/score.ts'
import { keepMutants } from '../mutation/select.ts'
import type { Outcomes, SourceFile } from '../mutation/types.ts'
import type { PossibleBug } from '../report/mutation.ts'
import { descend, isProse, parsePlain, type PlainNode } from '../syntax/plain.ts'
import { proveDraft, REASONS, screenDraft, type Dropped, type Passing, type Proven } from '../trial/mutants-draft.ts'
import { textIn, type Suite } from '../trial/mutants-suite.ts'
import { tryMutants } from '../trial/mutants.ts'
import { clip, plural } from '../words.ts'
import { Briefs, type Request } from './strengthen-briefs.ts'

const mentions = (text: string, { name }: DraftTest) =>
  text
    .split(name)
    .slice(1)
    .some((rest) => !/^\w/.test(rest))

/** Asks a model for tests, round by round, and keeps those that prove their worth. */
export class TestWriter {
  /** The project with the tests kept so far. */
  suite: Suite
  readonly outcomes: Outcomes
  readonly possibleBugs: PossibleBug[] = []
  readonly equivalentClaims = new Map<string, string>()
  readonly dropped = new Map<string, number>()
  readonly briefs: Briefs

  readonly #model: Model
  readonly #files: readonly SourceFile[]
  readonly #seen = new Set<string>()

  constructor(model: Model, suite: Suite, files: readonly SourceFile[], outcomes: Outcomes) {
    this.suite = suite
    this.outcomes = outcomes
    this.#model = model
    this.#files = files
    this.briefs = new Briefs(suite, files)
  }

  /** Gives the number of tests kept, or nothing if no survivor may be shown. */
  async round(): Promise<number | undefined> {
    const { lab } = this.suite
    const requests = this.briefs.nextRound(this.outcomes)
    if (requests.length === 0) return undefined
    lab.emit({
      type: 'stage',
      text: `Asking ${this.#model.names.join(', ')} for ${plural(requests.length, 'test file')}`,
    })
    const asked = requests.map((request) => {
      const { brief, index } = request
      const answer = this.#model.ask({ prompt: (budget) => testsPrompt(brief, budget), index, signal: lab.signal })
      // It is awaited only when its turn comes.
      answer.catch(() => undefined)
      return { request, answer }
    })

    // Replies are judged in the order of the requests, so that their timing changes nothing.
    let kept = 0
    const answers: Answer[] = []
    for (const { request, answer: coming } of asked) {
      const answer = await coming
      answers.push(answer)
      if (answer.kind === 'text') kept += await this.#consider(request, answer.text)
      else this.#count('requests got no reply')
    }
    const [first] = answers
    const isFirstRound = requests[0]?.index === 0
    if (isFirstRound && first?.kind === 'lost' && answers.every(({ kind }) => kind === 'lost')) {
      throw new UserError(`No request got a reply. ${first.reason}`)
    }
    return kept
  }

  async #consider(request: Request, text: string): Promise<number> {
    const { file, home, brief } = request
    const { code, bugs, equivalent } = readTestsReply(text)
    for (const [number, claim] of equivalent) {
      const survivor = brief.survivors[number - 1]
      if (survivor) this.equivalentClaims.set(survivor.id, claim)
    }
    const identity = `${file.path}\n${code}`
    const source = await parsePlain(file.path, file.text)
    if (!source || this.#seen.has(identity)) return 0
    this.#seen.add(identity)

    // The patches of shards are joined unseen, which is safe only for new files.
    const isFree = (path: string) => !this.suite.lab.options.shard || !this.suite.tree.read(path)
    let dropped: Dropped[] = []
    let objections: string[] = ['replies held no test']
    let proven: Proven | undefined
    let written: readonly DraftTest[] = []
    for (const path of [home.path, home.fallback ?? []].flat().filter(isFree)) {
      const draft = await createDraft(
        path,
        await repair(code, home, path, file),
        textIn(this.suite.tree, path),
        home.suffix,
      )
      if (!draft?.tests.length) break
      written = draft.tests
      const verdicts = written.map((test) =>
        bugs.some((bug) => mentions(bug, test)) ? 'were in doubt' : objectionTo(test, draft, source, file.path),
      )
      objections = verdicts.flatMap((verdict) => verdict ?? [])
      dropped = []
      const passing = await screenDraft(
        this.suite,
        draft,
        written.filter((_, index) => !verdicts[index]),
        dropped,
      )
      proven = passing && (await this.#prove(request, draft, passing, source, dropped))
      const mayRunElsewhere = ({ reason }: Dropped) =>
        reason === REASONS.uncollected || reason === REASONS.broken || (reason === REASONS.idle && !brief.runner)
      if (proven || dropped.length === 0 || !dropped.every(mayRunElsewhere)) break
    }

    for (const bug of bugs)
      this.#suspect(
        file,
        bug,
        written.find((test) => mentions(bug, test)),
      )
    for (const reason of objections) this.#count(reason)
    for (const drop of dropped) this.#learn(file, drop)
    if (proven) await this.#keep(file, proven)
    return proven?.tests.length ?? 0
  }

  async #prove(
    request: Request,
    draft: Draft,
    passing: Passing,
    source: PlainNode,
    dropped: Dropped[],
  ): Promise<Proven | undefined> {
    const alive = this.#alive((path) => path === request.file.path)
    const proven = await proveDraft(this.suite, draft, passing, alive, dropped)
    const { brief, index, file } = request
    if (!proven || (brief.task === undefined && !descend(source).some(isProse))) return proven

    const code = proven.tests.map((test) => test.code).join('\n\n')
    const { signal } = this.suite.lab
    const review = await this.#model.ask({ prompt: (budget) => reviewPrompt(brief, code, budget), index, signal })
    const doubts = review.kind === 'text' ? readTestsReply(review.text).bugs : []
    const sound = proven.tests.filter((test) => {
      const doubt = doubts.find((bug) => mentions(bug, test))
      if (doubt) this.#suspect(file, doubt, test)
      if (doubt) this.#count('were in doubt')
      return !doubt
    })
    if (sound.length === proven.tests.length) return proven
    const rest = await screenDraft(this.suite, draft, sound, dropped)
    return rest && proveDraft(this.suite, draft, rest, alive, dropped)
  }

  async #keep(file: SourceFile, { suite, outcomes }: Proven): Promise<void> {
    const { tests, testFiles } = this.suite
    const elsewhere = await tryMutants(
      suite,
      this.#alive((path) => path !== file.path),
    )
    for (const [id, outcome] of [...outcomes, ...elsewhere.outcomes]) {
      if (outcome.status !== 'unreached' && !isKill(this.outcomes.get(id))) this.outcomes.set(id, outcome)
    }
    this.suite = { ...suite, tests: [...tests, ...suite.tests], testFiles, partial: false }
  }

  #alive(isWanted: (path: string) => boolean): SourceFile[] {
    return keepMutants(this.#files, ({ id, file }) => isWanted(file) && isAlive(this.outcomes.get(id)))
  }

  #learn(file: SourceFile, { test, reason, detail = '' }: Dropped): void {
    this.#count(reason)
    const lines = detail.split('\n').map((line) => line.trim())
    const gist = clip(lines.find((line) => /error|assert|expect|want/i.test(line)) ?? lines[0] ?? '', 200)
    if (reason === REASONS.failing) this.#suspect(file, `It fails on the current code: ${gist}`, test)
    // Any other output may come from tests that the model must not see.
    const isOwnOutput = reason === REASONS.failing || this.suite.lab.options.holdoutFiles.length === 0
    if (gist && isOwnOutput) this.briefs.learn(file, `${test.name}: ${gist}`)
  }

  #suspect({ path }: SourceFile, reason: string, test: DraftTest | undefined): void {
    const bug = { file: path, test: test?.name ?? '', reason, source: clip(test?.code ?? '', 2000) }
    const isKnown = this.possibleBugs.some(
      (known) => known.file === path && known.reason === reason && known.test === bug.test,
    )
    if (!isKnown) this.possibleBugs.push(bug)
  }

  #count(reason: string): void {
    this.dropped.set(reason, (this.dropped.get(reason) ?? 0) + 1)
  }
}
