export const id = 226;
export const ids = [226];
export const modules = {

/***/ 59226:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   flaky: () => (/* binding */ flaky)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _patch_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36522);
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28586);
/* harmony import */ var _report_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96891);
/* harmony import */ var _report_signals_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84626);
/* harmony import */ var _signals_freeze_file_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(98318);
/* harmony import */ var _signals_freeze_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18427);
/* harmony import */ var _signals_lease_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(65908);
/* harmony import */ var _trial_baseline_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(86799);
/* harmony import */ var _trial_lab_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(46454);
/* harmony import */ var _trial_outcome_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(5551);
/* harmony import */ var _trial_steadiness_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72666);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(39181);














/** Three runs of ten. */
const FREEZE_FROM = 0.3;
/** Runs the suite again and again, and proposes for the freeze what fails often and not always. */
function flaky(job, { runs: count, write }) {
    return (0,_trial_lab_js__WEBPACK_IMPORTED_MODULE_9__/* .withLab */ .a)(job, async (lab) => {
        const now = new Date();
        const location = { freezeFile: lab.options.freezeFile, directory: lab.checkout.directory };
        const existing = (0,_signals_freeze_js__WEBPACK_IMPORTED_MODULE_6__/* .findFreezeFile */ .vG)(lab.checkout, location);
        const freeze = existing.bytes || !write ? (0,_signals_freeze_js__WEBPACK_IMPORTED_MODULE_6__/* .readFreeze */ .OL)(lab.checkout, location, now) : _signals_freeze_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_FREEZE */ .CU;
        const baseline = await (0,_trial_baseline_js__WEBPACK_IMPORTED_MODULE_8__/* .runBaseline */ .Ne)(lab, { freeze: _signals_freeze_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_FREEZE */ .CU });
        lab.emit({ type: 'stage', text: `Running the tests ${(0,_words_js__WEBPACK_IMPORTED_MODULE_11__/* .plural */ .LS)(count - 1, 'more time')}` });
        const runs = [baseline.run, ...(await (0,_trial_steadiness_js__WEBPACK_IMPORTED_MODULE_10__/* .repeatRun */ .f6)(lab, count - 1, {}))];
        const { flakes, broken, often } = sortFailures(runs, freeze);
        const written = write && often.length > 0;
        if (written)
            await writeFreeze(lab, existing, often, now);
        const findings = [
            ...broken.map(({ test }) => (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .fail */ .fJ)('always-fails', `${test} failed every time. It is broken, so no freeze is proposed.`)),
            ...flakes
                .filter(isRare)
                .map(({ test, failed, runs }) => (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .note */ .N4)('rare-flake', `${test} failed ${failed} of ${runs} runs, too few to freeze.`)),
            ...freeze.review(baseline.run.tests).filter(({ severity }) => severity === 'note'),
        ];
        const advice = written
            ? ` ${(0,_words_js__WEBPACK_IMPORTED_MODULE_11__/* .plural */ .LS)(often.length, 'entry', 'entries')} added to ${existing.file}.`
            : often.length > 0
                ? ` Add --write to freeze ${(0,_words_js__WEBPACK_IMPORTED_MODULE_11__/* .plural */ .LS)(often.length, 'test')}.`
                : '';
        const names = (found) => (0,_words_js__WEBPACK_IMPORTED_MODULE_11__/* .some */ .zN)(found.map(({ test }) => test));
        const [verdict, message] = flakes.length > 0
            ? ['flaky', `In ${count} runs, ${names(flakes)} failed only some of the time.${advice}`]
            : broken.length > 0
                ? ['rejected', `In ${count} runs nothing was flaky, and ${names(broken)} failed every time.`]
                : ['skipped', `The tests passed in all ${count} runs.`];
        return (0,_report_report_js__WEBPACK_IMPORTED_MODULE_4__/* .createReport */ .LU)({
            mode: lab.options.mode,
            verdict,
            message,
            findings,
            flakes,
            freezeProposal: often.length > 0 ? (0,_signals_freeze_js__WEBPACK_IMPORTED_MODULE_6__/* .proposeFreeze */ .As)(often, now) : undefined,
            signals: { ..._report_signals_js__WEBPACK_IMPORTED_MODULE_5__/* .SIGNALS_OFF */ .k, freezes: freeze.signal, lease: (0,_signals_lease_js__WEBPACK_IMPORTED_MODULE_7__/* .leaseSignal */ .pW)(lab.options, lab.leaseWaitedMs) },
            ...(await (0,_trial_baseline_js__WEBPACK_IMPORTED_MODULE_8__/* .describeRun */ .vZ)(lab, baseline)),
        });
    });
}
const isRare = ({ failed, runs }) => failed < runs * FREEZE_FROM;
/** A run that stops early says nothing of the tests that it did not reach, so each is counted where it ran. */
function sortFailures(runs, freeze) {
    const tallies = new Map();
    for (const test of runs.flatMap(({ tests }) => tests)) {
        if (test.status === 'skipped' || test.placeholder)
            continue;
        const tally = tallies.get(test.id) ?? { test: test.id, failed: 0, runs: 0, freezable: !freeze.excuses(test) };
        tallies.set(test.id, { ...tally, failed: tally.failed + Number(test.status === 'failed'), runs: tally.runs + 1 });
    }
    const isNamed = ({ tests }) => tests.some(({ status, placeholder }) => status === 'failed' && !placeholder);
    const crashes = runs.filter((run) => !(0,_trial_outcome_js__WEBPACK_IMPORTED_MODULE_12__/* .isGreen */ .gf)(run) && !isNamed(run)).length;
    const failed = [
        ...tallies.values(),
        { test: '(the whole command)', failed: crashes, runs: runs.length, freezable: false },
    ]
        .filter((tally) => tally.failed > 0)
        .sort((a, b) => b.failed - a.failed);
    const plain = ({ test, failed, runs }) => ({ test, failed, runs });
    const flakes = failed.filter((tally) => tally.failed < tally.runs);
    return {
        flakes: flakes.map(plain),
        broken: failed.filter((tally) => tally.failed === tally.runs).map(plain),
        often: flakes.filter((tally) => tally.freezable && !isRare(tally)).map(plain),
    };
}
async function writeFreeze(lab, { file, bytes }, flakes, now) {
    const old = bytes && (0,_patch_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decode */ .D4)(bytes);
    const content = old
        ? old.encode((0,_signals_freeze_file_js__WEBPACK_IMPORTED_MODULE_13__/* .addToFreezeFile */ .OI)(file, old.text, (0,_signals_freeze_js__WEBPACK_IMPORTED_MODULE_6__/* .freezeEntries */ .Ag)(flakes, now)))
        : (0,_signals_freeze_js__WEBPACK_IMPORTED_MODULE_6__/* .proposeFreeze */ .As)(flakes, now);
    const target = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(lab.checkout.root, file);
    await node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(target), { recursive: true });
    await node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile(target, content);
}


/***/ })

};
