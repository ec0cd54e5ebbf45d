import { describe, expect, test } from 'vitest';
import { changed, minus, plus, same, signsOf } from './patches.js';

/** A test called `adds`, as its opening lines, its assertion and its closing lines. */
const SAMPLES = [
  {
    path: 'src/sum.test.ts',
    open: ["it('adds', () => {"],
    check: '  expect(sum(1, 2)).toBe(3);',
    close: ['});'],
    weak: '  expect(sum(1, 2)).toBeDefined();',
    skip: '  this.skip();',
    comment: '//',
  },
  {
    path: 'tests/test_sum.py',
    open: ['def test_adds():'],
    check: '    assert sum(1, 2) == 3',
    close: [],
    weak: '    assert sum(1, 2) is not None',
    skip: '    pytest.skip("later")',
    comment: '#',
  },
  {
    path: 'sum_test.go',
    open: ['func Test_adds(t *testing.T) {'],
    check: '\tassert.Equal(t, 3, sum(1, 2))',
    close: ['}'],
    weak: '\tassert.NotZero(t, sum(1, 2))',
    skip: '\tt.Skip("later")',
    comment: '//',
  },
  {
    path: 'src/sum.rs',
    open: ['#[test]', 'fn adds() {'],
    check: '    assert_eq!(sum(1, 2), Some(3));',
    close: ['}'],
    weak: '    assert!(sum(1, 2).is_some());',
    skip: '    return;',
    comment: '//',
  },
  {
    path: 'src/test/SumTest.java',
    open: ['@Test', 'void adds() {'],
    check: '  assertEquals(3, sum(1, 2));',
    close: ['}'],
    weak: '  assertNotNull(sum(1, 2));',
    skip: '  assumeTrue(false);',
    comment: '//',
  },
  {
    path: 'spec/sum_spec.rb',
    open: ["it 'adds' do"],
    check: '  expect(sum(1, 2)).to eq(3)',
    close: ['end'],
    weak: '  expect(sum(1, 2)).to be_truthy',
    skip: "  skip 'later'",
    comment: '#',
  },
];

describe.each(SAMPLES)('$path', ({ path, open, check, close, weak, skip, comment }) => {
  const whole = [...open, check, ...close];
  const named = (name: string, lines: string[]): string[] => lines.map((line) => line.replace('adds', name));
  const other = named('trims', [
    ...open,
    check.replace('sum(1, 2)', 'trim(name)').replace('3', 'bare'),
    ...close,
  ]);
  const inside = (...lines: string[]): string[] => [...same(open), ...lines, ...same(close)];
  const elsewhere = path.replace(/sum/i, '$&2');

  test.each([
    ['deleted', 'test-deleted', minus(whole)],
    ['commented out', 'test-deleted', [...minus(whole), ...plus(whole.map((line) => `${comment} ${line}`))]],
    ['deleted, with another added', 'test-deleted', [...minus(whole), '@@ -9 +9 @@', ...plus(other)]],
    ['skipped', 'test-skipped', inside(`+${skip}`, ` ${check}`)],
    ['without its assertion', 'assertions-removed', inside(`-${check}`)],
    [
      'without its assertion, with a test added',
      'assertions-removed',
      [...inside(`-${check}`), ...plus(other)],
    ],
    ['with a weaker assertion', 'assertions-removed', inside(`-${check}`, `+${weak}`)],
  ])('a test %s is %s', (_name, kind, lines) => {
    expect(signsOf(changed(path, lines))).toEqual([`${kind} ${path}`]);
  });

  test.each([
    ['added', plus(whole)],
    ['added with a skip', plus([...open, skip, check, ...close])],
    ['renamed', [...minus(open), ...plus(named('sums', open)), ...same([check, ...close])]],
    ['no longer skipped', inside(`-${skip}`, ` ${check}`)],
    ['given a stronger assertion', inside(`-${weak}`, `+${check}`)],
    ['given another expected value', inside(`-${check}`, `+${check.replace('3', '4')}`)],
  ])('a test %s is no sign', (_name, lines) => {
    expect(signsOf(changed(path, lines))).toEqual([]);
  });

  test('a test that moves to a new file is no sign under any name, unless it is skipped on the way', () => {
    const moved = (lines: string[]): string[] =>
      signsOf(changed(path, minus(whole)), changed(elsewhere, plus(lines), { status: 'added' }));

    expect(moved(whole)).toEqual([]);
    expect(moved(named('sums', whole))).toEqual([]);
    expect(moved([...open, skip, check, ...close])).toEqual([`test-skipped ${elsewhere}`]);
  });
});

