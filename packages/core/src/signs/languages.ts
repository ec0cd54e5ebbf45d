/** How each language writes its tests. The patterns of code see a trimmed line with no comment and empty strings. */
import { commentSyntax, MAX_WIDTH, type CommentSyntax } from './hunks.js';

export interface Language {
  files: RegExp;
  /** The files that its test runners pick up unasked. */
  collected: RegExp;
  /** Whether any of its files may hold tests. */
  inline?: true;
  comments: CommentSyntax;
  /** A line that belongs to the declaration below it. */
  annotation?: RegExp;
  /** An annotation that makes a test of a function. */
  testAnnotation?: RegExp;
  /** Opens a test. The group `name` names it, or else the line's first string does. */
  test: RegExp;
  /** Opens a group of tests, or a function. It is named in the same way. */
  scope: RegExp;
  /** Keeps what it is in from running, or from failing. */
  skip: RegExp;
  /** Keeps all other tests from running. */
  focus?: RegExp;
  assertion: RegExp;
  /** An assertion that almost any value passes. */
  weak: RegExp;
  /** Catches whatever is thrown, a failed assertion too. */
  catchAll?: RegExp;
  /** A comment or an attribute that silences a linter, a type checker or coverage. */
  suppression: RegExp;
}

const SLASHES = commentSyntax(/\/\/.*|\/\*.*?\*\//, ['/*', '*/']);

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'));
}

