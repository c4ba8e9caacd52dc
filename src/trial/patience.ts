/** Where nothing is known about the command's time yet. */
const FIRST_RUN_LIMIT_MS = 3_600_000

const FLOOD_BYTES = 20 * 2 ** 20

/** How long a run may take. */
export interface Patience {
  /** The run is cut here, whatever it does. */
  limitMs: number
  /** Fires earlier, for a run that has stalled. */
  stalled: AbortSignal
  onOutput(bytes: number): void
  end(): void
}

/**
 * A red baseline may have stopped early (a compile error, `-x`, `a && b`), so its time is only a hint. Past the usual
 * time a run goes on while it still prints, and is cut once it falls silent or floods the log.
 */
export function createPatience(fixedMs: number | undefined, baselineMs: number | undefined): Patience {
  const stall = new AbortController()
  if (fixedMs !== undefined || baselineMs === undefined) {
    return {
      limitMs: fixedMs ?? FIRST_RUN_LIMIT_MS,
      stalled: stall.signal,
      onOutput: () => undefined,
      end: () => undefined,
    }
  }
  const usualMs = 3 * baselineMs + 15_000
  const timer = setTimeout(() => stall.abort(), usualMs)
  let printed = 0
  return {
    limitMs: 20 * usualMs,
    stalled: stall.signal,
    onOutput(bytes) {
      printed += bytes
      if (printed < FLOOD_BYTES) timer.refresh()
    },
    end: () => clearTimeout(timer),
  }
}
