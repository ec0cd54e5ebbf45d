import { MINUTE } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { thread } from '../../../src/commands/thread.js';
import { BOT } from '../../cast.js';
import type { Scene } from '../../scene.js';
import { ledgersOf, longHeld, observations, startedIn, supervised, unlanded } from '../builders.js';
import { checkOf, probeRun, withRelease } from '../health/builders.js';

const DISPATCH = 'actions/create-workflow-dispatch';
const LOST_RUNNER = { annotations: ['The runner has received a shutdown signal.'] };

const stalled = (nudges: object = {}): Scene => supervised().withNudges(nudges).withStalledPoll();
const writes = ({ sim }: Scene): string[] => sim.writes.map(({ name }) => name);
const escalations = (scene: Scene): string[] =>
  observations(scene).filter((text) => text.includes('@operator'));
const finishNudgedRuns = ({ ops }: Scene): void => ops.dispatches.forEach(({ run }) => run.finish());

describe('a known incident', () => {
  test('is logged, then counted, then nudged, with the agent off', async () => {
    const scene = stalled();
    expect(await scene.tick()).toMatchObject({ act: false, execute: true, executed: { outcome: 'done' } });
    const [create, edit] = ['issues/create-comment', 'issues/update-comment'];
    expect(writes(scene)).toEqual([create, create, DISPATCH, edit, create]);
    expect(scene.ops.dispatches).toMatchObject([{ workflow: 'poll.yml', ref: 'main', inputs: {} }]);
    expect(scene.nudges.comments[0]?.body).toContain(
      '- `nudge` configured target (restart_stalled_loop, acme/ops/poll.yml): done',
    );
    expect(observations(scene)).toEqual([expect.stringMatching(/silent for 1 hour.*pending verify/)]);
  });

  test('gets nothing with the kill switch off, or in a preview', async () => {
    const scene = await stalled({ enabled: false }).look();
    expect(await scene.trigger()).toMatchObject({ execute: false });
    expect(await scene.execute()).toMatchObject({ outcome: 'none' });
    expect(await scene.withNudges().execute({ apply: false })).toMatchObject({
      outcome: 'previewed',
    });
    expect([startedIn(scene), scene.nudges.comments]).toEqual([[], []]);
  });

  test('of two approved heads is one poke of the poll, and wakes no agent until that has failed', async () => {
    const scene = supervised().withAgent().withNudges();
    unlanded(scene);
    unlanded(scene);
    const waiting = { act: false, reason: 'approved, unqueued failing; a nudge is due or pending' };
    expect(await scene.tick()).toMatchObject(waiting);
    expect(scene.log.comments[0]?.body).toContain('poke_wedged_promotion');
    expect(await scene.tick()).toMatchObject({ ...waiting, execute: false });

    finishNudgedRuns(scene);
    expect(await scene.tick()).toMatchObject({ act: true, reason: 'approved, unqueued failing' });
    expect([startedIn(scene), escalations(scene).length]).toEqual([['poll.yml'], 1]);
  });

  test('does not keep the agent asleep while the executor only previews', async () => {
    const scene = supervised().withAgent().withNudges();
    unlanded(scene);
    expect(await (await scene.look()).trigger({ executorPreviews: true })).toMatchObject({
      act: true,
      reason: 'approved, unqueued failing',
    });
  });

  test('that its nudge did not clear is no repeat, since the agent has not seen it', async () => {
    const scene = supervised().withAgent({ skipUnchangedFailures: true }).withNudges();
    unlanded(scene);
    expect(await scene.tick()).toMatchObject({ act: false });
    finishNudgedRuns(scene);
    expect(await scene.tick()).toMatchObject({ act: true, skip: false });
    expect(await scene.tick(120)).toMatchObject({ act: false, skip: true });
  });

  test('does not keep the agent from a failure that has no remedy', async () => {
    const scene = supervised().withAgent().withNudges();
    unlanded(scene);
    longHeld(scene);
    expect(await scene.tick()).toMatchObject({ act: true, reason: 'held failing' });
    expect(startedIn(scene)).toEqual(['poll.yml']);
  });

  test('that is on its way by itself waits, and costs nothing', async () => {
    const scene = supervised().withNudges();
    scene.open().check('ci', 'in_progress').approve('operator', scene.ago(3));
    expect(await scene.tick()).toMatchObject({ execute: false });
  });

  test('of a stale probe re-arms it', async () => {
    const scene = supervised().withNudges();
    probeRun(scene, scene.ago(2));
    await scene.tick();
    expect(startedIn(scene)).toEqual(['probe.yml']);
  });

  test('of an overdue release starts the train, and of a stale pin is only flagged', async () => {
    const scene = supervised().withNudges();
    const harness = withRelease(scene, { pin: 'v1.1.0', hoursAgo: 48 });
    harness.pullRequest(scene.ago(30)).merge('operator', scene.ago(30));
    await scene.tick();
    expect(startedIn(scene)).toEqual(['train.yml']);
    expect(observations(scene)).toEqual([
      expect.stringMatching(/flag_boot_sha_staleness on acme\/ops [^]*train\.yml/),
    ]);
  });

  test('waits for the next day once the cap is used', async () => {
    const scene = stalled({ dailyCap: 1 });
    probeRun(scene, scene.ago(2));
    await scene.tick();
    expect(observations(scene)[0]).toMatch(/Waiting:\n- stalled .*nudges.dailyCap is reached/);
    await scene.tick(23 * 60);
    expect(startedIn(scene)).toEqual(['probe.yml']);
    await scene.tick(61);
    expect(startedIn(scene)).toEqual(['probe.yml', 'poll.yml']);
  });
});

