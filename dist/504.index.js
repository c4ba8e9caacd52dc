export const id = 504;
export const ids = [504];
export const modules = {

/***/ 67617:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ familyOf),
/* harmony export */   Cl: () => (/* binding */ familyOfFile),
/* harmony export */   Im: () => (/* binding */ truth),
/* harmony export */   YC: () => (/* binding */ isPredicate),
/* harmony export */   gN: () => (/* binding */ operatorOf),
/* harmony export */   mP: () => (/* binding */ isAnd),
/* harmony export */   oA: () => (/* binding */ unwrap),
/* harmony export */   ow: () => (/* binding */ calleeOf),
/* harmony export */   s$: () => (/* binding */ force),
/* harmony export */   tl: () => (/* binding */ swapOperators),
/* harmony export */   yE: () => (/* binding */ isOr)
/* harmony export */ });
/* harmony import */ var _syntax_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19565);
/* harmony import */ var _syntax_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54668);
/* harmony import */ var _splice_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24796);



function toFamily(language) {
    return language === undefined || language === 'typescript' || language === 'tsx' ? 'javascript' : language;
}
const familyOf = (node) => toFamily(node.source.language);
const familyOfFile = (path) => toFamily((0,_syntax_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .e)(path));
function operatorsOf(node) {
    return (0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_1__.is)(node, 'binary', 'assignment', 'unary') ? node.children.filter((child) => !child.named) : [];
}
const operatorOf = (node) => operatorsOf(node)[0]?.type ?? '';
function swapOperators(node, swaps) {
    return operatorsOf(node).flatMap((operator) => (swaps.get(operator.type) ?? []).map((other) => 
    // In `a+-b`, a bare minus would make a decrement.
    (0,_splice_js__WEBPACK_IMPORTED_MODULE_2__/* .replace */ .HC)(operator, node.source.text[operator.end] === other.at(-1) ? `${other} ` : other)));
}
function unwrap(node) {
    const inner = node.type === 'parenthesized_expression' ? (0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(node)[0] : undefined;
    return inner ? unwrap(inner) : node;
}
const isAnd = (node) => /^(&&|and)$/.test(operatorOf(node));
const isOr = (node) => /^(\|\||or)$/.test(operatorOf(node));
/** Whether the syntax alone shows that the expression is true or false. */
function isPredicate(wrapped) {
    const node = unwrap(wrapped);
    if (isAnd(node) || isOr(node))
        return (0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(node).every(isPredicate);
    return /^([<>]=?|[=!]==?|!|not|is|is not|in|not in|instanceof)$/.test(operatorOf(node));
}
function truth(node, value) {
    if (familyOf(node) === 'python')
        return value ? 'True' : 'False';
    return String(value);
}
/** Fixes a condition. Go refuses variables that are left unused, so there the old condition stays, to no effect. */
function force(condition, value, keep = familyOf(condition) === 'go') {
    const kept = `${String(value)} ${value ? '||' : '&&'} (${(0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(condition)})`;
    if (!keep)
        return (0,_splice_js__WEBPACK_IMPORTED_MODULE_2__/* .replace */ .HC)(condition, truth(condition, value));
    return (0,_splice_js__WEBPACK_IMPORTED_MODULE_2__/* .replace */ .HC)(condition, (0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_1__.is)(condition.parent, 'binary') ? `(${kept})` : kept);
}
/** What a call names, such as `items.push`. */
function calleeOf(call) {
    const open = (0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(call, 'arguments') ?? call.children.at(-1);
    return call.source.text.slice(call.start, open?.start);
}


/***/ }),

/***/ 62416:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ mutantId),
  r: () => (/* binding */ mutateFile)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/syntax/plain.js + 1 modules
var plain = __webpack_require__(54668);
// EXTERNAL MODULE: ./build/syntax/tests.js
var tests = __webpack_require__(46463);
// EXTERNAL MODULE: ./build/mutation/expressions.js
var expressions = __webpack_require__(67617);
// EXTERNAL MODULE: ./build/mutation/splice.js
var splice = __webpack_require__(24796);
;// CONCATENATED MODULE: ./build/mutation/mutators/arithmetic.js



const PAIRS = Object.entries({
    '+': '-',
    '-': '+',
    '*': '/',
    '/': '*',
    '%': '*',
    '//': '/',
    '**': '*',
    '<<': '>>',
    '>>': '<<',
    '&': '|',
    '|': '&',
    '^': '&',
});
const SWAPS = new Map([
    ...PAIRS.map(([from, to]) => [from, [to]]),
    ...PAIRS.map(([from, to]) => [`${from}=`, [`${to}=`]]),
    ['+=', ['-=', '=']],
    ['++', ['--']],
    ['--', ['++']],
]);
/** Joining or formatting text is no arithmetic, and any other operator there only crashes. */
const handlesText = (node) => (0,plain/* partsOf */.CI)(node).some((part) => (0,plain.is)(part, 'string') || ((0,expressions/* operatorOf */.gN)(part) === '+' && handlesText(part)));
const arithmetic = (node) => {
    if ((0,plain.is)(node, 'unary')) {
        return (0,expressions/* operatorOf */.gN)(node) === '-' ? [(0,splice/* replace */.HC)({ start: node.start, end: node.start + 1 }, '')] : [];
    }
    const swaps = (0,expressions/* swapOperators */.tl)(node, SWAPS);
    return swaps.length > 0 && handlesText(node) ? swaps.filter(({ replacement }) => replacement === '=') : swaps;
};

;// CONCATENATED MODULE: ./build/mutation/mutators/comparison.js

/** An ordering has its boundary moved, and is reversed. */
const comparison_SWAPS = new Map([
    ['<', ['<=', '>=']],
    ['<=', ['<', '>']],
    ['>', ['>=', '<=']],
    ['>=', ['>', '<']],
    ['==', ['!=']],
    ['!=', ['==']],
    ['===', ['!==']],
    ['!==', ['===']],
    ['is', ['is not']],
    ['is not', ['is']],
    ['not in', ['in']],
]);
const PYTHON_SWAPS = new Map([...comparison_SWAPS, ['in', ['not in']]]);
const comparison = (node) => (0,expressions/* swapOperators */.tl)(node, node.source.language === 'python' ? PYTHON_SWAPS : comparison_SWAPS);

;// CONCATENATED MODULE: ./build/mutation/mutators/condition.js


function conditionOf(node) {
    const parts = (0,plain/* partsOf */.CI)(node);
    if (node.type === 'conditional_expression')
        return parts[1];
    if (node.type === 'if_clause')
        return parts[0];
    if ((0,expressions/* familyOf */.Ap)(node) !== 'go' || !(0,plain.is)(node, 'loop'))
        return (0,plain/* field */.ZZ)(node, 'condition');
    return parts[0]?.type === 'binary_expression' ? parts[0] : (0,plain/* field */.ZZ)(parts[0], 'condition');
}
/** Without such a condition, the code after it lacks a variable. */
const bindsName = (node) => (0,plain/* descend */.Xn)(node).some(({ type }) => /^(let_condition|named_expression)$/.test(type));
/** Makes a branch always or never taken, a loop never entered, and a returned comparison constant. */
const condition = (node) => {
    const isResult = (0,plain.is)(node.parent, 'return') || (node.field === 'body' && (0,plain.is)(node.parent, 'function'));
    if (isResult && (0,expressions/* isPredicate */.YC)(node))
        return [(0,expressions/* force */.s$)(node, true), (0,expressions/* force */.s$)(node, false)];
    const wrapped = (0,plain.is)(node, 'branch', 'loop') ? conditionOf(node) : undefined;
    if (!wrapped || wrapped.type === 'empty_statement')
        return [];
    const test = (0,expressions/* unwrap */.oA)(wrapped);
    if ((0,plain.is)(test, 'boolean') || bindsName(test))
        return [];
    if ((0,plain.is)(node, 'branch'))
        return [(0,expressions/* force */.s$)(test, true), (0,expressions/* force */.s$)(test, false)];
    // Java refuses a loop that it can see is never entered.
    return [(0,expressions/* familyOf */.Ap)(node) === 'java' ? (0,expressions/* force */.s$)(test, false, true) : (0,expressions/* force */.s$)(test, false)];
};

;// CONCATENATED MODULE: ./build/mutation/mutators/constant.js



