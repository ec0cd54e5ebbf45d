import { DAY, HOUR, MINUTE } from '@agent-board/simulator';
import { describe, expect, test } from '@jest/globals';
import { execute } from '../../src/commands/execute.js';
import { BOT, bug, CAPS, commentOn, dispatchOn, Fleet, request } from './fleet.js';

const POST_COMMENT = 'issues/create-comment';
const EDIT_COMMENT = 'issues/update-comment';

const capped = (file_bug: number) => new Fleet({ agent: { dailyCaps: { ...CAPS, file_bug } } });
const bugsIn = (fleet: Fleet) => fleet.ops.issues.filter(({ author }) => author.login === BOT).length;
const entry = (...lines: string[]) =>
  ['Supervisor [run](https://example.com/1), requests:', ...lines].join('\n');

const VALID: Record<string, (fleet: Fleet) => object> = {
  dispatch: (fleet) => dispatchOn(fleet.app.issue()),
  comment: (fleet) => commentOn(fleet.app.issue()),
  create_issue: () => request('create_issue', { title: 'Which?', body: 'This or that.' }),
  file_bug: () => bug(),
  close: (fleet) => fleet.triaged().close,
  remove_needs_human: (fleet) => fleet.stopped().remove,
  clear_needs_human: (fleet) => fleet.released().clear,
  replace_state: () => request('replace_state', { body: 'New memory.' }),
  status_update: () => request('status_update', { status: 'on-track', summary: 'Fine.' }),
};

describe.each(Object.entries(VALID))('%s', (action, valid) => {
  test('is off until it has a cap', async () => {
    const fleet = new Fleet({ agent: { dailyCaps: undefined, maxDispatchesPerDay: undefined } });
    fleet.expectRefusal(await fleet.execute([valid(fleet)]), `\`${action}\` is off`);
  });

  test('is applied after its log entry, is then capped, and is free again a day later', async () => {
    const dailyCaps = action === 'dispatch' ? {} : { [action]: 1 };
    const fleet = new Fleet({ agent: { dailyCaps, maxDispatchesPerDay: 1 } });
    expect((await fleet.execute([valid(fleet)])).outcome).toBe('done');
    expect(fleet.sim.writes[0]).toMatchObject({
      name: POST_COMMENT,
      body: { body: expect.stringMatching(/: starting$/) },
    });
    expect(fleet.sim.writes.length).toBeGreaterThan(2);

    fleet.later(23 * HOUR);
    fleet.expectRefusal(await fleet.execute([valid(fleet)]), 'the last 24 hours leave 0');
    fleet.later(HOUR + MINUTE);
    expect((await fleet.execute([valid(fleet)])).outcome).toBe('done');
  });

  test('is previewed with no write, and not applied by a re-run', async () => {
    const fleet = new Fleet();
    const line = valid(fleet);
    expect((await fleet.execute([line], { apply: false })).outcome).toBe('previewed');
    expect(fleet.sim.writes).toEqual([]);
    fleet.expectRefusal(await fleet.execute([line], { attempt: 2 }), 'first attempt');
  });
});