describe('a flaky check', () => {
  function flaky(config: object = {}) {
    const scene = supervised().withNudges().configure(config);
    const pr = scene.open();
    return { scene, pr, run: pr.run({ jobs: [{ name: 'test', outcome: 'failure', ...LOST_RUNNER }] }) };
  }

  test('is re-run, and verified only once the re-run has passed', async () => {
    const { scene, run } = flaky();
    await scene.tick();
    expect(run.attempt).toBe(2);
    expect(await scene.tick()).toMatchObject({ execute: false });
    run.finish('success');
    await scene.tick();
    expect(observations(scene)).toEqual([
      expect.stringContaining('its runner was lost'),
      expect.stringContaining('no longer seen'),
    ]);
  });

  test('that flakes again is escalated, and not re-run', async () => {
    const { scene, run } = flaky();
    await scene.tick();
    run.finish('failure', LOST_RUNNER);
    await scene.tick();
    expect([run.attempt, escalations(scene).length]).toEqual([2, 1]);
  });

  test('is left to the poll under rerunFlaky, and to an agent beside a real failure', async () => {
    expect(await flaky({ rerunFlaky: 1 }).scene.tick()).toMatchObject({ execute: false });
    const { scene, pr } = flaky();
    pr.run({ workflow: 'lint.yml', jobs: [{ name: 'lint', outcome: 'failure', failedStep: 'Run eslint' }] });
    expect(await scene.tick()).toMatchObject({ execute: false });
  });
});

