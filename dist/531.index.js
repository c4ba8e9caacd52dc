export const id = 531;
export const ids = [531];
export const modules = {

/***/ 58531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   discover: () => (/* binding */ discover)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32716);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19473);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39181);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17257);





const PATIENCE_MS = 15_000;
const LOADING_TRIES = 120;
const size = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().positive().optional().catch(undefined);
const entries = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    max_model_len: size,
    context_length: size,
    context_window: size,
    meta: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ n_ctx: size }).optional().catch(undefined),
}));
const listSchema = entries.or(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ data: entries.nullable() }).transform(({ data }) => data ?? []));
/** Finds the API and the model from the server's list of models, which costs no tokens. */
async function discover(client, given, options, signal) {
    const path = given.pathname.replace(/\/+$/, '');
    const base = path.replace(/\/chat\/completions$/, '');
    const bases = base !== path || /\/v1$/.test(base) ? [base] : [base, `${base}/v1`];
    const below = (route) => (base) => new URL(`${given.origin}${base}/${route}${given.search}`);
    const [lists, chats] = [bases.map(below('models')), bases.map(below('chat/completions'))];
    const faults = [];
    for (const [index, url] of lists.entries()) {
        const listed = await listModels(client, url, signal);
        if (Array.isArray(listed)) {
            const names = options.model.length > 0 ? options.model : [onlyModel(listed, url)];
            const sizes = listed
                .filter(({ id }) => names.includes(id) || listed.length === 1)
                .flatMap((model) => model.max_model_len ?? model.context_length ?? model.context_window ?? model.meta?.n_ctx ?? []);
            const urls = index === 0 ? chats : chats.toReversed();
            return { urls, names, contextTokens: sizes.length > 0 ? Math.min(...sizes) : undefined };
        }
        if (listed.kind === 'unreachable')
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y((0,_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .explain */ .WE)(listed, [url], false));
        faults.push(listed);
    }
    // A key may be good for chat and still lack the right to list models.
    const wrongKey = faults.find(({ kind, status, detail = '' }) => {
        return kind === 'key' && (options.model.length === 0 || (status !== 403 && !/scope|permission/.test(detail)));
    });
    const fatal = wrongKey ?? (faults.every(({ kind }) => kind === 'redirect') ? faults[0] : undefined);
    if (fatal)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y((0,_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .explain */ .WE)(fatal, lists, Boolean(options.apiKey)));
    if (options.model.length > 0)
        return { urls: chats, names: options.model, contextTokens: undefined };
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y(`Input model is empty, and there is no list of models at ${lists.map(_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP).join(' or ')} (${faults.at(-1)?.message ?? ''}). Check input endpoint, or set model.`);
}
async function listModels(client, url, signal) {
    for (let tries = 1;; tries++) {
        const patience = AbortSignal.timeout(PATIENCE_MS);
        const result = await client.get(url, AbortSignal.any([signal, patience]));
        signal.throwIfAborted();
        if ('body' in result)
            return listSchema.safeParse(result.body).data ?? { kind: 'route', message: 'not a list' };
        if (patience.aborted)
            return { kind: 'unreachable', message: `no answer in ${PATIENCE_MS / 1000} s` };
        // A server started by the step before may still be loading its model.
        if (!/^503 .*loading/s.test(result.fault.detail ?? '') || tries === LOADING_TRIES)
            return result.fault;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(1000, undefined, { signal });
    }
}
function onlyModel(listed, url) {
    const names = listed.map(({ id }) => id);
    if (names.length === 1 && names[0])
        return names[0];
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y(names.length === 0
        ? `Input model is empty, and ${(0,_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(url)} lists no model. Load one on the server, or set model.`
        : `Input model is empty, and the endpoint has several. Set it to one of ${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .some */ .zN)(names, 10)}.`);
}


/***/ }),

/***/ 17257:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kl: () => (/* binding */ faultOf),
/* harmony export */   SP: () => (/* binding */ shown),
/* harmony export */   WE: () => (/* binding */ explain)
/* harmony export */ });
/* harmony import */ var openai__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60049);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19473);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39181);



