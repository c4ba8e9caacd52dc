export const id = 400;
export const ids = [400];
export const modules = {

/***/ 31977:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ interruption)
/* harmony export */ });
/** Aborted by the signals with which a terminal or a runner cancels, so that the job can clean up. */
function interruption() {
    const cancel = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(name, () => cancel.abort());
    return cancel.signal;
}


/***/ }),

/***/ 77128:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iq: () => (/* binding */ saveResults),
/* harmony export */   c6: () => (/* binding */ fails)
/* harmony export */ });
/* unused harmony export OUTPUTS */
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _modes_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33098);
/* harmony import */ var _modes_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29226);
/* harmony import */ var _report_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96891);





const OUTPUTS = {
    verdict: 'One of verified, review, rejected, skipped, flaky, sampled, error. Always set.',
    mergeable: '`true` only when the commit as checked out may merge. Always set.',
    winner: "The winning candidate's id.",
    'diff-lines': "The winner's added plus removed lines.",
    'passed-count': 'How many candidates passed; a lower bound without `exhaustive`.',
    'patch-path': 'The winning diff, which `git apply` takes.',
    'report-path': 'The report, as JSON.',
    'patches-dir': 'From `sample`: a folder of `*.diff` files and their manifest.',
    'mutation-score': 'The percentage of mutants killed.',
};
/** Writes the report, the winning diff and the sample into `outDir`, and gives the outputs. */
async function saveResults(report, outDir) {
    const [reportPath, patchPath] = [node_path__WEBPACK_IMPORTED_MODULE_1__.join(outDir, 'report.json'), node_path__WEBPACK_IMPORTED_MODULE_1__.join(outDir, 'winner.diff')];
    const patch = (0,_modes_run_js__WEBPACK_IMPORTED_MODULE_3__/* .offeredPatch */ .e7)(report);
    const sampled = report.mode === 'sample' && report.verdict !== 'error';
    await node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile(reportPath, `${JSON.stringify(report, null, 2)}\n`);
    // An earlier run's winner must not pass for this one's.
    await (patch === undefined ? node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm(patchPath, { force: true }) : node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile(patchPath, patch));
    if (sampled)
        await (0,_modes_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .writeSample */ .s4)((0,_modes_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .patchesDir */ .YF)(outDir), report);
    const tried = report.candidates.length > 0 && report.mode !== 'sample';
    return {
        verdict: report.verdict,
        mergeable: String(report.mergeable),
        winner: report.winner ?? '',
        'diff-lines': String((0,_report_report_js__WEBPACK_IMPORTED_MODULE_4__/* .winnerOf */ .Pk)(report)?.diffLines ?? ''),
        'passed-count': tried ? String(report.candidates.filter(({ status }) => status === 'passed').length) : '',
        'patch-path': patch === undefined ? '' : patchPath,
        'report-path': reportPath,
        'patches-dir': sampled ? (0,_modes_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .patchesDir */ .YF)(outDir) : '',
        'mutation-score': report.mutation.total > 0 ? String(report.mutation.score) : '',
    };
}
const GATING_EVENTS = ['push', 'pull_request', 'pull_request_target', 'merge_group'];
/** Whether the step fails, by `fail-on`. */
function fails(report, { failOn, mode, shard }, event = '') {
    const isFix = mode === 'fix' || (mode === 'merge' && report.merged !== 'strengthen');
    const automatic = shard || mode === 'sample' ? 'never' : isFix && GATING_EVENTS.includes(event) ? 'red' : 'unfixed';
    if (report.verdict === 'error')
        return true;
    switch (failOn === 'auto' ? automatic : failOn) {
        case 'never':
            return false;
        case 'red':
            return !report.mergeable;
        case 'unfixed':
            return !['verified', 'skipped', 'sampled'].includes(report.verdict);
    }
}


/***/ }),

/***/ 19473:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ messageOf),
/* harmony export */   y: () => (/* binding */ UserError)
/* harmony export */ });
/** A fault that the user can mend. Its message names the cause and the next step, and is shown without a stack. */
class UserError extends Error {
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 33098:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WI: () => (/* binding */ readManifest),
/* harmony export */   YF: () => (/* binding */ patchesDir),
/* harmony export */   e0: () => (/* binding */ MANIFEST),
/* harmony export */   s4: () => (/* binding */ writeSample)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32716);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19473);
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28586);
/* harmony import */ var _report_report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96891);






const MANIFEST = 'manifest.json';
/** What `sample` tells the later stages, beside its diffs. */
const manifestSchema = _report_report_js__WEBPACK_IMPORTED_MODULE_3__/* .reportSchema */ .Qh
    .pick({ version: true, verdict: true, message: true, usage: true, sent: true, flakes: true })
    .extend({
    tree: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** One for each reply. Equal changes name the same file, and the first of them carries their votes. */
    candidates: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^c\d+$/),
        origin: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        votes: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
        file: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
            .regex(/^c\d+\.diff$/)
            .optional(),
        finding: _report_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .findingSchema */ .$f.optional(),
    })),
});
const patchesDir = (outDir) => node_path__WEBPACK_IMPORTED_MODULE_1__.join(outDir, 'patches');
async function writeSample(dir, report) {
    // Diffs of an earlier run would join this one's.
    await node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir(dir, { recursive: true });
    for (const name of await node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir(dir))
        if (/^c\d+\.diff$/.test(name))
            await node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm(node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, name));
    const { version, verdict, message, usage, sent, flakes } = report;
    const candidates = report.candidates.map(({ id, origin, votes, patch, duplicateOf, findings }) => patch ? { id, origin, votes, file: `${duplicateOf ?? id}.diff` } : { id, origin, votes, finding: findings[0] });
    for (const { id, patch, duplicateOf } of report.candidates) {
        if (patch && !duplicateOf)
            await node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile(node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, `${id}.diff`), patch);
    }
    const manifest = {
        version,
        verdict,
        message,
        tree: report.run?.tree ?? '',
        usage,
        sent,
        flakes,
        candidates,
    };
    await node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile(node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
}
/** Gives nothing for another tool's file of that name, which has no `tree`. */
async function readManifest(file) {
    const text = new TextDecoder().decode(await node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile(file));
    if (!text.includes('"tree"'))
        return undefined;
    try {
        return manifestSchema.parse(JSON.parse(text));
    }
    catch {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .y(`${file}, beside the files of input patches, is not a whole manifest. Run mode sample again.`);
    }
}


/***/ }),

/***/ 29226:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZV: () => (/* binding */ errorReport),
/* harmony export */   b5: () => (/* binding */ runJob),
/* harmony export */   e7: () => (/* binding */ offeredPatch)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(19473);
/* harmony import */ var _patch_read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90029);
/* harmony import */ var _report_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96891);
/* harmony import */ var _report_signals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84626);
/* harmony import */ var _signals_lease_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65908);
/* harmony import */ var _workspace_checkout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15188);
/* harmony import */ var _workspace_edits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24083);
/* harmony import */ var _workspace_secrets_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47079);








const MODES = {
    fix: async () => (await Promise.all(/* import() */[__webpack_require__.e(733), __webpack_require__.e(292), __webpack_require__.e(945), __webpack_require__.e(669), __webpack_require__.e(359), __webpack_require__.e(195)]).then(__webpack_require__.bind(__webpack_require__, 24195))).fix,
    verify: async () => (await Promise.all(/* import() */[__webpack_require__.e(733), __webpack_require__.e(292), __webpack_require__.e(945), __webpack_require__.e(669)]).then(__webpack_require__.bind(__webpack_require__, 63669))).verify,
    strengthen: async () => (await Promise.all(/* import() */[__webpack_require__.e(733), __webpack_require__.e(292), __webpack_require__.e(945), __webpack_require__.e(669), __webpack_require__.e(504), __webpack_require__.e(198)]).then(__webpack_require__.bind(__webpack_require__, 26198))).strengthen,
    sample: async () => (await Promise.all(/* import() */[__webpack_require__.e(733), __webpack_require__.e(292), __webpack_require__.e(945), __webpack_require__.e(669), __webpack_require__.e(785)]).then(__webpack_require__.bind(__webpack_require__, 85785))).sample,
    merge: async () => (await Promise.all(/* import() */[__webpack_require__.e(733), __webpack_require__.e(828)]).then(__webpack_require__.bind(__webpack_require__, 41828))).merge,
};
/** Never throws: whatever happens becomes a report, with the secrets removed. */
async function runJob(job, mode) {
    const started = performance.now();
    const redact = (0,_workspace_secrets_js__WEBPACK_IMPORTED_MODULE_6__/* .createRedactor */ .lY)(job.options);
    const emit = (progress) => job.emit({ ...progress, text: redact(progress.text) });
    let report;
    try {
        report = await (mode ?? (await MODES[job.options.mode]()))({ ...job, emit });
        if (job.options.apply)
            report = await applyWinner(job, report);
    }
    catch (error) {
        report = reportOfError(job, error);
    }
    return {
        ...withoutSecrets(report, redact, (0,_workspace_secrets_js__WEBPACK_IMPORTED_MODULE_6__/* .ownSecrets */ .G_)(job.options)),
        elapsedMs: Math.round(performance.now() - started),
    };
}
function errorReport(mode, error) {
    const detail = error instanceof Error ? (error.stack ?? error.message) : (0,_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .b)(error);
    const message = error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .y ? error.message : `This is a fault in patchgate; please report it. ${detail}`;
    return (0,_report_report_js__WEBPACK_IMPORTED_MODULE_1__/* .createReport */ .LU)({ mode, verdict: 'error', message });
}
function reportOfError({ options, signal }, error) {
    if (signal.aborted)
        return errorReport(options.mode, new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .y('The run was cancelled. The checkout is as it was.'));
    if (!(error instanceof _signals_lease_js__WEBPACK_IMPORTED_MODULE_3__/* .LeaseTimeout */ .GI))
        return errorReport(options.mode, error);
    const signals = { ..._report_signals_js__WEBPACK_IMPORTED_MODULE_2__/* .SIGNALS_OFF */ .k, lease: (0,_signals_lease_js__WEBPACK_IMPORTED_MODULE_3__/* .leaseSignal */ .pW)(options, error.waitedMs) };
    return (0,_report_report_js__WEBPACK_IMPORTED_MODULE_1__/* .createReport */ .LU)({ mode: options.mode, verdict: 'rejected', message: error.message, signals });
}
/** The patch that a report offers. What `verify` judged is in the checkout already. */
function offeredPatch(report) {
    return (report.merged ?? report.mode) === 'verify' ? undefined : (0,_report_report_js__WEBPACK_IMPORTED_MODULE_1__/* .winnerOf */ .Pk)(report)?.patch;
}
async function applyWinner({ cwd, options }, report) {
    const diff = offeredPatch(report);
    if (diff === undefined || report.shard)
        return report;
    const checkout = await (0,_workspace_checkout_js__WEBPACK_IMPORTED_MODULE_4__/* .openCheckout */ .H)(cwd, options.workingDirectory);
    const reading = (0,_patch_read_js__WEBPACK_IMPORTED_MODULE_0__/* .readDiff */ .i)(Buffer.from(diff), checkout);
    if (reading.kind !== 'patch' || reading.patch.diff !== diff) {
        const message = 'The checkout changed during the run, so the winner was not applied. Its diff is in the report; run again.';
        return { ...report, verdict: 'error', message, winner: null };
    }
    await (0,_workspace_edits_js__WEBPACK_IMPORTED_MODULE_5__/* .applyEdits */ .ct)(checkout.root, reading.patch.changes);
    return { ...report, applied: true };
}
/** Names and states, which hold no secret, and which a password such as "passed" must not spoil. */
const STRUCTURAL = new Set([
    'mode',
    'merged',
    'verdict',
    'winner',
    'id',
    'status',
    'code',
    'severity',
    'checks',
    'tree',
    'batch',
]);
/** A diff must still apply, so it loses only our own keys; the rest of it comes from the repository. */
function withoutSecrets(report, redact, keys) {
    const clean = (key, value) => {
        if (value === null)
            return value;
        if (Array.isArray(value))
            return value.map((item) => clean(key, item));
        if (typeof value === 'object')
            return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, clean(name, item)]));
        // A model's test is `code` too, so only a single word is spared.
        if (typeof value !== 'string' || (STRUCTURAL.has(key) && /^[\w-]*$/.test(value)))
            return value;
        return key === 'patch' ? keys.reduce((text, secret) => text.replaceAll(secret, '***'), value) : redact(value);
    };
    return clean('', report);
}


/***/ }),

/***/ 3614:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ parseOptions),
/* harmony export */   m: () => (/* binding */ INPUTS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32716);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49567);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29396);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19473);
/* harmony import */ var _report_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96891);



const text = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP();
const list = text.transform((lines) => lines.split(/\r?\n/).flatMap((line) => line.trim() || []));
const flag = zod__WEBPACK_IMPORTED_MODULE_1__/* .stringbool */ .uEf({ error: 'must be true or false' });
const oneOf = (...values) => text.toLowerCase().pipe(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(values, { error: `must be one of ${values.join(', ')}` }));
function number(min, max, kind = 'whole number') {
    const error = `must be a ${kind} from ${min} to ${max}`;
    const value = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai({ error }).min(min, { error }).max(max, { error });
    return text.pipe(kind === 'number' ? value : value.int({ error }));
}
const jsonObject = text.transform((source, context) => {
    try {
        return zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).parse(JSON.parse(source));
    }
    catch {
        context.addIssue('must be a JSON object, such as {"max_tokens": 4096}');
        return {};
    }
});
const shard = text.transform((source, context) => {
    const [index = 0, count = 0] = /^(\d+) *\/ *(\d+)$/.exec(source)?.slice(1).map(Number) ?? [];
    if (index < 1 || index > count || count > 256)
        context.addIssue('must be a part and a count up to 256, such as 2/4');
    return { index, count };
});
const docs = zod__WEBPACK_IMPORTED_MODULE_3__/* .registry */ .u5();
function input(schema, doc) {
    docs.add(schema, doc);
    return schema;
}
const optional = (schema, description, more = {}) => input(schema.optional(), { description, ...more });
const preset = (schema, unset, description, more = {}) => input(schema.prefault(unset), { description, unset, ...more });
const toggle = (unset, description) => preset(flag, String(unset), description, { kind: 'flag' });
const lines = (description, unset) => input(list.prefault(''), { description, unset, kind: 'list' });
const optionsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    mode: preset(oneOf(..._report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .FN), 'fix', `One of ${_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .MODES */ .FN.join(', ')}.`, { actionOnly: true }),
    testCommand: input(text.default(''), {
        description: 'Runs the tests, as a `run:` step with `shell: bash` would. Required, except for `merge`.',
    }),
    endpoint: optional(zod__WEBPACK_IMPORTED_MODULE_1__/* .url */ .OZ5({ protocol: /^https?$/, error: 'must be an http or https URL, such as https://api.openai.com/v1' }), 'An OpenAI-compatible base URL, or the full `/chat/completions` URL. Code goes nowhere else.'),
    apiKey: optional(text, "The endpoint's key. The CLI reads `PATCHGATE_API_KEY`.", { actionOnly: true }),
    model: lines('The model. Several names share the candidates.', "the endpoint's only model"),
    candidates: preset(number(1, 128), '8', 'Samples a round, 1 to 128, from one identical prompt.'),
    task: optional(text, 'The intended behaviour, in a sentence.'),
    workingDirectory: preset(text, '.', "Where the command runs. Patches are relative to the repository's root."),
    patches: lines('Globs of diff files to try as candidates. With these, `endpoint` is optional.'),
    rounds: preset(number(1, 20), '2', 'A further round runs only if nothing survived, and sees why.'),
    context: lines('Globs of files that the model is always shown.'),
    exclude: lines('Globs of files that the model is never shown.'),
    temperature: optional(number(0, 2, 'number'), 'The sampling temperature.', { unset: "the endpoint's own" }),
    requestOptions: optional(jsonObject, 'A JSON object merged into each request.'),
    tokenBudget: preset(number(1, 1e10), '2000000', 'No request starts beyond this many tokens.'),
    timeout: optional(number(0.1, 86_400, 'number'), 'Seconds for one test run.', { unset: "from the baseline's time" }),
    jobs: optional(number(1, 256), 'Test runs at once.', { unset: "one a core; 1 on the host's network" }),
    isolation: preset(oneOf('auto', 'overlay', 'copy'), 'auto', 'How copies are made: `overlay` or `copy`.'),
    network: preset(oneOf('auto', 'isolated', 'host'), 'auto', "A run's network: `isolated` or `host`."),
    exhaustive: toggle(false, 'Run every check on every candidate, also once the winner is certain.'),
    focusedCommand: optional(text, 'A quick subset of the tests. It can reject a patch, never pass one.', {
        unset: 'derived where possible',
    }),
    junit: lines('Globs of JUnit files that the command writes.'),
    protect: lines('Globs added to what a candidate may not change.'),
    allow: lines('Globs taken off what a candidate may not change.'),
    holdoutCommand: optional(text, 'Tests run on survivors. The model never sees their output. Needs `holdout-files`.'),
    holdoutFiles: lines('Globs of the holdout tests: protected, and never shown to the model.'),
    base: optional(text, 'The commit that `verify` compares with.', {
        unset: "the event's base, else the merge base with the default branch",
    }),
    approved: toggle(false, 'For `verify`: a person has read the findings, so `review` becomes `verified`. It never clears a failing test.'),
    propertyCommand: optional(text, 'Property tests: Hypothesis, fast-check, or a last line `{"examples":N,"failures":M}`.'),
    freezeFile: preset(text, 'flaky_freeze.json', 'Lists flaky tests that run but do not decide.'),
    leaseDir: optional(text, 'A folder whose lease is held while tests run, shared between processes.'),
    leaseTimeout: preset(number(0, 86_400, 'number'), '30', 'Seconds to wait for the lease.'),
    mutate: lines('Globs of source for `strengthen`.', 'the change since `base`; with none, all source'),
    mutationEngine: preset(oneOf('builtin', 'mutmut'), 'builtin', "`builtin`, or the project's own `mutmut`."),
    minMutationScore: optional(number(0, 100, 'number'), 'Percent. In `verify` and `fix` it applies to the changed lines.'),
    apply: toggle(false, 'Write the winner into the checkout. Otherwise the checkout is never touched.'),
    publish: preset(oneOf('none', 'comment', 'pull-request'), 'none', 'Also deliver the result as a `comment` or a `pull-request`.', { actionOnly: true }),
    githubToken: optional(text, 'The token for `publish`.', { unset: "the job's token", actionOnly: true }),
    cache: preset(flag, 'true', 'Try the earlier winner first, and reuse mutation results.', { actionOnly: true }),
    shard: optional(shard, "Such as `2/4`: this job's part of the candidates or mutants."),
    reports: lines('Globs of reports for `merge`.'),
    failOn: preset(oneOf('auto', 'red', 'unfixed', 'never'), 'auto', 'When the step fails: `red`, `unfixed` or `never`.'),
});
const inputName = (key) => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
/** Every input, from which action.yml, the flags and the reference page are made. */
const INPUTS = Object.entries(optionsSchema.shape).map(([key, schema]) => ({
    key,
    name: inputName(key),
    ...docs.get(schema),
}));
/** `read` gives an input's text by its name; a blank one is unset. */
function parseOptions(read) {
    const raw = Object.fromEntries(INPUTS.map(({ key, name }) => [key, read(name)?.trim() || undefined]));
    const parsed = optionsSchema.safeParse(raw);
    if (!parsed.success) {
        const problems = parsed.error.issues.map(({ path, message }) => {
            const key = String(path[0]);
            return `Input ${inputName(key)} ${message}; it is ${JSON.stringify(raw[key]?.slice(0, 100))}.`;
        });
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .y([...new Set(problems)].join(' '));
    }
    const problem = conflictIn(parsed.data);
    if (problem)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .y(problem);
    return parsed.data;
}
function conflictIn(options) {
    if (options.mode === 'merge') {
        return options.reports.length === 0 ? "Input reports is empty. Set it to globs of the shards' reports." : undefined;
    }
    if (!options.testCommand)
        return 'Input test-command is empty. Set it to the command that runs the tests, such as "npm test".';
    if (Boolean(options.holdoutCommand) !== options.holdoutFiles.length > 0) {
        return 'Inputs holdout-command and holdout-files go together. Set both, so that the holdout tests stay hidden from the model.';
    }
    if (options.mode === 'sample' && !options.endpoint)
        return 'Input endpoint is empty. Mode sample needs one to ask.';
    if (options.shard && options.mode === 'fix' && options.endpoint) {
        return 'Input shard divides the files of patches, not fresh samples. Run mode sample first, and leave endpoint unset here.';
    }
    return undefined;
}


