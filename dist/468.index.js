export const id = 468;
export const ids = [468,328];
export const modules = {

/***/ 82328:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19473);

/** Checks the endpoint, the key and the model without spending a token. */
async function connect(options, { redact, signal }) {
    if (!options.endpoint)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y('Input endpoint is empty. Set it to an OpenAI-compatible base URL.');
    const url = new URL(options.endpoint);
    if (url.username || url.password) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y('Input endpoint holds a user name or password. Take it out, and give the key as api-key.');
    }
    if (/[^ -~]/.test(options.apiKey ?? '')) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y('Input api-key holds a line break or a character that no key has. Copy the key again.');
    }
    // These load the `openai` package, which a run without an endpoint never needs.
    const { createClient } = await Promise.all(/* import() */[__webpack_require__.e(49), __webpack_require__.e(752), __webpack_require__.e(279)]).then(__webpack_require__.bind(__webpack_require__, 59279));
    const { discover } = await Promise.all(/* import() */[__webpack_require__.e(49), __webpack_require__.e(531)]).then(__webpack_require__.bind(__webpack_require__, 58531));
    const { createModel } = await Promise.all(/* import() */[__webpack_require__.e(49), __webpack_require__.e(454)]).then(__webpack_require__.bind(__webpack_require__, 14454));
    const client = createClient(url, options.apiKey);
    try {
        return createModel(client, await discover(client, url, options, signal), options, redact);
    }
    catch (error) {
        throw error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y ? new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y(redact(error.message)) : error;
    }
}


/***/ }),

/***/ 41468:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Asker: () => (/* binding */ Asker)
});

// EXTERNAL MODULE: ./build/checks/roles.js
var roles = __webpack_require__(30157);
// EXTERNAL MODULE: ./build/model/connect.js
var connect = __webpack_require__(82328);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/patch/labels.js

