/** Ways past a limit that the seeded histories found. */
import { DAY, HOUR, type Item, type Run } from '@agent-board/simulator';
import { expect, test } from '@jest/globals';
import { BOT, OPERATOR } from '../../cast.js';
import type { Scene } from '../../scene.js';
import { cost, limited, ran } from './builders.js';

const REFUSED = 'refused: spend-limit';

const byHand = (scene: Scene, item: Item) =>
  scene.agentRun(`research ${item.reference} (small)`, { outcome: 'in_progress' });

const refusalOf = (scene: Scene, item: Item, { id, attempt }: Run) =>
  scene.compose('research', item, { pool: 'small', run: { id, attempt } }).then(
    () => undefined,
    ({ annotation, message }) => annotation ?? message,
  );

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
