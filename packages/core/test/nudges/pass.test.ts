import { MINUTE } from '@agent-board/simulator';
import { describe, expect, test } from '@jest/globals';
import { thread } from '../../src/commands/thread.js';
import { BOT, Supervised } from '../trigger/supervised.js';

const DISPATCH = 'actions/create-workflow-dispatch';
const LOST_RUNNER = { annotations: ['The runner has received a shutdown signal.'] };

const stalled = (nudges: object = {}): Supervised => new Supervised().withNudges(nudges).withStalledPoll();
const writes = ({ sim }: Supervised): string[] => sim.writes.map(({ name }) => name);
const escalations = (fleet: Supervised): string[] =>
  fleet.thread.filter((text) => text.includes('@operator'));
const finishNudgedRuns = ({ ops }: Supervised): void => ops.dispatches.forEach(({ run }) => run.finish());

describe('a known incident', () => {
  test('is logged, then counted, then nudged, with the agent off', async () => {
    const fleet = stalled();
    expect(await fleet.tick()).toMatchObject({ act: false, execute: true, executed: { outcome: 'done' } });
    const [create, edit] = ['issues/create-comment', 'issues/update-comment'];
    expect(writes(fleet)).toEqual([create, create, DISPATCH, edit, create]);
    expect(fleet.ops.dispatches).toMatchObject([{ workflow: 'poll.yml', ref: 'main', inputs: {} }]);
    expect(fleet.nudgeIssue.comments[0]?.body).toContain(
      '- `nudge` configured target (restart_stalled_loop, acme/ops/poll.yml): done',
    );
    expect(fleet.thread).toEqual([expect.stringMatching(/silent for 1 hour.*pending verify/)]);
  });

  test('gets nothing with the kill switch off, or in a preview', async () => {
    const fleet = await stalled({ enabled: false }).look();
    expect(await fleet.trigger()).toMatchObject({ execute: false });
    expect(await fleet.execute()).toMatchObject({ outcome: 'none' });
    expect(await fleet.withNudges().execute(undefined, { writers: undefined })).toMatchObject({
      outcome: 'previewed',
    });
    expect([fleet.started, fleet.nudgeIssue.comments]).toEqual([[], []]);
  });

  test('of two approved heads is one poke of the poll, and wakes no agent until that has failed', async () => {
    const fleet = new Supervised().withAgent().withNudges();
    fleet.unlanded();
    fleet.unlanded();
    const waiting = { act: false, reason: 'approved, unqueued failing; a nudge is due or pending' };
    expect(await fleet.tick()).toMatchObject(waiting);
    expect(fleet.logIssue.comments[0]?.body).toContain('poke_wedged_promotion');
    expect(await fleet.tick()).toMatchObject({ ...waiting, execute: false });

    finishNudgedRuns(fleet);
    expect(await fleet.tick()).toMatchObject({ act: true, reason: 'approved, unqueued failing' });
    expect([fleet.started, escalations(fleet).length]).toEqual([['poll.yml'], 1]);
  });

  test('does not keep the agent asleep while the executor only previews', async () => {
    const fleet = new Supervised().withAgent().withNudges();
    fleet.unlanded();
    expect(await (await fleet.look()).trigger({ executorPreviews: true })).toMatchObject({
      act: true,
      reason: 'approved, unqueued failing',
    });
  });

  test('that its nudge did not clear is no repeat, since the agent has not seen it', async () => {
    const fleet = new Supervised().withAgent({ skipUnchangedFailures: true }).withNudges();
    fleet.unlanded();
    expect(await fleet.tick()).toMatchObject({ act: false });
    finishNudgedRuns(fleet);
    expect(await fleet.tick()).toMatchObject({ act: true, skip: false });
    expect(await fleet.tick(120)).toMatchObject({ act: false, skip: true });
  });

  test('does not keep the agent from a failure that has no remedy', async () => {
    const fleet = new Supervised().withAgent().withNudges();
    fleet.unlanded();
    fleet.hold();
    expect(await fleet.tick()).toMatchObject({ act: true, reason: 'held failing' });
    expect(fleet.started).toEqual(['poll.yml']);
  });

  test('that is on its way by itself waits, and costs nothing', async () => {
    const fleet = new Supervised().withNudges();
    fleet.agentPullRequest().check('ci', 'in_progress').approve('operator', fleet.ago(3));
    expect(await fleet.tick()).toMatchObject({ execute: false });
  });

  test('of a stale probe re-arms it', async () => {
    const fleet = new Supervised().withNudges();
    fleet.probeRun(fleet.ago(2));
    await fleet.tick();
    expect(fleet.started).toEqual(['probe.yml']);
  });

  test('of an overdue release starts the train, and of a stale pin is only flagged', async () => {
    const fleet = new Supervised().withNudges();
    const harness = fleet.release({ pin: 'v1.1.0', hoursAgo: 48 });
    harness.pullRequest(fleet.ago(30)).merge('operator', fleet.ago(30));
    await fleet.tick();
    expect(fleet.started).toEqual(['train.yml']);
    expect(fleet.thread).toEqual([
      expect.stringMatching(/flag_boot_sha_staleness on acme\/ops [^]*train\.yml/),
    ]);
  });

  test('waits for the next day once the cap is used', async () => {
    const fleet = stalled({ dailyCap: 1 });
    fleet.probeRun(fleet.ago(2));
    await fleet.tick();
    expect(fleet.thread[0]).toMatch(/Waiting:\n- stalled .*nudges.dailyCap is reached/);
    await fleet.tick(23 * 60);
    expect(fleet.started).toEqual(['probe.yml']);
    await fleet.tick(61);
    expect(fleet.started).toEqual(['probe.yml', 'poll.yml']);
  });
});

