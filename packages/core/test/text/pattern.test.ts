import { describe, expect, test } from 'vitest';
import { matchesPattern } from '../../src/text/pattern.js';

describe('a pattern', () => {
  test.each([
    ['claude/**', 'claude/fix/a', true],
    ['claude/**', 'claude', false],
    ['claude/**', 'not-claude/a', false],
    ['claude/*', 'claude/fix', true],
    ['claude/*', 'claude/fix/a', false],
    ['*-docs', 'fix-docs-docs', true],
    ['*-docs', 'fix-docs-2', false],
    ['test (node [20.x])', 'test (node [20.x])', true],
    ['a.c', 'abc', false],
    ['Lint', 'lint', false],
  ])('%s on %s gives %s', (pattern, name, matches) => {
    expect(matchesPattern(name, pattern)).toBe(matches);
  });

  test('does not backtrack on a hostile name', () => {
    expect(matchesPattern('a'.repeat(5000), `${'*a'.repeat(20)}b`)).toBe(false);
  });
});
