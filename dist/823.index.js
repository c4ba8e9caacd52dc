export const id = 823;
export const ids = [823];
export const modules = {

/***/ 78823:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   scoreChangedLines: () => (/* binding */ scoreChangedLines)
/* harmony export */ });
/* harmony import */ var _mutation_score_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32488);
/* harmony import */ var _mutation_select_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55540);
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28586);
/* harmony import */ var _report_mutation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84464);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39181);
/* harmony import */ var _mutants_score_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62504);
/* harmony import */ var _mutants_suite_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25618);







const MOST_LINES_NAMED = 20;
function unpinnedLines(survivors) {
    const onePerLine = new Map(survivors.map((survivor) => [`${survivor.file}:${survivor.line}`, survivor]));
    return [...onePerLine.values()].slice(0, MOST_LINES_NAMED).map(({ file, line, reached, after }) => {
        const message = reached ? `No test fails if this becomes: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$Q)(after.trim(), 120)}` : 'No test runs this line.';
        return (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .note */ .N4)('line-unpinned', message, { file, line });
    });
}
/** Applies `min-mutation-score` to the lines of source that a change adds or alters. */
async function scoreChangedLines(lab, { changes, edits, reference, roleOf, store, signal }) {
    const threshold = lab.options.minMutationScore;
    const suite = (0,_mutants_suite_js__WEBPACK_IMPORTED_MODULE_5__/* .createSuite */ .Lq)(lab, { edits, reference, signal, roleOf });
    const targets = (0,_mutation_select_js__WEBPACK_IMPORTED_MODULE_1__/* .changedTargets */ .XU)(changes).filter(({ path }) => (0,_mutants_suite_js__WEBPACK_IMPORTED_MODULE_5__/* .isSource */ .__)(roleOf, path) && (0,_mutation_select_js__WEBPACK_IMPORTED_MODULE_1__/* .isProductCode */ .te)(suite.tree, path, lab.checkout.directory));
    const files = await (0,_mutation_select_js__WEBPACK_IMPORTED_MODULE_1__/* .mutateTargets */ .Bl)(suite.tree, targets);
    if (!files?.length) {
        const finding = files
            ? (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .note */ .N4)('mutation-nothing', 'The changed lines hold nothing to mutate, so min-mutation-score does not apply.')
            : (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .suspect */ .mL)('mutation-too-large', `The change has over ${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(_mutation_select_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_MUTANTS */ .Sp, 'mutant')}, so it was not scored. Split it.`);
        return { mutation: (0,_mutation_score_js__WEBPACK_IMPORTED_MODULE_0__/* .scoreOf */ .uw)([], new Map()), findings: [finding] };
    }
    const { outcomes, reused, findings } = await (0,_mutants_score_js__WEBPACK_IMPORTED_MODULE_4__/* .scoreMutants */ .z)(suite, files, { roleOf, store });
    const mutation = { ...(0,_mutation_score_js__WEBPACK_IMPORTED_MODULE_0__/* .scoreOf */ .uw)(files, outcomes), threshold, reused };
    if (mutation.total === 0) {
        findings.push((0,_report_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .note */ .N4)('mutation-nothing', 'No mutant of the changed lines compiles, so they have no score.'));
    }
    else if (!(0,_report_mutation_js__WEBPACK_IMPORTED_MODULE_3__/* .meets */ .D)(mutation, threshold)) {
        const message = `The tests kill ${mutation.killed} of ${(0,_words_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(mutation.total, 'mutant')} on the changed lines (${mutation.score}%), ` +
            `and min-mutation-score is ${threshold ?? 0}. Add tests for the lines named here.`;
        findings.push((0,_report_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .fail */ .fJ)('mutation-score', message));
    }
    return { mutation, findings: [...findings, ...unpinnedLines(mutation.survivors ?? [])] };
}


/***/ })

};
