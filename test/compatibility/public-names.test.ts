import { expect, test } from 'vitest';
import { currentNames, promisedNames } from '../../scripts/public-names.js';

test('no input, output, secret, command, flag or settings key has disappeared', () => {
  const current = new Set(currentNames());

  expect(promisedNames()).toContain('action-poll input apply');
  expect(promisedNames().filter((name) => !current.has(name))).toEqual([]);
});
