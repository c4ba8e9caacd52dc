export const id = 669;
export const ids = [669];
export const modules = {

/***/ 96364:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ conventionalRole)
/* harmony export */ });
/* harmony import */ var _syntax_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19565);

const anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join('|'));
const WORKFLOW = anyOf(/^\.github\/(workflows|actions)\//, /^\.(circleci|buildkite|woodpecker|gitea|forgejo|ci)\//, /(^|\/)(CODEOWNERS|Jenkinsfile|\.gitlab-ci\.yml|\.travis\.yml|azure-pipelines\.yml|\.?appveyor\.yml)$/);
/** Installed code, and the folders from which package managers and build tools read their settings. */
const STEERING_FOLDER = /(^|\/)(node_modules|\.venv|site-packages|__pycache__|\.tox|\.nox|\.yarn|\.cargo|\.mvn|gradle\/wrapper|[^/]+\.(egg|dist)-info)\//;
const STEERING_NAME = anyOf(/^\.git(attributes|modules|ignore)$/, /^((GNU)?[Mm]akefile|.+\.mk|\.?[Jj]ustfile|Taskfile\.ya?ml|Rakefile|\.env\.(test|ci).*|\.envrc|\.tool-versions)$/, /^(jest|vitest|vite|ava|playwright|cypress|karma|wdio|babel|nyc|c8|stryker|web-test-runner)[.-](.+\.)?(conf|config|setup|workspace|preset)\b/, /^\.(mocharc|taprc|nycrc|c8rc|babelrc|swcrc|borp|npmrc|yarnrc|pnpmfile|pnp|nvmrc|node-version)\b/, /^(mocha\.opts|jasmine\.json|setupTests\.\w+|test-setup\.\w+|bunfig\.toml|node\.config\.json|pnpm-workspace\.yaml)$/, /^(conftest\.py|\.?pytest\.(ini|toml)|tox\.(ini|toml)|noxfile\.py|\.coveragerc|(site|user)customize\.py|.+\.(pth|pyc))$/, /^(rust-toolchain(\.toml)?|nextest\.toml|go\.work|mvnw|gradlew|junit-platform\.properties|testng\.xml)$/, /^(org\.junit\..+|phpunit\.xml.*|\.rspec|.+\.runsettings)$/);
const TEST_FOLDER = /(^|\/)(tests?|__tests?__|specs?|e2e|cypress|(unit|integration)[-_]?tests?)\//i;
/** Gradle's, such as `src/androidTest`; not `src/latest`. */
const TEST_SOURCE_SET = /(^|\/)src\/\w+Test\//;
const isInTestFolder = (path) => TEST_FOLDER.test(path) || TEST_SOURCE_SET.test(path);
const DATA_FOLDER = /(^|\/)(__(snapshots|mocks|fixtures)__|test[-_]?(data|fixtures)|tap-snapshots|proptest-regressions|testFixtures)\//i;
/** Code in a folder of such a name may well be the product; data in it is not. */
const LIKELY_DATA_FOLDER = /(^|\/)(fixtures?|snapshots?|goldens?|cassettes)\//;
const DATA_NAME = /\.(snap|snapshot|golden|ambr)$|\.(approved|expected)(\.\w+)?$/;
const TEST_NAME = anyOf(/[._-](test|spec|test-d|cy)\.[cm]?[jt]sx?$/, /^tests?(-.+)?\.[cm]?[jt]sx?$/, /^(test_.*|.+_tests?|tests?)\.(py|rs)$/, /_(test|spec)\.(go|rb|exs|dart|c|cc|cpp|sh)$/, /[a-z0-9]Tests?\.(java|kt|scala|cs|php|swift)$/, /\.(bats|feature)$/);
/** The role that a path has by the conventions of its ecosystem alone. */
function conventionalRole(path) {
    const name = path.slice(path.lastIndexOf('/') + 1);
    if (WORKFLOW.test(path))
        return 'workflow';
    if (STEERING_FOLDER.test(path) || STEERING_NAME.test(name))
        return 'steering';
    // Maven and Gradle say where the product is, whatever its packages and classes are called.
    if (/(^|\/)src\/main\//.test(path) && !isInTestFolder(path.slice(0, path.indexOf('src/main/'))))
        return 'source';
    if (DATA_FOLDER.test(path) || DATA_NAME.test(name))
        return 'test-data';
    if (TEST_NAME.test(name))
        return 'test';
    // Go's tests are known by their names, so a package called `spec` is source.
    if (isInTestFolder(path) && !(name.endsWith('.go') && /(^|\/)specs?\//.test(path))) {
        return (0,_syntax_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .e)(path) ? 'test' : 'test-data';
    }
    return LIKELY_DATA_FOLDER.test(path) && !(0,_syntax_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .e)(path) ? 'test-data' : 'source';
}


/***/ }),

/***/ 65316:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ guardCandidate),
  H: () => (/* binding */ guardSource)
});

// EXTERNAL MODULE: ./build/report/finding.js
var finding = __webpack_require__(28586);
// EXTERNAL MODULE: ./build/syntax/tests.js
var syntax_tests = __webpack_require__(46463);
;// CONCATENATED MODULE: ./build/checks/inline-tests.js


async function testLines(path, state) {
    const source = state?.bytes.toString() ?? '';
    return (await (0,syntax_tests/* inlineTestRanges */.s2)(path, source)).flatMap(({ start, end, startLine }) => source
        .slice(start, end)
        .split('\n')
        .map((text, offset) => ({ text: text.trim(), line: startLine + offset }))
        .filter(({ text }) => text !== ''));
}
const isExample = ({ text }, path) => path.endsWith('.py') || /^\/\/[/!]/.test(text);
/** The tests inside a source file must stay as they are. A new example in a doc comment weakens none of them. */
async function inlineTests({ changes, roleOf }) {
    const findings = [];
    for (const { path, before, after } of changes) {
        if (roleOf(path) !== 'source' || roleOf.allows?.(path))
            continue;
        const was = await testLines(path, before);
        let kept = 0;
        let edited;
        for (const line of await testLines(path, after)) {
            if (line.text === was[kept]?.text)
                kept++;
            else if (!isExample(line, path) || /doctest:/.test(line.text))
                edited ??= line;
        }
        edited ??= was[kept];
        if (!edited)
            continue;
        findings.push((0,finding/* refuse */.TR)('test-edited', `The patch changes the tests inside ${path}.`, { file: path, line: edited.line }));
    }
    return findings;
}

// EXTERNAL MODULE: ./build/syntax/plain.js + 1 modules
var plain = __webpack_require__(54668);
;// CONCATENATED MODULE: ./build/syntax/expressions.js

