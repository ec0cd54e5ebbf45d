/** The first histories of the soak. `npm run soak` plays 10,000. */
import { expect, test } from '@jest/globals';
import { describeFailure, trial } from './play.js';

const HISTORIES = 100;
/** Shrinking a failure takes far longer than finding it. */
const TIMEOUT = 10 * 60_000;

test(
  `the promises hold in ${HISTORIES} seeded histories, which reach what the promises are about`,
  async () => {
    const reached = new Set<string>();
    for (let seed = 1; seed <= HISTORIES; seed++) {
      const { findings, failure } = await trial(seed);
      if (failure) throw new Error(describeFailure(seed, failure));
      findings.reached.forEach((what) => reached.add(what));
    }
    expect([...reached]).toEqual(
      expect.arrayContaining([
        'a merge',
        'a stop',
        'a crash',
        'the last round that a cap allows',
        'a round after a reset',
        'a claim lost to another pass',
        'a batch refused at a cap',
        'a hold lifted by the executor',
        'a pull request that could not be read',
        'hostile text quoted in a comment',
      ]),
    );
  },
  TIMEOUT,
);

test('a seed gives the same history each time', async () => {
  for (const seed of [1, 2, 3]) expect(await trial(seed)).toEqual(await trial(seed));
});
