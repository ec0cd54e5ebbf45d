import { describe, expect, test } from 'vitest';
import { writeMarker } from '../../../src/formats/marker.js';
import { BOT, FOOTER } from '../../cast.js';
import type { Scene } from '../../scene.js';
import { expectRefused, lastEntry, on, permissive, released, request, stopped } from './builders.js';

describe('remove_needs_human', () => {
  type Stopped = ReturnType<typeof stopped>;
  const marker = (fields: object) => writeMarker({ rounds: 2, ...fields }, 'Text.', FOOTER);

  test("lifts the poll's hold from an approved, green head that only conflicts", async () => {
    const scene = permissive();
    const { pr, remove } = stopped(scene);
    pr.label('bug', 'operator');
    expect((await scene.executeComment([remove])).outcome).toBe('done');
    expect(pr.labels).toEqual(['bug']);
  });

  test.each<[string, (stopped: Stopped, scene: Scene) => unknown, string]>([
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
      ({ pr }) => Array.from({ length: 101 }, (_, n) => pr.label(`l${n}`)),
      'too many labels to read',
    ],
    ['it no longer conflicts', ({ pr }) => (pr.conflicting = false), 'not known to conflict'],
    [
      'GitHub does not know whether it conflicts',
      ({ pr }) => pr.mergeableUnknown(5),
      'not known to conflict',
    ],
  ])('is refused once %s', async (_, change, reason) => {
    const scene = permissive();
    const made = stopped(scene);
    change(made, scene);
    await expectRefused(scene, [made.remove], reason);
  });

  test.each([
    [{ author: 'stranger' }, "not the bot's"],
    [{ draft: true }, 'is a draft'],
    [{ checked: false }, 'has no checks'],
    [{ approved: false }, 'not approved'],
  ])('is refused with %j', async (options, reason) => {
    const scene = permissive();
    await expectRefused(scene, [stopped(scene, options).remove], reason);
  });

  test('is refused on an issue', async () => {
    const scene = permissive();
    await expectRefused(scene, [request('remove_needs_human', on(released(scene).issue))], 'no pull request');
  });

  test('leaves a hold that a person renews after the log entry', async () => {
    const scene = permissive();
    const { pr, remove } = stopped(scene);
    scene.sim.afterRequest(
      ({ name }) =>
        name === 'issues/create-comment' && pr.unlabel('needs-human').label('needs-human', 'operator'),
    );
    expect((await scene.executeComment([remove])).outcome).toBe('failed');
    expect(pr.labels).toEqual(['needs-human']);
  });
});

describe("clear_needs_human on the operator's comment", () => {
  test('takes off that label alone, and links the comment', async () => {
    const scene = permissive();
    const { issue, comment, clear } = released(scene, { text: ' /release\r\n' });
    issue.label('bug');
    expect((await scene.executeComment([clear])).outcome).toBe('done');
    expect(issue.labels).toEqual(['bug']);
    expect(lastEntry(scene)).toEqual([`- \`clear_needs_human\` acme/app #1: done, ${comment.url}`]);
  });

  test.each(['Yes, go ahead.', 'waiting on legal', '> /release', '/release later', '/release?'])(
    '%j releases nothing',
    async (text) => {
      const scene = permissive();
      await expectRefused(scene, [released(scene, { text }).clear], 'whole text is not /release');
    },
  );

  test.each([BOT, 'maintainer', 'operator[bot]'])('a comment by %s releases nothing', async (by) => {
    const scene = permissive();
    await expectRefused(scene, [released(scene, { by }).clear], "not the operator's own");
  });

  test("nor does the operator's comment that another has rewritten", async () => {
    const scene = permissive();
    const { comment, clear } = released(scene, { text: 'No.' });
    comment.edit('/release', BOT);
    await expectRefused(scene, [clear], "not the operator's own");
  });

  test.each<[string, (made: ReturnType<typeof released>) => unknown, string]>([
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
      'its event is past ten pages',
      ({ issue }) => Array.from({ length: 501 }, () => issue.label('x').unlabel('x')),
      'too far back',
    ],
  ])('is refused once %s', async (_, change, reason) => {
    const scene = permissive();
    const made = released(scene);
    change(made);
    await expectRefused(scene, [made.clear], reason);
  });

  test("is refused with another issue's comment, and on a pull request", async () => {
    const scene = permissive();
    const { clear } = released(scene);
    await expectRefused(scene, [{ ...clear, comment: released(scene).comment.id }], 'not on this issue');
    const { pr } = stopped(scene);
    await expectRefused(
      scene,
      [{ ...clear, ...on(pr), comment: pr.comment('operator', '/release').id }],
      "pull request's hold",
    );
  });

  test('leaves a hold that is renewed after the log entry', async () => {
    const scene = permissive();
    const { issue, clear } = released(scene);
    scene.sim.afterRequest(
      ({ name }) => name === 'issues/create-comment' && issue.unlabel('needs-human').label('needs-human'),
    );
    expect((await scene.executeComment([clear])).outcome).toBe('failed');
    expect(issue.labels).toEqual(['needs-human']);
  });
});

describe('clear_needs_human on a closure', () => {
  const clear = (item: Parameters<typeof on>[0]) =>
    request('clear_needs_human', { ...on(item), evidence: 'closed' });
  const held = { author: 'stranger', labels: ['needs-human'] };

  test('clears what was merged, or closed by the operator or the bot', async () => {
    const scene = permissive();
    const items = [scene.app.pullRequest(held), scene.app.issue(held), scene.app.pullRequest(held)] as const;
    scene.later();
    items[0].merge();
    items[1].close('operator');
    items[2].close(BOT);
    expect((await scene.executeComment(items.map(clear))).outcome).toBe('done');
    expect(items.flatMap(({ labels }) => labels)).toEqual([]);
  });

  test('leaves what is open, what its author closed last, and a hold put on after the closure', async () => {
    const scene = permissive();
    const [open, byAuthor, heldLater] = [scene.app.issue(held), scene.app.issue(held), scene.app.issue()];
    scene.later();
    byAuthor.close('operator').reopen('stranger').close('stranger');
    heldLater.close('operator');
    scene.later();
    heldLater.label('needs-human');
    await expectRefused(scene, [clear(open)], 'still open');
    await expectRefused(scene, [clear(byAuthor)], 'neither the operator nor the bot');
    await expectRefused(scene, [clear(heldLater)], 'added after its evidence');
  });

  test('takes no comment', async () => {
    const scene = permissive();
    await expectRefused(scene, [{ ...clear(scene.app.issue(held)), comment: 1 }], 'unknown field');
  });
});
