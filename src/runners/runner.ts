import type { Copy } from '../workspace/types.ts'
import type { Selection, TestResult } from './types.ts'

/** A result as a hook or a reader gives it. Within one start of a runner, a later one with the same `serial` replaces it. */
export interface Outcome extends Omit<TestResult, 'id' | 'runner' | 'address'> {
  key: string
  serial?: string | number
  /** The key is known to be the same in every run, whatever it looks like. */
  fixed?: boolean
}

export interface Place {
  copy: Copy
  /** Where the runner started, relative to the root. */
  directory: string
}

export interface ReaderContext extends Place {
  /** The test file whose output this is, where the runner starts one process a file. */
  file?: string
  report: (outcome: Outcome) => void
}

export interface Ending {
  /** `failed-fast` is a runner's own stop after a failure, with tests left over. `absent`: it never started. */
  how: 'finished' | 'failed-fast' | 'cut' | 'absent'
  /** Replaces the usual sentence for `cut`. */
  why?: string
  buildFailed?: boolean
}

/** Reads a runner's results from its output, which comes line by line and without colours. */
export interface Reader {
  line(text: string): void
  close(): Ending | Promise<Ending>
}

export interface Runner {
  name: string
  /** What its hook honours. */
  selects: { only: boolean; without: boolean }
  /** Where tests are left out by a filter: the name by which it knows a test, which others may share. */
  filterName?: (key: string) => string | undefined
  /** What it honours with no hook; nothing unless given. */
  unhooked?: Runner['selects']
  /** Reads what its hook passes on or, where no hook got through, the command's own output. */
  read?: (context: ReaderContext) => Reader
  /** The other runners whose output this one's reader would take for its own. */
  resembles?: readonly string[]
  /** The variables that steer it where there is no hook. */
  steer?: (selection: Selection, env: Copy['env']) => Record<string, string>
}

export const SELECTS_BOTH = { only: true, without: true }

/** A runner whose hook says everything, unless it finds no test file and prints `whenEmpty` instead of starting. */
export function hookOnly(name: string, whenEmpty: string, filterName?: Runner['filterName']): Runner {
  function read(): Reader {
    let empty = false
    return {
      line: (text) => void (empty ||= text.startsWith(whenEmpty)),
      close: () => ({ how: empty ? 'finished' : 'absent' }),
    }
  }
  return { name, selects: SELECTS_BOTH, unhooked: SELECTS_BOTH, read, filterName }
}

/** For a filter that holds for all packages or programs of a run. */
export function withoutPlace(key: string): string | undefined {
  return key.split(' > ')[1]
}

/** The most characters that are kept of a failure's message. */
export const MESSAGE_LIMIT = 4000

/** Adds a line to a message unless it is full. */
export function addLine(message: string | undefined, line: string): string {
  if (!message) return line
  return message.length < MESSAGE_LIMIT ? `${message}\n${line}` : message
}
