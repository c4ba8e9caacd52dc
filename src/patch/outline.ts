import { indentOf } from './indent.ts'

/** Indexes of lines: `start` takes in comments and decorators, `end` is one past the last. */
export interface Block {
  start: number
  line: number
  end: number
}

export interface Definition extends Block {
  name: string
}

const MODIFIERS =
  '(?:(?:export|default|declare|abstract|public|private|protected|internal|static|final|async|unsafe|const|open|override|synchronized|pub(?:\\([^)]*\\))?|get|set)\\s+)*'
const NOT_A_NAME = /^(if|for|while|switch|catch|return|with|function|else|match|new|await|throw|super|synchronized)$/

/** Read by shape rather than by grammar: replies hold fragments that do not parse, in any language. */
const DEFINITIONS = [
  `^\\s*${MODIFIERS}(?:def|fn|fun|function\\*?|class|struct|enum|trait|interface|record|type|mod|macro_rules!)\\s+\\*?([\\w$]+)`,
  '^func\\s+(?:\\([^)]*\\)\\s*)?(\\w+)',
  '^\\s*impl\\b(?:<.*?>)?\\s+(?:.*\\bfor\\s+)?&?(\\w+)',
  `^${MODIFIERS}(?:const|let|var|static)\\s+([\\w$]+)`,
  '^\\s*(?:(?:const|let|var)\\s+)?(?:[\\w$]+\\.)*([\\w$]+)\\s*[=:]\\s*(?:async\\s+)?(?:function\\b|\\([^()]*\\)\\s*=>\\s*\\{)',
  `^\\s*${MODIFIERS}[*#]?([\\w$]+)\\s*(?:<[^()]*>)?\\((?:[^()"'\`]|'\\w*')*\\)\\s*(?::[^=;]+)?\\{\\s*$`,
  '^\\s*(?:public|private|protected|static|void)\\s(?:[^=;(]*\\s)?([\\w$]+)\\s*\\([^;]*$',
  '^([A-Za-z_]\\w*)\\s*(?::[^=]+)?=[^=]',
].map((source) => new RegExp(source))

const LEADS_IN = /^\s*(\/\/|\/?\*|#|@)/
const GOES_ON = /^\s*([)\]}{]|where\b|end\b)/

export function definedName(line: string): string | undefined {
  if (line.length > 300) return undefined
  for (const pattern of DEFINITIONS) {
    const name = pattern.exec(line)?.[1]
    if (name && !NOT_A_NAME.test(name)) return name
  }
  return undefined
}

/** At any depth, in the order of their first lines: all, or those of one name. */
export function definitionsIn(lines: readonly string[], only?: string): Definition[] {
  return lines.flatMap((text, line) => {
    const name = text.includes(only ?? '') && definedName(text)
    return name && name === (only ?? name) ? { name, ...blockAt(lines, line) } : []
  })
}

/** The line at `line` with all that is indented under it, and its closing brackets. */
export function blockAt(lines: readonly string[], line: number): Block {
  const depth = indentOf(lines[line] ?? '').length
  let [start, end] = [line, line + 1]
  while (LEADS_IN.test(lines[start - 1] ?? '')) start--
  for (let at = end; at < lines.length; at++) {
    const text = lines[at] ?? ''
    const own = indentOf(text).length
    if (own === text.length) continue
    if (own < depth || (own === depth && !GOES_ON.test(text))) break
    end = at + 1
  }
  return { start, line, end }
}
