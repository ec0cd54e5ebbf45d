import { describe, expect, test } from 'vitest';
import { BOT } from '../../cast.js';
import { Scene } from '../../scene.js';
import { checkOf, checkpoint, offendersOf, withUsage } from './builders.js';
import { implemented } from './troubles.js';

describe('approved and unqueued', () => {
  test("take the poll's verdict: an approver counts, a stranger and an earlier head do not", async () => {
    const scene = new Scene().configure({ approvers: ['reviewer'] });
    const approvedBy = (login: string) => scene.open(scene.ago(5)).check('ci').approve(login, scene.ago(3));
    const waiting = approvedBy('reviewer');
    approvedBy('someone');
    approvedBy('operator').push();
    approvedBy('operator').requestChanges('reviewer');
    approvedBy('reviewer').label('needs-operator-approval');
    expect(await offendersOf(scene, 'approved')).toEqual([waiting.reference]);
    expect(await offendersOf(scene, 'unqueued')).toEqual([waiting.reference]);
  });

  test('leave out drafts and holds, and a queued head is not unqueued', async () => {
    const scene = new Scene();
    scene.app.mergeQueue();
    const approved = (options = {}) => scene.open(options).check('ci').approve('operator', scene.ago(3));
    approved({ draft: true });
    approved({ labels: ['needs-human'] });
    const queued = approved().enqueue();
    expect(await offendersOf(scene, 'approved')).toEqual([queued.reference]);
    expect(await offendersOf(scene, 'unqueued')).toEqual([]);
  });

  test('say so where the poll would never merge it', async () => {
    const scene = new Scene();
    const pr = scene.app.pullRequest({ author: 'someone' }).approve('operator', scene.ago(3));
    expect((await checkOf(scene, 'approved')).offenders).toMatchObject([
      { kind: 'not-followed', head: pr.sha },
    ]);
  });
});

test('queue: a merge is no ejection, an old one is forgotten, and a merge since does not excuse one', async () => {
  const scene = new Scene();
  scene.app.mergeQueue();
  const queued = () => scene.open().check('ci').enqueue();
  queued().merge();
  queued().eject('manual', scene.ago(25));
  const flaky = queued().eject(null).enqueue().merge();
  expect(await offendersOf(scene, 'queue')).toEqual([flaky.reference]);
});

test('queue ignores what the poll has queued again, until the queue removes it again', async () => {
  const scene = new Scene({ mergeQueue: { tries: 3 } });
  scene.app.mergeQueue();
  const pr = scene.ready();
  await scene.poll();
  scene.later();
  pr.eject();
  expect(await offendersOf(scene, 'queue')).toEqual([pr.reference]);
  expect(await scene.later().decide(pr)).toMatchObject({ step: 'merge' });
  expect(await offendersOf(scene, 'queue')).toEqual([]);
  scene.later();
  pr.eject();
  expect(await offendersOf(scene, 'queue')).toEqual([pr.reference]);
});

test('queue reads on past its first page', async () => {
  const scene = new Scene();
  scene.app.mergeQueue();
  const ejected = scene.open().enqueue().eject();
  scene.sim.clock.advance(1000);
  for (let count = 0; count < 35; count++) scene.app.pullRequest().close();
  expect(await offendersOf(scene, 'queue')).toEqual([ejected.reference]);
});

test("held is about the agents' pull requests, and counts from the newest hold", async () => {
  const scene = new Scene().configure({ agents: ['helper[bot]'] });
  const held = (author: string) => scene.app.pullRequest({ author }).label('needs-human', BOT, scene.ago(20));
  held('someone');
  held(BOT).unlabel('needs-human').label('needs-human');
  const agents = held('helper[bot]');
  expect(await offendersOf(scene, 'held')).toEqual([agents.reference]);
});

test('unclosed waits its hour, and leaves a part of an issue alone', async () => {
  const scene = new Scene();
  implemented(scene, { hoursAgo: 1 });
  implemented(scene, { body: 'Adds the parser.\r\n  part of #1' });
  expect(await offendersOf(scene, 'unclosed')).toEqual([]);
});

describe('epics', () => {
  const withEpic = (labelledBy = 'operator') => {
    const scene = new Scene().configure({ epics: { repository: 'acme/app' } });
    return { scene, epic: scene.app.issue().label('epic', labelledBy) };
  };

  test("no checkpoint only warns, and a stranger's or an edited one is none", async () => {
    const { scene, epic } = withEpic();
    epic.comment('someone', checkpoint({ failures: 9 }));
    epic.comment(BOT, 'Planning.').edit(checkpoint({ failures: 9 }), 'someone');
    expect(await checkOf(scene, 'epics')).toMatchObject({ status: 'warn', evidence: [epic.url] });
  });

  test('a request that has been pending too long fails, however many comments follow it', async () => {
    const { scene, epic } = withEpic();
    epic.comment(BOT, checkpoint({ failures: 0, pending: { at: new Date(scene.ago(49).at) } }));
    for (let count = 0; count < 100; count++) epic.comment('someone', 'Any news?');
    expect((await checkOf(scene, 'epics')).status).toBe('fail');
  });

  test('an epic that the operator did not label is no plan', async () => {
    expect(await offendersOf(withEpic('someone').scene, 'epics')).toEqual([]);
  });

  test('a malformed checkpoint is unavailable', async () => {
    const { scene, epic } = withEpic();
    epic.comment(BOT, checkpoint({ failures: 'many' }));
    expect((await checkOf(scene, 'epics')).unavailable?.cause).toBe(
      'acme/app#1: its checkpoint is malformed',
    );
  });
});

