import { DAY, HOUR, MINUTE } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { execute } from '../../../src/commands/execute.js';
import { BOT } from '../../cast.js';
import type { Scene } from '../../scene.js';
import {
  bug,
  CAPS,
  commentOn,
  dispatchOn,
  expectRefusal,
  expectRefused,
  lastEntry,
  permissive,
  released,
  request,
  stopped,
  triaged,
} from './builders.js';

const POST_COMMENT = 'issues/create-comment';
const EDIT_COMMENT = 'issues/update-comment';

const capped = (file_bug: number) => permissive({ agent: { dailyCaps: { ...CAPS, file_bug } } });
const bugsIn = (scene: Scene) => scene.ops.issues.filter(({ author }) => author.login === BOT).length;
const entry = (...lines: string[]) =>
  ['Supervisor [run](https://example.com/1), requests:', ...lines].join('\n');

const VALID: Record<string, (scene: Scene) => object> = {
  dispatch: (scene) => dispatchOn(scene.app.issue()),
  comment: (scene) => commentOn(scene.app.issue()),
  create_issue: () => request('create_issue', { title: 'Which?', body: 'This or that.' }),
  file_bug: () => bug(),
  close: (scene) => triaged(scene).close,
  remove_needs_human: (scene) => stopped(scene).remove,
  clear_needs_human: (scene) => released(scene).clear,
  replace_state: () => request('replace_state', { body: 'New memory.' }),
  status_update: () => request('status_update', { status: 'on-track', summary: 'Fine.' }),
};

describe.each(Object.entries(VALID))('%s', (action, valid) => {
  test('is off until it has a cap', async () => {
    const scene = permissive({ agent: { dailyCaps: undefined, maxDispatchesPerDay: undefined } });
    expectRefusal(scene, await scene.executeComment([valid(scene)]), `\`${action}\` is off`);
  });

  test('is applied after its log entry, is then capped, and is free again a day later', async () => {
    const dailyCaps = action === 'dispatch' ? {} : { [action]: 1 };
    const scene = permissive({ agent: { dailyCaps, maxDispatchesPerDay: 1 } });
    expect((await scene.executeComment([valid(scene)])).outcome).toBe('done');
    expect(scene.sim.writes[0]).toMatchObject({
      name: POST_COMMENT,
      body: { body: expect.stringMatching(/: starting$/) },
    });
    expect(scene.sim.writes.length).toBeGreaterThan(2);

    scene.later(23 * HOUR);
    expectRefusal(scene, await scene.executeComment([valid(scene)]), 'the last 24 hours leave 0');
    scene.later(HOUR + MINUTE);
    expect((await scene.executeComment([valid(scene)])).outcome).toBe('done');
  });

  test('is previewed with no write, and not applied by a re-run', async () => {
    const scene = permissive();
    const line = valid(scene);
    expect((await scene.executeComment([line], { apply: false })).outcome).toBe('previewed');
    expect(scene.sim.writes).toEqual([]);
    expectRefusal(scene, await scene.executeComment([line], { run: { attempt: 2 } }), 'first attempt');
  });
});

