import { describe, expect, test } from '@jest/globals';
import { BOT, checkpoint, TestFleet } from './fleet.js';
import { implemented } from './troubles.js';

describe('approved and unqueued', () => {
  test("take the poll's verdict: an approver counts, a stranger and an earlier head do not", async () => {
    const fleet = new TestFleet().set({}, { approvers: ['reviewer'] });
    const approvedBy = (login: string) =>
      fleet.agentPullRequest(fleet.ago(5)).check('ci').approve(login, fleet.ago(3));
    const waiting = approvedBy('reviewer');
    approvedBy('someone');
    approvedBy('operator').push();
    approvedBy('operator').requestChanges('reviewer');
    approvedBy('reviewer').label('needs-operator-approval');
    expect(await fleet.offenders('approved')).toEqual([waiting.reference]);
    expect(await fleet.offenders('unqueued')).toEqual([waiting.reference]);
  });

  test('leave out drafts and holds, and a queued head is not unqueued', async () => {
    const fleet = new TestFleet();
    fleet.app.mergeQueue();
    const approved = (options = {}) =>
      fleet.agentPullRequest(options).check('ci').approve('operator', fleet.ago(3));
    approved({ draft: true });
    approved({ labels: ['needs-human'] });
    const queued = approved().enqueue();
    expect(await fleet.offenders('approved')).toEqual([queued.reference]);
    expect(await fleet.offenders('unqueued')).toEqual([]);
  });

  test('say so where the poll would never merge it', async () => {
    const fleet = new TestFleet();
    const pr = fleet.app.pullRequest({ author: 'someone' }).approve('operator', fleet.ago(3));
    expect((await fleet.check('approved')).offenders).toMatchObject([{ kind: 'not-followed', head: pr.sha }]);
  });
});

test('queue: a merge is no ejection, an old one is forgotten, and a merge since does not excuse one', async () => {
  const fleet = new TestFleet();
  fleet.app.mergeQueue();
  const queued = () => fleet.agentPullRequest().check('ci').enqueue();
  queued().merge();
  queued().eject('manual', fleet.ago(25));
  const flaky = queued().eject(null).enqueue().merge();
  expect(await fleet.offenders('queue')).toEqual([flaky.reference]);
});

test('queue reads on past its first page', async () => {
  const fleet = new TestFleet();
  fleet.app.mergeQueue();
  const ejected = fleet.agentPullRequest().enqueue().eject();
  fleet.sim.clock.advance(1000);
  for (let count = 0; count < 35; count++) fleet.app.pullRequest().close();
  expect(await fleet.offenders('queue')).toEqual([ejected.reference]);
});

test("held is about the agents' pull requests, and counts from the newest hold", async () => {
  const fleet = new TestFleet().set({}, { agents: ['helper[bot]'] });
  const held = (author: string) => fleet.app.pullRequest({ author }).label('needs-human', BOT, fleet.ago(20));
  held('someone');
  held(BOT).unlabel('needs-human').label('needs-human');
  const agents = held('helper[bot]');
  expect(await fleet.offenders('held')).toEqual([agents.reference]);
});

test('unclosed waits its hour, and leaves a part of an issue alone', async () => {
  const fleet = new TestFleet();
  implemented(fleet, { hoursAgo: 1 });
  implemented(fleet, { body: 'Adds the parser.\r\n  part of #1' });
  expect(await fleet.offenders('unclosed')).toEqual([]);
});

describe('epics', () => {
  const withEpic = (labelledBy = 'operator') => {
    const fleet = new TestFleet().set({}, { epics: { repository: 'acme/app' } });
    return { fleet, epic: fleet.app.issue().label('epic', labelledBy) };
  };

  test("no checkpoint only warns, and a stranger's or an edited one is none", async () => {
    const { fleet, epic } = withEpic();
    epic.comment('someone', checkpoint({ failures: 9 }));
    epic.comment(BOT, 'Planning.').edit(checkpoint({ failures: 9 }), 'someone');
    expect(await fleet.check('epics')).toMatchObject({ status: 'warn', evidence: [epic.url] });
  });

  test('a request that has been pending too long fails, however many comments follow it', async () => {
    const { fleet, epic } = withEpic();
    epic.comment(BOT, checkpoint({ failures: 0, pending: { at: new Date(fleet.ago(49).at) } }));
    for (let count = 0; count < 100; count++) epic.comment('someone', 'Any news?');
    expect((await fleet.check('epics')).status).toBe('fail');
  });

  test('an epic that the operator did not label is no plan', async () => {
    expect(await withEpic('someone').fleet.offenders('epics')).toEqual([]);
  });

  test('a malformed checkpoint is unavailable', async () => {
    const { fleet, epic } = withEpic();
    epic.comment(BOT, checkpoint({ failures: 'many' }));
    expect((await fleet.check('epics')).unavailable?.cause).toBe('acme/app#1: its checkpoint is malformed');
  });
});

