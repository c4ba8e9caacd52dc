export const id = 893;
export const ids = [893];
export const modules = {

/***/ 47893:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/doors/interrupt.js
var interrupt = __webpack_require__(31977);
// EXTERNAL MODULE: ./build/doors/results.js
var results = __webpack_require__(77128);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./build/github/cache.js




const MAX_BYTES = 16 * 2 ** 20;
/** Values in the Actions cache. Whatever goes wrong with it is a miss. */
function actionsStore() {
    return {
        get: (key) => withEntry(key, async ({ restoreCache }, file, prefix) => {
            if (!(await restoreCache([file], prefix, [prefix], { timeoutInMs: 30_000, segmentTimeoutInMs: 60_000 })))
                return;
            const stats = await promises_.lstat(file);
            if (!stats.isFile() || stats.size > MAX_BYTES)
                return;
            return JSON.parse(await promises_.readFile(file, 'utf8'));
        }),
        put: (key, value) => withEntry(key, async ({ saveCache }, file, prefix) => {
            const json = JSON.stringify(value);
            if (Buffer.byteLength(json) > MAX_BYTES)
                return;
            await promises_.writeFile(file, json, { flag: 'wx' });
            // An entry cannot be replaced, but of those with one prefix the newest is restored.
            await saveCache([file], prefix + (0,external_node_crypto_.randomUUID)());
        }),
    };
}
async function withEntry(key, use) {
    if (!process.env.ACTIONS_RESULTS_URL && !process.env.ACTIONS_CACHE_URL)
        return undefined;
    try {
        const cache = await Promise.all(/* import() */[__webpack_require__.e(780), __webpack_require__.e(529)]).then(__webpack_require__.bind(__webpack_require__, 43529));
        if (!cache.isFeatureAvailable())
            return undefined;
        // The path is part of an entry's identity, so it cannot lie in the job's own temporary folder.
        const dir = external_node_path_.join(external_node_os_.homedir(), '.cache', 'patchgate');
        // An archive is unpacked relative to the workspace: one from another layout would land elsewhere.
        const layout = external_node_path_.relative(process.env.GITHUB_WORKSPACE ?? '.', dir);
        const name = (0,external_node_crypto_.createHash)('sha256').update(`${layout}\0${key}`).digest('hex');
        const file = external_node_path_.join(dir, `${name}.json`);
        const clear = () => promises_.rm(file, { force: true, recursive: true });
        await promises_.mkdir(dir, { recursive: true });
        await clear();
        return await use(cache, file, `patchgate-${name}-`).finally(clear);
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./build/render/markdown.js
var markdown = __webpack_require__(5120);
// EXTERNAL MODULE: ./build/render/plain.js
var plain = __webpack_require__(76973);
// EXTERNAL MODULE: ./build/render/progress.js
var render_progress = __webpack_require__(35338);
// EXTERNAL MODULE: ./build/render/terminal.js
var terminal = __webpack_require__(64425);
;// CONCATENATED MODULE: ./build/github/log.js






/** GitHub drops the whole summary past 1 MiB. */
const SUMMARY_BYTES = 1_000_000;
/** GitHub shows ten annotations of a type for a step. */
const MOST_ANNOTATIONS = 10;
const logProgress = (progress) => {
    if (progress.type !== 'candidate')
        core/* info */.pq((0,render_progress/* progressLine */.o)(progress));
};
async function showReport(report) {
    core/* info */.pq(`\n${(0,terminal/* renderTerminal */.b)(report, { colour: false })}`);
    annotate(report);
    const file = process.env.GITHUB_STEP_SUMMARY;
    if (file)
        await promises_.appendFile(file, (0,markdown/* renderMarkdown */.G)(report, { maxBytes: SUMMARY_BYTES }));
}
/** Only a judged change has lines in the commit for its findings to sit on. */
function annotate(report) {
    const ofChange = (report.merged ?? report.mode) === 'verify' ? report.candidates.flatMap(({ findings }) => findings) : [];
    const findings = [...ofChange, ...report.findings].filter(({ severity }) => severity !== 'note');
    const errors = findings.filter(({ severity }) => severity === 'fail' || severity === 'refuse');
    const warnings = findings.filter((finding) => !errors.includes(finding));
    // One error is kept for the verdict.
    for (const finding of [...errors.slice(0, MOST_ANNOTATIONS - 1), ...warnings.slice(0, MOST_ANNOTATIONS)]) {
        const { code, message, file, line } = finding;
        const say = errors.includes(finding) ? core/* error */.z3 : core/* warning */.$e;
        say((0,plain/* inertInLogs */.nC)((0,plain/* oneLine */.TN)(message)), {
            title: `patchgate: ${(0,plain/* inertInLogs */.nC)((0,plain/* oneLine */.TN)(code))}`,
            file: file && (0,plain/* inertInLogs */.nC)(file),
            startLine: line,
        });
    }
}
function failStep({ verdict, message }) {
    core/* setFailed */.C1((0,plain/* inertInLogs */.nC)((0,plain/* oneLine */.TN)(`${verdict}: ${message}`)));
}

// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/github/event.js
var github_event = __webpack_require__(6830);
// EXTERNAL MODULE: ./build/github/own-work.js
var own_work = __webpack_require__(34682);
;// CONCATENATED MODULE: ./build/github/trigger.js



/** Events that a stranger can set off and that still get the repository's secrets. */
const PRIVILEGED = ['pull_request_target', 'workflow_run', 'issue_comment'];
async function readTrigger(options, cwd) {
    const event = await (0,github_event/* readEvent */.j)(cwd);
    if (options.mode !== 'merge') {
        refuseForkWithSecrets(event, options);
        refuseWrongCheckout(event);
    }
    const { name, base, defaultBranch, fromFork } = event;
    return { event: name, base, defaultBranch, fromFork, ownCommit: (0,own_work/* startedByOwnWork */.Sq)(event) };
}
/** What a token may do cannot be told from the token, so any counts as one that can write. */
function refuseForkWithSecrets({ name, fromFork }, { apiKey, githubToken }) {
    if (!fromFork || !PRIVILEGED.includes(name) || !(apiKey ?? githubToken))
        return;
    throw new errors/* UserError */.y(`This ${name} run is about code from a fork, whose tests could steal the ${apiKey ? 'api-key' : 'github-token'}. ` +
        'Nothing was run. Judge forks with mode verify on the pull_request event, which needs no secret.');
}
/** Left to its default, the checkout holds the base here, and a green base says nothing about the pull request. */
function refuseWrongCheckout({ name, head, subject }) {
    if (name !== 'pull_request_target' || !subject || !head || head.sha !== process.env.GITHUB_SHA)
        return;
    if (head.sha === subject || head.parents.includes(subject))
        return;
    throw new errors/* UserError */.y('On pull_request_target the checkout holds the base branch, not the pull request. Use the pull_request event.');
}

// EXTERNAL MODULE: ./build/modes/run.js
var run = __webpack_require__(29226);
// EXTERNAL MODULE: ./build/options.js
var build_options = __webpack_require__(3614);
;// CONCATENATED MODULE: ./build/action.js











async function runAction() {
    const outDir = await promises_.mkdtemp(external_node_path_.join(process.env.RUNNER_TEMP ?? external_node_os_.tmpdir(), 'patchgate-results-'));
    const { report, failed } = await judge(outDir).catch((error) => ({
        report: (0,run/* errorReport */.ZV)('fix', error),
        failed: true,
    }));
    for (const [name, value] of Object.entries(await (0,results/* saveResults */.Iq)(report, outDir)))
        core/* setOutput */.uH(name, value);
    await showReport(report);
    if (failed)
        failStep(report);
}
async function judge(outDir) {
    const options = (0,build_options/* parseOptions */.A)((name) => core/* getInput */.V4(name));
    const cwd = process.cwd();
    const trigger = await readTrigger(options, cwd);
    const store = options.cache ? actionsStore() : undefined;
    const report = await (0,run/* runJob */.b5)({ options, cwd, outDir, trigger, store, emit: logProgress, signal: (0,interrupt/* interruption */.Y)() });
    if (options.publish !== 'none') {
        const { publish } = await Promise.all(/* import() */[__webpack_require__.e(413), __webpack_require__.e(472)]).then(__webpack_require__.bind(__webpack_require__, 5472));
        report.findings.push(...(await publish(report, options, cwd)));
    }
    return { report, failed: (0,results/* fails */.c6)(report, options, trigger.event) };
}


/***/ }),

/***/ 6830:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ readEvent)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32716);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19473);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82090);




