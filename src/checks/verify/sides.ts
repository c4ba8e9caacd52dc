import { decode, textIn } from '../../patch/text.ts'
import type { FileChange, FileEdit, FileState } from '../../patch/types.ts'
import { inlineTestRanges, type TextRange } from '../../syntax/tests.ts'
import { steeringChange } from '../manifests.ts'
import type { RoleOf } from '../types.ts'
import { dissect, graft } from './graft.ts'
import { isInert } from './steering.ts'

export interface InlineChange extends FileChange {
  ranges: { before: TextRange[]; after: TextRange[] }
}

/** A change taken apart into what it does to the code and what it does to the tests. */
export interface Sides {
  /** Tests and their data. */
  tests: FileChange[]
  /** Source files in which tests changed. */
  inline: InlineChange[]
  /** What the change does to the code, apart from the tests in it. */
  code: FileChange[]
  /** Lay the base's tests, data and settings over the new code. */
  baseTests: FileEdit[]
  /** Lay the base's code under the new tests. */
  baseCode: FileEdit[]
  baseHoldout: FileEdit[]
}

export const undo = ({ path, before }: FileChange): FileEdit => ({ path, after: before })

export async function splitSides(changes: readonly FileChange[], roleOf: RoleOf, command: string): Promise<Sides> {
  const sides: Sides = { tests: [], inline: [], code: [], baseTests: [], baseCode: [], baseHoldout: [] }
  for (const change of changes) {
    const role = roleOf(change.path)
    if (role === 'workflow' || role === 'freeze' || isInert(change, role)) continue
    if (role === 'holdout') {
      // An earlier step may have brought holdout files in from elsewhere.
      if (change.before) sides.baseHoldout.push(undo(change))
    } else if (role === 'test' || role === 'test-data') {
      sides.tests.push(change)
      sides.baseTests.push(undo(change))
    } else if (role === 'steering' || (!roleOf.allows?.(change.path) && steeringChange(change, command))) {
      sides.baseTests.push(undo(change))
    } else {
      await splitSource(change, sides)
    }
  }
  return sides
}

async function splitSource(change: FileChange, sides: Sides): Promise<void> {
  const { path, before, after } = change
  const ranges = {
    before: await inlineTestRanges(path, textIn(before)),
    after: await inlineTestRanges(path, textIn(after)),
  }
  const hasTests = ranges.before.length + ranges.after.length > 0
  const [old, fresh] = [
    dissect(hasTests ? textIn(before) : '', ranges.before),
    dissect(hasTests ? textIn(after) : '', ranges.after),
  ]
  const testsOf = ({ tests }: typeof old) => tests.map(({ text }) => text).join('')
  const testsChanged = testsOf(old) !== testsOf(fresh)
  if (testsChanged) sides.inline.push({ ...change, ranges })
  if (!testsChanged || !before || !after) {
    sides.code.push(change)
    sides.baseCode.push(undo(change))
    return
  }

  const withText = (state: FileState, text: string) => ({ ...state, bytes: decode(state.bytes).encode(text) })
  const codeOf = ({ code }: typeof old) => code.filter((line) => line.trim()).join('')
  if (codeOf(old) === codeOf(fresh)) {
    sides.baseTests.push(undo(change))
    return
  }
  sides.code.push(change)
  sides.baseTests.push({ path, after: withText(after, graft(fresh, old)) })
  sides.baseCode.push({ path, after: withText(before, graft(old, fresh)) })
}
