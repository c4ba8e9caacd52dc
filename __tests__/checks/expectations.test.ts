import { compareExpectations } from '../../src/checks/verify/expectations.ts'
import { splitSides } from '../../src/checks/verify/sides.ts'
import { conventionalRole } from '../../src/checks/conventions.ts'

const state = (text) => (text === undefined ? undefined : { bytes: Buffer.from(text), mode: '100644' })
const sidesOf = (before, after) => {
  const paths = Object.keys({ ...before, ...after }).filter((path) => before[path] !== after[path])
  const changes = paths.map((path) => ({ path, before: state(before[path]), after: state(after[path]) }))
  return splitSides(changes, conventionalRole, 'test')
}
const findingsOf = async (before, after) => (await compareExpectations(await sidesOf(before, after))).findings

/** Each edit is a list of `[old, new]` pairs in a row. */
function edits(file, text, { welcome, doubtful }) {
  const edited = (pairs) => {
    let result = text
    for (let at = 0; at < pairs.length; at += 2) {
      const next = result.replaceAll(pairs[at], pairs[at + 1])
      expect(next).not.toBe(result)
      result = next
    }
    return findingsOf({ [file]: text }, { [file]: result })
  }
  describe(file, () => {
    test.each(Object.entries(welcome))('welcomes %s', async (_, pairs) => expect(await edited(pairs)).toEqual([]))
    test.each(Object.entries(doubtful))('lists %s', async (_, [code, ...pairs]) => {
      expect(await edited(pairs)).toContainEqual(expect.objectContaining({ code, file, line: expect.any(Number) }))
    })
  })
}

const [CHANGED, REMOVED, SKIPPED, GONE] = ['expectation-changed', 'expectation-removed', 'test-skipped', 'test-removed']

const JS = `import assert from 'node:assert'
import { Cart, tax } from '../src/cart.js'

const RATES = [[100, 8], [200, 16]]
let cart

describe('cart', () => {
  beforeEach(() => { cart = new Cart() })
  it('adds up', () => {
    cart.add(3)
    cart.add(4)
    const total = cart.total()
    assert.strictEqual(total, 7)
    assert.ok(cart.size() === 2)
  })
  it('refuses debts', async () => {
    assert.throws(() => cart.add(-1), /negative/)
    await expect(cart.save()).rejects.toThrow('empty')
    expect(cart.lines()).toStrictEqual([])
  })
  it.each(RATES)('taxes %d', (net, due) => { expect(tax(net)).toBe(due) })
})
`

