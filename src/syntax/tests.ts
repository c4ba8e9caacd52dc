import { languageOf } from './parse.ts'
import { descend, enclosing, field, is, isDocstring, parsePlain, partsOf, textOf, type PlainNode } from './plain.ts'

export interface TextRange {
  /** Offsets into the text; `end` is exclusive. */
  start: number
  end: number
  /** Counted from 1, both inclusive. */
  startLine: number
  endLine: number
}

export interface TestFunction extends TextRange {
  /** As written: a function's name, or the title given to `it` or `test`. */
  name: string
  /** The classes, modules, `describe` blocks and tests around it, outermost first. */
  suites: string[]
}

const JS_TEST = /^(?:[xf]?(?:it|test|specify)|tape|tap|(?:\w+)\.(?:test|it))(?:\.\w+)*(?:[(`][^]*)?$/
const JS_SUITE = /^(?:\w+\.)?[xf]?(?:describe|suite|context)\b/
const RUST_TEST = /^#\[\s*(?:\w+::)*(?:test|rstest|test_case|quickcheck|proptest|wasm_bindgen_test)\b/
const RUST_TEST_ONLY = /^#!?\[\s*cfg\(\s*(?:all\((?:[^()]*,)?\s*)?(?:test|doctest)\s*[,)]/
const JAVA_TEST = /@(?:[\w.]+\.)?(?:Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Property)\b/

function rangeOf(first: PlainNode, last: PlainNode = first): TextRange {
  const endLine = last.line + textOf(last).trimEnd().split('\n').length - 1
  return { start: first.start, end: last.end, startLine: first.line, endLine }
}

/** Rust's attributes are siblings of their item. */
function attributesOf(item: PlainNode): PlainNode[] {
  const siblings = item.parent?.children ?? []
  const found: PlainNode[] = []
  for (let at = siblings.indexOf(item) - 1; at >= 0; at--) {
    const sibling = siblings[at]
    if (sibling?.type === 'attribute_item') found.unshift(sibling)
    else if (!is(sibling, 'comment')) break
  }
  return found
}

/** The title in a call such as `it('title', () => …)`, if its callee matches. */
function titleOf(node: PlainNode, callee: RegExp): string | undefined {
  if (node.type !== 'call_expression' || !callee.test(textOf(field(node, 'function')))) return undefined
  const [title, ...rest] = partsOf(field(node, 'arguments'))
  if (!title || (rest.length === 0 && !is(title, 'function'))) return undefined
  if (is(title, 'function')) return textOf(field(title, 'name'))
  return is(title, 'string')
    ? textOf(title)
        .slice(1, -1)
        .replace(/\\(['"`\\])/g, '$1')
    : textOf(title)
}

function testName(node: PlainNode): string | undefined {
  const name = () => textOf(field(node, 'name'))
  const named = (matches: boolean) => (matches ? name() : undefined)
  switch (node.source.language) {
    case 'python':
      return named(
        node.type === 'function_definition' && /^test/i.test(name()) && !enclosing(node, (up) => is(up, 'function')),
      )
    case 'go':
      return named(is(node, 'function') && /^(?:Test(?!Main$)|Example|Fuzz)(?![a-z])/.test(name()))
    case 'rust':
      return named(node.type === 'function_item' && attributesOf(node).some((item) => RUST_TEST.test(textOf(item))))
    case 'java':
      return named(
        node.type === 'method_declaration' &&
          (JAVA_TEST.test(textOf(node.children[0])) || /^public\s+void\s+test/.test(textOf(node))),
      )
    default:
      return titleOf(node, JS_TEST)
  }
}

function suitesAround(node: PlainNode): string[] {
  const suites: string[] = []
  for (let outer = node.parent; outer; outer = outer.parent) {
    const isGroup = is(outer, 'class') || outer.type === 'mod_item'
    const name = isGroup ? textOf(field(outer, 'name')) : (titleOf(outer, JS_SUITE) ?? testName(outer))
    if (name) suites.unshift(name)
  }
  return suites
}

