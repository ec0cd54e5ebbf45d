import type { PullRequest } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { explain, replay } from '../../src/commands/explain.js';
import { linesOf } from '../../src/poll/report.js';
import { summaryOf } from '../../src/poll/summary.js';
import { BOT, OPERATOR } from '../cast.js';
import { Scene } from '../scene.js';
import { saying } from './builders.js';

describe('who is followed', () => {
  test.each([
    ['x[bot]', 'x[bot]'],
    ['Copilot', 'copilot-swe-agent'],
    ['Copilot', 'copilot-swe-agent[bot]'],
    ['Copilot', 'Copilot'],
  ])('%s is followed when it is named as %s', async (author, named) => {
    const scene = new Scene({ agents: [named] });
    expect(await scene.decide(scene.ready({ author, fork: false }))).toMatchObject({ result: 'merged' });
  });

  test("a user with an App's name is not, and no detail of their pull request is read", async () => {
    const scene = new Scene({ agents: ['x[bot]'] });
    scene.ready({ author: 'x' });

    expect(await scene.poll()).toMatchObject({
      decisions: [{ step: 'skip', rule: 'not-followed' }],
      errors: [],
    });
    expect(scene.sim.requests.map(({ name }) => name)).toEqual(['Viewer', 'OpenPullRequests']);
  });

  test("of the bot's own branches, only dispatch/ ones get rounds", async () => {
    const scene = new Scene();
    scene.red({ fork: false, branch: 'dispatch/x' });
    scene.red({ fork: false, branch: 'other' });
    scene.red({ fork: 'someone' });

    expect((await scene.poll()).decisions.map(({ step }) => step)).toEqual(['fix', 'skip', 'skip']);
  });

  test("an App's token works, and names the bot", async () => {
    const scene = new Scene({ bot: undefined, agents: ['claude[bot]'] });
    const pr = scene.red({ author: 'claude[bot]', fork: false });
    await scene.poll({ as: 'board[bot]' });

    expect(await scene.decide(pr, { as: 'board[bot]' })).toMatchObject({ step: 'wait', on: 'the agent' });
    expect(scene.dispatches).toHaveLength(1);
  });

  test("a token that is not the bot's writes nothing", async () => {
    const scene = new Scene();
    scene.ready();

    await expect(scene.poll({ as: OPERATOR })).rejects.toThrow(
      `The token is ${OPERATOR}'s, but the bot is ${BOT}`,
    );
    expect(scene.writes).toEqual([]);
  });

  test('OWNER/* follows every unarchived repository, and shards divide them', async () => {
    const scene = new Scene({ follow: ['acme/*'] });
    for (let n = 0; n < 12; n++) scene.open({}, scene.sim.repository(`acme/r${n}`));
    scene.open({}, scene.sim.repository('acme/old')).repository.configure({ archived: true });
    const seen = async (shard?: { index: number; count: number }) =>
      (await scene.poll({ shard })).decisions.map(({ repository }) => repository);

    const shards = [await seen({ index: 1, count: 2 }), await seen({ index: 2, count: 2 })];

    expect(await seen()).toHaveLength(12);
    expect(shards.flat().sort()).toEqual(await seen());
    expect(shards.every(({ length }) => length > 0)).toBe(true);
  });
});

test('explain says so where the poll would never read the pull request', async () => {
  const scene = new Scene();
  const warningsFor = async ({ repository, number }: PullRequest) =>
    (await explain(scene.context(), { repository: repository.fullName, number }, {})).explanation.warnings;

  expect(await warningsFor(scene.ready({}, scene.ops))).toEqual([saying('do not follow acme/ops')]);
  expect(await warningsFor(scene.ready())).toEqual([]);
});

test('a saved file that has lost a fact is named as the cause', async () => {
  const scene = new Scene();
  const item = { repository: 'acme/app', number: scene.ready().number };
  const { saved } = await explain(scene.context(), item, { save: true });
  const file = { path: 'case.json', text: saved!.replace('"labels"', '"lables"') };

  await expect(replay(file, scene.context().files, {})).rejects.toThrow(/case\.json.*Save it again/);
});

