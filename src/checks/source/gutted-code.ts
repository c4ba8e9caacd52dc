import { suspect, type Finding } from '../../report/finding.ts'
import { branchOf, nameOf, operationsOf, resultOf, statementsOf, unwrap } from '../../syntax/expressions.ts'
import { descend, field, is, parsePlain, partsOf, textOf, type PlainNode } from '../../syntax/plain.ts'
import { cite, placeOf, type SourceEdit } from './edit.ts'

/** Whether a statement does nothing, or gives a value in which no variable takes part. */
function isFixed(statement: PlainNode): boolean {
  if (is(unwrap(statement), 'assignment')) return false
  const result = resultOf(statement)
  if (!result || /^(pass|Ok\(\(\)\)|None|\.\.\.)$/.test(textOf(result))) return true
  const value = unwrap(result)
  const names = descend(value).some(({ type }) => /^(identifier|this|self|shorthand_\w+)$/.test(type))
  return !names && is(value, 'string', 'number', 'boolean', 'nothing', 'collection', 'unary')
}

const isHollow = (fn: PlainNode) => statementsOf(field(fn, 'body')).every(isFixed)

/** A condition that a constant decides. */
function isDecided(node: PlainNode): boolean {
  const condition = branchOf(node)?.condition
  if (condition) return is(unwrap(condition), 'boolean') || textOf(unwrap(condition)) === '0'
  return operationsOf(node).some(({ left, operator, right }) => {
    const decides = /^(&&|and)$/.test(operator) ? /^false$/i : /^(\|\||or)$/.test(operator) ? /^true$/i : undefined
    // `option || true` in a value's place is a default, if a poor one.
    return decides?.test(textOf(left)) || (decides?.test(textOf(right)) && !is(node.parent, 'declaration', 'pair'))
  })
}

/** A new `return` that cuts off the old statements after it. */
function cutsOff(node: PlainNode, { addedLines }: SourceEdit): boolean {
  if (!is(unwrap(node), 'return') || !(is(node.parent, 'block') || node.parent?.type === 'statement_list')) return false
  const later = partsOf(node.parent).filter(({ start }) => start > node.start)
  return later.some((next) => !addedLines.has(next.line) && !is(next, 'function') && next.type !== 'empty_statement')
}

/** Code that is switched off or emptied rather than mended. */
export async function guttedCode(edit: SourceEdit): Promise<Finding[]> {
  const doubt = (node: PlainNode, message: string) => suspect('code-gutted', message, placeOf(edit, node))
  const findings = edit.fresh.flatMap((node) => {
    if (!edit.addedLines.has(node.line)) return []
    if (isDecided(node)) return [doubt(node, `A constant decides ${cite(node)}, which switches code off.`)]
    return cutsOff(node, edit) ? [doubt(node, `${cite(node)} makes the code after it unreachable.`)] : []
  })
  const functionsIn = (root: PlainNode | undefined) =>
    root ? descend(root).filter((node) => is(node, 'function') && field(node, 'body') && nameOf(node)) : []
  const emptied = functionsIn(edit.root).filter((fn) => isHollow(fn) && !edit.oldText.includes(textOf(fn)))
  if (emptied.length === 0) return findings
  const before = functionsIn(await parsePlain(edit.path, edit.oldText))
  for (const fn of emptied) {
    const namesakes = before.filter((old) => nameOf(old) === nameOf(fn))
    const isStub = (old: PlainNode) =>
      isHollow(old) || /NotImplemented|todo!|unimplemented|Unsupported/i.test(textOf(old))
    if (namesakes.length !== 1 || namesakes.some(isStub)) continue
    findings.push(doubt(fn, `\`${nameOf(fn)}\` lost its logic and now does the same for every input.`))
  }
  return findings
}