describe('the counts', () => {
  test('refuse a batch that would pass a cap whole, and the refusal uses none', async () => {
    const scene = capped(2);
    expectRefusal(scene, await scene.executeComment([bug(), bug(), bug()]), 'it asks for 3 `file_bug`');
    expect((await scene.executeComment([bug(), bug()])).outcome).toBe('done');
  });

  test('bound the dispatches of one batch, whatever their kinds', async () => {
    const scene = permissive({ agent: { maxDispatchesPerPass: 1 } });
    const batch = ['triage', 'research'].map((kind) => dispatchOn(scene.app.issue(), { kind }));
    await expectRefused(scene, batch, 'agent.maxDispatchesPerPass is 1');
  });

  test("take the bot's starting, done and failed lines, in CRLF too, and no others", async () => {
    const scene = capped(4);
    const line = (state: string) => `- \`file_bug\` configured target: ${state}`;
    const all = entry(...['starting', 'done, ', 'failed (x), ', 'not attempted'].map(line), '').replaceAll(
      '\n',
      '\r\n',
    );
    scene.log.comment(BOT, all);
    scene.log.comment('stranger', all);
    scene.log.comment(BOT, `> ${all}`);
    expectRefusal(scene, await scene.executeComment([bug(), bug()]), 'leave 1 of');
  });

  test('read only the last day of a long log, hold, and warn that the issue is filling up', async () => {
    const scene = capped(1);
    const old = { at: scene.sim.clock.now() - 2 * DAY };
    for (let count = 0; count < 2200; count++)
      scene.log.comment(BOT, entry('- `file_bug` configured target: done, '), old);

    expect((await scene.executeComment([bug()])).outcome).toBe('done');
    expect(scene.sim.requestsTo('Comments')).toHaveLength(2);
    expect(scene.warnings).toEqual([expect.stringContaining('Name a new one in agent.log')]);
    expectRefusal(scene, await scene.executeComment([bug()]), 'leave 0');
  });

  test.each<[string, (scene: Scene) => unknown]>([
    ['the log cannot be read', ({ sim }) => sim.faults.badGateway('Comments')],
    [
      'the day is past the page limit',
      ({ log }) => Array.from({ length: 1501 }, () => log.comment('stranger', 'x')),
    ],
    [
      'someone else edited an entry',
      ({ log }) => log.comment(BOT, entry('- `file_bug` x')).edit(`Note. ${entry()}`, 'operator'),
    ],
  ])('fail closed when %s', async (_, change) => {
    const scene = permissive();
    change(scene);
    expectRefusal(scene, await scene.executeComment([bug()]), "the day's counts are unknown");
  });

  test("cannot be dodged with another account's token", async () => {
    const scene = permissive();
    await expect(scene.executeComment([bug()], { as: 'operator' })).rejects.toThrow(
      "The token is operator's",
    );
    expect(scene.sim.writes).toEqual([]);
  });
});

describe('a failure', () => {
  test('stops the batch, and uses its own cap but not that of the rest', async () => {
    const scene = permissive({ agent: { dailyCaps: { ...CAPS, file_bug: 1, comment: 1 } } });
    const issue = scene.app.issue();
    scene.sim.faults.status('issues/create', 422, { message: 'an echo of the text', times: 1 });
    const report = await scene.executeComment([
      request('replace_state', { body: 'x' }),
      bug(),
      commentOn(issue),
    ]);

    expect(report.outcome).toBe('failed');
    expect(lastEntry(scene)).toEqual([
      `- \`replace_state\` configured target: done, ${scene.state.url}`,
      '- `file_bug` configured target: failed (GitHub answered 422),',
      '- `comment` acme/app #1: not attempted',
    ]);
    expect(issue.comments).toEqual([]);
    expectRefusal(scene, await scene.executeComment([bug()]), 'leave 0');
    expect((await scene.executeComment([commentOn(issue)])).outcome).toBe('done');
  });

  test('of a dispatch whose reply is lost sends no second one', async () => {
    const scene = permissive();
    scene.sim.faults.loseReply('actions/create-workflow-dispatch');
    expect((await scene.executeComment([dispatchOn(scene.app.issue())])).outcome).toBe('failed');
    expect(scene.ops.dispatches).toHaveLength(1);
  });

  test('to confirm the log entry applies nothing', async () => {
    const scene = permissive();
    scene.sim.faults.loseReply(POST_COMMENT);
    expect(await scene.executeComment([bug()])).toMatchObject({
      outcome: 'failed',
      reason: expect.stringContaining('nothing was applied'),
    });
    expect(scene.sim.writes).toHaveLength(1);
  });

  test('to record the outcome is tried once more, and else leaves the cap used', async () => {
    const scene = capped(2);
    scene.sim.faults.badGateway(EDIT_COMMENT, { times: 3 });
    expect(await scene.executeComment([bug()])).toMatchObject({
      outcome: 'failed',
      reason: expect.stringContaining('all was applied'),
    });
    expect((await scene.executeComment([bug()])).outcome).toBe('done');
    expectRefusal(scene, await scene.executeComment([bug()]), 'leave 0');
  });

  test('for want of requests is still logged', async () => {
    const scene = permissive();
    expectRefusal(
      scene,
      await scene.executeComment([commentOn(scene.app.issue())], { maxRequests: 5 }),
      'budget of 5 requests',
    );
  });
});

