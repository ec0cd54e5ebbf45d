import { AsyncMerges } from '@agent-board/simulator';
import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../src/model/time.js';
import { OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';
import { saying } from '../builders.js';

function stacked(settings: object = {}) {
  const scene = new Scene(settings);
  const bottom = scene.ready({ fork: false, branch: 'dispatch/bottom' });
  const top = scene.ready({ fork: false, branch: 'dispatch/top', base: 'dispatch/bottom' });
  scene.app.stack(bottom, top);
  return { scene, bottom, top, merges: scene.sim.part(AsyncMerges) };
}

test('the lowest entry is merged alone, pinned to its head and with no bypass', async () => {
  const { scene, bottom, top, merges } = stacked();

  expect(await scene.decide(bottom)).toMatchObject({ result: 'merged' });
  expect(merges.all).toMatchObject([{ request: { sha: bottom.sha, bypass: false, method: 'rebase' } }]);
  expect([bottom.merged, top.merged]).toEqual([true, false]);
});

test('an approved entry does not take an unapproved one below along', async () => {
  const { scene, bottom, top, merges } = stacked({ baseBranches: '**' });
  bottom.reviews[0].dismiss(OPERATOR);

  expect(await scene.decide(top)).toMatchObject({ step: 'wait' });
  expect(merges.all).toEqual([]);
});

test('nor does it where the one below comes from the default branch', async () => {
  const scene = new Scene();
  scene.app.push({ branch: 'production' });
  const promotion = scene.open({ author: 'alice', fork: false, branch: 'main', base: 'production' });
  const pr = scene.ready({ fork: false, branch: 'dispatch/top' });
  scene.app.stack(promotion, pr);

  expect(await scene.decide(pr)).toMatchObject({ step: 'needs-human', reason: saying('entries below') });
  expect(scene.sim.requestsTo('pulls/merge-async')).toEqual([]);
});

test('a slow merge is a wait, and is not asked for twice', async () => {
  const { scene, bottom, merges } = stacked();
  merges.takes = HOUR;

  for (let pass = 0; pass < 2; pass++)
    expect(await scene.later().decide(bottom)).toMatchObject({ step: 'wait', rule: 'merge-pending' });
  merges.finish();
  expect([merges.all.length, bottom.merged, bottom.labels]).toEqual([1, true, []]);
});

test('a slow merge that goes on failing reaches a person after a day, with its cause', async () => {
  const { scene, bottom, merges } = stacked({ mergeMethod: 'rebase' });
  merges.takes = MINUTE;
  bottom.rebaseable = false;

  expect(await scene.decide(bottom)).toMatchObject({ step: 'wait', rule: 'merge-pending' });
  expect(await scene.later(25 * HOUR).decide(bottom)).toMatchObject({
    step: 'needs-human',
    reason: saying("can't be rebased"),
  });
});

test('a lost reply is looked up, not sent again', async () => {
  const { scene, bottom } = stacked();
  scene.sim.faults.loseReply('pulls/merge-async');

  expect(await scene.decide(bottom)).toMatchObject({ result: 'merged' });
  expect(scene.sim.requestsTo('pulls/merge-async')).toHaveLength(1);
});

test('a push while it is pending cancels it, and is only a wait', async () => {
  const { scene, bottom } = stacked();
  scene.sim.afterRequest(({ name }) => name === 'pulls/merge-async' && bottom.push());

  expect(await scene.decide(bottom)).toMatchObject({ step: 'wait' });
  expect([bottom.merged, bottom.labels]).toEqual([false, []]);
});

test('a method that fails gives way to the next, and a failure that lasts is a stop with its cause', async () => {
  const [one, other] = [stacked(), stacked({ mergeMethod: 'rebase' })];
  one.bottom.rebaseable = other.bottom.rebaseable = false;

  await one.scene.poll();
  expect(one.bottom.mergeRecord?.method).toBe('squash');
  expect(await other.scene.decide(other.bottom)).toMatchObject({
    step: 'needs-human',
    reason: saying("can't be rebased"),
  });
});

test('with a merge queue it is enqueued, and names no method', async () => {
  const { scene, bottom, top } = stacked({ mergeMethod: 'squash', mergeQueue: {} });
  scene.app.mergeQueue();

  expect(await scene.decide(bottom)).toMatchObject({ result: 'added to the merge queue' });
  expect([bottom.queued, top.queued]).toEqual([true, false]);
});

test('a base that GitHub has yet to change is waited for', async () => {
  const { scene, bottom, top } = stacked();
  bottom.merge();
  top.base = bottom.branch;

  expect(await scene.decide(top)).toMatchObject({ step: 'wait', reason: saying('native stack') });
  expect(scene.writes).toEqual([]);
});
