import { descend, field, is, partsOf, textOf, type PlainNode } from '../../syntax/plain.ts'
import { argumentsOf, evaluate, evaluateAll } from './evaluate.ts'
import { record, type Walk } from './steps.ts'
import { contentOf, itemOf, type Scope, type Value } from './values.ts'

const SKIPS =
  /^[@#[\s]*[\w.:]*?\b(skip\w*|xfail|expectedFailure|ignore|Ignore|Disabled\w*|Enabled\w+|cfg(?!\(test\))|cfg_attr)\b/
const PATCHES = /^@[\w.]*\bpatch\b/
/** They hold inputs or expected results. */
const STATES =
  /^[@#[\s]*[\w.:]*?\b(\w*[cC]ase|\w+Source|given|example|should_panic|usefixtures|data|expand)\b|^@Test\b.*\bexpected\b/

/** Decorators, annotations or attributes. */
export function marksOf(node: PlainNode): PlainNode[] {
  if (node.parent?.type === 'decorated_definition') return partsOf(node.parent).slice(0, -1)
  if (node.children[0]?.type === 'modifiers') return partsOf(node.children[0])
  const siblings = node.source.language === 'rust' ? partsOf(node.parent) : []
  const before = siblings.slice(0, siblings.indexOf(node))
  return before.slice(before.findLastIndex(({ type }) => type !== 'attribute_item') + 1)
}

export function recordMarks(walk: Walk, marks: readonly PlainNode[], scope: Scope): void {
  for (const mark of marks) {
    const text = textOf(mark)
    const whole = () => ({ key: evaluateAll(mark.children, scope, walk).key })
    // An expected failure is an expectation where it stood, and excuses any failure where it is new.
    if (/should_panic|^@Test\b.*\bexpected\b/.test(text)) record(walk, 'exit', mark, { key: 'expected failure' })
    if (SKIPS.test(text)) record(walk, 'exit', mark, { key: whole().key.replace(/,? ?(reason = )?"[^"]* [^"]*"/, '') })
    else if (PATCHES.test(text)) record(walk, 'patch', mark, whole())
    else if (STATES.test(text)) {
      const rows = descend(mark).find(({ type }) => type === 'element_value_array_initializer')
      if (!rows) record(walk, 'check', mark, whole())
      for (const row of partsOf(rows)) record(walk, 'check', row, evaluate(row, scope, walk))
    }
  }
}

export interface Row {
  key: string
  values: Map<string, Value>
}

/** One row for each combination that pytest's `parametrize` marks give. */
export function rowsOf(walk: Walk, marks: readonly PlainNode[], scope: Scope): Row[] {
  let rows: Row[] = [{ key: '', values: new Map() }]
  for (const mark of marks.filter((node) => /^@[\w.]*parametrize\b/.test(textOf(node)))) {
    const [names, source] = partsOf(argumentsOf(partsOf(mark)[0] ?? mark)).map((node) => field(node, 'value') ?? node)
    const labels = (is(names, 'string') ? contentOf(names) : textOf(names)).match(/\w+/g) ?? []
    const table = evaluate(source, scope, walk)
    const isParam = /\bparam\(/.test(textOf(source))
    rows = rows.flatMap((row) =>
      (table.items ?? [table]).map((item) => {
        const valueAt = (at: number) => (labels.length > 1 || (isParam && item.items) ? itemOf(item, at) : item)
        const values = labels.map((label, at): [string, Value] => [label, valueAt(at)])
        return { key: `${row.key} ${item.key}`.trim(), values: new Map([...row.values, ...values]) }
      }),
    )
  }
  return rows
}
