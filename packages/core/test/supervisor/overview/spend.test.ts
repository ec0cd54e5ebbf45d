import { DAY, HOUR } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { since } from '../../../src/formats/since.js';
import { spendBlocks } from '../../../src/supervisor/overview/rules/spend-text.js';
import { BOT, OPERATOR } from '../../cast.js';
import { cost, endedInCompose, limited, ran } from '../../runs/spend/builders.js';
import type { Scene } from '../../scene.js';

const textOf = async (scene: Scene, options = {}, bars = false) =>
  spendBlocks(await scene.spend(options), { bars })
    .flat()
    .join('\n');

describe('what came of the dollars', () => {
  test.each([undefined, { dailyUsd: 50 }])(
    'merged, stopped, closed and open work, with spend %j',
    async (spend) => {
      const scene = limited(spend);
      const issue = scene.app.issue();
      ran(scene, cost(0.5), { on: issue, hoursAgo: 6 });
      ran(scene, cost(3), { on: issue, kind: 'implement', hoursAgo: 5 });
      const merged = scene.open({ body: `Closes #${issue.number}`, ...scene.ago(4) });
      const [other, stopped, closed, open] = [scene.open(), scene.open(), scene.open(), scene.open()];
      for (const on of [merged, other, stopped, stopped, closed, open])
        ran(scene, cost(1), { on, kind: 'fix' });
      merged.merge(OPERATOR);
      other.merge(OPERATOR);
      stopped.label('needs-human');
      closed.close(OPERATOR);

      const { total, groups, unread } = await scene.spend({ by: 'item' });
      expect(total).toMatchObject({ runs: 8, chargedUsd: 9.5, mergedPullRequests: 2, usdPerMerge: 2.5 });
      expect(groups.map(({ key, outcome, chargedUsd }) => [key, outcome, chargedUsd])).toEqual([
        [merged.reference, 'merged', 4],
        [stopped.reference, 'stopped', 2],
        [other.reference, 'merged', 1],
        [closed.reference, 'closed', 1],
        [open.reference, 'open', 1],
        [issue.reference, 'other', 0.5],
      ]);
      expect([unread, scene.writes, scene.warnings]).toEqual([[], [], []]);
    },
  );

  test("each implement run counts towards its own pull request, and never towards a person's", async () => {
    const scene = limited(undefined);
    const issue = scene.app.issue();
    const body = `Closes #${issue.number}`;
    ran(scene, cost(1), { on: issue, kind: 'implement', hoursAgo: 9 });
    scene.open({ body, ...scene.ago(8) }).close(OPERATOR);
    ran(scene, cost(2), { on: issue, kind: 'implement', hoursAgo: 7 });
    scene.open({ body, ...scene.ago(6) });
    ran(scene, cost(4), { on: issue, kind: 'implement', hoursAgo: 5 });
    scene.open({ body, author: 'someone' }).merge(OPERATOR);

    const { total } = await scene.spend();
    expect(total).toMatchObject({
      mergedPullRequests: 0,
      usdPerMerge: null,
      outcomes: { closed: { chargedUsd: 5 }, open: { chargedUsd: 2 } },
    });
  });
});

describe('a cost that is not known whole', () => {
  test('is charged by the budget, and counted apart from what is recorded', async () => {
    const scene = limited(undefined);
    ran(scene, cost(30));
    ran(scene, cost(1, true));
    ran(scene, cost(0, true));
    ran(scene);
    ran(scene, undefined, { outcome: 'failure', jobs: endedInCompose() });

    const { total } = await scene.spend();
    expect(total).toMatchObject({
      runs: 5,
      partialRuns: 1,
      unpricedRuns: 2,
      recordedUsd: 31,
      chargedUsd: 25,
    });
    expect(await textOf(scene)).toContain('$31.00+ recorded, $25.00 charged');
  });

  test('is never zero where no pool has a budget, even beside a run that was free', async () => {
    const scene = limited(undefined, {}, { small: { agent: 'codex' } });
    const on = scene.open();
    ran(scene, cost(0, true), { on, kind: 'fix' });
    ran(scene, undefined, { on, kind: 'fix', outcome: 'failure', jobs: endedInCompose() });
    on.merge(OPERATOR);

    expect((await scene.spend()).total).toMatchObject({
      recordedUsd: null,
      chargedUsd: null,
      usdPerMerge: null,
    });
    expect(await textOf(scene)).not.toContain('$0');
  });

  test('a round by mention is unpriced, and does not lower the dollars for each merge', async () => {
    const scene = limited(undefined, { agents: [{ author: 'coder[bot]', mention: '@coder' }] });
    const called = scene.red({ author: 'coder[bot]', fork: false });
    await scene.poll({ mentionToken: scene.sim.token(OPERATOR) });
    const own = scene.open();
    ran(scene, cost(3), { on: own, kind: 'fix' });
    for (const pr of [called, own]) pr.merge(OPERATOR);

    const { total, groups } = await scene.spend({ by: 'pool' });
    expect(total).toMatchObject({ runs: 2, unpricedRuns: 1, mergedPullRequests: 2, usdPerMerge: 3 });
    expect(groups[1]).toMatchObject({ key: '(by mention)', mentionRounds: 1, chargedUsd: null });
    expect((await scene.later(8 * DAY).spend()).total.runs).toBe(0);
  });

  test("the supervisor's agent counts in full, and its runs that woke none are no runs", async () => {
    const scene = limited(undefined).withAgent({ pool: 'large' });
    scene.supervisorRun('supervisor / agent / agent');
    scene.supervisorRun('supervisor / check').job('supervisor / agent', 'skipped');

    const { groups } = await scene.spend({ by: 'kind' });
    expect(groups).toMatchObject([{ key: 'supervisor', runs: 1, recordedUsd: null, chargedUsd: 8 }]);
  });
});

