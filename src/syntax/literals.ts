import { is, textOf, type PlainNode } from './plain.ts'

export type Value = string | number

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', 0: '\0', b: '\b', f: '\f', v: '\v' }

function unescape(body: string): string {
  return body.replace(/\\(?:x(\p{AHex}{2})|u(\p{AHex}{4})|u\{(\p{AHex}{1,5})\}|([^]))/gu, (_, ...groups: string[]) => {
    const [byte, unit, point, other = ''] = groups
    const hex = byte ?? unit ?? point
    if (hex) return String.fromCodePoint(parseInt(hex, 16))
    return ESCAPES[other] ?? (/['"`\\]/.test(other) ? other : `\\${other}`)
  })
}

/** The value of a number or of a string without substitutions. */
export function literalValue(node: PlainNode): Value | undefined {
  if (is(node, 'number')) {
    const text = textOf(node).replaceAll('_', '')
    const suffix = /^0x/i.test(text) ? /([iu](\d+|size)|[nlL])$/ : /([iuf](\d+|size)|[nlLfFdD])$/
    const value = Number(text.replace(suffix, ''))
    return Number.isNaN(value) ? undefined : value
  }
  if (!is(node, 'string') || node.children.some(({ type }) => /interpolation|substitution/.test(type))) return undefined
  const [, prefix = '', quote, body = ''] = /^([a-zA-Z]*)#*("""|'''|["'`])([^]*)\2#*$/.exec(textOf(node)) ?? []
  const isRaw = /r/i.test(prefix) || (quote === '`' && node.source.language === 'go')
  return isRaw ? body : unescape(body)
}
