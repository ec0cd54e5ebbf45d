import { describe, expect, test } from '@jest/globals';
import { writeMarker } from '../../src/formats/marker.js';
import { BOT, Fleet, FOOTER, on, request } from './fleet.js';

describe('remove_needs_human', () => {
  type Stopped = ReturnType<Fleet['stopped']>;
  const marker = (fields: object) => writeMarker({ rounds: 2, ...fields }, 'Text.', FOOTER);

  test("lifts the poll's hold from an approved, green head that only conflicts", async () => {
    const fleet = new Fleet();
    const { pr, remove } = fleet.stopped();
    pr.label('bug', 'operator');
    expect((await fleet.execute([remove])).outcome).toBe('done');
    expect(pr.labels).toEqual(['bug']);
  });

  test.each<[string, (stopped: Stopped, fleet: Fleet) => unknown, string]>([
    ['it was closed', ({ pr }) => pr.close(), 'not open'],
    ['the label is gone', ({ pr }) => pr.unlabel('needs-human'), 'not labelled'],
    [
      'a person put the label back',
      ({ pr }) => pr.unlabel('needs-human').label('needs-human', 'operator'),
      'not the last to add',
    ],
    [
      'the bot put it back after the stop',
      ({ pr }) => pr.unlabel('needs-human').label('needs-human', BOT),
      "after the poll's stop",
    ],
    ['the stop was edited', ({ stop }) => stop.edit(`${stop.body}!`), 'was edited'],
    ['a round followed the stop', ({ pr }) => pr.comment(BOT, marker({ sha: pr.sha })), 'is no stop'],
    [
      "the only stop is someone else's",
      ({ pr, stop }) => [stop.delete(), pr.comment('stranger', stop.body)],
      'is no stop',
    ],
    [
      'the stop names no head',
      ({ pr }) => pr.comment(BOT, marker({ stopped: true })),
      'does not name this head',
    ],
    [
      'the head moved',
      ({ pr }) => pr.push().check('ci').approve('operator').conflict(),
      'does not name this head',
    ],
    ['changes were requested', ({ pr }) => pr.requestChanges('operator'), 'not approved'],
    ['a check failed', ({ pr }) => pr.check('lint', 'failure'), 'a check has failed'],
    ['a check runs', ({ pr }) => pr.check('lint', 'in_progress'), 'unfinished or missing'],
    [
      "a ruleset's check is missing",
      (_, { app }) => app.ruleset({ requiredChecks: ['e2e'] }),
      'unfinished or missing',
    ],
    [
      "classic protection's check is missing",
      (_, { app }) => app.protect({ requiredChecks: ['e2e'] }),
      'unfinished or missing',
    ],
    [
      'the rules cannot be read',
      (_, { sim }) => sim.faults.status(/rules\/branches/, 403),
      'could not be read',
    ],
    [
      'it has more labels than are read',
      ({ pr }) => Array.from({ length: 60 }, (_, n) => pr.label(`l${n}`)),
      'labels could not be read whole',
    ],
    ['it no longer conflicts', ({ pr }) => (pr.conflicting = false), 'not known to conflict'],
    [
      'GitHub does not know whether it conflicts',
      ({ pr }) => pr.mergeableUnknown(5),
      'not known to conflict',
    ],
  ])('is refused once %s', async (_, change, reason) => {
    const fleet = new Fleet();
    const stopped = fleet.stopped();
    change(stopped, fleet);
    await fleet.expectRefused([stopped.remove], reason);
  });

  test.each([
    [{ author: 'stranger' }, "not the bot's"],
    [{ draft: true }, 'is a draft'],
    [{ checked: false }, 'has no checks'],
    [{ approved: false }, 'not approved'],
  ])('is refused with %j', async (options, reason) => {
    const fleet = new Fleet();
    await fleet.expectRefused([fleet.stopped(options).remove], reason);
  });

  test('is refused on an issue', async () => {
    const fleet = new Fleet();
    await fleet.expectRefused([request('remove_needs_human', on(fleet.released().issue))], 'no pull request');
  });

  test('leaves a hold that a person renews after the log entry', async () => {
    const fleet = new Fleet();
    const { pr, remove } = fleet.stopped();
    fleet.sim.afterRequest(
      ({ name }) =>
        name === 'issues/create-comment' && pr.unlabel('needs-human').label('needs-human', 'operator'),
    );
    expect((await fleet.execute([remove])).outcome).toBe('failed');
    expect(pr.labels).toEqual(['needs-human']);
  });
});

