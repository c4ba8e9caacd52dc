import { StringDecoder } from 'node:string_decoder'
import { stripVTControlCharacters } from 'node:util'

export interface LineSplitter {
  write(chunk: Buffer | string): void
  end(): void
}

/** Cuts a stream into lines, without colours or carriage returns. Of a longer line, `limit` characters are kept. */
export function splitLines(onLine: (line: string) => void, limit = 16_384): LineSplitter {
  const decoder = new StringDecoder('utf8')
  let rest = ''
  const emit = (raw: string) => {
    let line = raw.length > limit ? raw.slice(0, limit) : raw
    if (line.endsWith('\r')) line = line.slice(0, -1)
    onLine(line.includes('\u001b') ? stripVTControlCharacters(line) : line)
  }
  return {
    write(chunk) {
      const text = typeof chunk === 'string' ? chunk : decoder.write(chunk)
      let from = 0
      for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', from)) {
        emit(rest + text.slice(from, end))
        rest = ''
        from = end + 1
      }
      if (rest.length < limit) rest += text.slice(from, from + limit)
    },
    end() {
      if (rest) emit(rest)
      rest = ''
    },
  }
}

/** A slice keeps the whole chunk that it was cut from in memory; a copy does not. */
export function detach(text: string): string {
  return Buffer.from(text).toString()
}
