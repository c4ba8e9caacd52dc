import { createReport } from '../../src/report/report.ts'

/** A candidate that passed, unless `fields` says otherwise. */
export function candidate(id, patch, fields = {}) {
  const checks = ['guards', 'failing-tests', 'suite']
  return {
    id,
    status: 'passed',
    diffLines: 2,
    votes: 1,
    findings: [],
    patch,
    origin: 'model',
    checks,
    ms: 1,
    ...fields,
  }
}

export function fixedBy(patch, fields = {}) {
  const candidates = [candidate('c1', patch)]
  return createReport({ mode: 'fix', verdict: 'verified', message: 'Apply c1.', winner: 'c1', candidates, ...fields })
}
