import { styleText } from 'node:util'
import type { Report } from '../report/report.ts'
import { clip } from '../words.ts'
import { contentOf, inlines, type Block, type Text } from './blocks.ts'
import { inertInLogs, oneLine, printable } from './plain.ts'
import { summarize } from './summary.ts'

const MOST_ROWS = 300

export function renderTerminal(report: Report, { colour }: { colour: boolean }): string {
  const style = (format: 'bold' | 'green' | 'red', text: string) =>
    colour ? styleText(format, text, { validateStream: false }) : text
  const diffLine = (line: string) =>
    line.startsWith('+') ? style('green', line) : line.startsWith('-') ? style('red', line) : line

  const render = (block: Block): string[] => {
    switch (block.kind) {
      case 'heading':
        return [style('bold', plain(block.text))]
      case 'paragraph':
        return [plain(block.text)]
      case 'list':
        return [
          block.items
            .slice(0, MOST_ROWS)
            .map((item) => `- ${plain(item)}`)
            .join('\n'),
        ]
      case 'table':
        return [columns([block.head, ...block.rows.slice(0, MOST_ROWS)].map((row) => row.map(plain)))]
      case 'code': {
        const lines = clip(printable(block.text).trimEnd(), 20_000).split('\n')
        return [lines.map((line) => `  ${block.language === 'diff' ? diffLine(line) : line}`).join('\n')]
      }
      case 'details':
        return []
    }
  }
  return inertInLogs(`${summarize(report).flatMap(render).join('\n\n')}\n`)
}

function plain(text: Text): string {
  return oneLine(inlines(text).map(contentOf).join(''))
}

function columns(rows: string[][]): string {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)))
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n')
}