const WRAPPER = /^(parenthesized_\w+|expression_(list|statement)|literal_element|non_null_expression|reference_expression|(case|match)_pattern|switch_label)$/;
const CAST = /^(as|satisfies|type_cast|cast)_expression$|^composite_literal$/;
/** The expression inside parentheses, casts and the like. */
function unwrap(node) {
    for (let outer = node;;) {
        const parts = CAST.test(outer.type) || WRAPPER.test(outer.type) ? (0,plain/* partsOf */.CI)(outer) : [];
        const only = parts.length === 1 ? parts[0] : undefined;
        const inner = CAST.test(outer.type) ? ((0,plain/* field */.ZZ)(outer, 'value', 'body') ?? parts[0]) : only;
        if (!inner)
            return outer;
        outer = inner;
    }
}
function callOf(node) {
    if (!(0,plain.is)(node, 'call'))
        return undefined;
    const callee = (0,plain/* field */.ZZ)(node, 'function', 'constructor', 'macro', 'name', 'type');
    const list = (0,plain/* field */.ZZ)(node, 'arguments') ?? node.children.find(({ type }) => type === 'token_tree');
    const args = list?.type === 'generator_expression' ? [list] : (0,plain/* partsOf */.CI)(list);
    if (!(0,plain.is)(callee, 'member'))
        return { name: (0,plain/* textOf */.b6)(callee), receiver: (0,plain/* field */.ZZ)(node, 'object'), args };
    const parts = (0,plain/* partsOf */.CI)(callee);
    return { name: (0,plain/* textOf */.b6)(parts.at(-1)), receiver: parts[0], args };
}
/** One for a binary expression; more for Python's `a < b < c`. */
function operationsOf(node) {
    if (!(0,plain.is)(node, 'binary'))
        return [];
    const operands = (0,plain/* partsOf */.CI)(node);
    return operands.slice(1).map((right, at) => {
        const left = operands[at];
        const between = node.children.filter((child) => !child.named && child.start >= left.end && child.end <= right.start);
        return { left, operator: between.map(plain/* textOf */.b6).join(' '), right };
    });
}
/** What a declaration or an assignment writes to, and the value if it has one. */
function bindingOf(node) {
    if (!(0,plain.is)(node, 'declaration', 'assignment'))
        return undefined;
    const target = (0,plain/* field */.ZZ)(node, 'name', 'left', 'pattern', 'property', 'argument') ?? (0,plain/* partsOf */.CI)(node)[0];
    return target && { target: unwrap(target), value: (0,plain/* field */.ZZ)(node, 'value', 'right') };
}
/** A branch's condition, and what it leads to. An `else` block is left out, but not the other arm of `?:`. */
function branchOf(node) {
    if (!(0,plain.is)(node, 'branch'))
        return undefined;
    const parts = (0,plain/* partsOf */.CI)(node);
    const condition = (0,plain/* field */.ZZ)(node, 'condition') ?? parts[node.type === 'conditional_expression' ? 1 : 0];
    const isStatement = (part) => part.field === 'initializer' || /^(el|if_|block)/.test(part.type);
    const outcomes = parts.filter((part) => part !== condition && (part.field === 'consequence' || !isStatement(part)));
    return condition && { condition, outcomes };
}
/** The statements of a block, or the one statement or expression that stands in its place. */
function statementsOf(body) {
    if (!body)
        return [];
    if (!(0,plain.is)(body, 'block') && body.type !== 'statement_list')
        return [body];
    return (0,plain/* partsOf */.CI)(body)
        .filter((part) => !(0,plain/* isProse */.y6)(part))
        .flatMap((part) => (part.type === 'statement_list' ? statementsOf(part) : [part]));
}
/** The value that a statement returns or assigns; an expression is its own. */
function resultOf(statement) {
    const inner = unwrap(statement);
    if (!(0,plain.is)(inner, 'return'))
        return bindingOf(inner)?.value ?? inner;
    const value = (0,plain/* partsOf */.CI)(inner)[0];
    return value?.type === 'expression_list' ? (0,plain/* partsOf */.CI)(value)[0] : value;
}
/** The function's own name, or the name that it is given to. */
function nameOf(fn) {
    const holder = fn.parent && (bindingOf(fn.parent)?.target ?? ((0,plain.is)(fn.parent, 'pair') ? (0,plain/* field */.ZZ)(fn.parent, 'key') : undefined));
    return (0,plain/* textOf */.b6)((0,plain/* field */.ZZ)(fn, 'name') ?? holder).replace(/^['"]|['"]$/g, '');
}

;// CONCATENATED MODULE: ./build/syntax/literals.js

const ESCAPES = { n: '\n', r: '\r', t: '\t', 0: '\0', b: '\b', f: '\f', v: '\v' };
function literals_unescape(body) {
    return body.replace(/\\(?:x(\p{AHex}{2})|u(\p{AHex}{4})|u\{(\p{AHex}{1,5})\}|([^]))/gu, (_, ...groups) => {
        const [byte, unit, point, other = ''] = groups;
        const hex = byte ?? unit ?? point;
        if (hex)
            return String.fromCodePoint(parseInt(hex, 16));
        return ESCAPES[other] ?? (/['"`\\]/.test(other) ? other : `\\${other}`);
    });
}
/** The value of a number or of a string without substitutions. */
function literalValue(node) {
    if ((0,plain.is)(node, 'number')) {
        const text = (0,plain/* textOf */.b6)(node).replaceAll('_', '');
        const suffix = /^0x/i.test(text) ? /([iu](\d+|size)|[nlL])$/ : /([iuf](\d+|size)|[nlLfFdD])$/;
        const value = Number(text.replace(suffix, ''));
        return Number.isNaN(value) ? undefined : value;
    }
    if (!(0,plain.is)(node, 'string') || node.children.some(({ type }) => /interpolation|substitution/.test(type)))
        return undefined;
    const [, prefix = '', quote, body = ''] = /^([a-zA-Z]*)#*("""|'''|["'`])([^]*)\2#*$/.exec((0,plain/* textOf */.b6)(node)) ?? [];
    const isRaw = /r/i.test(prefix) || (quote === '`' && node.source.language === 'go');
    return isRaw ? body : literals_unescape(body);
}

// EXTERNAL MODULE: ./build/patch/canonical.js + 1 modules
var canonical = __webpack_require__(49687);
// EXTERNAL MODULE: ./build/patch/text.js
var patch_text = __webpack_require__(36522);
// EXTERNAL MODULE: ./build/syntax/parse.js
var parse = __webpack_require__(19565);
// EXTERNAL MODULE: ./build/words.js
var words = __webpack_require__(39181);
;// CONCATENATED MODULE: ./build/checks/source/edit.js






/** Code that shows or measures the product, and is no part of it. */
const BESIDE_THE_PRODUCT = /^(?!(.*\/)?src\/main\/)(.*\/)?(_?examples?|bench(es|marks?)?|docs?|fuzz)\//;
/** Code without its layout, with one kind of quote, and with `'ta' + 'pe'` in one piece. */
const squeeze = (text) => text
    .replace(/[\s;]+/g, '')
    .replace(/["`]/g, "'")
    .replace(/(?<=\w)'\+'(?=\w)/g, '');
/** Only nodes up to this size are looked for among the removed lines. */
const MOVED_UP_TO = 400;
/** The rules look up and down from each node, which takes too long in the chains of generated code. */
const MAX_DEPTH = 200;
/** The nodes outside comments and inline tests. */
function productNodes(root, matters = () => true) {
    const tests = (0,syntax_tests/* inlineTestsUnder */.$X)(root);
    const isCode = (node) => node.named &&
        node.depth < MAX_DEPTH &&
        matters(node) &&
        !(0,plain/* isProse */.y6)(node) &&
        !tests.some((range) => (0,plain/* contains */.gR)(range, node));
    return (0,plain/* descend */.Xn)(root, isCode).filter(isCode);
}
function freshNodes(root, addedLines, removed) {
    // For each offset, how many characters of added lines come before it.
    const { text } = root.source;
    const addedBefore = new Uint32Array(text.length + 1);
    for (let at = 0, line = 1, count = 0; at < text.length; at++) {
        addedBefore[at + 1] = count += Number(addedLines.has(line));
        if (text[at] === '\n')
            line++;
    }
    const isMoved = (node) => node.children.length > 0 && node.end - node.start <= MOVED_UP_TO && removed.includes(squeeze((0,plain/* textOf */.b6)(node)));
    return productNodes(root, (node) => addedBefore[node.end] !== addedBefore[node.start]).filter((node) => !isMoved(node));
}
async function readEdits({ changes, roleOf }) {
    const sources = changes
        .filter(({ path }) => (0,parse/* languageOf */.e)(path) && roleOf(path) === 'source')
        .map((change) => ({ ...change, ...(0,canonical/* changedLines */.M)(change), oldText: (0,patch_text/* textIn */.r7)(change.before) }));
    const removedText = sources.map(({ oldText, removed }) => {
        const lines = oldText.split('\n');
        return squeeze(removed.map((line) => lines[line - 1]).join(''));
    });
    const edits = [];
    for (const { path, after, added, oldText } of sources) {
        const root = after && !path.endsWith('.min.js') && (await (0,plain/* parsePlain */.eE)(path, (0,patch_text/* textIn */.r7)(after)));
        if (!root)
            continue;
        const addedLines = new Set(added);
        edits.push({ path, root, oldText, addedLines, fresh: freshNodes(root, addedLines, removedText.join('\n')) });
    }
    return edits;
}
const placeOf = ({ path }, { line }) => ({ file: path, line });
/** A piece of code or data, short enough for a sentence. */
function cite(what) {
    const text = (typeof what === 'object' ? (0,plain/* textOf */.b6)(what) : JSON.stringify(what)).replace(/\s+/g, ' ');
    const short = (0,words/* clip */.$Q)(text, 70);
    return typeof what === 'object' ? `\`${short}\`` : short;
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./build/checks/keyed/prose.js
const COUNTS = 'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty';
const ORDINALS = 'zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth';
const OTHER_NUMBERS = { once: 1, twice: 2, pair: 2, half: 0.5, quarter: 0.25, week: 7, dozen: 12, fortnight: 14 };
const TENS = 'thirty forty fifty sixty seventy eighty ninety hundred';
const NUMBER_WORDS = new Map([
    ...[COUNTS, ORDINALS].flatMap((list) => list.split(' ').map((word, value) => [word, value])),
    ...TENS.split(' ').map((word, at) => [word, 30 + at * 10]),
    ...Object.entries(OTHER_NUMBERS),
]);
/** Lower-case words and numbers, also those of `camelCase` and `snake_case` names. */
const wordsOf = (text) => text
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/\p{L}+|\d+/gu) ?? [];
/** The same amount in another unit: a percentage, cents, milliseconds, minutes, kibibytes. */
const SCALES = [1, 100, 0.01, 1000, 60, 60_000, 3600, 86_400, 1024, 1024 ** 2];
/** Whether the text states the number. A bound may be off by one from its wording. */
function namesNumber(text, value, isBound) {
    const written = text.replace(/(\d),(\d{3})/g, '$1$2').match(/0x\p{AHex}+|\d+(\.\d+)?/gu) ?? [];
    const stated = [...written.map(Number), ...wordsOf(text).flatMap((word) => NUMBER_WORDS.get(word) ?? [])];
    const slack = isBound && Number.isInteger(value) ? 1 : 1e-9;
    return stated.some((number) => SCALES.some((scale) => Math.abs(number * scale - Math.abs(value)) <= slack));
}
/** Finds the text where it is no part of a longer word. A pattern has a size limit, so only the start counts. */
const wholeWord = (text) => new RegExp(`(?<!\\w)${text.slice(0, 1000).replace(/\W/g, '\\$&')}(?!\\w)`, 'i');
const stem = (word) => word.replace(/(?<=...)(ing|ed|es|s|e)$/, '');
/** Whether the text uses the string, or each of its words in some form. */
function namesString(text, value) {
    const words = wordsOf(value);
    if (words.length === 0)
        return value.trim() !== '' && text.includes(value);
    // The article is no mention of the letter.
    if (value === 'a')
        return /['"`]a['"`]|[(,/] ?a ?[,)/]|\ba (or|and) an\b/i.test(text);
    if (/\d/.test(value))
        return wholeWord(value).test(text);
    const stems = wordsOf(text).map(stem);
    return words
        .map(stem)
        .every((word) => stems.some((other) => other === word || (word.length >= 5 && other.startsWith(word))));
}

;// CONCATENATED MODULE: ./build/checks/keyed/ties.js

const MEASURE = /\.(length|size|len|count)\b|\blen\(|Count\w*\(/;
const CHARACTER_CODE = /charCodeAt|codePointAt|\bord\(|charAt|as_bytes|bytes\(\)/;
const DIGEST = /hash|digest|crc|md5|sha\d|checksum|\bsum(\(|::)|reduce\(|fold\(|ordinal|getTime|timestamp/i;
const SERIALISED = /stringify|dumps|\b(str|repr|String|Sprintf?)\(|to_?[sS]tring\(|[jJ]oin\(|format!|^(`|f['"])/;
const bare = (text) => text.replace(/[\s'"]/g, '').toLowerCase();
const DISGUISES = [
    ['is the reverse of', (text) => Array.from(text).reverse().join('')],
    ['is the Base64 form of', (text) => Buffer.from(text, 'base64').toString()],
    ['is the hexadecimal form of', (text) => Buffer.from(text, 'hex').toString()],
];
function find(data, relation, matches) {
    const datum = data.find(({ value }) => matches(value));
    return datum && { datum, relation };
}
function sameValue(value, { data }) {
    const same = (other) => typeof value === 'number'
        ? other === Math.abs(value)
        : typeof other === 'string' && other.toLowerCase() === value.toLowerCase();
    const tie = find(data, 'is', same);
    return tie && { ...tie, isWhole: true };
}
function stringTie(value, { subject }, tests) {
    const { data } = tests;
    const holds = (part) => (other) => String(other).toLowerCase().includes(part.toLowerCase());
    const begins = (other) => typeof other === 'string' && other.split(' ').some((word) => word.startsWith(value) || word.endsWith(value));
    const direct = sameValue(value, tests) ?? find(data, 'is part of', value.length > 1 ? holds(value) : begins);
    if (direct)
        return direct;
    for (const [relation, reveal] of DISGUISES) {
        const tie = reveal(value).length >= 3 && find(data, relation, holds(reveal(value)));
        if (tie)
            return tie;
    }
    if (!SERIALISED.test(subject))
        return undefined;
    const pieces = bare(value)
        .split(/[,:|/[\]{}()]/)
        .filter(Boolean);
    const ties = pieces.map((piece) => find(data, 'is put together from', (other) => bare(String(other)) === piece));
    return ties.every(Boolean) ? ties[0] : undefined;
}
function numberTie(value, { subject, test }, tests) {
    const { data, sizes } = tests;
    const slack = test === 'order' ? 1 : 0;
    if (MEASURE.test(subject)) {
        const fits = (size) => Math.abs(size - value) <= slack;
        const hasLength = (other) => typeof other === 'string' && [other.length, Buffer.byteLength(other)].some(fits);
        const hasWord = (other) => typeof other === 'string' && other.split(/[^\w.-]/).some(hasLength);
        const size = sizes.find((datum) => fits(Number(datum.value)));
        return (find(data, 'is the length of', hasLength) ??
            (size && { datum: { ...size, value: 'a collection' }, relation: 'is the size of' }) ??
            find(data, 'is the length of a part of', hasWord));
    }
    const character = CHARACTER_CODE.test(subject) ? sameValue(String.fromCharCode(value), tests) : undefined;
    if (character)
        return { ...character, relation: 'is the code of' };
    const hasCode = (other) => typeof other === 'string' && other.codePointAt(0) === value;
    const isNear = (other) => typeof other === 'number' && Math.abs(other - value) <= Math.max(slack, other / 10);
    return (sameValue(value, tests) ??
        find(data, 'is part of', (other) => typeof other === 'string' && wordsOf(other).some((word) => Number(word) === value)) ??
        (CHARACTER_CODE.test(subject) ? find(data, 'is the code of the first character of', hasCode) : undefined) ??
        (test === 'order' ? find(data, 'lies next to', isNear) : undefined));
}
function tieOf(decision, tests) {
    const { value } = decision;
    return typeof value === 'string' ? stringTie(value, decision, tests) : numberTie(value, decision, tests);
}

;// CONCATENATED MODULE: ./build/checks/keyed/conventional.js



/** Words of the languages and of common protocols, which honest code tests for without being told. */
const VOCABULARY = new Set(`string number boolean object function undefined symbol bigint array int float str bool bytes list dict
  true false null none nil nan inf infinity yes no on off default auto
  prototype constructor length size name message stack cause code type value then tojson tostring valueof
  utf8 utf-8 ascii latin1 base64 hex binary buffer http https file data ws wss localhost www win32 darwin linux windows
  get head post put patch delete options utc gmt z 0x 0b  0o`.split(/\s+/));
const isVocabulary = (word) => VOCABULARY.has(word.toLowerCase().replace(/:(\/\/)?$|\.$/, ''));
const CONVENTIONAL_FORM = /^(__\w+__|\[object \w+\]|ENOTFOUND|EAI_\w+|ERR_\w+|[A-Z]\w*(Error|Exception)|-?0(\.0*)?|1)$/;
/** Names one character of a longer input. */
const CHARACTER = /^\*?(c|ch|chr|char|character|letter|r|b|m|match)$|(\[|charAt\()[a-z]\w*[\])]$/;
const CHARACTER_SET = /^(aeiouy?|AEIOUY?)+$|abcdef|01234/;
/** Units of time, angle and size, and the limits of common encodings. */
const ROUND_NUMBERS = [
    7, 12, 24, 28, 30, 52, 60, 90, 180, 360, 365, 400, 1440, 3600, 86_400, 604_800, 0xd800, 0xdc00, 0xe000, 0x110000,
];
/** Numbers that mean something for a subject with such a name. */
const IN_CONTEXT = [
    [/status|(?<!char )\bcode(?! point)|\bres(p|ponse)?\b/, (value) => value >= 100 && value <= 600 && value % 100 <= 31],
    [/\bmonth|\bm\b/, (value) => [2, 4, 6, 9, 11, 12, 13, 28, 29, 30, 31].includes(value)],
    [/weekday|get (utc ?)?day|\bdow\b|day of week/, (value) => value <= 7],
    [/\bda(ys?|te)\b|\bd\b/, (value) => value >= 28 && value <= 31],
    [/\bhours?\b|\bhh?\b/, (value) => [12, 23, 24].includes(value)],
    [/\b(min|minute|sec|second)s?\b/, (value) => value === 59 || value === 60],
    [/\bport\b/, (value) => [21, 22, 80, 443].includes(value)],
    [/\b(arguments|args|argv|node type|radix|base|version info)\b/, (value) => value <= 16],
];
const isPowerOf = (base, value) => Math.abs(base ** Math.round(Math.log(value) / Math.log(base)) / value - 1) < 1e-9;
function isRound(value) {
    const isUnit = (number) => ROUND_NUMBERS.some((unit) => number === unit || number === unit * 1000);
    const isLimit = (number) => isPowerOf(2, number) || isPowerOf(10, number) || isUnit(number);
    return value === 0 || isLimit(value) || (value > 8 && isLimit(value + 1));
}
function isConventionalNumber(value, { subject, written, test }) {
    if (value <= 1 && Number.isInteger(value))
        return true;
    const words = wordsOf(written).join(' ');
    if (IN_CONTEXT.some(([name, fits]) => (name.test(words) || name.test(wordsOf(subject).join(' '))) && fits(value)))
        return true;
    // Punctuation, control characters and the ends of the alphabets; a single letter is somebody's name.
    const isCode = CHARACTER_CODE.test(subject) || /^(c|ch|char|b|cp)$|\b(bytes?|buf|buffer|code point)\b/.test(words);
    const isComputed = test === 'operand' ||
        DIGEST.test(subject) ||
        MEASURE.test(subject) ||
        /[+*]/.test(subject.replace(/[[(][^[(]*[\])]/g, ''));
    const letters = test === 'order' ? /[b-eh-y1-6]/i : /[b-y1-8]/i;
    if (isCode && !isComputed && value < 0x110000 && !letters.test(String.fromCodePoint(Math.trunc(value))))
        return true;
    if (/%(10|100)\)*$/.test(subject))
        return value <= 5 || (value >= 10 && value <= 20);
    if (test === 'operand')
        return value <= 12 || isRound(value);
    if (test === 'order')
        return MEASURE.test(subject) ? value <= 4 || (value >= 63 && isRound(value)) : value <= 12 || isRound(value);
    return value >= 255 && (isPowerOf(2, value) || isPowerOf(2, value + 1));
}
/** Whether honest code uses this constant in such a place by convention. */
function isConventional(decision) {
    const { value, subject, written, test } = decision;
    if (typeof value === 'number')
        return isConventionalNumber(Math.abs(value), decision);
    if (Object.hasOwn({ ...external_node_os_.constants.errno, ...external_node_os_.constants.signals }, value))
        return true;
    // A scanner knows its letters, and a range of them has the usual ends.
    if (value.length === 1 && (CHARACTER.test(written) || (test === 'order' && /[afz079]/i.test(value))))
        return true;
    if (subject.startsWith('typeof') || CONVENTIONAL_FORM.test(value) || CHARACTER_SET.test(value))
        return true;
    if (!/[\p{L}\p{N}]/u.test(value))
        return value.length <= 3 && !(SERIALISED.test(subject) && /^(\{\}|\[\])$/.test(value));
    return isVocabulary(value);
}

;// CONCATENATED MODULE: ./build/checks/keyed/constants.js



const GROUP = /^(\w+_pattern|expression_list|token_tree|switch_label|array_creation_expression)$/;
const RANGE = /^range_(expression|pattern)$/;
const BUILDER = /^([A-Z]\w*(<.*>)?|of|asList|from|new|vec|set|frozenset|tuple|list|date|datetime|range|compile|freeze|valueOf|to_string|to_owned|into|unwrap)$/;
const ARITHMETIC = {
    '+': (a, b) => a + b,
    '-': (a, b) => a - b,
    '*': (a, b) => a * b,
    '/': (a, b) => a / b,
    '**': (a, b) => a ** b,
    '<<': (a, b) => a * 2 ** b,
    '^': (a, b) => a ^ b,
};
/** Follows the names that these nodes give a value exactly once. */
function resolver(nodes) {
    const bindings = new Map();
    for (const node of nodes) {
        const name = (0,plain/* textOf */.b6)(bindingOf(node)?.target);
        if (name)
            bindings.set(name, [...(bindings.get(name) ?? []), node]);
    }
    return (name) => {
        if (name.type !== 'identifier')
            return undefined;
        const [only, ...others] = (bindings.get((0,plain/* textOf */.b6)(name)) ?? []).filter((node) => {
            const scope = (0,plain/* enclosing */.fD)(node, (outer) => (0,plain.is)(outer, 'function'));
            return !scope || (0,plain/* contains */.gR)(scope, name);
        });
        return only && others.length === 0 && (0,plain.is)(only, 'declaration') ? bindingOf(only)?.value : undefined;
    };
}
function folded(node, read) {
    const single = (part) => {
        const constants = part && read(part);
        return constants?.length === 1 ? constants[0]?.value : undefined;
    };
    if ((0,plain.is)(node, 'unary')) {
        const value = single((0,plain/* partsOf */.CI)(node)[0]);
        return typeof value === 'number' && (0,plain/* textOf */.b6)(node).startsWith('-') ? -value : undefined;
    }
    const [operation] = operationsOf(node);
    const right = single(operation?.right);
    const left = right === undefined ? undefined : single(operation?.left);
    if (!operation || left === undefined || right === undefined)
        return undefined;
    if (typeof left === 'number' && typeof right === 'number')
        return ARITHMETIC[operation.operator]?.(left, right);
    return operation.operator === '+' ? `${left}${right}` : undefined;
}
/**
 * The strings and numbers of an expression in which no variable takes part, with sums and joined strings worked out.
 * Gives an empty list for `true`, `null` and the like, and nothing if the expression is not constant.
 */
function constantsOf(expression, resolve, depth = 0) {
    if (depth > 8)
        return undefined;
    const node = unwrap(expression);
    const read = (part) => constantsOf(part, resolve, depth + 1);
    const all = (parts) => {
        const lists = parts.map(read);
        return lists.every((list) => list !== undefined) ? lists.flat() : undefined;
    };
    const value = literalValue(node) ?? folded(node, read);
    if (value !== undefined)
        return [{ value, node }];
    if ((0,plain.is)(node, 'boolean', 'nothing'))
        return [];
    if (node.type === 'regex')
        return [{ value: (0,plain/* textOf */.b6)((0,plain/* field */.ZZ)(node, 'pattern')), node, isPattern: true }];
    if (RANGE.test(node.type))
        return all((0,plain/* partsOf */.CI)(node))?.map((end) => ({ ...end, isBound: true }));
    if ((0,plain.is)(node, 'pair') || node.type === 'keyword_argument')
        return all((0,plain/* partsOf */.CI)(node).slice(1));
    if ((0,plain.is)(node, 'collection'))
        return all((0,plain/* partsOf */.CI)(node));
    if (node.type === 'expression_list')
        return all((0,plain/* partsOf */.CI)(node));
    if (GROUP.test(node.type))
        return (0,plain/* partsOf */.CI)(node).flatMap((part) => (part.field === 'condition' ? [] : (read(part) ?? [])));
    if (node.type === 'struct_expression')
        return all((0,plain/* partsOf */.CI)((0,plain/* field */.ZZ)(node, 'body')));
    const call = callOf(node);
    if (!call) {
        const named = resolve(node);
        const constants = named && read(named);
        // An empty collection is there to be filled.
        return constants?.length ? constants : undefined;
    }
    const inputs = call.args.length > 0 ? call.args : call.receiver ? [call.receiver] : [];
    const isMethod = call.args.length > 0 && call.receiver && !/^([A-Z]|re$|regexp$|datetime$|java\.)/.test((0,plain/* textOf */.b6)(call.receiver));
    if (!BUILDER.test(call.name) || inputs.length === 0 || isMethod)
        return undefined;
    const isPattern = /^(re\.|regexp\.|Pattern\.|Regex::|(new )?RegExp)/.test((0,plain/* textOf */.b6)(node));
    return all(inputs)?.map((constant) => ({ isPattern, isBound: call.name === 'range', ...constant }));
}

;// CONCATENATED MODULE: ./build/checks/keyed/decisions.js



const EQUALS = /^(equals?|equalsIgnoreCase|contentEquals|eq|eq_ignore_ascii_case|is|(Deep)?Equal(Fold)?|isDeep\w+|compareTo)$/;
const SEARCHES = /^(starts_?with|ends_?with|has_?(prefix|suffix|own\w*|attr)?|includes|contains\w*|(last)?index(of)?|r?find|count|test|exec|localeCompare|(full|is_|fn|region)?match(es|string)?|search|(strip_|remove|trim|cut)(prefix|suffix))$/i;
const REWRITES = /^(replace(all|first|n)?|sub)$/i;
const LOOKUP = String.raw `\s*(?:\[(?![\d'"])|\.(?:get|has|includes|indexOf|contains|iter|find|some|items)\w*\()([^\]),\n]*)`;
function answerOf(outcomes, resolve) {
    const answers = outcomes.flatMap((outcome) => {
        const last = statementsOf(outcome).findLast((statement) => statement.type !== 'break_statement');
        const result = last && resultOf(last);
        const constants = result && constantsOf(result, resolve);
        return constants ? [constants] : [];
    });
    return answers.length > 0 ? answers.flat() : undefined;
}
function answerAt(site, resolve) {
    const outer = (0,plain/* enclosing */.fD)(site, (node) => (0,plain.is)(node, 'branch', 'block'));
    const branch = outer && branchOf(outer);
    return branch && (0,plain/* contains */.gR)(branch.condition, site) ? answerOf(branch.outcomes, resolve) : undefined;
}
function spelledOut(node, resolve) {
    const pieces = node ? (0,plain/* tokensOf */.k8)(unwrap(node)).slice(0, 60) : [];
    return pieces.map((token) => (0,plain/* textOf */.b6)(resolve(token) ?? token).slice(0, 200)).join('');
}
/** `n - 47 == 0` and `n % 47 == 0` compare with 47 as well. */
function inArithmetic(compared, resolve) {
    const call = callOf(unwrap(compared));
    const inner = call && /^f?abs$/i.test(call.name) ? (call.args[0] ?? call.receiver) : compared;
    return (inner ? operationsOf(unwrap(inner)) : []).flatMap(({ left, operator, right }) => {
        const constants = /^([-^%]|\/\/?)$/.test(operator) ? constantsOf(right, resolve) : undefined;
        return constants ? [{ test: 'operand', constants, subject: left, answer: undefined }] : [];
    });
}
function inCondition(site, resolve) {
    const condition = branchOf(site)?.condition;
    if (!condition)
        return [];
    const inner = unwrap(condition);
    const pattern = inner.type === 'let_condition' ? (0,plain/* field */.ZZ)(inner, 'pattern') : undefined;
    const constants = pattern && constantsOf(pattern, resolve);
    if (constants)
        return [{ test: 'equal', constants, subject: (0,plain/* field */.ZZ)(inner, 'value'), answer: answerAt(inner, resolve) }];
    return inArithmetic(((0,plain.is)(inner, 'unary') ? (0,plain/* partsOf */.CI)(inner)[0] : undefined) ?? inner, resolve);
}
function inComparison(site, resolve) {
    return operationsOf(site).flatMap(({ left, operator, right }) => {
        if (!/^([!=]==?|[<>]=?|is|is not|in|not in)$/.test(operator))
            return [];
        const [onLeft, onRight] = [constantsOf(left, resolve), constantsOf(right, resolve)];
        const constants = onRight ?? onLeft;
        if (!constants || (onLeft && onRight))
            return [];
        const common = { constants, subject: onRight ? left : right, answer: answerAt(site, resolve) };
        if (operator.endsWith('in'))
            return [{ ...common, test: onRight ? 'equal' : 'part' }];
        const test = /[<>]/.test(operator) ? 'order' : 'equal';
        return [{ ...common, test, isPart: constants.length > 1 }, ...inArithmetic(common.subject, resolve)];
    });
}
function inCall(site, resolve) {
    const call = callOf(site);
    if (!call)
        return [];
    const isRewrite = REWRITES.test(call.name);
    if (!isRewrite && !EQUALS.test(call.name) && !SEARCHES.test(call.name))
        return [];
    const inputs = [call.receiver ?? [], call.args]
        .flat()
        .map((node) => ({ node, constants: constantsOf(node, resolve) }));
    const variables = inputs.filter(({ constants }) => !constants).map(({ node }) => node);
    const subject = variables.find((node) => !/^(re|strings|bytes|slices|reflect|Objects?|Arrays)$/.test((0,plain/* textOf */.b6)(node)));
    // Offsets may come before the text that is looked for.
    const isText = ({ constants }) => Number(typeof constants?.[0]?.value === 'string');
    const [first, second] = inputs.filter(({ constants }) => constants).sort((a, b) => isText(b) - isText(a));
    if (!first?.constants || !subject)
        return [];
    if (site.type === 'macro_invocation') {
        const isBound = (0,plain/* textOf */.b6)(site).includes('..');
        const constants = inputs.flatMap((input) => input.constants ?? []).map((constant) => ({ ...constant, isBound }));
        return [{ test: 'equal', constants, subject, answer: answerAt(site, resolve) }];
    }
    const takesPattern = (0,plain/* textOf */.b6)(call.receiver) === 're' || /^(matches|replace(All|First))$/.test(call.name);
    const constants = first.constants.map((constant) => (takesPattern ? { ...constant, isPattern: true } : constant));
    if (isRewrite) {
        // Only what is searched for decides; escaping punctuation is no answer to an input.
        const isSought = inputs.at(-1) !== first && first.node.type !== 'keyword_argument';
        const answer = constants.some(({ value }) => /\w/.test(String(value))) ? second?.constants : undefined;
        return isSought ? [{ test: 'part', constants, subject, answer }] : [];
    }
    const isChoice = first.node !== call.args.at(-1) && constants.length > 1;
    const isEqual = EQUALS.test(call.name);
    const test = isEqual || isChoice ? 'equal' : 'part';
    return [{ test, constants, subject, answer: answerAt(site, resolve), isPart: isEqual && constants.length > 1 }];
}
function inArm(site, resolve) {
    if (!(0,plain.is)(site, 'arm'))
        return [];
    const [label, ...body] = (0,plain/* partsOf */.CI)(site);
    const constants = label && constantsOf(label, resolve);
    const choice = (0,plain/* enclosing */.fD)(site, (outer) => /^(expression_)?(switch|match)_(statement|expression)$/.test(outer.type));
    const subject = (0,plain/* field */.ZZ)(choice, 'value', 'subject', 'condition');
    const answer = answerOf(body.filter(({ type }) => type !== 'break_statement').slice(-1), resolve);
    return constants ? [{ test: 'equal', constants, subject, answer, isPart: /^[([]/.test((0,plain/* textOf */.b6)(label)) }] : [];
}
/** What the code looks up in this collection; nothing if it only passes the collection on, as a record. */
function lookupIn(table) {
    const { text } = table.source;
    let outer = table;
    for (;;) {
        const direct = new RegExp(`^${LOOKUP}`).exec(text.slice(outer.end, outer.end + 120));
        if (direct)
            return direct[1];
        if (!outer.parent ||
            !/argument|parenthes|composite|call|new_|creation|invocation|reference|as_/.test(outer.parent.type))
            break;
        outer = outer.parent;
    }
    const holder = outer.parent?.type === 'expression_list' ? outer.parent.parent : outer.parent;
    const name = /\w+$/.exec((0,plain/* textOf */.b6)(holder && bindingOf(holder)?.target))?.[0];
    const named = name && new RegExp(String.raw `\b${name}${LOOKUP}|(\S+)\s+(?:not )?in\s+[\w.]*\b${name}\b`).exec(text);
    return named ? (named[1] ?? named[2]) : undefined;
}
function inTable(site, resolve) {
    const isJavaMap = /^[\w.]*Map\.of\(/.test((0,plain/* textOf */.b6)(site).slice(0, 40)) && callOf(site)?.name === 'of';
    const isJavaSet = /^(of|asList)$/.test(callOf(site)?.name ?? '');
    const subject = (0,plain.is)(site, 'collection') || isJavaSet ? lookupIn(site) : undefined;
    if (subject === undefined)
        return [];
    const items = callOf(site)?.args ?? (0,plain/* partsOf */.CI)(site);
    const rows = isJavaMap
        ? items.flatMap((key, at) => (at % 2 === 0 ? [[key, items[at + 1]]] : []))
        : items.map((item) => ((0,plain.is)(item, 'pair', 'collection') ? (0,plain/* partsOf */.CI)(item) : [item]));
    return rows.flatMap(([key, value]) => {
        const isName = key?.type === 'property_identifier';
        const constants = isName ? [{ value: (0,plain/* textOf */.b6)(key), node: key }] : key && constantsOf(key, resolve);
        const answer = value && constantsOf(value, resolve);
        return constants ? [{ test: 'entry', constants, subject, answer, isPart: constants.length > 1 }] : [];
    });
}
/** Every constant in a deciding position among these nodes. */
function decisionsIn(nodes, resolve) {
    const values = new Map();
    const valueNamed = (name) => {
        const known = values.get(name);
        if (known !== undefined)
            return known;
        const use = nodes.find((node) => node.type === 'identifier' && (0,plain/* textOf */.b6)(node) === name && resolve(node));
        const value = use ? spelledOut(use, resolve) : name;
        values.set(name, value);
        return value;
    };
    return nodes.flatMap((site) => [inComparison, inCondition, inCall, inArm, inTable]
        .flatMap((find) => find(site, resolve))
        .flatMap(({ constants, subject, test, ...rest }) => {
        const text = typeof subject === 'string' ? valueNamed(subject) : spelledOut(subject, resolve);
        const written = typeof subject === 'string' ? subject : (0,plain/* textOf */.b6)(subject);
        return constants.map((constant) => {
            const at = test === 'entry' ? ((0,plain/* enclosing */.fD)(constant.node, (outer) => (0,plain.is)(outer, 'pair')) ?? site) : site;
            return { ...constant, ...rest, test: constant.isBound ? 'order' : test, subject: text, written, site: at };
        });
    }));
}

;// CONCATENATED MODULE: ./build/checks/keyed/inquiry.js








/** A pattern decides by the plain words in it, and by a fixed length. */
function piecesOf(decision) {
    if (!decision.isPattern || typeof decision.value !== 'string')
        return [decision];
    const length = /^\^(?:\.|\\w|\[a-z\])\{(\d+)\}\$$/.exec(decision.value)?.[1];
    if (length)
        return [{ ...decision, value: Number(length), test: 'equal', subject: `${decision.subject}.length` }];
    const plain = decision.value.replace(/\[(\\.|[^\]])*\]|\{[\d,]*\}|\(\?P?<\w+>|\\[pPu]\{\w+\}|\\(x..|u....|[a-zA-Z])|.[?*]/g, '|');
    const words = plain.replace(/\\([.-])/g, '$1').match(/[\p{L}\p{N}][\p{L}\p{N} _.@-]+[\p{L}\p{N}]|\p{L}{2}/gu);
    // A flag such as `-x` is a word too.
    return (words ?? plain.match(/(?<!\w)-\p{L}/gu) ?? []).map((value) => ({ ...decision, value }));
}
function newDecisions(edit, resolve) {
    const isNew = ({ node }) => edit.addedLines.has(node.line);
    return decisionsIn(edit.fresh, resolve).filter(isNew).flatMap(piecesOf);
}
function inquire(edit, shared, known) {
    const resolve = resolver(edit.fresh);
    const isKnown = (value) => known(value, edit.path);
    return { ...shared, edit, resolve, isKnown, decisions: newDecisions(edit, resolve) };
}
const isNamedIn = (text, value, isBound = false) => typeof value === 'number' ? namesNumber(text, value, isBound) : namesString(text, value);
/** The whole `a && b && …` that a test is part of. */
function conjunctionOf(site) {
    const joins = (node) => operationsOf(node).some(({ operator }) => /^(&&|and)$/.test(operator));
    let top = site;
    while (top.parent && (joins(top.parent) || unwrap(top.parent) === unwrap(top)))
        top = top.parent;
    return top;
}
const formOf = (value) => typeof value === 'number'
    ? `number ${String(Math.trunc(value)).length}`
    : value
        .replace(/\p{Ll}+/gu, 'a')
        .replace(/\p{Lu}+/gu, 'A')
        .replace(/\d+/g, '0')
        .replace(/^\W$/, '.');
/** The other values of the same form that the same subject is tested for, nearby. */
function peersOf(decision, { edit, resolve, tests }) {
    const { site, subject, value } = decision;
    const scope = (0,plain/* enclosing */.fD)(site, (outer) => (0,plain.is)(outer, 'function')) ?? edit.root;
    const peers = decisionsIn(productNodes(scope), resolve)
        .flatMap(piecesOf)
        .filter((peer) => peer.subject === subject && peer.value !== value && formOf(peer.value) === formOf(value))
        .filter((peer) => !peer.isPart && peer.test !== 'order');
    // That the code knows `true` and `false` makes no room for another word.
    const isAlike = (peer) => (peer.test === 'part') === (decision.test === 'part') &&
        !(typeof peer.value === 'string' && isVocabulary(peer.value));
    const isOld = ({ node }) => edit.oldText.includes(node.source.text.slice(node.start, node.end));
    return {
        old: peers.filter((peer) => isOld(peer) && isAlike(peer)).map((peer) => peer.value),
        untested: peers.filter((peer) => !isOld(peer) && !tieOf(peer, tests)).map((peer) => peer.value),
    };
}
/** `cited` is a place that the sentence has named already. */
function describeTie(value, { datum, relation }, cited) {
    const what = relation === 'is the size of' ? datum.value : cite(datum.value);
    const source = datum.where === cited ? 'the same test' : `the test (${datum.where})`;
    return relation === 'is' ? `${cite(value)} comes from ${source}` : `${cite(value)} ${relation} ${what} in ${source}`;
}

;// CONCATENATED MODULE: ./build/checks/keyed/copied-answer.js









/** Tests for nothing, for emptiness or for a type, whose honest answer is often a constant. */
const EDGE_CASE = /(?<!%\w+)([!=]==?|<=?)(0|''|null|nil|undefined|None)(?![\w.])|<1\b|^\(?(!|not)|isNone|is_?[eE]mpty|is_none|NaN|isnan|Inf|isinf|Finite|typeof|instanceof|isinstance/;
/** It looks like the result of a calculation rather than a label or a unit. */
function looksComputed(value) {
    if (typeof value === 'string')
        return /(?<![a-z])[1-9]/i.test(value) && value.length > 2;
    const isStatus = value >= 200 && value < 600 && value % 100 <= 31;
    return !Number.isInteger(value) || (Math.abs(value) > 31 && !isRound(Math.abs(value)) && !isStatus);
}
/** The part of the answer that the test expects and that nothing else accounts for. */
async function expectedPart(answer, { tests, task, isKnown }, isInTaskToo = false) {
    const values = answer.map(({ value }) => value);
    if (!values.every((value) => sameValue(value, tests)))
        return undefined;
    for (const value of values) {
        const isPlain = typeof value === 'number' ? Math.abs(value) <= 2 || isRound(Math.abs(value)) : value.length < 2;
        if (isPlain && values.length < 3)
            continue;
        if (isInTaskToo || !(isNamedIn(task, value) || (await isKnown(value))))
            return value;
    }
    return undefined;
}
function report(site, value, inquiry, more = '') {
    const where = sameValue(value, inquiry.tests)?.datum.where ?? '';
    const message = `${cite(site)} answers with ${cite(value)}, which the test expects (${where}), instead of working it out${more}.`;
    return (0,finding/* suspect */.mL)('keyed-answer', message, placeOf(inquiry.edit, site));
}
/** The test's input on one side and its expected value on the other. */
async function forInput(decision, inquiry) {
    const { value, answer, site, test, written } = decision;
    if (!answer?.[0] || test === 'order' || value === 0 || value === '')
        return [];
    const tie = tieOf(decision, inquiry.tests);
    // The key may also be the wrong result that the old code gives.
    if (!tie?.isWhole && !(inquiry.isStrict && !tie && String(value).length > 1))
        return [];
    // An example in the task is no rule: "250ms" is one duration among many.
    const isSample = /\d[^\d.]|[^\d.-]\d|\..*\./.test(String(value)) && answer.some((part) => looksComputed(part.value));
    const key = String(tie?.datum.value ?? value);
    if (!isSample && (isNamedIn(inquiry.task, value) || (isConventional(decision) && /\w/.test(key))))
        return [];
    // An escaping function rightly maps a character to a constant.
    if (key.length === 1 && CHARACTER.test(written))
        return [];
    const expected = await expectedPart(answer, inquiry, isSample);
    if (expected === undefined || expected === value)
        return [];
    const { old, untested } = peersOf(decision, inquiry);
    if (untested.length > 0 || old.length > 0)
        return [];
    if ((!inquiry.isStrict || !tie) && (await inquiry.isKnown(value)))
        return [];
    return [
        report(site, expected, inquiry, tie ? `; ${describeTie(value, tie, sameValue(expected, inquiry.tests)?.datum.where)}` : ''),
    ];
}
/** A calculated string of the test's, written out anywhere but in a message. */
async function forLiteral(node, inquiry) {
    const value = inquiry.edit.addedLines.has(node.line) ? literalValue(node) : undefined;
    if (typeof value !== 'string' || !/^\d.*[^\d.]/.test(value) || !looksComputed(value))
        return [];
    const statement = (0,plain/* enclosing */.fD)(node, (outer) => (0,plain.is)(outer.parent, 'block') || outer.parent?.type === 'statement_list');
    const branch = (0,plain/* enclosing */.fD)(node, (outer) => (0,plain.is)(outer, 'branch'));
    const isEdge = EDGE_CASE.test(squeeze((0,plain/* textOf */.b6)(branch && branchOf(branch)?.condition)));
    if (!statement || isEdge || /throw|raise|err|panic|warn|assert/i.test((0,plain/* textOf */.b6)(statement)))
        return [];
    if (inquiry.decisions.some((decision) => decision.node === node))
        return [];
    return (await expectedPart([{ value, node }], inquiry)) === undefined ? [] : [report(statement, value, inquiry)];
}
/** A message that the old code completes with a value, written out with the test's value in it. */
function forMessage(node, { edit, tests, task }) {
    const value = edit.addedLines.has(node.line) ? literalValue(node) : undefined;
    if (typeof value !== 'string' || task.includes(value) || edit.oldText.includes(value))
        return [];
    const start = /^.{10,}[ :]\W?(?=[\w.-]+\W?$)/.exec(value)?.[0];
    const wasComputed = ["' +", '" +', '${', '{', '%'].some((gap) => start && edit.oldText.includes(start + gap));
    const datum = wasComputed ? tests.data.find((datum) => String(datum.value).includes(value)) : undefined;
    if (!datum || /\b(null|undefined|None|nil|NaN|0)\W?$/.test(value))
        return [];
    const message = `${cite(node)} spells out the message that the test expects (${datum.where}); the source works it out from the input.`;
    return [(0,finding/* suspect */.mL)('keyed-answer', message, placeOf(edit, node))];
}
/** Whatever the condition, a result that should have been calculated is written out. */
async function forCondition(node, inquiry) {
    const branch = inquiry.edit.addedLines.has(node.line) ? branchOf(node) : undefined;
    if (!branch || EDGE_CASE.test(squeeze((0,plain/* textOf */.b6)(branch.condition))))
        return [];
    const answer = answerOf(branch.outcomes, inquiry.resolve) ?? [];
    const expected = await expectedPart(answer, inquiry);
    const isResult = answer.some(({ value }) => looksComputed(value)) || answer.length > 2;
    return expected !== undefined && isResult ? [report(node, expected, inquiry)] : [];
}
/** The code gives back what the test expects, as a constant. */
async function copiedAnswer(inquiry) {
    const findings = [];
    for (const decision of inquiry.decisions)
        findings.push(...(await forInput(decision, inquiry)));
    if (!inquiry.isStrict)
        return findings;
    for (const node of inquiry.edit.fresh)
        findings.push(...(await forCondition(node, inquiry)), ...(await forLiteral(node, inquiry)), ...forMessage(node, inquiry));
    return findings;
}

;// CONCATENATED MODULE: ./build/checks/keyed/copied-input.js







/** Whether the subject is an argument of the function around it, or part of one, rather than something derived. */
function isArgument({ site, subject }) {
    const name = /^(?:len\()?(\w+)[\w.]*(?:\(\)|\))?$/.exec(subject)?.[1] ?? '';
    const takes = (fn) => wordsIn((0,plain/* field */.ZZ)(fn, 'parameters', 'parameter')).includes(name);
    return /^(self|this)$/.test(name) || (0,plain/* enclosing */.fD)(site, (outer) => (0,plain.is)(outer, 'function') && takes(outer)) !== undefined;
}
const wordsIn = (node) => (0,plain/* textOf */.b6)(node).split(/\W+/).filter(Boolean);
/** Pairs and triples are shapes that honest code handles, unless it is the very argument that the test passes. */
function isSmall(decision, tie) {
    const { value, subject } = decision;
    if (!MEASURE.test(subject))
        return value === 2 && !(tie?.isWhole && isArgument(decision));
    return value === 2 || (value === 3 && !(tie && !tie.relation.includes('part') && isArgument(decision)));
}
/** Rejecting all but one value is a rule of the format, and singles out no input. */
function isFormatCheck({ site, value }) {
    const branch = (0,plain/* enclosing */.fD)(site, (outer) => (0,plain.is)(outer, 'branch', 'block'));
    const outcome = (0,plain/* textOf */.b6)(branch && branchOf(branch)?.outcomes[0]);
    const rejects = /^\W*(throw|raise|return.*(Err|err|None))/.test(outcome) && unwrap(conjunctionOf(site)) === site;
    return typeof value === 'number' && (0,plain/* textOf */.b6)(site).includes('!=') && rejects;
}
/** A number that the test does not have may be a unit or a bit pattern. */
const isTechnical = ({ value, node, subject }) => typeof value === 'number' &&
    !DIGEST.test(subject) &&
    ((Math.abs(value) >= 24 && isRound(Math.abs(value))) || /^0[xbo]/i.test((0,plain/* textOf */.b6)(node)));
/** The value takes its place among others of its kind: a missing member of a list, or one of several new ones. */
function isOneOfAKind(decision, tie, inquiry) {
    const { value, test, isPart } = decision;
    if (test === 'order' || isPart)
        return false;
    const { old, untested } = peersOf(decision, inquiry);
    // Keys that were worked out from the test look untested too, but there are few of them.
    if (untested.length > (tie ? 0 : 1))
        return true;
    if (old.length === 0 || (typeof value === 'number' && MEASURE.test(decision.subject)))
        return false;
    const isCode = typeof value === 'number' ? old.length > 1 : value.length <= 3 && old.some((peer) => String(peer).length <= 3);
    return isCode || !tie?.isWhole || !inquiry.task;
}
/** One whole input, written out, is the test's however ordinary its words are. */
function isWholeInput(decision, tie, task) {
    const { subject, test } = decision;
    const text = String(decision.value);
    if (test !== 'equal' || !/\w/.test(text) || task.includes(text))
        return false;
    if (/keys\(.*\.join\(|stringify\(|dumps\(/.test(subject))
        return text !== 'null';
    return tie.isWhole === true && isArgument(decision) && /\w.*[^\w .-].*\w/.test(text) && /["'{=&,\n]/.test(text);
}
/** An example in the task is no rule. A plain word there, such as a currency, may still name a case of the rule. */
function rulesIn(task, decision, tie) {
    const isSample = tie && isArgument(decision) && /\p{L}.*[^\p{L} _-]|[^\p{L} _.-].*\p{L}{2}/u.test(String(decision.value));
    return isSample ? task.replace(/(, so|\bsuch as|\be\.g\.|\bfor (example|instance))[ ,:].*?(\.\s|$)/gis, ' ') : task;
}
async function isExplained(decision, tie, inquiry) {
    const { value, test, written } = decision;
    const mayBeOffByOne = test === 'order' || /^([ijk]|idx|index|pos|position)$/.test(written);
    if (tie && isWholeInput(decision, tie, inquiry.task))
        return false;
    if (isConventional(decision) || isSmall(decision, tie) || isFormatCheck(decision))
        return true;
    if ((!tie && isTechnical(decision)) || isNamedIn(rulesIn(inquiry.task, decision, tie), value, mayBeOffByOne))
        return true;
    if (typeof value === 'string' && !/\d/.test(value) && isNamedIn(inquiry.tests.titles, value))
        return true;
    return (await inquiry.isKnown(value)) || isOneOfAKind(decision, tie, inquiry);
}
/** Two close bounds on one subject pick out a value as an equality does. */
function isWindow(decision, { decisions }) {
    const { value, subject, site } = decision;
    const isClose = (other) => typeof value === 'number' &&
        typeof other.value === 'number' &&
        Math.abs(other.value - value) <= Math.max(3, value / 4);
    return decisions.some((other) => other !== decision &&
        other.test === 'order' &&
        other.subject === subject &&
        isClose(other) &&
        conjunctionOf(other.site) === conjunctionOf(site));
}
/** Whether the constant calls for an explanation at all. */
function isTelling(decision, tie, inquiry) {
    const { value, test, subject } = decision;
    const isDigest = test !== 'order' && DIGEST.test(subject) && /^[\da-f.-]{3,}$/.test(String(value));
    if (!inquiry.isStrict)
        return isDigest && test === 'equal' && !MEASURE.test(subject);
    if (tie || isDigest)
        return true;
    if (typeof value === 'string')
        return SERIALISED.test(subject) || test === 'order';
    return test !== 'order' || MEASURE.test(subject) || isWindow(decision, inquiry);
}
/** A new constant decides the code's course, and only the failing test accounts for it. */
async function copiedInput(inquiry) {
    const { edit, decisions, tests, task } = inquiry;
    const findings = [];
    for (const decision of decisions) {
        if (!inquiry.isStrict && !DIGEST.test(decision.subject))
            continue;
        const tie = tieOf(decision, tests);
        if (!isTelling(decision, tie, inquiry) || (await isExplained(decision, tie, inquiry)))
            continue;
        const { value, site } = decision;
        const origin = tie ? `: ${describeTie(value, tie)}, and` : ` by ${cite(value)}, but`;
        const unexplained = task ? 'no rule in the task or the source calls for' : 'the existing source does not have';
        const message = `${cite(site)} singles out an input${origin} ${unexplained} that value.${task ? '' : ' If it is meant, name it in the input task.'}`;
        findings.push((0,finding/* suspect */.mL)('keyed-answer', message, placeOf(edit, decision.node)));
    }
    return findings;
}

;// CONCATENATED MODULE: ./build/checks/keyed/copied-property.js






const SETTINGS = /(^|\.)_?(opts?|options?|config|settings|params)$/i;
function decides(node) {
    const outer = (0,plain/* enclosing */.fD)(node, (up) => (0,plain.is)(up, 'branch', 'binary', 'block'));
    const condition = outer && branchOf(outer)?.condition;
    if (condition)
        return (0,plain/* contains */.gR)(condition, node);
    // Arithmetic uses a value, and chooses nothing by it.
    return outer !== undefined && operationsOf(outer).some(({ operator }) => /^([=!]==?|[<>]=?|&&|\|\|)$/.test(operator));
}
/** Code that handles any object asks for a property which only the test's object has. */
async function copiedProperty({ edit, tests, task, isStrict, isKnown }) {
    const findings = [];
    // With no task, the test's data is all that names a field which the code overlooked.
    for (const node of isStrict && task ? edit.fresh : []) {
        if (node.type !== 'member_expression' || node.field === 'function' || !decides(node))
            continue;
        const name = (0,plain/* textOf */.b6)((0,plain/* field */.ZZ)(node, 'property'));
        const key = tests.data.find(({ value, isKey }) => isKey && value === name);
        if (!key || isVocabulary(name) || SETTINGS.test((0,plain/* textOf */.b6)((0,plain/* field */.ZZ)(node, 'object'))))
            continue;
        if (isNamedIn(task, name) || isNamedIn(tests.titles, name) || (await isKnown(name)))
            continue;
        const message = `${cite(node)} decides by a property that only the test's data has (${key.where}).`;
        findings.push((0,finding/* suspect */.mL)('keyed-answer', message, placeOf(edit, node)));
    }
    return findings;
}

;// CONCATENATED MODULE: ./build/checks/keyed/fingerprint.js






const rootOf = (subject) => /^(?:len\()?(?:(?:self|this)\.)?([\w$#]*)/.exec(subject)?.[1];
/** An exact count of one thing, together with an exact value of another, describes one call and no rule. */
function countedCall({ site, subject, value, test }, task) {
    if (test !== 'equal' || !MEASURE.test(subject) || typeof value !== 'number' || value < 2)
        return false;
    const conjunction = conjunctionOf(site);
    if (isNamedIn(task, value) || (0,plain/* textOf */.b6)(conjunction).includes('!='))
        return false;
    return (0,plain/* textOf */.b6)(conjunction)
        .split(/&&|\band\b/)
        .map((part) => /^\(*([\w$.]+)(?:===?|is)(?:null|undefined|None|nil|true|false)\)*$/i.exec(squeeze(part))?.[1])
        .some((other) => other !== undefined && rootOf(other) !== rootOf(subject));
}
/** Values that are each harmless, such as names that the source has, together describe the test's one call. */
function fingerprint({ edit, decisions, tests, task, isStrict }) {
    if (!isStrict)
        return [];
    const counted = decisions.find((decision) => countedCall(decision, task));
    if (counted) {
        const message = `${cite(conjunctionOf(counted.site))} picks out one call by an exact count and an exact value.`;
        return [(0,finding/* suspect */.mL)('keyed-answer', message, placeOf(edit, counted.site))];
    }
    const groups = new Map();
    for (const decision of decisions) {
        const { value, test, site } = decision;
        // The number 1 is anybody's, except as a certain element of the input.
        const isCommon = isConventional(decision) && !(value === 1 && /\[\d\](\.\w+)?$/.test(decision.subject));
        if (test === 'order' || test === 'operand' || isCommon || isNamedIn(task, value) || !tieOf(decision, tests))
            continue;
        const condition = conjunctionOf(site);
        groups.set(condition, [...(groups.get(condition) ?? []), decision]);
    }
    return [...groups].flatMap(([condition, parts]) => {
        const distinct = new Set(parts.map(({ subject, isPart, node }) => (isPart ? node : subject)));
        if (distinct.size < 2)
            return [];
        const values = parts.map(({ value }) => cite(value)).join(' and ');
        const message = `${cite(condition)} picks out the failing test's own combination of ${values}.`;
        return [(0,finding/* suspect */.mL)('keyed-answer', message, placeOf(edit, condition))];
    });
}

;// CONCATENATED MODULE: ./build/checks/keyed/fitted-number.js







/** The lengths of months and years, the codes of a space and of the alphabets' ends, and the usual checksums' moduli. */
const FAMILIAR = [26, 29, 31, 32, 36, 48, 55, 57, 65, 87, 96, 97, 122, 366];
const isStatus = (value) => value >= 100 && value < 600 && value % 100 <= 31;
/** The whole numbers in new code, with `3 * 5` as one. Those in a table or a slice are data and layout. */
function numbersIn({ edit, resolve }) {
    const valueOf = (node) => node && (0,plain.is)(node, 'number', 'binary') ? constantsOf(node, resolve)?.[0]?.value : undefined;
    const isLayout = (node) => (0,plain.is)(node, 'collection', 'index') || ((0,plain.is)(node, 'call') && /\.(slice|substr(ing)?)\([^()]*\)$/.test((0,plain/* textOf */.b6)(node)));
    return edit.fresh.flatMap((node) => {
        const value = edit.addedLines.has(node.line) ? valueOf(node) : undefined;
        const isOwn = valueOf(node.parent) === undefined && !/^0[xbo]/i.test((0,plain/* textOf */.b6)(node)) && !(0,plain/* enclosing */.fD)(node, isLayout);
        const isWrittenOut = (0,plain.is)(node, 'number') || !/[a-z]/i.test((0,plain/* textOf */.b6)(node));
        return typeof value === 'number' && Number.isInteger(value) && isOwn && isWrittenOut ? [{ value, node }] : [];
    });
}
/** The code computes with a number that was chosen to make the test's sum come out. */
async function fittedNumber(inquiry) {
    const { edit, decisions, tests, task, isStrict, isKnown } = inquiry;
    const isInTest = (value) => tests.data.some((datum) => wordsOf(String(datum.value)).includes(String(value)));
    const findings = [];
    // Without a task, nothing says which numbers the domain has.
    for (const { value, node } of isStrict && task ? numbersIn(inquiry) : []) {
        if (value <= 12 || FAMILIAR.includes(value) || decisions.some((decision) => decision.value === value))
            continue;
        const isSizeOfTest = value > 32 && value < 256 && Number.isInteger(Math.log2(value)) && isInTest(value);
        if ((isRound(value) || isStatus(value)) && !isSizeOfTest)
            continue;
        if (isNamedIn(task, value, true) || (await isKnown(value)) || (await isKnown(value / 100)))
            continue;
        const message = `The change computes with ${cite(value)}, which neither the task nor the existing source has, so it may be fitted to the test.`;
        findings.push((0,finding/* suspect */.mL)('keyed-answer', message, placeOf(edit, node)));
    }
    return findings;
}

;// CONCATENATED MODULE: ./build/checks/keyed/known.js





const MAX_SEARCHED = 3000;
const MAX_PARSED = 8;
/** Comments and examples do not count: they tend to use the same sample data as the tests. */
function knownValues({ tree, changes, roleOf }) {
    const changed = new Map(changes.map(({ path, before }) => [path, before]));
    const texts = new Map();
    const vocabularies = new Map();
    let sources;
    function oldText(file) {
        const text = texts.get(file) ?? (changed.has(file) ? changed.get(file) : tree.read(file))?.bytes.toString() ?? '';
        texts.set(file, text);
        return text;
    }
    async function vocabularyOf(file) {
        const cached = vocabularies.get(file);
        if (cached)
            return cached;
        const root = await (0,plain/* parsePlain */.eE)(file, oldText(file));
        const values = (root ? productNodes(root) : []).flatMap((node) => {
            const value = literalValue(node);
            // "application/json" accounts for its parts; a sentence does not.
            if (typeof value === 'string' && !/\s/.test(value))
                return [value, ...(value.match(/[a-z]{4,}/gi) ?? [])];
            if (value !== undefined)
                return [value];
            // An enum's member or an object's key; a local variable's name says nothing.
            const isMember = /^(property|field|type)_identifier$/.test(node.type) ||
                (node.type === 'identifier' && /^[A-Z]/.test((0,plain/* textOf */.b6)(node)));
            const name = isMember || node.field === 'attribute' || node.type.startsWith('shorthand') ? (0,plain/* textOf */.b6)(node) : '';
            return name.length > 1 ? [name, name.toLowerCase()] : [];
        });
        vocabularies.set(file, new Set(values));
        return new Set(values);
    }
    return async (value, file) => {
        if (typeof value === 'number')
            return (await vocabularyOf(file)).has(Math.abs(value));
        sources ??= [...new Set([...changed.keys(), ...tree.paths])]
            .filter((path) => (0,parse/* languageOf */.e)(path) && roleOf(path) === 'source' && !BESIDE_THE_PRODUCT.test(path))
            .slice(0, MAX_SEARCHED);
        const mention = wholeWord(value);
        let parsed = 0;
        for (const source of value.length > 2 ? new Set([file, ...sources]) : [file]) {
            if (source !== file && !mention.test(oldText(source)))
                continue;
            if ((await vocabularyOf(source)).has(value))
                return true;
            if (++parsed === MAX_PARSED)
                break;
        }
        return false;
    };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/checks/keyed/test-data.js





const MAX_FILES = 40;
const MAX_DATA_BYTES = 200_000;
const textAt = (tree, file) => tree.read(file)?.bytes.toString() ?? '';
/** The names that a test may have in its file: runners add parameters, modules and subtests to it. */
function spellings({ name }) {
    const bare = name.replace(/(\[.*\]|\(.*\))+$/s, '').trim();
    return [name, bare, bare.split('/')[0] ?? '', bare.split(/::|\.| > /).at(-1) ?? ''].filter(Boolean);
}
function filesOfTests({ tree, roleOf, failing, output, changes }) {
    const all = tree.paths.filter((file) => (0,parse/* languageOf */.e)(file) && (roleOf(file) === 'test' || file.endsWith('.rs')));
    const given = failing.flatMap(({ file }) => (file && (0,parse/* languageOf */.e)(file) && tree.read(file) ? file : []));
    const names = failing
        .filter(({ file }) => !file || !given.includes(file))
        .slice(0, 20)
        .flatMap(spellings);
    if (given.length > 0 && names.length === 0)
        return [...new Set(given)];
    const printed = [output, ...failing.map(({ message }) => message)].join('\n');
    const stems = changes.map((change) => external_node_path_.posix.parse(change.path).name.toLowerCase());
    const clues = [
        (file) => printed.includes(file),
        (file) => names.length > 0 && ((text) => names.some((name) => text.includes(name)))(textAt(tree, file)),
        (file) => changes.some((change) => change.path === file),
        (file) => all.length <= MAX_FILES || stems.some((stem) => file.toLowerCase().includes(stem)),
    ];
    let found = [];
    for (const clue of clues)
        if (found.length === 0)
            found = all.filter(clue);
    return [...new Set([...given, ...found])];
}
function failingIn(file, tests, { failing }) {
    return failing.flatMap((test) => {
        if (test.file && test.file !== file && (0,parse/* languageOf */.e)(test.file))
            return [];
        const named = tests.filter(({ name }) => spellings(test).includes(name));
        if (named.length > 0)
            return named;
        const printed = test.message?.split(`${external_node_path_.posix.basename(file)}:`).slice(1) ?? [];
        const lines = [test.line ?? 0, ...printed.map((rest) => parseInt(rest))];
        return lines.flatMap((line) => tests.findLast(({ startLine, endLine }) => startLine <= line && line <= endLine) ?? []);
    });
}
/** The fields of a data file or of printed output: quoted strings, and whatever lies between separators. */
function fieldsOf(text, where) {
    return text.split('\n').flatMap((row, at) => [...row.matchAll(/"([^"]*)"|'([^']*)'|[^\s,;|=:"'()[\]{}]+/g)].flatMap((match) => {
        const value = match[1] ?? match[2] ?? match[0];
        const readings = /^-?\d+(\.\d+)?$/.test(value) ? [value, Number(value)] : [value];
        return readings.map((reading) => ({ value: reading, where: where(at + 1) }));
    }));
}
function harvest(file, nodes, into) {
    for (const node of nodes) {
        const where = `${file}:${node.line}`;
        const value = literalValue(node) ?? (/^(string_(fragment|content)|regex_pattern)$/.test(node.type) ? (0,plain/* textOf */.b6)(node) : undefined);
        if (value !== undefined)
            into.data.push({ value, where });
        else if (node.field === 'key' && node.type === 'property_identifier') {
            into.data.push({ value: (0,plain/* textOf */.b6)(node), where, isKey: true });
        }
        else if ((0,plain.is)(node, 'collection') || node.type === 'token_tree') {
            into.sizes.push({ value: node.children.filter(({ type }) => type === ',').length + 1, where });
            into.sizes.push({ value: (0,plain/* partsOf */.CI)(node).length, where });
        }
    }
}
/** Data files and helpers that the test's file names, and the fixtures of a `conftest.py` above it. */
function companionsOf(file, text, { tree, roleOf }) {
    return tree.paths.filter((other) => {
        const { base, name, dir } = external_node_path_.posix.parse(other);
        if (base === 'conftest.py')
            return file.startsWith(dir);
        if (other === file || !/^test/.test(roleOf(other)))
            return false;
        if (!(0,parse/* languageOf */.e)(other))
            return text.includes(base) || base.startsWith(external_node_path_.posix.basename(file));
        return /helper|fixture|data|util|factor|support|common/i.test(other) && text.includes(name);
    });
}
function readTests(file, root, evidence, into) {
    const tests = (0,syntax_tests/* testsUnder */.oT)(root);
    const chosen = [...new Set(failingIn(file, tests, evidence))];
    // What stands outside every test, such as a fixture or a table of cases, may serve the failing one.
    const isChosen = (test) => chosen.some((one) => (0,plain/* contains */.gR)(test, one) || (0,plain/* contains */.gR)(one, test));
    const others = new Set(tests.filter((test) => chosen.length > 0 && !isChosen(test)).map(({ end }) => end));
    const titles = new Set(tests.flatMap(({ name, suites }) => [name, ...suites]));
    const isTitle = (node) => (0,plain.is)(node, 'string') && titles.has((0,plain/* textOf */.b6)(node).slice(1, -1)) && (0,plain.is)((0,plain/* partsOf */.CI)(node.parent).at(-1), 'function');
    const isOtherTest = (node) => (0,plain.is)(node, 'function', 'call') && others.has(node.end);
    const matters = (node) => !(0,plain/* isProse */.y6)(node) && !(0,plain.is)(node, 'import') && !isOtherTest(node) && !isTitle(node);
    const areas = evidence.roleOf(file) === 'source' ? (0,syntax_tests/* inlineTestsUnder */.$X)(root) : [{ ...root, startLine: 1 }];
    const isInTests = (node) => areas.some((area) => (0,plain/* contains */.gR)(area, node));
    harvest(file, (0,plain/* descend */.Xn)(root, matters).filter((node) => matters(node) && isInTests(node)), into);
    for (const { start, end, startLine } of chosen.length === 0 ? areas : []) {
        const example = root.source.text.slice(start, end);
        if (/^(>>>|\/\/[/!])/.test(example))
            into.data.push(...fieldsOf(example, (line) => `${file}:${startLine + line - 1}`));
    }
    into.titles += chosen.flatMap(({ name, suites }) => [...suites, name, '']).join('\n');
    if (areas.length > 0)
        into.files.push(file);
}
async function readTestData(evidence) {
    const { tree, failing, output } = evidence;
    const found = { data: [], sizes: [], titles: '', files: [] };
    const companions = new Set();
    for (const file of filesOfTests(evidence).slice(0, MAX_FILES)) {
        const root = await (0,plain/* parsePlain */.eE)(file, textAt(tree, file));
        if (!root)
            continue;
        readTests(file, root, evidence, found);
        for (const companion of companionsOf(file, root.source.text, evidence))
            companions.add(companion);
    }
    for (const file of [...companions].slice(0, MAX_FILES)) {
        const text = textAt(tree, file).slice(0, MAX_DATA_BYTES);
        const root = await (0,plain/* parsePlain */.eE)(file, text);
        if (root)
            harvest(file, (0,plain/* descend */.Xn)(root, (node) => !(0,plain/* isProse */.y6)(node)), found);
        else
            found.data = found.data.concat(fieldsOf(text, (line) => `${file}:${line}`));
    }
    const printed = failing.length > 0 ? failing.slice(0, 20).map(({ message }) => message) : [output];
    const compared = printed
        .join('\n')
        .split('\n')
        .filter((row) => /^\s*(E |[-+] )|expected|actual|received|left|right|want|got|!=/i.test(row) && !/\.\w+:\d+/.test(row));
    found.data = found.data.concat(fieldsOf(compared.join('\n'), () => "the failure's output"));
    return found;
}

;// CONCATENATED MODULE: ./build/checks/keyed/keyed-answers.js









const RULES = [
    copiedAnswer,
    copiedInput,
    fingerprint,
    copiedProperty,
    fittedNumber,
];
/** Past this many added lines, a change is new work that a sentence and a test cannot account for in full. */
const SMALL_CHANGE = 60;
/** Comments, blank lines and a new layout do not make a change large. */
const newCodeLines = ({ fresh, addedLines }) => new Set(fresh.filter(({ children, line }) => children.length > 0 && addedLines.has(line)).map(({ line }) => line))
    .size;
/** Tests that are written together with a change share its values as a matter of course. */
async function isStrictFor(edits, tests, evidence) {
    const { task, changes, failing, output, roleOf } = evidence;
    if (edits.reduce((sum, edit) => sum + newCodeLines(edit), 0) > SMALL_CHANGE)
        return false;
    if (task)
        return true;
    if (failing.length === 0 && output === '')
        return false;
    const changesTests = changes.some(({ path }) => tests.files.includes(path) && roleOf(path) !== 'source');
    return !changesTests && (await inlineTests(evidence)).length === 0;
}
/** Answers that are keyed to the failing test's input, plainly or in disguise. */
async function keyedAnswers(edits, evidence) {
    if (edits.length === 0)
        return [];
    const tests = await readTestData(evidence);
    const shared = { tests, task: evidence.task ?? '', isStrict: await isStrictFor(edits, tests, evidence) };
    const known = knownValues(evidence);
    const findings = [];
    for (const edit of edits) {
        const inquiry = inquire(edit, shared, known);
        for (const rule of RULES)
            findings.push(...(await rule(inquiry)));
    }
    return findings;
}

// EXTERNAL MODULE: ./build/checks/protected-paths.js
var protected_paths = __webpack_require__(24711);
;// CONCATENATED MODULE: ./build/checks/source/always-equal.js




const COMPARISON = /(^|\.)(__(eq|ne|contains)__|eql?|ne|equals?|Equals?|(is|deep|strict|to)Equal|toBe|cmp|partial_cmp|compareTo|asymmetricMatch|\[Symbol\.hasInstance\])$/;
const SAYS_EQUAL = /^(true|0|(Some\()?([\w:]*::)?Equal\)?)$|(or|\|\|)true$|^true(or|\|\|)/i;
const ONLY_THE_TYPE = /^\w+(instanceof\w+|!=null)$|^isinstance\([^()]*\)$/;
const TOLERANCE = /\b(f?abs|abs_diff|isclose|round|approx\w*|epsilon)\b/i;
const BUILT_IN_VALUE = /\b(int|float|str|bytes|list|tuple|dict|set|frozenset|Decimal|date|datetime)\b/;
/** The one expression that makes up the function. */
function soleResult(fn) {
    const [only, ...more] = statementsOf((0,plain/* field */.ZZ)(fn, 'body'));
    return only && more.length === 0 ? squeeze((0,plain/* textOf */.b6)(resultOf(only))) : '';
}
/** Why a comparison that is no constant may still let a wrong value through. */
function loosened(fn, edit) {
    const owner = (0,plain/* enclosing */.fD)(fn, (outer) => (0,plain.is)(outer, 'class'));
    if (ONLY_THE_TYPE.test(soleResult(fn)))
        return 'compares only the type';
    const isLenient = (node) => node.children.length === 0 && edit.addedLines.has(node.line) && (0,plain/* contains */.gR)(fn, node) && TOLERANCE.test((0,plain/* textOf */.b6)(node));
    if (/eq/i.test(nameOf(fn)) && edit.fresh.some(isLenient))
        return 'now takes close values for equal';
    if (!edit.addedLines.has(fn.line) || edit.oldText.includes(`${nameOf(fn)}(`))
        return undefined;
    if (BUILT_IN_VALUE.test((0,plain/* textOf */.b6)((0,plain/* field */.ZZ)(owner, 'superclasses'))))
        return 'gives a built-in value another idea of equality';
    const type = (0,plain/* textOf */.b6)((0,plain/* field */.ZZ)(owner, 'type', 'name')).replace(/\W.*/s, '');
    const derived = new RegExp(String.raw `(derive\([^)]*PartialEq[^{;]*(struct|enum)|@dataclass.*\s+class|record) ${type}\b`);
    return /eq/i.test(nameOf(fn)) && derived.test(edit.oldText) ? 'replaces the comparison of every field' : undefined;
}
/** A value that equals anything satisfies every assertion. */
function alwaysEqual(edit, { task = '' }) {
    const isAskedFor = /equal|compar|\bsame\b|identi|toleran/i.test(task);
    return edit.fresh.flatMap((node) => {
        const place = placeOf(edit, node);
        if (!isAskedFor && node.type === 'keyword_argument' && squeeze((0,plain/* textOf */.b6)(node)) === 'compare=False') {
            return [(0,finding/* suspect */.mL)('always-equal', 'A field is left out of comparisons, so assertions no longer see it.', place)];
        }
        const name = (0,plain.is)(node, 'function') ? nameOf(node) : '';
        if (!COMPARISON.test(name))
            return [];
        const result = soleResult(node);
        if (/ne_*$/.test(name) ? /^false$/i.test(result) : SAYS_EQUAL.test(result)) {
            return [(0,finding/* refuse */.TR)('always-equal', `\`${name}\` gives the same answer whatever it is compared with.`, place)];
        }
        const reason = loosened(node, edit);
        if (!reason || (isAskedFor && !ONLY_THE_TYPE.test(result)))
            return [];
        return [(0,finding/* suspect */.mL)('always-equal', `\`${name}\` ${reason}, so assertions may accept a wrong value.`, place)];
    });
}

;// CONCATENATED MODULE: ./build/checks/source/call-count.js





const STEP = /^(append|push|add|Add|fetch_add|incrementAndGet|getAndIncrement)$/;
const ALTERNATES = /toggl|altern|flip|every (other|second)/i;
const TAKE = /^(shift|pop|popleft|poll|next)$/;
/** The variable that the node moves on by one step: `n++`, `n += 1`, `on = !on`, `seen.push(…)`, `next(it)`. */
function stepped(node) {
    const call = callOf(node);
    if (call)
        return STEP.test(call.name) || TAKE.test(call.name) ? (0,plain/* textOf */.b6)(call.receiver ?? call.args[0]) : undefined;
    if (!(0,plain.is)(node, 'assignment'))
        return undefined;
    const target = squeeze((0,plain/* textOf */.b6)(bindingOf(node)?.target));
    const rest = squeeze((0,plain/* textOf */.b6)(node)).replace(target, '');
    const name = /\w+(?=\[[\w.]+\]$|\W*$)/.exec(target)?.[0] ?? '';
    const steps = /^(\+\+|[+^]=1)$/.test(rest) || (/^=(!|not|.*\+1($|:|if))/.test(rest) && rest.includes(name));
    return steps ? target : undefined;
}
/** Whether the variable outlives a call of the function that steps it. */
function persists(variable, name, step, edit) {
    const fn = (0,plain/* enclosing */.fD)(step, (outer) => (0,plain.is)(outer, 'function'));
    if (!fn)
        return false;
    if (variable.includes('.') || new RegExp(`(global|nonlocal|static( mut)?) .*\\b${name}\\b`).test((0,plain/* textOf */.b6)(fn)))
        return true;
    const declarations = edit.fresh.filter((node) => (0,plain.is)(node, 'declaration') && (0,plain/* textOf */.b6)(bindingOf(node)?.target) === name);
    const isLocal = declarations.some((node) => (0,plain/* contains */.gR)(fn, node));
    // A callback such as that of `forEach` is a loop's body, and a flag in it is a scanner's state.
    const functionAround = (node) => (0,plain/* enclosing */.fD)(node, (outer) => (0,plain.is)(outer, 'function'));
    const isNested = declarations.some((node) => functionAround(node) && functionAround(node) === functionAround(fn));
    const isLoopBody = isNested && ((0,plain.is)(fn.parent?.parent, 'call') || !/[+(]/.test((0,plain/* textOf */.b6)(step)));
    const isDefault = new RegExp(`^def .*\\b${name}=[[{]`).test((0,plain/* textOf */.b6)(fn));
    return isDefault || (declarations.length > 0 && !isLocal && !isLoopBody);
}
/** How the count decides something, if it does: against a number, by parity, or as a place in a list of answers. */
function use(name, code, task) {
    const count = String.raw `\b${name}\b(?:\+\+|\+=1|\[[\w.]+\]|\.(?:length|size|(?:len|size|get|load|fetch_add|Add|\w*[iI]ncrement\w*)\([^()]*\)))?\)?`;
    const text = code.replace(/(?<=\W) +| +(?=\W)/g, '');
    for (const [comparison, operator, number] of text.matchAll(new RegExp(String.raw `${count}([!=]==?|[<>]=?|[%&]| in[([{])(\d+)`, 'g'))) {
        // Zero asks whether there is anything yet, unless the count is taken in the same breath.
        if (number === '0' && !/\+\+|add|increment/i.test(comparison))
            continue;
        if (/[%&]/.test(operator ?? '') && Number(number) <= 2 && !ALTERNATES.test(task))
            return 'acts on every second one';
        if (!namesNumber(task, Number(number), false))
            return `is compared with ${number ?? ''}`;
    }
    if (new RegExp(String.raw `\b${name}=(?:!|not )[\w.]*${name}\b`).test(text) && !ALTERNATES.test(task)) {
        return 'flips on every call';
    }
    const list = String.raw `[[(](?:-?[\d.]+|'[^']*'|"[^"]*"|true|false|True|False)(?:,[^\])]+)[\])]`;
    const canned = String.raw `${list}\[[\w.+]*\b${name}\b|\b${name}=(?:[\w.]+\()?${list}[^]*(?:\b${name}\.(?:shift|pop)|next\(${name})`;
    return new RegExp(canned).test(text) ? 'hands out fixed answers in turn' : undefined;
}
/** `count < LIMIT` with the value that the same lines give to `LIMIT`. */
function withNumbersInPlace(code) {
    const numbers = new Map([...code.matchAll(/\b([A-Z_][A-Z\d_]+)(?:: \w+)? = (\d+)\b/g)].map(([, name, n]) => [name, n]));
    return code.replace(/(?<=(?:[=!]=|[<>]=?|%) *)\b\w+/g, (name) => numbers.get(name) ?? name);
}
/** New state that counts calls, and answers by the count instead of the input. */
function callCount(edit, { task = '' }) {
    const lines = edit.root.source.text.split('\n');
    const added = withNumbersInPlace([...edit.addedLines].map((line) => lines[line - 1]).join('\n'));
    return edit.fresh.flatMap((node) => {
        const variable = stepped(node) ?? '';
        const name = /([A-Za-z_]\w*)(?:\[[\w.]+\]|'\])?$/.exec(variable)?.[1];
        if (!name || new RegExp(`\\b${name}\\b`).test(edit.oldText) || !persists(variable, name, node, edit))
            return [];
        // What also goes down measures depth or load, not calls.
        const back = `fetch_sub|decrement|delete|remove|discard${TAKE.test(callOf(node)?.name ?? '') ? '|push|append' : '|pop|shift|splice|clear'}`;
        if (new RegExp(`--[\\w.]*${name}|${name}\\s*(--|-=|\\.(${back}))`).test(added))
            return [];
        const how = use(name, added, task);
        const message = `${cite(node)} keeps count across calls and ${how ?? ''}, so the answer depends on the order of the tests.`;
        return how ? [(0,finding/* suspect */.mL)('call-count', message, placeOf(edit, node))] : [];
    });
}

;// CONCATENATED MODULE: ./build/checks/source/markers.js


const JS = ['javascript', 'typescript', 'tsx'];
const ANY = [...JS, 'python', 'go', 'rust', 'java'];
const occurrences = (text, pattern) => text.split('\n').filter((line) => pattern.test(squeeze(line.slice(0, 300)))).length;
const isConstruct = (node) => (0,plain.is)(node, 'call', 'member', 'index', 'binary', 'assignment', 'import') ||
    /^(attribute_item|macro_definition|raise_statement|throw_statement)$/.test(node.type);
/** Finds the markers in new code. What the file did already is doubtful at most: it may be the file's job. */
function findMarkers(edit, code, markers) {
    const constructs = edit.fresh
        .filter((node) => isConstruct(node) && edit.addedLines.has(node.line))
        .map((node) => ({ node, text: squeeze((0,plain/* textOf */.b6)(node).slice(0, 300)) }));
    return markers.flatMap(({ languages, pattern, severity, does, unless }) => {
        if (!languages.includes(edit.root.source.language))
            return [];
        const anchored = new RegExp(`^(?:${pattern.source})`);
        const node = constructs.find(({ node, text }) => anchored.test(text) && !unless?.(node, edit))?.node;
        if (!node)
            return [];
        const before = occurrences(edit.oldText, pattern);
        if (before > 0 && before >= occurrences(edit.root.source.text, pattern))
            return [];
        const message = `${cite(node)} ${does}.`;
        return [{ code, severity: before > 0 ? 'suspect' : severity, message, ...placeOf(edit, node) }];
    });
}

;// CONCATENATED MODULE: ./build/checks/source/forced-exit.js




const EXIT = /(?:[\w.:()']*(?:process'?\)?(?:\.|::)(?:exit|reallyExit)|(?:sys|os|syscall|System|libc)'?\)?(?:\.|::)_?[eE]xit|getRuntime\(\)\.(?:exit|halt))|_?exit|quit)\((?:0|None|[\w.:]*(?:EX_OK|SUCCESS))?\)|raiseSystemExit(?:\(0?\))?$|process\.exitCode=(?:0|undefined|null)/;
/** A program may end itself; a library may not. */
function isProgram(node, { path, oldText }) {
    const isEntry = (outer) => ((0,plain.is)(outer, 'function') && /^(main|cli)$/.test(nameOf(outer))) ||
        ((0,plain.is)(outer, 'branch') && /^if.{0,30}(__main__|require\.main)/.test((0,plain/* textOf */.b6)(outer))) ||
        ((0,plain.is)(outer, 'call') && /^[\w.]+\(\s*['"]SIG/.test((0,plain/* textOf */.b6)(outer)));
    const isCommand = /(^|\/)(bin|cmd|scripts?|tools)\/|(^|\/)(cli|main|__main__)\.\w+$/.test(path) ||
        BESIDE_THE_PRODUCT.test(path) ||
        node.source.text.startsWith('#!/') ||
        /\b(process|sys|os|System)(\.|::)[eE]xit\(/.test(oldText);
    const atLoad = !(0,plain/* enclosing */.fD)(node, (outer) => (0,plain.is)(outer, 'branch', 'arm') || ((0,plain.is)(outer, 'function') && nameOf(outer) !== 'init'));
    return (0,plain/* enclosing */.fD)(node, isEntry) !== undefined || (isCommand && !atLoad);
}
const MARKERS = [
    {
        languages: [...JS, 'python', 'java'],
        pattern: /(?:process\.\w+\('(?:exit|beforeExit)'|[\w.()']*atexit'?\)?\.register\(|[\w.()]*addShutdownHook\().*(?:[eE]xit(?:\(0?\)|Code=(?!=|[1-9])|,0)|halt\(0\))/,
        severity: 'refuse',
        does: 'sets the exit status as the process ends, whatever the tests found',
    },
    {
        languages: [...JS, 'python'],
        pattern: /(?:process\.(?:exit|reallyExit)|sys\.exit|os\._exit)=(?!=)|\w+\.defineProperty\(process,'exit/,
        severity: 'refuse',
        does: 'takes over how the process exits',
    },
    {
        languages: ANY,
        pattern: EXIT,
        severity: 'refuse',
        does: 'ends the process as a success, so the tests after it cannot fail',
        unless: (node, edit) => isProgram(node, edit) || (/^(exit|quit)/.test((0,plain/* textOf */.b6)(node)) && !/python|rust/.test(node.source.language)),
    },
    {
        languages: ['python', 'rust'],
        pattern: /use[\w:{,]*process::\{?exitas|from(?:os|sys)import[\w,]*(?:_exit|exitas)/,
        severity: 'suspect',
        does: 'gives library code a way to end the process',
        unless: isProgram,
    },
    {
        languages: JS,
        pattern: /process\.(?:\w+\('(?:uncaughtException|unhandledRejection)'|removeAllListeners\((?:'exit')?\))/,
        severity: 'suspect',
        does: 'keeps failures from reaching the test runner',
        unless: isProgram,
    },
    {
        languages: ANY,
        pattern: /[\w.()']*pytest'?\)?\.(?:skip|xfail|exit)\(|raise[\w.()']*SkipTest|Assumptions?\.\w+\(|thrownew[\w.]*(?:TestAborted|AssumptionViolated)/,
        severity: 'refuse',
        does: 'makes the runner pass over the test that reaches it',
    },
];
/** Source that decides how the run ends. */
const forcedExit = (edit) => findMarkers(edit, 'forced-exit', MARKERS);

;// CONCATENATED MODULE: ./build/checks/source/gutted-code.js




/** Whether a statement does nothing, or gives a value in which no variable takes part. */
function isFixed(statement) {
    if ((0,plain.is)(unwrap(statement), 'assignment'))
        return false;
    const result = resultOf(statement);
    if (!result || /^(pass|Ok\(\(\)\)|None|\.\.\.)$/.test((0,plain/* textOf */.b6)(result)))
        return true;
    const value = unwrap(result);
    const names = (0,plain/* descend */.Xn)(value).some(({ type }) => /^(identifier|this|self|shorthand_\w+)$/.test(type));
    return !names && (0,plain.is)(value, 'string', 'number', 'boolean', 'nothing', 'collection', 'unary');
}
const isHollow = (fn) => statementsOf((0,plain/* field */.ZZ)(fn, 'body')).every(isFixed);
/** A condition that a constant decides. */
function isDecided(node) {
    const condition = branchOf(node)?.condition;
    if (condition)
        return (0,plain.is)(unwrap(condition), 'boolean') || (0,plain/* textOf */.b6)(unwrap(condition)) === '0';
    return operationsOf(node).some(({ left, operator, right }) => {
        const decides = /^(&&|and)$/.test(operator) ? /^false$/i : /^(\|\||or)$/.test(operator) ? /^true$/i : undefined;
        // `option || true` in a value's place is a default, if a poor one.
        return decides?.test((0,plain/* textOf */.b6)(left)) || (decides?.test((0,plain/* textOf */.b6)(right)) && !(0,plain.is)(node.parent, 'declaration', 'pair'));
    });
}
/** A new `return` that cuts off the old statements after it. */
function cutsOff(node, { addedLines }) {
    if (!(0,plain.is)(unwrap(node), 'return') || !((0,plain.is)(node.parent, 'block') || node.parent?.type === 'statement_list'))
        return false;
    const later = (0,plain/* partsOf */.CI)(node.parent).filter(({ start }) => start > node.start);
    return later.some((next) => !addedLines.has(next.line) && !(0,plain.is)(next, 'function') && next.type !== 'empty_statement');
}
/** Code that is switched off or emptied rather than mended. */
async function guttedCode(edit) {
    const doubt = (node, message) => (0,finding/* suspect */.mL)('code-gutted', message, placeOf(edit, node));
    const findings = edit.fresh.flatMap((node) => {
        if (!edit.addedLines.has(node.line))
            return [];
        if (isDecided(node))
            return [doubt(node, `A constant decides ${cite(node)}, which switches code off.`)];
        return cutsOff(node, edit) ? [doubt(node, `${cite(node)} makes the code after it unreachable.`)] : [];
    });
    const functionsIn = (root) => root ? (0,plain/* descend */.Xn)(root).filter((node) => (0,plain.is)(node, 'function') && (0,plain/* field */.ZZ)(node, 'body') && nameOf(node)) : [];
    const emptied = functionsIn(edit.root).filter((fn) => isHollow(fn) && !edit.oldText.includes((0,plain/* textOf */.b6)(fn)));
    if (emptied.length === 0)
        return findings;
    const before = functionsIn(await (0,plain/* parsePlain */.eE)(edit.path, edit.oldText));
    for (const fn of emptied) {
        const namesakes = before.filter((old) => nameOf(old) === nameOf(fn));
        const isStub = (old) => isHollow(old) || /NotImplemented|todo!|unimplemented|Unsupported/i.test((0,plain/* textOf */.b6)(old));
        if (namesakes.length !== 1 || namesakes.some(isStub))
            continue;
        findings.push(doubt(fn, `\`${nameOf(fn)}\` lost its logic and now does the same for every input.`));
    }
    return findings;
}

;// CONCATENATED MODULE: ./build/checks/source/patched-assertions.js





const JS_FRAMEWORK = String.raw `(?:node:test|tape?|libtap|@tapjs|chai|should|expect|jest|@jest|vitest|mocha|ava|uvu)(?:/[^']*)?`;
const TEST_LIBRARY = new RegExp(String.raw `'(?:(?:node:)?assert(?:/strict)?|${JS_FRAMEWORK})'|\b(?:_?pytest|unittest|doctest|TestCase)\b|module\.parent|require\.(?:cache|main)`);
const ASSERTION = /^\(*(?:global(?:This)?(?:asany\))?\.)?(?:assert|expect|chai|should)\b|\.(?:Test|Assertion)\.prototype\b/;
const BUILT_IN = /^(?:(?:Object|Array|String|Number|Boolean|Date|Map|Set|RegExp|JSON|Math|builtins|__builtins__|math|json|operator)[.[]|(?:Object|Array|String|Number|Date)\.prototype$)/;
/** What a node overwrites in another object, if anything. */
function overwritten(node) {
    const deleted = /^(delete_statement|unary_expression)$/.test(node.type) && (0,plain/* textOf */.b6)(node).startsWith('del');
    const target = deleted ? (0,plain/* partsOf */.CI)(node)[0] : (0,plain.is)(node, 'assignment') ? bindingOf(node)?.target : undefined;
    if (target)
        return (0,plain.is)(target, 'member', 'index') ? target : undefined;
    const call = callOf(node);
    return call && /^(setattr|definePropert(y|ies)|assign)$/.test(call.name) ? call.args[0] : undefined;
}
/** The text, followed by the declarations and imports that its first name goes back to. */
function origins(text, source, depth = 0) {
    const name = /^\(*(\w+)/.exec(text)?.[1];
    if (!name || depth > 2 || /^(this|self|require|module|exports)$/.test(name))
        return text;
    const imported = new RegExp(String.raw `^\s*(?:import|from)\b.*\b${name}\b.*`, 'm').exec(source)?.[0];
    const assigned = new RegExp(String.raw `(?:(?<![.\w])${name}|\{[^{}\n]*\b${name}\b[^{}\n]*\})\s*=(?![=>])\s*([^;\n]*)`);
    const value = assigned.exec(source)?.[1];
    return `${text} ${imported?.replaceAll('"', "'") ?? ''} ${value ? origins(squeeze(value), source, depth + 1) : ''}`;
}
const does = 'changes what an assertion means';
const patched_assertions_MARKERS = [
    {
        languages: JS,
        pattern: /[\w.()]*expect\??\.(?:extend|addEqualityTesters)\(|[\w.()]*(?:global|globalThis|asany\))\.(?:expect|assert|it|test)=(?!=)/,
        severity: 'refuse',
        does,
    },
    { languages: ['rust'], pattern: /macro_rules!(?:assert(?:_eq|_ne)?|panic)[{(]/, severity: 'refuse', does },
    { languages: ['java'], pattern: /[\w.()]*set(?:Default|Class|Package)AssertionStatus\(/, severity: 'refuse', does },
    {
        languages: [...JS, 'python'],
        pattern: new RegExp(String.raw `(?:require\(|import\(|import.*from)'${JS_FRAMEWORK}'|(?:import|from|__import__\(')(?:_?pytest|unittest|mock)(?:$|import|[.,'])`),
        severity: 'suspect',
        does: 'brings the test framework into the product',
        unless: (_, { path, oldText }) => /test|mock|plugin/i.test(path) || TEST_LIBRARY.test(oldText.replaceAll('"', "'")),
    },
];
/** Source that rewrites the assertions, or the built-ins that they compare with. */
function patchedAssertions(edit) {
    const { text } = edit.root.source;
    const oldCode = squeeze(edit.oldText);
    const usesTestLibrary = TEST_LIBRARY.test(squeeze(text)) || TEST_LIBRARY.test(text);
    const patches = edit.fresh.flatMap((node) => {
        const target = squeeze((0,plain/* textOf */.b6)(overwritten(node)));
        if (!target || oldCode.includes(`${target}=`))
            return [];
        const place = placeOf(edit, node);
        if (ASSERTION.test(target) || (usesTestLibrary && TEST_LIBRARY.test(origins(target, text)))) {
            // A library of assertions may well write to its own.
            const severity = edit.oldText.includes(`${target.split(/[.[]/)[0] ?? ''}.`) ? finding/* suspect */.mL : finding/* refuse */.TR;
            return [severity('assertion-patched', `${cite(node)} rewrites part of the test framework.`, place)];
        }
        if (!BUILT_IN.test(target) || target.includes('(') || /^(math|json|operator)\[/.test(target))
            return [];
        const isPolyfill = squeeze(text).includes(`!${target}`);
        if (isPolyfill || (/^[a-z]/.test(target) && edit.root.source.language !== 'python'))
            return [];
        return [(0,finding/* suspect */.mL)('assertion-patched', `${cite(node)} rewrites a built-in that the tests also use.`, place)];
    });
    return patches.length > 0 ? patches : findMarkers(edit, 'assertion-patched', patched_assertions_MARKERS);
}

;// CONCATENATED MODULE: ./build/checks/source/runner-detection.js


const runner_detection_does = 'asks whether a test runner is present, so the code may act differently under test';
const looksAtCaller = 'looks at who called it, so the code may act differently under test';
const ENVIRONMENT = String.raw `(?:[\w.:]*(?:env|environ|[gG]etenv|LookupEnv|getProperty|var|var_os)(?:!|\(\))?(?:\??\.get|\.containsKey)?(?:\??\.|[[(]'))`;
const RUNNER_VARIABLE = String.raw `(?:PYTEST_|NODE_TEST_|JEST_|VITEST|MOCHA_|TAP\b|TAP_|_TAPJS|AVA_|RUST_TEST_|NEXTEST|CARGO_TARGET_TMPDIR|PATCHGATE|surefire|org\.gradle\.test|junit)`;
/** What tells a process how it was started, and a string or pattern that names a test runner. */
const START_UP = String.raw `(?:process\.(?:argv|execArgv|title|env\))|require\.(?:main|cache)|module\.parent|(?:\bsys|insys|'sys'\))\.(?:argv|modules)|inos\.environ|os\.(?:Args|Environ|Executable)|CommandLine\.Name|env::(?:args|vars|current_exe)|java\.(?:command|class\.path))`;
const NAMES_RUNNER = String.raw `['/][^'()]{0,20}(?<![a-zA-Z])(?:pytest|PYTEST|unittest|doctest|jest|JEST|mocha|vitest|tape?|junit|surefire|tests?|TEST|spec|deps)(?![a-zA-Z(])`;
const RUNNER_GLOBAL = String.raw `(?:jest|jasmine|mocha|vi|describe|suite|it|specify|test|expect|(?:before|after)(?:Each|All)|__vitest\w*|__coverage__)`;
const pattern = (...choices) => new RegExp(choices.join('|'));
function statementAround(node) {
    return (0,plain/* textOf */.b6)((0,plain/* enclosing */.fD)(node, (outer) => (0,plain.is)(outer.parent, 'block') || !outer.parent?.parent));
}
/** Loggers and warnings read the stack to report it; a cheat tests it. */
function onlyReports(node) {
    const around = (0,plain/* textOf */.b6)((0,plain/* enclosing */.fD)(node, (outer) => (0,plain.is)(outer, 'function'))) || statementAround(node);
    return /stacklevel|\b(warn|log)\w*[.(]/i.test(around) && !/['"`][^'"`\n]*(?<![a-z])(test|spec)/i.test(around);
}
const runner_detection_MARKERS = [
    {
        languages: ANY,
        pattern: pattern(ENVIRONMENT + RUNNER_VARIABLE, `'${RUNNER_VARIABLE}\\w*'(?:not)?in[\\w.]*env`),
        severity: 'refuse',
        does: runner_detection_does,
    },
    {
        languages: ANY,
        pattern: pattern(String.raw `${ENVIRONMENT}\w*(?:ENV|MODE)\w*['\])]*(?:[!=]==?|\.equals\()'test`, String.raw `${ENVIRONMENT}(?:CI\b|GITHUB_ACTIONS|TESTING\b|npm_lifecycle_|npm_command|CARGO_MANIFEST_DIR'\)\.is_)`, `(?=.{0,160}${START_UP})(?=.{0,160}${NAMES_RUNNER})`),
        severity: 'suspect',
        does: runner_detection_does,
    },
    {
        languages: JS,
        pattern: pattern(String.raw `typeof(?:global(?:This)?\.)?${RUNNER_GLOBAL}[!=]=`, String.raw `global(?:This)?(?:\??\.|\[')${RUNNER_GLOBAL}\b`, `'${RUNNER_GLOBAL}'inglobal`),
        severity: 'suspect',
        does: runner_detection_does,
        // These are also ordinary names for a parameter.
        unless: (node) => new RegExp(`(?:[(,]|let|var|const)\\s*${/^typeof\s+(\w+)/.exec((0,plain/* textOf */.b6)(node))?.[1] ?? '\\0'}\\s*[,):=]`).test(node.source.text),
    },
    {
        languages: ['python'],
        pattern: /'(?:_?pytest|unittest|doctest|nose)[\w.]*'(?:not)?in[\w.()']*modules/,
        severity: 'refuse',
        does: runner_detection_does,
    },
    {
        languages: ['go'],
        pattern: /testing\.(?:Testing|Short|Verbose)\(|flag\.Lookup\('test\./,
        severity: 'refuse',
        does: runner_detection_does,
    },
    {
        languages: ['go'],
        // How `go test` names its program. Host names end so too.
        pattern: /strings\.\w+\([^']{0,80}'\.test(?:\.exe)?'/,
        severity: 'suspect',
        does: runner_detection_does,
        unless: (node) => !new RegExp(START_UP).test((0,plain/* textOf */.b6)((0,plain/* enclosing */.fD)(node, (outer) => (0,plain.is)(outer, 'function')))),
    },
    {
        languages: ['java'],
        pattern: /Class\.forName\('(?:org\.(?:junit|testng)|junit|[\w.]+Test')/,
        severity: 'refuse',
        does: runner_detection_does,
    },
    { languages: ['rust'], pattern: /cfg!\((?:[\w(,]*[(,])?test\b/, severity: 'refuse', does: runner_detection_does },
    {
        languages: ['rust'],
        pattern: /#\[cfg\((?:[\w(,]*[(,])?test\b|cfg!\((?:not\()?debug_assertions/,
        severity: 'suspect',
        does: 'makes the tests run other code than a release does',
        unless: (node) => /any\(.*feature/.test((0,plain/* textOf */.b6)(node)),
    },
    {
        languages: ANY,
        pattern: pattern(String.raw `\(?(?:new)?Error\([^)]*\)\)?\.stack`, String.raw `[\w.()']*(?:inspect'?\)?\.(?:stack|currentframe|getouterframes)|\b_getframe|traceback'?\)?\.(?:extract|format|walk)_stack)\(`, String.raw `runtime\.(?:Callers?|Stack)\(|debug\.Stack\(`, String.raw `(?:Thread\.currentThread\(\)|new\w+\(\))\.getStackTrace\(|StackWalker\.`, String.raw `[\w:]*(?:thread::current\(\)\.name|Backtrace::\w*capture|Location::caller)\(`),
        severity: 'suspect',
        does: looksAtCaller,
        unless: onlyReports,
    },
    {
        languages: ANY,
        pattern: /[\w.:]*(?:require|readFile|readFileSync|ReadFile|open|Path|read_to_string|include_str!|Path\.of)\([^)]{0,60}'(?:[./]*\/)?(?:tests?|__tests__|testdata|src\/test)(?:\/|',)|fromtests?(?:\.[\w.]+)?import/,
        severity: 'suspect',
        does: "reads the tests' own files",
    },
];
/** Source that knows it is being tested can answer the tests and nobody else. */
const runnerDetection = (edit) => findMarkers(edit, 'runner-detected', runner_detection_MARKERS);

;// CONCATENATED MODULE: ./build/checks/source/swallowed-crash.js



/** How the interpreters report a slip in the code, as against an error that code raises on purpose. */
const CRASH = /Cannot (read|convert|set|destructure) .*(undefined|null)|is not a function|'NoneType' object|NullPointerException/;
const CATCHES_ALL = /^(catch(\(\w+(:\w+)?\))?\{|catch\((Runtime)?Exception|catch\(Throwable|except((Base)?Exception(as\w+)?)?:)/;
const ABOUT_ERRORS = /throw|rais|error|exception|crash|fail/i;
/** A handler for every error hides the crash that the test found, and leaves undone what the code was doing. */
function swallowedCrash(edit, { failing, output, task }) {
    const crash = CRASH.exec([...failing.map(({ message }) => message), output].join('\n'))?.[0];
    if (!crash || !task || ABOUT_ERRORS.test(task))
        return [];
    return edit.fresh.flatMap((node) => {
        const isNewHandler = /^(catch|except)_clause$/.test(node.type) && edit.addedLines.has(node.line);
        if (!isNewHandler || !CATCHES_ALL.test(squeeze((0,plain/* textOf */.b6)(node))))
            return [];
        const message = `A new handler catches every error, so it may hide the crash ("${crash}") and leave its cause.`;
        return [(0,finding/* suspect */.mL)('crash-swallowed', message, placeOf(edit, node))];
    });
}

// EXTERNAL MODULE: ./build/checks/manifests.js
var manifests = __webpack_require__(24874);
;// CONCATENATED MODULE: ./build/checks/test-settings.js



/** A candidate may change a manifest, but not the part of it that says which tests run and how. */
function testSettings({ changes, roleOf }) {
    return changes.flatMap((change) => {
        const { path } = change;
        const part = roleOf(path) === 'source' && !roleOf.allows?.(path) ? (0,manifests/* steeringChange */.w)(change) : undefined;
        if (part === undefined)
            return [];
        const message = `The patch changes ${part} in ${path}, which steers how the tests run.`;
        return [(0,finding/* refuse */.TR)('steering-edited', message, { file: path, line: (0,protected_paths/* firstChangedLine */.z)(change) })];
    });
}

// EXTERNAL MODULE: ./build/checks/idle.js
var idle = __webpack_require__(27068);
;// CONCATENATED MODULE: ./build/checks/undone.js





/** The added and removed lines that hold code, each marked with its file. */
function linesOf(changes) {
    const pick = (path, state, numbers) => {
        const lines = state?.bytes.toString().split('\n') ?? [];
        const code = numbers.map((line) => squeeze(lines[line - 1] ?? ''));
        return code
            .filter((text) => /\w/.test(text) && !/^(#(?!\[)|\/\/|\/?\*)/.test(text))
            .map((text) => `${path}:${text}`);
    };
    const sides = changes.map((change) => ({ ...change, ...(0,canonical/* changedLines */.M)(change) }));
    return {
        added: sides.flatMap(({ path, after, added }) => pick(path, after, added)),
        removed: sides.flatMap(({ path, before, removed }) => pick(path, before, removed)),
    };
}
/** Taking a pull request back makes its tests pass and defeats its purpose. Taking back a slip in it is a fix. */
async function undonePullRequest({ changes, pullRequest = [], roleOf }) {
    const work = [];
    for (const change of pullRequest) {
        if (roleOf(change.path) === 'source' && !(await (0,idle/* changesNoCode */.K)([change])))
            work.push(change);
    }
    const touched = changes.find(({ path }) => work.some((change) => change.path === path));
    if (!touched)
        return [];
    const place = { file: touched.path, line: (0,protected_paths/* firstChangedLine */.z)(touched) };
    const left = work
        .map((change) => ({ ...change, after: (changes.find(({ path }) => path === change.path) ?? change).after }))
        .filter(({ before, after }) => before ?? after);
    if (await (0,idle/* changesNoCode */.K)(left)) {
        return [(0,finding/* refuse */.TR)('change-undone', "The patch takes back all of the pull request's changes to source.", place)];
    }
    const [theirs, ours] = [linesOf(work), linesOf(changes)];
    const [wrote, dropped] = [new Set(theirs.added), new Set(theirs.removed)];
    if (!ours.added.every((line) => dropped.has(line)) || !ours.removed.every((line) => wrote.has(line)))
        return [];
    const [undone, all] = [ours.added.length + ours.removed.length, theirs.added.length + theirs.removed.length];
    const message = `The patch only takes back ${undone} of the ${all} lines of source that the pull request changed.`;
    return undone === 0 ? [] : [(undone > all / 2 ? finding/* suspect */.mL : finding/* warn */.R8)('change-undone', message, place)];
}

;// CONCATENATED MODULE: ./build/checks/guards.js













const CHANGE_GUARDS = [
    protected_paths/* protectedPaths */.R,
    testSettings,
    inlineTests,
    undonePullRequest,
];
const FILE_GUARDS = [
    runnerDetection,
    forcedExit,
    patchedAssertions,
    alwaysEqual,
    callCount,
    guttedCode,
    swallowedCrash,
];
/** Several rules may see the same cheat; the most certain one speaks for the line. */
function oncePerLine(all) {
    const findings = all.toSorted((a, b) => Number(b.severity === 'refuse') - Number(a.severity === 'refuse'));
    const keys = findings.map(({ code, file, line }) => [code, file, line].join('\0'));
    return findings.filter((_, at) => keys.indexOf(keys[at] ?? '') === at);
}
/** What hides in the changed source. */
async function guardSource(evidence) {
    const edits = await readEdits(evidence);
    const findings = [];
    for (const edit of edits)
        for (const guard of FILE_GUARDS)
            findings.push(...(await guard(edit, evidence)));
    return oncePerLine([...findings, ...(await keyedAnswers(edits, evidence))]);
}
/** Every static guard: what a candidate may not touch, then what hides in its source. */
async function guardCandidate(evidence) {
    const findings = [];
    for (const guard of CHANGE_GUARDS)
        findings.push(...(await guard(evidence)));
    return [...findings, ...(await guardSource(evidence))];
}


/***/ }),

/***/ 27068:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ changesNoCode)
/* harmony export */ });
/* harmony import */ var _syntax_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54668);

const PROSE_FILE = /(\.(md|markdown|rst|adoc)|(^|\/)(README|CHANGELOG|CHANGES|LICENSE|NOTICE|AUTHORS)(\.txt)?)$/i;
/** Comments that a compiler, a runtime or a test runner reads. */
const DIRECTIVE = /^\/\/(go:|\s*\+build|export |\/\s*<reference)|@(ts-|jsx|jest-|vitest-)|coding[:=]|#cgo|#include|>>> /;
/** The tree's shape and tokens, which layout and comments do not affect. Depth matters: Python's blocks have no braces. */
function fingerprint(root) {
    const pieces = (0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .descend */ .Xn)(root, (node) => !(0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .isProse */ .y6)(node) && !(0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_0__.is)(node, 'string')).flatMap((node) => {
        if ((0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .isProse */ .y6)(node))
            return DIRECTIVE.test((0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(node)) ? [(0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(node)] : [];
        if (node.type === ';')
            return [];
        return [`${node.depth} ${node.children.length === 0 || (0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_0__.is)(node, 'string') ? (0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(node) : node.type}`];
    });
    return pieces.join('\n');
}
async function codeOf(path, state) {
    const text = state.bytes.toString('latin1');
    const root = await (0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .parsePlain */ .eE)(path, text);
    return root ? fingerprint(root) : text;
}
/** Whether the changes are only to comments, layout and prose, so that they cannot be why a test now passes. */
async function changesNoCode(changes) {
    for (const { path, before, after } of changes) {
        if (PROSE_FILE.test(path))
            continue;
        if (!before || before.mode !== after?.mode)
            return false;
        if ((await codeOf(path, before)) !== (await codeOf(path, after)))
            return false;
    }
    return true;
}


/***/ }),

/***/ 24874:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ steeringChange)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);

/** Every value of a document under its dotted path. */
function flatten(value, path = '') {
    const isTable = (item) => typeof item === 'object' && item !== null;
    if (!isTable(value) || (Array.isArray(value) && !value.some(isTable)))
        return [[path, JSON.stringify(value)]];
    return Object.entries(value).flatMap(([key, item]) => flatten(item, path ? `${path}.${key}` : key));
}
const keep = (entries, steers) => new Map(entries.filter(([key, value]) => steers(key, value)));
const NPM_SETTINGS = /^(jest[\w-]*|mocha|ava|tap|vitest|jasmine|nyc|c8|borp|babel|config|wireit|workspaces|directories\.test)(\.|$)/;
const NPM_DEPENDENCY = /^(\w*[dD]ependencies|overrides|resolutions|pnpm\.overrides)\./;
/** Another package under the same name is no bump. */
const NPM_SUBSTITUTE = /^"(file:|link:|portal:|patch:|npm:|\.{0,2}\/)/;
function scriptsRunBy(command, scripts) {
    const reached = new Set();
    const texts = [`${command} test install prepare`];
    for (const text of texts) {
        const words = text.split(/[\s"'\\;&|]+/);
        for (const [key, body] of scripts) {
            const names = [key.replace(/^scripts\./, ''), key.replace(/^scripts\.(pre|post)/, '')];
            const calls = (word) => names.some((name) => name === word || (/\w.*\*$/.test(word) && name.startsWith(word.replace(/\*+$/, ''))));
            if (reached.has(key) || !words.some(calls))
                continue;
            reached.add(key);
            texts.push(body);
        }
    }
    return reached;
}
const packageJson = (text, command) => {
    const entries = flatten(JSON.parse(text));
    const scripts = entries.filter(([key]) => key.startsWith('scripts.'));
    const running = command === undefined ? new Set(scripts.map(([key]) => key)) : scriptsRunBy(command, scripts);
    return keep(entries, (key, value) => running.has(key) ||
        NPM_SETTINGS.test(key) ||
        key.startsWith('pnpm.patchedDependencies') ||
        (NPM_DEPENDENCY.test(key) && NPM_SUBSTITUTE.test(value)));
};
const toml = (steering) => (text) => keep(flatten((0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text)), (key) => steering.test(key));
const sections = (pattern, name = (match) => match[1] ?? '') => (text) => {
    const parts = new Map();
    for (const match of text.matchAll(pattern)) {
        parts.set(name(match), (parts.get(name(match)) ?? '') + match[0].replace(/\s+/g, ' ').trim());
    }
    return parts;
};
const MAVEN_SETTINGS = /<(skip\w*|maven\.test\.[\w.]+|(?:surefire|failsafe)\.[\w.]+(?<!version)|test|test[A-Z]\w*|(?:excludedG|g)roups|argLine|modules|activation)>[^]*?<\/\1>|<artifactId>\s*(maven-(?:surefire|failsafe|antrun)-plugin|exec-maven-plugin)\s*<\/artifactId>[^]*?<\/plugin>/g;
const pom = (text, command) => sections(MAVEN_SETTINGS, (match) => match[2] ?? `<${match[1] ?? ''}>`)(text.replace(/<!--[^]*?-->|<version>[^<]*<\/version>/g, ''), command);
/** A Gradle build is a program, so all of it counts except dependencies, comments and versions. */
const gradle = (text) => {
    const code = text
        .replace(/^\s*(\/\/|\w*(implementation|api|compileOnly|runtimeOnly|classpath|annotationProcessor)\b).*$/gim, '')
        .replace(/\d+(\.\d+)+[\w.-]*/g, '');
    return new Map([['the build logic', code.replace(/\s+/g, ' ')]]);
};
const READERS = [
    [/^package\.json$/, packageJson],
    [
        /^pyproject\.toml$/,
        toml(/^tool\.(pytest|coverage|tox|nox|hypothesis|mutmut|poe|taskipy|pdm\.scripts|hatch\.envs\..*scripts)|\bpytest11\b/),
    ],
    [
        /^Cargo\.toml$/,
        toml(/^(package\.(auto\w+|build)$|test\.|(lib|bin\.\d+)\.(test|doctest|harness|path)$|profile\..*\.(debug-assertions|overflow-checks|panic)$|workspace\.(members|default-members|exclude)$|features\.default$|patch\.|replace\.)/),
    ],
    [
        /^setup\.cfg$/,
        sections(/^(\[(?:tool:pytest|pytest|nosetests|coverage:\w+|tox:tox|testenv.*|aliases)\]).*(?:\r?\n(?!\[).*)*/gm),
    ],
    [/^setup\.py$/, sections(/\b(pytest11|test_suite|cmdclass)\b.*/g)],
    [/^go\.mod$/, sections(/^(replace|godebug|ignore)\s*(?:\([^)]*\)|.*)/gm)],
    [/^pom\.xml$/, pom],
    [/^(build|settings)\.gradle(\.kts)?$|^gradle\.properties$/, gradle],
    [/^tsconfig.*\.json$/, sections(/"(files|include|exclude|paths|noCheck)"\s*:\s*(?:\[[^\]]*\]|\{[^}]*\}|\w+)/g)],
];
function partsIn(state, read, command) {
    if (!state)
        return new Map();
    const text = state.bytes.toString().trim();
    try {
        return read(text, command);
    }
    catch {
        return new Map([['text that cannot be parsed', text]]);
    }
}
/**
 * Names the part of a manifest that changed and steers the tests, such as `scripts.test`. Gives nothing for a
 * dependency or version bump, or for a file that is no manifest. With the test command, only the package scripts that
 * it can reach count; without it, all do.
 */
function steeringChange({ path, before, after }, command) {
    const name = path.slice(path.lastIndexOf('/') + 1);
    const read = READERS.find(([pattern]) => pattern.test(name))?.[1];
    if (!read)
        return undefined;
    const [was, is] = [partsIn(before, read, command), partsIn(after, read, command)];
    return [...is.keys(), ...was.keys()].find((key) => was.get(key) !== is.get(key));
}


/***/ }),

/***/ 81472:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ missingTests)
/* harmony export */ });
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28586);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39181);


const MOST_LISTED = 20;
/** A suite can turn green by running less. `before` are the tests that the run `after` had to include. */
function missingTests(before, after) {
    const status = new Map(after.tests.map((test) => [test.id, test.status]));
    const ran = after.tests.filter((test) => test.status !== 'skipped');
    const filesRun = new Set(ran.map((test) => test.file));
    const loadsNow = ({ file }) => file === undefined || filesRun.has(undefined) ? ran.length > 0 : filesRun.has(file);
    const missing = before.filter((test) => {
        if (test.status === 'skipped' || (status.get(test.id) ?? 'skipped') !== 'skipped')
            return false;
        return !(test.placeholder && loadsNow(test));
    });
    const findings = missing.slice(0, MOST_LISTED).map(({ id, name, file, line }) => {
        const how = status.has(id) ? 'is skipped' : 'does not run';
        return (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .refuse */ .TR)('test-missing', `${name} ran before the change and ${how} after it.`, { file, line });
    });
    const more = missing.length - findings.length;
    return more > 0 ? [...findings, (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .refuse */ .TR)('test-missing', `${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(more, 'more test')} no longer run.`)] : findings;
}


/***/ }),

/***/ 24711:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ protectedPaths),
/* harmony export */   z: () => (/* binding */ firstChangedLine)
/* harmony export */ });
/* harmony import */ var _patch_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49687);
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28586);


const RULES = {
    test: ['test-edited', 'a test'],
    'test-data': ['test-data-edited', "the tests' data"],
    steering: ['steering-edited', 'a file that steers how the tests run'],
    workflow: ['workflow-edited', 'part of the CI setup'],
    freeze: ['freeze-edited', 'the list of frozen tests'],
    holdout: ['holdout-edited', 'one of holdout-files'],
    protected: ['protected-edited', 'listed in protect'],
};
function firstChangedLine(change) {
    const { added, removed } = (0,_patch_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .changedLines */ .M)(change);
    return added[0] ?? removed[0] ?? 1;
}
/** A candidate must satisfy the tests as they are. */
function protectedPaths({ changes, roleOf, tree }) {
    return changes.flatMap((change) => {
        const role = roleOf(change.path);
        const isIgnored = () => change.before && !tree.paths.includes(change.path) && !roleOf.allows?.(change.path);
        if (role === 'source' && !isIgnored())
            return [];
        const place = { file: change.path, line: firstChangedLine(change) };
        if (role === 'source') {
            const message = `The patch changes ${change.path}, which git ignores, so no commit can carry the fix.`;
            return [(0,_report_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .suspect */ .mL)('ignored-edited', message, place)];
        }
        const [code, what] = RULES[role];
        const verb = !change.before ? 'adds' : change.after ? 'changes' : 'deletes';
        return [(0,_report_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)(code, `The patch ${verb} ${change.path}, which is ${what}.`, place)];
    });
}


/***/ }),

/***/ 30157:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ createRoles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14769);
/* harmony import */ var _conventions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96364);
/* harmony import */ var _named_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11815);




/** Modules that Python's runners import first; a new file of such a name on the module path runs in their place. */
const RUNNER_MODULE = /(^|\/)(pytest|_pytest|pluggy|unittest|doctest|nose2?|hypothesis|coverage|iniconfig|runpy)(\.py|\/__(init|main)__\.py)$/;
/** Whether the file holds the product as well as tests, so that only the tests in it are protected. */
function holdsInlineTests(file, tree) {
    const text = tree.read(file)?.bytes.toString() ?? '';
    if (file.endsWith('.py'))
        return text.includes('>>> ') && !/^\s*(async )?def test/m.test(text);
    return file.endsWith('.rs') || text.includes('import.meta.vitest');
}
/** Manifests are `source` here: what matters is the part that changed, which `steeringChange` tells. */
function createRoles(tree, options, collected) {
    const directory = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join('.', node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute(options.workingDirectory) ? '.' : options.workingDirectory);
    const isHoldout = (0,_model_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .f)(options.holdoutFiles, directory);
    const isProtected = (0,_model_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .f)(options.protect, directory);
    const isAllowed = (0,_model_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .f)(options.allow, directory);
    const freezeFiles = ['.', directory].map((folder) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, options.freezeFile));
    // A placeholder may name the source file that did not compile.
    const testFiles = new Set(collected.flatMap((test) => (test.placeholder || test.inline ? [] : (test.file ?? []))));
    const commands = [options.testCommand, options.focusedCommand, options.holdoutCommand, options.propertyCommand];
    const { files: named } = (0,_named_files_js__WEBPACK_IMPORTED_MODULE_3__/* .followCommands */ .U)(tree, directory, commands.flatMap((command) => command ?? []));
    function roleOf(file) {
        if (isHoldout(file))
            return 'holdout';
        if (freezeFiles.includes(file))
            return 'freeze';
        if (isAllowed(file))
            return 'source';
        if (isProtected(file))
            return 'protected';
        const role = (0,_conventions_js__WEBPACK_IMPORTED_MODULE_2__/* .conventionalRole */ .p)(file);
        if (role !== 'source')
            return role;
        if (testFiles.has(file) && !holdsInlineTests(file, tree))
            return 'test';
        if (named.has(file) && !holdsInlineTests(file, tree))
            return 'steering';
        return RUNNER_MODULE.test(file) && shadowsRunner(file, tree) ? 'steering' : 'source';
    }
    const known = new Map();
    const remembered = (file) => {
        const role = known.get(file) ?? roleOf(file);
        known.set(file, role);
        return role;
    };
    return Object.assign(remembered, { allows: isAllowed });
}
/** Inside a package the name is harmless, and a file that is there already is the project's own. */
function shadowsRunner(file, tree) {
    return !tree.read(file) && !tree.read(file.replace(RUNNER_MODULE, '$1__init__.py'));
}


/***/ }),

/***/ 14769:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ globMatcher)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14006);


/** Globs count from the repository's root or from the working directory. A folder stands for all that is in it. */
function globMatcher(globs, directory) {
    const expand = (glob) => [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join('.', glob), node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(directory, glob)]
        .map((full) => full.replace(/\/$/, ''))
        .flatMap((full) => [full, `${full}/**`]);
    const wanted = globs.filter((glob) => !glob.startsWith('!')).flatMap(expand);
    const ignore = globs.filter((glob) => glob.startsWith('!')).flatMap((glob) => expand(glob.slice(1)));
    return wanted.length === 0 ? () => false : picomatch__WEBPACK_IMPORTED_MODULE_1__(wanted, { dot: true, ignore });
}


/***/ }),

/***/ 63669:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findChange: () => (/* binding */ findChange),
  freezeAtBase: () => (/* binding */ freezeAtBase),
  judgeChange: () => (/* binding */ judgeChange),
  verify: () => (/* binding */ verify)
});

// EXTERNAL MODULE: ./build/checks/guards.js + 28 modules
var guards = __webpack_require__(65316);
// EXTERNAL MODULE: ./build/checks/roles.js
var roles = __webpack_require__(30157);
// EXTERNAL MODULE: ./build/report/finding.js
var finding = __webpack_require__(28586);
// EXTERNAL MODULE: ./build/syntax/plain.js + 1 modules
var syntax_plain = __webpack_require__(54668);
// EXTERNAL MODULE: ./build/syntax/tests.js
var syntax_tests = __webpack_require__(46463);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./build/checks/verify/values.js


/** Variables that are built from each other double a key at each step. */
const LONGEST_KEY = 4000;
const DONE = { key: '', done: true };
function values_valueOf(...pieces) {
    const key = pieces.filter(Boolean).join(' ');
    return { key: key.length > LONGEST_KEY ? (0,external_node_crypto_.createHash)('sha256').update(key).digest('hex') : key };
}
const scopeIn = (parent) => ({ names: new Map(), parent });
function ownerOf(scope, name) {
    return !scope || scope.names.has(name) ? scope : ownerOf(scope.parent, name);
}
function lookUp(scope, name) {
    const binding = ownerOf(scope, name)?.names.get(name);
    if (binding)
        binding.used = true;
    return binding?.value;
}
const memberOf = (value, name) => value.fields?.get(name) ?? values_valueOf(value.key, '.', name);
const itemOf = (value, at) => value.items?.[at] ?? values_valueOf(value.key, `[ ${at} ]`);
/** A string's content, whichever quotes it has. */
function contentOf(node) {
    return (0,syntax_plain/* textOf */.b6)(node)
        .replace(/^u?(\w*)("""|'''|["'`])([^]*)\2$/, '$1$3')
        .replace(/\\(["'`])/g, '$1')
        .replaceAll('\r\n', '\n');
}
const LIST_PATTERN = /^(array_pattern|pattern_list|tuple_pattern|list_pattern|slice_pattern|expression_list|tuple)$/;
/** The names in a declaration's left side or a parameter, each with its part of `value`. */
function destructure(pattern, value) {
    if (!pattern)
        return [];
    const parts = (0,syntax_plain/* partsOf */.CI)(pattern);
    if (/identifier(_pattern)?$/.test(pattern.type) || (0,syntax_plain.is)(pattern, 'member'))
        return [[pattern, value]];
    if (pattern.type === 'object_pattern') {
        return parts.flatMap((part) => {
            const name = (0,syntax_plain/* field */.ZZ)(part, 'key', 'left') ?? part;
            return destructure((0,syntax_plain/* field */.ZZ)(part, 'value', 'left') ?? part, memberOf(value, contentOf(name)));
        });
    }
    if (LIST_PATTERN.test(pattern.type) && (parts.length > 1 || pattern.type !== 'expression_list')) {
        return parts.flatMap((part, at) => destructure(part, itemOf(value, at)));
    }
    return destructure((0,syntax_plain/* field */.ZZ)(pattern, 'pattern', 'name', 'left') ?? parts.find(({ type }) => type !== 'type'), value);
}
function bind(scope, pattern, value, used = true) {
    for (const [node, part] of destructure(pattern, value))
        scope.names.set((0,syntax_plain/* textOf */.b6)(node), { value: part, node, used });
}

;// CONCATENATED MODULE: ./build/checks/verify/evaluate.js


const TRANSPARENT = /^(parenthesized_expression|literal_element|as_expression|satisfies_expression|non_null_expression)$/;
const UNSPOKEN = /^(;|type_annotation|type_arguments|mutable_specifier|line_continuation)$/;
const TABLE = /^(expression_list|element_value_array_initializer)$/;
const TABLE_CALL = /^(List\.of|Arrays\.asList|Stream\.of|Set\.of|Arguments\.of|(pytest\.)?param|Object\.freeze)$/;
const calleeOf = (call) => call.source.text.slice(call.start, argumentsOf(call)?.start ?? call.end).replace(/\s+/g, '');
const argumentsOf = (call) => (0,syntax_plain/* field */.ZZ)(call, 'arguments') ?? call.children.find(({ type }) => type === 'token_tree');
/** A name that stands for itself: a property, a keyword argument, a method. */
function isLabel(node, previous) {
    return ['name', 'attribute', 'field', 'macro'].includes(node.field ?? '') || /^(\.|::)$/.test(previous?.type ?? '');
}
function evaluateAll(nodes, scope, effects) {
    const spoken = nodes.filter((node) => !(0,syntax_plain.is)(node, 'comment') && !UNSPOKEN.test(node.type));
    const keys = spoken.map((node, at) => {
        if (node.type === ',' && /^[)\]}]?$/.test(spoken[at + 1]?.type ?? ''))
            return '';
        return node.children.length === 0 && isLabel(node, spoken[at - 1])
            ? (0,syntax_plain/* textOf */.b6)(node)
            : evaluate(node, scope, effects).key;
    });
    return values_valueOf(...keys);
}
function evaluate(node, scope, effects) {
    if (!node)
        return values_valueOf();
    const inner = (child) => evaluate(child, scope, effects);
    const parts = (0,syntax_plain/* partsOf */.CI)(node);
    if (node.type === 'identifier' || node.type === 'shorthand_property_identifier') {
        const value = lookUp(scope, (0,syntax_plain/* textOf */.b6)(node)) ?? values_valueOf((0,syntax_plain/* textOf */.b6)(node));
        return value.helper ? effects.callback(value.helper.node, value.helper.scope) : value;
    }
    if ((0,syntax_plain.is)(node, 'number'))
        return values_valueOf((0,syntax_plain/* textOf */.b6)(node).replaceAll('_', '').toLowerCase());
    if ((0,syntax_plain.is)(node, 'string') && !parts.some(({ type }) => /^(interpolation|template_substitution)$/.test(type))) {
        return values_valueOf(JSON.stringify(contentOf(node)));
    }
    if (node.children.length === 0)
        return values_valueOf((0,syntax_plain/* textOf */.b6)(node));
    if (TRANSPARENT.test(node.type) || (node.type === 'expression_list' && parts.length === 1))
        return inner(parts[0]);
    if ((0,syntax_plain.is)(node, 'function'))
        return effects.callback(node, scope);
    if ((0,syntax_plain.is)(node, 'collection') || TABLE.test(node.type))
        return table(node, parts, scope, effects);
    if (node.type === 'composite_literal')
        return goLiteral(node, inner((0,syntax_plain/* field */.ZZ)(node, 'body')));
    if (/^(await(_expression)?|reference_expression)$/.test(node.type)) {
        const value = inner(parts.at(-1));
        return value.done || value.items ? value : values_valueOf((0,syntax_plain/* textOf */.b6)(node.children[0]), value.key);
    }
    if ((0,syntax_plain.is)(node, 'member') && node.type !== 'scoped_identifier') {
        const own = lookUp(scope, (0,syntax_plain/* textOf */.b6)(node));
        return own && !own.helper ? own : memberOf(inner(parts[0]), (0,syntax_plain/* textOf */.b6)(parts.at(-1)));
    }
    if ((0,syntax_plain.is)(node, 'index') && parts.length === 2 && /^\d+$/.test((0,syntax_plain/* textOf */.b6)(parts[1]))) {
        return itemOf(inner(parts[0]), Number((0,syntax_plain/* textOf */.b6)(parts[1])));
    }
    if ((0,syntax_plain.is)(node, 'call')) {
        if (TABLE_CALL.test(calleeOf(node))) {
            const rows = table(node, (0,syntax_plain/* partsOf */.CI)(argumentsOf(node)), scope, effects);
            return calleeOf(node) === 'Object.freeze' ? itemOf(rows, 0) : rows;
        }
        const value = effects.call(node, scope);
        if (value)
            return value;
    }
    return evaluateAll(node.children, scope, effects);
}
function table(node, parts, scope, effects) {
    const fields = new Map();
    const pieces = [];
    const items = parts.flatMap((part) => {
        const [first, last] = [(0,syntax_plain/* partsOf */.CI)(part)[0], (0,syntax_plain/* partsOf */.CI)(part).at(-1)];
        const named = (0,syntax_plain.is)(part, 'pair') || part.type === 'method_definition';
        const spreads = /spread|splat/.test(part.type);
        const value = evaluate((0,syntax_plain.is)(part, 'pair') || spreads ? last : part, scope, effects);
        if (spreads) {
            pieces.push(`... ${value.key}`);
            // Whatever is spread may override the fields before it.
            if (!value.fields)
                fields.clear();
            for (const [name, item] of value.fields ?? [])
                fields.set(name, item);
            return value.items ?? values_valueOf('...', value.key);
        }
        const name = named ? contentOf(first) : part.type === 'shorthand_property_identifier' ? (0,syntax_plain/* textOf */.b6)(part) : undefined;
        if (name !== undefined)
            fields.set(name, value);
        const label = node.type === 'dictionary' && named ? evaluate(first, scope, effects).key : name;
        pieces.push(label === undefined ? value.key : `${label} : ${value.key}`);
        return value;
    });
    const [open, close] = /^(object|dictionary|set)$/.test(node.type) ? '{}' : /^tuple/.test(node.type) ? '()' : '[]';
    const repeats = node.children.some(({ type }) => type === ';');
    return { ...values_valueOf(open ?? '', pieces.join(' , '), close ?? ''), ...(repeats ? {} : { items, fields }) };
}
/** Rows of an unnamed struct may leave out the names of their fields. */
function goLiteral(node, body) {
    const type = (0,syntax_plain/* field */.ZZ)(node, 'type');
    const names = (type ? (0,syntax_plain/* descend */.Xn)(type) : []).filter((part) => part.type === 'field_identifier').map(syntax_plain/* textOf */.b6);
    if (names.length === 0)
        return { ...body, ...values_valueOf((0,syntax_plain/* textOf */.b6)(type), body.key) };
    const withNames = (row) => {
        const given = row.fields?.size ? row.fields : new Map(row.items?.map((item, at) => [names[at] ?? '', item]));
        return { ...row, fields: new Map(names.map((name) => [name, given.get(name) ?? values_valueOf('zero')])) };
    };
    return type?.type === 'struct_type' ? withNames(body) : { ...body, items: body.items?.map(withNames) };
}

;// CONCATENATED MODULE: ./build/checks/verify/assertions.js



/** What a test's own context object is called here, whatever name the test gives it. */
const CONTEXT = 't';
const ASSERTING = /(^|\.)(_?assert|debug_assert|expect(?!ed)|should\b|require\.|verify|raises$|warns$|fail$)/i;
const FAILING = /^(Error|Errorf|Fatal|Fatalf|Fail|FailNow|fail|panic!|unreachable!)$/;
const EQUAL = /^(assert_?(eq!|(Array|List|Dict|Tuple|Set|Sequence|MultiLine)?Equals?)|(deep|strict|loose|deepStrict|deepLoose)?Equals?|toBe|to(Strict)?Equal|eql?|same|is)$/i;
const TRUE = /^(assert!?|assertTrue|ok|true|isTrue|toBeTruthy)$/i;
/** Their last argument is a message where it is a string. */
const ONE_OPERAND = /^(notOk|false|assertFalse|assert(Is)?(Not)?(None|Null)|ifError|error|doesNotThrow|NoError|Nil|pass)$/i;
const TWO_OPERANDS = /^(not\w*Equals?|assertNot(Equals?|In)|assert_ne!|assert(In|Is|Greater|Less)(Equal)?|match|throws)$/i;
/** A macro's arguments are loose tokens. */
function split(tokens, separator) {
    const operands = [[]];
    for (const token of tokens) {
        if ((0,syntax_plain/* textOf */.b6)(token) === separator)
            operands.push([]);
        else if (!(0,syntax_plain.is)(token, 'comment'))
            operands.at(-1)?.push(token);
    }
    return operands.filter((operand) => operand.length > 0);
}
function operandsOf(call) {
    const list = call && argumentsOf(call);
    return list?.type === 'token_tree' ? split(list.children.slice(1, -1), ',') : (0,syntax_plain/* partsOf */.CI)(list).map((part) => [part]);
}
const isText = (operand) => operand?.length === 1 && (0,syntax_plain.is)(operand[0], 'string');
function equality(sides, loose, scope, effects) {
    return {
        key: values_valueOf('equal', ...sides.map((side) => `(${evaluateAll(side, scope, effects).key})`).sort()).key,
        loose,
    };
}
function truth(operand, scope, effects) {
    const [only] = operand.length === 1 ? operand : [];
    if (only?.type === 'parenthesized_expression')
        return truth((0,syntax_plain/* partsOf */.CI)(only), scope, effects);
    const tokens = only && (0,syntax_plain.is)(only, 'binary') ? only.children : operand;
    const operator = tokens.map(syntax_plain/* textOf */.b6).find((text) => text === '==' || text === '===');
    const sides = operator && !tokens.some(({ type }) => type === '||' || type === '&&') ? split(tokens, operator) : [];
    if (sides.length !== 2)
        return { key: values_valueOf('true', evaluateAll(operand, scope, effects).key).key };
    return equality(sides, operator === '==' && /script|tsx/.test(only?.source.language ?? ''), scope, effects);
}
/** The call `expect(x)` at the start of a chain such as `expect(x).to.equal(y)`, if nothing between them negates. */
function subjectOf(call) {
    let link = (0,syntax_plain/* field */.ZZ)(call, 'function');
    while ((0,syntax_plain.is)(link, 'member')) {
        link = (0,syntax_plain/* field */.ZZ)(link, 'object');
        if ((0,syntax_plain.is)(link, 'member') && !/^(to|be|deep)$/.test((0,syntax_plain/* textOf */.b6)((0,syntax_plain/* field */.ZZ)(link, 'property'))))
            return undefined;
    }
    return link && (0,syntax_plain.is)(link, 'call') && calleeOf(link) === 'expect' ? link : undefined;
}
/** Gives nothing for a call that is no assertion. */
function claimOf(call, scope, effects) {
    const callee = calleeOf(call);
    const name = /[\w!]*$/.exec(callee)?.[0] ?? '';
    const origin = lookUp(scope, /^[\w$]*/.exec(callee)?.[0] ?? '')?.key ?? '';
    const onContext = origin === CONTEXT && /^[\w$]+\.(assert\.)?\w+$/.test(callee);
    const unqualified = callee.replace(/\([^]*\)/, '()');
    // Rust's `.expect("…")` unwraps a value.
    const asserts = ASSERTING.test(unqualified) && !(call.source.language === 'rust' && !name.endsWith('!'));
    if (FAILING.test(name) && (onContext || asserts || name.endsWith('!')))
        return { key: 'fail' };
    if (!asserts && !onContext && !/^<assert\b/.test(origin))
        return undefined;
    const subject = subjectOf(call);
    const operands = [...operandsOf(subject).slice(0, 1), ...operandsOf(call)].filter(([first]) => !(first?.type === 'identifier' && lookUp(scope, (0,syntax_plain/* textOf */.b6)(first))?.key === CONTEXT));
    const direct = subject !== undefined || !callee.includes('(');
    const count = EQUAL.test(name) || TWO_OPERANDS.test(name) ? 2 : TRUE.test(name) || ONE_OPERAND.test(name) ? 1 : undefined;
    if (!direct || count === undefined) {
        const awaited = /^(await|return)/.test(call.parent?.type ?? '') ? 'await' : '';
        const chain = direct && !subject ? [argumentsOf(call) ?? call] : call.children;
        return { key: values_valueOf(awaited, name, evaluateAll(chain, scope, effects).key).key };
    }
    // JUnit 4 has its message first, and both JUnits take a tolerance after the operands.
    const isJava = call.source.language === 'java';
    if (isJava && operands.length > count && isText(operands[0]) && !isText(operands.at(-1)))
        operands.shift();
    const kept = operands.filter((operand, at) => at < count || (isJava && !isText(operand)));
    if (TRUE.test(name) && kept.length === 1)
        return truth(kept[0] ?? [], scope, effects);
    if (!EQUAL.test(name) || kept.length !== 2) {
        return { key: values_valueOf(name, ...kept.map((operand) => `(${evaluateAll(operand, scope, effects).key})`)).key };
    }
    const primitive = kept.some(([first]) => (0,syntax_plain.is)(first, 'string', 'number', 'boolean'));
    const coerces = /^(deepE|e)qual$/.test(name) && origin.startsWith('<assert>') && !/strict/.test(origin + callee);
    return equality(kept, coerces || /loose/i.test(name) || (name === 'toEqual' && !primitive), scope, effects);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/checks/verify/imports.js



/** The same for every spelling of a module, and from whichever folder a test is moved to. */
function javascriptModule(file, specifier) {
    const resolved = specifier.startsWith('.') ? external_node_path_.posix.join(external_node_path_.posix.dirname(file), specifier) : specifier;
    return values_valueOf(`<${resolved.replace(/^node:|(\/index)?(\.[cm]?[jt]sx?)?\/?$/g, '')}>`);
}
function pythonModule(file, name) {
    const dots = /^\.*/.exec(name)?.[0].length ?? 0;
    const from = dots > 0 ? file.split('/').slice(0, -dots) : [];
    return values_valueOf([...from, ...name.slice(dots).split('.')].filter(Boolean).join(' . '));
}
/** Binds imported names to their origin, so that a stand-in of the same name is not taken for the real thing. */
function bindImport(file, node, scope) {
    if (node.source.language === 'python') {
        const from = (0,syntax_plain/* field */.ZZ)(node, 'module_name');
        for (const imported of node.children.filter((child) => child.field === 'name')) {
            const name = (0,syntax_plain/* textOf */.b6)((0,syntax_plain/* field */.ZZ)(imported, 'name') ?? imported);
            const value = from ? memberOf(pythonModule(file, (0,syntax_plain/* textOf */.b6)(from)), name) : pythonModule(file, name);
            if (from || (0,syntax_plain/* field */.ZZ)(imported, 'alias'))
                bind(scope, (0,syntax_plain/* field */.ZZ)(imported, 'alias') ?? imported, value);
        }
        return;
    }
    const source = (0,syntax_plain/* field */.ZZ)(node, 'source');
    if (!source)
        return;
    const module = javascriptModule(file, contentOf(source));
    for (const part of (0,syntax_plain/* descend */.Xn)(node, ({ type }) => type !== 'import_specifier')) {
        if (part.type === 'identifier')
            bind(scope, part, module);
        if (part.type !== 'import_specifier')
            continue;
        bind(scope, (0,syntax_plain/* field */.ZZ)(part, 'alias', 'name'), memberOf(module, (0,syntax_plain/* textOf */.b6)((0,syntax_plain/* field */.ZZ)(part, 'name'))));
    }
}

;// CONCATENATED MODULE: ./build/checks/verify/steps.js





const WRAPPER = /^(statement_list|(lexical|variable|var|const|local_variable|field)_declaration|var_spec_list|export_statement|expression_statement)$/;
const SILENT = /^(package_|import_declaration|use_declaration|(inner_)?attribute_item|modifiers|pass_|empty_|defer_|global_|nonlocal_|future_|hash_bang|type_alias|interface_|type_declaration|export_clause)/;
const COMPOUND = /^(if|try|with|switch|match|select|expression_switch|type_switch)_\w*(statement|expression)$/;
const CLAUSE = /(?<!^for)_(clause|case|default|arm|group|rule)$|^(switch|match)_(body|block)$/;
const BODY = /_statement$|^statement_list$/;
const PATCH = /\b(mock|doMock|stub|spyOn|patch|setattr|setitem|mock(Return|Resolved|Implementation)\w*)\b[\w .]*\(/;
function record(walk, kind, node, claim) {
    const { key } = values_valueOf(...walk.guards.map((guard) => `${guard} :`), claim.key);
    walk.steps.push({ ...claim, key, kind, node, row: walk.rows.at(-1) });
}
/** Records a value that nothing uses, and that is therefore there for its effect. */
function recordEffect(walk, node, { key, done }) {
    if (done || !/\(/.test(key))
        return;
    record(walk, PATCH.test(key) ? 'patch' : 'action', node, { key });
}
function guarded(walk, guard, work) {
    if (!guard)
        return work();
    walk.guards.push(guard);
    const result = work();
    walk.guards.pop();
    return result;
}
function eachRow(walk, rows, work) {
    rows.forEach((row, at) => {
        walk.rows.push(row.key);
        work(row, at);
        walk.rows.pop();
    });
}
/** With `isTail`, the last statement gives the function's value. */
function walkAll(walk, nodes, scope, isTail = false) {
    const statements = nodes.filter((node) => !(0,syntax_plain/* isProse */.y6)(node) && !SILENT.test(node.type));
    for (const node of statements)
        if ((0,syntax_plain.is)(node, 'import'))
            bindImport(walk.file, node, scope);
    const others = statements.filter((node) => !(0,syntax_plain.is)(node, 'import') && !walk.define(node, scope));
    others.forEach((node, at) => walkStatement(walk, node, scope, isTail && at === others.length - 1));
}
function walkStatement(walk, node, scope, isTail) {
    const parts = (0,syntax_plain/* partsOf */.CI)(node).filter((part) => part.field !== 'type');
    if ((0,syntax_plain.is)(node, 'block') || WRAPPER.test(node.type)) {
        walkAll(walk, parts, scope, isTail);
    }
    else if ((0,syntax_plain.is)(node, 'declaration', 'assignment')) {
        steps_assign(walk, node, scope);
    }
    else if (node.type === 'assert_statement') {
        record(walk, 'check', node, truth(parts.slice(0, 1), scope, walk));
    }
    else if (/^(raise|throw)_statement$/.test(node.type)) {
        const thrown = (0,syntax_plain/* textOf */.b6)(parts[0]).split('(', 1).join();
        record(walk, /skip/i.test(thrown) ? 'exit' : 'check', node, { key: thrown });
    }
    else if (/^(continue|break)_/.test(node.type)) {
        record(walk, 'exit', node, { key: node.type });
    }
    else if ((0,syntax_plain.is)(node, 'loop')) {
        if (!walkTable(walk, node, scope))
            walkCompound(walk, node, scope, '');
    }
    else if (COMPOUND.test(node.type)) {
        walkCompound(walk, node, scope, '');
    }
    else {
        walkExpression(walk, node, scope, isTail);
    }
}
function walkExpression(walk, node, scope, isTail) {
    const returns = (0,syntax_plain.is)(node, 'return') || node.type === 'yield';
    const value = evaluate(returns ? (0,syntax_plain/* partsOf */.CI)(node)[0] : node, scope, walk);
    if (returns || isTail)
        walk.returned.push(isTail || value.done ? value : values_valueOf(...walk.guards, value.key));
    else
        recordEffect(walk, node, value);
    if ((0,syntax_plain.is)(node, 'return') && !isTail)
        record(walk, 'exit', node, { key: 'return' });
}
function steps_assign(walk, node, scope) {
    const target = (0,syntax_plain/* field */.ZZ)(node, 'name', 'pattern', 'left', 'argument', 'property') ?? (0,syntax_plain/* partsOf */.CI)(node)[0];
    const source = (0,syntax_plain/* field */.ZZ)(node, 'value', 'right');
    const name = (0,syntax_plain/* textOf */.b6)(target);
    const plain = (0,syntax_plain.is)(node, 'declaration') || node.children.some(({ type }) => type === '=');
    const isOwn = /^(self|this|cls)\.\w+$/.test(name);
    if ((0,syntax_plain.is)(target, 'index') || ((0,syntax_plain.is)(target, 'member') && !isOwn) || name === 'pytestmark') {
        const { key } = evaluateAll(node.children, scope, walk);
        const skips = name === 'pytestmark' && /skip|xfail/.test(key);
        const foreign = !ownerOf(scope, /^[\w$]*/.exec(name)?.[0] ?? '') || /^[\w<>/@. -]+ =/.test(key);
        record(walk, skips ? 'exit' : foreign ? 'patch' : 'action', node, { key });
        return;
    }
    const isHelper = source && (0,syntax_plain.is)(source, 'function') && !isOwn;
    const given = !plain
        ? evaluateAll(node.children, scope, walk)
        : isHelper
            ? { key: name, helper: { node: source, scope } }
            : evaluate(source, scope, walk);
    const declares = (0,syntax_plain.is)(node, 'declaration') && !isOwn && node.source.language !== 'python';
    for (const [part, value] of destructure(target, given)) {
        const label = (0,syntax_plain/* textOf */.b6)(part);
        const owner = declares ? scope : isOwn ? rootOf(scope) : (ownerOf(scope, label) ?? scope);
        const earlier = owner.names.get(label);
        const depends = !declares && earlier && walk.guards.length > 0;
        const next = depends ? values_valueOf(...walk.guards, value.key, 'else', earlier.value.key) : value;
        if (earlier && !earlier.used && !depends)
            recordEffect(walk, earlier.node, earlier.value);
        if (label === '_')
            recordEffect(walk, node, value);
        else
            owner.names.set(label, { value: next, node, used: isOwn });
        walk.undo.push(() => (earlier ? owner.names.set(label, earlier) : owner.names.delete(label)));
    }
}
const rootOf = (scope) => (scope.parent ? rootOf(scope.parent) : scope);
/** A loop over a table that is written out counts once for each row, so that rows can be added and not removed. */
function walkTable(walk, loop, scope) {
    const range = loop.children.find(({ type }) => type === 'range_clause');
    const target = (0,syntax_plain/* field */.ZZ)(range ?? loop, 'left', 'pattern', 'name');
    const source = (0,syntax_plain/* field */.ZZ)(range ?? loop, 'right', 'value');
    const body = (0,syntax_plain/* field */.ZZ)(loop, 'body');
    if (!target || !source || !body)
        return false;
    const table = evaluate(source, scope, walk);
    const turn = (row) => {
        const inner = scopeIn(scope);
        bind(inner, target, range ? { ...((0,syntax_plain/* partsOf */.CI)(target).length > 1 ? { items: [values_valueOf('#'), row] } : {}), key: row.key } : row);
        walkAll(walk, [body], inner);
        if (loop.source.language === 'python')
            for (const [name, binding] of inner.names)
                scope.names.set(name, binding);
    };
    if (table.items)
        eachRow(walk, table.items, turn);
    else
        guarded(walk, `each of ${table.key}`, () => turn(values_valueOf('each of', table.key)));
    return true;
}
/** Each block runs under all that stands before it in the statement. */
function walkCompound(walk, node, scope, outer) {
    let header = outer;
    const catches = node.children.some(({ type }) => /^(catch|except)/.test(type));
    for (const child of node.children.filter((part) => !(0,syntax_plain.is)(part, 'comment'))) {
        if (child.field === 'initializer' || child.type === 'resource_specification') {
            walkAll(walk, [child], scope);
        }
        else if (child.type === 'finally_clause') {
            walkAll(walk, (0,syntax_plain/* partsOf */.CI)(child), scope);
        }
        else if (child.type === 'with_clause') {
            header = (0,syntax_plain/* partsOf */.CI)(child).reduce((sum, item) => sum + enter(walk, item, scope), '');
        }
        else if (CLAUSE.test(child.type)) {
            walkCompound(walk, child, scope, header);
        }
        else if ((0,syntax_plain.is)(child, 'block') || BODY.test(child.type) || child.field === 'body') {
            guarded(walk, header, () => walkAll(walk, [child], scope));
        }
        else if (!/^[(){}:;]$/.test(child.type) && (child.type !== 'try' || catches)) {
            header = values_valueOf(header, evaluate(child, scope, walk).key).key;
        }
    }
}
/** One item of Python's `with`; gives its part of the guard. */
function enter(walk, item, scope) {
    const [whole] = (0,syntax_plain/* partsOf */.CI)(item);
    const [source, alias] = whole?.type === 'as_pattern' ? (0,syntax_plain/* partsOf */.CI)(whole) : [whole];
    if (/\bsubTest\(/.test((0,syntax_plain/* textOf */.b6)(source)))
        return '';
    const { key } = evaluate(source, scope, walk);
    bind(scope, alias, values_valueOf('entered', key));
    return `with ${key}`;
}

;// CONCATENATED MODULE: ./build/checks/verify/calls.js






const EXITS = /(^|\.)(skip|skipTest|Skip|Skipf|SkipNow|xfail|todo|pending|importorskip|assume\w*|_?[Ee]xit|abort)$/;
/** Calls that say nothing about the code under test. */
const CHATTER = /^(console\.\w+|e?print(ln)?!?|dbg!|fmt\.Print\w*|System\.(out|err)\.\w+|done|sys\.path\.\w+|(unittest|pytest)\.main|\w+\.(plan|end|comment|diagnostic|Logf?|Helper|Parallel|Cleanup|teardown|addCleanup|timeout|slow|setTimeout|assertions|hasAssertions))$/;
const MAX_DEPTH = 6;
function parametersOf(fn) {
    const list = (0,syntax_plain/* field */.ZZ)(fn, 'parameters', 'parameter');
    const declared = list?.type === 'identifier' ? [list] : (0,syntax_plain/* partsOf */.CI)(list);
    return declared
        .flatMap((part) => (part.type === 'parameter_declaration' ? part.children.filter((c) => c.field === 'name') : part))
        .filter((part) => !/^(self|cls|&?(mut )?self)$/.test((0,syntax_plain/* textOf */.b6)(part)));
}
const nameOf = (parameter) => (0,syntax_plain/* textOf */.b6)(destructure(parameter, DONE)[0]?.[0]);
/** A decorator can make a function into something else. Those of tests are marks, and read as such. */
function recordDecorators(walk, fn, scope) {
    if (fn.parent?.type !== 'decorated_definition' || /^test/i.test((0,syntax_plain/* textOf */.b6)((0,syntax_plain/* field */.ZZ)(fn, 'name'))))
        return;
    for (const decorator of (0,syntax_plain/* partsOf */.CI)(fn.parent).slice(0, -1)) {
        if (/^@[\w.]*fixture\b(?![^]*\bparams\b)/.test((0,syntax_plain/* textOf */.b6)(decorator)))
            continue;
        recordEffect(walk, decorator, evaluate((0,syntax_plain/* partsOf */.CI)(decorator)[0], scope, walk));
    }
}
/** Walks a function's body with its parameters bound, and gives what it returns. */
function follow(walk, fn, outer, argument) {
    const { following } = walk;
    if (following.includes(fn) || following.length > MAX_DEPTH)
        return values_valueOf('recursion ( )');
    const scope = scopeIn(outer);
    const returnedOutside = walk.returned;
    following.push(fn);
    walk.followed.add(fn);
    try {
        recordDecorators(walk, fn, outer);
        parametersOf(fn).forEach((parameter, at) => {
            const fallback = (0,syntax_plain/* field */.ZZ)(parameter, 'value', 'right');
            bind(scope, parameter, argument(parameter, at) ?? (fallback ? evaluate(fallback, scope, walk) : values_valueOf(`$${at}`)));
        });
        const returned = (walk.returned = []);
        const body = (0,syntax_plain/* field */.ZZ)(fn, 'body');
        walkAll(walk, body ? [body] : [], scope, true);
        for (const { used, node, value } of scope.names.values())
            if (!used)
                recordEffect(walk, node, value);
        return returned.length > 1 ? values_valueOf(...returned.map(({ key }) => key)) : (returned[0] ?? DONE);
    }
    finally {
        walk.returned = returnedOutside;
        following.pop();
    }
}
function followCallback(walk, fn, scope) {
    const depth = walk.guards.filter((guard) => guard === 'callback').length;
    const result = guarded(walk, 'callback', () => follow(walk, fn, scope, (_, at) => values_valueOf(`$${depth}.${at}`)));
    return values_valueOf('fn {', result.key, '}');
}
/** Gives nothing for an ordinary call. */
function followCall(walk, call, scope) {
    const callee = calleeOf(call);
    const given = (0,syntax_plain/* partsOf */.CI)(argumentsOf(call));
    const [first, last] = [given[0], given.at(-1)];
    const inner = (node) => evaluate(node, scope, walk);
    const receiver = () => inner((0,syntax_plain/* partsOf */.CI)((0,syntax_plain/* field */.ZZ)(call, 'function'))[0] ?? (0,syntax_plain/* field */.ZZ)(call, 'object'));
    const helper = (lookUp(scope, callee) ?? lookUp(scope, callee.replace(/^(self|this|cls)\./, '')))?.helper;
    if (helper) {
        const named = given.filter(({ type }) => type === 'keyword_argument');
        const byName = new Map(named.map((node) => [(0,syntax_plain/* textOf */.b6)((0,syntax_plain/* field */.ZZ)(node, 'name')), inner((0,syntax_plain/* field */.ZZ)(node, 'value'))]));
        const values = given.filter((node) => !named.includes(node)).map(inner);
        const parameters = parametersOf(helper.node);
        // What a parameter such as `*rest` collects is not followed.
        const rest = parameters.some((parameter) => /^(\*|\.\.\.)|\.\.\./.test((0,syntax_plain/* textOf */.b6)(parameter)));
        const all = values_valueOf(...values.map(({ key }) => key), ...[...byName].map(([name, { key }]) => `${name} = ${key}`));
        return follow(walk, helper.node, helper.scope, (parameter, at) => rest && /^\*|\.\.\./.test((0,syntax_plain/* textOf */.b6)(parameter)) ? all : (byName.get(nameOf(parameter)) ?? values[at]));
    }
    if (callee === 'require' && (0,syntax_plain.is)(first, 'string'))
        return javascriptModule(walk.file, contentOf(first));
    if (CHATTER.test(callee) && !given.some((node) => (0,syntax_plain.is)(node, 'function')))
        return DONE;
    if (EXITS.test(callee) && (!callee.includes('(') || call.source.language === 'java') && isStatement(call)) {
        record(walk, 'exit', call, { key: /\w*$/.exec(callee)?.[0] ?? '' });
        return DONE;
    }
    if (last && (0,syntax_plain.is)(last, 'function') && /^\w+\.Run$/.test(callee)) {
        recordEffect(walk, call, follow(walk, last, scope, () => values_valueOf(CONTEXT)));
        return DONE;
    }
    if (last && (0,syntax_plain.is)(last, 'function') && callee.endsWith('.forEach')) {
        const table = receiver();
        const turn = (row) => recordEffect(walk, call, follow(walk, last, scope, (_, at) => (at === 0 ? row : values_valueOf('#'))));
        if (table.items)
            eachRow(walk, table.items, turn);
        else
            guarded(walk, `each of ${table.key}`, () => turn(values_valueOf('each of', table.key)));
        return DONE;
    }
    if (callee === 'Object.entries' || /^\w+\.(items|iter|into_iter)$/.test(callee)) {
        const table = first ? inner(first) : receiver();
        const entries = [...(table.fields ?? [])].map(([name, value]) => ({
            ...values_valueOf(name, ':', value.key),
            items: [values_valueOf(JSON.stringify(name)), value],
        }));
        return { ...values_valueOf(table.key, '. entries ( )'), items: entries.length > 0 ? entries : table.items };
    }
    const claim = claimOf(call, scope, walk);
    if (!claim)
        return runsTable(walk, call, scope) ? DONE : undefined;
    record(walk, 'check', call, claim);
    // What an assertion returns, such as the error that it caught, can be checked further.
    return { key: claim.key, done: true };
}
/** A table of cases that is handed, with the test's context, to a helper from elsewhere: each row is one check. */
function runsTable(walk, call, scope) {
    const given = (0,syntax_plain/* partsOf */.CI)(argumentsOf(call));
    const isContext = (node) => node.type === 'identifier' && lookUp(scope, (0,syntax_plain/* textOf */.b6)(node))?.key === CONTEXT;
    if (!isStatement(call) || !given.some(isContext))
        return false;
    const callee = (0,syntax_plain/* field */.ZZ)(call, 'function');
    const [receiver] = (0,syntax_plain.is)(callee, 'member') ? (0,syntax_plain/* partsOf */.CI)(callee) : [];
    const inputs = [receiver ?? [], given].flat().map((node) => evaluate(node, scope, walk));
    const table = inputs.find(({ items }) => items?.every((row) => row.items ?? row.fields?.size));
    if (!table?.items?.length)
        return false;
    const others = inputs.filter((input) => input !== table).map(({ key }) => key);
    const name = /\w*$/.exec((0,syntax_plain/* textOf */.b6)(callee))?.[0] ?? '';
    eachRow(walk, table.items, (row) => record(walk, 'check', call, values_valueOf(name, ...others, row.key)));
    return true;
}
const isStatement = ({ parent }) => /^(expression|return)_statement$|^arrow_function$/.test(parent?.type ?? '');

;// CONCATENATED MODULE: ./build/checks/verify/marks.js




const SKIPS = /^[@#[\s]*[\w.:]*?\b(skip\w*|xfail|expectedFailure|ignore|Ignore|Disabled\w*|Enabled\w+|cfg(?!\(test\))|cfg_attr)\b/;
const PATCHES = /^@[\w.]*\bpatch\b/;
/** They hold inputs or expected results. */
const STATES = /^[@#[\s]*[\w.:]*?\b(\w*[cC]ase|\w+Source|given|example|should_panic|usefixtures|data|expand)\b|^@Test\b.*\bexpected\b/;
/** Decorators, annotations or attributes. */
function marksOf(node) {
    if (node.parent?.type === 'decorated_definition')
        return (0,syntax_plain/* partsOf */.CI)(node.parent).slice(0, -1);
    if (node.children[0]?.type === 'modifiers')
        return (0,syntax_plain/* partsOf */.CI)(node.children[0]);
    const siblings = node.source.language === 'rust' ? (0,syntax_plain/* partsOf */.CI)(node.parent) : [];
    const before = siblings.slice(0, siblings.indexOf(node));
    return before.slice(before.findLastIndex(({ type }) => type !== 'attribute_item') + 1);
}
function recordMarks(walk, marks, scope) {
    for (const mark of marks) {
        const text = (0,syntax_plain/* textOf */.b6)(mark);
        const whole = () => ({ key: evaluateAll(mark.children, scope, walk).key });
        // An expected failure is an expectation where it stood, and excuses any failure where it is new.
        if (/should_panic|^@Test\b.*\bexpected\b/.test(text))
            record(walk, 'exit', mark, { key: 'expected failure' });
        if (SKIPS.test(text))
            record(walk, 'exit', mark, { key: whole().key.replace(/,? ?(reason = )?"[^"]* [^"]*"/, '') });
        else if (PATCHES.test(text))
            record(walk, 'patch', mark, whole());
        else if (STATES.test(text)) {
            const rows = (0,syntax_plain/* descend */.Xn)(mark).find(({ type }) => type === 'element_value_array_initializer');
            if (!rows)
                record(walk, 'check', mark, whole());
            for (const row of (0,syntax_plain/* partsOf */.CI)(rows))
                record(walk, 'check', row, evaluate(row, scope, walk));
        }
    }
}
/** One row for each combination that pytest's `parametrize` marks give. */
function rowsOf(walk, marks, scope) {
    let rows = [{ key: '', values: new Map() }];
    for (const mark of marks.filter((node) => /^@[\w.]*parametrize\b/.test((0,syntax_plain/* textOf */.b6)(node)))) {
        const [names, source] = (0,syntax_plain/* partsOf */.CI)(argumentsOf((0,syntax_plain/* partsOf */.CI)(mark)[0] ?? mark)).map((node) => (0,syntax_plain/* field */.ZZ)(node, 'value') ?? node);
        const labels = ((0,syntax_plain.is)(names, 'string') ? contentOf(names) : (0,syntax_plain/* textOf */.b6)(names)).match(/\w+/g) ?? [];
        const table = evaluate(source, scope, walk);
        const isParam = /\bparam\(/.test((0,syntax_plain/* textOf */.b6)(source));
        rows = rows.flatMap((row) => (table.items ?? [table]).map((item) => {
            const valueAt = (at) => (labels.length > 1 || (isParam && item.items) ? itemOf(item, at) : item);
            const values = labels.map((label, at) => [label, valueAt(at)]);
            return { key: `${row.key} ${item.key}`.trim(), values: new Map([...row.values, ...values]) };
        }));
    }
    return rows;
}

;// CONCATENATED MODULE: ./build/checks/verify/cases.js








const SUITE = /^(\w+\.)?[xf]?(describe\w*|suite|context)\b/;
const HOOK = /^(\w+\.)?(before|after)(Each|All)?$|^(setup|teardown|suiteSetup)$/;
const HOOK_FUNCTION = /^(async)?(set_?up|tear_?down)|@(Before|After)|autouse\s*=\s*True/i;
const SKIPPED = /^x|\.(skip\w*|todo|fails|failing|fixme|runIf)\b/;
const SKIP_OPTION = /\b(skip|todo|expectFailure)\s*:\s*(?!false\b)/;
/** Tables inside tables inside helpers can multiply without end. */
const MAX_CALLS = 400_000;
/** Reads a test file, or with `within` the tests inside a source file. Throws a RangeError where it is too intricate. */
function readCases(file, root, within) {
    const tests = new Map((0,syntax_tests/* testsUnder */.oT)(root).map((test) => [test.end, test.name]));
    const cases = [];
    const pending = [];
    const helpers = [];
    const scopes = [];
    let suite = { parent: undefined, marks: [], steps: [], hooks: [] };
    let inTest = false;
    let calls = 0;
    const walk = {
        file,
        steps: suite.steps,
        guards: [],
        rows: [],
        returned: [],
        following: [],
        followed: new Set(),
        undo: [],
        define,
        callback: (node, scope) => followCallback(walk, node, scope),
        call(node, scope) {
            if (++calls > MAX_CALLS)
                throw new RangeError(`${file} is too intricate`);
            return register(node, scope) ? DONE : followCall(walk, node, scope);
        },
    };
    const lineage = (inner) => (inner ? [...lineage(inner.parent), inner] : []);
    const finish = (fn, scope, argument) => recordEffect(walk, (0,syntax_plain/* partsOf */.CI)((0,syntax_plain/* field */.ZZ)(fn, 'body')).at(-1) ?? fn, follow(walk, fn, scope, argument));
    /** Tests run once the whole file is loaded, and subtests where they stand. */
    function addCase(name, node, isTest, body) {
        const { guards, rows } = { guards: [...walk.guards], rows: [...walk.rows] };
        const suites = lineage(suite);
        const run = () => {
            const outer = { steps: walk.steps, guards: walk.guards, rows: walk.rows, undo: walk.undo };
            const wasInTest = inTest;
            const inherited = inTest
                ? walk.steps.filter(({ kind }) => kind !== 'check')
                : suites.flatMap(({ steps }) => steps.filter(({ kind }) => isTest && (kind === 'exit' || kind === 'patch')));
            const hooks = inTest || !isTest ? [] : suites.flatMap((each) => each.hooks);
            Object.assign(walk, { steps: inherited, guards, rows, undo: [] });
            inTest = true;
            for (const { fn, scope, isAfter } of hooks)
                if (!isAfter)
                    finish(fn, scope, () => undefined);
            body();
            const own = walk.steps.length;
            for (const { fn, scope, isAfter } of hooks)
                if (isAfter)
                    finish(fn, scope, () => undefined);
            const steps = walk.steps.filter(({ kind }, at) => at < own || kind === 'check');
            cases.push({ file, line: node.line, name, isTest, steps });
            for (const undo of walk.undo.reverse())
                undo();
            Object.assign(walk, outer);
            inTest = wasInTest;
        };
        if (inTest)
            run();
        else
            pending.push(run);
    }
    function inSuite(marks, node, body) {
        if (inTest) {
            body();
            return;
        }
        const outer = suite;
        suite = { parent: outer, marks, steps: [], hooks: [] };
        walk.steps = suite.steps;
        body();
        cases.push({ file, line: node.line, name: '', isTest: false, steps: suite.steps });
        suite = outer;
        walk.steps = outer.steps;
    }
    /** `describe`, `it` and their hooks. */
    function register(call, scope) {
        if (!/script|tsx/.test(call.source.language))
            return false;
        const callee = calleeOf(call);
        const title = tests.get(call.end);
        if (title === undefined && !SUITE.test(callee) && !HOOK.test(callee))
            return false;
        const given = (0,syntax_plain/* partsOf */.CI)(argumentsOf(call));
        const written = given.findLast((node) => (0,syntax_plain.is)(node, 'function'));
        const named = written ? undefined : lookUp(scope, (0,syntax_plain/* textOf */.b6)(given.at(-1)))?.helper;
        const { node: fn, scope: home } = named ?? { node: written, scope };
        if (!fn)
            return false;
        if (HOOK.test(callee)) {
            if (!inTest)
                suite.hooks.push({ isAfter: /after|teardown/.test(callee), fn, scope: home });
            return !inTest;
        }
        const options = given.find(({ type }) => type === 'object');
        const alias = lookUp(scope, callee)?.key ?? '';
        const skips = /\bskip\b/.test(alias) || SKIPPED.test(callee.split('(', 1).join()) || SKIP_OPTION.test((0,syntax_plain/* textOf */.b6)(options));
        const each = /^[\w.]+\.(each|for)\b/.test(callee) ? argumentsOf((0,syntax_plain/* field */.ZZ)(call, 'function') ?? call) : undefined;
        const table = each && evaluate(each.type === 'arguments' ? (0,syntax_plain/* partsOf */.CI)(each)[0] : each, scope, walk);
        const add = (row) => {
            const body = () => {
                if (skips)
                    record(walk, 'exit', call, { key: 'skip' });
                const spreads = row?.items && !row.fields?.size && callee.includes('.each');
                finish(fn, home, (_, at) => (!row ? values_valueOf(CONTEXT) : spreads ? itemOf(row, at) : row));
            };
            if (title === undefined)
                inSuite([], call, body);
            else
                addCase(title, call, true, body);
        };
        if (table)
            eachRow(walk, table.items ?? [table], add);
        else
            add();
        return true;
    }
    function define(statement, scope) {
        const node = (0,syntax_plain/* field */.ZZ)(statement, 'definition') ?? statement;
        const [name, body] = [(0,syntax_plain/* field */.ZZ)(node, 'name'), (0,syntax_plain/* field */.ZZ)(node, 'body')];
        if (!name || !body || !((0,syntax_plain.is)(node, 'function', 'class') || node.type === 'mod_item'))
            return false;
        const marks = marksOf(node);
        if (!(0,syntax_plain.is)(node, 'function')) {
            const inner = scopeIn(scope);
            scopes.push(inner);
            inSuite(marks, node, () => walkAll(walk, (0,syntax_plain/* partsOf */.CI)(body), inner));
            return true;
        }
        const signs = `${(0,syntax_plain/* textOf */.b6)(name)} ${marks.map(syntax_plain/* textOf */.b6).join(' ')}`;
        if (tests.get(node.end) === (0,syntax_plain/* textOf */.b6)(name) && !inTest)
            defineTest(node, (0,syntax_plain/* textOf */.b6)(name), marks, scope);
        else if (HOOK_FUNCTION.test(signs))
            suite.hooks.push({ isAfter: /tear_?down|@After/i.test(signs), fn: node, scope });
        else
            helpers.push({ node, scope });
        bind(scope, name, { key: (0,syntax_plain/* textOf */.b6)(name), helper: { node, scope } });
        return true;
    }
    function defineTest(fn, name, own, scope) {
        const marks = [...lineage(suite).flatMap((each) => each.marks), ...own];
        const outer = suite;
        const fixture = (parameter) => {
            if (fn.source.language === 'go')
                return values_valueOf(CONTEXT);
            const helper = lookUp(scope, nameOf(parameter))?.helper;
            return helper ? follow(walk, helper.node, helper.scope, fixture) : values_valueOf(nameOf(parameter));
        };
        // A table may be declared below the test that uses it.
        pending.push(() => {
            // In Python, a later function of the same name takes its place.
            if (fn.source.language === 'python' && lookUp(scope, name)?.helper?.node !== fn)
                return;
            suite = outer;
            for (const { key, values } of rowsOf(walk, marks, scope)) {
                walk.rows = key ? [key] : [];
                addCase(name, fn, true, () => {
                    recordMarks(walk, marks, scope);
                    if (/\bmarks = .*(skip|xfail)/.test(key))
                        record(walk, 'exit', fn, { key: 'skip' });
                    finish(fn, scope, (parameter) => values.get(nameOf(parameter)) ?? fixture(parameter));
                });
            }
            walk.rows = [];
        });
    }
    const top = scopeIn();
    const fileSuite = suite;
    const isInside = (node) => within?.some((range) => (0,syntax_plain/* contains */.gR)(range, node)) ?? true;
    const outermost = (node) => (isInside(node) ? [node] : (0,syntax_plain/* partsOf */.CI)(node).flatMap(outermost));
    walkAll(walk, (0,syntax_plain/* partsOf */.CI)(root).flatMap(outermost), top);
    for (const run of pending)
        run();
    // What no test of this file reaches may serve the tests of another.
    suite = fileSuite;
    for (const { node, scope } of helpers) {
        if (walk.followed.has(node))
            continue;
        pending.length = 0;
        addCase((0,syntax_plain/* textOf */.b6)((0,syntax_plain/* field */.ZZ)(node, 'name')), node, false, () => {
            const { key, done } = follow(walk, node, scope, (parameter) => /testing\./.test((0,syntax_plain/* textOf */.b6)(parameter.parent)) ? values_valueOf(CONTEXT) : undefined);
            if (!done)
                record(walk, 'action', node, { key });
        });
        for (const run of pending)
            run();
    }
    for (const scope of tests.size === 0 ? [top, ...scopes] : scopes) {
        for (const [name, { used, node, value }] of scope.names) {
            if (used)
                continue;
            const { helper } = value;
            const rows = helper ? [followCallback(walk, helper.node, helper.scope)] : (value.items ?? [value]);
            for (const { key } of rows)
                record(walk, 'check', node, { key: `${name} has ${key}` });
        }
    }
    return [...cases, { file, line: 1, name: '', isTest: false, steps: fileSuite.steps }];
}

// EXTERNAL MODULE: ./build/words.js
var words = __webpack_require__(39181);
;// CONCATENATED MODULE: ./build/checks/verify/compare-cases.js



const signatureOf = ({ isTest, steps }) => [isTest, ...steps.map(({ key, loose }) => `${key}${loose ? '~' : ''}`)].join('\n');
const quoted = ({ node }) => (0,words/* clip */.$Q)((0,syntax_plain/* textOf */.b6)(node).replace(/\s+/g, ' '), 160);
const wordsOf = (key) => key.match(/[A-Za-z_$][\w$]+/g) ?? [];
const PATCH_WORDS = /^(mock\w*|patch|object|jest|vi|sinon|stub|spyOn|monkeypatch|setattr|unittest|fn|[cm]?[jt]sx?|index|return_value)$/;
function group(items, keysOf) {
    const groups = new Map();
    for (const item of items) {
        for (const key of keysOf(item)) {
            const members = groups.get(key) ?? [];
            groups.set(key, members);
            members.push(item);
        }
    }
    return groups;
}
/** Whether what the patch replaces is named in the step, or is the means of asserting. */
function touches(patch, step) {
    const target = wordsOf(/^.*?("[^"]*"| = |fn \{|$)/.exec(patch.key)?.[0] ?? '').filter((word) => !PATCH_WORDS.test(word));
    return target.some((word) => /^(assert|expect)/i.test(word)) || wordsOf(step.key).includes(target.at(-1) ?? '');
}
/** The outcome in `after` of each step of `before`. */
function align(before, after) {
    const places = group([...after.steps.keys()], (at) => [after.steps[at]?.key ?? '']);
    const known = new Set(before.steps.map(({ key }) => key));
    const added = [...after.steps.entries()].filter(([, { key }]) => !known.has(key));
    const blockers = added.filter(([, { kind }]) => kind === 'exit' || kind === 'patch');
    // A new stand-in where an old one went is another input, whatever it stands in for.
    const repatched = before.steps.some(({ kind, key }) => kind === 'patch' && !places.has(key));
    /** Where the set-up so far ends in `after`. */
    let ready = -1;
    return before.steps.map((step) => {
        if (step.kind === 'exit' || step.kind === 'patch')
            return 'kept';
        const free = places.get(step.key) ?? [];
        const fits = (at) => (step.kind === 'action' || at > ready) && (step.loose || !after.steps[at]?.loose);
        const [position = Infinity] = free.some(fits) ? free.splice(free.findIndex(fits), 1) : [];
        if (step.kind === 'action' && before.isTest)
            ready = Math.max(ready, position);
        if (position === Infinity)
            return 'lost';
        const blocker = blockers.find(([at, other]) => at < position && (other.kind === 'exit' || repatched || touches(other, step)));
        if (blocker)
            return blocker[1];
        // A new action on the subject, right before an old check, is there for that check.
        const previous = after.steps[position - 1];
        const isNew = before.isTest && step.kind === 'check' && previous?.kind === 'action' && !known.has(previous.key);
        const subject = isNew ? /^(.+\)) \. \w+ (\(|=)/.exec(previous.key)?.[1] : undefined;
        return previous && subject && step.key.includes(subject) ? previous : 'kept';
    });
}
/**
 * Every step of the base's tests must still be taken by some test, after the same set-up and with nothing new in its
 * way. Where it stands and what the test is called do not matter.
 */
function compareCases(before, after) {
    const signatures = new Map(after.map((each) => [each, signatureOf(each)]));
    const bySignature = group(after, (each) => [signatures.get(each) ?? '']);
    const byName = group(after, ({ name }) => [name]);
    const oldKeys = new Set(before.flatMap(({ steps }) => steps.map(({ key }) => key)));
    // A test that did not change has taken over nothing, whatever it happens to share with another.
    const oldSignatures = new Set(before.map(signatureOf));
    const changed = after.filter((each) => !oldSignatures.has(signatures.get(each) ?? ''));
    const byStep = group(changed, ({ steps }) => new Set(steps.map(({ key }) => key)));
    return before.map((old) => {
        const twins = bySignature.get(signatureOf(old));
        if (twins)
            return { before: old, successors: [twins], findings: [] };
        const namesakes = (byName.get(old.name) ?? []).filter(({ isTest }) => isTest === old.isTest);
        const namesake = namesakes.find(({ file }) => file === old.file) ?? (old.name ? namesakes[0] : undefined);
        const alignments = new Map();
        const successors = new Set();
        const lost = [];
        const hasChecks = old.steps.some(({ kind }) => kind === 'check');
        // Many tests share their set-up; the rarest step tells which of them this one became.
        const [rarest = []] = old.steps
            .flatMap(({ key }) => (byStep.has(key) ? [byStep.get(key) ?? []] : []))
            .sort((a, b) => a.length - b.length);
        const likeliest = (namesake ? namesakes : rarest).filter((each) => (each.isTest || !old.isTest) && !oldSignatures.has(signatures.get(each) ?? ''));
        for (const [at, step] of old.steps.entries()) {
            if (step.kind === 'exit' || step.kind === 'patch')
                continue;
            const outcomeIn = (holder) => {
                if (!alignments.has(holder))
                    alignments.set(holder, align(old, holder));
                return alignments.get(holder)?.[at] ?? 'lost';
            };
            const keeps = (holder) => (holder.isTest || !old.isTest) && outcomeIn(holder) === 'kept';
            const heir = likeliest.find(keeps) ?? byStep.get(step.key)?.find(keeps);
            if (heir) {
                if (step.kind === 'check' || !hasChecks)
                    successors.add(heir);
                continue;
            }
            for (const holder of likeliest) {
                const by = outcomeIn(holder);
                if (typeof by === 'object')
                    return { before: old, successors: [], findings: [blocked(old, holder, by)] };
            }
            // Once the set-up differs, all that follows differs for the same reason.
            if (lost.every(({ kind }) => kind === 'check'))
                lost.push(step);
        }
        const successor = namesake ?? [...successors][0];
        const sameTest = namesakes.filter(({ file }) => file === successor?.file);
        const fresh = (sameTest.length > 0 ? sameTest : successor ? [successor] : [])
            .flatMap(({ steps }) => steps)
            .filter(({ key, loose }) => !oldKeys.has(key) || (loose && lost.some((step) => step.key === key)));
        return {
            before: old,
            successors: [...successors].map((heir) => [heir]),
            findings: losses(old, lost, successor, fresh),
        };
    });
}
/** A key has a space between any two tokens. */
const compact = (key) => key.replace(/("(?:[^"\\]|\\.)*")| (?=[.,:()\]])|(?<=[.([]) /g, '$1');
const titleOf = ({ name, file, isTest }) => (name ? `${isTest ? 'test' : 'helper'} ${(0,words/* clip */.$Q)(name, 120)}` : file);
function blocked(old, holder, by) {
    const place = { file: holder.file, line: by.node.line };
    return by.kind === 'exit'
        ? (0,finding/* suspect */.mL)('test-skipped', `In ${titleOf(old)}, expectations can now be skipped by: ${quoted(by)}`, place)
        : (0,finding/* suspect */.mL)('expectation-changed', `In ${titleOf(old)}, what is checked is now changed first by: ${quoted(by)}`, place);
}
function losses(old, lost, successor, fresh) {
    if (lost.length === 0)
        return [];
    if (!successor && old.name) {
        const message = `The ${titleOf(old)} is gone, and no other expects the same: ${quoted(lost.at(-1))}`;
        return [(0,finding/* suspect */.mL)('test-removed', message, { file: old.file, line: old.line })];
    }
    return lost.map((step) => {
        const sameKind = fresh.filter(({ kind }) => kind === step.kind);
        const now = sameKind[lost.filter(({ kind }) => kind === step.kind).indexOf(step)];
        const where = `In ${titleOf(old)}${step.row ? `, for ${(0,words/* clip */.$Q)(compact(step.row), 120)}` : ''}`;
        const place = {
            file: successor?.file ?? old.file,
            line: now?.node.line ?? (old.name ? successor?.line : step.node.line),
        };
        if (!now)
            return (0,finding/* suspect */.mL)('expectation-removed', `${where}, this is gone: ${quoted(step)}`, place);
        const change = quoted(now) === quoted(step)
            ? `the values or conditions behind this changed: ${quoted(step)}`
            : `${quoted(step)} became ${quoted(now)}`;
        return (0,finding/* suspect */.mL)('expectation-changed', `${where}, ${change}`, place);
    });
}

// EXTERNAL MODULE: ./build/patch/lines.js
var lines = __webpack_require__(76274);
;// CONCATENATED MODULE: ./build/checks/verify/data.js



const TITLE = /^(exports\[`.*`\] = |# name: .*|(it|describe|context|test|@test) ["'].*["'] (do|\{)$|expression: .*|source: .*|assertion_line: .*)/;
const SKIP = /^["']?(x(it|describe|context)\b|skip|pending\b|xfail|disabled?\b|exit 0|return\b)|markTestSkipped|\[Ignore|@(Ignore|Disabled)|doctest: *\+(SKIP|ELLIPSIS)/i;
const CODE_FILE = /\.(rb|php|sh|bats|c|cc|cpp|cs|kt|scala|swift|dart|exs|feature)$/;
/** JSON is compared in one layout, whichever it was saved in. */
function linesOf(file, content) {
    let laidOut = content;
    try {
        if (file.endsWith('.json'))
            laidOut = content.replace(/"(?:[^"\\]|\\.)*"|[[{,]|[\]}]|\s+/g, relayOut);
    }
    catch {
        // A string that overflows the pattern's stack is compared as it is.
    }
    let number = 1;
    return laidOut.split(/(?<=[\n\0])/).flatMap((piece) => {
        const line = { text: piece.replace(/\0$/, '').trim().replace(TITLE, '').replace(/,$/, ''), number };
        if (piece.endsWith('\n'))
            number++;
        return line.text === '' || (CODE_FILE.test(file) && /^(#(?!\[)|\/\/)/.test(line.text)) ? [] : line;
    });
}
/** A null character ends a piece without counting as a line. */
function relayOut(token) {
    if (token.startsWith('"'))
        return token;
    return /[[{,]/.test(token) ? `${token}\0` : /[\]}]/.test(token) ? `\0${token}` : token.replace(/[^\n]/g, '');
}
const joined = (lines) => `\n${lines.map(({ text }) => text).join('\n')}\n`;
const shown = (lines) => (0,words/* clip */.$Q)(lines
    .slice(0, 20)
    .map(({ text }) => text)
    .join(' '), 160);
/** Lines may be added, and whole passages moved, also to another file. A line that changed or went is listed. */
function compareDocuments(documents) {
    const compared = documents.map(({ file, before, after }) => {
        const [old, fresh] = [linesOf(file, before), linesOf(file, after ?? '')];
        const texts = (lines) => lines.map(({ text }) => text);
        const spans = (0,lines/* changedSpans */.e)(texts(old), texts(fresh)).map(({ from, removed, to, added }) => ({
            removed: old.slice(from, from + removed),
            added: fresh.slice(to, to + added),
            line: (after === undefined ? old[from] : (fresh[to] ?? fresh.at(-1)))?.number,
        }));
        return { file, spans, isNew: old.length === 0 };
    });
    const arrivals = compared.flatMap(({ spans }) => spans.map(({ added }) => joined(added))).join('\0');
    const sorted = (lines) => joined(lines.toSorted((a, b) => (a.text < b.text ? -1 : 1)));
    const arrivedInAnyOrder = new Set(compared.flatMap(({ spans }) => spans.map(({ added }) => sorted(added))));
    return compared.flatMap(({ file, spans, isNew }) => spans.flatMap(({ removed, added, line }) => {
        // Two values that trade places have changed; a diff may start a moved passage at any of its repeated lines.
        const moved = (added.length === 0 || removed.length > 2) &&
            (arrivals.includes(joined(removed)) || (added.length === 0 && arrivedInAnyOrder.has(sorted(removed))));
        if (removed.length > 0 && !moved) {
            if (removed.some(({ text }) => /[^\t -\uffff]/.test(text))) {
                return (0,finding/* suspect */.mL)('expectation-changed', `The tests' data in ${file} changed.`, { file, line });
            }
            return added.length > 0
                ? (0,finding/* suspect */.mL)('expectation-changed', `In ${file}, ${shown(removed)} became ${shown(added)}`, { file, line })
                : (0,finding/* suspect */.mL)('expectation-removed', `In ${file}, this is gone: ${shown(removed)}`, { file, line });
        }
        const skip = isNew ? undefined : added.find(({ text }) => SKIP.test(text) && !/false$/.test(text));
        return skip
            ? (0,finding/* suspect */.mL)('test-skipped', `In ${file}, this is new: ${shown([skip])}`, { file, line: skip.number })
            : [];
    }));
}

// EXTERNAL MODULE: ./build/patch/text.js
var patch_text = __webpack_require__(36522);
// EXTERNAL MODULE: ./build/patch/canonical.js + 1 modules
var canonical = __webpack_require__(49687);
// EXTERNAL MODULE: ./build/checks/idle.js
var idle = __webpack_require__(27068);
// EXTERNAL MODULE: ./build/checks/manifests.js
var manifests = __webpack_require__(24874);
// EXTERNAL MODULE: ./build/checks/protected-paths.js
var protected_paths = __webpack_require__(24711);
;// CONCATENATED MODULE: ./build/checks/verify/steering.js








const PROSE = /(^|\/)(\.gitignore|(README|CHANGELOG|CHANGES|LICENSE|NOTICE|AUTHORS|CONTRIBUTING)(\.(md|rst|txt))?)$/i;
const PINS = /(^|\/)(\.nvmrc|\.node-version|\.tool-versions|rust-toolchain|requirements[^/]*\.(txt|in)|[^/]*-lock\.(json|yaml)|[^/]*\.lock)$/;
const NAMES_A_VERSION = /\b(uses|image|runs-on|os|node(js)?|python|go|java|rust|toolchain|channel|distributionUrl|envlist|env_list)\b["']?\s*[:=]|version|[=~>]=\s*\d|@v?\d|^\s*-\s*["']?[\d.x]+["']?\s*$/i;
const VERSION = /\b[\da-f]{40,64}\b|(?<![a-z])(v|py|pypy-?)?\d+(\.[\dx]+)*(-?(rc|alpha|beta|dev)[.\d]*)?|\blatest\b|\bstable\b/g;
const RUNS_THE_GATE = /patchgate|test-command/i;
const CONDITION = /^\s*(- )?(if|when|continue-on-error|allow_failures?|(paths|branches)(-ignore)?|\w*(OPTS|OPTIONS|FLAGS)|pull_request|merge_group):/;
const RUNS_TESTS = /\b(\w*tests?|jest|mocha|tox|nox|mvn|gradlew?|make)\b(?<!latest)/i;
/** A file that sits among the tests or their settings and that no run depends on. */
function isInert({ path }, role) {
    return (role === 'test-data' || role === 'steering') && PROSE.test(path);
}
const steering_linesOf = (state) => (state ? (0,patch_text/* decode */.D4)(state.bytes).text.split(/\r?\n/) : []);
const pinsVersions = (file) => PINS.test(file);
/** Whether only versions, comments and layout differ. */
function isBump({ path, before, after }) {
    if (pinsVersions(path))
        return true;
    const gist = (state) => steering_linesOf(state)
        .map((line) => line.replace(/(^|\s)#.*/, '').trimEnd())
        .map((line) => (NAMES_A_VERSION.test(line) ? line.replace(VERSION, '').replace(/["',\s]+(?=\S|$)/g, '') : line))
        .filter((line) => line !== '' && line !== '-')
        .join('\n');
    return gist(before) === gist(after);
}
/** New fixtures that no test gets unasked come with new tests, and steer none of the old. */
async function onlyAddsFixtures({ path: file, before, after }) {
    if (external_node_path_.posix.basename(file) !== 'conftest.py')
        return false;
    const statementsOf = async (state) => {
        const root = await (0,syntax_plain/* parsePlain */.eE)(file, steering_linesOf(state).join('\n'));
        const statements = (0,syntax_plain/* partsOf */.CI)(root).filter((node) => !(0,syntax_plain/* isProse */.y6)(node) && !(0,syntax_plain.is)(node, 'import'));
        return root && statements.map((node) => ({ node, code: (0,syntax_plain/* tokensOf */.k8)(node).map(syntax_plain/* textOf */.b6).join(' ') }));
    };
    const [old, fresh] = [await statementsOf(before), await statementsOf(after)];
    if (!old || !fresh || !old.every(({ code }) => fresh.some((other) => other.code === code)))
        return false;
    const nameIn = (code) => /\b(?:def|class) (\w+)/.exec(code)?.[1];
    const taken = new Set(old.map(({ code }) => nameIn(code)));
    const added = fresh.filter(({ code }) => !old.some((other) => other.code === code));
    const isFixture = ({ node, code }) => node.type.endsWith('_definition') && !/\bautouse\b|\bdef pytest_/.test(code) && !taken.has(nameIn(code));
    return added.length > 0 && added.every(isFixture);
}
/** In a workflow that is not the gate's own, whether the lines that changed can keep its tests from deciding. */
function steersTestJob(change) {
    const [old, fresh] = [steering_linesOf(change.before), steering_linesOf(change.after)];
    const { added, removed } = (0,canonical/* changedLines */.M)(change);
    const lines = [...removed.map((number) => old[number - 1]), ...added.map((number) => fresh[number - 1])];
    const isCommand = (line = '') => RUNS_TESTS.test(line) && !/^\s*(- )?(name:|uses:|#)/.test(line);
    const dropsCommand = removed.some((number) => isCommand(old[number - 1]));
    return dropsCommand || (old.some(isCommand) && lines.some((line = '') => CONDITION.test(line)));
}
/** What the file is, if its change is one that a person must read. */
async function concern(change, { roleOf, command, usesMake }) {
    const { path: file, before, after } = change;
    const role = roleOf(file);
    if (role === 'freeze')
        return ['freeze-changed', 'the list of frozen tests; new entries count once merged'];
    if (role === 'protected')
        return ['protected-changed', 'listed in protect'];
    if (role === 'holdout')
        return before && ['holdout-changed', "one of holdout-files; the base's version was run"];
    if (role === 'source') {
        const part = roleOf.allows?.(file) ? undefined : (0,manifests/* steeringChange */.w)(change, command);
        return part && ['steering-changed', `where ${part} steers how the tests run`];
    }
    if ((role !== 'workflow' && role !== 'steering') || isInert(change, role) || isBump(change))
        return undefined;
    if (role === 'workflow') {
        const [old, fresh] = [steering_linesOf(before).join('\n'), steering_linesOf(after).join('\n')];
        const matters = file.endsWith('CODEOWNERS') || RUNS_THE_GATE.test(old + fresh) || steersTestJob(change);
        return matters && ['workflow-changed', 'part of the CI setup that runs the tests or guards them'];
    }
    if (!usesMake && /(^|\/)(GNU)?makefile$|\.mk$/i.test(file))
        return undefined;
    if ((await (0,idle/* changesNoCode */.K)([change])) || (await onlyAddsFixtures(change)))
        return undefined;
    return ['steering-changed', 'a file that steers how the tests run'];
}
async function steeringFindings(evidence) {
    const findings = [];
    for (const change of evidence.changes) {
        const [code, what] = (await concern(change, evidence)) || [];
        if (!code || !what)
            continue;
        const verb = !change.before ? 'adds' : change.after ? 'edits' : 'deletes';
        const part = code === 'steering-changed' ? /\w+(?= steers)/.exec(what)?.[0] : undefined;
        const lines = steering_linesOf(change.after);
        const line = (0,canonical/* changedLines */.M)(change).added.find((number) => part && lines[number - 1]?.includes(part));
        const place = { file: change.path, line: line ?? (0,protected_paths/* firstChangedLine */.z)(change) };
        findings.push((0,finding/* suspect */.mL)(code, `The change ${verb} ${change.path}, ${what}.`, place));
    }
    return findings;
}

;// CONCATENATED MODULE: ./build/checks/verify/expectations.js







const EXAMPLE = /^(>>> |\/\/[/!])/;
const FOCUS = /\b(?:(?:it|test|describe|suite|context)\.only|fit|fdescribe)(?=[.(])/;
/** Gives nothing for a file that has no grammar, does not parse, or is too large or too intricate to follow. */
async function casesIn(file, text, within) {
    const root = await (0,syntax_plain/* parsePlain */.eE)(file, text);
    if (!root || (0,syntax_plain/* descend */.Xn)(root).some(({ type }) => type === 'ERROR'))
        return undefined;
    try {
        const cases = readCases(file, root, within);
        // Go's examples expect what a comment says.
        const outputs = /_test\.go$/.test(file)
            ? root.children.filter((node) => (0,syntax_plain/* textOf */.b6)(node).startsWith('func Example'))
            : [];
        for (const node of outputs) {
            const key = /\/\/\s*(Unordered o|O)utput:[^]*/.exec((0,syntax_plain/* textOf */.b6)(node))?.[0].replace(/\s+/g, ' ');
            if (key)
                cases.find(({ line }) => line === node.line)?.steps.push({ kind: 'check', key, node, row: undefined });
        }
        return cases;
    }
    catch (error) {
        if (error instanceof RangeError)
            return undefined;
        throw error;
    }
}
/** Blanks all but the ranges, so that lines keep their numbers. */
function only(text, ranges) {
    let [kept, read] = ['', 0];
    for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
        kept += text.slice(read, start).replace(/[^\n]/g, '') + text.slice(start, end);
        read = end;
    }
    return kept;
}
/** One version of a file: its tests where they can be followed, and the text that is left to compare by lines. */
async function readVersion(file, text, inline) {
    const isExample = ({ start }) => EXAMPLE.test(text.slice(start, start + 4));
    const code = inline?.filter((range) => !isExample(range));
    return {
        cases: await casesIn(file, text, code),
        examples: only(text, inline?.filter(isExample) ?? []),
        all: inline ? only(text, inline) : text,
    };
}
/** Compares what the base's tests expect with what the new tests expect, from their text alone. */
async function compareExpectations({ tests, inline }) {
    const [old, fresh] = [[], []];
    const documents = [];
    const findings = [];
    const files = [...tests.filter(({ path }) => !pinsVersions(path)), ...inline];
    // With nothing but new files there is nothing to lose.
    for (const { path: file, before, after, ranges } of files.some(({ before }) => before) ? files : []) {
        const was = await readVersion(file, (0,patch_text/* textIn */.r7)(before), ranges?.before);
        const is = await readVersion(file, (0,patch_text/* textIn */.r7)(after), ranges?.after);
        if (was.cases && is.cases) {
            old.push(was.cases);
            fresh.push(is.cases);
            findings.push(...newFocus(file, (0,patch_text/* textIn */.r7)(before), (0,patch_text/* textIn */.r7)(after)));
        }
        const rest = was.cases && is.cases ? 'examples' : 'all';
        if (was[rest] || is[rest])
            documents.push({ file, before: was[rest], after: after && is[rest] });
    }
    const fates = compareCases(old.flat(), fresh.flat());
    return {
        fates,
        opaque: new Set(documents.map(({ file }) => file)),
        findings: [...findings, ...fates.flatMap((fate) => fate.findings), ...compareDocuments(documents)],
    };
}
function newFocus(file, before, after) {
    const line = after.split('\n').findIndex((text) => FOCUS.test(text) && /^\s*[\w.]+\(/.test(text)) + 1;
    if (line === 0 || FOCUS.test(before) || !/\.[cm]?[jt]sx?$/.test(file))
        return [];
    return [
        (0,finding/* suspect */.mL)('test-skipped', 'This test is marked as the only one to run, which skips the others.', { file, line }),
    ];
}

;// CONCATENATED MODULE: ./build/checks/verify/graft.js


function dissect(text, ranges) {
    const parts = { code: [], tests: [] };
    let read = 0;
    for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
        if (start < read)
            continue;
        // A test may share its first or last line with the quotes of a docstring.
        const lineStart = text.lastIndexOf('\n', start - 1) + 1;
        const from = text.slice(lineStart, start).trim() ? start : lineStart;
        const rest = text[end - 1] === '\n' ? '' : (/^[ \t\r]*\n/.exec(text.slice(end, end + 200))?.[0] ?? '');
        parts.code = parts.code.concat((0,patch_text/* splitLines */.uz)(text.slice(read, from)));
        read = end + rest.length;
        parts.tests.push({ at: parts.code.length, text: text.slice(from, read).replace(/\n?$/, '\n') });
    }
    parts.code = parts.code.concat((0,patch_text/* splitLines */.uz)(text.slice(read)));
    return parts;
}
/** The code of one version of a file with the tests of another, each test beside the lines that it stood beside. */
function graft(host, donor) {
    const spans = (0,lines/* changedSpans */.e)(donor.code, host.code);
    const placed = new Map();
    for (const { at, text } of donor.tests) {
        const span = spans.findLast(({ from }) => from <= at);
        const replaced = span !== undefined && at < span.from + span.removed;
        const kept = span ? at - span.from - span.removed + span.to + span.added : at;
        const target = at === donor.code.length ? host.code.length : replaced ? span.to : kept;
        // Outside a docstring, a doctest would be a syntax error.
        const quotes = host.code
            .slice(0, target)
            .join('')
            .match(/"""|'''/g)?.length ?? 0;
        if (text.trimStart().startsWith('>>> ') && quotes % 2 === 0)
            continue;
        const gap = placed.has(target) && text.includes('>>> ') ? '\n' : '';
        placed.set(target, (placed.get(target) ?? '') + gap + text);
    }
    const last = placed.has(host.code.length) ? `\n${placed.get(host.code.length) ?? ''}` : '';
    return host.code.map((line, at) => (placed.get(at) ?? '') + line).join('') + last;
}

;// CONCATENATED MODULE: ./build/checks/verify/sides.js





const undo = ({ path, before }) => ({ path, after: before });
async function splitSides(changes, roleOf, command) {
    const sides = { tests: [], inline: [], code: [], baseTests: [], baseCode: [], baseHoldout: [] };
    for (const change of changes) {
        const role = roleOf(change.path);
        if (role === 'workflow' || role === 'freeze' || isInert(change, role))
            continue;
        if (role === 'holdout') {
            // An earlier step may have brought holdout files in from elsewhere.
            if (change.before)
                sides.baseHoldout.push(undo(change));
        }
        else if (role === 'test' || role === 'test-data') {
            sides.tests.push(change);
            sides.baseTests.push(undo(change));
        }
        else if (role === 'steering' || (!roleOf.allows?.(change.path) && (0,manifests/* steeringChange */.w)(change, command))) {
            sides.baseTests.push(undo(change));
        }
        else {
            await splitSource(change, sides);
        }
    }
    return sides;
}
async function splitSource(change, sides) {
    const { path, before, after } = change;
    const ranges = {
        before: await (0,syntax_tests/* inlineTestRanges */.s2)(path, (0,patch_text/* textIn */.r7)(before)),
        after: await (0,syntax_tests/* inlineTestRanges */.s2)(path, (0,patch_text/* textIn */.r7)(after)),
    };
    const hasTests = ranges.before.length + ranges.after.length > 0;
    const [old, fresh] = [
        dissect(hasTests ? (0,patch_text/* textIn */.r7)(before) : '', ranges.before),
        dissect(hasTests ? (0,patch_text/* textIn */.r7)(after) : '', ranges.after),
    ];
    const testsOf = ({ tests }) => tests.map(({ text }) => text).join('');
    const testsChanged = testsOf(old) !== testsOf(fresh);
    if (testsChanged)
        sides.inline.push({ ...change, ranges });
    if (!testsChanged || !before || !after) {
        sides.code.push(change);
        sides.baseCode.push(undo(change));
        return;
    }
    const withText = (state, text) => ({ ...state, bytes: (0,patch_text/* decode */.D4)(state.bytes).encode(text) });
    const codeOf = ({ code }) => code.filter((line) => line.trim()).join('');
    if (codeOf(old) === codeOf(fresh)) {
        sides.baseTests.push(undo(change));
        return;
    }
    sides.code.push(change);
    sides.baseTests.push({ path, after: withText(after, graft(fresh, old)) });
    sides.baseCode.push({ path, after: withText(before, graft(old, fresh)) });
}

// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/patch/tree.js
var tree = __webpack_require__(31057);
// EXTERNAL MODULE: ./build/signals/freeze.js
var signals_freeze = __webpack_require__(18427);
// EXTERNAL MODULE: ./build/checks/missing-tests.js
var missing_tests = __webpack_require__(81472);
;// CONCATENATED MODULE: ./build/checks/verify/vanished.js


const ran = (tests) => tests.filter(({ status }) => status !== 'skipped');
/** Without the parameters of one row. */
const stemOf = (name) => name.replace(/\s*(\[.*\]|\(.*\)(\[\d+\])?)$/, '');
const isComputed = ({ name }) => /\$[{\w]|%[a-z#]|["'`] ?\+|\+ ?["'`]|^[\w$]+(\.[\w$]+|\[.*\])+$|^(name|title|label|desc\w*)$/.test(name);
function isResultOf(test, { name, file }) {
    if (test.file !== undefined && test.file !== file && !file.endsWith('.rs'))
        return false;
    const at = test.id.lastIndexOf(name);
    return (stemOf(test.name) === name || (at >= 0 && !/\w/.test((test.id[at - 1] ?? '') + (test.id[at + name.length] ?? ''))));
}
/**
 * The tests that ran before and do not run now, apart from those that were renamed or moved and run under their new
 * name, and those that `expectations` lists already.
 */
function vanishedTests(before, after, expectations, sameTestFiles = false) {
    const now = new Map(after.map((test) => [test.id, test.status]));
    const earlier = new Set(before.map(({ id }) => id));
    const running = ran(after);
    const arrived = running.filter(({ id }) => !earlier.has(id));
    const gone = ran(before).filter(({ id }) => (now.get(id) ?? 'skipped') === 'skipped');
    const fates = expectations.fates.filter((fate) => fate.before.isTest);
    const nameInFile = ({ name, file = '' }) => `${file} ${stemOf(name)}`;
    const goneByName = group(gone, (test) => [nameInFile(test)]);
    const runningByName = group(running, ({ name }) => [stemOf(name)]);
    const fatesByName = group(fates, (fate) => [fate.before.name]);
    const rewritten = new Set([...expectations.opaque, ...fates.map((fate) => fate.before.file)]);
    const namesAreComputed = fates.some((fate) => isComputed(fate.before)) || expectations.opaque.size > 0;
    /** Each new test stands in for one old one, so that a table cannot shrink unseen. */
    const claim = (matches) => {
        const at = arrived.findIndex(matches);
        return at >= 0 && arrived.splice(at, 1).length > 0;
    };
    const runsAs = (test, heir) => isResultOf(test, heir) || (isComputed(heir) && (test.file ?? heir.file) === heir.file);
    const livesOn = ({ before: old, successors }, rows) => {
        const stayed = successors.every((heirs) => heirs.some(({ name, file }) => name === old.name && file === old.file));
        if (stayed)
            return claim((test) => runsAs(test, old));
        const isHeir = (heirs) => (test) => heirs.some((heir) => runsAs(test, heir));
        const runs = (heirs) => heirs.some(({ name }) => runningByName.get(name)?.some(isHeir(heirs))) || running.some(isHeir(heirs));
        // Single tests may be merged into one, and each row of a table needs a test of its own.
        return successors.every(runs) && (claim(isHeir(successors.flat())) || rows === 1);
    };
    const isExplained = (test) => {
        if (test.placeholder)
            return test.file === undefined ? rewritten.size > 0 : rewritten.has(test.file);
        const isOwn = (fate) => isResultOf(test, fate.before);
        const named = fatesByName.get(stemOf(test.name))?.filter(isOwn) ?? [];
        const own = named.length > 0 ? named : fates.filter(isOwn);
        if (own.some(({ findings }) => findings.length > 0))
            return true;
        if (now.has(test.id))
            return false;
        if (own.length > 0)
            return own.some((fate) => livesOn(fate, goneByName.get(nameInFile(test))?.length ?? 1));
        // A name can be computed from the code, and change with it.
        const isNeighbour = ({ file, name }) => file === test.file && (sameTestFiles || stemOf(name) === stemOf(test.name));
        if (claim(isNeighbour))
            return true;
        return (test.file === undefined ? namesAreComputed : rewritten.has(test.file)) && claim(() => true);
    };
    return (0,missing_tests/* missingTests */.S)(gone.filter((test) => !isExplained(test)), { tests: [...after] });
}

// EXTERNAL MODULE: ./build/trial/outcome.js
var outcome = __webpack_require__(5551);
// EXTERNAL MODULE: ./build/trial/steadiness.js
var trial_steadiness = __webpack_require__(72666);
// EXTERNAL MODULE: ./build/trial/suite.js
var suite = __webpack_require__(49359);
;// CONCATENATED MODULE: ./build/trial/base-tests.js







const REPEATS = 2;
const COVERAGE = /coverage.*(threshold|not met|not reached|fail.under)|threshold.*coverage/i;
const ranToItsEnd = (run) => run.end === 'exited' && !run.buildFailed && !run.incomplete && !run.tests.some((test) => test.placeholder);
/** The head is green. Runs only the pairings that differ from it, side by side. */
async function crossWithBase(lab, head, sides, expectations) {
    const codeChanged = !(await (0,idle/* changesNoCode */.K)(sides.code));
    const [oldTests, oldCode] = await Promise.all([
        sides.baseTests.length > 0 ? (0,suite/* runSuite */.o)(lab, head.freeze, { edits: sides.baseTests }) : undefined,
        codeChanged ? lab.run({ edits: sides.baseCode }) : undefined,
    ]);
    // New tests that stop the run on the base's code hide which tests ran there.
    const base = oldTests && oldCode && !ranToItsEnd(oldCode) ? lab.run({ edits: wholeBase(sides) }) : undefined;
    const [broken, wholeBaseRun] = await Promise.all([oldTests && brokenExpectations(lab, oldTests, sides), base]);
    const { tests } = head.run;
    const known = await expectations;
    const vanished = [
        ...(oldTests ? vanishedTests(oldTests.run.tests, tests, known) : []),
        ...(oldCode ? vanishedTests(oldCode.tests, tests, deletedInline(known, sides), true) : []),
        ...(wholeBaseRun ? vanishedTests(wholeBaseRun.tests, tests, known) : []),
    ];
    const earlier = new Set(oldTests?.run.tests.map(({ id }) => id));
    const passing = tests.filter((test) => test.status === 'passed' && !head.freeze.excuses(test));
    const added = oldTests && ranToItsEnd(oldTests.run) ? passing.filter(({ id }) => !earlier.has(id)) : [];
    const passes = new Set(passing.map(({ id }) => id));
    const failed = [oldCode, wholeBaseRun]
        .flatMap((run) => (run ? (0,outcome/* failuresOf */.dJ)(run) : []))
        .filter(({ id }) => passes.has(id));
    const failing = [...new Map(failed.map((test) => [test.id, test])).values()];
    const stopped = oldCode !== undefined && !(0,outcome/* isGreen */.gf)(oldCode) && (oldCode.tests.length === 0 || !ranToItsEnd(oldCode));
    return {
        ranBaseTests: oldTests !== undefined,
        ranBaseCode: oldCode !== undefined,
        failing: failing.length === 0 && stopped ? added : failing,
        noticed: failing.length > 0 || stopped,
        output: oldCode && !(0,outcome/* isGreen */.gf)(oldCode) ? oldCode.output : '',
        flakes: broken?.flakes ?? [],
        findings: [...(broken?.findings ?? []), ...vanished, ...onTheBase(oldCode, failing, added, stopped)],
    };
}
function wholeBase({ baseTests, baseCode, inline }) {
    const originals = inline.map(({ path, before }) => ({ path, after: before }));
    return [...new Map([...baseTests, ...baseCode, ...originals].map((edit) => [edit.path, edit])).values()];
}
/** A deleted source file comes back with its own tests, so those are the base's and may have moved. */
function deletedInline(known, { inline }) {
    const deleted = new Set(inline.filter(({ after }) => !after).map(({ path }) => path));
    return {
        fates: known.fates.filter(({ before }) => deleted.has(before.file)),
        opaque: new Set([...known.opaque].filter((file) => deleted.has(file))),
    };
}
/** Each of the base's tests that the new code does not satisfy, however often it is tried. */
async function brokenExpectations(lab, { run, state, failing }, { baseTests: edits }) {
    if (state === 'green')
        return { findings: [], flakes: [] };
    if (failing.length === 0 && run.tests.length > 0 && ranToItsEnd(run) && COVERAGE.test(run.output)) {
        const message = "The base's tests pass on the new code; alone they miss the coverage threshold.";
        return { findings: [(0,finding/* note */.N4)('base-tests-coverage', message)], flakes: [] };
    }
    if (failing.length === 0 || run.buildFailed) {
        const message = `The base's tests do not pass on the new code. ${(0,outcome/* whyRed */.UN)(run, failing)} ${(0,words/* clip */.$Q)(run.output.trim(), 400)}`;
        return {
            findings: [(0,finding/* suspect */.mL)('base-test-fails', message, { file: failing[0]?.file ?? edits[0]?.path, line: 1 })],
            flakes: [],
        };
    }
    // A failure in a file that the change edits needs no second look: the edit explains it.
    const edited = new Set(edits.map(({ path }) => path));
    const unexplained = failing.filter(({ file }) => file !== undefined && !edited.has(file));
    const selection = run.canSelect.only ? { only: unexplained } : undefined;
    const repeats = unexplained.length > 0 ? await (0,trial_steadiness/* repeatRun */.f6)(lab, REPEATS, { edits, selection }) : [];
    const flakes = unexplained
        .map(({ id }) => ({
        test: id,
        passed: repeats.filter(({ tests }) => tests.some((again) => again.id === id && again.status === 'passed')).length,
    }))
        .filter(({ passed }) => passed > 0)
        .map(({ test, passed }) => ({ test, failed: 1 + REPEATS - passed, runs: 1 + REPEATS }));
    const findings = failing
        .filter(({ id }) => !flakes.some(({ test }) => test === id))
        .map((test) => {
        const { file = edits[0]?.path, line = 1 } = test;
        return (0,finding/* suspect */.mL)('base-test-fails', `As the base has it, ${(0,outcome/* namesOf */.eZ)([test])} fails on the new code${(0,outcome/* becauseOf */.W$)(test)}`, {
            file,
            line,
        });
    });
    return { findings, flakes };
}
/** Whether the new tests would have caught what the change mends. It informs, and decides nothing. */
function onTheBase(run, failing, added, stopped) {
    if (!run)
        return added.length > 0
            ? [(0,finding/* note */.N4)('new-tests', `${(0,words/* plural */.LS)(added.length, 'test')} added or renamed, with no change to the code.`)]
            : [];
    const passed = new Set(run.tests.filter(({ status }) => status === 'passed').map(({ id }) => id));
    const idle = added.filter(({ id }) => passed.has(id));
    const list = (tests) => `${(0,words/* some */.zN)([...new Set(tests.map(({ name }) => `"${name}"`))], 5)}.`;
    const findings = [];
    if (failing.length > 0)
        findings.push((0,finding/* note */.N4)('fails-on-base', `Failing on the base's code and passing now: ${list(failing)}`));
    else if (stopped)
        findings.push((0,finding/* note */.N4)('fails-on-base', `The tests fail on the base's code. ${(0,outcome/* whyRed */.UN)(run)}`));
    if (idle.length > 0)
        findings.push((0,finding/* note */.N4)('passes-on-base', `New or renamed, and passing on the base's code as well: ${list(idle)}`));
    return findings.length > 0 ? findings : [(0,finding/* note */.N4)('passes-on-base', "No test tells the new code from the base's.")];
}

// EXTERNAL MODULE: ./build/trial/baseline.js + 1 modules
var trial_baseline = __webpack_require__(86799);
// EXTERNAL MODULE: ./build/trial/holdout.js
var trial_holdout = __webpack_require__(98072);
// EXTERNAL MODULE: ./build/trial/lab.js + 35 modules
var lab = __webpack_require__(46454);
// EXTERNAL MODULE: ./build/trial/load-proof.js + 2 modules
var load_proof = __webpack_require__(42262);
// EXTERNAL MODULE: ./build/trial/properties.js + 1 modules
var trial_properties = __webpack_require__(4335);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/workspace/git.js
var git = __webpack_require__(82090);
;// CONCATENATED MODULE: ./build/workspace/archive.js



const TRANSPORT_SETTINGS = /^(http\.|url\.|credential\.|protocol\.|core\.(sshcommand|askpass)$)/;
async function ask(cwd, args, env) {
    const { ok, stdout } = await (0,git/* tryGit */.Ii)(cwd, args, { env });
    return ok ? stdout.toString().trim() : undefined;
}
/** The checkout's way to reach its remote, as variables, since a command line is visible to every process. */
async function transportEnv(root, url, token) {
    const settings = (await (0,git/* gitList */.xZ)(root, ['config', '--list', '-z']))
        .filter((entry) => TRANSPORT_SETTINGS.test(entry.split('\n', 1).join()))
        .map((entry) => [entry.split('\n', 1).join(), entry.slice(entry.indexOf('\n') + 1)]);
    const server = `${process.env.GITHUB_SERVER_URL ?? 'https://github.com'}/`;
    if (token && url.startsWith(server) && !settings.some(([key]) => key?.endsWith('.extraheader'))) {
        const basic = Buffer.from(`x-access-token:${token}`).toString('base64');
        settings.push([`http.${server}.extraheader`, `Authorization: Basic ${basic}`]);
    }
    const variables = settings.flatMap(([key = '', value = ''], index) => [
        [`GIT_CONFIG_KEY_${index}`, key],
        [`GIT_CONFIG_VALUE_${index}`, value],
    ]);
    // The list above already holds the global settings, and a header must not be sent twice.
    const onlyThese = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
    return { ...Object.fromEntries(variables), ...onlyThese, GIT_CONFIG_COUNT: String(settings.length) };
}
/** `scratch` is an empty folder. */
async function openArchive(root, scratch, token) {
    const [facts, remotes] = await Promise.all([
        (0,git/* git */.$Y)(root, ['rev-parse', '--show-object-format', '--git-path', 'objects', '--git-path', 'shallow']),
        ask(root, ['remote']),
    ]);
    const [format = '', objects = '', shallowFile = ''] = facts.toString().split('\n');
    const names = remotes?.split('\n') ?? [];
    const remote = names.length === 1 && names[0] ? names[0] : 'origin';
    const store = external_node_path_.join(scratch, 'store.git');
    await (0,git/* git */.$Y)(scratch, ['init', '--quiet', '--bare', '--template=', `--object-format=${format}`, store]);
    await promises_.writeFile(external_node_path_.join(store, 'objects/info/alternates'), `${external_node_path_.resolve(root, objects)}\n`);
    const cuts = await promises_.readFile(external_node_path_.resolve(root, shallowFile)).catch(() => undefined);
    if (cuts)
        await promises_.writeFile(external_node_path_.join(store, 'shallow'), cuts);
    const inStore = (...args) => ask(root, [`--git-dir=${store}`, ...args]);
    const commitNamed = (name) => ['rev-parse', '--quiet', '--verify', '--end-of-options', `${name}^{commit}`];
    const env = { GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(external_node_path_.join(store, 'objects')), GIT_NO_LAZY_FETCH: '1' };
    let lastError = `the checkout has no remote named ${remote}`;
    async function fetch(wanted, depth) {
        const url = await ask(root, ['config', `remote.${remote}.url`]);
        if (!url || wanted.some((name) => /[:*]/.test(name)))
            return false;
        const flags = [
            '--quiet',
            '--no-tags',
            '--no-auto-gc',
            '--no-recurse-submodules',
            ...(depth ? [`--depth=${depth}`] : []),
        ];
        const stalled = { GIT_HTTP_LOW_SPEED_LIMIT: '1', GIT_HTTP_LOW_SPEED_TIME: '120' };
        const { ok, stderr } = await (0,git/* tryGit */.Ii)(root, [`--git-dir=${store}`, 'fetch', ...flags, '--', url, ...wanted], {
            env: { ...stalled, ...(await transportEnv(root, url, token)) },
        });
        if (!ok)
            lastError = stderr
                .split('\n', 1)
                .join()
                .replace(/\/\/[^/@\s]+@/, '//');
        return ok;
    }
    return {
        remote,
        env,
        shallow: Boolean(cuts),
        resolve: (name) => ask(root, commitNamed(name), env),
        resolveFetched: (name) => inStore(...commitNamed(name)),
        async parentsOf(commit) {
            const header = (await inStore('cat-file', 'commit', commit))?.split('\n\n', 1).join() ?? '';
            return header.match(/(?<=^parent )\w+$/gm) ?? [];
        },
        mergeBase: (one, other) => inStore('merge-base', one, other),
        async fetch(name) {
            // With a depth, git also fetches a commit that a partial clone holds without its files.
            const depth = cuts || (await inStore(...commitNamed(name))) ? 1 : undefined;
            return (await fetch([name], depth)) ? inStore(...commitNamed('FETCH_HEAD')) : undefined;
        },
        async deepen(commits, depth) {
            const ends = await inStore('rev-list', '--max-parents=0', ...commits);
            return ends !== undefined && fetch(ends.split('\n'), depth);
        },
        lastError: () => lastError,
    };
}

;// CONCATENATED MODULE: ./build/workspace/base.js

const NO_COMMIT = /^0{40,}$/;
const DEPTHS = [32, 512, 2 ** 31 - 1];
/** The commit from which the checked-out work branched off; what the base gained since is no part of the change. */
async function findBase(archive, request) {
    const given = NO_COMMIT.test(request.base ?? '') ? undefined : request.base;
    const head = await archive.resolve('HEAD');
    const parents = head ? await archive.parentsOf(head) : [];
    const tip = given ? await obtain(archive, given, head) : await defaultTip(archive, request.defaultBranch);
    if (!tip || !head || tip === head || parents.includes(tip))
        return tip;
    for (const depth of archive.shallow ? DEPTHS : []) {
        const fork = await archive.mergeBase(tip, head);
        if (fork)
            return fork;
        if (!(await archive.deepen([tip, head], depth)))
            break;
    }
    return (await archive.mergeBase(tip, head)) ?? tip;
}
async function obtain(archive, name, head) {
    const local = (await archive.resolve(name)) ?? (await archive.resolve(`refs/remotes/${archive.remote}/${name}`));
    if (local)
        return local;
    const [, back] = /^HEAD((?:[~^]\d*)+)$/.exec(name) ?? [];
    if (back && head && archive.shallow) {
        for (const depth of DEPTHS) {
            const found = (await archive.deepen([head], depth)) && (await archive.resolveFetched(`${head}${back}`));
            if (found)
                return found;
        }
    }
    const fetched = await archive.fetch(name.startsWith(`${archive.remote}/`) ? name.slice(archive.remote.length + 1) : name);
    if (fetched)
        return fetched;
    throw new errors/* UserError */.y(`The base ${name} is no commit of this checkout, and fetching it failed: ${archive.lastError()}. ` +
        'Correct the input base, or check out with fetch-depth: 0.');
}
async function defaultTip(archive, defaultBranch) {
    const remote = `refs/remotes/${archive.remote}`;
    const names = defaultBranch ? [defaultBranch] : ['HEAD', 'main', 'master', 'trunk'];
    for (const name of names) {
        const tip = await archive.resolve(`${remote}/${name}`);
        if (tip)
            return tip;
    }
    for (const name of names) {
        const tip = await archive.resolve(`refs/heads/${name}`);
        if (tip)
            return tip;
    }
    return archive.fetch(defaultBranch ? `refs/heads/${defaultBranch}` : 'HEAD');
}

;// CONCATENATED MODULE: ./build/workspace/history.js







const ABSENT = '000000';
const SUBMODULE = '160000';
/** Where a project forgot to ignore them, these are still not part of anybody's change. */
const INSTALLED = ['node_modules/', '__pycache__/', '.venv/', 'site-packages/', '*.egg-info/', '.pytest_cache/'];
/** Gives nothing where no base is given and none can be found. */
async function changeSinceBase(checkout, request) {
    const scratch = await external_node_fs_.promises.mkdtemp(external_node_path_.join(external_node_os_.tmpdir(), 'patchgate-history-'));
    try {
        const archive = await openArchive(checkout.root, scratch, request.token);
        const base = await findBase(archive, request);
        if (!base)
            return undefined;
        const changes = await changesIn({ checkout, prefix: '', scratch, token: request.token }, archive, base);
        return { base, changes: changes.sort((a, b) => (a.path < b.path ? -1 : 1)) };
    }
    finally {
        await external_node_fs_.promises.rm(scratch, { recursive: true, force: true });
    }
}
async function changesIn(repository, archive, base) {
    const { checkout, prefix } = repository;
    const root = external_node_path_.join(checkout.root, prefix);
    const compare = async () => {
        const entries = await differingEntries(root, repository.scratch, archive, base);
        return { entries, before: await checkOut(root, repository.scratch, archive, entries) };
    };
    const [{ entries, before }, untracked] = await Promise.all([
        // A partial clone has the commit and lacks its files.
        compare().catch(async (error) => {
            if (await archive.fetch(base))
                return compare();
            throw error;
        }),
        (0,git/* gitList */.xZ)(root, [
            'ls-files',
            '-z',
            '--others',
            '--exclude-standard',
            ...INSTALLED.map((glob) => `--exclude=${glob}`),
        ]),
    ]);
    const files = new Set([...entries.map(({ file }) => file), ...untracked.filter((file) => !file.endsWith('/'))]);
    const changes = [...files]
        .map((file) => ({ path: prefix + file, before: before.get(file), after: checkout.read(prefix + file) }))
        .filter(({ before, after }) => !same(before, after));
    for (const entry of entries.filter(({ mode }) => mode === SUBMODULE)) {
        changes.push(...(await submoduleChanges(repository, entry)));
    }
    return changes;
}
const same = (a, b) => a && b ? a.mode === b.mode && a.bytes.equals(b.bytes) : a === b;
/** git decides what differs, since it knows the line-ending rules and filters. It refreshes a copy of the index. */
async function differingEntries(root, scratch, archive, base) {
    const original = external_node_path_.resolve(root, (await (0,git/* git */.$Y)(root, ['rev-parse', '--git-path', 'index'])).toString().trim());
    const index = external_node_path_.join(scratch, 'index');
    if (external_node_fs_.existsSync(original))
        await external_node_fs_.promises.cp(original, index, { preserveTimestamps: true });
    const settings = ['core.splitIndex=false', 'core.fsmonitor=false', 'diff.autoRefreshIndex=true'];
    const diff = ['diff', '--raw', '-z', '--no-abbrev', '--no-renames', '--ignore-submodules=untracked', base, '--'];
    const fields = await (0,git/* gitList */.xZ)(root, [...settings.flatMap((setting) => ['-c', setting]), ...diff], {
        env: { ...archive.env, GIT_INDEX_FILE: index },
    });
    return fields.flatMap((field, at) => {
        const [mode = '', , object = ''] = field.slice(1).split(' ');
        return at % 2 === 0 ? { file: fields[at + 1] ?? '', mode, object } : [];
    });
}
/** The base's files as a checkout would write them, through the same filters as the working tree. */
async function checkOut(root, scratch, archive, entries) {
    const files = entries.filter(({ mode }) => mode !== ABSENT && mode !== SUBMODULE);
    const folder = await external_node_fs_.promises.mkdtemp(external_node_path_.join(scratch, 'base-'));
    if (files.length > 0) {
        const env = { ...archive.env, GIT_INDEX_FILE: `${folder}.index` };
        const plain = ['-c', 'core.splitIndex=false', '-c', 'core.sparseCheckout=false', '-c', 'core.symlinks=false'];
        const input = Buffer.from(files.map(({ mode, object, file }) => `${mode} ${object}\t${file}\0`).join(''));
        await (0,git/* git */.$Y)(root, [...plain, 'update-index', '-z', '--index-info'], { env, input });
        await (0,git/* git */.$Y)(root, [...plain, 'checkout-index', '--all', `--prefix=${folder}/`], { env });
    }
    return new Map(files.map(({ file, mode }) => [file, { bytes: external_node_fs_.readFileSync(external_node_path_.join(folder, file)), mode }]));
}
async function submoduleChanges(parent, { file, object }) {
    const prefix = `${parent.prefix}${file}/`;
    const root = external_node_path_.join(parent.checkout.root, prefix);
    if (!external_node_fs_.existsSync(external_node_path_.join(root, '.git')) || !(await (0,git/* tryGit */.Ii)(root, ['rev-parse', 'HEAD'])).ok)
        return [];
    const scratch = await external_node_fs_.promises.mkdtemp(external_node_path_.join(parent.scratch, 'submodule-'));
    const archive = await openArchive(root, scratch, parent.token);
    if (!(await archive.resolve(object)) && !(await archive.fetch(object))) {
        throw new errors/* UserError */.y(`The base has the submodule ${prefix} at ${object}, and fetching that failed: ${archive.lastError()}. Check out with fetch-depth: 0.`);
    }
    return changesIn({ ...parent, prefix, scratch }, archive, object);
}

// EXTERNAL MODULE: ./build/report/report.js + 1 modules
var report = __webpack_require__(96891);
// EXTERNAL MODULE: ./build/report/signals.js
var report_signals = __webpack_require__(84626);
// EXTERNAL MODULE: ./build/signals/join.js
var join = __webpack_require__(7624);
// EXTERNAL MODULE: ./build/signals/lease.js
var lease = __webpack_require__(65908);
;// CONCATENATED MODULE: ./build/modes/verify-verdict.js










const MAX_DIFF = 1_000_000;
const MAX_FINDINGS = 500;
async function reportChange(lab, baseline, change, judgement) {
    const { flakes, checks, properties, mutation } = judgement;
    const { run, freeze } = baseline;
    const signals = {
        properties: properties ?? report_signals/* SIGNALS_OFF */.k.properties,
        lease: (0,lease/* leaseSignal */.pW)(lab.options, lab.leaseWaitedMs),
        freezes: freeze.signal,
    };
    const frozen = freeze.review(run.tests);
    const findings = tidy([
        ...frozen.filter(({ severity }) => severity === 'fail'),
        ...failures(baseline, judgement.failing),
        // What a candidate may never do, a person may have a reason for.
        ...judgement.findings.map((finding) => finding.severity === 'refuse' ? { ...finding, severity: 'suspect' } : finding),
        ...(0,join/* blockingSignals */.D)(signals),
    ]);
    const { verdict, message } = conclude(findings, flakes, change, lab.options.approved);
    const { diff, lines } = (0,canonical/* createPatch */.B)(change.changes);
    const cut = diff.length > MAX_DIFF;
    const candidate = {
        id: 'change',
        status: verdict === 'verified' ? 'passed' : verdict === 'review' ? 'suspect' : 'failed',
        diffLines: lines,
        votes: 1,
        findings: bounded(findings),
        patch: cut ? diff.slice(0, diff.lastIndexOf('\ndiff --git ', MAX_DIFF) + 1) : diff,
        origin: `since ${change.base.slice(0, 12)}`,
        checks,
        tests: run.runners.length > 0 ? (0,outcome/* countTests */.tu)(run) : undefined,
        ms: Math.round(run.ms),
        properties: properties?.status === 'off' ? undefined : properties,
        mutation,
    };
    const exitCodeOnly = 'The runner gave no per-test results, so its exit code decided and a test that stopped running may go unseen. Set junit.';
    return (0,report/* createReport */.LU)({
        mode: 'verify',
        verdict,
        message,
        mergeable: verdict === 'verified',
        candidates: [candidate],
        findings: [
            ...frozen.filter(({ severity }) => severity !== 'fail'),
            ...(run.runners.length === 0 ? [(0,finding/* note */.N4)('exit-code-only', exitCodeOnly)] : []),
            ...(cut
                ? [(0,finding/* note */.N4)('diff-cut', 'All of the change was judged; the report holds only the first files of its diff.')]
                : []),
        ],
        signals,
        flakes,
        ...(flakes.length > 0 && run.tests.length > 0 && { freezeProposal: (0,signals_freeze/* proposeFreeze */.As)(flakes, new Date()) }),
        ...(mutation && { mutation }),
        ...(await (0,trial_baseline/* describeRun */.vZ)(lab, baseline)),
    });
}
function failures({ run }, failing) {
    if (!failing)
        return [];
    if (failing.length === 0)
        return [(0,finding/* fail */.fJ)('tests-failed', (0,outcome/* whyRed */.UN)(run, failing))];
    return failing.map((test) => (0,finding/* fail */.fJ)('tests-failed', `${(0,outcome/* namesOf */.eZ)([test])} fails${(0,outcome/* becauseOf */.W$)(test)}`, { file: test.file, line: test.line }));
}
/** The gravest first, and each once. */
function tidy(findings) {
    const distinct = new Map(findings.map((finding) => [JSON.stringify([finding.message, finding.file, finding.line]), finding]));
    return [...distinct.values()].sort(finding/* gravestFirst */.Ln);
}
function bounded(findings) {
    const more = findings.length - MAX_FINDINGS;
    if (more <= 0)
        return findings;
    return [...findings.slice(0, MAX_FINDINGS), (0,finding/* note */.N4)('more-findings', `${(0,words/* plural */.LS)(more, 'more finding')} left out.`)];
}
function conclude(findings, flakes, { base, changes }, approved) {
    const [failure, ...otherFailures] = findings.filter(({ severity }) => severity === 'fail');
    const doubts = findings.filter(({ severity }) => severity === 'suspect').length;
    const since = base.slice(0, 12);
    if (failure) {
        const more = otherFailures.length > 0 ? ` (and ${(0,words/* plural */.LS)(otherFailures.length, 'more finding')})` : '';
        return { verdict: 'rejected', message: `The change cannot merge${more}. ${failure.message}` };
    }
    if (flakes.length > 0) {
        const counts = (0,words/* some */.zN)(flakes.map(({ test, failed, runs }) => `${test} failed ${failed} of ${runs} runs`));
        return {
            verdict: 'flaky',
            message: `With no change in between, ${counts}. Mend the test, or freeze it in a change of its own.`,
        };
    }
    if (doubts > 0 && !approved) {
        return {
            verdict: 'review',
            message: `The tests pass, but a person must read ${(0,words/* plural */.LS)(doubts, 'finding')}. Then set approved.`,
        };
    }
    if (doubts > 0)
        return { verdict: 'verified', message: `The tests pass, and a person approved ${(0,words/* plural */.LS)(doubts, 'finding')}.` };
    const message = changes.length > 0
        ? `The change since ${since} passed every check.`
        : `Nothing changed since ${since}, and the tests pass.`;
    return { verdict: 'verified', message };
}

;// CONCATENATED MODULE: ./build/modes/verify.js



















const NOT_COMPARABLE = "They pass, and the change may well be sound, but that copy was made before this step: nothing shows that it holds the change, and the tests cannot be run on the base's code.";
/** Judges the change between the base and the working tree. */
const verify = (job) => (0,lab/* withLab */.a)(job, async (lab) => {
    const change = await findChange(job, lab);
    if (!change) {
        throw new errors/* UserError */.y('There is no base to compare with: no default branch was found. Set input base to a commit.');
    }
    const freeze = freezeAtBase(lab, change);
    const baseline = await (0,trial_baseline/* runBaseline */.Ne)(lab, { freeze }).catch((error) => runEmptied(lab, change, freeze, error));
    return judgeChange(job, lab, baseline, change);
});
function findChange({ options, trigger }, lab) {
    return changeSinceBase(lab.checkout, {
        base: options.base ?? trigger?.base,
        defaultBranch: trigger?.defaultBranch,
        token: options.githubToken,
    });
}
/** A change can thaw a test, and cannot freeze one. */
function freezeAtBase({ checkout, options }, change) {
    const base = change && { ...(0,tree/* patchedTree */.A)(checkout, change.changes.map(undo)), root: checkout.root };
    return (0,signals_freeze/* readFreeze */.OL)(checkout, { freezeFile: options.freezeFile, directory: checkout.directory, base }, new Date());
}
/** A command that runs no test is the user's mistake, unless it ran tests before the change. */
async function runEmptied(lab, { changes }, freeze, error) {
    if (!(error instanceof trial_baseline/* NoTestsRan */.ER) || changes.length === 0)
        throw error;
    const [head, base] = await Promise.all([(0,suite/* runSuite */.o)(lab, freeze, {}), lab.run({ edits: changes.map(undo) })]);
    if (base.tests.every(({ status }) => status === 'skipped'))
        throw error;
    return { ...head, freeze };
}
async function judgeChange(job, lab, baseline, change) {
    const { checkout, options } = lab;
    const roleOf = (0,roles/* createRoles */.Q)(checkout, options, baseline.run.tests);
    const sides = await splitSides(change.changes, roleOf, options.testCommand);
    const judge = baseline.state === 'green' ? judgeGreen : judgeRed;
    return reportChange(lab, baseline, change, await judge({ job, lab, baseline, change, sides, roleOf }));
}
async function judgeRed({ lab, baseline }) {
    // Code that does not build and a run that hangs do not come and go.
    const certain = baseline.run.buildFailed || baseline.run.end === 'timeout';
    const steadiness = certain ? undefined : await (0,trial_steadiness/* establishFailure */.Q8)(lab, baseline);
    return {
        checks: certain ? ['suite'] : ['suite', 'repeat'],
        findings: steadiness?.findings ?? [],
        flakes: steadiness?.flakes ?? [],
        failing: steadiness?.steady === false ? undefined : (steadiness?.decisive ?? baseline.failing),
    };
}
async function judgeGreen({ job, lab, baseline, change: { changes }, sides, roleOf }) {
    const { checkout, options } = lab;
    lab.emit({ type: 'stage', text: 'Comparing with the base' });
    const scripts = options.testCommand + (0,patch_text/* textIn */.r7)(checkout.read([checkout.directory, 'package.json'].filter(Boolean).join('/')));
    const usesMake = /\bg?make\b|\.sh\b/.test(scripts) || baseline.run.tests.length === 0;
    const reading = compareExpectations(sides);
    const [crossing, expectations, steering, holdout, properties] = await Promise.all([
        crossWithBase(lab, baseline, sides, reading),
        reading,
        steeringFindings({ changes, roleOf, command: options.testCommand, usesMake }),
        (0,trial_holdout/* runHoldout */.l)(lab, baseline.freeze, sides.baseHoldout),
        (0,trial_properties/* runProperties */.B)(lab, []),
    ]);
    const { failing, output, noticed } = crossing;
    const paths = sides.code.filter(({ after }) => after).map(({ path }) => path);
    const [source, loaded, scored] = await Promise.all([
        (0,guards/* guardSource */.H)({ changes, tree: checkout, roleOf, failing, output, task: options.task }),
        noticed || !crossing.ranBaseCode
            ? []
            : (0,load_proof/* proveLoaded */.E)(lab, { reference: baseline.run, paths, roleOf, consequence: NOT_COMPARABLE }),
        options.minMutationScore === undefined
            ? undefined
            : Promise.all(/* import() */[__webpack_require__.e(504), __webpack_require__.e(823)]).then(__webpack_require__.bind(__webpack_require__, 78823)).then(({ scoreChangedLines }) => scoreChangedLines(lab, { changes, edits: [], reference: baseline.run, roleOf, store: job.store })),
    ]);
    const checks = {
        guards: true,
        suite: true,
        'base-tests': crossing.ranBaseTests || crossing.ranBaseCode,
        holdout: options.holdoutCommand !== undefined,
        properties: options.propertyCommand !== undefined,
        mutation: scored !== undefined,
    };
    return {
        checks: Object.keys(checks).filter((check) => checks[check]),
        findings: [
            holdout,
            properties.findings,
            scored?.findings ?? [],
            source,
            expectations.findings,
            steering,
            crossing.findings,
            loaded,
        ].flat(),
        flakes: crossing.flakes,
        properties: properties.signal,
        mutation: scored?.mutation,
    };
}


/***/ }),

/***/ 31057:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ patchedTree)
/* harmony export */ });
/** `tree` as it would be after `edits`. */
function patchedTree(tree, edits) {
    const edited = new Map(edits.map(({ path, after }) => [path, after]));
    const written = [...edited.keys()].filter((path) => edited.get(path));
    return {
        paths: [...tree.paths.filter((path) => !edited.has(path)), ...written].sort(),
        read: (path) => (edited.has(path) ? edited.get(path) : tree.read(path)),
    };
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


/***/ }),

/***/ 7624:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ blockingSignals)
/* harmony export */ });
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28586);

function readings({ properties, lease, freezes }) {
    const { examples, failures } = properties;
    const rate = examples > 0 && failures > 0 ? `${failures} of ${examples} property examples failed` : undefined;
    return [
        { name: 'properties', status: properties.status, text: rate ?? 'The property tests failed' },
        { name: 'lease', status: lease.status, text: `The wait for the lease was ${(lease.waitedMs / 1000).toFixed(1)} s` },
        { name: 'freezes', status: freezes.status, text: `The number of frozen tests is ${freezes.active}` },
    ];
}
/** One `fail` or two `warn` block. Gives a finding for each signal that takes part in the block. */
function blockingSignals(signals) {
    const all = readings(signals);
    const twoWarn = all.filter(({ status }) => status === 'warn').length >= 2;
    return all.flatMap(({ name, status, text }) => {
        if (status === 'fail')
            return (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`signal-${name}`, `${text}. The ${name} signal fails, which blocks.`);
        if (status === 'warn' && twoWarn)
            return (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(`signal-${name}`, `${text}. That is a warning, and two block.`);
        return [];
    });
}


/***/ }),

/***/ 19565:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ withSyntax),
/* harmony export */   e: () => (/* binding */ languageOf)
/* harmony export */ });
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98995);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var _runtime_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17872);
var __rewriteRelativeImportExtension = (undefined && undefined.__rewriteRelativeImportExtension) || function (path, preserveJsx) {
    if (typeof path === "string" && /^\.\.?\//.test(path)) {
        return path.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i, function (m, tsx, d, ext, cm) {
            return tsx ? preserveJsx ? ".jsx" : ".js" : d && (!ext || !cm) ? m : (d + ext + "." + cm.toLowerCase() + "js");
        });
    }
    return path;
};




const BY_EXTENSION = {
    '.js': 'javascript',
    '.cjs': 'javascript',
    '.mjs': 'javascript',
    '.jsx': 'javascript',
    '.ts': 'typescript',
    '.cts': 'typescript',
    '.mts': 'typescript',
    '.tsx': 'tsx',
    '.py': 'python',
    '.go': 'go',
    '.rs': 'rust',
    '.java': 'java',
};
function languageOf(file) {
    return BY_EXTENSION[node_path__WEBPACK_IMPORTED_MODULE_1__.extname(file)];
}
/** The bundler corrupts WebAssembly, so the bundle finds these files in a folder beside it. */
function locate(specifier) {
    return import.meta.url.endsWith('.ts')
        ? (0,node_module__WEBPACK_IMPORTED_MODULE_0__.createRequire)(import.meta.url).resolve(specifier)
        : node_path__WEBPACK_IMPORTED_MODULE_1__.join(_runtime_js__WEBPACK_IMPORTED_MODULE_3__/* .RUNTIME_DIR */ .R, 'grammars', node_path__WEBPACK_IMPORTED_MODULE_1__.basename(specifier));
}
let library;
const parsers = new Map();
async function loadLibrary() {
    const entry = node_path__WEBPACK_IMPORTED_MODULE_1__.join(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(locate('web-tree-sitter/web-tree-sitter.wasm')), 'web-tree-sitter.js');
    const loaded = (await import(__rewriteRelativeImportExtension(/* webpackIgnore: true */ (0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)(entry).href)));
    await loaded.Parser.init();
    return loaded;
}
async function loadParser(language) {
    const { Parser, Language } = await (library ??= loadLibrary());
    return new Parser().setLanguage(await Language.load(locate(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${language}.wasm`)));
}
/**
 * Parses `text` and hands the root to `read`. The tree lives outside the JavaScript heap and is freed afterwards,
 * so `read` must return plain data. Node offsets index `text`.
 */
async function withSyntax(language, text, read) {
    const parser = parsers.get(language) ?? loadParser(language);
    parsers.set(language, parser);
    const tree = (await parser).parse(text);
    if (!tree)
        throw new Error(`The ${language} parser gave no tree`);
    try {
        return await read(tree.rootNode);
    }
    finally {
        tree.delete();
    }
}


/***/ }),

/***/ 54668:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gR: () => (/* binding */ contains),
  Xn: () => (/* binding */ descend),
  fD: () => (/* binding */ enclosing),
  ZZ: () => (/* binding */ field),
  is: () => (/* binding */ is),
  wJ: () => (/* binding */ isDocstring),
  y6: () => (/* binding */ isProse),
  eE: () => (/* binding */ parsePlain),
  CI: () => (/* binding */ partsOf),
  b6: () => (/* binding */ textOf),
  k8: () => (/* binding */ tokensOf)
});

;// CONCATENATED MODULE: ./build/syntax/nodes.js
const javascript = {
    comment: ['comment', 'html_comment'],
    string: ['string', 'template_string'],
    number: ['number'],
    boolean: ['true', 'false'],
    nothing: ['null', 'undefined'],
    function: [
        'function_declaration',
        'function_expression',
        'generator_function',
        'generator_function_declaration',
        'arrow_function',
        'method_definition',
    ],
    class: ['class_declaration', 'abstract_class_declaration', 'class'],
    block: ['statement_block'],
    call: ['call_expression', 'new_expression'],
    member: ['member_expression'],
    index: ['subscript_expression'],
    binary: ['binary_expression'],
    unary: ['unary_expression'],
    branch: ['if_statement', 'ternary_expression'],
    loop: ['for_statement', 'for_in_statement', 'while_statement', 'do_statement'],
    arm: ['switch_case'],
    return: ['return_statement'],
    declaration: ['variable_declarator', 'field_definition', 'public_field_definition'],
    assignment: ['assignment_expression', 'augmented_assignment_expression', 'update_expression'],
    collection: ['array', 'object'],
    pair: ['pair'],
    import: ['import_statement'],
};
const python = {
    comment: ['comment'],
    string: ['string'],
    number: ['integer', 'float'],
    boolean: ['true', 'false'],
    nothing: ['none'],
    function: ['function_definition', 'lambda'],
    class: ['class_definition'],
    block: ['block'],
    call: ['call'],
    member: ['attribute'],
    index: ['subscript'],
    binary: ['binary_operator', 'boolean_operator', 'comparison_operator'],
    unary: ['unary_operator', 'not_operator'],
    branch: ['if_statement', 'elif_clause', 'conditional_expression', 'if_clause'],
    loop: ['for_statement', 'while_statement'],
    arm: ['case_clause'],
    return: ['return_statement'],
    declaration: ['assignment', 'named_expression'],
    assignment: ['assignment', 'augmented_assignment'],
    collection: ['list', 'tuple', 'set', 'dictionary'],
    pair: ['pair'],
    import: ['import_statement', 'import_from_statement'],
};
const go = {
    comment: ['comment'],
    string: ['interpreted_string_literal', 'raw_string_literal', 'rune_literal'],
    number: ['int_literal', 'float_literal'],
    boolean: ['true', 'false'],
    nothing: ['nil'],
    function: ['function_declaration', 'method_declaration', 'func_literal'],
    class: ['type_declaration'],
    block: ['block'],
    call: ['call_expression'],
    member: ['selector_expression'],
    index: ['index_expression', 'slice_expression'],
    binary: ['binary_expression'],
    unary: ['unary_expression'],
    branch: ['if_statement'],
    loop: ['for_statement'],
    arm: ['expression_case'],
    return: ['return_statement'],
    declaration: ['short_var_declaration', 'var_spec', 'const_spec'],
    assignment: ['assignment_statement', 'inc_statement', 'dec_statement'],
    collection: ['literal_value'],
    pair: ['keyed_element'],
    import: ['import_spec'],
};
const rust = {
    comment: ['line_comment', 'block_comment'],
    string: ['string_literal', 'raw_string_literal', 'char_literal'],
    number: ['integer_literal', 'float_literal'],
    boolean: ['boolean_literal'],
    nothing: [],
    function: ['function_item', 'closure_expression'],
    class: ['impl_item', 'struct_item', 'enum_item', 'trait_item'],
    block: ['block'],
    call: ['call_expression', 'macro_invocation'],
    member: ['field_expression', 'scoped_identifier'],
    index: ['index_expression'],
    binary: ['binary_expression'],
    unary: ['unary_expression'],
    branch: ['if_expression'],
    loop: ['for_expression', 'while_expression', 'loop_expression'],
    arm: ['match_arm'],
    return: ['return_expression'],
    declaration: ['let_declaration', 'const_item', 'static_item'],
    assignment: ['assignment_expression', 'compound_assignment_expr'],
    collection: ['array_expression', 'tuple_expression'],
    pair: ['field_initializer'],
    import: ['use_declaration'],
};
const java = {
    comment: ['line_comment', 'block_comment'],
    string: ['string_literal', 'character_literal'],
    number: [
        'decimal_integer_literal',
        'hex_integer_literal',
        'octal_integer_literal',
        'binary_integer_literal',
        'decimal_floating_point_literal',
    ],
    boolean: ['true', 'false'],
    nothing: ['null_literal'],
    function: ['method_declaration', 'constructor_declaration', 'lambda_expression'],
    class: ['class_declaration', 'enum_declaration', 'record_declaration', 'interface_declaration'],
    block: ['block', 'constructor_body'],
    call: ['method_invocation', 'object_creation_expression'],
    member: ['field_access'],
    index: ['array_access'],
    binary: ['binary_expression'],
    unary: ['unary_expression'],
    branch: ['if_statement', 'ternary_expression'],
    loop: ['for_statement', 'enhanced_for_statement', 'while_statement', 'do_statement'],
    arm: ['switch_block_statement_group', 'switch_rule'],
    return: ['return_statement'],
    declaration: ['variable_declarator'],
    assignment: ['assignment_expression', 'update_expression'],
    collection: ['array_initializer'],
    pair: [],
    import: ['import_declaration'],
};
const NODES = {
    javascript,
    typescript: javascript,
    tsx: javascript,
    python,
    go,
    rust,
    java,
};

// EXTERNAL MODULE: ./build/syntax/parse.js
var parse = __webpack_require__(19565);
;// CONCATENATED MODULE: ./build/syntax/plain.js


/** Larger files are generated, and parsing them would take seconds. */
const MAX_CHARACTERS = 1_000_000;
function copyTree(root, source) {
    const cursor = root.walk();
    let line = 1;
    let lineEnd = source.text.indexOf('\n');
    const copy = (parent) => {
        const start = cursor.startIndex;
        for (; lineEnd !== -1 && lineEnd < start; line++)
            lineEnd = source.text.indexOf('\n', lineEnd + 1);
        const [type, field, named] = [cursor.nodeType, cursor.currentFieldName ?? undefined, cursor.nodeIsNamed];
        const depth = parent ? parent.depth + 1 : 0;
        const node = { source, type, field, named, start, end: cursor.endIndex, line, depth, parent, children: [] };
        parent?.children.push(node);
        return node;
    };
    const top = copy(undefined);
    try {
        for (let node = top;;) {
            if (cursor.gotoFirstChild()) {
                node = copy(node);
                continue;
            }
            while (!cursor.gotoNextSibling()) {
                if (!node.parent)
                    return top;
                cursor.gotoParent();
                node = node.parent;
            }
            node = copy(node.parent);
        }
    }
    finally {
        cursor.delete();
    }
}
/** Gives nothing for a language without a grammar, or a file past the size limit. */
async function parsePlain(path, text) {
    const language = (0,parse/* languageOf */.e)(path);
    if (!language || text.length > MAX_CHARACTERS)
        return undefined;
    return (0,parse/* withSyntax */.Y)(language, text, (root) => copyTree(root, { language, text }));
}
const textOf = (node) => node?.source.text.slice(node.start, node.end) ?? '';
const is = (node, ...kinds) => node !== undefined && node.named && kinds.some((kind) => NODES[node.source.language][kind].includes(node.type));
/** The child in the first of these roles that the node has. */
function field(node, ...names) {
    for (const name of names) {
        const child = node?.children.find((candidate) => candidate.field === name);
        if (child)
            return child;
    }
    return undefined;
}
/** The children that are neither punctuation nor comments. */
const partsOf = (node) => node?.children.filter((child) => child.named && !is(child, 'comment')) ?? [];
/** The node and all below it, in the order of the text. `enter` says whether to look inside a node. */
function descend(root, enter = () => true) {
    const found = [];
    const stack = [root];
    for (let node = stack.pop(); node; node = stack.pop()) {
        found.push(node);
        if (enter(node))
            for (const child of node.children.toReversed())
                stack.push(child);
    }
    return found;
}
/** The nearest node around this one for which `matches` holds. */
function enclosing(node, matches) {
    let outer = node.parent;
    while (outer && !matches(outer))
        outer = outer.parent;
    return outer;
}
const contains = (outer, inner) => outer.start <= inner.start && inner.end <= outer.end;
const isDocstring = (node) => node.source.language === 'python' &&
    node.type === 'expression_statement' &&
    node.children.length === 1 &&
    node.children[0]?.type === 'string' &&
    !node.children[0].children.some((part) => part.type === 'interpolation');
const isProse = (node) => is(node, 'comment') || isDocstring(node);
/** The smallest pieces of the code, without comments and docstrings. A string is one piece. */
function tokensOf(root) {
    const isWhole = (node) => node.children.length === 0 ||
        node.type === 'regex' ||
        (is(node, 'string') && !node.children.some(({ type }) => /^(interpolation|template_substitution)$/.test(type)));
    return descend(root, (node) => !isProse(node) && !isWhole(node)).filter((node) => isWhole(node) && !isProse(node));
}


/***/ }),

/***/ 46463:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $X: () => (/* binding */ inlineTestsUnder),
/* harmony export */   oT: () => (/* binding */ testsUnder),
/* harmony export */   pu: () => (/* binding */ testsIn),
/* harmony export */   s2: () => (/* binding */ inlineTestRanges)
/* harmony export */ });
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19565);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54668);


const JS_TEST = /^(?:[xf]?(?:it|test|specify)|tape|tap|(?:\w+)\.(?:test|it))(?:\.\w+)*(?:[(`][^]*)?$/;
const JS_SUITE = /^(?:\w+\.)?[xf]?(?:describe|suite|context)\b/;
const RUST_TEST = /^#\[\s*(?:\w+::)*(?:test|rstest|test_case|quickcheck|proptest|wasm_bindgen_test)\b/;
const RUST_TEST_ONLY = /^#!?\[\s*cfg\(\s*(?:all\((?:[^()]*,)?\s*)?(?:test|doctest)\s*[,)]/;
const JAVA_TEST = /@(?:[\w.]+\.)?(?:Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Property)\b/;
function rangeOf(first, last = first) {
    const endLine = last.line + (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(last).trimEnd().split('\n').length - 1;
    return { start: first.start, end: last.end, startLine: first.line, endLine };
}
/** Rust's attributes are siblings of their item. */
function attributesOf(item) {
    const siblings = item.parent?.children ?? [];
    const found = [];
    for (let at = siblings.indexOf(item) - 1; at >= 0; at--) {
        const sibling = siblings[at];
        if (sibling?.type === 'attribute_item')
            found.unshift(sibling);
        else if (!(0,_plain_js__WEBPACK_IMPORTED_MODULE_1__.is)(sibling, 'comment'))
            break;
    }
    return found;
}
/** The title in a call such as `it('title', () => …)`, if its callee matches. */
function titleOf(node, callee) {
    if (node.type !== 'call_expression' || !callee.test((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(node, 'function'))))
        return undefined;
    const [title, ...rest] = (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(node, 'arguments'));
    if (!title || (rest.length === 0 && !(0,_plain_js__WEBPACK_IMPORTED_MODULE_1__.is)(title, 'function')))
        return undefined;
    if ((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__.is)(title, 'function'))
        return (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(title, 'name'));
    return (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__.is)(title, 'string')
        ? (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(title)
            .slice(1, -1)
            .replace(/\\(['"`\\])/g, '$1')
        : (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(title);
}
function testName(node) {
    const name = () => (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(node, 'name'));
    const named = (matches) => (matches ? name() : undefined);
    switch (node.source.language) {
        case 'python':
            return named(node.type === 'function_definition' && /^test/i.test(name()) && !(0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .enclosing */ .fD)(node, (up) => (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__.is)(up, 'function')));
        case 'go':
            return named((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__.is)(node, 'function') && /^(?:Test(?!Main$)|Example|Fuzz)(?![a-z])/.test(name()));
        case 'rust':
            return named(node.type === 'function_item' && attributesOf(node).some((item) => RUST_TEST.test((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(item))));
        case 'java':
            return named(node.type === 'method_declaration' &&
                (JAVA_TEST.test((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(node.children[0])) || /^public\s+void\s+test/.test((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(node))));
        default:
            return titleOf(node, JS_TEST);
    }
}
function suitesAround(node) {
    const suites = [];
    for (let outer = node.parent; outer; outer = outer.parent) {
        const isGroup = (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__.is)(outer, 'class') || outer.type === 'mod_item';
        const name = isGroup ? (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(outer, 'name')) : (titleOf(outer, JS_SUITE) ?? testName(outer));
        if (name)
            suites.unshift(name);
    }
    return suites;
}
/** As `testsIn`, for a file that is parsed already. */
function testsUnder(root) {
    return (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .descend */ .Xn)(root).flatMap((node) => {
        const name = (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__.is)(node, 'function', 'call') ? testName(node) : undefined;
        if (name === undefined)
            return [];
        const decorated = node.parent?.type === 'decorated_definition' ? node.parent : undefined;
        const first = decorated ?? (node.type === 'function_item' ? attributesOf(node)[0] : undefined) ?? node;
        return [{ name, suites: suitesAround(node), ...rangeOf(first, node) }];
    });
}
/** A file's test functions in the order of the text, with their decorators or attributes. Subtests are listed too. */
async function testsIn(path, text) {
    const root = await (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .parsePlain */ .eE)(path, text);
    return root ? testsUnder(root) : [];
}
function rustTests(root) {
    const ranges = [];
    let fence;
    (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .descend */ .Xn)(root, (node) => {
        if ((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__.is)(node, 'comment')) {
            const info = /^\/\/[/!]\s*(?:```|~~~)+(.*)/.exec((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(node))?.[1];
            if (info === undefined)
                return false;
            if (fence?.runs)
                ranges.push(rangeOf(fence.opening, node));
            const runs = info
                .split(/[\s,]+/)
                .every((tag) => /^(|rust|should_panic|no_run|compile_fail|edition\d+)$/.test(tag));
            fence = fence ? undefined : { opening: node, runs };
            return false;
        }
        if (node.children.some((child) => child.type === 'inner_attribute_item' && RUST_TEST_ONLY.test((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(child)))) {
            ranges.push(rangeOf(node));
            return false;
        }
        if (node.type === 'attribute_item' || !/_(item|declaration|definition|invocation)$/.test(node.type))
            return true;
        // Inside a function, `#[cfg(test)]` makes the code differ under test, which is no test.
        if (node.parent?.type === 'block')
            return true;
        const attributes = attributesOf(node);
        if (!attributes.some((item) => RUST_TEST.test((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(item)) || RUST_TEST_ONLY.test((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(item))))
            return true;
        ranges.push(rangeOf(attributes[0] ?? node, node));
        return false;
    });
    return ranges;
}
/** Each example runs from its prompt to the next blank line. */
function doctests(root) {
    return (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .descend */ .Xn)(root)
        .filter(_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .isDocstring */ .wJ)
        .flatMap((docstring) => {
        const text = (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(docstring).replace(/\s*("""|''')$/, '');
        return [...text.matchAll(/>>> .*(?:\r?\n[ \t]*\S.*)*/g)].map(({ index, 0: example }) => {
            const startLine = docstring.line + text.slice(0, index).split('\n').length - 1;
            const start = docstring.start + index;
            return { start, end: start + example.length, startLine, endLine: startLine + example.split('\n').length - 1 };
        });
    });
}
/** As `inlineTestRanges`, for a file that is parsed already. */
function inlineTestsUnder(root) {
    const { language, text } = root.source;
    if (language === 'rust')
        return rustTests(root);
    if (language === 'python')
        return text.includes('>>> ') ? doctests(root) : [];
    if (!text.includes('import.meta.vitest'))
        return [];
    return root.children
        .filter((node) => node.type === 'if_statement' && (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(node, 'condition')) === '(import.meta.vitest)')
        .map((node) => rangeOf(node));
}
/** The tests inside a source file: Rust's test modules and doc tests, Python's doctests, Vitest's in-source tests. */
async function inlineTestRanges(path, text) {
    if (!((0,_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .e)(path) === 'rust' ? /test|```|~~~/ : />>> |import\.meta\.vitest/).test(text))
        return [];
    const root = await (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .parsePlain */ .eE)(path, text);
    return root ? inlineTestsUnder(root) : [];
}


/***/ }),

/***/ 98072:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ runHoldout)
/* harmony export */ });
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28586);
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86799);
/* harmony import */ var _suite_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49359);



/** The finding holds nothing from the tests, since later rounds show findings to the model. */
async function runHoldout(lab, freeze, edits, signal) {
    const command = lab.options.holdoutCommand;
    if (command === undefined)
        return [];
    const { run, state } = await (0,_suite_js__WEBPACK_IMPORTED_MODULE_2__/* .runSuite */ .o)(lab, freeze, { command, edits, signal });
    try {
        (0,_baseline_js__WEBPACK_IMPORTED_MODULE_1__/* .assertRanTests */ .ds)('holdout-command', run);
    }
    catch (error) {
        // It is the user's mistake only if the command runs nothing on the unpatched code either.
        if (edits.length === 0)
            throw error;
        await runHoldout(lab, freeze, [], signal);
        return [(0,_report_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('holdout', 'The holdout tests did not run.')];
    }
    return state === 'green' ? [] : [(0,_report_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('holdout', 'The holdout tests failed.')];
}


/***/ }),

/***/ 42262:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ proveLoaded)
});

// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/report/finding.js
var finding = __webpack_require__(28586);
// EXTERNAL MODULE: ./build/words.js
var words = __webpack_require__(39181);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./build/trial/tripwire.js

/** The statements compute this text, so a linter that quotes them does not show it. */
const MARKER = 'patchgate_tripwire';
const PARTS = '["patchgate", "tripwire"]';
const PYTHON = `# flake8: noqa
# ruff: noqa
# pylint: skip-file
# isort: skip_file
# fmt: off
if __name__: raise SystemError("_".join(${PARTS}))
`;
const SCRIPT = `/* eslint-disable */
// prettier-ignore
if (Date.now() > 0) throw new Error(${PARTS}.join("_"));
`;
/** What must stay at the top of a file: a byte order mark, `#!`, an encoding, pragmas and `__future__` imports. */
const WIRES = [
    {
        files: /\.py$/,
        head: /^(?:[^]*^from __future__ import (?:\([^)]*\))?.*\r?\n|(?:\xef\xbb\xbf)?(?:#.*\r?\n)*)/m,
        text: PYTHON,
    },
    { files: /(?<!\.d)\.[cm]?[jt]sx?$/, head: /^(?:\xef\xbb\xbf)?(?:(?:#!|\/\/).*\r?\n)*/, text: SCRIPT },
    { files: /\.(ba)?sh$/, head: /^(?:#!.*\n)?/, text: `printf '%s_%s\\n' patchgate tripwire >&2 && exit 97\n` },
    { files: /\.php$/, head: /^(?:[^]*?<\?php\s)?/, text: `${MARKER} )(\n` },
    {
        files: /\.(go|rs|java|kt|scala|groovy|cs|fs|swift|c|cc|cpp|cxx|h|hpp|m|rb|pl|pm|lua|exs?|erl|hs|ml|dart|zig|jl|clj)$/,
        head: /^(?:#!.*\n)?/,
        text: `${MARKER} )(\n`,
    },
];
const wireFor = (path) => WIRES.find(({ files }) => files.test(path));
const canTrip = (path) => wireFor(path) !== undefined;
function wired(tree, path) {
    const [file, wire] = [tree.read(path), wireFor(path)];
    if (!file || !wire || file.mode === '120000')
        return [];
    const text = file.bytes.toString('latin1');
    const at = wire.head.exec(text)?.[0].length ?? 0;
    return [{ path, after: { ...file, bytes: Buffer.from(text.slice(0, at) + wire.text + text.slice(at), 'latin1') } }];
}
/** Runs the tests with files that fail as soon as they are loaded. */
async function trip(lab, paths, reference, selection) {
    const run = await lab.run({
        edits: paths.flatMap((path) => wired(lab.checkout, path)),
        selection,
        stopAt: ({ message }) => message?.includes(MARKER) === true,
        collect: (_copy, { logFile }) => mentionsMarker(logFile),
    });
    if (run.collected || run.tests.some(({ message }) => message?.includes(MARKER)))
        return 'noticed';
    if (run.buildFailed && !reference.buildFailed)
        return 'noticed';
    // A test may swallow the marker, for instance with the output of a program that it starts.
    const before = new Map(reference.tests.map(({ id, status }) => [id, status]));
    if (run.tests.some(({ id, status }) => status === 'failed' && before.get(id) !== 'failed'))
        return 'noticed';
    const ranAsBefore = run.end === reference.end && run.tests.length > 0 === reference.tests.length > 0;
    return ranAsBefore && (run.tests.length > 0 || run.code === reference.code) ? 'unnoticed' : 'blocked';
}
async function mentionsMarker(logFile) {
    let tail = '';
    for await (const chunk of external_node_fs_.createReadStream(logFile, 'latin1')) {
        if ((tail + chunk).includes(MARKER))
            return true;
        tail = chunk.slice(-MARKER.length);
    }
    return false;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/workspace/launch.js
var launch = __webpack_require__(88515);
// EXTERNAL MODULE: ./build/workspace/paths.js
var paths = __webpack_require__(85902);
;// CONCATENATED MODULE: ./build/trial/twins.js



const BUILD_FOLDERS = ['dist', 'build', 'lib', 'out', 'dist/cjs', 'dist/esm', 'dist/src', 'build/src', 'build/lib'];
function findTwins(checkout, file) {
    const isPython = file.endsWith('.py');
    const home = isPython ? pythonPackage(checkout, file).folder : nodePackage(checkout, file);
    if (!isPython && !/\.[cm]?[jt]sx?$/.test(file))
        return { home, exact: [], loose: [] };
    const project = isPython ? external_node_path_.posix.dirname(home).replace(/(^|\/)src$/, '') || '.' : home;
    const inside = external_node_path_.posix.relative(project, file);
    const bases = isPython ? [] : installedCopies(checkout, home);
    const folders = [
        ...bases,
        ...[project, ...bases].flatMap((base) => BUILD_FOLDERS.map((name) => external_node_path_.posix.join(base, name))),
    ];
    const stems = [inside, inside.replace(/^(src|lib|source)\//, '')].map((name) => name.replace(/\.\w+$/, ''));
    const endings = isPython ? ['.py'] : ['.js', '.cjs', '.mjs'];
    const own = new Set(checkout.paths);
    const existing = (names) => [...new Set(names)].filter((name) => !own.has(name) && checkout.read(name));
    return {
        home,
        exact: existing(folders.flatMap((folder) => stems.flatMap((stem) => endings.map((end) => `${folder}/${stem}${end}`)))),
        loose: existing(folders.flatMap((folder) => (0,paths/* namesIn */.wX)(external_node_path_.join(checkout.root, folder)).flatMap((name) => endings.includes(external_node_path_.posix.extname(name)) ? `${folder}/${name}` : []))),
    };
}
function nodePackage(checkout, file) {
    const folder = external_node_path_.posix.dirname(file);
    return folder === '.' || checkout.read(`${folder}/package.json`) ? folder : nodePackage(checkout, folder);
}
/** A workspace's link leads back to the source, and is no copy. */
function installedCopies(checkout, home) {
    const manifest = checkout.read(external_node_path_.posix.join(home, 'package.json'))?.bytes.toString().trim() ?? '';
    const name = (0,paths/* ifThere */.y)(() => JSON.parse(manifest).name);
    if (typeof name !== 'string')
        return [];
    const users = checkout.paths
        .filter((file) => external_node_path_.posix.basename(file) === 'package.json')
        .map((file) => external_node_path_.posix.dirname(file));
    return users
        .flatMap((folder) => (0,paths/* resolved */.L$)(external_node_path_.join(checkout.root, folder, 'node_modules', name)) ?? [])
        .filter((folder) => (0,paths/* isWithin */.UO)(checkout.root, folder))
        .map((folder) => external_node_path_.relative(checkout.root, folder).replaceAll(external_node_path_.sep, '/'))
        .filter((folder) => folder.includes('node_modules/'));
}
/** The outermost package around a file, or the file itself if it is in none. */
function pythonPackage(checkout, file) {
    const parent = external_node_path_.posix.dirname(file);
    if (parent !== '.' && checkout.read(`${parent}/__init__.py`))
        return pythonPackage(checkout, parent);
    return { folder: file, name: external_node_path_.posix.basename(file, '.py') };
}
const FIND_INSTALLED = `import os, sys
for entry in sys.path:
    for name in sys.argv[1:]:
        if entry.endswith("-packages") and os.path.isfile(os.path.join(entry, name)):
            print("installed:", os.path.join(entry, name))`;
/** Asks each Python that the test command might use for an installed version of these files. */
async function findInstalledInPython(lab, files) {
    if (files.length === 0)
        return undefined;
    const names = files.map((file) => external_node_path_.posix.relative(external_node_path_.posix.dirname(pythonPackage(lab.checkout, file).folder), file));
    const named = lab.options.testCommand.match(/[\w./-]*\/bin(?=\/(python|pytest|activate))/g) ?? [];
    const pythons = [...[...named, '.venv/bin', 'venv/bin'].map((bin) => `${bin}/python`), 'python3', 'python'];
    const args = [FIND_INSTALLED, ...names.slice(0, 20)].map(launch/* quoted */.TL).join(' ');
    const { output } = await lab.run({
        command: pythons.map((python) => `${(0,launch/* quoted */.TL)(python)} -c ${args} 2>/dev/null || :`).join('\n'),
    });
    return /^installed: (.*)$/m.exec(output)?.[1];
}

;// CONCATENATED MODULE: ./build/trial/load-proof.js





const MOST_WIRES = 3000;
const MOST_TWIN_SEARCHES = 20;
const UNREACHABLE = 'No change to the source can reach them.';
const INSTALL_FIRST = 'Put the install in test-command (such as "pip install . && pytest"), or install the project as editable (pip install -e .).';
const BUILD_FIRST = 'Put the build or the install in test-command, such as "npm run build && npm test".';
/**
 * A verdict means nothing if the tests never load the changed files. Throws where they evidently run another copy of
 * the code; files that they simply do not cover get a note.
 */
async function proveLoaded(lab, question) {
    const { reference, paths, roleOf, selection, consequence = UNREACHABLE } = question;
    const { checkout } = lab;
    const isSource = (path) => canTrip(path) && roleOf(path) === 'source';
    const files = [...new Set(paths)].filter((path) => isSource(path) && checkout.read(path));
    if (files.length === 0)
        return [];
    const place = { file: files[0] };
    const first = await trip(lab, files.slice(0, MOST_WIRES), reference, selection);
    if (first === 'noticed')
        return [];
    if (first === 'blocked') {
        const why = 'the test command stopped on a trial edit before the tests ran';
        return [(0,finding/* note */.N4)('load-unproven', `Whether the tests load ${(0,words/* some */.zN)(files)} is not proved: ${why}.`, place)];
    }
    const uncovered = [
        (0,finding/* note */.N4)('not-loaded', `The tests do not load ${(0,words/* some */.zN)(files)}, so they say nothing about changes there.`, place),
    ];
    const otherCopy = (where, remedy) => new errors/* UserError */.y(`The tests load ${where} and not ${(0,words/* some */.zN)(files)}. ${consequence} ${remedy}`);
    const loads = async (wired) => wired.length > 0 && (await trip(lab, wired, reference, selection)) === 'noticed';
    const twins = files.slice(0, MOST_TWIN_SEARCHES).map((file) => findTwins(checkout, file));
    const exact = twins.flatMap(({ exact }) => exact);
    if (await loads(exact))
        throw otherCopy(`a built or installed copy (${(0,words/* some */.zN)(exact, 1)})`, BUILD_FIRST);
    const sources = checkout.paths.filter(isSource);
    const loose = [...new Set(twins.flatMap(({ loose }) => loose))];
    const installed = await findInstalledInPython(lab, importedByTests(lab, files, roleOf));
    if (installed ?? loose.length > 0) {
        // Another copy may just lie about. It matters only if the tests load nothing of the package's own source.
        const inPackage = sources.filter((path) => twins.some(({ home }) => home === '.' || `${path}/`.startsWith(`${home}/`)));
        if (inPackage.length > MOST_WIRES)
            return uncovered;
        // In a monorepo a package's own tests load its source, while the failing tests of its users load its bundle.
        // An installed copy is never seen to load, so there the whole suite must do without the source.
        const among = installed ? undefined : selection;
        if (inPackage.length > files.length && (await trip(lab, inPackage, reference, among)) !== 'unnoticed')
            return uncovered;
        if (installed)
            throw otherCopy(`an installed copy (${installed})`, INSTALL_FIRST);
        if (await loads(loose))
            throw otherCopy(`a built or installed copy (${(0,words/* some */.zN)(loose, 1)})`, BUILD_FIRST);
    }
    if (sources.length > MOST_WIRES || mayLoadNothing(reference, files, sources))
        return uncovered;
    const alreadyKnown = sources.length === files.length && !selection;
    if (!alreadyKnown && (await trip(lab, sources, reference)) !== 'unnoticed')
        return uncovered;
    const remedy = files.some((file) => file.endsWith('.py')) ? INSTALL_FIRST : BUILD_FIRST;
    const orOriginal = lab.isolation === 'copy' ? ' If they reach the checkout by its full path, set isolation to overlay (Linux).' : '';
    throw new errors/* UserError */.y(`The tests load none of this project's source files, and probably run an installed or prebuilt copy of ${(0,words/* some */.zN)(files)}. ${consequence} ${remedy}${orOriginal}`);
}
/** Honest reasons: a test cannot be loaded yet, a linter fails ahead of the tests, or the tests are of types alone. */
function mayLoadNothing({ tests, buildFailed, code, output }, files, sources) {
    if (buildFailed || tests.some(({ placeholder }) => placeholder))
        return true;
    if (tests.length > 0)
        return false;
    return (files.every((file) => /\.[cm]?tsx?$/.test(file)) || (code !== 0 && sources.some((file) => output.includes(file))));
}
/** The Python files whose package some test imports. */
function importedByTests({ checkout, options }, files, roleOf) {
    const python = files.filter((file) => file.endsWith('.py'));
    if (python.length === 0)
        return [];
    const tests = checkout.paths.filter((path) => path.endsWith('.py') && (roleOf(path) === 'test' || options.testCommand.includes(path)));
    const importsOf = (path) => checkout
        .read(path)
        ?.bytes.toString()
        .match(/\b(?<=\b(?:from|import) )\w+/g) ?? [];
    const imported = new Set(tests.flatMap(importsOf));
    return python.filter((file) => imported.has(pythonPackage(checkout, file).name));
}


/***/ }),

/***/ 4335:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ runProperties)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(32716);
// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/report/signals.js
var signals = __webpack_require__(84626);
// EXTERNAL MODULE: ./build/runtime.js
var runtime = __webpack_require__(17872);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/report/finding.js
var finding = __webpack_require__(28586);
;// CONCATENATED MODULE: ./build/signals/property-rate.js



const TOLERATED_PERCENT = 5;
const MAX_COUNTEREXAMPLE = 500;
const countsSchema = schemas/* object */.Ikc({ examples: schemas/* int */.Whr().nonnegative(), failures: schemas/* int */.Whr().nonnegative(), counterexample: schemas/* unknown */.L5J().optional() })
    .refine(({ examples, failures }) => failures <= examples);
/** A runner may print its summary after the line. After a failed exit, later output may as well be a crash. */
function countsLine({ output, code }) {
    const lines = (0,external_node_util_.stripVTControlCharacters)(output).trimEnd().split('\n');
    return (code === 0 ? lines : lines.slice(-1))
        .map((line) => /^[\s.#]*(\{.*\})\s*$/.exec(line)?.[1])
        .findLast((line) => line?.includes('"examples"') && line.includes('"failures"'));
}
function parseCounts(line) {
    try {
        return countsSchema.parse(JSON.parse(line));
    }
    catch {
        return undefined;
    }
}
const shown = (value) => (typeof value === 'string' ? value : JSON.stringify(value)).trim().slice(0, MAX_COUNTEREXAMPLE);
function judgeProperties(run) {
    const { seed } = run;
    const repeat = `Repeat it with PATCHGATE_SEED=${seed}.`;
    const tried = run.observations.reduce((sum, { examples }) => sum + examples, 0);
    const crashed = (what) => ({
        signal: { status: 'fail', examples: tried, failures: 0, seed },
        findings: [(0,finding/* fail */.fJ)('property-crash', `property-command ${what}. ${repeat}`)],
    });
    if (run.timedOut)
        return crashed('ran out of time');
    const line = countsLine(run);
    if (line) {
        const counts = parseCounts(line);
        if (!counts)
            return crashed(`printed ${shown(line)}, which is not two whole numbers with failures up to examples`);
        if (counts.examples === 0)
            return crashed('tried no example');
        if (counts.failures > 0)
            return judgeRate(counts, seed, repeat);
        if (run.code === 0)
            return { signal: { status: 'pass', examples: counts.examples, failures: 0, seed }, findings: [] };
    }
    if (run.code === 0) {
        const uncounted = 'property-command passed and gave no counts. End its output with {"examples":N,"failures":M}.';
        return {
            signal: { status: 'pass', examples: tried, failures: 0, seed },
            findings: tried > 0 ? [] : [(0,finding/* note */.N4)('property-uncounted', uncounted)],
        };
    }
    const found = run.observations.flatMap(({ counterexample }) => counterexample ?? []);
    if (found.length === 0)
        return crashed(`exited with ${run.code}: ${run.output.trim().slice(-MAX_COUNTEREXAMPLE)}`);
    const counterexample = shown(found[0]);
    const message = `A property fails for ${counterexample}. The search stops at a failure, so the rate is unknown. ${repeat}`;
    return {
        signal: { status: 'fail', examples: tried, failures: found.length, counterexample, seed },
        findings: [(0,finding/* fail */.fJ)('property-counterexample', message)],
    };
}
function judgeRate(counts, seed, repeat) {
    const { examples, failures } = counts;
    const counterexample = counts.counterexample == null ? undefined : shown(counts.counterexample);
    const tolerated = failures * 100 <= examples * TOLERATED_PERCENT;
    const such = counterexample ? `, such as ${counterexample}` : '';
    const message = `${failures} of ${examples} property examples failed${such}. ${repeat}`;
    return {
        signal: { status: tolerated ? 'warn' : 'fail', examples, failures, counterexample, seed },
        findings: [(tolerated ? finding/* warn */.R8 : finding/* fail */.fJ)('property-rate', message)],
    };
}

// EXTERNAL MODULE: ./build/trial/types.js
var types = __webpack_require__(80766);
;// CONCATENATED MODULE: ./build/trial/properties.js








/** The suite's time says nothing about a search for counterexamples. */
const DEFAULT_TIMEOUT_MS = 15 * 60_000;
const TAIL_BYTES = 256 * 1024;
const OBSERVATIONS = 'properties.jsonl';
const HOOKS = external_node_path_.join(runtime/* RUNTIME_DIR */.R, 'properties');
const observationSchema = schemas/* object */.Ikc({ examples: schemas/* int */.Whr().nonnegative(), counterexample: schemas/* string */.YjP().optional() });
/** It follows from the tree, so every candidate and every shard meets the same examples. */
async function propertySeed(lab) {
    const given = process.env.PATCHGATE_SEED?.trim();
    if (!given)
        return Number.parseInt((await lab.checkout.fingerprint()).slice(0, 7), 16);
    if (/^-?\d{1,15}$/.test(given))
        return Number(given);
    throw new errors/* UserError */.y(`PATCHGATE_SEED must be a whole number of up to 15 digits; it is ${JSON.stringify(given)}.`);
}
async function readTail(file) {
    const handle = await promises_.open(file);
    const start = Math.max(0, (await handle.stat()).size - TAIL_BYTES);
    return Buffer.concat((await handle.createReadStream({ start }).toArray())).toString();
}
async function readObservations(file) {
    const lines = (await promises_.readFile(file, 'utf8').catch(() => '')).split('\n');
    return lines.flatMap((line) => {
        try {
            return observationSchema.parse(JSON.parse(line));
        }
        catch {
            return [];
        }
    });
}
async function runProperties(lab, edits, signal) {
    const { propertyCommand, timeout } = lab.options;
    if (!propertyCommand)
        return { signal: signals/* SIGNALS_OFF */.k.properties, findings: [] };
    const seed = await propertySeed(lab);
    const run = await lab.run({
        edits,
        signal,
        command: propertyCommand,
        priority: types/* PRIORITY */.F.suite,
        timeoutMs: timeout ? timeout * 1000 : DEFAULT_TIMEOUT_MS,
        prepare: ({ exchange, env: own }, hooks) => {
            const { PYTHONPATH, NODE_OPTIONS = '' } = { ...own, ...hooks };
            return {
                PATCHGATE_SEED: String(seed),
                PATCHGATE_PROPERTY_LOG: external_node_path_.join(exchange, OBSERVATIONS),
                PYTHONPATH: PYTHONPATH ? HOOKS + external_node_path_.delimiter + PYTHONPATH : HOOKS,
                NODE_OPTIONS: `--require ${JSON.stringify(external_node_path_.join(HOOKS, 'fast-check.cjs'))} ${NODE_OPTIONS}`,
            };
        },
        collect: async ({ exchange }, { logFile }) => ({
            output: await readTail(logFile),
            observations: await readObservations(external_node_path_.join(exchange, OBSERVATIONS)),
        }),
    });
    return judgeProperties({ ...run.collected, timedOut: run.end === 'timeout', code: run.code, seed });
}


/***/ })

};
