import type { Progress } from '../progress.ts'
import { clip } from '../words.ts'
import { inertInLogs, oneLine } from './plain.ts'

export function progressLine(progress: Progress): string {
  const text = clip(oneLine(progress.text), 300)
  if (progress.type === 'stage') return inertInLogs(text)
  return inertInLogs(
    `  ${progress.id}  ${progress.type === 'judged' ? `${progress.status}${text && ': '}` : '… '}${text}`,
  )
}
