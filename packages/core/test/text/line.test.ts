import { expect, test } from 'vitest';
import { cut, listed, oneLine, plural, tail, unixLines } from '../../src/text/line.js';
import { inertLine, inertLines } from '../../src/text/terminal.js';
import { FAKE_TOKEN } from './hostile.js';

test('a line loses its breaks, colour, links and hidden characters, and keeps its words', () => {
  expect(oneLine(' \x1b[1;31mred\x1b[0m\r\n\tand\u2028\u202eflipped\0\u{e0041} ')).toBe('red and flipped');
  expect(oneLine('\x1b]8;;https://example.com\x07here\x1b]8;;\x07')).toBe('here');
  expect(oneLine('naïve 日本語 👩‍💻')).toBe('naïve 日本語 👩‍💻');
});

test('a text that fits is not cut, counting characters and not code units', () => {
  expect(cut('😀'.repeat(10), 10)).toBe('😀'.repeat(10));
  expect(tail('😀'.repeat(10), 10)).toBe('😀'.repeat(10));
});

test('a longer text says where it was cut, within the limit', () => {
  expect(cut('abcdefghijk', 10)).toBe('abcd [cut]');
  expect(tail('abcdefghijk', 10)).toBe('[cut] hijk');
  expect(cut('😀'.repeat(11), 10)).toBe('😀😀😀😀 [cut]');
});

test.each([
  [1, 'check', '1 check'],
  [0, 'check', '0 checks'],
  [2, 'repository', '2 repositories'],
  [2, 'day', '2 days'],
  [2, 'branch', '2 branches'],
])('%i of %s is "%s"', (count, word, expected) => {
  expect(plural(count, word)).toBe(expected);
});

test('a list reads as a sentence, and counts what it leaves out', () => {
  expect(listed([])).toBe('');
  expect(listed(['a'])).toBe('a');
  expect(listed(['a', 'b', 'c'], 3)).toBe('a, b and c');
  expect(listed(['a', 'b', 'c', 'd', 'e'], 2)).toBe('a, b and 3 more');
});

test('Windows line ends become line feeds', () => {
  expect(unixLines('a\r\nb\n')).toBe('a\nb\n');
});

test.each([
  ['::error::x', ': :error::x'],
  ['  ::add-mask::x', '  : :add-mask::x'],
  [':\u200b:error::x', ': :error::x'],
  ['title ##[group]x', 'title ## [group]x'],
  ['#\x1b[0m#[group]', '## [group]'],
  ['ok\n::error::x', 'ok ::error::x'],
  ['  std::vector', '  std::vector'],
  [`token ${FAKE_TOKEN}`, 'token [redacted]'],
])('the log shows hostile line %# inert', (text, shown) => {
  expect(inertLine(text)).toBe(shown);
});

test('several lines stay several, each of them inert', () => {
  expect(inertLines('ok\r::error::x')).toBe('ok\n: :error::x');
});