const MAKES_ERROR = /(Error|Exception|Warning|Errorf|errors\.New|\.expect|\bpanic!?)$/;
/** A test that pins the wording of an error makes a suite brittle, not strong. */
function isErrorWording(node) {
    const around = (outer) => /^(throw|raise)_statement$/.test(outer.type) || ((0,plain.is)(outer, 'call') && MAKES_ERROR.test((0,expressions/* calleeOf */.ow)(outer)));
    return (0,plain/* enclosing */.fD)(node, around) !== undefined;
}
function otherNumber(literal) {
    const [, whole, rest = ''] = /^(0|[1-9][\d_]*)((?:\.[\d_]*)?(?:e[+-]?\d+)?(?:[nLlfFdD]|_?[iuf]\w+)?)$/.exec(literal) ?? [];
    if (whole !== undefined)
        return `${BigInt(whole.replaceAll('_', '')) + 1n}${rest}`;
    if (/^0x[\da-f]+$/i.test(literal))
        return `0x${(BigInt(literal) ^ 1n).toString(16)}`;
    return /^\.\d+$/.test(literal) ? `1${literal}` : undefined;
}
function otherString(node) {
    if (/^(char|character|rune)_literal$/.test(node.type) || node.field === 'key' || isErrorWording(node))
        return undefined;
    // A directive, such as 'use strict', or the text of a tagged template.
    if (node.parent?.type === 'expression_statement' || node.field === 'arguments')
        return undefined;
    const [, prefix = '', quote = '"', content] = /^(\w*)#*("""|'''|["'`])([^]*)\2#*$/.exec((0,plain/* textOf */.b6)(node)) ?? [];
    const mark = (0,expressions/* familyOf */.Ap)(node) === 'javascript' || (0,expressions/* familyOf */.Ap)(node) === 'python' ? quote.charAt(0) : '"';
    return `${/b/i.test(prefix) ? 'b' : ''}${mark}${content === '' ? 'XX' : ''}${mark}`;
}
function otherValue(node) {
    if ((0,plain.is)(node, 'boolean'))
        return (0,expressions/* truth */.Im)(node, (0,plain/* textOf */.b6)(node).toLowerCase() !== 'true');
    if ((0,plain.is)(node, 'number'))
        return otherNumber((0,plain/* textOf */.b6)(node));
    if ((0,plain.is)(node, 'string'))
        return otherString(node);
    const isWrittenOut = /^(array|object|list|dictionary)$/.test(node.type) && (0,plain/* partsOf */.CI)(node).length > 0;
    return isWrittenOut ? ((0,plain/* textOf */.b6)(node).startsWith('[') ? '[]' : '{}') : undefined;
}
/** Flips a truth value, moves a number by one, and empties a string, list or map. */
const constant = (node) => {
    const other = otherValue(node);
    return other === undefined ? [] : [(0,splice/* replace */.HC)(node, other)];
};

;// CONCATENATED MODULE: ./build/mutation/mutators/logic.js



const logic_SWAPS = new Map([
    ['&&', ['||']],
    ['||', ['&&']],
    ['and', ['or']],
    ['or', ['and']],
    ['??', ['&&']],
]);
/** Swaps a connective, takes one side out of it, or drops a negation. */
const logic = (node) => {
    const operator = (0,expressions/* operatorOf */.gN)(node);
    const parts = (0,plain/* partsOf */.CI)(node);
    if (operator === '!' || operator === 'not') {
        return parts.map((operand) => (0,splice/* replace */.HC)({ start: node.start, end: operand.start }, ''));
    }
    // JavaScript does not let `??` mix with other connectives.
    if (operator === '??' && [node.parent, ...parts].some((near) => near && (0,expressions/* operatorOf */.gN)(near) === '??'))
        return [];
    const sides = (0,expressions/* isAnd */.mP)(node) || (0,expressions/* isOr */.yE)(node) ? parts.filter((side) => (0,expressions/* isPredicate */.YC)(side) && (0,expressions/* operatorOf */.gN)(side) !== operator) : [];
    return [...(0,expressions/* swapOperators */.tl)(node, logic_SWAPS), ...sides.map((side) => (0,expressions/* force */.s$)(side, (0,expressions/* isAnd */.mP)(node)))];
};

;// CONCATENATED MODULE: ./build/mutation/mutators/method.js


const OPPOSITES = new Map([
    'min max',
    'Min Max',
    'floor ceil',
    'Floor Ceil',
    'any all',
    'some every',
    'anyMatch allMatch',
    'upper lower',
    'toUpperCase toLowerCase',
    'to_uppercase to_lowercase',
    'ToUpper ToLower',
    'startswith endswith',
    'startsWith endsWith',
    'starts_with ends_with',
    'HasPrefix HasSuffix',
    'lstrip rstrip',
    'trimStart trimEnd',
    'padStart padEnd',
    'indexOf lastIndexOf',
    'is_some is_none',
    'is_ok is_err',
].flatMap((pair) => {
    const [one = '', other = ''] = pair.split(' ');
    return [[one, other], [other, one]];
}));
/** Methods that give back the kind of value that they are called on. */
const REFINES = /^(trim|strip|filter|slice|substring|sort|sorted|toSorted|reverse|rev|replace|replaceAll|abs|copy)$/;
/** Calls the opposite of a well-known function, or leaves out a step that only refines a value. */
const method = (node) => {
    if (!(0,plain.is)(node, 'call'))
        return [];
    const callee = (0,plain/* field */.ZZ)(node, 'function') ?? node;
    const name = (0,plain/* field */.ZZ)(callee, 'property', 'attribute', 'field', 'name') ?? callee;
    const opposite = OPPOSITES.get((0,plain/* textOf */.b6)(name));
    if (opposite)
        return [(0,splice/* replace */.HC)(name, opposite)];
    const receiver = (0,plain/* field */.ZZ)(callee, 'object', 'value');
    const isValue = receiver && !/^([A-Z]\w*|copy|re|np|os|shutil)$/.test((0,plain/* textOf */.b6)(receiver));
    return isValue && REFINES.test((0,plain/* textOf */.b6)(name)) ? [(0,splice/* replace */.HC)({ start: receiver.end, end: node.end }, '')] : [];
};

;// CONCATENATED MODULE: ./build/mutation/mutators/pattern.js



