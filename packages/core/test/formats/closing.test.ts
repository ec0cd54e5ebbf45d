import { expect, test } from 'vitest';
import { closingsIn } from '../../src/formats/closing.js';
import { itemRef } from '../../src/model/item.js';

const closed = (text: string) => closingsIn(text, 'acme/app').map(({ issue }) => itemRef(issue));

test.each([
  'Fixes #9',
  '- fixed #9.',
  '1. [x] CLOSES: #9',
  'This one resolves GH-9, at last',
  '**Fixes** #9',
  'Close acme/app#9',
  'Intro\r\n\r\n> Resolved https://github.com/acme/app/issues/9\r\n',
  'Fixes [the crash](https://ghe.example.com/acme/app/issues/9)',
  'Fixes <https://github.com/acme/app/issues/9>',
  'Fixes #9, and fixes ACME/app#9, as does #10',
  '```\nFixes #8\n```\nFixes #9',
])('%j closes the issue', (text) => {
  expect(closed(text)).toEqual(['acme/app#9']);
});

test.each([
  'See #9',
  'Prefixes #9',
  'Fixes\n#9',
  'Fixes #9a',
  '`Fixes #9`',
  '~~~\nFixes #9',
  '<!--\nFixes #9\n-->',
])('%j closes nothing', (text) => {
  expect(closed(text)).toEqual([]);
});
