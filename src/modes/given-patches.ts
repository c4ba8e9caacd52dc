import { existsSync } from 'node:fs'
import fs from 'node:fs/promises'
import path from 'node:path'
import picomatch from 'picomatch'
import { glob } from 'tinyglobby'
import { UserError } from '../errors.ts'
import { readDiff } from '../patch/read.ts'
import type { Reading } from '../patch/types.ts'
import { note, refuse } from '../report/finding.ts'
import type { Report } from '../report/report.ts'
import type { Entry } from '../trial/field.ts'
import type { Checkout } from '../workspace/types.ts'
import { batchOf } from './batch.ts'
import { MANIFEST, readManifest, type Manifest } from './manifest.ts'
import type { Job } from './types.ts'

const MOST_PATCHES = 1024

export interface Given {
  /** In a shard, only its part. */
  entries: Entry[]
  /** Whether the job was given anything, if only an empty sample. */
  any: boolean
  manifest?: Manifest
  shard?: Report['shard']
}

export function entryOf(reading: Reading, number: number, origin: string): Entry {
  switch (reading.kind) {
    case 'patch':
      return { number, origin, patch: reading.patch }
    case 'outside':
      return {
        number,
        origin,
        finding: refuse('outside-project', `It changes ${reading.path}, which is not part of the project.`),
      }
    case 'unusable':
      return { number, origin, finding: note('unusable', reading.reason) }
  }
}

/** The candidates that need no model: the files of `patches`, and diffs given as text. */
export async function readGivenPatches({ options, cwd, diffs = [] }: Job, checkout: Checkout): Promise<Given> {
  const { files, sample } = await findFiles(options.patches, cwd)
  const entries: Entry[] = []
  if (sample) {
    if (sample.manifest.tree !== (await checkout.fingerprint({ trackedOnly: true }))) {
      throw new UserError(
        'The files of input patches were sampled for another tree. Check out the same commit in every job.',
      )
    }
    for (const { id, origin, file, finding = note('unusable', 'The reply held no patch.') } of sample.manifest
      .candidates) {
      const number = Number(id.slice(1))
      const diff = file && path.join(sample.dir, file)
      if (diff && !existsSync(diff))
        throw new UserError(`${diff} is missing. Input patches needs the whole folder that sample wrote.`)
      entries.push(
        diff ? entryOf(readDiff(await fs.readFile(diff), checkout), number, origin) : { number, origin, finding },
      )
      if (diff) files.delete(diff)
    }
  }
  let number = Math.max(0, ...entries.map((entry) => entry.number))
  for (const file of files)
    entries.push(entryOf(readDiff(await fs.readFile(file), checkout), ++number, path.basename(file)))
  for (const diff of diffs) entries.push(entryOf(readDiff(Buffer.from(diff), checkout), ++number, 'request'))

  const given = { entries, any: entries.length > 0 || sample !== undefined, manifest: sample?.manifest }
  return options.shard ? { ...given, ...partOf(entries, options.shard) } : given
}

async function findFiles(globs: readonly string[], cwd: string) {
  const files = new Set<string>()
  let sample: { dir: string; manifest: Manifest } | undefined
  const ignore = globs.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1))
  for (const pattern of globs.filter((each) => !each.startsWith('!'))) {
    const dir = path.resolve(cwd, picomatch.scan(pattern).base)
    const manifest = existsSync(path.join(dir, MANIFEST)) ? await readManifest(path.join(dir, MANIFEST)) : undefined
    if (manifest) sample = { dir, manifest }
    const matches = await glob(pattern, { cwd, absolute: true, dot: true, ignore })
    if (matches.length === 0 && !manifest) {
      throw new UserError(`Input patches: ${pattern} matches no file. It is relative to ${cwd}.`)
    }
    for (const file of matches.sort(new Intl.Collator('en', { numeric: true }).compare)) {
      if (path.basename(file) !== MANIFEST) files.add(path.resolve(file))
    }
  }
  if (files.size > MOST_PATCHES)
    throw new UserError(`Input patches matches ${files.size} files; the limit is ${MOST_PATCHES}.`)
  return { files, sample }
}

/** Deals the distinct patches out by size, so that shards get like work. Entries without a patch go to the first. */
function partOf(
  entries: Entry[],
  { index, count }: { index: number; count: number },
): Pick<Given, 'entries' | 'shard'> {
  const patches = entries
    .flatMap((entry) => entry.patch ?? [])
    .sort((a, b) => a.lines - b.lines || a.hash.localeCompare(b.hash, 'en'))
  const hashes = [...new Set(patches.map((patch) => patch.hash))]
  const batch = batchOf(entries.map(({ number, patch }) => ({ id: `c${number}`, patch: patch?.diff ?? '' })))
  const place = ({ patch }: Entry) => (patch ? hashes.indexOf(patch.hash) % count : 0)
  return { entries: entries.filter((entry) => place(entry) === index - 1), shard: { index, count, batch } }
}
