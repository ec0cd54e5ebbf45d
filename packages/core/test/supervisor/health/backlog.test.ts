import { HOUR, type Issue } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { address } from '../../organization.js';
import {
  admitted,
  ends,
  opens,
  runOf,
  started,
  STRANGER,
  withBacklog,
  WRITER,
} from '../../poll/backlog/builders.js';
import { planned, say, withPlans } from '../../poll/plans/builders.js';
import { cost, limited, PRICED, ran } from '../../runs/spend/builders.js';
import type { Scene } from '../../scene.js';
import { checkOf, offendersOf } from './builders.js';
import { failedRun } from './troubles.js';

/** Runs of the poll that do nothing, as when it only previews. */
function passes(scene: Scene, count = 2): Scene {
  for (let n = 0; n < count; n++) scene.later().pollRun();
  return scene.later();
}

async function troubles(scene: Scene): Promise<string[]> {
  const { checks } = (await scene.health()).report;
  expect(scene.writes).toEqual([]);
  return checks
    .filter(({ id, status }) => id !== 'unset' && status !== 'ok')
    .map(({ id, status }) => `${id} ${status}`);
}

function withSpend(keys: object): Scene {
  return limited({ dailyUsd: 10 }, { backlog: {}, kindPools: { implement: 'small' }, ...keys });
}

describe('idle', () => {
  test('fails once two passes have left an issue whose turn has come, under one key', async () => {
    const scene = withBacklog();
    const [first, second] = [admitted(scene), admitted(scene)];
    expect(await troubles(passes(scene, 1))).toEqual([]);
    expect(await troubles(passes(scene, 1))).toEqual(['idle fail']);
    expect((await checkOf(scene, 'idle')).offenders).toMatchObject([
      { key: 'backlog', evidence: [first.url] },
    ]);

    first.close(WRITER);
    expect((await checkOf(scene, 'idle')).offenders).toMatchObject([
      { key: 'backlog', evidence: [second.url] },
    ]);
    await scene.poll();
    expect(await troubles(scene)).toEqual([]);
  });

  test('leaves a poll that fails or does not run to the checks of the poll', async () => {
    const scene = passes(withBacklog());
    admitted(scene);
    expect(await troubles(scene.later(30 * HOUR))).toEqual([]);
    for (let n = 0; n < 3; n++) scene.later().pollRun({ outcome: 'failure' });
    expect(await troubles(scene)).toEqual(['poll fail']);
  });

  const freed: Record<string, (scene: Scene) => Promise<() => unknown>> = {
    async 'a run has just ended'(scene) {
      const busy = await started(scene.configure({ backlog: { maxRuns: 1 } }));
      admitted(scene);
      return () => opens(scene, busy);
    },
    async 'a pull request has just merged'(scene) {
      const busy = await started(scene.configure({ backlog: { maxOpen: 1 } }));
      const pr = opens(scene, busy);
      admitted(scene);
      return () => pr.check('ci').merge(WRITER);
    },
    async 'its blocker has just closed'(scene) {
      const blocker = scene.app.issue();
      admitted(scene, { body: `Depends on #${blocker.number}` });
      return () => blocker.close(WRITER);
    },
    async 'its hold was just lifted'(scene) {
      const issue = admitted(scene).label('blocked', WRITER);
      return () => issue.unlabel('blocked', WRITER);
    },
    async 'the pause was just lifted'(scene) {
      const page = scene.ops.issue().label('paused', 'operator');
      admitted(scene.configure({ page: address(page) }));
      return () => page.unlabel('paused', 'operator');
    },
    async 'a run has just left the day'(scene) {
      scene
        .configure({ maxRunsPerDay: 1 })
        .agentRun('triage acme/app#70', { outcome: 'success', ...scene.ago(23) });
      admitted(scene);
      return () => scene.later(HOUR);
    },
  };

  test.each(Object.entries(freed))('gives the poll its passes where %s', async (_, arrange) => {
    const scene = withBacklog();
    const free = await arrange(scene);
    passes(scene);
    free();
    expect(await offendersOf(scene.later(), 'idle')).toEqual([]);
    expect(await offendersOf(passes(scene), 'idle')).toEqual(['backlog']);
  });

  test('waits for the poll to come to each repository', async () => {
    const scene = withBacklog({}, { follow: ['acme/app', 'acme/ops'], repositoriesPerPass: 1 });
    admitted(scene);
    expect(await offendersOf(passes(scene, 3), 'idle')).toEqual([]);
    expect(await offendersOf(passes(scene, 1), 'idle')).toEqual(['backlog']);
  });

  test('fails when for a day all admitted work has waited for an issue that nobody admitted', async () => {
    const scene = withBacklog();
    const body = `Depends on #${scene.app.issue().number}`;
    scene.app.issue({ body }).label('agent', STRANGER);
    expect(await troubles(scene.later(25 * HOUR))).toEqual([]);

    const issue = admitted(scene, { body });
    expect(await troubles(scene.later(23 * HOUR))).toEqual([]);
    const { offenders } = await checkOf(scene.later(2 * HOUR), 'idle');
    expect(offenders).toMatchObject([{ key: 'backlog', kind: 'blocked', evidence: [issue.url] }]);

    await started(scene);
    expect(await troubles(scene)).toEqual([]);
  });

  test('works with a token that may not ask who can push', async () => {
    const scene = withBacklog();
    admitted(scene);
    scene.sim.faults.status(/\/permission$/, 403);
    expect(await troubles(passes(scene))).toEqual(['idle fail']);
  });
});