const COMPILES_PATTERN = /^(re\.(compile|match|fullmatch|search|sub|split|findall)|regexp\.\w*Compile|Regex::new|Pattern\.compile)$/;
function isPattern(node) {
    if (node.type === 'regex_pattern')
        return true;
    const call = node.parent?.parent;
    const isFirstArgument = (0,plain.is)(node, 'string') && node.parent?.children[1] === node;
    return isFirstArgument && call !== undefined && (0,plain.is)(call, 'call') && COMPILES_PATTERN.test((0,expressions/* calleeOf */.ow)(call));
}
/** Escapes, classes and the openings of groups match first, so that only true anchors and quantifiers are captured. */
const PIECES = /\\.|\[(?:\\.|[^\]\\])*\]|\(\?|([$^]|[+*?]\??)/g;
/** Drops one anchor or quantifier from a regular expression. */
const pattern = (node) => {
    if (!isPattern(node) || (0,plain/* textOf */.b6)(node).length === 1)
        return [];
    return [...(0,plain/* textOf */.b6)(node).matchAll(PIECES)].flatMap(({ index, 1: piece }) => piece ? [(0,splice/* replace */.HC)({ start: node.start + index, end: node.start + index + piece.length }, '')] : []);
};

;// CONCATENATED MODULE: ./build/mutation/mutators/return-value.js



/** Values that fit a declared type; the first pattern that matches decides. */
const STAND_INS = {
    python: [[/^/, ['None']]],
    javascript: [
        [/^: *boolean$/, ['true', 'false']],
        [/^: *number$/, ['0']],
        [/^: *string$/, ["''"]],
        [/\[\]$/, ['[]']],
        [/^/, ['undefined']],
    ],
    go: [
        [/^bool$/, ['true', 'false']],
        [/^(u?int\d*|float\d+|byte|rune)$/, ['0']],
        [/^string$/, ['""']],
        [/^(error$|any$|\*|\[\]|map\[)/, ['nil']],
    ],
    rust: [
        [/^bool$/, ['true', 'false']],
        [/^[iu](\d+|size)$/, ['0']],
        [/^f\d+$/, ['0.0']],
        [/^String$/, ['String::new()']],
        [/^&('\w+ )?str$/, ['""']],
        [/^Option</, ['None']],
        [/^Vec</, ['Vec::new()']],
    ],
    java: [
        [/^[bB]oolean$/, ['true', 'false']],
        [/^(int|long|short|byte|char|float|double)$/, ['0']],
        [/^[A-Z]|\]$/, ['null']],
    ],
};
function returnedBy(node) {
    if (node.type === 'function_item') {
        const tail = (0,plain/* partsOf */.CI)((0,plain/* field */.ZZ)(node, 'body')).at(-1);
        return tail && !/(_statement|_declaration|_item)$/.test(tail.type) ? [tail] : [];
    }
    if (!(0,plain.is)(node, 'return'))
        return [];
    return (0,expressions/* familyOf */.Ap)(node) === 'go' ? (0,plain/* partsOf */.CI)((0,plain/* partsOf */.CI)(node)[0]) : (0,plain/* partsOf */.CI)(node);
}
function resultTypes(value) {
    const owner = (0,plain/* enclosing */.fD)(value, (outer) => (0,plain.is)(outer, 'function'));
    const result = (0,plain/* field */.ZZ)(owner, 'return_type', 'result', 'type');
    if (result?.type !== 'parameter_list')
        return [(0,plain/* textOf */.b6)(result)];
    return (0,plain/* partsOf */.CI)(result).map((parameter) => (0,plain/* textOf */.b6)((0,plain/* field */.ZZ)(parameter, 'type')));
}
/** Returns an empty value in place of the computed one. Literals and comparisons have their own mutators. */
const returnValue = (node) => returnedBy(node).flatMap((value, position, values) => {
    const types = resultTypes(value);
    if (types.length !== values.length)
        return [];
    if ((0,plain.is)(value, 'nothing', 'boolean', 'number', 'string') || (0,expressions/* isPredicate */.YC)(value))
        return [];
    const standIns = STAND_INS[(0,expressions/* familyOf */.Ap)(node)].find(([type]) => type.test(types[position] ?? ''))?.[1] ?? [];
    return standIns.map((standIn) => (0,splice/* replace */.HC)(value, standIn));
});

;// CONCATENATED MODULE: ./build/mutation/mutators/statement.js



function isDroppable(node) {
    if (/^(throw|raise|break|continue|delete|defer)_statement$/.test(node.type))
        return true;
    if (node.type === 'return_statement')
        return (0,plain/* partsOf */.CI)(node).length === 0;
    const inner = node.type === 'expression_statement' ? (0,plain/* partsOf */.CI)(node)[0] : undefined;
    const effect = inner && /^await/.test(inner.type) ? (0,plain/* partsOf */.CI)(inner)[0] : inner;
    if (effect && (0,plain.is)(effect, 'call'))
        return (0,expressions/* calleeOf */.ow)(effect) !== 'super';
    const assignment = node.type === 'assignment_statement' ? node : effect;
    if (!assignment || !(0,plain.is)(assignment, 'assignment') || (0,expressions/* operatorOf */.gN)(assignment) !== '=')
        return false;
    const target = (0,plain/* field */.ZZ)(assignment, 'left');
    // In Python, assigning to a plain name may be what declares it, unless its old value is used.
    if ((0,expressions/* familyOf */.Ap)(node) === 'python' && !(0,plain.is)(target, 'member', 'index')) {
        return ((0,plain/* tokensOf */.k8)(assignment).filter((token) => (0,plain/* textOf */.b6)(token) === (0,plain/* textOf */.b6)(target) && !/^(attribute|name)$/.test(token.field ?? '')).length > 1);
    }
    return !/^(module\.exports|exports)\b|\.prototype\b/.test((0,plain/* textOf */.b6)(target));
}
/** Drops a call, an assignment, a `throw` or a jump. */
const statement = (node) => {
    if (!isDroppable(node))
        return [];
    const family = (0,expressions/* familyOf */.Ap)(node);
    if (family === 'python')
        return [(0,splice/* replace */.HC)(node, 'pass')];
    // Go refuses the variables and imports that would be left unused.
    return [(0,splice/* replace */.HC)(node, family === 'go' ? `if false { ${(0,plain/* textOf */.b6)(node)} }` : family === 'rust' ? '();' : '{}')];
};

// EXTERNAL MODULE: ./build/mutation/sites.js
var mutation_sites = __webpack_require__(23398);
;// CONCATENATED MODULE: ./build/mutation/state.js


const STORES = /\.(set\w*|add|put\w*|push|unshift|splice|append|extend|insert|update|assign|define\w+|write\w*|register)$/;
const rootName = (code) => /^[\w$]*/.exec(code)?.[0] ?? '';
function isOwnVariable(name, user) {
    const owner = (0,plain/* enclosing */.fD)(user, (outer) => (0,plain.is)(outer, 'function'));
    return (0,plain/* descend */.Xn)(owner ?? user).some((node) => (0,plain.is)(node, 'declaration') && (0,plain/* textOf */.b6)((0,plain/* field */.ZZ)(node, 'name', 'left')) === name);
}
function storesOutside(node) {
    if (/^(global|nonlocal)_statement$/.test(node.type))
        return true;
    if ((0,plain.is)(node, 'call'))
        return STORES.test((0,expressions/* calleeOf */.ow)(node)) && !isOwnVariable(rootName((0,expressions/* calleeOf */.ow)(node)), node);
    if (!(0,plain.is)(node, 'assignment'))
        return false;
    const target = (0,plain/* field */.ZZ)(node, 'left', 'argument');
    if ((0,expressions/* familyOf */.Ap)(node) === 'python' && !(0,plain.is)(target, 'member', 'index'))
        return false;
    return !isOwnVariable(rootName((0,plain/* textOf */.b6)(target)), node);
}
/** Whether a function may remember something from one call to the next, as a cache does. It errs towards yes. */
function keepsState(definition) {
    const isWrapped = /^(decorated_definition|arguments|argument_list)$/.test(definition.parent?.type ?? '');
    return isWrapped || (0,plain/* descend */.Xn)(definition).some(storesOutside);
}

;// CONCATENATED MODULE: ./build/mutation/find.js















const MUTATORS = {
    comparison: comparison,
    arithmetic: arithmetic,
    logic: logic,
    condition: condition,
    constant: constant,
    return: returnValue,
    statement: statement,
    method: method,
    pattern: pattern,
};
/** Types, annotations and the like: no test can be asked to notice a change in them. */
const INERT = /^(ERROR|type|\w+_type|type_(annotation|arguments|parameters|alias_declaration|alias_statement|declaration)|(interface|ambient|import)_declaration|decorator|(marker_)?annotation|(inner_)?attribute_item|token_tree|macro_definition|future_import_statement)$/;
const LOADS_OR_LOGS = /^(require|import|TypeVar|NewType|(\w+\.)?_?(log|logger|logging|LOG|LOGGER)\.(trace|debug|info|warn|warning|error|exception|getLogger)|console\.debug|(trace|debug|info|warn|dbg)!)$/i;
const NOT_UNDER_TEST = /^\(?(__name__ == .__main__.|(\w+\.)?TYPE_CHECKING|require\.main === module|import\.meta\.main)\)?$/;
function isInert(node) {
    if (!node.named || (0,plain/* isProse */.y6)(node) || (0,plain.is)(node, 'import') || node.field === 'source')
        return true;
    // Java's interfaces hold code.
    if (INERT.test(node.type))
        return !(node.type === 'interface_declaration' && node.source.language === 'java');
    const inner = node.type === 'expression_statement' ? node.children[0] : node;
    if (inner && (0,plain.is)(inner, 'call'))
        return LOADS_OR_LOGS.test((0,expressions/* calleeOf */.ow)(inner));
    if (node.type === 'assignment')
        return /^__\w+__$/.test((0,plain/* textOf */.b6)((0,plain/* field */.ZZ)(node, 'left')));
    return node.type === 'if_statement' && NOT_UNDER_TEST.test((0,plain/* textOf */.b6)((0,plain/* field */.ZZ)(node, 'condition')));
}
function mutantId(file, { start, end, replacement }) {
    return (0,external_node_crypto_.createHash)('sha256')
        .update(JSON.stringify([file, start, end, replacement]))
        .digest('hex')
        .slice(0, 12);
}
/** Gives nothing for a file that has no grammar or is too large to parse. */
async function mutateFile(path, text) {
    const root = await (0,plain/* parsePlain */.eE)(path, text);
    if (!root)
        return undefined;
    const inlineTests = (0,tests/* inlineTestsUnder */.$X)(root);
    const isLive = (node) => !isInert(node) && !inlineTests.some((test) => (0,plain/* contains */.gR)(test, node));
    const sites = [];
    const stateful = new Set();
    const mutants = new Map();
    const places = new Map();
    for (const node of (0,plain/* descend */.Xn)(root, isLive).filter(isLive)) {
        const place = { ...(places.get(node.parent) ?? { scope: path }) };
        if (place.scope === path && (0,plain.is)(node, 'function')) {
            place.scope = `${path}:${node.start}`;
            if (keepsState(node))
                stateful.add(place.scope);
        }
        const site = (0,mutation_sites/* siteAt */.L)(node, place.scope);
        if (site)
            place.site = sites.push(site) - 1;
        places.set(node, place);
        for (const [mutator, mutate] of Object.entries(MUTATORS)) {
            for (const splice of mutate(node)) {
                if (splice.replacement === text.slice(splice.start, splice.end))
                    continue;
                const id = mutantId(path, splice);
                const line = node.line + text.slice(node.start, splice.start).split('\n').length - 1;
                if (!mutants.has(id))
                    mutants.set(id, { ...splice, ...place, id, file: path, line, mutator });
            }
        }
    }
    return { path, text, sites, stateful, mutants: [...mutants.values()].sort((a, b) => a.start - b.start) };
}


/***/ }),

/***/ 55729:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bx: () => (/* binding */ UNKNOWN_REACH),
/* harmony export */   eo: () => (/* binding */ readReach),
/* harmony export */   qS: () => (/* binding */ resultsOf)
/* harmony export */ });
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67617);
/* harmony import */ var _recorders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16465);


const UNKNOWN_REACH = { reached: true, loopSites: new Map() };
/** The results that each test function stands for. One with a computed title takes all that no other claims. */
function resultsOf(tests, results) {
    const isFrom = ({ name }, test) => name.startsWith(test.name) && /^($|[[(/])/.test(name.slice(test.name.length));
    const unclaimed = results.filter((result) => !tests.some((test) => isFrom(result, test)));
    return tests.map((test) => {
        const named = results.filter((result) => isFrom(result, test));
        return named.length > 0 ? named : unclaimed;
    });
}
function resultsByMark(marked, results) {
    const paths = new Set(marked.map((file) => file.path));
    // A runner may name no file, or a compiled one.
    const homeless = results.filter(({ file }) => file === undefined || !paths.has(file));
    return new Map(marked.flatMap(({ path, tag, tests }) => {
        const own = results.filter(({ file }) => file === path);
        return resultsOf(tests, own.length > 0 ? own : homeless).map((found, index) => [`${tag}.${index}`, found]);
    }));
}
function addTo(sets, key, value) {
    sets.set(key, (sets.get(key) ?? new Set()).add(value));
}
/** Reads the recorders' log. A source file's tag is its index in `files`. */
function readReach(log, files, marked, results) {
    const byMark = resultsByMark(marked, results);
    const hot = new Set();
    const testsAt = new Map();
    const scopesOf = new Map();
    /** Sites and scopes that ran while no known test did. */
    const shared = new Set();
    for (const line of new Set(log.split('\n'))) {
        const [site = '', ...marks] = line.split(' ');
        if (marks[0] === 'hot') {
            hot.add(site);
            continue;
        }
        const [tag, index] = site.split('.');
        const scope = files[Number(tag)]?.sites[Number(index)]?.scope;
        const tests = marks.map((mark) => byMark.get(mark) ?? []);
        if (scope === undefined || tests.length === 0 || tests.some((found) => found.length === 0)) {
            shared.add(site).add(scope ?? site);
        }
        for (const test of tests.flat()) {
            addTo(testsAt, site, test);
            if (scope)
                addTo(scopesOf, test, scope);
        }
    }
    const stateful = new Set(files.flatMap((file) => [...file.stateful]));
    const tags = new Map(files.map((file, tag) => [file.path, tag]));
    return (mutant) => {
        const tag = tags.get(mutant.file) ?? -1;
        const { perTest } = _recorders_js__WEBPACK_IMPORTED_MODULE_1__/* .RECORDERS */ .Sc[(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .familyOfFile */ .Cl)(mutant.file)];
        if (mutant.site === undefined && !perTest)
            return UNKNOWN_REACH;
        const site = `${tag}.${mutant.site ?? 'load'}`;
        const loops = [...(files[tag]?.sites.entries() ?? [])].filter(([index, { scope, inLoop }]) => perTest && inLoop && scope === mutant.scope && !hot.has(`${tag}.${index}`));
        const loopSites = new Map(loops);
        if (shared.has(site))
            return { reached: true, loopSites };
        const tests = [...(testsAt.get(site) ?? [])];
        const enters = [...new Set(tests.flatMap((test) => [...(scopesOf.get(test) ?? [])]))];
        const footprint = { enters, taints: enters.filter((scope) => scope === mutant.scope || stateful.has(scope)) };
        return { reached: tests.length > 0, tests, footprint: shared.has(mutant.scope) ? undefined : footprint, loopSites };
    };
}


/***/ }),

