import path from 'node:path'
import { fileURLToPath } from 'node:url'

/** Holds the files that other programs load (hooks, scripts, grammars), so they sit beside the bundle, not in it. */
export const RUNTIME_DIR = [path.dirname(fileURLToPath(import.meta.url)), 'runtime'].join(path.sep)