describe('a flaky check', () => {
  function flaky(config: object = {}) {
    const fleet = new Supervised().withNudges().set({}, config);
    const pr = fleet.agentPullRequest();
    return { fleet, pr, run: pr.run({ jobs: [{ name: 'test', outcome: 'failure', ...LOST_RUNNER }] }) };
  }

  test('is re-run, and verified only once the re-run has passed', async () => {
    const { fleet, run } = flaky();
    await fleet.tick();
    expect(run.attempt).toBe(2);
    expect(await fleet.tick()).toMatchObject({ execute: false });
    run.finish('success');
    await fleet.tick();
    expect(fleet.thread).toEqual([
      expect.stringContaining('its runner was lost'),
      expect.stringContaining('no longer seen'),
    ]);
  });

  test('that flakes again is escalated, and not re-run', async () => {
    const { fleet, run } = flaky();
    await fleet.tick();
    run.finish('failure', LOST_RUNNER);
    await fleet.tick();
    expect([run.attempt, escalations(fleet).length]).toEqual([2, 1]);
  });

  test('is left to the poll under rerunFlaky, and to an agent beside a real failure', async () => {
    expect(await flaky({ rerunFlaky: 1 }).fleet.tick()).toMatchObject({ execute: false });
    const { fleet, pr } = flaky();
    pr.run({ workflow: 'lint.yml', jobs: [{ name: 'lint', outcome: 'failure', failedStep: 'Run eslint' }] });
    expect(await fleet.tick()).toMatchObject({ execute: false });
  });
});