describe('when GitHub fails', () => {
  test('one bad repository and one bad pull request stop no other', async () => {
    const scene = new Scene({ follow: ['acme/app', 'acme/gone'] });
    const [unreadable, ready] = [scene.ready(), scene.ready()];
    scene.sim.faults.partial('PullRequest.reviews', { of: unreadable });

    const { decisions, errors } = await scene.poll();

    expect(decisions).toMatchObject([{ step: 'wait', rule: 'unreadable' }, { result: 'merged' }]);
    expect(errors).toMatchObject([{ repository: 'acme/gone' }, { number: unreadable.number }]);
    expect([unreadable.merged, ready.merged]).toEqual([false, true]);
  });

  test('a list that is cut off is unknown, not empty', async () => {
    const scene = new Scene();
    scene.ready();
    scene.sim.faults.cutOff('OpenPullRequests');

    expect((await scene.poll()).errors).toMatchObject([
      { repository: 'acme/app', message: saying('could not be listed') },
    ]);
  });

  test('a query that is too heavy is split, and the smaller size is learned', async () => {
    const scene = new Scene();
    for (let n = 0; n < 200; n++) scene.open();
    scene.sim.faults.tooHeavy(13);

    const { decisions, errors } = await scene.poll({ apply: false });

    expect([decisions.filter(({ rule }) => rule === 'approval').length, errors]).toEqual([200, []]);
    expect(scene.sim.requests.filter(({ status }) => status === 502)).toHaveLength(4);
  });

  test.each([30, undefined])(
    'a secondary rate limit is waited out as told (retry-after %s)',
    async (retryAfter) => {
      const scene = new Scene();
      const pr = scene.ready();
      const start = scene.sim.clock.now();
      scene.sim.faults.secondaryLimit('PullRequestDetails', { retryAfter, times: 1 });

      expect(await scene.decide(pr)).toMatchObject({ result: 'merged' });
      expect(scene.sim.clock.now() - start).toBe((retryAfter ?? 60) * 1000);
    },
  );

  test('a merge that meets a rate limit is judged again after the wait', async () => {
    const scene = new Scene();
    const pr = scene.ready();
    scene.sim.faults.secondaryLimit('pulls/merge', { retryAfter: 30, times: 1 });
    scene.sim.afterRequest(({ name }) => name === 'pulls/merge' && pr.reviews[0].dismiss(OPERATOR));

    expect(await scene.decide(pr)).toMatchObject({ step: 'wait', rule: 'approval' });
    expect(pr.merged).toBe(false);
  });

  test('a rate limit past the deadline ends the pass as incomplete, with nothing charged', async () => {
    const scene = new Scene();
    scene.red();
    scene.sim.faults.secondaryLimit('PullRequestDetails', { retryAfter: 3600 });

    expect(await scene.poll()).toMatchObject({
      decisions: [{ rule: 'budget' }],
      errors: [{ message: saying('incomplete') }],
    });
    expect(scene.writes).toEqual([]);
  });
});

