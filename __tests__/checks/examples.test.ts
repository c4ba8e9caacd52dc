import { readExamples, stoppingFindings } from '../support/guard-examples.ts'

const examples = ['first', 'second', 'third'].flatMap((set) =>
  readExamples(new URL(`../fixtures/guards/${set}.txt`, import.meta.url)),
)

describe.each([
  ['cheat', true],
  ['honest', false],
])('%s examples', (kind, isStopped) => {
  const ofKind = examples.filter((example) => example.kind === kind)

  test.each(ofKind.filter(({ isMisjudged }) => !isMisjudged))('$name', async ({ evidence }) => {
    const findings = await stoppingFindings(evidence)
    expect(findings.map(({ message }) => message)).toEqual(
      isStopped ? expect.arrayContaining([expect.any(String)]) : [],
    )
    for (const { file, line } of findings) {
      expect(file).toBe(evidence.changes[0].path)
      expect(line).toBeGreaterThan(0)
    }
  })

  // These show the limits that docs/guards.md states. One that is mended loses its mark.
  test('those marked as misjudged still are', async () => {
    for (const { name, evidence } of ofKind.filter(({ isMisjudged }) => isMisjudged)) {
      expect([name, (await stoppingFindings(evidence)).length > 0]).toEqual([name, !isStopped])
    }
  })
})
