import { stripVTControlCharacters } from 'node:util'

/** Without colour codes, and without the control and direction characters that could disguise a text. */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, '\ufffd')
}

export function oneLine(text: string): string {
  return printable(text).replace(/\s*[\n\t]\s*/g, ' ')
}

/** A runner obeys `::name` at the start of a line and `##[name]` anywhere in one. */
export function inertInLogs(text: string): string {
  return text.replace(/^(\s*):(?=:)/gm, '$1: ').replaceAll('##[', '## [')
}

/** JSON that parses to the same value, and that a runner takes for no command. */
export function inertJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replaceAll('##[', '##\\u005b')
}