describe('the ledger', () => {
  test('gives giveUpAfter nudges, escalates once, and re-arms only after the incident has cleared', async () => {
    const scene = stalled({ giveUpAfter: 2 });
    for (let pass = 0; pass < 5; pass++) await scene.tick(61);
    expect([startedIn(scene).length, escalations(scene).length]).toEqual([2, 1]);

    scene.pollRun();
    await scene.tick();
    expect(observations(scene).at(-1)).toContain('no longer seen, after it was escalated');
    await scene.tick(61);
    expect([startedIn(scene).length, ledgersOf(scene).length]).toEqual([3, 1]);
  });

  test('keeps a nudge pending while its check cannot be read', async () => {
    const scene = stalled();
    await scene.tick();
    scene.sim.faults.status(/poll\.yml\/runs/, 403);
    expect(await scene.tick(120)).toMatchObject({ execute: false });
    expect(ledgersOf(scene)[0]?.body).toContain('| pending |');
  });

  test('takes nothing from a report that was read before the nudge', async () => {
    const scene = stalled();
    await scene.tick();
    finishNudgedRuns(scene);
    scene.sim.clock.advance(90 * MINUTE);
    await scene.execute();
    expect(writes(scene)).toEqual([]);
  });

  test('that someone else has edited stops the nudges, and says how to go on', async () => {
    const scene = stalled({ giveUpAfter: 2 });
    await scene.tick();
    ledgersOf(scene)[0]?.edit(ledgersOf(scene)[0].body.replace('"attempts":1', '"attempts":0'), 'stranger');
    const { executed } = await scene.tick(120);
    expect(executed?.errors).toContainEqual(expect.stringContaining('delete that comment'));
    expect(writes(scene)).toEqual([]);
  });

  test("is not a stranger's copy of one", async () => {
    const other = stalled();
    await other.tick();
    const scene = stalled();
    scene.nudges.comment('stranger', ledgersOf(other)[0]!.body);
    await scene.tick();
    expect(startedIn(scene)).toEqual(['poll.yml']);
  });

  test('is found behind a long thread', async () => {
    const scene = stalled();
    for (let count = 0; count < 150; count++) scene.nudges.comment('someone', 'Noted.', scene.ago(48));
    await scene.tick();
    await scene.tick(120);
    expect([startedIn(scene).length, ledgersOf(scene).length]).toEqual([1, 1]);
  });
});

describe('when GitHub fails', () => {
  test('no nudge is made that the ledger does not count', async () => {
    const scene = await stalled().look();
    scene.sim.faults.status('issues/create-comment', 500, { skip: 1 });
    expect(await scene.execute()).toMatchObject({ outcome: 'failed' });
    expect(startedIn(scene)).toEqual([]);
  });

  test('a dispatch whose reply is lost is not sent again', async () => {
    const scene = stalled();
    scene.sim.faults.loseReply(DISPATCH);
    await scene.tick();
    await scene.tick();
    expect([startedIn(scene).length, observations(scene)]).toEqual([
      1,
      [expect.stringContaining('may not have reached')],
    ]);
  });

  test('a refused dispatch is a try, and a rate limit is none', async () => {
    const scene = stalled();
    scene.sim.faults.secondaryLimit(DISPATCH, { retryAfter: 3600, times: 1 });
    await scene.tick();
    scene.ops.workflow('poll.yml', { dispatchable: false });
    await scene.tick();
    await scene.tick();
    expect(observations(scene)).toEqual(
      ['rate limit', 'counts as a try', '@operator'].map((text) => expect.stringContaining(text)),
    );
  });

  test('an escalation is told once, though the ledger could not record it', async () => {
    const scene = stalled();
    await scene.tick();
    scene.sim.faults.status('issues/update-comment', 500, { times: 1 });
    expect((await scene.tick(61)).executed?.errors).toHaveLength(1);
    await scene.tick();
    expect(escalations(scene)).toHaveLength(1);
    expect(ledgersOf(scene)[0]?.body).toContain('**escalated**');
  });

  test('two executors at once make one nudge', async () => {
    const scene = await stalled().look();
    await Promise.all([scene.execute(), scene.execute()]);
    expect([startedIn(scene).length, ledgersOf(scene).length]).toEqual([1, 1]);
  });
});

