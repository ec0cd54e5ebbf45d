import type { PullRequest } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/model/time.js';
import { OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';
import { saying } from '../builders.js';

const ruleFor = async (scene: Scene, pr: PullRequest) => (await scene.decide(pr)).rule;

describe("a run that is not among a pull request's checks", () => {
  test.each(['failure', 'cancelled', 'queued', 'in_progress', 'action_required'] as const)(
    'neither fails nor holds it when it is %s',
    async (outcome) => {
      const scene = new Scene();
      const pr = scene.ready();
      pr.dynamicRun('copilot-review', outcome);
      pr.check('ci', outcome, { event: 'workflow_dispatch' });
      pr.run({ workflow: 'reply.yml', event: 'pull_request_review_comment', outcome });

      expect(await scene.decide(pr)).toMatchObject({ result: 'merged' });
    },
  );

  test("but GitHub's own code scanning is among them", async () => {
    const scene = new Scene();
    const pr = scene.ready();
    const run = pr.dynamicRun('codeql', 'in_progress');
    expect(await ruleFor(scene, pr)).toBe('green');
    run.finish('failure');
    expect(await ruleFor(scene, pr)).toBe('failed-check');
  });
});

describe('a run that a review started', () => {
  const onReview = { workflow: 'label.yml', event: 'pull_request_review' };

  test.each(['skipped', 'success'] as const)('makes nothing green with a job that is %s', async (outcome) => {
    const scene = new Scene();
    const pr = scene.open().approve(OPERATOR).check('label', outcome, onReview);

    expect(await scene.decide(pr)).toMatchObject({ step: 'wait', reason: saying('what a review started') });
    expect(scene.writes).toEqual([]);
  });

  test('meets a requirement by passing, and not by being skipped', async () => {
    const scene = new Scene();
    scene.app.ruleset({ requiredChecks: ['gate'] });
    const prs = (['success', 'skipped', 'failure', 'queued'] as const).map((outcome) =>
      scene.ready().check('gate', outcome, onReview),
    );
    await scene.poll();
    expect(prs.map(({ merged }) => merged)).toEqual([true, false, false, false]);
  });

  test('holds nothing while GitHub holds it for approval', async () => {
    const scene = new Scene();
    const pr = scene.ready();
    pr.heldRun(onReview);
    expect(await scene.decide(pr)).toMatchObject({ result: 'merged' });
  });
});

describe('expectChecks', () => {
  test('a head waits until each has reported, from Actions or not', async () => {
    const scene = new Scene({ expectChecks: ['test (*)', 'buildkite/app'] });
    const pr = scene.ready().check('test (22)');
    expect(await scene.decide(pr)).toMatchObject({
      step: 'wait',
      reason: 'expectChecks names check buildkite/app, which nothing has started on this head',
    });
    expect(await scene.decide(pr.status('buildkite/app'))).toMatchObject({ result: 'merged' });
  });

  test('one counts in spite of ignoreChecks and a merge queue', async () => {
    const scene = new Scene({ expectChecks: ['e2e'], ignoreChecks: ['e*'] });
    scene.app.ruleset({ requiredChecks: ['ci'] }).mergeQueue();
    expect(await ruleFor(scene, scene.ready().check('e2e', 'failure'))).toBe('failed-check');
  });
});

describe('checks that do not come', () => {
  test.each<[string, (scene: Scene) => PullRequest, string]>([
    [
      'a required one',
      (scene) => (scene.app.ruleset({ requiredChecks: ['renamed'] }), scene.ready()),
      'main requires check renamed',
    ],
    ['an expected one', (scene) => scene.configure({ expectChecks: ['e2e'] }).ready(), 'check e2e'],
    ['any at all', (scene) => scene.open().approve(OPERATOR), 'no check has reported'],
    ['the end of a job', (scene) => scene.ready().check('slow', 'queued'), 'slow has not finished'],
    ['the end of a status, unapproved', (scene) => scene.open().status('ext', 'pending'), 'ext has not'],
  ])('after a day without %s, a person is told once', async (_, build, cause) => {
    const scene = new Scene();
    const pr = build(scene);
    expect(await scene.later(23 * HOUR).decide(pr)).toMatchObject({ step: 'wait' });
    expect(await scene.later(2 * HOUR).decide(pr)).toMatchObject({
      step: 'needs-human',
      reason: saying(cause),
    });
    expect([await ruleFor(scene.later(), pr), scene.writes, scene.dispatches]).toEqual(['held', [], []]);
  });

  test('a re-run on an old head has a day of its own', async () => {
    const scene = new Scene();
    const pr = scene.open().approve(OPERATOR);
    const run = pr.run({ jobs: [{ name: 'ci', outcome: 'failure' }] });
    scene.later(3 * DAY);
    run.rerun();
    expect(await scene.later().decide(pr)).toMatchObject({ step: 'wait', rule: 'green' });
  });
});

describe('a round waits for running checks', () => {
  test('and then answers all that failed', async () => {
    const scene = new Scene();
    const pr = scene.open().check('lint', 'failure').check('test', 'in_progress');
    expect(await scene.decide(pr)).toMatchObject({ rule: 'checks-finishing', reason: saying('check test') });
    expect(scene.writes).toEqual([]);

    scene.later(20 * MINUTE);
    expect(await scene.decide(pr.check('test', 'failure'))).toMatchObject({
      step: 'fix',
      reason: 'checks lint and test failed',
    });
  });

  test.each<[string, (pr: PullRequest) => PullRequest]>([
    ['a failed job', (pr) => pr.check('lint', 'failure')],
    ['a failed status', (pr) => pr.status('lint', 'failure')],
    ['a request for changes', (pr) => pr.requestChanges(OPERATOR)],
  ])('for an hour after %s', async (_, fail) => {
    const scene = new Scene();
    const pr = scene.open().status('slow', 'pending');
    scene.later(2 * HOUR);
    fail(pr);
    expect(await ruleFor(scene.later(59 * MINUTE), pr)).toBe('checks-finishing');
    expect(await scene.later(MINUTE).decide(pr)).toMatchObject({ step: 'fix' });
  });

  test.each<[string, (pr: PullRequest) => unknown]>([
    ['beside a conflict', (pr) => pr.check('test', 'in_progress').conflict()],
    ['for an ignored check', (pr) => pr.check('preview', 'in_progress')],
    ['for a job that waits for a person', (pr) => pr.check('deploy', 'waiting', { workflow: 'cd.yml' })],
    ['for a run that is no check', (pr) => pr.dynamicRun('copilot-review', 'in_progress')],
  ])('but not %s', async (_, change) => {
    const scene = new Scene({ ignoreChecks: ['preview'] });
    const pr = scene.red();
    change(pr);
    expect(await scene.decide(pr)).toMatchObject({ step: 'fix' });
  });
});
