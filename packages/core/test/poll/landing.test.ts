import { describe, expect, test } from '@jest/globals';
import { DAY, HOUR, MINUTE } from '../../src/model/time.js';
import { BOT, Fleet, markersOf, OPERATOR, saying } from './fleet.js';

describe('merging', () => {
  test('an unknown mergeability is read again, and then waited for', async () => {
    const fleet = new Fleet();
    const [soon, never] = [fleet.ready().mergeableUnknown(2), fleet.ready().mergeableUnknown()];

    expect(await fleet.decide(never)).toMatchObject({ step: 'wait', rule: 'mergeable' });
    expect([soon.merged, never.labels, never.comments]).toEqual([true, [], []]);
  });

  test('a method that GitHub refuses for this branch gives way to the next', async () => {
    const fleet = new Fleet();
    const pr = fleet.ready();
    pr.rebaseable = false;

    await fleet.poll();

    expect(pr.mergeRecord?.method).toBe('squash');
  });

  test('a method that the rules forbid is not tried', async () => {
    const fleet = new Fleet();
    fleet.app.ruleset({ mergeMethods: ['merge'] });
    fleet.ready();

    await fleet.poll();

    expect(fleet.sim.requestsTo('pulls/merge').map(({ body }) => body.merge_method)).toEqual(['merge']);
  });

  test('an unresolved thread waits, a lasting refusal is one stop, and the ready one merges', async () => {
    const fleet = new Fleet();
    fleet.app.ruleset({ resolveThreads: true });
    const [threaded, workflow, ready] = [
      fleet.ready(),
      fleet.ready({ files: ['.github/workflows/ci.yml'] }),
      fleet.ready(),
    ];
    threaded.thread('alice', 'Why?');
    const token = { without: ['workflows' as const] };

    expect((await fleet.poll({ token })).decisions).toMatchObject([
      { step: 'wait', reason: saying('1 unresolved review thread') },
      { step: 'needs-human', reason: saying('workflow') },
      { result: 'merged' },
    ]);
    await fleet.later(HOUR).poll({ token });
    expect(fleet.writes).toEqual([]);
    expect([threaded.comments.length, workflow.comments.length, ready.merged]).toEqual([0, 1, true]);
  });

  test("a code owner's review is waited for, even by a token that may bypass it", async () => {
    const fleet = new Fleet();
    fleet.app.ruleset({ approvals: 1, codeOwners: ['alice'], bypass: [BOT] });

    expect(await fleet.decide(fleet.ready())).toMatchObject({ step: 'wait', rule: 'required-review' });
    expect(fleet.writes).toEqual([]);
  });

  test('a head that moves under the merge is only a wait', async () => {
    const fleet = new Fleet();
    const pr = fleet.ready();
    fleet.sim.beforeRequest(({ name }) => name === 'pulls/merge' && pr.push());

    expect(await fleet.poll()).toMatchObject({
      decisions: [{ step: 'wait', rule: 'head-moved' }],
      errors: [],
    });
    expect(pr.merged).toBe(false);
  });

  test('an approval that is taken back after the first read stops the merge', async () => {
    const fleet = new Fleet();
    const pr = fleet.ready();
    fleet.sim.beforeRequest(({ name }) => name === 'Comments' && pr.reviews[0].dismiss(OPERATOR));

    expect(await fleet.decide(pr)).toMatchObject({ step: 'wait', rule: 'approval' });
    expect(fleet.writes).toEqual([]);
  });

  test('a base that moved under the merge is no stop', async () => {
    const fleet = new Fleet();
    fleet.sim.faults.status('pulls/merge', 405, {
      message: 'Base branch was modified. Review and try the merge again.',
    });

    expect(await fleet.decide(fleet.ready())).toMatchObject({ step: 'wait', rule: 'merge-refused' });
    expect(fleet.writes).toEqual([]);
  });

  test('a merge whose reply is lost is looked up, not sent again', async () => {
    const fleet = new Fleet();
    fleet.sim.faults.loseReply('pulls/merge');

    expect(await fleet.decide(fleet.ready())).toMatchObject({ result: 'merged' });
    expect(fleet.sim.requestsTo('pulls/merge')).toHaveLength(1);
  });

  test('a pull request that another pass has just merged gets no stop', async () => {
    const fleet = new Fleet();
    const pr = fleet.ready();
    fleet.sim.beforeRequest(({ name }) => name === 'pulls/merge' && !pr.merged && pr.merge(BOT));

    expect(await fleet.decide(pr)).toMatchObject({ step: 'skip', reason: 'it is merged' });
    expect(fleet.writes).toEqual([]);
  });

  test('one that is queued, or set to auto-merge, is left to GitHub', async () => {
    const fleet = new Fleet();
    fleet.ready().enableAutoMerge();

    expect((await fleet.poll()).decisions).toMatchObject([{ step: 'skip', rule: 'queued' }]);
    expect(fleet.writes).toEqual([]);
  });
});

