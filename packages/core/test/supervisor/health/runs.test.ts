import { describe, expect, test } from 'vitest';
import { pinIn } from '../../../src/supervisor/health/checks/workflows.js';
import { BOT } from '../../cast.js';
import { Scene } from '../../scene.js';
import { checkOf, IDLE_LINE, offendersOf, probeRun, schedulerRun, withRelease } from './builders.js';
import { failedRun, skippedPlan } from './troubles.js';

describe('poll', () => {
  test.each([
    [['failure', 'failure'], 0],
    [['success', 'failure', 'failure'], 0],
    [['success', 'failure', 'cancelled', 'timed_out', 'skipped', 'startup_failure', 'in_progress'], 1],
  ] as const)('runs that ended %j make %d offenders', async (outcomes, count) => {
    const scene = new Scene();
    for (const outcome of outcomes) scene.pollRun({ outcome });
    expect(await offendersOf(scene, 'poll')).toHaveLength(count);
  });

  test('failures on another branch say nothing', async () => {
    const scene = new Scene();
    for (let count = 0; count < 3; count++) scene.pollRun({ outcome: 'failure', branch: 'experiment' });
    expect(await offendersOf(scene, 'poll')).toEqual([]);
  });
});

test('a run is timed from its newest attempt', async () => {
  const scene = new Scene();
  scene.ops.run({ jobs: [{ name: 'ci', outcome: 'failure' }], ...scene.ago(20) }).rerun();
  expect(await offendersOf(scene, 'runs')).toEqual([]);
});

describe('broker', () => {
  test('an old success is stale', async () => {
    const scene = new Scene();
    probeRun(scene, scene.ago(0.8));
    expect((await checkOf(scene, 'broker')).offenders).toMatchObject([
      { kind: 'stale', workflow: 'probe.yml' },
    ]);
  });

  test('a probe that never ended is unavailable, not healthy', async () => {
    const scene = new Scene();
    probeRun(scene, { outcome: 'skipped' });
    expect((await checkOf(scene, 'broker')).unavailable?.cause).toBe('the probe has no finished run');
  });
});

describe('scheduled', () => {
  test('one success, a run before the lookback or a run by hand keeps a workflow clear', async () => {
    const scene = new Scene();
    const run = (workflow: string, options = {}) =>
      scene.app.run({ workflow, event: 'schedule', outcome: 'failure', ...options });
    for (const workflow of ['a.yml', 'b.yml', 'c.yml', 'd.yml']) run(workflow);
    run('a.yml');
    run('a.yml', { outcome: 'success' });
    run('b.yml', scene.ago(25));
    run('c.yml', { event: 'workflow_dispatch' });
    run('d.yml');
    run('d.yml', { outcome: 'cancelled' });
    expect(await offendersOf(scene, 'scheduled')).toEqual(['acme/app/d.yml']);
  });
});

describe('stalled', () => {
  const withLoop = () => new Scene().supervise({ loops: [{ workflow: 'poll.yml', everyMinutes: 10 }] });

  test('a ten-minute cron that fires every four hours only warns', async () => {
    const scene = withLoop();
    for (const hours of [12, 8, 4]) scene.pollRun({ event: 'schedule', ...scene.ago(hours) });
    const { report } = await scene.health();
    expect(report.checks.filter(({ status }) => status === 'fail')).toEqual([]);
    expect(report.checks.find(({ id }) => id === 'stalled')).toMatchObject({
      status: 'warn',
      offenders: [{ key: 'acme/ops/poll.yml', repository: 'acme/ops', workflow: 'poll.yml' }],
    });
  });

  test('a poll that events keep running is not stalled, on whichever branch they start it', async () => {
    const scene = withLoop();
    scene.pollRun({ event: 'schedule', ...scene.ago(4) });
    scene.pollRun({ event: 'pull_request_review', branch: 'change-1', ...scene.ago(0.1) });
    expect(await offendersOf(scene, 'stalled')).toEqual([]);
  });

  test('a long run is not silent', async () => {
    const scene = withLoop();
    scene.pollRun({ outcome: 'in_progress', ...scene.ago(1) });
    expect(await offendersOf(scene, 'stalled')).toEqual([]);
  });

  test.each(['disabled_manually', 'disabled_inactivity'] as const)(
    'a workflow that is %s is never flagged',
    async (state) => {
      const scene = withLoop();
      scene.pollRun(scene.ago(40));
      scene.ops.workflow('poll.yml', { state });
      expect(await offendersOf(scene, 'stalled')).toEqual([]);
    },
  );

  test('one that never ran is timed from when it was added', async () => {
    const scene = withLoop();
    expect(await offendersOf(scene, 'stalled')).toEqual([]);
    scene.sim.clock.advance(31 * 60_000);
    expect(await offendersOf(scene, 'stalled')).toEqual(['acme/ops/poll.yml']);
  });
});