const LANGUAGES: Record<string, Language> = {
  javascript: {
    files: /\.([cm]?[jt]s|[jt]sx)$/,
    collected:
      /(^|[/._-])(test|spec|cy|e2e|tst|test-d)\.\w+$|(^|\/)(tests?|specs?|__tests__|test-d)\/|(^|\/)test[-_]/,
    comments: SLASHES,
    test: /^(await |return )?((t|Deno|QUnit)\.test|[xf]?(it|test|specify))(?!\.(describe|step|use|extend|before|after|set|slow))(\.\w+)*\s*(\((?!\)|\w+ [=!]==)|`|<)/,
    scope:
      /^(await )?([xf]?(describe|context|suite)|test\.describe)(\.\w+)*\s*[(`]|^(export )?(async )?function\*? (?<name>\w+)/,
    skip: anyOf(
      /\b(it|test|specify|describe|context|suite|t|this|ctx|QUnit)(\.\w+)*\.(skip|skipIf|runIf|todo|fixme|failing|fails|ignore)[.()`]/,
      /^x(it|test|specify|describe|context)\b|^(pending|skip)\(|^test\.fail\(/,
      /"", *\{.*\b(skip|todo): (?!false)|^(skip|todo|ignore): (true|"")/,
    ),
    focus:
      /^(await )?(it|test|specify|describe|context|suite|t)(\.\w+)*\.only\b|^f(it|describe)\(|"", *\{.*\bonly: true/,
    assertion: anyOf(
      /\b(expect(?!\.(any|objectC|arrayC|string|closeTo|extend))|assert)\w*(\.\w+)*\s*[(<]|\.should\b|\bshould[.(]/,
      /\bt\.(is|not|ok|notOk|true|false|truthy|falsy|same|like|error|fail|regex|snapshot|\w*([eE]qual|Same|[mM]atch|[tT]hrow|[rR]eject|has)\w*)\(/,
      /^((deep|not|strict)\w*Equal|equal|ok|throws|rejects)\(/,
    ),
    weak: /\.(toBe(Defined|Truthy|Falsy)|not\.(toBe(Null|Undefined)|toThrow))\(|\b(assert|(t|assert)\.(ok|truthy))\([\w.]+\)|\.(exist|be\.ok)\b|expect\.anything|toBeGreaterThanOrEqual\(0\)/,
    catchAll: /\bcatch\b/,
    suppression:
      /eslint-disable|biome-ignore|oxlint-disable|@ts-(ignore|nocheck|expect-error)|(istanbul|[cv]8) ignore/,
  },
  python: {
    files: /\.py$/,
    collected: /(^|\/)(test\w*|\w+_tests?)\.py$/,
    comments: commentSyntax(/#.*/, ['"""', '"""'], ["'''", "'''"]),
    annotation: /^@/,
    test: /^(async )?def (?<name>test\w*)/,
    scope: /^(async def|def|class) (?<name>\w+)/,
    skip: anyOf(
      /^@[\w.]*(skip|xfail|expectedFailure|flaky)|(^pytestmark\b|marks=|add_marker\(|^pytest\.mark\.).*(skip|xfail)/,
      /\bpytest\.(skip|xfail|importorskip)\(|\.skipTest\(|\braise [\w.]*SkipTest|^__test__ = False/,
    ),
    assertion:
      /^assert\b|\b_?assert\w*\(|\b(pytest\.)?(raises|warns|deprecated_call)\(|\b(self|pytest)\.fail\w*\(|^raise AssertionError|^(self\.)?_?(check|verify|expect)\w*\(/,
    weak: /^assert [\w.]+( is not None)?(,|$)|^assert .* is not None$|^assert isinstance|>= 0$|assertIs(NotNone|Instance)\(|assertTrue\([\w.]+\)|assert_called\(|[rR]aises\(Exception\)/,
    catchAll: /^except(:|.*\b(AssertionError|(Base)?Exception)\b)|suppress\((AssertionError|Exception)/,
    suppression:
      /\bnoqa\b|(type|pyright): *ignore|mypy: *(ignore|disable)|pylint: *(disable|skip)|pragma: *no cover/,
  },
  go: {
    files: /\.go$/,
    collected: /(^|\/)[^_./][^/]*_test\.go$/,
    // A build constraint is written as a comment, and is none.
    comments: commentSyntax(/\/\/(?!go:build| \+build).*|\/\*.*?\*\//, ['/*', '*/']),
    test: /^func (\([^)]*\) )?(?<name>(Test(?!Main\()|Fuzz|Example)\w*)\(|^(t|s|suite)\.Run\(|^[FPX]?(It|Specify|Entry)\(/,
    scope: /^func (\([^)]*\) )?(?<name>\w+)|^[FPX]?(Describe|Context|When)\(/,
    skip: /\b(\w|tb|tt|T\(\))\.Skip(f|Now)?\(|^(\w+\.)?[sS]kip\w*\((t\b|"")|^\/\/(go:build| \+build)|^[PX](It|Describe|Context|When|Entry)\(|^skip: +true/,
    focus: /^F(It|Describe|Context|When|Entry)\(/,
    assertion: anyOf(
      /\b(t|tb|tt|T\(\))\.(Error|Fatal|Fail)(f|Now)?\(|\b(assert|require|is|qt)\.(?!New\b)[A-Z]\w*\(|\b(Expect|Eventually)\(/,
      /^(\w+\.)?(assert|check|expect|verify|require|Assert|Check)\w*\(|^[\w.]+\(t, |^(a|r|s|suite)\.(Require|Equal|True|False|Nil|NoError|Not[A-Z]|Error(Is|As|Contains|\(err)|Len\(\w|Contains)/,
    ),
    weak: /\.(NotNil|NotEmpty|NotZero|NotPanics)\(/,
    suppression: /\bnolint\b|lint:(file-)?ignore|#nosec/,
  },
  rust: {
    files: /\.rs$/,
    collected: /(^|\/)tests\/.*\.rs$/,
    inline: true,
    comments: SLASHES,
    annotation: /^#\[/,
    testAnnotation: /^#\[(\w+::)*(\w+_test|test|rstest|test_case|quickcheck)\b/,
    test: /^\w*test\w*! ?[({] ?(?<name>\w+),/,
    scope: /^(pub(\(\w+\))? )?(async |unsafe |const )*(fn|mod) (?<name>\$?\w+)/,
    skip: /^#\[(ignore|should_panic\]|cfg_attr\(.*\bignore\b)|^#!?\[cfg\((?!test\))/,
    assertion: /\b(?!debug_)\w*assert\w*!|(\.|^)assert\w*\(/,
    weak: /^assert!\(.*\.is_(ok|some|err)\(\)\)|^assert!\(!.*\.is_empty\(\)\)/,
    suppression: /^#!?\[(allow|expect)\(|^#\[coverage\(off/,
  },
  java: {
    files: /\.java$/,
    collected: /(^|\/)(Test\w*|\w+(Tests?|TestCase|IT|ITCase))\.java$/,
    comments: SLASHES,
    annotation: /^@(?!.*\bvoid )/,
    testAnnotation:
      /^@([\w.]+\.)?(Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Property|Theory)\b/,
    test: /^(?=public void test|@Test\b).*?\bvoid (?<name>\w+)\(/,
    scope: /^(?!return|new|else|throw)(\w+ )*(class|[\w.]+(<.*>)?(\[\])?) (?<name>\w+)(\(| [{ei])/,
    skip: /(^|@Test )@([\w.]+\.)?(Disabled|Ignore|Enabled(If|On|For))|\benabled ?= ?false\)|\b(assume(True|False|That|NotNull)|assumingThat|Assumptions\.abort)\(|new SkipException/,
    assertion: /\b(assert\w*|verify\w*|fail|andExpect\w*|expectThrows)\(|^assert |^check\w*\(/,
    weak: /\b(assertNotNull|assertDoesNotThrow)\(|\.isNot(Null|Empty)\(\);|assertThrows\((Exception|Throwable)\.class/,
    catchAll: /\bcatch \(.*\b(Assertion\w*Error|Throwable|Error|Exception)\b/,
    suppression: /^@SuppressWarnings|CHECKSTYLE.?OFF|NOPMD|NOSONAR/,
  },
  ruby: {
    files: /\.rb$/,
    collected: /(_spec|_test|(^|\/)(test|spec)_(?!helper)\w+)\.rb$/,
    comments: commentSyntax(/#(?!\{).*/, ['=begin', '=end']),
    test: /^[xf]?(it|its|specify|example|scenario|test|should|it_behaves_like|include_examples)\b ?(\(|""|\{|do\b|:)|^def (?<name>test_\w+)/,
    scope:
      /^(RSpec\.)?[xf]?(describe|context|feature|shared_examples\w*)\b|^(def|class|module) (?<name>[\w.:]+)/,
    skip: /^(RSpec\.)?x(it|specify|example|scenario|describe|context|feature)\b|(^|\{ )(skip|pending|omit)(\(| [^=]|$)|, (:(skip|pending)\b|(skip|pending|if|unless): ).*\bdo$/,
    focus: /^f(it|describe|context)\b|, (:focus\b|focus: true)/,
    assertion:
      /\b(expect|expect_any_instance_of) ?[({]|\bis_expected\b|\b(assert|refute|flunk)(_\w+)?\b|\.(must|wont)_\w+|\.should(_\w+)?\b/,
    weak: /\bto be_(truthy|present)\b|\b(not_to|to_not) (be_nil|raise_error)|\b(refute_nil|assert_not_nil|wont_be_nil)\b|^assert [\w.@]+$/,
    catchAll: /^rescue( =>|$|.*\b(Exception|StandardError|Assertion|ExpectationNotMetError)\b)/,
    suppression: /(rubocop|standard):(disable|todo)|:nocov:/,
  },
};

export function languageOf(path: string): Language | undefined {
  return Object.values(LANGUAGES).find(({ files }) => files.test(path.slice(-MAX_WIDTH)));
}

const TEST_FOLDER = /(^|\/)(\w*[tT]ests?|specs?|__tests__|e2e|testing)\//;
const SET_ASIDE = /(^|\/)[._]?(disabled|skipped|ignored)\w*\/|\.(disabled|skip|skipped|ignored?|bak)\.\w+$/;

/** Whether a test runner would pick this file up. */
export function isCollected(path: string): boolean {
  const end = path.slice(-MAX_WIDTH);
  return languageOf(end)?.collected.test(end) === true && !SET_ASIDE.test(end);
}

/** Tests, or the code that serves them. */
export function isTestCode(path: string): boolean {
  const end = path.slice(-MAX_WIDTH);
  return (
    languageOf(end)?.collected.test(end) === true || TEST_FOLDER.test(end) || end.endsWith('conftest.py')
  );
}
