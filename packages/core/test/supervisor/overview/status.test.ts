import { Project } from '@agent-board/simulator';
import { expect, test } from 'vitest';
import { healthSummary } from '../../../src/commands/health.js';
import { unavailableSections } from '../../../src/supervisor/overview/rules/organization.js';
import { BOT } from '../../cast.js';
import { Scene } from '../../scene.js';
import { withUsage } from '../health/builders.js';

function withPace(scene: Scene): void {
  withUsage(scene, 40);
  scene.pools = { small: {} };
  scene.configure({ fixPools: ['small'], pace: { repository: 'acme/usage', issue: 1, bot: BOT } });
}

function withBoard(scene: Scene, isPublic: boolean) {
  const fields = { Status: ['Todo', 'Done'], Priority: ['P0', 'P1'], Run: 'text' as const };
  return new Project(scene.sim, 'acme', { fields, public: isPublic });
}

test("counts jobs by label, with the agents' apart and every self-hosted runner as one", async () => {
  const scene = new Scene();
  const job = (name: string, outcome: 'queued' | 'in_progress' | 'success', ...labels: string[]) => ({
    name,
    outcome,
    labels,
  });
  scene.agentRun('fix acme/app#1', { jobs: [job('agent', 'in_progress', 'ubuntu-latest')] });
  const ci = scene.app.run({
    ...scene.ago(0.5),
    jobs: [
      job('lint', 'success', 'ubuntu-latest'),
      job('test', 'queued', 'ubuntu-latest'),
      job('gpu', 'in_progress', 'self-hosted', 'gpu'),
      job('arm', 'in_progress', 'arm', 'self-hosted'),
    ],
  });
  scene.sim.repository('acme/old', { archived: true }).run({ jobs: [job('ci', 'queued', 'macos-latest')] });

  expect((await scene.status({ jobLimit: 20 })).runners).toEqual({
    repositories: 2,
    job_limit: 20,
    hosted_in_progress: 1,
    labels: {
      'self-hosted': { agent: { queued: 0, in_progress: 0 }, other: { queued: 0, in_progress: 2 } },
      'ubuntu-latest': { agent: { queued: 0, in_progress: 1 }, other: { queued: 1, in_progress: 0 } },
    },
    oldest_queued: { other: { wait_seconds: 1800, html_url: ci.jobs[1]?.url } },
  });
  expect(scene.sim.writes).toEqual([]);
});

test("counts agent runs by kind and pool, with the last hour's outcomes", async () => {
  const scene = new Scene();
  scene.agentRun('fix acme/app#1 (small)', { outcome: 'in_progress', ...scene.ago(3) });
  scene.agentRun('triage acme/app#2', { outcome: 'queued' });
  const failed = scene.agentRun('fix acme/app#3', {
    outcome: 'timed_out',
    ...scene.ago(6),
    finishedAt: scene.ago(0.5).at,
  });
  scene.agentRun('fix acme/app#4', { outcome: 'failure', ...scene.ago(2) });
  for (const outcome of ['success', 'cancelled', 'skipped'] as const)
    scene.agentRun('fix acme/app#5', { outcome });

  expect((await scene.status()).agents).toEqual({
    by_kind: { fix: 1, triage: 1 },
    by_pool: { default: 1, small: 1 },
    last_hour: { succeeded: 1, failed: 1, cancelled: 1, other: 1 },
    failed: [{ title: 'fix acme/app#3', html_url: failed.url }],
  });
});

test('says why each approved pull request is not in the queue', async () => {
  const scene = new Scene();
  scene.app.mergeQueue();
  scene.open().check('ci').approve().enqueue();
  scene.open().check('ci');
  scene.open().check('ci', 'failure').approve().conflict();
  for (const outcome of ['failure', 'in_progress', 'success'] as const)
    scene.open().check('ci', outcome).approve();

  expect((await scene.status()).queues).toMatchObject({
    'acme/app': {
      queued: 1,
      complete: true,
      approved_not_queued: [
        'it is ready, and the next poll merges it',
        'pending',
        'failing',
        'conflicting',
      ].map((reason) => ({ reason })),
    },
  });
});

test('shows the pools, and the P0 items that nothing works on', async () => {
  const scene = new Scene();
  withPace(scene);
  const board = withBoard(scene, false);
  const urgent = scene.app.issue();
  board.add(urgent, { Status: 'Todo', Priority: 'P0' });
  board.add(scene.app.issue(), { Status: 'Todo', Priority: 'P0', Run: 'https://example.com/run' });
  board.add(scene.app.issue().close(), { Status: 'Done', Priority: 'P0' });
  board.add(scene.app.issue(), { Priority: 'P1' });

  expect(await scene.status({ project: board.url })).toMatchObject({
    pools: { pools: { small: { used_percent: 40, hold: false } }, line: 'pools: small normal 40%/50%' },
    board: { by_status: { Todo: 2, Done: 1, 'No status': 1 }, p0_without_run: [urgent.url], complete: true },
  });
});

test('a section that cannot be read says why, and spoils no other', async () => {
  const scene = new Scene().configure({ follow: ['acme/app', 'acme/gone'] });
  scene.sim.faults.status(/app\/actions\/runs/, 403, { message: 'Not for this token' });
  expect(unavailableSections(await scene.status())).toEqual([
    'runners: acme/app: GitHub answered 403: Not for this token',
    expect.stringMatching(/^acme\/gone: /),
  ]);
});

test('refuses a bad organization or project before any request', async () => {
  const scene = new Scene();
  await expect(scene.status({ owner: 'acme/app' })).rejects.toThrow('must be a login');
  await expect(scene.status({ project: '7' })).rejects.toThrow('must be its URL');
  expect(scene.sim.requests).toEqual([]);
});

test('a public health summary shows the runners, but not a private snapshot or board', async () => {
  const scene = new Scene();
  withPace(scene);
  const board = withBoard(scene, false);
  board.add(scene.app.issue(), { Status: 'Todo' });
  const organization = { owner: 'acme', jobLimit: 20, project: board.url };

  const outcome = await scene.health({ organization });
  expect(outcome.report.fleet?.runners).toMatchObject({ value: { jobLimit: 20, hostedInProgress: 0 } });
  expect(healthSummary(outcome)).not.toMatch(/40%|Todo/);
  scene.ops.configure({ private: true });
  expect(healthSummary(await scene.health({ organization }))).toMatch(/40%\/50%[^]*1 Todo/);
});

test("a public health summary counts a private repository's jobs, without their runner labels", async () => {
  const scene = new Scene();
  const on = (label: string) => ({
    jobs: [{ name: 'ci', outcome: 'in_progress' as const, labels: [label] }],
  });
  const secret = scene.sim.repository('acme/secret', { private: true });
  secret.run(on('moonshot-gpu'));
  secret.run(on('self-hosted'));
  scene.app.run(on('ubuntu-latest'));
  const organization = { owner: 'acme' };

  const outcome = await scene.health({ organization });
  expect(healthSummary(outcome) + JSON.stringify(outcome.report)).not.toContain('moonshot');
  expect(outcome.report.fleet?.runners).toMatchObject({
    value: {
      hostedInProgress: 2,
      labels: ['(private)', 'self-hosted', 'ubuntu-latest'].map((label) => ({ label, inProgress: 1 })),
    },
  });
  scene.ops.configure({ private: true });
  expect(healthSummary(await scene.health({ organization }))).toContain('moonshot-gpu');
});