describe('the counts', () => {
  test('refuse a batch that would pass a cap whole, and the refusal uses none', async () => {
    const fleet = capped(2);
    fleet.expectRefusal(await fleet.execute([bug(), bug(), bug()]), 'it asks for 3 `file_bug`');
    expect((await fleet.execute([bug(), bug()])).outcome).toBe('done');
  });

  test('bound the dispatches of one batch, whatever their kinds', async () => {
    const fleet = new Fleet({ agent: { maxDispatchesPerPass: 1 } });
    const batch = ['triage', 'research'].map((kind) => dispatchOn(fleet.app.issue(), { kind }));
    await fleet.expectRefused(batch, 'agent.maxDispatchesPerPass is 1');
  });

  test("take the bot's starting, done and failed lines, in CRLF too, and no others", async () => {
    const fleet = capped(4);
    const line = (state: string) => `- \`file_bug\` configured target: ${state}`;
    const all = entry(...['starting', 'done, ', 'failed (x), ', 'not attempted'].map(line), '').replaceAll(
      '\n',
      '\r\n',
    );
    fleet.log.comment(BOT, all);
    fleet.log.comment('stranger', all);
    fleet.log.comment(BOT, `> ${all}`);
    fleet.expectRefusal(await fleet.execute([bug(), bug()]), 'leave 1 of');
  });

  test('read only the last day of a long log, hold, and warn that the issue is filling up', async () => {
    const fleet = capped(1);
    const old = { at: fleet.sim.clock.now() - 2 * DAY };
    for (let count = 0; count < 2200; count++)
      fleet.log.comment(BOT, entry('- `file_bug` configured target: done, '), old);

    expect((await fleet.execute([bug()])).outcome).toBe('done');
    expect(fleet.sim.requestsTo('Comments')).toHaveLength(2);
    expect(fleet.warnings).toEqual([expect.stringContaining('Name a new one in agent.log')]);
    fleet.expectRefusal(await fleet.execute([bug()]), 'leave 0');
  });

  test.each<[string, (fleet: Fleet) => unknown]>([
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
    const fleet = new Fleet();
    change(fleet);
    fleet.expectRefusal(await fleet.execute([bug()]), "the day's counts are unknown");
  });

  test("cannot be dodged with another account's token", async () => {
    const fleet = new Fleet();
    await expect(fleet.execute([bug()], { as: 'operator' })).rejects.toThrow("The token is operator's");
    expect(fleet.sim.writes).toEqual([]);
  });
});

describe('a failure', () => {
  test('stops the batch, and uses its own cap but not that of the rest', async () => {
    const fleet = new Fleet({ agent: { dailyCaps: { ...CAPS, file_bug: 1, comment: 1 } } });
    const issue = fleet.app.issue();
    fleet.sim.faults.status('issues/create', 422, { message: 'an echo of the text', times: 1 });
    const report = await fleet.execute([request('replace_state', { body: 'x' }), bug(), commentOn(issue)]);

    expect(report.outcome).toBe('failed');
    expect(fleet.entry).toEqual([
      `- \`replace_state\` configured target: done, ${fleet.state.url}`,
      '- `file_bug` configured target: failed (GitHub answered 422),',
      '- `comment` acme/app #1: not attempted',
    ]);
    expect(issue.comments).toEqual([]);
    fleet.expectRefusal(await fleet.execute([bug()]), 'leave 0');
    expect((await fleet.execute([commentOn(issue)])).outcome).toBe('done');
  });

  test('of a dispatch whose reply is lost sends no second one', async () => {
    const fleet = new Fleet();
    fleet.sim.faults.loseReply('actions/create-workflow-dispatch');
    expect((await fleet.execute([dispatchOn(fleet.app.issue())])).outcome).toBe('failed');
    expect(fleet.ops.dispatches).toHaveLength(1);
  });

  test('to confirm the log entry applies nothing', async () => {
    const fleet = new Fleet();
    fleet.sim.faults.loseReply(POST_COMMENT);
    expect(await fleet.execute([bug()])).toMatchObject({
      outcome: 'failed',
      reason: expect.stringContaining('nothing was applied'),
    });
    expect(fleet.sim.writes).toHaveLength(1);
  });

  test('to record the outcome is tried once more, and else leaves the cap used', async () => {
    const fleet = capped(2);
    fleet.sim.faults.badGateway(EDIT_COMMENT, { times: 3 });
    expect(await fleet.execute([bug()])).toMatchObject({
      outcome: 'failed',
      reason: expect.stringContaining('all was applied'),
    });
    expect((await fleet.execute([bug()])).outcome).toBe('done');
    fleet.expectRefusal(await fleet.execute([bug()]), 'leave 0');
  });

  test('for want of requests is still logged', async () => {
    const fleet = new Fleet();
    fleet.expectRefusal(
      await fleet.execute([commentOn(fleet.app.issue())], { maxRequests: 5 }),
      'budget of 5 requests',
    );
  });
});

