import { choice, list, onOrOff, text, wholeNumber } from '@agent-board/core/formats/options';
import { expect, test } from 'vitest';
import { readInputs, secret } from '../src/inputs.js';
import { step } from './step.js';

test('an empty input is an absent one', () => {
  step({ x: ' \n', commas: ' , ' });
  for (const type of [text, list(), wholeNumber(0), onOrOff, secret]) {
    expect(readInputs({ x: type.optional() }).x).toBeUndefined();
    expect(() => readInputs({ x: type })).toThrow('The input "x" is required');
  }
  expect(readInputs({ commas: list() }).commas).toBeUndefined();
});

test('values are read as people write them', () => {
  step({ apply: 'True', off: 'false', mode: 'Goal', 'max-restarts': '0', follow: 'a, b\r\n\r\n c \n' });
  const mode = choice(['goal', 'workflow']);
  expect(
    readInputs({ apply: onOrOff, off: onOrOff, mode, maxRestarts: wholeNumber(0), follow: list() }),
  ).toEqual({
    apply: true,
    off: false,
    mode: 'goal',
    maxRestarts: 0,
    follow: ['a', 'b', 'c'],
  });
});

test.each([
  ['yes', onOrOff, '"true" or "false"'],
  ['1e3', wholeNumber(0), 'a whole number, 0 or more'],
  ['0', wholeNumber(1), 'a whole number, 1 or more'],
  ['9'.repeat(20), wholeNumber(1), 'a whole number, 1 or more'],
])('%s is refused, naming the input and what it takes', (value, maxWrites, expected) => {
  step({ 'max-writes': value });
  expect(() => readInputs({ maxWrites })).toThrow(
    `The input "max-writes" is "${value}", but must be ${expected}.`,
  );
});

test('every fault is reported at once, and a secret is masked all the same', () => {
  const seen = step({ item: 'x', token: 'the-token' });
  expect(() => readInputs({ item: wholeNumber(1), repo: text, token: secret })).toThrow(
    /"item" is "x".*\n.*"repo" is required/,
  );
  expect(seen.log()).toContain('::add-mask::the-token');
});
