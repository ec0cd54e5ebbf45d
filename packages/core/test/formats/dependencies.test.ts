import { expect, test } from 'vitest';
import { dependenciesIn } from '../../src/formats/dependencies.js';
import { itemRef } from '../../src/model/item.js';

const named = (body: string) =>
  dependenciesIn(body, 'acme/app').map(itemRef).join(' ').replaceAll('acme/app', '');

test.each([
  ['Depends on #4', '#4'],
  ['\ufeffdepends on: #4.\r\nBLOCKED BY #5\r\n', '#4 #5'],
  ['Depends on #4, #5 and acme/lib#7', '#4 #5 acme/lib#7'],
  ['Depends on #4/#5 & #4', '#4 #5'],
  ['Depends-On: GH-4', '#4'],
  ['Depends\u00a0on\u00a0#4', '#4'],
  ['- [ ] Blocked by #4\n  - [x] blocked on #5\n1. Depends upon #6', '#4 #5 #6'],
  ['**Blocked by:** #4', '#4'],
  ['_Depends on #4_', '#4'],
  ['⛔ Blocked by `#4`', '#4'],
  [':warning: Note: this issue is blocked by PR#4', '#4'],
  ['Add the parser. This depends on #4 (the lexer) and #5. See #9.', '#4 #5'],
  ['Part of #1 | Depends on #4', '#4'],
  ['Depends on the lexer (#4), see also #9', '#4'],
  ['Depends on #4, blocks #9', '#4'],
  ['Depends on lib#7', 'acme/lib#7'],
  ['Blocked by https://github.com/acme/not-yet/pull/12#issuecomment-3', 'acme/not-yet#12'],
  ['Blocked by [#7](https://git.example.com/acme/lib/issues/7)', 'acme/lib#7'],
  ['## Depends on\n\n- #4\n- the lexer, #5\n\n## Notes\n\n- #9', '#4 #5'],
  ['Blocked by:\n\n- #4\n\n- #5\n\nSee:\n- #9', '#4 #5'],
  ['### Blocked by\n\n#4, #5\n\n### Steps\n\n#9', '#4 #5'],
  ['## Dependencies\n- #4', '#4'],
  ['Blockers: #4', '#4'],
  ['Depends on ~~#9~~ #4 <!-- or #8 -->', '#4'],
])('%j names %s', (body, blockers) => {
  expect(named(body)).toBe(blockers);
});

test.each([
  'No longer depends on #4',
  'Not blocked by #4',
  '#9 depends on #4',
  'Unblocked by #4',
  'Blocks #4',
  'Dependencies were updated in #4',
  '~~Depends on #4~~',
  '> Depends on #4',
  '```\nDepends on #4\n```',
  '`Depends on #4` is how you write it',
  '<!--\nDepends on #4\n-->',
  '### Blocked by\n\n_No response_\n\n- #4',
  'Blocked by: none, but see #4',
  'Depends on the weather. #4 is about rain.',
  'Depends on #4th',
])('%j names none', (body) => {
  expect(named(body)).toBe('');
});
