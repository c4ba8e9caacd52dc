import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import fs from 'node:fs/promises'
import net from 'node:net'
import path from 'node:path'
import type { Copy } from '../workspace/types.ts'

/** A port stays free until its run binds it, so the system may offer it again to a neighbour. */
const recentPorts: number[] = []
const REMEMBERED_PORTS = 512

async function freePort(): Promise<number> {
  const server = net.createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as net.AddressInfo
  try {
    if (recentPorts.includes(port)) return await freePort()
    if (recentPorts.push(port) > REMEMBERED_PORTS) recentPorts.shift()
    return port
  } finally {
    await once(server.close(), 'close')
  }
}

/** The variables by which a run keeps its fixtures apart from those of every other run. */
export async function runNamespace(copy: Pick<Copy, 'exchange'>, worker: number): Promise<Record<string, string>> {
  const folder = path.join(copy.exchange, 'fixtures')
  await fs.mkdir(folder)
  return {
    PATCHGATE_NAMESPACE: `patchgate_${randomBytes(8).toString('hex')}`,
    PATCHGATE_WORKER: String(worker),
    PATCHGATE_TMPDIR: folder,
    PATCHGATE_PORT: String(await freePort()),
  }
}