describe('stuck', () => {
  test('fails while the poll leaves a run with no pull request, and only warns of an old stop', async () => {
    const scene = withBacklog();
    const issue = await started(scene);
    passes(scene);
    ends(scene, issue, { outcome: 'blocked', reason: 'A secret of the agent.' });
    expect(await troubles(scene)).toEqual([]);
    expect(await troubles(passes(scene))).toEqual(['stuck fail']);

    await scene.poll();
    expect(await troubles(passes(scene))).toEqual([]);
    const result = await checkOf(scene.later(13 * HOUR), 'stuck');
    expect(result).toMatchObject({ status: 'warn', evidence: [issue.url, issue.comments.at(-1)!.url] });
    expect(result.offenders[0]?.detail).not.toContain('secret');

    // Only the poll's reason quotes the agent, and only for readers of the issue.
    expect(result.offenders[0]?.poll?.reason).toContain('secret');
    scene.app.configure({ private: true });
    expect(JSON.stringify(await checkOf(scene, 'stuck'))).not.toContain('secret');
  });

  test("says nothing of a person's own hold", async () => {
    const scene = withBacklog();
    admitted(scene).label('needs-human', WRITER);
    expect(await troubles(passes(scene.later(100 * HOUR)))).toEqual([]);
  });

  test('gives the poll its passes once a run has been unfinished for too long', async () => {
    const scene = withBacklog();
    const issue = await started(scene);
    expect(await offendersOf(passes(scene).later(8 * HOUR), 'stuck')).toEqual([]);
    expect(await offendersOf(passes(scene), 'stuck')).toEqual([issue.reference]);
  });
});

describe('epics', () => {
  async function underWay(): Promise<{ scene: Scene; epic: Issue; first: Issue }> {
    const scene = withPlans();
    const epic = await planned(scene);
    await say(scene, epic, '/bot go');
    await scene.later().poll();
    return { scene, epic, first: epic.subIssues[0]! };
  }

  test('fails for a plan that has waited two days for its go', async () => {
    const scene = withPlans();
    const epic = await planned(scene);
    expect(await troubles(scene.later(47 * HOUR))).toEqual([]);
    expect(await offendersOf(scene.later(2 * HOUR), 'epics')).toEqual([epic.reference]);
    await say(scene, epic, '/bot go');
    expect(await troubles(scene)).toEqual([]);
  });

  test('fails once its steps have stood still for two days, and clears when one goes on', async () => {
    const { scene, epic, first } = await underWay();
    ends(scene, first);
    await scene.poll();
    expect(await troubles(scene.later(47 * HOUR))).toEqual(['stuck warn']);
    expect((await checkOf(scene.later(2 * HOUR), 'epics')).offenders).toMatchObject([
      {
        key: epic.reference,
        detail: expect.stringContaining('(held, blocked)'),
        isTold: true,
        evidence: [epic.url, first.comments.at(-1)!.url],
      },
    ]);

    first.unlabel('needs-human', WRITER);
    await scene.later().poll();
    expect(await troubles(scene)).toEqual([]);
  });

  test.each<[string, (scene: Scene, step: Issue) => unknown]>([
    ['whose pull request waits for its review', (scene, step) => opens(scene, step).check('ci')],
    [
      'that a person has put on hold',
      (scene, step) => [step.label('needs-human', WRITER), runOf(scene, step).finish('cancelled')],
    ],
  ])('says nothing, over a long weekend, of a step %s', async (_, arrange) => {
    const { scene, first } = await underWay();
    arrange(scene, first);
    await scene.poll();
    expect(await troubles(scene.later(90 * HOUR))).toEqual([]);
  });

  test('fails at once with epicFailures stopped steps', async () => {
    const { scene, epic, first } = await underWay();
    ends(scene, first);
    await scene.poll();
    expect(await offendersOf(scene.supervise({ epicFailures: 1 }), 'epics')).toEqual([epic.reference]);
  });

  test('says nothing of steps that only wait for their turn', async () => {
    const scene = withBacklog({}, { maxRunsPerDay: 0 });
    scene.app.issue({ author: WRITER, parent: admitted(scene) });
    expect(await troubles(scene.later(100 * HOUR))).toEqual(['spend warn']);
  });

  test('asks no checkpoint of an epic of the backlog', async () => {
    const scene = withBacklog({}, { epics: { repository: 'acme/app' } });
    const [own, other] = [1, 2].map(() => scene.app.issue({ author: 'operator', labels: ['epic'] }));
    own!.label('agent', WRITER);
    expect(await offendersOf(scene, 'epics')).toEqual([other!.reference]);
  });
});