describe('a branch that is behind', () => {
  test('one update is outstanding a base, and its new head needs a new approval', async () => {
    const fleet = new Fleet();
    fleet.app.ruleset({ requiredChecks: ['ci'], strict: true });
    const [first, second] = [fleet.ready(), fleet.ready()];
    const approved = first.sha;
    fleet.later().app.push();

    expect((await fleet.poll()).decisions).toMatchObject([
      { step: 'update' },
      { step: 'wait', rule: 'one-update' },
    ]);
    expect(first.sha).not.toBe(approved);

    first.check('ci');
    expect((await fleet.later().poll()).decisions).toMatchObject([
      { rule: 'approval' },
      { rule: 'one-update' },
    ]);
    expect(fleet.writes).toEqual([]);

    first.approve(OPERATOR);
    expect((await fleet.poll()).decisions).toMatchObject([{ result: 'merged' }, { step: 'update' }]);
    expect(second.behind).toBe(false);
  });

  test('an update that nobody approves gives way after a day', async () => {
    const fleet = new Fleet();
    fleet.app.ruleset({ requiredChecks: ['ci'], strict: true });
    const [, second] = [fleet.ready(), fleet.ready()];
    fleet.later().app.push();
    await fleet.poll();

    expect(await fleet.later(DAY).decide(second)).toMatchObject({ step: 'update' });
  });

  test("a merge-only author's is left to them", async () => {
    const fleet = new Fleet({ mergeAuthors: ['dependabot[bot]'] });
    fleet.app.ruleset({ requiredChecks: ['ci'], strict: true });
    const pr = fleet.ready({ author: 'dependabot[bot]', fork: false });
    fleet.app.push();

    expect(await fleet.decide(pr)).toMatchObject({ step: 'skip', rule: 'behind' });
    expect(fleet.writes).toEqual([]);
  });

  test('an update that GitHub goes on refusing is a stop', async () => {
    const fleet = new Fleet();
    fleet.app.ruleset({ requiredChecks: ['ci'], strict: true });
    const pr = fleet.ready();
    fleet.app.push();
    fleet.sim.faults.status('updatePullRequestBranch', 403, {
      message: 'Resource not accessible by integration',
    });

    expect(await fleet.decide(pr)).toMatchObject({ step: 'needs-human', rule: 'update-refused' });
  });
});

describe('stacks', () => {
  function stacked() {
    const fleet = new Fleet();
    const lower = fleet.open({ fork: false, branch: 'dispatch/lower' });
    const upper = fleet.ready({ fork: false, branch: 'dispatch/upper', base: 'dispatch/lower' });
    return { fleet, lower, upper };
  }

  test("it waits while its base is another pull request's branch", async () => {
    const { fleet, upper } = stacked();
    expect(await fleet.decide(upper)).toMatchObject({ step: 'wait', rule: 'default-branch' });
    expect(fleet.writes).toEqual([]);
  });

  test('once that one has merged it is retargeted, and its old approval does not merge it', async () => {
    const { fleet, lower, upper } = stacked();
    fleet.later();
    lower.merge();

    expect(await fleet.decide(upper)).toMatchObject({ step: 'retarget' });
    expect([upper.base, fleet.dispatches]).toEqual(['main', []]);
    expect(await fleet.later().decide(upper)).toMatchObject({ step: 'needs-human', rule: 'retargeted' });
  });

  test('a new base that GitHub refuses is one stop with its cause', async () => {
    const { fleet, lower, upper } = stacked();
    lower.merge();
    fleet.sim.faults.status('pulls/update', 422, { message: 'There are no new commits' });

    expect(await fleet.decide(upper)).toMatchObject({
      step: 'needs-human',
      reason: saying('no new commits'),
    });
  });

  test("it stops when that one is closed unmerged, whatever a fork's branch of the same name did", async () => {
    const { fleet, lower, upper } = stacked();
    lower.close();
    fleet.open({ branch: 'dispatch/lower' });

    expect(await fleet.decide(upper)).toMatchObject({
      step: 'needs-human',
      reason: saying('closed unmerged'),
    });
  });
});

