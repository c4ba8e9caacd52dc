import { isUtf8 } from 'node:buffer'
import type { FileState } from './types.ts'

interface Decoded {
  /** A byte order mark stays in it. */
  text: string
  encode: (text: string) => Buffer
}

/** One character for each byte, whatever the encoding. */
function asBytes(bytes: Buffer): Decoded {
  // What a one-byte encoding cannot hold is written as UTF-8 rather than lost.
  const narrow = (text: string) => text.replace(/[^\0-\xff]+/g, (wide) => Buffer.from(wide).toString('latin1'))
  return { text: bytes.toString('latin1'), encode: (text) => Buffer.from(narrow(text), 'latin1') }
}

/** Reads UTF-8, UTF-16 with a byte order mark, or else Latin-1, so that `encode(text)` gives the same bytes back. */
export function decode(bytes: Buffer): Decoded {
  if (isUtf8(bytes)) return { text: bytes.toString(), encode: (text) => Buffer.from(text) }
  const mark = bytes.length % 2 === 0 ? bytes.readUInt16BE() : 0
  if (mark === 0xfffe) return { text: bytes.toString('utf16le'), encode: (text) => Buffer.from(text, 'utf16le') }
  if (mark !== 0xfeff) return asBytes(bytes)
  return {
    text: Buffer.from(bytes).swap16().toString('utf16le'),
    encode: (text) => Buffer.from(text, 'utf16le').swap16(),
  }
}

/** Empty for a file that is not there. */
export const textIn = (state: FileState | undefined): string => (state ? decode(state.bytes).text : '')

/** Each line keeps its ending, so that joining them gives the text back. */
export function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? []
}
