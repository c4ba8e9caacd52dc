import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { scratch } from './project.ts'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** The bundle is what users run. FROM_SOURCE=1 skips bundling, on a Node that strips types. */
const fromSource = Boolean(process.env.FROM_SOURCE)
export const CLI = path.join(ROOT, fromSource ? 'src/doors/run-cli.ts' : 'dist/cli.js')
export const ACTION = path.join(ROOT, fromSource ? 'src/doors/run-action.ts' : 'dist/index.js')

/** Our own runner's variables would tell the product that it is in a workflow. */
const outerEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(GITHUB|RUNNER|JEST|npm)_|^NODE_ENV$/.test(name)),
)

const read = (file) => (file && fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '')

export function start(entry, args, cwd, env = {}) {
  const child = spawn(process.execPath, [entry, ...args], { cwd, env: { ...outerEnv, ...env } })
  const text = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (chunk) => (text[name] += chunk))
  return { child, text, done: once(child, 'close').then(([code]) => ({ code, ...text })) }
}

/** `{ 'test-command': 'x', apply: true, protect: ['a', 'b'] }` as flags. */
export function flags(inputs) {
  return Object.entries(inputs).flatMap(([name, value]) =>
    value === true ? [`--${name}`] : [value].flat().flatMap((item) => [`--${name}`, String(item)]),
  )
}

/** Runs `patchgate VERB --json` in `cwd`. */
export async function cli(verb, cwd, inputs = {}, env = {}) {
  const run = await start(CLI, [verb, '--json', '--out', scratch(), ...flags(inputs)], cwd, env).done
  if (!run.stdout) throw new Error(`No report; exit ${run.code}\n${run.stderr}`)
  return { ...run, report: JSON.parse(run.stdout) }
}

/** Runs the action as a runner does. `event` is `{ name, payload }`. */
export async function action(cwd, inputs, { env = {}, event = { name: 'workflow_dispatch', payload: {} } } = {}) {
  const temp = scratch()
  const files = {
    GITHUB_OUTPUT: '',
    GITHUB_STEP_SUMMARY: '',
    GITHUB_ENV: '',
    GITHUB_EVENT_PATH: JSON.stringify(event.payload),
  }
  for (const [name, content] of Object.entries(files)) fs.writeFileSync(path.join(temp, name), content)
  const run = await start(ACTION, [], cwd, {
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKSPACE: cwd,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_REPOSITORY: 'example/project',
    RUNNER_TEMP: temp,
    ...Object.fromEntries(Object.keys(files).map((name) => [name, path.join(temp, name)])),
    ...Object.fromEntries(
      Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, [value].flat().join('\n')]),
    ),
    ...env,
  }).done
  const records = read(path.join(temp, 'GITHUB_OUTPUT')).matchAll(/^([\w-]+)<<(\S+)\r?\n([\s\S]*?)\r?\n\2/gm)
  const outputs = Object.fromEntries([...records].map(([, name, , value]) => [name, value]))
  return {
    ...run,
    outputs,
    summary: read(path.join(temp, 'GITHUB_STEP_SUMMARY')),
    exported: read(path.join(temp, 'GITHUB_ENV')),
    patch: read(outputs['patch-path']),
    report: JSON.parse(read(outputs['report-path']) || '{}'),
  }
}

/** `{ c1: 'passed', … }` */
export const statuses = (report) => Object.fromEntries(report.candidates.map(({ id, status }) => [id, status]))
