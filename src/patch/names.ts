const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }

/** As git writes a path in a diff's header. */
export function quote(path: string): string {
  const escaped = path.replace(/["\\]|[^ -~\xa0-\uffff]/g, (character) =>
    '"\\'.includes(character)
      ? `\\${character}`
      : [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join(''),
  )
  return escaped === path ? path : `"${escaped}"`
}

/** Each octal escape becomes one character, so the result is bytes that are still to be decoded. */
export function unquote(name: string): string {
  if (!/^".*"$/s.test(name)) return name
  return name
    .slice(1, -1)
    .replace(/\\([0-7]{3})|\\(.)/g, (_, octal: string | undefined, letter: string) =>
      octal ? String.fromCharCode(parseInt(octal, 8)) : (ESCAPES[letter] ?? letter),
    )
}