/***/ 16465:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lz: () => (/* binding */ LIMIT_VARIABLE),
/* harmony export */   Sc: () => (/* binding */ RECORDERS),
/* harmony export */   T4: () => (/* binding */ LOOP_LIMIT),
/* harmony export */   wg: () => (/* binding */ LOG_VARIABLE)
/* harmony export */ });
/** Names the file to which probes append. A process that lacks it fails, so that no reach goes unrecorded. */
const LOG_VARIABLE = 'PATCHGATE_REACH';
/** With this variable, probes record nothing, and throw once they have run that many times. */
const LIMIT_VARIABLE = 'PATCHGATE_LOOP_LIMIT';
/** A site that runs this often without a mutant is logged as `hot`, and gets no limit. */
const HOT = 10_000;
const LOOP_LIMIT = 100 * HOT;
const JAVASCRIPT = `function __patchgate() {
  if (globalThis.__patchgateRecorder) return globalThis.__patchgateRecorder
  var fs = process.getBuiltinModule ? process.getBuiltinModule('fs') : require('fs')
  var limit = Number(process.env.${LIMIT_VARIABLE}), write = fs.writeSync
  var log = limit ? 0 : fs.openSync(process.env.${LOG_VARIABLE}, 'a')
  var counts = {}, seen = {}, tests = []
  Object.defineProperty(globalThis, '__patchgateRecorder', { configurable: true, value: {
    enter: function (test) { tests.push(test); seen = {} },
    leave: function (test) { tests.splice(tests.indexOf(test), 1); seen = {} },
    hit: function (site) {
      var count = counts[site] = (counts[site] || 0) + 1
      if (count > limit) throw new Error('The mutant makes a loop run away')
      if (limit) return
      if (count === ${HOT}) write(log, site + ' hot\\n')
      if (!seen[site]) seen[site] = write(log, [site].concat(tests).join(' ') + '\\n')
    }
  } })
  return globalThis.__patchgateRecorder
}`;
const PYTHON = `import os, sys
limit, write = int(os.environ.get("${LIMIT_VARIABLE}", 0)), os.write
log = limit or os.open(os.environ["${LOG_VARIABLE}"], os.O_WRONLY | os.O_APPEND | os.O_CREAT)
counts, seen, tests = {}, set(), []
class Recorder:
  class Test:
    def __init__(self, key):
      self.key = key
      tests.append(key)
      seen.clear()
    def __del__(self):
      tests.remove(self.key)
      seen.clear()
  @staticmethod
  def hit(site):
    count = counts[site] = counts.get(site, 0) + 1
    if limit:
      if count > limit: raise RuntimeError("The mutant makes a loop run away")
      return
    if count == ${HOT}: write(log, (site + " hot\\n").encode())
    if site not in seen:
      seen.add(site)
      write(log, (" ".join([site] + tests) + "\\n").encode())
sys._patchgate = Recorder`;
const RECORDERS = {
    javascript: {
        perTest: true,
        banner: '// @ts-nocheck\n/* eslint-disable */ ',
        head: (tag) => `__patchgate().hit("${tag}.load"); `,
        foot: () => JAVASCRIPT,
        probe: (tag, index) => `__patchgate().hit("${tag}.${index}")`,
    },
    python: {
        perTest: true,
        head: (tag) => `hasattr(__import__("sys"), "_patchgate") or exec(${JSON.stringify(PYTHON)}, {}); ` +
            `_patchgate = __import__("sys")._patchgate; _patchgate.hit("${tag}.load")`,
        foot: () => '',
        probe: (tag, index) => `_patchgate.hit("${tag}.${index}")`,
    },
    go: {
        perTest: false,
        head: () => '; import (patchgateOS "os"; patchgateSync "sync")',
        foot: (tag) => `var patchgateSeen${tag} patchgateSync.Map
var patchgateLog${tag} = patchgateOS.Getenv("${LOG_VARIABLE}")
func patchgateHit${tag}(site string) {
	if _, seen := patchgateSeen${tag}.Load(site); seen { return }
	patchgateSeen${tag}.Store(site, true)
	log, err := patchgateOS.OpenFile(patchgateLog${tag}, patchgateOS.O_WRONLY|patchgateOS.O_APPEND|patchgateOS.O_CREATE, 0o600)
	if err != nil { panic(err) }
	log.WriteString(site + "\\n")
	log.Close()
}`,
        probe: (tag, index) => `patchgateHit${tag}("${tag}.${index}")`,
    },
    rust: {
        perTest: false,
        head: () => '',
        foot: () => '',
        probe: (tag, index) => '{ static SEEN: ::std::sync::Once = ::std::sync::Once::new(); SEEN.call_once(|| ::std::io::Write::write_all(' +
            `&mut ::std::fs::OpenOptions::new().append(true).create(true).open(::std::env::var("${LOG_VARIABLE}").unwrap()).unwrap(), ` +
            `b"${tag}.${index}\\n").unwrap()) }`,
    },
    java: {
        perTest: false,
        head: () => '',
        foot: (tag) => `final class PatchgateReach${tag} {
  private static final java.util.Set<String> SEEN = java.util.concurrent.ConcurrentHashMap.newKeySet();
  static void hit(String site) {
    if (!SEEN.add(site)) return;
    try (java.io.FileOutputStream log = new java.io.FileOutputStream(System.getenv("${LOG_VARIABLE}"), true)) {
      log.write((site + "\\n").getBytes());
    } catch (java.io.IOException error) { throw new IllegalStateException(error); }
  }
}`,
        probe: (tag, index) => `PatchgateReach${tag}.hit("${tag}.${index}")`,
    },
};


/***/ }),

/***/ 32488:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _n: () => (/* binding */ isAlive),
/* harmony export */   pc: () => (/* binding */ isKill),
/* harmony export */   ts: () => (/* binding */ survivorsOf),
/* harmony export */   uw: () => (/* binding */ scoreOf)
/* harmony export */ });
/* harmony import */ var _report_mutation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84464);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39181);
/* harmony import */ var _select_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55540);
/* harmony import */ var _splice_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24796);




const isKill = (outcome) => outcome?.status === 'killed' || outcome?.status === 'timeout';
const isAlive = (outcome) => outcome?.status === 'survived' || outcome?.status === 'unreached';
function survivorsOf({ text, mutants }, outcomes) {
    return mutants
        .filter(({ id }) => isAlive(outcomes.get(id)))
        .map((mutant) => {
        const { id, file, line, mutator } = mutant;
        const { before, after } = (0,_splice_js__WEBPACK_IMPORTED_MODULE_2__/* .linesAround */ .Bw)(text, mutant);
        const reached = outcomes.get(id)?.status === 'survived';
        return { id, file, line, mutator, before: (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(before, 500), after: (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(after, 500), reached };
    });
}
function scoreOf(files, outcomes) {
    const count = (mutants, matches) => mutants.filter(({ id }) => matches(outcomes.get(id))).length;
    const tally = (mutants) => {
        const killed = count(mutants, isKill);
        return { total: killed + count(mutants, isAlive), killed };
    };
    const all = (0,_select_js__WEBPACK_IMPORTED_MODULE_1__/* .mutantsIn */ .gp)(files);
    const { total, killed } = tally(all);
    return {
        total,
        killed,
        score: (0,_report_mutation_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(killed, total),
        timedOut: count(all, (outcome) => outcome?.status === 'timeout'),
        invalid: all.length - total,
        files: files.map(({ path, mutants }) => ({ file: path, ...tally(mutants) })).filter((file) => file.total > 0),
        survivors: files.flatMap((file) => survivorsOf(file, outcomes)),
    };
}


/***/ }),

/***/ 55540:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bl: () => (/* binding */ mutateTargets),
/* harmony export */   Ky: () => (/* binding */ keepMutants),
/* harmony export */   Sp: () => (/* binding */ MAX_MUTANTS),
/* harmony export */   XU: () => (/* binding */ changedTargets),
/* harmony export */   gp: () => (/* binding */ mutantsIn),
/* harmony export */   te: () => (/* binding */ isProductCode)
/* harmony export */ });
/* harmony import */ var _patch_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49687);
/* harmony import */ var _patch_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36522);
/* harmony import */ var _syntax_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19565);
/* harmony import */ var _find_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62416);




