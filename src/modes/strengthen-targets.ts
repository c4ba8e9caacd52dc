import type { RoleOf } from '../checks/types.ts'
import { UserError } from '../errors.ts'
import { globMatcher } from '../model/globs.ts'
import { changedTargets, isProductCode, type Target } from '../mutation/select.ts'
import { note, type Finding } from '../report/finding.ts'
import { languageOf } from '../syntax/parse.ts'
import { isSource } from '../trial/mutants-suite.ts'
import type { Lab } from '../trial/types.ts'
import { plural, some } from '../words.ts'
import type { Job } from './types.ts'
import { findChange } from './verify.ts'

const LANGUAGES = 'JavaScript, TypeScript, Python, Go, Rust or Java'

/** The files of `mutate`; else the lines changed since the base; else all source in the working directory. */
export async function chooseTargets(
  job: Job,
  lab: Lab,
  roleOf: RoleOf,
): Promise<{ targets: Target[]; scope: Finding }> {
  const { checkout, options } = lab
  const sources = checkout.paths.filter((path) => languageOf(path) && isSource(roleOf, path))
  const whole = (paths: string[]) => ({
    targets: paths.map((path) => ({ path })),
    scope: note('mutation-scope', `The score is for ${plural(paths.length, 'file')}: ${some(paths)}.`),
  })

  if (options.mutate.length > 0) {
    const idle = options.mutate.find(
      (glob) => !glob.startsWith('!') && !sources.some(globMatcher([glob], checkout.directory)),
    )
    const named = sources.filter(globMatcher(options.mutate, checkout.directory))
    if (idle === undefined && named.length > 0) return whole(named)
    throw new UserError(
      `Input mutate has "${idle ?? options.mutate.join(' ')}", which matches no ${LANGUAGES} source. Tests and ignored files are never mutated. Correct the glob.`,
    )
  }

  const isHere = (path: string) => checkout.directory === '' || path.startsWith(`${checkout.directory}/`)
  const product = new Set(sources.filter((path) => isHere(path) && isProductCode(checkout, path, checkout.directory)))
  const change = await findChange(job, lab)
  const targets = changedTargets(change?.changes ?? []).filter(({ path }) => product.has(path))
  const isBaseNamed = (options.base ?? job.trigger?.base) !== undefined
  if (change && (targets.length > 0 || (isBaseNamed && change.changes.length > 0))) {
    const message = `The score is for the lines changed since ${change.base.slice(0, 12)}. Set mutate to score whole files.`
    return { targets, scope: note('mutation-scope', message) }
  }
  if (product.size === 0)
    throw new UserError(`There is no ${LANGUAGES} source to mutate. Check working-directory, or set mutate.`)
  return whole([...product])
}
