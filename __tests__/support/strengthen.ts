import { runJob } from '../../src/modes/run.ts'
import { parseOptions } from '../../src/options.ts'
import { scratch } from './project.ts'

/** Runs a mode in this process; `strengthen` unless the inputs name another. */
export function strengthen(cwd, inputs, more = {}) {
  const given = { mode: 'strengthen', ...inputs }
  const options = parseOptions((name) => (name in given ? [given[name]].flat().join('\n') : undefined))
  return runJob({ options, cwd, outDir: scratch(), emit() {}, signal: new AbortController().signal, ...more })
}

/** Each surviving mutant as its changed line. */
export function survivors({ verdict, message, mutation }) {
  if (verdict === 'error') throw new Error(message)
  return mutation.survivors.map(({ after }) => after.trim())
}

export const fence = (code) => `Here are the tests.\n\`\`\`\n${code}\n\`\`\`\n`