describe('the merge queue', () => {
  function queueing(settings: object = { mergeQueue: { tries: 2 } }) {
    const fleet = new Fleet(settings);
    fleet.app.ruleset({ requiredChecks: ['ci'] }).mergeQueue();
    return { fleet, pr: fleet.ready() };
  }

  test('a ready head is enqueued once, pinned, though auto-merge is off', async () => {
    const { fleet, pr } = queueing({});

    expect(await fleet.decide(pr)).toMatchObject({ step: 'merge', result: 'added to the merge queue' });
    expect(fleet.sim.writes.map(({ body }) => body.variables.head)).toEqual([pr.sha]);
    expect(await fleet.decide(pr)).toMatchObject({ step: 'skip', rule: 'queued' });
    expect(fleet.writes).toEqual([]);
  });

  test("a workflow's own token gets a warning, and enqueues nothing", async () => {
    const { fleet } = queueing({ bot: undefined, agents: [BOT] });

    const { decisions, warnings } = await fleet.poll({ as: 'github-actions[bot]' });

    expect(warnings).toEqual([saying("workflow's own token")]);
    expect(decisions).toMatchObject([{ step: 'wait', rule: 'workflow-token' }]);
    expect(fleet.writes).toEqual([]);
  });

  test('a head that is thrown out again and again is stopped past its tries, and a reset gives new ones', async () => {
    const { fleet, pr } = queueing();
    const steps = [];
    for (let pass = 0; pass < 4; pass++) {
      steps.push((await fleet.later().decide(pr)).step);
      if (pr.queued) pr.eject('stack_invalidated');
    }
    expect(steps).toEqual(['merge', 'merge', 'merge', 'needs-human']);

    pr.unlabel('needs-human', OPERATOR);
    expect(await fleet.later().decide(pr)).toMatchObject({ step: 'merge' });
    expect(markersOf(pr).at(-1)).toMatchObject({
      queue_only: true,
      queue: { tries: 0 },
      queue_reset_from: expect.any(Number),
    });
  });

  test('a job that fails twice at one step is a failed check, whatever order the jobs come in', async () => {
    const { fleet, pr } = queueing();
    const failure = { failedStep: 'Run tests', annotations: ['expected 1, got 2'] };
    await fleet.poll();
    fleet.later(10 * MINUTE);
    pr.eject('failed_checks', { job: ['unit', 'e2e'], ...failure });
    expect(await fleet.later().decide(pr)).toMatchObject({ step: 'merge', reason: saying('try 1 of 2') });

    fleet.later(10 * MINUTE);
    pr.eject('failed_checks', { job: ['lint', 'e2e'], ...failure });
    expect(await fleet.later().decide(pr)).toMatchObject({
      step: 'fix',
      reason: saying('job e2e failed at step Run tests'),
    });
    expect(fleet.dispatches[0].inputs.task).toContain('expected 1, got 2');
    expect(await fleet.later().decide(pr)).toMatchObject({ step: 'wait', rule: 'round-for-this-head' });
  });

  test('failures in set-up are only tried again', async () => {
    const { fleet, pr } = queueing();
    for (let pass = 0; pass < 2; pass++) {
      await fleet.poll();
      fleet.later(10 * MINUTE);
      pr.eject('failed_checks', { failedStep: 'Set up job' });
    }
    expect(await fleet.later().decide(pr)).toMatchObject({ step: 'merge' });
    expect(fleet.dispatches).toEqual([]);
  });

  test('a removal for any other reason is a stop', async () => {
    const { fleet, pr } = queueing();
    await fleet.poll();
    pr.eject('manual');

    expect(await fleet.later().decide(pr)).toMatchObject({ step: 'needs-human', reason: saying('manual') });
  });

  test("an earlier head's removal is not charged to this one", async () => {
    const { fleet, pr } = queueing();
    await fleet.poll();
    pr.push().check('ci').approve(OPERATOR);

    expect(await fleet.later().decide(pr)).toMatchObject({ step: 'merge' });
  });

  test('with no record of what was queued, the stop stands', async () => {
    const { fleet, pr } = queueing();
    pr.enqueue('alice').push().check('ci').approve(OPERATOR);

    expect(await fleet.later().decide(pr)).toMatchObject({ step: 'needs-human' });
  });

  test('it waits while an entry changes one of its files', async () => {
    const { fleet, pr } = queueing();
    const [overlapping, apart] = [fleet.ready({ files: pr.files }), fleet.ready()];

    expect(await fleet.decide(overlapping)).toMatchObject({ step: 'wait', rule: 'queue-overlap' });
    expect([pr.queued, overlapping.queued, apart.queued]).toEqual([true, false, true]);
  });
});
