export const id = 272;
export const ids = [272];
export const modules = {

/***/ 67272:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/doors/interrupt.js
var interrupt = __webpack_require__(31977);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/log-update/index.js + 21 modules
var log_update = __webpack_require__(59886);
// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/modes/run.js
var modes_run = __webpack_require__(29226);
// EXTERNAL MODULE: ./build/render/plain.js
var plain = __webpack_require__(76973);
// EXTERNAL MODULE: ./build/render/progress.js
var render_progress = __webpack_require__(35338);
// EXTERNAL MODULE: ./build/render/terminal.js
var terminal = __webpack_require__(64425);
// EXTERNAL MODULE: ./build/doors/results.js
var results = __webpack_require__(77128);
;// CONCATENATED MODULE: ./build/doors/terminal.js











const LIVE_LINES = 12;
/** On a terminal, one line for each candidate, redrawn; elsewhere, one line for each result. */
function liveProgress() {
    if (!process.stderr.isTTY) {
        const emit = (progress) => {
            if (progress.type !== 'candidate')
                process.stderr.write(`${(0,render_progress/* progressLine */.o)(progress)}\n`);
        };
        return { emit, end: () => undefined };
    }
    // With the cursor hidden, the library would exit on an interrupt before the job has cleaned up.
    const draw = (0,log_update/* createLogUpdate */.SY)(process.stderr, { showCursor: true });
    const lines = new Map();
    let stage = '';
    return {
        emit(progress) {
            if (progress.type === 'stage')
                stage = (0,render_progress/* progressLine */.o)(progress);
            else
                lines.set(progress.id, (0,render_progress/* progressLine */.o)(progress));
            draw([stage, ...[...lines.values()].slice(-LIVE_LINES)].join('\n'));
        },
        end: () => draw.clear(),
    };
}
function printReport(report, { json }) {
    const colour = process.stdout.isTTY && process.stdout.hasColors();
    if (json)
        process.stdout.write(`${(0,plain/* inertJson */.nl)(report)}\n`);
    else if (report.verdict !== 'error')
        process.stdout.write((0,terminal/* renderTerminal */.b)(report, { colour }));
    if (report.verdict === 'error')
        process.stderr.write((0,terminal/* renderTerminal */.b)(report, { colour: false }));
}
/** Runs one job for a person or a script, and gives the exit code. */
async function runInTerminal(options, cwd, display, mode) {
    const outDir = external_node_path_.resolve(display.out ?? (await promises_.mkdtemp(external_node_path_.join(external_node_os_.tmpdir(), 'patchgate-results-'))));
    await promises_.mkdir(outDir, { recursive: true }).catch((error) => {
        throw new errors/* UserError */.y(`The folder of --out cannot be made: ${(0,errors/* messageOf */.b)(error)}`);
    });
    const progress = liveProgress();
    const report = await (0,modes_run/* runJob */.b5)({ options, cwd, outDir, emit: progress.emit, signal: (0,interrupt/* interruption */.Y)() }, mode);
    progress.end();
    const outputs = await (0,results/* saveResults */.Iq)(report, outDir);
    printReport(report, display);
    for (const name of ['patch-path', 'patches-dir', 'report-path']) {
        if (outputs[name] && report.verdict !== 'error')
            process.stderr.write(`${name}: ${outputs[name]}\n`);
    }
    return report.verdict === 'error' ? 2 : (0,results/* fails */.c6)(report, options) ? 1 : 0;
}

// EXTERNAL MODULE: ./build/options.js
var options = __webpack_require__(3614);
// EXTERNAL MODULE: ./build/report/report.js + 1 modules
var report = __webpack_require__(96891);
// EXTERNAL MODULE: ./build/runtime.js
var runtime = __webpack_require__(17872);
;// CONCATENATED MODULE: ./build/cli.js










async function runCli(argv = process.argv) {
    // A reader that leaves, as `head` does, must not end the process before its runs and copies are gone.
    for (const stream of [process.stdout, process.stderr]) {
        stream.on('error', (error) => {
            if (error.code !== 'EPIPE' && error.code !== 'EIO')
                throw error;
        });
    }
    const program = new esm/* Command */.uB('patchgate')
        .description('Tries patches in copies of the workspace, and keeps the smallest that holds up.')
        .option('--version', 'Print the version.')
        .on('option:version', printVersion)
        .addHelpText('after', "\nThe endpoint's key comes from PATCHGATE_API_KEY. Exit codes: 0, 1 for a negative verdict, 2 for an error.")
        .exitOverride();
    const verb = (name, summary, mode, run) => withInputs(program.command(name).description(summary)).action(async (flags) => {
        process.exitCode = await run(flags).catch((error) => {
            printReport((0,modes_run/* errorReport */.ZV)(mode, error), flags);
            return 2;
        });
    });
    for (const mode of report/* MODES */.FN)
        verb(mode, report/* MODE_JOBS */.nS[mode], mode, (flags) => runInTerminal(optionsOf(flags, mode), process.cwd(), flags));
    verb('demo', 'Run fix on a bundled example, with scripted replies unless --endpoint is given.', 'fix', async (flags) => {
        const { withDemo } = await __webpack_require__.e(/* import() */ 503).then(__webpack_require__.bind(__webpack_require__, 68503));
        return withDemo(flags.endpoint !== undefined, (cwd, inputs) => runInTerminal(optionsOf({ ...inputs, ...flags }, 'fix'), cwd, flags));
    });
    verb('flaky', 'Run the suite many times, and propose flaky tests for the freeze.', 'fix', async (flags) => {
        const { flaky } = await Promise.all(/* import() */[__webpack_require__.e(733), __webpack_require__.e(945), __webpack_require__.e(226)]).then(__webpack_require__.bind(__webpack_require__, 59226));
        const settings = { runs: wholeNumber(flags, 'runs', 2, 1000), write: flags.write === true };
        return runInTerminal(optionsOf(flags, 'fix'), process.cwd(), flags, (job) => flaky(job, settings));
    })
        .option('--runs <count>', 'How often to run the suite.', '10')
        .option('--write', 'Update the freeze file.');
    verb('serve', 'Answer POST /evaluate over HTTP. The bearer token comes from PATCHGATE_TOKEN.', 'fix', async (flags) => {
        const { serve } = await Promise.all(/* import() */[__webpack_require__.e(812), __webpack_require__.e(285)]).then(__webpack_require__.bind(__webpack_require__, 20285));
        const address = { host: String(flags.host), port: wholeNumber(flags, 'port', 0, 65_535) };
        await serve({
            ...address,
            options: optionsOf(flags, 'fix'),
            cwd: process.cwd(),
            token: process.env.PATCHGATE_TOKEN ?? '',
            signal: (0,interrupt/* interruption */.Y)(),
        });
        return 0;
    })
        .option('--port <number>', 'The port to listen on.', '8787')
        .option('--host <address>', 'The address to listen on.', '127.0.0.1');
    await program.parseAsync(argv).catch((error) => {
        if (!(error instanceof esm/* CommanderError */.b7))
            throw error;
        process.exitCode = error.exitCode === 0 ? 0 : 2;
    });
}
function printVersion() {
    const manifest = external_node_fs_.readFileSync(external_node_path_.join(runtime/* RUNTIME_DIR */.R, '../../package.json'), 'utf8');
    console.log(JSON.parse(manifest).version);
    throw new esm/* CommanderError */.b7(0, 'commander.version', '');
}
function withInputs(command) {
    for (const { name, description, unset, kind } of options/* INPUTS */.m.filter(({ actionOnly }) => !actionOnly)) {
        const option = new esm/* Option */.c$(`--${name} ${kind === 'flag' ? '[boolean]' : '<value>'}`, description + (unset ? ` Default: ${unset}.` : ''));
        // A list is one item a line, or one item a flag.
        if (kind === 'list')
            option.argParser((value, earlier) => (earlier ? `${earlier}\n${value}` : value));
        command.addOption(option);
    }
    return command
        .option('--json', 'Print the report as JSON.')
        .option('--out <folder>', 'Where the report and the winning diff go. Default: a new temporary folder.');
}
function optionsOf(flags, mode) {
    const values = { ...flags, mode, apiKey: process.env.PATCHGATE_API_KEY };
    const keys = new Map(options/* INPUTS */.m.map(({ name, key }) => [name, key]));
    return (0,options/* parseOptions */.A)((name) => values[keys.get(name) ?? '']?.toString());
}
function wholeNumber(flags, name, min, max) {
    const value = Number(flags[name]);
    if (Number.isInteger(value) && value >= min && value <= max)
        return value;
    throw new errors/* UserError */.y(`--${name} must be a whole number from ${min} to ${max}; it is "${String(flags[name])}".`);
}


/***/ }),

/***/ 17872:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ RUNTIME_DIR)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);


/** Holds the files that other programs load (hooks, scripts, grammars), so they sit beside the bundle, not in it. */
const RUNTIME_DIR = [node_path__WEBPACK_IMPORTED_MODULE_0__.dirname((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(import.meta.url)), 'runtime'].join(node_path__WEBPACK_IMPORTED_MODULE_0__.sep);


/***/ })

};
