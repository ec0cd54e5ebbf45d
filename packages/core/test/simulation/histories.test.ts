/** The first histories of the soak. `npm run test:histories` plays some 300, and `npm run soak` 10,000. */
import { expect, test } from 'vitest';
import { describeFailure, FAMILIES, trial, type Family } from './trial.js';

/** A history of `delivery` starts git, which is slow. */
const QUICK_FAMILIES = Object.keys(FAMILIES).filter((family) => family !== 'delivery') as Family[];
/** Shrinking a failure takes far longer than finding it. */
const TIMEOUT = 10 * 60_000;

test.each(QUICK_FAMILIES)(
  'the family "%s" keeps the promises in its first five histories',
  async (family) => {
    for (const seed of [1, 2, 3, 4, 5]) {
      const { failure } = await trial(family, seed);
      expect(failure && describeFailure(family, seed, failure)).toBeUndefined();
    }
  },
  TIMEOUT,
);

test.each(QUICK_FAMILIES)('the family "%s" gives the same history for a seed each time', async (family) => {
  for (const seed of [1, 2, 3]) expect(await trial(family, seed)).toEqual(await trial(family, seed));
});
