import { posix } from 'node:path'
import { languageOf } from '../syntax/parse.ts'
import { identifiersIn, linesOfTest, mentionsIn, subjectOf, wordsIn } from './clues.ts'
import { createIndex, importsOf, type Index } from './imports.ts'
import { readSource, sizeOf, type Passage, type Source } from './source.ts'
import type { FixBrief } from './types.ts'

/** How much of a large project is read. */
const READ = { files: 400, characters: 3_000_000 }
const FAILURES = 8
const CALL_DEPTH = 4
const OTHER_CODE = /\.(c|cc|cpp|h|hpp|cs|rb|php|kt|scala|swift|exs?|dart|lua|pl|sh|vue|svelte|sql)$/
/** Code that uses the product, as tests do. */
const ASIDE = /(^|\/)(examples?|bench(es|marks?)?|docs?|demos?)\//
const GENERATED = /\.min\.|\.d\.[cm]?ts$|(^|\/)(dist|vendor|third_party|node_modules)\//

export interface Ranking {
  /** The files of the failing tests. */
  tests: Source[]
  /** All others that were read, the likeliest to need the fix first. */
  sources: Source[]
}

/** Follows a failure from its tests and stack frames into the source. Every file in `wanted` is among the result. */
export function rankSources(
  brief: FixBrief,
  task: string,
  wanted: readonly string[],
  isShown: (path: string) => boolean,
): Ranking {
  const { tree, isProtected } = brief
  const index = createIndex(tree.paths)
  const failing = brief.failing.slice(0, FAILURES)
  const failure = [brief.output, ...failing.map(({ message }) => message ?? '')].join('\n')
  const frames = mentionsIn(failure, index, brief)
  const testPaths = new Set([
    ...failing.flatMap(({ file }) => file ?? []),
    ...frames.map(({ path }) => path).filter(isProtected),
  ])

  const evidence = new Map<string, number>()
  const credit = (paths: Iterable<string>, amount: number) => {
    for (const path of new Set(paths)) evidence.set(path, (evidence.get(path) ?? 0) + amount)
  }
  const subjectsInWords = [...testPaths].map((path) => posix.parse(path).name.replace(/test|spec/gi, ''))
  const subjects = new Set([...testPaths].map(subjectOf))
  const code = tree.paths.filter((path) => (languageOf(path) ?? OTHER_CODE.test(path)) && !GENERATED.test(path))
  const namesakes = code.filter((path) => subjects.has(subjectOf(path)) && !isProtected(path))
  const changed = brief.change?.paths ?? []
  credit(testPaths, 1)
  credit(
    frames.map(({ path }) => path),
    1,
  )
  credit(
    mentionsIn(task, index, brief).map(({ path }) => path),
    2,
  )
  credit(namesakes, 1 / Math.sqrt(namesakes.length))
  credit(changed, 2 / Math.sqrt(changed.length))

  const query = wordsIn([task, failure, ...subjectsInWords, ...failing.map(({ name }) => name)].join('\n'))
  const seeds = [...testPaths, ...wanted, ...evidence.keys()]
  const { read, nearness } = readAround(seeds, code, query, { brief, index, isShown })

  const start = new Map<Passage, number>()
  const mark = (path: string, from: number, to: number, weight: number) => {
    for (const passage of read.get(path)?.passages ?? []) {
      if (passage.start < to && passage.end > from) start.set(passage, Math.max(start.get(passage) ?? 0, weight))
    }
  }
  let testText = ''
  failing.forEach((test, order) => {
    const source = read.get(test.file ?? '')
    const range = source && linesOfTest(test, source)
    if (!range) return
    mark(source.path, range.start, range.end, 1 - order / FAILURES / 2)
    testText += `${source.lines.slice(range.start, range.end).join('\n')}\n`
  })
  for (const { path, line } of frames) {
    if (line) mark(path, line - 1, line, 0.8)
    if (line && !testText && testPaths.has(path))
      testText +=
        read
          .get(path)
          ?.lines.slice(Math.max(0, line - 8), line)
          .join('\n') ?? ''
  }
  testText ||= [...testPaths].map((path) => read.get(path)?.lines.join('\n').slice(0, 5000) ?? '').join('\n')

  const all = [...read.values()]
  const byCalls = followCalls(all, `${testText}\n${task}`, start, nearness)
  const byWords = matchWords(all, query, wordsIn(testText))
  for (const source of all) {
    const near = nearness.get(source.path) ?? 0
    // The other tests in a failing test's file sound much like it, and add nothing.
    const hasFailure = isProtected(source.path) && source.passages.some((passage) => start.has(passage))
    const byEar = hasFailure ? 0.02 : 0.6 + near / 2
    for (const passage of source.passages) {
      passage.score = 2 * (start.get(passage) ?? 0) + (byCalls.get(passage) ?? 0) + (byWords.get(passage) ?? 0) * byEar
    }
    const best = source.passages.map((passage) => passage.score - 1.5 * (start.get(passage) ?? 0)).sort((a, b) => b - a)
    const content = best.slice(0, 3).reduce((sum, score, place) => sum + score / 3 ** place, 0)
    const named = [...wordsIn(posix.parse(source.path).name)]
    const inName = named.filter((word) => query.has(word)).length / Math.max(1, named.length)
    source.score = (evidence.get(source.path) ?? 0) + content + near / 2 + inName / 2
    if (isProtected(source.path) || (ASIDE.test(source.path) && !nearness.has(source.path))) source.score /= 5
  }
  return {
    tests: [...testPaths].filter(isProtected).flatMap((path) => read.get(path) ?? []),
    sources: all.filter(({ path }) => !testPaths.has(path) || !isProtected(path)).sort((a, b) => b.score - a.score),
  }
}

