import { HOUR, MINUTE } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { healthSummary } from '../../../src/commands/health.js';
import { readHealthReport, writeHealthReport } from '../../../src/formats/health-report.js';
import { known } from '../../../src/model/known.js';
import { BOT } from '../../cast.js';
import { Scene } from '../../scene.js';
import { checkOf, withUsage } from './builders.js';
import { TROUBLES } from './troubles.js';

describe('a check that cannot read', () => {
  test('warns for an hour, and starts afresh once it has recovered', async () => {
    const scene = new Scene();
    const refuse = () => scene.sim.faults.status(/poll\.yml/, 403);
    const fault = refuse();
    await scene.health();
    scene.sim.clock.advance(59 * MINUTE);
    expect((await checkOf(scene, 'poll')).status).toBe('warn');
    fault.lift();
    expect((await checkOf(scene, 'poll')).status).toBe('ok');
    refuse();
    scene.sim.clock.advance(HOUR - 1);
    expect((await checkOf(scene, 'poll')).status).toBe('warn');
  });

  test('counts from now where the previous report is unreadable or from the future', async () => {
    const scene = new Scene();
    scene.sim.faults.status(/poll\.yml/, 403);
    const entry = {
      id: 'poll',
      status: 'warn',
      evidence: [],
      suggested_action: '',
      unavailable_since: '2099-01-01T00:00:00.000Z',
    };
    for (const text of ['{"checks"', JSON.stringify([entry])]) {
      scene.carried.health = { 'health.json': text };
      expect((await checkOf(scene, 'poll')).unavailable?.since).toBe(scene.sim.clock.now());
    }
    expect(scene.warnings).toEqual([expect.stringMatching(/previous report is ignored.*not JSON/)]);
  });

  test("one unreadable repository hides no other's offenders", async () => {
    const scene = new Scene().configure({ follow: ['acme/app', 'acme/gone'] });
    for (const id of ['held', 'scheduled', 'queue'] as const) {
      TROUBLES[id].configure?.(scene);
      const evidence = TROUBLES[id].cause(scene);
      const unavailable = { cause: expect.stringContaining('acme/gone') };
      expect(await checkOf(scene, id)).toMatchObject({ status: 'fail', evidence, unavailable });
    }
  });

  test('a spent budget is a cause, and no check passes on it', async () => {
    const scene = new Scene().supervise({ maxRequests: 1 });
    const { report } = await scene.health();
    expect(scene.sim.requests).toHaveLength(1);
    const looked = report.checks.filter(({ id, skipped }) => !skipped && id !== 'unset');
    expect(new Set(looked.map(({ unavailable }) => /budget/.test(unavailable?.cause ?? '')))).toEqual(
      new Set([true]),
    );
  });

  test('a list longer than maxPages is not taken for the whole', async () => {
    const scene = new Scene().supervise({ pageSize: 1, maxPages: 1 });
    for (let count = 0; count < 2; count++) {
      scene.ops.run({ outcome: 'queued' });
      scene.open();
    }
    expect((await checkOf(scene, 'runs')).unavailable?.cause).toMatch(/more than 1/);
    expect((await checkOf(scene, 'queue')).unavailable?.cause).toMatch(/more than 1/);
  });
});

describe('checks', () => {
  test('"warn" keeps an offender and a lasting blindness from failing', async () => {
    const scene = new Scene().supervise({ checks: { held: 'warn', poll: 'warn' }, unavailableFailHours: 0 });
    TROUBLES.held.cause(scene);
    scene.sim.faults.status(/poll\.yml/, 403);
    expect([(await checkOf(scene, 'held')).status, (await checkOf(scene, 'poll')).status]).toEqual([
      'warn',
      'warn',
    ]);
  });

  test('one that is off or not configured says which', async () => {
    const scene = new Scene().supervise({ checks: { held: 'off' } });
    TROUBLES.held.cause(scene);
    expect(await checkOf(scene, 'held')).toMatchObject({ status: 'ok', suggestedAction: 'Switched off.' });
    for (const id of [
      'broker',
      'infrastructure',
      'epics',
      'decisions',
      'release',
      'idle',
      'stuck',
      'pace',
    ] as const) {
      expect(await checkOf(scene, id)).toMatchObject({ status: 'ok', suggestedAction: 'Not configured.' });
    }
  });
});

