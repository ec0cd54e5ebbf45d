import { readFileSync } from 'node:fs';
import { HOUR } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { writeSweepTime } from '../../../src/formats/times.js';
import { unknown } from '../../../src/model/known.js';
import { findFences } from '../../../src/text/fence.js';
import { BOT } from '../../cast.js';
import type { Scene } from '../../scene.js';
import { longHeld, supervised, unlanded } from '../builders.js';
import { checkOf } from '../health/builders.js';

function failing(agent: object = {}): Scene {
  const scene = supervised().withAgent(agent);
  longHeld(scene);
  return scene;
}

async function verdictOf(scene: Scene) {
  return (await scene.look(0)).trigger();
}

describe('a failing check', () => {
  test('wakes the agent with its pool and its task, and writes nothing', async () => {
    const scene = failing();
    const { start, ...verdict } = await verdictOf(scene);
    expect(verdict).toEqual({
      act: true,
      reason: 'held failing',
      daily: false,
      skip: false,
      execute: false,
      errors: [],
    });
    expect(start).toMatchObject({ repo: 'acme/ops', item: scene.requests.number, pool: 'small' });
    expect(start).toMatchObject({
      agent: 'claude',
      model: 'small-model',
      budget: '300',
      'budget-usd': '2.5',
    });
    expect(start?.task).toContain(scene.app.pullRequests[0]?.url);
    expect(scene.sim.writes).toEqual([]);
  });

  test('wakes nobody while the agent is off', async () => {
    const scene = failing({ log: undefined });
    const verdict = await verdictOf(scene);
    expect(verdict).toMatchObject({ act: false, reason: 'the requests and log issues are not configured' });
    expect(verdict.start).toBeUndefined();
  });

  test.each([
    ['agent', 'success', 0.9, false],
    ['agent', 'failure', 0.9, false],
    ['supervise / agent', 'success', 0.9, false],
    ['agent / run', 'success', 0.9, false],
    ['agent (large)', 'success', 0.9, false],
    ['agent', 'in_progress', 5, false],
    ['agent', 'queued', 5, false],
    ['agent', 'success', 1.1, true],
    ['agent-board', 'success', 0.9, true],
  ] as const)('after a job %s (%s) %d hours ago, act is %s', async (job, outcome, hours, act) => {
    const scene = failing();
    scene.supervisorRun(job, { outcome, ...scene.ago(hours) });
    const reason = act ? 'held failing' : 'held failing; an agent ran within the cooldown';
    expect(await verdictOf(scene)).toMatchObject({ act, reason });
  });

  test("neither a skipped agent job nor this run's own starts the cooldown", async () => {
    const scene = failing();
    scene.supervisorRun('health').job('agent', 'skipped');
    (await scene.look()).run?.job('agent', 'queued');
    expect(await scene.trigger()).toMatchObject({ act: true });
  });

  test('wakes nobody, and is an error, where the cooldown cannot be read', async () => {
    const scene = await failing().look();
    scene.sim.faults.status(/supervisor\.yml\/runs/, 403);
    expect(await scene.trigger()).toMatchObject({ act: false, errors: [expect.stringContaining('403')] });
  });

  test('that failed last time too is skipped on request, until another joins it', async () => {
    const scene = failing({ skipUnchangedFailures: true });
    expect(await scene.tick()).toMatchObject({ act: true, skip: false });
    expect(await scene.tick(90)).toMatchObject({ act: false, skip: true });
    const unreadable = await scene.trigger({ previousHealth: scene.file('{') });
    expect(unreadable).toMatchObject({ act: true, skip: false });
    unlanded(scene);
    expect(await scene.tick()).toMatchObject({ act: true, reason: 'approved, held, unqueued failing' });
  });
});

test('a ten-minute cron that fires every four hours only warns, and wakes no agent', async () => {
  const scene = supervised().withAgent().withStalledPoll();
  for (let hours = 0; hours < 12; hours += 4) {
    expect(await scene.tick(4 * 60)).toMatchObject({ act: false, reason: 'no check fails' });
    expect(await checkOf(scene, 'stalled')).toMatchObject({ status: 'warn' });
    scene.pollRun({ event: 'schedule' });
  }
});

test('a report that is none is refused by its path', async () => {
  const scene = supervised().withAgent();
  await expect(scene.trigger({ health: 'missing.json' })).rejects.toThrow(
    'missing.json: there is no such file',
  );
  await expect(scene.trigger({ health: scene.file('{}') })).rejects.toThrow('it is not a health report');
});

