export const id = 285;
export const ids = [285];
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

/***/ 20285:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   serve: () => (/* binding */ serve)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37067);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76760);
/* harmony import */ var _hono_node_server__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(54735);
/* harmony import */ var hono__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60429);
/* harmony import */ var hono_body_limit__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(62542);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(32716);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(19473);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(99368);
/* harmony import */ var _modes_run_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(29226);
/* harmony import */ var _workspace_checkout_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(15188);














const MAX_BODY_BYTES = 2 * 2 ** 20;
const MAX_PENDING = 64;
const RETRY_LATER = { 'Retry-After': '30' };
const requestSchema = zod__WEBPACK_IMPORTED_MODULE_12__/* .strictObject */ .rej({
    task: zod__WEBPACK_IMPORTED_MODULE_12__/* .string */ .YjP().max(10_000).nullish(),
    candidates: zod__WEBPACK_IMPORTED_MODULE_12__/* .int */ .Whr().min(1).max(128).nullish(),
    patches: zod__WEBPACK_IMPORTED_MODULE_12__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_12__/* .string */ .YjP()).max(128).nullish(),
});
async function serve({ options, cwd, host, port, token, signal }) {
    if (!token?.trim())
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_13__/* .UserError */ .y('PATCHGATE_TOKEN is not set. Set it to a secret that clients must send.');
    if (options.apply || options.shard)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_13__/* .UserError */ .y('The service takes neither apply nor shard. Leave them out.');
    await (0,_workspace_checkout_js__WEBPACK_IMPORTED_MODULE_11__/* .openCheckout */ .H)(cwd, options.workingDirectory);
    // One job fills every core by itself, and two could meet on a port or push each other past a time limit.
    const queue = createQueue();
    const app = routes(token.trim(), signal, (request, hangUp) => {
        if (!request.patches?.length && !options.endpoint && options.patches.length === 0) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_13__/* .UserError */ .y('This service has no endpoint to ask. Send diff texts in "patches".');
        }
        return queue(hangUp, () => evaluate(request, options, cwd, hangUp));
    });
    const listener = (0,_hono_node_server__WEBPACK_IMPORTED_MODULE_6__/* .getRequestListener */ .SE)(app.fetch, { overrideGlobalObjects: false });
    const server = node_http__WEBPACK_IMPORTED_MODULE_3__.createServer({ requestTimeout: 60_000 }, (request, response) => void listener(request, response));
    await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(server.listen(port, host), 'listening').catch((error) => {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_13__/* .UserError */ .y(`Cannot listen on ${host} port ${port}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_13__/* .messageOf */ .b)(error)}. Choose another --host or --port.`);
    });
    const { address, port: bound } = server.address();
    console.error(`Listening on http://${address.includes(':') ? `[${address}]` : address}:${bound}`);
    if (!signal.aborted)
        await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(signal, 'abort');
    await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(server.close(), 'close');
    // A job whose client has gone may still be cleaning up.
    await queue(new AbortController().signal, () => Promise.resolve());
}
function routes(token, closing, judge) {
    let pending = 0;
    // It comes before the body is read, so that bodies in memory are bounded too.
    const admit = async (context, next) => {
        if (closing.aborted)
            return context.json({ error: 'The service is shutting down.' }, 503, RETRY_LATER);
        if (pending >= MAX_PENDING)
            return context.json({ error: `${pending} requests are waiting already.` }, 429, RETRY_LATER);
        pending++;
        await next().finally(() => pending--);
    };
    const limitBody = (0,hono_body_limit__WEBPACK_IMPORTED_MODULE_8__/* .bodyLimit */ .k)({
        maxSize: MAX_BODY_BYTES,
        onError: (context) => context.json({ error: `The body is over the limit of ${MAX_BODY_BYTES} bytes.` }, 413),
    });
    return new hono__WEBPACK_IMPORTED_MODULE_7__/* .Hono */ .$()
        .use(async (context, next) => {
        await next();
        if (closing.aborted)
            context.header('Connection', 'close');
    })
        .get('/health', (context) => context.json({ status: 'ok', pending }))
        .post('/evaluate', requireToken(token), admit, limitBody, async (context) => {
        const request = parseRequest(Buffer.from(await context.req.arrayBuffer()));
        return context.json(await judge(request, context.req.raw.signal));
    })
        .notFound((context) => context.json({ error: 'The routes are POST /evaluate and GET /health.' }, 404))
        .onError((error, context) => context.json({ error: error.message }, error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_13__/* .UserError */ .y ? 400 : 500));
}
/** Hono's own check answers 400 to a token with characters outside RFC 6750, which people's tokens have. */
function requireToken(token) {
    const digest = (bytes) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(bytes).digest();
    return async (context, next) => {
        const given = /^Bearer +(.+)$/i.exec(context.req.header('Authorization') ?? '')?.[1] ?? '';
        if ((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.timingSafeEqual)(digest(Buffer.from(given, 'latin1')), digest(Buffer.from(token))))
            return next();
        const error = 'Send the header "Authorization: Bearer" with the value of PATCHGATE_TOKEN.';
        return context.json({ error }, 401, { 'WWW-Authenticate': 'Bearer' });
    };
}
function parseRequest(body) {
    const reading = body.length === 0 ? { value: {} } : (0,_json_js__WEBPACK_IMPORTED_MODULE_9__/* .readJson */ .V)(body, requestSchema);
    if ('value' in reading)
        return reading.value;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_13__/* .UserError */ .y(`The body is not valid (${reading.problem}). Send a JSON object with any of "task", "candidates" and "patches".`);
}
async function evaluate(request, fixed, cwd, signal) {
    const task = request.task?.trim() || fixed.task;
    const options = { ...fixed, mode: 'fix', task, candidates: request.candidates ?? fixed.candidates };
    const outDir = await node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdtemp(node_path__WEBPACK_IMPORTED_MODULE_5__.join(node_os__WEBPACK_IMPORTED_MODULE_4__.tmpdir(), 'patchgate-request-'));
    try {
        return await (0,_modes_run_js__WEBPACK_IMPORTED_MODULE_10__/* .runJob */ .b5)({ options, cwd, outDir, signal, diffs: request.patches ?? undefined, emit: () => undefined });
    }
    finally {
        await node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm(outDir, { recursive: true, force: true });
    }
}
/** Runs one piece of work at a time, in order. Work that is aborted while it waits gives up its place at once. */
function createQueue() {
    const line = new Set();
    return async (signal, work) => {
        signal.throwIfAborted();
        let wake = () => undefined;
        await new Promise((resolve) => {
            line.add((wake = resolve));
            signal.addEventListener('abort', wake);
            if (line.size === 1)
                wake();
        });
        try {
            signal.throwIfAborted();
            return await work();
        }
        finally {
            line.delete(wake);
            line.values().next().value?.();
        }
    };
}


/***/ })

};
