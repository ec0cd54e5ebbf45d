import { describe, expect, test } from '@jest/globals';
import { pinIn } from '../../src/supervisor/health/checks/workflows.js';
import { BOT, IDLE_LINE, TestFleet } from './fleet.js';
import { failedRun, skippedPlan } from './troubles.js';

describe('poll', () => {
  test.each([
    [['failure', 'failure'], 0],
    [['success', 'failure', 'failure'], 0],
    [['success', 'failure', 'cancelled', 'timed_out', 'skipped', 'startup_failure', 'in_progress'], 1],
  ] as const)('runs that ended %j make %d offenders', async (outcomes, count) => {
    const fleet = new TestFleet();
    for (const outcome of outcomes) fleet.pollRun({ outcome });
    expect(await fleet.offenders('poll')).toHaveLength(count);
  });

  test('failures on another branch say nothing', async () => {
    const fleet = new TestFleet();
    for (let count = 0; count < 3; count++) fleet.pollRun({ outcome: 'failure', branch: 'experiment' });
    expect(await fleet.offenders('poll')).toEqual([]);
  });
});

test('a run is timed from its newest attempt', async () => {
  const fleet = new TestFleet();
  fleet.ops.run({ jobs: [{ name: 'ci', outcome: 'failure' }], ...fleet.ago(20) }).rerun();
  expect(await fleet.offenders('runs')).toEqual([]);
});

describe('broker', () => {
  test('an old success is stale', async () => {
    const fleet = new TestFleet();
    fleet.probeRun(fleet.ago(0.8));
    expect((await fleet.check('broker')).offenders).toMatchObject([{ kind: 'stale', workflow: 'probe.yml' }]);
  });

  test('a probe that never ended is unavailable, not healthy', async () => {
    const fleet = new TestFleet();
    fleet.probeRun({ outcome: 'skipped' });
    expect((await fleet.check('broker')).unavailable?.cause).toBe('the probe has no finished run');
  });
});

describe('scheduled', () => {
  test('one success, a run before the lookback or a run by hand keeps a workflow clear', async () => {
    const fleet = new TestFleet();
    const run = (workflow: string, options = {}) =>
      fleet.app.run({ workflow, event: 'schedule', outcome: 'failure', ...options });
    for (const workflow of ['a.yml', 'b.yml', 'c.yml', 'd.yml']) run(workflow);
    run('a.yml');
    run('a.yml', { outcome: 'success' });
    run('b.yml', fleet.ago(25));
    run('c.yml', { event: 'workflow_dispatch' });
    run('d.yml');
    run('d.yml', { outcome: 'cancelled' });
    expect(await fleet.offenders('scheduled')).toEqual(['acme/app/d.yml']);
  });
});

describe('stalled', () => {
  const withLoop = () => new TestFleet().set({ loops: [{ workflow: 'poll.yml', everyMinutes: 10 }] });

  test('a ten-minute cron that fires every four hours only warns', async () => {
    const fleet = withLoop();
    for (const hours of [12, 8, 4]) fleet.pollRun({ event: 'schedule', ...fleet.ago(hours) });
    const { report } = await fleet.pass();
    expect(report.checks.filter(({ status }) => status === 'fail')).toEqual([]);
    expect(report.checks.find(({ id }) => id === 'stalled')).toMatchObject({
      status: 'warn',
      offenders: [{ key: 'acme/ops/poll.yml', repository: 'acme/ops', workflow: 'poll.yml' }],
    });
  });

  test('a poll that events keep running is not stalled, on whichever branch they start it', async () => {
    const fleet = withLoop();
    fleet.pollRun({ event: 'schedule', ...fleet.ago(4) });
    fleet.pollRun({ event: 'pull_request_review', branch: 'change-1', ...fleet.ago(0.1) });
    expect(await fleet.offenders('stalled')).toEqual([]);
  });

  test('a long run is not silent', async () => {
    const fleet = withLoop();
    fleet.pollRun({ outcome: 'in_progress', ...fleet.ago(1) });
    expect(await fleet.offenders('stalled')).toEqual([]);
  });

  test.each(['disabled_manually', 'disabled_inactivity'] as const)(
    'a workflow that is %s is never flagged',
    async (state) => {
      const fleet = withLoop();
      fleet.pollRun(fleet.ago(40));
      fleet.ops.workflow('poll.yml', { state });
      expect(await fleet.offenders('stalled')).toEqual([]);
    },
  );

  test('one that never ran is timed from when it was added', async () => {
    const fleet = withLoop();
    expect(await fleet.offenders('stalled')).toEqual([]);
    fleet.sim.clock.advance(31 * 60_000);
    expect(await fleet.offenders('stalled')).toEqual(['acme/ops/poll.yml']);
  });
});

