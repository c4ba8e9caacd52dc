export const id = 279;
export const ids = [279];
export const modules = {

/***/ 59279:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createClient: () => (/* binding */ createClient)
/* harmony export */ });
/* harmony import */ var openai__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60049);
/* harmony import */ var openai_core_streaming__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31117);
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46752);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32716);
/* harmony import */ var _patch_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81609);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17257);






/** A request may wait its turn for long on a busy local server, so only silence on all of them counts. */
const SILENCE_MINUTES = 15;
const text = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullish().catch(undefined);
const parts = zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ type: text, text })).transform((all) => {
    return all.map((part) => (part.type === 'text' ? part.text : '')).join('');
});
const message = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ content: parts.or(text), refusal: text, reasoning: text, reasoning_content: text }).nullish();
const chunkSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    choices: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ delta: message, message, finish_reason: text })).nullish(),
    usage: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ prompt_tokens: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().min(0), completion_tokens: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().min(0) })
        .nullish()
        .catch(undefined),
});
function createClient(endpoint, apiKey) {
    const patient = { headersTimeout: 0, bodyTimeout: 0 };
    const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(endpoint.hostname);
    const dispatcher = isLoopback ? new undici__WEBPACK_IMPORTED_MODULE_2__/* .Agent */ .g6(patient) : new undici__WEBPACK_IMPORTED_MODULE_2__/* .EnvHttpProxyAgent */ .J2(patient);
    const headers = {
        'content-type': 'application/json',
        'user-agent': 'patchgate',
        ...(apiKey && { authorization: `Bearer ${apiKey}` }),
        ...(apiKey && endpoint.hostname.endsWith('.azure.com') && { 'api-key': apiKey }),
    };
    const openai = new openai__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .Ay({
        baseURL: endpoint.origin,
        apiKey: 'unused',
        maxRetries: 0,
        timeout: 2 ** 31 - 1,
        logLevel: 'off',
        // The package's own headers are dropped, since OPENAI_* variables add to them.
        fetch: async (url, { method, body, signal } = {}) => {
            const request = { method, body: body, signal, headers, dispatcher, redirect: 'manual' };
            const response = await (0,undici__WEBPACK_IMPORTED_MODULE_2__/* .fetch */ .hd)(url, request);
            const stream = response.body;
            return new Response(stream, { status: response.status, headers: [...response.headers] });
        },
    });
    let heardAt = 0;
    return {
        async get(url, signal) {
            try {
                return { body: await openai.get(url.href, { signal }) };
            }
            catch (error) {
                return { fault: (0,_faults_js__WEBPACK_IMPORTED_MODULE_4__/* .faultOf */ .Kl)(error) };
            }
        },
        async complete(url, body, outer) {
            const completion = { text: '', characters: 0 };
            const stop = new AbortController();
            const signal = AbortSignal.any([outer, stop.signal]);
            const startedAt = Date.now();
            const watch = setInterval(() => {
                if (Date.now() - Math.max(startedAt, heardAt) > SILENCE_MINUTES * 60_000)
                    stop.abort();
            }, 10_000);
            const unfinished = () => stop.signal.aborted
                ? { kind: 'other', message: `nothing came for ${SILENCE_MINUTES} minutes` }
                : { kind: 'passing', message: 'the reply broke off' };
            try {
                const response = await openai.post(url.href, { body, signal, stream: true }).asResponse();
                for await (const chunk of await chunksOf(response, openai)) {
                    heardAt = Date.now();
                    add(completion, chunk);
                    if (completion.characters <= _patch_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.replyCharacters)
                        continue;
                    completion.finish = 'length';
                    break;
                }
                const ended = completion.finish && !/error|insufficient/.test(completion.finish);
                return ended ? { completion } : { completion, fault: unfinished() };
            }
            catch (error) {
                return { completion, fault: stop.signal.aborted ? unfinished() : (0,_faults_js__WEBPACK_IMPORTED_MODULE_4__/* .faultOf */ .Kl)(error) };
            }
            finally {
                clearInterval(watch);
            }
        },
    };
}
/** Some servers answer a request for a stream with one JSON body, or with an error under status 200. */
async function chunksOf(response, openai) {
    const type = response.headers.get('content-type') ?? '';
    if (type.includes('html')) {
        await response.body?.cancel();
        throw new openai__WEBPACK_IMPORTED_MODULE_0__/* .APIError */ .LG(404, undefined, 'a web page, not an API', response.headers);
    }
    if (!type.includes('json'))
        return openai_core_streaming__WEBPACK_IMPORTED_MODULE_1__/* .Stream */ .Z.fromSSEResponse(response, new AbortController(), openai);
    const body = zod__WEBPACK_IMPORTED_MODULE_5__/* .looseObject */ ._H3({ choices: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .looseObject */ ._H3({})).catch([]) }).parse(await response.json());
    const [choice] = body.choices;
    if (!choice || body.error)
        throw new openai__WEBPACK_IMPORTED_MODULE_0__/* .APIError */ .LG(undefined, body.error ?? body, undefined, response.headers);
    return [{ ...body, choices: [{ ...choice, finish_reason: choice.finish_reason ?? 'stop' }] }];
}
function add(completion, chunk) {
    const { choices, usage } = chunkSchema.safeParse(chunk).data ?? {};
    const [choice] = choices ?? [];
    const { content, refusal, reasoning, reasoning_content } = choice?.delta ?? choice?.message ?? {};
    const said = (content ?? '') + (refusal ?? '');
    completion.text += said;
    completion.characters += said.length + (reasoning ?? reasoning_content ?? '').length;
    if (choice?.finish_reason)
        completion.finish = choice.finish_reason;
    if (usage)
        completion.usage = { promptTokens: usage.prompt_tokens, completionTokens: usage.completion_tokens };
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
