import { MINUTE } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { writeReview } from '../../src/formats/review.js';
import { PRICED } from '../runs/spend/builders.js';
import { Scene } from '../scene.js';
import { fillBacklog } from './backlog/large-backlog.js';
import {
  AGENT,
  ASKING_PEOPLE,
  beforeCaps,
  BOT,
  buildFleet,
  buildFleetWithEveryOption,
  DISCUSSED,
  HOME,
  SOME_READY,
  type Shape,
} from './large-fleets.js';

function sceneOf(shape: Shape): Scene {
  const scene = new Scene({}, { bot: BOT }).commitSettings();
  buildFleet(scene.sim, shape);
  return scene;
}

/** With its settings read from GitHub, as an action's are. */
async function pass(scene: Scene, options: Parameters<Scene['poll']>[0] = {}) {
  const report = await scene.poll({ apply: false, from: HOME, run: null, ...options });
  expect(report.errors).toEqual([]);
  return report;
}

function requestsByName({ sim: { requests } }: Scene): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { name } of requests) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

function mostInDetail({ sim: { requests } }: Scene): number {
  return Math.max(...requests.map(({ detailed }) => detailed));
}

test('an applying pass over 50 idle repositories takes 3 requests', async () => {
  const scene = sceneOf({ repositories: 50, pullRequests: 0 });
  await pass(scene, { apply: true });
  expect(requestsByName(scene)).toEqual({ Files: 1, Viewer: 1, OpenPullRequests: 1 });
});

test.each([
  { pullRequests: 200, requests: 11, points: 19 },
  { pullRequests: 2000, requests: 90, points: 174 },
])(
  'a preview of $pullRequests that are not ready takes $requests requests and $points points',
  async ({ pullRequests, requests, points }) => {
    const scene = sceneOf({ repositories: 20, pullRequests });
    const { decisions, cost } = await pass(scene);

    expect(decisions.filter(({ head }) => head)).toHaveLength(pullRequests);
    expect(requestsByName(scene)).toEqual({
      Files: 1,
      OpenPullRequests: 1,
      PullRequestDetails: pullRequests / 25,
      FailedJobs: requests - 2 - pullRequests / 25,
    });
    expect([scene.sim.points, mostInDetail(scene)]).toEqual([points, 25]);
    expect(cost).toEqual({ requests, points });
  },
);

test('commands and the pause add one request each to that preview', async () => {
  const settings = { commands: true, page: { repository: HOME, issue: 1 } };
  const scene = sceneOf({ repositories: 20, pullRequests: 200, settings });

  expect((await pass(scene)).cost).toEqual({ requests: 13, points: 32 });
  expect(requestsByName(scene)).toMatchObject({ LatestRemarks: 1, IssueFacts: 1 });
});

test('with every option for people, and a thread on each, it takes 15 where the bases require a review', async () => {
  const scene = sceneOf({ repositories: 20, pullRequests: 200, states: DISCUSSED, settings: ASKING_PEOPLE });
  for (let n = 0; n < 20; n++) scene.sim.repository(`acme/r${n}`).ruleset({ approvals: 1 });

  const { decisions, cost } = await pass(scene);
  expect(decisions.filter(({ reason }) => reason.endsWith('for a review'))).toHaveLength(80);
  expect(cost.requests).toBe(15);
});

test('lanes add one request to that, and read the patch only of what nothing cheaper keeps out', async () => {
  const lanes = [
    { name: 'docs', paths: 'docs/**', review: false },
    { name: 'notes', paths: '*.txt', review: false },
  ];
  const scene = sceneOf({ repositories: 20, pullRequests: 200, states: DISCUSSED, settings: ASKING_PEOPLE });
  const without = (await pass(scene)).cost.requests;
  const file = '.github/agent-board/agent-board.json';
  const home = scene.sim.repository(HOME);
  home.file(file, JSON.stringify({ ...JSON.parse(String(home.tip.tree.get(file))), lanes }));
  expect((await pass(scene)).cost.requests).toBe(without + 1);

  scene.sim
    .repository('acme/r0')
    .pullRequest({ author: AGENT, files: ['docs/a.md'] })
    .check('ci');
  await pass(scene);
  expect(requestsByName(scene)).toMatchObject({
    'repos/compare-commits-with-basehead': 1,
    FoldersAndFiles: 1,
    TipChecks: 1,
  });
});

test('a lane without apply takes one request for each that it would have merged, and 9 more', async () => {
  const settings = { lanes: [{ name: 'docs', paths: 'docs/**', review: false }] };
  const scene = sceneOf({ repositories: 20, pullRequests: 0, settings });
  for (let n = 0; n < 20; n++)
    scene.sim
      .repository(`acme/r${n}`)
      .pullRequest({ author: AGENT, files: ['docs/a.md'] })
      .check('ci');

  const { decisions } = await pass(scene);
  expect(decisions.filter(({ reason }) => reason.endsWith('would have merged it'))).toHaveLength(20);
  expect(scene.sim.requests).toHaveLength(29);
});