const MAX_MUTANTS = 5000;
/** Built, borrowed or auxiliary code, which a project's tests are not meant to cover. */
const NOT_THE_PRODUCT = /^(dist|build|out|target|coverage|docs?|examples?|bench(es|marks?)?|scripts)\/|(^|\/)(vendor|third_party|migrations)\/|(^|\/)(setup\.py|build\.rs|\.[^/]+)$|\.(d|min|config)\.[cm]?[jt]s$/;
const GENERATED = /^\W*(Code generated .* DO NOT EDIT|@generated|Generated by )/m;
function isProductCode(tree, path, directory) {
    const local = path.startsWith(`${directory}/`) ? path.slice(directory.length + 1) : path;
    if (!(0,_syntax_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .languageOf */ .e)(path) || NOT_THE_PRODUCT.test(local))
        return false;
    return !GENERATED.test(tree.read(path)?.bytes.toString('latin1', 0, 1000) ?? '');
}
function changedTargets(changes) {
    const contentOf = (state) => state?.bytes.toString('latin1');
    const moved = new Set(changes.flatMap(({ before, after }) => (after ? [] : [contentOf(before)])));
    return changes
        .filter(({ path, before, after }) => after && (0,_syntax_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .languageOf */ .e)(path) && (before ?? !moved.has(contentOf(after))))
        .map((change) => ({ path: change.path, lines: new Set((0,_patch_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .changedLines */ .M)(change).added) }));
}
function touches(text, { line, start, end }, lines) {
    return text
        .slice(start, end)
        .split('\n')
        .some((_, offset) => lines.has(line + offset));
}
/** The targets that have mutants. It gives up, with nothing, as soon as there are more than MAX_MUTANTS. */
async function mutateTargets(tree, targets) {
    const files = [];
    let count = 0;
    for (const { path, lines } of targets) {
        const state = tree.read(path);
        const file = state && state.mode !== '120000' ? await (0,_find_js__WEBPACK_IMPORTED_MODULE_3__/* .mutateFile */ .r)(path, (0,_patch_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decode */ .D4)(state.bytes).text) : undefined;
        if (!file)
            continue;
        const mutants = lines ? file.mutants.filter((mutant) => touches(file.text, mutant, lines)) : file.mutants;
        count += mutants.length;
        if (count > MAX_MUTANTS)
            return undefined;
        if (mutants.length > 0)
            files.push({ ...file, mutants });
    }
    return files;
}
const mutantsIn = (files) => files.flatMap((file) => file.mutants);
/** The files with only some of their mutants in play. */
function keepMutants(files, keeps) {
    return files.map((file) => ({ ...file, mutants: file.mutants.filter(keeps) }));
}


/***/ }),

/***/ 23398:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ siteAt),
/* harmony export */   v: () => (/* binding */ PROBE)
/* harmony export */ });
/* harmony import */ var _syntax_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54668);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67617);
/* harmony import */ var _splice_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24796);



const PROBE = '\0';
const HOLDS_STATEMENTS = /^(statement_list|switch_case|switch_default|switch_block_statement_group)$/;
/** These take effect before control gets to them, or must stand first in their block. */
const NOT_A_STEP = /^(\w*function_declaration|\w+_item|const_declaration|explicit_constructor_invocation|switch_label|case_clause|label)$/;
function wrapping(node) {
    const { parent, source } = node;
    if (!parent || !node.named || (0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_0__.is)(node, 'comment', 'block') || (0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .isDocstring */ .wJ)(node))
        return undefined;
    if (NOT_A_STEP.test(node.type))
        return undefined;
    const family = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(node);
    if (node.field === 'body' && (0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_0__.is)(parent, 'function')) {
        if (family === 'python')
            return { before: `${PROBE} or (`, after: ')' };
        return family === 'javascript' ? { before: `(${PROBE}, `, after: ')' } : undefined;
    }
    if ((0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_0__.is)(parent, 'block') || (HOLDS_STATEMENTS.test(parent.type) && node.field !== 'value')) {
        if (node.type === 'statement_list')
            return undefined;
        if (family === 'rust' && parent.children[parent.children.indexOf(node) - 1]?.type === 'attribute_item') {
            return undefined;
        }
        const indent = source.text.slice((0,_splice_js__WEBPACK_IMPORTED_MODULE_2__/* .lineStart */ .PT)(source.text, node.start), node.start);
        return { before: family === 'python' && indent.trim() === '' ? `${PROBE}\n${indent}` : `${PROBE}; `, after: '' };
    }
    const isBareBody = (0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_0__.is)(parent, 'branch', 'loop') && /^(body|consequence|alternative)$/.test(node.field ?? '');
    const takesBraces = (family === 'javascript' || family === 'java') && node.type.endsWith('_statement');
    return takesBraces && (isBareBody || parent.type === 'else_clause')
        ? { before: `{${PROBE}; `, after: '}' }
        : undefined;
}
/** Rust evaluates these while it compiles. */
const isConstant = (node) => /^(const_item|static_item|const_block)$/.test(node.type) ||
    (node.type === 'function_item' &&
        node.children.some((child) => child.type === 'function_modifiers' && (0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(child).includes('const')));
/** The site of a statement, or of a lambda's expression, inside a function. */
function siteAt(node, scope) {
    const wrap = wrapping(node);
    if (!wrap || !(0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .enclosing */ .fD)(node, (outer) => (0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_0__.is)(outer, 'function')) || (0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .enclosing */ .fD)(node, isConstant))
        return undefined;
    const inLoop = (0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .enclosing */ .fD)(node, (outer) => (0,_syntax_plain_js__WEBPACK_IMPORTED_MODULE_0__.is)(outer, 'loop')) !== undefined;
    return { start: node.start, end: node.end, ...wrap, scope, inLoop };
}


/***/ }),

/***/ 24796:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bw: () => (/* binding */ linesAround),
/* harmony export */   HC: () => (/* binding */ replace),
/* harmony export */   PT: () => (/* binding */ lineStart),
/* harmony export */   Ut: () => (/* binding */ applySplices),
/* harmony export */   Yr: () => (/* binding */ insert),
/* harmony export */   mh: () => (/* binding */ lineAt)
/* harmony export */ });
const replace = ({ start, end }, replacement) => ({ start, end, replacement });
const insert = (at, replacement) => ({ start: at, end: at, replacement });
/** The splices must not overlap. Insertions at one place keep their order, and precede a replacement there. */
function applySplices(text, splices) {
    let done = 0;
    const pieces = splices
        .toSorted((a, b) => a.start - b.start || a.end - b.end)
        .map(({ start, end, replacement }) => {
        const piece = text.slice(done, start) + replacement;
        done = end;
        return piece;
    });
    return pieces.join('') + text.slice(done);
}
const lineAt = (text, offset) => text.slice(0, offset).split('\n').length;
const lineStart = (text, offset) => offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
/** The whole lines that a splice touches, without and with it. */
function linesAround(text, { start, end, replacement }) {
    const lineEnd = text.indexOf('\n', end);
    const head = text.slice(lineStart(text, start), start);
    const tail = text.slice(end, lineEnd === -1 ? undefined : lineEnd).trimEnd();
    return { before: head + text.slice(start, end) + tail, after: head + replacement + tail };
}


/***/ }),

/***/ 62504:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ scoreMutants)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32716);
/* harmony import */ var _mutation_score_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32488);
/* harmony import */ var _mutation_select_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55540);
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28586);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39181);
/* harmony import */ var _load_proof_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42262);
/* harmony import */ var _mutants_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31375);








const outcomeSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(['killed', 'timeout', 'survived', 'unreached', 'invalid']),
    killedBy: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
});
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ outcomes: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), outcomeSchema])), flaky: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()) });
/** Pages about the project, unless a test lives in one. */
const PROSE = /^([^/]+|docs?\/.+)\.(md|rst)$|^(LICENSE|\.github\/)/;
/** Any file may be a test's input, so all but prose counts. */
function cacheKey({ lab, tree, reference, tests, testFiles }, files) {
    const { testCommand, timeout, exhaustive } = lab.options;
    const ids = [(0,_mutation_select_js__WEBPACK_IMPORTED_MODULE_2__/* .mutantsIn */ .gp)(files), tests].map((items) => items.map(({ id }) => id).sort());
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify([testCommand, lab.checkout.directory, timeout, exhaustive, ids]));
    const holdsTests = new Set([...testFiles, ...reference.tests.map((test) => test.file)]);
    for (const path of tree.paths.filter((name) => !PROSE.test(name) || holdsTests.has(name))) {
        const { bytes = Buffer.alloc(0), mode } = tree.read(path) ?? {};
        hash.update(JSON.stringify([path, mode, bytes.length])).update(bytes);
    }
    return `mutants-1-${hash.digest('hex')}`;
}
async function recall(store, key, files) {
    const entry = entrySchema.safeParse(await store.get(key)).data;
    const outcomes = new Map(entry?.outcomes);
    return entry && (0,_mutation_select_js__WEBPACK_IMPORTED_MODULE_2__/* .mutantsIn */ .gp)(files).every(({ id }) => outcomes.has(id)) ? { outcomes, flaky: entry.flaky } : undefined;
}
/** Scores the project's own tests, or recalls the score, and says what limits it. */
async function scoreMutants(suite, files, { roleOf, store }) {
    const key = store ? cacheKey(suite, files) : '';
    const recalled = store && (await recall(store, key, files));
    const { outcomes, flaky } = recalled ?? (await (0,_mutants_js__WEBPACK_IMPORTED_MODULE_5__/* .tryMutants */ .o)(suite, files));
    const unnoticed = files.filter(({ mutants }) => mutants.length > 0 && !mutants.some(({ id }) => (0,_mutation_score_js__WEBPACK_IMPORTED_MODULE_1__/* .isKill */ .pc)(outcomes.get(id))));
    // A patch that turned the tests green has shown that they load the source.
    const paths = suite.edits.length === 0 ? unnoticed.map((file) => file.path) : [];
    const findings = await (0,_load_proof_js__WEBPACK_IMPORTED_MODULE_4__/* .proveLoaded */ .E)(suite.lab, { reference: suite.reference, paths, roleOf });
    if (!recalled)
        await store?.put(key, { outcomes: [...outcomes], flaky });
    if (flaky.length > 0) {
        findings.push((0,_report_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .note */ .N4)('mutation-flaky', `${(0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .some */ .zN)(flaky)} also failed with no mutant, and so killed none.`));
    }
    if (suite.reference.runners.length === 0) {
        findings.push((0,_report_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .note */ .N4)('mutation-exit-code', 'The command names no tests, so any failure of it counts as a kill, unless a known compiler or linter caused it.'));
    }
    return { outcomes, flaky, reused: recalled !== undefined, findings };
}


