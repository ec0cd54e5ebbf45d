import { describe, expect, test } from 'vitest';
import { Scene } from '../../scene.js';

describe('pull requests that always answer 502', () => {
  test.each([4, 40])("%i of one repository do not keep another's from merging", async (count) => {
    const scene = new Scene({ follow: ['acme/app', 'acme/web'] });
    for (let n = 0; n < count; n++) scene.sim.faults.unreadable(scene.ready());
    const sound = scene.ready({}, scene.sim.repository('acme/web'));

    expect((await scene.poll()).errors).toHaveLength(count);
    expect([sound.merged, scene.writes.length]).toEqual([true, 1]);
  });

  test('four in a row do not keep the next of their own repository from merging', async () => {
    const scene = new Scene();
    for (let n = 0; n < 4; n++) scene.sim.faults.unreadable(scene.ready());
    expect(await scene.decide(scene.ready())).toMatchObject({ result: 'merged' });
  });
});

describe('while `mergeable` is unknown', () => {
  test('an unapproved head is read again, and its conflict gets a round', async () => {
    const scene = new Scene();
    const pr = scene.open().check('ci').conflict().mergeableUnknown(1);
    expect(await scene.decide(pr)).toMatchObject({ step: 'fix', rule: 'conflict' });
  });

  test("a red head's round names its conflict too", async () => {
    const scene = new Scene();
    const pr = scene.red().conflict().mergeableUnknown(2);
    expect(await scene.decide(pr)).toMatchObject({ reason: 'check ci failed; it conflicts with main' });
  });

  test('a held one is read once', async () => {
    const scene = new Scene();
    await scene.decide(scene.ready().label('hold').mergeableUnknown());
    expect(scene.sim.requests.filter(({ name }) => name === 'PullRequestDetails')).toHaveLength(1);
  });
});
