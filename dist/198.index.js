export const id = 198;
export const ids = [198];
export const modules = {

/***/ 99368:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ readJson)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19473);
/* harmony import */ var _patch_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36522);


/** Reads JSON from outside, in whatever encoding an editor or a shell saved it, or names its first fault. */
function readJson(bytes, schema) {
    try {
        const parsed = schema.safeParse(JSON.parse((0,_patch_text_js__WEBPACK_IMPORTED_MODULE_0__/* .decode */ .D4)(bytes).text.trim()));
        if (parsed.success)
            return { value: parsed.data };
        const [issue] = parsed.error.issues;
        return { problem: [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ').slice(0, 300) };
    }
    catch (error) {
        return { problem: (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error) };
    }
}


/***/ }),

/***/ 74753:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ judgeScore),
/* harmony export */   y: () => (/* binding */ offerTests)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19473);
/* harmony import */ var _report_mutation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84464);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39181);



/** The generated tests, as the report's one candidate and its winner, whatever the score. */
function offerTests(tests) {
    if (tests.patch === '')
        return { winner: null, candidates: [] };
    const checks = ['suite', 'repeat', 'mutation'];
    return { winner: 'tests', candidates: [{ id: 'tests', status: 'passed', votes: 1, findings: [], checks, ...tests }] };
}
function judgeScore(mutation, isShard = false) {
    const { killed, total, score, threshold, invalid = 0, rounds = [] } = mutation;
    if (total === 0 && invalid > 0 && !isShard) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y(`A compiler or linter rejected all ${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(invalid, 'mutant')}, so there is no score. Let test-command run only the tests.`);
    }
    if (total === 0)
        return { verdict: 'verified', message: 'There is nothing to mutate here, and so no score.' };
    const added = rounds.reduce((sum, round) => sum + round.testsKept, 0);
    const result = added > 0
        ? `With ${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(added, 'new test')}, the tests kill ${killed} of ${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(total, 'mutant')} (${score}%), up from ${rounds[0]?.killed ?? 0}.`
        : `The tests kill ${killed} of ${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(total, 'mutant')} (${score}%).`;
    if ((0,_report_mutation_js__WEBPACK_IMPORTED_MODULE_0__/* .meets */ .D)(mutation, threshold))
        return { verdict: 'verified', message: result };
    const advice = rounds.length > 1
        ? 'Add tests for the survivors, or raise rounds.'
        : 'Add tests for the survivors, or set endpoint to have them written.';
    return { verdict: 'rejected', message: `${result} That is below min-mutation-score, ${threshold ?? 0}. ${advice}` };
}


/***/ }),

/***/ 26198:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  strengthen: () => (/* binding */ strengthen)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/checks/roles.js
var roles = __webpack_require__(30157);
// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/mutation/score.js
var score = __webpack_require__(32488);
// EXTERNAL MODULE: ./build/mutation/select.js
var mutation_select = __webpack_require__(55540);
// EXTERNAL MODULE: ./build/syntax/parse.js
var parse = __webpack_require__(19565);
// EXTERNAL MODULE: ./build/mutation/splice.js
var mutation_splice = __webpack_require__(24796);
;// CONCATENATED MODULE: ./build/mutation/standard-report.js


const STATUSES = {
    killed: 'Killed',
    timeout: 'Timeout',
    survived: 'Survived',
    unreached: 'NoCoverage',
    invalid: 'CompileError',
};
/** The format that the mutation-testing-elements viewer reads. */
function standardReport(files, outcomes, threshold = 60) {
    const low = Math.ceil(threshold);
    const results = files.map(({ path, text, mutants }) => {
        const position = (offset) => ({ line: (0,mutation_splice/* lineAt */.mh)(text, offset), column: offset - (0,mutation_splice/* lineStart */.PT)(text, offset) + 1 });
        const described = mutants.map(({ id, mutator, replacement, start, end }) => {
            const { status, killedBy } = outcomes.get(id) ?? {};
            return {
                id,
                mutatorName: mutator,
                replacement,
                location: { start: position(start), end: position(end) },
                status: status ? STATUSES[status] : 'Pending',
                statusReason: killedBy && `${killedBy} failed`,
            };
        });
        const language = (0,parse/* languageOf */.e)(path)?.replace('tsx', 'typescript') ?? 'text';
        return [path, { language, source: text, mutants: described }];
    });
    return {
        schemaVersion: '2',
        thresholds: { low, high: Math.max(low, 80) },
        framework: { name: 'patchgate' },
        files: Object.fromEntries(results),
    };
}

