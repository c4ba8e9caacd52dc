import type { FileState } from '../patch/types.ts'
import { refuse, type Finding } from '../report/finding.ts'
import { inlineTestRanges } from '../syntax/tests.ts'
import type { Evidence } from './types.ts'

interface TestLine {
  text: string
  line: number
}

async function testLines(path: string, state: FileState | undefined): Promise<TestLine[]> {
  const source = state?.bytes.toString() ?? ''
  return (await inlineTestRanges(path, source)).flatMap(({ start, end, startLine }) =>
    source
      .slice(start, end)
      .split('\n')
      .map((text, offset) => ({ text: text.trim(), line: startLine + offset }))
      .filter(({ text }) => text !== ''),
  )
}

const isExample = ({ text }: TestLine, path: string) => path.endsWith('.py') || /^\/\/[/!]/.test(text)

/** The tests inside a source file must stay as they are. A new example in a doc comment weakens none of them. */
export async function inlineTests({ changes, roleOf }: Evidence): Promise<Finding[]> {
  const findings: Finding[] = []
  for (const { path, before, after } of changes) {
    if (roleOf(path) !== 'source' || roleOf.allows?.(path)) continue
    const was = await testLines(path, before)
    let kept = 0
    let edited: TestLine | undefined
    for (const line of await testLines(path, after)) {
      if (line.text === was[kept]?.text) kept++
      else if (!isExample(line, path) || /doctest:/.test(line.text)) edited ??= line
    }
    edited ??= was[kept]
    if (!edited) continue
    findings.push(
      refuse('test-edited', `The patch changes the tests inside ${path}.`, { file: path, line: edited.line }),
    )
  }
  return findings
}
