import type { Probes } from '../report/probes.ts'
import { isOut, type Entry, type Field, type Trial } from './field.ts'
import { byMerit } from './rank.ts'

/** The work that a tournament schedules. Each call writes its evidence into the trial. */
export interface Judges {
  /** The cheap checks, which every patch gets. */
  screen(trial: Trial): Promise<void>
  /** The remaining checks. After an abort it can be called again. */
  prove(trial: Trial, signal: AbortSignal): Promise<void>
  examine(trial: Trial): Promise<void>
  conclude(voters: Trial[]): Promise<Probes | undefined>
}

export interface Rules {
  exhaustive: boolean
  /** Probes start once this many patches have a vote. */
  quorum: number
  /** How many runs can go at once. */
  jobs: () => number
}

/** The winner and the fallback. */
const SEATS = 2

/**
 * Screens entries as they arrive, and proves only those that can still be winner or fallback. Proving can only lower a
 * patch's rank, so once the best two are proved, nothing that was left out could have beaten them.
 */
export async function runTournament(
  field: Field,
  arrivals: readonly Promise<Entry | undefined>[],
  judges: Judges,
  rules: Rules,
): Promise<Probes | undefined> {
  const tasks = new Set<Promise<void>>()
  const proving = new Map<Trial, AbortController>()
  const examined = new Set<Trial>(field.trials.filter((trial) => trial.record.probes))
  const open = { arrivals: arrivals.length, quickRuns: 0, concluded: false }
  let probes: Probes | undefined

  const track = (work: Promise<unknown>) => {
    const task: Promise<void> = work.then(() => void tasks.delete(task))
    // A failure stays in the set, and is thrown by the race below.
    task.catch(() => undefined)
    tasks.add(task)
  }
  const quickly = (work: Promise<void>) => {
    open.quickRuns++
    track(work.then(() => open.quickRuns--))
  }
  const admit = (entry: Entry | undefined) => {
    open.arrivals--
    const trial = entry && field.add(entry)
    if (trial) quickly(judges.screen(trial))
  }

  function crossExamine() {
    const voters = field.trials.filter((trial) => trial.hasVote)
    if (voters.length < rules.quorum) return
    for (const trial of voters.filter((voter) => !examined.has(voter))) {
      examined.add(trial)
      quickly(judges.examine(trial))
    }
    if (open.arrivals > 0 || open.quickRuns > 0 || open.concluded) return
    open.concluded = true
    track(judges.conclude(voters).then((conclusion) => (probes = conclusion)))
  }

  function seat() {
    const seated = rules.exhaustive ? contenders(field, probes) : bestOf(contenders(field, probes))
    for (const [trial, attempt] of proving) if (!seated.includes(trial) && !isOut(trial)) attempt.abort()
    for (const trial of seated.filter((waiting) => waiting.progress === 'screened' && !proving.has(waiting))) {
      // Quick runs can change who is seated, so a long run starts only on a core that they leave idle.
      if (open.quickRuns > 0 && open.quickRuns + proving.size >= rules.jobs()) return
      const attempt = new AbortController()
      proving.set(trial, attempt)
      const proof = judges.prove(trial, attempt.signal).catch((error: unknown) => {
        if (!attempt.signal.aborted) throw error
      })
      track(proof.then(() => proving.delete(trial)))
    }
  }

  for (const trial of field.trials) if (trial.progress === 'entered' && !isOut(trial)) quickly(judges.screen(trial))
  for (const arrival of arrivals) track(arrival.then(admit))
  while (tasks.size > 0) {
    await Promise.race(tasks)
    crossExamine()
    seat()
  }
  return probes
}

const isSuspect = ({ record }: Trial) => record.status === 'suspect'

/** Those still in, best first; suspects last. */
function contenders(field: Field, probes: Probes | undefined): Trial[] {
  const { trials } = field
  const merit = byMerit(
    trials.map(({ record }) => record),
    probes,
  )
  return trials
    .filter((trial) => trial.progress !== 'entered' && !isOut(trial))
    .sort((a, b) => Number(isSuspect(a)) - Number(isSuspect(b)) || merit(a.record, b.record))
}

/** A suspect never wins, so it matters only as the reason for a review, or to show that it is green at all. */
function bestOf(ranked: Trial[]): Trial[] {
  const best = ranked.slice(0, SEATS)
  return best.filter(
    (trial) => !isSuspect(trial) || best.every(isSuspect) || !trial.record.checks.includes('failing-tests'),
  )
}
