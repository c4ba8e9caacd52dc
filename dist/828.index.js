export const id = 828;
export const ids = [828];
export const modules = {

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

/***/ 61012:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vu: () => (/* binding */ assertAnyReply),
/* harmony export */   Z$: () => (/* binding */ flakyVerdict),
/* harmony export */   j1: () => (/* binding */ testIsDisputed),
/* harmony export */   t5: () => (/* binding */ concludeFix)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19473);
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28586);
/* harmony import */ var _report_signals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84626);
/* harmony import */ var _signals_freeze_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18427);
/* harmony import */ var _signals_join_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7624);
/* harmony import */ var _trial_rank_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89741);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39181);







const objectionOf = ({ findings }) => findings.find(({ code }) => code === 'test-is-wrong');
/** At least half of the replies that took a stand say that the test is what is wrong. */
function testIsDisputed(candidates) {
    const objections = candidates.filter(objectionOf).length;
    return objections > 0 && objections >= candidates.filter(({ patch }) => patch).length;
}
/** K requests without one reply are the endpoint's failure, not K rejections. */
function assertAnyReply(candidates) {
    const reasons = candidates.map(({ findings }) => findings.find(({ code }) => code === 'no-reply')?.message);
    if (reasons[0] !== undefined && !reasons.includes(undefined))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .y(`No request got a reply. ${reasons[0]}`);
}
/** Ranks the candidates and gives the verdict, for one job or for joined shards alike. */
function concludeFix(report) {
    const disputed = !report.shard && testIsDisputed(report.candidates);
    const settle = (candidate) => {
        if (candidate.status !== 'passed' && candidate.status !== 'suspect')
            return candidate;
        const blocked = (0,_signals_join_js__WEBPACK_IMPORTED_MODULE_3__/* .blockingSignals */ .D)({ ...report.signals, properties: candidate.properties ?? _report_signals_js__WEBPACK_IMPORTED_MODULE_1__/* .SIGNALS_OFF */ .k.properties });
        const findings = [...candidate.findings, ...blocked];
        if (blocked.length > 0)
            return { ...candidate, status: 'failed', findings };
        if (!disputed)
            return candidate;
        return {
            ...candidate,
            status: 'suspect',
            findings: [...findings, (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .suspect */ .mL)('test-disputed', 'It satisfies a test that the model calls wrong.')],
        };
    };
    const candidates = (0,_trial_rank_js__WEBPACK_IMPORTED_MODULE_4__/* .rank */ .T)(report.candidates.map(settle), report.probes);
    const properties = candidates.find((candidate) => candidate.properties)?.properties ?? _report_signals_js__WEBPACK_IMPORTED_MODULE_1__/* .SIGNALS_OFF */ .k.properties;
    const mutation = candidates.find((candidate) => candidate.mutation)?.mutation ?? report.mutation;
    const verdict = verdictOn(candidates);
    const unloaded = report.findings.find(({ code }) => code === 'tests-load-other-code');
    const isBlind = unloaded && verdict.verdict === 'rejected' && !report.shard;
    return {
        ...report,
        ...verdict,
        ...(isBlind && { verdict: 'error', message: unloaded.message }),
        findings: report.findings.filter((finding) => !isBlind || finding !== unloaded),
        mergeable: false,
        candidates,
        mutation,
        signals: { ...report.signals, properties },
    };
}
function verdictOn(candidates) {
    const [best] = candidates;
    if (best?.status === 'passed') {
        return {
            verdict: 'verified',
            winner: best.id,
            message: `${best.id} turns the tests green with ${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(best.diffLines, 'changed line')}. Read the diff, then apply it.`,
        };
    }
    const review = (message) => ({ verdict: 'review', winner: null, message });
    const objection = candidates.flatMap((candidate) => objectionOf(candidate) ?? [])[0];
    if (objection)
        return review(`Check the failing test, which the model calls wrong: ${objection.message}`);
    const doubt = best?.findings.find(({ severity }) => severity === 'suspect');
    if (best?.status === 'suspect' && doubt)
        return review(`${best.id} turns the tests green, but a person must settle a doubt: ${doubt.message}`);
    const signalOf = ({ findings }) => findings.find(({ code }) => code.startsWith('signal-'));
    const blocked = candidates.find((candidate) => candidate.checks.includes('suite') && signalOf(candidate));
    const signal = blocked && signalOf(blocked);
    const message = !best
        ? 'There was no candidate to try.'
        : signal
            ? `${blocked.id} turns the tests green, but the signals block it. ${signal.message}`
            : `${candidates.length === 1 ? 'The candidate did not hold' : `None of the ${candidates.length} candidates held`} up. ` +
                'See why below; a sharper task, more context or more candidates may help.';
    return { verdict: 'rejected', winner: null, message };
}
function flakyVerdict(flakes) {
    const counts = (0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .some */ .zN)(flakes.map(({ test, failed, runs }) => `${test} failed ${failed} of ${runs} runs`));
    return {
        verdict: 'flaky',
        message: `With no change, ${counts}, so no patch can be credited. Mend the test, or freeze it.`,
        flakes,
        freezeProposal: (0,_signals_freeze_js__WEBPACK_IMPORTED_MODULE_2__/* .proposeFreeze */ .As)(flakes, new Date()),
    };
}


