import { field, is, partsOf, textOf, tokensOf, type PlainNode } from '../../syntax/plain.ts'
import { calleeOf, familyOf, operatorOf } from '../expressions.ts'
import { replace } from '../splice.ts'
import type { Mutator } from '../types.ts'

function isDroppable(node: PlainNode): boolean {
  if (/^(throw|raise|break|continue|delete|defer)_statement$/.test(node.type)) return true
  if (node.type === 'return_statement') return partsOf(node).length === 0
  const inner = node.type === 'expression_statement' ? partsOf(node)[0] : undefined
  const effect = inner && /^await/.test(inner.type) ? partsOf(inner)[0] : inner
  if (effect && is(effect, 'call')) return calleeOf(effect) !== 'super'
  const assignment = node.type === 'assignment_statement' ? node : effect
  if (!assignment || !is(assignment, 'assignment') || operatorOf(assignment) !== '=') return false
  const target = field(assignment, 'left')
  // In Python, assigning to a plain name may be what declares it, unless its old value is used.
  if (familyOf(node) === 'python' && !is(target, 'member', 'index')) {
    return (
      tokensOf(assignment).filter(
        (token) => textOf(token) === textOf(target) && !/^(attribute|name)$/.test(token.field ?? ''),
      ).length > 1
    )
  }
  return !/^(module\.exports|exports)\b|\.prototype\b/.test(textOf(target))
}

/** Drops a call, an assignment, a `throw` or a jump. */
export const statement: Mutator = (node) => {
  if (!isDroppable(node)) return []
  const family = familyOf(node)
  if (family === 'python') return [replace(node, 'pass')]
  // Go refuses the variables and imports that would be left unused.
  return [replace(node, family === 'go' ? `if false { ${textOf(node)} }` : family === 'rust' ? '();' : '{}')]
}
