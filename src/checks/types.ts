import type { FileChange, Tree } from '../patch/types.ts'
import type { TestResult } from '../runners/types.ts'

/** What a file is to the gate. Only `source` is free for a candidate to change. */
export type Role = 'source' | 'test' | 'test-data' | 'steering' | 'workflow' | 'freeze' | 'holdout' | 'protected'

export interface RoleOf {
  (path: string): Role
  /** Whether `allow` names the file, which also frees its inline tests and, in a manifest, its test settings. */
  allows?: (path: string) => boolean
}

/** What the static guards judge. */
export interface Evidence {
  changes: readonly FileChange[]
  /** The project with the tests that the change must satisfy: unpatched for a candidate, the head for a pull request. */
  tree: Tree
  roleOf: RoleOf
  /** The tests that the change turns green; empty where none is known. */
  failing: readonly TestResult[]
  /** The failure's output, where there is one. */
  output: string
  task: string | undefined
  /** The pull request's own changes, so that a candidate which merely undoes them is noticed. */
  pullRequest?: readonly FileChange[]
}