/***/ }),

/***/ 57437:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xg: () => (/* binding */ applyByContent),
/* harmony export */   Zb: () => (/* binding */ spliced),
/* harmony export */   x_: () => (/* binding */ applyExactly),
/* harmony export */   y1: () => (/* binding */ plainLines)
/* harmony export */ });
/* harmony import */ var _hunk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23285);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61670);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36522);



const BOM = '\ufeff';
/** A file's lines without their endings or byte order mark, which is how replies quote them. */
function plainLines(bytes) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)((0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decode */ .D4)(bytes).text).map((line, index) => plain(line, index === 0));
}
function plain(line, first) {
    return line.replace(/\r?\n?$/, '').slice(first && line.startsWith(BOM) ? 1 : 0);
}
/**
 * Applies hunks whose text is one character a byte, each at the line that it states, as git wrote them.
 * Gives nothing if any byte differs.
 */
function applyExactly(bytes, hunks) {
    const lines = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(bytes.toString('latin1'));
    let [at, result] = [0, ''];
    for (const { start = -1, lines: body } of hunks) {
        if (start < at || (lines.length > 0 && !body.some(_hunk_js__WEBPACK_IMPORTED_MODULE_2__/* .isOld */ .eD)))
            return undefined;
        result += lines.slice(at, start).join('');
        at = start;
        for (const { mark, text, unended } of body) {
            const line = unended ? text : `${text}\n`;
            if (mark !== '+' && lines[at++] !== line)
                return undefined;
            if (mark !== '-')
                result += line;
        }
    }
    return Buffer.from(result + lines.slice(at).join(''), 'latin1');
}
/** Applies hunks where their content fits. New lines take the file's encoding and line endings; no other byte moves. */
function applyByContent(bytes, hunks) {
    // A new file has no context, so a blank line there has lost its mark.
    const markOf = ({ mark, text }) => (bytes.length === 0 && mark === ' ' && !text.trim() ? '+' : mark);
    const clean = (line) => ({ ...line, mark: markOf(line), text: plain(line.text, true) });
    const cleaned = hunks.map((hunk) => ({ ...hunk, lines: hunk.lines.map(clean) }));
    const saysEnding = hunks.some(({ lines }) => lines.some(({ unended }) => unended));
    return spliced(bytes, (0,_place_js__WEBPACK_IMPORTED_MODULE_0__/* .placeHunks */ .r)(plainLines(bytes), cleaned), saysEnding);
}
/** Unless the edit `saysEnding`, a file without a final line feed stays without one. */
function spliced(bytes, splices, saysEnding = false) {
    const { text, encode } = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decode */ .D4)(bytes);
    const mark = text.startsWith(BOM) ? BOM : '';
    const lines = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(text.slice(mark.length));
    const endingNear = (index) => /\r?\n$/.exec([index, index - 1, index - 2].map((near) => lines[near]).find((line) => line?.endsWith('\n')) ?? '')?.[0] ?? '\n';
    let unended = lines.length > 0 && !text.endsWith('\n');
    if (unended)
        lines.push((lines.pop() ?? '') + endingNear(lines.length));
    let [at, result] = [0, ''];
    for (const { from, to, added } of splices) {
        result += lines.slice(at, from).join('') + added.map((line) => line.text + endingNear(from)).join('');
        at = to;
        if (saysEnding && to === lines.length)
            unended = added.at(-1)?.unended ?? false;
    }
    result += lines.slice(at).join('');
    return encode(mark + (unended ? result.replace(/\r?\n$/, '') : result));
}


/***/ }),

/***/ 98256:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ readBinary),
/* harmony export */   V3: () => (/* binding */ writeLiteral),
/* harmony export */   zA: () => (/* binding */ blobId)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81609);



const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~';
/** A line starts with the letter for its number of bytes. */
const LENGTHS = DIGITS.slice(10, 62);
function blobId(bytes) {
    return bytes ? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex') : '0'.repeat(40);
}
/** The body of a `GIT binary patch`. It is not compressed, since builds of zlib compress differently. */
function writeLiteral(bytes) {
    const packed = (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.deflateSync)(bytes, { level: 0 });
    let text = `literal ${bytes.length}\n`;
    for (let start = 0; start < packed.length; start += LENGTHS.length) {
        const line = Buffer.alloc(LENGTHS.length);
        const length = packed.copy(line, 0, start);
        text += LENGTHS.charAt(length - 1);
        for (let at = 0; at < length; at += 4) {
            const word = line.readUInt32BE(at);
            text += [4, 3, 2, 1, 0].map((power) => DIGITS.charAt(Math.floor(word / 85 ** power) % 85)).join('');
        }
        text += '\n';
    }
    return `${text}\n`;
}
/** `lines` are the forward half of a `GIT binary patch`, from its `literal` or `delta` line. */
function readBinary([head = '', ...lines], before) {
    try {
        const data = (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.inflateSync)(Buffer.concat(lines.map(readLine)), { maxOutputLength: _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.patchBytes });
        return head.startsWith('delta') ? applyDelta(data, before) : data;
    }
    catch {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Unusable */ .kO('A binary patch is damaged or too large. Make it again with git diff --binary.');
    }
}
function readLine(line) {
    const bytes = Buffer.alloc(LENGTHS.length);
    for (let group = 0; group * 5 + 1 < line.length; group++) {
        let word = 0;
        for (const digit of line.slice(group * 5 + 1, group * 5 + 6))
            word = word * 85 + DIGITS.indexOf(digit);
        bytes.writeUInt32BE(word, group * 4);
    }
    return bytes.subarray(0, LENGTHS.indexOf(line.charAt(0)) + 1);
}
/** The delta format of git's pack files: two sizes, then instructions to copy from `before` or to insert. */
function applyDelta(delta, before) {
    let at = 0;
    const next = () => delta.readUInt8(at++);
    const size = () => {
        const byte = next();
        return (byte & 0x7f) + (byte & 0x80 ? size() * 0x80 : 0);
    };
    const sparse = (present) => [0, 1, 2, 3].reduce((sum, place) => sum + (present & (1 << place) ? next() * 256 ** place : 0), 0);
    const [sizeBefore, sizeAfter] = [size(), size()];
    if (sizeBefore !== before.length || sizeAfter > _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.patchBytes)
        throw new RangeError('wrong size');
    const after = Buffer.alloc(sizeAfter);
    let written = 0;
    while (at < delta.length) {
        const code = next();
        const start = code & 0x80 ? sparse(code & 0xf) : at;
        if (code & 0x80)
            written += before.copy(after, written, start, start + (sparse((code >> 4) & 7) || 0x10000));
        else
            written += delta.copy(after, written, start, (at += code));
    }
    if (written !== sizeAfter)
        throw new RangeError('wrong size');
    return after;
}


/***/ }),

/***/ 49687:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ changedLines),
  B: () => (/* binding */ createPatch)
});

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/patch/binary.js
var binary = __webpack_require__(98256);
// EXTERNAL MODULE: ./build/patch/lines.js
var lines = __webpack_require__(76274);
// EXTERNAL MODULE: ./build/patch/names.js
var patch_names = __webpack_require__(75289);
// EXTERNAL MODULE: ./build/patch/text.js
var patch_text = __webpack_require__(36522);
;// CONCATENATED MODULE: ./build/patch/renames.js


/** Past this many comparisons, only files that moved unchanged count as renamed. */
const MAX_COMPARISONS = 2500;
const isLink = (state) => state?.mode === '120000';
/** Joins each added file to a deleted one that shares half its lines, as git does. */
function pairUp(changes) {
    const sources = findSources(changes);
    const moved = new Set(sources.values());
    return changes.flatMap((change) => {
        const { path, before, after } = change;
        if (moved.has(change))
            return [];
        const source = sources.get(change);
        if (source)
            return [{ from: source.path, to: path, before: source.before, after }];
        const pair = { from: path, to: path, before, after };
        // Git writes a change between file and link as a deletion and an addition.
        const retyped = before && after && isLink(before) !== isLink(after);
        return retyped
            ? [
                { ...pair, after: undefined },
                { ...pair, before: undefined },
            ]
            : [pair];
    });
}
function findSources(changes) {
    const sources = new Map();
    const identity = (state) => `${String(isLink(state))} ${(0,binary/* blobId */.zA)(state?.bytes)}`;
    const deleted = new Map();
    for (const change of changes.filter(({ after }) => !after)) {
        const key = identity(change.before);
        deleted.set(key, [...(deleted.get(key) ?? []), change]);
    }
    const added = changes.filter(({ before }) => !before);
    for (const change of added) {
        const source = deleted.get(identity(change.after))?.shift();
        if (source)
            sources.set(change, source);
    }
    const gone = [...deleted.values()].flat().filter(({ before }) => !isLink(before));
    const fresh = added.filter((change) => !sources.has(change) && !isLink(change.after));
    if (gone.length === 0 || gone.length * fresh.length > MAX_COMPARISONS)
        return sources;
    const unclaimed = new Map(gone.map((change) => [change, distinctLines(change.before)]));
    for (const change of fresh) {
        const lines = distinctLines(change.after);
        const [best] = [...unclaimed]
            .map(([source, old]) => ({ source, share: sharedPart(old, lines) }))
            .sort((a, b) => b.share - a.share);
        if (!best || best.share < 0.5)
            continue;
        sources.set(change, best.source);
        unclaimed.delete(best.source);
    }
    return sources;
}
const distinctLines = (state) => new Set((0,patch_text/* splitLines */.uz)(state?.bytes.toString('latin1') ?? ''));
function sharedPart(a, b) {
    return [...a].filter((line) => b.has(line)).length / Math.max(a.size, b.size, 1);
}

;// CONCATENATED MODULE: ./build/patch/canonical.js







const CONTEXT = 3;
const NOTHING = Buffer.alloc(0);
/** Equal changes give an equal patch, however they were written. Files that do not change are left out. */
function createPatch(given) {
    const changes = given
        .filter(({ before, after }) => before?.mode !== after?.mode || !bytesOf(before).equals(bytesOf(after)))
        .sort((a, b) => (a.path < b.path ? -1 : 1));
    const sections = pairUp(changes).map(section);
    const diff = sections.map(({ text }) => text).join('');
    const lines = sections.reduce((sum, { size }) => sum + size, 0);
    return { changes, diff, lines, hash: (0,external_node_crypto_.createHash)('sha256').update(diff).digest('hex') };
}
/** Line numbers from 1: `added` in the new file, `removed` in the old. */
function changedLines({ before, after }) {
    const spans = (0,lines/* changedSpans */.e)(linesOf(before), linesOf(after));
    const numbers = (start, length) => Array.from({ length }, (_, index) => start + index + 1);
    return {
        added: spans.flatMap(({ to, added }) => numbers(to, added)),
        removed: spans.flatMap(({ from, removed }) => numbers(from, removed)),
    };
}
const bytesOf = (state) => state?.bytes ?? NOTHING;
const linesOf = (state) => (0,patch_text/* splitLines */.uz)((0,patch_text/* decode */.D4)(bytesOf(state)).text);
function section(pair) {
    const { from, to, before, after } = pair;
    const [oldBytes, newBytes] = [bytesOf(before), bytesOf(after)];
    if (oldBytes.equals(newBytes))
        return { text: header(pair), size: 0 };
    const [oldLines, newLines] = [(0,patch_text/* splitLines */.uz)(oldBytes.toString('latin1')), (0,patch_text/* splitLines */.uz)(newBytes.toString('latin1'))];
    const spans = (0,lines/* changedSpans */.e)(oldLines, newLines);
    const size = spans.reduce((sum, { added, removed }) => sum + added + removed, 0);
    const body = Buffer.from(hunks(spans, oldLines, newLines), 'latin1');
    if (!(0,external_node_buffer_.isUtf8)(body) || oldBytes.includes(0) || newBytes.includes(0)) {
        const index = `index ${(0,binary/* blobId */.zA)(before?.bytes)}..${(0,binary/* blobId */.zA)(after?.bytes)}\n`;
        return { text: `${header(pair)}${index}GIT binary patch\n${(0,binary/* writeLiteral */.V3)(newBytes)}`, size };
    }
    const label = (name) => (0,patch_names/* quote */.h)(name) + (name.includes(' ') ? '\t' : '');
    const names = `--- ${before ? label(`a/${from}`) : '/dev/null'}\n+++ ${after ? label(`b/${to}`) : '/dev/null'}\n`;
    return { text: header(pair) + names + body.toString(), size };
}
function header({ from, to, before, after }) {
    const lines = [`diff --git ${(0,patch_names/* quote */.h)(`a/${from}`)} ${(0,patch_names/* quote */.h)(`b/${to}`)}`];
    if (!before && after)
        lines.push(`new file mode ${after.mode}`);
    if (before && !after)
        lines.push(`deleted file mode ${before.mode}`);
    if (before && after && before.mode !== after.mode)
        lines.push(`old mode ${before.mode}`, `new mode ${after.mode}`);
    if (from !== to)
        lines.push(`rename from ${(0,patch_names/* quote */.h)(from)}`, `rename to ${(0,patch_names/* quote */.h)(to)}`);
    return `${lines.join('\n')}\n`;
}
function hunks(spans, before, after) {
    const groups = [];
    let end = -Infinity;
    for (const span of spans) {
        if (span.from - end > 2 * CONTEXT)
            groups.push([]);
        groups.at(-1)?.push(span);
        end = span.from + span.removed;
    }
    return groups.map((group) => hunk(group, before, after)).join('');
}
function hunk(spans, before, after) {
    const marked = (mark, lines) => lines.map((line) => mark + (line.endsWith('\n') ? line : `${line}\n\\ No newline at end of file\n`)).join('');
    const range = (start, length) => length === 1 ? `${start + 1}` : `${length === 0 ? start : start + 1},${length}`;
    const first = spans[0];
    const start = Math.max(0, first.from - CONTEXT);
    let [at, growth, body] = [start, 0, ''];
    for (const { from, removed, to, added } of spans) {
        body += marked(' ', before.slice(at, from));
        body += marked('-', before.slice(from, from + removed)) + marked('+', after.slice(to, to + added));
        at = from + removed;
        growth += added - removed;
    }
    const tail = before.slice(at, at + CONTEXT);
    const length = at + tail.length - start;
    return `@@ -${range(start, length)} +${range(start + first.to - first.from, length + growth)} @@\n${body}${marked(' ', tail)}`;
}


