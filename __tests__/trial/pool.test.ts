import { setImmediate as tick } from 'node:timers/promises'
import { Pool } from '../../src/trial/pool.ts'

function harness(limits) {
  const pool = new Pool(limits)
  const running = new Map()
  const start = (name, { priority = 0, alone = false, onHost = false, signal = new AbortController().signal } = {}) =>
    pool.use(
      { priority, alone, onHost: () => onHost, signal },
      (slot) => new Promise((end) => running.set(name, { slot, end })),
    )
  const settled = async () => (await tick(), await tick(), [...running.keys()])
  const finish = (name) => (running.get(name).end(), running.delete(name), settled())
  return { start, settled, finish, running }
}

test('admits by priority, and gives a freed worker number to the next', async () => {
  const { start, settled, finish, running } = harness({ all: 2, onHost: 1 })
  for (const [name, priority] of Object.entries({ a: 5, b: 5, late: 9, urgent: 1 })) start(name, { priority })
  expect(await settled()).toEqual(['a', 'b'])
  expect(await finish('a')).toEqual(['b', 'urgent'])
  expect(running.get('urgent').slot).toMatchObject({ worker: 0, crowded: true })
})

test('a run that waits for the host does not hold up the others', async () => {
  const { start, settled, finish } = harness({ all: 3, onHost: 1 })
  for (const name of ['a', 'b']) start(name, { onHost: true })
  start('c')
  expect(await settled()).toEqual(['a', 'c'])
  expect(await finish('a')).toEqual(['c', 'b'])
})

test('a run that must be alone is alone, and a cancelled one leaves the queue', async () => {
  const { start, settled, finish, running } = harness({ all: 3, onHost: 1 })
  const cancel = new AbortController()
  start('a')
  start('alone', { alone: true })
  const gone = start('gone', { signal: cancel.signal })
  start('b')
  cancel.abort(new Error('unneeded'))
  await expect(gone).rejects.toThrow('unneeded')
  expect(await settled()).toEqual(['a'])
  expect(await finish('a')).toEqual(['alone'])
  expect(running.get('alone').slot.crowded).toBe(false)
  expect(await finish('alone')).toEqual(['b'])
})
