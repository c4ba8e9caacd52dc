import { createHash } from 'node:crypto'
import { readDiff } from '../patch/read.ts'
import type { Patch } from '../patch/types.ts'
import type { Store } from '../store.ts'
import type { Lab } from '../trial/types.ts'

async function keyOf({ checkout, options }: Lab): Promise<string> {
  const identity = [await checkout.fingerprint(), checkout.directory, options.testCommand, options.task, options.model]
  return `winner-${createHash('sha256').update(JSON.stringify(identity)).digest('hex')}`
}

/** The winner of an earlier run on the same tree, command, task and model. It is only a candidate. */
export async function recallWinner(store: Store | undefined, lab: Lab): Promise<Patch | undefined> {
  const diff = await store?.get(await keyOf(lab))
  const reading = typeof diff === 'string' ? readDiff(Buffer.from(diff), lab.checkout) : undefined
  return reading?.kind === 'patch' ? reading.patch : undefined
}

export async function rememberWinner(store: Store | undefined, lab: Lab, diff: string): Promise<void> {
  await store?.put(await keyOf(lab), diff)
}
