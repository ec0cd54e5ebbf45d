import { expect, test } from 'vitest';
import { readNoteText, unfinishedLine } from '../../src/formats/run.js';

const noteWith = (line: string): string =>
  `The agent changed nothing.\n\n${line}\n\nMore.\n\nRun: https://example.com/1`;

test.each([
  ['decision: Green or *blue*?', 'The agent asks: Green or \\*blue\\*?', 'Green or *blue*?'],
  ['Decision - green or blue.', 'The agent asks: green or blue.', 'green or blue'],
  ['Which port?', 'The agent asks: Which port?', 'Which port?'],
  ['prerequisite: no database', 'The agent did not finish (blocked): prerequisite: no database', undefined],
])('an agent that is blocked by "%s" is quoted once, and read back', (said, line, question) => {
  expect(unfinishedLine({ outcome: 'blocked', reason: `The agent is blocked: ${said}` })).toBe(line);
  expect(readNoteText(noteWith(line))).toMatchObject({ question, blocked: expect.any(String) });
});

test("the release's note of a question is still one", () => {
  const line = 'The agent did not finish (blocked): The agent is blocked: decision: Green or blue?';
  expect(readNoteText(noteWith(line))).toMatchObject({
    question: 'Green or blue?',
    blocked: 'Green or blue?',
  });
});

test('a run that is not blocked asks nothing', () => {
  const line = unfinishedLine({ outcome: 'gave-up', reason: 'Is it over?' });
  expect(readNoteText(noteWith(line))).toMatchObject({ question: undefined, blocked: undefined });
});
