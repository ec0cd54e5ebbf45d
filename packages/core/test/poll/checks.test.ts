import { expect, jest, test } from '@jest/globals';
import { BOT, Fleet, OPERATOR, saying } from './fleet.js';

test('an approved, green head merges, pinned to that head and by rebase', async () => {
  const fleet = new Fleet();
  const pr = fleet.ready();

  expect(await fleet.decide(pr)).toMatchObject({
    step: 'merge',
    rule: 'ready',
    head: pr.sha,
    result: 'merged',
  });
  expect(fleet.sim.writes.map(({ body }) => body)).toEqual([{ sha: pr.sha, merge_method: 'rebase' }]);
});

test('a running optional check holds the merge, even for a token that could bypass the rules', async () => {
  const fleet = new Fleet();
  fleet.app.ruleset({ requiredChecks: ['a'], bypass: [BOT] });
  const pr = fleet.open().check('a').check('b', 'in_progress').approve(OPERATOR);

  expect(await fleet.decide(pr)).toMatchObject({ step: 'wait', reason: saying('check b'), on: 'the checks' });
  expect(fleet.writes).toEqual([]);
});

test.each(['queued', 'in_progress'] as const)(
  'a %s workflow run with no job yet holds the merge',
  async (outcome) => {
    const fleet = new Fleet();
    const pr = fleet.ready();
    pr.run({ workflow: 'slow.yml', outcome });

    expect(await fleet.decide(pr)).toMatchObject({ step: 'wait', rule: 'green', reason: saying('slow') });
    expect(fleet.writes).toEqual([]);
  },
);

test("an unrelated App's empty suite delays nothing", async () => {
  const fleet = new Fleet();
  const pr = fleet.ready();
  pr.head.emptySuite('coverage-app');

  expect(await fleet.decide(pr)).toMatchObject({ result: 'merged' });
});

test('a workflow that failed before it had a job is a failed check', async () => {
  const fleet = new Fleet();
  const pr = fleet.ready();
  pr.run({ workflow: 'broken.yml', outcome: 'startup_failure' });

  expect(await fleet.decide(pr)).toMatchObject({ step: 'fix', reason: saying('broken') });
  expect(pr.merged).toBe(false);
});

test('a run that is held for approval waits for a person and costs no round', async () => {
  const fleet = new Fleet();
  const pr = fleet.ready();
  pr.run({ workflow: 'tests.yml', outcome: 'action_required' });

  expect(await fleet.decide(pr)).toMatchObject({ step: 'wait', rule: 'checks-held', on: saying('person') });
  expect(fleet.writes).toEqual([]);
});

test('a conflict gets its round without waiting for the required check that it keeps from starting', async () => {
  const fleet = new Fleet();
  fleet.app.ruleset({ requiredChecks: ['ci'] });
  const pr = fleet.open().approve(OPERATOR).conflict();

  expect(await fleet.decide(pr)).toMatchObject({ step: 'fix', rule: 'conflict' });
  expect(fleet.dispatches[0].inputs.task).toContain('Rebase it');
});

test('only the newest run of a check counts', async () => {
  const fleet = new Fleet();
  const recovered = fleet.open().check('test', 'cancelled').check('test').approve(OPERATOR);
  const relapsed = fleet.open().check('test').check('test', 'failure').approve(OPERATOR);

  await fleet.poll();

  expect([recovered.merged, relapsed.merged]).toEqual([true, false]);
});

test("one workflow's passing check does not hide another's failing one of the same name", async () => {
  const fleet = new Fleet();
  const pr = fleet
    .open()
    .check('test', 'failure', { workflow: 'a.yml' })
    .check('test', 'success', { workflow: 'b.yml' });

  expect(await fleet.decide(pr.approve(OPERATOR))).toMatchObject({ step: 'fix' });
});

test('a failure that a newer run of its workflow is about to replace costs no round', async () => {
  const fleet = new Fleet();
  const pr = fleet.red();
  pr.run({ workflow: 'ci.yml' });

  expect(await fleet.decide(pr.approve(OPERATOR))).toMatchObject({ step: 'wait', rule: 'green' });
  expect(fleet.writes).toEqual([]);
});

test('a skipped required check passes, and the reason says that it was skipped', async () => {
  const fleet = new Fleet();
  fleet.app.ruleset({ requiredChecks: ['docs'] });
  const pr = fleet.ready().check('docs', 'skipped');

  expect(await fleet.decide(pr)).toMatchObject({ result: 'merged', reason: saying('check docs skipped') });
});

test('classic protection and rulesets are both required, for a token that is no admin', async () => {
  const fleet = new Fleet();
  fleet.app.protect({ requiredChecks: ['a'] }).ruleset({ requiredChecks: ['b'] });
  const onlyA = fleet.open().check('a').approve(OPERATOR);
  const onlyB = fleet.open().check('b').approve(OPERATOR);

  const { decisions } = await fleet.poll();

  expect(decisions).toMatchObject([
    { number: onlyA.number, step: 'wait', reason: saying('check b') },
    { number: onlyB.number, step: 'wait', reason: saying('check a') },
  ]);
  expect(fleet.sim.requestsTo('pulls/merge')).toEqual([]);
});

test("a commit status cannot meet a requirement that names an App's check", async () => {
  const fleet = new Fleet();
  fleet.app.ruleset({ requiredChecks: [{ context: 'scan', app: 'scanner' }], bypass: [BOT] });
  const pr = fleet.ready().status('scan');

  expect(await fleet.decide(pr)).toMatchObject({ step: 'wait', reason: saying('scan') });
  pr.check('scan', 'success', { app: 'scanner' });
  expect(await fleet.decide(pr)).toMatchObject({ result: 'merged' });
});