test("decisions sees the executor's questions, until the operator answers in their own words", async () => {
  const fleet = new TestFleet().set({
    agent: {
      requests: { repository: 'acme/ops', issue: 1 },
      log: { repository: 'acme/ops', issue: 2 },
      pool: 'small',
      cooldownHours: 1,
      tracker: 'acme/app',
    },
  });
  fleet.ops.file('.github/agent-board/pools.json', '{"small": {}}');
  const ask = (author: string, assignees = ['operator']) =>
    fleet.app.issue({ author, labels: ['needs-human'], assignees, ...fleet.ago(30) });
  const question = ask(BOT);
  ask('someone');
  ask(BOT, []);
  question.comment('operator', 'Hm.').edit('Yes.', 'someone');
  expect(await fleet.offenders('decisions')).toEqual([question.reference]);
  expect((await fleet.pass()).report.fleet?.questions).toMatchObject([{ url: question.url }]);

  question.comment('operator', 'Yes.');
  expect(await fleet.offenders('decisions')).toEqual([]);
  expect((await fleet.pass()).report.fleet?.questions).toEqual([]);
});

describe('base', () => {
  test('a test that fails on the tip and on three pull requests is one offender', async () => {
    const fleet = new TestFleet().set({ checks: { base: 'fail' } }, { waitForBase: true });
    fleet.app.check('test', 'failure');
    for (let count = 0; count < 3; count++) fleet.agentPullRequest().check('test', 'failure');
    const { report } = await fleet.pass();
    expect(report.checks.filter(({ status }) => status === 'fail')).toMatchObject([
      { id: 'base', offenders: [{ key: 'acme/app', head: fleet.app.tip.sha }] },
    ]);

    fleet.app.push().check('test', 'success');
    expect(await fleet.offenders('base')).toEqual([]);
  });

  test("an agent's failed run and an ignored check do not make the tip red", async () => {
    const fleet = new TestFleet().set({}, { ignoreChecks: ['coverage'] });
    fleet.app.check('agent', 'failure', { workflow: 'dispatch.yml', event: 'workflow_dispatch' });
    fleet.app.check('coverage', 'failure');
    expect(await fleet.offenders('base')).toEqual([]);
  });
});

describe('hollow', () => {
  test("sees an agent's lately merged pull request, but no person's, no old one and none that is still running", async () => {
    const fleet = new TestFleet();
    const merged = fleet.agentPullRequest().check('ci', 'neutral').merge();
    fleet.agentPullRequest().check('ci', 'skipped').merge('operator', fleet.ago(25));
    fleet.app.pullRequest({ author: 'someone' }).check('ci', 'skipped').approve('operator');
    fleet.agentPullRequest().check('ci', 'skipped').check('test', 'in_progress');
    expect(await fleet.offenders('hollow')).toEqual([merged.reference]);
  });

  test('a review check that passed needs a review of this head, or a comment that is no refusal', async () => {
    const fleet = new TestFleet();
    const gated = (name = 'claude-review') => fleet.agentPullRequest().check('ci').check(name);
    const [silent, declined] = [gated(), gated()];
    declined.comment('reviewer[bot]', 'Rate limit exceeded, so try again later.');
    gated().comment('reviewer[bot]', 'The parser drops the last line.');
    gated().review('reviewer[bot]', 'COMMENTED', { body: 'Fine.' });
    gated('dependency-review');
    expect(await fleet.offenders('hollow')).toEqual([silent.reference, declined.reference]);
  });
});

describe('pace', () => {
  test('too little use fails too, and no figure is reported', async () => {
    const fleet = new TestFleet();
    fleet.usage(13.7);
    const { report } = await fleet.pass();
    expect(report.checks.find(({ id }) => id === 'pace')?.status).toBe('fail');
    expect(JSON.stringify(report)).not.toContain('13.7');
  });

  test('a pool under an override is listed, and only warns', async () => {
    const fleet = new TestFleet();
    const { url } = fleet.usage(99);
    const overrides = [{ pool: 'small', mode: 'spend', until: '2026-03-03T00:00:00Z' }];
    fleet.set({}, { fixPools: ['small'], pace: { repository: 'acme/usage', issue: 1, bot: BOT, overrides } });
    fleet.ops.file('.github/agent-board/pools.json', '{"small": {}}');
    expect(await fleet.check('pace')).toMatchObject({
      status: 'warn',
      evidence: [url, 'pace override: small spend until 2026-03-03T00:00:00Z'],
    });
  });

  test('a stale snapshot is unavailable', async () => {
    const fleet = new TestFleet();
    fleet.usage(50, 46);
    expect((await fleet.check('pace')).unavailable?.cause).toContain('46 minutes old');
  });
});