describe('health.json', () => {
  test('cuts the evidence but not the offenders, and reads back as it was', async () => {
    const scene = new Scene().supervise({ maxEvidence: 1 });
    for (let count = 0; count < 3; count++) TROUBLES.runs.cause(scene);
    scene.open();
    scene.sim.faults.status(/poll\.yml/, 403);
    const { report } = await scene.health();
    const [poll, runs] = JSON.parse(writeHealthReport(report));
    expect(poll).toMatchObject({ id: 'poll', unavailable_since: '2026-03-02T09:00:00.000Z' });
    expect(poll.suggested_action).toMatch(/^Observation unavailable or incomplete; /);
    expect([runs.evidence.length, runs.offenders.length]).toEqual([1, 3]);
    expect(readHealthReport(writeHealthReport(report))).toEqual(known(report));
    expect((await scene.health()).previous).toBe(writeHealthReport(report));
  });

  test('anything but a list of checks is unknown', () => {
    expect(readHealthReport('{}').known).toBe(false);
    expect(readHealthReport('[{"id": "poll", "status": "fine"}]').known).toBe(false);
  });
});

describe('the fleet', () => {
  test("gives each agent's pull request its state", async () => {
    const scene = new Scene().configure({ mergeAuthors: ['dependabot[bot]'] });
    scene.app.mergeQueue();
    const open = (title: string, options = {}) => scene.open({ title, ...options });
    open('needs-human').check('ci', 'failure').label('needs-human');
    scene.agentRun(`fix ${open('round-running').check('ci', 'failure').reference}`, { outcome: 'queued' });
    open('draft', { draft: true, fork: false });
    open('queued').check('ci').enqueue();
    open('conflicting').check('ci').conflict();
    const failedRun = open('failing').run({ jobs: [{ name: 'ci', outcome: 'failure' }] });
    open('changes-requested').check('ci').requestChanges();
    open('checks-running').check('ci', 'in_progress').approve();
    open('awaiting-review').check('ci');
    open('ready').check('ci').approve();
    scene.app.pullRequest({ author: 'dependabot[bot]' }).approve();

    const { pullRequests = [], gaps } = (await scene.health()).report.fleet ?? {};
    expect(pullRequests.map(({ state }) => state)).toEqual(pullRequests.map(({ title }) => title));
    expect(pullRequests).toHaveLength(10);
    expect(pullRequests.find(({ state }) => state === 'failing')?.failedRuns).toEqual([failedRun.id]);
    expect(gaps).toEqual([]);
  });

  test('shows as blocked, not ready, what lacks a required check or is bound for another branch', async () => {
    const scene = new Scene();
    scene.app.ruleset({ requiredChecks: ['ci', 'licence'] });
    scene.open().check('ci').approve();
    scene.open().check('ci').check('licence').approve();
    const parent = scene.app.pullRequest({ author: 'someone', branch: 'parent' });
    scene.open({ base: parent.branch }).check('ci').check('licence').approve();

    const { pullRequests = [] } = (await scene.health()).report.fleet ?? {};
    const inOrder = pullRequests.toSorted((a, b) => a.number - b.number);
    expect(inOrder.map(({ state }) => state)).toEqual(['blocked', 'ready', 'blocked']);
  });

  test('of a private repository, a public report and its summary hold only links', async () => {
    const scene = new Scene().configure({ epics: { repository: 'acme/app' } });
    scene.app.configure({ private: true }).check('moonshot tests', 'failure');
    const pr = scene.open({ title: 'Moonshot', body: 'Moonshot' }).label('needs-human', BOT, scene.ago(20));
    pr.check('moonshot lint', 'failure').comment(BOT, 'Moonshot failed');
    scene.app.issue({ title: 'Moonshot?', labels: ['question'], assignees: ['operator'] });
    withUsage(scene, 61);

    const outcome = await scene.health();
    const shown = writeHealthReport(outcome.report) + healthSummary(outcome);
    expect(shown).toContain(pr.url);
    expect(shown).not.toMatch(/moonshot|usedPercent|61%/i);

    scene.ops.configure({ private: true });
    expect(healthSummary(await scene.health())).toMatch(/Moonshot[^]*61%/);
  });
});
