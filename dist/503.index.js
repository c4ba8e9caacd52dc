export const id = 503;
export const ids = [503];
export const modules = {

/***/ 68503:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withDemo: () => (/* binding */ withDemo)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37067);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var _runtime_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17872);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82090);







const DEMO_DIR = node_path__WEBPACK_IMPORTED_MODULE_4__.join(_runtime_js__WEBPACK_IMPORTED_MODULE_5__/* .RUNTIME_DIR */ .R, 'demo');
const INPUTS = { testCommand: 'node --test', task: 'Tax is rounded to the nearest cent.' };
/** Lays the example project out as a repository. Unless `live`, a loopback endpoint plays the bundled replies. */
async function withDemo(live, run) {
    const cwd = await node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp(node_path__WEBPACK_IMPORTED_MODULE_4__.join(node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir(), 'patchgate-demo-'));
    const server = node_http__WEBPACK_IMPORTED_MODULE_2__.createServer();
    try {
        await node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.cp(node_path__WEBPACK_IMPORTED_MODULE_4__.join(DEMO_DIR, 'project'), cwd, { recursive: true });
        await (0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_6__/* .git */ .$Y)(cwd, ['init', '--quiet']);
        await (0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_6__/* .git */ .$Y)(cwd, ['add', '--all']);
        if (live)
            return await run(cwd, INPUTS);
        const names = (await node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir(node_path__WEBPACK_IMPORTED_MODULE_4__.join(DEMO_DIR, 'replies'))).sort();
        const replies = await Promise.all(names.map((name) => node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile(node_path__WEBPACK_IMPORTED_MODULE_4__.join(DEMO_DIR, 'replies', name), 'utf8')));
        await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(server.on('request', playing(replies)).listen(0, '127.0.0.1'), 'listening');
        process.stderr.write('The replies in this demo are scripted, and all else is real. Add --endpoint to ask a model.\n\n');
        const endpoint = `http://127.0.0.1:${server.address().port}/v1`;
        return await run(cwd, { ...INPUTS, endpoint, candidates: String(replies.length) });
    }
    finally {
        server.close().closeAllConnections();
        await node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm(cwd, { recursive: true, force: true });
    }
}
function playing(replies) {
    let played = 0;
    return (request, response) => {
        request.resume();
        if (request.method === 'GET') {
            response
                .writeHead(200, { 'content-type': 'application/json' })
                .end(JSON.stringify({ data: [{ id: 'scripted' }] }));
            return;
        }
        const choice = { index: 0, delta: { content: replies[played++ % replies.length] }, finish_reason: 'stop' };
        response.writeHead(200, { 'content-type': 'text/event-stream' });
        response.end(`data: ${JSON.stringify({ choices: [choice] })}\n\ndata: [DONE]\n\n`);
    };
}


/***/ })

};
