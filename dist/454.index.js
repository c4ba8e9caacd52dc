export const id = 454;
export const ids = [454];
export const modules = {

/***/ 14454:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createModel: () => (/* binding */ createModel)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/report/finding.js
var finding = __webpack_require__(28586);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./build/model/budget.js

/** A shorter reply holds no patch. */
const LEAST_REPLY = 256;
/** On the high side, so that the budget and the context hold. */
const estimateTokens = (text) => Math.ceil(Buffer.byteLength(text) / 3);
/** Each request under way holds the most that it can cost, so that requests which start at once stay within `limit`. */
function createBudget(limit) {
    const usage = { promptTokens: 0, completionTokens: 0 };
    const events = new external_node_events_.EventEmitter().setMaxListeners(0);
    let held = 0;
    async function reserve(promptTokens, wanted, signal) {
        const room = () => limit - usage.promptTokens - usage.completionTokens - held - promptTokens;
        while (room() < wanted && held > 0)
            await (0,external_node_events_.once)(events, 'settled', { signal });
        const replyTokens = Math.min(wanted, room());
        if (replyTokens < Math.min(wanted, LEAST_REPLY))
            return undefined;
        held += promptTokens + replyTokens;
        return {
            replyTokens,
            settle(spent) {
                held -= promptTokens + replyTokens;
                usage.promptTokens += spent.promptTokens;
                usage.completionTokens += spent.completionTokens;
                events.emit('settled');
            },
        };
    }
    return { usage, reserve };
}

// EXTERNAL MODULE: ./build/model/faults.js
var faults = __webpack_require__(17257);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
;// CONCATENATED MODULE: ./build/model/pace.js


/** All requests go at once until the server objects. Then half as many do, and one more after each success. */
function createPace() {
    const limit = (0,p_limit/* default */.A)(Infinity);
    let resumeAt = 0;
    let narrowings = 0;
    let ceiling = Infinity;
    return {
        /** `narrow` counts once for all the requests that were under way together, and says if there were several. */
        run(signal, request) {
            return limit(async () => {
                while (Date.now() < resumeAt)
                    await (0,promises_.setTimeout)(resumeAt - Date.now(), undefined, { signal });
                const [seen, company] = [narrowings, limit.activeCount];
                return request((forGood) => {
                    if (seen !== narrowings)
                        return true;
                    const together = Math.min(limit.concurrency, Math.max(company, limit.activeCount));
                    narrowings++;
                    limit.concurrency = Math.max(1, together >> 1);
                    if (forGood)
                        ceiling = limit.concurrency;
                    return together > 1;
                });
            });
        },
        pause(ms) {
            resumeAt = Math.max(resumeAt, Date.now() + ms);
        },
        widen() {
            limit.concurrency = Math.min(ceiling, limit.concurrency + 1);
        },
    };
}

;// CONCATENATED MODULE: ./build/model/shape.js
const LIMIT_NAMES = ['max_tokens', 'max_completion_tokens'];
/** Reasoning counts as reply, hence the room. Every hosted model takes the smaller. */
const REPLY_TOKENS = { roomy: 16_384, modest: 4096 };
function firstShape({ temperature, requestOptions = {}, tokenBudget, candidates }) {
    const given = { stream: true, temperature, ...requestOptions };
    if (given.stream === true && !('stream_options' in given))
        given.stream_options = { include_usage: true };
    const ours = ['model', 'messages', 'n', ...LIMIT_NAMES];
    const parameters = Object.entries(given).filter(([name, value]) => !ours.includes(name) && (value ?? null) !== null);
    const limitName = LIMIT_NAMES.find((name) => typeof given[name] === 'number');
    const fairShare = Math.floor(tokenBudget / candidates / 2);
    return {
        parameters: Object.fromEntries(parameters),
        limitName: limitName ?? LIMIT_NAMES.find((name) => given[name] !== null),
        replyTokens: limitName
            ? Number(given[limitName])
            : Math.max(REPLY_TOKENS.modest, Math.min(REPLY_TOKENS.roomy, fairShare)),
    };
}
/** The shape to try after the server refused `shape`, and the parameter that it loses, if any. */
function relax(shape, { detail = '' }) {
    const words = new Set(detail.match(/\w+/g));
    const without = (dropped) => {
        const gone = (name) => name === dropped || (dropped === 'stream' && name === 'stream_options');
        const parameters = Object.fromEntries(Object.entries(shape.parameters).filter(([name]) => !gone(name)));
        return { shape: { ...shape, parameters }, dropped };
    };
    const smaller = shape.replyTokens > REPLY_TOKENS.modest && { shape: { ...shape, replyTokens: REPLY_TOKENS.modest } };
    if (shape.limitName && words.has(shape.limitName)) {
        const unknown = /unsupported|not supported|unknown|unrecognized|not permitted|instead/.test(detail);
        if (smaller && !unknown)
            return smaller;
        return { shape: { ...shape, limitName: LIMIT_NAMES[LIMIT_NAMES.indexOf(shape.limitName) + 1] } };
    }
    const named = Object.keys(shape.parameters).findLast((name) => words.has(name.toLowerCase()));
    if (named)
        return without(named);
    // The server names nothing, so what the user never asked for goes first.
    return 'stream_options' in shape.parameters ? without('stream_options') : smaller || undefined;
}
/** The size of the context, where an overflow's message gives it. */
function contextIn({ detail = '' }) {
    const stated = /(?:"n_ctx":|maximum context length is|context (?:size|length|window) (?:of|is|\()|tokens >) ?(\d+)/;
    return Number(stated.exec(detail)?.[1]) || undefined;
}

;// CONCATENATED MODULE: ./build/model/ask.js







const PROMPT_CHARACTERS = { most: 60_000, least: 1500 };
const TRIES = { passing: 4, rate: 10 };
const LONGEST_WAIT_MS = 300_000;
/** About three fifths of a context, which leaves the rest to the reply. */
const charactersFor = (contextTokens = Infinity) => Math.min(PROMPT_CHARACTERS.most, Math.floor(contextTokens * 1.8));
function createModel(client, endpoint, options, redact) {
    const { names } = endpoint;
    const budget = createBudget(options.tokenBudget);
    const pace = createPace();
    const findings = [];
    const shapes = new Map(names.map((name) => [name, firstShape(options)]));
    let { urls, contextTokens } = endpoint;
    let characters = charactersFor(contextTokens);
    let fatal;
    function report(finding) {
        if (!findings.some(({ message }) => message === finding.message))
            findings.push(finding);
    }
    function giveUp(fault, tried) {
        throw (fatal ??= new errors/* UserError */.y(redact((0,faults/* explain */.WE)(fault, tried, Boolean(options.apiKey)))));
    }
    /** Gives nothing if the token budget does not allow it. */
    async function send(model, { prompt: build, signal }) {
        const state = { model, url: urls[0], shape: shapes.get(model), characters };
        const room = (contextTokens ?? Infinity) - 64;
        const messages = (await build(state.characters)).map(({ role, content }) => ({ role, content: redact(content) }));
        const sent = { ...state, prompt: messages.map(({ content }) => content).join('\n') };
        const { parameters, limitName, replyTokens } = sent.shape;
        const promptTokens = estimateTokens(sent.prompt);
        const grant = await budget.reserve(promptTokens, Math.min(replyTokens, Math.max(256, room - promptTokens)), signal);
        if (fatal) {
            grant?.settle({ promptTokens: 0, completionTokens: 0 });
            throw fatal;
        }
        if (!grant)
            return undefined;
        const body = { model, messages, ...parameters, ...(limitName && { [limitName]: grant.replyTokens }) };
        const { completion, fault } = await client.complete(sent.url, body, signal);
        const started = completion.characters > 0 || !fault;
        const estimate = {
            promptTokens: started ? promptTokens : 0,
            completionTokens: Math.ceil(completion.characters / 3),
        };
        grant.settle(completion.usage ?? estimate);
        signal.throwIfAborted();
        return { sent, completion, fault };
    }
    /** Changes later requests so that they get past `fault`, and says whether it did. */
    function adapt(fault, sent) {
        if (fault.kind === 'route') {
            urls = urls.length > 1 ? urls.filter((url) => url !== sent.url) : urls;
            return urls[0] !== sent.url || giveUp(fault, endpoint.urls);
        }
        if (fault.kind === 'request') {
            if (shapes.get(sent.model) !== sent.shape)
                return true;
            const { shape, dropped } = relax(sent.shape, fault) ?? {};
            if (!shape)
                return false;
            shapes.set(sent.model, shape);
            if (dropped && !dropped.startsWith('stream')) {
                report((0,finding/* note */.N4)('parameter-dropped', `${sent.model} refused the parameter ${dropped}, so it was left out.`));
            }
            return true;
        }
        if (fault.kind === 'overflow') {
            if (characters !== sent.characters)
                return true;
            const stated = contextIn(fault);
            const isNews = stated !== undefined && stated !== contextTokens;
            contextTokens = stated ?? contextTokens;
            // Some servers count the room for the reply, so news of the context's size may be all that was needed.
            const shorter = isNews ? characters - 1 : Math.floor(Math.min(characters, sent.prompt.length) * 0.6);
            const shape = shapes.get(sent.model);
            if (!isNews)
                shapes.set(sent.model, { ...shape, replyTokens: Math.min(shape.replyTokens, 4096) });
            if (characters <= PROMPT_CHARACTERS.least)
                giveUp(fault, [sent.url]);
            characters = Math.max(PROMPT_CHARACTERS.least, Math.min(shorter, charactersFor(contextTokens)));
            report((0,finding/* note */.N4)('prompt-shortened', "The request did not fit the model's context, so it was made smaller."));
            return true;
        }
        if (['key', 'quota', 'model', 'redirect'].includes(fault.kind))
            giveUp(fault, [sent.url]);
        if (fault.kind === 'rate' && (fault.retryAfterMs ?? 0) > LONGEST_WAIT_MS)
            giveUp({ ...fault, kind: 'quota' }, [sent.url]);
        return false;
    }
    function noticeCut({ model, prompt }, { usage }) {
        // No tokenizer packs seven characters of code into a token, once runs of one character count as one.
        const least = prompt.replace(/(.)\1+/gs, '$1').length / 7;
        if (!usage?.promptTokens || usage.promptTokens < 256 || usage.promptTokens >= least)
            return;
        characters = Math.max(PROMPT_CHARACTERS.least, Math.min(characters, usage.promptTokens * 3));
        const remedy = 'Raise its context size: OLLAMA_CONTEXT_LENGTH for Ollama, --ctx-size for llama-server.';
        report((0,finding/* warn */.R8)('prompt-cut', `The server counted far fewer prompt tokens than were sent, so it cut the prompt for ${model}. ${remedy}`));
    }
    async function ask(question) {
        const { index, signal } = question;
        const model = names[index % names.length];
        const failed = { passing: 0, rate: 0 };
        const lost = (reason) => ({ kind: 'lost', model, reason: redact(reason) });
        async function attempt(narrow) {
            signal.throwIfAborted();
            const result = await send(model, question);
            if (!result) {
                const reason = `Input token-budget (${options.tokenBudget}) leaves no room for another request. Raise it for more.`;
                report((0,finding/* warn */.R8)('token-budget', reason));
                return lost(reason);
            }
            const { sent, completion, fault } = result;
            if (!fault) {
                pace.widen();
                noticeCut(sent, completion);
                if (completion.finish === 'content_filter')
                    return lost("The endpoint's content filter stopped the reply.");
                return { kind: 'text', model, text: withoutReasoning(completion.text), cutOff: completion.finish === 'length' };
            }
            if (fault.kind === 'crowded' && narrow(true))
                return { waitMs: 0 };
            if (adapt(fault, sent))
                return { waitMs: 0 };
            if (fault.kind === 'request')
                return lost((0,faults/* explain */.WE)(fault, [sent.url], true));
            const kind = fault.kind === 'rate' ? 'rate' : 'passing';
            const hopeless = fault.kind === 'filtered' || fault.kind === 'other';
            if (hopeless || ++failed[kind] === TRIES[kind])
                return lost(`The request failed: ${fault.message}.`);
            const waitMs = Math.min(LONGEST_WAIT_MS, fault.retryAfterMs ?? Math.min(30_000, 250 * 2 ** failed[kind]));
            if (kind === 'rate') {
                narrow(false);
                pace.pause(waitMs);
            }
            return { waitMs };
        }
        for (;;) {
            const outcome = await pace.run(signal, attempt);
            if ('kind' in outcome)
                return outcome;
            await (0,promises_.setTimeout)(outcome.waitMs, undefined, { signal });
        }
    }
    return { names, usage: budget.usage, findings, ask };
}
/** Some servers leave the reasoning in the text, at times without its opening tag. A tag inside code stays. */
function withoutReasoning(text) {
    if (/^\s*<think(ing)?>/.test(text))
        return text.replace(/^.*?(<\/think(ing)?>\s*|$)/s, '');
    const end = /^<\/think>\s*?\n|<\/think>\n\n/m.exec(text);
    const inCode = end && (text.slice(0, end.index).match(/^```/gm)?.length ?? 0) % 2 === 1;
    return end && !inCode ? text.slice(end.index + end[0].length).trimStart() : text;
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


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