describe('executors that run at once', () => {
  /** The second runs from start to end just as the first is about to make this request. */
  function interrupt(fleet: Fleet, name: string, resultUrl: string) {
    const second: { outcome?: string; reason?: string } = {};
    const remove = fleet.sim.beforeRequest(async (next) => {
      if (next.name !== name) return;
      remove();
      Object.assign(second, (await execute(fleet.context(), { resultUrl })).batches[0]);
    });
    return second;
  }

  test('the later entry yields the last of a cap, and is withdrawn', async () => {
    const fleet = capped(1);
    const second = interrupt(fleet, POST_COMMENT, fleet.answer([bug()]).url);
    expect([(await fleet.execute([bug()])).outcome, second.outcome]).toEqual(['refused', 'done']);
    expect(bugsIn(fleet)).toBe(1);
    expect(fleet.entry).toEqual([expect.stringContaining('refused the whole batch')]);
  });

  test('one result is applied by one of them', async () => {
    const fleet = new Fleet();
    const resultUrl = fleet.answer([bug()]).url;
    interrupt(fleet, POST_COMMENT, resultUrl);
    expect((await fleet.pass({ resultUrl })).reason).toContain('applied already');
    expect(bugsIn(fleet)).toBe(1);
  });

  test('an issue gets one run, though neither run is listed yet', async () => {
    const fleet = new Fleet();
    const line = dispatchOn(fleet.app.issue());
    const second = interrupt(fleet, 'actions/create-workflow-dispatch', fleet.answer([line]).url);
    await fleet.execute([line]);
    expect(second.reason).toContain('another executor is applying a `dispatch`');
    expect(fleet.ops.dispatches).toHaveLength(1);
  });

  test('a run that is about to start counts against maxRunsPerDay', async () => {
    const fleet = new Fleet({ config: { maxRunsPerDay: 1 } });
    const second = interrupt(
      fleet,
      'actions/create-workflow-dispatch',
      fleet.answer([dispatchOn(fleet.app.issue())]).url,
    );
    await fleet.execute([dispatchOn(fleet.app.issue())]);
    expect(second.reason).toContain('maxRunsPerDay');
    expect(fleet.ops.dispatches).toHaveLength(1);
  });

  test("a dead executor's entry holds its target only for as long as a pass can take", async () => {
    const fleet = new Fleet();
    const line = dispatchOn(fleet.app.issue());
    fleet.log.comment(BOT, entry('- `dispatch` acme/app #1 (triage, small, no-plan): starting'));
    await fleet.expectRefused([line], 'another executor');
    fleet.later(15 * MINUTE);
    expect((await fleet.execute([line])).outcome).toBe('done');
  });

  test('a list that lags is waited for, and shows the entry that it had hidden', async () => {
    const fleet = capped(1);
    await fleet.execute([bug()]);
    fleet.sim.faults.lag('Comments', 2500);
    expect((await fleet.execute([bug()])).reason).toContain('leave 0');
    expect(bugsIn(fleet)).toBe(1);
  });

  test('a list that never shows the entry applies nothing, and the result can be given again', async () => {
    const fleet = capped(1);
    const resultUrl = fleet.answer([bug()]).url;
    const lag = fleet.sim.faults.lag('Comments', HOUR);
    expect(await fleet.pass({ resultUrl })).toMatchObject({
      outcome: 'refused',
      reason: expect.stringContaining('does not list'),
    });
    expect(bugsIn(fleet)).toBe(0);
    lag.lift();
    expect((await fleet.pass({ resultUrl })).outcome).toBe('done');
  });

  test('three that start together share a cap in the order of their entries', async () => {
    const fleet = capped(4);
    const passes = [1, 2, 3].map(() =>
      execute(fleet.context(), { resultUrl: fleet.answer([bug(), bug()]).url }),
    );
    const outcomes = (await Promise.all(passes)).map(({ outcome }) => outcome);
    expect(outcomes.sort()).toEqual(['done', 'done', 'refused']);
    expect(bugsIn(fleet)).toBe(4);
  });
});
