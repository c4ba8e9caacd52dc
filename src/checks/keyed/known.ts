import { literalValue, type Value } from '../../syntax/literals.ts'
import { languageOf } from '../../syntax/parse.ts'
import { parsePlain, textOf } from '../../syntax/plain.ts'
import { BESIDE_THE_PRODUCT, productNodes } from '../source/edit.ts'
import type { Evidence } from '../types.ts'
import { wholeWord } from './prose.ts'

/** Says whether the product's code had a value before the change. Numbers count only in the given file. */
export type Known = (value: Value, file: string) => Promise<boolean>

const MAX_SEARCHED = 3000
const MAX_PARSED = 8

/** Comments and examples do not count: they tend to use the same sample data as the tests. */
export function knownValues({ tree, changes, roleOf }: Evidence): Known {
  const changed = new Map(changes.map(({ path, before }) => [path, before]))
  const texts = new Map<string, string>()
  const vocabularies = new Map<string, Set<Value>>()
  let sources: string[] | undefined

  function oldText(file: string): string {
    const text = texts.get(file) ?? (changed.has(file) ? changed.get(file) : tree.read(file))?.bytes.toString() ?? ''
    texts.set(file, text)
    return text
  }

  async function vocabularyOf(file: string): Promise<Set<Value>> {
    const cached = vocabularies.get(file)
    if (cached) return cached
    const root = await parsePlain(file, oldText(file))
    const values = (root ? productNodes(root) : []).flatMap((node): Value[] => {
      const value = literalValue(node)
      // "application/json" accounts for its parts; a sentence does not.
      if (typeof value === 'string' && !/\s/.test(value)) return [value, ...(value.match(/[a-z]{4,}/gi) ?? [])]
      if (value !== undefined) return [value]
      // An enum's member or an object's key; a local variable's name says nothing.
      const isMember =
        /^(property|field|type)_identifier$/.test(node.type) ||
        (node.type === 'identifier' && /^[A-Z]/.test(textOf(node)))
      const name = isMember || node.field === 'attribute' || node.type.startsWith('shorthand') ? textOf(node) : ''
      return name.length > 1 ? [name, name.toLowerCase()] : []
    })
    vocabularies.set(file, new Set(values))
    return new Set(values)
  }

  return async (value, file) => {
    if (typeof value === 'number') return (await vocabularyOf(file)).has(Math.abs(value))
    sources ??= [...new Set([...changed.keys(), ...tree.paths])]
      .filter((path) => languageOf(path) && roleOf(path) === 'source' && !BESIDE_THE_PRODUCT.test(path))
      .slice(0, MAX_SEARCHED)
    const mention = wholeWord(value)
    let parsed = 0
    for (const source of value.length > 2 ? new Set([file, ...sources]) : [file]) {
      if (source !== file && !mention.test(oldText(source))) continue
      if ((await vocabularyOf(source)).has(value)) return true
      if (++parsed === MAX_PARSED) break
    }
    return false
  }
}