/***/ }),

/***/ 25618:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HV: () => (/* binding */ canKill),
/* harmony export */   Lq: () => (/* binding */ createSuite),
/* harmony export */   OE: () => (/* binding */ allPassed),
/* harmony export */   Rz: () => (/* binding */ judgeMutant),
/* harmony export */   __: () => (/* binding */ isSource),
/* harmony export */   dZ: () => (/* binding */ layered),
/* harmony export */   k$: () => (/* binding */ withoutTests),
/* harmony export */   l9: () => (/* binding */ runOn),
/* harmony export */   r7: () => (/* binding */ textIn),
/* harmony export */   v8: () => (/* binding */ rewrite)
/* harmony export */ });
/* harmony import */ var _checks_conventions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96364);
/* harmony import */ var _mutation_expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67617);
/* harmony import */ var _patch_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31057);
/* harmony import */ var _patch_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36522);
/* harmony import */ var _signals_freeze_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18427);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5551);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80766);







/** Plug-ins that run a linter as if it were a test. */
const LINT_TEST = /^(mypy(-status)?|flake-?8|ruff(::format)?|pylint|black|isort|pycodestyle|pyflakes|pyright|eslint)$/i;
/** What compilers, type checkers, linters and formatters print about code that they reject. */
const COMPLAINT = new RegExp([
    /\bTS\d{4,5}\b.{0,8}:|\b(Syntax|Indentation)Error\b|Transform failed|✖ \d+ problems?|Code style issues|standard: Use /,
    /^\S+\.pyi?:\d+(:\d+)?:? (- )?(error:|[A-Z]+\d{3,4}\b)|^Found \d+ errors?\b|^\d+ errors?, \d+ warnings?|[Ww]ould reformat/,
    /could not compile|^Diff in |\[(build|setup) failed\]|^\S+\.go:\d+:\d+: |COMPILATION ERROR|\.java:\d+: error:/,
]
    .map(({ source }) => source)
    .join('|'), 'm');
/** Inputs `protect` and `allow` say what a candidate may change, which does not make a file a test or not one. */
function isSource(roleOf, path) {
    return ['source', 'protected'].includes(roleOf(path)) && (0,_checks_conventions_js__WEBPACK_IMPORTED_MODULE_0__/* .conventionalRole */ .p)(path) === 'source';
}
function createSuite(lab, given) {
    const { checkout, options } = lab;
    const { edits, reference, signal, roleOf } = given;
    const freeze = (0,_signals_freeze_js__WEBPACK_IMPORTED_MODULE_3__/* .readFreeze */ .OL)(checkout, { freezeFile: options.freezeFile, directory: checkout.directory }, new Date());
    const isUnreliable = (test) => test.status === 'failed' || freeze.excuses(test);
    const tree = (0,_patch_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .patchedTree */ .A)(checkout, edits);
    return {
        lab,
        edits,
        tree,
        reference,
        tests: reference.tests.filter((test) => test.status === 'passed' && !isUnreliable(test) && !LINT_TEST.test(test.name)),
        unreliable: reference.tests.filter(isUnreliable),
        partial: false,
        testFiles: tree.paths.filter((path) => roleOf(path) === 'test'),
        signal,
    };
}
function withoutTests(suite, ids) {
    const leftOut = suite.tests.filter(({ id }) => ids.includes(id));
    return {
        ...suite,
        tests: suite.tests.filter((test) => !leftOut.includes(test)),
        unreliable: [...suite.unreliable, ...leftOut],
    };
}
function textIn(tree, path) {
    return (0,_patch_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decode */ .D4)(tree.read(path)?.bytes ?? Buffer.alloc(0)).text;
}
/** Gives a file new text, in the encoding that it has. */
function rewrite(tree, path, text) {
    const { bytes = Buffer.alloc(0), mode = '100644' } = tree.read(path) ?? {};
    return { path, after: { bytes: (0,_patch_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decode */ .D4)(bytes).encode(text), mode } };
}
function layered(below, above) {
    return [...new Map([...below, ...above].map((edit) => [edit.path, edit])).values()];
}
/** Runs the suite, or `only` some of it, with `edits` on top of its own. */
function runOn(suite, { only, edits = [], ...request }) {
    const { canSelect } = suite.reference;
    const chosen = only ?? (suite.partial ? suite.tests : undefined);
    return suite.lab.run({
        priority: _types_js__WEBPACK_IMPORTED_MODULE_4__/* .PRIORITY */ .F.background,
        signal: suite.signal,
        edits: layered(suite.edits, edits),
        selection: {
            only: canSelect.only ? chosen : undefined,
            without: canSelect.without && suite.unreliable.length > 0 ? suite.unreliable : undefined,
        },
        ...request,
    });
}
/** Whether a failure of this test is evidence against a mutant. A failing hook may have a name never seen before. */
function canKill(suite, test) {
    const isAmong = (tests) => tests.some(({ id }) => id === test.id);
    if (test.placeholder || LINT_TEST.test(test.name) || isAmong(suite.unreliable))
        return false;
    return isAmong(suite.tests) || !isAmong(suite.reference.tests);
}
/** Whether the run shows nothing wrong with `expected`, whatever a later step of the command made of the code. */
function allPassed(expected, run) {
    if (run.end !== 'exited')
        return false;
    return expected.length === 0 ? run.code === 0 : (0,_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .notPassed */ .KN)(expected, run).length === 0;
}
/** What a run with one mutant says about it. */
function judgeMutant(suite, mutant, expected, run) {
    const failures = (0,_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .failuresOf */ .dJ)(run);
    const killer = failures.find((test) => canKill(suite, test));
    if (killer)
        return { status: 'killed', killedBy: killer.id };
    if (run.end === 'timeout')
        return { status: 'timeout' };
    if (run.code === 0 || allPassed(expected, run))
        return { status: 'survived' };
    if (COMPLAINT.test(run.output))
        return { status: 'invalid' };
    if (run.buildFailed || failures.some((test) => test.placeholder)) {
        // In an interpreted language, a module that throws as it loads is a fault that the tests have found.
        return { status: /^(python|javascript)$/.test((0,_mutation_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOfFile */ .Cl)(mutant.file)) ? 'killed' : 'invalid' };
    }
    // An unreliable test ended the run early.
    if (failures.length > 0)
        return { status: 'survived' };
    const neverStarted = suite.reference.runners.length > 0 && run.tests.length === 0 && run.incomplete === undefined;
    return { status: neverStarted ? 'invalid' : 'killed' };
}


/***/ }),

/***/ 31375:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ tryMutants)
});

// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(19473);
// EXTERNAL MODULE: ./build/mutation/score.js
var score = __webpack_require__(32488);
// EXTERNAL MODULE: ./build/mutation/select.js
var mutation_select = __webpack_require__(55540);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/mutation/expressions.js
var expressions = __webpack_require__(67617);
// EXTERNAL MODULE: ./build/syntax/plain.js + 1 modules
var plain = __webpack_require__(54668);
// EXTERNAL MODULE: ./build/syntax/tests.js
var syntax_tests = __webpack_require__(46463);
// EXTERNAL MODULE: ./build/mutation/recorders.js
var recorders = __webpack_require__(16465);
// EXTERNAL MODULE: ./build/mutation/sites.js
var mutation_sites = __webpack_require__(23398);
// EXTERNAL MODULE: ./build/mutation/splice.js
var splice = __webpack_require__(24796);
;// CONCATENATED MODULE: ./build/mutation/instrument.js






