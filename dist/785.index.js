export const id = 785;
export const ids = [785];
export const modules = {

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

/***/ 1235:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R3: () => (/* binding */ isProposedChange),
/* harmony export */   fB: () => (/* binding */ OWN_COMMIT),
/* harmony export */   g5: () => (/* binding */ failureOf),
/* harmony export */   ho: () => (/* binding */ open)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19473);
/* harmony import */ var _trial_baseline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86799);
/* harmony import */ var _verify_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63669);
/* harmony import */ var _winner_cache_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57847);




/** How long the first failure waits for company, so that a short suite's prompt holds all its failures. */
const GRACE_MS = 750;
const GATED_EVENTS = ['pull_request', 'pull_request_target', 'merge_group'];
function isProposedChange({ trigger }) {
    return GATED_EVENTS.includes(trigger?.event ?? '');
}
function failureOf({ failing, run }) {
    return { failing, output: run.output, tests: run.tests };
}
async function open(job, lab, given) {
    const { options } = job;
    const change = isProposedChange(job) || options.base !== undefined ? await (0,_verify_js__WEBPACK_IMPORTED_MODULE_1__.findChange)(job, lab) : undefined;
    const lastNumber = Math.max(0, ...(given?.entries ?? []).map((entry) => entry.number));
    const connection = connectIfPossible(job, lab, change, lastNumber, given?.any ?? false);
    // A pull request that comes without secrets needs no model while it is green.
    const mayWait = isProposedChange(job) && options.apiKey === undefined;
    connection.catch(() => undefined);
    let sampling;
    const startSampling = async (failure) => {
        const asker = await connection;
        const recalled = asker && options.mode === 'fix' ? await (0,_winner_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .recallWinner */ .J)(job.store, lab) : undefined;
        return { asker, recalled, firstRound: asker && !recalled ? asker.ask(failure) : [] };
    };
    const failing = [];
    let grace;
    const onFailure = (test) => {
        failing.push(test);
        grace ??= setTimeout(() => {
            const output = failing
                .slice(0, 3)
                .map(({ id, message = '' }) => `${id}\n${message}`)
                .join('\n\n');
            sampling = startSampling({ failing: [...failing], output, tests: failing });
            sampling.catch(() => undefined);
        }, GRACE_MS);
    };
    const [baseline] = await Promise.all([
        (0,_trial_baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .runBaseline */ .Ne)(lab, { freeze: change && (0,_verify_js__WEBPACK_IMPORTED_MODULE_1__.freezeAtBase)(lab, change), onFailure }),
        mayWait ? undefined : connection,
    ]).finally(() => clearTimeout(grace));
    if (baseline.state === 'green')
        return { baseline, change, firstRound: [] };
    return { baseline, change, ...(await (sampling ?? startSampling(failureOf(baseline)))) };
}
async function connectIfPossible(job, lab, change, lastNumber, hasPatches) {
    const { options, trigger } = job;
    if (trigger?.ownCommit || (options.endpoint === undefined && hasPatches))
        return undefined;
    const hint = trigger?.fromFork
        ? ' This pull request gets no secrets, as it comes from a fork or a bot: use mode verify for it.'
        : '';
    if (options.endpoint === undefined) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y(`Input endpoint is empty. Set it to an OpenAI-compatible URL, or give patches.${hint}`);
    }
    const { Asker } = await Promise.all(/* import() */[__webpack_require__.e(359), __webpack_require__.e(468)]).then(__webpack_require__.bind(__webpack_require__, 41468));
    return Asker.connect(lab, change?.changes, lastNumber).catch((error) => {
        throw error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y ? new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y(error.message + hint) : error;
    });
}
const OWN_COMMIT = {
    verdict: 'rejected',
    message: 'The tests fail on a commit that patchgate itself made, so it asks for no further patch. A person should look.',
};


/***/ }),

/***/ 85785:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sample: () => (/* binding */ sample)
/* harmony export */ });
/* harmony import */ var _report_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96891);
/* harmony import */ var _trial_baseline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86799);
/* harmony import */ var _trial_field_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(18791);
/* harmony import */ var _trial_lab_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46454);
/* harmony import */ var _trial_rank_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89741);
/* harmony import */ var _trial_steadiness_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72666);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(39181);
/* harmony import */ var _fix_verdict_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61012);
/* harmony import */ var _opening_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1235);









/** Asks for candidates and runs none of them. */
const sample = (job) => (0,_trial_lab_js__WEBPACK_IMPORTED_MODULE_2__/* .withLab */ .a)(job, async (lab) => {
    const opening = await (0,_opening_js__WEBPACK_IMPORTED_MODULE_6__/* .open */ .ho)(job, lab);
    const outcome = await collect(lab, opening);
    return (0,_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .createReport */ .LU)({
        mode: 'sample',
        ...outcome,
        ...opening.asker?.account,
        ...(await (0,_trial_baseline_js__WEBPACK_IMPORTED_MODULE_1__/* .describeRun */ .vZ)(lab, opening.baseline)),
    });
});
async function collect(lab, { baseline, asker, firstRound }) {
    if (baseline.state === 'green')
        return { verdict: 'skipped', message: 'The tests are green, so there is nothing to sample.' };
    if (!asker)
        return _opening_js__WEBPACK_IMPORTED_MODULE_6__/* .OWN_COMMIT */ .fB;
    const { steady, flakes } = await (0,_trial_steadiness_js__WEBPACK_IMPORTED_MODULE_4__/* .establishFailure */ .Q8)(lab, baseline);
    if (!steady)
        return (0,_fix_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .flakyVerdict */ .Z$)(flakes);
    const field = new _trial_field_js__WEBPACK_IMPORTED_MODULE_7__/* .Field */ .D0();
    for (const entry of await Promise.all(firstRound))
        field.add(entry);
    (0,_fix_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .assertAnyReply */ .Vu)(field.candidates);
    return {
        verdict: 'sampled',
        message: `Wrote ${(0,_words_js__WEBPACK_IMPORTED_MODULE_8__/* .plural */ .LS)(field.trials.length, 'distinct patch', 'distinct patches')} and ran none. Try them with mode fix and input patches.`,
        candidates: (0,_trial_rank_js__WEBPACK_IMPORTED_MODULE_3__/* .rank */ .T)(field.candidates),
        findings: [...asker.model.findings],
    };
}


/***/ }),

/***/ 57847:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ recallWinner),
/* harmony export */   N: () => (/* binding */ rememberWinner)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _patch_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90029);


async function keyOf({ checkout, options }) {
    const identity = [await checkout.fingerprint(), checkout.directory, options.testCommand, options.task, options.model];
    return `winner-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(identity)).digest('hex')}`;
}
/** The winner of an earlier run on the same tree, command, task and model. It is only a candidate. */
async function recallWinner(store, lab) {
    const diff = await store?.get(await keyOf(lab));
    const reading = typeof diff === 'string' ? (0,_patch_read_js__WEBPACK_IMPORTED_MODULE_1__/* .readDiff */ .i)(Buffer.from(diff), lab.checkout) : undefined;
    return reading?.kind === 'patch' ? reading.patch : undefined;
}
async function rememberWinner(store, lab, diff) {
    await store?.put(await keyOf(lab), diff);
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
