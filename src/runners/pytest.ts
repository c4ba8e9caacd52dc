import path from 'node:path'
import { SELECTS_BOTH, type Ending, type Outcome, type Reader, type ReaderContext, type Runner } from './runner.ts'

export const pytest: Runner = {
  name: 'pytest',
  selects: SELECTS_BOTH,
  read: readVerbose,
  // Should the hook be lost, this makes pytest 8 and later name each test. The hook takes it away again.
  steer: (_selection, { PYTEST_ADDOPTS = '' }) => ({
    PYTEST_ADDOPTS: `-o verbosity_test_cases=1 ${PYTEST_ADDOPTS}`.trim(),
  }),
}

const WORD = 'PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS'
const PLAIN = new RegExp(`^(\\S+\\.py::.+?) (${WORD})(?: \\(.*\\))? *(?:\\[[ \\d/%]+\\])?$`)
const DISTRIBUTED = new RegExp(`^\\[gw\\d+\\](?: \\[[ \\d/%]+\\])? (${WORD}) (\\S+\\.py::.+?) *$`)
const SUMMARY = /^=* ?(?:\d+ \w+(?: \w+)?,? )+in [\d.]+s/

function readVerbose({ directory, report }: ReaderContext): Reader {
  let how: Ending['how'] = 'absent'
  let session = 0
  let inDetails = false
  let interrupted = false
  const failures = new Map<string, Outcome>()

  function take(nodeId: string, word: string): void {
    const [inFile = '', ...names] = nodeId.split('::')
    const file = path.posix.join(directory, inFile)
    const status = word === 'PASSED' ? 'passed' : word === 'FAILED' || word === 'ERROR' ? 'failed' : 'skipped'
    const key = [file, ...names].join('::')
    const outcome: Outcome = { key, name: names.at(-1) ?? key, file, status, serial: `${session} ${key}` }
    if (status === 'failed') failures.set(nodeId, outcome)
    report(outcome)
    how = 'cut'
  }

  return {
    line(line) {
      if (!inDetails && line.includes('.py::')) {
        const [, id, word] = PLAIN.exec(line) ?? []
        const [, workerWord, workerId] = DISTRIBUTED.exec(line) ?? []
        if (id && word) take(id, word)
        else if (workerId && workerWord) take(workerId, workerWord)
      }
      if (how !== 'cut') return
      // What follows quotes the tests' own output, which may be that of another pytest.
      if (/^=+ (FAILURES|ERRORS|PASSES) =+$/.test(line)) inDetails = true
      const [, failedId = '', message] = /^(?:FAILED|ERROR) (.+?) - (.*)$/.exec(line) ?? []
      const failure = failures.get(failedId)
      if (failure) report({ ...failure, message })
      if (/^!+ (stopping after|_pytest\.outcomes\.Exit|KeyboardInterrupt)/.test(line)) interrupted = true
      if (SUMMARY.test(line) && !interrupted) {
        how = 'finished'
        inDetails = false
        session++
      }
    },
    close: () => ({ how }),
  }
}