/** Servers and proxies disagree on statuses and codes, so the words count too. The first rule that fits decides. */
const RULES = [
    ['quota', /^402 |insufficient_quota|credit_balance_exhausted|(usage|spend)_limit_exceeded|credit balance is too low/],
    ['filtered', /content_filter|content_policy|moderation/],
    ['key', /^401 |invalid_api_key|api_key_invalid|api key not valid|valid api key/],
    ['overflow', /^413 |^429 .*request too large|exceed_context_size|context_length_exceeded|maximum context length/s],
    ['crowded', /context size has been exceeded|kv cache/],
    ['rate', /^429 |rate_limit/],
    ['overflow', /context (length|window|size)|(prompt|input) is too long|input token count.*exceeds/s],
    ['model', /model_not_found|deploymentnotfound|(unknown|invalid|no such|not a valid) model/],
    ['model', /^40[034] .*\bmodels?\b.{0,100}(not found|not exist)/s],
    ['key', /^403 /],
    ['route', /^(404|405|410|501) /],
    ['request', /^(400|422) /],
    ['passing', /^(408|409|425|5\d\d|0) /],
];
function faultOf(error) {
    if (error instanceof openai__WEBPACK_IMPORTED_MODULE_0__/* .APIConnectionError */ .xX)
        return { kind: 'unreachable', message: rootCause(error) };
    if (!(error instanceof openai__WEBPACK_IMPORTED_MODULE_0__/* .APIError */ .LG))
        return { kind: 'passing', message: rootCause(error) };
    const { headers, error: body, code } = error;
    // An error inside a stream has its status as its code, if at all.
    const status = error.status ?? (Number(code) || 0);
    if (status >= 300 && status < 400) {
        return { kind: 'redirect', status, message: headers?.get('location')?.split('?')[0] ?? 'another address' };
    }
    const detail = `${status} ${error.message} ${JSON.stringify(body ?? '')}`.slice(0, 5000).toLowerCase();
    const kind = RULES.find(([, pattern]) => pattern.test(detail))?.[0] ?? 'other';
    const message = (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(error.message.replace(/\s+/g, ' ').trim(), 400);
    return { kind, status, message, detail, retryAfterMs: retryAfter(headers) };
}
function rootCause(error) {
    if (error instanceof AggregateError)
        return rootCause(error.errors[0]);
    return error instanceof Error && error.cause ? rootCause(error.cause) : (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error);
}
function retryAfter(headers) {
    const value = headers?.get('retry-after') ?? '';
    const readings = [parseFloat(headers?.get('retry-after-ms') ?? ''), Number(value || NaN) * 1000];
    return [...readings, Date.parse(value) - Date.now()].find((ms) => ms >= 0);
}
/** Without the query's values, which may hold a key. */
function shown(url) {
    return url.origin + url.pathname + url.search.replace(/=[^&]*/g, '=…');
}
/** For a fault that no request will get past: its cause and remedy. */
function explain({ kind, message }, tried, hasKey) {
    const at = tried.map(shown).join(' or ');
    const key = 'input api-key (PATCHGATE_API_KEY for the CLI)';
    switch (kind) {
        case 'unreachable':
            return `Input endpoint cannot be reached at ${at}: ${message}. Check the URL, and that the server is running.`;
        case 'redirect':
            return `Input endpoint, at ${at}, redirects to ${message}. Code goes only to the URL that you give, so set endpoint to the final one.`;
        case 'key':
            return `The endpoint at ${at} ${hasKey ? 'refused the key' : 'wants a key'} (${message}). ${hasKey ? 'Check' : 'Set'} ${key}.`;
        case 'quota':
            return `The key's quota at ${at} is spent (${message}). Add credit, wait for the limit to reset, or change ${key}.`;
        case 'model':
            return `The endpoint at ${at} does not offer that model (${message}). Check input model.`;
        case 'route':
            return `There is no chat API at ${at} (${message}). Set input endpoint to the server's base URL, which usually ends in /v1.`;
        case 'overflow':
            return `Even the shortest prompt is too long for the model at ${at} (${message}). Raise the server's context size, or choose another model.`;
        default:
            return `The endpoint at ${at} refused the request (${message}). Check inputs model and request-options.`;
    }
}


/***/ })

};
