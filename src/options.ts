import { z } from 'zod'
import { UserError } from './errors.ts'
import { MODES } from './report/report.ts'

const text = z.string()
const list = text.transform((lines) => lines.split(/\r?\n/).flatMap((line) => line.trim() || []))
const flag = z.stringbool({ error: 'must be true or false' })
const oneOf = <const Values extends readonly string[]>(...values: Values) =>
  text.toLowerCase().pipe(z.enum(values, { error: `must be one of ${values.join(', ')}` }))

function number(min: number, max: number, kind: 'whole number' | 'number' = 'whole number') {
  const error = `must be a ${kind} from ${min} to ${max}`
  const value = z.coerce.number<string>({ error }).min(min, { error }).max(max, { error })
  return text.pipe(kind === 'number' ? value : value.int({ error }))
}

const jsonObject = text.transform((source, context) => {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(source))
  } catch {
    context.addIssue('must be a JSON object, such as {"max_tokens": 4096}')
    return {}
  }
})

const shard = text.transform((source, context) => {
  const [index = 0, count = 0] = /^(\d+) *\/ *(\d+)$/.exec(source)?.slice(1).map(Number) ?? []
  if (index < 1 || index > count || count > 256) context.addIssue('must be a part and a count up to 256, such as 2/4')
  return { index, count }
})

export interface InputDoc {
  description: string
  /** What an unset input means, in the form in which a user would write it or in words. */
  unset?: string
  kind?: 'flag' | 'list'
  /** The CLI takes secrets from its environment, and cannot publish. */
  actionOnly?: boolean
}

const docs = z.registry<InputDoc>()

function input<Schema extends z.ZodType>(schema: Schema, doc: InputDoc): Schema {
  docs.add(schema, doc)
  return schema
}
const optional = <Schema extends z.ZodType>(schema: Schema, description: string, more: Partial<InputDoc> = {}) =>
  input(schema.optional(), { description, ...more })
const preset = <Output>(
  schema: z.ZodType<Output, string>,
  unset: string,
  description: string,
  more: Partial<InputDoc> = {},
) => input(schema.prefault(unset), { description, unset, ...more })
const toggle = (unset: boolean, description: string) => preset(flag, String(unset), description, { kind: 'flag' })
const lines = (description: string, unset?: string) => input(list.prefault(''), { description, unset, kind: 'list' })

