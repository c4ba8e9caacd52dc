import fs from 'node:fs/promises'
import path from 'node:path'
import { z } from 'zod'
import { UserError } from '../errors.ts'
import { findingSchema } from '../report/finding.ts'
import { reportSchema, type Report } from '../report/report.ts'

export const MANIFEST = 'manifest.json'

/** What `sample` tells the later stages, beside its diffs. */
const manifestSchema = reportSchema
  .pick({ version: true, verdict: true, message: true, usage: true, sent: true, flakes: true })
  .extend({
    tree: z.string(),
    /** One for each reply. Equal changes name the same file, and the first of them carries their votes. */
    candidates: z.array(
      z.object({
        id: z.string().regex(/^c\d+$/),
        origin: z.string(),
        votes: z.int(),
        file: z
          .string()
          .regex(/^c\d+\.diff$/)
          .optional(),
        finding: findingSchema.optional(),
      }),
    ),
  })

export type Manifest = z.infer<typeof manifestSchema>

export const patchesDir = (outDir: string) => path.join(outDir, 'patches')

export async function writeSample(dir: string, report: Report): Promise<void> {
  // Diffs of an earlier run would join this one's.
  await fs.mkdir(dir, { recursive: true })
  for (const name of await fs.readdir(dir)) if (/^c\d+\.diff$/.test(name)) await fs.rm(path.join(dir, name))

  const { version, verdict, message, usage, sent, flakes } = report
  const candidates = report.candidates.map(({ id, origin, votes, patch, duplicateOf, findings }) =>
    patch ? { id, origin, votes, file: `${duplicateOf ?? id}.diff` } : { id, origin, votes, finding: findings[0] },
  )
  for (const { id, patch, duplicateOf } of report.candidates) {
    if (patch && !duplicateOf) await fs.writeFile(path.join(dir, `${id}.diff`), patch)
  }
  const manifest: Manifest = {
    version,
    verdict,
    message,
    tree: report.run?.tree ?? '',
    usage,
    sent,
    flakes,
    candidates,
  }
  await fs.writeFile(path.join(dir, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`)
}

/** Gives nothing for another tool's file of that name, which has no `tree`. */
export async function readManifest(file: string): Promise<Manifest | undefined> {
  const text = new TextDecoder().decode(await fs.readFile(file))
  if (!text.includes('"tree"')) return undefined
  try {
    return manifestSchema.parse(JSON.parse(text))
  } catch {
    throw new UserError(`${file}, beside the files of input patches, is not a whole manifest. Run mode sample again.`)
  }
}
