import { suspect, type Finding } from '../../report/finding.ts'
import { textOf } from '../../syntax/plain.ts'
import type { Evidence } from '../types.ts'
import { placeOf, squeeze, type SourceEdit } from './edit.ts'

/** How the interpreters report a slip in the code, as against an error that code raises on purpose. */
const CRASH =
  /Cannot (read|convert|set|destructure) .*(undefined|null)|is not a function|'NoneType' object|NullPointerException/
const CATCHES_ALL =
  /^(catch(\(\w+(:\w+)?\))?\{|catch\((Runtime)?Exception|catch\(Throwable|except((Base)?Exception(as\w+)?)?:)/
const ABOUT_ERRORS = /throw|rais|error|exception|crash|fail/i

/** A handler for every error hides the crash that the test found, and leaves undone what the code was doing. */
export function swallowedCrash(edit: SourceEdit, { failing, output, task }: Evidence): Finding[] {
  const crash = CRASH.exec([...failing.map(({ message }) => message), output].join('\n'))?.[0]
  if (!crash || !task || ABOUT_ERRORS.test(task)) return []
  return edit.fresh.flatMap((node) => {
    const isNewHandler = /^(catch|except)_clause$/.test(node.type) && edit.addedLines.has(node.line)
    if (!isNewHandler || !CATCHES_ALL.test(squeeze(textOf(node)))) return []
    const message = `A new handler catches every error, so it may hide the crash ("${crash}") and leave its cause.`
    return [suspect('crash-swallowed', message, placeOf(edit, node))]
  })
}
