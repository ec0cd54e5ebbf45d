import { expect, test } from 'vitest';
import { findFence, withoutFences } from '../../src/text/fence.js';

test('a block is found among prose and other blocks, with Windows line ends and trailing blanks', () => {
  const text = 'Hello\r\n```sh\r\nls\r\n```\r\n```json \t\r\n{\r\n}\r\n``` \r\nBye';
  expect(findFence(text, 'json')).toEqual({ found: 'one', content: '{\n}' });
  expect(withoutFences(text, 'json')).toBe('Hello\n```sh\nls\n```\nBye');
});

test.each([
  ['indented', ' ```json\n{}\n```', 'none'],
  ['in another letter case', '```JSON\n{}\n```', 'none'],
  ['with a longer info string', '```jsonc\n{}\n```', 'none'],
  ['never closed', '```json\n{}\n ```', 'unclosed'],
  ['given twice', '```json\n1\n```\n```json\n2\n```', 'several'],
  ['opened again before it closes', '```json\n1\n```json\n2\n```', 'several'],
])('a block that is %s', (_how, text, found) => {
  expect(findFence(text, 'json')).toEqual({ found });
});
