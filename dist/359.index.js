export const id = 359;
export const ids = [359];
export const modules = {

/***/ 15195:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $H: () => (/* binding */ NEED_FILES),
  EV: () => (/* binding */ TEST_IS_WRONG),
  OF: () => (/* binding */ fenced),
  CD: () => (/* binding */ fixPrompt)
});

// EXTERNAL MODULE: ./build/words.js
var words = __webpack_require__(39181);
// EXTERNAL MODULE: ./build/model/source.js
var model_source = __webpack_require__(33589);
;// CONCATENATED MODULE: ./build/model/context.js

const MOST = { tests: 3, sources: 16 };
/** Less than this shows no definition. */
const LEAST_ROOM = 300;
/** A file's name, its fence and the lines between. */
const overhead = ({ path }) => path.length + 40;
/** Shares `room` characters among the failing tests, the files in `wanted`, and the likeliest sources. */
function chooseFiles({ tests, sources }, wanted, room) {
    const top = sources[0]?.score ?? 0;
    const isWanted = ({ path }) => wanted.includes(path);
    const likely = sources.filter((source) => !isWanted(source) && source.score >= top / 6).slice(0, MOST.sources);
    const someTests = tests.filter((source, place) => place < MOST.tests && !isWanted(source));
    const shown = [];
    function share(files, most, weight) {
        const rooms = new Map();
        const total = (some) => some.reduce((sum, source) => sum + weight(source), 0);
        const need = (source) => (0,model_source/* sizeOf */.$d)(source) + overhead(source);
        // Files that need less than their share go first, and leave the rest to the others.
        const queue = files.toSorted((a, b) => need(a) / weight(a) - need(b) / weight(b));
        let left = Math.min(most, room);
        queue.forEach((source, place) => {
            const given = Math.min(need(source), (left * weight(source)) / total(queue.slice(place)));
            rooms.set(source, given);
            left -= given;
        });
        const starved = files.some((source) => (rooms.get(source) ?? 0) < Math.min(need(source), LEAST_ROOM * 3));
        if (starved && files.length > 1) {
            share(files.slice(0, -1), most, weight);
            return;
        }
        for (const source of files) {
            const { text, whole } = (0,model_source/* excerpt */.Kb)(source, (rooms.get(source) ?? 0) - overhead(source) + 0.5);
            if (!text && !whole)
                continue;
            shown.push({ path: source.path, text, whole });
            room -= text.length + overhead(source);
        }
    }
    share(someTests, Math.min(6000, room / 4), (source) => 1 / (1 + someTests.indexOf(source)));
    share([...tests, ...sources].filter(isWanted), room * (likely.length > 0 ? 0.7 : 1), () => 1);
    share(likely, room, ({ score }) => score ** 2 + 1e-6);
    return shown;
}

;// CONCATENATED MODULE: ./build/model/fix-prompt.js


