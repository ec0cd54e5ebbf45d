import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/model/time.js';
import { BOT } from '../../cast.js';
import { Scene } from '../../scene.js';
import { saying } from '../builders.js';

const AGENT = 'claude[bot]';

function fleet(settings: object = {}) {
  const scene = new Scene({ agents: [AGENT], ...settings });
  for (const branch of ['develop', 'release/2.4', 'integration']) scene.app.push({ branch });
  const from = (branch: string, options: object = {}) =>
    scene.open({ author: AGENT, fork: false, branch, ...options });
  const onto = (base: string, options: object = {}) =>
    scene.ready({ author: AGENT, fork: false, base, ...options });
  return { scene, from, onto };
}

describe('baseBranches', () => {
  test.each(['develop', 'release/2.4'])('lets a pull request merge into %s', async (base) => {
    const { scene, onto } = fleet({ baseBranches: ['develop', 'release/*'] });
    expect(await scene.decide(onto(base))).toMatchObject({ result: 'merged' });
  });

  test('any other base is a wait that names the setting, and a stop after a day', async () => {
    const { scene, onto } = fleet({ baseBranches: 'release/*' });
    const pr = onto('develop');

    expect(await scene.decide(pr)).toMatchObject({ step: 'wait', reason: saying('baseBranches') });
    expect(scene.writes).toEqual([]);
    expect(await scene.later(25 * HOUR).decide(pr)).toMatchObject({
      step: 'needs-human',
      reason: saying('baseBranches'),
    });
  });

  test.each([AGENT, 'alice'])(
    "the branch of %s's open pull request is only waited for, though it matches",
    async (author) => {
      const { scene, from, onto } = fleet({ baseBranches: '**' });
      from('claude/one', { author });
      const pr = onto('claude/one');

      expect(await scene.later(3 * DAY).decide(pr)).toMatchObject({
        step: 'wait',
        on: 'claude/one to merge',
      });
      expect(scene.writes).toEqual([]);
    },
  );

  test('a standing pull request from develop holds nothing back, where the setting names that branch in full', async () => {
    const { scene, from, onto } = fleet();
    from('develop', { author: 'alice' });
    const pr = onto('develop');

    expect(await scene.decide(pr)).toMatchObject({ step: 'wait', reason: saying('baseBranches') });
    expect(await scene.configure({ baseBranches: 'dev*' }).decide(pr)).toMatchObject({
      on: 'develop to merge',
    });
    expect(await scene.configure({ baseBranches: 'develop' }).decide(pr)).toMatchObject({ result: 'merged' });
  });

  test("a fork's branch of the same name is another branch", async () => {
    const { scene, from, onto } = fleet({ baseBranches: 'integr*' });
    for (let count = 0; count < 12; count++) from('integration', { author: `user${count}`, fork: true });
    from('integration', { author: BOT, fork: true }).merge();

    expect(await scene.decide(onto('integration'))).toMatchObject({ result: 'merged' });
  });

  test("there, an issue that the description closes can ask for the operator's approval", async () => {
    const { scene, from } = fleet({ baseBranches: 'develop', approvers: ['ann'] });
    const [reserved, plain] = [scene.ops.issue().label('needs-operator-approval'), scene.app.issue()];
    const closing = (branch: string, body: string) =>
      from(branch, { base: 'develop', body }).check('ci').approve('ann');
    const held = closing('a', `- Resolves: acme/ops#${reserved.number}`);
    const free = closing('b', `Fixes #${plain.number}, fixes #999, and is like acme/ops#${reserved.number}`);

    expect(await scene.decide(held)).toMatchObject({ step: 'wait', rule: 'operator-approval' });
    expect([held.merged, free.merged]).toEqual([false, true]);
  });
});

describe('a base whose pull request has merged', () => {
  test.each([[[]], ['**']])(
    'is left for the branch that it merged into (baseBranches: %j)',
    async (baseBranches) => {
      const { scene, from, onto } = fleet({ baseBranches });
      const lower = from('claude/one');
      const pr = onto('claude/one');
      lower.merge();

      expect(await scene.later(3 * DAY).decide(pr)).toMatchObject({ step: 'retarget' });
      expect([pr.base, pr.merged]).toEqual(['main', false]);
    },
  );

  test.each(['part-1', 'develop'])('is left for %s, further down the stack or allowed', async (base) => {
    const { scene, from, onto } = fleet({ baseBranches: 'develop' });
    from('part-1');
    const lower = from('part-2', { base });
    const pr = onto('part-2');
    lower.merge();

    await scene.poll();
    expect(pr.base).toBe(base);
  });

  test.each<[string, string, (made: ReturnType<typeof fleet>) => unknown]>([
    ['has a usual name', 'develop', ({ from }) => from('develop').merge()],
    ['is a release', 'release/2.4', ({ from }) => from('release/2.4').close()],
    ['merged twice', 'integration', ({ from }) => [from('integration').merge(), from('integration').merge()]],
    [
      'went on',
      'integration',
      ({ scene, from }) => [from('integration').merge(), scene.app.push({ branch: 'integration' })],
    ],
    ['was not followed', 'integration', ({ from }) => from('integration', { author: 'alice' }).merge()],
  ])('is no stack if it %s', async (_, base, history) => {
    const made = fleet();
    history(made);
    const pr = made.onto(base);

    expect(await made.scene.decide(pr)).toMatchObject({ step: 'wait', reason: saying('baseBranches') });
    expect(made.scene.writes).toEqual([]);
    await made.scene.configure({ baseBranches: '**' }).poll();
    expect([pr.base, pr.merged]).toEqual([base, true]);
  });

  test('is no stack if baseBranches names it in full', async () => {
    const { scene, from, onto } = fleet({ baseBranches: 'integration' });
    from('integration').merge();
    expect(await scene.decide(onto('integration'))).toMatchObject({ result: 'merged' });
  });
});
