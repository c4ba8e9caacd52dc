import { createHash } from 'node:crypto'
import { deflateSync, inflateSync } from 'node:zlib'
import { LIMITS, Unusable } from './refusal.ts'

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~'
/** A line starts with the letter for its number of bytes. */
const LENGTHS = DIGITS.slice(10, 62)

export function blobId(bytes: Buffer | undefined): string {
  return bytes ? createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex') : '0'.repeat(40)
}

/** The body of a `GIT binary patch`. It is not compressed, since builds of zlib compress differently. */
export function writeLiteral(bytes: Buffer): string {
  const packed = deflateSync(bytes, { level: 0 })
  let text = `literal ${bytes.length}\n`
  for (let start = 0; start < packed.length; start += LENGTHS.length) {
    const line = Buffer.alloc(LENGTHS.length)
    const length = packed.copy(line, 0, start)
    text += LENGTHS.charAt(length - 1)
    for (let at = 0; at < length; at += 4) {
      const word = line.readUInt32BE(at)
      text += [4, 3, 2, 1, 0].map((power) => DIGITS.charAt(Math.floor(word / 85 ** power) % 85)).join('')
    }
    text += '\n'
  }
  return `${text}\n`
}

/** `lines` are the forward half of a `GIT binary patch`, from its `literal` or `delta` line. */
export function readBinary([head = '', ...lines]: string[], before: Buffer): Buffer {
  try {
    const data = inflateSync(Buffer.concat(lines.map(readLine)), { maxOutputLength: LIMITS.patchBytes })
    return head.startsWith('delta') ? applyDelta(data, before) : data
  } catch {
    throw new Unusable('A binary patch is damaged or too large. Make it again with git diff --binary.')
  }
}

function readLine(line: string): Buffer {
  const bytes = Buffer.alloc(LENGTHS.length)
  for (let group = 0; group * 5 + 1 < line.length; group++) {
    let word = 0
    for (const digit of line.slice(group * 5 + 1, group * 5 + 6)) word = word * 85 + DIGITS.indexOf(digit)
    bytes.writeUInt32BE(word, group * 4)
  }
  return bytes.subarray(0, LENGTHS.indexOf(line.charAt(0)) + 1)
}

/** The delta format of git's pack files: two sizes, then instructions to copy from `before` or to insert. */
function applyDelta(delta: Buffer, before: Buffer): Buffer {
  let at = 0
  const next = () => delta.readUInt8(at++)
  const size = (): number => {
    const byte = next()
    return (byte & 0x7f) + (byte & 0x80 ? size() * 0x80 : 0)
  }
  const sparse = (present: number) =>
    [0, 1, 2, 3].reduce((sum, place) => sum + (present & (1 << place) ? next() * 256 ** place : 0), 0)
  const [sizeBefore, sizeAfter] = [size(), size()]
  if (sizeBefore !== before.length || sizeAfter > LIMITS.patchBytes) throw new RangeError('wrong size')
  const after = Buffer.alloc(sizeAfter)
  let written = 0
  while (at < delta.length) {
    const code = next()
    const start = code & 0x80 ? sparse(code & 0xf) : at
    if (code & 0x80) written += before.copy(after, written, start, start + (sparse((code >> 4) & 7) || 0x10000))
    else written += delta.copy(after, written, start, (at += code))
  }
  if (written !== sizeAfter) throw new RangeError('wrong size')
  return after
}