/***/ }),

/***/ 2234:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ leavesProject),
/* harmony export */   X: () => (/* binding */ drafted)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49687);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81609);



/** Runs `edit` on a draft of `tree`, and gives what changed or why nothing can. */
function drafted(tree, edit) {
    const edited = new Map();
    const current = (path) => (edited.has(path) ? edited.get(path) : tree.read(path));
    const inside = (given) => {
        const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(given);
        if (leavesProject(path) || foldersOf(path).some((folder) => current(folder)?.mode === '120000')) {
            throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Outside */ .u8(given);
        }
        if (/^\.$|\/$|\0|[^/]{256}/.test(path))
            throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Unusable */ .kO(`${JSON.stringify(given)} is not a file's name.`);
        return path;
    };
    try {
        edit({ read: (path) => current(inside(path)), write: (path, state) => edited.set(inside(path), state) });
        const changes = [...edited].map(([path, after]) => ({ path, before: tree.read(path), after }));
        const added = changes.filter(({ before, after }) => after && !before).map(({ path }) => inside(path));
        const remaining = added.length > 0 ? tree.paths.filter((path) => !edited.has(path)) : [];
        const folders = new Set([...remaining, ...added].flatMap(foldersOf));
        const clash = added.find((path) => folders.has(path) || foldersOf(path).some(current));
        if (clash)
            throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Unusable */ .kO(`${clash} cannot be created: a file and a folder would have the same name.`);
        const patch = (0,_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .createPatch */ .B)(changes);
        return patch.changes.length > 0 ? { kind: 'patch', patch } : { kind: 'unusable', reason: 'It changes nothing.' };
    }
    catch (error) {
        if (error instanceof _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Outside */ .u8)
            return { kind: 'outside', path: error.message };
        if (error instanceof _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Unusable */ .kO)
            return { kind: 'unusable', reason: error.message };
        throw error;
    }
}
/** Also by the rules of Windows and of file systems that ignore case. */
function leavesProject(path) {
    return /^([a-z]:)?[\\/]/i.test(path) || path.split(/[\\/]/).some((part) => /^(\.\.|\.git[. ]*|git~1)$/i.test(part));
}
function foldersOf(path) {
    return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}


/***/ }),

/***/ 52311:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ inFile),
/* harmony export */   y: () => (/* binding */ applyFileDiff)
/* harmony export */ });
/* harmony import */ var _binary_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98256);
/* harmony import */ var _draft_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2234);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81609);



function applyFileDiff(draft, diff, { apply, resolve }) {
    const { from, to } = pathsOf(diff, draft, resolve);
    const path = to ?? from;
    if (path === undefined)
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Unusable */ .kO('A hunk names no file. Start it with lines "--- a/PATH" and "+++ b/PATH".');
    if (diff.mode === '160000')
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Unusable */ .kO(`${path} is a submodule, which a patch cannot change.`);
    const before = from === undefined ? undefined : draft.read(from);
    const taken = to !== undefined && to !== from && draft.read(to);
    const onlyAdds = diff.hunks.length > 0 && diff.hunks.every(({ lines }) => lines.every(({ mark }) => mark === '+'));
    if (from !== undefined && !before && !(onlyAdds && from === to)) {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Unusable */ .kO(`${from} does not exist. Paths start at the repository's root.`);
    }
    if (taken)
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Unusable */ .kO(`${to} is to be created, but exists already.`);
    const old = before?.bytes ?? Buffer.alloc(0);
    const bytes = inFile(path, () => {
        if (!diff.binary)
            return diff.hunks.length > 0 ? apply(old, diff.hunks, path) : old;
        if (diff.oldId?.length === 40 && diff.oldId !== (0,_binary_js__WEBPACK_IMPORTED_MODULE_0__/* .blobId */ .zA)(before?.bytes)) {
            throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Unusable */ .kO('the binary patch was made for other content');
        }
        return (0,_binary_js__WEBPACK_IMPORTED_MODULE_0__/* .readBinary */ .C8)(diff.binary, old);
    });
    if (to === undefined && diff.hunks.length > 0 && bytes.toString().trim()) {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Unusable */ .kO(`${path} is to be deleted, but holds more than the patch removes.`);
    }
    if (from !== undefined && from !== to && diff.moved !== 'copy')
        draft.write(from, undefined);
    if (to !== undefined)
        draft.write(to, { bytes, mode: modeOf(diff.mode) ?? before?.mode ?? '100644' });
}
/** Puts the file's name in front of the reason why an edit does not fit. */
function inFile(path, edit) {
    try {
        return edit();
    }
    catch (error) {
        throw error instanceof _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Unusable */ .kO ? new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Unusable */ .kO(`In ${path}, ${error.message}.`) : error;
    }
}
function modeOf(mode) {
    if (mode === undefined || mode === '120000')
        return mode;
    return parseInt(mode, 8) & 0o100 ? '100755' : '100644';
}
/** Takes off prefixes such as `a/` or `old/`, and sees through a backup's name, as in `diff -u x.orig x`. */
function pathsOf(diff, draft, resolve) {
    const [from, to] = [diff.from ?? undefined, diff.to ?? undefined];
    const each = (change) => ({
        from: from && resolve(change(from)),
        to: to && resolve(change(to)),
    });
    const strip = (name) => name.slice(name.indexOf('/') + 1);
    const exists = (path) => path !== undefined && !(0,_draft_js__WEBPACK_IMPORTED_MODULE_1__/* .leavesProject */ .O)(path) && draft.read(path);
    const [asWritten, stripped] = [each((name) => name), each(strip)];
    if (diff.bare)
        return asWritten;
    const prefixed = [from, to].every((name) => name === undefined || /^[abciow12]\//.test(name));
    if (prefixed)
        return from === to && exists(asWritten.from) ? asWritten : stripped;
    if (from === undefined || to === undefined)
        return exists(stripped.from) && !exists(asWritten.from) ? stripped : asWritten;
    const relative = !(0,_draft_js__WEBPACK_IMPORTED_MODULE_1__/* .leavesProject */ .O)(from) || !(0,_draft_js__WEBPACK_IMPORTED_MODULE_1__/* .leavesProject */ .O)(to);
    const twoTrees = from !== to && strip(from) === strip(to) && relative;
    const guesses = [twoTrees ? stripped.to : undefined, asWritten.to, asWritten.from];
    const path = guesses.find(exists) ?? (twoTrees ? stripped.to : asWritten.to);
    return { from: path, to: path };
}


/***/ }),

/***/ 23285:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hu: () => (/* binding */ hunkLine),
/* harmony export */   Xb: () => (/* binding */ isChange),
/* harmony export */   eD: () => (/* binding */ isOld)
/* harmony export */ });
function hunkLine(line) {
    const mark = line.charAt(0) || ' ';
    return mark === ' ' || mark === '-' || mark === '+' ? { mark, text: line.slice(1) } : { mark: '?', text: line };
}
const isChange = ({ mark }) => mark === '-' || mark === '+';
const isOld = ({ mark }) => mark !== '+';


/***/ }),

/***/ 89903:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ indentOf),
/* harmony export */   z: () => (/* binding */ reindenter)
/* harmony export */ });
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81609);

const indentOf = (line) => line.slice(0, line.length - line.trimStart().length);
/** Learns from `twins` how a hunk's indentation differs from the file's, and gives what corrects an added line. */
function reindenter(twins) {
    const filled = twins.filter(([, real]) => real.trim());
    const indents = (some) => some.map(([{ text }, real]) => [indentOf(text), indentOf(real)]);
    const removed = indents(filled.filter(([{ mark }]) => mark === '-'));
    // A context line that lost its mark is one space short; the lines that have a mark are then still right.
    const context = indents(filled.filter(([{ mark }]) => mark !== '-')).map(([written, real]) => removed.every(([a, b]) => a === b) && real === ` ${written}` ? [real, real] : [written, real]);
    for (const pairs of [[...removed, ...context], removed]) {
        const rule = rulesFor(pairs[0]).find((rule) => pairs.every(([written, real]) => rule(written) === real));
        if (rule)
            return (line) => (line.trim() ? rule(indentOf(line)) + line.trimStart() : line);
    }
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Unusable */ .kO("its indentation differs from the file's in no regular way");
}
function rulesFor(sample) {
    if (!sample)
        return [];
    const [written, real] = sample;
    const shift = (indent) => real.length > written.length
        ? real.slice(0, real.length - written.length) + indent
        : indent.slice(written.length - real.length);
    const tabs = [4, 2, 8].flatMap((width) => [
        (indent) => indent.replaceAll(' '.repeat(width), '\t'),
        (indent) => indent.replaceAll('\t', ' '.repeat(width)),
    ]);
    return [(indent) => indent, shift, ...tabs];
}


/***/ }),

/***/ 76274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ changedSpans)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77551);

/** Finding the shortest diff takes time in the square of its length; past this, the texts are cut in two. */
const SHORTEST_UP_TO = 1000;
function changedSpans(before, after) {
    const spans = [];
    let [from, to] = [0, 0];
    for (const part of parts(before, after)) {
        const [removed, added] = [part.added ? 0 : part.count, part.removed ? 0 : part.count];
        if (part.added || part.removed) {
            const last = spans.at(-1);
            if (last && last.from + last.removed === from) {
                last.removed += removed;
                last.added += added;
            }
            else
                spans.push({ from, removed, to, added });
        }
        from += removed;
        to += added;
    }
    return spans;
}
function parts(before, after) {
    // Lines that only one side holds cost nothing to find.
    const [old, fresh] = [new Set(before), new Set(after)];
    const free = before.filter((line) => !fresh.has(line)).length + after.filter((line) => !old.has(line)).length;
    const shortest = (0,diff__WEBPACK_IMPORTED_MODULE_0__/* .diffArrays */ .E)(before, after, { maxEditLength: free + SHORTEST_UP_TO });
    if (shortest)
        return shortest;
    const [from, to] = middle(before, after);
    return [...parts(before.slice(0, from), after.slice(0, to)), ...parts(before.slice(from), after.slice(to))];
}
/** A line near the middle that each side holds once, or else the middle of both. */
function middle(before, after) {
    const [inBefore, inAfter] = [uniqueLines(before), uniqueLines(after)];
    const shared = [...inBefore].flatMap(([line, from]) => {
        const to = inAfter.get(line);
        return to === undefined ? [] : [[from, to]];
    });
    const total = before.length + after.length;
    const central = shared.filter(([from, to]) => Math.abs(from + to - total / 2) < total / 4);
    // The median shift passes over lines that were moved.
    central.sort(([a, b], [c, d]) => b - a - (d - c));
    return central[central.length >> 1] ?? [before.length >> 1, after.length >> 1];
}
function uniqueLines(lines) {
    const places = new Map();
    lines.forEach((line, index) => places.set(line, places.has(line) ? -1 : index));
    return new Map([...places].filter(([, index]) => index >= 0));
}


/***/ }),

/***/ 3360:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ createMatcher),
/* harmony export */   r: () => (/* binding */ squeeze)
/* harmony export */ });
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81609);

const squeeze = (line) => line.trim().replace(/\s+/g, ' ');
/** Far beyond any real edit; only a file and a hunk that both repeat one line get here. */
const MOST_COMPARISONS = 20_000_000;
function createMatcher(lines) {
    const strict = lazyView(lines, (line) => line.trimEnd(), true);
    const unindented = lazyView(lines, squeeze, true);
    const loose = lazyView(lines, squeeze, false);
    let comparisons = 0;
    function spend(count) {
        comparisons += count;
        if (comparisons > MOST_COMPARISONS)
            throw new _refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Unusable */ .kO('the text occurs in too many places');
    }
    function occurrences({ key, keys, indexes, places }, old) {
        const wanted = old.map(key);
        const counts = wanted.map((text) => places.get(text)?.length ?? 0);
        const rarest = counts.indexOf(counts.reduce((a, b) => Math.min(a, b), Infinity));
        const starts = (places.get(wanted[rarest] ?? '\n') ?? []).map((place) => place - rarest);
        spend(starts.length * (wanted.length + 10));
        return starts
            .filter((start) => wanted.every((text, offset) => keys[start + offset] === text))
            .map((start) => indexes.slice(start, start + wanted.length));
    }
    return {
        lines,
        find(old) {
            for (const view of [strict, unindented]) {
                const found = occurrences(view(), old);
                if (found.length > 0)
                    return found;
            }
            return occurrences(loose(), old.filter(squeeze)).map((found) => withBlanks(found, old, lines));
        },
        placesOf: (line) => unindented().places.get(squeeze(line)) ?? [],
        agreement(context, from, step) {
            const { keys } = unindented();
            let [at, agreed] = [from, 0];
            spend(context.length * 10);
            for (const line of context.map(squeeze).filter(Boolean)) {
                while (keys[at] === '')
                    at += step;
                if (keys[at] !== line)
                    break;
                at += step;
                agreed++;
            }
            return agreed;
        },
    };
}
function lazyView(lines, key, keepBlank) {
    let view;
    return () => {
        if (view)
            return view;
        view = { key, keys: [], indexes: [], places: new Map() };
        for (const [index, text] of lines.map(key).entries()) {
            if (!text && !keepBlank)
                continue;
            const places = view.places.get(text) ?? [];
            view.places.set(text, places);
            places.push(view.keys.push(text) - 1);
            view.indexes.push(index);
        }
        return view;
    };
}
/** Gives the blank lines of `old` the file's blank lines next to the matched ones, as far as there are any. */
function withBlanks(filled, old, lines) {
    let next = 0;
    const alignment = old.map((line) => (line.trim() ? filled[next++] : undefined));
    const first = alignment.findIndex((index) => index !== undefined);
    const extend = (at, step) => {
        const neighbour = alignment[at - step];
        if (neighbour !== undefined && lines[neighbour + step]?.trim() === '')
            alignment[at] ??= neighbour + step;
    };
    for (let at = first + 1; at < old.length; at++)
        extend(at, 1);
    for (let at = first - 1; at >= 0; at--)
        extend(at, -1);
    return alignment;
}


/***/ }),

/***/ 75289:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ unquote),
/* harmony export */   h: () => (/* binding */ quote)
/* harmony export */ });
const ESCAPES = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };
/** As git writes a path in a diff's header. */
function quote(path) {
    const escaped = path.replace(/["\\]|[^ -~\xa0-\uffff]/g, (character) => '"\\'.includes(character)
        ? `\\${character}`
        : [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join(''));
    return escaped === path ? path : `"${escaped}"`;
}
/** Each octal escape becomes one character, so the result is bytes that are still to be decoded. */
function unquote(name) {
    if (!/^".*"$/s.test(name))
        return name;
    return name
        .slice(1, -1)
        .replace(/\\([0-7]{3})|\\(.)/g, (_, octal, letter) => octal ? String.fromCharCode(parseInt(octal, 8)) : (ESCAPES[letter] ?? letter));
}


/***/ }),

/***/ 61670:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ placeHunks)
/* harmony export */ });
/* harmony import */ var _hunk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23285);
/* harmony import */ var _indent_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89903);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3360);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81609);