const optionsSchema = z.object({
  mode: preset(oneOf(...MODES), 'fix', `One of ${MODES.join(', ')}.`, { actionOnly: true }),
  testCommand: input(text.default(''), {
    description: 'Runs the tests, as a `run:` step with `shell: bash` would. Required, except for `merge`.',
  }),
  endpoint: optional(
    z.url({ protocol: /^https?$/, error: 'must be an http or https URL, such as https://api.openai.com/v1' }),
    'An OpenAI-compatible base URL, or the full `/chat/completions` URL. Code goes nowhere else.',
  ),
  apiKey: optional(text, "The endpoint's key. The CLI reads `PATCHGATE_API_KEY`.", { actionOnly: true }),
  model: lines('The model. Several names share the candidates.', "the endpoint's only model"),
  candidates: preset(number(1, 128), '8', 'Samples a round, 1 to 128, from one identical prompt.'),
  task: optional(text, 'The intended behaviour, in a sentence.'),
  workingDirectory: preset(text, '.', "Where the command runs. Patches are relative to the repository's root."),
  patches: lines('Globs of diff files to try as candidates. With these, `endpoint` is optional.'),
  rounds: preset(number(1, 20), '2', 'A further round runs only if nothing survived, and sees why.'),
  context: lines('Globs of files that the model is always shown.'),
  exclude: lines('Globs of files that the model is never shown.'),
  temperature: optional(number(0, 2, 'number'), 'The sampling temperature.', { unset: "the endpoint's own" }),
  requestOptions: optional(jsonObject, 'A JSON object merged into each request.'),
  tokenBudget: preset(number(1, 1e10), '2000000', 'No request starts beyond this many tokens.'),
  timeout: optional(number(0.1, 86_400, 'number'), 'Seconds for one test run.', { unset: "from the baseline's time" }),
  jobs: optional(number(1, 256), 'Test runs at once.', { unset: "one a core; 1 on the host's network" }),
  isolation: preset(oneOf('auto', 'overlay', 'copy'), 'auto', 'How copies are made: `overlay` or `copy`.'),
  network: preset(oneOf('auto', 'isolated', 'host'), 'auto', "A run's network: `isolated` or `host`."),
  exhaustive: toggle(false, 'Run every check on every candidate, also once the winner is certain.'),
  focusedCommand: optional(text, 'A quick subset of the tests. It can reject a patch, never pass one.', {
    unset: 'derived where possible',
  }),
  junit: lines('Globs of JUnit files that the command writes.'),
  protect: lines('Globs added to what a candidate may not change.'),
  allow: lines('Globs taken off what a candidate may not change.'),
  holdoutCommand: optional(text, 'Tests run on survivors. The model never sees their output. Needs `holdout-files`.'),
  holdoutFiles: lines('Globs of the holdout tests: protected, and never shown to the model.'),
  base: optional(text, 'The commit that `verify` compares with.', {
    unset: "the event's base, else the merge base with the default branch",
  }),
  approved: toggle(
    false,
    'For `verify`: a person has read the findings, so `review` becomes `verified`. It never clears a failing test.',
  ),
  propertyCommand: optional(
    text,
    'Property tests: Hypothesis, fast-check, or a last line `{"examples":N,"failures":M}`.',
  ),
  freezeFile: preset(text, 'flaky_freeze.json', 'Lists flaky tests that run but do not decide.'),
  leaseDir: optional(text, 'A folder whose lease is held while tests run, shared between processes.'),
  leaseTimeout: preset(number(0, 86_400, 'number'), '30', 'Seconds to wait for the lease.'),
  mutate: lines('Globs of source for `strengthen`.', 'the change since `base`; with none, all source'),
  mutationEngine: preset(oneOf('builtin', 'mutmut'), 'builtin', "`builtin`, or the project's own `mutmut`."),
  minMutationScore: optional(
    number(0, 100, 'number'),
    'Percent. In `verify` and `fix` it applies to the changed lines.',
  ),
  apply: toggle(false, 'Write the winner into the checkout. Otherwise the checkout is never touched.'),
  publish: preset(
    oneOf('none', 'comment', 'pull-request'),
    'none',
    'Also deliver the result as a `comment` or a `pull-request`.',
    { actionOnly: true },
  ),
  githubToken: optional(text, 'The token for `publish`.', { unset: "the job's token", actionOnly: true }),
  cache: preset(flag, 'true', 'Try the earlier winner first, and reuse mutation results.', { actionOnly: true }),
  shard: optional(shard, "Such as `2/4`: this job's part of the candidates or mutants."),
  reports: lines('Globs of reports for `merge`.'),
  failOn: preset(oneOf('auto', 'red', 'unfixed', 'never'), 'auto', 'When the step fails: `red`, `unfixed` or `never`.'),
})

export type Options = z.infer<typeof optionsSchema>

const inputName = (key: string) => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)

/** Every input, from which action.yml, the flags and the reference page are made. */
export const INPUTS = Object.entries(optionsSchema.shape).map(([key, schema]) => ({
  key,
  name: inputName(key),
  ...(docs.get(schema) as InputDoc),
}))

/** `read` gives an input's text by its name; a blank one is unset. */
export function parseOptions(read: (name: string) => string | undefined): Options {
  const raw = Object.fromEntries(INPUTS.map(({ key, name }) => [key, read(name)?.trim() || undefined]))
  const parsed = optionsSchema.safeParse(raw)
  if (!parsed.success) {
    const problems = parsed.error.issues.map(({ path, message }) => {
      const key = String(path[0])
      return `Input ${inputName(key)} ${message}; it is ${JSON.stringify(raw[key]?.slice(0, 100))}.`
    })
    throw new UserError([...new Set(problems)].join(' '))
  }
  const problem = conflictIn(parsed.data)
  if (problem) throw new UserError(problem)
  return parsed.data
}

function conflictIn(options: Options): string | undefined {
  if (options.mode === 'merge') {
    return options.reports.length === 0 ? "Input reports is empty. Set it to globs of the shards' reports." : undefined
  }
  if (!options.testCommand)
    return 'Input test-command is empty. Set it to the command that runs the tests, such as "npm test".'
  if (Boolean(options.holdoutCommand) !== options.holdoutFiles.length > 0) {
    return 'Inputs holdout-command and holdout-files go together. Set both, so that the holdout tests stay hidden from the model.'
  }
  if (options.mode === 'sample' && !options.endpoint) return 'Input endpoint is empty. Mode sample needs one to ask.'
  if (options.shard && options.mode === 'fix' && options.endpoint) {
    return 'Input shard divides the files of patches, not fresh samples. Run mode sample first, and leave endpoint unset here.'
  }
  return undefined
}
