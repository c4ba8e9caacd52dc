import { applyByContent, applyExactly } from './apply.ts'
import { drafted } from './draft.ts'
import { applyFileDiff } from './file-diff.ts'
import type { FileDiff, Hunk } from './hunk.ts'
import { LIMITS, Unusable } from './refusal.ts'
import { decode } from './text.ts'
import type { Reading, Tree } from './types.ts'
import { parseUnified } from './unified.ts'

/** Reads a patch file, however it was saved. A canonical diff comes back as the same patch. */
export function readDiff(bytes: Buffer, tree: Tree): Reading {
  return drafted(tree, (draft) => {
    if (bytes.length > LIMITS.patchBytes) {
      throw new Unusable(`It is larger than the limit of ${LIMITS.patchBytes / 2 ** 20} MiB for a patch.`)
    }
    const diffs = parseUnified(savedLines(bytes))
    if (diffs.length === 0) throw new Unusable('It holds no unified diff. Make it with git diff or diff -u.')
    for (const diff of diffs) applyFileDiff(draft, withDecodedNames(diff), { apply, resolve: (name) => name })
  })
}

/** One character a byte, since one diff can span files in several encodings. Undoes what saving it added. */
function savedLines(bytes: Buffer): string[] {
  const wide = /^(fffe|feff)/.test(bytes.toString('hex', 0, 2))
  let text = (wide ? Buffer.from(decode(bytes).text) : bytes).toString('latin1').replace(/^\xef\xbb\xbf/, '')
  // eslint-disable-next-line no-control-regex -- colour codes start with the escape character
  const COLOUR = /\x1b\[[\d;]*m/g
  if (text.split('\n').some((line) => line.startsWith('\x1b['))) text = text.replace(COLOUR, '')
  if (!text.includes('\n')) text = text.replaceAll('\r', '\n')
  if (/^(diff -|--- |@@ )[^\n]*/m.exec(text)?.[0].endsWith('\r')) text = text.replaceAll('\r\n', '\n')
  const lines = text.replace(/\n$/, '').split('\n')

  // The message of a `git format-patch` mail may itself look like a diff.
  let inMessage = false
  return lines.filter((line) => {
    if (/^From [0-9a-f]{40} /.test(line)) return (inMessage = true)
    if (line === '---' || line.startsWith('diff --git ')) inMessage = false
    return !inMessage
  })
}

const decoded = (byteText: string) => decode(Buffer.from(byteText, 'latin1')).text

function withDecodedNames(diff: FileDiff): FileDiff {
  return { ...diff, from: diff.from && decoded(diff.from), to: diff.to && decoded(diff.to) }
}

function apply(bytes: Buffer, hunks: readonly Hunk[]): Buffer {
  const asText = (hunk: Hunk) => ({ ...hunk, lines: hunk.lines.map((line) => ({ ...line, text: decoded(line.text) })) })
  return applyExactly(bytes, hunks) ?? applyByContent(bytes, hunks.map(asText))
}