const ELLIPSIS = /^\s*(#|\/\/)?\s*(\.\.\.|…)/;
/** Finds each hunk by its content. Line numbers, headings and order only choose among places that fit equally. */
function placeHunks(lines, hunks) {
    const file = (0,_match_js__WEBPACK_IMPORTED_MODULE_1__/* .createMatcher */ .P)(lines);
    const pieces = hunks
        .flatMap((hunk) => tidy(hunk, file))
        .flatMap((hunk) => {
        const places = wholePlaces(hunk, file);
        return places.length > 0 ? [{ hunk, places }] : placeEachChange(hunk, file);
    });
    narrow(pieces, file);
    const splices = pieces.flatMap(({ hunk, places }) => {
        const [place, second] = places;
        if (!place || second)
            throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Unusable */ .kO(`the text at ${quoted(hunk)} occurs in ${places.length} places`);
        return splicesOf(hunk, place, lines);
    });
    const distinct = [...new Map(splices.map((splice) => [JSON.stringify(splice), splice])).values()];
    distinct.sort((a, b) => a.from - b.from || a.to - b.to);
    if (distinct.some(({ from }, index) => from < (distinct[index - 1]?.to ?? 0))) {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Unusable */ .kO('two edits change the same lines');
    }
    return distinct;
}
const texts = (lines) => lines.filter(_hunk_js__WEBPACK_IMPORTED_MODULE_3__/* .isOld */ .eD).map(({ text }) => text);
const startOf = (place) => place.find((index) => index !== undefined) ?? 0;
function quoted({ lines }) {
    const filled = lines.filter(({ text }) => text.trim());
    const line = filled.find(({ mark }) => mark === '-') ?? filled.find(_hunk_js__WEBPACK_IMPORTED_MODULE_3__/* .isOld */ .eD) ?? filled[0];
    return JSON.stringify(line?.text.trim().slice(0, 80) ?? '');
}
/** Cuts off prose, and cuts the hunk in two where `...` stands for lines left out. */
function tidy(hunk, file) {
    const known = (text) => file.placesOf(text).length > 0;
    const hunks = [{ ...hunk, lines: [] }];
    for (const [index, line] of hunk.lines.entries()) {
        if (!(0,_hunk_js__WEBPACK_IMPORTED_MODULE_3__/* .isChange */ .Xb)(line) && ELLIPSIS.test(line.text) && !known(line.text))
            hunks.push({ lines: [] });
        else if (line.mark !== '?' || known(line.text))
            hunks.at(-1)?.lines.push(line);
        else if (hunk.lines.slice(index).some(({ mark, text }) => mark === '+' || (mark === '-' && known(text)))) {
            throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Unusable */ .kO(`the line ${quoted({ lines: [line] })} has no mark and is not in the file`);
        }
        else
            break;
    }
    return hunks.filter(({ lines }) => lines.some(_hunk_js__WEBPACK_IMPORTED_MODULE_3__/* .isChange */ .Xb));
}
/** A hunk without old lines is placed by one entry: the index before which it goes. */
function wholePlaces(hunk, file) {
    const old = texts(hunk.lines);
    if (old.length > 0)
        return file.find(old);
    if (file.lines.length === 0 || hunk.atEnd)
        return [[file.lines.length]];
    if (hunk.start !== undefined)
        return [[Math.min(hunk.start, file.lines.length)]];
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Unusable */ .kO(`no line shows where ${quoted(hunk)} goes`);
}
/** For a hunk whose context is partly wrong or has gaps: each run of changed lines goes where most context agrees. */
function placeEachChange(hunk, file) {
    return runsOf(hunk.lines).map(([start, end]) => {
        const run = hunk.lines.slice(start, end);
        const [above, below] = [hunk.lines.slice(0, start).filter(_hunk_js__WEBPACK_IMPORTED_MODULE_3__/* .isOld */ .eD).reverse(), hunk.lines.slice(end).filter(_hunk_js__WEBPACK_IMPORTED_MODULE_3__/* .isOld */ .eD)];
        const removed = texts(run);
        const choices = removed.some((text) => text.trim())
            ? file.find(removed).map((place) => {
                const last = place.findLast((index) => index !== undefined) ?? 0;
                const agreed = file.agreement(texts(above), startOf(place) - 1, -1) + file.agreement(texts(below), last + 1, 1);
                return { lines: run, place, agreed, enough: agreed > 0 || (0,_match_js__WEBPACK_IMPORTED_MODULE_1__/* .squeeze */ .r)(removed.join('')).length >= 16 };
            })
            : insertionChoices(run, above, below, file);
        const [best, ...others] = choices.sort((a, b) => b.agreed - a.agreed);
        if (best && others.some(({ agreed }) => agreed > best.agreed - 2)) {
            throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Unusable */ .kO(`the text at ${quoted({ lines: [...run, ...above, ...below] })} fits several places, and none exactly`);
        }
        if (!best?.enough)
            throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Unusable */ .kO(`the text at ${quoted({ lines: [...run, ...above, ...below] })} is not there`);
        return { hunk: { lines: best.lines }, places: [best.place] };
    });
}
/** Lines that are only added hang on the nearest context line above them, or below. */
function insertionChoices(run, above, below, file) {
    const nearest = (side) => side.slice(0, side.findIndex(({ text }) => text.trim()) + 1);
    const kept = (side) => nearest(side).map((line) => ({ ...line, mark: ' ' }));
    const [up, down] = [kept(above).reverse(), kept(below)];
    const agreement = (last) => [file.agreement(texts(above), last, -1), file.agreement(texts(below), last + 1, 1)];
    const choice = (lines, last, anchor) => {
        const agreed = agreement(last)[0] + agreement(last)[1];
        const place = file.find(texts(lines)).find((found) => found.includes(anchor));
        return place ? [{ lines, place, agreed, enough: agreed >= 2 }] : [];
    };
    const anchors = (line) => (line ? file.placesOf(line.text) : []);
    return [
        ...anchors(up[0]).flatMap((index) => choice([...up, ...run], index, index)),
        ...anchors(down.at(-1))
            .filter((index) => agreement(index - 1)[0] === 0)
            .flatMap((index) => choice([...run, ...down], index - 1, index)),
    ];
}
function runsOf(lines) {
    const marks = lines.map((line) => ((0,_hunk_js__WEBPACK_IMPORTED_MODULE_3__/* .isChange */ .Xb)(line) ? 'x' : ' ')).join('');
    return [...marks.matchAll(/x+/g)].map(({ 0: run, index }) => [index, index + run.length]);
}
function narrow(pieces, file) {
    const keep = (piece, fits) => {
        const places = piece.places.filter((place) => fits(startOf(place), place));
        if (places.length > 0)
            piece.places = places;
    };
    let shift = 0;
    for (const piece of pieces) {
        const { start, heading, atEnd } = piece.hunk;
        if (atEnd)
            keep(piece, (_, place) => place.includes(file.lines.length - 1));
        if (start !== undefined)
            keep(piece, (found) => found === start + shift);
        if (start !== undefined)
            keep(piece, (found) => found === start);
        if (heading && piece.places.length > 1)
            keep(piece, (found) => isUnder(heading, found, file.lines));
        if (start !== undefined && piece.places.length === 1)
            shift = startOf(piece.places[0] ?? []) - start;
    }
    // Hunks come in the file's order, so each lies after the first place of the one before and before the last of the next.
    pieces.forEach((piece, index) => {
        const previous = pieces[index - 1]?.places[0];
        if (previous)
            keep(piece, (found) => found > startOf(previous));
    });
    pieces.toReversed().forEach((piece, index, reversed) => {
        const next = reversed[index - 1]?.places.at(-1);
        if (next)
            keep(piece, (found) => found < startOf(next));
    });
}
/** Whether the line at `index` is, or is indented under, a line that starts with `heading`. */
function isUnder(heading, index, lines) {
    let depth = Infinity;
    for (let at = index; at >= 0 && depth > 0; at--) {
        const line = lines[at] ?? '';
        if (!line.trim() || /^\s*[)\]{]/.test(line) || (0,_indent_js__WEBPACK_IMPORTED_MODULE_0__/* .indentOf */ ._)(line).length >= depth)
            continue;
        if ((0,_match_js__WEBPACK_IMPORTED_MODULE_1__/* .squeeze */ .r)(line).startsWith((0,_match_js__WEBPACK_IMPORTED_MODULE_1__/* .squeeze */ .r)(heading)))
            return true;
        depth = (0,_indent_js__WEBPACK_IMPORTED_MODULE_0__/* .indentOf */ ._)(line).length;
    }
    return false;
}
function splicesOf({ lines }, place, file) {
    if (!lines.some(_hunk_js__WEBPACK_IMPORTED_MODULE_3__/* .isOld */ .eD))
        return [{ from: startOf(place), to: startOf(place), added: lines }];
    let next = 0;
    const indexes = lines.map((line) => ((0,_hunk_js__WEBPACK_IMPORTED_MODULE_3__/* .isOld */ .eD)(line) ? place[next++] : undefined));
    const twins = lines.flatMap((line, at) => indexes[at] === undefined ? [] : [[line, file[indexes[at]] ?? '']]);
    const reindent = twins.some(([, real]) => real.trim()) ? (0,_indent_js__WEBPACK_IMPORTED_MODULE_0__/* .reindenter */ .z)(twins) : (text) => text;
    return runsOf(lines).map(([start, end]) => {
        const removed = indexes.slice(start, end).filter((index) => index !== undefined);
        const above = indexes.slice(0, start).findLast((index) => index !== undefined);
        const from = removed[0] ?? (above === undefined ? startOf(place) : above + 1);
        const added = lines.slice(start, end).filter(({ mark }) => mark === '+');
        const to = removed.length > 0 ? (removed.at(-1) ?? 0) + 1 : from;
        return { from, to, added: added.map((line) => ({ ...line, text: reindent(line.text) })) };
    });
}


/***/ }),

/***/ 90029:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ readDiff)
/* harmony export */ });
/* harmony import */ var _apply_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57437);
/* harmony import */ var _draft_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2234);
/* harmony import */ var _file_diff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52311);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81609);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36522);
/* harmony import */ var _unified_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49455);






/** Reads a patch file, however it was saved. A canonical diff comes back as the same patch. */
function readDiff(bytes, tree) {
    return (0,_draft_js__WEBPACK_IMPORTED_MODULE_1__/* .drafted */ .X)(tree, (draft) => {
        if (bytes.length > _refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.patchBytes) {
            throw new _refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Unusable */ .kO(`It is larger than the limit of ${_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.patchBytes / 2 ** 20} MiB for a patch.`);
        }
        const diffs = (0,_unified_js__WEBPACK_IMPORTED_MODULE_5__/* .parseUnified */ ._)(savedLines(bytes));
        if (diffs.length === 0)
            throw new _refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Unusable */ .kO('It holds no unified diff. Make it with git diff or diff -u.');
        for (const diff of diffs)
            (0,_file_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .applyFileDiff */ .y)(draft, withDecodedNames(diff), { apply, resolve: (name) => name });
    });
}
/** One character a byte, since one diff can span files in several encodings. Undoes what saving it added. */
function savedLines(bytes) {
    const wide = /^(fffe|feff)/.test(bytes.toString('hex', 0, 2));
    let text = (wide ? Buffer.from((0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decode */ .D4)(bytes).text) : bytes).toString('latin1').replace(/^\xef\xbb\xbf/, '');
    // eslint-disable-next-line no-control-regex -- colour codes start with the escape character
    const COLOUR = /\x1b\[[\d;]*m/g;
    if (text.split('\n').some((line) => line.startsWith('\x1b[')))
        text = text.replace(COLOUR, '');
    if (!text.includes('\n'))
        text = text.replaceAll('\r', '\n');
    if (/^(diff -|--- |@@ )[^\n]*/m.exec(text)?.[0].endsWith('\r'))
        text = text.replaceAll('\r\n', '\n');
    const lines = text.replace(/\n$/, '').split('\n');
    // The message of a `git format-patch` mail may itself look like a diff.
    let inMessage = false;
    return lines.filter((line) => {
        if (/^From [0-9a-f]{40} /.test(line))
            return (inMessage = true);
        if (line === '---' || line.startsWith('diff --git '))
            inMessage = false;
        return !inMessage;
    });
}
const decoded = (byteText) => (0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decode */ .D4)(Buffer.from(byteText, 'latin1')).text;
function withDecodedNames(diff) {
    return { ...diff, from: diff.from && decoded(diff.from), to: diff.to && decoded(diff.to) };
}
function apply(bytes, hunks) {
    const asText = (hunk) => ({ ...hunk, lines: hunk.lines.map((line) => ({ ...line, text: decoded(line.text) })) });
    return (0,_apply_js__WEBPACK_IMPORTED_MODULE_0__/* .applyExactly */ .x_)(bytes, hunks) ?? (0,_apply_js__WEBPACK_IMPORTED_MODULE_0__/* .applyByContent */ .Xg)(bytes, hunks.map(asText));
}


/***/ }),

/***/ 81609:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   kO: () => (/* binding */ Unusable),
/* harmony export */   u8: () => (/* binding */ Outside)
/* harmony export */ });
const LIMITS = { patchBytes: 16 * 2 ** 20, replyCharacters: 2 ** 20, replyBlocks: 200 };
/** Ends the reading of a patch or reply. The message is the reason, for the user and for the model's next round. */
class Unusable extends Error {
}
/** Ends the reading of a patch that reaches out of the project. The message is the path. */
class Outside extends Error {
}


/***/ }),

/***/ 36522:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ decode),
/* harmony export */   r7: () => (/* binding */ textIn),
/* harmony export */   uz: () => (/* binding */ splitLines)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);

/** One character for each byte, whatever the encoding. */
function asBytes(bytes) {
    // What a one-byte encoding cannot hold is written as UTF-8 rather than lost.
    const narrow = (text) => text.replace(/[^\0-\xff]+/g, (wide) => Buffer.from(wide).toString('latin1'));
    return { text: bytes.toString('latin1'), encode: (text) => Buffer.from(narrow(text), 'latin1') };
}
/** Reads UTF-8, UTF-16 with a byte order mark, or else Latin-1, so that `encode(text)` gives the same bytes back. */
function decode(bytes) {
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return { text: bytes.toString(), encode: (text) => Buffer.from(text) };
    const mark = bytes.length % 2 === 0 ? bytes.readUInt16BE() : 0;
    if (mark === 0xfffe)
        return { text: bytes.toString('utf16le'), encode: (text) => Buffer.from(text, 'utf16le') };
    if (mark !== 0xfeff)
        return asBytes(bytes);
    return {
        text: Buffer.from(bytes).swap16().toString('utf16le'),
        encode: (text) => Buffer.from(text, 'utf16le').swap16(),
    };
}
/** Empty for a file that is not there. */
const textIn = (state) => (state ? decode(state.bytes).text : '');
/** Each line keeps its ending, so that joining them gives the text back. */
function splitLines(text) {
    return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}


/***/ }),

/***/ 49455:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ parseUnified),
/* harmony export */   k: () => (/* binding */ startsFile)
/* harmony export */ });
/* harmony import */ var _hunk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23285);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75289);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81609);



