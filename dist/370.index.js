export const id = 370;
export const ids = [370];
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

/***/ 2370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TestWriter: () => (/* binding */ TestWriter)
});

// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/words.js
var words = __webpack_require__(39181);
// EXTERNAL MODULE: ./build/model/fix-prompt.js + 1 modules
var fix_prompt = __webpack_require__(15195);
;// CONCATENATED MODULE: ./build/model/tests-prompt.js


/** The whole text if it fits; otherwise the lines nearest to its start or to one of `near`. */
function excerpt(text, near, room) {
    if (text.length <= room)
        return text;
    const lines = text.split('\n');
    const distance = (index) => Math.min(index * 3, ...near.map((line) => Math.abs(line - 1 - index)));
    const shown = new Set();
    let left = room;
    for (const index of [...lines.keys()].sort((a, b) => distance(a) - distance(b))) {
        left -= (lines[index]?.length ?? 0) + 1;
        if (left < 0)
            break;
        shown.add(index);
    }
    return lines.flatMap((line, index) => (shown.has(index) ? line : shown.has(index - 1) ? '...' : [])).join('\n');
}
const MOST_SOURCE = 24_000;
const MOST_EXAMPLE = 1500;
function sourceSection({ source, survivors }, budget) {
    const lines = survivors.map(({ line }) => line);
    return `${source.path}:\n${(0,fix_prompt/* fenced */.OF)(excerpt(source.text, lines, Math.min(MOST_SOURCE, budget * 0.45)))}`;
}
const asMessage = (sections) => [
    { role: 'user', content: sections.filter(Boolean).join('\n\n') },
];
function testsPrompt(brief, budget) {
    const { survivors, path, hint, runner, example, context, task, lessons } = brief;
    const oneLine = (code) => (0,words/* clip */.$Q)(code.trim().replace(/\s*\n\s*/g, ' '), 160);
    const faults = survivors.map(({ line, before, after }, index) => `${index + 1}. Line ${line}: ${oneLine(before)}\n   changed to: ${oneLine(after)}`);
    return asMessage([
        ...context.map((file) => `${file.path}:\n${(0,fix_prompt/* fenced */.OF)(excerpt(file.text, [], (budget * 0.15) / context.length))}`),
        sourceSection(brief, budget),
        task && `Intended behaviour: ${task}`,
        example &&
            `An existing test file, ${example.path}:\n${(0,fix_prompt/* fenced */.OF)(excerpt(example.text, [], Math.min(MOST_EXAMPLE, budget * 0.12)))}`,
        `The existing tests do not notice these faulty changes:\n${faults.join('\n')}`,
        lessons.length > 0 &&
            `Earlier attempts went wrong like this:\n${lessons.map((lesson) => `- ${lesson}`).join('\n')}`,
        [
            `Write a new ${runner ? `${runner} ` : ''}test file, ${path}, with one short test for each change.`,
            'Each test must pass on the code as it is and fail with the change.',
            `Call the code and compare the result with an exact value. Do not copy the code. ${hint}`,
            'Reply with the whole file in one code block.',
            'Only if the code contradicts its documentation or the intended behaviour, add a line "BUG: why".',
            'Only if a change cannot alter any result, add a line "EQUIVALENT number: why".',
        ].join('\n'),
    ]);
}
/** Asks whether tests that pass would lock in behaviour that the project says is wrong. */
function reviewPrompt(brief, tests, budget) {
    return asMessage([
        sourceSection(brief, budget),
        brief.task && `Intended behaviour: ${brief.task}`,
        `These tests pass:\n${(0,fix_prompt/* fenced */.OF)((0,words/* clip */.$Q)(tests, budget * 0.4))}`,
        'Compare each expected value with the comments, the docstrings and the intended behaviour.\n' +
            'If they all agree, reply "OK". For each test that contradicts them, reply with a line "BUG: test name: why".',
    ]);
}
/** The last block may lack its closing fence. */
const CODE_BLOCK = /^[ \t]*(`{3,}|~{3,})[^\n]*\n([^]*?)(?:^[ \t]*\1[ \t]*$|$(?![^]))/gm;
const REMARK = /^[\s>*#/`"-]*(BUG|EQUIVALENT)\b[*\s#]*(\d*)[*\s]*[:.-][*\s]*(.*)$/gm;
function asFile(block) {
    if (/^@@ .*@@|^\+\+\+ /m.test(block))
        return [...block.matchAll(/^(?:\+(?!\+\+ )| )(.*\n)/gm)].map(([, line]) => line).join('');
    const margin = /^[ \t]*(?=\S)/m.exec(block)?.[0] ?? '';
    return block.replace(new RegExp(`^${margin}`, 'gm'), '');
}
function readTestsReply(reply) {
    const text = reply.replaceAll('\r\n', '\n');
    // Small models repeat the instruction, or answer it with "none".
    const remarks = [...text.matchAll(REMARK)].filter(([, , , why = '']) => !/^\W*($|why\W*$|none|no\b|n\/a)/i.test(why));
    const blocks = [...text.matchAll(CODE_BLOCK)].map(([, , block = '']) => asFile(block));
    const withTests = blocks.filter((block) => /test|\bit\(/i.test(block));
    return {
        code: [...new Set(blocks.length > 0 ? withTests : [text])].join('\n').replace(/^(BUG|EQUIVALENT)\b.*$/gm, ''),
        bugs: remarks.flatMap(([, kind, , why = '']) => (kind === 'BUG' ? (0,words/* clip */.$Q)(why, 400) : [])),
        equivalent: new Map(remarks.flatMap(([, kind, number, why = '']) => (kind === 'BUG' ? [] : [[Number(number), (0,words/* clip */.$Q)(why, 400)]]))),
    };
}

// EXTERNAL MODULE: ./build/syntax/plain.js + 1 modules
var plain = __webpack_require__(54668);
// EXTERNAL MODULE: ./build/syntax/tests.js
var tests = __webpack_require__(46463);
// EXTERNAL MODULE: ./build/mutation/expressions.js
var expressions = __webpack_require__(67617);
// EXTERNAL MODULE: ./build/mutation/splice.js
var splice = __webpack_require__(24796);
;// CONCATENATED MODULE: ./build/mutation/drafts/imports.js

function namesBoundBy(node) {
    const text = (0,plain/* textOf */.b6)(node);
    if (text.includes('*') && !/\* as /.test(text))
        return [];
    switch (node.source.language) {
        case 'go':
            return (/^([a-z]\w*) |(\w+)"$/
                .exec(text)
                ?.slice(1)
                .filter((name) => name && !/^v\d+$/.test(name)) ?? []);
        case 'java':
            return /(\w+)\s*;/.exec(text)?.slice(1) ?? [];
        // A trait is used without being named.
        case 'rust':
            return [];
        default: {
            const bound = text.replace(/^from \S+|\bfrom\s*['"][^]*|=[^]*|['"].*|\w+(\.\w+)*\s+as\s|\w+\s*:|\.\w+/g, '');
            return (bound.match(/[\w$]+/g) ?? []).filter((word) => !/^(import|type|const|let|var)$/.test(word));
        }
    }
}
const isRequire = (node) => /^(lexical|variable)_declaration$/.test(node.type) && /^require\(/.test((0,plain/* textOf */.b6)((0,plain/* field */.ZZ)(node.children[1], 'value')));
function importsOf(root) {
    return (0,plain/* descend */.Xn)(root, (node) => node === root || /^import_(declaration|spec_list)$/.test(node.type))
        .filter((node) => ((0,plain.is)(node, 'import') || isRequire(node)) && !(0,plain/* textOf */.b6)(node).includes('__future__'))
        .map((node) => ({ node, names: namesBoundBy(node) }));
}
/** The words of the code outside its imports. */
function wordsUsedIn(root) {
    const imports = importsOf(root);
    const isImported = ({ start }) => imports.some(({ node }) => node.start <= start && start < node.end);
    return new Set((0,plain/* tokensOf */.k8)(root)
        .filter((token) => !isImported(token))
        .map(plain/* textOf */.b6));
}

;// CONCATENATED MODULE: ./build/mutation/drafts/draft.js





/** Takes out a stretch of code, with its lines and the blank ones after it if it has them to itself. */
function cut(text, start, end) {
    const from = (0,splice/* lineStart */.PT)(text, start);
    const tail = /^[ \t]*\n(\s*\n)?/.exec(text.slice(end))?.[0];
    const isAlone = tail !== undefined && text.slice(from, start).trim() === '';
    return (0,splice/* replace */.HC)(isAlone ? { start: from, end: end + tail.length } : { start, end }, '');
}
/** A class or `describe` block goes with the last of its tests. */
function withOnly(root, all, kept) {
    const { text } = root.source;
    const gone = new Map();
    for (const test of all.filter((candidate) => !kept.includes(candidate))) {
        let { node } = test;
        while (node.parent?.parent && !kept.some((other) => node.parent && (0,plain/* contains */.gR)(node.parent, other)))
            node = node.parent;
        gone.set(node, Math.min(test.start, node.start));
    }
    return (0,splice/* applySplices */.Ut)(text, [...gone].map(([node, start]) => cut(text, start, node.end)));
}
/** Go refuses unused imports, as do linters; and JavaScript refuses to import a name twice. */
async function tidyImports(path, code, host) {
    const root = await (0,plain/* parsePlain */.eE)(path, code);
    if (!root)
        return code;
    const used = wordsUsedIn(root);
    const inHost = new Set(host && importsOf(host).flatMap(({ names }) => names));
    const cuts = importsOf(root)
        .filter(({ names }) => names.length > 0 && names.every((name) => !used.has(name) || inHost.has(name)))
        .map(({ node }) => (node.parent?.type === 'import_declaration' ? node.parent : node));
    return (0,splice/* applySplices */.Ut)(code, cuts.map(({ start, end }) => cut(code, start, end)));
}
/** In Python a second definition silently replaces the first, which would lose a test or change a helper. */
function renamedApart(root, host, suffix) {
    const definedIn = ({ children }) => children
        .filter((node) => !(0,plain.is)(node, 'import'))
        .map((node) => (0,plain/* textOf */.b6)((0,plain/* field */.ZZ)((0,plain/* field */.ZZ)(node, 'definition') ?? node, 'name') ?? (0,plain/* field */.ZZ)(node.children[0], 'left')));
    const taken = new Set(definedIn(host));
    const clashes = new Set(definedIn(root).filter((name) => taken.has(name)));
    const mentions = (0,plain/* descend */.Xn)(root).filter((node) => node.type === 'identifier' && clashes.has((0,plain/* textOf */.b6)(node)));
    return (0,splice/* applySplices */.Ut)(root.source.text, mentions.map((node) => (0,splice/* insert */.Yr)(node.end, `_${suffix}`)));
}
/** `existing` is what the file holds already; the new tests then go after it. */
async function createDraft(path, code, existing, suffix) {
    let root = await (0,plain/* parsePlain */.eE)(path, code);
    const host = existing && root && (0,expressions/* familyOf */.Ap)(root) !== 'rust' ? await (0,plain/* parsePlain */.eE)(path, existing) : undefined;
    if (root && host && (0,expressions/* familyOf */.Ap)(root) === 'python')
        root = await (0,plain/* parsePlain */.eE)(path, renamedApart(root, host, suffix));
    if (!root)
        return undefined;
    const [parsed, nodes, found] = [root, (0,plain/* descend */.Xn)(root), (0,tests/* testsUnder */.oT)(root)];
    const all = found
        .filter((test) => !found.some((outer) => outer !== test && (0,plain/* contains */.gR)(outer, test)))
        .map((test) => ({
        ...test,
        node: nodes.find((node) => node.end === test.end && node.start >= test.start && node.parent) ?? parsed,
        code: parsed.source.text.slice((0,splice/* lineStart */.PT)(parsed.source.text, test.start), test.end),
    }));
    return {
        path,
        root,
        tests: all,
        async compose(tests) {
            const added = `${(await tidyImports(path, withOnly(parsed, all, tests), host)).trim()}\n`;
            const gap = existing && ((0,expressions/* familyOf */.Ap)(parsed) === 'python' ? '\n\n' : '\n') + (existing.endsWith('\n') ? '' : '\n');
            return existing + (gap + added).replaceAll('\n', existing.includes('\r\n') ? '\r\n' : '\n');
        },
    };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/syntax/parse.js
var parse = __webpack_require__(19565);
;// CONCATENATED MODULE: ./build/mutation/drafts/repair.js






const TEST_START = /^(?=[ \t]*(?:(?:async )?def test|(?:it|test)\(|func Test|#\[test\]|@Test))/m;
const CLOSERS = ['', '})\n', '}\n'];
/** Takes out the one test that spoils the syntax of the rest, such as the last of a reply that was cut off. */
async function withoutBrokenTest(file, code) {
    const parses = (text) => (0,parse/* withSyntax */.Y)((0,parse/* languageOf */.e)(file) ?? 'javascript', text, (root) => !root.hasError);
    if (await parses(code))
        return code;
    const pieces = code.split(TEST_START);
    for (let index = pieces.length - 1; index > 0; index--) {
        for (const closer of CLOSERS) {
            const text = pieces.toSpliced(index, 1).join('') + closer;
            if (await parses(text))
                return text;
        }
    }
    return code;
}
/** Small models leave out the imports that they saw in the example. */
async function missingImports({ path: file, example }, code) {
    const [root, model] = [await (0,plain/* parsePlain */.eE)(file, code), example && (await (0,plain/* parsePlain */.eE)(example.path, example.text))];
    if (!root || !model || /^(go|rust)$/.test((0,expressions/* familyOfFile */.Cl)(file)))
        return '';
    const own = importsOf(root);
    const used = wordsUsedIn(root);
    const defined = new Set([
        ...own.flatMap(({ names }) => names),
        ...root.children.map((node) => (0,plain/* textOf */.b6)((0,plain/* field */.ZZ)(node, 'name'))),
    ]);
    const isMissing = (names) => names.length === 0
        ? own.length === 0
        : names.some((name) => used.has(name)) && !names.some((name) => defined.has(name));
    const lines = importsOf(model).flatMap(({ node, names }) => (isMissing(names) ? `${(0,plain/* textOf */.b6)(node)}\n` : []));
    const lacksPytest = used.has('pytest') && !defined.has('pytest') && !lines.includes('import pytest\n');
    return (lacksPytest ? 'import pytest\n' : '') + lines.join('');
}
async function asRustModule(file, code, suffix) {
    const root = await (0,plain/* parsePlain */.eE)(file, code);
    const module = root && (0,plain/* descend */.Xn)(root).findLast((node) => node.type === 'mod_item' && (0,plain/* textOf */.b6)(node).includes('#[test]'));
    const body = module ? (0,plain/* textOf */.b6)((0,plain/* field */.ZZ)(module, 'body')).slice(1, -1) : code.replace(/^(?=.)/gm, '    ');
    const imports = /\buse super::/.test(body) ? '' : '    use super::*;\n\n';
    return `#[cfg(test)]\nmod tests_${suffix} {\n${imports}${body.replace(/^\n+/, '').trimEnd()}\n}\n`;
}
/** Makes a reply into code that can stand at `file`: complete, and with names that clash with nothing. */
async function repair(reply, home, file, source) {
    const code = await withoutBrokenTest(file, `${reply.trim()}\n`);
    const imports = await missingImports(home, code);
    const packageLine = /^package [\w.]+;?/m.exec(source.text)?.[0] ?? '';
    switch ((0,expressions/* familyOfFile */.Cl)(file)) {
        case 'rust':
            return file === source.path ? asRustModule(file, code, home.suffix) : code;
        case 'go': {
            const names = new Set((await (0,tests/* testsIn */.pu)(file, code)).map((test) => test.name));
            const renamed = code.replace(/(?<=^func )Test\w+/gm, (name) => names.has(name) ? `${name}_${home.suffix}` : name);
            const header = `${packageLine}\n\n${code.includes('"testing"') ? '' : 'import "testing"\n\n'}`;
            return /^package /m.test(code) ? renamed : header + renamed;
        }
        case 'java': {
            const name = external_node_path_.posix.basename(file, '.java');
            const body = code.replace(/^package .*\n+/m, '');
            const named = /\bclass \w+/.test(body)
                ? body.replace(/\bclass \w+/, `class ${name}`)
                : `public class ${name} {\n${body}}\n`;
            return `${packageLine}\n\n${imports}${named}`.trimStart();
        }
        default:
            return imports ? `${imports}\n${code}` : code;
    }
}

;// CONCATENATED MODULE: ./build/mutation/drafts/vet.js




const ASSERTS = /\b(assert\w*|expect\w*|should\w*|raises|warns|verify|fail|panic)\b|\brequire\.[A-Z]|\bt\.(?!Run|Log|Parallel|Helper|end|plan|test|comment|diagnostic|pass)\w+\(|\b(deep|strict)\w*Equal\b/;
/** The names that an assertion may hold and still be about nothing. */
const BOILERPLATE = /^(assert\w*|expect|self|t|to\w*|ok|is|be|equal|\w+Equal|not|Assert\w*)$/;
const READS_CODE = /\b(getsource\w*|__code__|__file__|include_str|Function\.prototype\.toString)\b|\b(dis|ast)\.\w+\(/;
const nameOf = (node) => (0,plain/* textOf */.b6)((0,plain/* field */.ZZ)(node, 'name') ?? (0,plain/* field */.ZZ)(node.parent, 'name'));
/** The test with the helpers that it names. */
function codeOf(test, { root, tests }) {
    const words = new Set((0,plain/* tokensOf */.k8)(test.node).map(plain/* textOf */.b6));
    const isHelper = (node) => (0,plain.is)(node, 'function', 'declaration') && !tests.some((other) => (0,plain/* contains */.gR)(other, node) || (0,plain/* contains */.gR)(node, other));
    const helpers = (0,plain/* descend */.Xn)(root, (node) => !isHelper(node)).filter(isHelper);
    return [test.node, ...helpers.filter((node) => words.has(nameOf(node) || (0,plain/* textOf */.b6)((0,plain/* field */.ZZ)(node, 'left'))))];
}
function isRealAssertion(node) {
    const isStatement = node.type === 'assert_statement';
    const isOutermostCall = (0,plain.is)(node, 'call') && !(0,plain.is)(node.parent, 'member');
    if (!isStatement && !(isOutermostCall && ASSERTS.test(`${(0,expressions/* calleeOf */.ow)(node)}(`)))
        return false;
    const sides = (0,plain/* partsOf */.CI)(isStatement ? (0,plain/* partsOf */.CI)(node)[0] : (0,plain/* field */.ZZ)(node, 'arguments')).map(plain/* textOf */.b6);
    if (sides.length === 2 && sides[0] === sides[1])
        return false;
    // These report a failure that a condition around them has found.
    if (/^(t\.(Error|Fatal|Fail)|panic|(\w+\.)?fail)/.test((0,plain/* textOf */.b6)(node)))
        return true;
    return (0,plain/* tokensOf */.k8)(node).some((token) => token.type.endsWith('identifier') && !BOILERPLATE.test((0,plain/* textOf */.b6)(token)));
}
function asserts(test, code) {
    if (/#\[should_panic|\bexpected\s*=\s*\w+\.class|\/\/ Output:|\.should\./.test(test.code))
        return true;
    return code.flatMap((node) => (0,plain/* descend */.Xn)(node)).some(isRealAssertion);
}
function readsSource(code, source, file) {
    const functions = (0,plain/* descend */.Xn)(source).flatMap((node) => ((0,plain.is)(node, 'function') && nameOf(node)) || []);
    return code.some((part) => {
        const words = (0,plain/* tokensOf */.k8)(part).map(plain/* textOf */.b6).join(' ').replaceAll(' . ', '.').replaceAll(' (', '(');
        const opensIt = words.includes(external_node_path_.posix.basename(file)) && /read|open/i.test(words);
        const printsIt = functions.some((name) => words.includes(` ${name}.toString(`) || words.includes(`String( ${name} )`));
        return opensIt || printsIt || READS_CODE.test(words);
    });
}
/** A formula with its names blanked out, if it has at least two operators and so is no coincidence. */
function formulaOf(node) {
    if (!(0,plain.is)(node, 'binary') || (0,plain/* descend */.Xn)(node).filter((part) => (0,plain.is)(part, 'binary')).length < 2)
        return undefined;
    const shape = (0,plain/* tokensOf */.k8)(node).map((token) => (token.type.endsWith('identifier') ? '_' : (0,plain/* textOf */.b6)(token)));
    return shape.includes('_') && shape.some((token) => /^[-+*/%]+$/.test(token)) ? shape.join(' ') : undefined;
}
function reimplements(code, source) {
    const inlineTests = (0,tests/* inlineTestsUnder */.$X)(source);
    const product = (0,plain/* descend */.Xn)(source, (node) => !(0,plain/* isProse */.y6)(node) && !inlineTests.some((test) => (0,plain/* contains */.gR)(test, node)));
    const formulas = new Set(product.flatMap((node) => formulaOf(node) ?? []));
    const functions = new Set(product.flatMap((node) => (node.parent === source && (0,plain.is)(node, 'function') && nameOf(node)) || []));
    const isCopy = (node) => (0,plain.is)(node, 'function') && functions.has(nameOf(node));
    return code.some(isCopy) || code.flatMap((node) => (0,plain/* descend */.Xn)(node)).some((node) => formulas.has(formulaOf(node) ?? ''));
}
/** Why a generated test must not be kept, whatever it kills. */
function objectionTo(test, draft, source, file) {
    const code = codeOf(test, draft);
    if (readsSource(code, source, file))
        return 'read the source';
    if (!asserts(test, code))
        return 'asserted nothing';
    return reimplements(code, source) ? 'copied the implementation' : undefined;
}

// EXTERNAL MODULE: ./build/mutation/score.js
var score = __webpack_require__(32488);
// EXTERNAL MODULE: ./build/mutation/select.js
var mutation_select = __webpack_require__(55540);
// EXTERNAL MODULE: ./build/mutation/reach.js
var reach = __webpack_require__(55729);
// EXTERNAL MODULE: ./build/patch/tree.js
var patch_tree = __webpack_require__(31057);
// EXTERNAL MODULE: ./build/trial/mutants-suite.js
var mutants_suite = __webpack_require__(25618);
// EXTERNAL MODULE: ./build/trial/mutants.js + 4 modules
var mutants = __webpack_require__(31375);
// EXTERNAL MODULE: ./build/trial/outcome.js
var outcome = __webpack_require__(5551);
;// CONCATENATED MODULE: ./build/trial/mutants-draft.js







const REASONS = {
    broken: 'did not build or run',
    uncollected: 'were not run by the test command',
    failing: 'failed on the current code',
    disruptive: 'broke the rest of the command',
    flaky: 'were flaky',
    idle: 'killed nothing new',
};
/** Errors that show a badly written test, not a disagreement about behaviour. */
const MISWRITTEN = /\b(Name|Reference|Import|ModuleNotFound|Syntax|UnboundLocal)Error\b|is not a (function|constructor)|has no attribute|fixture '.*' not found|positional argument|unexpected keyword/;
async function runDraft(base, draft, tests) {
    const edit = (0,mutants_suite/* rewrite */.v8)(base.tree, draft.path, await draft.compose(tests));
    const reference = await (0,mutants_suite/* runOn */.l9)(base, { edits: [edit] });
    const known = new Set(base.reference.tests.map((test) => test.id));
    const fresh = reference.tests.filter((test) => !known.has(test.id) && !test.placeholder && test.status !== 'skipped');
    const edits = (0,mutants_suite/* layered */.dZ)(base.edits, [edit]);
    const tree = (0,patch_tree/* patchedTree */.A)(base.tree, [edit]);
    const suite = { ...base, edits, tree, reference, tests: fresh, partial: true, testFiles: [draft.path] };
    return { tests, suite, results: (0,reach/* resultsOf */.qS)(tests, fresh) };
}
/** The command ends as it did before, and loses no test. */
function isHarmless(base, { reference, tests }) {
    const endsAsBefore = reference.code === 0 || (0,outcome/* failuresOf */.dJ)(reference).some(({ id }) => base.unreliable.some((test) => test.id === id));
    return endsAsBefore && (0,mutants_suite/* allPassed */.OE)([...base.tests, ...tests], reference);
}
/** Finds the tests of a draft that the user's command runs and that pass. One bad test costs only itself. */
async function screenDraft(base, draft, tests, dropped) {
    if (tests.length === 0)
        return undefined;
    const tried = await runDraft(base, draft, tests);
    const { reference } = tried.suite;
    const drop = (chosen, reason, detail) => {
        dropped.push(...chosen.map((test) => ({ test, reason, detail })));
        return screenDraft(base, draft, tests.filter((test) => !chosen.includes(test)), dropped);
    };
    const failures = tried.results.map((results) => results.find((result) => result.status === 'failed'));
    if (failures.some(Boolean)) {
        for (const [index, test] of tests.entries()) {
            const detail = failures[index] && (failures[index].message ?? reference.output);
            if (detail !== undefined)
                dropped.push({ test, reason: MISWRITTEN.test(detail) ? REASONS.broken : REASONS.failing, detail });
        }
        return screenDraft(base, draft, tests.filter((_, index) => !failures[index]), dropped);
    }
    if (isHarmless(base, tried.suite)) {
        // Where the command names no tests, only a kill can show that they ran.
        const unseen = base.reference.runners.length === 0 ? [] : tests.filter((_, index) => tried.results[index]?.length === 0);
        return unseen.length === 0 ? tried : drop(unseen, REASONS.uncollected);
    }
    const isAssertion = reference.runners.length === 0 && /assert/i.test(reference.output) && !MISWRITTEN.test(reference.output);
    const reason = tried.suite.tests.length > 0 ? REASONS.disruptive : isAssertion ? REASONS.failing : REASONS.broken;
    if (tests.length === 1)
        return drop(tests, reason, reference.output);
    const alone = await Promise.all(tests.map((test) => screenDraft(base, draft, [test], dropped)));
    const sound = tests.filter((_, index) => alone[index]);
    return sound.length < tests.length
        ? screenDraft(base, draft, sound, dropped)
        : drop(tests.slice(-1), reason, reference.output);
}
/** Keeps those of the passing tests that steadily kill one of the mutants, and proves it again without the others. */
async function proveDraft(base, draft, passing, files, dropped) {
    const { outcomes, flaky } = await (0,mutants/* tryMutants */.o)(passing.suite, files);
    const kills = [...outcomes.values()].filter(score/* isKill */.pc);
    const killers = new Set(kills.map((outcome) => outcome.killedBy));
    const hasAny = (index, matches) => passing.results[index]?.some(({ id }) => matches(id));
    const steady = passing.tests.filter((_, index) => !hasAny(index, (id) => flaky.includes(id)));
    const named = passing.tests.filter((test, index) => steady.includes(test) && hasAny(index, (id) => killers.has(id)));
    // A hang, a crash or a bare exit code names no killer.
    const kept = named.length > 0 || kills.length === 0 ? named : await leanest(base, draft, steady, files, kills.length);
    if (kept.length === passing.tests.length)
        return { ...passing, outcomes };
    for (const test of passing.tests.filter((candidate) => !kept.includes(candidate))) {
        dropped.push({ test, reason: steady.includes(test) ? REASONS.idle : REASONS.flaky });
    }
    const lean = await screenDraft(base, draft, kept, dropped);
    const proven = lean &&
        (await proveDraft(base, draft, lean, (0,mutation_select/* keepMutants */.Ky)(files, ({ id }) => (0,score/* isKill */.pc)(outcomes.get(id))), dropped));
    const invalid = [...outcomes].filter(([, outcome]) => outcome.status === 'invalid');
    return proven && { ...proven, outcomes: new Map([...invalid, ...proven.outcomes]) };
}
/** Tries the tests one at a time, and gives those that add a kill. */
async function leanest(base, draft, tests, files, kills) {
    if (tests.length <= 1)
        return tests;
    const dead = new Set();
    const useful = [];
    for (const test of tests) {
        if (dead.size >= kills)
            break;
        const single = await screenDraft(base, draft, [test], []);
        const tried = single &&
            (await (0,mutants/* tryMutants */.o)(single.suite, (0,mutation_select/* keepMutants */.Ky)(files, ({ id }) => !dead.has(id))));
        const killed = [...(tried?.outcomes ?? [])].filter(([, outcome]) => (0,score/* isKill */.pc)(outcome));
        for (const [id] of killed)
            dead.add(id);
        if (killed.length > 0)
            useful.push(test);
    }
    return useful;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/model/shareable.js
var shareable = __webpack_require__(87517);
// EXTERNAL MODULE: ./build/patch/text.js
var patch_text = __webpack_require__(36522);
;// CONCATENATED MODULE: ./build/mutation/drafts/home.js




function stemOf(file) {
    const { name, dir } = external_node_path_.posix.parse(file);
    return /^(index|__init__|mod|lib)$/.test(name) && dir ? external_node_path_.posix.basename(dir) : name;
}
/** Tests sit beside the code, or else in a folder of their own. */
function testFolder({ source, example }, otherwise) {
    if (example === undefined)
        return otherwise;
    const isApart = /(^|\/)(tests?|__tests__|specs?)\//.test(example) || !example.includes('/');
    return external_node_path_.posix.dirname(isApart ? example : source.path);
}
function pythonModule({ tree, source }) {
    let top = external_node_path_.posix.dirname(source.path);
    const isPackage = tree.read(`${top}/__init__.py`) !== undefined;
    while (top !== '.' && tree.read(`${top}/__init__.py`))
        top = external_node_path_.posix.dirname(top);
    const name = isPackage ? external_node_path_.posix.relative(top, source.path) : source.path.replace(/^(.*\/)?src\//, '');
    return name.replace(/(\/__init__)?\.py$/, '').replaceAll('/', '.');
}
const HOMES = {
    python(setting) {
        const { stem, suffix, example } = setting;
        const name = example?.endsWith('_test.py') ? `${stem}_${suffix}_test.py` : `test_${stem}_${suffix}.py`;
        const hint = `Import it from ${pythonModule(setting)}.`;
        return { path: external_node_path_.posix.join(testFolder(setting, 'tests'), name), fallback: example, hint };
    },
    javascript(setting) {
        const { source, stem, suffix, example = `a.test${external_node_path_.posix.extname(source.path)}` } = setting;
        const [, prefix = '', ending = ''] = /^(test[-_])?.*?((?:[._-](?:test|spec))?\.\w+)$/.exec(external_node_path_.posix.basename(example)) ?? [];
        const folder = testFolder(setting, external_node_path_.posix.dirname(source.path));
        const specifier = external_node_path_.posix.relative(folder, source.path).replace(/^(?!\.\.\/)/, './');
        const hint = `Import it from ${specifier}, in the way the existing tests import.`;
        return { path: external_node_path_.posix.join(folder, `${prefix}${stem}-${suffix}${ending}`), fallback: setting.example, hint };
    },
    go: ({ source, stem, suffix }) => ({
        path: external_node_path_.posix.join(external_node_path_.posix.dirname(source.path), `${stem}_${suffix}_test.go`),
        hint: `Use ${/^package \w+/m.exec(source.text)?.[0] ?? 'the same package'}.`,
    }),
    rust: ({ source, stem, suffix }) => ({
        path: source.path,
        fallback: source.path.replace(/(^|\/)src\/.*$|[^/]+$/, `$1tests/${stem}_${suffix}.rs`),
        hint: 'Write only a test module, with "use super::*;".',
    }),
    java: ({ source, stem, suffix }) => ({
        path: external_node_path_.posix.join(external_node_path_.posix.dirname(source.path).replace(/(^|\/)src\/main\//, '$1src/test/'), `${stem}${suffix}Test.java`),
        hint: 'Use the same package.',
    }),
};
function nearestTest(source, testFiles, textOf) {
    const stem = stemOf(source).toLowerCase();
    const folders = source.split('/');
    const closeness = (file) => (external_node_path_.posix.basename(file).toLowerCase().includes(stem) ? 4 : 0) +
        file.split('/').findIndex((folder, depth) => folder !== folders[depth]) * 2;
    const holdsTests = (file) => /\b(it|test)(\.\w+)?\(|def test|func Test|#\[test|@Test/.test(textOf(file));
    return testFiles
        .filter((file) => (0,parse/* languageOf */.e)(file) && (0,expressions/* familyOfFile */.Cl)(file) === (0,expressions/* familyOfFile */.Cl)(source))
        .sort((a, b) => closeness(b) - closeness(a))
        .find(holdsTests);
}
function homeFor(tree, source, testFiles, suffix) {
    const textOf = (file) => (0,patch_text/* decode */.D4)(tree.read(file)?.bytes ?? Buffer.alloc(0)).text;
    const example = nearestTest(source.path, testFiles, textOf);
    return {
        example: example === undefined ? undefined : { path: example, text: textOf(example) },
        fallback: undefined,
        suffix,
        ...HOMES[(0,expressions/* familyOfFile */.Cl)(source.path)]({ tree, source, stem: stemOf(source.path), suffix, example }),
    };
}

;// CONCATENATED MODULE: ./build/modes/strengthen-briefs.js





const SURVIVORS_A_PROMPT = 6;
const MOST_LESSONS = 3;
/** Decides what each request shows the model. */
class Briefs {
    sent = new Set();
    #suite;
    #files;
    #examples;
    #context;
    #timesAsked = new Map();
    #lessons = new Map();
    #requests = 0;
    constructor(suite, files) {
        const { checkout, options } = suite.lab;
        const isShown = (0,shareable/* mayShow */.dn)(checkout, options);
        this.#suite = suite;
        this.#files = files.filter(({ path }) => isShown(path));
        this.#examples = suite.testFiles.filter(isShown);
        this.#context = (0,shareable/* contextFiles */.XW)(checkout, options).map((path) => ({ path, text: (0,mutants_suite/* textIn */.r7)(checkout, path) }));
    }
    /** Spreads a round's samples over the files and their survivors, those least asked about first. */
    nextRound(outcomes) {
        const asked = (survivors) => Math.min(...survivors.map(({ id }) => this.#timesAsked.get(id) ?? 0));
        const groups = this.#files
            .flatMap((file) => {
            const all = (0,score/* survivorsOf */.ts)(file, outcomes).sort((a, b) => asked([a]) - asked([b]));
            const length = Math.ceil(all.length / SURVIVORS_A_PROMPT);
            return Array.from({ length }, (_, rank) => ({ file, rank, survivors: all.splice(0, SURVIVORS_A_PROMPT) }));
        })
            .sort((a, b) => asked(a.survivors) - asked(b.survivors) || a.rank - b.rank);
        const turns = Array.from({ length: this.#suite.lab.options.candidates }, (_, turn) => groups[turn % groups.length]);
        return turns.flatMap((group) => (group ? this.#request(group.file, group.survivors) : []));
    }
    learn({ path }, lesson) {
        this.#lessons.set(path, new Set(this.#lessons.get(path)).add(lesson));
    }
    #request(file, survivors) {
        const { lab, reference } = this.#suite;
        const index = this.#requests++;
        const ids = survivors.map(({ id }) => id);
        const identity = JSON.stringify([index, ids, reference.tests.length]);
        const suffix = (0,external_node_crypto_.createHash)('sha256').update(identity).digest('hex').slice(0, 5);
        const home = homeFor(lab.checkout, file, this.#examples, suffix);
        for (const id of ids)
            this.#timesAsked.set(id, (this.#timesAsked.get(id) ?? 0) + 1);
        for (const shown of [file, home.example, ...this.#context])
            if (shown)
                this.sent.add(shown.path);
        const brief = {
            ...home,
            source: file,
            survivors,
            runner: reference.tests.find((test) => test.file === home.example?.path)?.runner ?? reference.runners[0],
            context: this.#context,
            task: lab.options.task,
            lessons: [...(this.#lessons.get(file.path) ?? [])].slice(-MOST_LESSONS),
        };
        return { file, home, brief, index };
    }
}

;// CONCATENATED MODULE: ./build/modes/strengthen-writer.js













const mentions = (text, { name }) => text
    .split(name)
    .slice(1)
    .some((rest) => !/^\w/.test(rest));
/** Asks a model for tests, round by round, and keeps those that prove their worth. */
class TestWriter {
    /** The project with the tests kept so far. */
    suite;
    outcomes;
    possibleBugs = [];
    equivalentClaims = new Map();
    dropped = new Map();
    briefs;
    #model;
    #files;
    #seen = new Set();
    constructor(model, suite, files, outcomes) {
        this.suite = suite;
        this.outcomes = outcomes;
        this.#model = model;
        this.#files = files;
        this.briefs = new Briefs(suite, files);
    }
    /** Gives the number of tests kept, or nothing if no survivor may be shown. */
    async round() {
        const { lab } = this.suite;
        const requests = this.briefs.nextRound(this.outcomes);
        if (requests.length === 0)
            return undefined;
        lab.emit({
            type: 'stage',
            text: `Asking ${this.#model.names.join(', ')} for ${(0,words/* plural */.LS)(requests.length, 'test file')}`,
        });
        const asked = requests.map((request) => {
            const { brief, index } = request;
            const answer = this.#model.ask({ prompt: (budget) => testsPrompt(brief, budget), index, signal: lab.signal });
            // It is awaited only when its turn comes.
            answer.catch(() => undefined);
            return { request, answer };
        });
        // Replies are judged in the order of the requests, so that their timing changes nothing.
        let kept = 0;
        const answers = [];
        for (const { request, answer: coming } of asked) {
            const answer = await coming;
            answers.push(answer);
            if (answer.kind === 'text')
                kept += await this.#consider(request, answer.text);
            else
                this.#count('requests got no reply');
        }
        const [first] = answers;
        const isFirstRound = requests[0]?.index === 0;
        if (isFirstRound && first?.kind === 'lost' && answers.every(({ kind }) => kind === 'lost')) {
            throw new errors/* UserError */.y(`No request got a reply. ${first.reason}`);
        }
        return kept;
    }
    async #consider(request, text) {
        const { file, home, brief } = request;
        const { code, bugs, equivalent } = readTestsReply(text);
        for (const [number, claim] of equivalent) {
            const survivor = brief.survivors[number - 1];
            if (survivor)
                this.equivalentClaims.set(survivor.id, claim);
        }
        const identity = `${file.path}\n${code}`;
        const source = await (0,plain/* parsePlain */.eE)(file.path, file.text);
        if (!source || this.#seen.has(identity))
            return 0;
        this.#seen.add(identity);
        // The patches of shards are joined unseen, which is safe only for new files.
        const isFree = (path) => !this.suite.lab.options.shard || !this.suite.tree.read(path);
        let dropped = [];
        let objections = ['replies held no test'];
        let proven;
        let written = [];
        for (const path of [home.path, home.fallback ?? []].flat().filter(isFree)) {
            const draft = await createDraft(path, await repair(code, home, path, file), (0,mutants_suite/* textIn */.r7)(this.suite.tree, path), home.suffix);
            if (!draft?.tests.length)
                break;
            written = draft.tests;
            const verdicts = written.map((test) => bugs.some((bug) => mentions(bug, test)) ? 'were in doubt' : objectionTo(test, draft, source, file.path));
            objections = verdicts.flatMap((verdict) => verdict ?? []);
            dropped = [];
            const passing = await screenDraft(this.suite, draft, written.filter((_, index) => !verdicts[index]), dropped);
            proven = passing && (await this.#prove(request, draft, passing, source, dropped));
            const mayRunElsewhere = ({ reason }) => reason === REASONS.uncollected || reason === REASONS.broken || (reason === REASONS.idle && !brief.runner);
            if (proven || dropped.length === 0 || !dropped.every(mayRunElsewhere))
                break;
        }
        for (const bug of bugs)
            this.#suspect(file, bug, written.find((test) => mentions(bug, test)));
        for (const reason of objections)
            this.#count(reason);
        for (const drop of dropped)
            this.#learn(file, drop);
        if (proven)
            await this.#keep(file, proven);
        return proven?.tests.length ?? 0;
    }
    async #prove(request, draft, passing, source, dropped) {
        const alive = this.#alive((path) => path === request.file.path);
        const proven = await proveDraft(this.suite, draft, passing, alive, dropped);
        const { brief, index, file } = request;
        if (!proven || (brief.task === undefined && !(0,plain/* descend */.Xn)(source).some(plain/* isProse */.y6)))
            return proven;
        const code = proven.tests.map((test) => test.code).join('\n\n');
        const { signal } = this.suite.lab;
        const review = await this.#model.ask({ prompt: (budget) => reviewPrompt(brief, code, budget), index, signal });
        const doubts = review.kind === 'text' ? readTestsReply(review.text).bugs : [];
        const sound = proven.tests.filter((test) => {
            const doubt = doubts.find((bug) => mentions(bug, test));
            if (doubt)
                this.#suspect(file, doubt, test);
            if (doubt)
                this.#count('were in doubt');
            return !doubt;
        });
        if (sound.length === proven.tests.length)
            return proven;
        const rest = await screenDraft(this.suite, draft, sound, dropped);
        return rest && proveDraft(this.suite, draft, rest, alive, dropped);
    }
    async #keep(file, { suite, outcomes }) {
        const { tests, testFiles } = this.suite;
        const elsewhere = await (0,mutants/* tryMutants */.o)(suite, this.#alive((path) => path !== file.path));
        for (const [id, outcome] of [...outcomes, ...elsewhere.outcomes]) {
            if (outcome.status !== 'unreached' && !(0,score/* isKill */.pc)(this.outcomes.get(id)))
                this.outcomes.set(id, outcome);
        }
        this.suite = { ...suite, tests: [...tests, ...suite.tests], testFiles, partial: false };
    }
    #alive(isWanted) {
        return (0,mutation_select/* keepMutants */.Ky)(this.#files, ({ id, file }) => isWanted(file) && (0,score/* isAlive */._n)(this.outcomes.get(id)));
    }
    #learn(file, { test, reason, detail = '' }) {
        this.#count(reason);
        const lines = detail.split('\n').map((line) => line.trim());
        const gist = (0,words/* clip */.$Q)(lines.find((line) => /error|assert|expect|want/i.test(line)) ?? lines[0] ?? '', 200);
        if (reason === REASONS.failing)
            this.#suspect(file, `It fails on the current code: ${gist}`, test);
        // Any other output may come from tests that the model must not see.
        const isOwnOutput = reason === REASONS.failing || this.suite.lab.options.holdoutFiles.length === 0;
        if (gist && isOwnOutput)
            this.briefs.learn(file, `${test.name}: ${gist}`);
    }
    #suspect({ path }, reason, test) {
        const bug = { file: path, test: test?.name ?? '', reason, source: (0,words/* clip */.$Q)(test?.code ?? '', 2000) };
        const isKnown = this.possibleBugs.some((known) => known.file === path && known.reason === reason && known.test === bug.test);
        if (!isKnown)
            this.possibleBugs.push(bug);
    }
    #count(reason) {
        this.dropped.set(reason, (this.dropped.get(reason) ?? 0) + 1);
    }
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
