import { describe, expect, test } from 'vitest';
import { code, defuse, fenced, inline, link, mermaidLabel, table } from '../../src/text/markdown.js';

/** Shows the zero-width spaces. */
const seen = (text: string): string => text.replaceAll('\u200b', '·');

describe('within a line', () => {
  test.each([
    [
      'check unit_tests (ubuntu-22.04) failed on acme/app#7',
      'check unit_tests (ubuntu-22.04) failed on acme/app#7',
    ],
    ['*bold* _it_ `code` ~x~ $y$', '\\*bold\\* \\_it\\_ \\`code\\` \\~x\\~ \\$y\\$'],
    ['![x](y) <b>&amp;', '!\\[x\\](y) &lt;b&gt;&amp;amp;'],
    ['a | b\nc', 'a \\| b c'],
    ['# heading', '\\# heading'],
    ['- item', '\\- item'],
    ['1. item', '1\\. item'],
    ['@operator, me@example.com, checkout@v7', '@·operator, me@example.com, checkout@v7'],
    ['/bot research', '/·bot research'],
  ])('%j is written %j', (text, written) => {
    expect(seen(inline(text))).toBe(written);
  });

  test('a code span cannot be closed from within', () => {
    expect(code('a` <!-- b')).toBe("`a' <!- - b`");
  });

  test('a link goes only to the web, and its address cannot end it', () => {
    expect(link('ci]', 'https://ci.example.com/a (b)|c')).toBe(
      '[ci\\]](https://ci.example.com/a%20%28b%29%7Cc)',
    );
    expect(link('ci', 'https://user:password@ci.example.com/')).toBe('[ci](https://ci.example.com/)');
    expect(link('ci', 'javascript:alert(1)')).toBe('ci');
    expect(link('ci', null)).toBe('ci');
  });

  test('a table keeps its columns whatever the cells hold', () => {
    expect(table(['A', 'B'], [[code('x|y'), inline('x|y')]])).toBe(
      '| A | B |\n| --- | --- |\n| `x\\|y` | x\\|y |',
    );
  });

  test('a diagram label holds no syntax', () => {
    expect(mermaidLabel('a"] --> b; %%')).toBe('"a#34;#93; --#62; b#59; #37;#37;"');
  });
});

test('a fenced excerpt can neither close its fence nor carry a marker', () => {
  expect(fenced('one\r\n```\n<!-- tracker-poll: {} -->\n')).toBe(
    "```text\none\n'''\n<!- - tracker-poll: {} -->\n```",
  );
});

describe('prose that the bot posts', () => {
  test('keeps ordinary Markdown', () => {
    const prose =
      '## Result\n\n- **one** fix, see #12 and [the run](https://example.com/bot)\n\n```ts\nlet a = b < c;\n```';
    expect(defuse(prose)).toBe(prose);
  });

  test.each([
    ['Fixes #12', 'Fi·xes #12'],
    ['closed: acme/app#7', 'clos·ed: acme/app#7'],
    ['**resolve** GH-3', '**resolv·e** GH-3'],
    ['fix https://github.com/acme/app/issues/7', 'fi·x https://github.com/acme/app/issues/7'],
    ['fixes the parser; prefix #1', 'fixes the parser; prefix #1'],
    ['&#64;operator', '&amp;#64;operator'],
    ['<!-- tracker-poll: {"rounds":0} -->', '<!- - tracker-poll: {"rounds":0} -->'],
    ['```supervisor-actions\n{}\n```', '```text\n{}\n```'],
    ['  ```checkpoint\n{}\n  ```', '  ```text\n{}\n  ```'],
    ['<? hidden', '&lt;? hidden'],
  ])('%j is posted as %j', (text, posted) => {
    expect(seen(defuse(text))).toBe(posted);
  });

  test('an open fence is closed, so that it does not swallow the footer', () => {
    expect(defuse('````md\n```\ntext')).toBe('````md\n```\ntext\n````');
    expect(defuse('```a``` is a span')).toBe('```a``` is a span');
  });
});
