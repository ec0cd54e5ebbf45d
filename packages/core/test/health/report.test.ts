import { HOUR, MINUTE } from '@agent-board/simulator';
import { describe, expect, test } from '@jest/globals';
import { healthSummary } from '../../src/commands/health.js';
import {
  readHealthReport,
  writeBriefHealthReport,
  writeHealthReport,
} from '../../src/formats/health-report.js';
import { known } from '../../src/model/known.js';
import { BOT, TestFleet } from './fleet.js';
import { TROUBLES } from './troubles.js';

describe('a check that cannot read', () => {
  test('warns for an hour, and starts afresh once it has recovered', async () => {
    const fleet = new TestFleet();
    const refuse = () => fleet.sim.faults.status(/poll\.yml/, 403);
    const fault = refuse();
    await fleet.pass();
    fleet.sim.clock.advance(59 * MINUTE);
    expect((await fleet.check('poll')).status).toBe('warn');
    fault.lift();
    expect((await fleet.check('poll')).status).toBe('ok');
    refuse();
    fleet.sim.clock.advance(HOUR - 1);
    expect((await fleet.check('poll')).status).toBe('warn');
  });

  test('counts from now where the previous report is unreadable or from the future', async () => {
    const fleet = new TestFleet();
    fleet.sim.faults.status(/poll\.yml/, 403);
    const entry = {
      id: 'poll',
      status: 'warn',
      evidence: [],
      suggested_action: '',
      unavailable_since: '2099-01-01T00:00:00.000Z',
    };
    for (const text of ['{"checks"', JSON.stringify([entry])]) {
      fleet.carried = { 'health.json': text };
      expect((await fleet.check('poll')).unavailable?.since).toBe(fleet.sim.clock.now());
    }
    expect(fleet.warnings).toEqual([expect.stringMatching(/previous report is ignored.*not JSON/)]);
  });

  test("one unreadable repository hides no other's offenders", async () => {
    const fleet = new TestFleet().set({}, { follow: ['acme/app', 'acme/gone'] });
    for (const id of ['held', 'scheduled', 'queue'] as const) {
      TROUBLES[id].configure?.(fleet);
      const evidence = TROUBLES[id].cause(fleet);
      const unavailable = { cause: expect.stringContaining('acme/gone') };
      expect(await fleet.check(id)).toMatchObject({ status: 'fail', evidence, unavailable });
    }
  });

  test('a spent budget is a cause, and no check passes on it', async () => {
    const fleet = new TestFleet().set({ maxRequests: 1 });
    const { report } = await fleet.pass();
    expect(fleet.sim.requests).toHaveLength(1);
    const looked = report.checks.filter(({ id, skipped }) => !skipped && id !== 'unset');
    expect(new Set(looked.map(({ unavailable }) => /budget/.test(unavailable?.cause ?? '')))).toEqual(
      new Set([true]),
    );
  });

  test('a list longer than maxPages is not taken for the whole', async () => {
    const fleet = new TestFleet().set({ pageSize: 1, maxPages: 1 });
    for (let count = 0; count < 2; count++) {
      fleet.ops.run({ outcome: 'queued' });
      fleet.agentPullRequest();
    }
    expect((await fleet.check('runs')).unavailable?.cause).toMatch(/more than 1/);
    expect((await fleet.check('queue')).unavailable?.cause).toMatch(/more than 1/);
  });
});

describe('checks', () => {
  test('"warn" keeps an offender and a lasting blindness from failing', async () => {
    const fleet = new TestFleet().set({ checks: { held: 'warn', poll: 'warn' }, unavailableFailHours: 0 });
    TROUBLES.held.cause(fleet);
    fleet.sim.faults.status(/poll\.yml/, 403);
    expect([(await fleet.check('held')).status, (await fleet.check('poll')).status]).toEqual([
      'warn',
      'warn',
    ]);
  });

  test('one that is off or not configured says which', async () => {
    const fleet = new TestFleet().set({ checks: { held: 'off' } });
    TROUBLES.held.cause(fleet);
    expect(await fleet.check('held')).toMatchObject({ status: 'ok', suggestedAction: 'Switched off.' });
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
      expect(await fleet.check(id)).toMatchObject({ status: 'ok', suggestedAction: 'Not configured.' });
    }
  });
});

