import { HOUR, MINUTE } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { BOT } from '../../cast.js';
import { records, withInbox } from './builders.js';

const ON = { operatorComments: { repositories: ['other/*'] }, fixPools: ['first', 'second'] };
const DISPATCH = 'actions/create-workflow-dispatch';

function commented(author: string, fixBounds?: string) {
  const world = withInbox(ON, fixBounds);
  const pr = world.lib.pullRequest({ author, fork: true, branch: 'topic' });
  return { ...world, pr, key: `issuecomment-${pr.comment('operator', 'Rename it.').id}` };
}

describe("on the bot's open pull request", () => {
  test('comments, reviews and review comments start one fix round, counted in its marker', async () => {
    const { pr, key, ops, pass, runs } = commented(BOT);
    const review = pr.review('operator', 'COMMENTED', { body: 'Two things.', comments: ['A typo.'] });
    pr.review('operator', 'PENDING', { body: 'Not sent yet.' });

    expect((await pass()).decisions).toMatchObject([{ step: 'fix', head: pr.sha }]);
    expect(runs()).toMatchObject([{ kind: 'fix', repo: 'other/lib', item: '1', pool: 'first' }]);
    expect(runs()[0]?.task).toMatch(
      new RegExp(`${pr.sha}.*round 1 of 2.*Rename it.*Two things.*A typo`, 's'),
    );
    const comments = [key, `pullrequestreview-${review.id}`, `discussion_r${review.comments[0]?.id}`];
    expect(records(pr)).toMatchObject([{ rounds: 1, sha: pr.sha, run: ops.runs[0]?.id, comments }]);
  });

  test('a later comment waits for the running round, gets the second, and the third is left', async () => {
    const { sim, pr, ops, pass, runs } = commented(BOT);
    await pass();
    pr.comment('operator', 'And this.');
    sim.clock.advance(HOUR);
    expect((await pass()).steps).toEqual(['wait round-running']);

    ops.runs[0]?.finish('success');
    sim.clock.advance(HOUR);
    await pass();
    pr.push().comment('operator', 'One more.');
    expect((await pass()).steps).toEqual(['skip rounds-used']);
    expect(runs().map(({ pool }) => pool)).toEqual(['first', 'second']);
  });

  test('a round whose dispatch was lost holds the next for seven hours, unless its run shows as finished', async () => {
    const { sim, pr, pass } = commented(BOT);
    sim.faults.reset(DISPATCH, { times: 1 });
    await pass();
    pr.comment('operator', 'And this.');
    expect((await pass()).steps).toEqual(['wait round-running']);
    sim.clock.advance(7 * HOUR);
    expect((await pass()).steps).toEqual(['fix operator-comments']);
  });

  test('needs-human leaves it to a person, and taking the label off gives fresh counts', async () => {
    const { sim, pr, pass } = commented(BOT);
    pr.label('Needs-Human', BOT).comment(
      BOT,
      `<!-- tracker-poll: {"rounds":2,"sha":"${pr.sha}","stopped":true} -->`,
    );
    expect((await pass()).steps).toEqual(['skip needs-human']);
    expect(sim.writes).toEqual([]);

    pr.unlabel('needs-human');
    await pass();
    expect(records(pr).at(-1)).toMatchObject({ rounds: 1 });
  });

  test('outside the fix bounds it is left to the operator, and the cursor moves on', async () => {
    const bounds = 'repos = ["other/*"]\n[outputs.push_to_pull_request_branch]\nbranches = ["dispatch/**"]';
    const { sim, pass } = commented(BOT, bounds);
    sim.clock.advance(HOUR);
    expect((await pass()).decisions[0]?.reason).toMatch(
      /left to the operator: head branch "topic" is outside the fix bounds$/,
    );
    expect(sim.writes).toEqual([]);
    expect((await pass()).decisions).toEqual([]);
  });

  test('a refused dispatch uses no round, three times at most', async () => {
    const { sim, pr, key, pass } = commented(BOT);
    sim.faults.status(DISPATCH, 404);
    for (let count = 0; count < 4; count++) await pass();
    expect(records(pr)).toMatchObject([1, 2, 3].map(() => ({ rounds: 0, refused: [key] })));
  });

  test('a claim that no marker followed is waited for, and then superseded', async () => {
    const { sim, pr, key, pass, runs } = commented(BOT);
    const marker = pr.comment(BOT, `<!-- tracker-poll: {"rounds":1,"refused":["${key}"]} -->`);
    pr.comment(
      BOT,
      `<!-- agent-board-fix-claim: {"from":"${marker.id}","round":2,"comments":["${key}"]} -->`,
    );
    expect((await pass()).steps).toEqual(['wait claimed']);

    sim.clock.advance(7 * HOUR);
    await pass({ maxWrites: 0 });
    expect(sim.writes).toEqual([]);
    expect((await pass()).steps).toEqual(['wait stale-claim']);
    expect([records(pr).at(-1), runs()]).toEqual([{ rounds: 1 }, []]);
    sim.clock.advance(5 * MINUTE);
    await pass();
    expect(records(pr).at(-1)).toMatchObject({ rounds: 2, comments: [key] });
  });

  test('two passes at once start one round', async () => {
    const { pass, runs } = commented(BOT);
    await Promise.all([pass(), pass()]);
    expect(runs()).toHaveLength(1);
  });
});

