import { hunkLine, type FileDiff } from './hunk.ts'

/** Reads the lines between `*** Begin Patch` and `*** End Patch`. */
export function parseEnvelope(lines: readonly string[]): FileDiff[] {
  const files: FileDiff[] = []
  for (const line of lines) {
    const [, verb, name = ''] = /^\*\*\* (Add File|Update File|Delete File|Move to): *(.*\S)/.exec(line) ?? []
    const file = files.at(-1)
    if (verb === 'Move to' && file) file.to = name
    else if (verb) {
      const [from, to] = [verb === 'Add File' ? null : name, verb === 'Delete File' ? null : name]
      files.push({ from, to, bare: true, hunks: [{ lines: [] }] })
    } else if (line.startsWith('@@')) file?.hunks.push({ lines: [], heading: line.replace(/^@@(.*@@)?/, '').trim() })
    else if (line.startsWith('*** End of File')) Object.assign(file?.hunks.at(-1) ?? {}, { atEnd: true })
    else if (!line.startsWith('*** ')) file?.hunks.at(-1)?.lines.push(hunkLine(line))
  }
  return files.map((file) => ({ ...file, hunks: file.hunks.filter(({ lines }) => lines.length > 0) }))
}
