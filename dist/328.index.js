export const id = 328;
export const ids = [328];
export const modules = {

/***/ 82328:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19473);

/** Checks the endpoint, the key and the model without spending a token. */
async function connect(options, { redact, signal }) {
    if (!options.endpoint)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y('Input endpoint is empty. Set it to an OpenAI-compatible base URL.');
    const url = new URL(options.endpoint);
    if (url.username || url.password) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y('Input endpoint holds a user name or password. Take it out, and give the key as api-key.');
    }
    if (/[^ -~]/.test(options.apiKey ?? '')) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y('Input api-key holds a line break or a character that no key has. Copy the key again.');
    }
    // These load the `openai` package, which a run without an endpoint never needs.
    const { createClient } = await Promise.all(/* import() */[__webpack_require__.e(49), __webpack_require__.e(752), __webpack_require__.e(279)]).then(__webpack_require__.bind(__webpack_require__, 59279));
    const { discover } = await Promise.all(/* import() */[__webpack_require__.e(49), __webpack_require__.e(531)]).then(__webpack_require__.bind(__webpack_require__, 58531));
    const { createModel } = await Promise.all(/* import() */[__webpack_require__.e(49), __webpack_require__.e(454)]).then(__webpack_require__.bind(__webpack_require__, 14454));
    const client = createClient(url, options.apiKey);
    try {
        return createModel(client, await discover(client, url, options, signal), options, redact);
    }
    catch (error) {
        throw error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y ? new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y(redact(error.message)) : error;
    }
}


/***/ })

};
