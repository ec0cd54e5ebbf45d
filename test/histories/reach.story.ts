/** Enough of the soak's histories to show that each family still reaches what its promises are about. */
import { describe, expect, test } from 'vitest';
import { describeFailure, trial, type Family } from '../../packages/core/test/simulation/trial.js';

/** One about people takes about three times as long as the others, and one with real git thirty times. */
const HISTORIES: Record<Family, number> = {
  pulls: 100,
  people: 40,
  lanes: 25,
  reviews: 15,
  spend: 100,
  backlog: 40,
  delivery: 3,
};
/** Most histories of a delivery end in a refusal, and these three hold a push. */
const FIRST_SEED: Partial<Record<Family, number>> = { delivery: 6 };

const MUST_REACH: Record<Family, string[]> = {
  pulls: [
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
  ],
  people: [
    'a bot that is an App',
    'a bot that is the operator',
    '/bot fix taken',
    '/bot hold taken',
    'a command refused',
    'a step held by a command not yet taken',
    'a step held by the pause',
    'a feedback round',
    'a round that Apps alone started',
    'a merge on a kept approval',
    'hostile text on the page',
  ],
  lanes: [
    'a merge by a lane',
    "a lane's merge left for a later pass",
    ...['paths', 'per-day', 'threads', 'base-failing'].map((name) => `the lane's condition ${name}`),
  ],
  reviews: ['a blocker round', 'the last of several reviews', 'a crash'],
  spend: [
    'a run refused at compose for spend',
    'a round held by dailyUsd',
    'a round held by weeklyUsd',
    'a stop at perItemUsd',
    'a model started by hand',
    'a model started by a re-run',
    "the supervisor's agent started",
    'a model started on the last room of a limit',
    'a model started beside a run with no note',
    'a model started once charges had left a window',
    'a walled round started again',
    'two checks at once',
  ],
  backlog: [
    'a start, where the bot is an App',
    'a start, where the bot is the operator',
    'a start on /bot implement',
    "an issue's task without a non-writer's later words",
    'the rule blocked',
    'the rule voided',
    'rest',
  ],
  delivery: ["a person's commit kept by a rebase", 'undelivered work named in a comment'],
};

describe.each(Object.keys(MUST_REACH) as Family[])('the family "%s"', (family) => {
  test(`keeps the promises in ${HISTORIES[family]} or more seeded histories, which reach what the promises are about`, async () => {
    const reached = new Set<string>();
    // A case that one history in 25 reaches can be missing from the first hundred by chance.
    const most = () => HISTORIES[family] * (MUST_REACH[family].every((what) => reached.has(what)) ? 1 : 3);
    const first = FIRST_SEED[family] ?? 1;
    for (let seed = first; seed < first + most(); seed++) {
      const { findings, failure } = await trial(family, seed);
      if (failure) throw new Error(describeFailure(family, seed, failure));
      findings.reached.forEach((what) => reached.add(what));
    }
    expect([...reached]).toEqual(expect.arrayContaining(MUST_REACH[family]));
  });
});
