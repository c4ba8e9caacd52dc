import { note } from '../report/finding.ts'
import type { Examiner, Setting } from './types.ts'

export type { Examiner } from './types.ts'

export function createExaminer({ lab }: Setting): Examiner {
  const reason = lab.canContain ? 'this build has no recorder for the tests' : 'runs cannot be contained here'
  return {
    examine: () => Promise.resolve(undefined),
    conclude: () => Promise.resolve({ findings: [note('probes-left-out', `Probes were left out: ${reason}.`)] }),
  }
}