/** A payload's shape depends on the event, so a field that is absent or of another type counts as unset. */
const lax = (schema) => schema.optional().catch(undefined);
const text = lax(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP());
const repository = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ full_name: text, default_branch: text, fork: lax(zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY()) });
// A fork that was deleted is null.
const side = lax(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ sha: text, ref: text, repo: lax(repository.nullable()) }));
const payloadSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    before: text,
    forced: lax(zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY()),
    repository: lax(repository),
    pull_request: lax(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ number: lax(zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr()), head: side, base: side })),
    merge_group: lax(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ base_sha: text })),
    issue: lax(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), pull_request: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({}) })),
    workflow_run: lax(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ head_sha: text, head_branch: text, head_repository: lax(repository.nullable()) })),
});
async function readEvent(cwd) {
    const [payload, head] = await Promise.all([readPayload(), headCommit(cwd)]);
    const { pull_request: pull, workflow_run: run, issue } = payload;
    const origin = pull ? pull.head?.repo : run?.head_repository;
    const subject = pull?.head?.sha ?? run?.head_sha;
    // The payload's base can be older than the one that GitHub merged the pull request into.
    const trialMerge = pull && head?.parents.length === 2 && head.parents[1] === subject ? head : undefined;
    const branch = pull?.head?.ref ?? run?.head_branch;
    const onSubject = branch && subject && (!head || trialMerge || head.sha === subject);
    return {
        name: process.env.GITHUB_EVENT_NAME ?? '',
        base: trialMerge?.parents[0] ?? pull?.base?.sha ?? payload.merge_group?.base_sha ?? pushedOnto(payload),
        defaultBranch: payload.repository?.default_branch,
        pullNumber: pull?.number ?? issue?.number,
        source: origin?.full_name ?? process.env.GITHUB_REPOSITORY,
        fromFork: issue ? await isOnNoBranch(cwd, head) : isFork(origin, payload),
        subject,
        tested: onSubject ? { branch, sha: subject } : await checkedOutBranch(cwd, head),
        head,
    };
}
async function readPayload() {
    const file = process.env.GITHUB_EVENT_PATH;
    try {
        return payloadSchema.parse(file ? JSON.parse(await node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile(file, 'utf8')) : {});
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y(`The event cannot be read. GITHUB_EVENT_PATH must name its JSON file. ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error)}`);
    }
}
/** The raw object also names the parents that a shallow clone lacks. */
async function headCommit(cwd) {
    const ask = async (...args) => (await (0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_1__/* .tryGit */ .Ii)(cwd, args)).stdout.toString();
    const [name, object] = await Promise.all([ask('rev-parse', 'HEAD'), ask('cat-file', 'commit', 'HEAD')]);
    const [, tree, headers = '', message = ''] = /^tree (\w+)(.*?)\n\n(.*)$/s.exec(object) ?? [];
    if (!tree)
        return undefined;
    return { sha: name.trim(), tree, parents: headers.match(/(?<=^parent )\w+/gm) ?? [], message };
}
/** A new branch has no earlier commit, and after a forced push the earlier one is no ancestor. */
function pushedOnto({ before, forced }) {
    return before && !forced && /[^0]/.test(before) ? before : undefined;
}
function isFork(origin, payload) {
    if (!origin)
        return origin === null;
    const here = payload.repository?.full_name ?? process.env.GITHUB_REPOSITORY;
    return origin.full_name ? origin.full_name.toLowerCase() !== here?.toLowerCase() : Boolean(origin.fork);
}
/** A comment's payload does not say where its pull request comes from, but a fork's commit is on none of our branches. */
async function isOnNoBranch(cwd, head) {
    if (!head || head.sha === process.env.GITHUB_SHA)
        return false;
    const { stdout } = await (0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_1__/* .tryGit */ .Ii)(cwd, ['for-each-ref', '--contains', head.sha, 'refs/remotes/origin']);
    return stdout.length === 0;
}
async function checkedOutBranch(cwd, head) {
    const { GITHUB_REF, GITHUB_SHA } = process.env;
    const sha = head?.sha ?? GITHUB_SHA;
    // A workflow may check out another branch than the one that started it.
    const local = head && (await (0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_1__/* .tryGit */ .Ii)(cwd, ['symbolic-ref', '--quiet', 'HEAD'])).stdout.toString().trim();
    const branch = /^refs\/heads\/(.+)$/.exec(local || (sha === GITHUB_SHA && GITHUB_REF) || '')?.[1];
    return branch && sha ? { branch, sha } : undefined;
}