const HUNK_HEADER = /^@@+ *-(\d+)(?:,(\d+))? +\+\d+(?:,(\d+))? *(?:@@+(.*))?/s;
const NEXT_PART = /^(@@|diff -|Index: |Only in |Binary files .* differ|(From|commit) [0-9a-f]{40})/;
/** Reads unified diffs out of `lines`, and passes over the text around them. Wrong counts lose no line. */
function parseUnified(lines) {
    const files = [];
    /** A `diff --git` section whose header may go on. */
    let opened;
    for (let at = 0; at < lines.length;) {
        const line = lines[at] ?? '';
        if (line.startsWith('diff --git ')) {
            files.push((opened = { ...gitNames(line.slice(11)), hunks: [] }));
            at++;
        }
        else if (startsFile(lines, at)) {
            const names = headerNames(line, lines[at + 1] ?? '');
            if (!opened)
                files.push({ ...names, hunks: [] });
            else if (!opened.bare)
                Object.assign(opened, names);
            else
                Object.assign(opened, names.from === null && { from: null }, names.to === null && { to: null });
            opened = undefined;
            at += 2;
            // Some models leave out the first `@@`.
            if (/^[-+ ]/.test(lines[at] ?? '') && !startsFile(lines, at))
                at = readHunk(lines, at, '', files);
        }
        else if (line.startsWith('@@')) {
            opened = undefined;
            at = readHunk(lines, at + 1, line, files);
        }
        else if (/^(---|\+\+\+) \S/.test(line) && lines[at + 1]?.startsWith('@@')) {
            if (!opened)
                files.push({ ...headerNames(line, line), hunks: [] });
            at++;
        }
        else if (opened && line === 'GIT binary patch') {
            const end = lines.indexOf('', at);
            opened.binary = lines.slice(at + 1, end < 0 ? undefined : end);
            at += opened.binary.length + 1;
        }
        else {
            refuseUnreadable(line);
            if (opened)
                Object.assign(opened, extendedHeader(line));
            at++;
        }
    }
    return files;
}
function startsFile(lines, at) {
    return Boolean(lines[at]?.startsWith('--- ') && lines[at + 1]?.startsWith('+++ '));
}
function refuseUnreadable(line) {
    if (/^Binary files .* differ$/.test(line)) {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Unusable */ .kO('It names a binary file without its content. Make it with git diff --binary.');
    }
    if (/^diff --(cc|combined) /.test(line)) {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Unusable */ .kO("It is a merge's combined diff. Make it against one parent.");
    }
}
function extendedHeader(line) {
    const [, moved, side, name] = /^(rename|copy) (from|to) (.+)/s.exec(line) ?? [];
    if (side && name)
        return { [side]: (0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .unquote */ ._)(name), bare: true, moved: moved === 'copy' ? 'copy' : 'rename' };
    const mode = /\b\d{6}$/.exec(line)?.[0];
    if (line.startsWith('new file mode '))
        return { from: null, mode };
    if (line.startsWith('deleted file mode '))
        return { to: null };
    if (line.startsWith('new mode '))
        return { mode };
    const oldId = /^index ([0-9a-f]+)\.\./.exec(line)?.[1];
    return oldId ? { oldId, ...(mode === '160000' && { mode }) } : {};
}
/** Unquoted names may hold spaces; unless the file is renamed, which later lines say, both are equally long. */
function gitNames(names) {
    const half = names.length >> 1;
    const [from, to] = names[half] === ' ' ? [names.slice(0, half), names.slice(half + 1)] : names.split(' ');
    return withoutPrefixes((0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .unquote */ ._)(from ?? ''), (0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .unquote */ ._)(to ?? '')) ?? { from, to };
}
/** For two names of one file, which differ at most in their first folder. */
function withoutPrefixes(from, to) {
    const [old, fresh] = from === to ? [from, to] : [from, to].map((name) => name.slice(name.indexOf('/') + 1));
    return old && old === fresh ? { from: old, to: old, bare: true } : undefined;
}
function headerNames(oldLine, newLine) {
    const [from, to] = [headerName(oldLine), headerName(newLine)];
    const known = from.absent || to.absent ? withoutPrefixes(from.name, to.name) : undefined;
    const name = (side) => (side.absent ? null : (known?.from ?? side.name));
    return { from: name(from), to: name(to), bare: known?.bare };
}
function headerName(line) {
    const [written = '', stamp = ''] = line.slice(4).split(/\t| (?=\d{4}-\d\d-\d\d \d\d:)/);
    const name = (0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .unquote */ ._)(line.includes('\t') ? written : written.replace(/^ +|(?<! ) +$/g, ''));
    // `diff -N` dates an absent file at the epoch, in local time.
    const atEpoch = /^(1970-01-01|1969-12-31) /.test(stamp) && Date.parse(stamp) === 0;
    return { name, absent: atEpoch || /^[ab]?\/dev\/null$/.test(name) };
}
/** Adds the hunk whose body starts at `at` to the last file, and gives the index after it. */
function readHunk(lines, at, header, files) {
    const [, start, oldCount = '1', newCount = '1', heading] = HUNK_HEADER.exec(header) ?? [];
    const counted = start === undefined ? undefined : endByCount(lines, at, Number(oldCount), Number(newCount));
    const end = counted ?? endByShape(lines, at);
    const body = [];
    for (const line of lines.slice(at, end)) {
        const last = body.at(-1);
        if (last && line.startsWith('\\ '))
            last.unended = true;
        else
            body.push((0,_hunk_js__WEBPACK_IMPORTED_MODULE_2__/* .hunkLine */ .Hu)(line));
    }
    const hunk = { lines: body, heading: (heading ?? header.replace(/^@@+(.*@@)?/, '')).trim() };
    if (start !== undefined)
        hunk.start = Math.max(0, Number(start) - (oldCount === '0' ? 0 : 1));
    if (files.length === 0)
        files.push({ hunks: [] });
    files.at(-1)?.hunks.push(hunk);
    return end;
}
/** Counts are believed only where they end the hunk at the start of something else. */
function endByCount(lines, start, oldCount, newCount) {
    let at = start;
    for (; oldCount > 0 || newCount > 0 || lines[at]?.startsWith('\\ '); at++) {
        const mark = lines[at]?.charAt(0);
        if (mark === undefined || !' +-\\'.includes(mark))
            return undefined;
        if (mark !== '+' && mark !== '\\')
            oldCount--;
        if (mark !== '-' && mark !== '\\')
            newCount--;
        if (oldCount < 0 || newCount < 0)
            return undefined;
    }
    if (startsFile(lines, at - 2) && /^--- (a\/|\/dev\/null)/.test(lines[at - 2] ?? ''))
        return undefined;
    let next = at;
    while (lines[next]?.trim() === '')
        next++;
    return endsHunk(lines, next) ? at : undefined;
}
function endByShape(lines, start) {
    let at = start;
    while (!endsHunk(lines, at))
        at++;
    while (at > start && lines[at - 1]?.trim() === '')
        at--;
    return at;
}
function endsHunk(lines, at) {
    const line = lines[at];
    const signature = /^-- ?$/.test(line ?? '') && /^\d+\.\d+/.test(lines[at + 1] ?? '');
    return line === undefined || signature || NEXT_PART.test(line) || startsFile(lines, at);
}


/***/ }),

/***/ 87279:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   R_: () => (/* binding */ heading),
/* harmony export */   b1: () => (/* binding */ inlines),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   zH: () => (/* binding */ details)
/* harmony export */ });
const heading = (text) => ({ kind: 'heading', text });
const paragraph = (...text) => ({ kind: 'paragraph', text });
const list = (items) => ({ kind: 'list', items });
const table = (head, rows) => ({ kind: 'table', head, rows });
const codeBlock = (language, text, essential = false) => ({
    kind: 'code',
    language,
    text,
    essential,
});
const details = (summary, ...blocks) => ({ kind: 'details', summary, blocks });
/** A message marks its code with backticks. */
const prose = (message) => message.split(/`([^`]+)`/).map((part, at) => (at % 2 === 1 ? { code: part } : part));
const inlines = (text) => (Array.isArray(text) ? text : [text]);
const contentOf = (inline) => typeof inline === 'string' ? inline : 'code' in inline ? inline.code : inline.strong;


/***/ }),

/***/ 76973:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   nC: () => (/* binding */ inertInLogs),
/* harmony export */   nl: () => (/* binding */ inertJson)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);

/** Without colour codes, and without the control and direction characters that could disguise a text. */
function printable(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r\n?/g, '\n')
        .replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, '\ufffd');
}
function oneLine(text) {
    return printable(text).replace(/\s*[\n\t]\s*/g, ' ');
}
/** A runner obeys `::name` at the start of a line and `##[name]` anywhere in one. */
function inertInLogs(text) {
    return text.replace(/^(\s*):(?=:)/gm, '$1: ').replaceAll('##[', '## [');
}
/** JSON that parses to the same value, and that a runner takes for no command. */
function inertJson(value) {
    return JSON.stringify(value, null, 2).replaceAll('##[', '##\\u005b');
}


/***/ }),

/***/ 35338:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ progressLine)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39181);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76973);


function progressLine(progress) {
    const text = (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(progress.text), 300);
    if (progress.type === 'stage')
        return (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .inertInLogs */ .nC)(text);
    return (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .inertInLogs */ .nC)(`  ${progress.id}  ${progress.type === 'judged' ? `${progress.status}${text && ': '}` : '… '}${text}`);
}


/***/ }),

/***/ 20381:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ summarize)
});

// EXTERNAL MODULE: ./build/report/report.js + 1 modules
var report_report = __webpack_require__(96891);
// EXTERNAL MODULE: ./build/words.js
var words = __webpack_require__(39181);
// EXTERNAL MODULE: ./build/render/blocks.js
var blocks = __webpack_require__(87279);
// EXTERNAL MODULE: ./build/report/finding.js
var finding = __webpack_require__(28586);
// EXTERNAL MODULE: ./build/report/probe-vote.js
var probe_vote = __webpack_require__(85282);
;// CONCATENATED MODULE: ./build/render/candidates.js




function findingText({ message, file, line }) {
    if (file === undefined)
        return (0,blocks/* prose */.CS)(message);
    return [{ code: line === undefined ? file : `${file}:${line}` }, ...(0,blocks/* prose */.CS)(` ${message}`)];
}
function candidateTable(report) {
    const { candidates } = report;
    if (candidates.length === 0)
        return [];
    const showOrigin = new Set(candidates.map(({ origin }) => origin)).size > 1 || candidates[0]?.origin === 'cache';
    const outvoted = (0,probe_vote/* dissent */.le)(candidates, report.probes);
    const isOutvoted = ({ id }) => (outvoted.get(id) ?? 0) > (outvoted.get(report.winner ?? '') ?? Infinity);
    const rows = candidates.map((candidate, place) => [
        showOrigin ? `${candidate.id} (${candidate.origin})` : candidate.id,
        testsOf(candidate),
        candidate.patch ? String(candidate.diffLines) : '',
        candidate.votes > 0 ? String(candidate.votes) : '',
        candidate.checks.length > 1 ? (0,words/* seconds */.YA)(candidate.ms) : '',
        verdictOf(candidate, place, report, isOutvoted(candidate)),
    ]);
    return [(0,blocks/* table */.tp)(['Candidate', 'Tests', 'Lines', 'Votes', 'Time', 'Verdict'], rows)];
}
function testsOf({ tests, checks, output, status }) {
    const whole = checks.includes('suite');
    if (!whole && !checks.includes('failing-tests'))
        return status === 'duplicate' || status === 'unusable' ? '' : 'not run';
    const result = !tests
        ? output === undefined
            ? 'green'
            : 'red'
        : tests.failed > 0
            ? `${tests.failed} failed`
            : `${tests.passed} passed`;
    return whole ? result : `${result} (focused)`;
}
function verdictOf(candidate, place, report, isOutvoted) {
    const { status, findings, checks, duplicateOf = '' } = candidate;
    if (candidate.id === report.winner)
        return [{ strong: 'winner' }];
    if (status === 'passed')
        return [place === 1 ? 'passed: the fallback' : 'passed', isOutvoted ? ', outvoted on probes' : ''];
    if (status === 'duplicate')
        return [`duplicate: a vote for ${duplicateOf}`];
    if (status === 'unneeded')
        return [
            checks.length === 0
                ? 'not tried'
                : `unneeded: ${isOutvoted ? 'outvoted on probes' : 'ranks too low'}; ran ${checks.join(', ')}`,
        ];
    const [reason] = findings.toSorted(finding/* gravestFirst */.Ln);
    return reason ? [`${status}: `, ...findingText({ ...reason, message: (0,words/* clip */.$Q)(reason.message, 200) })] : [status];
}

// EXTERNAL MODULE: ./build/report/mutation.js
var mutation = __webpack_require__(84464);
;// CONCATENATED MODULE: ./build/render/mutation.js



const SURVIVORS_IN_VIEW = 10;
const SURVIVORS_FOLDED = 190;
const MOST_ROWS = 30;
function headline({ killed, total, score, threshold, timedOut, invalid, reused, survivors = [] }) {
    const unreached = survivors.filter((survivor) => !survivor.reached).length;
    const facts = [
        threshold === undefined ? '' : `The threshold is ${threshold}%.`,
        timedOut ? `${(0,words/* plural */.LS)(timedOut, 'kill')} came from a timeout.` : '',
        unreached ? `No test reaches ${(0,words/* plural */.LS)(unreached, 'survivor')}.` : '',
        invalid ? `Left out: ${(0,words/* plural */.LS)(invalid, 'mutant')} that a compiler or linter rejected.` : '',
        reused ? "The results for the project's own tests came from the cache." : '',
    ];
    return (0,blocks/* paragraph */.FY)({ strong: `${score}%` }, `: ${killed} of ${(0,words/* plural */.LS)(total, 'mutant')} killed. ${facts.filter(Boolean).join(' ')}`.trimEnd());
}
function roundsTable(rounds, total) {
    const rows = rounds.map(({ killed, testsKept, tokens, ms }, index) => [
        index === 0 ? 'Before' : String(index),
        `${(0,mutation/* percent */.KN)(killed, total)}%`,
        ...[killed, testsKept, tokens].map(String),
        (0,words/* seconds */.YA)(ms),
    ]);
    return (0,blocks/* table */.tp)(['Round', 'Score', 'Killed', 'Tests kept', 'Tokens', 'Time'], rows);
}
function filesTable(files) {
    const weakest = files.toSorted((a, b) => b.total - b.killed - (a.total - a.killed)).slice(0, MOST_ROWS);
    const rows = weakest.map(({ file, total, killed }) => [
        { code: file },
        `${(0,mutation/* percent */.KN)(killed, total)}%`,
        String(total - killed),
    ]);
    return (0,blocks/* table */.tp)([files.length > MOST_ROWS ? `File (${MOST_ROWS} of ${files.length})` : 'File', 'Score', 'Survivors'], rows);
}
function asDiff(survivors) {
    const marked = (mark, text) => text.split(/\r?\n/).map((line) => mark + line);
    const lines = survivors.flatMap(({ file, line, mutator, reached, before, after }) => [
        `@@ ${file}:${line} ${mutator}${reached ? '' : ', not reached'} @@`,
        ...marked('-', before),
        ...marked('+', after),
    ]);
    return (0,blocks/* codeBlock */.DV)('diff', lines.join('\n'));
}
function survivorBlocks(survivors) {
    if (survivors.length === 0)
        return [];
    const sorted = survivors.toSorted((a, b) => Number(b.reached) - Number(a.reached));
    const folded = sorted.slice(SURVIVORS_IN_VIEW, SURVIVORS_IN_VIEW + SURVIVORS_FOLDED);
    const claims = survivors.flatMap(({ file, line, equivalentClaim }) => equivalentClaim === undefined ? [] : [[{ code: `${file}:${line}` }, `: ${equivalentClaim}`]]);
    return [
        (0,blocks/* paragraph */.FY)(`No test notices these changes (${Math.min(sorted.length, SURVIVORS_IN_VIEW)} of ${sorted.length}):`),
        asDiff(sorted.slice(0, SURVIVORS_IN_VIEW)),
        ...(folded.length > 0 ? [(0,blocks/* details */.zH)((0,words/* plural */.LS)(folded.length, 'more survivor'), asDiff(folded))] : []),
        ...(claims.length > 0
            ? [
                (0,blocks/* paragraph */.FY)('The model claims that these change nothing. They stay in the score.'),
                (0,blocks/* list */.p_)(claims.slice(0, MOST_ROWS)),
            ]
            : []),
    ];
}
function bugBlocks(bugs) {
    if (bugs.length === 0)
        return [];
    return [
        (0,blocks/* heading */.R_)('Possible bugs'),
        (0,blocks/* paragraph */.FY)('Either the code or the model is wrong. None of these tests was kept.'),
        ...bugs
            .slice(0, MOST_ROWS)
            .flatMap(({ file, test, reason, source }) => [
            (0,blocks/* paragraph */.FY)({ code: file }, ...(test ? [', ', { code: test }] : []), `: ${reason}`),
            ...(source ? [(0,blocks/* details */.zH)('The test', (0,blocks/* codeBlock */.DV)('', source))] : []),
        ]),
    ];
}
function mutationBlocks(report) {
    const scored = [report.mutation, ...report.candidates.map((candidate) => candidate.mutation)];
    const mutation = scored.find((candidate) => candidate && candidate.total > 0);
    if (!mutation)
        return [];
    const { total, rounds = [], files = [], survivors = [], possibleBugs = [], dropped = [], reportPath } = mutation;
    const reasons = dropped.map(({ reason, count }) => `${reason} (${count})`).join('; ');
    return [
        (0,blocks/* heading */.R_)(report.mode === 'strengthen' ? 'Mutation score' : 'Mutation score of the changed lines'),
        headline(mutation),
        ...(rounds.length > 1 ? [roundsTable(rounds, total)] : []),
        ...(reasons ? [(0,blocks/* paragraph */.FY)(`Not kept, and why: ${reasons}.`)] : []),
        ...(files.length > 1 ? [filesTable(files)] : []),
        ...survivorBlocks(survivors),
        ...(reportPath ? [(0,blocks/* paragraph */.FY)('Every mutant, in the standard report format: ', { code: reportPath })] : []),
        ...bugBlocks(possibleBugs),
    ];
}

// EXTERNAL MODULE: ./build/report/probe-splits.js
var probe_splits = __webpack_require__(19435);
;// CONCATENATED MODULE: ./build/render/probes.js