describe('dispatch', () => {
  test('says what is wrong with each issue, and leaves other kinds and repositories alone', async () => {
    const scene = new Scene().configure({ schedule: { repositories: ['acme/app'] } });
    const start = (reference: string, kind = 'implement') =>
      scene.agentRun(`${kind} ${reference}`, { outcome: 'in_progress', ...scene.ago(1) });
    const [parent, taken, own] = [scene.app.issue(), scene.app.issue(), scene.app.issue()];
    scene.app.issue({ parent });
    scene.app.pullRequest({ body: `For ${taken.reference}`, ...scene.ago(2) });
    scene.app.pullRequest({ body: `For ${own.reference}` });
    scene.app.pullRequest({ body: `For ${own.reference}`, ...scene.ago(2) }).close();
    for (const issue of [parent, taken, own, scene.app.issue({ labels: ['Question'] })])
      start(issue.reference);
    start(parent.reference, 'triage');
    start(scene.ops.issue().close().reference);

    expect((await checkOf(scene, 'dispatch')).offenders.map(({ detail }) => detail).sort()).toEqual([
      'its issue already had an open pull request',
      'its issue has sub-issues',
      'its issue is labelled question',
    ]);
  });
});

describe('failures', () => {
  test.each([
    ['E099: too many outputs', 1],
    ['the path is not within the bounds', 1],
    ['CODE1234 and E12', 0],
    ['Process completed with exit code 1', 0],
  ])('the annotation %j makes %d offenders', async (annotation, count) => {
    const scene = new Scene();
    failedRun(scene, 'fix acme/app#1', annotation);
    expect(await offendersOf(scene, 'failures')).toHaveLength(count);
  });

  test('a newer run of the same kind on the item clears it', async () => {
    const scene = new Scene();
    for (const kind of ['fix', 'triage']) failedRun(scene, `${kind} acme/app#1`, 'E099');
    scene.agentRun('fix acme/app#1', { outcome: 'in_progress' });
    expect(await offendersOf(scene, 'failures')).toEqual(['triage acme/app#1']);
  });

  test("missing data counts once the blocker that the bot's status names has closed", async () => {
    const scene = new Scene();
    const [issue, blocker, other] = [scene.app.issue(), scene.app.issue(), scene.app.issue().close()];
    const run = failedRun(scene, `implement ${issue.reference}`, 'required data was missing');
    const status = (link: string): string =>
      `See ${other.url}. Its reason: ${link}\n\n<!-- agentic-job-run: ${run.id} -->\n\n<!-- agentic-job-status -->`;
    issue.comment(BOT, status(blocker.url));
    issue.comment('someone', status(other.url));
    expect(await offendersOf(scene, 'failures')).toEqual([]);
    blocker.close();
    expect(await offendersOf(scene, 'failures')).toEqual([`implement ${issue.reference}`]);
  });

  test('past maxItems it reports what it saw, and that it did not see all', async () => {
    const scene = new Scene().supervise({ maxItems: 1 });
    for (const number of [1, 2]) failedRun(scene, `fix acme/app#${number}`, 'E099');
    expect(await checkOf(scene, 'failures')).toMatchObject({
      status: 'fail',
      offenders: [{ key: 'fix acme/app#2' }],
      unavailable: { cause: 'there are 2 failed runs, and maxItems is 1' },
    });
  });
});

