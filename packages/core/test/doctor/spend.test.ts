import { expect, test } from 'vitest';
import { limited, PRICED } from '../runs/spend/builders.js';

const CALLED = { agents: [{ author: 'Copilot', mention: '@copilot' }] };

const CAPPED = { small: { ...PRICED.small, weeklyUsd: 20 } };

test.each<[string, object | undefined, object, RegExp[], object]>([
  ['says nothing without spend', undefined, CALLED, [], PRICED],
  ['passes spend with maxRunsPerDay', { dailyUsd: 20 }, { maxRunsPerDay: 10 }, [/^ok /], PRICED],
  ['warns of spend alone', { dailyUsd: 20 }, {}, [/^warn .*without "maxRunsPerDay"/], PRICED],
  [
    'warns of rounds by mention',
    { dailyUsd: 20 },
    { maxRunsPerDay: 10, ...CALLED },
    [/^warn Rounds by mention of @copilot are unpriced/],
    PRICED,
  ],
  ['passes a paced pool', undefined, { pace: {} }, [], CAPPED],
  [
    "warns of a pool's weeklyUsd with no pace",
    undefined,
    {},
    [/^warn The "weeklyUsd" of small holds nothing/],
    CAPPED,
  ],
  ['warns of pace with no weeklyUsd', undefined, { pace: {} }, [/^warn .*no pool is paced/], PRICED],
])('doctor %s', async (_, spend, keys, expected, pools) => {
  const { findings } = await limited(spend, keys, pools).doctor();

  const lines = findings
    .filter(({ check }) => check === 'spend')
    .map((one) => `${one.status} ${one.message}`);
  expect(lines).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});
