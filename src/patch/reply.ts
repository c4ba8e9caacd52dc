import { plainLines } from './apply.ts'
import { drafted, type Draft } from './draft.ts'
import { applyFileDiff, inFile, type Dialect } from './file-diff.ts'
import { createNames, type Names, type Setting } from './labels.ts'
import { LIMITS, Unusable } from './refusal.ts'
import { createReviser } from './revisions.ts'
import { searchAndReplace } from './search-replace.ts'
import { segmentsOf, type Segment } from './segments.ts'
import type { Reading, Tree } from './types.ts'
import { likeness, rewrite } from './whole-file.ts'

interface Reader {
  draft: Draft
  names: Names
  shown: readonly string[]
  apply: Dialect['apply']
}

const NOTHING = Buffer.alloc(0)

/** Reads diffs, search/replace blocks, `*** Begin Patch` and whole files. `cutOff`: the token limit ended the reply. */
export function readReply({ text, cutOff }: { text: string; cutOff: boolean }, tree: Tree, setting: Setting): Reading {
  return drafted(tree, (draft) => {
    if (text.length > LIMITS.replyCharacters) {
      throw new Unusable(`The reply is longer than the limit of ${LIMITS.replyCharacters} characters.`)
    }
    const lines = text.split(/\r?\n/)
    const { segments, open } = segmentsOf(lines)
    if (cutOff && (open || segments.length === 0)) {
      throw new Unusable('The token limit cut the reply off. Raise max_tokens in request-options if this is common.')
    }
    if (segments.length > LIMITS.replyBlocks) {
      throw new Unusable(`The reply holds more than the limit of ${LIMITS.replyBlocks} blocks.`)
    }
    const reader = { draft, names: createNames(tree, setting), shown: setting.shown, apply: createReviser() }
    if (segments.length === 0) segments.push(unfenced(lines, reader.names))
    const hasEdits = segments.some(({ kind }) => kind !== 'code')
    const seen = new Set<string>()
    let last: string | undefined
    for (const segment of segments) {
      if (segment.kind === 'code') {
        last = applyCode(segment, reader, hasEdits) ?? last
        continue
      }
      last = nameIn(segment.labels, reader.names) ?? last
      // Replies often repeat an edit in a summary.
      const key = JSON.stringify(segment.kind === 'diff' ? segment.diffs : [last, segment.body])
      if (seen.has(key)) continue
      seen.add(key)
      if (segment.kind === 'search')
        edit(draft, last ?? onlyFit(segment.body, reader), (old) => searchAndReplace(old, segment.body))
      else applyDiffs(segment, reader, last)
    }
    if (!hasEdits && !last) throw new Unusable('The reply holds no diff, no SEARCH/REPLACE block and no file.')
  })
}

/** A reply of nothing but code, perhaps under its file's name. */
function unfenced(lines: string[], names: Names): Segment {
  const start = lines.findIndex((line) => line.trim())
  const named = names.labelled(lines[start] ?? '') !== undefined
  const body = lines.slice(named ? start + 1 : start)
  return { kind: 'code', labels: named ? lines.slice(start, start + 1) : [], body }
}

function nameIn(labels: readonly string[], names: Names): string | undefined {
  const [only, second] = names.mentioned(labels[0] ?? '')
  return labels.map(names.labelled).find(Boolean) ?? (second ? undefined : only)
}

function edit(draft: Draft, path: string | undefined, change: (old: Buffer, path: string) => Buffer): void {
  if (!path) throw new Unusable('An edit names no file, and does not fit exactly one of those shown.')
  const old = draft.read(path)
  if (old?.mode === '120000') throw new Unusable(`${path} is a symbolic link.`)
  const bytes = inFile(old ? path : `${path}, which does not exist`, () => change(old?.bytes ?? NOTHING, path))
  draft.write(path, { bytes, mode: old?.mode ?? '100644' })
}

/** The one file among those shown that a block without a name can mean. */
function onlyFit(block: readonly string[], { draft, shown }: Reader, least = 0): string | undefined {
  const [best, next] = shown
    .map((path) => ({ path, score: likeness(draft.read(path)?.bytes ?? NOTHING, block) }))
    .sort((a, b) => b.score - a.score)
  return best && best.score >= least && best.score > (next ? next.score * 2 : -1) ? best.path : undefined
}

function applyDiffs({ diffs }: Segment & { kind: 'diff' }, reader: Reader, named: string | undefined): void {
  const dialect = { apply: reader.apply, resolve: reader.names.resolve }
  for (const diff of diffs) {
    if (diff.from !== undefined || diff.to !== undefined) applyFileDiff(reader.draft, diff, dialect)
    else {
      const quoted = diff.hunks.flatMap(({ lines }) => lines.map(({ text }) => text))
      edit(reader.draft, named ?? onlyFit(quoted, reader), (old, path) => reader.apply(old, diff.hunks, path))
    }
  }
}

/** Gives the file that the block stands for. Beside real edits, a block counts only as a new file under its name. */
function applyCode({ labels, body, fence }: Segment & { kind: 'code' }, reader: Reader, hasEdits: boolean) {
  const { draft, names } = reader
  const [first = ''] = body
  const inside = names.labelled(first)
  const isComment = /^\s*(#|\/[/*]|<!--)/.test(first)
  const ownName = inside && !first.startsWith('#!') && (isComment || draft.read(inside)) ? inside : undefined
  const label = names.labelled(labels[0] ?? '')
  const stated = [label, ownName].find((path) => path && draft.read(path)) ?? label ?? ownName
  const old = stated ? draft.read(stated) : undefined
  if (hasEdits && (old ? !label : !stated)) return undefined

  const resembles = (path: string) => likeness(draft.read(path)?.bytes ?? NOTHING, body) >= 2
  const mentioned = names.mentioned(labels[0] ?? '').filter(resembles)
  const path = stated ?? (mentioned.length === 1 ? mentioned[0] : onlyFit(body, reader, 2))
  if (!path) return undefined
  edit(draft, path, (bytes) => {
    const lines = plainLines(bytes)
    const block = ownName && first !== lines[0] ? body.slice(body[1]?.trim() ? 1 : 2) : body
    const hasFence = (some: readonly string[]) => some.some((line) => fence && line.startsWith(fence))
    if (hasFence(lines) && !hasFence(block)) throw new Unusable("the file's own ``` lines end the block too early")
    if (!block.some((line) => line.trim()) && lines.length > 0) throw new Unusable('the block is empty')
    return rewrite(bytes, block)
  })
  return path
}
