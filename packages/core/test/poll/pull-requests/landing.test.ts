import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/model/time.js';
import { BOT, OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';
import { markersOf, saying } from '../builders.js';

describe('merging', () => {
  test('an unknown mergeability is read again, and then waited for', async () => {
    const scene = new Scene();
    const [soon, never] = [scene.ready().mergeableUnknown(2), scene.ready().mergeableUnknown()];

    expect(await scene.decide(never)).toMatchObject({ step: 'wait', rule: 'mergeable' });
    expect([soon.merged, never.labels, never.comments]).toEqual([true, [], []]);
  });

  test('a method that GitHub refuses for this branch gives way to the next', async () => {
    const scene = new Scene();
    const pr = scene.ready();
    pr.rebaseable = false;

    await scene.poll();

    expect(pr.mergeRecord?.method).toBe('squash');
  });

  test('a method that the rules forbid is not tried', async () => {
    const scene = new Scene();
    scene.app.ruleset({ mergeMethods: ['merge'] });
    scene.ready();

    await scene.poll();

    expect(scene.sim.requestsTo('pulls/merge').map(({ body }) => body.merge_method)).toEqual(['merge']);
  });

  test('an unresolved thread waits, a lasting refusal is one stop, and the ready one merges', async () => {
    const scene = new Scene();
    scene.app.ruleset({ resolveThreads: true });
    const [threaded, workflow, ready] = [
      scene.ready(),
      scene.ready({ files: ['.github/workflows/ci.yml'] }),
      scene.ready(),
    ];
    threaded.thread('alice', 'Why?');
    const token = { without: ['workflows' as const] };

    expect((await scene.poll({ token })).decisions).toMatchObject([
      { step: 'wait', reason: saying('1 unresolved review thread') },
      { step: 'needs-human', reason: saying('workflow') },
      { result: 'merged' },
    ]);
    await scene.later(HOUR).poll({ token });
    expect(scene.writes).toEqual([]);
    expect([threaded.comments.length, workflow.comments.length, ready.merged]).toEqual([0, 1, true]);
  });

  test("a code owner's review is waited for, even by a token that may bypass it", async () => {
    const scene = new Scene();
    scene.app.ruleset({ approvals: 1, codeOwners: ['alice'], bypass: [BOT] });

    expect(await scene.decide(scene.ready())).toMatchObject({ step: 'wait', rule: 'required-review' });
    expect(scene.writes).toEqual([]);
  });

  test('a head that moves under the merge is only a wait', async () => {
    const scene = new Scene();
    const pr = scene.ready();
    scene.sim.beforeRequest(({ name }) => name === 'pulls/merge' && pr.push());

    expect(await scene.poll()).toMatchObject({
      decisions: [{ step: 'wait', rule: 'head-moved' }],
      errors: [],
    });
    expect(pr.merged).toBe(false);
  });

  test('an approval that is taken back after the first read stops the merge', async () => {
    const scene = new Scene();
    const pr = scene.ready();
    scene.sim.beforeRequest(({ name }) => name === 'Comments' && pr.reviews[0].dismiss(OPERATOR));

    expect(await scene.decide(pr)).toMatchObject({ step: 'wait', rule: 'approval' });
    expect(scene.writes).toEqual([]);
  });

  test('a base that moved under the merge is no stop', async () => {
    const scene = new Scene();
    scene.sim.faults.status('pulls/merge', 405, {
      message: 'Base branch was modified. Review and try the merge again.',
    });

    expect(await scene.decide(scene.ready())).toMatchObject({ step: 'wait', rule: 'merge-refused' });
    expect(scene.writes).toEqual([]);
  });

  test('a merge whose reply is lost is looked up, not sent again', async () => {
    const scene = new Scene();
    scene.sim.faults.loseReply('pulls/merge');

    expect(await scene.decide(scene.ready())).toMatchObject({ result: 'merged' });
    expect(scene.sim.requestsTo('pulls/merge')).toHaveLength(1);
  });

  test('a pull request that another pass has just merged gets no stop', async () => {
    const scene = new Scene();
    const pr = scene.ready();
    scene.sim.beforeRequest(({ name }) => name === 'pulls/merge' && !pr.merged && pr.merge(BOT));

    expect(await scene.decide(pr)).toMatchObject({ step: 'skip', reason: 'it is merged' });
    expect(scene.writes).toEqual([]);
  });

  test('one that is queued, or set to auto-merge, is left to GitHub', async () => {
    const scene = new Scene();
    scene.ready().enableAutoMerge();

    expect((await scene.poll()).decisions).toMatchObject([{ step: 'skip', rule: 'queued' }]);
    expect(scene.writes).toEqual([]);
  });
});

describe('a branch that is behind', () => {
  test('one update is outstanding a base, and its new head needs a new approval', async () => {
    const scene = new Scene();
    scene.app.ruleset({ requiredChecks: ['ci'], strict: true });
    const [first, second] = [scene.ready(), scene.ready()];
    const approved = first.sha;
    scene.later().app.push();

    expect((await scene.poll()).decisions).toMatchObject([
      { step: 'update' },
      { step: 'wait', rule: 'one-update' },
    ]);
    expect(first.sha).not.toBe(approved);

    first.check('ci');
    expect((await scene.later().poll()).decisions).toMatchObject([
      { rule: 'approval' },
      { rule: 'one-update' },
    ]);
    expect(scene.writes).toEqual([]);

    first.approve(OPERATOR);
    expect((await scene.poll()).decisions).toMatchObject([{ result: 'merged' }, { step: 'update' }]);
    expect(second.behind).toBe(false);
  });

  test('an update that nobody approves gives way after a day', async () => {
    const scene = new Scene();
    scene.app.ruleset({ requiredChecks: ['ci'], strict: true });
    const [, second] = [scene.ready(), scene.ready()];
    scene.later().app.push();
    await scene.poll();

    expect(await scene.later(DAY).decide(second)).toMatchObject({ step: 'update' });
  });

  test("a merge-only author's is left to them", async () => {
    const scene = new Scene({ mergeAuthors: ['dependabot[bot]'] });
    scene.app.ruleset({ requiredChecks: ['ci'], strict: true });
    const pr = scene.ready({ author: 'dependabot[bot]', fork: false });
    scene.app.push();

    expect(await scene.decide(pr)).toMatchObject({ step: 'skip', rule: 'behind' });
    expect(scene.writes).toEqual([]);
  });

  test('an update that GitHub goes on refusing is a stop', async () => {
    const scene = new Scene();
    scene.app.ruleset({ requiredChecks: ['ci'], strict: true });
    const pr = scene.ready();
    scene.app.push();
    scene.sim.faults.status('updatePullRequestBranch', 403, {
      message: 'Resource not accessible by integration',
    });

    expect(await scene.decide(pr)).toMatchObject({ step: 'needs-human', rule: 'update-refused' });
  });
});

describe('stacks', () => {
  function stacked() {
    const scene = new Scene();
    const lower = scene.open({ fork: false, branch: 'dispatch/lower' });
    const upper = scene.ready({ fork: false, branch: 'dispatch/upper', base: 'dispatch/lower' });
    return { scene, lower, upper };
  }

  test("it waits while its base is another pull request's branch", async () => {
    const { scene, upper } = stacked();
    expect(await scene.decide(upper)).toMatchObject({ step: 'wait', rule: 'default-branch' });
    expect(scene.writes).toEqual([]);
  });

  test('once that one has merged it is retargeted, and its old approval does not merge it', async () => {
    const { scene, lower, upper } = stacked();
    scene.later();
    lower.merge();

    expect(await scene.decide(upper)).toMatchObject({ step: 'retarget' });
    expect([upper.base, scene.dispatches]).toEqual(['main', []]);
    expect(await scene.later().decide(upper)).toMatchObject({ step: 'needs-human', rule: 'retargeted' });
  });

  test('a new base that GitHub refuses is one stop with its cause', async () => {
    const { scene, lower, upper } = stacked();
    lower.merge();
    scene.sim.faults.status('pulls/update', 422, { message: 'There are no new commits' });

    expect(await scene.decide(upper)).toMatchObject({
      step: 'needs-human',
      reason: saying('no new commits'),
    });
  });

  test("it stops when that one is closed unmerged, whatever a fork's branch of the same name did", async () => {
    const { scene, lower, upper } = stacked();
    lower.close();
    scene.open({ branch: 'dispatch/lower' });

    expect(await scene.decide(upper)).toMatchObject({
      step: 'needs-human',
      reason: saying('closed unmerged'),
    });
  });
});

describe('the merge queue', () => {
  function queueing(settings: object = { mergeQueue: { tries: 2 } }) {
    const scene = new Scene(settings);
    scene.app.ruleset({ requiredChecks: ['ci'] }).mergeQueue();
    return { scene, pr: scene.ready() };
  }

  test('a ready head is enqueued once, pinned, though auto-merge is off', async () => {
    const { scene, pr } = queueing({});

    expect(await scene.decide(pr)).toMatchObject({ step: 'merge', result: 'added to the merge queue' });
    expect(scene.sim.writes.map(({ body }) => body.variables.head)).toEqual([pr.sha]);
    expect(await scene.decide(pr)).toMatchObject({ step: 'skip', rule: 'queued' });
    expect(scene.writes).toEqual([]);
  });

  test("a workflow's own token gets a warning, and enqueues nothing", async () => {
    const { scene } = queueing({ bot: undefined, agents: [BOT] });

    const { decisions, warnings } = await scene.poll({ as: 'github-actions[bot]' });

    expect(warnings).toEqual([saying("workflow's own token")]);
    expect(decisions).toMatchObject([{ step: 'wait', rule: 'workflow-token' }]);
    expect(scene.writes).toEqual([]);
  });

  test('a head that is thrown out again and again is stopped past its tries, and a reset gives new ones', async () => {
    const { scene, pr } = queueing();
    const steps = [];
    for (let pass = 0; pass < 4; pass++) {
      steps.push((await scene.later().decide(pr)).step);
      if (pr.queued) pr.eject('stack_invalidated');
    }
    expect(steps).toEqual(['merge', 'merge', 'merge', 'needs-human']);

    pr.unlabel('needs-human', OPERATOR);
    expect(await scene.later().decide(pr)).toMatchObject({ step: 'merge' });
    expect(markersOf(pr).at(-1)).toMatchObject({
      queue_only: true,
      queue: { tries: 0 },
      queue_reset_from: expect.any(Number),
    });
  });

  test('a job that fails twice at one step is a failed check, whatever order the jobs come in', async () => {
    const { scene, pr } = queueing();
    const failure = { failedStep: 'Run tests', annotations: ['expected 1, got 2'] };
    await scene.poll();
    scene.later(10 * MINUTE);
    pr.eject('failed_checks', { job: ['unit', 'e2e'], ...failure });
    expect(await scene.later().decide(pr)).toMatchObject({ step: 'merge', reason: saying('try 1 of 2') });

    scene.later(10 * MINUTE);
    pr.eject('failed_checks', { job: ['lint', 'e2e'], ...failure });
    expect(await scene.later().decide(pr)).toMatchObject({
      step: 'fix',
      reason: saying('job e2e failed at step Run tests'),
    });
    expect(scene.dispatches[0].inputs.task).toContain('expected 1, got 2');
    expect(await scene.later().decide(pr)).toMatchObject({ step: 'wait', rule: 'round-for-this-head' });
  });

  test.each([{ app: 'buildkite', summary: 'two tests failed' }, { status: 'two tests failed' }])(
    'so is a check from outside Actions, with its link: %j',
    async (kind) => {
      const { scene, pr } = queueing();
      const url = 'https://ci.example/builds/7';
      const eject = () => (scene.later(10 * MINUTE), pr.eject('failed_checks', { job: 'ext', url, ...kind }));
      await scene.poll();
      expect(await scene.decide(eject())).toMatchObject({
        step: 'merge',
        reason: saying('check ext failed'),
      });

      expect(await scene.decide(eject())).toMatchObject({
        step: 'fix',
        reason: `merge queue check ext failed twice (${url})`,
      });
    },
  );

  test.each([
    ['Pipeline canceled', 'was cancelled'],
    ['Authorization required to deploy.', 'wants a person'],
    ['Deployment rate limited', 'is over a usage limit'],
  ])('a status that says %j gets no round, and its stop says why', async (status, why) => {
    const { scene, pr } = queueing();
    await scene.poll();
    while (pr.queued) {
      scene.later(10 * MINUTE);
      pr.eject('failed_checks', { job: 'ext', status });
      await scene.poll();
    }

    expect(pr.comments.at(-1)!.body).toContain(`check ext ${why}`);
    expect([pr.labels, scene.dispatches]).toEqual([['needs-human'], []]);
  });

  test.each([{ failedStep: 'Set up job' }, { neverStarted: 'billing' as const }])(
    'a job that ran none of the change is only tried again: %j',
    async (job) => {
      const { scene, pr } = queueing();
      for (let pass = 0; pass < 2; pass++) {
        await scene.poll();
        scene.later(10 * MINUTE);
        pr.eject('failed_checks', job);
      }
      expect(await scene.later().decide(pr)).toMatchObject({ step: 'merge' });
      expect(scene.dispatches).toEqual([]);
    },
  );

  test('a removal for any other reason is a stop', async () => {
    const { scene, pr } = queueing();
    await scene.poll();
    pr.eject('manual');

    expect(await scene.later().decide(pr)).toMatchObject({ step: 'needs-human', reason: saying('manual') });
  });

  test("an earlier head's removal is not charged to this one", async () => {
    const { scene, pr } = queueing();
    await scene.poll();
    pr.push().check('ci').approve(OPERATOR);

    expect(await scene.later().decide(pr)).toMatchObject({ step: 'merge' });
  });

  test('with no record of what was queued, the stop stands', async () => {
    const { scene, pr } = queueing();
    pr.enqueue('alice').push().check('ci').approve(OPERATOR);

    expect(await scene.later().decide(pr)).toMatchObject({ step: 'needs-human' });
  });

  test('a long queue is read whole, and so is a large entry', async () => {
    const { scene, pr } = queueing();
    for (let entry = 0; entry < 50; entry++) scene.open({ author: 'alice' }).enqueue();
    const files = Array.from({ length: 150 }, (_, index) => `large/${index}.ts`);
    scene.open({ author: 'alice', files }).enqueue();
    const overlapping = scene.ready({ files: ['large/149.ts'] });

    expect(await scene.decide(overlapping)).toMatchObject({
      rule: 'queue-overlap',
      reason: saying('large/149.ts'),
    });
    expect([pr.queued, overlapping.queued]).toEqual([true, false]);
  });

  test('it waits while an entry changes one of its files', async () => {
    const { scene, pr } = queueing();
    const [overlapping, apart] = [scene.ready({ files: pr.files }), scene.ready()];

    expect(await scene.decide(overlapping)).toMatchObject({ step: 'wait', rule: 'queue-overlap' });
    expect([pr.queued, overlapping.queued, apart.queued]).toEqual([true, false, true]);
  });
});
