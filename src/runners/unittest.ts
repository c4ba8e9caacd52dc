import { SELECTS_BOTH, type Ending, type Outcome, type Reader, type ReaderContext, type Runner } from './runner.ts'

export const unittest: Runner = { name: 'unittest', selects: SELECTS_BOTH, resembles: ['pytest'], read: readVerbose }

const TEST = /^(\w+) \(([\w.]+)\)(?: \.\.\. |$)/
const FAILURE = /^(?:FAIL|ERROR|UNEXPECTED SUCCESS): (\w+) \(([\w.]+)\)/

/** Only `-v` names the tests that pass. They may print anything meanwhile, so the closing list tells which failed. */
function readVerbose({ report }: ReaderContext): Reader {
  let how: Ending['how'] = 'absent'
  const started = new Map<string, Outcome>()
  let current: Outcome | undefined

  function outcomeFor([, name = '', owner = '']: RegExpExecArray): Outcome {
    const key = owner.endsWith(`.${name}`) ? owner : `${owner}.${name}`
    const placeholder = owner.includes('_FailedTest') || /^(setUp|tearDown)(Class|Module)$/.test(name)
    const outcome = started.get(key) ?? { key, name, status: 'passed', placeholder }
    started.set(key, outcome)
    return outcome
  }

  return {
    line(line) {
      const test = TEST.exec(line)
      if (test?.[1]?.startsWith('test')) current = outcomeFor(test)
      if (!current) return
      if (line.includes(' ... ')) how = 'cut'
      if (/ \.\.\. (skipped|expected failure)/.test(line)) current.status = 'skipped'
      const failure = FAILURE.exec(line)
      if (failure) outcomeFor(failure).status = 'failed'
      if (how === 'cut' && /^Ran \d+ tests? in /.test(line)) {
        started.forEach((outcome) => report(outcome))
        started.clear()
        current = undefined
        how = 'finished'
      }
    },
    close: () => ({ how }),
  }
}