describe('health.json', () => {
  test('cuts the evidence but not the offenders, and reads back as it was', async () => {
    const fleet = new TestFleet().set({ maxEvidence: 1 });
    for (let count = 0; count < 3; count++) TROUBLES.runs.cause(fleet);
    fleet.agentPullRequest();
    fleet.sim.faults.status(/poll\.yml/, 403);
    const { report } = await fleet.pass();
    const [poll, runs] = JSON.parse(writeHealthReport(report));
    expect(poll).toMatchObject({ id: 'poll', unavailable_since: '2026-03-02T09:00:00.000Z' });
    expect(poll.suggested_action).toMatch(/^Observation unavailable or incomplete; /);
    expect([runs.evidence.length, runs.offenders.length]).toEqual([1, 3]);
    expect(readHealthReport(writeHealthReport(report))).toEqual(known(report));
    expect(writeBriefHealthReport(report)).not.toMatch(/"offenders"|"fleet"/);
    expect((await fleet.pass()).previous).toBe(writeHealthReport(report));
  });

  test('anything but a list of checks is unknown', () => {
    expect(readHealthReport('{}').known).toBe(false);
    expect(readHealthReport('[{"id": "poll", "status": "fine"}]').known).toBe(false);
  });
});

describe('the fleet', () => {
  test("gives each agent's pull request its state", async () => {
    const fleet = new TestFleet().set({}, { mergeAuthors: ['dependabot[bot]'] });
    fleet.app.mergeQueue();
    const open = (title: string, options = {}) => fleet.agentPullRequest({ title, ...options });
    open('needs-human').check('ci', 'failure').label('needs-human');
    fleet.agentRun(`fix ${open('round-running').check('ci', 'failure').reference}`, { outcome: 'queued' });
    open('draft', { draft: true });
    open('queued').check('ci').enqueue();
    open('conflicting').check('ci').conflict();
    const failedRun = open('failing').run({ jobs: [{ name: 'ci', outcome: 'failure' }] });
    open('changes-requested').check('ci').requestChanges();
    open('checks-running').check('ci', 'in_progress').approve();
    open('awaiting-review').check('ci');
    open('ready').check('ci').approve();
    fleet.app.pullRequest({ author: 'dependabot[bot]' }).approve();

    const { pullRequests = [], gaps } = (await fleet.pass()).report.fleet ?? {};
    expect(pullRequests.map(({ state }) => state)).toEqual(pullRequests.map(({ title }) => title));
    expect(pullRequests).toHaveLength(10);
    expect(pullRequests.find(({ state }) => state === 'failing')?.failedRuns).toEqual([failedRun.id]);
    expect(gaps).toEqual([]);
  });

  test('shows as blocked, not ready, what lacks a required check or is bound for another branch', async () => {
    const fleet = new TestFleet();
    fleet.app.ruleset({ requiredChecks: ['ci', 'licence'] });
    fleet.agentPullRequest().check('ci').approve();
    fleet.agentPullRequest().check('ci').check('licence').approve();
    const parent = fleet.app.pullRequest({ author: 'someone', branch: 'parent' });
    fleet.agentPullRequest({ base: parent.headBranch }).check('ci').approve();

    const { pullRequests = [] } = (await fleet.pass()).report.fleet ?? {};
    const inOrder = pullRequests.toSorted((a, b) => a.number - b.number);
    expect(inOrder.map(({ state }) => state)).toEqual(['blocked', 'ready', 'blocked']);
  });

  test('of a private repository, a public report and its summary hold only links', async () => {
    const fleet = new TestFleet().set({}, { epics: { repository: 'acme/app' } });
    fleet.app.configure({ private: true }).check('moonshot tests', 'failure');
    const pr = fleet
      .agentPullRequest({ title: 'Moonshot', body: 'Moonshot' })
      .label('needs-human', BOT, fleet.ago(20));
    pr.check('moonshot lint', 'failure').comment(BOT, 'Moonshot failed');
    fleet.app.issue({ title: 'Moonshot?', labels: ['question'], assignees: ['operator'] });
    fleet.usage(61);

    const outcome = await fleet.pass();
    const shown = writeHealthReport(outcome.report) + healthSummary(outcome);
    expect(shown).toContain(pr.url);
    expect(shown).not.toMatch(/moonshot|usedPercent|61%/i);

    fleet.ops.configure({ private: true });
    expect(healthSummary(await fleet.pass())).toMatch(/Moonshot[^]*61%/);
  });
});
