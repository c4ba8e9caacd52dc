import type { Family } from './expressions.ts'

/** Names the file to which probes append. A process that lacks it fails, so that no reach goes unrecorded. */
export const LOG_VARIABLE = 'PATCHGATE_REACH'
/** With this variable, probes record nothing, and throw once they have run that many times. */
export const LIMIT_VARIABLE = 'PATCHGATE_LOOP_LIMIT'

/** A site that runs this often without a mutant is logged as `hot`, and gets no limit. */
const HOT = 10_000
export const LOOP_LIMIT = 100 * HOT

/**
 * The code that an instrumented file carries. It is written into the file itself, since a module loader, a sandbox or
 * a compiler may know no other. Each line of its log is a site as `tag.index` (`tag.load` for the file itself),
 * followed by `hot` or by the tests that were under way.
 */
interface Recorder {
  /** It also logs the loading of the file and the tests, and can limit loops. */
  perTest: boolean
  /** Comments that go before all code; `head` follows directives such as 'use strict'. */
  banner?: string
  head: (tag: number) => string
  foot: (tag: number) => string
  probe: (tag: number, index: number) => string
}

const JAVASCRIPT = `function __patchgate() {
  if (globalThis.__patchgateRecorder) return globalThis.__patchgateRecorder
  var fs = process.getBuiltinModule ? process.getBuiltinModule('fs') : require('fs')
  var limit = Number(process.env.${LIMIT_VARIABLE}), write = fs.writeSync
  var log = limit ? 0 : fs.openSync(process.env.${LOG_VARIABLE}, 'a')
  var counts = {}, seen = {}, tests = []
  Object.defineProperty(globalThis, '__patchgateRecorder', { configurable: true, value: {
    enter: function (test) { tests.push(test); seen = {} },
    leave: function (test) { tests.splice(tests.indexOf(test), 1); seen = {} },
    hit: function (site) {
      var count = counts[site] = (counts[site] || 0) + 1
      if (count > limit) throw new Error('The mutant makes a loop run away')
      if (limit) return
      if (count === ${HOT}) write(log, site + ' hot\\n')
      if (!seen[site]) seen[site] = write(log, [site].concat(tests).join(' ') + '\\n')
    }
  } })
  return globalThis.__patchgateRecorder
}`

const PYTHON = `import os, sys
limit, write = int(os.environ.get("${LIMIT_VARIABLE}", 0)), os.write
log = limit or os.open(os.environ["${LOG_VARIABLE}"], os.O_WRONLY | os.O_APPEND | os.O_CREAT)
counts, seen, tests = {}, set(), []
class Recorder:
  class Test:
    def __init__(self, key):
      self.key = key
      tests.append(key)
      seen.clear()
    def __del__(self):
      tests.remove(self.key)
      seen.clear()
  @staticmethod
  def hit(site):
    count = counts[site] = counts.get(site, 0) + 1
    if limit:
      if count > limit: raise RuntimeError("The mutant makes a loop run away")
      return
    if count == ${HOT}: write(log, (site + " hot\\n").encode())
    if site not in seen:
      seen.add(site)
      write(log, (" ".join([site] + tests) + "\\n").encode())
sys._patchgate = Recorder`

export const RECORDERS: Record<Family, Recorder> = {
  javascript: {
    perTest: true,
    banner: '// @ts-nocheck\n/* eslint-disable */ ',
    head: (tag) => `__patchgate().hit("${tag}.load"); `,
    foot: () => JAVASCRIPT,
    probe: (tag, index) => `__patchgate().hit("${tag}.${index}")`,
  },
  python: {
    perTest: true,
    head: (tag) =>
      `hasattr(__import__("sys"), "_patchgate") or exec(${JSON.stringify(PYTHON)}, {}); ` +
      `_patchgate = __import__("sys")._patchgate; _patchgate.hit("${tag}.load")`,
    foot: () => '',
    probe: (tag, index) => `_patchgate.hit("${tag}.${index}")`,
  },
  go: {
    perTest: false,
    head: () => '; import (patchgateOS "os"; patchgateSync "sync")',
    foot: (tag) => `var patchgateSeen${tag} patchgateSync.Map
var patchgateLog${tag} = patchgateOS.Getenv("${LOG_VARIABLE}")
func patchgateHit${tag}(site string) {
	if _, seen := patchgateSeen${tag}.Load(site); seen { return }
	patchgateSeen${tag}.Store(site, true)
	log, err := patchgateOS.OpenFile(patchgateLog${tag}, patchgateOS.O_WRONLY|patchgateOS.O_APPEND|patchgateOS.O_CREATE, 0o600)
	if err != nil { panic(err) }
	log.WriteString(site + "\\n")
	log.Close()
}`,
    probe: (tag, index) => `patchgateHit${tag}("${tag}.${index}")`,
  },
  rust: {
    perTest: false,
    head: () => '',
    foot: () => '',
    probe: (tag, index) =>
      '{ static SEEN: ::std::sync::Once = ::std::sync::Once::new(); SEEN.call_once(|| ::std::io::Write::write_all(' +
      `&mut ::std::fs::OpenOptions::new().append(true).create(true).open(::std::env::var("${LOG_VARIABLE}").unwrap()).unwrap(), ` +
      `b"${tag}.${index}\\n").unwrap()) }`,
  },
  java: {
    perTest: false,
    head: () => '',
    foot: (tag) => `final class PatchgateReach${tag} {
  private static final java.util.Set<String> SEEN = java.util.concurrent.ConcurrentHashMap.newKeySet();
  static void hit(String site) {
    if (!SEEN.add(site)) return;
    try (java.io.FileOutputStream log = new java.io.FileOutputStream(System.getenv("${LOG_VARIABLE}"), true)) {
      log.write((site + "\\n").getBytes());
    } catch (java.io.IOException error) { throw new IllegalStateException(error); }
  }
}`,
    probe: (tag, index) => `PatchgateReach${tag}.hit("${tag}.${index}")`,
  },
}
