import { describe, expect, test } from '@jest/globals';
import { healthSummary } from '../../src/commands/health.js';
import { PULL_REQUEST_STATES, type FleetPullRequest } from '../../src/model/fleet.js';
import { issueBody, renderPage } from '../../src/supervisor/overview/rules/page.js';
import { BOT, Supervised } from '../trigger/supervised.js';

function withDashboard(options = { private: false }) {
  const fleet = new Supervised();
  const dashboard = fleet.sim.repository('acme/board', options).issue();
  return { fleet: fleet.set({ dashboard: fleet.address(dashboard) }), dashboard };
}

function pullRequest(number: number, title: string): FleetPullRequest {
  const url = `https://github.com/acme/app/pull/${number}`;
  const facts = { isPrivate: false, createdAt: 0, head: 'a', failedRuns: [] };
  return { repository: 'acme/app', number, url, title, state: 'needs-human', ...facts };
}

const reportOf = (pullRequests: FleetPullRequest[], gaps: string[] = []) => ({
  checks: [],
  fleet: { pullRequests, questions: [], gaps },
});

describe('the page', () => {
  test('has what needs the operator, then failing checks with their next step, then the fleet', async () => {
    const fleet = new Supervised();
    const held = fleet.hold();
    fleet.agentPullRequest().check('ci', 'failure');
    fleet.agentPullRequest().check('ci', 'failure');
    fleet.usage(50);
    fleet.ops.configure({ private: true });
    const page = healthSummary(await fleet.pass());
    expect(page.match(/^#+ .*/gm)).toEqual([
      '## Fleet: 1 thing needs you, 1 check fails',
      '### Needs you',
      '### Checks',
      "### The agents' pull requests",
      '### Pools',
    ]);
    expect(page).toContain(`- **Unblock** [acme/app#1](${held.url})`);
    expect(page).toContain('**`held` fails.** Read why it was stopped.');
    expect(page).toContain('pie showData\n  "Handed to a person" : 1\n  "Failing" : 2\n');
    expect(page).toContain('| `small` | 50% | 50% | open |');
  });

  test('does not take a fleet that it could not read for an idle one', () => {
    expect(renderPage(reportOf([]))).toMatch(/Nothing\.[^]*None is open/);
    expect(renderPage(reportOf([], ['acme/app could not be read']))).not.toMatch(/Nothing\.|None is open/);
  });

  test('tells once of a repository that blinds several checks', async () => {
    const fleet = new Supervised().set({}, { follow: ['acme/app', 'acme/gone'] });
    const page = healthSummary(await fleet.pass());
    expect(page.match(/⚠️.*/g)).toEqual([expect.stringMatching(/`approved`, .* warn\./)]);
    expect(page).toMatch(/- Unread since .*acme\/gone/);
  });

  test('keeps a title as text', () => {
    const page = renderPage(reportOf([pullRequest(1, '@acme/all <img src=x>\n```mermaid [a](b) <!-- x')]));
    expect(page).not.toMatch(/@acme|<img|<!--|\[a\]\(b\)/);
    expect(page.match(/^```/gm)).toHaveLength(2);
  });

  test('of a huge fleet fits an issue, and says what it leaves out', () => {
    const many = Array.from({ length: 3000 }, (_, index) => pullRequest(index + 1, '&'.repeat(256)));
    const spread = many.map((one, index) => ({ ...one, state: PULL_REQUEST_STATES[index % 10]! }));
    const body = issueBody(reportOf(spread), [], { asOf: 0, footer: 'Footer' });
    expect(body.length).toBeLessThanOrEqual(65_536);
    expect(body.match(/^- and 29\d more$/gm)).toHaveLength(10);
  });
});

describe('the dashboard issue', () => {
  test('is edited when the fleet changes, and not when it only ages', async () => {
    const { fleet, dashboard } = withDashboard();
    const held = fleet.hold();
    expect(await fleet.tick()).toMatchObject({ act: false, execute: true });
    expect(fleet.sim.writes.map(({ name }) => name)).toEqual(['issues/update']);
    expect(dashboard.body).toContain(healthSummary(await fleet.pass()));

    expect(await fleet.tick(48 * 60)).toMatchObject({ execute: false });
    await fleet.execute();
    expect(fleet.sim.writes).toEqual([]);

    held.close('operator');
    await fleet.tick();
    expect(dashboard.body).toContain('no check fails');
  });

  test('is left alone by a preview, and by a report older than its page', async () => {
    const { fleet, dashboard } = withDashboard();
    const preview = await (await fleet.look()).execute(undefined, { writers: undefined });
    expect([preview.notes, fleet.sim.writes]).toEqual([
      [`The dashboard would be updated: ${dashboard.url}`],
      [],
    ]);

    const older = fleet.report;
    fleet.hold();
    await fleet.tick();
    fleet.report = older;
    await fleet.execute();
    expect(fleet.sim.writes).toEqual([]);
  });

  test('has an escalation at its top, as the summary has', async () => {
    const { fleet, dashboard } = withDashboard();
    fleet.withNudges().withStalledPoll();
    await fleet.tick();
    expect(dashboard.body).not.toContain('**Repair**');
    await fleet.tick(61);
    const atTheTop = /### Needs you\n\n- \*\*Repair\*\* \[acme\/ops poll\.yml\]/;
    expect(dashboard.body).toMatch(atTheTop);
    expect(healthSummary(await fleet.pass())).toMatch(atTheTop);
  });

  test('has a check that flaked again at its top, until it passes', async () => {
    const { fleet, dashboard } = withDashboard();
    const lost = { annotations: ['The runner has received a shutdown signal.'] };
    const pr = fleet.withNudges().agentPullRequest();
    const run = pr.run({ jobs: [{ name: 'test', outcome: 'failure', ...lost }] });
    await fleet.tick();
    run.finish('failure', lost);
    await fleet.tick();
    const repair = `- **Repair** [acme/app#1](${pr.url})`;
    expect(dashboard.body).toContain(repair);
    expect(healthSummary(await fleet.pass())).toContain(repair);

    run.rerun();
    run.finish('success');
    expect(healthSummary(await fleet.pass())).not.toContain('**Repair**');
  });

  test.each([
    [false, true],
    [true, false],
  ])(
    "where a workflow's privacy is %s, names the agent's failed nudge of it: %s",
    async (isPrivate, shown) => {
      const { fleet, dashboard } = withDashboard();
      fleet.ops.configure({ private: isPrivate });
      const failThrice = (): unknown => [1, 2, 3].map(() => fleet.pollRun({ outcome: 'failure' }));
      const restart = {
        action: 'nudge',
        kind: 'restart_stalled_loop',
        target: 'poll.yml',
        diagnosis: 'A limit.',
      };
      fleet.withAgent().withNudges();
      fleet.set({ loops: [{ workflow: 'poll.yml', everyMinutes: 600 }] });
      failThrice();
      await (await fleet.look()).execute([restart]);
      fleet.ops.dispatches[0]?.run.finish('failure');
      await fleet.tick();
      const repair = "- **Repair** `acme/ops/poll.yml` (the agent's nudge did not clear its trouble)";
      expect(healthSummary(await fleet.pass())).toContain(repair);
      expect([dashboard.body?.includes(repair), dashboard.body?.includes('acme/ops')]).toEqual([
        shown,
        shown,
      ]);

      fleet.pollRun();
      expect(healthSummary(await fleet.pass())).not.toContain('**Repair**');
    },
  );

  test('asks once for a pull request that two checks gave up on', async () => {
    const { fleet, dashboard } = withDashboard();
    fleet.withNudges().unlanded();
    await fleet.tick();
    await fleet.tick(61);
    expect(dashboard.body).toContain('1 thing needs you');
    expect(dashboard.body).toContain('(`approved`, `unqueued`; nudging did not clear it)');
  });

  test.each([
    [false, []],
    [true, ['acme/secret', 'acme/unreadable', 'Project Falcon', '### Pools']],
  ])('whose privacy is %s shows of private repositories: %j', async (isPrivate, shown) => {
    const { fleet, dashboard } = withDashboard({ private: isPrivate });
    fleet.ops.configure({ private: true });
    const secret = fleet.sim.repository('acme/secret', { private: true });
    fleet.set({}, { follow: ['acme/app', 'acme/secret', 'acme/unreadable'] }).usage(99);
    fleet.agentPullRequest({ title: 'Project Falcon' }, secret).label('needs-human', BOT, fleet.ago(13));
    const open = fleet.hold();
    await fleet.tick();
    const traces = ['acme/secret', 'acme/unreadable', 'Project Falcon', '### Pools'];
    expect(traces.filter((trace) => dashboard.body?.includes(trace))).toEqual(shown);
    expect(dashboard.body?.includes('acme/usage')).toBe(isPrivate);
    expect(dashboard.body).toContain(open.url);
  });

  test('hides a repository that was made private after the report was read', async () => {
    const { fleet, dashboard } = withDashboard();
    fleet.hold();
    await fleet.look();
    fleet.app.configure({ private: true });
    await fleet.execute();
    expect(dashboard.body).toContain('`held` fails');
    expect(dashboard.body).not.toContain('acme/app');
  });

  test('that does not exist is an error, and stops no nudge', async () => {
    const fleet = new Supervised().withNudges().withStalledPoll();
    const { executed } = await fleet.set({ dashboard: { repository: 'acme/ops', issue: 99 } }).tick();
    expect([executed?.errors, fleet.started]).toEqual([
      [expect.stringContaining('acme/ops#99 is no issue')],
      ['poll.yml'],
    ]);
  });
});