/** Puts code in front of a node, on a line of its own in Python. */
function lineBefore(node, code) {
    const lead = node.source.text.slice((0,splice/* lineStart */.PT)(node.source.text, node.start), node.start);
    return (0,splice/* insert */.Yr)(node.start, lead.trim() === '' ? `${code}\n${lead.replace('\ufeff', '')}` : `${code}; `);
}
/** Adds the recorder after all that must lead a file. `tag` is unique among the files of one run. */
function withRecorder(root, tag, splices) {
    const { banner = '', head, foot } = recorders/* RECORDERS */.Sc[(0,expressions/* familyOf */.Ap)(root)];
    const code = root.children.filter((node) => !(0,plain/* isProse */.y6)(node) && !/^(future_import_statement|hash_bang_line)$/.test(node.type));
    const first = code.find((node) => !(node.type === 'expression_statement' && (0,plain.is)(node.children[0], 'string')));
    let opening = (0,splice/* insert */.Yr)(first?.start ?? root.end, head(tag));
    if (first?.type === 'package_clause')
        opening = (0,splice/* insert */.Yr)(first.end, head(tag));
    else if (first && (0,expressions/* familyOf */.Ap)(root) === 'python')
        opening = lineBefore(first, head(tag));
    return `${(0,splice/* applySplices */.Ut)(root.source.text, [(0,splice/* insert */.Yr)(code[0]?.start ?? 0, banner), opening, ...splices])}\n${foot(tag)}\n`;
}
/** The source with a probe at each numbered site, and with `mutants` in it too. */
async function withProbes({ path, text }, tag, sites, mutants = []) {
    const root = await (0,plain/* parsePlain */.eE)(path, text);
    if (!root)
        return (0,splice/* applySplices */.Ut)(text, mutants);
    const { probe } = recorders/* RECORDERS */.Sc[(0,expressions/* familyOf */.Ap)(root)];
    const swallowed = (site) => mutants.some(({ start, end }) => [site.start, site.end].some((at) => start < at && at < end));
    const kept = [...sites].filter(([, site]) => !swallowed(site));
    return withRecorder(root, tag, [
        ...kept.toReversed().flatMap(([, site]) => (site.after ? [(0,splice/* insert */.Yr)(site.end, site.after)] : [])),
        ...kept.map(([index, site]) => (0,splice/* insert */.Yr)(site.start, site.before.replace(mutation_sites/* PROBE */.v, probe(tag, index)))),
        ...mutants,
    ]);
}
function marksAround(body, key) {
    if ((0,expressions/* familyOf */.Ap)(body) === 'python') {
        const first = (0,plain/* partsOf */.CI)(body).find((node) => !(0,plain/* isProse */.y6)(node));
        // The local variable dies with the test's frame, and so marks its end.
        return first ? [lineBefore(first, `_patchgate_test = _patchgate.Test("${key}")`)] : [];
    }
    const [enter, leave] = [`__patchgate().enter("${key}"); try {`, `} finally { __patchgate().leave("${key}") }`];
    return (0,plain.is)(body, 'block')
        ? [(0,splice/* insert */.Yr)(body.start + 1, enter), (0,splice/* insert */.Yr)(body.end - 1, leave)]
        : [(0,splice/* insert */.Yr)(body.start, `{ ${enter} return (`), (0,splice/* insert */.Yr)(body.end, `) ${leave} }`)];
}
/** A test file whose tests tell the recorder when they start and end, each as `tag.index`. */
async function withTestMarks({ path, text }, tag) {
    const root = await (0,plain/* parsePlain */.eE)(path, text);
    if (!root || !recorders/* RECORDERS */.Sc[(0,expressions/* familyOf */.Ap)(root)].perTest)
        return undefined;
    const tests = (0,syntax_tests/* testsUnder */.oT)(root);
    const byEnd = new Map((0,plain/* descend */.Xn)(root)
        .filter((node) => (0,plain.is)(node, 'call'))
        .map((call) => [call.end, call]));
    const functions = (0,plain/* descend */.Xn)(root).filter((node) => (0,plain.is)(node, 'function'));
    const marks = tests.flatMap((test, index) => {
        const owner = (0,expressions/* familyOf */.Ap)(root) === 'python'
            ? functions.find((node) => node.end === test.end)
            : (0,plain/* partsOf */.CI)((0,plain/* field */.ZZ)(byEnd.get(test.end), 'arguments')).findLast((node) => (0,plain.is)(node, 'function'));
        const body = (0,plain/* field */.ZZ)(owner, 'body');
        return body ? marksAround(body, `${tag}.${index}`) : [];
    });
    return marks.length > 0 ? { text: withRecorder(root, tag, marks), tests } : undefined;
}

// EXTERNAL MODULE: ./build/mutation/reach.js
var reach = __webpack_require__(55729);
// EXTERNAL MODULE: ./build/syntax/parse.js
var parse = __webpack_require__(19565);
// EXTERNAL MODULE: ./build/trial/mutants-suite.js
var mutants_suite = __webpack_require__(25618);
;// CONCATENATED MODULE: ./build/trial/mutants-reach.js