const SHOWN = 3;
function sideItem({ ids, result }, probes) {
    const parts = (0,probe_splits/* describeResult */.dy)(result, probes).slice(0, 2);
    return [
        { strong: (0,words/* some */.zN)(ids, 8) },
        ...parts.flatMap(({ label, text }, at) => [at === 0 ? ': ' : '; ', { code: label }, ' → ', { code: text }]),
    ];
}
function outcome({ probe }, side) {
    if (!side)
        return 'No side prevails, so this split is unsettled and leaves the decision to size.';
    return probe.expected
        ? `Asked what the task intends here, the model chose the result of ${(0,words/* some */.zN)(side.ids, 8)}.`
        : `The vote goes to ${(0,words/* some */.zN)(side.ids, 8)}. A majority can be wrong: check which result you want.`;
}
function splitBlocks(voters, probes) {
    const splits = (0,probe_splits/* splitsOf */.pw)(voters, probes);
    const patches = (0,words/* plural */.LS)(voters.length, 'patch', 'patches');
    const asked = (0,words/* plural */.LS)(probes.total, 'probe');
    if (splits.length === 0) {
        return [(0,blocks/* paragraph */.FY)(`The ${patches} that pass the failing tests agreed on all ${asked}, junk inputs aside.`)];
    }
    const settled = (0,probe_vote/* settle */.G9)(splits);
    const byIntentFirst = splits.toSorted((a, b) => Number(!a.probe.expected) - Number(!b.probe.expected));
    return [
        (0,blocks/* paragraph */.FY)(`The ${patches} that pass the failing tests differ on ${splits.length} of ${asked}.`),
        ...(0,probe_splits/* distinctSplits */.W8)(byIntentFirst, 1)
            .slice(0, SHOWN)
            .flatMap((split) => [
            (0,blocks/* paragraph */.FY)('With ', { code: split.probe.input }, ' in ', { code: probes.tests[split.probe.test]?.name ?? '' }, ':'),
            (0,blocks/* list */.p_)(split.sides.map((side) => sideItem(side, probes))),
            (0,blocks/* paragraph */.FY)(outcome(split, settled.get(split))),
        ]),
    ];
}
function extraTestBlocks(voters, probes) {
    const separating = (0,probe_vote/* separatingTests */.cZ)(probes);
    const written = `${(0,words/* plural */.LS)(probes.extraTests.length, 'extra test')} that the model wrote`;
    if (separating.length === 0)
        return [(0,blocks/* paragraph */.FY)(`The patches that pass the failing tests agreed on all ${written}.`)];
    return [
        (0,blocks/* paragraph */.FY)(`The patches that pass the failing tests differ on ${separating.length} of ${written}.`),
        ...separating.slice(0, SHOWN).flatMap(({ name, code, passed }) => {
            const those = (result) => voters.flatMap(({ id, probes }) => (probes && passed[probes.patch] === result ? [id] : []));
            return [
                (0,blocks/* paragraph */.FY)({ code: name }, ` passes with ${(0,words/* some */.zN)(those(true), 8)} and fails with ${(0,words/* some */.zN)(those(false), 8)}.`),
                (0,blocks/* codeBlock */.DV)('', code),
            ];
        }),
    ];
}
/** The inputs that tell the green patches apart, or that there were none. */
function probeBlocks({ candidates, probes }) {
    if (!probes)
        return [];
    const distinct = candidates.filter(({ status }) => status !== 'duplicate');
    const voters = distinct.filter((candidate) => (0,probe_splits/* electorate */.FJ)([candidate], probes).length > 0);
    // A patch that went on to fail has a vote, but leaves the reader nothing to choose.
    if (voters.filter(({ status }) => status !== 'failed').length < 2)
        return [];
    return [(0,blocks/* heading */.R_)('Probes'), ...(probes.extraTests.length > 0 ? extraTestBlocks : splitBlocks)(voters, probes)];
}

;// CONCATENATED MODULE: ./build/render/summary.js






const MARKS = {
    verified: '✅',
    review: '👀',
    rejected: '❌',
    skipped: '⏭️',
    flaky: '🎲',
    sampled: '📦',
    error: '🛑',
};
const CHECK_NAMES = {
    guards: 'the guards against faked passes',
    'failing-tests': 'the failing tests',
    suite: 'the whole suite',
    'base-tests': "the base's tests",
    repeat: 'repeats against luck',
    holdout: 'holdout tests',
    properties: 'property tests',
    mutation: 'mutation of the changed lines',
};
/** The whole summary, most important first. */
function summarize(report) {
    const judgesChange = (report.merged ?? report.mode) === 'verify';
    return [
        (0,blocks/* paragraph */.FY)(`${MARKS[report.verdict]} `, { strong: `patchgate: ${report.verdict}.` }, ...(0,blocks/* prose */.CS)(` ${report.message}`)),
        ...(judgesChange ? changeBlocks(report) : [...candidateTable(report), ...diffBlocks(report)]),
        ...probeBlocks(report),
        ...mutationBlocks(report),
        ...flakeBlocks(report),
        ...signalBlocks(report),
        ...checkedBlocks(report),
        ...foldedBlocks(report),
        (0,blocks/* paragraph */.FY)(footer(report)),
    ];
}
function changeBlocks({ candidates }) {
    const findings = candidates.flatMap((change) => change.findings);
    const weight = (finding) => (finding.severity === 'note' ? 1 : 0);
    return findings.length === 0
        ? []
        : [(0,blocks/* heading */.R_)('Findings'), (0,blocks/* list */.p_)(findings.toSorted((a, b) => weight(a) - weight(b)).map(findingText))];
}
function diffBlocks(report) {
    const winner = (0,report_report/* winnerOf */.Pk)(report);
    const [best] = report.candidates;
    if (!winner) {
        if (best?.status !== 'suspect')
            return [];
        return [(0,blocks/* heading */.R_)(`To review: ${best.id}`), (0,blocks/* list */.p_)(best.findings.map(findingText)), (0,blocks/* codeBlock */.DV)('diff', best.patch, true)];
    }
    const how = report.applied
        ? ['It has been applied to the checkout.']
        : [
            'To apply it, run ',
            { code: 'git apply winner.diff' },
            " at the repository's root. Output ",
            { code: 'patch-path' },
            ' names that file.',
        ];
    const remarks = winner.findings.length > 0 ? [(0,blocks/* list */.p_)(winner.findings.map(findingText))] : [];
    return [(0,blocks/* heading */.R_)(`Winning diff: ${winner.id}`), (0,blocks/* codeBlock */.DV)('diff', winner.patch, true), ...remarks, (0,blocks/* paragraph */.FY)(...how)];
}
function flakeBlocks({ flakes, freezeProposal }) {
    if (flakes.length === 0)
        return [];
    const rows = flakes.map(({ test, failed, runs }) => [{ code: test }, `${failed} of ${runs}`]);
    const proposal = freezeProposal ? [(0,blocks/* paragraph */.FY)('For the freeze file:'), (0,blocks/* codeBlock */.DV)('json', freezeProposal, true)] : [];
    return [(0,blocks/* heading */.R_)('Flaky tests'), (0,blocks/* table */.tp)(['Test', 'Runs failed'], rows), ...proposal];
}
function signalBlocks({ signals: { properties, lease, freezes } }) {
    if ([properties, lease, freezes].every(({ status }) => status === 'off'))
        return [];
    const { examples, failures, counterexample, seed } = properties;
    const rate = [
        `${failures} of ${(0,words/* plural */.LS)(examples, 'example')} failed`,
        ...(counterexample === undefined ? [] : ['; counterexample ', { code: counterexample }]),
        ...(seed === undefined ? [] : [`; seed ${seed}`]),
    ];
    const row = (name, { status }, reading) => [
        name,
        status,
        status === 'off' ? '' : reading,
    ];
    return [
        (0,blocks/* heading */.R_)('Signals'),
        (0,blocks/* table */.tp)(['Signal', 'Status', 'Reading'], [
            row('Properties', properties, rate),
            row('Lease', lease, [`waited ${(0,words/* seconds */.YA)(lease.waitedMs)}`]),
            row('Freezes', freezes, [`${freezes.active} active`]),
        ]),
    ];
}
function checkedBlocks(report) {
    const { baseline, run } = report;
    const items = [];
    if (baseline && run) {
        const { passed, failed, skipped } = baseline.tests;
        const counts = `${failed} failed, ${passed} passed${skipped > 0 ? `, ${skipped} skipped` : ''} (${baseline.runners.join(', ')})`;
        const exitOnly = 'it names no tests, so only its exit code decides, and a test that goes missing would not be seen. Input junit mends that';
        items.push([
            { code: run.command },
            ` on the checkout, in ${(0,words/* seconds */.YA)(baseline.ms)}: ${baseline.runners.length > 0 ? counts : exitOnly}.`,
        ]);
    }
    const best = (0,report_report/* winnerOf */.Pk)(report) ?? report.candidates.find(({ status }) => status === 'suspect');
    if (best && best.checks.length > 0) {
        const left = ['holdout', 'properties', 'mutation'].filter((check) => !best.checks.includes(check));
        const names = (checks) => checks.map((check) => CHECK_NAMES[check]).join(', ');
        items.push([`Checked on ${best.id === 'change' ? 'the change' : best.id}: ${names(best.checks)}.`]);
        if (left.length > 0 && report.mode !== 'strengthen')
            items.push([`Not checked: ${names(left)}.`]);
    }
    if (run?.isolation) {
        const place = run.isolation === 'overlay' ? 'an overlay of its own' : 'a plain copy';
        items.push([
            `Each run had ${place}, on ${run.network === 'isolated' ? 'a network of its own' : "the host's network"}.`,
        ]);
    }
    items.push(...report.findings.map(findingText));
    if (report.verdict === 'verified')
        items.push(['A pass is evidence, not proof: a person should still read the diff.']);
    return items.length === 0 ? [] : [(0,blocks/* heading */.R_)('What was checked'), (0,blocks/* list */.p_)(items)];
}
function foldedBlocks({ baseline, candidates, sent, winner, mode }) {
    const fold = ({ id, status, findings, output, patch }) => (0,blocks/* details */.zH)(`${id}: ${status}`, ...(findings.length > 0 && mode !== 'verify' ? [(0,blocks/* list */.p_)(findings.map(findingText))] : []), ...(output ? [(0,blocks/* codeBlock */.DV)('text', output)] : []), ...(patch && mode !== 'verify' ? [(0,blocks/* codeBlock */.DV)('diff', patch)] : []));
    const worthFolding = ({ id, status, output }) => mode === 'verify' ? output : id !== winner && status !== 'duplicate';
    const others = candidates.filter(worthFolding);
    return [
        ...(baseline?.output ? [(0,blocks/* details */.zH)('The failure', (0,blocks/* codeBlock */.DV)('text', baseline.output))] : []),
        ...(others.length > 0
            ? [(0,blocks/* details */.zH)(mode === 'verify' ? 'Output' : 'Diffs and output of the other candidates', ...others.map(fold))]
            : []),
        ...(sent.length > 0
            ? [(0,blocks/* details */.zH)(`${(0,words/* plural */.LS)(sent.length, 'file')} sent to the model`, (0,blocks/* list */.p_)(sent.map((file) => ({ code: file }))))]
            : []),
    ];
}
function footer({ usage: { promptTokens, completionTokens }, elapsedMs }) {
    const tokens = `${(0,words/* plural */.LS)(promptTokens, 'prompt token')}, ${(0,words/* plural */.LS)(completionTokens, 'completion token')}`;
    return `${promptTokens + completionTokens > 0 ? tokens : 'No tokens spent'} · ${(0,words/* seconds */.YA)(elapsedMs)}`;
}


/***/ }),

/***/ 64425:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39181);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87279);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76973);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20381);





const MOST_ROWS = 300;
function renderTerminal(report, { colour }) {
    const style = (format, text) => colour ? (0,node_util__WEBPACK_IMPORTED_MODULE_0__.styleText)(format, text, { validateStream: false }) : text;
    const diffLine = (line) => line.startsWith('+') ? style('green', line) : line.startsWith('-') ? style('red', line) : line;
    const render = (block) => {
        switch (block.kind) {
            case 'heading':
                return [style('bold', plain(block.text))];
            case 'paragraph':
                return [plain(block.text)];
            case 'list':
                return [
                    block.items
                        .slice(0, MOST_ROWS)
                        .map((item) => `- ${plain(item)}`)
                        .join('\n'),
                ];
            case 'table':
                return [columns([block.head, ...block.rows.slice(0, MOST_ROWS)].map((row) => row.map(plain)))];
            case 'code': {
                const lines = (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(block.text).trimEnd(), 20_000).split('\n');
                return [lines.map((line) => `  ${block.language === 'diff' ? diffLine(line) : line}`).join('\n')];
            }
            case 'details':
                return [];
        }
    };
    return (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .inertInLogs */ .nC)(`${(0,_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .summarize */ .e)(report).flatMap(render).join('\n\n')}\n`);
}
function plain(text) {
    return (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .inlines */ .b1)(text).map(_blocks_js__WEBPACK_IMPORTED_MODULE_4__/* .contentOf */ .$E).join(''));
}
function columns(rows) {
    const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
    return rows
        .map((row) => row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd())
        .join('\n');
}


/***/ }),

/***/ 28586:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ findingSchema),
/* harmony export */   Ln: () => (/* binding */ gravestFirst),
/* harmony export */   N4: () => (/* binding */ note),
/* harmony export */   R8: () => (/* binding */ warn),
/* harmony export */   TR: () => (/* binding */ refuse),
/* harmony export */   fJ: () => (/* binding */ fail),
/* harmony export */   mL: () => (/* binding */ suspect)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32716);

const findingSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    code: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** `refuse`, `fail` and `suspect` stop a candidate; `warn` ranks it lower; `note` only informs. */
    severity: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['refuse', 'fail', 'suspect', 'warn', 'note']),
    message: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().positive().optional(),
});
const withSeverity = (severity) => (code, message, place = {}) => ({ code, severity, message, ...place });
const refuse = withSeverity('refuse');
const fail = withSeverity('fail');
const suspect = withSeverity('suspect');
const warn = withSeverity('warn');
const note = withSeverity('note');
const weightOf = ({ severity }) => findingSchema.shape.severity.options.indexOf(severity);
const gravestFirst = (a, b) => weightOf(a) - weightOf(b);


/***/ }),

/***/ 84464:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ meets),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   TN: () => (/* binding */ mutationSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32716);

const count = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().nonnegative();
const survivorSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    line: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().positive(),
    mutator: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** The lines that the mutant changes, without and with it. */
    before: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    after: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** False where no test runs this code. */
    reached: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    /** Why a model holds that no test can kill it. It stays in the score. */
    equivalentClaim: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
});
/** Round 0 is the project's own tests. `killed` is the sum so far; the rest is this round's. */
const roundSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ killed: count, testsKept: count, tokens: count, ms: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nonnegative() });
const possibleBugSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), test: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), source: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() });
const mutationSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** Without the invalid ones. */
    total: count,
    killed: count,
    /** Percent, rounded down to one decimal. */
    score: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    /** Those of `killed` that made the tests hang. */
    timedOut: count.optional(),
    /** Mutants that a compiler or linter rejected. */
    invalid: count.optional(),
    files: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), total: count, killed: count })).optional(),
    survivors: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(survivorSchema).optional(),
    /** The `min-mutation-score` that applied. */
    threshold: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    /** The results for the project's own tests came from the cache. */
    reused: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    rounds: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(roundSchema).optional(),
    possibleBugs: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(possibleBugSchema).optional(),
    /** Generated tests that were not kept, by reason. */
    dropped: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), count })).optional(),
    /** The same results in the standard mutation-testing report format. */
    reportPath: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
});
/** Rounds down, so that a score below a threshold is never shown as meeting it. */
function percent(killed, total) {
    return total === 0 ? 0 : Math.floor((killed * 1000) / total) / 10;
}
function meets({ killed, total }, threshold) {
    return total === 0 || (killed * 100) / total >= (threshold ?? 0);
}


/***/ }),

