import { isChange, isOld, type Hunk, type HunkLine, type Splice } from './hunk.ts'
import { indentOf, reindenter, type Twin } from './indent.ts'
import { createMatcher, squeeze, type Alignment, type Matcher } from './match.ts'
import { Unusable } from './refusal.ts'

/** A hunk, or a part of one, with the places where it could go. */
interface Piece {
  hunk: Hunk
  places: Alignment[]
}

const ELLIPSIS = /^\s*(#|\/\/)?\s*(\.\.\.|…)/

/** Finds each hunk by its content. Line numbers, headings and order only choose among places that fit equally. */
export function placeHunks(lines: readonly string[], hunks: readonly Hunk[]): Splice[] {
  const file = createMatcher(lines)
  const pieces = hunks
    .flatMap((hunk) => tidy(hunk, file))
    .flatMap((hunk) => {
      const places = wholePlaces(hunk, file)
      return places.length > 0 ? [{ hunk, places }] : placeEachChange(hunk, file)
    })
  narrow(pieces, file)
  const splices = pieces.flatMap(({ hunk, places }) => {
    const [place, second] = places
    if (!place || second) throw new Unusable(`the text at ${quoted(hunk)} occurs in ${places.length} places`)
    return splicesOf(hunk, place, lines)
  })
  const distinct = [...new Map(splices.map((splice) => [JSON.stringify(splice), splice])).values()]
  distinct.sort((a, b) => a.from - b.from || a.to - b.to)
  if (distinct.some(({ from }, index) => from < (distinct[index - 1]?.to ?? 0))) {
    throw new Unusable('two edits change the same lines')
  }
  return distinct
}

const texts = (lines: readonly HunkLine[]) => lines.filter(isOld).map(({ text }) => text)
const startOf = (place: Alignment) => place.find((index) => index !== undefined) ?? 0

function quoted({ lines }: Hunk): string {
  const filled = lines.filter(({ text }) => text.trim())
  const line = filled.find(({ mark }) => mark === '-') ?? filled.find(isOld) ?? filled[0]
  return JSON.stringify(line?.text.trim().slice(0, 80) ?? '')
}

/** Cuts off prose, and cuts the hunk in two where `...` stands for lines left out. */
function tidy(hunk: Hunk, file: Matcher): Hunk[] {
  const known = (text: string) => file.placesOf(text).length > 0
  const hunks: Hunk[] = [{ ...hunk, lines: [] }]
  for (const [index, line] of hunk.lines.entries()) {
    if (!isChange(line) && ELLIPSIS.test(line.text) && !known(line.text)) hunks.push({ lines: [] })
    else if (line.mark !== '?' || known(line.text)) hunks.at(-1)?.lines.push(line)
    else if (hunk.lines.slice(index).some(({ mark, text }) => mark === '+' || (mark === '-' && known(text)))) {
      throw new Unusable(`the line ${quoted({ lines: [line] })} has no mark and is not in the file`)
    } else break
  }
  return hunks.filter(({ lines }) => lines.some(isChange))
}

/** A hunk without old lines is placed by one entry: the index before which it goes. */
function wholePlaces(hunk: Hunk, file: Matcher): Alignment[] {
  const old = texts(hunk.lines)
  if (old.length > 0) return file.find(old)
  if (file.lines.length === 0 || hunk.atEnd) return [[file.lines.length]]
  if (hunk.start !== undefined) return [[Math.min(hunk.start, file.lines.length)]]
  throw new Unusable(`no line shows where ${quoted(hunk)} goes`)
}

/** For a hunk whose context is partly wrong or has gaps: each run of changed lines goes where most context agrees. */
function placeEachChange(hunk: Hunk, file: Matcher): Piece[] {
  return runsOf(hunk.lines).map(([start, end]) => {
    const run = hunk.lines.slice(start, end)
    const [above, below] = [hunk.lines.slice(0, start).filter(isOld).reverse(), hunk.lines.slice(end).filter(isOld)]
    const removed = texts(run)
    const choices = removed.some((text) => text.trim())
      ? file.find(removed).map((place) => {
          const last = place.findLast((index) => index !== undefined) ?? 0
          const agreed =
            file.agreement(texts(above), startOf(place) - 1, -1) + file.agreement(texts(below), last + 1, 1)
          return { lines: run, place, agreed, enough: agreed > 0 || squeeze(removed.join('')).length >= 16 }
        })
      : insertionChoices(run, above, below, file)
    const [best, ...others] = choices.sort((a, b) => b.agreed - a.agreed)

    if (best && others.some(({ agreed }) => agreed > best.agreed - 2)) {
      throw new Unusable(
        `the text at ${quoted({ lines: [...run, ...above, ...below] })} fits several places, and none exactly`,
      )
    }
    if (!best?.enough) throw new Unusable(`the text at ${quoted({ lines: [...run, ...above, ...below] })} is not there`)
    return { hunk: { lines: best.lines }, places: [best.place] }
  })
}

/** Lines that are only added hang on the nearest context line above them, or below. */
function insertionChoices(run: HunkLine[], above: HunkLine[], below: HunkLine[], file: Matcher) {
  const nearest = (side: HunkLine[]) => side.slice(0, side.findIndex(({ text }) => text.trim()) + 1)
  const kept = (side: HunkLine[]) => nearest(side).map((line): HunkLine => ({ ...line, mark: ' ' }))
  const [up, down] = [kept(above).reverse(), kept(below)]
  const agreement = (last: number) =>
    [file.agreement(texts(above), last, -1), file.agreement(texts(below), last + 1, 1)] as const
  const choice = (lines: HunkLine[], last: number, anchor: number) => {
    const agreed = agreement(last)[0] + agreement(last)[1]
    const place = file.find(texts(lines)).find((found) => found.includes(anchor))
    return place ? [{ lines, place, agreed, enough: agreed >= 2 }] : []
  }
  const anchors = (line: HunkLine | undefined) => (line ? file.placesOf(line.text) : [])
  return [
    ...anchors(up[0]).flatMap((index) => choice([...up, ...run], index, index)),
    ...anchors(down.at(-1))
      .filter((index) => agreement(index - 1)[0] === 0)
      .flatMap((index) => choice([...run, ...down], index - 1, index)),
  ]
}

function runsOf(lines: readonly HunkLine[]): [number, number][] {
  const marks = lines.map((line) => (isChange(line) ? 'x' : ' ')).join('')
  return [...marks.matchAll(/x+/g)].map(({ 0: run, index }) => [index, index + run.length])
}

function narrow(pieces: Piece[], file: Matcher): void {
  const keep = (piece: Piece, fits: (start: number, place: Alignment) => boolean) => {
    const places = piece.places.filter((place) => fits(startOf(place), place))
    if (places.length > 0) piece.places = places
  }
  let shift = 0
  for (const piece of pieces) {
    const { start, heading, atEnd } = piece.hunk
    if (atEnd) keep(piece, (_, place) => place.includes(file.lines.length - 1))
    if (start !== undefined) keep(piece, (found) => found === start + shift)
    if (start !== undefined) keep(piece, (found) => found === start)
    if (heading && piece.places.length > 1) keep(piece, (found) => isUnder(heading, found, file.lines))
    if (start !== undefined && piece.places.length === 1) shift = startOf(piece.places[0] ?? []) - start
  }
  // Hunks come in the file's order, so each lies after the first place of the one before and before the last of the next.
  pieces.forEach((piece, index) => {
    const previous = pieces[index - 1]?.places[0]
    if (previous) keep(piece, (found) => found > startOf(previous))
  })
  pieces.toReversed().forEach((piece, index, reversed) => {
    const next = reversed[index - 1]?.places.at(-1)
    if (next) keep(piece, (found) => found < startOf(next))
  })
}

/** Whether the line at `index` is, or is indented under, a line that starts with `heading`. */
function isUnder(heading: string, index: number, lines: readonly string[]): boolean {
  let depth = Infinity
  for (let at = index; at >= 0 && depth > 0; at--) {
    const line = lines[at] ?? ''
    if (!line.trim() || /^\s*[)\]{]/.test(line) || indentOf(line).length >= depth) continue
    if (squeeze(line).startsWith(squeeze(heading))) return true
    depth = indentOf(line).length
  }
  return false
}

function splicesOf({ lines }: Hunk, place: Alignment, file: readonly string[]): Splice[] {
  if (!lines.some(isOld)) return [{ from: startOf(place), to: startOf(place), added: lines }]
  let next = 0
  const indexes = lines.map((line) => (isOld(line) ? place[next++] : undefined))
  const twins = lines.flatMap((line, at): Twin[] =>
    indexes[at] === undefined ? [] : [[line, file[indexes[at]] ?? '']],
  )
  const reindent = twins.some(([, real]) => real.trim()) ? reindenter(twins) : (text: string) => text
  return runsOf(lines).map(([start, end]) => {
    const removed = indexes.slice(start, end).filter((index) => index !== undefined)
    const above = indexes.slice(0, start).findLast((index) => index !== undefined)
    const from = removed[0] ?? (above === undefined ? startOf(place) : above + 1)
    const added = lines.slice(start, end).filter(({ mark }) => mark === '+')
    const to = removed.length > 0 ? (removed.at(-1) ?? 0) + 1 : from
    return { from, to, added: added.map((line) => ({ ...line, text: reindent(line.text) })) }
  })
}
