import type { PullRequest } from '@agent-board/simulator';
import { expect, test } from '@jest/globals';
import { DAY, HOUR } from '../../../src/model/time.js';
import { Scene } from '../../scene.js';
import { saying } from '../builders.js';

test.each<[string, (scene: Scene) => PullRequest, string]>([
  ['an unknown merge state', (scene) => scene.ready().mergeableUnknown(), 'not yet worked out'],
  ['auto-merge on a red head', (scene) => scene.red().enableAutoMerge(), 'check ci failed'],
  ['auto-merge on an approved head', (scene) => scene.ready().enableAutoMerge(), 'has not merged it'],
])('%s is one stop after a day', async (_, open, reason) => {
  const scene = new Scene();
  const pr = open(scene);
  await scene.later(23 * HOUR).poll();
  expect(scene.writes).toEqual([]);

  expect(await scene.later(2 * HOUR).decide(pr)).toMatchObject({
    step: 'needs-human',
    reason: saying(reason),
  });
  await scene.later(HOUR).poll();
  expect(scene.writes).toEqual([]);
});

test('auto-merge may wait for a review for as long as it takes', async () => {
  const scene = new Scene();
  const pr = scene.open().check('ci').enableAutoMerge();

  expect(await scene.later(3 * DAY).decide(pr)).toMatchObject({ step: 'skip' });
});

test('an old approval whose merge state is unknown for a moment is merged', async () => {
  const scene = new Scene();
  const pr = scene.ready();

  expect(await scene.later(3 * DAY).decide(pr.mergeableUnknown(4))).toMatchObject({ result: 'merged' });
});

test('the day begins when a hold label comes off', async () => {
  const scene = new Scene();
  const pr = scene.ready().label('hold').mergeableUnknown();

  expect(await scene.later(3 * DAY).decide(pr.unlabel('hold'))).toMatchObject({ step: 'wait' });
});

test.each([
  ['Required status check "deploy" is expected.', 'needs-human'],
  ['At least 1 approving review is required by reviewers with write access.', 'wait'],
])('a merge that is refused for a day with %j ends as %s', async (message, step) => {
  const scene = new Scene();
  const pr = scene.ready();
  const refused = () => {
    scene.sim.faults.status('pulls/merge', 405, { message, times: 1 });
    return scene.decide(pr);
  };

  expect(await refused()).toMatchObject({ step: 'wait', rule: 'merge-refused' });
  scene.later(25 * HOUR);
  expect(await refused()).toMatchObject({ step, rule: 'merge-refused' });
});