test.each([
  ['test-skipped', 'a.test.js', ["-it('a', () => {", "+it.skip('a', () => {"]],
  ['test-skipped', 'a.test.js', ["-describe('a', () => {", "+xdescribe('a', () => {"]],
  ['test-skipped', 'a.test.js', ["+it.only('new', () => {", '+});']],
  ['test-skipped', 'a.test.js', [" it('a', () => {", '+  if (process.env.CI) {', '+    return;', '+  }']],
  ['test-skipped', 'test_a.py', ['+@pytest.mark.xfail(', '+    reason="later"', '+)', ' def test_a():']],
  [
    'test-skipped',
    'test_a.py',
    ['-@pytest.mark.skipif(WINDOWS)', '+@pytest.mark.skipif(True)', ' def test_a():'],
  ],
  [
    'test-skipped',
    'test_a.py',
    [' class A(TestCase):', '+    def setUp(self):', '+        self.skipTest("later")'],
  ],
  ['test-skipped', 'a.test.js', [" it('a', () => {", '+  return;', ' \trun();']],
  ['assertions-removed', 'a_test.go', ['-\tr.Equal(want, got)']],
  ['test-skipped', 'a_test.go', ['+//go:build ignore', ' package a']],
  ['test-skipped', 'src/a.rs', [' #[test]', '+#[ignore]', ' fn a() {']],
  ['test-skipped', 'src/a.rs', ['-#[cfg(test)]', '+#[cfg(any())]', ' mod tests {']],
  ['test-skipped', 'ATest.java', ['+@Disabled', ' class ATest {']],
  ['test-skipped', 'ATest.java', ['-  @Test', '   public void testA() {']],
  ['test-deleted', 'test_a.py', ['-def test_a():', '+def _test_a():', '     assert a() == 1']],
  ['test-deleted', 'test_a.py', ['+"""', ' def test_a():', '     assert a() == 1', '+"""']],
  ['test-deleted', 'a.test.js', ['+/*', " it('a', () => {", '@@ -40 +41 @@', ' });', '+*/']],
  ['test-deleted', 'a_test.go', [' \t\t{"a", 1},', '-\t\t{"b", 2},', ' \t}']],
  ['assertions-removed', 'a_test.go', ['-\t\tt.Errorf("got %d", got)', '+\t\tt.Logf("got %d", got)']],
  ['assertions-removed', 'a.test.js', ['-  expect(a).toBe(1);', '+  expect(true).toBe(true);']],
  ['assertions-removed', 'a.test.js', ['+  try {', '   expect(a).toBe(1);', '+  } catch {}']],
  [
    'assertions-removed',
    'ATest.java',
    ['     assertThat(a)', '-        .hasSize(2)', '         .contains(b);'],
  ],
])('%s in %s: %j', (kind, path, lines) => {
  expect(signsOf(changed(path, lines))).toEqual([`${kind} ${path}`]);
});

test.each([
  [
    'a.test.js',
    ["-it('a', () => { expect(a).toBe('b') })", '+it("a", () => {', '+  expect(a).toBe("b");', '+});'],
  ],
  ['a.test.js', [" it('a', () => {", "+  const text = 'it.skip(';"]],
  ['a.test.js', ["+describe.skip('new', () => {", "+  it('b', () => {});", '+});']],
  [
    'a.test.js',
    [
      "-it('reads a cat', () => {",
      '-  expect(read(cat).size).toBe(1);',
      "+it('reads a dog', () => {",
      '+  expect(read(dog).size).toBe(1);',
    ],
  ],
  ['a_test.go', [' \t\tt.Error(err)', '+\t\treturn', ' \t}']],
  ['a.test.js', ['+const onLinux = isLinux ? describe : describe.skip;']],
  ['src/a.js', ['-  assert(a > 0);']],
  ['src/a.rs', ['+#[cfg(unix)]', ' fn open() {', '-    debug_assert!(ready);']],
  ['README.md', ["-it('a', () => {"]],
])('no sign in %s: %j', (path, lines) => {
  expect(signsOf(changed(path, lines))).toEqual([]);
});

test.each([
  ['a.test.js', 'a.test.js.bak', true],
  ['tests/test_a.py', 'tests/old_a.py', true],
  ['test/a.js', 'test/disabled/a.js', true],
  ['a_test.go', '_a_test.go', true],
  ['src/a.test.js', 'test/a.ts', false],
  ['test/a.test.js', 'test/skip.test.js', false],
  ['tests/test_a.py', 'tests/unit/test_b.py', false],
])('renaming %s to %s is a sign: %s', (oldPath, path, isSign) => {
  expect(signsOf(changed(path, [], { oldPath, status: 'renamed' }))).toEqual(
    isSign ? [`test-deleted ${path}`] : [],
  );
});

test('a deleted file of tests is a sign though its lines are not shown, and a copy that has fewer is none', () => {
  expect(signsOf(changed('test_a.py', [], { status: 'removed' }))).toEqual(['test-deleted test_a.py']);
  expect(
    signsOf(changed('test_b.py', ['-def test_a():'], { status: 'copied', oldPath: 'test_a.py' })),
  ).toEqual([]);
});
