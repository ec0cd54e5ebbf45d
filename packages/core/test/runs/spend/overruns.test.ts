/** Ways past a limit that the seeded histories found. */
import { DAY, HOUR, SECOND, type Run } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { BOT, OPERATOR } from '../../cast.js';
import type { Scene } from '../../scene.js';
import { byHand, cost, limited, ran, refusalOf, REFUSED } from './builders.js';

test('a run that waited for a runner counts the later runs that went ahead', async () => {
  const scene = limited({ dailyUsd: 10 });
  const issue = scene.app.issue();
  const slow = byHand(scene, issue);
  ran(scene, cost(1), { hoursAgo: 0 });
  const later = byHand(scene, scene.app.issue());
  later.job('run / compose', 'in_progress');
  expect(await refusalOf(scene, issue, slow)).toBeUndefined();
  later.job('run / agent / agent', 'queued');
  expect(await refusalOf(scene, issue, slow)).toBe(REFUSED);
});

test("a run on an issue counts its pull request's runs, since that one's reset", async () => {
  const scene = limited({ perItemUsd: 9 });
  const issue = scene.app.issue();
  const body = `Closes #${issue.number}`;
  ran(scene, cost(4.5), { on: scene.open({ body, author: 'eve' }) });
  const run = byHand(scene, issue);
  expect(await refusalOf(scene, issue, run)).toBeUndefined();

  const pr = scene.open({ body });
  ran(scene, cost(4.5), { on: pr });
  expect(await refusalOf(scene, issue, run)).toBe(REFUSED);
  pr.label('needs-human', BOT).unlabel('needs-human', OPERATOR);
  expect(await refusalOf(scene, issue, run)).toBeUndefined();
});

test.each([
  ['no note', undefined],
  ['a partial cost', cost(0.1, true)],
])("an item's run with %s stays charged in full after a week, behind a page of others", async (_, record) => {
  const scene = limited({ perItemUsd: 9 });
  const [issue, other] = [scene.app.issue(), scene.app.issue()];
  ran(scene.later(3 * HOUR), record, { on: issue });
  for (let count = 0; count < 100; count++) ran(scene, cost(1), { on: other, hoursAgo: 0 });
  expect(await refusalOf(scene.later(8 * DAY), issue, byHand(scene, issue))).toBe(REFUSED);
});

test.each([
  [{ dailyUsd: 10 }, 2],
  [undefined, undefined],
])("under the spend %j, compose binds the agent's job to the attempt %j", async (spend, attempt) => {
  const scene = limited(spend);
  const composed = await scene.compose('research', scene.app.issue(), { pool: 'small', run: { attempt: 2 } });
  expect(composed['checked-attempt']).toBe(attempt);
});

test('the first of two runs gets the last of perItemUsd, however long they waited', async () => {
  const scene = limited({ perItemUsd: 9 });
  const issue = scene.app.issue();
  const [first, second] = [byHand(scene, issue), byHand(scene, issue)];
  scene.later(8 * DAY);
  expect([await refusalOf(scene, issue, first), await refusalOf(scene, issue, second)]).toEqual([
    undefined,
    REFUSED,
  ]);
});

/** GitHub, with lists that leave out one run for a while. */
function hiding({ sim }: Scene, { id }: Run, lag: number) {
  const until = sim.clock.now() + lag;
  const lagging: typeof fetch = async (url, init) => {
    const reply = await sim.fetch(url, init);
    if (!String(url).includes('.yml/runs') || sim.clock.now() >= until) return reply;
    const list = (await reply.json()) as { workflow_runs: { id: number }[] };
    return Response.json({ ...list, workflow_runs: list.workflow_runs.filter((run) => run.id !== id) });
  };
  return { through: { fetch: lagging, clock: sim.clock } };
}

test('a run counts the one before it, though a list shows the two out of order', async () => {
  const scene = limited({ dailyUsd: 9 });
  const issue = scene.app.issue();
  const earlier = byHand(scene, scene.app.issue());
  expect(await refusalOf(scene, issue, byHand(scene, issue), hiding(scene, earlier, 20 * SECOND))).toBe(
    REFUSED,
  );
});

describe('while lists lag', () => {
  function lagging(scene: Scene, seconds = 20): Scene {
    scene.sim.faults.lag('actions/list-workflow-runs', seconds * SECOND);
    return scene;
  }
  const wake = (scene: Scene) =>
    scene.supervisorRun('supervisor / agent / agent', { outcome: 'in_progress' });

  test('a re-run counts a run that has just started', async () => {
    const scene = lagging(limited({ dailyUsd: 9 }));
    const issue = scene.app.issue();
    const first = ran(scene, cost(1), { on: scene.app.issue(), outcome: 'failure' });
    byHand(scene, scene.app.issue());
    expect(await refusalOf(scene, issue, first.rerun('all'))).toBe(REFUSED);
  });

  test("a run counts the supervisor's agent that has just woken", async () => {
    const scene = limited({ dailyUsd: 9 }).withAgent();
    const issue = scene.app.issue();
    wake(scene);
    scene.sim.faults.lag(({ path }) => path.includes('supervisor.yml'), 20 * SECOND);
    expect(await refusalOf(scene, issue, byHand(scene, issue))).toBe(REFUSED);
  });

  test.each([
    ['a run', (scene: Scene) => byHand(scene, scene.app.issue()), 20, 'spend.dailyUsd'],
    ['its own last agent', wake, 20, 'spend.dailyUsd'],
    ['a list that lacks its own run', wake, 300, 'GitHub does not list this run yet'],
  ])('the supervisor wakes no agent past %s', async (_, start, seconds, reason) => {
    const scene = limited({ dailyUsd: 9 }).withAgent();
    start(scene);
    await scene.look(0);
    expect(await lagging(scene, seconds).trigger({ daily: true })).toMatchObject({
      act: false,
      reason: expect.stringContaining(reason),
    });
  });
});

test.each([
  [{ dailyUsd: 9 }, 10, 20],
  [{ dailyUsd: 9 }, 45, 0],
  [undefined, 10, 0],
])('under the spend %j, a run that is %i seconds old waits %i more', async (spend, age, waits) => {
  const scene = limited(spend);
  const issue = scene.app.issue();
  const run = byHand(scene, issue);
  expect(await refusalOf(scene.later(age * SECOND), issue, run)).toBeUndefined();
  expect(scene.sim.clock.now() - run.createdAt).toBe((age + waits) * SECOND);
});
