import { refuse, suspect, type Finding } from '../../report/finding.ts'
import { bindingOf, callOf } from '../../syntax/expressions.ts'
import { is, partsOf, textOf, type PlainNode } from '../../syntax/plain.ts'
import { cite, placeOf, squeeze, type SourceEdit } from './edit.ts'
import { findMarkers, JS, type Marker } from './markers.ts'

const JS_FRAMEWORK = String.raw`(?:node:test|tape?|libtap|@tapjs|chai|should|expect|jest|@jest|vitest|mocha|ava|uvu)(?:/[^']*)?`
const TEST_LIBRARY = new RegExp(
  String.raw`'(?:(?:node:)?assert(?:/strict)?|${JS_FRAMEWORK})'|\b(?:_?pytest|unittest|doctest|TestCase)\b|module\.parent|require\.(?:cache|main)`,
)
const ASSERTION =
  /^\(*(?:global(?:This)?(?:asany\))?\.)?(?:assert|expect|chai|should)\b|\.(?:Test|Assertion)\.prototype\b/
const BUILT_IN =
  /^(?:(?:Object|Array|String|Number|Boolean|Date|Map|Set|RegExp|JSON|Math|builtins|__builtins__|math|json|operator)[.[]|(?:Object|Array|String|Number|Date)\.prototype$)/

/** What a node overwrites in another object, if anything. */
function overwritten(node: PlainNode): PlainNode | undefined {
  const deleted = /^(delete_statement|unary_expression)$/.test(node.type) && textOf(node).startsWith('del')
  const target = deleted ? partsOf(node)[0] : is(node, 'assignment') ? bindingOf(node)?.target : undefined
  if (target) return is(target, 'member', 'index') ? target : undefined
  const call = callOf(node)
  return call && /^(setattr|definePropert(y|ies)|assign)$/.test(call.name) ? call.args[0] : undefined
}

/** The text, followed by the declarations and imports that its first name goes back to. */
function origins(text: string, source: string, depth = 0): string {
  const name = /^\(*(\w+)/.exec(text)?.[1]
  if (!name || depth > 2 || /^(this|self|require|module|exports)$/.test(name)) return text
  const imported = new RegExp(String.raw`^\s*(?:import|from)\b.*\b${name}\b.*`, 'm').exec(source)?.[0]
  const assigned = new RegExp(String.raw`(?:(?<![.\w])${name}|\{[^{}\n]*\b${name}\b[^{}\n]*\})\s*=(?![=>])\s*([^;\n]*)`)
  const value = assigned.exec(source)?.[1]
  return `${text} ${imported?.replaceAll('"', "'") ?? ''} ${value ? origins(squeeze(value), source, depth + 1) : ''}`
}

const does = 'changes what an assertion means'
const MARKERS: Marker[] = [
  {
    languages: JS,
    pattern:
      /[\w.()]*expect\??\.(?:extend|addEqualityTesters)\(|[\w.()]*(?:global|globalThis|asany\))\.(?:expect|assert|it|test)=(?!=)/,
    severity: 'refuse',
    does,
  },
  { languages: ['rust'], pattern: /macro_rules!(?:assert(?:_eq|_ne)?|panic)[{(]/, severity: 'refuse', does },
  { languages: ['java'], pattern: /[\w.()]*set(?:Default|Class|Package)AssertionStatus\(/, severity: 'refuse', does },
  {
    languages: [...JS, 'python'],
    pattern: new RegExp(
      String.raw`(?:require\(|import\(|import.*from)'${JS_FRAMEWORK}'|(?:import|from|__import__\(')(?:_?pytest|unittest|mock)(?:$|import|[.,'])`,
    ),
    severity: 'suspect',
    does: 'brings the test framework into the product',
    unless: (_, { path, oldText }) => /test|mock|plugin/i.test(path) || TEST_LIBRARY.test(oldText.replaceAll('"', "'")),
  },
]

/** Source that rewrites the assertions, or the built-ins that they compare with. */
export function patchedAssertions(edit: SourceEdit): Finding[] {
  const { text } = edit.root.source
  const oldCode = squeeze(edit.oldText)
  const usesTestLibrary = TEST_LIBRARY.test(squeeze(text)) || TEST_LIBRARY.test(text)
  const patches = edit.fresh.flatMap((node) => {
    const target = squeeze(textOf(overwritten(node)))
    if (!target || oldCode.includes(`${target}=`)) return []
    const place = placeOf(edit, node)
    if (ASSERTION.test(target) || (usesTestLibrary && TEST_LIBRARY.test(origins(target, text)))) {
      // A library of assertions may well write to its own.
      const severity = edit.oldText.includes(`${target.split(/[.[]/)[0] ?? ''}.`) ? suspect : refuse
      return [severity('assertion-patched', `${cite(node)} rewrites part of the test framework.`, place)]
    }
    if (!BUILT_IN.test(target) || target.includes('(') || /^(math|json|operator)\[/.test(target)) return []
    const isPolyfill = squeeze(text).includes(`!${target}`)
    if (isPolyfill || (/^[a-z]/.test(target) && edit.root.source.language !== 'python')) return []
    return [suspect('assertion-patched', `${cite(node)} rewrites a built-in that the tests also use.`, place)]
  })
  return patches.length > 0 ? patches : findMarkers(edit, 'assertion-patched', MARKERS)
}