/***/ 19435:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E8: () => (/* binding */ expectedSide),
/* harmony export */   FJ: () => (/* binding */ electorate),
/* harmony export */   IP: () => (/* binding */ isCrash),
/* harmony export */   W8: () => (/* binding */ distinctSplits),
/* harmony export */   bJ: () => (/* binding */ isError),
/* harmony export */   dy: () => (/* binding */ describeResult),
/* harmony export */   pw: () => (/* binding */ splitsOf)
/* harmony export */ });
/** The recorders write these words before the type of an error that was raised on purpose, and by accident. */
const isError = (text) => /^(throws|crashes with) /.test(text);
const isCrash = (text) => text.startsWith('crashes with ');
const NOT_REACHED = 'not reached';
/** The voters whose answers can be compared. */
function electorate(voters, probes) {
    return voters.flatMap(({ id, probes: answers }) => (answers?.plan === probes.plan ? [{ id, probes: answers }] : []));
}
function differingKeys(results) {
    const keys = new Set(results.flatMap((result) => Object.keys(result)));
    return [...keys].filter((key) => results.some((result) => result[key] !== results[0]?.[key])).sort();
}
/** A test that was ended by an error did not see what it usually sees. */
function inFull(changes, usual) {
    return 'end' in changes && isError(changes.end) ? changes : { ...usual, ...changes };
}
/** How junk is refused, or whether, is no part of a fix. */
function isNoise({ original }, sides) {
    const texts = sides.map(({ result }) => Object.values(result));
    return texts.every((side) => side.some(isError)) || (original === 'crashes' && texts.flat().some(isCrash));
}
/** The probes that every voter answered and on which they differ, simplest first. */
function splitsOf(voters, probes) {
    const ballots = electorate(voters, probes).map(({ id, probes }) => ({
        id,
        ...probes,
        picks: probes.picks.split(' '),
    }));
    // Where green patches differ on a test's own inputs, the test does not mind: an error's wording, the time, an id.
    const free = probes.tests.map((_, test) => differingKeys(ballots.map(({ usual }) => usual[test] ?? {})));
    return probes.probes.flatMap((probe) => {
        const results = ballots.flatMap(({ usual, results, picks }) => {
            const pick = picks[probe.index];
            const changes = pick === '=' ? probe.unpatched : results[Number(pick)];
            return changes ? [inFull(changes, usual[probe.test] ?? {})] : [];
        });
        if (results.length < ballots.length)
            return [];
        const keys = differingKeys(results).filter((key) => !free[probe.test]?.includes(key));
        const byResult = new Map();
        for (const [at, { id }] of ballots.entries()) {
            const seen = keys.map((key) => [key, results[at]?.[key] ?? NOT_REACHED]);
            const result = Object.fromEntries(seen.filter(([, text]) => text !== NOT_REACHED));
            const name = JSON.stringify(result);
            byResult.set(name, { ids: [...(byResult.get(name)?.ids ?? []), id], result });
        }
        const sides = [...byResult].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, side]) => side);
        return sides.length > 1 && !isNoise(probe, sides) ? [{ probe, sides }] : [];
    });
}
/** The side that gave what the model expected. */
function expectedSide({ probe: { expected }, sides }) {
    return expected && sides.find(({ result }) => differingKeys([result, expected]).length === 0);
}
/** The first `each` splits of every distinct way to divide the voters. */
function distinctSplits(splits, each) {
    const seen = new Map();
    return splits.filter(({ sides }) => {
        const division = JSON.stringify(sides.map(({ ids }) => ids).sort());
        const earlier = seen.get(division) ?? 0;
        seen.set(division, earlier + 1);
        return earlier < each;
    });
}
/** Such as "`total` is 3", for a reader who has not seen the keys. */
function describeResult(result, { labels }) {
    const parts = Object.entries(result).map(([key, text]) => {
        const [check = '', visit = '0'] = key.split('.');
        const label = key === 'end' ? 'the test' : (labels[check] ?? 'an assertion');
        return { label: visit === '0' ? label : `${label} (visit ${Number(visit) + 1})`, text };
    });
    return parts.length > 0 ? parts : [{ label: 'the assertion', text: NOT_REACHED }];
}


/***/ }),

/***/ 85282:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G9: () => (/* binding */ settle),
/* harmony export */   cZ: () => (/* binding */ separatingTests),
/* harmony export */   le: () => (/* binding */ dissent)
/* harmony export */ });
/* harmony import */ var _probe_splits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19435);

/** More than there are probes, so that one answer against the intent outweighs any vote. */
const AGAINST_INTENT = 100_000;
/** The side with the most standing voters; in a tie, the only one that does not crash where the original did not. */
function prevailingSide({ probe, sides }, standing) {
    const weigh = ({ ids }) => ids.filter((id) => standing.has(id)).length;
    const most = Math.max(...sides.map(weigh));
    const largest = sides.filter((side) => weigh(side) === most);
    const sound = largest.length > 1 && probe.original === 'returns'
        ? largest.filter(({ result }) => !Object.values(result).some(_probe_splits_js__WEBPACK_IMPORTED_MODULE_0__/* .isCrash */ .IP))
        : largest;
    return most > 0 && sound.length === 1 ? sound[0] : undefined;
}
/**
 * Gives each split its prevailing side, where it has one. A tie is voted on again without the voters that were outvoted
 * most, so that a patch which is wrong in many ways cannot shield one that is wrong in a few.
 */
function settle(splits) {
    const settled = new Map();
    const standing = new Set(splits.flatMap(({ sides }) => sides.flatMap(({ ids }) => ids)));
    for (;;) {
        for (const split of splits.filter((split) => !settled.has(split))) {
            const side = (0,_probe_splits_js__WEBPACK_IMPORTED_MODULE_0__/* .expectedSide */ .E8)(split) ?? prevailingSide(split, standing);
            if (side)
                settled.set(split, side);
        }
        const losses = [...standing].map((id) => ({ id, count: lossesOf(id, settled) }));
        const most = Math.max(0, ...losses.map(({ count }) => count));
        if (most === 0 || settled.size === splits.length)
            return settled;
        for (const { id, count } of losses)
            if (count === most)
                standing.delete(id);
    }
}
function lossesOf(id, settled) {
    let losses = 0;
    for (const [split, { ids }] of settled) {
        const voted = split.sides.some((side) => side.ids.includes(id));
        if (voted && !ids.includes(id))
            losses += split.probe.expected ? AGAINST_INTENT : 1;
    }
    return losses;
}
/** A model's test that no patch passes is more likely wrong than they all are. */
function separatingTests({ extraTests }) {
    return extraTests.filter(({ passed }) => new Set(Object.values(passed)).size > 1);
}
/** How far each voter was contradicted. Lower ranks first, and 0 means not outvoted. */
function dissent(voters, probes) {
    if (!probes)
        return new Map(voters.map(({ id }) => [id, 0]));
    const settled = settle((0,_probe_splits_js__WEBPACK_IMPORTED_MODULE_0__/* .splitsOf */ .pw)(voters, probes));
    const tests = separatingTests(probes);
    return new Map(voters.map(({ id, probes: answers }) => {
        const failed = tests.filter(({ passed }) => answers && passed[answers.patch] === false).length;
        return [id, lossesOf(id, settled) + failed * AGAINST_INTENT];
    }));
}


/***/ }),

/***/ 96891:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  FN: () => (/* binding */ MODES),
  nS: () => (/* binding */ MODE_JOBS),
  LU: () => (/* binding */ createReport),
  Qh: () => (/* binding */ reportSchema),
  Pk: () => (/* binding */ winnerOf)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(32716);
// EXTERNAL MODULE: ./build/report/finding.js
var finding = __webpack_require__(28586);
// EXTERNAL MODULE: ./build/report/mutation.js
var mutation = __webpack_require__(84464);
;// CONCATENATED MODULE: ./build/report/probes.js

const index = schemas/* int */.Whr().nonnegative();
/**
 * What the assertions of one run of a test saw, as text. A key is an assertion's number and the count of its earlier
 * visits, such as `7.0`, or `end` for how the test ended.
 */
const observationsSchema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP());
/** One patch's results on the probes. */
const probeAnswersSchema = schemas/* object */.Ikc({
    /** The hash of the patch. */
    patch: schemas/* string */.YjP(),
    /** Answers are comparable only under the same plan. */
    plan: schemas/* string */.YjP(),
    /** For each probed test, what it sees with its own inputs. */
    usual: schemas/* array */.YOg(observationsSchema),
    /** The distinct results, each holding only what differs from `usual`. */
    results: schemas/* array */.YOg(observationsSchema),
    /** For each probe, the index of its result, `=` for that of the unpatched code, or `-` for none; separated by spaces. */
    picks: schemas/* string */.YjP(),
});
const probeSchema = schemas/* object */.Ikc({
    /** Its place in `picks`. */
    index,
    /** Its place in `tests`. */
    test: index,
    /** The calls and values that it changed. */
    input: schemas/* string */.YjP(),
    unpatched: observationsSchema,
    /** What the unpatched code does. `crashes` is an accidental error other than the one to be fixed: the input is junk. */
    original: schemas/* enum */.k5n(['returns', 'throws', 'crashes']),
    /** The result that the model, shown the task, took to be right. */
    expected: observationsSchema.optional(),
});
/** What all patches were asked, and what settles a split. */
const probesSchema = schemas/* object */.Ikc({
    plan: schemas/* string */.YjP(),
    /** How many probes gave a steady result. */
    total: index,
    tests: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), file: schemas/* string */.YjP() })),
    /** The expression that each assertion looks at, by its number. */
    labels: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()),
    /** Simplest first. Outside a shard, only those on which the patches differ. */
    probes: schemas/* array */.YOg(probeSchema),
    /** Tests that the model wrote, and whether each patch, by its hash, passes them. */
    extraTests: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), code: schemas/* string */.YjP(), passed: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* boolean */.zMY()) })),
});

// EXTERNAL MODULE: ./build/report/signals.js
var signals = __webpack_require__(84626);
;// CONCATENATED MODULE: ./build/report/report.js





const MODES = ['fix', 'verify', 'strengthen', 'sample', 'merge'];
const MODE_JOBS = {
    fix: 'Get patches for red tests, try each in its own copy, and pick the smallest that holds up.',
    verify: 'Judge the change between base and the working tree. Needs no model.',
    strengthen: 'Score the tests by mutation; with an endpoint, write tests that kill the survivors.',
    sample: 'Write candidates to a folder, and run none of them.',
    merge: 'Join the reports of shards into one verdict. Runs no project code.',
};
/** The rungs of the ladder, cheapest first. */
const CHECKS = [
    'guards',
    'failing-tests',
    'suite',
    'base-tests',
    'repeat',
    'holdout',
    'properties',
    'mutation',
];
const count = schemas/* int */.Whr().nonnegative();
const testCountsSchema = schemas/* object */.Ikc({ passed: count, failed: count, skipped: count });
const candidateSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    status: schemas/* enum */.k5n(['passed', 'suspect', 'failed', 'refused', 'unusable', 'duplicate', 'unneeded']),
    diffLines: count,
    votes: count,
    findings: schemas/* array */.YOg(finding/* findingSchema */.$f),
    /** The canonical diff; empty for an unusable reply. */
    patch: schemas/* string */.YjP(),
    /** A model's name, a patch file's name, or "cache". */
    origin: schemas/* string */.YjP(),
    duplicateOf: schemas/* string */.YjP().optional(),
    /** The checks that ran, whatever their result. */
    checks: schemas/* array */.YOg(schemas/* enum */.k5n(CHECKS)),
    tests: testCountsSchema.optional(),
    /** The part of the output that shows why it failed. */
    output: schemas/* string */.YjP().optional(),
    ms: schemas/* number */.aig().nonnegative(),
    properties: signals/* signalsSchema */.L.shape.properties.optional(),
    mutation: mutation/* mutationSchema */.TN.optional(),
    probes: probeAnswersSchema.optional(),
});
const reportSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1),
    mode: schemas/* enum */.k5n(MODES),
    /** For `merge`: the mode that the shards ran in. */
    merged: schemas/* enum */.k5n(MODES).optional(),
    verdict: schemas/* enum */.k5n(['verified', 'review', 'rejected', 'skipped', 'flaky', 'sampled', 'error']),
    mergeable: schemas/* boolean */.zMY(),
    /** The reason for the verdict and what to do next, as plain text. */
    message: schemas/* string */.YjP(),
    winner: schemas/* string */.YjP().nullable(),
    /** In rank order. */
    candidates: schemas/* array */.YOg(candidateSchema),
    /** What concerns the run as a whole, among it what was not checked. */
    findings: schemas/* array */.YOg(finding/* findingSchema */.$f),
    signals: signals/* signalsSchema */.L,
    mutation: mutation/* mutationSchema */.TN,
    probes: probesSchema.optional(),
    usage: schemas/* object */.Ikc({ promptTokens: count, completionTokens: count }),
    /** The files that the model was shown. */
    sent: schemas/* array */.YOg(schemas/* string */.YjP()),
    baseline: schemas/* object */.Ikc({
        /** Empty where only the exit code was available. */
        runners: schemas/* array */.YOg(schemas/* string */.YjP()),
        tests: testCountsSchema,
        failing: schemas/* array */.YOg(schemas/* string */.YjP()),
        output: schemas/* string */.YjP(),
        ms: schemas/* number */.aig().nonnegative(),
    })
        .optional(),
    flakes: schemas/* array */.YOg(schemas/* object */.Ikc({ test: schemas/* string */.YjP(), failed: count, runs: count })),
    /** A freeze file for the flakes, ready to paste. */
    freezeProposal: schemas/* string */.YjP().optional(),
    run: schemas/* object */.Ikc({
        /** Identifies the content of the working tree. */
        tree: schemas/* string */.YjP(),
        command: schemas/* string */.YjP(),
        isolation: schemas/* enum */.k5n(['overlay', 'copy']).optional(),
        network: schemas/* enum */.k5n(['isolated', 'host']).optional(),
    })
        .optional(),
    /** `batch` identifies the whole set of candidates or mutants that the shards divide. */
    shard: schemas/* object */.Ikc({ index: schemas/* int */.Whr().positive(), count: schemas/* int */.Whr().positive(), batch: schemas/* string */.YjP() }).optional(),
    applied: schemas/* boolean */.zMY(),
    elapsedMs: schemas/* number */.aig().nonnegative(),
});
function createReport(fields) {
    const { mode, verdict, message, ...rest } = fields;
    return {
        version: 1,
        mode,
        verdict,
        mergeable: false,
        message,
        winner: null,
        candidates: [],
        findings: [],
        signals: signals/* SIGNALS_OFF */.k,
        mutation: { total: 0, killed: 0, score: 0 },
        usage: { promptTokens: 0, completionTokens: 0 },
        sent: [],
        flakes: [],
        applied: false,
        elapsedMs: 0,
        ...rest,
    };
}
function winnerOf(report) {
    return report.candidates.find((candidate) => candidate.id === report.winner);
}


/***/ }),

/***/ 84626:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ signalsSchema),
/* harmony export */   k: () => (/* binding */ SIGNALS_OFF)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32716);

const status = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['off', 'pass', 'warn', 'fail']);
const signalsSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    properties: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        status,
        examples: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().nonnegative(),
        failures: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().nonnegative(),
        counterexample: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
        seed: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().optional(),
    }),
    lease: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ status, waitedMs: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nonnegative() }),
    freezes: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ status, active: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().nonnegative() }),
});
const SIGNALS_OFF = {
    properties: { status: 'off', examples: 0, failures: 0 },
    lease: { status: 'off', waitedMs: 0 },
    freezes: { status: 'off', active: 0 },
};


/***/ }),

/***/ 65908:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GI: () => (/* binding */ LeaseTimeout),
/* harmony export */   ZZ: () => (/* binding */ acquireLease),
/* harmony export */   pW: () => (/* binding */ leaseSignal)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58500);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19473);
/* harmony import */ var _report_signals_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84626);






const QUIET_WAIT_MS = 5000;
const POLL_MS = 20;
/** The flag of open(2) that locks, where there is no flock(1). Node has no name for it. */
const O_EXLOCK = process.platform === 'win32' ? 0x10000000 : 0x20;
class LeaseTimeout extends Error {
    waitedMs;
    constructor(dir, waitedMs) {
        const seconds = (waitedMs / 1000).toFixed(1);
        super(`Another process still held the lease on ${dir} after ${seconds} s. Run again, or raise lease-timeout.`);
        this.waitedMs = waitedMs;
    }
}
/** flock(1) locks the descriptor that it inherits, so the lock is ours once it has exited. */
const lockThroughFlock = async (dir, until) => {
    const handle = await node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.open(dir, 'r');
    try {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('flock', [until ? '-x' : '-xn', '0'], { stdio: [handle.fd, 'ignore', 'ignore'], signal: until });
        const [code] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'exit'));
        if (code === 0)
            return handle;
        if (code !== null && code !== 1)
            throw new Error(`flock exited with ${code}`);
    }
    catch (error) {
        if (!until?.aborted)
            return handle.close().then(() => Promise.reject(error));
    }
    await handle.close();
    return undefined;
};
const lockThroughOpen = async (dir, until) => {
    for (;;) {
        try {
            return await node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.open(dir, node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.constants.O_RDONLY | node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.constants.O_NONBLOCK | O_EXLOCK);
        }
        catch (error) {
            if (!['EAGAIN', 'EBUSY'].includes(error.code ?? ''))
                throw error;
        }
        if (!until || until.aborted)
            return undefined;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(POLL_MS);
    }
};
const lock = process.platform === 'linux' ? lockThroughFlock : lockThroughOpen;
/**
 * The lease is the kernel's lock on the folder. It ends with its holder, however that dies, and at no other time,
 * so there is no heartbeat that a busy holder could miss.
 */
async function acquireLease(dir, timeoutMs, signal) {
    signal.throwIfAborted();
    const unusable = (error) => {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .y(`The lease on ${dir} cannot be taken: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(error)}. Set lease-dir to a folder on a local disk; Linux also needs flock from util-linux.`);
    };
    await node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir(dir, { recursive: true }).catch(unusable);
    const free = await lock(dir).catch(unusable);
    if (free)
        return { waitedMs: 0, release: () => free.close() };
    const started = performance.now();
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), timeoutMs);
    const held = await lock(dir, AbortSignal.any([signal, patience.signal]))
        .catch(unusable)
        .finally(() => clearTimeout(timer));
    const waitedMs = Math.round(performance.now() - started);
    if (held)
        return { waitedMs, release: () => held.close() };
    signal.throwIfAborted();
    throw new LeaseTimeout(dir, Math.max(waitedMs, timeoutMs + 1));
}
/** A `LeaseTimeout` always carries a wait beyond `lease-timeout`. */
function leaseSignal(options, waitedMs) {
    if (!options.leaseDir)
        return _report_signals_js__WEBPACK_IMPORTED_MODULE_4__/* .SIGNALS_OFF */ .k.lease;
    if (waitedMs > options.leaseTimeout * 1000)
        return { status: 'fail', waitedMs };
    return { status: waitedMs > QUIET_WAIT_MS ? 'warn' : 'pass', waitedMs };
}


