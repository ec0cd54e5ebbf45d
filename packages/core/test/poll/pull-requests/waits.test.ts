import type { PullRequest } from '@agent-board/simulator';
import { expect, test } from 'vitest';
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

test('a merge that is refused for a day, for a check that is expected, is a stop', async () => {
  const scene = new Scene();
  const pr = scene.ready();
  scene.sim.faults.status('pulls/merge', 405, { message: 'Required status check "deploy" is expected.' });

  expect(await scene.decide(pr)).toMatchObject({ step: 'wait', rule: 'merge-refused' });
  expect(await scene.later(25 * HOUR).decide(pr)).toMatchObject({
    step: 'needs-human',
    rule: 'merge-refused',
  });
});

test.each<[string, (scene: Scene) => unknown]>([
  ['shows', (scene) => scene.app.ruleset({ approvals: 2 })],
  [
    'names only in its refusal',
    (scene) =>
      scene.sim.faults.status('pulls/merge', 405, { message: 'At least 2 approving reviews are required.' }),
  ],
])(
  'a required review that GitHub %s gets one comment after a day, and then ends the wait',
  async (_, require) => {
    const scene = new Scene();
    require(scene);
    const pr = scene.ready();
    await scene.later(23 * HOUR).poll();
    expect(pr.comments).toEqual([]);

    await scene.later(2 * HOUR).poll();
    await scene.later(2 * DAY).poll();
    expect(pr.comments.map(({ body }) => body)).toEqual([
      expect.stringMatching(/required reviewer.*cc @operator/s),
    ]);

    scene.sim.faults.clear();
    expect(await scene.decide(pr.approve('alice'))).toMatchObject({ result: 'merged' });
  },
);
