import type { PullRequest } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { HOUR } from '../../../src/model/time.js';
import { BOT, OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';

const ACTIVITY = 'repos/list-activities';
const STALE = { step: 'wait', rule: 'approval', reason: 'it has changed since it was approved' };
const MERGED = { result: 'merged' };

/** GitHub shows every review on the present head. */
function carryReviews(pr: PullRequest): PullRequest {
  for (const review of pr.reviews) review.commit = pr.head;
  return pr;
}

describe('an approval that GitHub shows on a later head', () => {
  test.each<[string, (pr: PullRequest, scene: Scene) => PullRequest]>([
    ['"Update branch"', (pr) => pr.updateBranch('dev').check('ci')],
    ['"Update branch" with no workflow run', (pr) => pr.updateBranch('dev').status('ci')],
    ['an update by rebase', (pr) => pr.forcePush({ sameDiff: true, by: 'dev' }).check('ci')],
    [
      'a backdated commit',
      (pr, scene) => carryReviews(pr.push({ ...scene.ago(5), pushedAt: scene.sim.clock.now() })).check('ci'),
    ],
    [
      'a backdated commit with no workflow run',
      (pr, scene) => carryReviews(pr.push({ ...scene.ago(5), pushedAt: scene.sim.clock.now() })).status('ci'),
    ],
  ])('does not count after %s, and a new one does', async (_, move) => {
    const scene = new Scene();
    const prs = [scene.ready(), scene.ready({ fork: false })];
    scene.later(HOUR).app.push();
    for (const pr of prs) move(pr, scene);

    expect((await scene.later().poll()).decisions).toMatchObject([STALE, STALE]);
    expect(scene.writes).toEqual([]);

    for (const pr of prs) pr.approve(OPERATOR);
    expect((await scene.poll()).decisions).toMatchObject([MERGED, MERGED]);
  });

  test('does not count when the update came within its second', async () => {
    const scene = new Scene();
    expect(await scene.decide(scene.ready().updateBranch(BOT).check('ci'))).toMatchObject(STALE);
  });

  test("does not count on a pushed merge in a fork whose activity is refused, by the head's first run", async () => {
    const scene = new Scene();
    const pr = scene.ready();
    scene.later(HOUR);
    Object.assign(pr.updateBranch('dev', scene.ago(5)).check('ci').head, { signed: false });
    scene.sim.faults.status(ACTIVITY, 404);

    expect(await scene.decide(pr)).toMatchObject(STALE);
  });

  test('is not judged while the activity does not answer', async () => {
    const scene = new Scene();
    const pr = scene.open().push().status('ci').approve(OPERATOR);
    scene.sim.faults.badGateway(ACTIVITY);

    expect(await scene.decide(pr)).toMatchObject({ rule: 'unreadable' });
  });
});

describe('an honest approval counts', () => {
  test.each<[string, (pr: PullRequest) => unknown]>([
    ['CI that started after it', (pr) => pr.check('ci')],
    ['a second run', (pr) => pr.check('ci', 'cancelled').check('ci')],
    [
      'a run that it started',
      (pr) => pr.status('ci').check('label', 'success', { event: 'pull_request_review' }),
    ],
  ])('beside %s, whether or not the activity can be read', async (_, report) => {
    for (const isRefused of [false, true]) {
      const scene = new Scene();
      const pr = scene.open().push().approve(OPERATOR);
      if (isRefused) scene.sim.faults.status(ACTIVITY, 404);
      scene.later();
      report(pr);
      expect(await scene.decide(pr)).toMatchObject(MERGED);
    }
  });

  test('on a commit that was dated ahead of its time', async () => {
    const scene = new Scene();
    const pr = scene.open().push({ ...scene.ago(-1), pushedAt: scene.sim.clock.now() });
    pr.status('ci').approve(OPERATOR);
    expect(await scene.later(2 * HOUR).decide(pr)).toMatchObject(MERGED);
  });

  test('in the second of the push, at no further request', async () => {
    const scene = new Scene();
    expect(await scene.decide(scene.open().push().check('ci').approve(OPERATOR))).toMatchObject(MERGED);
    expect(scene.sim.requests.map(({ name }) => name)).not.toContain(ACTIVITY);
  });
});