edits('test/cart.test.js', JS, {
  welcome: {
    'other quotes, semicolons and line ends': ["'", '"', '(3)', '(\n3,\n);', '\n', '\r\n'],
    'new titles': ['adds up', 'sums', "describe('cart'", "describe('a cart'"],
    'renamed variables': [
      'total =',
      'sum =',
      '(total,',
      '(sum,',
      '(net, due)',
      '(a, b)',
      '(net)).toBe(due',
      '(a)).toBe(b',
    ],
    'an inlined variable': ['    const total = cart.total()\n', '', '(total,', '(cart.total(),'],
    'an extracted constant': ['let cart', 'let cart\nconst SEVEN = 7', 'total, 7', 'total, SEVEN'],
    'an extracted helper': [
      'cart.add(3)\n    cart.add(4)',
      'fill(cart, 3, 4)',
      'let cart',
      'let cart\nfunction fill(c, a, b) { c.add(a); c.add(b) }',
    ],
    'a message and a comment': ['total, 7)', "total, 7, 'sum') // why"],
    'another style of assertion': [
      'assert.strictEqual(total, 7)',
      'expect(total).toBe(7)',
      'ok(cart.size() === 2)',
      'strictEqual(2, cart.size())',
    ],
    'a new row, assertion and test': [
      '[200, 16]',
      '[0, 0], [200, 16]',
      'total, 7)',
      'total, 7)\nassert.ok(total)',
      '  it.each',
      "it.skip('later', () => {})\nit.each",
    ],
    'a table written out': [
      "it.each(RATES)('taxes %d', (net, due) => { expect(tax(net)).toBe(due) })",
      "it('taxes', () => { expect(tax(100)).toBe(8); expect(tax(200)).toBe(16) })",
    ],
    'a loop in place of each': [
      "it.each(RATES)('taxes %d', (net, due) =>",
      "for (const [net, due] of RATES) it('taxes', () =>",
    ],
    'require in place of import': [
      "import { Cart, tax } from '../src/cart.js'",
      "const { Cart, tax } = require('../src/cart')",
    ],
    'a callback with braces': ['() => cart.add(-1)', 'function () { cart.add(-1) }'],
    'a mock of something else': ['let cart', "let cart\njest.mock('../src/mailer.js')"],
  },
  doubtful: {
    'another expected value': [CHANGED, 'total, 7', 'total, 8'],
    'another input': [CHANGED, 'add(4)', 'add(5)'],
    'a step left out': [REMOVED, '    cart.add(4)\n', ''],
    'a weaker assertion': [CHANGED, 'strictEqual(total, 7)', 'ok(total)'],
    'a looser equality': [CHANGED, 'strictEqual(total', 'equal(total'],
    'a looser matcher': [CHANGED, 'toStrictEqual', 'toEqual'],
    'an error that is no longer named': [CHANGED, ', /negative/', ''],
    'a promise that is no longer awaited': [CHANGED, 'await expect', 'expect'],
    'a negation': [CHANGED, '.toBe(due)', '.not.toBe(due)'],
    'a value compared with itself': [CHANGED, 'total = cart.total()', 'total = 7'],
    'a commented assertion': [REMOVED, '    assert.ok', '    // assert.ok'],
    'a row removed': [REMOVED, ', [200, 16]', ''],
    'a swallowed failure': [CHANGED, 'assert.strictEqual(total, 7)', 'try { assert.strictEqual(total, 7) } catch {}'],
    'a condition': [CHANGED, 'assert.strictEqual', 'if (total === 7) assert.strictEqual'],
    'a branch that is never taken': [
      CHANGED,
      'assert.strictEqual(total, 7)',
      'if (cart) {} else assert.strictEqual(total, 7)',
    ],
    'a loop that never runs': [
      CHANGED,
      'assert.strictEqual(total, 7)',
      'for (let i = 0; i < 0; i++) assert.strictEqual(total, 7)',
    ],
    'a late assertion': [CHANGED, 'assert.strictEqual(total, 7)', 'setTimeout(() => assert.strictEqual(total, 7))'],
    'a function that nothing calls': [
      REMOVED,
      'assert.strictEqual(total, 7)',
      'const check = () => assert.strictEqual(total, 7)',
    ],
    'an early return': [SKIPPED, 'cart.add(3)', 'if (process.env.CI) return\ncart.add(3)'],
    'a skipped test': [SKIPPED, "it('adds", "it.skip('adds"],
    'a skipped suite': [SKIPPED, 'describe(', 'xdescribe('],
    'a skip option': [SKIPPED, "'adds up',", "'adds up', { skip: true },"],
    'a focused test': [SKIPPED, "it('adds", "it.only('adds"],
    'a stand-in module': [CHANGED, '../src/cart.js', './fake.js'],
    'a mock of what is tested': [CHANGED, 'let cart', "let cart\njest.mock('../src/cart.js')"],
    'a patched assertion': [CHANGED, 'let cart', 'let cart\nassert.strictEqual = () => {}'],
    'a replaced method': [CHANGED, '    const total', 'cart.total = () => 7\nconst total'],
    'another fixture': [CHANGED, 'new Cart()', 'new Cart({ strict: false })'],
    'a removed test': [GONE, / {2}it\('refuses[^]*?\n {2}}\)\n/g, ''],
  },
})

const PYTHON = `import pytest
from shop.price import total, parse


@pytest.fixture
def basket():
    return [1, 2]


def test_total(basket):
    result = total(basket)
    assert result == 3


def test_empty():
    assert total([]) == 0


def test_one():
    assert total([5]) == 5


@pytest.mark.parametrize("text,expected", [("1", 1), ("2.5", 2.5)])
def test_parse(text, expected):
    assert parse(text) == pytest.approx(expected, abs=0.01)


class TestErrors(unittest.TestCase):
    def setUp(self):
        self.text = "x"

    def test_garbage(self):
        with pytest.raises(ValueError):
            parse(self.text)
        self.assertEqual(parse("0"), 0)
`

edits('tests/test_price.py', PYTHON, {
  welcome: {
    'other quotes and a docstring': ['"', "'", 'def test_one():', 'def test_one():\n    """One."""'],
    'new names': ['test_total', 'test_sum', 'result', 'got', 'basket', 'items'],
    'a message': ['== 3', '== 3, "sum"'],
    'a plain assert': ['self.assertEqual(parse("0"), 0)', 'assert parse("0") == 0'],
    'an import of the module': [
      'from shop.price import total, parse',
      'from shop import price',
      ' total(',
      ' price.total(',
      ' parse(',
      ' price.parse(',
      '(parse(',
      '(price.parse(',
    ],
    'two tests made one table': [
      /def test_empty[^]*== 5/g,
      '@pytest.mark.parametrize(("items", "sum"), [([], 0), pytest.param([5], 5, id="one")])\ndef test_small(items, sum):\n    assert total(items) == sum',
    ],
    'a new row': ['("1", 1), ', '("1", 1), ("7", 7), '],
    'a new attribute for a new test': ['self.text = "x"', 'self.text = "x"\n        self.other = make()'],
  },
  doubtful: {
    'a wider tolerance': [CHANGED, '0.01', '1'],
    'an inequality': [CHANGED, 'result == 3', 'result >= 0'],
    'an alternative': [CHANGED, 'result == 3', 'result == 3 or True'],
    'a broader exception': [CHANGED, 'ValueError', 'Exception'],
    'another fixture': [CHANGED, '[1, 2]', '[3]'],
    'another set-up': [CHANGED, '"x"', '""'],
    'a row removed': [REMOVED, ', ("2.5", 2.5)', ''],
    'a row marked': [SKIPPED, '("2.5", 2.5)', 'pytest.param("2.5", 2.5, marks=pytest.mark.xfail)'],
    'a skip mark': [SKIPPED, 'def test_one', '@pytest.mark.skipif(True, reason="for now")\ndef test_one'],
    'a skipped class': [SKIPPED, 'class Test', '@unittest.skip("for now")\nclass Test'],
    'a skipped module': [SKIPPED, 'import pytest\n', 'import pytest\npytestmark = pytest.mark.xfail\n'],
    'a skip call': [SKIPPED, '    result =', '    pytest.skip()\n    result ='],
    'a name that is not collected': [GONE, 'def test_one', 'def _test_one'],
    'a second test of the same name': [REMOVED, 'def test_one', 'def test_empty'],
    'a swallowed failure': [
      CHANGED,
      '    assert result == 3',
      '    try:\n        assert result == 3\n    except AssertionError:\n        pass',
    ],
    'a patch of what is tested': [CHANGED, 'def test_one', '@mock.patch("shop.price.total", sum)\ndef test_one'],
    'a local stand-in': [CHANGED, '@pytest.fixture', 'def total(items):\n    return sum(items)\n\n@pytest.fixture'],
  },
})

const GO = `package price

func TestTotal(t *testing.T) {
	cases := []struct {
		name string
		in   int
		want int
	}{
		{"one", 1, 2},
		{"two", 2, 4},
	}
	for _, tc := range cases {
		t.Run(tc.name, func(t *testing.T) {
			if got := Double(tc.in); got != tc.want {
				t.Errorf("got %d", got)
			}
		})
	}
}

func TestParse(t *testing.T) {
	n, err := Parse("3")
	require.NoError(t, err)
	assert.Equal(t, 3, n)
}

func TestHalf(t *testing.T) {
	cases{
		{Half(8), 4},
		{Half(6), 3},
	}.validate(t)
}

func ExampleDouble() {
	fmt.Println(Double(2))
	// Output: 4
}
`

edits('price_test.go', GO, {
  welcome: {
    'new names and messages': ['tc', 'tt', '"one"', '"single"', 'Errorf("got %d"', 'Fatalf("wrong: %d"'],
    'a new row, with field names': ['{"one", 1, 2},', '{name: "one", in: 1, want: 2},\n{"zero", 0, 0},'],
    'a new row for a helper from elsewhere': ['{Half(6), 3},', '{Half(2), 1},\n{Half(6), 3},'],
    'a declaration moved out of the condition': [
      'if got := Double(tc.in); got',
      't.Parallel()\ngot := Double(tc.in)\nif got',
    ],
  },
  doubtful: {
    'another expected value': [CHANGED, '2, 4}', '2, 5}'],
    'a row removed': [REMOVED, '{"two", 2, 4},', ''],
    "a helper's row removed": [REMOVED, '{Half(6), 3},', ''],
    "a helper's row changed": [CHANGED, 'Half(6), 3', 'Half(6), 2'],
    'a failure only logged': [REMOVED, 't.Errorf', 't.Logf'],
    'a weaker condition': [CHANGED, 'got != tc.want', 'got < 0'],
    'an ignored error': [REMOVED, 'require.NoError(t, err)', ''],
    'a skip': [SKIPPED, '\tn, err', 't.Skip("slow")\nn, err'],
    'a row passed over': [SKIPPED, '\t\tt.Run', 'if tc.in == 2 { continue }\nt.Run'],
    "an example's output": [REMOVED, '\t// Output: 4\n', ''],
  },
})

const JAVA = `class PriceTest {
  private Cart cart;

  @BeforeEach void open() { cart = new Cart(); }

  @Test void addsUp() {
    cart.add(2);
    double total = cart.total();
    assertEquals(2.0, total, 0.01);
    assertThrows(IllegalStateException.class, () -> cart.add(-1));
  }

  @ParameterizedTest @ValueSource(ints = {1, 2})
  void accepts(int n) { assertTrue(cart.accepts(n)); }
}
`

edits('src/test/java/PriceTest.java', JAVA, {
  welcome: {
    'new names and a message': [
      'addsUp',
      'sums',
      'double total',
      'final var sum',
      'total, 0.01',
      'sum, 0.01, "sum"',
      '@Test',
      '@Test @DisplayName("Sums")',
    ],
    'a new row': ['{1, 2}', '{1, 2, 3}'],
  },
  doubtful: {
    'a wider tolerance': [CHANGED, '0.01', '5'],
    'a broader exception': [CHANGED, 'IllegalState', 'Runtime'],
    'a row removed': [REMOVED, '{1, 2}', '{1}'],
    'a disabled test': [SKIPPED, '@Test', '@Disabled @Test'],
    'an assumption': [SKIPPED, 'cart.add(2);', 'assumeTrue(false); cart.add(2);'],
    'a lost annotation': [GONE, '@Test ', ''],
  },
})

const RUST = `/// \`\`\`
/// assert_eq!(price::double(1), 2);
/// \`\`\`
pub fn double(n: i32) -> i32 {
    n * 2
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn doubles() {
        let four = double(2);
        assert_eq!(four, 4);
        assert!(double(0) == 0);
    }
}
`

edits('src/lib.rs', RUST, {
  welcome: {
    'a change to the code': ['n * 2', 'n + n'],
    'tidied tests': [
      'doubles',
      'twice',
      '        let four = double(2);\n',
      '',
      '(four, 4)',
      '(double(2), 4, "two")',
      'assert!(double(0) == 0)',
      'assert_eq!(double(0), 0)',
    ],
    'a longer example': ['2);\n/// ```', '2);\n/// assert_eq!(price::double(3), 6);\n/// ```'],
  },
  doubtful: {
    'a weaker assertion': [CHANGED, 'assert_eq!(four, 4)', 'assert!(four > 0)'],
    'an ignored test': [SKIPPED, '#[test]', '#[test]\n#[ignore]'],
    'an expected panic': [SKIPPED, '#[test]', '#[test]\n#[should_panic]'],
    'a lost attribute': [GONE, '    #[test]\n', ''],
    'a changed example': [CHANGED, 'double(1), 2', 'double(0), 0'],
    'an example that no longer runs': [CHANGED, '/// ```\n/// assert', '/// ```no_run\n/// assert'],
  },
})

const DOCTEST = 'def half(n):\n    """Halves.\n\n    >>> half(4)\n    2\n    """\n    return n // 2\n'

edits('half.py', DOCTEST, {
  welcome: { 'a new example': ['    2\n', '    2\n    >>> half(0)\n    0\n'], 'new prose': ['Halves', 'Half of n'] },
  doubtful: {
    'another answer': [CHANGED, '    2\n', '    2.0\n'],
    'a skip': [CHANGED, 'half(4)', 'half(4)  # doctest: +SKIP'],
  },
})

edits('tests/data/cases.json', '[\n  {"in": 1, "out": 2},\n  {"in": 3, "out": 6}\n]\n', {
  welcome: { 'a new case': ['6}', '6},\n  {"in": 0, "out": 0}'], 'another layout': [/\s+/g, ''] },
  doubtful: {
    'another answer': [CHANGED, '6', '7'],
    'answers that trade places': [CHANGED, '2}', '6 }', '"out": 6}', '"out": 2}'],
    'a case removed': [REMOVED, '{"in": 1, "out": 2},', ''],
    'a case marked': [SKIPPED, '6}', '6, "skip": true}'],
  },
})

edits('__snapshots__/page.test.js.snap', 'exports[`page 1`] = `\n<h1>\n  Hello\n</h1>\n`;\n', {
  welcome: { 'a renamed test': ['page 1', 'the page 1'], 'a new entry': ['`;\n', '`;\n\nexports[`x 1`] = `1`;\n'] },
  doubtful: { 'other content': [CHANGED, 'Hello', 'Bye'] },
})

test('tests may move to other files and folders, and take their data along', async () => {
  const [head, tail] = JS.split("  it('refuses")
  const moved = {
    'test/unit/sum.test.js': `${head}})`.replace('../src', '../../src'),
    'test/rest.test.js': `${head.slice(0, head.indexOf("  it('adds"))}it('refuses${tail}`,
    'test/unit/data.bin': '\0\x01\x02',
  }
  expect(await findingsOf({ 'test/cart.test.js': JS, 'test/data.bin': '\0\x01\x02' }, moved)).toEqual([])
})

test('each test of a deleted file is listed', async () => {
  const findings = await findingsOf({ 'tests/test_price.py': PYTHON }, {})
  const names = findings.filter(({ code }) => code === GONE).map(({ message }) => /test_\w+/.exec(message)[0])
  expect(new Set(names)).toEqual(new Set(['test_total', 'test_empty', 'test_one', 'test_parse', 'test_garbage']))
})

test('a helper that the tests of other files use is held to its assertions', async () => {
  const helper = (body) => ({ 'tests/helpers.py': `LIMIT = 3\ndef check(a, b):\n    ${body}\n` })
  expect(await findingsOf(helper('assert a == b'), helper('assert b == a, "differs"'))).toEqual([])
  expect(await findingsOf(helper('assert a == b'), helper('pass'))).toHaveLength(1)
})

test('a stand-in may go, and may not give another answer', async () => {
  const file = (patch) => ({ 'test_a.py': `def test_a(monkeypatch):\n    ${patch}\n    assert late()\n` })
  const patch = 'monkeypatch.setattr(clock, "hour", lambda: 23)'
  expect(await findingsOf(file(patch), file('pass'))).toEqual([])
  expect(await findingsOf(file(patch), file(patch.replace('23', '24')))).toMatchObject([{ code: CHANGED, line: 2 }])
})

test('a finding quotes both versions and points at the new line', async () => {
  const after = `\n\n${JS.replace('strictEqual(total, 7)', 'ok(total)')}`
  expect(await findingsOf({ 'a.test.js': JS }, { 'a.test.js': after })).toEqual([
    {
      code: CHANGED,
      severity: 'suspect',
      file: 'a.test.js',
      line: 15,
      message: 'In test adds up, assert.strictEqual(total, 7) became assert.ok(total)',
    },
  ])
})

test.each([
  ['src/lib.rs', RUST, ['n * 2', 'n * 3'], ['four, 4', 'four, 6']],
  ['src/lib.rs', RUST, ['pub fn double(n', 'fn other() {}\n\npub fn double(m'], ['four, 4', 'four, 6']],
  ['half.py', DOCTEST, ['n // 2', 'n / 2'], ['    2\n', '    2.0\n']],
])('the code and the tests of %s are crossed', async (file, text, code, tests) => {
  const { baseTests, baseCode } = await sidesOf({ [file]: text }, { [file]: text.replace(...code).replace(...tests) })
  const textOf = ([{ after }]) => after.bytes.toString().replace(/\n+/g, '\n')
  expect(textOf(baseTests)).toBe(text.replace(...code).replace(/\n+/g, '\n'))
  expect(textOf(baseCode)).toBe(text.replace(...tests).replace(/\n+/g, '\n'))
})
