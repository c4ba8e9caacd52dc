import path from 'node:path'
import { parseOptions } from '../../src/options.ts'
import { git, scratch, write } from './project.ts'

const outer = { ...process.env }

/** Makes this process look like a step of a workflow that `name` started. */
export function inWorkflow(name, payload, env = {}) {
  const file = path.join(write(scratch(), { 'event.json': JSON.stringify(payload) }), 'event.json')
  const inherited = Object.entries(outer).filter(([key]) => !/^(GITHUB|RUNNER|ACTIONS)_/.test(key))
  process.env = {
    ...Object.fromEntries(inherited),
    GITHUB_EVENT_NAME: name,
    GITHUB_EVENT_PATH: file,
    GITHUB_REPOSITORY: 'example/project',
    ...env,
  }
}

export const optionsOf = (inputs = {}) => parseOptions((name) => ({ 'test-command': 'node --test', ...inputs })[name])

export function pullPayload({ sha, ref = 'feature', from = 'example/project', base = 'b'.repeat(40), ...rest }) {
  const repository = { full_name: 'example/project', default_branch: 'main' }
  const head = { sha, ref, repo: from && { full_name: from } }
  return { repository, pull_request: { number: 1, head, base: { sha: base, ref: 'main', repo: repository }, ...rest } }
}

/** What actions/checkout leaves for a pull request: the trial merge of `branch` into main, at depth 1. */
export function trialMerge(dir, branch) {
  git(dir, 'checkout', '-q', '--detach', 'main')
  git(dir, 'merge', '-q', '--no-ff', '-m', 'Merge', branch)
  const clone = scratch()
  git(clone, 'init', '-q')
  git(clone, 'fetch', '-q', '--depth=1', dir, 'HEAD')
  git(clone, 'checkout', '-q', '--detach', 'FETCH_HEAD')
  git(dir, 'checkout', '-q', 'main')
  return clone
}
