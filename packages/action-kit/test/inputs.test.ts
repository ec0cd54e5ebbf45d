import { expect, test } from '@jest/globals';
import * as read from '../src/inputs.js';
import { step } from './step.js';

test('an empty input is an absent one', () => {
  step({ x: ' \n', commas: ' , ' });
  const readers = [read.textInput, read.listInput, read.integerInput, read.secretInput];
  for (const reader of readers) expect(reader('x')).toBeUndefined();
  expect(read.listInput('commas')).toBeUndefined();
  expect(read.booleanInput('x')).toBe(false);
  expect(() => read.requiredInput('x')).toThrow('The input "x" is required');
});

test('a list splits on commas and lines', () => {
  step({ x: 'a, b\r\n\r\n c \n' });
  expect(read.listInput('x')).toEqual(['a', 'b', 'c']);
});

test('values are read as people write them', () => {
  step({ apply: 'True', off: 'false', mode: 'Goal', 'max-restarts': '0' });
  expect([read.booleanInput('apply'), read.booleanInput('off')]).toEqual([true, false]);
  expect(read.choiceInput('mode', ['goal', 'workflow'])).toBe('goal');
  expect(read.integerInput('max-restarts')).toBe(0);
});

test.each([
  ['yes', () => read.booleanInput('x'), '"true" or "false"'],
  ['1e3', () => read.integerInput('x'), 'a whole number, 0 or more'],
  ['0', () => read.integerInput('x', { min: 1 }), 'a whole number, 1 or more'],
  ['4', () => read.integerInput('x', { min: 1, max: 3 }), 'a whole number from 1 to 3'],
])('%s is refused, naming the input and what it takes', (x, reader, expected) => {
  step({ x });
  expect(reader).toThrow(`The input "x" is "${x}", but must be ${expected}.`);
});
