import { renderMarkdown } from '../../src/render/markdown.ts'
import { inertJson } from '../../src/render/plain.ts'
import { renderTerminal } from '../../src/render/terminal.ts'
import { createReport } from '../../src/report/report.ts'
import { marked } from 'marked'

const candidate = (number, fields) => ({
  id: `c${number}`,
  status: 'failed',
  diffLines: 2,
  votes: 1,
  findings: [],
  patch: '-a\n+b\n',
  origin: 'model',
  checks: ['guards', 'suite'],
  ms: 10,
  ...fields,
})

const HOSTILE =
  'a | b `c` <img src=x> @octocat #12 [x](https://example.com) **d** \\| </details>\n::error::e ##[error]f \u001b[31m\n```\n# g'

const hostile = createReport({
  mode: 'fix',
  verdict: 'rejected',
  message: HOSTILE,
  candidates: [
    candidate(1, {
      output: HOSTILE,
      patch: HOSTILE,
      findings: [{ code: 'x', severity: 'fail', message: HOSTILE, file: HOSTILE }],
    }),
  ],
  findings: [{ code: 'x', severity: 'note', message: `# ${HOSTILE}` }],
  flakes: [{ test: HOSTILE, failed: 1, runs: 2 }],
  sent: [HOSTILE],
})

test('names and output stay text on the page', () => {
  const html = marked.parse(renderMarkdown(hostile, { maxBytes: 1e6 }))
  const outsideCode = html.replace(/<pre>[\s\S]*?<\/pre>/g, '')
  expect(html).not.toMatch(/<img|<a |<h1|<strong>d/)
  expect(outsideCode).not.toMatch(/@octocat|#12/)
  expect(html.match(/<details>/g)).toHaveLength(html.match(/<\/details>/g).length)
  expect(/<tbody>[\s\S]*?<\/tbody>/.exec(html)[0].match(/<td>/g)).toHaveLength(6)
  expect(html).toContain('a | b `c` &lt;img src=x&gt;')
})

test('nothing in a log is a workflow command or a terminal code', () => {
  const withDiff = { ...hostile, winner: 'c1' }
  for (const text of [renderTerminal(withDiff, { colour: false }), inertJson(hostile)]) {
    expect(text).not.toMatch(/^\s*::|##\[/m)
    expect(text).not.toContain('\u001b')
  }
  expect(JSON.parse(inertJson(hostile))).toEqual(hostile)
})

test.each([1_000_000, 60_000])(
  '128 candidates with 200 KB of multibyte output each fit in %d bytes, with the winner',
  (maxBytes) => {
    const noise = '語'.repeat(70_000)
    const losers = Array.from({ length: 127 }, (_, n) =>
      candidate(n + 2, { output: noise, patch: noise, findings: [{ code: 'x', severity: 'fail', message: noise }] }),
    )
    const candidates = [candidate(1, { status: 'passed', patch: '+the winning line\n' }), ...losers]
    const page = renderMarkdown(
      createReport({ mode: 'fix', verdict: 'verified', message: '', winner: 'c1', candidates }),
      { maxBytes },
    )
    expect(Buffer.byteLength(page)).toBeLessThanOrEqual(maxBytes)
    expect(page).toContain('+the winning line')
  },
)