const TEST_IS_WRONG = 'TEST IS WRONG:';
const NEED_FILES = 'NEED FILES:';
/** Small models write whole files far better than edits; past these sizes that is slow, and code gets lost. */
const WHOLE_FILE = { likeliest: 4000, any: 10_000 };
const MOST_LESSONS = 3;
/** The ways out stand here and not at the end, where a small model takes them for the form of its reply. */
const RULES = `You fix bugs. Make the failing tests pass with a small, correct change to the source code.
Fix the cause, for every input. Never change tests or their settings, and never special-case a test's values.
If the test itself contradicts the intended behaviour, start your reply with "${TEST_IS_WRONG}" and say why.
If the bug is in a file that you were not shown, start your reply with "${NEED_FILES}" and give its path.`;
const WHOLE_FILE_FORMAT = `Write the path of the file that has the bug on one line, and below it the complete corrected file in a code block. Do the same for any other file that must change.`;
const EDIT_FORMAT = `Say in one sentence what the bug is. Then write each edit like this:

path/of/the/file
<<<<<<< SEARCH
lines copied exactly from the file, enough to occur only once
=======
the lines to put in their place
>>>>>>> REPLACE`;
/** The parts that stay the same from round to round come first, so that a server's prompt cache hits. */
function fixPrompt(material, budget) {
    const { ranking, always, requested, isProtected, task, failing } = material;
    const part = (share, most) => Math.floor(Math.min(most, budget * share));
    const story = [
        material.change &&
            `The tests failed after this change. Keep its purpose; do not just undo it.\n${fenced((0,words/* clip */.$Q)(material.change, part(0.1, 6000)), 'diff')}`,
        failing.length > 0 && `Failing tests: ${(0,words/* clip */.$Q)((0,words/* some */.zN)(failing, 5), part(0.05, 600))}`,
        `Test output:\n${fenced(middleCut(material.output.trim(), part(0.15, 5000)))}`,
        task && `Intended behaviour: ${(0,words/* clip */.$Q)(task, part(0.2, 8000))}`,
    ].filter((text) => typeof text === 'string' && text !== '');
    const lessons = lessonsText(material.lessons, part(0.2, 8000));
    // Room for lessons is kept in every round, so that they do not push files out of the shared prefix.
    const reserved = RULES.length + 800 + story.join('\n\n').length + Math.max(lessons.length, part(0.1, 8000));
    const files = chooseFiles(ranking, [...requested, ...always], budget - reserved);
    const late = ({ path }) => requested.includes(path);
    const render = ({ path, text, whole }) => `${path}${isProtected(path) ? ' (read-only)' : whole ? '' : ' (excerpt)'}\n${fenced(text, /\.(\w+)$/.exec(path)?.[1])}`;
    const editable = files.filter(({ path }) => !isProtected(path));
    const others = ranking.sources.filter(({ path }) => !isProtected(path) && !files.some((file) => file.path === path));
    const small = editable.every(({ text, whole }, place) => whole && text.length <= WHOLE_FILE[place ? 'any' : 'likeliest']);
    const content = [
        ...files.filter((file) => !late(file)).map(render),
        ...story,
        ...files.filter(late).map(render),
        lessons,
        others.length > 0 &&
            `Other files: ${(0,words/* clip */.$Q)(others
                .slice(0, 20)
                .map(({ path }) => path)
                .join(', '), part(0.03, 1000))}`,
        `Fix the bug in the source code${editable.length > 0
            ? ` (${(0,words/* some */.zN)(editable.map(({ path }) => path), 5)})`
            : ''}. ${small ? WHOLE_FILE_FORMAT : EDIT_FORMAT}`,
    ];
    return {
        messages: [
            { role: 'system', content: RULES },
            { role: 'user', content: content.filter(Boolean).join('\n\n') },
        ],
        files: files.map(({ path }) => path),
    };
}
function lessonsText(all, room) {
    const lessons = all.slice(0, Math.max(1, Math.min(MOST_LESSONS, Math.floor(room / 900))));
    const each = Math.floor(room / lessons.length);
    const told = lessons.map(({ diff, findings, output }) => [
        diff && fenced((0,words/* clip */.$Q)(diff.replace(/^(diff --git|---) .*\n/gm, ''), Math.floor(each * 0.45)), 'diff'),
        `Rejected: ${(0,words/* clip */.$Q)(findings.map(({ message }) => message).join(' '), Math.floor(each * 0.25))}`,
        output && fenced(middleCut(output.trim(), Math.floor(each * 0.25))),
    ]
        .filter(Boolean)
        .join('\n'));
    return told.length > 0
        ? `These earlier attempts failed and were not applied. Do something different.\n\n${told.join('\n\n')}`
        : '';
}
/** In a fence longer than any inside the text. */
function fenced(text, language = '') {
    const longest = (text.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${text.replace(/\n$/, '')}\n${fence}`;
}
/** Some runners put the error first and some last. Whole lines go, so that no secret is cut past recognition. */
function middleCut(text, room) {
    if (text.length <= room)
        return text;
    const [head, tail] = [text.slice(0, room * 0.6), text.slice(-room * 0.4)];
    return `${head.replace(/\n.*$/, '')}\n[...]\n${tail.replace(/^.*\n/, '')}`;
}


/***/ }),

/***/ 87517:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DM: () => (/* binding */ hiddenByName),
/* harmony export */   XW: () => (/* binding */ contextFiles),
/* harmony export */   dn: () => (/* binding */ mayShow),
/* harmony export */   gR: () => (/* binding */ holdsKey)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19473);
/* harmony import */ var _patch_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36522);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14769);




const LARGEST_FILE = 2 ** 21;
const CREDENTIAL_NAMES = [
    /(^|\/)(\.env([.-].*)?|[^/]*\.env|\.envrc|\.dev\.vars|[._]netrc|\.(npm|pypi|yarn)rc(\.yml)?)$/i,
    /(^|\/)(\.git-credentials|\.htpasswd|\.pgpass|\.my\.cnf|\.dockercfg|\.s3cfg|\.boto|\.vault-token|kubeconfig)$/i,
    /(^|\/)(id_(rsa|dsa|ecdsa|ed25519)[^/.]*|\.(ssh|aws|gnupg|kube|docker|secrets)\/.*)$/i,
    /\.(pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|gpg|ovpn|tfstate(\.backup)?|tfvars(\.json)?)$/i,
];
/** Data of such a name is held back. Code is too, if it gives a secret a value: `secrets.py` may be either. */
const SUGGESTIVE_NAME = /(^|[/._-])(secrets?|credentials?|passwords?|service[-_]?account|api[-_]?keys?)([/._-]|$)/i;
const DATA_FILE = /(^|\/)\.?[^./]+$|\.(json|ya?ml|toml|ini|cfg|conf|properties|xml|txt|csv|enc)$/i;
const ASSIGNED_SECRET = /(secret|password|token|key)["']?\s*[:=]\s*["'][^\s"']{8,}["']/i;
const KEY_MATERIAL = /PRIVATE KEY( BLOCK)?-----[^-]{0,80}[\w+/]{20}|Proc-Type: 4,ENCRYPTED|\b(AKIA(?!\w*EXAMPLE)[A-Z0-9]{16}|gh[pousr]_\w{36}|github_pat_\w{50}|xox[abp]-\d[\w-]{20}|[rs]k_live_\w{20}|sk-(proj|ant)-[\w-]{40})/;
/** The one gate for what a model may see: text files of the project that git does not ignore and nothing hides. */
function mayShow(tree, options) {
    const listed = new Set(tree.paths);
    const isHidden = hiddenByName(tree, options);
    const verdicts = new Map();
    const judge = (path) => {
        const file = listed.has(path) && !isHidden(path) ? tree.read(path) : undefined;
        if (!file || file.mode === '120000' || file.bytes.length > LARGEST_FILE)
            return false;
        const { text } = (0,_patch_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decode */ .D4)(file.bytes);
        return !text.includes('\0') && !holdsKey(text) && !(SUGGESTIVE_NAME.test(path) && ASSIGNED_SECRET.test(text));
    };
    return (path) => verdicts.get(path) ?? verdicts.set(path, judge(path)).get(path) ?? false;
}
const holdsKey = (text) => KEY_MATERIAL.test(text);
/** Hiding too much does less harm than hiding too little, so these globs match from any folder down. */
function hiddenByName(tree, options) {
    const hiders = [options.exclude, options.holdoutFiles].map((globs) => {
        const local = globs.map((glob) => fromRoot(glob, tree));
        return (0,_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .globMatcher */ .f)([...local, ...local.map((glob) => glob.replace(/^(!?)(\.*\/)*/, '$1**/'))], directoryOf(tree));
    });
    return (path) => hiders.some((hides) => hides(path)) ||
        CREDENTIAL_NAMES.some((name) => name.test(path)) ||
        (SUGGESTIVE_NAME.test(path) && DATA_FILE.test(path));
}
/** The files that `context` names. Throws where a glob names none that may be shown. */
function contextFiles(tree, options) {
    const isShown = mayShow(tree, options);
    const globs = options.context.map((glob) => fromRoot(glob, tree));
    const negated = globs.filter((glob) => glob.startsWith('!'));
    const files = globs
        .filter((glob) => !glob.startsWith('!'))
        .flatMap((glob) => {
        const matches = (0,_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .globMatcher */ .f)([glob, ...negated], directoryOf(tree));
        const found = tree.paths.filter((path) => matches(path) || path === glob);
        if (found.some(isShown))
            return found.filter(isShown);
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y(found.length === 0
            ? `Input context has the glob "${glob}", which matches no file that git tracks or would track. Correct it or take it out.`
            : `Input context has the glob "${glob}", which matches only files that are never sent: excluded, holdout, binary, linked, over 2 MiB, or like credentials. Take it out.`);
    });
    return [...new Set(files)];
}
const directoryOf = (tree) => tree.directory ?? '';
/** Workflows often start a glob with `${{ github.workspace }}`. */
function fromRoot(glob, { root }) {
    return root && node_path__WEBPACK_IMPORTED_MODULE_0__.posix.isAbsolute(glob) ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(root, glob) : glob;
}


/***/ }),

/***/ 33589:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   Kb: () => (/* binding */ excerpt),
/* harmony export */   o$: () => (/* binding */ readSource)
/* harmony export */ });
/* harmony import */ var _patch_apply_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57437);
/* harmony import */ var _patch_outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63659);


const PASSAGE_LINES = 40;
const LONGEST_LINE = 2000;
function readSource(path, bytes) {
    const lines = (0,_patch_apply_js__WEBPACK_IMPORTED_MODULE_0__/* .plainLines */ .y1)(bytes);
    const definitions = (0,_patch_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .definitionsIn */ .kM)(lines).sort((a, b) => a.start - b.start);
    const cuts = new Set(definitions.flatMap(({ start, end }) => [start, end]));
    const passages = [];
    let owners = [];
    for (let start = 0, next = 0; start < lines.length;) {
        let end = start + 1;
        while (end < lines.length && !cuts.has(end) && end - start < PASSAGE_LINES)
            end++;
        owners = owners.filter((owner) => owner.end > start);
        for (; definitions[next]?.start === start; next++)
            owners.unshift(definitions[next]);
        passages.push({ start, end, owners, text: lines.slice(start, end).join('\n'), score: 0 });
        start = end;
    }
    return { path, lines, passages, score: 0 };
}
const sizeOf = ({ passages }) => passages.reduce((sum, { text }) => sum + text.length + 1, 0);
/** The file within `room` characters: whole if it fits, or else its best passages with the headers around them. */
function excerpt(source, room) {
    const { lines, passages } = source;
    if (sizeOf(source) <= room)
        return { text: lines.join('\n'), whole: true };
    const kept = new Set();
    const top = passages.reduce((most, { score }) => Math.max(most, score), 0);
    // The imports come next after the best passages, since a fix may need another.
    const worth = ({ start, score }) => (start === 0 ? Math.max(score, top / 4) : score);
    for (const passage of passages.toSorted((a, b) => worth(b) - worth(a))) {
        if (worth(passage) < top / 50)
            break;
        const own = Array.from({ length: passage.end - passage.start }, (_, offset) => passage.start + offset);
        const fresh = [...passage.owners.map(({ line }) => line), ...own].filter((index) => !kept.has(index) && (lines[index]?.length ?? 0) <= LONGEST_LINE);
        const cost = (indexes) => indexes.reduce((sum, index) => sum + (lines[index]?.length ?? 0) + 1, 60);
        while (kept.size === 0 && fresh.length > 0 && cost(fresh) > room)
            fresh.pop();
        if (cost(fresh) > room)
            continue;
        room -= cost(fresh);
        for (const index of fresh)
            kept.add(index);
    }
    const shown = [];
    for (let at = 0, gap = 0; at <= lines.length; at++) {
        if (at < lines.length && !kept.has(at))
            continue;
        const omitted = lines.slice(gap, at);
        shown.push(...(omitted.some((line) => line.trim()) ? [`[... ${omitted.length} lines not shown ...]`] : omitted));
        shown.push(...lines.slice(at, (gap = at + 1)));
    }
    return { text: kept.size > 0 ? shown.join('\n') : '', whole: false };
}


/***/ }),

/***/ 72539:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ batchOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** Identifies a set of candidates. Every shard states it, so `merge` can tell that none was lost, added or altered. */
function batchOf(candidates) {
    const lines = candidates.map(({ id, patch }) => JSON.stringify([id, patch])).sort();
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(lines.join('\n')).digest('hex');
}


/***/ }),

/***/ 36733:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ entryOf),
/* harmony export */   c: () => (/* binding */ readGivenPatches)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14006);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(73382);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(19473);
/* harmony import */ var _patch_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90029);
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28586);
/* harmony import */ var _batch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72539);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33098);










const MOST_PATCHES = 1024;
function entryOf(reading, number, origin) {
    switch (reading.kind) {
        case 'patch':
            return { number, origin, patch: reading.patch };
        case 'outside':
            return {
                number,
                origin,
                finding: (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .refuse */ .TR)('outside-project', `It changes ${reading.path}, which is not part of the project.`),
            };
        case 'unusable':
            return { number, origin, finding: (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .note */ .N4)('unusable', reading.reason) };
    }
}
/** The candidates that need no model: the files of `patches`, and diffs given as text. */
async function readGivenPatches({ options, cwd, diffs = [] }, checkout) {
    const { files, sample } = await findFiles(options.patches, cwd);
    const entries = [];
    if (sample) {
        if (sample.manifest.tree !== (await checkout.fingerprint({ trackedOnly: true }))) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .y('The files of input patches were sampled for another tree. Check out the same commit in every job.');
        }
        for (const { id, origin, file, finding = (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .note */ .N4)('unusable', 'The reply held no patch.') } of sample.manifest
            .candidates) {
            const number = Number(id.slice(1));
            const diff = file && node_path__WEBPACK_IMPORTED_MODULE_2__.join(sample.dir, file);
            if (diff && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(diff))
                throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .y(`${diff} is missing. Input patches needs the whole folder that sample wrote.`);
            entries.push(diff ? entryOf((0,_patch_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readDiff */ .i)(await node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile(diff), checkout), number, origin) : { number, origin, finding });
            if (diff)
                files.delete(diff);
        }
    }
    let number = Math.max(0, ...entries.map((entry) => entry.number));
    for (const file of files)
        entries.push(entryOf((0,_patch_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readDiff */ .i)(await node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile(file), checkout), ++number, node_path__WEBPACK_IMPORTED_MODULE_2__.basename(file)));
    for (const diff of diffs)
        entries.push(entryOf((0,_patch_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readDiff */ .i)(Buffer.from(diff), checkout), ++number, 'request'));
    const given = { entries, any: entries.length > 0 || sample !== undefined, manifest: sample?.manifest };
    return options.shard ? { ...given, ...partOf(entries, options.shard) } : given;
}
async function findFiles(globs, cwd) {
    const files = new Set();
    let sample;
    const ignore = globs.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
    for (const pattern of globs.filter((each) => !each.startsWith('!'))) {
        const dir = node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(cwd, picomatch__WEBPACK_IMPORTED_MODULE_8__.scan(pattern).base);
        const manifest = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(dir, _manifest_js__WEBPACK_IMPORTED_MODULE_6__/* .MANIFEST */ .e0)) ? await (0,_manifest_js__WEBPACK_IMPORTED_MODULE_6__/* .readManifest */ .WI)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(dir, _manifest_js__WEBPACK_IMPORTED_MODULE_6__/* .MANIFEST */ .e0)) : undefined;
        if (manifest)
            sample = { dir, manifest };
        const matches = await (0,tinyglobby__WEBPACK_IMPORTED_MODULE_9__.glob)(pattern, { cwd, absolute: true, dot: true, ignore });
        if (matches.length === 0 && !manifest) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .y(`Input patches: ${pattern} matches no file. It is relative to ${cwd}.`);
        }
        for (const file of matches.sort(new Intl.Collator('en', { numeric: true }).compare)) {
            if (node_path__WEBPACK_IMPORTED_MODULE_2__.basename(file) !== _manifest_js__WEBPACK_IMPORTED_MODULE_6__/* .MANIFEST */ .e0)
                files.add(node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(file));
        }
    }
    if (files.size > MOST_PATCHES)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .y(`Input patches matches ${files.size} files; the limit is ${MOST_PATCHES}.`);
    return { files, sample };
}
/** Deals the distinct patches out by size, so that shards get like work. Entries without a patch go to the first. */
function partOf(entries, { index, count }) {
    const patches = entries
        .flatMap((entry) => entry.patch ?? [])
        .sort((a, b) => a.lines - b.lines || a.hash.localeCompare(b.hash, 'en'));
    const hashes = [...new Set(patches.map((patch) => patch.hash))];
    const batch = (0,_batch_js__WEBPACK_IMPORTED_MODULE_5__/* .batchOf */ .K)(entries.map(({ number, patch }) => ({ id: `c${number}`, patch: patch?.diff ?? '' })));
    const place = ({ patch }) => (patch ? hashes.indexOf(patch.hash) % count : 0);
    return { entries: entries.filter((entry) => place(entry) === index - 1), shard: { index, count, batch } };
}


/***/ }),

/***/ 63659:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ definedName),
/* harmony export */   Vb: () => (/* binding */ blockAt),
/* harmony export */   kM: () => (/* binding */ definitionsIn)
/* harmony export */ });
/* harmony import */ var _indent_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89903);

const MODIFIERS = '(?:(?:export|default|declare|abstract|public|private|protected|internal|static|final|async|unsafe|const|open|override|synchronized|pub(?:\\([^)]*\\))?|get|set)\\s+)*';
const NOT_A_NAME = /^(if|for|while|switch|catch|return|with|function|else|match|new|await|throw|super|synchronized)$/;
/** Read by shape rather than by grammar: replies hold fragments that do not parse, in any language. */
const DEFINITIONS = [
    `^\\s*${MODIFIERS}(?:def|fn|fun|function\\*?|class|struct|enum|trait|interface|record|type|mod|macro_rules!)\\s+\\*?([\\w$]+)`,
    '^func\\s+(?:\\([^)]*\\)\\s*)?(\\w+)',
    '^\\s*impl\\b(?:<.*?>)?\\s+(?:.*\\bfor\\s+)?&?(\\w+)',
    `^${MODIFIERS}(?:const|let|var|static)\\s+([\\w$]+)`,
    '^\\s*(?:(?:const|let|var)\\s+)?(?:[\\w$]+\\.)*([\\w$]+)\\s*[=:]\\s*(?:async\\s+)?(?:function\\b|\\([^()]*\\)\\s*=>\\s*\\{)',
    `^\\s*${MODIFIERS}[*#]?([\\w$]+)\\s*(?:<[^()]*>)?\\((?:[^()"'\`]|'\\w*')*\\)\\s*(?::[^=;]+)?\\{\\s*$`,
    '^\\s*(?:public|private|protected|static|void)\\s(?:[^=;(]*\\s)?([\\w$]+)\\s*\\([^;]*$',
    '^([A-Za-z_]\\w*)\\s*(?::[^=]+)?=[^=]',
].map((source) => new RegExp(source));
const LEADS_IN = /^\s*(\/\/|\/?\*|#|@)/;
const GOES_ON = /^\s*([)\]}{]|where\b|end\b)/;
function definedName(line) {
    if (line.length > 300)
        return undefined;
    for (const pattern of DEFINITIONS) {
        const name = pattern.exec(line)?.[1];
        if (name && !NOT_A_NAME.test(name))
            return name;
    }
    return undefined;
}
/** At any depth, in the order of their first lines: all, or those of one name. */
function definitionsIn(lines, only) {
    return lines.flatMap((text, line) => {
        const name = text.includes(only ?? '') && definedName(text);
        return name && name === (only ?? name) ? { name, ...blockAt(lines, line) } : [];
    });
}
/** The line at `line` with all that is indented under it, and its closing brackets. */
function blockAt(lines, line) {
    const depth = (0,_indent_js__WEBPACK_IMPORTED_MODULE_0__/* .indentOf */ ._)(lines[line] ?? '').length;
    let [start, end] = [line, line + 1];
    while (LEADS_IN.test(lines[start - 1] ?? ''))
        start--;
    for (let at = end; at < lines.length; at++) {
        const text = lines[at] ?? '';
        const own = (0,_indent_js__WEBPACK_IMPORTED_MODULE_0__/* .indentOf */ ._)(text).length;
        if (own === text.length)
            continue;
        if (own < depth || (own === depth && !GOES_ON.test(text)))
            break;
        end = at + 1;
    }
    return { start, line, end };
}


/***/ })

};
