import type { PullRequest } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { BOT, OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';

const REQUEST = 'pulls/request-reviewers';

function sceneOf(config: object = {}, bot = BOT): Scene {
  const scene = new Scene({ requestReviews: true, ...config }, { bot });
  scene.sim.organization('acme').team('core', ['ann', 'ben']);
  return scene;
}

function asked(pr: PullRequest): string[] {
  return [...pr.reviewRequests.map(({ reviewer }) => reviewer.login), ...pr.requestedTeams];
}

describe('requestReviews', () => {
  test("a public run does not name a private repository's reviewers", async () => {
    const scene = new Scene({ requestReviews: true, approvers: ['ann'] }, { app: { private: true } });
    const pr = scene.open().check('ci');

    expect(JSON.stringify([await scene.poll(), scene.logged])).not.toMatch(/\bann\b/);
    expect(asked(pr)).toEqual(['ann']);
  });

  test('asks once for the review that auto-merge waits for', async () => {
    const scene = sceneOf();
    scene.app.ruleset({ approvals: 1 });
    const pr = scene.open().check('ci').enableAutoMerge();

    expect(await scene.decide(pr)).toMatchObject({ rule: 'queued', result: `asked ${OPERATOR}` });
    await scene.later().poll();
    expect(scene.writes).toEqual([]);
  });

  test('asks once for a green head, and again for the next', async () => {
    const scene = sceneOf();
    const pr = scene.open().check('ci');

    expect(await scene.decide(pr)).toMatchObject({ rule: 'approval', result: `asked ${OPERATOR}` });
    expect(asked(pr)).toEqual([OPERATOR]);
    expect(pr.comments[0]!.body).not.toContain('@');

    pr.review(OPERATOR, 'COMMENTED', { body: 'Later.' });
    await scene.later().poll();
    expect(scene.writes).toEqual([]);

    await scene.later().decide(pr.push().check('ci'));
    expect(asked(pr)).toEqual([OPERATOR]);
  });

  test('only says so in a preview', async () => {
    const scene = sceneOf();
    const { reason } = await scene.decide(scene.open().check('ci'), { apply: false });
    expect(reason).toBe(`its head is not approved yet; asking ${OPERATOR} for a review`);
    expect(scene.writes).toEqual([]);
  });

  test.each<[string, object, (pr: PullRequest) => unknown, string[]]>([
    ['the approvers', { approvers: ['dev', '@acme/core'] }, () => {}, ['dev', 'core']],
    [
      'the first operator, where any writer may approve',
      { approvers: 'writers', operator: ['op1', 'op2'] },
      () => {},
      ['op1'],
    ],
    ['a team that is the operator', { operator: '@acme/core' }, () => {}, ['core']],
    ['an owner who is an approver', { approvers: ['dev', 'ann'] }, (pr) => pr.assign('ann'), ['ann']],
    ["an owner in the approvers' team", { approvers: '@acme/core' }, (pr) => pr.assign('ben'), ['ben']],
    ['no owner who may not approve', { approvers: 'dev' }, (pr) => pr.assign('ann'), ['dev']],
    ['no App', { approvers: ['checker[bot]'] }, () => {}, [OPERATOR]],
    [
      'the operator, where only they will do',
      { approvers: 'dev' },
      (pr) => pr.label('needs-operator-approval'),
      [OPERATOR],
    ],
    [
      'whoever requested changes to an earlier head',
      { approvers: 'dev' },
      (pr) => pr.requestChanges('ann').push(),
      ['ann'],
    ],
  ])('asks %s', async (_, config, prepare, whom) => {
    const scene = sceneOf(config);
    const pr = scene.open();
    prepare(pr);

    await scene.later().decide(pr.check('ci'));
    expect(asked(pr)).toEqual(whom);
  });

  test('asks whoever gave feedback, and then someone whose approval counts', async () => {
    const scene = sceneOf({ feedback: {} });
    const pr = scene.open().check('ci');
    pr.thread('ann', 'Rename this.');
    expect(await scene.later().decide(pr)).toMatchObject({ step: 'fix' });

    await scene.later().decide(pr.push().check('ci'));
    expect(asked(pr)).toEqual([]);

    await scene.finishRound().decide(pr);
    expect(asked(pr)).toEqual(['ann']);

    await scene.later().decide(pr.approve('ann'));
    expect(asked(pr)).toEqual([OPERATOR]);
  });

  test('never asks the author, where the bot is the operator', async () => {
    const scene = sceneOf({ selfApprove: true }, OPERATOR);
    const pr = scene.open({ fork: false, branch: 'dispatch/1' }).check('ci');

    expect(await scene.decide(pr)).toMatchObject({ rule: 'approval' });
    expect(scene.writes).toEqual([]);

    await scene.configure({ operator: [OPERATOR, 'ann'] }).decide(pr);
    expect(asked(pr)).toEqual(['ann']);
  });

  test.each<[string, (scene: Scene) => unknown]>([
    ['it is off', (scene) => scene.configure({ requestReviews: false }).open().check('ci')],
    ['a check is running', (scene) => scene.open().check('ci', 'in_progress')],
    ['no check has reported', (scene) => scene.open()],
    [
      'a required check has not started',
      (scene) => scene.app.ruleset({ requiredChecks: ['e2e'] }) && scene.open().check('ci'),
    ],
    ['it is titled as unfinished', (scene) => scene.open({ title: 'WIP: a change' }).check('ci')],
    ['it is on hold', (scene) => scene.open().check('ci').label('do-not-merge')],
    ['a writer wants changes to this head', (scene) => scene.open().check('ci').requestChanges('ann')],
    ['its base is not allowed', (scene) => scene.open({ base: 'other' }).check('ci')],
  ])('asks nobody while %s', async (_, open) => {
    const scene = sceneOf();
    open(scene);
    expect((await scene.poll()).decisions).toHaveLength(1);
    expect(scene.writes).toEqual([]);
  });

  test('mentions them once where GitHub refuses the request', async () => {
    const scene = sceneOf({ approvers: ['gone', 'dev'] });
    scene.app.collaborator('gone', 'none');
    const pr = scene.open().check('ci');

    expect(await scene.decide(pr)).toMatchObject({ result: 'mentioned gone and dev' });
    expect(pr.comments[0]!.body).toMatch(
      /@gone and @dev: please review .* only be requested from collaborators/,
    );
    await scene.later().poll();
    expect(scene.writes).toEqual([]);
  });

  test('asks again when the request was lost, and leaves one note', async () => {
    const scene = sceneOf();
    const pr = scene.open().check('ci');
    scene.sim.faults.reset(REQUEST, { times: 1 });
    expect(await scene.decide(pr)).toMatchObject({ rule: 'step-failed' });

    await scene.later().poll();
    expect(asked(pr)).toEqual([OPERATOR]);
    expect(pr.comments).toHaveLength(1);
  });
});