/***/ }),

/***/ 41828:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  merge: () => (/* binding */ merge)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/report/report.js + 1 modules
var report_report = __webpack_require__(96891);
// EXTERNAL MODULE: ./build/workspace/checkout.js
var workspace_checkout = __webpack_require__(15188);
// EXTERNAL MODULE: ./build/workspace/git.js
var git = __webpack_require__(82090);
// EXTERNAL MODULE: ./build/signals/freeze.js
var freeze = __webpack_require__(18427);
// EXTERNAL MODULE: ./build/signals/join.js
var join = __webpack_require__(7624);
// EXTERNAL MODULE: ./build/trial/field.js
var field = __webpack_require__(18791);
// EXTERNAL MODULE: ./build/words.js
var words = __webpack_require__(39181);
// EXTERNAL MODULE: ./build/modes/batch.js
var batch = __webpack_require__(72539);
// EXTERNAL MODULE: ./build/modes/fix-verdict.js
var fix_verdict = __webpack_require__(61012);
;// CONCATENATED MODULE: ./build/modes/fix-merge.js







const WORST_FIRST = ['rejected', 'flaky', 'review', 'verified', 'skipped'];
const WORST_SIGNAL_FIRST = ['fail', 'warn', 'pass', 'off'];
const sawGreen = ({ mode, verdict }) => mode === 'verify' || verdict === 'skipped';
/** The report that one job would have given. Where the shards disagree about the same tree, the worst of them counts. */
function mergeFix(shards) {
    const flaky = shards.find(({ verdict }) => verdict === 'flaky');
    if (flaky)
        return { ...flaky, ...flakesOf(shards), mergeable: false, winner: null, candidates: [] };
    if (shards.every(sawGreen))
        return worstOf(shards);
    if (!shards.some(sawGreen))
        return joinTrials(shards);
    const green = (0,words/* some */.zN)(shards.filter(sawGreen).map(({ shard }) => String(shard.index)));
    return {
        ...(shards.find((shard) => !sawGreen(shard)) ?? shards[0]),
        verdict: 'flaky',
        message: `With no change, the tests passed in shard ${green} and failed in another, so no patch can be credited. Find the flaky test with \`patchgate flaky\`.`,
        mergeable: false,
        winner: null,
        candidates: [],
    };
}
function worstOf(shards) {
    const place = ({ verdict, mergeable }) => 2 * WORST_FIRST.indexOf(verdict) + Number(mergeable);
    const worst = shards.reduce((a, b) => (place(b) < place(a) ? b : a));
    const allowsMerge = ({ verdict, mergeable, signals }) => mergeable && (verdict === 'skipped' || verdict === 'verified') && (0,join/* blockingSignals */.D)(signals).length === 0;
    return { ...worst, mergeable: shards.every(allowsMerge) };
}
function joinTrials(shards) {
    const [first] = shards;
    const candidates = shards.flatMap((shard) => shard.candidates.map((candidate) => rechecked(candidate, shard)));
    if ((0,batch/* batchOf */.K)(candidates) !== first.shard.batch) {
        throw new errors/* UserError */.y(`The candidates in ${(0,words/* some */.zN)(shards.map(({ file }) => file))} are not those that the shards were given: one is missing, repeated or altered. Run the shards again.`);
    }
    const worstSignal = (name) => shards
        .map(({ signals }) => signals[name])
        .reduce((a, b) => (WORST_SIGNAL_FIRST.indexOf(b.status) < WORST_SIGNAL_FIRST.indexOf(a.status) ? b : a));
    return (0,fix_verdict/* concludeFix */.t5)({
        ...first,
        shard: undefined,
        candidates: withVotes(candidates),
        findings: distinct(shards.flatMap(({ findings }) => findings), (finding) => JSON.stringify(finding)),
        signals: { ...first.signals, lease: worstSignal('lease'), freezes: worstSignal('freezes') },
        probes: joinProbes(shards),
        ...flakesOf(shards),
    });
}
function rechecked(candidate, { file }) {
    const { id, status, findings, checks, patch, diffLines } = candidate;
    if (status === 'passed' && (!patch || (0,field/* statusOf */.c2)(findings, checks.includes('suite')) !== 'passed')) {
        throw new errors/* UserError */.y(`${file} calls ${id} passed against its own evidence. Run that shard again.`);
    }
    return { ...candidate, diffLines: sizeOf(patch) ?? diffLines };
}
/** The size of a canonical diff, unless it has a binary part, whose lines it does not show. */
function sizeOf(patch) {
    let [size, inHunks] = [0, false];
    for (const line of patch.split('\n')) {
        if (line === 'GIT binary patch')
            return undefined;
        inHunks = line.startsWith('@@ ') || (inHunks && !line.startsWith('diff --git '));
        if (inHunks && /^[+-]/.test(line))
            size++;
    }
    return size;
}
function withVotes(candidates) {
    return candidates.map((candidate) => {
        const stands = candidate.patch !== '' && candidate.status !== 'duplicate';
        return { ...candidate, votes: stands ? candidates.filter(({ patch }) => patch === candidate.patch).length : 0 };
    });
}
/** Answers compare only under one plan, and only on the probes that were steady in every shard. */
function joinProbes(shards) {
    const voters = ({ plan }) => shards.flatMap(({ candidates }) => candidates).filter(({ probes }) => probes?.plan === plan);
    const all = shards.flatMap(({ probes }) => probes ?? []);
    const [chosen] = all.toSorted((a, b) => voters(b).length - voters(a).length);
    if (!chosen)
        return undefined;
    const steady = all
        .filter(({ plan }) => plan === chosen.plan)
        .map(({ probes }) => new Set(probes.map(({ index }) => index)));
    return { ...chosen, probes: chosen.probes.filter(({ index }) => steady.every((indexes) => indexes.has(index))) };
}
function flakesOf(shards) {
    const flakes = distinct(shards.flatMap((shard) => shard.flakes), ({ test }) => test);
    return { flakes, freezeProposal: flakes.length > 0 ? (0,freeze/* proposeFreeze */.As)(flakes, new Date()) : undefined };
}
function distinct(items, keyOf) {
    return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./build/json.js
var json = __webpack_require__(99368);
;// CONCATENATED MODULE: ./build/modes/shard-reports.js







const MAX_MIB = 256;
const MAX_SHARDS = 256;
/** Reads one report for each shard of one run, in the shards' order. They come from jobs that ran untrusted code. */
async function readShardReports(globs, cwd) {
    const reports = [];
    for (const file of await findReports(globs, cwd))
        reports.push(parseReport(file, await promises_.readFile(file)));
    const [first, ...rest] = reports.sort((a, b) => a.shard.index - b.shard.index);
    if (!first) {
        throw new errors/* UserError */.y(`Input reports matches no file: ${(0,words/* some */.zN)(globs)}. Download the shards' reports first, or see why the shards wrote none.`);
    }
    for (const other of rest)
        assertSameRun(first, other);
    assertComplete(reports, first.shard.count);
    return [first, ...rest];
}
async function findReports(globs, cwd) {
    const patterns = globs.map((pattern) => pattern.replaceAll(external_node_path_.sep, '/'));
    const files = (await (0,dist.glob)(patterns, { cwd, dot: true, absolute: true })).sort();
    if (files.length > MAX_SHARDS) {
        throw new errors/* UserError */.y(`Input reports matches ${files.length} files, over the limit of ${MAX_SHARDS}. Narrow it.`);
    }
    let bytes = 0;
    for (const file of files) {
        bytes += (await promises_.stat(file)).size;
        if (bytes > MAX_MIB * 2 ** 20) {
            throw new errors/* UserError */.y(`With ${file}, the reports are over the limit of ${MAX_MIB} MiB. Narrow the input reports.`);
        }
    }
    return files;
}
function parseReport(file, bytes) {
    const reading = (0,json/* readJson */.V)(bytes, report_report/* reportSchema */.Qh);
    if ('problem' in reading) {
        throw new errors/* UserError */.y(`${file} is not a patchgate report (${reading.problem}). Let the input reports match only the shards' report-path files.`);
    }
    const { mode, verdict, message, shard, run } = reading.value;
    if (verdict === 'error')
        throw new errors/* UserError */.y(`The shard that wrote ${file} ended in an error: ${(0,words/* clip */.$Q)(message, 2000)}`);
    if (!shard ||
        !run ||
        shard.index > shard.count ||
        shard.count > MAX_SHARDS ||
        mode === 'sample' ||
        mode === 'merge') {
        throw new errors/* UserError */.y(`${file} is not the report of a shard that ran to its end. Set the input shard, such as 1/2, in the jobs to merge. It says: ${(0,words/* clip */.$Q)(message, 300)}`);
    }
    return { ...reading.value, shard, run, file };
}
function assertSameRun(first, other) {
    const differences = {
        'number of shards': first.shard.count !== other.shard.count,
        'working tree': first.run.tree !== other.run.tree,
        'test command': first.run.command !== other.run.command,
        'set of candidates or mutants': first.shard.batch !== other.shard.batch,
        mode: (first.mode === 'strengthen') !== (other.mode === 'strengthen'),
    };
    const [what] = Object.entries(differences).find(([, differs]) => differs) ?? [];
    if (!what)
        return;
    throw new errors/* UserError */.y(`${other.file} and ${first.file} are from different runs: the ${what} differs. Merge the reports of one run.`);
}
function assertComplete(reports, count) {
    const missing = [];
    for (let index = 1; index <= count; index++) {
        const files = reports.filter(({ shard }) => shard.index === index).map(({ file }) => file);
        if (files.length > 1)
            throw new errors/* UserError */.y(`Shard ${index}/${count} has several reports: ${(0,words/* some */.zN)(files)}. Keep one.`);
        if (files.length === 0)
            missing.push(`${index}/${count}`);
    }
    if (missing.length > 0) {
        throw new errors/* UserError */.y(`There is no report of shard ${(0,words/* some */.zN)(missing, 8)}. Run that job again, and see that it uploads its report.`);
    }
}

// EXTERNAL MODULE: ./build/groups.js
var groups = __webpack_require__(41782);
// EXTERNAL MODULE: ./build/report/finding.js
var finding = __webpack_require__(28586);
// EXTERNAL MODULE: ./build/report/mutation.js
var mutation = __webpack_require__(84464);
// EXTERNAL MODULE: ./build/modes/strengthen-verdict.js
var strengthen_verdict = __webpack_require__(74753);
;// CONCATENATED MODULE: ./build/modes/strengthen-merge.js






function sum(items, valueOf) {
    return items.reduce((total, item) => total + (valueOf(item) ?? 0), 0);
}
function sortedGroups(items, keyOf) {
    return [...(0,groups/* groupBy */.$)(items, keyOf)].sort(([a], [b]) => (a < b ? -1 : 1));
}
/** A shard that stopped early keeps its last count of kills. */
function joinRounds(parts) {
    return Array.from({ length: Math.max(...parts.map(({ rounds = [] }) => rounds.length)) }, (_, index) => ({
        killed: sum(parts, (part) => part.rounds?.[index]?.killed ?? part.killed),
        testsKept: sum(parts, (part) => part.rounds?.[index]?.testsKept),
        tokens: sum(parts, (part) => part.rounds?.[index]?.tokens),
        ms: Math.max(...parts.map((part) => part.rounds?.[index]?.ms ?? 0)),
    }));
}
function joinScores(parts) {
    const [total, killed] = [sum(parts, (part) => part.total), sum(parts, (part) => part.killed)];
    const survivors = parts.flatMap((part) => part.survivors ?? []);
    if (new Set(survivors.map(({ id }) => id)).size !== total - killed) {
        throw new errors/* UserError */.y("The shards' counts of mutants do not match their survivors. Run the shards again.");
    }
    const files = sortedGroups(parts.flatMap((part) => part.files ?? []), ({ file }) => file);
    const dropped = sortedGroups(parts.flatMap((part) => part.dropped ?? []), ({ reason }) => reason);
    return {
        total,
        killed,
        score: (0,mutation/* percent */.KN)(killed, total),
        timedOut: sum(parts, (part) => part.timedOut),
        invalid: sum(parts, (part) => part.invalid),
        files: files.map(([file, rows]) => ({
            file,
            total: sum(rows, (row) => row.total),
            killed: sum(rows, (row) => row.killed),
        })),
        survivors: sortedGroups(survivors, ({ file }) => file).flatMap(([, rows]) => rows.sort((a, b) => a.line - b.line)),
        reused: parts.every((part) => part.reused),
        rounds: joinRounds(parts),
        possibleBugs: parts.flatMap((part) => part.possibleBugs ?? []),
        dropped: dropped.map(([reason, rows]) => ({ reason, count: sum(rows, (row) => row.count) })),
    };
}
/** Gives the verdict on all the mutants that `reports`, one for each shard, divided among them. */
function mergeStrengthen(reports, options) {
    const parts = reports.map((report) => report.mutation);
    const thresholds = parts.flatMap((part) => part.threshold ?? []);
    const threshold = options.minMutationScore ?? (thresholds.length > 0 ? Math.max(...thresholds) : undefined);
    const mutation = { ...joinScores(parts), threshold };
    const winners = reports.flatMap((report) => (0,report_report/* winnerOf */.Pk)(report) ?? []);
    const findings = sortedGroups(reports.flatMap((report) => report.findings), (finding) => JSON.stringify(finding));
    const apart = (0,finding/* note */.N4)('tests-run-apart', "Each shard's new tests ran without those of the others.");
    return (0,report_report/* createReport */.LU)({
        mode: 'strengthen',
        ...(0,strengthen_verdict/* judgeScore */.O)(mutation),
        ...(0,strengthen_verdict/* offerTests */.y)({
            // A shard adds only new files, so the diffs cannot overlap.
            patch: winners
                .flatMap(({ patch }) => patch.split(/^(?=diff --git )/m))
                .sort()
                .join(''),
            diffLines: sum(winners, (winner) => winner.diffLines),
            origin: winners[0]?.origin ?? '',
            ms: sum(winners, (winner) => winner.ms),
        }),
        mutation,
        findings: [...findings.flatMap(([, same]) => same.slice(0, 1)), ...(winners.length > 1 ? [apart] : [])],
        usage: {
            promptTokens: sum(reports, ({ usage }) => usage.promptTokens),
            completionTokens: sum(reports, ({ usage }) => usage.completionTokens),
        },
        sent: [...new Set(reports.flatMap((report) => report.sent))],
        baseline: reports[0]?.baseline,
        run: reports[0]?.run,
    });
}

;// CONCATENATED MODULE: ./build/modes/merge.js









/** Joins the reports of shards into one verdict. It runs none of the project's code. */
const merge = async ({ options, cwd }) => {
    const shards = await readShardReports(options.reports, cwd);
    await assertAboutCheckout(shards[0], external_node_path_.resolve(cwd, options.workingDirectory));
    const joined = shards[0].mode === 'strengthen' ? mergeStrengthen(shards, options) : mergeFix(shards);
    const merged = shards[0].mode === 'strengthen' ? 'strengthen' : joined.mode;
    // Parsing drops what only a shard's report has.
    return report_report/* reportSchema */.Qh.parse({ ...joined, mode: 'merge', merged, shard: undefined, applied: false });
};
async function assertAboutCheckout({ file, run }, folder) {
    if (!(0,external_node_fs_.existsSync)(folder) || !(await (0,git/* tryGit */.Ii)(folder, ['rev-parse', '--show-toplevel'])).ok)
        return;
    const checkout = await (0,workspace_checkout/* openCheckout */.H)(folder, '.');
    if (run.tree === (await checkout.fingerprint({ trackedOnly: true })))
        return;
    throw new errors/* UserError */.y(`${file} is about another tree than this job's checkout. Check out the same commit in every job, and let no step change a tracked file.`);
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

/***/ 7624:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ blockingSignals)
/* harmony export */ });
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28586);

