import { markdownTable } from 'markdown-table'
import type { Report } from '../report/report.ts'
import { clip } from '../words.ts'
import { contentOf, inlines, type Block, type Inline, type Text } from './blocks.ts'
import { oneLine, printable } from './plain.ts'
import { summarize } from './summary.ts'

interface Room {
  rows: number
  text: number
  code: number
  essential: number
}

/** Tried in turn until the page fits. */
const ROOMS: Room[] = [
  { rows: 300, text: 1500, code: 4000, essential: 200_000 },
  { rows: 300, text: 500, code: 600, essential: 100_000 },
  { rows: 40, text: 300, code: 300, essential: 30_000 },
  { rows: 10, text: 200, code: 100, essential: 8000 },
]

export function renderMarkdown(report: Report, { maxBytes }: { maxBytes: number }): string {
  const blocks = summarize(report)
  let parts: string[] = []
  const fits = () => Buffer.byteLength(parts.join('\n\n')) < maxBytes
  for (const room of ROOMS) {
    parts = blocks.map((block) => renderBlock(block, room))
    if (fits()) break
  }
  // What matters most comes first.
  while (parts.length > 1 && !fits()) parts.pop()
  return `${parts.join('\n\n')}\n`
}

function renderBlock(block: Block, room: Room): string {
  const text = (value: Text) =>
    inlines(value)
      .map((inline) => renderInline(inline, room))
      .join('')
  const leftOut = (all: unknown[]) =>
    all.length > room.rows ? `\n\n… and ${all.length - room.rows} more, in the report.` : ''
  switch (block.kind) {
    case 'heading':
      return `### ${text(block.text)}`
    case 'paragraph':
      return withoutMarker(text(block.text))
    case 'list':
      return (
        block.items
          .slice(0, room.rows)
          .map((item) => `- ${withoutMarker(text(item))}`)
          .join('\n') + leftOut(block.items)
      )
    case 'table': {
      const rows = [block.head, ...block.rows.slice(0, room.rows)].map((row) => row.map(text))
      return markdownTable(rows, { alignDelimiters: false }) + leftOut(block.rows)
    }
    case 'code': {
      const code = clip(printable(block.text).trimEnd(), block.essential ? room.essential : room.code)
      const fence = '`'.repeat((code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 3))
      return `${fence}${block.language}\n${code}\n${fence}`
    }
    case 'details': {
      const inner = block.blocks.slice(0, room.rows).map((child) => renderBlock(child, room))
      const summary = escapeHtml(clip(oneLine(block.summary), room.text))
      return `<details><summary>${summary}</summary>\n\n${inner.join('\n\n')}${leftOut(block.blocks)}\n\n</details>`
    }
  }
}

function renderInline(inline: Inline, room: Room): string {
  const content = clip(oneLine(contentOf(inline)), room.text)
  if (typeof inline === 'string' || content === '') return escapeMarkdown(content)
  if ('strong' in inline) return `**${escapeMarkdown(content)}**`
  return /[`|<@]/.test(content) ? `<code>${escapeMarkdown(content)}</code>` : `\`${content}\``
}

/** A zero-width space after @ and # keeps GitHub from notifying a person or linking an issue. */
function escapeHtml(text: string): string {
  return text.replace(
    /[&<>]|@|#(?=\d)/g,
    (mark) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[mark] ?? `${mark}\u200b`,
  )
}

function escapeMarkdown(text: string): string {
  return escapeHtml(text).replace(/[\\`*[\]|~$]|(?<![\p{L}\d])_|_(?![\p{L}\d])|:(?=\/\/)|(?<=www)\./gu, '\\$&')
}

/** At the start of a line, these would open a heading, a list or indented code. */
function withoutMarker(line: string): string {
  return line.trimStart().replace(/^[#+=-]|(?<=^\d+)[.)](?= )/, '\\$&')
}