/***/ }),

/***/ 34682:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sq: () => (/* binding */ startedByOwnWork),
/* harmony export */   eR: () => (/* binding */ stepId),
/* harmony export */   sM: () => (/* binding */ BRANCH_PREFIX),
/* harmony export */   uv: () => (/* binding */ isOwnCommit),
/* harmony export */   zU: () => (/* binding */ trailerFor)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

const BRANCH_PREFIX = 'patchgate/';
/** It names the tree, so a commit that a person amended or rebased no longer counts as ours. */
const trailerFor = (tree) => `Patchgate-Tree: ${tree}`;
function isOwnCommit({ message, tree }) {
    return message.split('\n').includes(trailerFor(tree));
}
/** Whether a patch of ours set this run off, so that another patch could go round for ever. */
function startedByOwnWork({ name, head, tested }) {
    if (name === 'schedule' || name === 'workflow_dispatch')
        return false;
    return Boolean(tested?.branch.startsWith(BRANCH_PREFIX) || (head && isOwnCommit(head)));
}
/** The same on every run of one step, so that each step keeps one comment and one branch. */
function stepId({ mode, workingDirectory, testCommand }) {
    const { GITHUB_WORKFLOW, GITHUB_JOB, RUNNER_OS } = process.env;
    const step = [GITHUB_WORKFLOW, GITHUB_JOB, RUNNER_OS, mode, workingDirectory, testCommand];
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(step)).digest('hex').slice(0, 8);
}