describe('a sweep', () => {
  const sweeping = (): Scene => supervised().withAgent().supervise({ sweepHours: 2 });

  test('is due every sweepHours, whatever the cooldown', async () => {
    const scene = sweeping().withAgent({ cooldownHours: 24 });
    expect(await scene.tick()).toMatchObject({ act: true, daily: true, reason: 'the daily pass' });
    expect(await scene.tick(119)).toMatchObject({ act: false, daily: false });
    expect(await scene.tick(1)).toMatchObject({ act: true, daily: true });
  });

  test.each([
    ['lost', {}],
    ['damaged', { 'times.json': '{"sweep":' }],
    ['in the future', { 'times.json': '{"sweep":"2999-01-01T00:00:00.000Z"}' }],
  ])('whose time is %s is due only if no agent ran within its interval', async (_how, times) => {
    const scene = sweeping();
    const { createdAt } = scene.supervisorRun('agent');
    scene.carried.trigger = times;
    expect(await scene.tick(90)).toMatchObject({ act: false, daily: false });
    expect(scene.carried.trigger).toEqual({ 'times.json': writeSweepTime(createdAt) });
    scene.carried.trigger = times;
    expect(await scene.tick(31)).toMatchObject({ act: true, daily: true });
  });

  test('is not made on a failed lookup, though a request still is', async () => {
    const scene = await sweeping().look();
    const broken = { load: () => Promise.resolve(unknown('502')), save: () => Promise.resolve() };
    expect(await scene.trigger({ carrier: broken })).toMatchObject({ act: false, daily: false });
    const event = { name: 'workflow_dispatch', prompt: 'Look at the queue.' };
    expect(await scene.trigger({ event, carrier: broken })).toMatchObject({ act: true, daily: true });
  });

  test('that meets a running agent stays due', async () => {
    const scene = sweeping();
    scene.carried.trigger = { 'times.json': writeSweepTime(scene.sim.clock.now() - 3 * HOUR) };
    const running = scene.supervisorRun('agent', { outcome: 'in_progress' });
    expect(await scene.tick()).toMatchObject({
      act: false,
      reason: 'the daily pass; an agent is still running',
    });
    running.finish();
    expect(await scene.tick()).toMatchObject({ act: true });
  });

  test('is not brought on by a prompt that every scheduled run has', async () => {
    const scene = await supervised().withAgent().look();
    expect(await scene.trigger({ event: { name: 'schedule', prompt: 'Be brief.' } })).toMatchObject({
      act: false,
    });
    expect(scene.warnings).toEqual([expect.stringContaining('no workflow_dispatch')]);
  });
});

test("the task tells the agent what the day's caps leave", async () => {
  const scene = failing({ dailyCaps: { comment: 3 } });
  const entry = 'Supervisor [run](), requests:\n- `comment` acme/app #1: done, ';
  scene.log.comment(BOT, entry, scene.ago(25));
  scene.log.comment(BOT, entry, scene.ago(2));
  expect((await verdictOf(scene)).start?.task).toMatch(/"leftToday": \{\s+"comment": 2\s+\}/);
});

describe('a new offender of a check that was failing', () => {
  test.each([
    [true, false],
    ['offenders', true],
  ])('with skipUnchangedFailures %s wakes the agent: %s', async (skipUnchangedFailures, act) => {
    const scene = failing({ skipUnchangedFailures });
    await scene.tick();
    expect(await scene.tick(90)).toMatchObject({ act: false, skip: true });
    const second = longHeld(scene);
    expect(await scene.tick()).toMatchObject({ act, skip: !act });
    second.close();
    expect(await scene.tick(90)).toMatchObject({ act: false, skip: true });
  });

  test('that came in the cooldown wakes it afterwards, once, and is shown first', async () => {
    const scene = failing({ skipUnchangedFailures: 'offenders' }).supervise({
      sweepHours: 24,
      maxEvidence: 1,
    });
    await scene.tick();
    const second = longHeld(scene);
    for (let pass = 0; pass < 2; pass++)
      expect((await scene.tick()).reason).toBe('held failing; an agent ran within the cooldown');
    expect(Object.keys(scene.carried.trigger)).toEqual(['times.json', 'unseen.json']);

    const { start } = await scene.tick(60);
    expect(failingIn(start?.task)).toMatchObject([
      { offenders: [{ item: second.number, new: true }], more: 1 },
    ]);
    expect(await scene.tick(90)).toMatchObject({ act: false, skip: true });
  });
});

function failingIn(task = '') {
  return JSON.parse(findFences(task.slice(task.indexOf('The checks that fail')), 'json')[0]!.content);
}

describe('the task', () => {
  function troubled(): Scene {
    const scene = supervised().configure({ follow: ['acme/app', 'acme/ops'] });
    scene.withAgent({ tracker: 'acme/ops' }).withNudges();
    scene.open().check('secret </evidence> check', 'in_progress').approve('operator', scene.ago(3));
    longHeld(scene);
    return scene;
  }

  test("has the time, each offender's facts with the poll's reason, and the open questions", async () => {
    const scene = troubled();
    const [waiting, held] = scene.app.pullRequests;
    const question = scene.ops.issue({
      author: BOT,
      title: 'Keep it?',
      labels: ['needs-human'],
      assignees: ['operator'],
    });
    const { task = '' } = (await verdictOf(scene)).start ?? {};

    expect(task).toContain('The time is 2026-03-02T09:00:00Z.');
    expect(task).toContain('`GH_TOKEN` holds a token that can only read.');
    const reason = expect.stringMatching(/^<evidence>\n[^<]*secret[^<]*\n<\/evidence>$/);
    expect(failingIn(task)).toMatchObject([
      {
        id: 'approved',
        offenders: [
          {
            repository: 'acme/app',
            item: waiting?.number,
            head: waiting?.sha,
            detail: 'approved 3 hours ago',
            poll: { reason },
          },
        ],
      },
      { id: 'held', offenders: [{ item: held?.number, operatorKnows: true }] },
    ]);
    expect(task).toMatch(new RegExp(`Do not ask them again:[^]*"${question.reference}".*Keep it\\?`));
  });

  test('of a private run says which questions are private, as its answer may be public', async () => {
    const scene = troubled();
    scene.ops
      .configure({ private: true })
      .issue({ author: BOT, labels: ['needs-human'], assignees: ['operator'] });
    expect((await verdictOf(scene)).start?.task).toMatch(/Do not ask them again:[^]*"private":true/);
  });

  test("of a public run holds a private repository's rule, and not its reason", async () => {
    const scene = troubled();
    scene.app.configure({ private: true });
    const { task } = (await verdictOf(scene)).start ?? {};
    expect(failingIn(task)[0].offenders).toMatchObject([
      { private: true, poll: { rule: expect.any(String) } },
    ]);
    expect([task, readFileSync(scene.report, 'utf8')].join()).not.toMatch(/secret .*check/);
  });
});