test("decisions sees the executor's questions, until the operator answers in their own words", async () => {
  const scene = new Scene().supervise({
    agent: {
      requests: { repository: 'acme/ops', issue: 1 },
      log: { repository: 'acme/ops', issue: 2 },
      pool: 'small',
      cooldownHours: 1,
      tracker: 'acme/app',
    },
  });
  scene.pools = { small: {} };
  const ask = (author: string, assignees = ['operator']) =>
    scene.app.issue({ author, labels: ['needs-human'], assignees, ...scene.ago(30) });
  const question = ask(BOT);
  ask('someone');
  ask(BOT, []);
  question.comment('operator', 'Hm.').edit('Yes.', 'someone');
  expect(await offendersOf(scene, 'decisions')).toEqual([question.reference]);
  expect((await scene.health()).report.fleet?.questions).toMatchObject([{ url: question.url }]);

  question.comment('operator', 'Yes.');
  expect(await offendersOf(scene, 'decisions')).toEqual([]);
  expect((await scene.health()).report.fleet?.questions).toEqual([]);
});

describe('base', () => {
  test('a test that fails on the tip and on three pull requests is one offender', async () => {
    const scene = new Scene().supervise({ checks: { base: 'fail' } }).configure({ waitForBase: true });
    scene.app.check('test', 'failure');
    for (let count = 0; count < 3; count++) scene.open().check('test', 'failure');
    const { report } = await scene.health();
    expect(report.checks.filter(({ status }) => status === 'fail')).toMatchObject([
      { id: 'base', offenders: [{ key: 'acme/app', head: scene.app.tip.sha }] },
    ]);

    scene.app.push().check('test', 'success');
    expect(await offendersOf(scene, 'base')).toEqual([]);
  });

  test("an agent's failed run and an ignored check do not make the tip red", async () => {
    const scene = new Scene().configure({ ignoreChecks: ['coverage'] });
    scene.app.check('agent', 'failure', { workflow: 'dispatch.yml', event: 'workflow_dispatch' });
    scene.app.check('coverage', 'failure');
    expect(await offendersOf(scene, 'base')).toEqual([]);
  });
});

describe('hollow', () => {
  test("sees an agent's lately merged pull request, but no person's, no old one and none that is still running", async () => {
    const scene = new Scene();
    const merged = scene.open().check('ci', 'neutral').merge();
    scene.open().check('ci', 'skipped').merge('operator', scene.ago(25));
    scene.app.pullRequest({ author: 'someone' }).check('ci', 'skipped').approve('operator');
    scene.open().check('ci', 'skipped').check('test', 'in_progress');
    expect(await offendersOf(scene, 'hollow')).toEqual([merged.reference]);
  });

  test('a review check that passed needs a review of this head, or a comment that is no refusal', async () => {
    const scene = new Scene();
    const gated = (name = 'claude-review') => scene.open().check('ci').check(name);
    const [silent, declined] = [gated(), gated()];
    declined.comment('reviewer[bot]', 'Rate limit exceeded, so try again later.');
    gated().comment('reviewer[bot]', 'The parser drops the last line.');
    gated().review('reviewer[bot]', 'COMMENTED', { body: 'Fine.' });
    gated('dependency-review');
    expect(await offendersOf(scene, 'hollow')).toEqual([silent.reference, declined.reference]);
  });
});

describe('pace', () => {
  test('too little use fails too, and no figure is reported', async () => {
    const scene = new Scene();
    withUsage(scene, 13.7);
    const { report } = await scene.health();
    expect(report.checks.find(({ id }) => id === 'pace')?.status).toBe('fail');
    expect(JSON.stringify(report)).not.toContain('13.7');
  });

  test('a pool under an override is listed, and only warns', async () => {
    const scene = new Scene();
    const { url } = withUsage(scene, 99);
    const overrides = [{ pool: 'small', mode: 'spend', until: '2026-03-03T00:00:00Z' }];
    scene.configure({
      fixPools: ['small'],
      pace: { repository: 'acme/usage', issue: 1, bot: BOT, overrides },
    });
    scene.pools = { small: {} };
    expect(await checkOf(scene, 'pace')).toMatchObject({
      status: 'warn',
      evidence: [url, 'pace override: small spend until 2026-03-03T00:00:00Z'],
    });
  });

  test('a stale snapshot is unavailable', async () => {
    const scene = new Scene();
    withUsage(scene, 50, 46);
    expect((await checkOf(scene, 'pace')).unavailable?.cause).toContain('46 minutes old');
  });
});