describe('executors that run at once', () => {
  /** The second runs from start to end just as the first is about to make this request. */
  function interrupt(scene: Scene, name: string, resultUrl: string) {
    const second: { outcome?: string; reason?: string } = {};
    const remove = scene.sim.beforeRequest(async (next) => {
      if (next.name !== name) return;
      remove();
      Object.assign(second, (await execute(scene.context(), { resultUrl })).batches[0]);
    });
    return second;
  }

  test('the later entry yields the last of a cap, and is withdrawn', async () => {
    const scene = capped(1);
    const second = interrupt(scene, POST_COMMENT, scene.answer([bug()]).url);
    expect([(await scene.executeComment([bug()])).outcome, second.outcome]).toEqual(['refused', 'done']);
    expect(bugsIn(scene)).toBe(1);
    expect(lastEntry(scene)).toEqual([expect.stringContaining('refused the whole batch')]);
  });

  test('one result is applied by one of them', async () => {
    const scene = permissive();
    const resultUrl = scene.answer([bug()]).url;
    interrupt(scene, POST_COMMENT, resultUrl);
    expect((await scene.execute({ resultUrl })).reason).toContain('applied already');
    expect(bugsIn(scene)).toBe(1);
  });

  test('an issue gets one run, though neither run is listed yet', async () => {
    const scene = permissive();
    const line = dispatchOn(scene.app.issue());
    const second = interrupt(scene, 'actions/create-workflow-dispatch', scene.answer([line]).url);
    await scene.executeComment([line]);
    expect(second.reason).toContain('another executor is applying a `dispatch`');
    expect(scene.ops.dispatches).toHaveLength(1);
  });

  test('a run that is about to start counts against maxRunsPerDay', async () => {
    const scene = permissive({ config: { maxRunsPerDay: 1 } });
    const second = interrupt(
      scene,
      'actions/create-workflow-dispatch',
      scene.answer([dispatchOn(scene.app.issue())]).url,
    );
    await scene.executeComment([dispatchOn(scene.app.issue())]);
    expect(second.reason).toContain('maxRunsPerDay');
    expect(scene.ops.dispatches).toHaveLength(1);
  });

  test("a dead executor's entry holds its target only for as long as a pass can take", async () => {
    const scene = permissive();
    const line = dispatchOn(scene.app.issue());
    scene.log.comment(BOT, entry('- `dispatch` acme/app #1 (triage, small, no-plan): starting'));
    await expectRefused(scene, [line], 'another executor');
    scene.later(15 * MINUTE);
    expect((await scene.executeComment([line])).outcome).toBe('done');
  });

  test('a list that lags is waited for, and shows the entry that it had hidden', async () => {
    const scene = capped(1);
    await scene.executeComment([bug()]);
    scene.sim.faults.lag('Comments', 2500);
    expect((await scene.executeComment([bug()])).reason).toContain('leave 0');
    expect(bugsIn(scene)).toBe(1);
  });

  test('a list that never shows the entry applies nothing, and the result can be given again', async () => {
    const scene = capped(1);
    const resultUrl = scene.answer([bug()]).url;
    const lag = scene.sim.faults.lag('Comments', HOUR);
    expect(await scene.execute({ resultUrl })).toMatchObject({
      outcome: 'refused',
      reason: expect.stringContaining('does not list'),
    });
    expect(bugsIn(scene)).toBe(0);
    lag.lift();
    expect((await scene.execute({ resultUrl })).outcome).toBe('done');
  });

  test('three that start together share a cap in the order of their entries', async () => {
    const scene = capped(4);
    const passes = [1, 2, 3].map(() =>
      execute(scene.context(), { resultUrl: scene.answer([bug(), bug()]).url }),
    );
    const outcomes = (await Promise.all(passes)).map(({ outcome }) => outcome);
    expect(outcomes.sort()).toEqual(['done', 'done', 'refused']);
    expect(bugsIn(scene)).toBe(4);
  });
});