// EXTERNAL MODULE: ./build/patch/canonical.js + 1 modules
var canonical = __webpack_require__(49687);
// EXTERNAL MODULE: ./build/report/report.js + 1 modules
var report = __webpack_require__(96891);
// EXTERNAL MODULE: ./build/trial/baseline.js + 1 modules
var trial_baseline = __webpack_require__(86799);
// EXTERNAL MODULE: ./build/trial/lab.js + 35 modules
var lab = __webpack_require__(46454);
// EXTERNAL MODULE: ./build/json.js
var json = __webpack_require__(99368);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(32716);
// EXTERNAL MODULE: ./build/syntax/plain.js + 1 modules
var plain = __webpack_require__(54668);
// EXTERNAL MODULE: ./build/mutation/find.js + 10 modules
var find = __webpack_require__(62416);
;// CONCATENATED MODULE: ./build/mutation/mutmut.js





/** mutmut 3 writes one of these beside each mutated file. */
const metaSchema = schemas/* object */.Ikc({ exit_code_by_key: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig().nullable()) });
const STATUS_BY_EXIT_CODE = [
    ['survived', [0]],
    ['killed', [1, 3, -11, -9]],
    ['unreached', [5, 33]],
    ['timeout', [24, -24, 36, 152, 255]],
];
/** mutmut calls a function's copies `x_name__mutmut_N`, and a method's `xǁClassǁname__mutmut_N`. */
function mangledName(definition) {
    const name = (0,plain/* textOf */.b6)((0,plain/* field */.ZZ)(definition, 'name'));
    const owner = (0,plain/* enclosing */.fD)(definition, (outer) => outer.type === 'class_definition');
    return owner ? `xǁ${(0,plain/* textOf */.b6)((0,plain/* field */.ZZ)(owner, 'name'))}ǁ${name}` : `x_${name}`;
}
const definitionsIn = (root) => root
    ? (0,plain/* descend */.Xn)(root, (node) => node.type !== 'function_definition').filter((node) => node.type === 'function_definition')
    : [];
