import { describe, expect, test } from 'vitest';
import fc from 'fast-check';
import { Mistake } from '../../src/model/mistake.js';
import { jsonFile, MAX_FILE_BYTES, tomlFile } from '../../src/settings/file.js';
import { nearest } from '../../src/settings/parse.js';

const CLEAN = '{\n  "name": "café",\n  "list": [1, 2]\n}\n';
const read = (content: string | Uint8Array) => jsonFile('a.json', content);
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

describe('a settings file', () => {
  test.each([
    ['a byte-order mark', Buffer.from(`\ufeff${CLEAN}`)],
    ['UTF-16', utf16(`\ufeff${CLEAN}`)],
    ['UTF-16 with no mark', utf16(CLEAN)],
    ['big-endian UTF-16', utf16(`\ufeff${CLEAN}`).swap16()],
    ['big-endian UTF-16 with no mark', utf16(CLEAN).swap16()],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['comments and trailing commas', '{ // ours\n"name": "café", /* too */\n"list": [1, 2,],\n}'],
  ])('saved with %s reads as the clean file, line for line', (_, content) => {
    expect(read(content).data).toEqual({ name: 'café', list: [1, 2] });
    expect(read(content).locate(['list', 1])).toBe('a.json:3: list[1]');
  });

  test.each([
    ['{"a": {"b": 1,\n"b": 2}}', 'a.json:2: a.b: is given twice, first on line 1'],
    ['{"a": 1\n"b": 2}', 'a.json:2: is not JSON at "b": expected a comma'],
    ["{'a': 1}", 'straight double quotes'],
    ['{"a": True}', 'at True: '],
    ['{"a": [1', 'a [ is never closed'],
    ['{} {}', 'text after the end'],
    ['// nothing\n', 'a.json: is empty'],
    ['{"__proto__": {}}', '__proto__: cannot be a key'],
  ])('%j is refused with its cause', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test('may use one key in two objects', () => {
    expect(read('{"a": {"b": 1}, "b": [{"a": 1}, {"a": 2}]}').data).toHaveProperty('b.1.a', 2);
  });

  test('in another encoding is refused, not misread', () => {
    expect(() => read(Buffer.from(CLEAN, 'latin1'))).toThrow('a.json:2: is not UTF-8 text');
  });

  test('is refused past its size or nesting', () => {
    expect(read('{}'.padEnd(MAX_FILE_BYTES)).data).toEqual({});
    expect(() => read('{}'.padEnd(MAX_FILE_BYTES + 1))).toThrow('over 256 KiB');
    expect(() => read('['.repeat(100_000))).toThrow('nested more than 32 deep');
    expect(() => tomlFile('a.toml', `a = ${'['.repeat(100_000)}`)).toThrow(Mistake);
  });

  test('places an absent key at what should hold it', () => {
    expect(read('{\n"a":\n{}}').locate(['a', 'b'])).toBe('a.json:2: a.b');
  });

  test('of any bytes is read or refused, and never crashes the reader', () => {
    const tokens = fc.constantFrom(...'{}[],:="\\\n'.split(''), '"a"', 'a', '1', '//', '/*', '.');
    const content = fc.oneof(
      fc.uint8Array(),
      fc.array(tokens).map((parts) => parts.join('')),
    );
    fc.assert(
      fc.property(content, fc.constantFrom(jsonFile, tomlFile), (given, reader) => {
        try {
          expect(reader('a', given).locate(['a', 0])).toMatch(/^a:\d+: a\[0\]$/);
        } catch (error) {
          expect(error).toBeInstanceOf(Mistake);
        }
      }),
      { numRuns: 500 },
    );
  });
});

test.each([
  ['bto', 'bot'],
  ['merge_queue', 'mergeQueue'],
  ['MergeQeue', 'mergeQueue'],
  ['dispatchRepository', 'dispatchRepo'],
  ['colour', undefined],
])('the key nearest to %s is %s', (typed, meant) => {
  expect(nearest(typed, ['bot', 'board', 'mergeAuthors', 'mergeQueue', 'dispatchRepo'])).toBe(meant);
});