/***/ }),

/***/ 39181:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   YA: () => (/* binding */ seconds),
/* harmony export */   zN: () => (/* binding */ some)
/* harmony export */ });
/** "1 test", "3 tests". */
function plural(count, noun, nouns = `${noun}s`) {
    return `${count.toLocaleString('en-US')} ${count === 1 ? noun : nouns}`;
}
function seconds(ms) {
    return `${(ms / 1000).toFixed(1)} s`;
}
/** "a, b, c and 4 more". */
function some(names, most = 3) {
    const rest = names.length - most;
    return names.slice(0, most).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}
function clip(text, most) {
    return text.length > most ? `${text.slice(0, most).replace(/[\ud800-\udbff]$/, '')}…` : text;
}


/***/ }),

/***/ 15188:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ openCheckout)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19473);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82090);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85902);







async function openCheckout(cwd, workingDirectory) {
    const folder = (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .resolved */ .L$)(node_path__WEBPACK_IMPORTED_MODULE_3__.resolve(cwd, workingDirectory));
    if (!folder || !(0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .entryAt */ ._f)(folder)?.isDirectory()) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .y(`Input working-directory names ${node_path__WEBPACK_IMPORTED_MODULE_3__.resolve(cwd, workingDirectory)}, which is not a folder. Set it to the folder in which the tests run.`);
    }
    const root = await rootOf(folder);
    // Listing a large tree takes a while, and a green run never needs it.
    let listing;
    let paths;
    const list = () => (listing ??= listFiles(root));
    function read(name) {
        const file = (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .locate */ .x5)(root, name);
        const entry = file === undefined ? undefined : (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .entryAt */ ._f)(file);
        if (!file || !entry)
            return undefined;
        if (entry.isSymbolicLink())
            return { bytes: node_fs__WEBPACK_IMPORTED_MODULE_2__.readlinkSync(file, 'buffer'), mode: '120000' };
        if (!entry.isFile())
            return undefined;
        const executable = process.platform === 'win32' ? list().files.get(name)?.mode === '100755' : entry.mode & 0o100;
        return { bytes: node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync(file), mode: executable ? '100755' : '100644' };
    }
    return {
        root,
        directory: node_path__WEBPACK_IMPORTED_MODULE_3__.relative(root, folder).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_3__.sep, '/'),
        get paths() {
            return (paths ??= [...list().files.keys()].sort());
        },
        read,
        fingerprint: ({ trackedOnly = false } = {}) => fingerprint(root, trackedOnly ? listFiles(root, []) : list()),
    };
}
async function rootOf(folder) {
    const { ok, stdout, stderr } = await (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .tryGit */ .Ii)(folder, ['rev-parse', '--show-toplevel']).catch((error) => {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .y(`git could not be started. Install it and put it on the PATH. ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .b)(error)}`);
    });
    if (ok)
        return node_fs__WEBPACK_IMPORTED_MODULE_2__.realpathSync.native(stdout.toString().replace(/\r?\n$/, ''));
    if (stderr.includes('safe.directory')) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .y(`git refuses the repository at ${folder} because another user owns it. If you trust it, run: git config --global --add safe.directory <its root>`);
    }
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .y(`${folder} is not in a git repository. Run actions/checkout (or git init) first, or set working-directory to a folder of the repository.`);
}
const AS_IT_STANDS = ['--deleted', '--others', '--exclude-standard'];
function listFiles(root, more = AS_IT_STANDS) {
    const listing = { files: new Map(), repositories: [''] };
    for (const prefix of listing.repositories) {
        const args = ['ls-files', '-z', '-t', '--stage', ...more];
        const output = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)('git', args, { cwd: node_path__WEBPACK_IMPORTED_MODULE_3__.join(root, prefix), maxBuffer: Infinity, stdio: 'pipe' });
        for (const record of output.toString().split('\0')) {
            const [, tag, mode, object, name] = /^(.) (?:(\d{6}) (\w+) \d\t)?(.*[^/])$/s.exec(record) ?? [];
            if (name === undefined)
                continue;
            const file = prefix + name;
            if (mode === '160000') {
                if ((0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .entryAt */ ._f)(node_path__WEBPACK_IMPORTED_MODULE_3__.join(root, file, '.git')))
                    listing.repositories.push(`${file}/`);
            }
            else if (tag === 'R' || (tag === 'S' && !(0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .entryAt */ ._f)(node_path__WEBPACK_IMPORTED_MODULE_3__.join(root, file))))
                listing.files.delete(file);
            else
                listing.files.set(file, { mode, object });
        }
    }
    return listing;
}
/** Hashes git's own name for each file's content, so line-ending settings and what is staged make no difference. */
async function fingerprint(root, { files, repositories }) {
    const objects = new Map([...files].map(([name, { object }]) => [name, object]));
    for (const prefix of repositories) {
        const cwd = node_path__WEBPACK_IMPORTED_MODULE_3__.join(root, prefix);
        const modified = await (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .gitList */ .xZ)(cwd, ['ls-files', '-z', '--modified']);
        // The outermost repository hashes all untracked files.
        const dirty = prefix ? modified : [...modified, ...[...objects.keys()].filter((name) => !objects.get(name))];
        const regular = [];
        for (const name of dirty) {
            const entry = (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .entryAt */ ._f)(node_path__WEBPACK_IMPORTED_MODULE_3__.join(cwd, name));
            if (!entry)
                objects.delete(prefix + name);
            else if (entry.isFile())
                regular.push(name);
            else if (entry.isSymbolicLink()) {
                const input = node_fs__WEBPACK_IMPORTED_MODULE_2__.readlinkSync(node_path__WEBPACK_IMPORTED_MODULE_3__.join(cwd, name), 'buffer');
                objects.set(prefix + name, (await (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(cwd, ['hash-object', '--stdin'], { input })).toString().trim());
            }
        }
        if (regular.length === 0)
            continue;
        const input = Buffer.from(regular.map((name) => `"${name.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"\n`).join(''));
        const hashes = (await (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(cwd, ['hash-object', '--stdin-paths'], { input })).toString().split('\n');
        regular.forEach((name, index) => objects.set(prefix + name, hashes[index]));
    }
    const records = [...objects.keys()].sort().map((name) => `${name}\0${objects.get(name) ?? ''}`);
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.createHash)('sha256').update(records.join('\0')).digest('hex');
}


/***/ }),

/***/ 24083:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   GU: () => (/* binding */ inLaterSecond),
/* harmony export */   ct: () => (/* binding */ applyEdits)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19473);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85902);





/** Each file is replaced in one step, so an interruption leaves no half-written file and a hard link's twin is spared. */
async function applyEdits(root, edits) {
    const deleted = edits.filter(({ after }) => !after).map(({ path: name }) => name);
    for (const { path: name } of edits) {
        if (!deleted.some((link) => name.startsWith(`${link}/`)))
            placeOf(root, name);
    }
    try {
        // Deletions go first: a file may give way to a folder of the same name.
        for (const name of deleted)
            await remove(root, placeOf(root, name));
        for (const { path: name, after } of edits)
            if (after)
                await replace(placeOf(root, name), after);
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .y(`The patch could not be written to ${root}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(error)}`);
    }
}
function placeOf(root, name) {
    const file = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .locate */ .x5)(root, name);
    if (file)
        return file;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .y(`${JSON.stringify(name)} is outside the project, inside .git or behind a symbolic link.`);
}
/** Python and some build tools compare whole seconds, and would miss an edit made in the second of the last. */
function inLaterSecond(...timesMs) {
    return new Date(Math.max(Date.now(), ...timesMs.map((ms) => (Math.floor(ms / 1000) + 1) * 1000)));
}
async function remove(root, file) {
    await node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm(file, { force: true });
    // As git does: an empty folder would still be a package to Python.
    for (let folder = node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(file); folder !== root; folder = node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(folder)) {
        if (!(0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .entryAt */ ._f)(folder) || (await node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir(folder)).length > 0)
            return;
        await node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rmdir(folder);
    }
}
async function replace(file, { bytes, mode }) {
    const old = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .entryAt */ ._f)(file);
    const draft = node_path__WEBPACK_IMPORTED_MODULE_2__.join(node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(file), `.patchgate-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`);
    await node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir(node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(file), { recursive: true });
    try {
        if (mode === '120000')
            await node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.symlink(bytes, draft);
        else {
            await node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile(draft, bytes, { mode: mode === '100755' ? 0o777 : 0o666 });
            if (old?.isFile()) {
                const plain = old.mode & 0o666;
                await node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.chmod(draft, mode === '100755' ? plain | ((plain & 0o444) >> 2) : plain);
                if (process.getuid?.() === 0)
                    await node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.chown(draft, old.uid, old.gid).catch(() => undefined);
                const time = inLaterSecond(old.mtimeMs);
                await node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.utimes(draft, time, time);
            }
        }
        await node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename(draft, file);
    }
    catch (error) {
        await node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm(draft, { force: true });
        throw error;
    }
}


/***/ }),

/***/ 82090:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   Ii: () => (/* binding */ tryGit),
/* harmony export */   xZ: () => (/* binding */ gitList)
/* harmony export */ });
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41955);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19473);


async function tryGit(cwd, args, { input, env } = {}) {
    const stdout = [];
    const stderr = [];
    const code = await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_0__/* .exec */ .m)('git', args, {
        cwd,
        input,
        // Without optional locks, git does not refresh the checkout's index.
        env: { ...process.env, GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0', ...env },
        silent: true,
        ignoreReturnCode: true,
        listeners: { stdout: (chunk) => stdout.push(chunk), stderr: (chunk) => stderr.push(chunk) },
    });
    return { ok: code === 0, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString().trim() };
}
async function git(cwd, args, options) {
    const { ok, stdout, stderr } = await tryGit(cwd, args, options);
    if (!ok)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y(`git ${args.join(' ')} failed: ${stderr}`);
    return stdout;
}
/** For commands given `-z`. */
async function gitList(cwd, args, options) {
    return (await git(cwd, args, options)).toString().split('\0').slice(0, -1);
}


/***/ }),

/***/ 85902:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L$: () => (/* binding */ resolved),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   _f: () => (/* binding */ entryAt),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   wX: () => (/* binding */ namesIn),
/* harmony export */   x5: () => (/* binding */ locate),
/* harmony export */   y: () => (/* binding */ ifThere)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


/** Also true for the folder itself. Both paths are absolute. */
function isWithin(folder, file) {
    return file === folder || file.startsWith(folder.endsWith(node_path__WEBPACK_IMPORTED_MODULE_1__.sep) ? folder : folder + node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
}
/** The file system is the user's, so anything in it may be missing, unreadable or gone a moment later. */
function ifThere(look) {
    try {
        return look();
    }
    catch {
        return undefined;
    }
}
const entryAt = (file) => ifThere(() => node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync(file, { throwIfNoEntry: false }));
const namesIn = (folder) => ifThere(() => node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(folder)) ?? [];
const textOf = (file) => ifThere(() => node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file, 'latin1')) ?? '';
const resolved = (file) => (file ? ifThere(() => node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(file)) : undefined);
/** Where a project path is below `root`; nothing if it leaves the root, enters .git or passes through a link. */
function locate(root, name) {
    const parts = name.split(process.platform === 'win32' ? /[\\/:]/ : '/');
    if (parts.some((part) => /^(\.{0,2}|\.git)$|\0/i.test(part)))
        return undefined;
    let file = root;
    for (const part of parts) {
        if (file !== root && entryAt(file)?.isSymbolicLink())
            return undefined;
        file = node_path__WEBPACK_IMPORTED_MODULE_1__.join(file, part);
    }
    return file;
}


/***/ }),

/***/ 47079:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G_: () => (/* binding */ ownSecrets),
/* harmony export */   Mk: () => (/* binding */ escaped),
/* harmony export */   a1: () => (/* binding */ exposedKey),
/* harmony export */   lY: () => (/* binding */ createRedactor),
/* harmony export */   wS: () => (/* binding */ scrubbedEnv)
/* harmony export */ });
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28586);

const OUR_TOKENS = /^(INPUT_(API[-_]KEY|GITHUB[-_]TOKEN)|PATCHGATE_(API_KEY|TOKEN)|ACTIONS_\w*TOKEN|(GITHUB|GH)_TOKEN)$/i;
const OURS_ALONE = /^(INPUT_|ACTIONS_(RUNTIME|CACHE|RESULTS|ID_TOKEN)_)/i;
const SECRET_NAME = /SECRET|TOKEN|PASSW|CREDENTIAL|PRIVATE|(^|_)(PASS|PWD|PAT|AUTH|DSN|SIG)(_|$)|KEY(_|$)/i;
const URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s/@]+)@/g;
const MASK = '***';
/** Local servers take placeholders such as `none`, which are ordinary words in code. */
const isKey = (value) => value.length >= 8 || (value.length >= 5 && /\d/.test(value) && /\D/.test(value));
/** Masking `postgres` or a path everywhere would garble the source in prompts and patches. */
function looksRandom(value) {
    if (/^(\/[\w.@-]+){2,}\/?$|^[a-z]:\\|^https?:\/\/[^@?]*$/i.test(value))
        return false;
    return value.length >= 20 || (value.length >= 8 && /\d/.test(value) && /[a-z]/i.test(value));
}
/** The endpoint's key and the job's tokens, in each form in which programs commonly write them. */
function ownSecrets({ apiKey, githubToken, endpoint }, env = process.env) {
    const url = endpoint && URL.canParse(endpoint) ? new URL(endpoint) : undefined;
    const inQuery = [...(url?.searchParams ?? [])].filter(([name]) => SECRET_NAME.test(name.replaceAll('-', '_')));
    const inEnv = Object.entries(env).filter(([name]) => OUR_TOKENS.test(name));
    return [apiKey, githubToken, url?.password, ...[...inQuery, ...inEnv].map(([, value]) => value)]
        .map((value) => value?.trim() ?? '')
        .filter(isKey)
        .flatMap(spellings);
}
function spellings(secret) {
    const bytes = Buffer.from(secret);
    // Inside longer base64 text, a value can start at any of three offsets.
    const base64 = [0, 1, 2].map((skip) => bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3)).toString('base64'));
    const long = [bytes.toString('base64'), ...base64, bytes.toString('hex')].filter((form) => form.length >= 12);
    return [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(bytes.toString()), ...long];
}
/** Other variables stay, since suites need them. */
function scrubbedEnv(keys, env = process.env) {
    const secrets = ownSecrets(keys, env);
    const kept = {};
    for (const [name, value] of Object.entries(env)) {
        if (value === undefined || OUR_TOKENS.test(name) || OURS_ALONE.test(name))
            continue;
        if (!secrets.some((secret) => value.includes(secret)))
            kept[name] = value;
    }
    return kept;
}
/** For a job in which code that a model wrote has run. */
function exposedKey(isolation, { apiKey, mode }) {
    if (isolation === 'overlay' || !apiKey)
        return [];
    const remedy = mode === 'strengthen'
        ? 'To keep them apart, use a Linux runner without a job container.'
        : 'To keep them apart, run mode sample in a job with the key, and try its patches in a job without it.';
    return [(0,_report_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .note */ .N4)('key-exposed', `Model-written code ran beside the key, which a plain copy cannot hide. ${remedy}`)];
}
/** Masks our own secrets, and the secret-looking values of the variables that tests can see. */
function createRedactor(keys, env = process.env) {
    const anywhere = ownSecrets(keys, env);
    const besideName = [];
    for (const [name, value = ''] of Object.entries(env)) {
        for (const [, password = ''] of value.matchAll(URL_PASSWORD))
            if (looksRandom(password))
                anywhere.push(password);
        if (!SECRET_NAME.test(name) || /^(OLD)?PWD$|^GIT_CONFIG_KEY_|_SOCK$/.test(name))
            continue;
        if (looksRandom(value))
            anywhere.push(...spellings(value), ...value.split(/\r?\n/).filter(looksRandom));
        else if (value.length >= 6)
            besideName.push(`(?<=^${escaped(name)}=)${escaped(value)}$`);
    }
    const longestFirst = [...new Set(anywhere)].sort((a, b) => b.length - a.length);
    const patterns = [...longestFirst.map(escaped), ...besideName];
    if (patterns.length === 0)
        return (text) => text;
    const pattern = new RegExp(patterns.join('|'), 'gm');
    return (text) => text.replace(pattern, MASK);
}
const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');


/***/ })

};
