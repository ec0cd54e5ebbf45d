import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../src/model/time.js';
import { OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';
import { saying } from '../builders.js';

describe('rerunFlaky', () => {
  const lost = { annotations: ['The hosted runner: GitHub Actions 4 lost communication with the server.'] };

  test.each([
    ['runner was lost', lost],
    ['set-up failed', { failedStep: 'Set up job' }],
    ['checkout failed', { failedStep: 'Run actions/checkout@v7' }],
  ])('a job whose %s is re-run, and no agent is paid', async (why, job) => {
    const scene = new Scene({ rerunFlaky: 1 });
    const pr = scene.open().check('ci', 'failure', job);

    expect(await scene.decide(pr)).toMatchObject({ step: 'rerun', reason: saying(why) });
    expect(scene.writes).toEqual(['actions/re-run-workflow-failed-jobs']);
    expect(await scene.decide(pr)).toMatchObject({ step: 'wait' });
  });

  test('so is one that passed on this head before', async () => {
    const scene = new Scene({ rerunFlaky: 2 });
    const pr = scene.open().check('ci').check('ci', 'failure');
    expect(await scene.decide(pr)).toMatchObject({
      step: 'rerun',
      reason: saying('passed on this head before'),
    });
  });

  test("the run's attempt is the count, and past it the agent is called", async () => {
    const scene = new Scene({ rerunFlaky: 1 });
    const pr = scene.open();
    const run = pr.run({ jobs: [{ name: 'ci', outcome: 'failure', ...lost }] });
    await scene.poll();
    run.finish('failure', lost);

    expect(await scene.decide(pr)).toMatchObject({ step: 'fix' });
  });

  test('a re-run that GitHub refuses is one stop with its cause', async () => {
    const scene = new Scene({ rerunFlaky: 1 });
    const pr = scene.open().check('ci', 'failure', lost);
    const message = 'This workflow run cannot be retried';
    scene.sim.faults.status('actions/re-run-workflow-failed-jobs', 403, { message });

    expect(await scene.decide(pr)).toMatchObject({ step: 'needs-human', reason: saying(message) });
    expect(await scene.poll()).toMatchObject({ decisions: [{ rule: 'held' }], errors: [] });
  });

  test('words in a log, or in the name of a step, are no evidence', async () => {
    const scene = new Scene({ rerunFlaky: 3 });
    const job = {
      failedStep: 'Test the checkout page',
      log: '403 flaky timeout',
      annotations: ['403 from the CDN'],
    };
    expect(await scene.decide(scene.open().check('ci', 'failure', job))).toMatchObject({ step: 'fix' });
  });

  test('a real failure beside a flaky one goes to the agent', async () => {
    const scene = new Scene({ rerunFlaky: 1 });
    const pr = scene.open();
    pr.run({
      jobs: [
        { name: 'a', outcome: 'failure', ...lost },
        { name: 'b', outcome: 'failure' },
      ],
    });
    expect(await scene.decide(pr)).toMatchObject({ step: 'fix' });
  });

  test('a cancelled sibling does not make it real, and an unfinished run is waited for', async () => {
    const scene = new Scene({ rerunFlaky: 1 });
    const pr = scene.open();
    const run = pr.run({
      jobs: [
        { name: 'a', outcome: 'failure', ...lost },
        { name: 'b', outcome: 'cancelled' },
        { name: 'c', outcome: 'in_progress' },
      ],
    });
    expect(await scene.decide(pr)).toMatchObject({ step: 'wait', rule: 'flaky' });

    run.job('c');
    run.finish('failure');
    expect(await scene.decide(pr)).toMatchObject({ step: 'rerun' });
  });
});

describe('waitForBase', () => {
  function brokenBase() {
    const scene = new Scene({ waitForBase: true });
    scene.app.check('ci', 'failure');
    return scene;
  }

  test('three pull requests that fail as their base does cost no round, and are updated once it is green', async () => {
    const scene = brokenBase();
    const prs = [scene.red(), scene.red(), scene.red()];
    const steps = async () => (await scene.later(10 * MINUTE).poll()).decisions.map(({ step }) => step);
    expect(await steps()).toEqual(['wait', 'wait', 'wait']);

    scene.app.push().check('ci', 'in_progress');
    expect(await steps()).toEqual(['wait', 'wait', 'wait']);
    expect(scene.writes).toEqual([]);

    scene.app.check('ci');
    expect(await steps()).toEqual(['update', 'update', 'update']);
    expect([prs.some(({ behind }) => behind), scene.dispatches]).toEqual([false, []]);

    expect(await scene.decide(prs[0].check('ci', 'failure'))).toMatchObject({ step: 'fix' });
  });

  test('a wait earns one update: where that moves nothing, the round follows', async () => {
    const scene = brokenBase();
    const pr = scene.red();
    await scene.poll();
    scene.app.check('ci');
    scene.sim.faults.status('updatePullRequestBranch', 422);
    await scene.later().poll();

    expect(await scene.later(10 * MINUTE).decide(pr)).toMatchObject({ step: 'fix' });
  });

  test('after 24 hours it is a stop', async () => {
    const scene = brokenBase();
    const pr = scene.red().approve(OPERATOR);
    await scene.poll();

    expect(await scene.later(23 * HOUR).decide(pr)).toMatchObject({ step: 'wait', on: 'main to pass' });
    expect(await scene.later(2 * HOUR).decide(pr)).toMatchObject({
      step: 'needs-human',
      rule: 'base-failing',
    });
  });

  test('a failure of its own beside that one gets a round', async () => {
    const scene = brokenBase();
    expect(await scene.decide(scene.red().check('lint', 'failure'))).toMatchObject({ step: 'fix' });
  });
});