test('a private repository on the free plan has no rules, and every check must pass', async () => {
  const fleet = new Fleet();
  fleet.app.configure({ private: true, plan: 'free' });
  const green = fleet.ready();
  const running = fleet.ready().check('lint', 'queued');

  expect((await fleet.poll()).errors).toEqual([]);
  expect([green.merged, running.merged]).toEqual([true, false]);
});

test('any other 403 from the rules is an error, not an absence of rules', async () => {
  const fleet = new Fleet();
  const pr = fleet.ready();
  fleet.sim.faults.status('repos/get-branch-rules', 403, {
    message: 'Resource not accessible by integration',
  });

  const { decisions, errors } = await fleet.poll();

  expect(decisions).toMatchObject([{ step: 'wait', rule: 'unreadable' }]);
  expect(errors).toMatchObject([{ number: pr.number, message: saying('403') }]);
  expect(fleet.writes).toEqual([]);
});

test('a head with no checks is not green, unless allowNoChecks says so', async () => {
  const fleet = new Fleet();
  const pr = fleet.open().approve(OPERATOR);

  expect(await fleet.decide(pr)).toMatchObject({ step: 'wait', reason: saying('allowNoChecks') });
  fleet.settings = { allowNoChecks: true };
  expect(await fleet.decide(pr)).toMatchObject({ result: 'merged', reason: saying('no checks') });
});

test("the poll's own job counts neither for nor against a head", async () => {
  const fleet = new Fleet();
  const own = { workflow: 'poll.yml' };
  const green = fleet.ready().check('poll', 'cancelled', own).check('poll', 'in_progress', own);
  const unchecked = fleet.open().check('poll', 'success', own).approve(OPERATOR);

  await fleet.poll({ from: 'acme/app' });

  expect([green.merged, unchecked.merged]).toEqual([true, false]);
  expect(fleet.dispatches).toEqual([]);
});

test("another repository's workflow of the poll's name still counts", async () => {
  const fleet = new Fleet();
  const pr = fleet.ready().check('poll', 'failure', { workflow: 'poll.yml' });

  expect(await fleet.decide(pr)).toMatchObject({ step: 'fix' });
});

test('ignoreChecks leaves out optional checks, and never a required one', async () => {
  const fleet = new Fleet({ ignoreChecks: ['preview*'] });
  const pr = fleet.ready().check('preview deploy', 'failure');
  expect(await fleet.decide(pr, { apply: false })).toMatchObject({ step: 'merge' });

  fleet.app.ruleset({ requiredChecks: ['preview deploy'] });
  expect(await fleet.decide(pr, { apply: false })).toMatchObject({ step: 'fix' });
});

test("the review job's optional status is no verdict and no check", async () => {
  const fleet = new Fleet();
  const approved = fleet.ready().status('review', 'failure');
  const unreviewed = fleet.open().check('ci').status('review', 'success');

  await fleet.poll();

  expect([approved.merged, unreviewed.merged]).toEqual([true, false]);
});

test('a green that nothing earned is named, and with distrustEmptyChecks does not merge', async () => {
  const fleet = new Fleet({ distrustEmptyChecks: true });
  const pr = fleet.open().check('ci', 'skipped').check('lint', 'success', { seconds: 0 }).approve(OPERATOR);

  expect(await fleet.decide(pr)).toMatchObject({ step: 'wait', reason: saying('distrustEmptyChecks') });
  fleet.settings = {};
  expect(await fleet.decide(pr)).toMatchObject({
    result: 'merged',
    reason: saying('skipped, neutral or instant'),
  });
});

test('checks are read on for five pages, and past them the head waits', async () => {
  const fleet = new Fleet();
  const [paged, tooMany] = [fleet.ready(), fleet.ready()];
  for (let n = 0; n < 150; n++) paged.status(`check ${n}`, n === 149 ? 'failure' : 'success');
  for (let n = 0; n < 501; n++) tooMany.status(`check ${n}`);

  const { decisions } = await fleet.poll({ apply: false });

  expect(decisions).toMatchObject([{ step: 'fix' }, { step: 'wait', rule: 'unread' }]);
});

test('with a merge queue only the required checks count', async () => {
  const fleet = new Fleet();
  fleet.app.ruleset({ requiredChecks: ['ci'] }).mergeQueue();
  const pr = fleet.ready().check('optional', 'failure');

  expect(await fleet.decide(pr)).toMatchObject({ result: 'added to the merge queue' });
});

test('a required check that nothing has started is not said to be running', async () => {
  const fleet = new Fleet();
  fleet.app.ruleset({ requiredChecks: ['renamed'] });

  expect(await fleet.decide(fleet.ready())).toMatchObject({
    rule: 'green',
    reason: 'main requires check renamed, which nothing has started on this head',
  });
});

test('a protected base whose requirements are hidden is an error, which names no private branch', async () => {
  const fleet = new Fleet();
  const pr = fleet.ready({}, fleet.app.configure({ private: true }));
  const connection = fleet.sim.connection(BOT);
  jest.spyOn(fleet.sim, 'connection').mockReturnValue({
    ...connection,
    fetch: async (url, init) =>
      String(url).endsWith('/app/branches/main')
        ? Response.json({ name: 'main', protected: true })
        : connection.fetch(url, init),
  });

  const { errors } = await fleet.poll();

  expect([pr.merged, errors]).toMatchObject([false, [{ message: saying('cannot see what it requires') }]]);
  expect(errors[0].message).not.toContain('main');
});