describe('the ledger', () => {
  test('gives giveUpAfter nudges, escalates once, and re-arms only after the incident has cleared', async () => {
    const fleet = stalled({ giveUpAfter: 2 });
    for (let pass = 0; pass < 5; pass++) await fleet.tick(61);
    expect([fleet.started.length, escalations(fleet).length]).toEqual([2, 1]);

    fleet.pollRun();
    await fleet.tick();
    expect(fleet.thread.at(-1)).toContain('no longer seen, after it was escalated');
    await fleet.tick(61);
    expect([fleet.started.length, fleet.ledgers.length]).toEqual([3, 1]);
  });

  test('keeps a nudge pending while its check cannot be read', async () => {
    const fleet = stalled();
    await fleet.tick();
    fleet.sim.faults.status(/poll\.yml\/runs/, 403);
    expect(await fleet.tick(120)).toMatchObject({ execute: false });
    expect(fleet.ledgers[0]?.body).toContain('| pending |');
  });

  test('takes nothing from a report that was read before the nudge', async () => {
    const fleet = stalled();
    await fleet.tick();
    finishNudgedRuns(fleet);
    fleet.sim.clock.advance(90 * MINUTE);
    await fleet.execute();
    expect(writes(fleet)).toEqual([]);
  });

  test('that someone else has edited stops the nudges, and says how to go on', async () => {
    const fleet = stalled({ giveUpAfter: 2 });
    await fleet.tick();
    fleet.ledgers[0]?.edit(fleet.ledgers[0].body.replace('"attempts":1', '"attempts":0'), 'stranger');
    const { executed } = await fleet.tick(120);
    expect(executed?.errors).toContainEqual(expect.stringContaining('delete that comment'));
    expect(writes(fleet)).toEqual([]);
  });

  test("is not a stranger's copy of one", async () => {
    const other = stalled();
    await other.tick();
    const fleet = stalled();
    fleet.nudgeIssue.comment('stranger', other.ledgers[0]!.body);
    await fleet.tick();
    expect(fleet.started).toEqual(['poll.yml']);
  });

  test('is found behind a long thread', async () => {
    const fleet = stalled();
    for (let count = 0; count < 150; count++) fleet.nudgeIssue.comment('someone', 'Noted.', fleet.ago(48));
    await fleet.tick();
    await fleet.tick(120);
    expect([fleet.started.length, fleet.ledgers.length]).toEqual([1, 1]);
  });
});

describe('when GitHub fails', () => {
  test('no nudge is made that the ledger does not count', async () => {
    const fleet = await stalled().look();
    fleet.sim.faults.status('issues/create-comment', 500, { skip: 1 });
    expect(await fleet.execute()).toMatchObject({ outcome: 'failed' });
    expect(fleet.started).toEqual([]);
  });

  test('a dispatch whose reply is lost is not sent again', async () => {
    const fleet = stalled();
    fleet.sim.faults.loseReply(DISPATCH);
    await fleet.tick();
    await fleet.tick();
    expect([fleet.started.length, fleet.thread]).toEqual([
      1,
      [expect.stringContaining('may not have reached')],
    ]);
  });

  test('a refused dispatch is a try, and a rate limit is none', async () => {
    const fleet = stalled();
    fleet.sim.faults.secondaryLimit(DISPATCH, { retryAfter: 3600, times: 1 });
    await fleet.tick();
    fleet.ops.workflow('poll.yml', { dispatchable: false });
    await fleet.tick();
    await fleet.tick();
    expect(fleet.thread).toEqual(
      ['rate limit', 'counts as a try', '@operator'].map((text) => expect.stringContaining(text)),
    );
  });

  test('an escalation is told once, though the ledger could not record it', async () => {
    const fleet = stalled();
    await fleet.tick();
    fleet.sim.faults.status('issues/update-comment', 500, { times: 1 });
    expect((await fleet.tick(61)).executed?.errors).toHaveLength(1);
    await fleet.tick();
    expect(escalations(fleet)).toHaveLength(1);
    expect(fleet.ledgers[0]?.body).toContain('**escalated**');
  });

  test('two executors at once make one nudge', async () => {
    const fleet = await stalled().look();
    await Promise.all([fleet.execute(), fleet.execute()]);
    expect([fleet.started.length, fleet.ledgers.length]).toEqual([1, 1]);
  });
});

