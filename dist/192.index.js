export const id = 192;
export const ids = [192];
export const modules = {

/***/ 32192:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseJunit: () => (/* binding */ parseJunit)
/* harmony export */ });
/* harmony import */ var fast_xml_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75824);
/* harmony import */ var fast_xml_parser__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41143);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39181);


/** How reporters mark what could not be loaded, built or set up. */
const NOT_LOADED = /^collection failure|Test suite failed to run|\[(build|setup) failed\]|^(Build|Runtime) error$/;
const NOT_A_TEST = /^(initializationError|TestMain|)$/;
const ENTITIES = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };
/** Counts the `testcase` elements, at any depth. The totals in the headers are often wrong, and are not read. */
function parseJunit(bytes) {
    const xml = decode(bytes).trimStart();
    if (!xml)
        return { cases: [], broken: 'is empty' };
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- its successor is a package of its own
    const check = fast_xml_parser__WEBPACK_IMPORTED_MODULE_0__/* .XMLValidator */ .iI.validate(xml);
    if (check !== true)
        return { cases: [], broken: `is not well-formed XML (line ${check.err.line}: ${check.err.msg})` };
    let roots;
    try {
        const options = { ignoreAttributes: false, attributeNamePrefix: '', parseTagValue: false, cdataPropName: '#cdata' };
        const parser = new fast_xml_parser__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A({ ...options, preserveOrder: true, processEntities: false, removeNSPrefix: true });
        roots = parser.parse(xml).map(toElement);
    }
    catch {
        return { cases: [], broken: 'is not well-formed XML' };
    }
    const report = { cases: [] };
    for (const root of roots)
        collect(root, undefined, report);
    const isJunit = report.cases.length > 0 || roots.some(({ tag }) => tag === 'testsuites' || tag === 'testsuite');
    return isJunit ? report : { cases: [], broken: 'holds no JUnit test suite' };
}
function decode(bytes) {
    const declared = /^<\?xml[^>]*encoding=["'](iso-8859-1|windows-1252)/i.exec(bytes.toString('latin1', 0, 100))?.[1];
    const wide = bytes[0] === 0xff || bytes[1] === 0 ? 'utf-16le' : bytes[0] === 0xfe || bytes[0] === 0 ? 'utf-16be' : '';
    return new TextDecoder(wide || (declared ?? 'utf-8')).decode(bytes);
}
function unescape(text) {
    return text.replace(/&(#x[\da-f]+|#\d+|\w+);/gi, (whole, name) => {
        const code = name.startsWith('#') ? Number(`0${name.slice(1)}`) : Infinity;
        return code <= 0x10ffff
            ? String.fromCodePoint(code)
            : Object.hasOwn(ENTITIES, name)
                ? (ENTITIES[name] ?? '')
                : whole;
    });
}
function toElement(node) {
    const tag = Object.keys(node).find((key) => key !== ':@') ?? '';
    const content = node[tag];
    if (typeof content === 'string')
        return { tag, attributes: {}, children: [], text: unescape(content) };
    const nodes = content;
    if (tag === '#cdata')
        return { tag, attributes: {}, children: [], text: (nodes[0]?.['#text'] ?? '') };
    const children = nodes.map(toElement);
    const attributes = Object.entries((node[':@'] ?? {}));
    // The validator lets this pass, although it is what a lost quote looks like.
    if (attributes.some(([, value]) => value.includes('<')))
        throw new SyntaxError('A bare < in an attribute');
    return {
        tag,
        attributes: Object.fromEntries(attributes.map(([name, value]) => [name, unescape(value)])),
        children,
        text: children.map((child) => (child.tag.startsWith('#') ? child.text : '')).join(''),
    };
}
function collect(element, suite, report) {
    if (element.tag === 'testcase')
        return void report.cases.push(toCase(element, suite?.attributes));
    if (isFailure(element)) {
        const cause = (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(element.attributes.message ?? element.text, 300);
        report.broken ??= `holds an error outside any test (${suite?.attributes.name ?? 'no suite'}: ${cause})`;
    }
    for (const child of element.children)
        collect(child, element.tag === 'testsuite' ? element : suite, report);
}
function isFailure({ tag }) {
    return tag === 'failure' || tag === 'error';
}
function toCase({ attributes, children }, suite) {
    const { name = '', line, time, status = '' } = attributes;
    const classname = attributes.classname ?? suite?.name ?? '';
    const failure = children.find(isFailure);
    const skipped = children.some(({ tag }) => tag === 'skipped') || /^(disabled|skipped|notrun)$/.test(status);
    const outcome = {
        key: [classname, name].filter(Boolean).join(' > ') || 'unnamed test',
        name: name || classname || 'unnamed test',
        classname,
        status: failure || /^(fail|failed|failure|error)$/.test(status) ? 'failed' : skipped ? 'skipped' : 'passed',
        file: attributes.file ?? suite?.file,
        line: Number(line) || undefined,
        ms: Number(time) * 1000 || undefined,
    };
    if (!failure)
        return outcome;
    const { message: headline = '' } = failure.attributes;
    const message = failure.text.slice(0, 300).includes(headline) ? failure.text : `${headline}\n${failure.text}`;
    const placeholder = NOT_A_TEST.test(name) || [headline, name, classname].some((text) => NOT_LOADED.test(text));
    return { ...outcome, message, placeholder };
}


/***/ })

};