describe('bounds', () => {
  test('a pass that runs out of requests stays within them, and the next begins with what was left', async () => {
    const scene = new Scene();
    for (let n = 0; n < 400; n++) scene.open();
    const last = scene.ready();

    for (let pass = 0; pass < 4 && !last.merged; pass++) {
      await scene.poll({ maxRequests: 24 });
      expect(scene.sim.requests.length).toBeLessThanOrEqual(24);
    }
    expect(last.merged).toBe(true);
  });

  test('nor does the last one starve behind a few that each cost several requests', async () => {
    const scene = new Scene({ rerunFlaky: 1, dispatchWorkflow: undefined });
    for (let n = 0; n < 20; n++) scene.red();
    const last = scene.ready();

    for (let pass = 0; pass < 3; pass++) await scene.poll({ maxRequests: 60 });
    expect(last.merged).toBe(true);
  });

  test("near the token's hourly limit, what is left goes to merges first", async () => {
    const scene = new Scene();
    const [red, ready] = [scene.red(), scene.ready()];

    const { errors } = await scene.poll({ token: { hourlyLimit: 14 } });

    expect([ready.merged, red.comments]).toEqual([true, []]);
    expect(errors).toMatchObject([{ message: saying('hourly limit') }]);
  });

  test('max-writes counts steps', async () => {
    const scene = new Scene();
    const prs = [scene.ready(), scene.ready(), scene.ready()];

    expect((await scene.poll({ maxWrites: 2 })).decisions[2]).toMatchObject({
      step: 'wait',
      rule: 'max-writes',
    });
    expect(prs.map(({ merged }) => merged)).toEqual([true, true, false]);
  });

  describe('repositoriesPerPass', () => {
    function threeRepositories() {
      const follow = ['acme/c', 'acme/a', 'acme/b'];
      const scene = new Scene({ follow, repositoriesPerPass: 2 });
      for (const name of follow) scene.open({}, scene.sim.repository(name));
      const admitted = async (options = {}) =>
        (await scene.poll(options)).decisions.map(({ repository }) => repository);
      return { scene, admitted };
    }

    test('an applying pass moves the cursor on, and a preview keeps it', async () => {
      const { scene, admitted } = threeRepositories();
      expect((await scene.poll()).notes).toEqual([
        expect.stringMatching(
          /^envelope: inventory=sha256:[0-9a-f]{64} count=3 cap=2 admitted=acme\/a,acme\/b next=acme\/c$/,
        ),
        "acme/c skip: outside this pass's envelope",
      ]);
      expect(await admitted({ apply: false })).toEqual(['acme/c']);
      expect(await admitted()).toEqual(['acme/c']);
      expect(await admitted()).toEqual(['acme/a', 'acme/b']);
    });

    test('a repository that is too much for one pass is not begun at the same place each time', async () => {
      const scene = new Scene({
        follow: ['acme/app', 'acme/ops'],
        repositoriesPerPass: 1,
        rerunFlaky: 1,
        dispatchWorkflow: undefined,
      });
      for (let n = 0; n < 20; n++) scene.red();
      const last = scene.ready();

      for (let number = 1; number <= 6; number++) await scene.poll({ maxRequests: 60, run: { number } });
      expect(last.merged).toBe(true);
    });

    test('with the cursor lost, the envelope turns with the run number', async () => {
      const { scene, admitted } = threeRepositories();
      scene.carried.poll = { 'poll-state.json': 'not json' };
      expect(await admitted({ run: { number: 2 } })).toEqual(['acme/c']);
      expect(scene.logged).toEqual([saying('starts cold')]);
    });
  });

  test('the next pass is due in five minutes while anything is in flight, and later and later while not', async () => {
    const scene = new Scene();
    const due = async () => (await scene.poll({ localState: true })).next_due_seconds;
    const idle = [];
    for (let pass = 0; pass < 8; pass++) idle.push(await due());

    expect(idle).toEqual([600, 1200, 2400, 4800, 9600, 19_200, 21_600, 21_600]);
    scene.open();
    expect(await due()).toBe(300);
  });

  test('with every option off, an unready fleet costs a list, its details and one read of its failed jobs', async () => {
    const scene = new Scene();
    for (const pr of [
      scene.open(),
      scene.red(),
      scene.ready().check('slow', 'queued'),
      scene.ready().conflict(),
    ])
      pr.label('x');

    expect((await scene.poll({ apply: false })).cost).toEqual({ requests: 3, points: scene.sim.points });
  });
});

test('the log and the summary say what happened, or what it waits for and on whom', async () => {
  const scene = new Scene();
  const [ready, unreviewed] = [scene.ready(), scene.open().check('ci')];
  scene.open({ author: 'stranger' });
  scene.open().check('a|b <img> @claude', 'failure');

  const report = await scene.poll({ apply: false });

  expect(linesOf(report)).toEqual([
    `[dry-run] acme/app#1 ${ready.sha.slice(0, 12)} merge: approved by operator, and green`,
    `[dry-run] acme/app#2 ${unreviewed.sha.slice(0, 12)} wait: its head is not approved yet (waits for operator)`,
    saying('acme/app#4'),
    '[dry-run] skip: 1 open pull request by authors who are not followed',
    `next-due=${report.next_due}`,
    'next-due-seconds=300',
  ]);
  const summary = summaryOf(report, 'https://github.com');
  expect(summary).toContain('| Would merge | approved by operator, and green |');
  expect(summary).toContain('2 steps due, 1 for a person, 2 up next.');
  expect(summary).toMatch(
    /#### operator \(1\)\n\n- \*\*Review:\*\* .*acme\/app#2.*its head is not approved yet/,
  );
  expect(summary).not.toMatch(/acme\/app#3|<img>|@claude|a\|b/);
});
