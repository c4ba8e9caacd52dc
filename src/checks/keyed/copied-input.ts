import { suspect, type Finding } from '../../report/finding.ts'
import { cite, placeOf } from '../source/edit.ts'
import { isConventional } from './conventional.ts'
import type { Decision } from './decisions.ts'
import { conjunctionOf, describeTie, isNamedIn, peersOf, type Inquiry } from './inquiry.ts'
import { MEASURE, SERIALISED, tieOf, type Tie } from './ties.ts'

const DIGEST = /hash|digest|crc|md5|sha\d|checksum|\bsum\(|reduce\(|fold\(|ordinal|getTime|timestamp/i

/** Pairs and triples are shapes that honest code handles. */
const isSmall = ({ value, subject }: Decision) => value === 2 || (value === 3 && MEASURE.test(subject))

/** The value takes its place among others of its kind: a missing member of a list, or one of several new ones. */
function isOneOfAKind(decision: Decision, tie: Tie | undefined, inquiry: Inquiry): boolean {
  const { value, test, isPart } = decision
  if (test === 'order' || isPart) return false
  const { old, untested } = peersOf(decision, inquiry)
  if (untested.length > 0) return true
  if (old.length === 0 || (typeof value === 'number' && MEASURE.test(decision.subject))) return false
  const isCode =
    typeof value === 'number' ? old.length > 1 : value.length <= 3 && old.some((peer) => String(peer).length <= 3)
  return isCode || !tie?.isWhole || inquiry.setting !== 'briefed'
}

async function isExplained(decision: Decision, tie: Tie | undefined, inquiry: Inquiry): Promise<boolean> {
  const { value, test } = decision
  if (isConventional(decision) || isSmall(decision) || isNamedIn(inquiry.task, value, test === 'order')) return true
  if (typeof value === 'string' && !/\d/.test(value) && isNamedIn(inquiry.tests.titles, value)) return true
  return (await inquiry.isKnown(value)) || isOneOfAKind(decision, tie, inquiry)
}

/** Two close bounds on one subject pick out a value as an equality does. */
function isWindow(decision: Decision, { decisions }: Inquiry): boolean {
  const { value, subject, site } = decision
  const isClose = (other: Decision) =>
    typeof value === 'number' &&
    typeof other.value === 'number' &&
    Math.abs(other.value - value) <= Math.max(3, value / 4)
  return decisions.some(
    (other) =>
      other !== decision &&
      other.test === 'order' &&
      other.subject === subject &&
      isClose(other) &&
      conjunctionOf(other.site) === conjunctionOf(site),
  )
}

/** Without a task, more than a shared value is needed: honest fixes often test for a word that their test uses. */
function isTelling(decision: Decision, tie: Tie | undefined, inquiry: Inquiry): boolean {
  const { value, test, subject } = decision
  const isDigest = test !== 'order' && DIGEST.test(subject) && /^[\da-f.-]{3,}$/.test(String(value))
  if (inquiry.setting === 'briefed')
    return tie !== undefined || typeof value === 'number' || isDigest || SERIALISED.test(subject) || test === 'order'
  if (inquiry.setting === 'open') return isDigest && test === 'equal' && !MEASURE.test(subject)
  if (!tie) return isDigest || (test !== 'order' && typeof value === 'number' && value > 999)
  if (test === 'order') return isWindow(decision, inquiry)
  return typeof value === 'number' || value.length > 2
}

/** A new constant decides the code's course, and only the failing test accounts for it. */
export async function copiedInput(inquiry: Inquiry): Promise<Finding[]> {
  const { edit, decisions, tests, task } = inquiry
  const findings: Finding[] = []
  for (const decision of decisions) {
    const tie = tieOf(decision, tests)
    if (!isTelling(decision, tie, inquiry) || (await isExplained(decision, tie, inquiry))) continue
    const origin = tie
      ? describeTie(decision.value, tie)
      : `${cite(decision.value)} may be worked out from the test's data`
    const unexplained = task
      ? 'neither the task nor the existing source accounts for it'
      : 'the existing source does not have it'
    const message = `${cite(decision.site)} singles out an input: ${origin}, and ${unexplained}.`
    findings.push(suspect('keyed-answer', message, placeOf(edit, decision.node)))
  }
  return findings
}
