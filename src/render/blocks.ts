/** A small document model. Everything in it is plain, untrusted text; the renderers do all escaping. */
export type Inline = string | { code: string } | { strong: string }
export type Text = Inline | Inline[]

export type Block =
  | { kind: 'heading'; text: Text }
  | { kind: 'paragraph'; text: Text }
  | { kind: 'list'; items: Text[] }
  | { kind: 'table'; head: string[]; rows: Text[][] }
  /** Where room is short, `essential` code is the last to be cut. */
  | { kind: 'code'; language: string; text: string; essential?: boolean }
  /** Folded away on a page, and left out in a terminal. */
  | { kind: 'details'; summary: string; blocks: Block[] }

export const heading = (text: Text): Block => ({ kind: 'heading', text })
export const paragraph = (...text: Inline[]): Block => ({ kind: 'paragraph', text })
export const list = (items: Text[]): Block => ({ kind: 'list', items })
export const table = (head: string[], rows: Text[][]): Block => ({ kind: 'table', head, rows })
export const codeBlock = (language: string, text: string, essential = false): Block => ({
  kind: 'code',
  language,
  text,
  essential,
})
export const details = (summary: string, ...blocks: Block[]): Block => ({ kind: 'details', summary, blocks })

/** A message marks its code with backticks. */
export const prose = (message: string): Inline[] =>
  message.split(/`([^`]+)`/).map((part, at) => (at % 2 === 1 ? { code: part } : part))

export const inlines = (text: Text): Inline[] => (Array.isArray(text) ? text : [text])
export const contentOf = (inline: Inline): string =>
  typeof inline === 'string' ? inline : 'code' in inline ? inline.code : inline.strong