/** Reads the seeds, then what they import, nearest first, then other code whose path sounds like the failure. */
function readAround(
  seeds: readonly string[],
  code: readonly string[],
  query: Set<string>,
  { brief, index, isShown }: { brief: FixBrief; index: Index; isShown: (path: string) => boolean },
) {
  const read = new Map<string, Source>()
  const nearness = new Map(seeds.map((path) => [path, 1]))
  const echo = (path: string) => [...wordsIn(path.replace(/\.\w+$/, ''))].filter((word) => query.has(word)).length
  let characters = 0
  const hasRoom = (share: number) => read.size < READ.files * share && characters < READ.characters * share
  const load = (path: string) => {
    const file = !read.has(path) && isShown(path) ? brief.tree.read(path) : undefined
    if (!file) return undefined
    const source = readSource(path, file.bytes)
    characters += sizeOf(source)
    return read.set(path, source).get(path)
  }
  const byEcho = (paths: readonly string[]) =>
    paths
      .map((path) => ({
        path,
        worth: (1 + echo(path)) * (nearness.get(path) ?? 1) * (path.startsWith(brief.directory) ? 2 : 1),
      }))
      .sort((a, b) => b.worth - a.worth)
      .map(({ path }) => path)

  for (let layer = [...nearness.keys()], depth = 0; layer.length > 0; depth++) {
    const next: string[] = []
    for (const path of layer) {
      const source = hasRoom(depth === 0 ? 2 : 0.8) ? load(path) : undefined
      const imports = source ? importsOf(path, source.lines.join('\n'), index) : []
      for (const imported of imports) {
        if (!nearness.has(imported)) next.push(imported)
        const near = (nearness.get(path) ?? 0) * Math.max(0.4, 0.9 - imports.length / 40)
        nearness.set(imported, Math.max(nearness.get(imported) ?? 0, near))
      }
    }
    layer = byEcho(next)
  }
  for (const path of byEcho(code)) {
    if (!hasRoom(1)) break
    if (!brief.isProtected(path)) load(path)
  }
  return { read, nearness }
}

/** Weight flows from the names in the failing tests to their definitions, and on to the names that those use. */
function followCalls(sources: Source[], testText: string, start: Map<Passage, number>, nearness: Map<string, number>) {
  const definers = new Map<string, { passage: Passage; path: string; share: number }[]>()
  for (const { path, passages } of sources) {
    for (const passage of passages) {
      passage.owners.forEach(({ name, start: first, end }, depth) => {
        // Naming a class says little about each of its methods.
        const share = depth === 0 || first === passage.start ? 1 : Math.min(0.7, 30 / (end - first))
        ;(definers.get(name) ?? definers.set(name, []).get(name))?.push({ passage, path, share })
      })
    }
  }
  const reached = new Map<Passage, number>()
  const followed = new Set<string>()
  let callers = [
    { text: testText, weight: 1 },
    ...[...start].map(([{ text }, weight]) => ({ text, weight: weight / 2 })),
  ]
  for (let depth = 0; depth < CALL_DEPTH; depth++) {
    const names = new Map<string, number>()
    for (const { text, weight } of callers) {
      for (const name of identifiersIn(text))
        if (!followed.has(name)) names.set(name, Math.max(names.get(name) ?? 0, weight))
    }
    const fresh = new Map<Passage, number>()
    for (const [name, weight] of names) {
      followed.add(name)
      const places = definers.get(name) ?? []
      const files = new Set(places.map(({ path }) => path)).size
      for (const { passage, path, share } of places) {
        const flow = (weight * share * (0.4 + 0.6 * (nearness.get(path) ?? 0))) / Math.sqrt(files)
        if (flow > (reached.get(passage) ?? 0)) for (const map of [fresh, reached]) map.set(passage, flow)
      }
    }
    callers = [...fresh]
      .sort(([, a], [, b]) => b - a)
      .slice(0, 60)
      .map(([{ text }, flow]) => ({ text, weight: flow * 0.65 }))
  }
  return reached
}

/** From 0 to 1: how many rare words a passage shares with the task and the failure, and with the failing tests. */
function matchWords(sources: Source[], query: Set<string>, testWords: Set<string>): Map<Passage, number> {
  const counts = new Map<string, number>()
  const found = sources
    .flatMap(({ passages }) => passages)
    .map((passage) => {
      const words = wordsIn(passage.text)
      const shared = [...words].filter((word) => query.has(word) || testWords.has(word))
      for (const word of shared) counts.set(word, (counts.get(word) ?? 0) + 1)
      return { passage, shared, size: words.size }
    })
  const rarity = (word: string) =>
    Math.log(1 + found.length / (counts.get(word) ?? 1)) ** 2 * (query.has(word) ? 1 : 0.5)
  const scores = found.map(({ passage, shared, size }) => {
    return [passage, shared.reduce((sum, word) => sum + rarity(word), 0) / Math.sqrt(size + 20)] as const
  })
  const tests = new Set(sources.filter(({ path }) => /test|spec/i.test(path)).flatMap(({ passages }) => passages))
  const top = scores.reduce((most, [passage, score]) => (tests.has(passage) ? most : Math.max(most, score)), 1)
  return new Map(scores.map(([passage, score]) => [passage, Math.min(1, score / top)]))
}