async function markTests({ tree, testFiles }, files) {
    const families = new Set(files.map((file) => (0,expressions/* familyOfFile */.Cl)(file.path)));
    const marked = [];
    for (const file of testFiles.filter((name) => (0,parse/* languageOf */.e)(name) && families.has((0,expressions/* familyOfFile */.Cl)(name)))) {
        const tag = files.length + marked.length;
        const found = await withTestMarks({ path: file, text: (0,mutants_suite/* textIn */.r7)(tree, file) }, tag);
        if (found)
            marked.push({ path: file, tag, tests: found.tests, edit: (0,mutants_suite/* rewrite */.v8)(tree, file, found.text) });
    }
    return marked;
}
/** Learns from one instrumented run which tests reach which code. If the probes upset the tests, nothing is known. */
async function surveyReach(suite, files) {
    const { tree, lab, tests } = suite;
    const probed = await Promise.all(files.map(async (file, tag) => {
        const text = await withProbes({ ...file, text: (0,mutants_suite/* textIn */.r7)(tree, file.path) }, tag, new Map(file.sites.entries()));
        return (0,mutants_suite/* rewrite */.v8)(tree, file.path, text);
    }));
    const marked = tests.length > 0 ? await markTests(suite, files) : [];
    const attempts = lab.options.exhaustive ? [] : marked.length > 0 ? [marked, []] : [[]];
    for (const marks of attempts) {
        const run = await (0,mutants_suite/* runOn */.l9)(suite, {
            edits: [...probed, ...marks.map((file) => file.edit)],
            prepare: (copy) => ({ [recorders/* LOG_VARIABLE */.wg]: external_node_path_.join(copy.exchange, 'reach') }),
            collect: (copy) => (0,promises_.readFile)(external_node_path_.join(copy.exchange, 'reach'), 'utf8').catch(() => ''),
        });
        if (!(0,mutants_suite/* allPassed */.OE)(tests, run))
            continue;
        const reachOf = (0,reach/* readReach */.eo)(run.collected, files, marks, tests);
        // Limits on loops are probes too: they would trip a linter that objected here, and they silence a type checker.
        const mayLimit = (mutant) => run.code === 0 && /^(python|javascript)$/.test((0,parse/* languageOf */.e)(mutant.file) ?? '');
        return {
            reachOf: (mutant) => ({ ...reachOf(mutant), ...(mayLimit(mutant) ? {} : { loopSites: new Map() }) }),
            usualMs: run.ms,
        };
    }
    const touched = await (0,mutants_suite/* runOn */.l9)(suite, {
        edits: files.map((file) => (0,mutants_suite/* rewrite */.v8)(tree, file.path, `${(0,mutants_suite/* textIn */.r7)(tree, file.path)}\n`)),
    });
    return { reachOf: () => reach/* UNKNOWN_REACH */.bx, usualMs: Math.max(touched.ms, suite.reference.ms) };
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
;// CONCATENATED MODULE: ./build/mutation/plan.js
const MOST_AT_ONCE = 24;
/** Limits on loops silence linters for a whole file, so mutants with and without them stay apart. */
const limitsLoops = (mutant) => mutant.loopSites.size > 0;
/** Puts each mutant into the first group in which none enters what another taints. */
function pack(mutants, footprintOf) {
    const groups = [];
    const loners = [];
    for (const mutant of mutants) {
        const footprint = footprintOf(mutant);
        if (!footprint) {
            loners.push([mutant]);
            continue;
        }
        const { enters, taints } = footprint;
        let group = groups.find(({ members, entered, tainted }) => members.length < MOST_AT_ONCE &&
            members.every((member) => limitsLoops(member) === limitsLoops(mutant)) &&
            !enters.some((scope) => tainted.has(scope)) &&
            !taints.some((scope) => entered.has(scope)));
        if (!group)
            groups.push((group = { members: [], entered: new Set(), tainted: new Set() }));
        group.members.push(mutant);
        for (const scope of enters)
            group.entered.add(scope);
        for (const scope of taints)
            group.tainted.add(scope);
    }
    return [...groups.map((group) => group.members), ...loners];
}
/** Mutants that can share a run, since each failure in it has only one possible cause. */
function independentBatches(mutants) {
    return pack(mutants, (mutant) => mutant.footprint);
}
function onePerFunction(mutants) {
    return pack(mutants, ({ scope }) => ({ enters: [scope], taints: [scope] }));
}
/** Estimates the time of a run of some tests. Half of what no test accounts for is taken to be paid for each file. */
function costModel(all, wholeMs) {
    const timeOf = (tests) => tests.reduce((sum, test) => sum + (test.ms ?? 0), 0);
    const filesOf = (tests) => new Set(tests.map((test) => test.file)).size;
    const overhead = Math.max(0, wholeMs - timeOf(all));
    const files = Math.max(1, filesOf(all));
    return (tests) => timeOf(tests) + (overhead * (1 + filesOf(tests) / files)) / 2;
}

// EXTERNAL MODULE: ./build/trial/outcome.js
var outcome = __webpack_require__(5551);
;// CONCATENATED MODULE: ./build/trial/mutants-run.js







/** A selection needs a control run, and its survivors a whole one, so it has to save this much. */
const WORTH_SELECTING = 0.6;
const PROGRESS_STEPS = 10;
const limitFor = (usualMs) => 2 * usualMs + 2000;
const covers = (mutant, test) => mutant.tests?.some(({ id }) => id === test.id) ?? true;
const halves = (batch) => [batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1)];
/** Decides reached mutants with as few and as short runs as it can. A part of the tests can kill, never acquit. */
class MutantRuns {
    outcomes = new Map();
    runs = 0;
    #suite;
    #cost;
    #limitMs;
    /** Survived the tests that reach them, and await the whole suite. */
    #unconfirmed = [];
    #controls = new Map();
    #lastKiller = new Map();
    #total = 0;
    constructor(suite, usualMs) {
        this.#suite = suite;
        this.#cost = costModel(suite.tests, usualMs);
        this.#limitMs = limitFor(usualMs);
    }
    async decide(mutants) {
        this.#total = mutants.length;
        const limit = (0,p_limit/* default */.A)(this.#suite.lab.jobs);
        try {
            await limit.map(independentBatches(mutants), (batch) => this.#tryBatch(batch));
            await limit.map(onePerFunction(this.#unconfirmed), (group) => this.#confirm(group));
        }
        finally {
            limit.clearQueue();
        }
    }
    async #tryBatch(batch) {
        const [first] = batch;
        if (!first)
            return;
        if (batch.length === 1)
            return this.#tryAlone(first);
        const only = await this.#selection(batch.flatMap((mutant) => mutant.tests ?? []));
        const standing = new Set(batch);
        const run = await this.#run(batch, only, (test) => {
            for (const mutant of standing)
                if (covers(mutant, test))
                    standing.delete(mutant);
            return standing.size === 0;
        });
        const failures = (0,outcome/* failuresOf */.dJ)(run).filter((test) => (0,mutants_suite/* canKill */.HV)(this.#suite, test));
        // A failure that no mutant of the batch explains casts doubt on all the others.
        const explained = failures.every((test) => batch.some((mutant) => covers(mutant, test)));
        const open = batch.filter((mutant) => {
            if (!explained)
                return true;
            const killer = failures.find((test) => covers(mutant, test));
            if (killer)
                this.#settle(mutant, { status: 'killed', killedBy: killer.id });
            else if ((0,outcome/* notPassed */.KN)(mutant.tests ?? [], run).length > 0)
                return true;
            else if (only || !this.#ranToTheEnd(run))
                this.#unconfirmed.push(mutant);
            else
                this.#settle(mutant, { status: 'survived' });
            return false;
        });
        const parts = run.end === 'timeout' ? open.map((mutant) => [mutant]) : open.length < batch.length ? [open] : halves(open);
        for (const part of parts)
            await this.#tryBatch(part);
    }
    async #tryAlone(mutant) {
        const reaching = mutant.tests ?? this.#suite.tests;
        const likeliest = this.#lastKiller.get(mutant.scope);
        if (likeliest && covers(mutant, likeliest) && this.#cost([likeliest]) < this.#cost(reaching) / 2) {
            const only = await this.#selection([likeliest]);
            const outcome = only && (await this.#judge(mutant, only));
            if (outcome && outcome.status !== 'survived') {
                this.#settle(mutant, outcome);
                return;
            }
        }
        const only = await this.#selection(reaching);
        const outcome = await this.#judge(mutant, only);
        if (only && outcome.status === 'survived')
            this.#unconfirmed.push(mutant);
        else
            this.#settle(mutant, outcome);
    }
    /** State that one test leaves for another can carry a fault to tests that never reach its code. */
    async #confirm(group) {
        const [first] = group;
        if (!first)
            return;
        if (group.length === 1) {
            this.#settle(first, await this.#judge(first, undefined));
            return;
        }
        if ((0,mutants_suite/* allPassed */.OE)(this.#suite.tests, await this.#run(group, undefined))) {
            for (const mutant of group)
                this.#settle(mutant, { status: 'survived' });
        }
        else {
            for (const half of halves(group))
                await this.#confirm(half);
        }
    }
    async #judge(mutant, only) {
        const limitMs = this.#limitMs;
        const run = await this.#run([mutant], only);
        const outcome = (0,mutants_suite/* judgeMutant */.Rz)(this.#suite, mutant, only ?? this.#suite.tests, run);
        if (outcome.status !== 'timeout')
            return outcome;
        // The lab rules out our own load. Other programs' load shows in a run without the mutant.
        const control = await (0,mutants_suite/* runOn */.l9)(this.#suite, { only });
        if (control.ms < limitMs / 2 || this.#suite.lab.options.timeout !== undefined)
            return outcome;
        this.#limitMs = Math.max(this.#limitMs, limitFor(control.ms));
        return this.#judge(mutant, only);
    }
    /** These tests, if running them alone is quicker and works without a mutant; otherwise the whole suite must run. */
    async #selection(tests) {
        const { reference, lab, tests: all } = this.#suite;
        const only = [...new Set(tests)];
        if (lab.options.exhaustive || !reference.canSelect.only || only.length === 0)
            return undefined;
        if (this.#cost(only) >= WORTH_SELECTING * this.#cost(all))
            return undefined;
        const key = JSON.stringify(only.map((test) => test.id).sort());
        const control = this.#controls.get(key) ??
            (0,mutants_suite/* runOn */.l9)(this.#suite, { only }).then((run) => (0,mutants_suite/* allPassed */.OE)(only, run) && (0,outcome/* failuresOf */.dJ)(run).length === 0);
        this.#controls.set(key, control);
        return (await control) ? only : undefined;
    }
    #ranToTheEnd(run) {
        const ran = new Set(run.tests.map((test) => test.id));
        return run.end === 'exited' && this.#suite.tests.every((test) => ran.has(test.id));
    }
    async #run(batch, only, isEnough = () => true) {
        this.runs++;
        return (0,mutants_suite/* runOn */.l9)(this.#suite, {
            only,
            edits: await this.#editsFor(batch),
            timeoutMs: this.#suite.lab.options.timeout === undefined ? this.#limitMs : undefined,
            stopAt: (test) => (0,mutants_suite/* canKill */.HV)(this.#suite, test) && isEnough(test),
            prepare: () => ({ [recorders/* LIMIT_VARIABLE */.Lz]: String(recorders/* LOOP_LIMIT */.T4) }),
        });
    }
    #editsFor(batch) {
        const { tree } = this.#suite;
        const paths = [...new Set(batch.map((mutant) => mutant.file))];
        return Promise.all(paths.map(async (path, tag) => {
            const mutants = batch.filter((mutant) => mutant.file === path);
            const loops = new Map(mutants.flatMap((mutant) => [...mutant.loopSites]));
            const text = (0,mutants_suite/* textIn */.r7)(tree, path);
            const mutated = loops.size > 0 ? await withProbes({ path, text }, tag, loops, mutants) : (0,splice/* applySplices */.Ut)(text, mutants);
            return (0,mutants_suite/* rewrite */.v8)(tree, path, mutated);
        }));
    }
    #settle(mutant, outcome) {
        const done = this.outcomes.set(mutant.id, outcome).size;
        const killer = this.#suite.tests.find((test) => test.id === outcome.killedBy);
        if (killer)
            this.#lastKiller.set(mutant.scope, killer);
        if (done % Math.max(20, Math.ceil(this.#total / PROGRESS_STEPS)) === 0) {
            this.#suite.lab.emit({ type: 'stage', text: `Tried ${done} of ${this.#total} mutants` });
        }
    }
}

;// CONCATENATED MODULE: ./build/trial/mutants.js







/** Runs without a mutant, to find flaky killers: at least, and at most. */
const CONTROLS = { least: 4, most: 12 };
async function findFlaky(suite, mutants, { outcomes, runs }) {
    if (![...outcomes.values()].some(score/* isKill */.pc))
        return [];
    const killedFromAfar = mutants.some(({ id, tests }) => {
        const killer = outcomes.get(id)?.killedBy;
        return killer !== undefined && tests?.every((test) => test.id !== killer);
    });
    const wanted = killedFromAfar ? CONTROLS.most : Math.min(CONTROLS.most, Math.max(CONTROLS.least, runs >> 3));
    const controls = await Promise.all(Array.from({ length: wanted }, () => (0,mutants_suite/* runOn */.l9)(suite, {})));
    if (suite.reference.runners.length === 0 && !controls.every(outcome/* isGreen */.gf)) {
        throw new errors/* UserError */.y('The tests also fail now and then with no mutant, and the command does not say which of them. ' +
            'Mend the flaky test, or set input junit so that it can be left out.');
    }
    const failed = new Set(controls.flatMap(outcome/* failuresOf */.dJ).map((test) => test.id));
    return suite.tests.map((test) => test.id).filter((id) => failed.has(id));
}
/** Decides every mutant of `files`. */
async function tryMutants(given, files) {
    const outcomes = new Map();
    const flaky = [];
    if ((0,mutation_select/* mutantsIn */.gp)(files).length === 0)
        return { outcomes, flaky };
    const { reachOf, usualMs } = await surveyReach(given, files);
    let open = (0,mutation_select/* mutantsIn */.gp)(files).map((mutant) => ({ ...mutant, ...reachOf(mutant) }));
    while (open.length > 0) {
        const isSteady = (test) => !flaky.includes(test.id);
        const suite = (0,mutants_suite/* withoutTests */.k$)(given, flaky);
        for (const { id, reached } of open)
            outcomes.set(id, { status: reached ? 'survived' : 'unreached' });
        if (suite.tests.length === 0 && given.reference.runners.length > 0)
            break;
        const reached = open
            .map((mutant) => ({ ...mutant, tests: mutant.tests?.filter(isSteady) }))
            .filter((mutant) => mutant.reached && mutant.tests?.length !== 0);
        const runs = new MutantRuns(suite, usualMs);
        await runs.decide(reached);
        for (const [id, outcome] of runs.outcomes)
            outcomes.set(id, outcome);
        const found = await findFlaky(suite, reached, runs);
        flaky.push(...found);
        open = open.filter(({ id }) => found.includes(outcomes.get(id)?.killedBy ?? ''));
    }
    return { outcomes, flaky };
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
