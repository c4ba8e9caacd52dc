import { cli } from './product.ts'
import { patchFiles, project } from './project.ts'
import { backEnds } from './workspace.ts'

/** Probes run only where runs can be contained. */
export const describeContained = (await backEnds()).includes('overlay') ? describe : describe.skip

/**
 * Three versions of a function that should round a division up, each in place of `Math.floor` or `//`.
 * All pass with 25 and 10; the smallest, c1, rounds to the nearest.
 */
export const pagesIn = {
  javascript: (head) => {
    const version = (body) => `${head} (total, size) {\n  if (size < 1) throw new RangeError('size')\n  ${body}\n}\n`
    return [
      'return Math.floor(total / size)',
      'return Math.round(total / size)',
      'const pages = total / size\n  return Math.ceil(pages)',
      'const full = Math.floor(total / size)\n  const rest = total / size - full\n  return full + (rest > 0 ? 1 : 0)',
    ].map(version)
  },
  python: () =>
    [
      'return total // size',
      'return (total + size // 2) // size',
      'pages = -total // size\n    return -pages',
      'full, rest = divmod(total, size)\n    more = 1 if rest else 0\n    return full + more',
    ].map((body) => `def pages(total, size):\n    if size < 1:\n        raise ValueError("size")\n    ${body}\n`),
}

/** Runs `fix` on a project whose `source` is the first of `versions`, with the others as c1, c2, …. */
export async function contest({ files, source, versions: [broken, ...fixes], command, inputs, env }) {
  const dir = project({ '.gitignore': '__pycache__\ntarget\n', ...files, [source]: broken })
  const patches = patchFiles(dir, ...fixes.map((text) => ({ [source]: text })))
  const run = (more = {}, verb = 'fix') => cli(verb, dir, { 'test-command': command, patches, ...inputs, ...more }, env)
  return { dir, run, ...(await run()) }
}

export const codes = (report) => report.findings.map(({ code }) => code)
