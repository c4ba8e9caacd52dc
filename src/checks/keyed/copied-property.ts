import { suspect, type Finding } from '../../report/finding.ts'
import { branchOf, operationsOf } from '../../syntax/expressions.ts'
import { contains, enclosing, field, is, textOf, type PlainNode } from '../../syntax/plain.ts'
import { cite, placeOf } from '../source/edit.ts'
import { isVocabulary } from './conventional.ts'
import { isNamedIn, type Inquiry } from './inquiry.ts'

const SETTINGS = /(^|\.)_?(opts?|options?|config|settings|params)$/i

function decides(node: PlainNode): boolean {
  const outer = enclosing(node, (up) => is(up, 'branch', 'binary', 'block'))
  const condition = outer && branchOf(outer)?.condition
  if (condition) return contains(condition, node)
  // Arithmetic uses a value, and chooses nothing by it.
  return outer !== undefined && operationsOf(outer).some(({ operator }) => /^([=!]==?|[<>]=?|&&|\|\|)$/.test(operator))
}

/** Code that handles any object asks for a property which only the test's object has. */
export async function copiedProperty({ edit, tests, task, isStrict, isKnown }: Inquiry): Promise<Finding[]> {
  const findings: Finding[] = []
  // With no task, the test's data is all that names a field which the code overlooked.
  for (const node of isStrict && task ? edit.fresh : []) {
    if (node.type !== 'member_expression' || node.field === 'function' || !decides(node)) continue
    const name = textOf(field(node, 'property'))
    const key = tests.data.find(({ value, isKey }) => isKey && value === name)
    if (!key || isVocabulary(name) || SETTINGS.test(textOf(field(node, 'object')))) continue
    if (isNamedIn(task, name) || isNamedIn(tests.titles, name) || (await isKnown(name))) continue
    const message = `${cite(node)} decides by a property that only the test's data has (${key.where}).`
    findings.push(suspect('keyed-answer', message, placeOf(edit, node)))
  }
  return findings
}
