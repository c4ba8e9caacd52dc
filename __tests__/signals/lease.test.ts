import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import net from 'node:net'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { acquireLease, LeaseTimeout, leaseSignal } from '../../src/signals/lease.ts'
import { runNamespace } from '../../src/signals/namespace.ts'
import { scratch, write } from '../support/project.ts'

const never = new AbortController().signal

test('one holder at a time, and the wait is measured', async () => {
  const dir = path.join(scratch(), 'new/folder')
  let inside = 0
  const waits = await Promise.all(
    Array.from({ length: 4 }, async () => {
      const { waitedMs, release } = await acquireLease(dir, 60_000, never)
      expect(++inside).toBe(1)
      await sleep(100)
      inside--
      await release()
      return waitedMs
    }),
  )
  expect(Math.min(...waits)).toBe(0)
  expect(Math.max(...waits)).toBeGreaterThan(0)
})

test.each([0, 100])('a timeout of %d ms fails the signal and leaves nothing held', async (timeoutMs) => {
  const dir = scratch()
  const holder = await acquireLease(dir, 0, never)
  const error = await acquireLease(dir, timeoutMs, never).catch((thrown) => thrown)
  expect(error).toBeInstanceOf(LeaseTimeout)
  expect(leaseSignal({ leaseDir: dir, leaseTimeout: timeoutMs / 1000 }, error.waitedMs).status).toBe('fail')
  await holder.release()
  await (await acquireLease(dir, 60_000, never)).release()
})

test('a cancelled wait ends with the reason', async () => {
  const dir = scratch()
  const holder = await acquireLease(dir, 0, never)
  await expect(acquireLease(dir, 60_000, AbortSignal.timeout(50))).rejects.toMatchObject({ name: 'TimeoutError' })
  await holder.release()
})

test('a holder that is frozen keeps the lease, and one that is killed loses it', async () => {
  const dir = scratch()
  const holder = spawn('bash', ['-c', 'exec 9<"$0"; flock 9; echo held; exec sleep 600', dir])
  try {
    await once(holder.stdout, 'data')
    holder.kill('SIGSTOP')
    await expect(acquireLease(dir, 300, never)).rejects.toThrow(/still held the lease/)
    const waiting = acquireLease(dir, 60_000, never)
    holder.kill('SIGKILL')
    await (await waiting).release()
  } finally {
    holder.kill('SIGKILL')
  }
})

test('a lease-dir that is a file is explained', async () => {
  const file = path.join(write(scratch(), { file: '' }), 'file')
  await expect(acquireLease(file, 0, never)).rejects.toThrow(/Set lease-dir to a folder/)
})

test('every run has its own name, folder and free port', async () => {
  const all = await Promise.all(
    Array.from({ length: 50 }, (_, worker) => runNamespace({ exchange: scratch() }, worker)),
  )
  for (const name of Object.keys(all[0])) expect(new Set(all.map((variables) => variables[name])).size).toBe(50)
  const [{ PATCHGATE_NAMESPACE, PATCHGATE_TMPDIR, PATCHGATE_PORT }] = all
  expect(PATCHGATE_NAMESPACE).toMatch(/^(?!pg_)[a-z][a-z\d_]{1,29}$/)
  expect(fs.readdirSync(PATCHGATE_TMPDIR)).toEqual([])
  const server = net.createServer().listen(Number(PATCHGATE_PORT), '127.0.0.1')
  await once(server, 'listening')
  server.close()
})