test('with review, a lane, spend and a backlog of 500 issues too, it takes 19 and reads no patch', async () => {
  const lanes = [{ name: 'docs', paths: ['docs/**'] }];
  const kindPools = { fix: 'small', implement: 'small', review: 'small' };
  const settings = {
    ...ASKING_PEOPLE,
    review: {},
    lanes,
    backlog: { maxOpen: 20 },
    spend: { dailyUsd: 100 },
    kindPools,
  };
  const scene = sceneOf({ repositories: 20, pullRequests: 200, states: DISCUSSED, settings });
  const repositories = Array.from({ length: 20 }, (_, n) => scene.sim.repository(`acme/r${n}`));
  fillBacklog(repositories, 500);
  scene.sim.repository(HOME).file('.github/agent-board/pools.json', JSON.stringify(PRICED));
  for (const pr of repositories.slice(0, 10).flatMap(({ pullRequests }) => pullRequests))
    pr.review(BOT, 'COMMENTED', {
      body: writeReview({ run: 1, head: pr.sha, patch: 'a', blockers: [] }, '', ''),
    });

  const { decisions, cost } = await pass(scene);
  expect(decisions.filter(({ reason }) => reason.includes('has had no review'))).toHaveLength(40);
  expect(Object.keys(requestsByName(scene)).join()).not.toContain('compare');
  expect(cost.requests).toBe(19);
});

test('with those options, a pass that follows one with nothing changed writes nothing', async () => {
  const settings = { ...ASKING_PEOPLE, runsPerPass: 10 };
  const scene = sceneOf({ repositories: 2, pullRequests: 21, states: SOME_READY, settings });
  scene.sim.repository('acme/r0').pullRequests[0].comment('operator', '/bot why');
  await pass(scene, { apply: true });
  expect(scene.writes).toEqual(
    expect.arrayContaining(['pulls/merge', 'pulls/request-reviewers', 'issues/update']),
  );

  for (const minutes of [1, 60]) {
    await pass(scene.later(minutes * MINUTE), { apply: true });
    expect(scene.writes).toEqual([]);
  }
});

test('with every option on, 200 pull requests and 500 issues take at most 26 requests', async () => {
  const scene = new Scene({}, { bot: BOT }).commitSettings();
  buildFleetWithEveryOption(scene.sim);

  const { decisions, cost } = await pass(scene);
  expect(decisions).toHaveLength(700);
  expect(cost.requests).toBeLessThanOrEqual(26);
});

test("5,000 of other people's take 4 requests, and no detail is read", async () => {
  const scene = sceneOf({ repositories: 20, pullRequests: 5000, author: 'someone', states: [] });
  expect((await pass(scene)).decisions).toHaveLength(5000);
  expect([requestsByName(scene), mostInDetail(scene)]).toEqual([{ Files: 1, OpenPullRequests: 3 }, 0]);
});

test('a pass pauses for GitHub to work out `mergeable` twice in all, not twice for each hundred', async () => {
  const scene = sceneOf({ repositories: 3, pullRequests: 300 });
  for (const name of ['acme/r0', 'acme/r1', 'acme/r2']) {
    scene.sim.repository(name).pullRequests[0].approve('operator').mergeableUnknown();
  }
  const start = scene.sim.clock.now();

  const { decisions } = await pass(scene);

  expect(decisions.filter(({ rule }) => rule === 'mergeable')).toHaveLength(3);
  expect(scene.sim.clock.now() - start).toBe(4000);
});

describe('shards', () => {
  const shape = { repositories: 40, pullRequests: 200, states: SOME_READY, follow: ['acme/*'] };

  test('before caps, eight decide what one job does, each pull request once', async () => {
    const scene = sceneOf(shape);
    const whole = (await pass(scene)).decisions;
    const parts = [];
    for (let index = 1; index <= 8; index++)
      parts.push((await pass(scene, { shard: { index, count: 8 } })).decisions);

    expect(whole).toHaveLength(200);
    expect(whole.filter(({ step }) => step === 'merge')).toHaveLength(9);
    expect(beforeCaps(parts.flat())).toEqual(beforeCaps(whole));
    expect(parts.filter(({ length }) => length === 0)).toEqual([]);
  });

  test('each has its own three runs', async () => {
    const scene = sceneOf(shape);
    for (const index of [1, 2]) await pass(scene, { apply: true, shard: { index, count: 2 } });
    expect(scene.sim.repository(HOME).dispatches).toHaveLength(6);
  });

  test('they share maxRunsPerDay, and four that race pass it by three', async () => {
    const started = async (together: boolean) => {
      const scene = sceneOf({
        ...shape,
        states: [(pr) => pr.check('ci', 'failure')],
        settings: { maxRunsPerDay: 1 },
      });
      const passes = [1, 2, 3, 4].map(
        (index) => () => pass(scene, { apply: true, shard: { index, count: 4 } }),
      );
      if (together) {
        // No dispatch arrives until every shard has counted the day's runs and sent its own.
        const held: (() => void)[] = [];
        scene.sim.beforeRequest(({ name }) => {
          if (name !== 'actions/create-workflow-dispatch' || held.length >= 4) return undefined;
          return new Promise<void>((release) => held.push(release) === 4 && held.forEach((go) => go()));
        });
        await Promise.all(passes.map((run) => run()));
      } else for (const run of passes) await run();
      return scene.sim.repository(HOME).dispatches.length;
    };

    expect([await started(false), await started(true)]).toEqual([1, 4]);
  });
});