describe('dispatch', () => {
  test('says what is wrong with each issue, and leaves other kinds and repositories alone', async () => {
    const fleet = new TestFleet().set({}, { schedule: { repositories: ['acme/app'] } });
    const start = (reference: string, kind = 'implement') =>
      fleet.agentRun(`${kind} ${reference}`, { outcome: 'in_progress', ...fleet.ago(1) });
    const [parent, taken, own] = [fleet.app.issue(), fleet.app.issue(), fleet.app.issue()];
    fleet.app.issue({ parent });
    fleet.app.pullRequest({ body: `For ${taken.reference}`, ...fleet.ago(2) });
    fleet.app.pullRequest({ body: `For ${own.reference}` });
    fleet.app.pullRequest({ body: `For ${own.reference}`, ...fleet.ago(2) }).close();
    for (const issue of [parent, taken, own, fleet.app.issue({ labels: ['Question'] })])
      start(issue.reference);
    start(parent.reference, 'triage');
    start(fleet.ops.issue().close().reference);

    expect((await fleet.check('dispatch')).offenders.map(({ detail }) => detail).sort()).toEqual([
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
    const fleet = new TestFleet();
    failedRun(fleet, 'fix acme/app#1', annotation);
    expect(await fleet.offenders('failures')).toHaveLength(count);
  });

  test('a newer run of the same kind on the item clears it', async () => {
    const fleet = new TestFleet();
    for (const kind of ['fix', 'triage']) failedRun(fleet, `${kind} acme/app#1`, 'E099');
    fleet.agentRun('fix acme/app#1', { outcome: 'in_progress' });
    expect(await fleet.offenders('failures')).toEqual(['triage acme/app#1']);
  });

  test("missing data counts once the blocker that the bot's status names has closed", async () => {
    const fleet = new TestFleet();
    const [issue, blocker, other] = [fleet.app.issue(), fleet.app.issue(), fleet.app.issue().close()];
    const run = failedRun(fleet, `implement ${issue.reference}`, 'required data was missing');
    const status = (link: string): string =>
      `See ${other.url}. Its reason: ${link}\n\n<!-- agentic-job-run: ${run.id} -->\n\n<!-- agentic-job-status -->`;
    issue.comment(BOT, status(blocker.url));
    issue.comment('someone', status(other.url));
    expect(await fleet.offenders('failures')).toEqual([]);
    blocker.close();
    expect(await fleet.offenders('failures')).toEqual([`implement ${issue.reference}`]);
  });

  test('past maxItems it reports what it saw, and that it did not see all', async () => {
    const fleet = new TestFleet().set({ maxItems: 1 });
    for (const number of [1, 2]) failedRun(fleet, `fix acme/app#${number}`, 'E099');
    expect(await fleet.check('failures')).toMatchObject({
      status: 'fail',
      offenders: [{ key: 'fix acme/app#2' }],
      unavailable: { cause: 'there are 2 failed runs, and maxItems is 1' },
    });
  });
});

describe('the scheduler', () => {
  test('one idle pass is not enough, and runs without the job are passed over', async () => {
    const fleet = new TestFleet();
    fleet.schedulerRun(IDLE_LINE.replace('idle', '\u001b[36m[dry-run] idle'));
    expect(await fleet.offenders('idle')).toEqual([]);
    fleet.pollRun({ jobs: [{ name: 'board', outcome: 'skipped' }] });
    fleet.pollRun({ jobs: [{ name: 'poll / board', log: IDLE_LINE }] });
    expect(await fleet.offenders('idle')).toEqual(['acme/ops/poll.yml']);
  });

  test('a log over maxDownloadBytes, or none at all, is unavailable', async () => {
    const fleet = new TestFleet().set({ schedulerJob: 'board', maxDownloadBytes: 10 });
    expect((await fleet.check('stuck')).unavailable?.cause).toMatch(/no recent run/);
    fleet.schedulerRun(IDLE_LINE);
    expect((await fleet.check('idle')).unavailable?.cause).toMatch(/maxDownloadBytes/);
  });

  test("a skipped issue is stuck once its pull request has merged, whatever a stranger's fork has", async () => {
    const fleet = new TestFleet();
    const { run, line } = skippedPlan(fleet);
    fleet.schedulerRun(line);
    const branch = `dispatch/implement/agent-run-${run.id}`;
    fleet.app.pullRequest({ author: 'someone', fork: true, branch });
    const pr = fleet.agentPullRequest({ branch });
    expect(await fleet.offenders('stuck')).toEqual([]);
    pr.merge();
    expect((await fleet.check('stuck')).offenders).toMatchObject([{ detail: 'its pull request has merged' }]);
  });
});

describe('release', () => {
  test('is overdue only once something has merged, until the train runs', async () => {
    const fleet = new TestFleet();
    const harness = fleet.release({ hoursAgo: 30 });
    harness.pullRequest().merge('operator', fleet.ago(0.5));
    expect(await fleet.offenders('release')).toEqual([]);

    harness.pullRequest().merge('operator', fleet.ago(10));
    fleet.ops.run({ workflow: 'train.yml', outcome: 'success', ...fleet.ago(7) });
    expect((await fleet.check('release')).offenders).toMatchObject([
      {
        kind: 'overdue',
        repository: 'acme/ops',
        workflow: 'train.yml',
        detail: expect.stringContaining('6 hours ago'),
      },
    ]);

    fleet.ops.run({ workflow: 'train.yml', outcome: 'failure' });
    expect(await fleet.offenders('release')).toEqual([]);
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