/** The smallest splice that turns the text at `offset` from `before` into `after`. */
function difference(offset, before, after) {
    const shorter = Math.min(before.length, after.length);
    let [head, tail] = [0, 0];
    while (head < shorter && before[head] === after[head])
        head++;
    while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail))
        tail++;
    return {
        start: offset + head,
        end: offset + before.length - tail,
        replacement: after.slice(head, after.length - tail),
    };
}
/** The text of each copy, from its parameters to the next copy. The whole file can be too large to parse. */
function copiesIn(generated) {
    const starts = [...generated.matchAll(/^([ \t]*)(?:async )?def (x\S+__mutmut_(?:\d+|orig))(?=[([])/gm)];
    return new Map(starts.map(({ index, 0: header, 2: name = '' }, position) => [
        name,
        generated.slice(index + header.length, starts[position + 1]?.index),
    ]));
}
/** Turns mutmut's copies of whole functions into mutants of the source itself. */
async function readMutmut({ path, text }, generated, meta, outcomes) {
    const originals = new Map(definitionsIn(await (0,plain/* parsePlain */.eE)(path, text)).map((node) => [mangledName(node), node]));
    const copies = copiesIn(generated);
    const { sites = [], stateful = new Set() } = (await (0,find/* mutateFile */.r)(path, text)) ?? {};
    const mutants = [];
    for (const [key, code] of Object.entries(meta.exit_code_by_key)) {
        const name = key.slice(key.lastIndexOf('.') + 1);
        const original = originals.get(name.replace(/__mutmut_\d+$/, ''));
        const copy = copies.get(name);
        const offset = (0,plain/* field */.ZZ)(original, 'name')?.end;
        if (code === null || !original || copy === undefined || offset === undefined) {
            throw new errors/* UserError */.y(`mutmut left no usable result for ${key}. Run "mutmut run" by hand to see why.`);
        }
        const lead = text.slice(text.lastIndexOf('\n', original.start) + 1, offset);
        const indent = /^[ \t]*/.exec(lead)?.[0] ?? '';
        const [parsed] = definitionsIn(await (0,plain/* parsePlain */.eE)(path, `${indent ? 'class C:\n' : ''}${lead}${copy}`));
        const mutated = parsed?.source.text.slice((0,plain/* field */.ZZ)(parsed, 'name')?.end, parsed.end) ?? '';
        const lineEnding = text.includes('\r\n') ? '\r\n' : '\n';
        const splice = difference(offset, text.slice(offset, original.end), mutated.replace(/\r?\n/g, lineEnding));
        const site = sites.findLastIndex(({ start, end }) => start <= splice.start && splice.end <= end);
        const id = (0,find/* mutantId */.J)(`${path}:${name}`, splice);
        const place = { scope: `${path}:${original.start}`, site: site === -1 ? undefined : site };
        mutants.push({ ...splice, ...place, id, file: path, line: (0,mutation_splice/* lineAt */.mh)(text, splice.start), mutator: name });
        outcomes.set(id, { status: STATUS_BY_EXIT_CODE.find(([, codes]) => codes.includes(code))?.[0] ?? 'invalid' });
    }
    return { path, text, sites, stateful, mutants: mutants.sort((a, b) => a.start - b.start) };
}

// EXTERNAL MODULE: ./build/trial/mutants-suite.js
var mutants_suite = __webpack_require__(25618);
;// CONCATENATED MODULE: ./build/trial/mutants-mutmut.js






const LIMIT_MS = 6 * 3_600_000;
/** Starts mutmut in the environment in which the test command starts pytest. */
function mutmutCommand(testCommand) {
    const launcher = /^([^]*)(?:(python[\d.]*) +-m +(?:pytest|unittest)|(?<!-m +)\bpytest)(?=\s|$)/.exec(testCommand);
    return `rm -rf mutants\n${launcher?.[1] ?? ''}${launcher?.[2] ? `${launcher[2]} -c 'from mutmut.__main__ import cli; cli()'` : 'mutmut'} run`;
}
/** Runs the project's own mutmut, with the project's own settings, in a copy. Gives its mutants within `targets`. */
async function runMutmut(lab, targets) {
    const { checkout, options } = lab;
    const folder = external_node_path_.posix.join(checkout.directory, 'mutants');
    lab.emit({ type: 'stage', text: 'Running mutmut' });
    const run = await lab.run({
        command: mutmutCommand(options.testCommand),
        alone: true,
        timeoutMs: LIMIT_MS,
        async collect(copy) {
            const written = await copy.written([`${folder}/**/*.py`, `${folder}/**/*.py.meta`]);
            return new Map(await Promise.all(written.map(async ({ path, file }) => [path, await (0,promises_.readFile)(file)])));
        },
    });
    if (run.end !== 'exited' || run.code !== 0 || run.collected.size === 0) {
        throw new errors/* UserError */.y('mutmut gave no results. Install mutmut 3 beside pytest and see that "mutmut run" works, or unset mutation-engine. ' +
            `It said: ${run.output.trim().slice(-600)}`);
    }
    const outcomes = new Map();
    const files = [];
    for (const { path, lines } of targets) {
        const copy = external_node_path_.posix.join(folder, external_node_path_.posix.relative(checkout.directory, path));
        const [generated, meta] = [run.collected.get(copy), run.collected.get(`${copy}.meta`)];
        const reading = meta && (0,json/* readJson */.V)(meta, metaSchema);
        if (!generated || !reading)
            continue;
        if ('problem' in reading)
            throw new errors/* UserError */.y(`mutmut's ${copy}.meta is not as mutmut 3 writes it: ${reading.problem}.`);
        const file = await readMutmut({ path, text: (0,mutants_suite/* textIn */.r7)(checkout, path) }, generated.toString(), reading.value, outcomes);
        files.push({ ...file, mutants: file.mutants.filter(({ line }) => lines?.has(line) ?? true) });
    }
    if (files.length === 0 && targets.length > 0) {
        throw new errors/* UserError */.y('mutmut mutated none of the chosen files. See that its settings and the input mutate name the same source.');
    }
    return { files, outcomes };
}

// EXTERNAL MODULE: ./build/trial/mutants-score.js
var mutants_score = __webpack_require__(62504);
// EXTERNAL MODULE: ./build/trial/outcome.js
var outcome = __webpack_require__(5551);
// EXTERNAL MODULE: ./build/words.js
var words = __webpack_require__(39181);
// EXTERNAL MODULE: ./build/workspace/secrets.js
var secrets = __webpack_require__(47079);
// EXTERNAL MODULE: ./build/model/globs.js
var globs = __webpack_require__(14769);
// EXTERNAL MODULE: ./build/report/finding.js
var finding = __webpack_require__(28586);
// EXTERNAL MODULE: ./build/modes/verify.js + 20 modules
var verify = __webpack_require__(63669);
;// CONCATENATED MODULE: ./build/modes/strengthen-targets.js








const LANGUAGES = 'JavaScript, TypeScript, Python, Go, Rust or Java';
/** The files of `mutate`; else the lines changed since the base; else all source in the working directory. */
async function chooseTargets(job, lab, roleOf) {
    const { checkout, options } = lab;
    const sources = checkout.paths.filter((path) => (0,parse/* languageOf */.e)(path) && (0,mutants_suite/* isSource */.__)(roleOf, path));
    const whole = (paths) => ({
        targets: paths.map((path) => ({ path })),
        scope: (0,finding/* note */.N4)('mutation-scope', `The score is for ${(0,words/* plural */.LS)(paths.length, 'file')}: ${(0,words/* some */.zN)(paths)}.`),
    });
    if (options.mutate.length > 0) {
        const idle = options.mutate.find((glob) => !glob.startsWith('!') && !sources.some((0,globs/* globMatcher */.f)([glob], checkout.directory)));
        const named = sources.filter((0,globs/* globMatcher */.f)(options.mutate, checkout.directory));
        if (idle === undefined && named.length > 0)
            return whole(named);
        throw new errors/* UserError */.y(`Input mutate has "${idle ?? options.mutate.join(' ')}", which matches no ${LANGUAGES} source. Tests and ignored files are never mutated. Correct the glob.`);
    }
    const isHere = (path) => checkout.directory === '' || path.startsWith(`${checkout.directory}/`);
    const product = new Set(sources.filter((path) => isHere(path) && (0,mutation_select/* isProductCode */.te)(checkout, path, checkout.directory)));
    const change = await (0,verify.findChange)(job, lab);
    const targets = (0,mutation_select/* changedTargets */.XU)(change?.changes ?? []).filter(({ path }) => product.has(path));
    const isBaseNamed = (options.base ?? job.trigger?.base) !== undefined;
    if (change && (targets.length > 0 || (isBaseNamed && change.changes.length > 0))) {
        const message = `The score is for the lines changed since ${change.base.slice(0, 12)}. Set mutate to score whole files.`;
        return { targets, scope: (0,finding/* note */.N4)('mutation-scope', message) };
    }
    if (product.size === 0)
        throw new errors/* UserError */.y(`There is no ${LANGUAGES} source to mutate. Check working-directory, or set mutate.`);
    return whole([...product]);
}

// EXTERNAL MODULE: ./build/modes/strengthen-verdict.js
var strengthen_verdict = __webpack_require__(74753);
;// CONCATENATED MODULE: ./build/modes/strengthen.js




















const STANDARD_REPORT = 'mutation.json';
/** Scores the tests by mutation; with an endpoint, writes tests that kill the survivors. */
const strengthen = (job) => (0,lab/* withLab */.a)(job, async (lab) => {
    const started = performance.now();
    const { options, checkout } = lab;
    const [baseline, model] = await Promise.all([(0,trial_baseline/* runBaseline */.Ne)(lab), connectIfAsked(lab)]);
    if (baseline.state === 'red') {
        throw new errors/* UserError */.y(`Mutants can be scored only against green tests. ${(0,outcome/* whyRed */.UN)(baseline.run, baseline.failing)} Mend that first, or use mode fix.` +
            (baseline.failing.length > 0 ? '' : ` It said: ${baseline.run.output.trim().slice(-600)}`));
    }
    const roleOf = (0,roles/* createRoles */.Q)(checkout, options, baseline.run.tests);
    const suite = (0,mutants_suite/* createSuite */.Lq)(lab, { edits: [], reference: baseline.run, roleOf });
    const { targets, scope } = await chooseTargets(job, lab, roleOf);
    const { files, shard, outcomes, flaky, reused, findings } = await strengthen_score(job, suite, targets, roleOf);
    const before = { killed: killsIn(outcomes), testsKept: 0, tokens: 0, ms: Math.round(performance.now() - started) };
    const written = model && (await writeTests(model, (0,mutants_suite/* withoutTests */.k$)(suite, flaky), files, outcomes, before));
    const reportPath = external_node_path_.join(job.outDir, STANDARD_REPORT);
    await writeStandardReport(reportPath, files, outcomes, options);
    const mutation = {
        ...(0,score/* scoreOf */.uw)(files, outcomes),
        rounds: [before],
        ...written?.mutation,
        threshold: options.minMutationScore,
        reused,
        reportPath,
    };
    return (0,report/* createReport */.LU)({
        mode: 'strengthen',
        ...(await (0,trial_baseline/* describeRun */.vZ)(lab, baseline)),
        ...written,
        ...(0,strengthen_verdict/* judgeScore */.O)(mutation, shard !== undefined),
        mutation,
        shard,
        findings: [scope, ...findings, ...(model ? [...model.findings, ...(0,secrets/* exposedKey */.a1)(lab.isolation, options)] : [])],
    });
});
const killsIn = (outcomes) => [...outcomes.values()].filter(score/* isKill */.pc).length;
async function connectIfAsked({ options, signal }) {
    if (options.endpoint === undefined)
        return undefined;
    const { connect } = await __webpack_require__.e(/* import() */ 328).then(__webpack_require__.bind(__webpack_require__, 82328));
    return connect(options, { redact: (0,secrets/* createRedactor */.lY)(options), signal });
}
/** Deals the mutants out in turn, so that each shard gets its share of the slow ones. */
function takeShard(all, { shard }) {
    if (!shard)
        return { files: all, shard };
    const ids = (0,mutation_select/* mutantsIn */.gp)(all).map(({ id }) => id);
    const own = new Set(ids.filter((_, position) => position % shard.count === shard.index - 1));
    const batch = (0,external_node_crypto_.createHash)('sha256').update(ids.join()).digest('hex');
    return { files: (0,mutation_select/* keepMutants */.Ky)(all, ({ id }) => own.has(id)), shard: { ...shard, batch } };
}
async function strengthen_score(job, suite, targets, roleOf) {
    const { lab } = suite;
    if (lab.options.mutationEngine === 'mutmut') {
        const result = await runMutmut(lab, targets);
        const part = takeShard(result.files, lab.options);
        const own = new Set((0,mutation_select/* mutantsIn */.gp)(part.files).map(({ id }) => id));
        const outcomes = new Map([...result.outcomes].filter(([id]) => own.has(id)));
        return { ...part, outcomes, flaky: [], reused: false, findings: [] };
    }
    const all = await (0,mutation_select/* mutateTargets */.Bl)(lab.checkout, targets);
    if (!all)
        throw new errors/* UserError */.y(`The source has over ${(0,words/* plural */.LS)(mutation_select/* MAX_MUTANTS */.Sp, 'mutant')}, the limit for one run. Set mutate to a part of it.`);
    const part = takeShard(all, lab.options);
    lab.emit({ type: 'stage', text: `Trying ${(0,words/* plural */.LS)((0,mutation_select/* mutantsIn */.gp)(part.files).length, 'mutant')}` });
    return { ...part, ...(await (0,mutants_score/* scoreMutants */.z)(suite, part.files, { roleOf, store: job.store })) };
}
/** Adds the kills of the new tests to `outcomes`. */
async function writeTests(model, suite, files, outcomes, before) {
    const { checkout, options } = suite.lab;
    const { TestWriter } = await __webpack_require__.e(/* import() */ 370).then(__webpack_require__.bind(__webpack_require__, 2370));
    const writer = new TestWriter(model, suite, files, outcomes);
    const tokensSoFar = () => model.usage.promptTokens + model.usage.completionTokens;
    const rounds = [];
    while (rounds.length < options.rounds && tokensSoFar() < options.tokenBudget) {
        const [started, spent] = [performance.now(), tokensSoFar()];
        const testsKept = await writer.round();
        if (testsKept === undefined)
            break;
        rounds.push({
            killed: killsIn(outcomes),
            testsKept,
            tokens: tokensSoFar() - spent,
            ms: Math.round(performance.now() - started),
        });
    }
    const patch = (0,canonical/* createPatch */.B)(writer.suite.edits.map((edit) => ({ ...edit, before: checkout.read(edit.path) })));
    const ms = rounds.reduce((sum, round) => sum + round.ms, 0);
    return {
        ...(0,strengthen_verdict/* offerTests */.y)({ patch: patch.diff, diffLines: patch.lines, origin: model.names.join(', '), ms }),
        usage: { ...model.usage },
        sent: [...writer.briefs.sent],
        mutation: {
            rounds: [before, ...rounds],
            survivors: (0,score/* scoreOf */.uw)(files, outcomes).survivors?.map((survivor) => ({
                ...survivor,
                equivalentClaim: writer.equivalentClaims.get(survivor.id),
            })),
            possibleBugs: writer.possibleBugs,
            dropped: [...writer.dropped].map(([reason, count]) => ({ reason, count })),
        },
    };
}
async function writeStandardReport(file, files, outcomes, options) {
    const redact = (0,secrets/* createRedactor */.lY)(options);
    const clean = (_, value) => (typeof value === 'string' ? redact(value) : value);
    await (0,promises_.writeFile)(file, JSON.stringify(standardReport(files, outcomes, options.minMutationScore), clean));
}


/***/ })

};
