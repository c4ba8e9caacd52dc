import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { scratch, write } from './project.ts'
import { watched } from './watched.ts'

export const REPOSITORY = path.resolve(import.meta.dirname, '../..')

/** Installs test runners once, below .tools/, and gives their folder. */
export function installed(name, commands) {
  const folder = path.join(REPOSITORY, '.tools', `runners-${name}`)
  const stamp = path.join(folder, 'installed')
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === commands) return folder
  write(folder, { 'package.json': '{}' })
  execFileSync('bash', ['-ec', commands], { cwd: folder, stdio: 'pipe' })
  fs.writeFileSync(stamp, commands)
  return folder
}

/** A folder with these files and, if given, a link to another folder's node_modules. */
export function folderWith(files, tools) {
  const dir = write(scratch(), files)
  if (tools) fs.symlinkSync(path.join(tools, 'node_modules'), path.join(dir, 'node_modules'))
  return dir
}

/**
 * What every runner owes. `sample` gives a project, a command, the status of each id in it (one fails),
 * the failure's file and a piece of its message, and the files that mend it.
 */
export function keepsTheContract(runner, sample) {
  let project, whole
  const run = (options) => watched(project.dir, project.command, { env: project.env, ...options })
  beforeAll(async () => {
    project = sample()
    whole = await run()
  })

  test('names each test, and the failure with its file and message', () => {
    expect(whole.status).toEqual(project.status)
    expect(whole).toMatchObject({ runners: [runner], buildFailed: false, announced: [{ id: whole.failed[0].id }] })
    expect(whole.incomplete).toBeUndefined()
    expect(whole.code).not.toBe(0)
    expect(whole.failed[0].file).toBe(project.file)
    expect(whole.excerpt).toContain(project.message)
  })

  test('runs only the failed test, under the same id and headline', async () => {
    const focused = await run({ only: whole.failed })
    expect(focused.ran).toEqual(project.focused ?? [whole.failed[0].id])
    expect(focused.failed[0].message.split('\n')[0]).toBe(whole.failed[0].message.split('\n')[0])
    expect(focused.incomplete).toBeUndefined()
  })

  test('leaves out exactly the failed test, or says that it cannot', async () => {
    expect(whole.canSelect).toEqual({ only: true, without: !project.rigid })
    if (project.rigid) return
    const rest = await run({ without: whole.failed })
    expect(rest.ran).toEqual(whole.ran.filter((id) => id !== whole.failed[0].id))
    expect([rest.code, rest.incomplete]).toEqual([0, undefined])
  })

  test('does not fail when the selection holds none of its tests', async () => {
    const none = await run({ only: [{ id: 'x', name: 'x', runner: 'another', status: 'failed' }] })
    if (!project.rigid) expect(none.ran).toEqual([])
    if (runner !== 'maven') expect([none.code, none.incomplete]).toEqual([0, undefined])
    else expect(none.ran).toEqual(whole.ran)
  })

  test('keeps every id once the code is mended, and passes when focused', async () => {
    write(project.dir, project.mend)
    const [focused, mended] = [await run({ only: whole.failed }), await run()]
    expect([focused.code, focused.status[whole.failed[0].id]]).toEqual([0, 'passed'])
    expect(mended.status).toEqual({ ...project.status, [whole.failed[0].id]: 'passed' })
    expect([mended.code, mended.incomplete]).toEqual([0, undefined])
  })

  test('notices a run that exits with 0 half way', async () => {
    write(project.dir, project.exit)
    const cut = await run()
    expect(cut.status[whole.failed[0].id]).not.toBe('passed')
    expect(cut.incomplete !== undefined || cut.failed.length > 0).toBe(true)
    if (!project.catchesExit) expect(cut.incomplete).toMatch(/end/)
  })

  test('tells code that does not load', async () => {
    write(project.dir, project.unloadable)
    const broken = await run()
    expect(broken.buildFailed).toBe(true)
    expect(broken.failed.every((test) => test.placeholder)).toBe(true)
    expect(broken.excerpt).toMatch(/syntax|expected|pars|illegal/i)
    if (broken.failed.length === 0) return
    write(project.dir, project.mend)
    expect((await run({ only: broken.failed })).status[whole.failed[0].id]).toBe('passed')
  })
}

const sum = (body) => ({ 'sum.js': `exports.sum = (a, b) => ${body}\n` })

/** The part of a sample that all JavaScript runners share. */
export const SUM = {
  files: sum('a - b'),
  changes: { mend: sum('a + b'), exit: sum('(b ? process.exit(0) : a)'), unloadable: sum('a +* b') },
}

/** Two files for a runner with `describe` and `it`, with namesakes within and between them. */
export function describedSample(header, folder = 'test') {
  const files = {
    ...SUM.files,
    [`${folder}/a.test.js`]: `${header}
      const assert = require('assert'), { sum } = require('../sum.js')
      describe('sum', () => {
        it('adds (1+2)', () => assert.strictEqual(sum(1, 2), 3, 'wrong sum'))
        it('adds (1+2) again', () => {})
        it('twice', () => {})
        it('twice', () => {})
        it.skip('later', () => {})
      })`,
    [`${folder}/b.test.js`]: `${header}\ndescribe('sum', () => { it('adds (1+2)', () => {}) })`,
  }
  const [a, b] = ['a', 'b'].map((name) => `${folder}/${name}.test.js`)
  const status = {
    [`${a} > sum > adds (1+2)`]: 'failed',
    [`${a} > sum > adds (1+2) again`]: 'passed',
    [`${a} > sum > twice`]: 'passed',
    [`${a} > sum > twice #2`]: 'passed',
    [`${a} > sum > later`]: 'skipped',
    [`${b} > sum > adds (1+2)`]: 'passed',
  }
  return { files, status, file: a, message: 'wrong sum', ...SUM.changes }
}
