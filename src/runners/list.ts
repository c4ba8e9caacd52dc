import { cargo } from './cargo.ts'
import { go } from './go.ts'
import { maven } from './maven.ts'
import { pytest } from './pytest.ts'
import { SELECTS_BOTH, type Runner } from './runner.ts'
import { tap } from './tap.ts'
import { unittest } from './unittest.ts'

/** A runner that needs nothing here has its one file in runtime/hooks/. */
export const RUNNERS: readonly Runner[] = [
  pytest,
  unittest,
  { name: 'jest', selects: SELECTS_BOTH },
  { name: 'vitest', selects: SELECTS_BOTH },
  { name: 'mocha', selects: SELECTS_BOTH },
  { name: 'node:test', selects: SELECTS_BOTH },
  { name: 'tape', selects: SELECTS_BOTH },
  tap,
  go,
  cargo,
  maven,
]