test('what the executor would refuse for an admitted issue wakes no agent', async () => {
  const scene = withBacklog();
  const [own, other] = [admitted(scene), scene.app.issue()];
  for (const { reference } of [own, other]) failedRun(scene, `implement ${reference}`, 'secret-shaped');
  expect(await offendersOf(scene, 'failures')).toEqual([`implement ${other.reference}`]);

  const merged = await started(scene);
  const branch = `dispatch/implement/agent-run-${runOf(scene, merged).id}`;
  scene.open({ branch }).check('ci').merge('operator');
  expect(await offendersOf(scene.later(2 * HOUR), 'unclosed')).toEqual([]);
  merged.unlabel('agent', WRITER);
  expect(await offendersOf(scene, 'unclosed')).toHaveLength(1);
});

test("a run that the backlog started is not held to the scheduler's rules", async () => {
  const scene = withBacklog({}, { schedule: { repositories: ['acme/app'] } });
  const [own, other] = [
    await started(scene, { labels: ['question'] }),
    scene.app.issue({ labels: ['question'] }),
  ];
  runOf(scene, own).start();
  const { id } = scene.agentRun(`implement ${other.reference}`, { outcome: 'in_progress' });
  expect(await offendersOf(scene, 'dispatch')).toEqual([`acme/ops/runs/${id}`]);
});

test('a backlog that cannot be listed makes its checks unavailable, and no other', async () => {
  const scene = withBacklog();
  scene.sim.faults.status('Backlog', 403, { message: 'Not for this token' });
  expect(await troubles(scene)).toEqual(['epics warn', 'idle warn', 'stuck warn']);
  expect((await checkOf(scene, 'idle')).unavailable?.cause).toContain('Not for this token');
});

test('a paused fleet is no trouble, but one whose page cannot be read is', async () => {
  const scene = withBacklog();
  const page = scene.ops.issue().label('paused', 'operator');
  admitted(scene.configure({ page: address(page) }));
  scene.ready();
  scene.red().approve('operator');
  expect(await troubles(passes(scene.later(60 * HOUR)))).toEqual([]);

  scene.configure({ page: { ...address(page), issue: 404 } });
  expect(await troubles(scene)).toEqual(['approved fail']);
});

describe('spend', () => {
  test('names an issue that a limit holds, and idle does not', async () => {
    const scene = withSpend({});
    ran(scene, cost(8));
    const issue = admitted(scene);
    expect(await troubles(passes(scene))).toEqual(['spend warn']);
    expect((await checkOf(scene, 'spend')).offenders).toMatchObject([
      { key: issue.reference, detail: expect.stringMatching(/^\$8\.00 is charged.* until /) },
    ]);
  });

  test('names an approved head whose round a limit holds, and approved does only where spend is off', async () => {
    const scene = withSpend({});
    ran(scene, cost(8));
    scene.red().approve('operator');
    expect(await troubles(scene.later(3 * HOUR))).toEqual(['spend warn']);
    expect(await troubles(scene.supervise({ checks: { spend: 'off' } }))).toEqual(['approved fail']);
  });

  test('does not hold a round for the runs that the backlog would start after it', async () => {
    const scene = withSpend({});
    [1, 2].map(() => admitted(scene));
    scene.red();
    expect(await offendersOf(scene, 'spend')).toEqual([]);
  });
});

describe('pace, by the charges', () => {
  function paced(keys: object = {}): Scene {
    return limited(
      undefined,
      { pace: {}, ...keys },
      { ...PRICED, small: { ...PRICED.small, weeklyUsd: 30 } },
    );
  }

  test('takes no offence at a pool that spends evenly or not at all, and shows its load', async () => {
    const scene = paced({ backlog: {}, kindPools: { implement: 'small' } });
    expect(await troubles(scene)).toEqual([]);
    for (const hoursAgo of [2, 30, 60]) ran(scene, cost(5), { hoursAgo });
    [1, 2].map(() => admitted(scene));
    expect(await troubles(scene)).toEqual([]);
    const small = { name: 'small', usedPercent: 50, allowedPercent: 100, held: false };
    expect((await scene.health()).report.fleet?.pools).toEqual({ known: true, value: [small] });
  });

  test.each([
    [[2, 3, 4], 'small took $15.00 in a day out of its weeklyUsd ($30.00)'],
    [[30, 50, 70, 90, 110, 130], 'small has no room for a run within its weeklyUsd ($30.00)'],
  ])('warns after runs %j hours ago', async (ages, evidence) => {
    const scene = paced();
    for (const hoursAgo of ages) ran(scene, cost(5), { hoursAgo });
    expect(await checkOf(scene, 'pace')).toMatchObject({ status: 'warn', evidence: [evidence] });
  });

  test('is not configured while no pool has a weeklyUsd', async () => {
    const { suggestedAction } = await checkOf(limited(undefined, { pace: {} }), 'pace');
    expect(suggestedAction).toBe('Not configured.');
  });

  test('is unavailable where the runs cannot be listed', async () => {
    const scene = paced();
    scene.sim.faults.status(/dispatch\.yml\/runs/, 403);
    expect((await checkOf(scene, 'pace')).unavailable).toBeDefined();
  });
});
