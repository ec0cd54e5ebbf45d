import { expect, test } from '@jest/globals';
import { limited } from '../runs/spend/builders.js';

const CALLED = { agents: [{ author: 'Copilot', mention: '@copilot' }] };

test.each<[string, object | undefined, object, RegExp[]]>([
  ['says nothing without spend', undefined, CALLED, []],
  ['passes spend with maxRunsPerDay', { dailyUsd: 20 }, { maxRunsPerDay: 10 }, [/^ok /]],
  ['warns of spend alone', { dailyUsd: 20 }, {}, [/^warn .*without "maxRunsPerDay"/]],
  [
    'warns of rounds by mention',
    { dailyUsd: 20 },
    { maxRunsPerDay: 10, ...CALLED },
    [/^warn Rounds by mention of @copilot are unpriced/],
  ],
])('doctor %s', async (_, spend, keys, expected) => {
  const { findings } = await limited(spend, keys).doctor();

  const lines = findings
    .filter(({ check }) => check === 'spend')
    .map((one) => `${one.status} ${one.message}`);
  expect(lines).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});