function createNames(tree, { shown, directory, root }) {
    const listed = new Set(tree.paths);
    function resolve(name) {
        const slashed = listed.has(name) ? name : name.replaceAll('\\', '/');
        const path = external_node_path_.posix.normalize(slashed.startsWith(`${root}/`) && root ? slashed.slice(root.length + 1) : slashed);
        const local = external_node_path_.posix.join(directory, path);
        if (shown.includes(path) || external_node_path_.posix.isAbsolute(path))
            return path;
        const known = (shown.includes(local) ? [local] : [path, local]).find((spelling) => listed.has(spelling));
        const endings = () => shown.filter((full) => full.endsWith(`/${path}`));
        return known ?? (endings().length === 1 ? endings()[0] : undefined) ?? path;
    }
    function labelled(line) {
        if (line.length > 400)
            return undefined;
        const text = line
            .replace(/^<(?:file )?(?:path|name)="(.+)">$/, '$1')
            .replace(/^\s*(#+|\/\/|\/\*|<!--|[-*] |\d+\. )\s*|\s*(\*\/|-->)\s*$/g, '')
            .replace(/[`*"']/g, '')
            .replace(/^\s*((new|updated|fixed|corrected) )?(file ?(name|path)?|path)\s*:\s*/i, '')
            .replace(/( \([\w ,-]+\))?:?\s*$/, '')
            .trim();
        const path = resolve(text);
        const looksLikePath = /^[^\s:=;,<>]*[^\s.]\.[a-z]\w{0,9}$|^[\w.@-]*(\/[\w.@-]+)+$/i.test(text);
        return text && (listed.has(path) || looksLikePath) ? path : undefined;
    }
    function mentioned(line) {
        const words = line.slice(0, 1000).match(/[^\s`*"',;:]+/g) ?? [];
        const spellings = words
            .flatMap((word) => [word, word.replace(/^\(|[.)]+$/g, '')])
            .filter((word) => /[./]\w/.test(word));
        return [...new Set(spellings.map(resolve).filter((path) => listed.has(path)))];
    }
    return { resolve, labelled, mentioned };
}

// EXTERNAL MODULE: ./build/patch/names.js
var names = __webpack_require__(75289);
// EXTERNAL MODULE: ./build/patch/apply.js
var apply = __webpack_require__(57437);
// EXTERNAL MODULE: ./build/patch/draft.js
var draft = __webpack_require__(2234);
// EXTERNAL MODULE: ./build/patch/file-diff.js
var file_diff = __webpack_require__(52311);
// EXTERNAL MODULE: ./build/patch/refusal.js
var refusal = __webpack_require__(81609);
// EXTERNAL MODULE: ./build/patch/hunk.js
var patch_hunk = __webpack_require__(23285);
// EXTERNAL MODULE: ./build/patch/match.js
var match = __webpack_require__(3360);
// EXTERNAL MODULE: ./build/patch/place.js
var place = __webpack_require__(61670);
;// CONCATENATED MODULE: ./build/patch/revisions.js





/**
 * Applies a reply's diffs in turn. A model that thinks aloud writes a diff and then a better one, so a diff that
 * changes the same lines of the original file as an earlier one takes its place.
 */
function createReviser() {
    const histories = new Map();
    return (bytes, diff, path) => {
        const known = histories.get(path);
        const { original, diffs } = known?.result.equals(bytes) ? known : { original: bytes, diffs: [] };
        const lines = (0,apply/* plainLines */.y1)(original);
        const kept = diffs.filter((earlier) => !revises(diff, earlier, lines));
        const base = kept.length === diffs.length ? bytes : kept.reduce(apply/* applyByContent */.Xg, original);
        const result = (0,apply/* applyByContent */.Xg)(base, diff);
        histories.set(path, { original, diffs: [...kept, diff], result });
        return result;
    };
}
function revises(later, earlier, lines) {
    const original = new Set(lines.map(match/* squeeze */.r));
    const added = new Set(earlier.flatMap((hunk) => hunk.lines.flatMap((line) => ((0,patch_hunk/* isOld */.eD)(line) ? [] : (0,match/* squeeze */.r)(line.text)))));
    const quoted = later.flatMap((hunk) => hunk.lines.filter(patch_hunk/* isOld */.eD).map(({ text }) => (0,match/* squeeze */.r)(text)));
    if (quoted.some((text) => text && added.has(text) && !original.has(text)))
        return false;
    const meet = (a, b) => a.from === a.to || b.from === b.to ? a.from <= b.to && b.from <= a.to : a.from < b.to && b.from < a.to;
    const sameHeader = later.some(({ start }) => start && earlier.some((hunk) => hunk.start === start));
    try {
        const [first, second] = [(0,place/* placeHunks */.r)(lines, earlier), (0,place/* placeHunks */.r)(lines, later)];
        const near = (a, b) => sameHeader && a.from === a.to && b.from === b.to && Math.abs(a.from - b.from) < 6;
        return first.some((a) => second.some((b) => meet(a, b) || near(a, b)));
    }
    catch (error) {
        if (error instanceof refusal/* Unusable */.kO)
            return false;
        throw error;
    }
}

// EXTERNAL MODULE: ./build/patch/lines.js
var lines = __webpack_require__(76274);
;// CONCATENATED MODULE: ./build/patch/search-replace.js




const SEARCH = /^\s*<{4,9} ?(SEARCH|ORIGINAL)>?\s*$/i;
const REPLACE = /^\s*>{4,9} ?(REPLACE|UPDATED)\s*$/i;
const MOST_ROWS = 50;
const DIVIDER = /^\s*={5,9}\s*$/;
/** `body` is what stands between the SEARCH and REPLACE lines. */
function searchAndReplace(bytes, body) {
    const lines = (0,apply/* plainLines */.y1)(bytes);
    const divider = dividerIn(body, lines);
    const [search, replace] = [body.slice(0, divider), body.slice(divider + 1)];
    if (!search.some((line) => line.trim())) {
        if (lines.some((line) => line.trim()))
            throw new refusal/* Unusable */.kO('a SEARCH text is empty, so it shows no place');
        return (0,apply/* spliced */.Zb)(bytes, [{ from: 0, to: lines.length, added: replace.map((text) => ({ text })) }]);
    }
    const isWholeLines = (0,match/* createMatcher */.P)(lines).find(search).length > 0;
    const within = isWholeLines ? undefined : withinLines(lines, search.join('\n'), replace.join('\n'));
    return within ? (0,apply/* spliced */.Zb)(bytes, [within]) : (0,apply/* applyByContent */.Xg)(bytes, [{ lines: asHunk(search, replace) }]);
}
/** A row of `=` may also be the file's own text, as under a heading. The file then tells which row divides. */
function dividerIn(body, lines) {
    const rows = body.flatMap((line, index) => (DIVIDER.test(line) ? index : []));
    const file = (0,match/* createMatcher */.P)(lines);
    const [divider, second] = (rows.length > MOST_ROWS ? [] : rows).filter((row) => {
        if (rows.length === 1 || (row === 0 && lines.length === 0))
            return true;
        const found = (end) => file.find(body.slice(0, end)).length > 0;
        return found(row) && !found(row + 1);
    });
    if (divider === undefined || second !== undefined) {
        throw new refusal/* Unusable */.kO('a SEARCH/REPLACE block has no single ======= line between its two texts');
    }
    return divider;
}
/** For a search text that starts or ends in the middle of a line. */
function withinLines(lines, search, replace) {
    const [before = '', after, ...more] = lines.join('\n').split(search);
    if (after === undefined)
        return undefined;
    if (more.length > 0)
        throw new refusal/* Unusable */.kO(`the text ${JSON.stringify(search.slice(0, 80))} occurs in several places`);
    const splitsWord = (left, right) => /\w/.test(left.slice(-1)) && /^\w/.test(right);
    if (splitsWord(before, search) || splitsWord(search, after))
        return undefined;
    const from = before.split('\n').length - 1;
    const joined = before.slice(before.lastIndexOf('\n') + 1) + replace + (after.split('\n', 1)[0] ?? '');
    return { from, to: from + search.split('\n').length, added: joined.split('\n').map((text) => ({ text })) };
}
function asHunk(search, replace) {
    const marked = (mark, texts) => texts.map((text) => ({ mark, text }));
    let at = 0;
    const changes = (0,lines/* changedSpans */.e)(search, replace).flatMap(({ from, removed, to, added }) => [
        ...marked(' ', search.slice(at, from)),
        ...marked('-', search.slice(from, (at = from + removed))),
        ...marked('+', replace.slice(to, to + added)),
    ]);
    return [...changes, ...marked(' ', search.slice(at))];
}

;// CONCATENATED MODULE: ./build/patch/envelope.js

/** Reads the lines between `*** Begin Patch` and `*** End Patch`. */
function parseEnvelope(lines) {
    const files = [];
    for (const line of lines) {
        const [, verb, name = ''] = /^\*\*\* (Add File|Update File|Delete File|Move to): *(.*\S)/.exec(line) ?? [];
        const file = files.at(-1);
        if (verb === 'Move to' && file)
            file.to = name;
        else if (verb) {
            const [from, to] = [verb === 'Add File' ? null : name, verb === 'Delete File' ? null : name];
            files.push({ from, to, bare: true, hunks: [{ lines: [] }] });
        }
        else if (line.startsWith('@@'))
            file?.hunks.push({ lines: [], heading: line.replace(/^@@(.*@@)?/, '').trim() });
        else if (line.startsWith('*** End of File'))
            Object.assign(file?.hunks.at(-1) ?? {}, { atEnd: true });
        else if (!line.startsWith('*** '))
            file?.hunks.at(-1)?.lines.push((0,patch_hunk/* hunkLine */.Hu)(line));
    }
    return files.map((file) => ({ ...file, hunks: file.hunks.filter(({ lines }) => lines.length > 0) }));
}

// EXTERNAL MODULE: ./build/patch/indent.js
var patch_indent = __webpack_require__(89903);
// EXTERNAL MODULE: ./build/patch/unified.js
var unified = __webpack_require__(49455);
;// CONCATENATED MODULE: ./build/patch/segments.js





const FENCE = /^(\s*)(`{3,}|~{3,})([^`]*)$/;
const ENVELOPE = /^\*\*\* (Begin Patch|(Add|Update|Delete) File:)/;
const startsDiff = (lines, at) => (0,unified/* startsFile */.k)(lines, at) || /^(diff --git |@@ )/.test(lines[at] ?? '');
/** Cuts a reply into edits and blocks of code. `open` tells that the reply ends inside one. */
function segmentsOf(lines, outerLabels = []) {
    const segments = [];
    let [labels, open] = [outerLabels, false];
    const until = (from, isEnd) => {
        let at = from + 1;
        while (at < lines.length && !isEnd(lines[at] ?? ''))
            at++;
        return at;
    };
    for (let at = 0, end = 0; at < lines.length; at = ++end) {
        const line = lines[at] ?? '';
        const [, indent = '', fence, info = ''] = FENCE.exec(line) ?? [];
        if (fence) {
            end = closingFence(lines, at, indent.length, fence);
            const body = lines.slice(at + 1, end).map((text) => (text.startsWith(indent) ? text.slice(indent.length) : text));
            segments.push(...inFence(body, fence, info.trim(), labels));
        }
        else if (SEARCH.test(line)) {
            end = until(at, (text) => REPLACE.test(text) || SEARCH.test(text));
            if (!REPLACE.test(lines[end] ?? ''))
                throw new refusal/* Unusable */.kO('A SEARCH block does not end with ">>>>>>> REPLACE".');
            segments.push({ kind: 'search', labels, body: lines.slice(at + 1, end) });
        }
        else if (ENVELOPE.test(line)) {
            end = until(at, (text) => text.startsWith('*** End Patch'));
            segments.push({ kind: 'diff', labels, diffs: parseEnvelope(lines.slice(at, end)) });
        }
        else if (startsDiff(lines, at)) {
            end = until(at, (text) => /^(```|<\/(patch|diff)>)/.test(text));
            segments.push({ kind: 'diff', labels, diffs: (0,unified/* parseUnified */._)(lines.slice(at, end)) });
            if (/^```\w/.test(lines[end] ?? ''))
                end--;
        }
        else {
            if (line.trim())
                labels = [line, ...labels.slice(0, 2)];
            continue;
        }
        open = end >= lines.length;
        labels = [];
    }
    return { segments, open };
}
/** Passes over the fences of blocks inside this one, and over whatever an edit quotes. */
function closingFence(lines, start, indent, fence) {
    let [depth, quoting, isDiff] = [0, false, false];
    for (let at = start + 1; at < lines.length; at++) {
        const line = lines[at] ?? '';
        isDiff ||= startsDiff(lines, at) || ENVELOPE.test(line);
        if (SEARCH.test(line) || REPLACE.test(line))
            quoting = SEARCH.test(line);
        const [, , marks = '', info = ''] = FENCE.exec(line) ?? [];
        if (quoting || !marks.startsWith(fence) || (0,patch_indent/* indentOf */._)(line).length > indent + (isDiff ? 0 : 1))
            continue;
        if (info.trim())
            depth++;
        else if (depth-- === 0)
            return at;
    }
    return lines.length;
}
function inFence(body, fence, info, above) {
    const labels = /[./]/.test(info) ? [info.replace(/^\w+[: ]\s*((title|file|filename|path)=)?/, ''), ...above] : above;
    const saysDiff = /^(diff|patch|udiff)\b/.test(info);
    const first = body.findIndex((line) => line.trim());
    const opensAsDiff = [first, first + 1].some((at) => startsDiff(body, at) || ENVELOPE.test(body[at] ?? ''));
    const isEdit = opensAsDiff || body.some((line, at) => SEARCH.test(line) || (saysDiff && startsDiff(body, at)));
    if (opensAsDiff && saysDiff && !body.some((line) => ENVELOPE.test(line) || SEARCH.test(line))) {
        return [{ kind: 'diff', labels: [...body.slice(0, 1), ...labels], diffs: (0,unified/* parseUnified */._)(body) }];
    }
    if (isEdit)
        return segmentsOf(body, labels).segments;
    if (saysDiff)
        return [{ kind: 'diff', labels, diffs: (0,unified/* parseUnified */._)(['@@', ...body]) }];
    return [{ kind: 'code', labels, body, fence }];
}

// EXTERNAL MODULE: ./build/patch/outline.js
var outline = __webpack_require__(63659);
;// CONCATENATED MODULE: ./build/patch/whole-file.js






const COMMENT = /^\s*(\/\/|#|\/\*|\{\/\*|<!--|--|\(|\[)/;
const ELISION = [
    /^\W*(\.\.\.|…)|(\.\.\.|…)\W*$/,
    /\b(rest|remainder) of (the |your |this )?(\w+ )?(file|code|class|module|function|method|implementation)/i,
    /\b(existing|other|remaining|previous|original) (code|functions|methods|imports|implementation)\b/i,
    /^\W*(\w+ ){0,4}(unchanged|omitted|as before|remains? the same|not shown)\W*$/i,
];
const IMPORT = /^(import|from|use|package)\s|\brequire\(/;
const isElision = (line) => /^\s*…\s*$|^\.\.\.\s*$/.test(line) ||
    (line.length < 200 && COMMENT.test(line) && ELISION.some((pattern) => pattern.test(line)));
const filled = (lines) => lines.map(match/* squeeze */.r).filter(Boolean);
const namesIn = (lines) => lines.flatMap((line) => (0,outline/* definedName */.B)(line) ?? []);
/**
 * A block of code that stands for a file. If it is the whole file, it replaces it. If it is some of the file's
 * definitions, it replaces those. No code is lost because a reply did not bother to repeat it.
 */
function rewrite(bytes, written) {
    const old = (0,apply/* plainLines */.y1)(bytes);
    const block = written.map((line) => unmasked(line, old));
    const known = new Set(old.map(match/* squeeze */.r));
    const elided = (line) => isElision(line) && !known.has((0,match/* squeeze */.r)(line));
    if (!block.some(elided) && isComplete(old, block))
        return (0,apply/* spliced */.Zb)(bytes, differences(old, block));
    if (filled(old).join('\n').includes(filled(block).join('\n')))
        return bytes;
    return (0,apply/* spliced */.Zb)(bytes, differences(old, withDefinitions(old, block, elided)));
}
/** The prompt shows `***` in place of a secret. A line that comes back so is the file's own. */
function unmasked(line, old) {
    const [head = '', tail, more] = line.split('***');
    if (tail === undefined || more !== undefined || !/\w/.test(head) || old.includes(line))
        return line;
    return old.find((real) => real.startsWith(head) && real.endsWith(tail)) ?? line;
}
/** How much a block that names no file has in common with this one. */
function likeness(bytes, block) {
    const old = (0,apply/* plainLines */.y1)(bytes);
    const [names, known] = [new Set(namesIn(old)), new Set(filled(old))];
    const shared = filled(block).filter((line) => line.length > 8 && known.has(line));
    return 3 * namesIn(block).filter((name) => names.has(name)).length + shared.length;
}
/** Models do not keep white space at the ends of lines or of the file, so such a difference is no change. */
function differences(old, fresh) {
    const keys = (lines) => lines.slice(0, lines.findLastIndex((line) => line.trim()) + 1).map((line) => line.trimEnd());
    return (0,lines/* changedSpans */.e)(keys(old), keys(fresh)).map(({ from, removed, to, added }) => ({
        from,
        to: from + removed,
        added: fresh.slice(to, to + added).map((text) => ({ text })),
    }));
}
function isComplete(old, block) {
    const code = (lines) => filled(lines.filter((line) => !/^\s*(\/\/|#|\/?\*)/.test(line)));
    const [before, after] = [code(old), code(block)];
    const [oldNames, newNames] = [new Set(namesIn(old)), new Set(namesIn(block))];
    const lost = [...oldNames].filter((name) => !newNames.has(name));
    const gained = [...newNames].filter((name) => !oldNames.has(name));
    const words = new Set(block.join(' ').match(/[\w$]+/g));
    const keepsEnds = before[0] === after[0] && before.at(-1) === after.at(-1);
    // A definition may go on purpose, if nothing uses it and the file around it is there.
    const deliberate = keepsEnds && lost.length === 1 && after.length >= before.length * 0.8;
    if (lost.some((name) => words.has(name)) || (lost.length > gained.length && !deliberate))
        return false;
    if (lost.length > 0 && lost.length === oldNames.size)
        return keepsEnds;
    if (oldNames.size === 0)
        return before.length <= 3 || after.length > before.length * 0.6;
    // What surrounds the definitions, such as imports and exports, must not be missing altogether.
    const [[oldHead, oldTail], [head, tail]] = [margins(old), margins(block)];
    return (code(oldHead).length === 0 || code(head).length > 0) && (code(oldTail).length === 0 || code(tail).length > 0);
}
function margins(lines) {
    const definitions = (0,outline/* definitionsIn */.kM)(lines);
    const end = definitions.reduce((last, { end }) => Math.max(last, end), 0);
    return [lines.slice(0, definitions[0]?.line), lines.slice(end)];
}
function withDefinitions(old, block, elided) {
    const partial = new refusal/* Unusable */.kO('the block holds only a part of the file, and no complete definition that the file has');
    const result = [...old];
    const known = new Set(old.map(match/* squeeze */.r));
    const [imports, helpers] = [[], []];
    let firstReplaced = Infinity;
    for (let at = 0; at < block.length; at++) {
        const line = block[at] ?? '';
        if (!line.trim() || elided(line) || /^\s*(\/\/|#|\/?\*|@)/.test(line))
            continue;
        const { start, end } = (0,outline/* blockAt */.Vb)(block, at);
        const [name, body] = [(0,outline/* definedName */.B)(line), block.slice(at, end)];
        const [target, second] = name ? (0,outline/* definitionsIn */.kM)(result, name) : [];
        if (second)
            throw new refusal/* Unusable */.kO(`the block holds only a part of the file, and ${second.name} is defined more than once`);
        if (target) {
            const replaced = result.slice(target.line, target.end);
            const inner = new Set(namesIn(body));
            // A class with only some of its methods: go on with the lines inside it.
            if (namesIn(replaced).some((member) => !inner.has(member)))
                continue;
            if (body.some(elided) || body.length < Math.min(2, replaced.length))
                throw partial;
            const reindent = (0,patch_indent/* reindenter */.z)([[{ mark: '-', text: line }, replaced[0] ?? '']]);
            result.splice(target.line, replaced.length, ...body.map(reindent));
            firstReplaced = Math.min(firstReplaced, target.start);
        }
        else if (body.every((text) => known.has((0,match/* squeeze */.r)(text))))
            continue;
        else if (body.some(elided) || /^\s/.test(line))
            throw partial;
        else if (IMPORT.test(line))
            imports.push(...body);
        else if (name)
            helpers.push(...block.slice(start, end).filter((text) => !elided(text)), '');
        else
            throw partial;
        at = end - 1;
    }
    if (firstReplaced === Infinity)
        throw partial;
    const holder = (0,outline/* definitionsIn */.kM)(result).find(({ end }) => end > firstReplaced)?.start ?? firstReplaced;
    result.splice(holder, 0, ...helpers);
    const lastImport = result.slice(0, holder).findLastIndex((line) => IMPORT.test(line));
    result.splice(lastImport < 0 ? holder : (0,outline/* blockAt */.Vb)(result, lastImport).end, 0, ...imports);
    return result;
}

;// CONCATENATED MODULE: ./build/patch/reply.js









const NOTHING = Buffer.alloc(0);
/** Reads diffs, search/replace blocks, `*** Begin Patch` and whole files. `cutOff`: the token limit ended the reply. */
function readReply({ text, cutOff }, tree, setting) {
    return (0,draft/* drafted */.X)(tree, (draft) => {
        if (text.length > refusal/* LIMITS */.b1.replyCharacters) {
            throw new refusal/* Unusable */.kO(`The reply is longer than the limit of ${refusal/* LIMITS */.b1.replyCharacters} characters.`);
        }
        const lines = text.split(/\r?\n/);
        const { segments, open } = segmentsOf(lines);
        if (cutOff && (open || segments.length === 0)) {
            throw new refusal/* Unusable */.kO('The token limit cut the reply off. Raise max_tokens in request-options if this is common.');
        }
        if (segments.length > refusal/* LIMITS */.b1.replyBlocks) {
            throw new refusal/* Unusable */.kO(`The reply holds more than the limit of ${refusal/* LIMITS */.b1.replyBlocks} blocks.`);
        }
        const reader = { draft, names: createNames(tree, setting), shown: setting.shown, apply: createReviser() };
        if (segments.length === 0)
            segments.push(unfenced(lines, reader.names));
        const hasEdits = segments.some(({ kind }) => kind !== 'code');
        const seen = new Set();
        let last;
        for (const segment of segments) {
            if (segment.kind === 'code') {
                last = applyCode(segment, reader, hasEdits) ?? last;
                continue;
            }
            last = nameIn(segment.labels, reader.names) ?? last;
            // Replies often repeat an edit in a summary.
            const key = JSON.stringify(segment.kind === 'diff' ? segment.diffs : [last, segment.body]);
            if (seen.has(key))
                continue;
            seen.add(key);
            if (segment.kind === 'search')
                edit(draft, last ?? onlyFit(segment.body, reader), (old) => searchAndReplace(old, segment.body));
            else
                applyDiffs(segment, reader, last);
        }
        if (!hasEdits && !last)
            throw new refusal/* Unusable */.kO('The reply holds no diff, no SEARCH/REPLACE block and no file.');
    });
}
/** A reply of nothing but code, perhaps under its file's name. */
function unfenced(lines, names) {
    const start = lines.findIndex((line) => line.trim());
    const named = names.labelled(lines[start] ?? '') !== undefined;
    const body = lines.slice(named ? start + 1 : start);
    return { kind: 'code', labels: named ? lines.slice(start, start + 1) : [], body };
}
function nameIn(labels, names) {
    const [only, second] = names.mentioned(labels[0] ?? '');
    return labels.map(names.labelled).find(Boolean) ?? (second ? undefined : only);
}
function edit(draft, path, change) {
    if (!path)
        throw new refusal/* Unusable */.kO('An edit names no file, and does not fit exactly one of those shown.');
    const old = draft.read(path);
    if (old?.mode === '120000')
        throw new refusal/* Unusable */.kO(`${path} is a symbolic link.`);
    const bytes = (0,file_diff/* inFile */.s)(old ? path : `${path}, which does not exist`, () => change(old?.bytes ?? NOTHING, path));
    draft.write(path, { bytes, mode: old?.mode ?? '100644' });
}
/** The one file among those shown that a block without a name can mean. */
function onlyFit(block, { draft, shown }, least = 0) {
    const [best, next] = shown
        .map((path) => ({ path, score: likeness(draft.read(path)?.bytes ?? NOTHING, block) }))
        .sort((a, b) => b.score - a.score);
    return best && best.score >= least && best.score > (next ? next.score * 2 : -1) ? best.path : undefined;
}
function applyDiffs({ diffs }, reader, named) {
    const dialect = { apply: reader.apply, resolve: reader.names.resolve };
    for (const diff of diffs) {
        if (diff.from !== undefined || diff.to !== undefined)
            (0,file_diff/* applyFileDiff */.y)(reader.draft, diff, dialect);
        else {
            const quoted = diff.hunks.flatMap(({ lines }) => lines.map(({ text }) => text));
            edit(reader.draft, named ?? onlyFit(quoted, reader), (old, path) => reader.apply(old, diff.hunks, path));
        }
    }
}
/** Gives the file that the block stands for. Beside real edits, a block counts only as a new file under its name. */
function applyCode({ labels, body, fence }, reader, hasEdits) {
    const { draft, names } = reader;
    const [first = ''] = body;
    const inside = names.labelled(first);
    const isComment = /^\s*(#|\/[/*]|<!--)/.test(first);
    const ownName = inside && !first.startsWith('#!') && (isComment || draft.read(inside)) ? inside : undefined;
    const label = names.labelled(labels[0] ?? '');
    const stated = [label, ownName].find((path) => path && draft.read(path)) ?? label ?? ownName;
    const old = stated ? draft.read(stated) : undefined;
    if (hasEdits && (old ? !label : !stated))
        return undefined;
    const resembles = (path) => likeness(draft.read(path)?.bytes ?? NOTHING, body) >= 2;
    const mentioned = names.mentioned(labels[0] ?? '').filter(resembles);
    const path = stated ?? (mentioned.length === 1 ? mentioned[0] : onlyFit(body, reader, 2));
    if (!path)
        return undefined;
    edit(draft, path, (bytes) => {
        const lines = (0,apply/* plainLines */.y1)(bytes);
        const block = ownName && first !== lines[0] ? body.slice(body[1]?.trim() ? 1 : 2) : body;
        const hasFence = (some) => some.some((line) => fence && line.startsWith(fence));
        if (hasFence(lines) && !hasFence(block))
            throw new refusal/* Unusable */.kO("the file's own ``` lines end the block too early");
        if (!block.some((line) => line.trim()) && lines.length > 0)
            throw new refusal/* Unusable */.kO('the block is empty');
        return rewrite(bytes, block);
    });
    return path;
}

// EXTERNAL MODULE: ./build/words.js
var words = __webpack_require__(39181);
;// CONCATENATED MODULE: ./build/model/clues.js


const INSTALLED = /(^|\/)(node_modules|site-packages|dist-packages|\.cargo|rustc|pkg\/mod|lib\/python[\d.]+)\//;
/** The project's files that stack frames, compiler messages or a sentence name, in order. */
function mentionsIn(text, index, { root, directory }) {
    const plain = root ? text.replaceAll(`${root}/`, ' ') : text;
    const places = plain.matchAll(/(?<![^\s"'`(<:=,])([^\s"'`(<:=,]{1,300}\.[a-z]\w{0,9})(?:(?::\[?|\(|", line )(\d+))?/gi);
    return [...places].flatMap(([, written = '', line]) => {
        const name = external_node_path_.posix.normalize(written.replaceAll('\\', '/'));
        if (INSTALLED.test(name))
            return [];
        const direct = [external_node_path_.posix.join(directory, name), name].find((path) => index.has(path));
        const path = direct ?? index.endingIn(name, `${directory}/`)[0];
        return path ? { path, line: line ? Number(line) : undefined } : [];
    });
}
/** The lines of a failing test: found by its stated line, or else by its name. */
function linesOfTest({ name, line }, { lines }) {
    // Parameters and subtests follow the name that the source has.
    const stems = [name, name.replace(/[[(/].*/s, ''), name.replace(/.*(::|\.| > )/s, '')].filter((stem) => stem.length > 2);
    const declares = (text, stem) => {
        const at = text.indexOf(stem);
        return at > 0 && /^[\s'"`]$/.test(text.charAt(at - 1)) && /^[('"`<]/.test(text.slice(at + stem.length));
    };
    const found = stems
        .map((stem) => lines.flatMap((text, index) => (declares(text, stem) ? index : [])))
        .find((indexes) => indexes.length > 0);
    const nearest = found?.sort((a, b) => Math.abs(a - (line ?? 0)) - Math.abs(b - (line ?? 0)))[0];
    const start = nearest ?? (line ? line - 1 : undefined);
    return start === undefined ? undefined : (0,outline/* blockAt */.Vb)(lines, start);
}
const identifiersIn = (text) => new Set(text.match(/[A-Za-z_$][\w$]+/g));
/** `parseHTTPDates` gives parse, http and date. */
function wordsIn(text) {
    const words = new Set(text.match(/[A-Z]{3,}(?![a-z])|[A-Za-z][a-z]{2,}/g));
    return new Set([...words].map((word) => word.toLowerCase().replace(/(?<=\w{3})(ing|ed|es|s|e)$/, '')));
}
/** What a file's name says of its subject: the same for `parser.py`, `test_parser.py` and `parser/index.ts`. */
function subjectOf(path) {
    const name = path.replace(/\/(src\/)?(index|__init__|mod|lib|main|tests?)\.\w+$/, '');
    return name
        .slice(name.lastIndexOf('/') + 1)
        .replace(/\..*|^[Tt]est_?|([-_](tests?|spec)|Tests?|IT)(?=\.)/g, '')
        .replace(/[-_]/g, '')
        .toLowerCase();
}

// EXTERNAL MODULE: ./build/model/fix-prompt.js + 1 modules
var fix_prompt = __webpack_require__(15195);
// EXTERNAL MODULE: ./build/syntax/parse.js
var parse = __webpack_require__(19565);
;// CONCATENATED MODULE: ./build/model/imports.js


function createIndex(paths) {
    const group = (names, key) => {
        const groups = new Map();
        for (const name of names)
            (groups.get(key(name)) ?? groups.set(key(name), []).get(key(name)))?.push(name);
        return groups;
    };
    const base = (path) => path.slice(path.lastIndexOf('/') + 1);
    const [listed, byName, byFolder] = [new Set(paths), group(paths, base), group(paths, (path) => external_node_path_.posix.dirname(path))];
    const foldersByName = group(byFolder.keys(), base);
    const common = (a, b) => a.split('/').findIndex((part, index) => part !== b.split('/')[index]);
    const related = (a, b) => `/${a}`.endsWith(`/${b}`) || b.endsWith(`/${a}`);
    return {
        has: (path) => listed.has(path),
        endingIn: (tail, near) => (byName.get(base(tail)) ?? [])
            .filter((path) => related(path, tail))
            .map((path) => ({ path, fit: Math.min(path.length, tail.length) * 100 + common(path, near) }))
            .sort((a, b) => b.fit - a.fit || a.path.length - b.path.length)
            .map(({ path }) => path),
        inFolder: (folder) => byFolder.get(folder) ?? [],
        folderFor: (name) => (foldersByName.get(base(name)) ?? [])
            .filter((folder) => related(folder, name))
            .sort((a, b) => b.length - a.length)[0],
    };
}
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1] ?? '');
const first = (tails, near, index) => tails.flatMap((tail) => index.endingIn(tail, near).filter((path) => path.length >= tail.length)).slice(0, 1);
const siblings = (folder, extension, index) => index.inFolder(folder).filter((path) => path.endsWith(extension) && !path.endsWith('_test.go'));
const SCRIPT_ENDINGS = ['.ts', '.tsx', '.js', '.jsx', '.mjs', '.cjs', '.mts', '.cts', '.vue', '.svelte', '.json'];
const javascript = (path, text, index) => captures(text, /\b(?:from|import|require|mock)\s*\(?\s*['"]([^'"\n]+)['"]/g).flatMap((specifier) => {
    const spellings = (name) => {
        const stem = name.replace(/\.[cm]?jsx?$|\/$/, '');
        const folder = external_node_path_.posix.basename(stem);
        const stems = [
            stem,
            ...['index', 'src/index', 'lib/index', `lib/${folder}`].map((entry) => external_node_path_.posix.join(stem, entry)),
        ];
        return [name, ...stems.flatMap((each) => SCRIPT_ENDINGS.map((ending) => each + ending))];
    };
    if (specifier.startsWith('.')) {
        const target = external_node_path_.posix.join(external_node_path_.posix.dirname(path), specifier);
        const built = target.replace(/(^|\/)(dist|build|lib|out)(\/|$)/, '$1src$3');
        return [target, built].flatMap(spellings).find((spelling) => index.has(spelling)) ?? [];
    }
    if (specifier.startsWith('node:'))
        return [];
    // An alias such as `@/lib/x`, or a package of the same repository.
    const name = specifier.replace(/^([@~#$][\w-]*\/|#)/, '');
    return first([...spellings(name), ...spellings(name.replace('/', '/src/'))], path, index);
});
const python = (path, text, index) => [...text.matchAll(/^[ \t]*(?:from +([\w.]+) +)?import +(\([^)]*\)|.+)/gm)].flatMap(([, from, list = '']) => {
    const names = captures(list, /(?:^|[,(])\s*([\w.]+)/g);
    const modules = from ? [from, ...names.map((name) => from + (from.endsWith('.') ? '' : '.') + name)] : names;
    return modules.flatMap((module) => {
        const dots = /^\.*/.exec(module)?.[0].length ?? 0;
        const tail = module.slice(dots).replaceAll('.', '/');
        const stem = dots > 0 ? external_node_path_.posix.join(external_node_path_.posix.dirname(path), '../'.repeat(dots - 1), tail) : tail;
        const spellings = [`${stem}.py`, external_node_path_.posix.join(stem, '__init__.py')];
        if (dots > 0)
            return spellings.filter((spelling) => index.has(spelling));
        // `import json` does not mean some package's own json.py.
        const isTop = (found) => !index.has(`${found.slice(0, found.lastIndexOf(tail))}__init__.py`);
        return spellings.flatMap((spelling) => first([spelling], path, index)).filter(isTop);
    });
});
const go = (path, text, index) => {
    const imported = captures(text, /^(?:import)?\s+(?:[\w.]+ )?"([\w./-]+)"\s*(?:\/\/.*)?$/gm).filter((name) => /[./]/.test(name));
    const folders = imported.flatMap((name) => index.folderFor(name) ?? (name.includes('.') ? '.' : []));
    return [...new Set([external_node_path_.posix.dirname(path), ...folders])].flatMap((folder) => siblings(folder, '.go', index));
};
const rust = (path, text, index) => {
    const used = captures(text, /\b(?:use|mod) +([^;=()]{1,500});/g).flatMap((list) => list.match(/\b[a-z]\w+/g) ?? []);
    const modules = [...new Set([...used, ...captures(text, /\b(?:crate|super)::(\w+)/g)])];
    const files = (name) => [
        `${name}.rs`,
        `${name}/mod.rs`,
        `${name}/src/lib.rs`,
        `${name.replaceAll('_', '-')}/src/lib.rs`,
    ];
    return [...first(['src/lib.rs'], path, index), ...modules.flatMap((name) => first(files(name), path, index))];
};
/** A class of the same package needs no import, so every capitalised word is looked up. */
const java = (path, text, index) => {
    const near = path.replace('src/test/', 'src/main/');
    const imported = captures(text, /^import +(?:static +)?([a-z0-9_.]+\.[A-Z]\w*)/gm).map((name) => name.replaceAll('.', '/'));
    const taken = new Set(imported.map((name) => external_node_path_.posix.basename(name)));
    const others = [...new Set(text.match(/\b[A-Z]\w+/g))].filter((name) => !taken.has(name));
    return [...imported, ...others].flatMap((name) => first([`${name}.java`], near, index));
};
const RESOLVERS = {
    javascript,
    typescript: javascript,
    tsx: javascript,
    python,
    go,
    rust,
    java,
};
/** The files of the project that this one uses. */
function importsOf(path, text, index) {
    const language = (0,parse/* languageOf */.e)(path) ?? (/\.(vue|svelte)$/.test(path) ? 'javascript' : undefined);
    return language ? [...new Set(RESOLVERS[language](path, text, index))].filter((found) => found !== path) : [];
}

// EXTERNAL MODULE: ./build/model/source.js
var model_source = __webpack_require__(33589);
;// CONCATENATED MODULE: ./build/model/relevance.js





/** How much of a large project is read. */
const READ = { files: 400, characters: 3_000_000 };
const FAILURES = 8;
const CALL_DEPTH = 4;
const OTHER_CODE = /\.(c|cc|cpp|h|hpp|cs|rb|php|kt|scala|swift|exs?|dart|lua|pl|sh|vue|svelte|sql)$/;
/** Code that uses the product, as tests do. */
const ASIDE = /(^|\/)(examples?|bench(es|marks?)?|docs?|demos?)\//;
const GENERATED = /\.min\.|\.d\.[cm]?ts$|(^|\/)(dist|vendor|third_party|node_modules)\//;
/** Follows a failure from its tests and stack frames into the source. Every file in `wanted` is among the result. */
function rankSources(brief, task, wanted, isShown) {
    const { tree, isProtected } = brief;
    const index = createIndex(tree.paths);
    const failing = brief.failing.slice(0, FAILURES);
    const failure = [brief.output, ...failing.map(({ message }) => message ?? '')].join('\n');
    const frames = mentionsIn(failure, index, brief);
    const testPaths = new Set([
        ...failing.flatMap(({ file }) => file ?? []),
        ...frames.map(({ path }) => path).filter(isProtected),
    ]);
    const evidence = new Map();
    const credit = (paths, amount) => {
        for (const path of new Set(paths))
            evidence.set(path, (evidence.get(path) ?? 0) + amount);
    };
    const subjectsInWords = [...testPaths].map((path) => external_node_path_.posix.parse(path).name.replace(/test|spec/gi, ''));
    const subjects = new Set([...testPaths].map(subjectOf));
    const code = tree.paths.filter((path) => ((0,parse/* languageOf */.e)(path) ?? OTHER_CODE.test(path)) && !GENERATED.test(path));
    const namesakes = code.filter((path) => subjects.has(subjectOf(path)) && !isProtected(path));
    const changed = brief.change?.paths ?? [];
    credit(testPaths, 1);
    credit(frames.map(({ path }) => path), 1);
    credit(mentionsIn(task, index, brief).map(({ path }) => path), 2);
    credit(namesakes, 1 / Math.sqrt(namesakes.length));
    credit(changed, 2 / Math.sqrt(changed.length));
    const query = wordsIn([task, failure, ...subjectsInWords, ...failing.map(({ name }) => name)].join('\n'));
    const seeds = [...testPaths, ...wanted, ...evidence.keys()];
    const { read, nearness } = readAround(seeds, code, query, { brief, index, isShown });
    const start = new Map();
    const mark = (path, from, to, weight) => {
        for (const passage of read.get(path)?.passages ?? []) {
            if (passage.start < to && passage.end > from)
                start.set(passage, Math.max(start.get(passage) ?? 0, weight));
        }
    };
    let testText = '';
    failing.forEach((test, order) => {
        const source = read.get(test.file ?? '');
        const range = source && linesOfTest(test, source);
        if (!range)
            return;
        mark(source.path, range.start, range.end, 1 - order / FAILURES / 2);
        testText += `${source.lines.slice(range.start, range.end).join('\n')}\n`;
    });
    for (const { path, line } of frames) {
        if (line)
            mark(path, line - 1, line, 0.8);
        if (line && !testText && testPaths.has(path))
            testText +=
                read
                    .get(path)
                    ?.lines.slice(Math.max(0, line - 8), line)
                    .join('\n') ?? '';
    }
    testText ||= [...testPaths].map((path) => read.get(path)?.lines.join('\n').slice(0, 5000) ?? '').join('\n');
    const all = [...read.values()];
    const byCalls = followCalls(all, `${testText}\n${task}`, start, nearness);
    const byWords = matchWords(all, query, wordsIn(testText));
    for (const source of all) {
        const near = nearness.get(source.path) ?? 0;
        // The other tests in a failing test's file sound much like it, and add nothing.
        const hasFailure = isProtected(source.path) && source.passages.some((passage) => start.has(passage));
        const byEar = hasFailure ? 0.02 : 0.6 + near / 2;
        for (const passage of source.passages) {
            passage.score = 2 * (start.get(passage) ?? 0) + (byCalls.get(passage) ?? 0) + (byWords.get(passage) ?? 0) * byEar;
        }
        const best = source.passages.map((passage) => passage.score - 1.5 * (start.get(passage) ?? 0)).sort((a, b) => b - a);
        const content = best.slice(0, 3).reduce((sum, score, place) => sum + score / 3 ** place, 0);
        const named = [...wordsIn(external_node_path_.posix.parse(source.path).name)];
        const inName = named.filter((word) => query.has(word)).length / Math.max(1, named.length);
        source.score = (evidence.get(source.path) ?? 0) + content + near / 2 + inName / 2;
        if (isProtected(source.path) || (ASIDE.test(source.path) && !nearness.has(source.path)))
            source.score /= 5;
    }
    return {
        tests: [...testPaths].filter(isProtected).flatMap((path) => read.get(path) ?? []),
        sources: all.filter(({ path }) => !testPaths.has(path) || !isProtected(path)).sort((a, b) => b.score - a.score),
    };
}
/** Reads the seeds, then what they import, nearest first, then other code whose path sounds like the failure. */
function readAround(seeds, code, query, { brief, index, isShown }) {
    const read = new Map();
    const nearness = new Map(seeds.map((path) => [path, 1]));
    const echo = (path) => [...wordsIn(path.replace(/\.\w+$/, ''))].filter((word) => query.has(word)).length;
    let characters = 0;
    const hasRoom = (share) => read.size < READ.files * share && characters < READ.characters * share;
    const load = (path) => {
        const file = !read.has(path) && isShown(path) ? brief.tree.read(path) : undefined;
        if (!file)
            return undefined;
        const source = (0,model_source/* readSource */.o$)(path, file.bytes);
        characters += (0,model_source/* sizeOf */.$d)(source);
        return read.set(path, source).get(path);
    };
    const byEcho = (paths) => paths
        .map((path) => ({
        path,
        worth: (1 + echo(path)) * (nearness.get(path) ?? 1) * (path.startsWith(brief.directory) ? 2 : 1),
    }))
        .sort((a, b) => b.worth - a.worth)
        .map(({ path }) => path);
    for (let layer = [...nearness.keys()], depth = 0; layer.length > 0; depth++) {
        const next = [];
        for (const path of layer) {
            const source = hasRoom(depth === 0 ? 2 : 0.8) ? load(path) : undefined;
            const imports = source ? importsOf(path, source.lines.join('\n'), index) : [];
            for (const imported of imports) {
                if (!nearness.has(imported))
                    next.push(imported);
                const near = (nearness.get(path) ?? 0) * Math.max(0.4, 0.9 - imports.length / 40);
                nearness.set(imported, Math.max(nearness.get(imported) ?? 0, near));
            }
        }
        layer = byEcho(next);
    }
    for (const path of byEcho(code)) {
        if (!hasRoom(1))
            break;
        if (!brief.isProtected(path))
            load(path);
    }
    return { read, nearness };
}
/** Weight flows from the names in the failing tests to their definitions, and on to the names that those use. */
function followCalls(sources, testText, start, nearness) {
    const definers = new Map();
    for (const { path, passages } of sources) {
        for (const passage of passages) {
            passage.owners.forEach(({ name, start: first, end }, depth) => {
                // Naming a class says little about each of its methods.
                const share = depth === 0 || first === passage.start ? 1 : Math.min(0.7, 30 / (end - first));
                (definers.get(name) ?? definers.set(name, []).get(name))?.push({ passage, path, share });
            });
        }
    }
    const reached = new Map();
    const followed = new Set();
    let callers = [
        { text: testText, weight: 1 },
        ...[...start].map(([{ text }, weight]) => ({ text, weight: weight / 2 })),
    ];
    for (let depth = 0; depth < CALL_DEPTH; depth++) {
        const names = new Map();
        for (const { text, weight } of callers) {
            for (const name of identifiersIn(text))
                if (!followed.has(name))
                    names.set(name, Math.max(names.get(name) ?? 0, weight));
        }
        const fresh = new Map();
        for (const [name, weight] of names) {
            followed.add(name);
            const places = definers.get(name) ?? [];
            const files = new Set(places.map(({ path }) => path)).size;
            for (const { passage, path, share } of places) {
                const flow = (weight * share * (0.4 + 0.6 * (nearness.get(path) ?? 0))) / Math.sqrt(files);
                if (flow > (reached.get(passage) ?? 0))
                    for (const map of [fresh, reached])
                        map.set(passage, flow);
            }
        }
        callers = [...fresh]
            .sort(([, a], [, b]) => b - a)
            .slice(0, 60)
            .map(([{ text }, flow]) => ({ text, weight: flow * 0.65 }));
    }
    return reached;
}
/** From 0 to 1: how many rare words a passage shares with the task and the failure, and with the failing tests. */
function matchWords(sources, query, testWords) {
    const counts = new Map();
    const found = sources
        .flatMap(({ passages }) => passages)
        .map((passage) => {
        const words = wordsIn(passage.text);
        const shared = [...words].filter((word) => query.has(word) || testWords.has(word));
        for (const word of shared)
            counts.set(word, (counts.get(word) ?? 0) + 1);
        return { passage, shared, size: words.size };
    });
    const rarity = (word) => Math.log(1 + found.length / (counts.get(word) ?? 1)) ** 2 * (query.has(word) ? 1 : 0.5);
    const scores = found.map(({ passage, shared, size }) => {
        return [passage, shared.reduce((sum, word) => sum + rarity(word), 0) / Math.sqrt(size + 20)];
    });
    const tests = new Set(sources.filter(({ path }) => /test|spec/i.test(path)).flatMap(({ passages }) => passages));
    const top = scores.reduce((most, [passage, score]) => (tests.has(passage) ? most : Math.max(most, score)), 1);
    return new Map(scores.map(([passage, score]) => [passage, Math.min(1, score / top)]));
}

// EXTERNAL MODULE: ./build/model/shareable.js
var shareable = __webpack_require__(87517);
;// CONCATENATED MODULE: ./build/model/withhold.js






const MARK = '[a line of a file that is not shown]';
/** Shorter lines, such as `return None`, are in every file. */
const TELLING = 10;
/** Keeps hidden files from reaching a model by way of diffs and test output. */
function createScreen(brief, options, isShown) {
    const { tree, root } = brief;
    const isHidden = (0,shareable/* hiddenByName */.DM)(tree, options);
    const isHoldout = (0,shareable/* hiddenByName */.DM)(tree, { ...options, exclude: [] });
    const withIgnored = {
        ...createIndex(tree.paths),
        has: (path) => !(0,draft/* leavesProject */.O)(path) && Boolean(tree.read(path)),
    };
    return {
        isHoldout,
        diff: (diff) => showableDiff(diff, (path) => (tree.read(path) ? isShown(path) : !isHidden(path))),
        /** Empty where it tells of a holdout test's failure. */
        output(output) {
            const mentions = mentionsIn(output, withIgnored, brief);
            const holdsTest = (path) => isHoldout(path) && brief.isProtected(path);
            if (mentions.some(({ path, line }) => line && holdsTest(path)))
                return '';
            const named = new Set([...mentions.map(({ path }) => path), ...brief.failing.flatMap(({ file }) => file ?? [])]);
            const hidden = [...named].filter((path) => !isShown(path));
            return withoutQuotes(root ? output.replaceAll(`${root}/`, '') : output, hidden, tree).trim();
        },
    };
}
/** A diff without the files that a model may not see. */
function showableDiff(diff, allows) {
    const sections = diff.split(/^(?=diff --git )/m).filter((section) => {
        const header = Buffer.from(section.split(/^(?:@@|GIT binary patch)/m, 1)[0] ?? '').toString('latin1');
        const [file] = (0,unified/* parseUnified */._)(header.split('\n'));
        const names = [file?.from, file?.to].flatMap((name) => (name ? Buffer.from(name, 'latin1').toString() : []));
        const paths = names.map((name) => (file?.bare ? name : name.slice(2)));
        return (paths.length > 0 && paths.every(allows) && !(0,shareable/* holdsKey */.gR)(section) && !/^GIT binary patch$|mode 120000$/m.test(section));
    });
    return sections.join('');
}
/** Runners print the source around each stack frame. This takes out the lines that come from the `hidden` files. */
function withoutQuotes(output, hidden, tree) {
    const quotable = hidden
        .flatMap((path) => (0,apply/* plainLines */.y1)(tree.read(path)?.bytes.subarray(0, 2 ** 21) ?? Buffer.alloc(0)))
        .map((line) => line.trim())
        .filter((line) => line.length >= TELLING);
    const endings = new Map();
    for (const line of new Set(quotable))
        endings.set(line.slice(-TELLING), [line, ...(endings.get(line.slice(-TELLING)) ?? []).slice(0, 5000)]);
    const isQuote = (line) => endings.get(line.slice(-TELLING))?.some((quoted) => line.endsWith(quoted));
    return output
        .split('\n')
        .map((line) => (isQuote(line.trimEnd()) ? MARK : line))
        .join('\n');
}

;// CONCATENATED MODULE: ./build/model/sample.js










const MOST_REQUESTED = 8;
/** Starts one request for each of `candidates`, all from the same prompt. */
function sampleFixes(model, brief, options, signal) {
    const material = gather(brief, options);
    const prompts = new Map();
    const inChange = brief.change?.paths.filter((path) => material.change.includes((0,names/* quote */.h)(`b/${path}`))) ?? [];
    const sent = () => [...new Set([...prompts.values()].flatMap(({ files }) => [...files, ...inChange]))];
    const proposals = Array.from({ length: options.candidates }, async (_, index) => {
        let shown = [];
        const prompt = (budget) => {
            const made = prompts.get(budget) ?? (0,fix_prompt/* fixPrompt */.CD)(material, budget);
            prompts.set(budget, made);
            shown = made.files;
            return made.messages;
        };
        const answer = await model.ask({ prompt, index, signal });
        return proposalIn(answer, brief, { shown, directory: brief.directory, root: brief.root });
    });
    // One fault rejects them all, and the caller may stop at the first.
    for (const proposal of proposals)
        proposal.catch(() => undefined);
    return { proposals, sent };
}
function gather(brief, options) {
    const { tree, isProtected } = brief;
    const isShown = (0,shareable/* mayShow */.dn)(tree, options);
    const screen = createScreen(brief, options, isShown);
    const failing = brief.failing.filter(({ file }) => !file || !screen.isHoldout(file));
    const always = (0,shareable/* contextFiles */.XW)(tree, options);
    const requested = [...new Set(brief.requested)].filter(isShown).slice(0, MOST_REQUESTED);
    const output = failing.length === brief.failing.length && screen.output(brief.output);
    const messages = failing.slice(0, 3).map(({ message }) => screen.output(message ?? ''));
    return {
        ranking: rankSources({ ...brief, failing }, options.task ?? '', [...requested, ...always], isShown),
        always,
        requested,
        isProtected,
        task: options.task,
        failing: failing.map(({ name }) => name),
        output: output || messages.join('\n\n'),
        change: screen.diff(brief.change?.diff ?? ''),
        lessons: brief.lessons.map(({ diff, findings, output }) => ({
            diff: screen.diff(diff),
            findings: findings.filter(({ severity }) => severity !== 'note'),
            output: findings.some(({ code }) => code.startsWith('holdout')) ? '' : screen.output(output),
        })),
    };
}
function proposalIn(answer, { tree, isProtected }, setting) {
    const origin = answer.model;
    if (answer.kind === 'lost')
        return { origin, kind: 'lost', reason: answer.reason };
    const reading = readReply(answer, tree, setting);
    if (reading.kind === 'patch' && !reading.patch.changes.every(({ path }) => isProtected(path)))
        return { origin, ...reading };
    const after = (marker) => {
        const start = new RegExp(`^[ \\t>#*_"\`]*${marker.slice(0, -1)}[*_"\`]*[:.—-][*_"\`]*(.*)`, 'ms');
        return start.exec(answer.text)?.[1]?.trim();
    };
    const explanation = after(fix_prompt/* TEST_IS_WRONG */.EV)?.split('```')[0]?.trim();
    // A reply that takes both ways out echoes the rules, and claims nothing.
    if (explanation && after(fix_prompt/* NEED_FILES */.$H) === undefined)
        return { origin, kind: 'test-is-wrong', explanation: (0,words/* clip */.$Q)(explanation, 1000) };
    const names = createNames(tree, setting);
    const index = createIndex(tree.paths);
    const lines = after(fix_prompt/* NEED_FILES */.$H)?.split('\n', 20) ?? [];
    const loosely = mentionsIn(lines.join('\n'), index, setting).map(({ path }) => path);
    const paths = [...new Set([...lines.flatMap(names.mentioned), ...loosely])].slice(0, MOST_REQUESTED);
    return paths.length > 0 ? { origin, kind: 'needs-files', paths } : { origin, ...reading };
}

// EXTERNAL MODULE: ./build/patch/canonical.js + 1 modules
var canonical = __webpack_require__(49687);
// EXTERNAL MODULE: ./build/report/finding.js
var finding = __webpack_require__(28586);
// EXTERNAL MODULE: ./build/workspace/secrets.js
var secrets = __webpack_require__(47079);
// EXTERNAL MODULE: ./build/modes/given-patches.js
var given_patches = __webpack_require__(36733);
;// CONCATENATED MODULE: ./build/modes/asker.js









/** Gets candidates from the endpoint, round by round. */
class Asker {
    model;
    #lab;
    #pullRequest;
    #samplings = [];
    #requested = new Set();
    #lastNumber;
    /** Checks the endpoint, the key, the model and `context`. */
    static async connect(lab, pullRequest, lastNumber) {
        (0,shareable/* contextFiles */.XW)(lab.checkout, lab.options);
        const model = await (0,connect.connect)(lab.options, { redact: (0,secrets/* createRedactor */.lY)(lab.options), signal: lab.signal });
        return new Asker(lab, model, pullRequest, lastNumber);
    }
    constructor(lab, model, pullRequest, lastNumber) {
        this.#lab = lab;
        this.model = model;
        this.#pullRequest = pullRequest;
        this.#lastNumber = lastNumber;
    }
    /** Starts one round. `field` holds what earlier rounds came to. */
    ask(failure, field) {
        const { checkout, options, signal, emit } = this.#lab;
        const roleOf = (0,roles/* createRoles */.Q)(checkout, options, failure.tests);
        const isHoldout = ({ file }) => file !== undefined && roleOf(file) === 'holdout';
        /** The test command may run the holdout tests too, and then its output holds theirs, also where they pass. */
        const runsHoldout = failure.tests.some(isHoldout);
        const shown = (failed, output) => failed.some((test) => runsHoldout || isHoldout(test))
            ? failed.map((test) => (isHoldout(test) ? 'A hidden test failed.' : test.message)).join('\n\n')
            : output;
        const lessonOf = ({ patch, record, failed }) => ({
            diff: patch.diff,
            findings: failed.some(isHoldout) ? [] : record.findings.filter((finding) => !isHoldout(finding)),
            output: shown(failed, record.output ?? ''),
        });
        const change = this.#pullRequest && (0,canonical/* createPatch */.B)([...this.#pullRequest]);
        emit({
            type: 'stage',
            text: `Asking ${this.model.names.join(', ')} for ${(0,words/* plural */.LS)(options.candidates, 'patch', 'patches')}`,
        });
        const sampling = sampleFixes(this.model, {
            tree: checkout,
            directory: checkout.directory,
            root: checkout.root,
            failing: failure.failing.filter((test) => !isHoldout(test)),
            output: shown(failure.failing, failure.output),
            change: change && { paths: change.changes.map(({ path }) => path), diff: change.diff },
            isProtected: (path) => roleOf(path) !== 'source',
            lessons: field ? [...mostInstructive(field.trials).map(lessonOf), ...unusableLesson(field)] : [],
            requested: [...this.#requested],
        }, options, signal);
        this.#samplings.push(sampling);
        return sampling.proposals.map((proposal) => {
            const number = ++this.#lastNumber;
            const entry = proposal.then((settled) => this.#entryOf(settled, number));
            // The round may be under way before anyone waits for it, and may never be needed.
            entry.catch(() => undefined);
            return entry;
        });
    }
    get account() {
        return {
            usage: { ...this.model.usage },
            sent: [...new Set(this.#samplings.flatMap((sampling) => sampling.sent()))],
        };
    }
    #entryOf(proposal, number) {
        const { origin } = proposal;
        switch (proposal.kind) {
            case 'test-is-wrong':
                return { number, origin, finding: (0,finding/* note */.N4)('test-is-wrong', proposal.explanation) };
            case 'needs-files':
                for (const path of proposal.paths)
                    this.#requested.add(path);
                return { number, origin, finding: (0,finding/* note */.N4)('needs-files', `The model asked to see ${proposal.paths.join(', ')}.`) };
            case 'lost':
                return { number, origin, finding: (0,finding/* note */.N4)('no-reply', proposal.reason) };
            default:
                return (0,given_patches/* entryOf */.M)(proposal, number, origin);
        }
    }
}
/** The best of each way of failing first: those that got furthest, then the most voted. */
function mostInstructive(trials) {
    const ordered = trials.toSorted(({ record: a, patch: p }, { record: b, patch: q }) => b.checks.length - a.checks.length || b.votes - a.votes || p.hash.localeCompare(q.hash, 'en'));
    const way = ({ record }) => record.findings.at(-1)?.code;
    const firstOfItsWay = ordered.filter((trial, index) => ordered.findIndex((other) => way(other) === way(trial)) === index);
    return [...new Set([...firstOfItsWay, ...ordered])];
}
function unusableLesson({ candidates }) {
    const byId = candidates.toSorted((a, b) => a.id.localeCompare(b.id, 'en'));
    const finding = byId
        .flatMap(({ findings }) => findings)
        .find(({ code }) => code === 'unusable' || code === 'outside-project');
    return finding ? [{ diff: '', findings: [finding], output: '' }] : [];
}


/***/ })

};