function readings({ properties, lease, freezes }) {
    const { examples, failures } = properties;
    const rate = examples > 0 && failures > 0 ? `${failures} of ${examples} property examples failed` : undefined;
    return [
        { name: 'properties', status: properties.status, text: rate ?? 'The property tests failed' },
        { name: 'lease', status: lease.status, text: `The wait for the lease was ${(lease.waitedMs / 1000).toFixed(1)} s` },
        { name: 'freezes', status: freezes.status, text: `The number of frozen tests is ${freezes.active}` },
    ];
}
/** One `fail` or two `warn` block. Gives a finding for each signal that takes part in the block. */
function blockingSignals(signals) {
    const all = readings(signals);
    const twoWarn = all.filter(({ status }) => status === 'warn').length >= 2;
    return all.flatMap(({ name, status, text }) => {
        if (status === 'fail')
            return (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`signal-${name}`, `${text}. The ${name} signal fails, which blocks.`);
        if (status === 'warn' && twoWarn)
            return (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`signal-${name}`, `${text}. That is a warning, and two block.`);
        return [];
    });
}


/***/ }),

/***/ 18791:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D0: () => (/* binding */ Field),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   th: () => (/* binding */ isOut)
/* harmony export */ });
function statusOf(findings, proved) {
    const has = (severity) => findings.some((finding) => finding.severity === severity);
    if (has('refuse'))
        return 'refused';
    if (has('fail'))
        return 'failed';
    if (has('suspect'))
        return 'suspect';
    return proved ? 'passed' : 'unneeded';
}
function isOut({ record }) {
    return record.status === 'refused' || record.status === 'failed';
}
function recordOf({ number, origin, patch }) {
    const size = { diffLines: patch?.lines ?? 0, patch: patch?.diff ?? '' };
    return { id: `c${number}`, status: 'unneeded', ...size, votes: 0, findings: [], origin, checks: [], ms: 0 };
}
/** All entries of all rounds. Equal changes share one trial and count as its votes. */
class Field {
    #entries = [];
    #trials = new Map();
    /** Gives the trial if the patch is new. */
    add(entry) {
        this.#entries.push(entry);
        if (!entry.patch)
            return undefined;
        const known = this.#trials.get(entry.patch.hash);
        if (known) {
            known.trial.record.votes++;
            if (entry.number < known.first) {
                known.first = entry.number;
                Object.assign(known.trial.record, { id: recordOf(entry).id, origin: entry.origin });
            }
            return undefined;
        }
        const trial = {
            patch: entry.patch,
            record: { ...recordOf(entry), votes: 1 },
            progress: 'entered',
            hasVote: false,
            failed: [],
        };
        this.#trials.set(entry.patch.hash, { trial, first: entry.number });
        return trial;
    }
    get trials() {
        return [...this.#trials.values()].map(({ trial }) => trial);
    }
    /** One for each entry. */
    get candidates() {
        return this.#entries.map((entry) => {
            const own = recordOf(entry);
            if (!entry.patch)
                return {
                    ...own,
                    status: entry.finding.severity === 'refuse' ? 'refused' : 'unusable',
                    findings: [entry.finding],
                };
            const record = this.#trials.get(entry.patch.hash)?.trial.record ?? own;
            return record.id === own.id ? record : { ...own, status: 'duplicate', duplicateOf: record.id };
        });
    }
}


