import { posix } from 'node:path'
import picomatch from 'picomatch'

/** Globs count from the repository's root or from the working directory. A folder stands for all that is in it. */
export function globMatcher(globs: readonly string[], directory: string): (file: string) => boolean {
  const expand = (glob: string) =>
    [posix.join('.', glob), posix.join(directory, glob)]
      .map((full) => full.replace(/\/$/, ''))
      .flatMap((full) => [full, `${full}/**`])
  const wanted = globs.filter((glob) => !glob.startsWith('!')).flatMap(expand)
  const ignore = globs.filter((glob) => glob.startsWith('!')).flatMap((glob) => expand(glob.slice(1)))
  return wanted.length === 0 ? () => false : picomatch(wanted, { dot: true, ignore })
}
