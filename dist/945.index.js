export const id = 945;
export const ids = [945];
export const modules = {

/***/ 11815:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ stepAfterTests),
/* harmony export */   U: () => (/* binding */ followCommands)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32716);


const scriptsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ scripts: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()) });
const WRAPPER = /^(\w+=.*|npx|env|time|timeout|\d+s?|exec|cross-env|uv|poetry|run|c8|nyc|coverage|then|do|-.*)$/;
const INTERPRETER = /(^|\/)(node|tsx|ts-node|bun|deno|python[\d.]*|(ba|z)?sh|source|\.|ruby|perl|php)$/;
const TEST_RUNNER = /(^|\/)(tape?|_?mocha|ava|jasmine|bats|prove)$/;
/** Its value is loaded or obeyed. */
const SETTING = /^-(r|c|-require|-import|-loader|-config\S*|-setup\S*|-file|-rcfile|-env-file|-test-reporter)$/;
/** Its value is what coverage is measured on. */
const MEASURED = /^--(cov|include|exclude|source)$/;
/** What runs in the background, or whose output is checked afterwards, is the product under test. */
const OUTPUT_IS_USED = /[$<]\(|\s>\s*(?!\s|&|\/dev\/null|\S+\.(log|xml|tap))|\s&\s*$/;
/** The words of one command that may be files which it executes or obeys. A file that it only reads is not one. */
function executedBy([program = '', ...args]) {
    const isSetting = (at) => SETTING.test(args[at - 1] ?? '');
    const operands = args.filter((word, at) => !word.startsWith('-') && !isSetting(at));
    const isInterpreter = INTERPRETER.test(program);
    if (/^(node|(ba|z)?sh)$/.test(program) && /^(--check|-c|-n)$/.test(args[0] ?? '') && args.length === 2)
        return [];
    const runsTests = TEST_RUNNER.test(program) || (isInterpreter && args.includes('--test'));
    const settings = args.filter((_, at) => isSetting(at) && (isInterpreter || runsTests || args[at - 1]?.startsWith('--') || /test$/.test(program)));
    return [program, ...settings, ...(runsTests ? operands : isInterpreter ? operands.slice(0, 1) : [])];
}
function scriptsIn(tree, directory) {
    try {
        const text = tree.read(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, 'package.json'))?.bytes.toString() ?? '';
        return scriptsSchema.parse(JSON.parse(text.trim())).scripts;
    }
    catch {
        return {};
    }
}
/** The recipe of a Makefile's target, after a call of `make` for each of its prerequisites. */
function recipeOf(tree, directory, target) {
    const makefile = tree.read(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, 'Makefile'))?.bytes.toString() ?? '';
    const rules = [...makefile.matchAll(/^([\w./ -]+):(?!=)(.*)((?:\r?\n\t.*)*)/gm)];
    const [, , needs = '', recipe = ''] = rules.find((rule) => rule[1]?.split(' ').includes(target)) ?? [];
    return `make ${needs}\n${recipe.replace(/^\t[@-]*/gm, '')}`;
}
/**
 * Follows the commands through package scripts, Makefile targets and shell scripts. `files` are the scripts and settings
 * that they name. Only what starts the tests counts: a script that such a script runs may be the product under test.
 * `steps` are the programs that run one after another, each with its arguments.
 */
function followCommands(tree, start, commands) {
    const files = new Set();
    const steps = [];
    const seen = new Set();
    function follow(command, from, inScript) {
        if (seen.has(`${from}\0${command}`))
            return;
        seen.add(`${from}\0${command}`);
        let directory = from;
        const joined = command.replace(/\\\r?\n/g, ' ').replace(/\|\s*(grep|diff|cmp|jq)\b/g, '> $1');
        for (const step of joined.split(/&&|[;\n]|(?<= &) |(?=\|)/)) {
            const runsProduct = inScript || OUTPUT_IS_USED.test(step);
            const words = step.split(/[\s"'|]+|(?<=\s--[\w-]+)=/).filter(Boolean);
            const first = words.findIndex((word, at) => !WRAPPER.test(word) && !MEASURED.test(words[at - 1] ?? ''));
            const [program = '#', ...rest] = words.slice(first);
            const stepsBefore = steps.length;
            if (program === 'cd')
                directory = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, rest[0] ?? '.');
            else if (program === 'make')
                for (const target of rest)
                    follow(recipeOf(tree, directory, target), directory, false);
            else if (/^(npm|pnpm|yarn|bun|run-[sp]|npm-run-all)$/.test(program))
                followScripts(rest, directory);
            for (const word of executedBy([program, ...rest])) {
                if (!runsProduct || /test|check|spec|conf/i.test(word) || /^(source|\.)$/.test(program))
                    add(word, directory);
            }
            const isOwnStep = first >= 0 && steps.length === stepsBefore && !/^\s*[|#]|^make $/.test(step);
            if (isOwnStep)
                steps.push([program, ...rest].join(' '));
        }
    }
    function followScripts(words, directory) {
        const scripts = Object.entries(scriptsIn(tree, directory));
        for (const word of words.map((word) => (word === 't' ? 'test' : word)).flatMap((n) => [`pre${n}`, n, `post${n}`])) {
            for (const [name, script] of scripts) {
                if (word.endsWith('*') ? name.startsWith(word.slice(0, -1)) : word === name)
                    follow(script, directory, false);
            }
        }
    }
    function add(word, directory) {
        const full = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, word);
        const spellings = word.startsWith('./') ? [full, `${full}.js`] : [full];
        const file = spellings.find((spelling) => tree.paths.includes(spelling));
        if (!file || /(^|\/)(package\.json|pyproject\.toml|Cargo\.toml|pom\.xml|requirements.*)$/.test(file))
            return;
        files.add(file);
        const text = tree.read(file)?.bytes.toString() ?? '';
        if (file.endsWith('.sh') || /^#!.*\b(ba)?sh\b/.test(text))
            follow(text, directory, true);
    }
    for (const command of commands)
        follow(command, start, false);
    return { files, steps };
}
/** Steps that run no tests, and so cannot be the one that a failing test ended. */
const PREPARES = /^(cd|set|export|source|\.|echo|printf|mkdir|rm|cp|tsc|eslint|standard|prettier|ruff|flake8|mypy|cmake)\b|^\S+ (-m pip )?(install|ci|sync|build|vet)\b/;
/** What a failing test may have kept from running, such as the `e2e` of `unit && e2e`. */
function stepAfterTests(tree, directory, command) {
    const { steps } = followCommands(tree, directory, [command]);
    const laterPhase = steps.find((step) => /^\S*mvnw? .*\b(package|verify|install)\b/.test(step));
    const tests = steps.findIndex((step) => !PREPARES.test(step));
    return laterPhase ?? steps.slice(tests + 1).find((step) => !/^(echo|exit|fi|done)\b/.test(step));
}


/***/ }),

/***/ 41782:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

/***/ 98318:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OI: () => (/* binding */ addToFreezeFile),
/* harmony export */   Tv: () => (/* binding */ parseFreezeFile),
/* harmony export */   sO: () => (/* binding */ DAY_MS)
/* harmony export */ });
/* harmony import */ var _humanwhocodes_momoa__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93162);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64377);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19473);



const DAY_MS = 86_400_000;
const SHAPE = '{"expires": "2030-01-31", "tests": ["a test\'s name"]}';
const DATE = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d:?\d\d)?)?$/i;
/** A day holds to its end. Times without a zone are UTC, so that every machine agrees. */
function endOf(date) {
    const [, year, month = '', day = '', time, zone = 'Z'] = DATE.exec(date.trim()) ?? [];
    const calendarDay = `${year ?? ''}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
    if (!zod__WEBPACK_IMPORTED_MODULE_0__/* .date */ .p6().safeParse(calendarDay).success)
        return NaN;
    if (!time)
        return Date.parse(calendarDay) + DAY_MS;
    return Date.parse(`${calendarDay}T${time}${/\d/.test(zone) ? zone : 'Z'}`);
}
const member = (node, key) => node.type === 'Object' ? node.members.findLast(({ name }) => (0,_humanwhocodes_momoa__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(name) === key)?.value : undefined;
/** Comments and trailing commas are what editors allow in their own JSON files. */
function parseDocument(file, text) {
    let root;
    try {
        root = (0,_humanwhocodes_momoa__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text.replace(/^\uFEFF/, ' '), { mode: 'jsonc', allowTrailingCommas: true }).body;
    }
    catch (error) {
        const { line = 1, column = 1 } = error;
        const cause = (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error).replace(/\.? \(\d+:\d+\)$/, '');
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y(`${file}, line ${line}, column ${column}: ${cause}. Write JSON such as ${SHAPE}.`);
    }
    const tests = member(root, 'tests');
    if (tests?.type === 'Array')
        return { root, tests };
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y(`${file}, line ${(tests ?? root).loc.start.line}: "tests" must be a list. Write ${SHAPE}.`);
}
function parseFreezeFile(file, text) {
    const { root, tests } = parseDocument(file, text);
    const broken = (node, problem) => new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y(`${file}, line ${node.loc.start.line}: ${problem}`);
    // A key that is repeated or misspelt would silently freeze other tests, or for longer, than was meant.
    const checkKeys = (owner) => {
        const seen = new Set();
        for (const { name, value } of owner.type === 'Object' ? owner.members : []) {
            const key = (0,_humanwhocodes_momoa__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(name);
            if (seen.has(key))
                throw broken(value, `"${key}" is there twice. Keep one.`);
            if (key !== 'expires' && /^\s*(expir|until)/i.test(key))
                throw broken(value, `"${key}" must be spelt "expires".`);
            seen.add(key);
        }
    };
    const dateIn = (owner) => {
        checkKeys(owner);
        const node = member(owner, 'expires');
        if (!node || node.type === 'Null')
            return undefined;
        if (node.type === 'String' && !Number.isNaN(endOf(node.value)))
            return node.value.trim();
        throw broken(node, `${JSON.stringify((0,_humanwhocodes_momoa__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(node))} is not a date. Write year, month and day, as "2030-01-31".`);
    };
    const shared = dateIn(root);
    return tests.elements.map(({ value: entry }) => {
        const name = member(entry, 'name') ?? entry;
        if (name.type !== 'String' || !name.value.trim()) {
            throw broken(entry, 'an entry must be a test\'s name, or an object with "name".');
        }
        const expires = dateIn(entry) ?? shared;
        if (!expires)
            throw broken(entry, `${name.value} never expires. Give it, or the whole file, an "expires" date.`);
        const reason = member(entry, 'reason');
        return {
            name: name.value.trim().normalize(),
            expires,
            ends: endOf(expires),
            reason: reason?.type === 'String' ? reason.value : undefined,
            line: entry.loc.start.line,
        };
    });
}
/** Adds entries at the end of the list, and leaves every other character as it was. */
function addToFreezeFile(file, text, entries) {
    if (entries.length === 0)
        return text;
    const { tests } = parseDocument(file, text);
    const last = tests.elements.at(-1)?.value.loc;
    const newline = text.includes('\r\n') ? '\r\n' : '\n';
    const indent = (last && /^[ \t]+/.exec(text.split('\n')[last.start.line - 1] ?? '')?.[0]) ?? '    ';
    const lines = entries.map((entry) => `${newline}${indent}${JSON.stringify(entry)}`).join(',');
    if (!last) {
        const at = tests.loc.start.offset + 1;
        return `${text.slice(0, at)}${lines}${newline}  ${text.slice(at)}`;
    }
    // A comment at the end of the last entry's line stays with it.
    const [tail = '', comma] = /^[ \t]*(,)?(?:[ \t]*\/\/[^\r\n]*)?/.exec(text.slice(last.end.offset)) ?? [];
    const [before, after] = [text.slice(0, last.end.offset), text.slice(last.end.offset + tail.length)];
    return comma ? `${before}${tail}${lines},${after}` : `${before},${tail}${lines}${after}`;
}


/***/ }),

/***/ 18427:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ag: () => (/* binding */ freezeEntries),
/* harmony export */   As: () => (/* binding */ proposeFreeze),
/* harmony export */   CU: () => (/* binding */ NO_FREEZE),
/* harmony export */   OL: () => (/* binding */ readFreeze),
/* harmony export */   vG: () => (/* binding */ findFreezeFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(19473);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3614);
/* harmony import */ var _patch_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36522);
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28586);
/* harmony import */ var _report_signals_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84626);
/* harmony import */ var _freeze_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98318);








const NO_FREEZE = { signal: _report_signals_js__WEBPACK_IMPORTED_MODULE_5__/* .SIGNALS_OFF */ .k.freezes, excuses: () => false, review: () => [] };
const DEFAULT_FILE = _options_js__WEBPACK_IMPORTED_MODULE_2__/* .INPUTS */ .m.find(({ key }) => key === 'freezeFile')?.unset;
const PROPOSED_DAYS = 14;
const MAX_LINKS = 8;
function readThroughLinks(tree, file, links = 0) {
    if (file.startsWith('../') && tree.root) {
        const outside = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(tree.root, file);
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(outside, { throwIfNoEntry: false })?.isFile() ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(outside) : undefined;
    }
    const state = tree.read(file);
    if (state?.mode !== '120000')
        return state?.bytes;
    const target = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(file), state.bytes.toString());
    return links < MAX_LINKS && !target.startsWith('../') ? readThroughLinks(tree, target, links + 1) : undefined;
}
/** Looks in the working directory, then at the root. `file` is relative to the root. */
function findFreezeFile(tree, { freezeFile, directory }) {
    const places = node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute(freezeFile)
        ? [node_path__WEBPACK_IMPORTED_MODULE_1__.relative(tree.root ?? '', freezeFile)]
        : [node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, freezeFile), node_path__WEBPACK_IMPORTED_MODULE_1__.join(freezeFile)];
    const found = places
        .map((place) => place.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/'))
        .map((file) => ({ file, bytes: readThroughLinks(tree, file) }));
    return found.find(({ bytes }) => bytes) ?? { file: found[0]?.file ?? freezeFile, bytes: undefined };
}
const namesOf = ({ id, name }) => [id.normalize(), name.normalize()];
/** Of two entries for one name, the later date holds. */
function entriesIn(file, bytes) {
    const byDate = (0,_freeze_file_js__WEBPACK_IMPORTED_MODULE_6__/* .parseFreezeFile */ .Tv)(file, (0,_patch_text_js__WEBPACK_IMPORTED_MODULE_3__/* .decode */ .D4)(bytes).text).sort((a, b) => a.ends - b.ends);
    return new Map(byDate.map((entry) => [entry.name, entry]));
}
/** An entry holds only as far as the base has it too. A change may be what mends the base's file. */
function agreedWith(base, location, entries) {
    const { file, bytes } = findFreezeFile(base, location);
    let known;
    try {
        known = bytes ? entriesIn(file, bytes) : new Map();
    }
    catch {
        return [];
    }
    return entries.flatMap((entry) => {
        const earlier = known.get(entry.name);
        return !earlier ? [] : earlier.ends < entry.ends ? { ...earlier, line: entry.line } : entry;
    });
}
function readFreeze(tree, location, now) {
    const { file, bytes } = findFreezeFile(tree, location);
    if (!bytes && location.freezeFile === DEFAULT_FILE)
        return NO_FREEZE;
    if (!bytes) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .y(`Input freeze-file names ${file}, which does not exist. Create it, or unset the input.`);
    }
    const written = [...entriesIn(file, bytes).values()].sort((a, b) => a.line - b.line);
    const entries = location.base ? agreedWith(location.base, location, written) : written;
    const active = new Set(entries.filter(({ ends }) => now.getTime() < ends).map(({ name }) => name));
    const excuses = (test) => !test.placeholder && namesOf(test).some((name) => active.has(name));
    return {
        signal: { status: active.size === 0 ? 'pass' : active.size <= 2 ? 'warn' : 'fail', active: active.size },
        excuses,
        review(tests) {
            if (tests.length === 0 && entries.length > 0) {
                return [(0,_report_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .note */ .N4)('freeze-unused', 'The run named no test, so the freeze excuses nothing. Set junit.', { file })];
            }
            return entries.map((entry) => {
                const named = tests.filter((test) => namesOf(test).includes(entry.name));
                const finding = active.has(entry.name) ? reviewActive(entry, named) : reviewExpired(entry, named, excuses);
                return { ...finding, file, line: entry.line };
            });
        },
    };
}
function reviewActive({ name, expires, reason }, tests) {
    if (tests.length === 0) {
        return (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .note */ .N4)('freeze-unmatched', `The frozen name ${name} matches no test. Give a test's full id or own name.`);
    }
    const outcome = tests.map(({ id, status }) => `${tests.length > 1 ? id : 'it'} ${status}`).join(', ');
    const why = reason ? ` (${reason})` : '';
    return (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .note */ .N4)('frozen', `${name} is frozen until ${expires}${why} and does not decide; ${outcome}.`);
}
function reviewExpired({ name, expires }, tests, excuses) {
    const expired = `The freeze of ${name} expired on ${expires}`;
    if (tests.some((test) => test.status === 'failed' && !excuses(test))) {
        return (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .fail */ .fJ)('freeze-expired', `${expired}, and the test still fails. Mend the test, or renew the entry.`);
    }
    if (tests.length === 0)
        return (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .note */ .N4)('freeze-unmatched', `${expired} and matches no test. Remove the entry.`);
    return (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .note */ .N4)('freeze-stale', `${expired} and is no longer needed. Remove the entry.`);
}
function freezeEntries(flakes, now) {
    const expires = new Date(now.getTime() + PROPOSED_DAYS * _freeze_file_js__WEBPACK_IMPORTED_MODULE_6__/* .DAY_MS */ .sO).toISOString().slice(0, 10);
    return flakes.map(({ test, failed, runs }) => ({ name: test, expires, reason: `failed ${failed} of ${runs} runs` }));
}
/** A whole freeze file. Each entry has its own date, so it can also be pasted into an existing one. */
function proposeFreeze(flakes, now) {
    const tests = freezeEntries(flakes, now);
    return `${JSON.stringify({ expires: tests[0]?.expires, tests }, null, 2)}\n`;
}


/***/ }),

/***/ 86799:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ER: () => (/* binding */ NoTestsRan),
  ds: () => (/* binding */ assertRanTests),
  vZ: () => (/* binding */ describeRun),
  Ne: () => (/* binding */ runBaseline)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/signals/freeze.js
var freeze = __webpack_require__(18427);
// EXTERNAL MODULE: ./build/words.js
var words = __webpack_require__(39181);
;// CONCATENATED MODULE: ./build/workspace/obstacles.js
/** What programs print when they meet a wall of the overlay, with what the tests were after. */
const OBSTACLES = [
    [
        /connect to the Docker (daemon|API)|Could not find a (valid Docker environment|working container runtime)|Error while fetching server API version|(ECONNREFUSED|ENOENT|dial unix) \S*(docker|podman)\.sock|Cannot connect to Podman/i,
        'need Docker, whose socket would give patched code the whole machine',
    ],
    [
        /sudo: .*("no new privileges" flag|must be owned by uid 0|is owned by uid \d+, should be 0|effective uid is not 0)/,
        'need sudo, and an isolated run cannot gain privileges',
    ],
    [
        /\[Errno 30\] Read-only file system: |EROFS: read-only file system, |: Read-only file system$|Read-only file system \(os error 30\)/im,
        'write to a folder that is read-only in an isolated run',
    ],
    [
        /\[Errno 18\] Invalid cross-device link: |EXDEV: cross-device link not permitted, |: Invalid cross-device link$|Invalid cross-device link \(os error 18\)|(\[Errno 75\]|EOVERFLOW:) Value too large for defined data type/im,
        'rename, link or write files in a way that an overlay in a user namespace does not allow',
    ],
];
/** For the output of a failed run in an overlay: a message, if isolation and not the code seems to be the cause. */
function blockedByIsolation(output) {
    const need = OBSTACLES.find(([sign]) => sign.test(output))?.[1];
    return need && `The tests ${need}. Set isolation to copy, which runs them with this job's own access.`;
}

// EXTERNAL MODULE: ./build/trial/outcome.js
var outcome = __webpack_require__(5551);
// EXTERNAL MODULE: ./build/trial/suite.js
var trial_suite = __webpack_require__(49359);
// EXTERNAL MODULE: ./build/trial/types.js
var types = __webpack_require__(80766);
;// CONCATENATED MODULE: ./build/trial/baseline.js









/** What launchers print, with an ordinary exit code, when there is nothing to launch. */
const NOTHING_TO_START = /^.*(Missing script|No module named '?(pytest|nose2?|tox)'?$|No rule to make target|make(\[\d+\])?: \*\*\* .*Error 12[67]$|ENOENT.*package\.json|could not find `Cargo\.toml`|go\.mod file not found|does not contain main module|there is no POM in this directory|can't open file '|could not determine executable to run|syntax error near unexpected token|unexpected EOF while looking for matching).*$/m;
class NoTestsRan extends errors/* UserError */.y {
}
async function runBaseline(lab, { freeze = freezeOf(lab), onFailure } = {}) {
    await assertHoldoutExists(lab);
    lab.emit({ type: 'stage', text: 'Running the tests as they stand' });
    const obstacle = (output) => (lab.isolation === 'overlay' ? blockedByIsolation(output) : undefined);
    const suite = await (0,trial_suite/* runSuite */.o)(lab, freeze, {
        isBaseline: true,
        priority: types/* PRIORITY */.F.baseline,
        onFailure(test) {
            if (!freeze.excuses(test) && !obstacle(test.message ?? ''))
                onFailure?.(test);
        },
    });
    const { run } = suite;
    assertRanTests('test-command', run);
    const blocked = suite.state === 'red' && obstacle(run.output);
    if (blocked)
        throw new errors/* UserError */.y(blocked);
    if (run.end === 'timeout' && lab.options.timeout === undefined) {
        throw new errors/* UserError */.y(`The tests were still running after ${(0,words/* seconds */.YA)(run.ms)}. Set input timeout to the seconds that they need.`);
    }
    return { ...suite, freeze };
}
/** A misspelt glob would show the holdout tests to the model. They may be ignored files, so the disk is asked. */
async function assertHoldoutExists({ checkout: { root, directory }, options }) {
    for (const pattern of options.holdoutFiles.filter((each) => !each.startsWith('!'))) {
        const matches = await (0,dist.glob)([pattern, external_node_path_.posix.join(directory, pattern)], { cwd: root, dot: true });
        if (matches.length === 0)
            throw new errors/* UserError */.y(`Input holdout-files: ${pattern} matches no file. Correct it.`);
    }
}
function freezeOf({ checkout, options }) {
    return (0,freeze/* readFreeze */.OL)(checkout, { freezeFile: options.freezeFile, directory: checkout.directory }, new Date());
}
/** A command that cannot start, or that finds no tests, says nothing about the code. */
function assertRanTests(input, run) {
    if (run.end !== 'exited' || (0,outcome/* failuresOf */.dJ)(run).length > 0)
        return;
    const ranNothing = run.runners.length > 0 && run.tests.every((test) => test.status === 'skipped');
    if (ranNothing && !run.buildFailed && run.incomplete === undefined) {
        throw new NoTestsRan(`Input ${input} ran no tests (${run.runners.join(', ')}). Check it, and working-directory.`);
    }
    if (run.code === 0)
        return;
    const complaint = run.tests.length === 0 ? NOTHING_TO_START.exec(run.output)?.[0] : undefined;
    if (complaint === undefined && run.code !== 126 && run.code !== 127)
        return;
    const line = complaint ?? run.output.trimEnd().split('\n').at(-1) ?? '';
    throw new errors/* UserError */.y(`Input ${input} could not start (exit ${run.code}: ${(0,words/* clip */.$Q)(line.trim(), 300)}). ` +
        'Check the command and working-directory, and install its tools in an earlier step.');
}
async function describeRun(lab, { run, failing, state }) {
    return {
        baseline: {
            runners: run.runners,
            tests: (0,outcome/* countTests */.tu)(run),
            failing: failing.map((test) => test.id),
            output: state === 'red' ? run.output : '',
            ms: Math.round(run.ms),
        },
        run: {
            tree: await lab.tree(),
            command: lab.options.testCommand,
            isolation: lab.isolation,
            network: lab.network,
        },
    };
}