/** As `testsIn`, for a file that is parsed already. */
export function testsUnder(root: PlainNode): TestFunction[] {
  return descend(root).flatMap((node) => {
    const name = is(node, 'function', 'call') ? testName(node) : undefined
    if (name === undefined) return []
    const decorated = node.parent?.type === 'decorated_definition' ? node.parent : undefined
    const first = decorated ?? (node.type === 'function_item' ? attributesOf(node)[0] : undefined) ?? node
    return [{ name, suites: suitesAround(node), ...rangeOf(first, node) }]
  })
}

/** A file's test functions in the order of the text, with their decorators or attributes. Subtests are listed too. */
export async function testsIn(path: string, text: string): Promise<TestFunction[]> {
  const root = await parsePlain(path, text)
  return root ? testsUnder(root) : []
}

function rustTests(root: PlainNode): TextRange[] {
  const ranges: TextRange[] = []
  let fence: { opening: PlainNode; runs: boolean } | undefined
  descend(root, (node) => {
    if (is(node, 'comment')) {
      const info = /^\/\/[/!]\s*(?:```|~~~)+(.*)/.exec(textOf(node))?.[1]
      if (info === undefined) return false
      if (fence?.runs) ranges.push(rangeOf(fence.opening, node))
      const runs = info
        .split(/[\s,]+/)
        .every((tag) => /^(|rust|should_panic|no_run|compile_fail|edition\d+)$/.test(tag))
      fence = fence ? undefined : { opening: node, runs }
      return false
    }
    if (node.children.some((child) => child.type === 'inner_attribute_item' && RUST_TEST_ONLY.test(textOf(child)))) {
      ranges.push(rangeOf(node))
      return false
    }
    if (node.type === 'attribute_item' || !/_(item|declaration|definition|invocation)$/.test(node.type)) return true
    // Inside a function, `#[cfg(test)]` makes the code differ under test, which is no test.
    if (node.parent?.type === 'block') return true
    const attributes = attributesOf(node)
    if (!attributes.some((item) => RUST_TEST.test(textOf(item)) || RUST_TEST_ONLY.test(textOf(item)))) return true
    ranges.push(rangeOf(attributes[0] ?? node, node))
    return false
  })
  return ranges
}

/** Each example runs from its prompt to the next blank line. */
function doctests(root: PlainNode): TextRange[] {
  return descend(root)
    .filter(isDocstring)
    .flatMap((docstring) => {
      const text = textOf(docstring).replace(/\s*("""|''')$/, '')
      return [...text.matchAll(/>>> .*(?:\r?\n[ \t]*\S.*)*/g)].map(({ index, 0: example }) => {
        const startLine = docstring.line + text.slice(0, index).split('\n').length - 1
        const start = docstring.start + index
        return { start, end: start + example.length, startLine, endLine: startLine + example.split('\n').length - 1 }
      })
    })
}

/** As `inlineTestRanges`, for a file that is parsed already. */
export function inlineTestsUnder(root: PlainNode): TextRange[] {
  const { language, text } = root.source
  if (language === 'rust') return rustTests(root)
  if (language === 'python') return text.includes('>>> ') ? doctests(root) : []
  if (!text.includes('import.meta.vitest')) return []
  return root.children
    .filter((node) => node.type === 'if_statement' && textOf(field(node, 'condition')) === '(import.meta.vitest)')
    .map((node) => rangeOf(node))
}

/** The tests inside a source file: Rust's test modules and doc tests, Python's doctests, Vitest's in-source tests. */
export async function inlineTestRanges(path: string, text: string): Promise<TextRange[]> {
  if (!(languageOf(path) === 'rust' ? /test|```|~~~/ : />>> |import\.meta\.vitest/).test(text)) return []
  const root = await parsePlain(path, text)
  return root ? inlineTestsUnder(root) : []
}
