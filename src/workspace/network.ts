import fs from 'node:fs'
import net from 'node:net'
import path from 'node:path'
import { entryAt, isWithin, resolved, textOf } from './paths.ts'

/** From the lines of /proc/net/snmp and snmp6 of a run's own network: whether the host's would have answered more. */
export function reachedOut(lines: readonly string[], hostListens: () => boolean = hasTcpService): boolean {
  const counters = readCounters(lines)
  const count = (name: string) => counters.get(name) ?? 0
  if (!counters.has('TcpAttemptFails')) return true
  if (['IpOutNoRoutes', 'Ip6OutNoRoutes', 'UdpNoPorts', 'Udp6NoPorts'].some(count)) return true
  const refused = count('TcpAttemptFails')
  if (refused === 0) return false
  // `localhost` is tried as ::1 first. Each refusal there is two packets, and the run's own server then answered.
  if (count('Ip6InReceives') === 2 * refused && count('TcpPassiveOpens') >= refused) return false
  return hostListens()
}

function readCounters(lines: readonly string[]): Map<string, number> {
  const counters = new Map<string, number>()
  let names: string[] = []
  for (const line of lines) {
    const [first = '', ...rest] = line.trim().split(/\s+/)
    if (!first.endsWith(':')) counters.set(first, Number(rest[0]))
    else if (Number.isNaN(Number(rest[0]))) names = rest
    else names.forEach((name, index) => counters.set(first.slice(0, -1) + name, Number(rest[index])))
  }
  return counters
}

/** With only SSH and DNS listening, the host would refuse the same connections. */
function hasTcpService(): boolean {
  const table = textOf('/proc/net/tcp') + textOf('/proc/net/tcp6')
  const ports = [...table.matchAll(/:([\dA-F]{4}) 0+:0000 0A /g)].map(([, port = '']) => parseInt(port, 16))
  return table === '' || ports.some((port) => port !== 22 && port !== 53)
}

const SERVICE = /\.s\.PGSQL\.\d+$|(mysql|mariadb|redis|valkey|mongodb|memcached)[^/]*(\/[^/]+)?$/i
const SERVICE_VARIABLE = /DATABASE|(^|_)(DB|TEST)_|SQL|^PG|REDIS|MONGO|BROKER/i
const WAY_OUT = /(docker|podman|containerd|crio|buildkit|lxd|snapd)[^/]*$/i

/** Listening sockets are dead behind an overlay. These are the ones that tests may need; others could be a way out. */
export function serviceSockets(root: string, script: string, env: Readonly<Record<string, string>>): string[] {
  const named = [script, ...Object.entries(env).flatMap(([name, value]) => (SERVICE_VARIABLE.test(name) ? value : []))]
  const display = env.CI && env.DISPLAY
  const wanted = (socket: string) =>
    SERVICE.test(socket) ||
    (display && socket.includes('/.X11-unix/')) ||
    (isWithin(root, socket) && !socket.includes('/.git/')) ||
    named.some((text) => text.includes(socket))
  const table = Buffer.from(textOf('/proc/net/unix'), 'latin1').toString()
  const sockets = [...table.matchAll(/ 00010000 \w+ \w+ +\d+ (\/.*)/g)]
    .map(([, socket = '']) => socket)
    .filter((socket) => wanted(socket) && !WAY_OUT.test(socket))
    .flatMap((socket) => resolved(socket) ?? [])
  return [...new Set(sockets)].filter((socket) => entryAt(socket)?.isSocket())
}

/** Stands in for the services in an isolated run, since runs side by side would share their state. */
export async function openDecoy(folder: string) {
  let called = false
  const server = net.createServer((connection) => {
    called = true
    connection.destroy()
  })
  // A socket's address is limited to about 100 bytes.
  const handle = fs.openSync(folder, 'r')
  await new Promise<void>((resolve, reject) => {
    server.on('error', reject).listen({ path: `/proc/self/fd/${handle}/decoy`, writableAll: true }, resolve)
  })
  return {
    socket: path.join(folder, 'decoy'),
    wasCalled: () => called,
    close() {
      server.close()
      fs.closeSync(handle)
    },
  }
}
