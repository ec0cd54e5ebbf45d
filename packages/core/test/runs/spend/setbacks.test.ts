import { HOUR, MINUTE, type PullRequest } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';
import { cost, endedInCompose, limited, note } from './builders.js';

const lastRunOn = (scene: Scene, pr: PullRequest) =>
  scene.dispatches.findLast(({ inputs }) => inputs.item === String(pr.number))!.run;

function meetWall(scene: Scene, pr: PullRequest, resetsIn?: number): void {
  const run = lastRunOn(scene.later(), pr).finish('failure');
  note(pr, run, {
    ...cost(0.2),
    wall: { kind: 'quota', resetsAt: resetsIn && scene.sim.clock.now() + resetsIn },
  });
}

function endInCompose(scene: Scene, pr: PullRequest, ...annotations: string[]): void {
  const run = lastRunOn(scene.later(), pr);
  for (const { name, outcome, ...job } of endedInCompose(...annotations)) run.job(name, outcome, job);
}

const rulesOf = async (scene: Scene) => (await scene.poll()).decisions.map(({ rule }) => rule);

describe('a quota wall', () => {
  test('gives the round back, makes the pool wait for the reset, and calls nobody', async () => {
    const scene = limited(undefined, { runsPerPass: 1 });
    const prs = [scene.red(), scene.red(), scene.red(), scene.red()];
    await scene.poll();
    meetWall(scene, prs[0], 3 * HOUR);

    expect(await rulesOf(scene)).toEqual(['quota-wall', 'pool-held', 'pool-held', 'pool-held']);
    expect(await scene.later(2 * HOUR).decide(prs[0])).toMatchObject({
      rule: 'pool-held',
      reason: expect.stringContaining('small held until 2026-03-02T12:01Z by a quota wall'),
    });
    expect([scene.dispatches.length, prs.flatMap(({ labels }) => labels)]).toEqual([1, []]);

    await scene.later(HOUR).poll();
    expect(scene.dispatches[1].inputs.task).toContain('fix round 1 of 2');
  });

  test.each([
    ['an hour with no reset', undefined, HOUR],
    ['six hours at most', 100 * HOUR, 6 * HOUR],
  ])('holds for %s, also where no pool is named', async (_, resetsIn, holdsFor) => {
    const scene = new Scene();
    const pr = scene.red();
    await scene.poll();
    meetWall(scene, pr, resetsIn);
    await scene.poll();
    expect(await scene.later(holdsFor - MINUTE).decide(pr)).toMatchObject({ rule: 'pool-held' });
    expect(await scene.later(MINUTE).decide(pr)).toMatchObject({ step: 'fix' });
  });

  test('lets the next pool take over, and keeps its charge', async () => {
    const scene = limited({ dailyUsd: 50 }, { fixPools: ['small', 'large'] });
    const pr = scene.red();
    await scene.poll();
    meetWall(scene, pr);
    await scene.poll();
    expect((await scene.poll()).spend?.dailyUsd.charged).toBe(8.2);
    expect(scene.dispatches.map(({ inputs }) => inputs.pool)).toEqual(['small', 'large']);
  });

  test('of a run that names no pool holds the one that it got', async () => {
    const scene = limited(undefined);
    const other = scene.open();
    note(other, scene.agentRun(`fix ${other.reference}`, { outcome: 'failure' }), {
      wall: { kind: 'quota' },
    });
    expect(await scene.decide(scene.red())).toMatchObject({ rule: 'pool-held' });
  });

  test('is a stop the fourth time', async () => {
    const scene = limited(undefined);
    const pr = scene.red();
    const steps = [];
    for (let wall = 0; wall < 4; wall++) {
      await scene.later(2 * HOUR).poll();
      meetWall(scene, pr);
      steps.push((await scene.decide(pr)).step);
    }
    expect(steps).toEqual(['refund', 'refund', 'refund', 'needs-human']);
  });

  test("does not lose the operator's answer", async () => {
    const scene = limited(undefined, { operatorAnswers: true });
    const pr = scene.red();
    await scene.poll();
    await scene.finishRound('failure').poll();
    scene.later();
    pr.comment(OPERATOR, 'Use the other parser.');
    await scene.later().poll();
    meetWall(scene, pr);

    expect(await scene.decide(pr)).toMatchObject({ rule: 'pool-held' });
    expect(await scene.later(HOUR).decide(pr)).toMatchObject({ step: 'answer' });
    expect(scene.dispatches[2].inputs.task).toContain('Use the other parser.');
    await scene.later().poll();
    expect([scene.writes, pr.labels]).toEqual([[], []]);
  });
});

test.each([
  ['refused: spend-limit', 'refund'],
  ['refused: held', 'refund'],
  ['refused: unknown-pool', 'refund'],
  ['The settings are broken.', 'needs-human'],
])('a round that ended in compose with "%s" leads to %s', async (annotation, step) => {
  const scene = limited({ dailyUsd: 20 });
  const pr = scene.red();
  await scene.poll();
  endInCompose(scene, pr, annotation);
  expect(await scene.decide(pr)).toMatchObject({ step });
});

test('a refusal that keeps coming is a stop the eleventh time', async () => {
  const scene = limited(undefined);
  const pr = scene.red();
  const steps = [];
  for (let count = 0; count < 11; count++) {
    await scene.later().poll();
    endInCompose(scene, pr, 'refused: unknown-pool');
    steps.push((await scene.decide(pr)).step);
  }
  expect(steps).toEqual([...Array(10).fill('refund'), 'needs-human']);
});

describe('the breaker', () => {
  async function threeFailures(end = (scene: Scene, pr: PullRequest) => endInCompose(scene, pr, 'Broken.')) {
    const scene = limited(undefined, { runsPerPass: 1, follow: ['acme/app', 'acme/lib'] });
    const lib = scene.sim.repository('acme/lib');
    const prs = Array.from({ length: 6 }, () => scene.red());
    await scene.poll();
    for (const pr of prs.slice(0, 3)) {
      end(scene, pr);
      await scene.poll();
    }
    return { scene, prs, lib };
  }

  test('gives a repository one try an hour, says so in the third stop, and ends at a run that works', async () => {
    const { scene, prs, lib } = await threeFailures();
    expect(prs.slice(0, 3).map(({ comments }) => comments.at(-1)!.body.includes('one try an hour'))).toEqual([
      false,
      false,
      true,
    ]);
    expect(await scene.decide(prs[3])).toMatchObject({ step: 'wait', rule: 'breaker' });
    expect(await scene.decide(scene.red({}, lib))).toMatchObject({ step: 'fix' });

    scene.configure({ runsPerPass: 3 }).later(HOUR);
    expect((await rulesOf(scene)).slice(3, 6)).toEqual(['failed-check', 'breaker', 'breaker']);
    expect((await rulesOf(scene)).slice(4, 6)).toEqual(['breaker', 'breaker']);

    lastRunOn(scene, prs[3]).finish('success');
    expect((await rulesOf(scene)).slice(4, 6)).toEqual(['failed-check', 'failed-check']);
  });

  test.each<[string, Parameters<typeof note>[2], string]>([
    ['a refused key trips it', { ...cost(0, true), wall: { kind: 'key' } }, 'breaker'],
    ['agents that worked and gave up do not', cost(2), 'round-for-this-head'],
  ])('%s', async (_, record, rule) => {
    const { scene, prs } = await threeFailures(
      (one, pr) => void note(pr, lastRunOn(one.later(), pr).finish('failure'), record),
    );
    expect(await scene.decide(prs[3])).toMatchObject({ rule });
  });
});
