import { expect, test } from 'vitest';
import { askForBlock, faultsOfAnswer } from '../../src/formats/checked-blocks.js';
import { readPlan, writePlan } from '../../src/formats/plan.js';
import { readSteps, STEPS_BLOCK } from '../../src/formats/steps.js';
import { whole } from '../../src/github/client/failure.js';
import { quote } from '../../src/text/quote.js';
import { BOT, byBot } from '../compatibility/stored.js';
import { answerWith } from '../poll/plans/builders.js';

const step = (id: string, more: object = {}) => ({ id, title: 'Title', body: 'Body', ...more });
const many = (length: number, more?: object) => Array.from({ length }, (_, index) => step(`s${index}`, more));

test.each([
  ['steps is empty', []],
  ['steps has more than 20 entries', many(21)],
  ['steps[0].body has more than 2000 characters', [step('a', { body: 'x'.repeat(2001) })]],
  ['steps[0].title is missing', [{ id: 'a', body: 'Body' }]],
  ['steps[0].body has nothing visible', [step('a', { body: '\u200b' })]],
  ['steps[0] must be an object with no fields but', [step('a', { needs: [] })]],
  ['steps[1].id is also that of steps[0]', [step('a'), step('a')]],
  ["steps[0].after[0] is no step's id", [step('a', { after: ['b'] })]],
  ['circle, so that steps[0] could', [step('a', { after: ['a'] })]],
  [
    'circle, so that steps[1] and steps[2] could',
    [step('a'), step('b', { after: ['c'] }), step('c', { after: ['b'] })],
  ],
  ['that fit in a comment', many(20, { body: '@'.repeat(2000) })],
])('a plan is refused where %s', (cause, steps) => {
  expect(readSteps(answerWith(steps))).toEqual({ known: false, cause: expect.stringContaining(cause) });
});

test('what is posted reads back the same, with nothing out of sight', () => {
  const body = `Seen${' '.repeat(300)}un\u{e0100}seen ${'word '.repeat(100)}\r\n\t\`\`\`\`\`js`;
  const steps = whole(
    readSteps(answerWith([step('a', { title: '1. \\* &lt; <b> $x_', body, after: ['b', 'b'] }), step('b')])),
  );

  expect(steps[1]).toMatchObject({ title: '1. \\* &lt; <b> $x_', after: [1] });
  expect(steps[1].body).toMatch(/^Seen *\nunseen word/);
  expect(steps[1].body).not.toMatch(/.{101}/);
  expect(readPlan(byBot(writePlan(steps)), BOT)?.steps).toEqual(steps);
});

test('only the task itself asks for a check of the answer', () => {
  const task = askForBlock(STEPS_BLOCK);

  expect(faultsOfAnswer(task, 'Done.')).toEqual(['The answer has no whole agent-board-steps block.']);
  expect(faultsOfAnswer(task, answerWith([step('a')]))).toEqual([]);
  expect(faultsOfAnswer(quote('issue', task), 'Done.')).toEqual([]);
});
