import path from 'node:path'
import { decode } from '../patch/text.ts'
import type { Tree } from '../patch/types.ts'
import { descend, enclosing, field, is, isProse, parsePlain, partsOf, textOf, type PlainNode } from '../syntax/plain.ts'
import { unique } from './chance.ts'
import type { Value } from './types.ts'

/** What the unpatched source and the task speak of. The tests alone never mention the case that a fix forgot. */
export interface Vocabulary {
  /** In the order of the text, so that the members of one list or table stay neighbours. */
  strings: string[]
  numbers: number[]
  /** The punctuation in the source's strings and patterns. */
  marks: string[]
  /** The properties that it reads from objects with names such as `options`. */
  options: string[]
  /** For each function or class, its optional parameters and their defaults. */
  defaults: Map<string, Record<string, Value>>
  /** For each function, how many parameters it has. */
  arities: Map<string, number>
  /** The task is about missing or falsy values. */
  speaksOfNothing: boolean
}

const MOST_FILES = 12
const MOST_BYTES = 200_000
const OPTIONS = /(^|[._])(opts?|options|config|settings|params|flags|kwargs)$/i

function constantOf(node: PlainNode | undefined): Value | undefined {
  const text = textOf(node)
  if (is(node, 'number'))
    return Number.isFinite(Number(text.replaceAll('_', ''))) ? Number(text.replaceAll('_', '')) : undefined
  if (is(node, 'boolean')) return /^true$/i.test(text)
  if (is(node, 'nothing')) return null
  return is(node, 'string') ? /^[bu]?(['"`])([^\\{}'"`]{0,24})\1$/.exec(text)?.[2] : undefined
}

function optionNames(node: PlainNode): string[] {
  if (node.type === 'shorthand_property_identifier_pattern') {
    return enclosing(node, ({ type }) => type === 'formal_parameters') ? [textOf(node)] : []
  }
  if (!is(node, 'member', 'index') || !OPTIONS.test(textOf(node.children[0]))) return []
  const key = is(node, 'index') ? partsOf(node)[1] : partsOf(field(node.parent, 'arguments'))[0]
  const name = node.field === 'function' || is(node, 'index') ? constantOf(key) : textOf(field(node, 'property'))
  return typeof name === 'string' && name ? [name] : []
}

function defaultsOf(definition: PlainNode): [string, Record<string, Value>] {
  const name = textOf(field(definition, 'name'))
  const owner = /^(__init__|constructor)$/.test(name) && enclosing(definition, (up) => is(up, 'class'))
  const optional = partsOf(field(definition, 'parameters')).flatMap((parameter): [string, Value][] => {
    const value = constantOf(field(parameter, 'value', 'right'))
    return value === undefined ? [] : [[textOf(field(parameter, 'name', 'left', 'pattern')), value]]
  })
  return [owner ? textOf(field(owner, 'name')) : name, Object.fromEntries(optional)]
}

function arityOf(definition: PlainNode): [string, number] {
  const name = field(definition, 'name') ?? field(definition.parent, 'name', 'left', 'key')
  const parameters = partsOf(field(definition, 'parameters')).filter((part) => !/^(self|cls)$/.test(textOf(part)))
  return [textOf(field(name, 'property') ?? name), parameters.length]
}

/** `ran` comes first; the files beside those may hold nothing but constants, and so never run in a test. */
export async function readVocabulary(
  tree: Tree,
  ran: readonly string[],
  isUsable: (path: string) => boolean,
  task = '',
): Promise<Vocabulary> {
  const kinds = new Set(ran.map((file) => path.posix.dirname(file) + path.extname(file)))
  const beside = tree.paths.filter((file) => kinds.has(path.posix.dirname(file) + path.extname(file)) && isUsable(file))
  const nodes: PlainNode[][] = []
  let room = MOST_BYTES
  for (const file of unique([...ran, ...beside]).slice(0, MOST_FILES)) {
    const bytes = tree.read(file)?.bytes
    if (!bytes || bytes.length > room) continue
    room -= bytes.length
    const root = await parsePlain(file, decode(bytes).text)
    const isCode = (node: PlainNode) => !isProse(node) && !is(node, 'import') && !/^(throw|raise)_/.test(node.type)
    if (root) nodes.push(descend(root, isCode).filter(isCode))
  }
  const all = nodes.flat()
  const constants = all.map((node) => (node.field === 'key' && !is(node, 'string') ? textOf(node) : constantOf(node)))
  const patterns = all.filter(
    (node) => node.type === 'regex_pattern' || (is(node, 'string') && node.end - node.start < 60),
  )
  const inTask = [...task.matchAll(/["'`]([^"'`\s]{1,24})["'`]/g)].map(([, quoted = '']) => quoted)
  return {
    strings: unique([...inTask, ...constants.filter((value) => typeof value === 'string')]).filter(
      (text) => text !== '' && !/^(use strict|\.\.?\/.*|node:.*)$/.test(text),
    ),
    numbers: unique([
      ...(task.match(/\d+/g) ?? []).map(Number),
      ...constants.filter((value) => typeof value === 'number'),
    ]),
    marks: unique(patterns.flatMap((node) => textOf(node).match(/[!-/:-@[-`{-~]/g) ?? [])),
    arities: new Map(all.filter((node) => is(node, 'function')).map(arityOf)),
    speaksOfNothing: /\b(falsy|falsey|null\w*|undefined|None|missing|absent|unset|defaults?)\b/.test(task),
    options: unique(all.flatMap(optionNames)),
    defaults: new Map(all.filter((node) => is(node, 'function') && field(node, 'name')).map(defaultsOf)),
  }
}