describe("clear_needs_human on the operator's comment", () => {
  test('takes off that label alone, and links the comment', async () => {
    const fleet = new Fleet();
    const { issue, comment, clear } = fleet.released({ text: ' /release\r\n' });
    issue.label('bug');
    expect((await fleet.execute([clear])).outcome).toBe('done');
    expect(issue.labels).toEqual(['bug']);
    expect(fleet.entry).toEqual([`- \`clear_needs_human\` acme/app #1: done, ${comment.url}`]);
  });

  test.each(['Yes, go ahead.', 'waiting on legal', '> /release', '/release later', '/Release'])(
    '%j releases nothing',
    async (text) => {
      const fleet = new Fleet();
      await fleet.expectRefused([fleet.released({ text }).clear], 'whole text is not /release');
    },
  );

  test.each([BOT, 'maintainer', 'operator[bot]'])('a comment by %s releases nothing', async (by) => {
    const fleet = new Fleet();
    await fleet.expectRefused([fleet.released({ by }).clear], "not the operator's own");
  });

  test("nor does the operator's comment that another has rewritten", async () => {
    const fleet = new Fleet();
    const { comment, clear } = fleet.released({ text: 'No.' });
    comment.edit('/release', BOT);
    await fleet.expectRefused([clear], "not the operator's own");
  });

  test.each<[string, (released: ReturnType<Fleet['released']>) => unknown, string]>([
    [
      'the label was added again',
      ({ issue }) => issue.unlabel('needs-human').label('needs-human'),
      'added after its evidence',
    ],
    [
      'it was added again in the same second',
      ({ issue, comment }) =>
        issue.unlabel('needs-human').label('needs-human', BOT, { at: comment.createdAt }).events.splice(1, 1),
      'added after its evidence',
    ],
    ['the label is gone', ({ issue }) => issue.unlabel('needs-human'), 'not labelled'],
    ['no event added it', ({ issue }) => issue.events.splice(0), 'no event says when'],
    [
      'its event is past the page',
      ({ issue }) => Array.from({ length: 51 }, () => issue.label('x').unlabel('x')),
      'too far back',
    ],
  ])('is refused once %s', async (_, change, reason) => {
    const fleet = new Fleet();
    const released = fleet.released();
    change(released);
    await fleet.expectRefused([released.clear], reason);
  });

  test("is refused with another issue's comment, and on a pull request", async () => {
    const fleet = new Fleet();
    const { clear } = fleet.released();
    await fleet.expectRefused([{ ...clear, comment: fleet.released().comment.id }], 'not on this issue');
    const { pr } = fleet.stopped();
    await fleet.expectRefused(
      [{ ...clear, ...on(pr), comment: pr.comment('operator', '/release').id }],
      "pull request's hold",
    );
  });

  test('leaves a hold that is renewed after the log entry', async () => {
    const fleet = new Fleet();
    const { issue, clear } = fleet.released();
    fleet.sim.afterRequest(
      ({ name }) => name === 'issues/create-comment' && issue.unlabel('needs-human').label('needs-human'),
    );
    expect((await fleet.execute([clear])).outcome).toBe('failed');
    expect(issue.labels).toEqual(['needs-human']);
  });
});

describe('clear_needs_human on a closure', () => {
  const clear = (item: Parameters<typeof on>[0]) =>
    request('clear_needs_human', { ...on(item), evidence: 'closed' });
  const held = { author: 'stranger', labels: ['needs-human'] };

  test('clears what was merged, or closed by the operator or the bot', async () => {
    const fleet = new Fleet();
    const items = [fleet.app.pullRequest(held), fleet.app.issue(held), fleet.app.pullRequest(held)] as const;
    fleet.later();
    items[0].merge();
    items[1].close('operator');
    items[2].close(BOT);
    expect((await fleet.execute(items.map(clear))).outcome).toBe('done');
    expect(items.flatMap(({ labels }) => labels)).toEqual([]);
  });

  test('leaves what is open, what its author closed last, and a hold put on after the closure', async () => {
    const fleet = new Fleet();
    const [open, byAuthor, heldLater] = [fleet.app.issue(held), fleet.app.issue(held), fleet.app.issue()];
    fleet.later();
    byAuthor.close('operator').reopen('stranger').close('stranger');
    heldLater.close('operator');
    fleet.later();
    heldLater.label('needs-human');
    await fleet.expectRefused([clear(open)], 'still open');
    await fleet.expectRefused([clear(byAuthor)], 'neither the operator nor the bot');
    await fleet.expectRefused([clear(heldLater)], 'added after its evidence');
  });

  test('takes no comment', async () => {
    const fleet = new Fleet();
    await fleet.expectRefused([{ ...clear(fleet.app.issue(held)), comment: 1 }], 'unknown field');
  });
});