/***/ }),

/***/ 46454:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ withLab)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/signals/lease.js
var signals_lease = __webpack_require__(65908);
// EXTERNAL MODULE: ./build/workspace/checkout.js
var workspace_checkout = __webpack_require__(15188);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/workspace/launch.js
var workspace_launch = __webpack_require__(88515);
// EXTERNAL MODULE: ./build/workspace/paths.js
var paths = __webpack_require__(85902);
// EXTERNAL MODULE: ./build/workspace/programs.js
var programs = __webpack_require__(96469);
// EXTERNAL MODULE: ./build/workspace/secrets.js
var secrets = __webpack_require__(47079);
;// CONCATENATED MODULE: ./build/workspace/redirect.js




/** The files in which installers and build tools write down where the project is. */
const NAMES = ['*.pth', '*.egg-link', '__editable__*', '_editable_*', 'pyvenv.cfg', '*-pytest-*.pyc'];
const BUILD_FILES = ['CMakeCache.txt', 'Makefile', '*.cmake', '*.ninja', 'config.status'];
const FOLDERS = ['bin', '.bin', 'Scripts', 'CMakeFiles'];
const LARGEST_BYTES = 8 << 20;
/** Arguments for `find`, which select all that `Redirect.file` may have to change. */
const MAY_NAME_CHECKOUT = [
    ...['-type', 'l'],
    ...[...NAMES, ...BUILD_FILES].flatMap((name) => ['-o', '-name', name]),
    ...FOLDERS.flatMap((name) => ['-o', '-path', `*/${name}/*`]),
];
/** Points what names the checkout at a copy of it. */
class Redirect {
    #from;
    #to;
    constructor(from, to) {
        this.#from = from;
        this.#to = to;
    }
    text(text, encoding = 'utf8') {
        const spelled = (folder) => Buffer.from(folder).toString(encoding);
        const whole = new RegExp(`(?<=^|[^\\w./~})-]|-[IL]|file://)${(0,secrets/* escaped */.Mk)(spelled(this.#from))}(?![\\w.@+~-])`, 'g');
        return text.replace(whole, () => spelled(this.#to));
    }
    /** A variable may also reach the checkout through a link. */
    variable(value) {
        return this.text(value
            .split(external_node_path_.delimiter)
            .map((entry) => this.#moved(entry) ?? entry)
            .join(external_node_path_.delimiter));
    }
    /** Changes one entry of the copy, given relative to its root. */
    file(name) {
        const file = external_node_path_.join(this.#to, name);
        const entry = (0,paths/* entryAt */._f)(file);
        if (entry?.isSymbolicLink())
            this.#link(name);
        // pytest's bytecode holds the old path, which would show in every traceback.
        else if (/-pytest-.*\.pyc$/.test(name))
            external_node_fs_.rmSync(file, { force: true });
        else if (entry?.isFile() && entry.size <= LARGEST_BYTES)
            this.#content(file, entry);
    }
    #content(file, entry) {
        const bytes = (0,paths/* ifThere */.y)(() => external_node_fs_.readFileSync(file));
        if (!bytes?.includes(this.#from) || bytes.includes(0))
            return;
        external_node_fs_.rmSync(file);
        external_node_fs_.writeFileSync(file, this.text(bytes.toString('latin1'), 'latin1'), { encoding: 'latin1', mode: entry.mode });
        external_node_fs_.utimesSync(file, entry.atimeMs / 1000, entry.mtimeMs / 1000);
    }
    #link(name) {
        const file = external_node_path_.join(this.#to, name);
        const written = external_node_fs_.readlinkSync(file);
        const target = external_node_path_.resolve(this.#from, external_node_path_.dirname(name), written);
        if (!external_node_path_.isAbsolute(written) && (0,paths/* isWithin */.UO)(this.#from, target))
            return;
        const moved = this.#moved(target) ?? target;
        if (moved === written)
            return;
        external_node_fs_.rmSync(file);
        external_node_fs_.symlinkSync(moved, file, (0,paths/* ifThere */.y)(() => external_node_fs_.statSync(target).isDirectory()) ? 'junction' : 'file');
    }
    #moved(file) {
        if (!external_node_path_.isAbsolute(file))
            return undefined;
        const inside = [file, (0,paths/* resolved */.L$)(file)].find((form) => form && (0,paths/* isWithin */.UO)(this.#from, form));
        return inside && this.#to + inside.slice(this.#from.length);
    }
}

;// CONCATENATED MODULE: ./build/workspace/credentials.js



/** A linked worktree has a git folder of its own and shares the rest. */
function gitFolders(root) {
    const dotGit = external_node_path_.join(root, '.git');
    const own = external_node_path_.resolve(root, /^gitdir: (.*)/.exec(utf8((0,paths/* textOf */.b6)(dotGit)))?.[1] ?? dotGit);
    return { own, common: external_node_path_.resolve(own, utf8((0,paths/* textOf */.b6)(external_node_path_.join(own, 'commondir'))).trim()) };
}
const utf8 = (latin1) => Buffer.from(latin1, 'latin1').toString();
/** The configuration of a repository and of its submodules. */
function gitConfigs(gitFolder) {
    const inModules = (folder) => (0,paths/* namesIn */.wX)(folder)
        .map((name) => external_node_path_.join(folder, name))
        .flatMap((child) => ((0,paths/* entryAt */._f)(external_node_path_.join(child, 'HEAD')) ? gitConfigs(child) : inModules(child)));
    return [external_node_path_.join(gitFolder, 'config'), ...inModules(external_node_path_.join(gitFolder, 'modules'))];
}
/** actions/checkout stores the job's token as a header, or in a file that it includes; people put tokens in URLs. */
function withoutCredentials(config) {
    return config
        .replace(/^[ \t]*(extraheader\s*=|path\s*=.*git-credentials-).*$/gim, '')
        .replace(/(https?:\/\/)[^\s/@"]+@/gi, '$1');
}
/** The files that hold the job's credentials or our key, each with the content that a run sees instead. */
function credentialMasks(root, secrets) {
    const masks = new Map();
    const mask = (file, clean) => {
        const [real, text] = [(0,paths/* resolved */.L$)(file), (0,paths/* textOf */.b6)(file)];
        if (real && clean(text) !== text)
            masks.set(real, Buffer.from(clean(text), 'latin1'));
    };
    const withoutOurs = (text) => secrets.reduce((rest, secret) => rest.replaceAll(secret, ''), text);
    const filesIn = (folder, pattern = /./) => (0,paths/* namesIn */.wX)(folder).flatMap((name) => (pattern.test(name) ? external_node_path_.join(folder, name) : []));
    for (const file of gitConfigs(gitFolders(root).common))
        mask(file, withoutCredentials);
    for (const name of ['.gitconfig', '.git-credentials', '.netrc', '.npmrc', '.config/gh/hosts.yml']) {
        mask(external_node_path_.join(external_node_os_.homedir(), name), withoutOurs);
    }
    const temp = process.env.RUNNER_TEMP;
    if (temp) {
        // The scripts of earlier steps have their secrets written into them.
        const ofSteps = filesIn(temp, /^git-credentials-|^[\da-f-]{36}\.sh$/);
        const ofCommands = filesIn(external_node_path_.join(temp, '_runner_file_commands'));
        const ofRunner = filesIn(external_node_path_.resolve(temp, '../..'), /^\.credentials/);
        for (const file of [...ofSteps, ...ofCommands, ...ofRunner])
            mask(file, () => '');
    }
    return masks;
}

;// CONCATENATED MODULE: ./build/workspace/warm.js




// Only what is known to be a cache stays, since anything else may be a test's leftover. That goes for ~/.cache too.
const IN_HOME = `.m2/repository .m2/wrapper .gradle/caches .gradle/wrapper .gradle/jdks .ivy2 .sbt .nuget/packages
  go/pkg .cargo/registry .cargo/git .rustup/toolchains .npm/_cacache .npm/_npx .yarn/berry .bun/install .pnpm-store
  .local/share/pnpm .local/share/uv`.split(/\s+/);
const IN_CACHE = `go-build pip pypoetry yarn pnpm node node-gyp deno composer coursier ccache sccache bazelisk
  ms-playwright puppeteer Cypress huggingface torch mongodb-binaries prisma uv`.split(/\s+/);
const BY_VARIABLE = {
    GOCACHE: [''],
    GOMODCACHE: [''],
    GOPATH: ['pkg'],
    CARGO_HOME: ['registry', 'git'],
    RUSTUP_HOME: ['toolchains'],
    GRADLE_USER_HOME: ['caches', 'wrapper'],
    npm_config_cache: ['_cacache', '_npx'],
    NPM_CONFIG_CACHE: ['_cacache', '_npx'],
    YARN_CACHE_FOLDER: [''],
    PNPM_HOME: ['store'],
    PIP_CACHE_DIR: [''],
    UV_CACHE_DIR: [''],
    CCACHE_DIR: [''],
};
/** Variables that name a folder in which tools write. */
const CACHE_VARIABLES = [...Object.keys(BY_VARIABLE), 'XDG_CACHE_HOME', 'CARGO_TARGET_DIR'];
/** Caches in the temporary folder that are keyed by content. */
const IN_TEMP = /^(jest_\w+|node-compile-cache)$/;
/** The folders in which package managers and compilers keep what they download or derive from content. */
function cacheFolders(env) {
    const real = (folder) => (0,paths/* resolved */.L$)(folder) ?? external_node_path_.resolve(folder);
    const home = real(env.HOME ?? external_node_os_.homedir());
    const below = (folder, names) => folder ? names.map((name) => real(external_node_path_.join(real(folder), name))) : [];
    return new Set([
        ...below(home, IN_HOME),
        ...below(env.XDG_CACHE_HOME ?? external_node_path_.join(home, '.cache'), IN_CACHE),
        ...Object.entries(BY_VARIABLE).flatMap(([name, names]) => below(env[name], names)),
    ]);
}
/** uv keys the wheel that it builds from a local folder on the manifest alone, so it would install unpatched code. */
const isStaleProne = (cache, name) => /^(uv|setup-uv-cache)$/.test(external_node_path_.basename(cache)) && /^(sdists|built-wheels|environments)-v\d/.test(name);
/**
 * Whether an entry that a run `left`, whose place on the host is `original`, may be there for later runs.
 * A `build` is kept true by its own tool after any edit; an `install` holds other people's code only.
 * Other output (dist/, Maven's and CMake's classes and objects) is rebuilt, as a stale piece could decide a verdict.
 */
function warmKind(left, original, root) {
    const name = external_node_path_.basename(left);
    const has = (...parts) => (0,paths/* entryAt */._f)(external_node_path_.join(left, ...parts)) !== undefined;
    if (name === '.rustc_info.json')
        return 'build';
    if (name === 'Cargo.lock')
        return isFreshLock(left, original, root) ? 'install' : undefined;
    if (!(0,paths/* entryAt */._f)(left)?.isDirectory())
        return undefined;
    if (name === '__pycache__')
        return hasOriginalSource(external_node_path_.dirname(left), external_node_path_.dirname(original)) ? 'build' : undefined;
    if (has('.fingerprint') && has('deps'))
        return 'build';
    if (name === 'node_modules')
        return isFreshNodeInstall(left, original, root) ? 'install' : undefined;
    if (has('pyvenv.cfg')) {
        // `uv venv` refuses a folder that exists, and refills one from its cache in no time.
        const byUv = /^uv *=/m.test((0,paths/* textOf */.b6)(external_node_path_.join(left, 'pyvenv.cfg')));
        return !byUv && !(0,paths/* entryAt */._f)(original) && hasNewPackages(left) ? 'install' : undefined;
    }
    // An install into a Python that was there before. Privileged programs live in /usr/bin, so never that one.
    const prefix = name === 'bin' ? '..' : /^python\d/.test(name) ? '../..' : undefined;
    if (!prefix || (0,paths/* isWithin */.UO)(root, original) || external_node_path_.resolve(original, prefix) === '/usr')
        return undefined;
    const isPython = (0,paths/* entryAt */._f)(external_node_path_.resolve(original, prefix, 'lib')) !== undefined;
    return isPython && hasNewPackages(external_node_path_.resolve(left, prefix)) ? 'install' : undefined;
}
/** A folder that the command made is the tests' own, whatever lies in it, unless it is cargo's. */
const holdsBuilds = (left) => (0,paths/* namesIn */.wX)(left).some((name) => name === '.rustc_info.json' || (0,paths/* entryAt */._f)(external_node_path_.join(left, name, '.fingerprint')));
/** Libraries often commit no lock file, and without one cargo asks the registry in every run. Not a test's fixture. */
function isFreshLock(left, original, root) {
    const isCrate = (folder) => (0,paths/* isWithin */.UO)(root, folder) && (0,paths/* entryAt */._f)(external_node_path_.join(folder, 'Cargo.toml')) !== undefined;
    const isNested = (folder) => folder !== root && (isCrate(external_node_path_.dirname(folder)) || isNested(external_node_path_.dirname(folder)));
    const folder = external_node_path_.dirname(original);
    return (0,paths/* entryAt */._f)(left)?.isFile() === true && !(0,paths/* entryAt */._f)(original) && isCrate(folder) && !isNested(folder);
}
const MAVEN_BUILD = /^(classes|test-classes|generated-sources|generated-test-sources|maven-status)$/;
/**
 * Maven's compiled code, which is true only for the very files that it was built from. Not where a test or a plugin
 * has written to it since the compiler listed its output.
 */
function isMavenBuild(left, original) {
    if (!MAVEN_BUILD.test(external_node_path_.basename(left)) || !(0,paths/* entryAt */._f)(external_node_path_.join(original, '../../pom.xml')))
        return false;
    const target = external_node_path_.dirname(left);
    const isAsCompiled = (output, goal) => lastWrite(external_node_path_.join(target, output)) <= lastWrite(external_node_path_.join(target, 'maven-status/maven-compiler-plugin', goal));
    const hasStatus = (0,paths/* entryAt */._f)(external_node_path_.join(target, 'maven-status')) !== undefined;
    return hasStatus && isAsCompiled('classes', 'compile') && isAsCompiled('test-classes', 'testCompile');
}
function lastWrite(file) {
    const entry = (0,paths/* entryAt */._f)(file);
    const inside = entry?.isDirectory() ? (0,paths/* namesIn */.wX)(file) : [];
    return inside.reduce((last, name) => Math.max(last, lastWrite(external_node_path_.join(file, name))), entry?.ctimeMs ?? 0);
}
/** The next run may generate other code within the same second, and Python would take this bytecode for it. */
function hasOriginalSource(left, original) {
    const timeOf = (folder, name) => (0,paths/* entryAt */._f)(external_node_path_.join(folder, name))?.mtimeMs ?? NaN;
    return (0,paths/* namesIn */.wX)(left).every((name) => !name.endsWith('.py') || Math.abs(timeOf(left, name) - timeOf(original, name)) < 2);
}
function isFreshNodeInstall(left, original, root) {
    if (!(0,paths/* isWithin */.UO)(root, original) || (0,paths/* entryAt */._f)(original) || !(0,paths/* entryAt */._f)(external_node_path_.join(original, '../package.json')))
        return false;
    const names = (0,paths/* namesIn */.wX)(left);
    if (names.some((name) => /^\.(package-lock\.json|modules\.yaml|yarn-integrity|yarn-state\.yml)$/.test(name))) {
        const copiesLocalCode = (0,paths/* namesIn */.wX)(external_node_path_.join(left, '.pnpm')).some((name) => name.includes('file+')) ||
            ['.yarn-integrity', '.yarn-state.yml'].some((name) => (0,paths/* textOf */.b6)(external_node_path_.join(left, name)).includes('@file:')) ||
            (0,paths/* textOf */.b6)(external_node_path_.join(left, '.package-lock.json')).includes('"resolved": "file:');
        return !copiesLocalCode;
    }
    // A workspace's own node_modules stands or falls with the one above it.
    for (let up = '../..'; (0,paths/* isWithin */.UO)(root, external_node_path_.resolve(original, up)); up += '/..') {
        const above = (from) => external_node_path_.resolve(from, up, 'node_modules');
        if ((0,paths/* entryAt */._f)(above(left)))
            return isFreshNodeInstall(above(left), above(original), root);
    }
    return false;
}
/** Not where a package was replaced (an overlay marks that with a device file), or copied from a local folder. */
function hasNewPackages(prefix) {
    const entries = [...(0,paths/* namesIn */.wX)(external_node_path_.join(prefix, 'lib')).map((name) => `lib/${name}`), 'Lib']
        .flatMap((python) => ['site-packages', 'dist-packages'].map((name) => external_node_path_.join(prefix, python, name)))
        .flatMap((folder) => (0,paths/* ifThere */.y)(() => external_node_fs_.readdirSync(folder, { withFileTypes: true }))?.map((entry) => ({ folder, entry })) ?? []);
    const packages = entries.filter(({ entry }) => entry.name.endsWith('.dist-info'));
    const isLocalCopy = ({ folder, entry }) => {
        const origin = (0,paths/* textOf */.b6)(external_node_path_.join(folder, entry.name, 'direct_url.json'));
        return origin.includes('"file:') && !/"editable": *true/.test(origin);
    };
    return packages.length > 0 && !packages.some(isLocalCopy) && !entries.some(({ entry }) => entry.isCharacterDevice());
}

;// CONCATENATED MODULE: ./build/workspace/damage.js



/** From the entries that a run changed: the outermost ones that must be removed, or copied again. */
function findDamage(changed, { root, origin, cleanMs, installs, keepInstalls }) {
    const wrong = new Set();
    const builds = new Set();
    function judge(name) {
        const [left, original] = [external_node_path_.join(root, name), external_node_path_.join(origin, name)];
        const [ours, theirs] = [(0,paths/* entryAt */._f)(left), (0,paths/* entryAt */._f)(original)];
        const kind = warmKind(left, original, origin);
        if (kind === 'build')
            builds.add(name);
        else if (kind === 'install' && keepInstalls)
            installs.add(name);
        else if (!ours?.isDirectory())
            wrong.add(name);
        else if (!theirs) {
            if (!holdsBuilds(left))
                wrong.add(name);
        }
        // With an old mtime, the folder itself was changed: renamed to here, say, and full of files that look untouched.
        else if (!theirs.isDirectory() || ours.mode !== theirs.mode || ours.mtimeMs <= cleanMs)
            wrong.add(name);
        else
            compareEntries(name);
    }
    function compareEntries(folder) {
        const [present, expected] = [new Set((0,paths/* namesIn */.wX)(external_node_path_.join(root, folder))), new Set((0,paths/* namesIn */.wX)(external_node_path_.join(origin, folder)))];
        for (const name of expected)
            if (!present.has(name))
                wrong.add(external_node_path_.join(folder, name));
        for (const name of present) {
            if (!expected.has(name) && !installs.has(external_node_path_.join(folder, name)))
                judge(external_node_path_.join(folder, name));
        }
    }
    for (const name of changed) {
        const install = enclosing(installs, name);
        if (name === '.')
            compareEntries(name);
        else if (name.split(external_node_path_.sep)[0] === '.git')
            wrong.add('.git');
        else if (enclosing(wrong, name) ?? enclosing(builds, name))
            continue;
        else if (!install)
            judge(name);
        else if (!keepInstalls && !/__pycache__|[\\/]\.(cache|vite)/.test(name)) {
            if (!(0,paths/* entryAt */._f)(external_node_path_.join(root, name))?.isDirectory())
                wrong.add(install);
        }
    }
    for (const name of installs)
        if (enclosing(wrong, name))
            installs.delete(name);
    return [...wrong].filter((name) => !enclosing(wrong, external_node_path_.dirname(name)));
}
function enclosing(names, name) {
    if (name === '.')
        return undefined;
    return names.has(name) ? name : enclosing(names, external_node_path_.dirname(name));
}

// EXTERNAL MODULE: ./build/workspace/edits.js
var workspace_edits = __webpack_require__(24083);
;// CONCATENATED MODULE: ./build/workspace/scratch.js







/** By file system type: a tmpfs costs memory, and an overlayfs or NFS cannot hold an upper layer. */
const DRAWBACK = { 0x01021994: 1, 0x794c7630: 2, 0x6969: 2 };
const WEEK_MS = 7 * 24 * 3600 * 1000;
function createScratch(root, use) {
    const drawback = (place) => (use === 'overlay' && DRAWBACK[(0,paths/* ifThere */.y)(() => external_node_fs_.statfsSync(place).type) ?? 0]) || 0;
    const places = [external_node_os_.tmpdir(), process.env.RUNNER_TEMP, '/var/tmp', '/tmp']
        .flatMap((place) => (0,paths/* resolved */.L$)(place) ?? [])
        .filter((place) => !(0,paths/* isWithin */.UO)(root, place))
        .sort((a, b) => drawback(a) - drawback(b));
    for (const place of places) {
        const make = () => external_node_fs_.mkdtempSync(external_node_path_.join(privateFolderIn(place), `${machine()}-${process.pid}-`));
        // Twice, since a job that ends at this moment takes the shared folder with it.
        const folder = (0,paths/* ifThere */.y)(make) ?? (0,paths/* ifThere */.y)(make);
        if (!folder)
            continue;
        if (!allowsPrograms(folder)) {
            external_node_fs_.rmdirSync(folder);
            continue;
        }
        const pending = new Set();
        const later = (work) => {
            const settled = work.catch(() => undefined).finally(() => pending.delete(settled));
            pending.add(settled);
        };
        later(removeAbandoned(external_node_path_.dirname(folder)));
        return {
            folder,
            later,
            async remove() {
                while (pending.size > 0)
                    await Promise.all(pending);
                await removeTree(folder).catch(() => undefined);
                (0,paths/* ifThere */.y)(() => external_node_fs_.rmdirSync(external_node_path_.dirname(folder)));
            },
        };
    }
    throw new errors/* UserError */.y('No temporary folder outside the repository can be written and may hold programs. Set TMPDIR to one.');
}
function privateFolderIn(place) {
    const uid = process.getuid?.();
    const folder = external_node_path_.join(place, `patchgate-${uid ?? 'runs'}`);
    external_node_fs_.mkdirSync(folder, { recursive: true, mode: 0o700 });
    const entry = external_node_fs_.lstatSync(folder);
    if (entry.isDirectory() && (programs/* WINDOWS */.CB || (entry.uid === uid && !(entry.mode & 0o077))))
        return folder;
    throw new Error(`${folder} is not private`);
}
/** Hardened machines mount /tmp with `noexec`. */
function allowsPrograms(folder) {
    const file = external_node_path_.join(folder, 'program');
    try {
        external_node_fs_.writeFileSync(file, '', { mode: 0o700 });
        external_node_fs_.accessSync(file, external_node_fs_.constants.X_OK);
        return true;
    }
    catch {
        return false;
    }
    finally {
        external_node_fs_.rmSync(file, { force: true });
    }
}
/** A process number means something only on one host and in one namespace, and containers can share a /tmp. */
function machine() {
    const namespace = (0,paths/* ifThere */.y)(() => external_node_fs_.readlinkSync('/proc/self/ns/pid')) ?? '';
    return (0,external_node_crypto_.createHash)('sha256')
        .update(external_node_os_.hostname() + namespace)
        .digest('hex')
        .slice(0, 6);
}
async function removeAbandoned(shared) {
    for (const name of (0,paths/* namesIn */.wX)(shared)) {
        const [, owner, pid] = /^([\da-f]{6})-(\d+)-\w+$/.exec(name) ?? [];
        const folder = external_node_path_.join(shared, name);
        const idleMs = Date.now() - ((0,paths/* entryAt */._f)(folder)?.mtimeMs ?? Infinity);
        const abandoned = owner === machine() ? !(0,paths/* ifThere */.y)(() => process.kill(Number(pid), 0)) : owner && idleMs > WEEK_MS;
        if (abandoned)
            await removeTree(folder).catch(() => undefined);
    }
}
/** Also removes read-only folders, such as those of Go's module cache. */
async function removeTree(folder) {
    const entry = (0,paths/* entryAt */._f)(folder);
    if (!entry)
        return;
    if (programs/* WINDOWS */.CB || !entry.isDirectory())
        return external_node_fs_.promises.rm(folder, { recursive: true, force: true, maxRetries: 5 });
    const remove = () => (0,programs/* tool */.z6)('rm', ['-rf', '--', folder]);
    await remove().catch(async () => {
        await (0,programs/* tool */.z6)('chmod', ['-R', 'u+rwX', folder]).catch(() => undefined);
        await remove();
    });
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./build/workspace/written.js



/**
 * Writes `file`, and gives its time once the file system's clock has moved on: whatever was changed before is no
 * newer, and whatever is changed afterwards is.
 */
async function markTime(file) {
    const touch = (name) => {
        external_node_fs_.writeFileSync(name, '.');
        return external_node_fs_.statSync(name).mtimeMs;
    };
    const time = touch(file);
    while (touch(`${file}.next`) <= time)
        await (0,promises_.setTimeout)(1);
    return time;
}
/** The regular files that match a glob and were written after `sinceMs`; `folder` holds the project's folder `at`. */
async function writtenIn(folder, globs, sinceMs, at = '') {
    // A run can put a link in a folder's place, which would lead us to files that it may not see.
    if (globs.length === 0 || (0,paths/* resolved */.L$)(folder) !== folder)
        return [];
    const [{ glob }, { default: picomatch }] = await Promise.all([Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 73382)), Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 14006, 19))]);
    const options = { cwd: folder, dot: true, followSymbolicLinks: false, expandDirectories: false };
    const matches = picomatch([...globs], { dot: true });
    const names = at
        ? (await glob('**', options)).filter((name) => matches(`${at}/${name}`))
        : await glob([...globs], options);
    return names.sort().flatMap((name) => {
        const file = (0,paths/* locate */.x5)(folder, name);
        const entry = file === undefined ? undefined : (0,paths/* entryAt */._f)(file);
        // A stale file that was only moved has an old mtime, and an edit that we dated ahead has an old ctime.
        const isFresh = entry?.isFile() && Math.min(entry.mtimeMs, entry.ctimeMs) > sinceMs;
        return file && isFresh ? [{ path: at ? `${at}/${name}` : name, file }] : [];
    });
}

;// CONCATENATED MODULE: ./build/workspace/replica.js











const MOST_NEIGHBOURS = 1000;
const PATHS_A_CALL = 200;
/** A full copy of the checkout. Making one is slow, so between runs only what changed is put back. */
class Replica {
    folder;
    root;
    redirect;
    #origin;
    #mark;
    #exists = false;
    #edited = [];
    /** The last time that we gave each edited file, which the next must pass. */
    #times = new Map();
    #installs = new Set();
    #keepInstalls = false;
    constructor(origin, folder) {
        this.#origin = origin;
        this.folder = folder;
        this.root = external_node_path_.join(folder, 'tree', external_node_path_.basename(origin) || 'root');
        this.redirect = new Redirect(origin, this.root);
        this.#mark = external_node_path_.join(folder, 'clean');
    }
    /** Brings the copy to the checkout's state with `edits`. */
    async prepare(edits, signal) {
        signal.throwIfAborted();
        const existed = this.#exists;
        this.#exists = false;
        // A run can leave the copy in a state that we cannot mend, for instance with unreadable folders.
        const isReset = existed &&
            (await this.#reset().then(() => true, () => false));
        if (!isReset)
            await this.#create(signal);
        await markTime(this.#mark);
        this.#exists = true;
        this.#edited = edits.map(({ path: name }) => external_node_path_.normalize(name));
        for (const { path: name, after } of edits) {
            if (!after)
                await this.#dropBytecodeBeside(name);
        }
        await (0,workspace_edits/* applyEdits */.ct)(this.root, edits);
        for (const name of this.#edited)
            this.#freshen(name);
    }
    /** What the last run installed stays, for as long as later runs leave it alone. */
    keepInstalls() {
        this.#keepInstalls = this.#edited.length === 0;
    }
    /** Bytecode from earlier runs would keep a deleted folder alive, as an empty package. */
    async #dropBytecodeBeside(name) {
        const bytecode = external_node_path_.join(external_node_path_.dirname(name), '__pycache__');
        if ((0,paths/* locate */.x5)(this.root, name) && !(0,paths/* entryAt */._f)(external_node_path_.join(this.#origin, bytecode)))
            await removeTree(external_node_path_.join(this.root, bytecode));
    }
    /** Builds from other versions of the file are still around, and must look older than it. */
    #freshen(name) {
        const time = (0,workspace_edits/* inLaterSecond */.GU)(this.#times.get(name) ?? 0, (0,paths/* entryAt */._f)(external_node_path_.join(this.#origin, name))?.mtimeMs ?? 0);
        this.#times.set(name, time.getTime());
        (0,paths/* ifThere */.y)(() => external_node_fs_.lutimesSync(external_node_path_.join(this.root, name), time, time));
    }
    async #create(signal) {
        const tree = external_node_path_.dirname(this.root);
        await removeTree(tree);
        this.#installs.clear();
        external_node_fs_.mkdirSync(this.root, { recursive: true });
        await this.#copy((0,paths/* namesIn */.wX)(this.#origin), signal);
        for (const name of this.#times.keys())
            this.#freshen(name);
        // Projects name their neighbours, as in `path = "../common"`.
        const parent = external_node_path_.dirname(this.#origin);
        const neighbours = (0,paths/* namesIn */.wX)(parent).filter((name) => !(0,paths/* isWithin */.UO)(external_node_path_.join(parent, name), this.folder));
        for (const name of neighbours.length > MOST_NEIGHBOURS ? [] : neighbours) {
            (0,paths/* ifThere */.y)(() => external_node_fs_.symlinkSync(external_node_path_.join(parent, name), external_node_path_.join(tree, name), 'junction'));
        }
    }
    /** Copies entries that are absent from the copy, with all that is below them. */
    async #copy(names, signal) {
        if (names.includes('.git'))
            await this.#copyGit(signal);
        const rest = names.filter((name) => name !== '.git');
        const byFolder = new Map();
        for (const name of rest) {
            const folder = external_node_path_.dirname(name);
            if (!byFolder.get(folder)?.push(name))
                byFolder.set(folder, [name]);
        }
        for (const [folder, inside] of byFolder) {
            await copyInto(external_node_path_.join(this.root, folder), inside.map((name) => external_node_path_.join(this.#origin, name)), signal);
        }
        for (const batch of batches(rest.filter((name) => (0,paths/* entryAt */._f)(external_node_path_.join(this.root, name))))) {
            for (const name of await this.#find(batch, MAY_NAME_CHECKOUT, signal))
                this.redirect.file(name);
        }
    }
    /** A repository of its own, also for a linked worktree, that borrows the checkout's objects and has no credentials. */
    async #copyGit(signal) {
        const { own, common } = gitFolders(this.#origin);
        const git = external_node_path_.join(this.root, '.git');
        external_node_fs_.mkdirSync(external_node_path_.join(git, 'objects/info'), { recursive: true });
        for (const folder of new Set([common, own])) {
            const names = (0,paths/* namesIn */.wX)(folder).filter((name) => !/^(objects|worktrees|commondir|gitdir|lfs|.*\.(lock|ipc))$/.test(name));
            await copyInto(git, names.map((name) => external_node_path_.join(folder, name)), signal);
        }
        external_node_fs_.writeFileSync(external_node_path_.join(git, 'objects/info/alternates'), `${external_node_path_.join(common, 'objects')}\n`);
        for (const file of gitConfigs(git).filter(paths/* entryAt */._f)) {
            const config = withoutCredentials((0,paths/* textOf */.b6)(file));
            const here = external_node_path_.dirname(file) === git ? config.replace(/^\s*(worktree|bare)\s*=.*$/gm, '') : config;
            external_node_fs_.rmSync(file);
            external_node_fs_.writeFileSync(file, here, 'latin1');
        }
    }
    async #find(starts, test, signal) {
        const from = starts.map((name) => `./${name.replaceAll(external_node_path_.sep, '/')}`);
        const output = await (0,programs/* tool */.z6)('find', [...from, '(', ...test, ')', '-print0'], { cwd: this.root, signal });
        return output
            .split('\0')
            .slice(0, -1)
            .map((name) => external_node_path_.join(name, '.'));
    }
    /** Cannot be cancelled: it is short, and stopping halfway would cost a whole new copy. */
    async #reset() {
        // No program can set a ctime back, and a folder's changes whenever an entry comes or goes.
        const changed = await this.#find(['.'], ['-cnewer', this.#mark]);
        const wrong = findDamage(changed, {
            root: this.root,
            origin: this.#origin,
            cleanMs: external_node_fs_.statSync(this.#mark).mtimeMs,
            installs: this.#installs,
            keepInstalls: this.#keepInstalls,
        });
        this.#keepInstalls = false;
        for (const name of wrong)
            await removeTree(external_node_path_.join(this.root, name));
        await this.#copy(wrong.filter((name) => (0,paths/* entryAt */._f)(external_node_path_.join(this.#origin, name))));
        for (const name of this.#times.keys())
            if (wrong.some((top) => (0,paths/* isWithin */.UO)(top, name)))
                this.#freshen(name);
    }
}
function batches(names) {
    const count = Math.ceil(names.length / PATHS_A_CALL);
    return Array.from({ length: count }, (_, index) => names.slice(index * PATHS_A_CALL, (index + 1) * PATHS_A_CALL));
}
/** Shares blocks where the file system can. Links stay links, and times stay, so that builds remain current. */
async function copyInto(folder, sources, signal) {
    for (const batch of batches(sources)) {
        if (programs/* WINDOWS */.CB) {
            const options = { recursive: true, verbatimSymlinks: true, preserveTimestamps: true };
            for (const source of batch)
                await external_node_fs_.promises.cp(source, external_node_path_.join(folder, external_node_path_.basename(source)), options);
            continue;
        }
        const copy = (...flags) => (0,programs/* tool */.z6)('cp', ['-a', ...flags, '--', ...batch, folder], { signal });
        const copying = process.platform === 'linux' ? copy('--reflink=auto') : copy('-c').catch(() => copy());
        await copying.catch((error) => {
            // What we may not read, such as a container's data folder, the tests could not read either.
            const faults = (error.stderr || (0,errors/* messageOf */.b)(error)).trim().split('\n');
            if (!faults.every((fault) => /Permission denied|is a socket|not permitted|No such file/.test(fault)))
                throw error;
        });
    }
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
;// CONCATENATED MODULE: ./build/workspace/supervise.js










const GRACE_MS = 10_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** Node's own pipes are sockets, on which `echo > /dev/stderr` fails. Named pipes are kept, as making one costs a process. */
class Pipes {
    #folder;
    #free = [];
    constructor(folder) {
        this.#folder = folder;
    }
    async take() {
        const free = this.#free.pop();
        if (free)
            return free;
        const pipe = external_node_path_.join(this.#folder, `pipe-${(0,external_node_crypto_.randomUUID)()}`);
        if (!programs/* WINDOWS */.CB)
            await (0,programs/* tool */.z6)('mkfifo', [pipe]);
        return pipe;
    }
    giveBack(pipe) {
        this.#free.push(pipe);
    }
}
/**
 * Talks to overlay.sh or plain.sh, which say `started`, `exit N` and `ended`, and stop the command when their input
 * has a line or ends. So the command also ends when this process is killed.
 */
class Supervisor {
    #pipes;
    #logFile;
    #child;
    #gone = Promise.resolve();
    constructor(pipes, folder) {
        this.#pipes = pipes;
        this.#logFile = external_node_path_.join(folder, 'output.log');
    }
    async run(start, command, env) {
        const pipe = await this.#pipes.take();
        const log = external_node_fs_.openSync(this.#logFile, 'w');
        const named = programs/* WINDOWS */.CB ? undefined : openPipe(pipe);
        const [program = '', ...args] = start(pipe);
        // A session of its own: Ctrl-C reaches only us, and sudo finds no terminal to take over.
        const child = (0,external_node_child_process_.spawn)(program, args, {
            env: env ?? { PATH: process.env.PATH, LC_ALL: 'C' },
            cwd: external_node_path_.parse(pipe).root,
            detached: !programs/* WINDOWS */.CB,
            windowsHide: true,
        });
        const status = [];
        this.#child = child;
        this.#gone = new Promise((resolve) => {
            child.on('exit', resolve).on('error', (error) => resolve(status.push(error.message)));
        });
        child.stdin.on('error', () => undefined);
        const seen = {};
        const timers = [];
        const stop = (end) => {
            if (seen.end)
                return;
            seen.end = end;
            child.stdin.write('stop\n');
            timers.push(setTimeout(() => forceEnd(child), programs/* WINDOWS */.CB ? 0 : GRACE_MS));
        };
        const onAbort = () => stop('stopped');
        command.signal.addEventListener('abort', onAbort);
        if (command.signal.aborted)
            onAbort();
        const output = named?.reader ?? child.stdout;
        const drained = new Promise((resolve) => output.on('close', resolve).on('error', resolve));
        output.on('data', (chunk) => {
            try {
                external_node_fs_.writeFileSync(log, chunk);
                command.onOutput?.(chunk);
            }
            catch (error) {
                seen.fault ??= error;
                stop('stopped');
            }
        });
        const exited = (code) => {
            seen.end ??= 'exited';
            seen.code ??= code;
            seen.endedAt ??= performance.now();
        };
        await new Promise((resolve) => {
            const lines = external_node_readline_.createInterface(child.stderr).on('line', (line) => {
                if (line === 'started') {
                    seen.startedAt = performance.now();
                    timers.push(setTimeout(() => stop('timeout'), Math.min(command.timeoutMs, LONGEST_TIMER_MS)));
                }
                else if (/^exit \d+$/.test(line))
                    exited(Number(line.slice(5)));
                else if (line === 'ended')
                    resolve();
                else
                    status.push(line);
            });
            if (!programs/* WINDOWS */.CB)
                lines.on('close', resolve);
            void this.#gone.then(() => (0,promises_.setTimeout)(programs/* WINDOWS */.CB ? 50 : 1000, undefined, { ref: programs/* WINDOWS */.CB })).then(resolve);
        });
        exited(programs/* WINDOWS */.CB ? (child.exitCode ?? 137) : 137);
        timers.forEach(clearTimeout);
        command.signal.removeEventListener('abort', onAbort);
        // A process that we could not end may hold the pipe open for ever.
        if (named)
            external_node_fs_.closeSync(named.keepOpen);
        const giveUp = setTimeout(() => setImmediate(() => output.destroy()), 2000);
        await drained;
        clearTimeout(giveUp);
        external_node_fs_.closeSync(log);
        if (output.readableEnded)
            this.#pipes.giveBack(pipe);
        const { end = 'exited', code = 137, startedAt, endedAt = 0, fault } = seen;
        if (fault)
            throw new errors/* UserError */.y(`The output of the tests could not be kept: ${(0,errors/* messageOf */.b)(fault)}`);
        if (startedAt === undefined && end !== 'stopped') {
            throw new errors/* UserError */.y(`A copy of the workspace could not be set up: ${status.join(' ').slice(0, 500)}`);
        }
        return { exit: { end, code, ms: Math.round(endedAt - (startedAt ?? endedAt)), logFile: this.#logFile }, status };
    }
    /** Lets the script clean up and exit. */
    async release() {
        this.#child?.stdin.end();
        await this.#gone;
    }
}
function openPipe(pipe) {
    const fd = external_node_fs_.openSync(pipe, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NONBLOCK);
    // With no writer yet, the reader would see the end at once.
    const keepOpen = external_node_fs_.openSync(pipe, external_node_fs_.constants.O_WRONLY);
    return { reader: new external_node_net_.Socket({ fd, writable: false }), keepOpen };
}
function forceEnd({ pid, exitCode }) {
    if (pid === undefined || exitCode !== null)
        return;
    if (programs/* WINDOWS */.CB)
        (0,external_node_child_process_.spawn)('taskkill', ['/PID', String(pid), '/T', '/F'], { stdio: 'ignore' }).on('error', () => undefined);
    else
        (0,paths/* ifThere */.y)(() => process.kill(-pid, 'SIGKILL'));
}

;// CONCATENATED MODULE: ./build/workspace/copy.js














/** Works anywhere, but keeps apart only the checkout and the temporary folder. */
function openCopies(checkout, outerEnv) {
    const bash = (0,programs/* findBash */.GO)();
    const scratch = createScratch(checkout.root, 'copy');
    const pipes = new Pipes(scratch.folder);
    const idle = [];
    let made = 0;
    let opened = 0;
    function open({ edits }) {
        // The one used last is the warmest, and a new one is made only when all are busy.
        const replica = idle.pop() ?? new Replica(checkout.root, external_node_path_.join(scratch.folder, `c${++made}`));
        const run = external_node_path_.join(scratch.folder, String(++opened));
        const shared = external_node_path_.join(run, 'shared');
        const { exchange, env } = (0,workspace_launch/* prepareShared */.Ri)(shared, envIn(replica, checkout, outerEnv));
        const supervisor = new Supervisor(pipes, run);
        let startMs = Infinity;
        let finished = false;
        let isOpen = true;
        async function runCommand(command) {
            if (command.network === 'isolated')
                throw new errors/* UserError */.y('A plain copy cannot have a network of its own.');
            try {
                await Promise.all([replica.prepare(edits, command.signal), emptyTemp(replica)]);
            }
            catch (error) {
                if (!command.signal.aborted)
                    throw new errors/* UserError */.y(`A copy of the workspace could not be set up: ${(0,errors/* messageOf */.b)(error)}`);
                const logFile = external_node_path_.join(run, 'output.log');
                external_node_fs_.writeFileSync(logFile, '');
                return { end: 'stopped', code: 137, ms: 0, logFile, networkDenied: false };
            }
            // Finds the daemons that leave the process group. The name is unique too, so that nested jobs keep both marks.
            const mark = `PATCHGATE_RUN_${(0,external_node_crypto_.randomUUID)().replaceAll('-', '')}`;
            const fullEnv = { ...env, ...command.env, [mark]: '1' };
            const cwd = external_node_path_.join(replica.root, checkout.directory);
            const launch = (0,workspace_launch/* writeLaunch */.FP)(shared, { script: scriptIn(replica, command.script), cwd, env: fullEnv });
            startMs = await markTime(external_node_path_.join(run, 'start'));
            const { exit } = programs/* WINDOWS */.CB
                ? await supervisor.run(() => [bash, launch], command, fullEnv)
                : await supervisor.run((pipe) => [bash, (0,programs/* runtimeFile */.Pj)('plain.sh'), launch, pipe, `${mark}=1`], command);
            finished = exit.end === 'exited';
            return { ...exit, networkDenied: false };
        }
        return {
            root: replica.root,
            exchange,
            env,
            run: runCommand,
            written: (globs) => writtenIn(replica.root, globs, startMs),
            async close({ keepWarm = false } = {}) {
                if (!isOpen)
                    return;
                isOpen = false;
                await supervisor.release();
                if (keepWarm && finished)
                    replica.keepInstalls();
                idle.push(replica);
                scratch.later(removeTree(run));
            },
        };
    }
    return {
        kind: 'copy',
        canIsolateNetwork: false,
        open: (request) => Promise.resolve(open(request)),
        close: () => scratch.remove(),
    };
}
const tempOf = (replica) => external_node_path_.join(replica.folder, 'tmp');
/** In a shared target folder, cargo takes the build of one copy for that of another. */
const cargoTargetOf = (replica) => external_node_path_.join(replica.folder, 'target');
function scriptIn(replica, original) {
    const script = replica.redirect.text(original);
    const target = /(?:CARGO_TARGET_DIR=|--target-dir[= ])["']?(\/[^\s"';]+)/.exec(script)?.[1];
    return target && !(0,paths/* isWithin */.UO)(replica.root, target) ? new Redirect(target, cargoTargetOf(replica)).text(script) : script;
}
async function emptyTemp(replica) {
    const leftovers = (0,paths/* namesIn */.wX)(tempOf(replica)).filter((name) => !IN_TEMP.test(name));
    for (const name of leftovers)
        await removeTree(external_node_path_.join(tempOf(replica), name));
}
function envIn(replica, { root, directory }, outer) {
    const python = external_node_path_.join(replica.folder, 'python');
    external_node_fs_.mkdirSync(tempOf(replica), { recursive: true });
    if (!(0,paths/* entryAt */._f)(python)) {
        external_node_fs_.mkdirSync(python);
        external_node_fs_.copyFileSync((0,programs/* runtimeFile */.Pj)('sitecustomize.py'), external_node_path_.join(python, 'sitecustomize.py'));
    }
    const env = Object.fromEntries(Object.entries(outer).map(([name, value]) => [name, replica.redirect.variable(value)]));
    for (const name of programs/* WINDOWS */.CB ? ['TEMP', 'TMP'] : ['TMPDIR'])
        env[name] = tempOf(replica);
    env.PYTHONPATH = [python, env.PYTHONPATH].filter(Boolean).join(external_node_path_.delimiter);
    env.PATCHGATE_COPY = replica.root;
    env.PATCHGATE_COPY_OF = root;
    const homes = [
        outer.CARGO_HOME ?? external_node_path_.join(external_node_os_.homedir(), '.cargo'),
        external_node_path_.join(root, '.cargo'),
        external_node_path_.join(root, directory, '.cargo'),
    ];
    const configs = homes.flatMap((home) => ['config.toml', 'config'].map((name) => (0,paths/* textOf */.b6)(external_node_path_.join(home, name))));
    const configured = /^\s*(?:build\.)?target-dir\s*=\s*["'](.*)["']/m.exec(configs.reverse().join('\n'))?.[1];
    const target = outer.CARGO_TARGET_DIR ?? outer.CARGO_BUILD_TARGET_DIR ?? configured;
    if (target && (target === configured || !(0,paths/* isWithin */.UO)(root, external_node_path_.resolve(root, directory, target)))) {
        env.CARGO_TARGET_DIR = cargoTargetOf(replica);
    }
    return env;
}

;// CONCATENATED MODULE: ./build/workspace/layers.js






/** Where a run's version of `file` is kept; nowhere if the run sees it read-only. */
function upperOf(layers, file) {
    const layer = layers.findLast(({ lower }) => (0,paths/* isWithin */.UO)(lower, file));
    return layer && external_node_path_.join(layer.upper, external_node_path_.relative(layer.lower, file));
}
/** An overlay shows the mode and owner of its topmost version of a folder, so each is made like the host's. */
function mirrorFolder(original, mirror) {
    if ((0,paths/* entryAt */._f)(mirror))
        return;
    mirrorFolder(external_node_path_.dirname(original), external_node_path_.dirname(mirror));
    external_node_fs_.mkdirSync(mirror);
    const entry = (0,paths/* entryAt */._f)(original);
    if (!entry?.isDirectory())
        return;
    external_node_fs_.chmodSync(mirror, entry.mode | 0o700);
    if (process.getuid?.() === 0)
        (0,paths/* ifThere */.y)(() => external_node_fs_.chownSync(mirror, entry.uid, entry.gid));
}
function writeMasks(layers, masks) {
    for (const [file, content] of masks) {
        const upper = upperOf(layers, file);
        if (!upper)
            continue;
        mirrorFolder(external_node_path_.dirname(file), external_node_path_.dirname(upper));
        external_node_fs_.writeFileSync(upper, content, { mode: (0,paths/* entryAt */._f)(file)?.mode });
    }
}
/** Writes edits into the upper layers. Only the kernel can mark a deletion there, so those come back as commands. */
async function writeEdits(layers, root, edits, time) {
    const kept = edits.filter(({ after }) => after);
    const deleted = edits.filter(({ after }) => !after).map(({ path: name }) => name);
    for (const { path: name, after } of kept) {
        const replacesLink = deleted.some((link) => name.startsWith(`${link}/`));
        const file = replacesLink ? external_node_path_.join(root, name) : (0,workspace_edits/* placeOf */.$t)(root, name);
        const upper = upperOf(layers, file) ?? '';
        mirrorFolder(external_node_path_.dirname(file), external_node_path_.dirname(upper));
        await (0,workspace_edits/* applyEdits */.ct)(external_node_path_.dirname(upper), [{ path: external_node_path_.basename(upper), after }]);
        external_node_fs_.lutimesSync(upper, time, time);
    }
    const superseded = (name) => kept.some((edit) => (0,paths/* isWithin */.UO)(name, edit.path) || (0,paths/* isWithin */.UO)(edit.path, name));
    return deleted
        .filter((name) => !superseded(name))
        .flatMap((name) => {
        const [file, folder] = [(0,workspace_launch/* quoted */.TL)((0,workspace_edits/* placeOf */.$t)(root, name)), (0,workspace_launch/* quoted */.TL)(external_node_path_.dirname(name))];
        // Bytecode from the baseline would keep the folder alive, as an empty package.
        const bytecode = (0,paths/* entryAt */._f)(external_node_path_.join(root, name, '../__pycache__')) ? '' : `rm -rf -- ${folder}/__pycache__; `;
        return [`rm -f -- ${file}`, `(cd ${(0,workspace_launch/* quoted */.TL)(root)}; ${bytecode}rmdir -p -- ${folder}) 2>/dev/null || :`];
    });
}
/** Moves the caches and installs out of a finished run's upper layers into `folder`. Whether it holds any. */
function harvest(layers, folder, { root, env, stays, }) {
    const caches = cacheFolders(env);
    const found = [];
    const visit = (left, original) => {
        const isKnownPlace = (0,paths/* entryAt */._f)(original) !== undefined || holdsBuilds(left) || (0,paths/* namesIn */.wX)(left).includes('maven-status');
        for (const entry of (0,paths/* ifThere */.y)(() => external_node_fs_.readdirSync(left, { withFileTypes: true })) ?? []) {
            if (!entry.isDirectory() && !/^(\.rustc|Cargo\.lock$)/.test(entry.name))
                continue;
            const child = { left: external_node_path_.join(left, entry.name), original: external_node_path_.join(original, entry.name) };
            const isCache = caches.has(child.original) || (IN_TEMP.test(entry.name) && !(0,paths/* isWithin */.UO)(root, original));
            if (isCache || (isKnownPlace && stays(child.left, child.original)))
                found.push(child);
            else if (entry.isDirectory())
                visit(child.left, child.original);
        }
    };
    for (const { upper, lower } of layers)
        visit(upper, lower);
    if (found.length === 0)
        return false;
    // Half an install is worse than none.
    const isWhole = (0,paths/* ifThere */.y)(() => {
        external_node_fs_.mkdirSync(folder);
        for (const { left, original } of found) {
            const kept = external_node_path_.join(folder, original);
            mirrorFolder(external_node_path_.dirname(original), external_node_path_.dirname(kept));
            external_node_fs_.renameSync(left, kept);
            for (const name of (0,paths/* namesIn */.wX)(kept)) {
                if (isStaleProne(kept, name))
                    external_node_fs_.rmSync(external_node_path_.join(kept, name), { recursive: true });
            }
        }
        return true;
    });
    return isWhole ?? false;
}

;// CONCATENATED MODULE: ./build/workspace/builds.js








/** A build is kept only while the disk has room for this many more, since a full disk would fail honest tests. */
const ROOM_FOR = 10;
/** What overlays keep: the baseline's caches for every run, and a run's own build for those with the same recipe. */
class Builds {
    #root;
    #scratch;
    #byRecipe = new Map();
    #shared = [];
    #sharedMs = 0;
    constructor(root, scratch) {
        this.#root = root;
        this.#scratch = scratch;
    }
    /** Edits keep the time at which they were first built, or their tools would build them again. */
    warmFor({ script, edits }) {
        const own = this.#byRecipe.size > 0 ? this.#byRecipe.get(keyOf({ script, edits })) : undefined;
        return own ?? { folders: this.#shared, editTime: editTimeAfter(this.#sharedMs, this.#root, edits) };
    }
    keep({ script, edits, warm, layers, folder, env }) {
        const root = this.#root;
        const key = keyOf({ script, edits });
        if (this.#byRecipe.has(key))
            return;
        const isForAll = (left, original) => warmKind(left, original, root) !== undefined;
        let below = warm.folders;
        // What was built from edited files would look newer than the checkout's own, so it is never shared.
        if (edits.length === 0 && this.#shared.length === 0) {
            if (harvest(layers, `${folder}-warm`, { root, env, stays: isForAll }))
                this.#shared = below = [`${folder}-warm`];
            this.#sharedMs = Date.now();
        }
        const own = `${folder}-build`;
        const stays = (left, original) => isForAll(left, original) || isMavenBuild(left, original);
        if (!harvest(layers, own, { root, env, stays }))
            return;
        const room = (0,paths/* ifThere */.y)(() => external_node_fs_.statfsSync(own));
        if (room && sizeOf(own, '/') * ROOM_FOR < room.bavail * room.bsize)
            this.#byRecipe.set(key, { ...warm, folders: [own, ...below] });
        else
            this.#scratch.later(removeTree(own));
    }
}
function editTimeAfter(builtMs, root, edits) {
    const timeOf = ({ path: name }) => (0,paths/* entryAt */._f)(external_node_path_.join(root, name))?.mtimeMs ?? 0;
    return (0,workspace_edits/* inLaterSecond */.GU)(edits.reduce((latest, edit) => Math.max(latest, timeOf(edit)), builtMs));
}
function keyOf({ script, edits }) {
    const hash = (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(script));
    for (const { path: name, after } of edits) {
        hash.update(JSON.stringify([name, after?.mode, after?.bytes.length])).update(after?.bytes ?? '');
    }
    return hash.digest('hex');
}
/** Infinite where the build deleted a file of the host's: later runs would see that stale file again. */
function sizeOf(kept, original) {
    const entry = (0,paths/* entryAt */._f)(kept);
    // rustc checks its own incremental state against the source.
    if (entry?.isCharacterDevice())
        return (0,paths/* entryAt */._f)(original) && !original.includes('/incremental/') ? Infinity : 0;
    if (!entry?.isDirectory())
        return entry?.size ?? 0;
    return (0,paths/* namesIn */.wX)(kept).reduce((sum, name) => sum + sizeOf(external_node_path_.join(kept, name), external_node_path_.join(original, name)), 0);
}

// EXTERNAL MODULE: ./build/runtime.js
var runtime = __webpack_require__(17872);
;// CONCATENATED MODULE: ./build/workspace/mounts.js








const STACKABLE = /^(ext[234]|xfs|btrfs|zfs|f2fs|bcachefs|tmpfs|overlay|virtiofs|9p|nfs4?)$/;
const NOT_FOR_TESTS = /^\/(proc|sys|dev|boot)(\/|$)|^\/(var\/lib|run)\/(docker|containerd|containers|kubelet|netns|snapd|credentials)\/|^\/run\/user\/\d+\/./;
/** No disks: root could write to them without any capability. */
const DEVICES = /^(null|zero|full|u?random|tty|kvm|fuse|dri|kfd|nvidia.*)$/;
const DEVICE_LINKS = { fd: '/proc/self/fd', stdin: 'fd/0', stdout: 'fd/1', stderr: 'fd/2', ptmx: 'pts/ptmx' };
/** Lays out the file system of one run in its `fstab`, so that a single process mounts all of it. */
function planMounts({ privileged, root, run, env, warm, sockets }) {
    const host = hostMounts();
    const lines = [];
    const layers = [];
    const line = (source, target, type, options) => lines.push([source, target, type, options].map((field) => field.replace(/[ \t\n\\#]/g, octal)).join(' '));
    const mount = (source, at, type, options) => line(source, external_node_path_.join(run, 'root', at), type, options);
    // A user namespace may not drop the flags of a mount that it inherited.
    const lockedFlags = (file) => mountOf(host, file)?.flags.filter((flag) => /^no|atime$/.test(flag)) ?? [];
    const readOnly = (source, at = source) => mount(source, at, 'none', ['bind,ro', ...lockedFlags(source)].join());
    const folder = (...parts) => {
        external_node_fs_.mkdirSync(external_node_path_.join(run, ...parts), { recursive: true });
        return external_node_path_.join(run, ...parts);
    };
    const overlay = (lower) => {
        // Links and relative paths, since these options cannot hold a comma or a colon.
        const id = String(layers.length);
        const upper = external_node_path_.join(run, `upper${id}`);
        mirrorFolder(lower, upper);
        folder(`work${id}`);
        external_node_fs_.symlinkSync(lower, external_node_path_.join(run, `lower${id}`));
        const isWarm = warm.some((kept) => (0,paths/* entryAt */._f)(external_node_path_.join(kept, lower)));
        if (isWarm)
            external_node_fs_.symlinkSync(external_node_path_.join('warm', lower), external_node_path_.join(run, `warm${id}`));
        const folders = `lowerdir=${isWarm ? `warm${id}:` : ''}lower${id},upperdir=upper${id},workdir=work${id}`;
        // Whatever the kernel's defaults: whole files in the upper layer, inode numbers that fit a double, and no syncing.
        const features = `${privileged ? 'redirect_dir=on' : 'userxattr'},index=off,metacopy=off,xino=off,volatile`;
        mount(`layer${id}`, lower, 'overlay', `${folders},${features},X-mount.mkdir`);
        layers.push({ lower, upper });
    };
    folder('root');
    if (warm.length > 0) {
        // The kernel refuses a lower layer that lies inside another, unless it is seen through an overlay of its own.
        warm.forEach((kept, index) => external_node_fs_.symlinkSync(kept, external_node_path_.join(run, `kept${index}`)));
        const lowers = [...warm.map((_, index) => `kept${index}`), external_node_path_.basename(folder('empty'))];
        line('warm', folder('warm'), 'overlay', `ro,lowerdir=${lowers.join(':')}${privileged ? '' : ',userxattr'}`);
    }
    if (privileged) {
        for (const { at, type, flags } of host.filter(({ at, type }) => !NOT_FOR_TESTS.test(at) && type !== 'autofs')) {
            const entry = (0,paths/* entryAt */._f)(at);
            const stacks = STACKABLE.test(type) && flags.includes('rw');
            if (entry?.isDirectory() && (stacks || at === '/'))
                overlay(at);
            else if (entry?.isDirectory() || entry?.isFile())
                readOnly(at);
        }
        for (const { at } of host)
            if (/^\/sys(\/fs\/cgroup.*)?$/.test(at))
                readOnly(at);
    }
    else {
        mount('/', '/', 'none', 'rbind');
        for (const { at, flags } of host) {
            const isOpen = flags.includes('rw') && !/^\/(proc|dev|run)(\/|$)/.test(at) && (0,paths/* entryAt */._f)(at);
            if (isOpen)
                mount(at, at, 'none', ['remount,bind,ro', ...lockedFlags(at)].join());
        }
        // Sockets in a read-only folder still answer, and those of daemons live here.
        const stand = folder('run');
        const resolver = (0,paths/* resolved */.L$)('/etc/resolv.conf') ?? '';
        for (const file of [resolver, ...sockets.keys()].filter((file) => (0,paths/* isWithin */.UO)('/run', file))) {
            folder(external_node_path_.dirname(file));
            external_node_fs_.writeFileSync(external_node_path_.join(run, file), file === resolver ? (0,paths/* textOf */.b6)(file) : '');
        }
        if (env.XDG_RUNTIME_DIR?.startsWith('/run/'))
            folder(env.XDG_RUNTIME_DIR);
        mount(stand, '/run', 'none', 'bind');
    }
    mount('proc', '/proc', 'proc', 'nosuid,nodev,noexec');
    for (const file of ['/proc/sys', '/proc/sysrq-trigger', '/proc/irq', '/proc/bus']) {
        if (process.getuid?.() === 0 && (0,paths/* entryAt */._f)(file))
            readOnly(file);
    }
    const devices = (0,paths/* namesIn */.wX)('/dev').filter((name) => DEVICES.test(name));
    readOnly(deviceFolder(external_node_path_.dirname(run), devices), '/dev');
    for (const name of devices)
        mount(`/dev/${name}`, `/dev/${name}`, 'none', 'bind');
    mount('devpts', '/dev/pts', 'devpts', 'newinstance,ptmxmode=0666');
    mount('shm', '/dev/shm', 'tmpfs', 'mode=1777');
    if (!privileged)
        writableFolders(host, root, env).forEach(overlay);
    else if (!layers.some(({ lower }) => lower === mountOf(host, root)?.at))
        overlay(root);
    for (const [at, source] of sockets)
        mount(source, at, 'none', 'bind');
    readOnly((0,paths/* resolved */.L$)(runtime/* RUNTIME_DIR */.R) ?? runtime/* RUNTIME_DIR */.R);
    // Other runs' files and output are hidden, those of other jobs too.
    const allScratch = external_node_path_.resolve(run, '../..');
    const shared = external_node_path_.join(run, 'shared');
    folder('cover', external_node_path_.relative(allScratch, shared));
    external_node_fs_.chmodSync(folder('cover'), 0o700);
    mount(folder('cover'), allScratch, 'none', 'bind,X-mount.mkdir');
    mount(shared, shared, 'none', 'bind');
    external_node_fs_.writeFileSync(external_node_path_.join(run, 'fstab'), `${lines.join('\n')}\n`);
    return layers;
}
const octal = (character) => `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`;
/** The mounts that are not hidden by later ones, outermost first. */
function hostMounts() {
    const all = external_node_fs_.readFileSync('/proc/self/mountinfo', 'utf8')
        .trim()
        .split('\n')
        .map((line) => {
        const [id, parent, , , at = '', flags = '', ...rest] = line.split(' ');
        const plain = at.replace(/\\(\d{3})/g, (_, code) => String.fromCharCode(parseInt(code, 8)));
        return { id, parent, at: plain, flags: flags.split(','), type: rest[rest.indexOf('-') + 1] ?? '' };
    });
    const visibleFrom = (mount) => {
        const children = all.filter(({ id, parent }) => parent === mount.id && id !== mount.id);
        const onTop = children.findLast(({ at }) => at === mount.at);
        if (onTop)
            return visibleFrom(onTop);
        const uncovered = children.filter((child) => !children.some(({ at }) => at !== child.at && (0,paths/* isWithin */.UO)(at, child.at)));
        return [mount, ...uncovered.flatMap(visibleFrom)];
    };
    const first = all.find(({ at, id, parent }) => at === '/' && !all.some((other) => other.id === parent && parent !== id));
    if (!first)
        throw new Error('the root folder is not a mount');
    return visibleFrom(first);
}
const mountOf = (host, file) => host.findLast(({ at }) => (0,paths/* isWithin */.UO)(at, file));
function deviceFolder(scratch, devices) {
    const folder = external_node_path_.join(scratch, 'dev');
    if (!(0,paths/* entryAt */._f)(folder)) {
        for (const name of ['pts', 'shm'])
            external_node_fs_.mkdirSync(external_node_path_.join(folder, name), { recursive: true, mode: 0o755 });
        for (const [name, target] of Object.entries(DEVICE_LINKS))
            external_node_fs_.symlinkSync(target, external_node_path_.join(folder, name));
    }
    for (const name of devices.filter((name) => !(0,paths/* entryAt */._f)(external_node_path_.join(folder, name)))) {
        if ((0,paths/* entryAt */._f)(`/dev/${name}`)?.isDirectory())
            external_node_fs_.mkdirSync(external_node_path_.join(folder, name));
        else
            external_node_fs_.writeFileSync(external_node_path_.join(folder, name), '');
    }
    return folder;
}
/** In a user namespace an overlay can hold no mount, and cannot write below a folder of another owner. */
function writableFolders(host, root, env) {
    const isOurs = (folder) => {
        const entry = (0,paths/* entryAt */._f)(folder);
        return entry?.isDirectory() === true && entry.uid === process.getuid?.() && entry.gid === process.getgid?.();
    };
    if (!isOurs(root))
        throw new Error('the checkout belongs to another user or group');
    const outermost = (folder) => {
        const parent = external_node_path_.dirname(folder);
        return parent !== folder && isOurs(parent) && !holdsMount(parent) ? outermost(parent) : folder;
    };
    const holdsMount = (folder) => host.some(({ at }) => at !== folder && (0,paths/* isWithin */.UO)(folder, at));
    const aroundMounts = (folder) => holdsMount(folder)
        ? (0,paths/* namesIn */.wX)(folder)
            .map((name) => external_node_path_.join(folder, name))
            .filter(isOurs)
            .flatMap(aroundMounts)
        : [folder];
    const existing = (folder) => (0,paths/* resolved */.L$)(folder) ?? existing(external_node_path_.dirname(folder));
    const named = [...CACHE_VARIABLES, 'HOME', 'RUNNER_TEMP', 'RUNNER_TOOL_CACHE', 'VIRTUAL_ENV', 'CONDA_PREFIX'];
    const ours = [...named.map((name) => env[name]), ...(env.PATH ?? '').split(':'), gitFolders(root).common]
        .flatMap((folder) => (folder?.startsWith('/') ? existing(folder) : []))
        .filter((folder) => isOurs(folder) && !NOT_FOR_TESTS.test(folder));
    const temporary = ['/tmp', '/var/tmp', external_node_os_.tmpdir()].flatMap((folder) => (0,paths/* resolved */.L$)(folder) ?? []);
    const others = [...temporary, ...ours.map(outermost)].flatMap(aroundMounts);
    const folders = [...new Set([...others, outermost(root)])].sort((a, b) => a.length - b.length);
    // One overlay for as much as possible, since files cannot be renamed from one to another.
    const isServedBy = (outer, folder) => folder === outer || ((0,paths/* isWithin */.UO)(outer, folder) && isOurs(folder) && isServedBy(outer, external_node_path_.dirname(folder)));
    return folders.filter((folder) => !folders.some((outer) => outer !== folder && isServedBy(outer, folder)));
}

;// CONCATENATED MODULE: ./build/workspace/network.js




/** From the lines of /proc/net/snmp and snmp6 of a run's own network: whether the host's would have answered more. */
function reachedOut(lines, hostListens = hasTcpService) {
    const counters = readCounters(lines);
    const count = (name) => counters.get(name) ?? 0;
    if (!counters.has('TcpAttemptFails'))
        return true;
    if (['IpOutNoRoutes', 'Ip6OutNoRoutes', 'UdpNoPorts', 'Udp6NoPorts'].some(count))
        return true;
    const refused = count('TcpAttemptFails');
    if (refused === 0)
        return false;
    // `localhost` is tried as ::1 first. Each refusal there is two packets, and the run's own server then answered.
    if (count('Ip6InReceives') === 2 * refused && count('TcpPassiveOpens') >= refused)
        return false;
    return hostListens();
}
function readCounters(lines) {
    const counters = new Map();
    let names = [];
    for (const line of lines) {
        const [first = '', ...rest] = line.trim().split(/\s+/);
        if (!first.endsWith(':'))
            counters.set(first, Number(rest[0]));
        else if (Number.isNaN(Number(rest[0])))
            names = rest;
        else
            names.forEach((name, index) => counters.set(first.slice(0, -1) + name, Number(rest[index])));
    }
    return counters;
}
/** With only SSH and DNS listening, the host would refuse the same connections. */
function hasTcpService() {
    const table = (0,paths/* textOf */.b6)('/proc/net/tcp') + (0,paths/* textOf */.b6)('/proc/net/tcp6');
    const ports = [...table.matchAll(/:([\dA-F]{4}) 0+:0000 0A /g)].map(([, port = '']) => parseInt(port, 16));
    return table === '' || ports.some((port) => port !== 22 && port !== 53);
}
const SERVICE = /\.s\.PGSQL\.\d+$|(mysql|mariadb|redis|valkey|mongodb|memcached)[^/]*(\/[^/]+)?$/i;
const SERVICE_VARIABLE = /DATABASE|(^|_)(DB|TEST)_|SQL|^PG|REDIS|MONGO|BROKER/i;
const WAY_OUT = /(docker|podman|containerd|crio|buildkit|lxd|snapd)[^/]*$/i;
/** Listening sockets are dead behind an overlay. These are the ones that tests may need; others could be a way out. */
function serviceSockets(root, script, env) {
    const named = [script, ...Object.entries(env).flatMap(([name, value]) => (SERVICE_VARIABLE.test(name) ? value : []))];
    const display = env.CI && env.DISPLAY;
    const wanted = (socket) => SERVICE.test(socket) ||
        (display && socket.includes('/.X11-unix/')) ||
        ((0,paths/* isWithin */.UO)(root, socket) && !socket.includes('/.git/')) ||
        named.some((text) => text.includes(socket));
    const table = Buffer.from((0,paths/* textOf */.b6)('/proc/net/unix'), 'latin1').toString();
    const sockets = [...table.matchAll(/ 00010000 \w+ \w+ +\d+ (\/.*)/g)]
        .map(([, socket = '']) => socket)
        .filter((socket) => wanted(socket) && !WAY_OUT.test(socket))
        .flatMap((socket) => (0,paths/* resolved */.L$)(socket) ?? []);
    return [...new Set(sockets)].filter((socket) => (0,paths/* entryAt */._f)(socket)?.isSocket());
}
/** Stands in for the services in an isolated run, since runs side by side would share their state. */
async function openDecoy(folder) {
    let called = false;
    const server = external_node_net_.createServer((connection) => {
        called = true;
        connection.destroy();
    });
    // A socket's address is limited to about 100 bytes.
    const handle = external_node_fs_.openSync(folder, 'r');
    await new Promise((resolve, reject) => {
        server.on('error', reject).listen({ path: `/proc/self/fd/${handle}/decoy`, writableAll: true }, resolve);
    });
    return {
        socket: external_node_path_.join(folder, 'decoy'),
        wasCalled: () => called,
        close() {
            server.close();
            external_node_fs_.closeSync(handle);
        },
    };
}

;// CONCATENATED MODULE: ./build/workspace/overlay.js













/** What root needs to act as root on its files and processes, and nothing that leads out. */
const ROOT_KEEPS = 'chown dac_override fowner fsetid kill setgid setuid setpcap setfcap net_bind_service sys_chroot audit_write';
function commandsFor(way) {
    const [uid, gid, groups] = [process.getuid?.() ?? 0, process.getgid?.() ?? 0, process.getgroups?.() ?? []];
    const drop = ['setpriv', '--no-new-privs'];
    switch (way) {
        case 'root':
            return {
                gain: [],
                drop: [...drop, '--inh-caps=-all', `--bounding-set=-all,+${ROOT_KEEPS.replaceAll(' ', ',+')}`],
            };
        case 'sudo': {
            const identity = [`--reuid=${uid}`, `--regid=${gid}`, `--groups=${[gid, ...groups].join()}`];
            return { gain: ['sudo', '-n', '--'], drop: [...drop, ...identity, '--inh-caps=-all', '--bounding-set=-all'] };
        }
        case 'user namespace':
            return {
                gain: ['unshare', '--map-root-user'],
                drop: ['unshare', `--map-user=${uid}`, `--map-group=${gid}`, ...drop],
            };
    }
}
/** Each run sees the machine as it is, the checkout at its own path, and all its writes go to a layer that is dropped. */
function openOverlay(checkout, { way, canIsolateNetwork, env: outerEnv, secrets }) {
    const { root } = checkout;
    const masks = credentialMasks(root, secrets);
    const { gain, drop } = commandsFor(way);
    const bash = (0,paths/* entryAt */._f)('/bin/bash') ? '/bin/bash' : (0,programs/* findBash */.GO)();
    // sudo resets these.
    const umask = /^Umask:\s*(\d+)/m.exec((0,paths/* textOf */.b6)('/proc/self/status'))?.[1] ?? '022';
    const openFiles = /^Max open files +(\w+)/m.exec((0,paths/* textOf */.b6)('/proc/self/limits'))?.[1] ?? '1024';
    const scratch = createScratch(root, 'overlay');
    const pipes = new Pipes(scratch.folder);
    const builds = new Builds(root, scratch);
    let opened = 0;
    function open({ edits }) {
        const run = external_node_path_.join(scratch.folder, String(++opened));
        const shared = external_node_path_.join(run, 'shared');
        const { exchange, env } = (0,workspace_launch/* prepareShared */.Ri)(shared, outerEnv);
        const supervisor = new Supervisor(pipes, run);
        let layers = [];
        let startMs = Infinity;
        let keep;
        async function setUp(command, warm, sockets) {
            layers = planMounts({ privileged: way !== 'user namespace', root, run, env, warm: warm.folders, sockets });
            writeMasks(layers, masks);
            const prelude = [`umask ${umask}`, ...(await writeEdits(layers, root, edits, warm.editTime))];
            const cwd = external_node_path_.join(root, checkout.directory);
            (0,workspace_launch/* writeLaunch */.FP)(shared, { script: command.script, cwd, env: { ...env, ...command.env }, prelude });
            startMs = await markTime(external_node_path_.join(run, 'start'));
        }
        async function runCommand(command) {
            const isolated = command.network === 'isolated';
            const services = serviceSockets(root, command.script, env);
            const decoy = isolated && services.length > 0 ? await openDecoy(run) : undefined;
            const recipe = { script: command.script, edits };
            const warm = builds.warmFor(recipe);
            try {
                await setUp(command, warm, new Map(services.map((socket) => [socket, decoy?.socket ?? socket]))).catch((error) => {
                    throw new errors/* UserError */.y(`A copy of the workspace could not be set up: ${(0,errors/* messageOf */.b)(error)}`);
                });
                const script = [...gain, bash, (0,programs/* runtimeFile */.Pj)('overlay.sh'), run, command.network, openFiles];
                const { exit, status } = await supervisor.run((pipe) => [...script, pipe, ...drop], command);
                // A patch that fails is seldom run again.
                if (exit.end === 'exited' && (edits.length === 0 || exit.code === 0))
                    keep = () => builds.keep({ ...recipe, warm, layers, folder: run, env });
                return { ...exit, networkDenied: isolated && (decoy?.wasCalled() === true || reachedOut(status)) };
            }
            finally {
                decoy?.close();
            }
        }
        return {
            root,
            exchange,
            env,
            run: runCommand,
            async written(globs) {
                // A volume that is mounted inside the checkout has a layer of its own.
                const tops = [root, ...layers.map(({ lower }) => lower).filter((lower) => lower.startsWith(`${root}/`))];
                const found = tops.map((top) => writtenIn(upperOf(layers, top) ?? run, globs, startMs, external_node_path_.relative(root, top)));
                return (await Promise.all(found)).flat();
            },
            close({ keepWarm = false } = {}) {
                if (keepWarm)
                    keep?.();
                scratch.later(supervisor.release().then(() => removeTree(run)));
                return Promise.resolve();
            },
        };
    }
    return {
        kind: 'overlay',
        canIsolateNetwork,
        open: (request) => Promise.resolve(open(request)),
        close: () => scratch.remove(),
    };
}

;// CONCATENATED MODULE: ./build/workspace/open.js




const SELF_TEST_MS = 20_000;
async function openWorkspace(checkout, options) {
    const env = (0,secrets/* scrubbedEnv */.wS)(options);
    if (options.isolation === 'copy')
        return openCopies(checkout, env);
    const faults = [];
    for (const way of waysToTry()) {
        for (const canIsolateNetwork of [true, false]) {
            try {
                return await provenOverlay(checkout, { way, canIsolateNetwork, env, secrets: (0,secrets/* ownSecrets */.G_)(options) });
            }
            catch (error) {
                if (canIsolateNetwork && !/sudo:|uid_map/.test((0,errors/* messageOf */.b)(error)))
                    continue;
                faults.push(`${way}: ${(0,errors/* messageOf */.b)(error).replace(/^.*?set up: /, '')}`);
                break;
            }
        }
    }
    if (options.isolation === 'auto')
        return openCopies(checkout, env);
    throw new errors/* UserError */.y(`Input isolation is overlay, but no overlay can be mounted here (${faults.join('; ') || 'it needs Linux'}). Set it to auto or copy.`);
}
/** Real privileges give the truer copy, but on a person's own machine sudo is the last resort. */
function waysToTry() {
    if (process.platform !== 'linux')
        return [];
    if (process.getuid?.() === 0)
        return ['root', 'user namespace'];
    return process.env.CI ? ['sudo', 'user namespace'] : ['user namespace', 'sudo'];
}
/** Kernels, security modules and containers refuse overlays in too many ways to foresee, so make a real one. */
async function provenOverlay(checkout, setting) {
    const workspace = openOverlay(checkout, setting);
    try {
        const copy = await workspace.open({ edits: [], worker: 0 });
        const exit = await copy
            .run({
            script: ': > .patchgate-self-test',
            env: {},
            network: setting.canIsolateNetwork ? 'isolated' : 'host',
            timeoutMs: SELF_TEST_MS,
            signal: AbortSignal.timeout(SELF_TEST_MS),
        })
            .finally(() => copy.close());
        if (exit.end !== 'exited' || exit.code !== 0)
            throw new Error('the copy cannot be written');
        return workspace;
    }
    catch (error) {
        await workspace.close();
        throw error;
    }
}

// EXTERNAL MODULE: ./build/groups.js
var groups = __webpack_require__(41782);
// EXTERNAL MODULE: ./build/words.js
var words = __webpack_require__(39181);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(46193);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./build/runners/lines.js


/** Cuts a stream into lines, without colours or carriage returns. Of a longer line, `limit` characters are kept. */
function splitLines(onLine, limit = 16_384) {
    const decoder = new external_node_string_decoder_.StringDecoder('utf8');
    let rest = '';
    const emit = (raw) => {
        let line = raw.length > limit ? raw.slice(0, limit) : raw;
        if (line.endsWith('\r'))
            line = line.slice(0, -1);
        onLine(line.includes('\u001b') ? (0,external_node_util_.stripVTControlCharacters)(line) : line);
    };
    return {
        write(chunk) {
            const text = typeof chunk === 'string' ? chunk : decoder.write(chunk);
            let from = 0;
            for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', from)) {
                emit(rest + text.slice(from, end));
                rest = '';
                from = end + 1;
            }
            if (rest.length < limit)
                rest += text.slice(from, from + limit);
        },
        end() {
            if (rest)
                emit(rest);
            rest = '';
        },
    };
}
/** A slice keeps the whole chunk that it was cut from in memory; a copy does not. */
function detach(text) {
    return Buffer.from(text).toString();
}

;// CONCATENATED MODULE: ./build/runners/excerpt.js




const BUDGET = 6000;
const LONGEST_LINE = 500;
const LINES_BEFORE = 5;
const LINES_AFTER = 50;
const LAST_LINES = 30;
/** Lines that only a failure prints. */
const CERTAIN = new RegExp([
    /^Traceback \(most recent call last\)|^Fatal Python error|^=+ (FAILURES|ERRORS) =+$|^(FAIL|ERROR): \S/,
    /^\s*(not ok\b|--- FAIL: |● \S.* › |✖ |\d+ failing$|FAIL +\S|Failures?:$)/,
    /^(panic|fatal error|FATAL ERROR): |^thread .* (panicked at|has overflowed)|^error(\[E\d+\])?: /,
    /^\S+[:(]\d+(?:[:,]\d+)?\)?:? (?:- )?(fatal )?error\b|^\S+\.go:\d+:\d+: /,
    /^\[ERROR\] |^Exception in thread |^(Uncaught )?(Assertion|Syntax|Type|Reference|Range)Error\b/,
    /Segmentation fault|core dumped|Assertion .{0,200} failed|: command not found$|ERROR: \w+Sanitizer/,
]
    .map(({ source }) => source)
    .join('|'));
/** Lines that a passing test may print as well. */
const LIKELY = /\bFAIL(ED|URE)?\b|(Error|Exception)\b:|\b[Ee]rror:|\b[Ff]ailed\b/;
const HARMLESS = /\b(0|no) (failed|failures|errors)\b|^\s*(ok|PASS|✓|✔)/i;
/** A few thousand characters that show the first real failure of a run, or else the end of its output. */
async function failureExcerpt(logFile, results) {
    const failed = results.tests.filter(({ status }) => status === 'failed');
    if (!failed.some(({ message }) => message)) {
        const isClean = results.tests.length > 0 && failed.length === 0 && !results.incomplete && !results.buildFailed;
        // With no failed test, the cause is in a later step of the command, not in what the passing tests printed.
        return isClean ? lastLines(logFile, BUDGET) : searchLog(logFile);
    }
    const messages = describeFailures(failed);
    return results.incomplete ? `${messages}\n\n${results.incomplete}\n${await lastLines(logFile, 1000)}` : messages;
}
/** One cause often fails many tests, so each message is shown once, and each headline before any is repeated. */
function describeFailures(failed) {
    const distinct = (0,groups/* groupBy */.$)(failed, ({ message = '' }) => message.replace(/\n +at .*/g, '')).values();
    const byHeadline = [...(0,groups/* groupBy */.$)(distinct, ([test]) => test?.message?.split('\n', 1)[0] ?? '').values()];
    const causes = [0, 1, 2].flatMap((nth) => byHeadline.flatMap((group) => group.slice(nth, nth + 1)));
    const parts = [];
    let room = BUDGET;
    let shown = 0;
    for (const [first, ...others] of causes) {
        if (!first || room < 500)
            break;
        const alike = others.length > 0 ? `\nAlso: ${(0,words/* clip */.$Q)((0,words/* some */.zN)(others.map(({ id }) => id)), 400)}` : '';
        const message = (0,words/* clip */.$Q)(first.message ?? '', Math.min(room, causes.length > 1 ? BUDGET / 2 : BUDGET));
        const part = `FAILED ${(0,words/* clip */.$Q)(first.id, 400)}\n${message}${alike}`;
        parts.push(part);
        room -= part.length;
        shown += others.length + 1;
    }
    if (shown < failed.length)
        parts.push(`${(0,words/* plural */.LS)(failed.length - shown, 'more test')} failed.`);
    return parts.join('\n\n');
}
async function searchLog(logFile) {
    const recent = [];
    let found;
    const lines = splitLines((line) => {
        if (found?.certain && found.missing === 0)
            return;
        if (!found?.certain && CERTAIN.test(line))
            found = { lines: [...recent], missing: LINES_AFTER, certain: true };
        else if (!found && LIKELY.test(line) && !HARMLESS.test(line))
            found = { lines: [...recent], missing: LINES_AFTER, certain: false };
        if (found && found.missing > 0) {
            found.lines.push(detach(line));
            found.missing--;
        }
        if (recent.push(line) > LINES_BEFORE)
            recent.shift();
    }, LONGEST_LINE);
    for await (const chunk of external_node_fs_.createReadStream(logFile)) {
        lines.write(chunk);
        if (found?.certain && found.missing === 0)
            break;
    }
    lines.end();
    if (!found)
        return lastLines(logFile, BUDGET);
    const around = found.lines.join('\n').trim();
    const reachesEnd = found.missing > 0 && around.length <= BUDGET;
    return reachesEnd ? around : `${(0,words/* clip */.$Q)(around, BUDGET - 1500)}\n…\n${await lastLines(logFile, 1500)}`;
}
async function lastLines(logFile, most) {
    const start = Math.max(0, (await external_node_fs_.promises.stat(logFile)).size - LAST_LINES * LONGEST_LINE * 4);
    const all = [];
    const lines = splitLines((line) => all.push(line), LONGEST_LINE);
    for await (const chunk of external_node_fs_.createReadStream(logFile, { start }))
        lines.write(chunk);
    lines.end();
    // Whole lines only: half a secret would not be recognised and removed.
    const kept = all.slice(start > 0 && all.length > 1 ? 1 : 0).slice(-LAST_LINES);
    while (kept.length > 1 && kept.join('\n').length > most)
        kept.shift();
    return kept.join('\n').trim();
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(32716);
;// CONCATENATED MODULE: ./build/runners/events.js



const run = schemas/* string */.YjP();
/** What the hooks write, one a line. The tests can write there too, so nothing is taken on trust. */
const eventSchema = schemas/* discriminatedUnion */.gMt('type', [
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz('start'),
        run,
        runner: schemas/* string */.YjP(),
        directory: schemas/* string */.YjP().optional(),
        file: schemas/* string */.YjP().optional(),
        /** Its results come as `output`. */
        piped: schemas/* boolean */.zMY().optional(),
        /** The command's own arguments keep the hook from leaving tests out. */
        rigid: schemas/* boolean */.zMY().optional(),
    }),
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz('test'),
        run,
        key: schemas/* string */.YjP(),
        name: schemas/* string */.YjP(),
        status: schemas/* enum */.k5n(['passed', 'failed', 'skipped']),
        serial: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()]).optional(),
        file: schemas/* string */.YjP().optional(),
        line: schemas/* number */.aig().optional(),
        message: schemas/* string */.YjP().optional(),
        placeholder: schemas/* boolean */.zMY().optional(),
        inline: schemas/* boolean */.zMY().optional(),
        fixed: schemas/* boolean */.zMY().optional(),
        ms: schemas/* number */.aig().optional(),
    }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('output'), run, text: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz('end'),
        run,
        how: schemas/* enum */.k5n(['finished', 'failed-fast', 'cut', 'absent']),
        buildFailed: schemas/* boolean */.zMY().optional(),
    }),
]);
const LONGEST_EVENT = 1 << 22;
/** Follows a file that the hooks append to. `poll` hands over what is new. */
function followEvents(file, onEvent) {
    const descriptor = external_node_fs_.openSync(file, 'a+');
    const buffer = Buffer.allocUnsafe(1 << 16);
    let position = 0;
    let open = true;
    const lines = splitLines((line) => {
        const event = parse(line);
        if (event)
            onEvent(event);
    }, LONGEST_EVENT);
    return {
        poll() {
            while (open) {
                const size = external_node_fs_.readSync(descriptor, buffer, 0, buffer.length, position);
                if (size === 0)
                    return;
                position += size;
                lines.write(buffer.subarray(0, size));
            }
        },
        close() {
            if (open)
                external_node_fs_.closeSync(descriptor);
            open = false;
        },
    };
}
function parse(line) {
    try {
        return eventSchema.safeParse(JSON.parse(line)).data;
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./build/runners/hooks.js




/** The programs that get a shim on the PATH, with the shim's file. */
const SHIMS = {
    node: 'node.sh',
    python: 'python.sh',
    python3: 'python.sh',
    pytest: 'python.sh',
    coverage: 'python.sh',
    go: 'tool.sh',
    cargo: 'tool.sh',
};
let sources;
/** Puts the hooks where the command can read them, whatever it can see of our own files. */
function installHooks(copy, selection) {
    // Coverage tools leave out what is in node_modules, so the hooks cannot lower a project's figures.
    const home = external_node_path_.join(copy.exchange, 'node_modules', 'patchgate-hooks');
    const put = (name, content, mode) => {
        external_node_fs_.mkdirSync(external_node_path_.dirname(external_node_path_.join(home, name)), { recursive: true });
        external_node_fs_.writeFileSync(external_node_path_.join(home, name), content, { mode });
    };
    sources ??= readSources();
    for (const [name, content] of sources)
        if (!name.endsWith('.sh'))
            put(name, content);
    put('root', copy.root);
    if (selection.only ?? selection.without?.length) {
        const { only, without = [] } = selection;
        put('selection.json', JSON.stringify({ only: only?.map(chosen), without: without.map(chosen) }));
    }
    const { NODE_OPTIONS, PYTHONPATH, PATH } = copy.env;
    const env = {
        PATCHGATE_HOOKS: home,
        // A result from a task cache would look like tests that no longer run.
        TURBO_FORCE: 'true',
        NX_SKIP_NX_CACHE: 'true',
        NODE_OPTIONS: `--require ${JSON.stringify(external_node_path_.join(home, 'preload.cjs'))} ${NODE_OPTIONS ?? ''}`.trim(),
        // The closing dot tells sitecustomize.py that the variable was empty.
        PYTHONPATH: external_node_path_.join(home, 'python') + (PYTHONPATH ? external_node_path_.delimiter + PYTHONPATH : `${external_node_path_.sep}.`),
    };
    if (process.platform !== 'win32' && PATH) {
        // A shim for a program that is not there would make `command -v` lie.
        for (const [program, shim] of Object.entries(SHIMS))
            if (PATH.split(':').some((folder) => external_node_fs_.existsSync(external_node_path_.join(folder, program))))
                put(`bin/${program}`, shimText(sources, shim, home), 0o755);
        env.PATH = `${external_node_path_.join(home, 'bin')}:${PATH}`;
    }
    return { env, events: external_node_path_.join(home, 'events.jsonl') };
}
function readSources() {
    const folder = external_node_path_.join(runtime/* RUNTIME_DIR */.R, 'hooks');
    const names = external_node_fs_.readdirSync(folder, { recursive: true, encoding: 'utf8' });
    return new Map(names.filter((name) => /\.(cjs|py|sh)$/.test(name)).map((name) => [name, external_node_fs_.readFileSync(external_node_path_.join(folder, name))]));
}
function shimText(files, shim, home) {
    const parts = ['common.sh', shim].map((name) => String(files.get(`shims/${name}`)));
    return ['#!/bin/sh', `pg_home=${(0,workspace_launch/* quoted */.TL)(home)}`, `pg_node=${(0,workspace_launch/* quoted */.TL)(process.execPath)}`, ...parts].join('\n');
}
function chosen({ runner, id, file, placeholder, address }) {
    return { runner, key: address?.key ?? id, nth: address?.nth ?? 1, file, whole: placeholder ?? address?.volatile };
}

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
;// CONCATENATED MODULE: ./build/runners/junit.js


const LARGEST_MB = 200;
/** Reads the reports that this run wrote, in an order that is the same every time. */
async function readReports(copy, globs) {
    const written = (await copy.written(globs)).sort((a, b) => (a.path < b.path ? -1 : 1));
    const reports = { files: [] };
    for (const { path: name, file } of written) {
        const { parseJunit } = await Promise.all(/* import() */[__webpack_require__.e(780), __webpack_require__.e(192)]).then(__webpack_require__.bind(__webpack_require__, 32192));
        const tooLarge = (await external_node_fs_promises_.stat(file)).size > LARGEST_MB * 1e6;
        const report = tooLarge
            ? { cases: [], broken: `is larger than ${LARGEST_MB} MB` }
            : parseJunit(await external_node_fs_promises_.readFile(file));
        reports.files.push({ path: name, cases: report.cases });
        if (report.broken)
            reports.broken ??= `The report ${name} ${report.broken}.`;
    }
    return reports;
}
/** The results in the files of the `junit` input, but for those that a known runner has given already. */
async function readJunitInput({ copy, directory, junit }, known, report) {
    if (junit.length === 0)
        return { how: 'absent' };
    const globs = junit.flatMap((glob) => [external_node_path_.posix.join(directory, glob), external_node_path_.posix.normalize(glob)]);
    const { files, broken } = await readReports(copy, [...new Set(globs)]);
    const hasOtherResults = known.length > 0;
    const isKnown = knownNames(known);
    const fresh = files.filter(({ cases }) => {
        const ran = cases.filter(({ status }) => status !== 'skipped');
        return !hasOtherResults || ran.filter(isKnown).length * 2 < ran.length;
    });
    for (const outcome of fresh.flatMap(({ cases }) => cases)) {
        const file = outcome.file && external_node_path_.relative(copy.root, external_node_path_.resolve(copy.root, directory, outcome.file));
        report({ ...outcome, file: file?.replaceAll('\\', '/') });
    }
    if (broken)
        return { how: 'cut', why: broken };
    if (fresh.length > 0)
        return { how: 'finished' };
    if (hasOtherResults)
        return { how: 'absent' };
    return { how: 'cut', why: `The command wrote no JUnit report that matches ${junit.join(', ')}.` };
}
/** Reporters put the names of suites before a test's own, each in its own way. */
function knownNames(known) {
    const names = new Set(known.map(({ name }) => name));
    const anyUnloaded = known.some(({ placeholder }) => placeholder);
    return ({ name, placeholder }) => (placeholder === true && anyUnloaded) ||
        [...name.matchAll(/^|[ .:]/g)].some((gap) => names.has(name.slice(gap.index + gap[0].length)));
}

;// CONCATENATED MODULE: ./build/runners/runner.js
const SELECTS_BOTH = { only: true, without: true };
/** A runner whose hook says everything, unless it finds no test file and prints `whenEmpty` instead of starting. */
function hookOnly(name, whenEmpty, filterName) {
    function read() {
        let empty = false;
        return {
            line: (text) => void (empty ||= text.startsWith(whenEmpty)),
            close: () => ({ how: empty ? 'finished' : 'absent' }),
        };
    }
    return { name, selects: SELECTS_BOTH, unhooked: SELECTS_BOTH, read, filterName };
}
/** For a filter that holds for all packages or programs of a run. */
function withoutPlace(key) {
    return key.split(' > ')[1];
}
/** The most characters that are kept of a failure's message. */
const MESSAGE_LIMIT = 4000;
/** Adds a line to a message unless it is full. */
function addLine(message, line) {
    if (!message)
        return line;
    return message.length < MESSAGE_LIMIT ? `${message}\n${line}` : message;
}

;// CONCATENATED MODULE: ./build/runners/ledger.js





const DAY_MS = 86_400_000;
const ADDRESS = /\b0x[\da-f]{9,16}\b/gi;
const RANDOM_UUID = /[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}/gi;
const TIMESTAMP = /\d{4}-\d\d-\d\d[T _]\d\d:\d\d:\d\d(?:\.\d+)?|(?<!\d)\d{10}(?:\d{3}|\.\d+)?(?!\d)/g;
/** Gives each outcome an id that is unique within the run and the same in every run. */
function createLedger(root, onFailure) {
    const tests = [];
    const ids = new Set();
    const countStem = counter();
    const countKey = counter();
    const unrooted = (text) => text.replaceAll(`file://${root}/`, '').replaceAll(root + external_node_path_.sep, '');
    function identify(runner, { key, fixed }) {
        const portable = unrooted(key).replaceAll(root, '.');
        const stem = fixed ? portable : withoutChance(portable);
        let id = stem;
        for (let nth = countStem(stem); nth > 1 || ids.has(id); nth = countStem(stem)) {
            id = `${stem} #${nth}`;
            if (!ids.has(id))
                break;
        }
        ids.add(id);
        return { id, address: { key, nth: countKey(`${runner} ${key}`), volatile: stem !== key } };
    }
    return {
        tests,
        open(runner) {
            const places = new Map();
            return (outcome) => {
                const { serial, name, status, file, line, message, placeholder, inline, ms } = outcome;
                const place = (serial === undefined ? undefined : places.get(serial)) ?? tests.length;
                if (serial !== undefined)
                    places.set(serial, place);
                const earlier = tests[place];
                if (earlier?.status === 'failed' && status !== 'failed')
                    return;
                const { id, address } = earlier ?? identify(runner, { ...outcome, key: detach(outcome.key) });
                const test = { id, name: detach(unrooted(name)), runner, status, address };
                if (file && !file.startsWith('../') && !external_node_path_.isAbsolute(file))
                    test.file = file;
                if (test.file && line)
                    test.line = line;
                if (message && status === 'failed')
                    test.message = detach((0,words/* clip */.$Q)(unrooted((0,external_node_util_.stripVTControlCharacters)(message)).trim(), MESSAGE_LIMIT));
                if (placeholder)
                    test.placeholder = true;
                if (inline)
                    test.inline = true;
                if (typeof ms === 'number')
                    test.ms = ms;
                tests[place] = test;
                if (status === 'failed' && earlier?.status !== 'failed')
                    onFailure(test);
            };
        },
    };
}
function counter() {
    const counts = new Map();
    return (key) => {
        const count = (counts.get(key) ?? 0) + 1;
        counts.set(key, count);
        return count;
    };
}
/** Names that are made from a test's parameters may hold values that no two runs share. */
function withoutChance(key) {
    return key
        .replace(ADDRESS, '<address>')
        .replace(RANDOM_UUID, '<uuid>')
        .replace(TIMESTAMP, (text) => (Math.abs(timeOf(text) - Date.now()) < 2 * DAY_MS ? '<now>' : text));
}
function timeOf(text) {
    if (text.includes('-'))
        return Date.parse(text.replace(/[ _]/, 'T'));
    return /^\d{13}$/.test(text) ? Number(text) : Number(text) * 1000;
}

// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
;// CONCATENATED MODULE: ./build/runners/cargo-files.js



/** Cargo prints paths within a package and never says which, so the package is found by its files and its name. */
function locator({ copy, directory }) {
    const known = new Map();
    const exists = (file) => {
        if (!known.has(file))
            known.set(file, external_node_fs_.existsSync(external_node_path_.join(copy.root, file)));
        return known.get(file);
    };
    let packages;
    return ({ crate, root }, candidates) => {
        const names = (packages ??= new Map(packagesBelow(copy.root, directory).map((folder) => [folder, nameOf(copy.root, folder)])));
        const holders = [...names.keys()].filter((folder) => exists(external_node_path_.posix.join(folder, root ?? candidates[0] ?? '')));
        const named = holders.filter((folder) => names.get(folder) === crate);
        const [folder, other] = named.length > 0 ? named : holders;
        if (folder === undefined || (other !== undefined && root))
            return undefined;
        return candidates.map((file) => external_node_path_.posix.join(folder, file)).find(exists);
    };
}
function manifestOf(root, folder) {
    const file = external_node_path_.join(root, folder, 'Cargo.toml');
    return external_node_fs_.existsSync(file) ? external_node_fs_.readFileSync(file, 'utf8') : undefined;
}
function nameOf(root, folder) {
    return /^name *= *"(.+)"/m.exec(manifestOf(root, folder) ?? '')?.[1]?.replaceAll('-', '_');
}
function packagesBelow(root, folder) {
    if (manifestOf(root, folder)?.includes('[workspace]') === false)
        return [folder];
    const ignore = ['**/{target,node_modules,vendor}/**'];
    const manifests = (0,dist.globSync)('**/Cargo.toml', { cwd: external_node_path_.join(root, folder), deep: 4, ignore });
    return manifests.map((manifest) => external_node_path_.posix.join(folder, manifest, '..'));
}

;// CONCATENATED MODULE: ./build/runners/cargo.js



const cargo = { name: 'cargo', selects: SELECTS_BOTH, filterName: withoutPlace, read: readCargo };
const RUNNING = /^ +Running (unittests )?(\S.*\.rs) \(.*[\\/](.+?)-[\da-f]+(?:\.exe)?\)$/;
const DOCTEST = /^(.+) - (.*?) ?\(line (\d+)\)(?: - .*)?$/;
function readCargo(context) {
    let how = 'absent';
    let buildFailed = false;
    let stoppedAtFailure = false;
    let target;
    let listing;
    /** A test has started cargo, and that cargo's output is showing. */
    let nested = false;
    let buildError;
    const locate = locator(context);
    function outcomeFor({ target, tests }, title) {
        const outcome = tests.get(title) ?? { ...describe(target, title, locate), status: 'passed' };
        tests.set(title, outcome);
        return outcome;
    }
    function endListing(ending) {
        if (!listing)
            return;
        const unfinished = ending === 'cut' && !listing.shownOutput ? listing.current : undefined;
        // Doctests of one item differ only by their lines, which a patch moves; their order it keeps.
        const outcomes = [...listing.tests.values()].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
        for (const outcome of outcomes)
            if (outcome !== unfinished)
                context.report(outcome);
        if (how !== 'cut')
            how = ending;
        listing = undefined;
        nested = false;
    }
    function inListing(open, line) {
        const [, title, rest] = (open.shownOutput ? null : /^test (.+?)(?: - should panic)? +\.\.\. ?(.*)$/.exec(line)) ?? [];
        if (title)
            open.current = outcomeFor(open, title);
        const shown = /^---- (.+) stdout ----$/.exec(line)?.[1];
        const counts = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored; (\d+) measured/.exec(line);
        if (counts) {
            const total = counts.slice(1).reduce((sum, count) => sum + Number(count), 0);
            if (total === open.expected)
                endListing('finished');
        }
        else if (line === 'failures:' || line === 'successes:') {
            Object.assign(open, { shownOutput: true, current: undefined, listsFailures: line === 'failures:' });
        }
        else if (shown)
            open.current = open.tests.get(shown);
        else if (!open.shownOutput) {
            const verdict = /^(ok|FAILED|ignored)\b/.exec(rest ?? line)?.[1];
            if (!open.current || !verdict)
                return;
            open.current.status = verdict === 'ok' ? 'passed' : verdict === 'FAILED' ? 'failed' : 'skipped';
            open.current = undefined;
        }
        else if (open.current) {
            // The thread's number differs from run to run.
            open.current.message = addLine(open.current.message, line.replace(/^(thread '.*') \(\d+\)/, '$1'));
        }
        else if (open.listsFailures && line.startsWith('    ') && open.tests.has(line.trim())) {
            outcomeFor(open, line.trim()).status = 'failed';
        }
    }
    return {
        line(line) {
            if (listing?.shownOutput === false && /^ +Finished .* target\(s\)/.test(line))
                nested = true;
            if (nested) {
                nested = !(listing?.inner === 0 && /^(test |ok$|FAILED$)/.test(line));
                if (listing && /^running \d+ tests?$/.test(line))
                    listing.inner++;
                if (nested && listing && line.startsWith('test result: '))
                    listing.inner--;
                if (nested)
                    return;
            }
            const [, unit, root, program] = RUNNING.exec(line) ?? [];
            const documented = /^ +Doc-tests (\S+)$/.exec(line)?.[1];
            const crate = program ?? documented;
            if (crate && !listing?.shownOutput) {
                endListing('cut');
                target = { crate, root, unit: unit !== undefined };
            }
            else if (listing)
                inListing(listing, line);
            else if (target && /^running \d+ tests?$/.test(line)) {
                listing = { target, expected: parseInt(line.slice(8)), tests: new Map(), shownOutput: false, inner: 0 };
            }
            else if (line.startsWith('error: could not compile `')) {
                if (!buildFailed)
                    context.report({ ...BUILD, message: buildError ?? line });
                buildFailed = true;
                if (how === 'absent')
                    how = 'finished';
            }
            else if (buildError !== undefined || /^error(\[E\d+\])?: /.test(line))
                buildError = addLine(buildError, line);
            if (!listing && how === 'finished' && /^error: (doc)?test failed, to rerun/.test(line))
                stoppedAtFailure = true;
            if (/^error: \d+ targets? failed:/.test(line))
                stoppedAtFailure = false;
        },
        close() {
            endListing('cut');
            return { how: how === 'finished' && stoppedAtFailure ? 'failed-fast' : how, buildFailed };
        },
    };
}
const BUILD = { key: 'cargo build', name: 'cargo build', status: 'failed', placeholder: true };
function describe(target, title, locate) {
    const [, source, item = '', line] = (target.root ? null : DOCTEST.exec(title)) ?? [];
    if (source) {
        const file = locate(target, [source]);
        return { key: `${source} - ${item} (doctest)`, name: item || source, file, line: Number(line), inline: true };
    }
    const modules = title.split('::');
    const name = modules.pop() ?? title;
    const root = target.root ?? '';
    const candidates = modules.flatMap((_, depth) => {
        const stem = external_node_path_.posix.join(external_node_path_.posix.dirname(root), ...modules.slice(0, modules.length - depth));
        return [`${stem}.rs`, `${stem}/mod.rs`];
    });
    const file = locate(target, [...candidates, root]);
    return { key: `${target.crate} ${root} > ${title}`, name, file, inline: target.unit };
}

;// CONCATENATED MODULE: ./build/runners/go.js




const go = { name: 'go', selects: SELECTS_BOTH, filterName: withoutPlace, read: readGo };
const FRAMING = /^\s*(=== (RUN|PAUSE|CONT|NAME)|--- (PASS|FAIL|SKIP):) /;
function readGo(context) {
    let how = 'absent';
    let buildFailed = false;
    const packages = new Map();
    const buildOutput = new Map();
    const locate = go_locator(context);
    function reportTest(pkg, test, result) {
        context.report({ key: `${pkg} > ${test}`, name: test, ...locate(pkg, test), ...result });
    }
    function endTest(name, pkg, test, { Action, Elapsed = 0 }) {
        const message = pkg.running.get(test);
        pkg.running.delete(test);
        // A test fails along with its subtest; that is one failure, not two.
        const failed = Action === 'fail' && (Boolean(message) || !pkg.parents.has(test));
        if (Action === 'fail') {
            pkg.failed = true;
            for (const parent of pkg.running.keys())
                if (test.startsWith(`${parent}/`))
                    pkg.parents.add(parent);
        }
        const status = failed ? 'failed' : Action === 'skip' ? 'skipped' : 'passed';
        reportTest(name, test, { status, message, ms: Elapsed * 1000 });
    }
    function endPackage(name, pkg, { Action, FailedBuild }) {
        packages.delete(name);
        const unbuilt = FailedBuild !== undefined || /\[(build|setup) failed\]/.test(pkg.output ?? '');
        buildFailed ||= unbuilt;
        // A TestMain may decide to run nothing.
        const declined = Action === 'pass' && !pkg.began && locate(name, 'TestMain') !== undefined;
        if (how !== 'cut')
            how = Action === 'skip' || unbuilt || declined || pkg.concluded ? 'finished' : 'cut';
        if (Action !== 'fail')
            return;
        for (const [test, message] of pkg.running)
            reportTest(name, test, { status: 'failed', message });
        if (pkg.failed || pkg.running.size > 0)
            return;
        const message = buildOutput.get(FailedBuild ?? '') ?? pkg.output;
        context.report({ key: name, name, status: 'failed', placeholder: true, message });
    }
    function take(event) {
        const { Action, Package: name, ImportPath } = event;
        const text = event.Output?.trimEnd();
        if (ImportPath && text)
            buildOutput.set(ImportPath, addLine(buildOutput.get(ImportPath), text));
        if (typeof name !== 'string')
            return;
        const pkg = packages.get(name) ?? {
            running: new Map(),
            parents: new Set(),
            failed: false,
            concluded: false,
        };
        packages.set(name, pkg);
        // When a test exits with 0, Go files the package's "ok" and "pass" under that test.
        pkg.summarised ||= text?.startsWith(`ok  \t${name}\t`);
        const test = pkg.summarised ? undefined : event.Test;
        pkg.began ||= Action === 'run';
        if (Action === 'pass' || Action === 'fail' || Action === 'skip') {
            if (test)
                endTest(name, pkg, test, event);
            else
                endPackage(name, pkg, event);
        }
        else if (test && Action === 'run' && !test.startsWith('Benchmark'))
            pkg.running.set(test, '');
        else if (text && test && pkg.running.has(test)) {
            if (!FRAMING.test(text))
                pkg.running.set(test, addLine(pkg.running.get(test), text));
        }
        else if (text) {
            pkg.concluded ||= /^(PASS|FAIL)$|\[no test files\]|^\s.*\scoverage: /.test(text);
            pkg.output = addLine(pkg.output, text);
        }
    }
    return {
        line(line) {
            if (!line.startsWith('{"Time":') && !line.startsWith('{"ImportPath":'))
                return;
            try {
                take(JSON.parse(line));
            }
            catch {
                // Some other program's line, or one that was cut short.
            }
        },
        close: () => ({ how: packages.size > 0 ? 'cut' : how, buildFailed }),
    };
}
/** Finds a test's function from its package's import path. */
function go_locator({ copy, directory }) {
    const read = (file) => external_node_fs_.readFileSync(external_node_path_.join(copy.root, file), 'utf8');
    const exists = (file) => external_node_fs_.existsSync(external_node_path_.join(copy.root, file));
    function folderOf(pkg, from) {
        const manifest = external_node_path_.posix.join(from, 'go.mod');
        if (!exists(manifest))
            return from === '.' ? undefined : folderOf(pkg, external_node_path_.posix.dirname(from));
        const module = /^module\s+"?([^\s"]+)/m.exec(read(manifest))?.[1] ?? '';
        return `${pkg}/`.startsWith(`${module}/`) ? external_node_path_.posix.join(from, pkg.slice(module.length)) : undefined;
    }
    function index(pkg) {
        const found = new Map();
        const folder = folderOf(pkg, external_node_path_.posix.join('.', directory));
        if (folder === undefined || !exists(folder))
            return found;
        for (const name of (0,dist.globSync)('*_test.go', { cwd: external_node_path_.join(copy.root, folder) })) {
            const file = external_node_path_.posix.join(folder, name);
            for (const [at, text] of read(file).split('\n').entries()) {
                const test = /^func (\w+)\(/.exec(text)?.[1];
                if (test)
                    found.set(test, { file, line: at + 1 });
            }
        }
        return found;
    }
    const indexes = new Map();
    return (pkg, test) => {
        if (!indexes.has(pkg))
            indexes.set(pkg, index(pkg));
        return indexes.get(pkg)?.get(test.split('/')[0] ?? '');
    };
}

;// CONCATENATED MODULE: ./build/runners/maven.js



/** Leaving a test out by `-Dtest` would also cancel the project's own includes and excludes. */
const SELECTS = { only: true, without: false };
const maven = {
    name: 'maven',
    selects: SELECTS,
    unhooked: SELECTS,
    read: readMaven,
    // Unlike a shim, the variable also reaches ./mvnw. A -Dtest in the command wins over it.
    steer({ only }, { MAVEN_OPTS }) {
        const filter = only && filterFor(only.filter(({ runner }) => runner === 'maven'));
        if (!filter)
            return {};
        const properties = [
            `test=${filter}`,
            'surefire.failIfNoSpecifiedTests=false',
            'failIfNoTests=false',
            'jacoco.haltOnFailure=false',
            // Keeps the filter from a Maven that the tests start.
            ...(MAVEN_OPTS ? [] : ['surefire.excludedEnvironmentVariables=MAVEN_OPTS']),
        ];
        return { MAVEN_OPTS: [MAVEN_OPTS ?? '', ...properties.map((property) => `-D${property}`)].join(' ').trim() };
    },
};
const REPORTS = ['**/surefire-reports/TEST-*.xml', '**/failsafe-reports/TEST-*.xml'];
const INTEGRATION = 'failsafe: ';
const LONGEST_FILTER = 30_000;
function filterFor(tests) {
    const patterns = new Set();
    for (const { id, address, placeholder } of tests) {
        const [, type, nested, method = ''] = /^([\w.]+)(\$[\w$]+)?(?: > (.*))?$/s.exec(address?.key ?? id) ?? [];
        if (!type)
            return undefined;
        if (nested)
            patterns.add(`${type}*`);
        else
            patterns.add(/^\w+$/.test(method) && !placeholder ? `${type}#${method}` : type);
    }
    const filter = [...patterns].join(',');
    return filter.length <= LONGEST_FILTER ? filter : undefined;
}
function readMaven({ copy, directory, report }) {
    const seen = { maven: false, end: false, crash: false, skippedModule: false, buildError: false, empty: false };
    return {
        line(line) {
            if (!line.startsWith('['))
                return;
            if (/^\[INFO\] Scanning for projects/.test(line))
                Object.assign(seen, { maven: true, end: false });
            seen.end ||= /^\[INFO\] BUILD (SUCCESS|FAILURE)/.test(line);
            seen.crash ||= /^\[ERROR\].* The forked VM terminated without/.test(line);
            seen.skippedModule ||= /^\[INFO\] .* SKIPPED$|^\[ERROR\] +mvn <\w+> -rf /.test(line);
            seen.empty ||= line === '[INFO] No tests to run.';
            seen.buildError ||= /^\[ERROR\] COMPILATION ERROR/.test(line);
        },
        async close() {
            // With -q, a Maven that passes prints nothing.
            if (!seen.maven && !external_node_fs_.existsSync(external_node_path_.join(copy.root, directory, 'pom.xml')))
                return { how: 'absent' };
            const { files, broken } = await readReports(copy, REPORTS);
            for (const { path: name, cases } of files) {
                const module = external_node_path_.posix.join(name, '../../..');
                const prefix = name.includes('failsafe-reports/') ? INTEGRATION : '';
                const sources = new Map();
                for (const test of cases) {
                    if (!sources.has(test.classname))
                        sources.set(test.classname, sourceOf(test, copy.root, module));
                    const placeholder = test.placeholder === true || (test.status === 'failed' && test.name === test.classname);
                    report({ ...test, key: prefix + test.key, file: sources.get(test.classname), placeholder });
                }
            }
            const buildFailed = seen.buildError;
            if (broken ?? (seen.crash || (seen.maven && !seen.end)))
                return { how: 'cut', why: broken, buildFailed };
            if (files.length === 0 && !seen.empty)
                return { how: 'absent', buildFailed };
            return { how: seen.skippedModule ? 'failed-fast' : 'finished', buildFailed };
        },
    };
}
function sourceOf({ classname }, root, module) {
    const stem = classname.replace(/\$.*/, '').replaceAll('.', '/');
    return [`java/${stem}.java`, `kotlin/${stem}.kt`, `groovy/${stem}.groovy`, `scala/${stem}.scala`]
        .map((file) => external_node_path_.posix.join(module, 'src/test', file))
        .find((file) => external_node_fs_.existsSync(external_node_path_.join(root, file)));
}

;// CONCATENATED MODULE: ./build/runners/pytest.js


const pytest = {
    name: 'pytest',
    selects: SELECTS_BOTH,
    read: readVerbose,
    // Should the hook be lost, this makes pytest 8 and later name each test. The hook takes it away again.
    steer: (_selection, { PYTEST_ADDOPTS = '' }) => ({
        PYTEST_ADDOPTS: `-o verbosity_test_cases=1 ${PYTEST_ADDOPTS}`.trim(),
    }),
};
const WORD = 'PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS';
const PLAIN = new RegExp(`^(\\S+\\.py::.+?) (${WORD})(?: \\(.*\\))? *(?:\\[[ \\d/%]+\\])?$`);
const DISTRIBUTED = new RegExp(`^\\[gw\\d+\\](?: \\[[ \\d/%]+\\])? (${WORD}) (\\S+\\.py::.+?) *$`);
const SUMMARY = /^=* ?(?:\d+ \w+(?: \w+)?,? )+in [\d.]+s/;
function readVerbose({ directory, report }) {
    let how = 'absent';
    let session = 0;
    let inDetails = false;
    let interrupted = false;
    const failures = new Map();
    function take(nodeId, word) {
        const [inFile = '', ...names] = nodeId.split('::');
        const file = external_node_path_.posix.join(directory, inFile);
        const status = word === 'PASSED' ? 'passed' : word === 'FAILED' || word === 'ERROR' ? 'failed' : 'skipped';
        const key = [file, ...names].join('::');
        const outcome = { key, name: names.at(-1) ?? key, file, status, serial: `${session} ${key}` };
        if (status === 'failed')
            failures.set(nodeId, outcome);
        report(outcome);
        how = 'cut';
    }
    return {
        line(line) {
            if (!inDetails && line.includes('.py::')) {
                const [, id, word] = PLAIN.exec(line) ?? [];
                const [, workerWord, workerId] = DISTRIBUTED.exec(line) ?? [];
                if (id && word)
                    take(id, word);
                else if (workerId && workerWord)
                    take(workerId, workerWord);
            }
            if (how !== 'cut')
                return;
            // What follows quotes the tests' own output, which may be that of another pytest.
            if (/^=+ (FAILURES|ERRORS|PASSES) =+$/.test(line))
                inDetails = true;
            const [, failedId = '', message] = /^(?:FAILED|ERROR) (.+?) - (.*)$/.exec(line) ?? [];
            const failure = failures.get(failedId);
            if (failure)
                report({ ...failure, message });
            if (/^!+ (stopping after|_pytest\.outcomes\.Exit|KeyboardInterrupt)/.test(line))
                interrupted = true;
            if (SUMMARY.test(line) && !interrupted) {
                how = 'finished';
                inDetails = false;
                session++;
            }
        },
        close: () => ({ how }),
    };
}

;// CONCATENATED MODULE: ./build/runners/tap.js

/** node-tap through its hook, and any other producer of TAP through the command's output. */
const tap = {
    name: 'tap',
    selects: { only: true, without: false },
    resembles: ['tape', 'node:test', 'mocha', 'vitest'],
    read: readTap,
    steer: ({ only }) => only ? { TAP_ALLOW_INCOMPLETE_COVERAGE: '1', TAP_ALLOW_EMPTY_COVERAGE: '1' } : {},
};
const POINT = /^(not )?ok\b(?: +\d+)?(?: +-)? *(.*)$/;
const DIRECTIVE = /(?:^|\s)# *(skip|todo|time=).*$/i;
function readTap({ file, report }) {
    let how = 'absent';
    let stream;
    let groups = [];
    /** Takes the assertions that stand outside any subtest: the file, or the test that a comment named. */
    let outer;
    /** A failure whose details may still follow. */
    let failing;
    let serial = 0;
    function outcomeFor(name) {
        const key = [groups.at(-1)?.outcome.key ?? file, name].filter(Boolean).join(' > ');
        return { key, name, file, status: 'passed', serial: serial++ };
    }
    function fail(outcome, message) {
        if (outcome.status === 'failed')
            return;
        Object.assign(outcome, { status: 'failed', message });
        failing = { outcome, inDetails: false };
        for (const group of groups)
            if (group.outcome !== outcome)
                group.holdsFailedTest = true;
    }
    function flushFailure() {
        if (failing)
            report(failing.outcome);
        failing = undefined;
    }
    /** Whether the line belongs to the details of the failure before it. */
    function takeDetail(text, line) {
        if (!failing)
            return false;
        const isComment = !file && !stream?.commented && /^#(?! Subtest)/.test(text);
        if (failing.inDetails && text === '...')
            flushFailure();
        else if (text === '---')
            failing.inDetails = true;
        else if (failing.inDetails || isComment)
            failing.outcome.message = addLine(failing.outcome.message, line);
        else {
            flushFailure();
            return false;
        }
        return true;
    }
    function closeGroup(skipped) {
        const outcome = groups.pop()?.outcome;
        if (outcome?.status === 'passed')
            report({ ...outcome, status: skipped ? 'skipped' : 'passed' });
    }
    function point(failed, rest, indent) {
        const directive = DIRECTIVE.exec(rest)?.[1]?.toLowerCase();
        const excused = directive === 'skip' || directive === 'todo';
        const name = rest.replace(/ \{$/, '').replace(DIRECTIVE, '').trim();
        while ((groups.at(-1)?.indent ?? -1) > indent)
            groups.pop();
        const group = groups.at(-1);
        if (indent === 0 && stream)
            stream.points++;
        if (group?.indent === indent) {
            if (failed && !excused && !group.holdsFailedTest)
                fail(group.outcome, name);
            closeGroup(excused);
        }
        else if (rest.endsWith(' {') && !stream?.commented) {
            groups.push({ outcome: outcomeFor(name), indent });
        }
        else {
            const owner = group?.outcome ?? outer;
            const outcome = owner ?? outcomeFor(name || `test ${stream?.points ?? 0}`);
            if (failed && !excused)
                fail(outcome, name);
            else if (!owner)
                report({ ...outcome, status: excused ? 'skipped' : 'passed' });
            else if (owner === outer && stream?.commented && !excused && owner.status !== 'failed')
                report(owner);
        }
    }
    function endStream() {
        flushFailure();
        if (!stream || (!stream.declared && stream.points === 0))
            return;
        const whole = stream.plan !== undefined && stream.points >= stream.plan;
        if (how === 'absent' || how === 'finished')
            how = whole ? 'finished' : 'cut';
        if (file && outer && whole && stream.points > 0 && outer.status !== 'failed')
            report(outer);
        stream = undefined;
    }
    function beginStream(declared) {
        endStream();
        stream = { points: 0, declared };
        groups = [];
        outer = file ? { key: file, name: file, file, status: 'passed', serial: 'file' } : undefined;
    }
    let inYaml = false;
    let previous = '';
    function take(line) {
        const text = line.trimStart();
        const indent = line.length - text.length;
        if (takeDetail(text, line))
            return;
        if (inYaml || (text === '---' && POINT.test(previous))) {
            inYaml = text !== '...' && (indent > 0 || text === '');
            if (inYaml)
                return;
        }
        previous = text;
        const plan = indent === 0 ? /^1\.\.(\d+)(?:\s|$)/.exec(text) : null;
        if (/^TAP version \d+$/.test(line))
            beginStream(true);
        else if (plan && (!stream || stream.plan !== undefined))
            beginStream(false);
        if (!stream)
            return;
        const found = POINT.exec(text);
        const subtest = /^# Subtest(?:: (.*))?$/.exec(text);
        if (plan)
            stream.plan = Number(plan[1]);
        else if (found)
            point(found[1] !== undefined, found[2] ?? '', indent);
        else if (subtest)
            groups.push({ outcome: outcomeFor(subtest[1] ?? ''), indent });
        else if (text === '}' && groups.at(-1)?.indent === indent)
            closeGroup(false);
        else if (text.startsWith('Bail out!') && how !== 'cut')
            how = 'failed-fast';
        else if (line.startsWith('# ') && groups.length === 0 && stream.plan === undefined) {
            // tape and its kin open each test with a comment.
            stream.commented ??= stream.points === 0 && !line.startsWith('# timeout=');
            if (stream.commented)
                outer = outcomeFor(line.slice(2));
        }
        // Later lines that begin with "ok" are some other program's.
        if (!file && stream.plan !== undefined && stream.points >= stream.plan && !failing)
            endStream();
    }
    return {
        line(line) {
            if (stream ?? (line.startsWith('TAP version') || line.startsWith('1..')))
                take(line);
        },
        close() {
            endStream();
            return { how, why: `The TAP output${file ? ` of ${file}` : ''} ends before its plan is met.` };
        },
    };
}

;// CONCATENATED MODULE: ./build/runners/unittest.js

const unittest = { name: 'unittest', selects: SELECTS_BOTH, resembles: ['pytest'], read: unittest_readVerbose };
const TEST = /^(\w+) \(([\w.]+)\)(?: \.\.\. |$)/;
const FAILURE = /^(?:FAIL|ERROR|UNEXPECTED SUCCESS): (\w+) \(([\w.]+)\)/;
/** Only `-v` names the tests that pass. They may print anything meanwhile, so the closing list tells which failed. */
function unittest_readVerbose({ report }) {
    let how = 'absent';
    const started = new Map();
    let current;
    function outcomeFor([, name = '', owner = '']) {
        const key = owner.endsWith(`.${name}`) ? owner : `${owner}.${name}`;
        const placeholder = owner.includes('_FailedTest') || /^(setUp|tearDown)(Class|Module)$/.test(name);
        const outcome = started.get(key) ?? { key, name, status: 'passed', placeholder };
        started.set(key, outcome);
        return outcome;
    }
    return {
        line(line) {
            const test = TEST.exec(line);
            if (test?.[1]?.startsWith('test'))
                current = outcomeFor(test);
            if (!current)
                return;
            if (line.includes(' ... '))
                how = 'cut';
            if (/ \.\.\. (skipped|expected failure)/.test(line))
                current.status = 'skipped';
            const failure = FAILURE.exec(line);
            if (failure)
                outcomeFor(failure).status = 'failed';
            if (how === 'cut' && /^Ran \d+ tests? in /.test(line)) {
                started.forEach((outcome) => report(outcome));
                started.clear();
                current = undefined;
                how = 'finished';
            }
        },
        close: () => ({ how }),
    };
}

;// CONCATENATED MODULE: ./build/runners/list.js







/** A runner that needs nothing here has its one file in runtime/hooks/. */
const RUNNERS = [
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
];

;// CONCATENATED MODULE: ./build/runners/watch.js






const POLL_MS = 20;
const SELECTS_NOTHING = { only: false, without: false };
function watchRun(request) {
    const { copy, directory, selection } = request;
    const ledger = createLedger(copy.root, request.onFailure);
    const hooked = new Map();
    const hooks = installHooks(copy, selection);
    // Each reader follows the command's output until a hook shows that there is a better source.
    let fallbacks = RUNNERS.flatMap((runner) => {
        const reader = runner.read?.({ copy, directory, report: ledger.open(runner.name) });
        return reader ? [{ runner, reader }] : [];
    });
    const allFallbacks = fallbacks;
    const output = splitLines((line) => {
        for (const { reader } of fallbacks)
            reader.line(line);
    });
    function begin(event) {
        const runner = RUNNERS.find(({ name }) => name === event.runner);
        if (!runner)
            return;
        const report = ledger.open(runner.name);
        const context = { copy, directory: event.directory ?? directory, file: event.file, report };
        const reader = event.piped ? runner.read?.(context) : undefined;
        const selects = { ...runner.selects, without: runner.selects.without && !event.rigid };
        const piped = reader && { reader, lines: splitLines((line) => reader.line(line)) };
        hooked.set(event.run, { name: runner.name, selects, how: piped ? 'absent' : 'cut', report, piped });
        fallbacks = fallbacks.filter((other) => other.runner !== runner && !other.runner.resembles?.includes(runner.name));
    }
    const events = followEvents(hooks.events, (event) => {
        if (event.type === 'start')
            begin(event);
        const start = hooked.get(event.run);
        if (!start || event.type === 'start')
            return;
        if (event.type === 'test')
            start.report(event);
        else if (event.type === 'output')
            start.piped?.lines.write(event.text);
        else
            Object.assign(start, { how: event.how, buildFailed: event.buildFailed });
    });
    const timer = setInterval(() => events.poll(), POLL_MS).unref();
    const close = () => {
        clearInterval(timer);
        events.close();
    };
    const steering = RUNNERS.flatMap((runner) => Object.entries(runner.steer?.(selection, copy.env) ?? {}));
    return Promise.resolve({
        env: { ...hooks.env, ...Object.fromEntries(steering) },
        onOutput(chunk) {
            events.poll();
            output.write(chunk);
        },
        close,
        async finish(exit) {
            events.poll();
            close();
            output.end();
            const starts = [];
            for (const start of hooked.values()) {
                start.piped?.lines.end();
                const read = await start.piped?.reader.close();
                starts.push(read?.how === 'absent' ? start : { ...start, ...read });
            }
            for (const fallback of allFallbacks) {
                const { name, unhooked = SELECTS_NOTHING } = fallback.runner;
                const ending = await fallback.reader.close();
                // One that gave way to a hook may have been reading the beginning of that very run.
                if (ending.how === 'finished' || fallbacks.includes(fallback))
                    starts.push({ name, selects: unhooked, ...ending });
            }
            const junit = await readJunitInput(request, ledger.tests, ledger.open('junit'));
            starts.push({ name: 'junit', selects: SELECTS_NOTHING, ...junit });
            return conclude(starts, [...ledger.tests], exit.end === 'exited');
        },
    });
}
/** Whether the failed tests could be left out without their namesakes. */
function singlesOutFailures({ name, filterName }, tests) {
    if (!filterName)
        return true;
    const own = tests.filter(({ runner }) => runner === name);
    const nameOf = ({ address, id }) => filterName(address?.key ?? id);
    const failed = new Set(own.filter(({ status }) => status === 'failed').map(nameOf));
    return !failed.has(undefined) && !own.some((test) => test.status === 'passed' && failed.has(nameOf(test)));
}
function conclude(allStarts, tests, exited) {
    const starts = allStarts.filter(({ how }) => how !== 'absent');
    const all = (kind) => starts.length > 0 && starts.every(({ selects }) => selects[kind]);
    const canSelect = {
        only: all('only'),
        without: all('without') && RUNNERS.every((runner) => singlesOutFailures(runner, tests)),
    };
    // After a runner's own early stop, a run without the failed tests can show the rest.
    const canResume = canSelect.without && tests.some(({ status }) => status === 'failed');
    const short = starts.find(({ how }) => how === 'cut' || (how === 'failed-fast' && !canResume));
    const results = {
        runners: [...new Set(starts.map(({ name }) => name))],
        tests,
        buildFailed: allStarts.some(({ buildFailed }) => buildFailed),
        canSelect,
    };
    if (short?.how === 'failed-fast')
        results.incomplete = `${short.name} stopped at a failure, so later tests did not run.`;
    else if (short && !exited)
        results.incomplete = `${short.name} was stopped before its end.`;
    else if (short)
        results.incomplete = short.why ?? `${short.name} ended before it had finished its tests.`;
    return results;
}

;// CONCATENATED MODULE: ./build/signals/namespace.js





/** A port stays free until its run binds it, so the system may offer it again to a neighbour. */
const recentPorts = [];
const REMEMBERED_PORTS = 512;
async function freePort() {
    const server = external_node_net_.createServer().listen(0, '127.0.0.1');
    await (0,external_node_events_.once)(server, 'listening');
    const { port } = server.address();
    try {
        if (recentPorts.includes(port))
            return await freePort();
        if (recentPorts.push(port) > REMEMBERED_PORTS)
            recentPorts.shift();
        return port;
    }
    finally {
        await (0,external_node_events_.once)(server.close(), 'close');
    }
}
/** The variables by which a run keeps its fixtures apart from those of every other run. */
async function runNamespace(copy, worker) {
    const folder = external_node_path_.join(copy.exchange, 'fixtures');
    await external_node_fs_promises_.mkdir(folder);
    return {
        PATCHGATE_NAMESPACE: `patchgate_${(0,external_node_crypto_.randomBytes)(8).toString('hex')}`,
        PATCHGATE_WORKER: String(worker),
        PATCHGATE_TMPDIR: folder,
        PATCHGATE_PORT: String(await freePort()),
    };
}

;// CONCATENATED MODULE: ./build/trial/execute.js



/** One command in one fresh copy. */
async function execute({ checkout, workspace, options, redact, ...bench }, request, slot, signal) {
    const copy = await workspace.open({ edits: request.edits ?? [], worker: slot.worker });
    let patience;
    let watch;
    try {
        const decided = new AbortController();
        watch = await watchRun({
            copy,
            directory: checkout.directory,
            selection: request.selection ?? {},
            junit: request.command === undefined ? options.junit : [],
            onFailure(test) {
                request.onFailure?.(test);
                if (request.stopAt?.(test))
                    decided.abort();
            },
        });
        const env = { ...(await runNamespace(copy, slot.worker)), ...watch.env };
        Object.assign(env, await request.prepare?.(copy, env));
        signal.throwIfAborted();
        patience = bench.patience(request);
        const exit = await copy.run({
            script: request.command ?? options.testCommand,
            env,
            network: slot.onHost ? 'host' : 'isolated',
            timeoutMs: patience.limitMs,
            signal: AbortSignal.any([signal, decided.signal, patience.stalled]),
            onOutput(chunk) {
                patience?.onOutput(chunk.length);
                watch?.onOutput(chunk);
            },
        });
        signal.throwIfAborted();
        const end = exit.end === 'stopped' && patience.stalled.aborted ? 'timeout' : exit.end;
        const results = await watch.finish(exit);
        const output = redact(await failureExcerpt(exit.logFile, results));
        const collected = (await request.collect?.(copy, exit));
        return {
            run: { ...results, end, code: exit.code, ms: exit.ms, output, collected },
            networkDenied: exit.networkDenied,
        };
    }
    finally {
        patience?.end();
        watch?.close();
        await copy.close({ keepWarm: request.isBaseline ?? request.keepBuild });
    }
}

// EXTERNAL MODULE: ./build/trial/outcome.js
var outcome = __webpack_require__(5551);
;// CONCATENATED MODULE: ./build/trial/patience.js
/** Where nothing is known about the command's time yet. */
const FIRST_RUN_LIMIT_MS = 3_600_000;
const FLOOD_BYTES = 20 * 2 ** 20;
/**
 * A red baseline may have stopped early (a compile error, `-x`, `a && b`), so its time is only a hint. Past the usual
 * time a run goes on while it still prints, and is cut once it falls silent or floods the log.
 */
function createPatience(fixedMs, baselineMs) {
    const stall = new AbortController();
    if (fixedMs !== undefined || baselineMs === undefined) {
        return {
            limitMs: fixedMs ?? FIRST_RUN_LIMIT_MS,
            stalled: stall.signal,
            onOutput: () => undefined,
            end: () => undefined,
        };
    }
    const usualMs = 3 * baselineMs + 15_000;
    const timer = setTimeout(() => stall.abort(), usualMs);
    let printed = 0;
    return {
        limitMs: 20 * usualMs,
        stalled: stall.signal,
        onOutput(bytes) {
            printed += bytes;
            if (printed < FLOOD_BYTES)
                timer.refresh();
        },
        end: () => clearTimeout(timer),
    };
}

;// CONCATENATED MODULE: ./build/trial/pool.js
/** Admits runs by priority, then by arrival. Runs on the host's network have a limit of their own. */
class Pool {
    #limits;
    #waiting = [];
    #running = new Map();
    constructor(limits) {
        this.#limits = limits;
    }
    async use(claim, work) {
        const slot = await this.#wait(claim);
        try {
            return await work(slot);
        }
        finally {
            this.#running.delete(slot);
            // The owner's next step may outrank what waits, so it gets a moment to queue.
            setImmediate(() => this.#admit());
        }
    }
    #wait(claim) {
        claim.signal.throwIfAborted();
        return new Promise((resolve, reject) => {
            const leave = () => {
                this.#waiting.splice(this.#waiting.indexOf(waiter), 1);
                reject(claim.signal.reason);
                this.#admit();
            };
            const admit = (slot) => {
                claim.signal.removeEventListener('abort', leave);
                resolve(slot);
            };
            const waiter = { claim, admit };
            claim.signal.addEventListener('abort', leave, { once: true });
            const ahead = this.#waiting.findLastIndex((other) => other.claim.priority <= claim.priority);
            this.#waiting.splice(ahead + 1, 0, waiter);
            this.#admit();
        });
    }
    #admit() {
        for (let index = 0; this.#running.size < this.#limits.all;) {
            const waiter = this.#waiting[index];
            if (!waiter)
                return;
            const slots = [...this.#running.keys()];
            if (slots.length > 0 && [waiter.claim, ...this.#running.values()].some((claim) => claim.alone))
                return;
            const onHost = waiter.claim.onHost();
            if (onHost && slots.filter((slot) => slot.onHost).length >= this.#limits.onHost) {
                index++;
                continue;
            }
            let worker = 0;
            while (slots.some((slot) => slot.worker === worker))
                worker++;
            for (const neighbour of slots)
                neighbour.crowded = true;
            const slot = { worker, onHost, crowded: slots.length > 0 };
            this.#waiting.splice(index, 1);
            this.#running.set(slot, waiter.claim);
            waiter.admit(slot);
        }
    }
}

// EXTERNAL MODULE: ./build/trial/types.js
var types = __webpack_require__(80766);
;// CONCATENATED MODULE: ./build/trial/lab.js













/** Whatever `work` leaves running is ended, and every copy dropped, before this returns. */
async function withLab(setting, work) {
    const checkout = await (0,workspace_checkout/* openCheckout */.H)(setting.cwd, setting.options.workingDirectory);
    const lab = new PooledLab(setting, checkout, await openWorkspace(checkout, setting.options));
    try {
        if (setting.options.network === 'isolated' && !lab.canContain) {
            throw new errors/* UserError */.y('Input network is isolated, but runs cannot have a network of their own here. Set it to auto.');
        }
        return await work(lab);
    }
    finally {
        await lab.close();
    }
}
/** What a busy neighbour makes a test say. */
const CONTENTION = /timed out|timeout (of|exceeded)|exceeded timeout|deadline exceeded|EADDRINUSE|address already in use/i;
class PooledLab {
    checkout;
    options;
    emit;
    signal;
    isolation;
    canContain;
    network;
    leaseWaitedMs = 0;
    #bench;
    #limits;
    #pool;
    #leaseDir;
    #closing = new AbortController();
    #active = new Set();
    #unpatchedReachesOut = new Map();
    #baseline;
    #tree;
    constructor({ options, cwd, emit, signal }, checkout, workspace) {
        this.checkout = checkout;
        this.options = options;
        this.emit = emit;
        this.signal = AbortSignal.any([signal, this.#closing.signal]);
        (0,external_node_events_.setMaxListeners)(0, this.signal);
        this.isolation = workspace.kind;
        this.canContain = workspace.canIsolateNetwork;
        this.network = options.network === 'host' || !workspace.canIsolateNetwork ? 'host' : 'isolated';
        this.#leaseDir = options.leaseDir && external_node_path_.resolve(cwd, options.leaseDir);
        // One lease admits one run, and queueing in the pool keeps our own runs out of the measured wait.
        this.#limits = { all: options.leaseDir ? 1 : (options.jobs ?? (0,external_node_os_.availableParallelism)()), onHost: options.jobs ?? 1 };
        this.#pool = new Pool(this.#limits);
        const fixedMs = options.timeout && options.timeout * 1000;
        this.#bench = {
            checkout,
            workspace,
            options,
            redact: (0,secrets/* createRedactor */.lY)(options),
            patience: ({ timeoutMs, command }) => {
                // The baseline says little about another command's time, or about tests that it could not load.
                const known = this.#baseline;
                const isGuess = command !== undefined || known?.buildFailed || known?.tests.some((test) => test.placeholder);
                const usualMs = known && Math.max(known.ms, isGuess ? 60_000 : 0);
                return createPatience(timeoutMs ?? fixedMs, usualMs);
            },
        };
    }
    get jobs() {
        return this.network === 'host' ? Math.min(this.#limits.all, this.#limits.onHost) : this.#limits.all;
    }
    tree() {
        return (this.#tree ??= this.checkout.fingerprint({ trackedOnly: true }));
    }
    async run(request) {
        // Every report names the tree, and a large one takes a while, so that is done once the baseline is under way.
        if (request.isBaseline)
            setTimeout(() => void this.tree().catch(() => undefined), 100).unref();
        const first = await this.#attempt(request);
        if (request.isBaseline)
            this.#baseline = first.run;
        if (request.contained)
            return first.run;
        if (first.networkDenied && this.options.network === 'auto' && (await this.#needsHost(request, first.run))) {
            const { run } = await this.#attempt(request, true);
            if ((0,outcome/* isGreen */.gf)(run) !== (0,outcome/* isGreen */.gf)(first.run))
                this.network = 'host';
            return run;
        }
        if (first.crowded && this.#mayBeContention(request, first.run))
            return this.run({ ...request, alone: true });
        return first.run;
    }
    async close() {
        this.#closing.abort();
        await Promise.allSettled(this.#active);
        await this.#bench.workspace.close();
    }
    /** The run tried to reach something outside its own network. Whether its result cannot be trusted for that. */
    async #needsHost({ edits = [], command }, run) {
        if (edits.length > 0 && !(0,outcome/* isGreen */.gf)(run))
            return true;
        if (edits.length > 0 && this.network === 'isolated') {
            const control = this.#unpatchedReachesOut.get(command) ??
                this.#attempt({ command, contained: true, priority: types/* PRIORITY */.F.baseline }).then(({ networkDenied }) => networkDenied);
            this.#unpatchedReachesOut.set(command, control);
            if (!(await control))
                return false;
        }
        this.network = 'host';
        return true;
    }
    #mayBeContention({ edits = [], isBaseline }, run) {
        if (isBaseline || (0,outcome/* isGreen */.gf)(run))
            return false;
        if (run.end === 'timeout')
            return edits.length > 0 || this.#baseline?.end !== 'timeout';
        return CONTENTION.test(run.output) && !CONTENTION.test(this.#baseline?.output ?? '');
    }
    async #attempt(request, onHost = false) {
        const signal = request.signal ? AbortSignal.any([this.signal, request.signal]) : this.signal;
        // The baseline is the run that the user would have made by hand, downloads and services included.
        const byHand = request.isBaseline === true && this.options.network === 'auto';
        const claim = {
            priority: request.priority ?? types/* PRIORITY */.F.suite,
            alone: request.alone ?? false,
            onHost: () => !request.contained && (onHost || byHand || this.network === 'host'),
            signal,
        };
        const attempt = this.#pool.use(claim, async (slot) => {
            const lease = this.#leaseDir
                ? await (0,signals_lease/* acquireLease */.ZZ)(this.#leaseDir, this.options.leaseTimeout * 1000, signal)
                : undefined;
            this.leaseWaitedMs = Math.max(this.leaseWaitedMs, lease?.waitedMs ?? 0);
            try {
                return { ...(await execute(this.#bench, request, slot, signal)), crowded: slot.crowded };
            }
            finally {
                await lease?.release();
            }
        });
        this.#active.add(attempt);
        return attempt.finally(() => this.#active.delete(attempt));
    }
}


/***/ }),

/***/ 5551:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KN: () => (/* binding */ notPassed),
/* harmony export */   UN: () => (/* binding */ whyRed),
/* harmony export */   W$: () => (/* binding */ becauseOf),
/* harmony export */   dJ: () => (/* binding */ failuresOf),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   gf: () => (/* binding */ isGreen),
/* harmony export */   tu: () => (/* binding */ countTests)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39181);

function failuresOf(run) {
    return run.tests.filter((test) => test.status === 'failed');
}
/** An exit code of 0 alone proves nothing: it can be forced. */
function isGreen(run) {
    return run.end === 'exited' && run.code === 0 && run.incomplete === undefined && failuresOf(run).length === 0;
}
function countTests({ tests }) {
    const counts = { passed: 0, failed: 0, skipped: 0 };
    for (const test of tests)
        counts[test.status]++;
    return counts;
}
/** Those of `tests` that did not pass in the run. A placeholder passes by being gone, once real tests stand for it. */
function notPassed(tests, run) {
    const status = new Map(run.tests.map((test) => [test.id, test.status]));
    const loaded = run.tests.some((test) => test.status === 'passed');
    return tests.filter((test) => (status.get(test.id) ?? (test.placeholder && loaded ? 'passed' : 'missing')) !== 'passed');
}
/** A test's name is often a phrase, which would run into the sentence around it. */
function namesOf(tests) {
    return (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .some */ .zN)(tests.map(({ name }) => `"${name}"`));
}
/** Why a run is not green, as a sentence. */
function whyRed(run, failing = failuresOf(run)) {
    if (run.end === 'timeout')
        return `The run was cut after ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .seconds */ .YA)(run.ms)}; input timeout sets the limit.`;
    if (run.buildFailed)
        return 'The code does not build or load.';
    if (failing.length > 0)
        return `${namesOf(failing)} failed.`;
    return run.incomplete ?? `The command exited with ${run.code}.`;
}
/** Ends a sentence about a failed test with the first line of its message, and the next if that only introduces it. */
function becauseOf({ message = '' }) {
    const why = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(/^.*(?:(?<=:)\n.*)?/.exec(message.trim())?.[0].replace('\n', ' ') ?? '', 200);
    return why ? `: ${why}` : '.';
}


/***/ }),

/***/ 72666:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q8: () => (/* binding */ establishFailure),
/* harmony export */   f6: () => (/* binding */ repeatRun),
/* harmony export */   iy: () => (/* binding */ repeatFailure),
/* harmony export */   ou: () => (/* binding */ failsAlike),
/* harmony export */   vf: () => (/* binding */ doubtFailure)
/* harmony export */ });
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28586);
/* harmony import */ var _signals_freeze_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18427);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39181);
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86799);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5551);
/* harmony import */ var _suite_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49359);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80766);







/** With PASSES_NEEDED, this keeps a coin-toss test from crediting one of eight idle patches in 99 runs of 100. */
const REPEATS = 5;
/** Stands for the test in a flake where only the exit code is known. */
const WHOLE_COMMAND = '(the whole command)';
/** Repeats a red baseline's failure on the unpatched checkout, by the quickest means that reproduces it. */
async function establishFailure(lab, baseline) {
    lab.emit({ type: 'stage', text: 'Checking that the failure repeats' });
    const { failing, run } = baseline;
    const repeat = (count, request) => repeatFailure(lab, baseline, count, { ...request, priority: _types_js__WEBPACK_IMPORTED_MODULE_4__/* .PRIORITY */ .F.screen });
    const command = lab.options.focusedCommand;
    const given = command === undefined ? [] : await repeat(1, { command });
    for (const focused of given)
        (0,_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .assertRanTests */ .ds)('focused-command', focused.run);
    if (failing.length > 0 && run.canSelect.only) {
        const focus = { only: failing };
        const runs = await repeat(REPEATS, { selection: focus });
        const seen = tally(baseline, runs);
        // A test that never fails alone, or fails otherwise, may depend on the tests before it.
        const faithful = failing.every((test) => runs.some((focused) => failsAlike(test, (0,_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .failuresOf */ .dJ)(focused.run))));
        if (faithful)
            return { ...seen, focus: { only: seen.decisive } };
    }
    if (failing.length === 0 && given.some(({ state }) => state === 'red')) {
        return { ...tally(baseline, [...given, ...(await repeat(REPEATS - 1, { command }))]), focus: undefined, command };
    }
    return { ...tally(baseline, await repeat(REPEATS, {})), focus: undefined };
}
/** More repeats, for when a patch's results hint that the failure was luck. */
async function doubtFailure(lab, baseline, earlier) {
    const runs = await repeatFailure(lab, baseline, 2 * REPEATS, {
        selection: earlier.focus,
        command: earlier.command,
        priority: _types_js__WEBPACK_IMPORTED_MODULE_4__/* .PRIORITY */ .F.screen,
    });
    const seen = tally({ ...baseline, failing: earlier.decisive }, runs, 1 + REPEATS);
    return { ...earlier, steady: seen.steady, flakes: [...earlier.flakes, ...seen.flakes] };
}
/** Where no test names the failure, the colour of the whole run stands for it, and frozen tests must not tint that. */
function repeatFailure(lab, baseline, count, request) {
    const freeze = baseline.failing.length === 0 ? baseline.freeze : _signals_freeze_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_FREEZE */ .CU;
    return Promise.all(Array.from({ length: count }, () => (0,_suite_js__WEBPACK_IMPORTED_MODULE_3__/* .runSuite */ .o)(lab, freeze, request)));
}
function repeatRun(lab, count, request) {
    return Promise.all(Array.from({ length: count }, () => lab.run(request)));
}
/** Whether the test is among `failures` with the same message, apart from times, addresses and other numbers. */
function failsAlike(before, failures) {
    const gist = ({ message = '' }) => message
        .trim()
        .split('\n', 1)[0]
        ?.replace(/\S*[/\\]\S*|0x[\da-f]+|\d+/g, '');
    return failures.some((test) => test.id === before.id && gist(test) === gist(before));
}
function tally({ failing }, runs, failedBefore = 1) {
    const flake = (test, failed) => ({
        test,
        failed: failedBefore + failed,
        runs: failedBefore + runs.length,
    });
    if (failing.length === 0) {
        const red = runs.filter(({ state }) => state === 'red').length;
        const steady = red === runs.length;
        return { steady, decisive: [], flakes: steady ? [] : [flake(WHOLE_COMMAND, red)], findings: [] };
    }
    const redIn = runs.map(({ run }) => new Set((0,_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .notPassed */ .KN)(failing, run)));
    const counted = failing.map((test) => ({ test, red: redIn.filter((red) => red.has(test)).length }));
    const decisive = counted.filter(({ red }) => red === runs.length).map(({ test }) => test);
    const flakes = counted.filter(({ red }) => red < runs.length).map(({ test, red }) => flake(test.id, red));
    const message = `Without any patch, ${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .some */ .zN)(flakes.map(({ test }) => test))} failed only some of the time.`;
    return {
        steady: decisive.length > 0,
        decisive,
        flakes,
        findings: flakes.length > 0 ? [(0,_report_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .note */ .N4)('flaky-test', message)] : [],
    };
}


/***/ }),

/***/ 49359:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ runSuite)
/* harmony export */ });
/* harmony import */ var _checks_named_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11815);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19473);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39181);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5551);




/** Runs a command and judges it in the light of the freeze. */
async function runSuite(lab, freeze, request) {
    const run = await lab.run(request);
    const failed = (0,_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .failuresOf */ .dJ)(run);
    const failing = failed.filter((test) => test.placeholder || !freeze.excuses(test));
    if ((0,_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .isGreen */ .gf)(run))
        return { run, state: 'green', failing };
    if (failed.length === 0 || failing.length > 0 || run.end !== 'exited' || run.buildFailed)
        return { run, state: 'red', failing };
    // Only frozen tests failed, but their failure may hide a crash, or have kept the rest of the command from running.
    // make turns every failure into 2, so that code counts only where a run without those tests can show the rest.
    const failureCodes = [0, 1, 101, failed.length, ...(run.canSelect.without ? [2] : [])];
    const endedWell = run.incomplete === undefined && failureCodes.includes(run.code);
    const without = [...(request.selection?.without ?? []), ...failed];
    const leftOutAlready = failed.some((test) => request.selection?.without?.some(({ id }) => id === test.id));
    if (!endedWell)
        return { run, state: 'red', failing };
    if (!run.canSelect.without || leftOutAlready) {
        const cutOff = (0,_checks_named_files_js__WEBPACK_IMPORTED_MODULE_0__/* .stepAfterTests */ .G)(lab.checkout, lab.checkout.directory, request.command ?? lab.options.testCommand);
        if (cutOff === undefined || run.code === 0)
            return { run, state: 'green', failing };
        const incomplete = `Only frozen or flaky tests failed, but they cannot be left out of this command, so \`${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(cutOff, 80)}\` may not ` +
            'have run to its end. Give it a step of its own, and end the command with the tests.';
        if (request.isBaseline)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y(incomplete);
        return { run: { ...run, incomplete }, state: 'red', failing };
    }
    const rest = await runSuite(lab, freeze, { ...request, selection: { ...request.selection, without } });
    const frozen = new Set(failed.map((test) => test.id));
    const tests = [...rest.run.tests.filter((test) => !frozen.has(test.id)), ...failed];
    return { ...rest, run: { ...rest.run, tests } };
}


/***/ }),

/***/ 80766:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ PRIORITY)
/* harmony export */ });
const PRIORITY = { baseline: 0, screen: 10, probes: 20, suite: 30, background: 40 };


/***/ }),

/***/ 88515:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FP: () => (/* binding */ writeLaunch),
/* harmony export */   Ri: () => (/* binding */ prepareShared),
/* harmony export */   TL: () => (/* binding */ quoted)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96469);



const RUNNER_FILES = ['GITHUB_OUTPUT', 'GITHUB_ENV', 'GITHUB_PATH', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY'];
/** These reach for the network on their own account, which would look like a need of the tests. */
const QUIET = {
    npm_config_update_notifier: 'false',
    NO_UPDATE_NOTIFIER: '1',
    PIP_DISABLE_PIP_VERSION_CHECK: '1',
    NEXT_TELEMETRY_DISABLED: '1',
    TURBO_TELEMETRY_DISABLED: '1',
    DOTNET_CLI_TELEMETRY_OPTOUT: '1',
};
/** Makes the folder that a run shares with us. The runner's command files give way to throwaway ones in it. */
function prepareShared(shared, outer) {
    const exchange = node_path__WEBPACK_IMPORTED_MODULE_1__.join(shared, 'exchange');
    node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(exchange, { recursive: true });
    const env = { ...QUIET, ...outer };
    for (const name of RUNNER_FILES.filter((name) => name in outer)) {
        env[name] = node_path__WEBPACK_IMPORTED_MODULE_1__.join(shared, name);
        node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(env[name], '');
    }
    return { exchange, env };
}
const quoted = (text) => `'${text.replaceAll("'", `'\\''`)}'`;
/** Names that bash cannot export by itself. */
const AWKWARD = /\W|^\d|^(SHELLOPTS|BASHOPTS|BASH_VERSINFO|E?UID|PPID)$/;
/** The environment travels in a private file: arguments are public, and sudo would filter and log variables. */
function writeLaunch(shared, { script, cwd, env, prelude = [] }) {
    const [launch, command] = [node_path__WEBPACK_IMPORTED_MODULE_1__.join(shared, 'launch.sh'), node_path__WEBPACK_IMPORTED_MODULE_1__.join(shared, 'command.sh')];
    // On Windows bash translates the PATH as it starts, so there the variables are given to the process instead.
    const variables = _programs_js__WEBPACK_IMPORTED_MODULE_2__/* .WINDOWS */ .CB ? [] : Object.entries(env).filter(([name]) => !/^((OLD)?PWD|SHLVL|_)$/.test(name));
    const words = (awkward) => variables.filter(([name]) => AWKWARD.test(name) === awkward).map(([name, value]) => quoted(`${name}=${value}`));
    const lines = [
        'set -e',
        '{',
        ...prelude,
        `cd ${quoted(cwd)}`,
        '} 2>&3',
        _programs_js__WEBPACK_IMPORTED_MODULE_2__/* .WINDOWS */ .CB ? 'exec 2>&1' : 'unset $(compgen -e) 2>/dev/null || :',
        ...words(false).map((word) => `export ${word}`),
        'echo started >&3',
        [
            'exec',
            ...(words(true).length > 0 ? ['/usr/bin/env', ...words(true)] : []),
            `${quoted((0,_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .findBash */ .GO)())} --noprofile --norc -eo pipefail ${quoted(command)} 3>&-`,
        ].join(' '),
    ];
    node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(command, `${script.replaceAll('\r\n', '\n')}\n`);
    node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(launch, `${_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .WINDOWS */ .CB ? 'exec 3>&2\n' : ''}${lines.join('\n')}\n`, { mode: 0o600 });
    return launch;
}


/***/ }),

/***/ 96469:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ WINDOWS),
/* harmony export */   GO: () => (/* binding */ findBash),
/* harmony export */   Pj: () => (/* binding */ runtimeFile),
/* harmony export */   z6: () => (/* binding */ tool)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57975);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19473);
/* harmony import */ var _runtime_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17872);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85902);






const WINDOWS = process.platform === 'win32';
const runtimeFile = (name) => node_path__WEBPACK_IMPORTED_MODULE_1__.join(_runtime_js__WEBPACK_IMPORTED_MODULE_3__/* .RUNTIME_DIR */ .R, 'workspace', name);
/** On Windows the first bash on the PATH is often WSL's, so take the one beside git, as the Actions runner does. */
function findBash() {
    const folders = (process.env.PATH ?? '').split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter).filter((folder) => node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute(folder));
    const choices = WINDOWS
        ? folders
            .filter((folder) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .entryAt */ ._f)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, 'git.exe')))
            .flatMap((folder) => ['../bin/bash.exe', '../../bin/bash.exe'].map((bash) => node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, bash)))
        : [...folders, '/bin'].map((folder) => node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, 'bash'));
    const bash = choices.find(_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .entryAt */ ._f);
    if (!bash)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .y('bash was not found, and the test command runs in it. Install it and put it on the PATH.');
    return bash;
}
/** Runs a standard Unix tool; on Windows, the one that comes with git. */
async function tool(name, args, options = {}) {
    const [program, first] = WINDOWS ? [findBash(), ['-c', 'set -f; "$0" "$@"', name]] : [name, []];
    const env = WINDOWS
        ? { ...process.env, MSYS: 'noglob' }
        : { PATH: `/usr/bin:/bin:${process.env.PATH ?? ''}`, LC_ALL: 'C' };
    return (await (0,node_util__WEBPACK_IMPORTED_MODULE_2__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(program, [...first, ...args], { ...options, env, maxBuffer: Infinity })).stdout;
}


/***/ })

};
