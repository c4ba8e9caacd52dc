import { XMLParser, XMLValidator } from 'fast-xml-parser'
import { clip } from '../words.ts'
import type { Outcome } from './runner.ts'

export interface JunitReport {
  cases: JunitCase[]
  /** Why the cases are not the whole truth, as the rest of a sentence about the file. */
  broken?: string
}

export interface JunitCase extends Outcome {
  classname: string
}

interface Element {
  tag: string
  attributes: Record<string, string | undefined>
  children: Element[]
  text: string
}

/** As fast-xml-parser gives it: the tag's name maps to the children, and `:@` to the attributes. */
type ParsedNode = Record<string, unknown>

/** How reporters mark what could not be loaded, built or set up. */
const NOT_LOADED = /^collection failure|Test suite failed to run|\[(build|setup) failed\]|^(Build|Runtime) error$/
const NOT_A_TEST = /^(initializationError|TestMain|)$/

const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" }

/** Counts the `testcase` elements, at any depth. The totals in the headers are often wrong, and are not read. */
export function parseJunit(bytes: Buffer): JunitReport {
  const xml = decode(bytes).trimStart()
  if (!xml) return { cases: [], broken: 'is empty' }
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- its successor is a package of its own
  const check = XMLValidator.validate(xml)
  if (check !== true) return { cases: [], broken: `is not well-formed XML (line ${check.err.line}: ${check.err.msg})` }
  let roots: Element[]
  try {
    const options = { ignoreAttributes: false, attributeNamePrefix: '', parseTagValue: false, cdataPropName: '#cdata' }
    const parser = new XMLParser({ ...options, preserveOrder: true, processEntities: false, removeNSPrefix: true })
    roots = (parser.parse(xml) as ParsedNode[]).map(toElement)
  } catch {
    return { cases: [], broken: 'is not well-formed XML' }
  }
  const report: JunitReport = { cases: [] }
  for (const root of roots) collect(root, undefined, report)
  const isJunit = report.cases.length > 0 || roots.some(({ tag }) => tag === 'testsuites' || tag === 'testsuite')
  return isJunit ? report : { cases: [], broken: 'holds no JUnit test suite' }
}

function decode(bytes: Buffer): string {
  const declared = /^<\?xml[^>]*encoding=["'](iso-8859-1|windows-1252)/i.exec(bytes.toString('latin1', 0, 100))?.[1]
  const wide = bytes[0] === 0xff || bytes[1] === 0 ? 'utf-16le' : bytes[0] === 0xfe || bytes[0] === 0 ? 'utf-16be' : ''
  return new TextDecoder(wide || (declared ?? 'utf-8')).decode(bytes)
}

function unescape(text: string): string {
  return text.replace(/&(#x[\da-f]+|#\d+|\w+);/gi, (whole, name: string) => {
    const code = name.startsWith('#') ? Number(`0${name.slice(1)}`) : Infinity
    return code <= 0x10ffff
      ? String.fromCodePoint(code)
      : Object.hasOwn(ENTITIES, name)
        ? (ENTITIES[name] ?? '')
        : whole
  })
}

function toElement(node: ParsedNode): Element {
  const tag = Object.keys(node).find((key) => key !== ':@') ?? ''
  const content = node[tag]
  if (typeof content === 'string') return { tag, attributes: {}, children: [], text: unescape(content) }
  const nodes = content as ParsedNode[]
  if (tag === '#cdata') return { tag, attributes: {}, children: [], text: (nodes[0]?.['#text'] ?? '') as string }
  const children = nodes.map(toElement)
  const attributes = Object.entries((node[':@'] ?? {}) as Record<string, string>)
  // The validator lets this pass, although it is what a lost quote looks like.
  if (attributes.some(([, value]) => value.includes('<'))) throw new SyntaxError('A bare < in an attribute')
  return {
    tag,
    attributes: Object.fromEntries(attributes.map(([name, value]) => [name, unescape(value)])),
    children,
    text: children.map((child) => (child.tag.startsWith('#') ? child.text : '')).join(''),
  }
}

function collect(element: Element, suite: Element | undefined, report: JunitReport): void {
  if (element.tag === 'testcase') return void report.cases.push(toCase(element, suite?.attributes))
  if (isFailure(element)) {
    const cause = clip(element.attributes.message ?? element.text, 300)
    report.broken ??= `holds an error outside any test (${suite?.attributes.name ?? 'no suite'}: ${cause})`
  }
  for (const child of element.children) collect(child, element.tag === 'testsuite' ? element : suite, report)
}

function isFailure({ tag }: Element): boolean {
  return tag === 'failure' || tag === 'error'
}

function toCase({ attributes, children }: Element, suite: Element['attributes'] | undefined): JunitCase {
  const { name = '', line, time, status = '' } = attributes

  const classname = attributes.classname ?? suite?.name ?? ''
  const failure = children.find(isFailure)
  const skipped = children.some(({ tag }) => tag === 'skipped') || /^(disabled|skipped|notrun)$/.test(status)
  const outcome: JunitCase = {
    key: [classname, name].filter(Boolean).join(' > ') || 'unnamed test',
    name: name || classname || 'unnamed test',
    classname,
    status: failure || /^(fail|failed|failure|error)$/.test(status) ? 'failed' : skipped ? 'skipped' : 'passed',
    file: attributes.file ?? suite?.file,
    line: Number(line) || undefined,
    ms: Number(time) * 1000 || undefined,
  }
  if (!failure) return outcome
  const { message: headline = '' } = failure.attributes
  const message = failure.text.slice(0, 300).includes(headline) ? failure.text : `${headline}\n${failure.text}`
  const placeholder = NOT_A_TEST.test(name) || [headline, name, classname].some((text) => NOT_LOADED.test(text))
  return { ...outcome, message, placeholder }
}