/***/ }),

/***/ 5120:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ renderMarkdown)
/* harmony export */ });
/* harmony import */ var markdown_table__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(735);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39181);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87279);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76973);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20381);





/** Tried in turn until the page fits. */
const ROOMS = [
    { rows: 300, text: 1500, code: 4000, essential: 200_000 },
    { rows: 300, text: 500, code: 600, essential: 100_000 },
    { rows: 40, text: 300, code: 300, essential: 30_000 },
    { rows: 10, text: 200, code: 100, essential: 8000 },
];
function renderMarkdown(report, { maxBytes }) {
    const blocks = (0,_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .summarize */ .e)(report);
    let parts = [];
    const fits = () => Buffer.byteLength(parts.join('\n\n')) < maxBytes;
    for (const room of ROOMS) {
        parts = blocks.map((block) => renderBlock(block, room));
        if (fits())
            break;
    }
    // What matters most comes first.
    while (parts.length > 1 && !fits())
        parts.pop();
    return `${parts.join('\n\n')}\n`;
}
function renderBlock(block, room) {
    const text = (value) => (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .inlines */ .b1)(value)
        .map((inline) => renderInline(inline, room))
        .join('');
    const leftOut = (all) => all.length > room.rows ? `\n\n… and ${all.length - room.rows} more, in the report.` : '';
    switch (block.kind) {
        case 'heading':
            return `### ${text(block.text)}`;
        case 'paragraph':
            return withoutMarker(text(block.text));
        case 'list':
            return (block.items
                .slice(0, room.rows)
                .map((item) => `- ${withoutMarker(text(item))}`)
                .join('\n') + leftOut(block.items));
        case 'table': {
            const rows = [block.head, ...block.rows.slice(0, room.rows)].map((row) => row.map(text));
            return (0,markdown_table__WEBPACK_IMPORTED_MODULE_3__/* .markdownTable */ .Q)(rows, { alignDelimiters: false }) + leftOut(block.rows);
        }
        case 'code': {
            const code = (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)((0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(block.text).trimEnd(), block.essential ? room.essential : room.code);
            const fence = '`'.repeat((code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 3));
            return `${fence}${block.language}\n${code}\n${fence}`;
        }
        case 'details': {
            const inner = block.blocks.slice(0, room.rows).map((child) => renderBlock(child, room));
            const summary = escapeHtml((0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)((0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(block.summary), room.text));
            return `<details><summary>${summary}</summary>\n\n${inner.join('\n\n')}${leftOut(block.blocks)}\n\n</details>`;
        }
    }
}
function renderInline(inline, room) {
    const content = (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)((0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)((0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(inline)), room.text);
    if (typeof inline === 'string' || content === '')
        return escapeMarkdown(content);
    if ('strong' in inline)
        return `**${escapeMarkdown(content)}**`;
    return /[`|<@]/.test(content) ? `<code>${escapeMarkdown(content)}</code>` : `\`${content}\``;
}
/** A zero-width space after @ and # keeps GitHub from notifying a person or linking an issue. */
function escapeHtml(text) {
    return text.replace(/[&<>]|@|#(?=\d)/g, (mark) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[mark] ?? `${mark}\u200b`);
}
function escapeMarkdown(text) {
    return escapeHtml(text).replace(/[\\`*[\]|~$]|(?<![\p{L}\d])_|_(?![\p{L}\d])|:(?=\/\/)|(?<=www)\./gu, '\\$&');
}
/** At the start of a line, these would open a heading, a list or indented code. */
function withoutMarker(line) {
    return line.trimStart().replace(/^[#+=-]|(?<=^\d+)[.)](?= )/, '\\$&');
}


/***/ })

};