/***/ }),

/***/ 89741:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ byMerit),
/* harmony export */   T: () => (/* binding */ rank)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _report_probe_vote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85282);


const STATUS_ORDER = [
    'passed',
    'suspect',
    'unneeded',
    'failed',
    'refused',
    'unusable',
    'duplicate',
];
const hashOf = ({ patch }) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(patch).digest('hex');
const warnings = ({ findings }) => findings.filter((finding) => finding.severity === 'warn').length;
const numberOf = ({ id }) => Number(id.slice(1));
/** Orders candidates by what they would be worth if they passed. `field` holds all who vote on the probes. */
function byMerit(field, probes) {
    const outvoted = (0,_report_probe_vote_js__WEBPACK_IMPORTED_MODULE_1__/* .dissent */ .le)(field.filter((candidate) => candidate.probes), probes);
    return (a, b) => warnings(a) - warnings(b) ||
        (outvoted.get(a.id) ?? 0) - (outvoted.get(b.id) ?? 0) ||
        a.diffLines - b.diffLines ||
        b.votes - a.votes ||
        hashOf(a).localeCompare(hashOf(b), 'en') ||
        numberOf(a) - numberOf(b);
}
function rank(candidates, probes) {
    const merit = byMerit(candidates, probes);
    return candidates.toSorted((a, b) => STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status) || merit(a, b));
}


/***/ })

};