describe('the scheduler', () => {
  test('one idle pass is not enough, and runs without the job are passed over', async () => {
    const scene = new Scene();
    schedulerRun(scene, IDLE_LINE.replace('idle', '\u001b[36m[dry-run] idle'));
    expect(await offendersOf(scene, 'idle')).toEqual([]);
    scene.pollRun({ jobs: [{ name: 'board', outcome: 'skipped' }] });
    scene.pollRun({ jobs: [{ name: 'poll / board', log: IDLE_LINE }] });
    expect(await offendersOf(scene, 'idle')).toEqual(['acme/ops/poll.yml']);
  });

  test('a log over maxDownloadBytes, or none at all, is unavailable', async () => {
    const scene = new Scene().supervise({ schedulerJob: 'board', maxDownloadBytes: 10 });
    for (const id of ['idle', 'stuck'] as const)
      expect((await checkOf(scene, id)).unavailable?.cause).toMatch(/no recent run/);
    schedulerRun(scene, IDLE_LINE);
    expect((await checkOf(scene, 'idle')).unavailable?.cause).toMatch(/maxDownloadBytes/);
  });

  test("a skipped issue is stuck once its pull request has merged, whatever a stranger's fork has", async () => {
    const scene = new Scene();
    const { run, line } = skippedPlan(scene);
    schedulerRun(scene, line);
    const branch = `dispatch/implement/agent-run-${run.id}`;
    scene.app.pullRequest({ author: 'someone', fork: true, branch });
    const pr = scene.open({ branch });
    expect(await offendersOf(scene, 'stuck')).toEqual([]);
    pr.merge();
    expect((await checkOf(scene, 'stuck')).offenders).toMatchObject([
      { detail: 'its pull request has merged' },
    ]);
  });
});

describe('release', () => {
  test('is overdue only once something has merged, until the train runs', async () => {
    const scene = new Scene();
    const harness = withRelease(scene, { hoursAgo: 30 });
    harness.pullRequest().merge('operator', scene.ago(0.5));
    expect(await offendersOf(scene, 'release')).toEqual([]);

    harness.pullRequest().merge('operator', scene.ago(10));
    scene.ops.run({ workflow: 'train.yml', outcome: 'success', ...scene.ago(7) });
    expect((await checkOf(scene, 'release')).offenders).toMatchObject([
      {
        kind: 'overdue',
        repository: 'acme/ops',
        workflow: 'train.yml',
        detail: expect.stringContaining('6 hours ago'),
      },
    ]);

    scene.ops.run({ workflow: 'train.yml', outcome: 'failure' });
    expect(await offendersOf(scene, 'release')).toEqual([]);
  });

  const wrapper = (...pins: string[]): string =>
    pins
      .map(
        (pin, at) => `  uses: acme/harness/.github/workflows/${['policy', 'check', 'apply'][at]}.yml@${pin}`,
      )
      .join('\n');
  const commit = `${'a'.repeat(40)} # v1.2.0`;

  test.each([
    [wrapper('v1.2.0', 'v1.2.0', 'v1.2.0'), 'v1.2.0'],
    [wrapper(commit, commit, commit), 'v1.2.0'],
    [wrapper('v1.2.0', 'v1.2.0', 'v1.1.0'), undefined],
    [wrapper('v1.2.0', 'v1.2.0'), undefined],
    [wrapper('main', 'main', 'main'), undefined],
  ])('a wrapper has a pin only if its three calls agree on a version (%#)', (text, pin) => {
    expect(pinIn(text, 'acme/harness')).toBe(pin);
    expect(pinIn(text, 'acme/other')).toBeUndefined();
  });
});
