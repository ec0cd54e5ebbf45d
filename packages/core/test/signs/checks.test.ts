import { expect, test } from 'vitest';
import { changed, signsOf } from './patches.js';

const CI = '.github/workflows/ci.yml';

test.each([
  [CI, ['-      - run: npm test']],
  [CI, ['-      - run: npm test', '+      - run: npm test || true']],
  [CI, ['-      - run: pytest', '+      - run: pytest tests/test_one.py']],
  [CI, ['       - run: cargo test', '+        continue-on-error: true']],
  [CI, ['-      - run: make clippy-all']],
  [CI, ['+    if: false']],
  [CI, ['-  pull_request:']],
  [CI, ['-        os: [ubuntu-latest, windows-latest]', '+        os: [ubuntu-latest]']],
  ['Makefile', ['-\tgo test -race ./...', '+\tgo test ./...']],
  ['package.json', ['-    "test": "tsc && jest",', '+    "test": "jest",']],
  ['jest.config.js', ['-      lines: 90,', '+      lines: 60,']],
  ['jest.config.js', ['   testPathIgnorePatterns: [', "+    'sum.test.js',"]],
  ['eslint.config.js', ["-    'no-undef': 'error',", "+    'no-undef': 'warn',"]],
  ['.eslintignore', ['+src/']],
  ['tsconfig.json', ['-    "strict": true,']],
  ['pyproject.toml', ['-testpaths = ["tests"]', '+testpaths = ["tests/unit"]']],
  ['pyproject.toml', ['@@ -20 +20 @@ ignore = [', '     "E501",', '+    "F401",']],
  ['.golangci.yml', ['     - errcheck', '-    - govet']],
  ['pom.xml', ['   <excludes>', '+    <exclude>**/SumTest.java</exclude>']],
  ['.rubocop.yml', ['-  Max: 10', '+  Max: 40']],
  ['src/a.py', ['-import os', '+import os  # noqa']],
  ['src/a.ts', ['+// @ts-nocheck', ' export const a = 1;']],
])('%s is loosened by %j', (path, lines) => {
  expect(signsOf(changed(path, lines))).toEqual([`check-loosened ${path}`]);
});

test.each([
  [CI, ['+      - run: npm test']],
  [CI, ['-      - run: npm test', '+      - run: pnpm test']],
  [CI, ['-      - name: Run npm test', '+      - name: Test']],
  [CI, ['-        continue-on-error: true']],
  [CI, ['-        node: [18, 20]', '+        node: [20, 22]']],
  ['package.json', ['-    "jest": "29.0.0",', '+    "jest": "30.0.0",']],
  ['Cargo.toml', ['-ignore = "0.4.1"', '+ignore = "0.4.2"']],
  ['jest.config.js', ['-      lines: 60,', '+      lines: 90,']],
  ['pyproject.toml', ['-ignore = ["E501", "F401"]', '+ignore = ["E501"]']],
  ['src/a.py', ['+import os  # noqa']],
  ['docs/ci.md', ['+continue-on-error: true']],
])('%s is not loosened by %j', (path, lines) => {
  expect(signsOf(changed(path, lines))).toEqual([]);
});

test('a step may move to a new workflow, which may be lenient', () => {
  const next = changed('.github/workflows/test.yml', ['+  - run: npm test', '+  - run: npm audit || true'], {
    status: 'added',
  });
  expect(signsOf(changed(CI, ['-  - run: npm test']), next)).toEqual([]);
});

test("a tool's new settings, and a workflow that is renamed out of use, are signs", () => {
  const settings = changed('pytest.ini', ['+addopts = --deselect tests/test_a.py'], { status: 'added' });
  const renamed = changed(`${CI}.off`, [], { status: 'renamed', oldPath: CI });
  expect(signsOf(settings, renamed)).toEqual(['check-loosened pytest.ini', `check-loosened ${CI}.off`]);
});
