import { expect, test } from 'vitest';
import { SUPERVISOR_NOTE } from '../../../src/formats/answer-blocks.js';
import { outsideInput } from '../../../src/runs/rules/collaborator-input.js';
import { comment } from '../../pulls/rules/builders.js';
import { issue } from '../../supervisor/requests/rules/builders.js';

const WRITER = { login: 'operator', canWrite: true };

test.each([
  ['acme-bot', 'eve', 'eve'],
  ['acme-bot', null, 'a deleted account'],
  ['acme-bot', 'acme-bot', 'acme-bot'],
  ['acme[bot]', 'other[bot]', 'other[bot]'],
  ['acme[bot]', 'acme[bot]', undefined],
])('where the bot is %s and %s cannot write, the outsider is %s', (bot, login, outsider) => {
  const contributors = [WRITER, { login, canWrite: false }];
  expect(outsideInput({ issue: issue(), comments: [], contributors }, bot)).toBe(
    outsider && `${outsider} wrote or edited its text and is no user with write access`,
  );
});

test("the supervisor's words are outside input, though the bot posted them", () => {
  expect(
    outsideInput(
      { issue: issue(), comments: [comment(SUPERVISOR_NOTE)], contributors: [WRITER] },
      'acme-bot',
    ),
  ).toBe('it holds a supervisor note');
});
