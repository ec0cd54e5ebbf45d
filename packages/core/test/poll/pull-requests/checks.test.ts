import { expect, test } from 'vitest';
import { BOT, OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';
import { saying } from '../builders.js';

test('an approved, green head merges, pinned to that head and by rebase', async () => {
  const scene = new Scene();
  const pr = scene.ready();

  expect(await scene.decide(pr)).toMatchObject({
    step: 'merge',
    rule: 'ready',
    head: pr.sha,
    result: 'merged',
  });
  expect(scene.sim.writes.map(({ body }) => body)).toEqual([{ sha: pr.sha, merge_method: 'rebase' }]);
});

test('a running optional check holds the merge, even for a token that could bypass the rules', async () => {
  const scene = new Scene();
  scene.app.ruleset({ requiredChecks: ['a'], bypass: [BOT] });
  const pr = scene.open().check('a').check('b', 'in_progress').approve(OPERATOR);

  expect(await scene.decide(pr)).toMatchObject({ step: 'wait', reason: saying('check b'), on: 'the checks' });
  expect(scene.writes).toEqual([]);
});

test.each(['queued', 'in_progress'] as const)(
  'a %s workflow run with no job yet holds the merge',
  async (outcome) => {
    const scene = new Scene();
    const pr = scene.ready();
    pr.run({ workflow: 'slow.yml', outcome });

    expect(await scene.decide(pr)).toMatchObject({ step: 'wait', rule: 'green', reason: saying('slow') });
    expect(scene.writes).toEqual([]);
  },
);

test("an unrelated App's empty suite delays nothing", async () => {
  const scene = new Scene();
  const pr = scene.ready();
  pr.head.emptySuite('coverage-app');

  expect(await scene.decide(pr)).toMatchObject({ result: 'merged' });
});

test('a workflow that failed before it had a job is a failed check', async () => {
  const scene = new Scene();
  const pr = scene.ready({ files: ['.github/workflows/broken.yml'] });
  pr.run({ workflow: 'broken.yml', outcome: 'startup_failure' });

  expect(await scene.decide(pr)).toMatchObject({ step: 'fix', reason: saying('broken') });
  expect(pr.merged).toBe(false);
});

test('a run that is held for approval waits for a person and costs no round', async () => {
  const scene = new Scene();
  const pr = scene.ready();
  pr.run({ workflow: 'tests.yml', outcome: 'action_required' });

  expect(await scene.decide(pr)).toMatchObject({ step: 'wait', rule: 'checks-held', on: saying('person') });
  expect(scene.writes).toEqual([]);
});

test('a conflict gets its round without waiting for the required check that it keeps from starting', async () => {
  const scene = new Scene();
  scene.app.ruleset({ requiredChecks: ['ci'] });
  const pr = scene.open().approve(OPERATOR).conflict();

  expect(await scene.decide(pr)).toMatchObject({ step: 'fix', rule: 'conflict' });
  expect(scene.dispatches[0].inputs.task).toContain('Rebase it');
});

test('only the newest run of a check counts', async () => {
  const scene = new Scene();
  const recovered = scene.open().check('test', 'cancelled').check('test').approve(OPERATOR);
  const relapsed = scene.open().check('test').check('test', 'failure').approve(OPERATOR);

  await scene.poll();

  expect([recovered.merged, relapsed.merged]).toEqual([true, false]);
});

test("one workflow's passing check does not hide another's failing one of the same name", async () => {
  const scene = new Scene();
  const pr = scene
    .open()
    .check('test', 'failure', { workflow: 'a.yml' })
    .check('test', 'success', { workflow: 'b.yml' });

  expect(await scene.decide(pr.approve(OPERATOR))).toMatchObject({ step: 'fix' });
});

test('a failure that a newer run of its workflow is about to replace costs no round', async () => {
  const scene = new Scene();
  const pr = scene.red();
  pr.run({ workflow: 'ci.yml' });

  expect(await scene.decide(pr.approve(OPERATOR))).toMatchObject({ step: 'wait', rule: 'green' });
  expect(scene.writes).toEqual([]);
});

test('a skipped required check passes, and the reason says that it was skipped', async () => {
  const scene = new Scene();
  scene.app.ruleset({ requiredChecks: ['docs'] });
  const pr = scene.ready().check('docs', 'skipped');

  expect(await scene.decide(pr)).toMatchObject({ result: 'merged', reason: saying('check docs skipped') });
});

test('classic protection and rulesets are both required, for a token that is no admin', async () => {
  const scene = new Scene();
  scene.app.protect({ requiredChecks: ['a'] }).ruleset({ requiredChecks: ['b'] });
  const onlyA = scene.open().check('a').approve(OPERATOR);
  const onlyB = scene.open().check('b').approve(OPERATOR);

  const { decisions } = await scene.poll();

  expect(decisions).toMatchObject([
    { number: onlyA.number, step: 'wait', reason: saying('check b') },
    { number: onlyB.number, step: 'wait', reason: saying('check a') },
  ]);
  expect(scene.sim.requestsTo('pulls/merge')).toEqual([]);
});

test("a commit status cannot meet a requirement that names an App's check", async () => {
  const scene = new Scene();
  scene.app.ruleset({ requiredChecks: [{ context: 'scan', app: 'scanner' }], bypass: [BOT] });
  const pr = scene.ready().status('scan');

  expect(await scene.decide(pr)).toMatchObject({ step: 'wait', reason: saying('scan') });
  pr.check('scan', 'success', { app: 'scanner' });
  expect(await scene.decide(pr)).toMatchObject({ result: 'merged' });
});

test('a private repository on the free plan has no rules, and every check must pass', async () => {
  const scene = new Scene();
  scene.app.configure({ private: true, plan: 'free' });
  const green = scene.ready();
  const running = scene.ready().check('lint', 'queued');

  expect((await scene.poll()).errors).toEqual([]);
  expect([green.merged, running.merged]).toEqual([true, false]);
});

test('any other 403 from the rules is an error, not an absence of rules', async () => {
  const scene = new Scene();
  const pr = scene.ready();
  scene.sim.faults.status('repos/get-branch-rules', 403, {
    message: 'Resource not accessible by integration',
  });

  const { decisions, errors } = await scene.poll();

  expect(decisions).toMatchObject([{ step: 'wait', rule: 'unreadable' }]);
  expect(errors).toMatchObject([{ number: pr.number, message: saying('403') }]);
  expect(scene.writes).toEqual([]);
});

test('a head with no checks is not green, unless allowNoChecks says so', async () => {
  const scene = new Scene();
  const pr = scene.open().approve(OPERATOR);

  expect(await scene.decide(pr)).toMatchObject({ step: 'wait', reason: saying('allowNoChecks') });
  scene.configure({ allowNoChecks: true });
  expect(await scene.decide(pr)).toMatchObject({ result: 'merged', reason: saying('no checks') });
});

test("the poll's own job counts neither for nor against a head", async () => {
  const scene = new Scene();
  const own = { workflow: 'poll.yml' };
  const green = scene.ready().check('poll', 'cancelled', own).check('poll', 'in_progress', own);
  const unchecked = scene.open().check('poll', 'success', own).approve(OPERATOR);

  await scene.poll({ from: 'acme/app' });

  expect([green.merged, unchecked.merged]).toEqual([true, false]);
  expect(scene.dispatches).toEqual([]);
});

test("another repository's workflow of the poll's name still counts", async () => {
  const scene = new Scene();
  const pr = scene.ready().check('poll', 'failure', { workflow: 'poll.yml' });

  expect(await scene.decide(pr)).toMatchObject({ step: 'fix' });
});

test('ignoreChecks leaves out optional checks, and never a required one', async () => {
  const scene = new Scene({ ignoreChecks: ['preview*'] });
  const pr = scene.ready().check('preview deploy', 'failure');
  expect(await scene.decide(pr, { apply: false })).toMatchObject({ step: 'merge' });

  scene.app.ruleset({ requiredChecks: ['preview deploy'] });
  expect(await scene.decide(pr, { apply: false })).toMatchObject({ step: 'fix' });
});

test("the review job's optional status is no verdict and no check", async () => {
  const scene = new Scene();
  const approved = scene.ready().status('review', 'failure');
  const unreviewed = scene.open().check('ci').status('review', 'success');

  await scene.poll();

  expect([approved.merged, unreviewed.merged]).toEqual([true, false]);
});

test('a green that nothing earned is named, and with distrustEmptyChecks does not merge', async () => {
  const scene = new Scene({ distrustEmptyChecks: true });
  const pr = scene.open().check('ci', 'skipped').check('lint', 'success', { seconds: 0 }).approve(OPERATOR);

  expect(await scene.decide(pr)).toMatchObject({ step: 'wait', reason: saying('distrustEmptyChecks') });
  scene.configure({ distrustEmptyChecks: undefined });
  expect(await scene.decide(pr)).toMatchObject({
    result: 'merged',
    reason: saying('skipped, neutral or instant'),
  });
});

test('checks are read on for five pages, and past them it is a stop', async () => {
  const scene = new Scene();
  const [paged, tooMany] = [scene.ready(), scene.ready()];
  for (let n = 0; n < 150; n++) paged.status(`check ${n}`, n === 149 ? 'failure' : 'success');
  for (let n = 0; n < 501; n++) tooMany.status(`check ${n}`);

  const { decisions } = await scene.poll({ apply: false });

  expect(decisions).toMatchObject([{ step: 'fix' }, { step: 'needs-human', rule: 'unread' }]);
});

test('with a merge queue only the required checks count', async () => {
  const scene = new Scene();
  scene.app.ruleset({ requiredChecks: ['ci'] }).mergeQueue();
  const pr = scene.ready().check('optional', 'failure');

  expect(await scene.decide(pr)).toMatchObject({ result: 'added to the merge queue' });
});

test('a required check that nothing has started is not said to be running', async () => {
  const scene = new Scene();
  scene.app.ruleset({ requiredChecks: ['renamed'] });

  expect(await scene.decide(scene.ready())).toMatchObject({
    rule: 'green',
    reason: 'main requires check renamed, which nothing has started on this head',
  });
});

test('a protected base whose requirements are hidden is an error, which names no private branch', async () => {
  const scene = new Scene();
  const pr = scene.ready({}, scene.app.configure({ private: true }));
  const { clock } = scene.sim;
  const fetch: typeof globalThis.fetch = async (url, init) =>
    String(url).endsWith('/app/branches/main')
      ? Response.json({ name: 'main', protected: true })
      : scene.sim.fetch(url, init);

  const { errors } = await scene.poll({ through: { fetch, clock } });

  expect([pr.merged, errors]).toMatchObject([false, [{ message: saying('cannot see what it requires') }]]);
  expect(errors[0].message).not.toContain('main');
});