describe('on any other pull request', () => {
  test('the run is on a tracking issue, which the claim records and links', async () => {
    const { pr, key, ops, pass, runs } = commented('someone');
    pr.comment('operator', 'Ask @copilot.\n```\n<!-- tracker-poll: {"rounds":0} -->');
    await pass();

    expect(ops.issues).toMatchObject([{ title: 'other/lib#1: operator request' }]);
    expect(ops.issues[0]?.body).toContain(pr.url);
    expect(ops.issues[0]?.body).toContain('Rename it.');
    expect(ops.issues[0]?.body).not.toMatch(/@copilot|<!--/);
    expect(runs()).toMatchObject([{ kind: 'triage', repo: 'acme/ops', item: '1' }]);
    expect(records(pr)).toMatchObject([{ from: `comment:${key}`, issue: 1 }]);
    expect(pr.comments.at(-1)?.body).toContain('tracked in acme/ops#1');
  });

  test("the bot's own, once closed, is one of them", async () => {
    const { pr, pass, runs } = commented(BOT);
    pr.close();
    await pass();
    expect(runs()).toMatchObject([{ kind: 'triage', repo: 'acme/ops' }]);
  });

  test('later comments are quoted on the same issue while it is open', async () => {
    const { pr, ops, pass, runs, endRuns } = commented('someone');
    await pass();
    endRuns();
    pr.comment('operator', 'Second.');
    await pass();
    expect(ops.issues[0]?.comments).toMatchObject([{ body: expect.stringContaining('Second.') }]);

    endRuns();
    ops.issues[0]?.close();
    pr.comment('operator', 'Third.');
    await pass();
    expect(runs().map(({ item }) => item)).toEqual(['1', '1', '2']);
  });

  test.each([
    ['gone', { number: 7, author: BOT, title: 'other/lib#1: operator request' }],
    ["someone else's", { number: 5, author: 'someone', title: 'other/lib#1: operator request' }],
    ['for another pull request', { number: 5, author: BOT, title: 'other/lib#2: operator request' }],
  ])('a named issue that is %s is not written on', async (_title, options) => {
    const { pr, ops, pass } = commented('someone');
    const other = ops.issue(options);
    pr.comment(
      BOT,
      '<!-- agent-board-fix-claim: {"from":"comment:issuecomment-1","comments":[],"issue":5} -->',
    );
    await pass();
    expect([other.comments, ops.issues.length]).toEqual([[], 2]);
  });

  test('a second try reuses the issue, and quotes nothing twice', async () => {
    const { sim, ops, pass, runs } = commented('someone');
    sim.faults.status(DISPATCH, 403, { times: 1 });
    await pass();
    await pass();
    expect([ops.issues.length, ops.issues[0]?.comments.length, runs().length]).toEqual([1, 0, 1]);
  });

  test('an issue that cannot be opened is a refusal, and starts no run', async () => {
    const { sim, pr, key, pass, runs } = commented('someone');
    sim.faults.status('issues/create', 410, { message: 'Issues are disabled for this repo' });
    expect((await pass()).errors[0]?.message).toContain('its tracking issue');
    expect([records(pr), runs()]).toEqual([[{ from: `comment:${key}`, refused: [key] }], []]);
  });

  test("a private repository's is left", async () => {
    const { sim, lib, pass } = commented('someone');
    lib.configure({ private: true });
    expect((await pass()).steps).toEqual(['skip private']);
    expect(sim.writes).toEqual([]);
  });
});
