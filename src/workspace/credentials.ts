import os from 'node:os'
import path from 'node:path'
import { entryAt, namesIn, resolved, textOf } from './paths.ts'

/** A linked worktree has a git folder of its own and shares the rest. */
export function gitFolders(root: string): { own: string; common: string } {
  const dotGit = path.join(root, '.git')
  const own = path.resolve(root, /^gitdir: (.*)/.exec(utf8(textOf(dotGit)))?.[1] ?? dotGit)
  return { own, common: path.resolve(own, utf8(textOf(path.join(own, 'commondir'))).trim()) }
}

const utf8 = (latin1: string) => Buffer.from(latin1, 'latin1').toString()

/** The configuration of a repository and of its submodules. */
export function gitConfigs(gitFolder: string): string[] {
  const inModules = (folder: string): string[] =>
    namesIn(folder)
      .map((name) => path.join(folder, name))
      .flatMap((child) => (entryAt(path.join(child, 'HEAD')) ? gitConfigs(child) : inModules(child)))
  return [path.join(gitFolder, 'config'), ...inModules(path.join(gitFolder, 'modules'))]
}

/** actions/checkout stores the job's token as a header, or in a file that it includes; people put tokens in URLs. */
export function withoutCredentials(config: string): string {
  return config
    .replace(/^[ \t]*(extraheader\s*=|path\s*=.*git-credentials-).*$/gim, '')
    .replace(/(https?:\/\/)[^\s/@"]+@/gi, '$1')
}

/** The files that hold the job's credentials or our key, each with the content that a run sees instead. */
export function credentialMasks(root: string, secrets: readonly string[]): Map<string, Buffer> {
  const masks = new Map<string, Buffer>()
  const mask = (file: string, clean: (text: string) => string) => {
    const [real, text] = [resolved(file), textOf(file)]
    if (real && clean(text) !== text) masks.set(real, Buffer.from(clean(text), 'latin1'))
  }
  const withoutOurs = (text: string) => secrets.reduce((rest, secret) => rest.replaceAll(secret, ''), text)
  const filesIn = (folder: string, pattern = /./) =>
    namesIn(folder).flatMap((name) => (pattern.test(name) ? path.join(folder, name) : []))

  for (const file of gitConfigs(gitFolders(root).common)) mask(file, withoutCredentials)
  for (const name of ['.gitconfig', '.git-credentials', '.netrc', '.npmrc', '.config/gh/hosts.yml']) {
    mask(path.join(os.homedir(), name), withoutOurs)
  }
  const temp = process.env.RUNNER_TEMP
  if (temp) {
    // The scripts of earlier steps have their secrets written into them.
    const ofSteps = filesIn(temp, /^git-credentials-|^[\da-f-]{36}\.sh$/)
    const ofCommands = filesIn(path.join(temp, '_runner_file_commands'))
    const ofRunner = filesIn(path.resolve(temp, '../..'), /^\.credentials/)
    for (const file of [...ofSteps, ...ofCommands, ...ofRunner]) mask(file, () => '')
  }
  return masks
}
