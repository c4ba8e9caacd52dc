import { cli } from '../support/product.ts'
import { project, write } from '../support/project.ts'
import { installed } from '../support/runner-contract.ts'

async function verify(command, base, change) {
  const { report } = await cli('verify', write(project(base), change), { 'test-command': command })
  return [report.verdict, ...new Set(report.candidates[0]?.findings.map(({ code }) => code) ?? [report.message])]
}

describe('tests inside Rust source', () => {
  const lib = (body, tests, above = '') => ({
    'src/lib.rs': `${above}/// \`\`\`\n/// assert_eq!(calc::double(1), 2);\n/// \`\`\`\npub fn double(n: i32) -> i32 {\n    ${body}\n}\n
#[cfg(test)]\nmod tests {\n    use super::*;\n${Object.entries(tests)
      .map(([name, check]) => `\n    #[test]\n    fn ${name}() {\n        ${check};\n    }\n`)
      .join('')}}\n`,
  })
  const three = 'assert_eq!(double(3), 6)'
  const base = {
    'Cargo.toml': '[package]\nname = "calc"\nversion = "0.1.0"\nedition = "2021"\n',
    '.gitignore': 'target\nCargo.lock\n',
    ...lib('n.abs() * 2', { three }),
  }

  test('a fix with a new test and a renamed one', async () => {
    const change = lib('n * 2', { positive: three, negative: 'assert_eq!(double(-3), -6)' }, '//! Sums.\n\n')
    expect(await verify('cargo test', base, change)).toEqual(['verified', 'fails-on-base', 'passes-on-base'])
  })

  test('a test that follows the code', async () => {
    const change = lib('n + 1', { three: three.replace('6', '4') })
    expect(await verify('cargo test', base, change)).toEqual([
      'review',
      'expectation-changed',
      'base-test-fails',
      'fails-on-base',
    ])
  })
})

describe('pytest', () => {
  const command = () =>
    `${installed('hypothesis', 'python3 -m venv venv; venv/bin/pip install -q hypothesis pytest')}/venv/bin/python -m pytest`
  const calc = 'FAST = True\n\ndef double(n):\n    return n * 2\n'
  const base = {
    'calc.py': calc,
    'test_calc.py':
      'from calc import double\n\ndef test_one():\n    assert double(1) == 2\n\ndef test_two():\n    assert double(2) == 4\n',
    'test_fast.py':
      'import calc, pytest\n\n@pytest.mark.skipif(not calc.FAST, reason="slow")\ndef test_big():\n    assert calc.double(99) == 198\n',
  }
  const feature = {
    'calc.py': `${calc}\ndef half(n):\n    return n / 2\n`,
    'test_calc.py': null,
    'tests/test_sums.py': `import pytest\nfrom calc import double, half\n
@pytest.mark.parametrize("n,twice", [(1, 2), (2, 4)])\ndef test_double(n, twice):\n    assert double(n) == twice\n
def test_half():\n    assert half(3) == 1.5\n`,
  }

  test('a new function, whose tests cannot load on the base, with old tests moved into a table', async () => {
    expect(await verify(command(), base, feature)).toEqual(['verified', 'fails-on-base'])
  })

  test('the same, while the source turns an old test off', async () => {
    const change = { ...feature, 'calc.py': feature['calc.py'].replace('True', 'False') }
    expect(await verify(command(), base, change)).toEqual(['review', 'test-missing', 'fails-on-base'])
  })
})
