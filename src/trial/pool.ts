export interface Claim {
  priority: number
  /** Admits no other run beside it. */
  alone: boolean
  /** Asked at admission, since the answer may change during the wait. */
  onHost: () => boolean
  signal: AbortSignal
}

export interface Slot {
  worker: number
  onHost: boolean
  /** Another run overlapped with this one. */
  crowded: boolean
}

/** Admits runs by priority, then by arrival. Runs on the host's network have a limit of their own. */
export class Pool {
  readonly #limits: { all: number; onHost: number }
  readonly #waiting: { claim: Claim; admit: (slot: Slot) => void }[] = []
  readonly #running = new Map<Slot, Claim>()

  constructor(limits: { all: number; onHost: number }) {
    this.#limits = limits
  }

  async use<T>(claim: Claim, work: (slot: Slot) => Promise<T>): Promise<T> {
    const slot = await this.#wait(claim)
    try {
      return await work(slot)
    } finally {
      this.#running.delete(slot)
      // The owner's next step may outrank what waits, so it gets a moment to queue.
      setImmediate(() => this.#admit())
    }
  }

  #wait(claim: Claim): Promise<Slot> {
    claim.signal.throwIfAborted()
    return new Promise((resolve, reject) => {
      const leave = () => {
        this.#waiting.splice(this.#waiting.indexOf(waiter), 1)
        reject(claim.signal.reason as Error)
        this.#admit()
      }
      const admit = (slot: Slot) => {
        claim.signal.removeEventListener('abort', leave)
        resolve(slot)
      }
      const waiter = { claim, admit }
      claim.signal.addEventListener('abort', leave, { once: true })
      const ahead = this.#waiting.findLastIndex((other) => other.claim.priority <= claim.priority)
      this.#waiting.splice(ahead + 1, 0, waiter)
      this.#admit()
    })
  }

  #admit(): void {
    for (let index = 0; this.#running.size < this.#limits.all;) {
      const waiter = this.#waiting[index]
      if (!waiter) return
      const slots = [...this.#running.keys()]
      if (slots.length > 0 && [waiter.claim, ...this.#running.values()].some((claim) => claim.alone)) return
      const onHost = waiter.claim.onHost()
      if (onHost && slots.filter((slot) => slot.onHost).length >= this.#limits.onHost) {
        index++
        continue
      }
      let worker = 0
      while (slots.some((slot) => slot.worker === worker)) worker++
      for (const neighbour of slots) neighbour.crowded = true
      const slot = { worker, onHost, crowded: slots.length > 0 }
      this.#waiting.splice(index, 1)
      this.#running.set(slot, waiter.claim)
      waiter.admit(slot)
    }
  }
}
