import type { RuleOptions } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/model/time.js';
import { BOT, OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';
import { saying } from '../builders.js';

describe('a rule that only GitHub can evaluate', () => {
  test.each<[string, RuleOptions]>([
    ['code_scanning', { analyses: ['code_scanning'] }],
    ['code_quality', { analyses: ['code_quality'] }],
    ['code_coverage', { analyses: ['code_coverage'] }],
    ['required_deployments', { deployments: ['staging'] }],
    ['workflows', { workflows: ['audit.yml'] }],
    ['of_next_year', { unmet: ['of_next_year'] }],
  ])('%s is waited for by a token that may bypass it, and is one stop after a day', async (type, rule) => {
    const scene = new Scene();
    scene.app.ruleset({ ...rule, bypass: [BOT] });
    const pr = scene.ready();

    expect(await scene.later(23 * HOUR).decide(pr)).toMatchObject({ step: 'wait', reason: saying(type) });
    expect(scene.writes).toEqual([]);
    expect((await scene.health()).report.fleet?.pullRequests).toMatchObject([{ state: 'blocked' }]);

    expect(await scene.later(2 * HOUR).decide(pr)).toMatchObject({
      step: 'needs-human',
      reason: saying(type),
    });
    await scene.later(DAY).poll();
    expect([pr.merged, pr.comments.length]).toEqual([false, 1]);
  });

  test('holds nothing back once it is met', async () => {
    const scene = new Scene();
    scene.app.ruleset({ analyses: ['code_scanning'] });
    const pr = scene.ready();
    pr.analysed('code_scanning');
    expect(await scene.decide(pr)).toMatchObject({ result: 'merged' });
  });

  test('is not bypassed by an admin where classic protection hides it', async () => {
    const scene = new Scene();
    scene.app.protect({ deployments: ['staging'] }).collaborator(BOT, 'admin');
    const pr = scene.ready();

    expect(await scene.decide(pr)).toMatchObject({ step: 'wait', reason: saying('staging deployment') });
    expect(await scene.later(25 * HOUR).decide(pr)).toMatchObject({ step: 'needs-human' });
    expect(pr.merged).toBe(false);
  });
});

describe('a restriction on who may push', () => {
  test('in a ruleset lets those whom it names merge', async () => {
    const scene = new Scene();
    scene.app.ruleset({ restrictUpdates: true, bypass: [BOT] });
    expect(await scene.decide(scene.ready())).toMatchObject({ result: 'merged' });
  });

  test.each([false, true])(
    'in classic protection does too (a server with only the plain route: %s)',
    async (isOld) => {
      const scene = new Scene();
      scene.app.protect({ pushers: [BOT] });
      if (isOld) scene.sim.faults.status('pulls/merge-async', 404);
      expect(await scene.decide(scene.ready())).toMatchObject({ result: 'merged' });
    },
  );
});

describe.each<[string, (scene: Scene, rule: RuleOptions) => unknown]>([
  ['a ruleset that the token may bypass', ({ app }, rule) => app.ruleset({ ...rule, bypass: [BOT] })],
  ['classic protection', ({ app }, rule) => app.protect(rule)],
  [
    'classic protection that does not bind an admin',
    ({ app }, rule) => app.protect(rule).collaborator(BOT, 'admin'),
  ],
])('signatures required by %s', (_, require) => {
  function signing() {
    const scene = new Scene();
    require(scene, { signatures: true, strict: true, requiredChecks: ['ci'] });
    return scene;
  }

  test('a branch that is behind is updated by a merge, and then squashed', async () => {
    const scene = signing();
    const pr = scene.ready({ signed: true });
    const signed = pr.head;
    scene.later().app.push();

    expect(await scene.decide(pr)).toMatchObject({ step: 'update', result: 'merged main into it' });
    expect(pr.commits).toContain(signed);

    scene.later();
    await scene.decide(pr.check('ci').approve(OPERATOR));
    expect(scene.sim.requestsTo('pulls/merge').map(({ body }) => body.merge_method)).toEqual(['squash']);
    expect(pr.merged).toBe(true);
  });

  test('an unsigned commit is a stop that names it', async () => {
    const scene = signing();
    const pr = scene.open();
    const unsigned = pr.sha.slice(0, 12);
    pr.push({ signed: true }).check('ci').approve(OPERATOR);

    expect(await scene.decide(pr)).toMatchObject({
      step: 'needs-human',
      reason: `main requires signed commits, and ${unsigned} has no verified signature`,
    });
    expect(pr.merged).toBe(false);
  });
});