describe("the agent's nudge", () => {
  const poke = {
    type: 'supervisor_action',
    action: 'nudge',
    kind: 'poke_wedged_promotion',
    target: 'poll.yml',
    diagnosis: 'It met a limit, @acme/all.',
  };
  const awake = (nudges: object = {}): Promise<Scene> => supervised().withAgent().withNudges(nudges).look();

  test('is made with its diagnosis, which stays text', async () => {
    const scene = await awake();
    expect(await scene.executeFile([poke])).toMatchObject({ outcome: 'done' });
    expect(startedIn(scene)).toEqual(['poll.yml']);
    expect(observations(scene)).toEqual([expect.stringContaining("the agent's diagnosis: It met a limit")]);
    expect(scene.nudges.comments.map(({ body }) => body).join()).not.toContain('@acme');
    expect(scene.log.comments[0]?.body).not.toContain('It met a limit');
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
    const scene = await awake(nudges);
    scene.open().run({ jobs: [{ name: 'test', outcome: 'failure', failedStep: 'Run tests' }] });
    const { batches } = await scene.executeFile(requests);
    expect(batches).toMatchObject([{ outcome: 'refused', reason: expect.stringContaining(reason) }]);
    expect(writes(scene)).toEqual(['issues/create-comment']);
  });

  test('cannot restart what was given up on, and is not offered it', async () => {
    const scene = stalled().withAgent();
    await scene.tick();
    await scene.tick(61);
    longHeld(scene);
    const { start } = await (await scene.look()).trigger();
    expect(start?.task).toContain('"nudges": {}');
    expect((await scene.executeFile([poke])).batches[0]?.reason).toContain('nudges.giveUpAfter');
    expect(startedIn(scene)).toHaveLength(1);
  });

  test('that did not help is offered again while the window has room, and then escalated', async () => {
    const scene = supervised().withAgent().withNudges({ giveUpAfter: 2 });
    for (let runs = 0; runs < 3; runs++) scene.pollRun({ outcome: 'failure' });
    for (let tries = 0; tries < 2; tries++) {
      const { start } = await (await scene.look()).trigger();
      expect(start?.task).toMatch(/"poke_wedged_promotion": \[\s+"acme\/ops\/poll\.yml"/);
      await scene.executeFile([poke]);
      scene.ops.dispatches.at(-1)?.run.finish('failure');
    }
    await scene.tick();
    expect([startedIn(scene).length, escalations(scene).length]).toEqual([2, 1]);
  });

  test('of the poll is not called verified while the poll still fails', async () => {
    const scene = supervised().withAgent().withNudges();
    for (let runs = 0; runs < 3; runs++) scene.pollRun({ outcome: 'failure' });
    await (await scene.look()).executeFile([poke]);
    scene.ops.dispatches[0]?.run.finish('failure');
    await scene.tick();
    expect(observations(scene).join()).not.toContain('no longer seen');
    expect(escalations(scene)).toHaveLength(1);
  });

  test("shares the day's cap", async () => {
    const scene = await awake({ dailyCap: 1 });
    await scene.executeFile([poke]);
    finishNudgedRuns(scene);
    await scene.tick();
    expect((await (await scene.look()).executeFile([poke])).batches[0]?.reason).toContain(
      'leave 0 of nudges.dailyCap',
    );
  });
});

test("the thread command gives the bot's newest observations", async () => {
  const scene = stalled();
  await scene.tick();
  await scene.tick(61);
  const newest = scene.nudges.comments.at(-1)!;
  scene.nudges.comment('stranger', newest.body);
  scene.nudges.comment(BOT, 'Something else.');
  expect(await thread(scene.context(), { limit: 1 })).toMatchObject([
    { assessment: '1 incident escalated', url: newest.url },
  ]);
  expect(await thread(scene.context(), { limit: 5 })).toHaveLength(2);
});

describe('a failing check with no remedy', () => {
  test('is escalated once with the agent off, and again only after it has cleared', async () => {
    const scene = supervised().withNudges();
    const pr = longHeld(scene);
    for (let pass = 0; pass < 3; pass++) await scene.tick();
    expect(escalations(scene)).toEqual([
      expect.stringMatching(/held acme\/app.*: held 13 hours ago\. Read why it was stopped.*pull\/1/),
    ]);
    expect(await scene.tick()).toMatchObject({ act: false, execute: false });

    pr.unlabel('needs-human');
    await scene.tick();
    expect(ledgersOf(scene)[0]?.body).toContain('No incident is open.');
    pr.label('needs-human', BOT);
    await scene.tick(13 * 60);
    expect([escalations(scene).length, startedIn(scene)]).toEqual([2, []]);
  });

  test('waits while it may pass by itself, but not for ever', async () => {
    const scene = supervised().withNudges();
    scene.open().check('ci', 'in_progress').approve('operator', scene.ago(3));
    await scene.tick(22 * 60);
    expect(escalations(scene)).toEqual([]);
    await scene.tick(2 * 60);
    expect([escalations(scene), startedIn(scene)]).toEqual([[expect.stringContaining('the poll waits')], []]);
  });

  test('is escalated for each new offender', async () => {
    const scene = supervised().withNudges();
    longHeld(scene);
    await scene.tick();
    const second = longHeld(scene);
    await scene.tick();
    expect(escalations(scene).map((text) => text.includes(second.url))).toEqual([false, true]);
  });

  test('is not escalated where it only warns, in a preview, or with nudges off', async () => {
    const scene = supervised().withNudges();
    longHeld(scene);
    await (await scene.look()).execute({ apply: false });
    await scene.withNudges({ enabled: false }).tick();
    await scene
      .withNudges()
      .supervise({ checks: { held: 'warn' } })
      .tick();
    expect(scene.nudges.comments).toEqual([]);
  });

  test('is not escalated where a stop has called someone already', async () => {
    const scene = supervised().withNudges();
    const pr = scene.red();
    while (!pr.labels.includes('needs-human')) {
      await scene.poll();
      scene.finishRound('failure');
    }
    await scene.tick(13 * 60);
    expect(await checkOf(scene, 'held')).toMatchObject({ status: 'fail' });
    expect(escalations(scene)).toEqual([]);
  });

  test("is escalated once where it cannot be read, without GitHub's words", async () => {
    const scene = supervised().withNudges();
    scene.sim.faults.status('RecentPullRequests', 403);
    await scene.tick();
    expect(escalations(scene)).toEqual([]);
    for (let pass = 0; pass < 2; pass++) await scene.tick(61);
    expect(escalations(scene)).toEqual([expect.stringContaining('queue unavailable: unread since')]);
    expect(escalations(scene)[0]).not.toContain('403');
  });

  test('is told once where the pass died between the thread and the ledger', async () => {
    const scene = supervised().withNudges();
    longHeld(scene);
    await scene.tick();
    longHeld(scene);
    scene.sim.faults.status('issues/update-comment', 403, { times: 1 });
    expect((await scene.tick()).executed?.errors).toHaveLength(1);
    await scene.tick();
    expect(escalations(scene)).toHaveLength(2);
    expect(ledgersOf(scene)[0]?.body.match(/\*\*escalated/g)).toHaveLength(2);
  });

  test('with very many offenders calls once, and leaves the ledger room for other checks', async () => {
    const scene = supervised().withNudges();
    const held = Array.from({ length: 30 }, () => longHeld(scene));
    for (let pass = 0; pass < 2; pass++) await scene.tick();
    expect(escalations(scene)).toEqual([expect.stringContaining('25 incidents escalated')]);
    held[0]?.close();
    await scene.tick();
    expect(escalations(scene)[1]).toContain(held[25]?.url);
  });
});

describe('a loop whose newest run failed', () => {
  function errored(): Scene {
    const scene = supervised().withNudges();
    scene.pollRun({ outcome: 'failure' });
    return scene.supervise({ loops: [{ workflow: 'poll.yml', everyMinutes: 600 }] });
  }

  test('is restarted, and nobody is called if that helps', async () => {
    const scene = errored();
    await scene.tick();
    finishNudgedRuns(scene);
    await scene.tick();
    expect(observations(scene)).toEqual([
      expect.stringMatching(/errored: its newest run failed.*pending verify/),
      expect.stringContaining('no longer seen'),
    ]);
  });

  test('is escalated once if it goes on failing, though other checks come to fail with it', async () => {
    const scene = errored();
    await scene.tick();
    scene.ops.dispatches[0]?.run.finish('failure');
    for (let pass = 0; pass < 3; pass++) {
      scene.later().pollRun({ event: 'schedule', outcome: 'failure' });
      await scene.tick();
    }
    expect(await checkOf(scene, 'poll')).toMatchObject({ status: 'fail' });
    expect([startedIn(scene), escalations(scene).length]).toEqual([['poll.yml'], 1]);
  });

  test("is not errored for a pull request's run, or one that was cancelled", async () => {
    const scene = errored();
    scene.later().pollRun();
    scene.later().pollRun({ event: 'pull_request', outcome: 'failure' });
    scene.later().pollRun({ outcome: 'cancelled' });
    expect(await checkOf(scene, 'stalled')).toMatchObject({ status: 'ok' });
  });
});
