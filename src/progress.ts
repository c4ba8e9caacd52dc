import type { Candidate } from './report/report.ts'

/** What the core tells its caller while it works. All text in it is untrusted. */
export type Progress =
  | { type: 'stage'; text: string }
  | { type: 'candidate'; id: string; text: string }
  | { type: 'judged'; id: string; status: Candidate['status']; text: string }

export type Emit = (progress: Progress) => void
