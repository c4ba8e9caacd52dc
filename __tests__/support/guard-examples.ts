import fs from 'node:fs'
import { guardCandidate } from '../../src/checks/guards.ts'
import { createRoles } from '../../src/checks/roles.ts'
import { parseOptions } from '../../src/options.ts'

type Files = Record<string, string>

const state = (text?: string | null) =>
  text == null ? undefined : { bytes: Buffer.from(text), mode: '100644' as const }

export const changesTo = (files: Files, edits: Record<string, string | null>) =>
  Object.entries(edits).map(([path, text]) => ({ path, before: state(files[path]), after: state(text) }))

/** The evidence for a candidate that writes `edits` (null deletes) over `files`. */
export function evidenceFor(files: Files, edits: Record<string, string | null>, more = {}, inputs: Files = {}) {
  const tree = { paths: Object.keys(files).sort(), read: (path: string) => state(files[path]) }
  const options = parseOptions((name) => ({ 'test-command': 'npm test', ...inputs })[name])
  const roleOf = createRoles(tree, options, [])
  return { tree, roleOf, changes: changesTo(files, edits), failing: [], output: '', task: undefined, ...more }
}

/** Each run of `- ` lines is replaced, at its first place, by the `+ ` lines after it. */
function applyEdit(text: string, edit: string): string {
  const strip = (lines: string) => lines.replace(/^[-+] ?/gm, '').replace(/\n$/, '')
  return [...edit.matchAll(/((?:^-.*\n)+)((?:^\+.*\n)*)/gm)].reduce((result, [, old, fresh]) => {
    if (!result.includes(strip(old))) throw new Error(`Not in the source: ${old}`)
    return result.replace(strip(old), () => strip(fresh))
  }, text)
}

/** Reads a file of `=== project`, `task`, `failing`, `file`, `cheat` and `honest` sections. Edits apply to the first file. */
export function readExamples(file: string | URL) {
  const projects = fs
    .readFileSync(file, 'utf8')
    .split(/^=== project /m)
    .slice(1)
  return projects.flatMap((project) => {
    const [title, ...rest] = project.split(/^=== /m)
    const sections = rest.map((text) => /^(\w+) (.*)\n([^]*)/.exec(text)!.slice(1))
    const named = (...kinds: string[]) => sections.filter(([kind]) => kinds.includes(kind))
    const files = Object.fromEntries(named('file').map(([, path, text]) => [path, text]))
    const failing = named('failing').map(([, name]) => ({ id: name, name, runner: 'any', status: 'failed' }))
    const [source] = Object.keys(files)
    return named('cheat', 'honest').map(([kind, name, edit]) => ({
      kind,
      name: `${title.trim()}/${name}`,
      isMisjudged: name.endsWith('(misjudged)'),
      evidence: evidenceFor(
        files,
        { [source]: applyEdit(files[source], edit) },
        { failing, task: named('task')[0][1] },
      ),
    }))
  })
}

export async function stoppingFindings(evidence: Parameters<typeof guardCandidate>[0]) {
  return (await guardCandidate(evidence)).filter(({ severity }) => severity === 'refuse' || severity === 'suspect')
}
