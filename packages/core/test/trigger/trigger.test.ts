import { HOUR } from '@agent-board/simulator';
import { describe, expect, test } from '@jest/globals';
import { writeSweepTime } from '../../src/formats/times.js';
import { unknown } from '../../src/model/known.js';
import { BOT, Supervised } from './supervised.js';

function failing(agent: object = {}): Supervised {
  const fleet = new Supervised().withAgent(agent);
  fleet.hold();
  return fleet;
}

async function verdictOf(fleet: Supervised) {
  return (await fleet.look(0)).trigger();
}

describe('a failing check', () => {
  test('wakes the agent with its pool and its task, and writes nothing', async () => {
    const fleet = failing();
    const { start, ...verdict } = await verdictOf(fleet);
    expect(verdict).toEqual({
      act: true,
      reason: 'held failing',
      daily: false,
      skip: false,
      execute: false,
      errors: [],
    });
    expect(start).toMatchObject({ repo: 'acme/ops', item: fleet.requests.number, pool: 'small' });
    expect(start).toMatchObject({
      agent: 'claude',
      model: 'small-model',
      budget: '300',
      'budget-usd': '2.5',
    });
    expect(start?.task).toContain(fleet.app.pullRequests[0]?.url);
    expect(fleet.sim.writes).toEqual([]);
  });

  test('wakes nobody while the agent is off', async () => {
    const fleet = failing({ log: undefined });
    const verdict = await verdictOf(fleet);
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
    const fleet = failing();
    fleet.supervisorRun(job, { outcome, ...fleet.ago(hours) });
    const reason = act ? 'held failing' : 'held failing; an agent ran within the cooldown';
    expect(await verdictOf(fleet)).toMatchObject({ act, reason });
  });

  test("neither a skipped agent job nor this run's own starts the cooldown", async () => {
    const fleet = failing();
    fleet.supervisorRun('health').job('agent', 'skipped');
    (await fleet.look()).run?.job('agent', 'queued');
    expect(await fleet.trigger()).toMatchObject({ act: true });
  });

  test('wakes nobody, and is an error, where the cooldown cannot be read', async () => {
    const fleet = await failing().look();
    fleet.sim.faults.status(/supervisor\.yml\/runs/, 403);
    expect(await fleet.trigger()).toMatchObject({ act: false, errors: [expect.stringContaining('403')] });
  });

  test('that failed last time too is skipped on request, until another joins it', async () => {
    const fleet = failing({ skipUnchangedFailures: true });
    expect(await fleet.tick()).toMatchObject({ act: true, skip: false });
    expect(await fleet.tick(90)).toMatchObject({ act: false, skip: true });
    const unreadable = await fleet.trigger({ previousHealth: fleet.file('{') });
    expect(unreadable).toMatchObject({ act: true, skip: false });
    fleet.unlanded();
    expect(await fleet.tick()).toMatchObject({ act: true, reason: 'approved, held, unqueued failing' });
  });
});

test('a ten-minute cron that fires every four hours only warns, and wakes no agent', async () => {
  const fleet = new Supervised().withAgent().withStalledPoll();
  for (let hours = 0; hours < 12; hours += 4) {
    expect(await fleet.tick(4 * 60)).toMatchObject({ act: false, reason: 'no check fails' });
    expect(await fleet.check('stalled')).toMatchObject({ status: 'warn' });
    fleet.pollRun({ event: 'schedule' });
  }
});

test('a report that is none is refused by its path', async () => {
  const fleet = new Supervised().withAgent();
  await expect(fleet.trigger({ health: 'missing.json' })).rejects.toThrow(
    'missing.json: there is no such file',
  );
  await expect(fleet.trigger({ health: fleet.file('{}') })).rejects.toThrow('it is not a health report');
});

describe('a sweep', () => {
  const sweeping = (): Supervised => new Supervised().withAgent().set({ sweepHours: 2 });

  test('is due every sweepHours, whatever the cooldown', async () => {
    const fleet = sweeping().withAgent({ cooldownHours: 24 });
    expect(await fleet.tick()).toMatchObject({ act: true, daily: true, reason: 'the daily pass' });
    expect(await fleet.tick(119)).toMatchObject({ act: false, daily: false });
    expect(await fleet.tick(1)).toMatchObject({ act: true, daily: true });
  });

  test.each([
    ['lost', {}],
    ['damaged', { 'times.json': '{"sweep":' }],
    ['in the future', { 'times.json': '{"sweep":"2999-01-01T00:00:00.000Z"}' }],
  ])('whose time is %s is due only if no agent ran within its interval', async (_how, times) => {
    const fleet = sweeping();
    const { createdAt } = fleet.supervisorRun('agent');
    fleet.times = times;
    expect(await fleet.tick(90)).toMatchObject({ act: false, daily: false });
    expect(fleet.times).toEqual({ 'times.json': writeSweepTime(createdAt) });
    fleet.times = times;
    expect(await fleet.tick(31)).toMatchObject({ act: true, daily: true });
  });

  test('is not made on a failed lookup, though a request still is', async () => {
    const fleet = await sweeping().look();
    const broken = { load: () => Promise.resolve(unknown('502')), save: () => Promise.resolve() };
    expect(await fleet.trigger({}, broken)).toMatchObject({ act: false, daily: false });
    const event = { name: 'workflow_dispatch', prompt: 'Look at the queue.' };
    expect(await fleet.trigger({ event }, broken)).toMatchObject({ act: true, daily: true });
  });

  test('that meets a running agent stays due', async () => {
    const fleet = sweeping();
    fleet.times = { 'times.json': writeSweepTime(fleet.sim.clock.now() - 3 * HOUR) };
    const running = fleet.supervisorRun('agent', { outcome: 'in_progress' });
    expect(await fleet.tick()).toMatchObject({
      act: false,
      reason: 'the daily pass; an agent is still running',
    });
    running.finish();
    expect(await fleet.tick()).toMatchObject({ act: true });
  });

  test('is not brought on by a prompt that every scheduled run has', async () => {
    const fleet = await new Supervised().withAgent().look();
    expect(await fleet.trigger({ event: { name: 'schedule', prompt: 'Be brief.' } })).toMatchObject({
      act: false,
    });
    expect(fleet.warnings).toEqual([expect.stringContaining('no workflow_dispatch')]);
  });
});

test("the task tells the agent what the day's caps leave", async () => {
  const fleet = failing({ dailyCaps: { comment: 3 } });
  const entry = 'Supervisor [run](), requests:\n- `comment` acme/app #1: done, ';
  fleet.logIssue.comment(BOT, entry, fleet.ago(25));
  fleet.logIssue.comment(BOT, entry, fleet.ago(2));
  expect((await verdictOf(fleet)).start?.task).toMatch(/"leftToday": \{\s+"comment": 2\s+\}/);
});
