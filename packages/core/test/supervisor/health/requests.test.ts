import { describe, expect, test } from 'vitest';
import { CHECK_IDS } from '../../../src/settings/supervisor.js';
import { address } from '../../organization.js';
import { admitted } from '../../poll/backlog/builders.js';
import { Scene } from '../../scene.js';
import { checkOf, offendersOf } from './builders.js';
import { backlogFleet, configuredFleet, failingFleet, healthyFleet, livedInFleet } from './large-fleets.js';
import { TROUBLES } from './troubles.js';

/** A log is downloaded from another host, which has no rate limit. */
function apiRequests({ sim }: Scene): number {
  return sim.requests.filter(({ resource }) => resource).length;
}

async function troubledChecks(scene: Scene): Promise<string[]> {
  const { report } = await scene.health();
  expect(report.checks.filter(({ unavailable }) => unavailable)).toEqual([]);
  return report.checks.filter(({ status }) => status !== 'ok').map(({ id }) => id);
}

test('a healthy fleet of 20 repositories and 300 pull requests takes 45 requests, settings included', async () => {
  const scene = healthyFleet();
  expect(await troubledChecks(scene)).toEqual(['unset']);
  expect(apiRequests(scene)).toBe(45);
});

test('in daily use, with queues and other people but a schedule in only half of them, it takes 41', async () => {
  const scene = livedInFleet();
  expect(await troubledChecks(scene)).toEqual(['unset']);
  expect(apiRequests(scene)).toBe(41);
  expect(Math.max(...scene.sim.requests.map(({ detailed }) => detailed))).toBe(25);
});

test('with a backlog of 107 issues at work, under spend and pace, it takes 49, and 52 when a step can start', async () => {
  const scene = await backlogFleet();
  expect(await troubledChecks(scene)).toEqual(['unset']);
  expect(apiRequests(scene)).toBe(49);

  scene.configure({ backlog: { maxRuns: 4 } }).withAgent();
  scene.supervise({ loops: [{ workflow: 'poll.yml', everyMinutes: 30 }] });
  expect(await troubledChecks(scene)).toEqual(['unset']);
  expect(apiRequests(scene)).toBe(52);

  // A page costs a request, and so did the backlog's own pull request, which made 301.
  scene
    .configure({ page: address(scene.ops.issue()) })
    .app.pullRequests.at(-1)
    ?.close();
  expect(await troubledChecks(scene)).toEqual(['unset']);
  expect(apiRequests(scene)).toBe(52);
});

test('with a backlog of 100 issues that the poll does not start, it takes 48', async () => {
  const scene = healthyFleet().configure({ backlog: {} });
  for (const name of scene.config.follow as string[]) {
    for (let count = 0; count < 5; count++) admitted(scene, {}, scene.sim.repository(name));
  }
  for (let count = 0; count < 2; count++) scene.later().pollRun();
  expect(await troubledChecks(scene)).toEqual(['idle', 'unset']);
  expect(apiRequests(scene)).toBe(48);
});

test('with a probe, a scheduler, a release and a usage snapshot it takes 51', async () => {
  const scene = configuredFleet();
  expect(await troubledChecks(scene)).toEqual(['unset']);
  expect(apiRequests(scene)).toBe(51);
});

test('with every check failing it takes 71, and 1 more for the limits on runs', async () => {
  const scene = failingFleet();
  expect(await troubledChecks(scene)).toEqual(CHECK_IDS);
  expect(apiRequests(scene)).toBe(72);
  await scene.supervise({ checks: { spend: 'off' } }).health();
  expect(apiRequests(scene)).toBe(71);
});

test('with every check off, only the settings are read', async () => {
  const scene = healthyFleet();
  for (const trouble of Object.values(TROUBLES)) trouble.configure?.(scene);
  scene.supervise({ checks: Object.fromEntries(CHECK_IDS.map((id) => [id, 'off'])) });
  const { report } = await scene.health();
  expect(scene.sim.requests.map(({ name }) => name)).toEqual(['Files']);
  expect(report.checks.every(({ status, skipped }) => status === 'ok' && skipped)).toBe(true);
  expect(report.fleet?.gaps).toEqual([expect.stringContaining('every check that reads them is off')]);
});

test("other people's pull requests are not read in detail unless they are approved or held", async () => {
  const scene = new Scene();
  for (let count = 0; count < 150; count++) scene.app.pullRequest({ author: 'someone' });
  await scene.health();
  expect(scene.sim.requestsTo('ApprovalsAndLabels')).toHaveLength(6);
  expect(scene.sim.requestsTo('PullRequestDetails')).toEqual([]);
});

describe("a repository's scheduled runs", () => {
  async function areAskedFor(arrange: (scene: Scene) => unknown): Promise<boolean> {
    const scene = new Scene();
    scene.app.file('.github/workflows/ci.yml', 'on: push').file('.github/workflows/notes/a.md', 'schedule');
    arrange(scene);
    await offendersOf(scene, 'scheduled');
    return scene.sim.requestsTo(/acme\/app\/actions\/runs\?.*event=schedule/).length > 0;
  }
  const withFile = (content: string | Buffer) => (scene: Scene) =>
    scene.app.file('.github/workflows/nightly.yml', content);

  test('are not asked for where no workflow has a schedule', async () => {
    expect(await areAskedFor(withFile('on: workflow_dispatch'))).toBe(false);
  });

  test.each([
    ['a workflow has one', withFile('on:\n  schedule:\n    - cron: 0 3 * * *')],
    ['a workflow is given without its text', withFile(Buffer.from('on: push', 'utf16le'))],
    ['a workflow is given in part', withFile(`${'#'.repeat(2_000_000)}\non: schedule`)],
    ['the workflows cannot be read', (scene: Scene) => scene.sim.faults.status('DefaultBranches', 403)],
  ])('are asked for where %s', async (_, arrange) => {
    expect(await areAskedFor(arrange)).toBe(true);
  });
});

test('where removals from the queue cannot be read, the check is unavailable', async () => {
  const scene = new Scene();
  TROUBLES.queue.cause(scene);
  scene.sim.faults.status('QueueRemovals', 403);
  expect((await checkOf(scene, 'queue')).unavailable?.cause).toContain('acme/app#1');
});
