import { cargo } from './cargo.ts'
import { go } from './go.ts'
import { maven } from './maven.ts'
import { pytest } from './pytest.ts'
import { hookOnly, SELECTS_BOTH, type Runner } from './runner.ts'
import { tap } from './tap.ts'
import { unittest } from './unittest.ts'

/** A runner that needs nothing here has its one file in runtime/hooks/. */
export const RUNNERS: readonly Runner[] = [
  pytest,
  unittest,
  hookOnly('jest', 'No tests found, exiting with code 1', (key) => key.toLowerCase()),
  hookOnly('vitest', 'No test files found, exiting with code 1', (key) => key),
  hookOnly('mocha', 'Error: No test files found'),
  hookOnly('node:test', 'ℹ tests 0'),
  { name: 'tape', selects: SELECTS_BOTH },
  tap,
  go,
  cargo,
  maven,
]