test('days come in order, from beyond the week too, with bars only if asked', async () => {
  const scene = limited(undefined);
  for (const [usd, days] of [
    [9, 20],
    [1, 10],
    [4, 1],
  ])
    ran(scene, cost(usd), { hoursAgo: 24 * days });

  const period = { since: { ago: 14 * DAY } };
  expect((await scene.spend(period)).groups.map(({ key }) => key)).toEqual(['2026-02-20', '2026-03-01']);
  expect((await textOf(scene, period, true)).match(/█+/g)?.map(({ length }) => length)).toEqual([4, 16]);
  expect(await textOf(scene, period)).not.toContain('█');
});

test('what cannot be read is named, and its run stays charged', async () => {
  const scene = limited(undefined);
  scene.agentRun('fix acme/hidden#1 (small)', { outcome: 'success' });

  const { total, unread } = await scene.spend();
  expect(unread.map(({ what }) => what)).toEqual([
    'the notes on acme/hidden#1',
    'the outcome of acme/hidden#1',
  ]);
  expect(await textOf(scene)).toContain('0 pull requests known to be merged.');
  expect(total.outcomes.unknown).toMatchObject({ runs: 1, recordedUsd: null, chargedUsd: 5 });
});

test("with a person's token and no bot named, it says whose notes it looked for", async () => {
  const scene = limited(undefined, { bot: undefined });
  ran(scene, cost(1));

  await scene.spend({ as: 'someone' });
  expect(scene.warnings).toEqual([expect.stringContaining('No run has a note by someone.')]);
  expect((await scene.spend({ as: 'someone', inputs: { bot: BOT } })).total.recordedUsd).toBe(1);
});

test("a private item's title stays out of a public workflow's log", async () => {
  const scene = limited(undefined);
  ran(scene, cost(1), { on: scene.app.configure({ private: true }).issue({ title: 'Secret plan' }) });

  expect(await textOf(scene, { by: 'item' })).toContain('Secret plan');
  expect(JSON.stringify(await scene.spend({ by: 'item', run: {} }))).not.toContain('Secret plan');
});

test('settings that start no agent are refused, and not reported as nothing spent', async () => {
  await expect(limited(undefined, { dispatchWorkflow: undefined }).spend()).rejects.toThrow(
    '--dispatch-workflow',
  );
});

describe('--since', () => {
  test.each([
    ['24h', { ago: 24 * HOUR }],
    [' 7D ', { ago: 7 * DAY }],
    ['2w', { ago: 14 * DAY }],
    ['3 days ago', { ago: 3 * DAY }],
    ['2026-03-01', { at: Date.UTC(2026, 2, 1) }],
    ['2026-03-01T18:00Z', { at: Date.UTC(2026, 2, 1, 18) }],
    ['2026-03-01T18:00:00+02:00', { at: Date.UTC(2026, 2, 1, 16) }],
  ])('takes %j', (text, expected) => {
    expect(since.parse(text)).toEqual(expected);
  });

  test.each(['', '7', '0d', '-1d', '1m', '1.5d', '2026-02-30', '03/01/2026', '2026-03-01T18:00'])(
    'refuses %j',
    (text) => {
      expect(since.safeParse(text).error?.issues[0]?.message).toContain('such as 24h');
    },
  );

  test('refuses the future before any request', async () => {
    const scene = limited(undefined);
    await expect(scene.spend({ since: scene.ago(-1) })).rejects.toThrow('in the future');
    expect(scene.sim.requests).toEqual([]);
  });
});
