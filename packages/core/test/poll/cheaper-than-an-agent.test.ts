import { describe, expect, test } from '@jest/globals';
import { HOUR, MINUTE } from '../../src/model/time.js';
import { Fleet, OPERATOR, saying } from './fleet.js';

describe('rerunFlaky', () => {
  const lost = { annotations: ['The hosted runner: GitHub Actions 4 lost communication with the server.'] };

  test.each([
    ['runner was lost', lost],
    ['set-up failed', { failedStep: 'Set up job' }],
    ['checkout failed', { failedStep: 'Run actions/checkout@v7' }],
  ])('a job whose %s is re-run, and no agent is paid', async (why, job) => {
    const fleet = new Fleet({ rerunFlaky: 1 });
    const pr = fleet.open().check('ci', 'failure', job);

    expect(await fleet.decide(pr)).toMatchObject({ step: 'rerun', reason: saying(why) });
    expect(fleet.writes).toEqual(['actions/re-run-workflow-failed-jobs']);
    expect(await fleet.decide(pr)).toMatchObject({ step: 'wait' });
  });

  test('so is one that passed on this head before', async () => {
    const fleet = new Fleet({ rerunFlaky: 2 });
    const pr = fleet.open().check('ci').check('ci', 'failure');
    expect(await fleet.decide(pr)).toMatchObject({
      step: 'rerun',
      reason: saying('passed on this head before'),
    });
  });

  test("the run's attempt is the count, and past it the agent is called", async () => {
    const fleet = new Fleet({ rerunFlaky: 1 });
    const pr = fleet.open();
    const run = pr.run({ jobs: [{ name: 'ci', outcome: 'failure', ...lost }] });
    await fleet.poll();
    run.finish('failure', lost);

    expect(await fleet.decide(pr)).toMatchObject({ step: 'fix' });
  });

  test('a re-run that GitHub refuses is one stop with its cause', async () => {
    const fleet = new Fleet({ rerunFlaky: 1 });
    const pr = fleet.open().check('ci', 'failure', lost);
    const message = 'This workflow run cannot be retried';
    fleet.sim.faults.status('actions/re-run-workflow-failed-jobs', 403, { message });

    expect(await fleet.decide(pr)).toMatchObject({ step: 'needs-human', reason: saying(message) });
    expect(await fleet.poll()).toMatchObject({ decisions: [{ rule: 'held' }], errors: [] });
  });

  test('words in a log, or in the name of a step, are no evidence', async () => {
    const fleet = new Fleet({ rerunFlaky: 3 });
    const job = {
      failedStep: 'Test the checkout page',
      log: '403 flaky timeout',
      annotations: ['403 from the CDN'],
    };
    expect(await fleet.decide(fleet.open().check('ci', 'failure', job))).toMatchObject({ step: 'fix' });
  });

  test('a real failure beside a flaky one goes to the agent', async () => {
    const fleet = new Fleet({ rerunFlaky: 1 });
    const pr = fleet.open();
    pr.run({
      jobs: [
        { name: 'a', outcome: 'failure', ...lost },
        { name: 'b', outcome: 'failure' },
      ],
    });
    expect(await fleet.decide(pr)).toMatchObject({ step: 'fix' });
  });

  test('a cancelled sibling does not make it real, and an unfinished run is waited for', async () => {
    const fleet = new Fleet({ rerunFlaky: 1 });
    const pr = fleet.open();
    const run = pr.run({
      jobs: [
        { name: 'a', outcome: 'failure', ...lost },
        { name: 'b', outcome: 'cancelled' },
        { name: 'c', outcome: 'in_progress' },
      ],
    });
    expect(await fleet.decide(pr)).toMatchObject({ step: 'wait', rule: 'flaky' });

    run.job('c');
    run.finish('failure');
    expect(await fleet.decide(pr)).toMatchObject({ step: 'rerun' });
  });
});

describe('waitForBase', () => {
  function brokenBase() {
    const fleet = new Fleet({ waitForBase: true });
    fleet.app.check('ci', 'failure');
    return fleet;
  }

  test('three pull requests that fail as their base does cost no round, and are updated once it is green', async () => {
    const fleet = brokenBase();
    const prs = [fleet.red(), fleet.red(), fleet.red()];
    const steps = async () => (await fleet.later(10 * MINUTE).poll()).decisions.map(({ step }) => step);
    expect(await steps()).toEqual(['wait', 'wait', 'wait']);

    fleet.app.push().check('ci', 'in_progress');
    expect(await steps()).toEqual(['wait', 'wait', 'wait']);
    expect(fleet.writes).toEqual([]);

    fleet.app.check('ci');
    expect(await steps()).toEqual(['update', 'update', 'update']);
    expect([prs.some(({ behind }) => behind), fleet.dispatches]).toEqual([false, []]);

    expect(await fleet.decide(prs[0].check('ci', 'failure'))).toMatchObject({ step: 'fix' });
  });

  test('a wait earns one update: where that moves nothing, the round follows', async () => {
    const fleet = brokenBase();
    const pr = fleet.red();
    await fleet.poll();
    fleet.app.check('ci');
    fleet.sim.faults.status('updatePullRequestBranch', 422);
    await fleet.later().poll();

    expect(await fleet.later(10 * MINUTE).decide(pr)).toMatchObject({ step: 'fix' });
  });

  test('after 24 hours it is a stop', async () => {
    const fleet = brokenBase();
    const pr = fleet.red().approve(OPERATOR);
    await fleet.poll();

    expect(await fleet.later(23 * HOUR).decide(pr)).toMatchObject({ step: 'wait', on: 'main to pass' });
    expect(await fleet.later(2 * HOUR).decide(pr)).toMatchObject({
      step: 'needs-human',
      rule: 'base-failing',
    });
  });

  test('a failure of its own beside that one gets a round', async () => {
    const fleet = brokenBase();
    expect(await fleet.decide(fleet.red().check('lint', 'failure'))).toMatchObject({ step: 'fix' });
  });
});