describe("the agent's nudge", () => {
  const poke = {
    action: 'nudge',
    kind: 'poke_wedged_promotion',
    target: 'poll.yml',
    diagnosis: 'It met a limit, @acme/all.',
  };
  const awake = (nudges: object = {}): Promise<Supervised> =>
    new Supervised().withAgent().withNudges(nudges).look();

  test('is made with its diagnosis, which stays text', async () => {
    const fleet = await awake();
    expect(await fleet.execute([poke])).toMatchObject({ outcome: 'done' });
    expect(fleet.started).toEqual(['poll.yml']);
    expect(fleet.thread).toEqual([expect.stringContaining("the agent's diagnosis: It met a limit")]);
    expect(fleet.nudgeIssue.comments.map(({ body }) => body).join()).not.toContain('@acme');
    expect(fleet.logIssue.comments[0]?.body).not.toContain('It met a limit');
  });

  test.each([
    [
      'a workflow that the settings do not name',
      [{ ...poke, target: 'dispatch.yml' }],
      {},
      'do not give this kind',
    ],
    ["another kind's target", [{ ...poke, kind: 'rearm_credit_probe' }], {}, 'do not give this kind'],
    ['a wider kind', [{ ...poke, kind: 'force_push' }], {}, '`kind` is not'],
    ['no diagnosis', [{ ...poke, diagnosis: ' ' }], {}, '`diagnosis` is empty'],
    ['two lines', [{ ...poke, diagnosis: 'a\nb' }], {}, 'more than one line'],
    ['one target twice', [poke, { ...poke, target: 'acme/ops/poll.yml' }], {}, 'just been nudged'],
    [
      'a real failure',
      [{ ...poke, kind: 'rerun_flaky_check', target: 'acme/app#1' }],
      {},
      'looks like infrastructure',
    ],
    ['the kill switch off', [poke], { enabled: false }, 'nudges.enabled is false'],
    ['no cap', [poke], { dailyCap: 0 }, 'nudges.dailyCap is 0'],
  ])('with %s refuses the batch', async (_what, requests, nudges, reason) => {
    const fleet = await awake(nudges);
    fleet.agentPullRequest().run({ jobs: [{ name: 'test', outcome: 'failure', failedStep: 'Run tests' }] });
    const { batches } = await fleet.execute(requests);
    expect(batches).toMatchObject([{ outcome: 'refused', reason: expect.stringContaining(reason) }]);
    expect(writes(fleet)).toEqual(['issues/create-comment']);
  });

  test('cannot restart what was given up on, and is not offered it', async () => {
    const fleet = stalled().withAgent();
    await fleet.tick();
    await fleet.tick(61);
    fleet.hold();
    const { start } = await (await fleet.look()).trigger();
    expect(start?.task).toContain('"nudges": {}');
    expect((await fleet.execute([poke])).batches[0]?.reason).toContain('nudges.giveUpAfter');
    expect(fleet.started).toHaveLength(1);
  });

  test('that did not help is offered again while the window has room, and then escalated', async () => {
    const fleet = new Supervised().withAgent().withNudges({ giveUpAfter: 2 });
    fleet.set({ loops: [{ workflow: 'poll.yml', everyMinutes: 600 }] });
    for (let runs = 0; runs < 3; runs++) fleet.pollRun({ outcome: 'failure' });
    for (let tries = 0; tries < 2; tries++) {
      const { start } = await (await fleet.look()).trigger();
      expect(start?.task).toMatch(/"restart_stalled_loop": \[\s+"acme\/ops\/poll\.yml"/);
      await fleet.execute([{ ...poke, kind: 'restart_stalled_loop' }]);
      fleet.ops.dispatches.at(-1)?.run.finish('failure');
    }
    await fleet.tick();
    expect([fleet.started.length, escalations(fleet).length]).toEqual([2, 1]);
  });

  test('of the poll is not called verified while the poll still fails', async () => {
    const fleet = new Supervised().withAgent().withNudges();
    for (let runs = 0; runs < 3; runs++) fleet.pollRun({ outcome: 'failure' });
    await (await fleet.look()).execute([poke]);
    fleet.ops.dispatches[0]?.run.finish('failure');
    await fleet.tick();
    expect(fleet.thread.join()).not.toContain('no longer seen');
    expect(escalations(fleet)).toHaveLength(1);
  });

  test("shares the day's cap", async () => {
    const fleet = await awake({ dailyCap: 1 });
    await fleet.execute([poke]);
    finishNudgedRuns(fleet);
    await fleet.tick();
    expect((await (await fleet.look()).execute([poke])).batches[0]?.reason).toContain(
      'leave 0 of nudges.dailyCap',
    );
  });
});

test("the thread command gives the bot's newest observations", async () => {
  const fleet = stalled();
  await fleet.tick();
  await fleet.tick(61);
  const newest = fleet.nudgeIssue.comments.at(-1)!;
  fleet.nudgeIssue.comment('stranger', newest.body);
  fleet.nudgeIssue.comment(BOT, 'Something else.');
  expect(await thread(fleet.step(), { limit: 1 })).toMatchObject([
    { assessment: '1 incident escalated', url: newest.url },
  ]);
  expect(await thread(fleet.step(), { limit: 5 })).toHaveLength(2);
});
