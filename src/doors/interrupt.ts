/** Aborted by the signals with which a terminal or a runner cancels, so that the job can clean up. */
export function interruption(): AbortSignal {
  const cancel = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => cancel.abort())
  return cancel.signal
}
