import { guardCandidate } from '../../checks/guards.ts'
import type { Evidence } from '../../checks/types.ts'
import type { Patch } from '../../patch/types.ts'
import { refuse } from '../../report/finding.ts'
import { ownSecrets } from '../../workspace/secrets.ts'
import type { Case, Step } from './step.ts'

export function evidenceFor({ lab, baseline, roleOf, pullRequest }: Case, { changes }: Patch): Evidence {
  const { failing, run } = baseline
  return { changes, tree: lab.checkout, roleOf, failing, output: run.output, task: lab.options.task, pullRequest }
}

export function guardsStep(judged: Case): Step {
  return {
    check: 'guards',
    async run({ patch }) {
      // The key is cut from whatever leaves the process, and the diff would then not apply.
      if (ownSecrets(judged.lab.options).some((key) => patch.diff.includes(key))) {
        return [refuse('holds-key', 'The diff holds the API key or the GitHub token.')]
      }
      return guardCandidate(evidenceFor(judged, patch))
    },
  }
}
