import { describe, expect, test } from 'vitest';
import { healthSummary } from '../../../src/commands/health.js';
import { PULL_REQUEST_STATES, type FleetPullRequest } from '../../../src/model/fleet.js';
import { issueBody, renderPage } from '../../../src/supervisor/overview/rules/page.js';
import { BOT } from '../../cast.js';
import { address } from '../../organization.js';
import { ends, started } from '../../poll/backlog/builders.js';
import { longHeld, startedIn, supervised, unlanded } from '../builders.js';
import { withUsage } from '../health/builders.js';

function withDashboard(options = { private: false }) {
  const scene = supervised();
  const dashboard = scene.sim.repository('acme/board', options).issue();
  return { scene: scene.supervise({ dashboard: address(dashboard) }), dashboard };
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
    const scene = supervised();
    const held = longHeld(scene);
    scene.open().check('ci', 'failure');
    scene.open().check('ci', 'failure');
    withUsage(scene, 50);
    scene.ops.configure({ private: true });
    const page = healthSummary(await scene.health());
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
    const scene = supervised().configure({ follow: ['acme/app', 'acme/gone'] });
    const page = healthSummary(await scene.health());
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
    const { scene, dashboard } = withDashboard();
    const held = longHeld(scene);
    expect(await scene.tick()).toMatchObject({ act: false, execute: true });
    expect(scene.sim.writes.map(({ name }) => name)).toEqual(['issues/update']);
    expect(dashboard.body).toContain(healthSummary(await scene.health()));

    expect(await scene.tick(48 * 60)).toMatchObject({ execute: false });
    await scene.execute();
    expect(scene.sim.writes).toEqual([]);

    held.close('operator');
    await scene.tick();
    expect(dashboard.body).toContain('no check fails');
  });

  test('is left alone by a preview, and by a report older than its page', async () => {
    const { scene, dashboard } = withDashboard();
    const preview = await (await scene.look()).execute({ apply: false });
    expect([preview.notes, scene.sim.writes]).toEqual([
      [`The dashboard would be updated: ${dashboard.url}`],
      [],
    ]);

    const older = scene.report;
    longHeld(scene);
    await scene.tick();
    scene.report = older;
    await scene.execute();
    expect(scene.sim.writes).toEqual([]);
  });

  test('has an escalation at its top, as the summary has', async () => {
    const { scene, dashboard } = withDashboard();
    scene.withNudges().withStalledPoll();
    await scene.tick();
    expect(dashboard.body).not.toContain('**Repair**');
    await scene.tick(61);
    const atTheTop = /### Needs you\n\n- \*\*Repair\*\* \[acme\/ops poll\.yml\]/;
    expect(dashboard.body).toMatch(atTheTop);
    expect(healthSummary(await scene.health())).toMatch(atTheTop);
  });

  test('has a check that flaked again at its top, until it passes', async () => {
    const { scene, dashboard } = withDashboard();
    const lost = { annotations: ['The runner has received a shutdown signal.'] };
    const pr = scene.withNudges().open();
    const run = pr.run({ jobs: [{ name: 'test', outcome: 'failure', ...lost }] });
    await scene.tick();
    run.finish('failure', lost);
    await scene.tick();
    const repair = `- **Repair** [acme/app#1](${pr.url})`;
    expect(dashboard.body).toContain(repair);
    expect(healthSummary(await scene.health())).toContain(repair);

    run.rerun();
    run.finish('success');
    expect(healthSummary(await scene.health())).not.toContain('**Repair**');
  });

  test.each([
    [false, true],
    [true, false],
  ])(
    "where a workflow's privacy is %s, names the agent's failed nudge of it: %s",
    async (isPrivate, shown) => {
      const { scene, dashboard } = withDashboard();
      scene.ops.configure({ private: isPrivate });
      const failThrice = (): unknown => [1, 2, 3].map(() => scene.pollRun({ outcome: 'failure' }));
      const poke = {
        type: 'supervisor_action',
        action: 'nudge',
        kind: 'poke_wedged_promotion',
        target: 'poll.yml',
        diagnosis: 'A limit.',
      };
      scene.withAgent().withNudges();
      failThrice();
      await (await scene.look()).executeFile([poke]);
      scene.ops.dispatches[0]?.run.finish('failure');
      await scene.tick();
      const repair = "- **Repair** `acme/ops/poll.yml` (the agent's nudge did not clear its trouble)";
      expect(healthSummary(await scene.health())).toContain(repair);
      expect([dashboard.body?.includes(repair), dashboard.body?.includes('acme/ops')]).toEqual([
        shown,
        shown,
      ]);

      scene.pollRun();
      expect(healthSummary(await scene.health())).not.toContain('**Repair**');
    },
  );

  test('asks once for a pull request that two checks gave up on', async () => {
    const { scene, dashboard } = withDashboard();
    unlanded(scene.withNudges());
    await scene.tick();
    await scene.tick(61);
    expect(dashboard.body).toContain('1 thing needs you');
    expect(dashboard.body).toContain('(`approved`, `unqueued`; nudging did not clear it)');
  });

  test.each([
    [false, []],
    [true, ['acme/secret', 'acme/unreadable', 'Project Falcon', '### Pools']],
  ])('whose privacy is %s shows of private repositories: %j', async (isPrivate, shown) => {
    const { scene, dashboard } = withDashboard({ private: isPrivate });
    scene.ops.configure({ private: true });
    const secret = scene.sim.repository('acme/secret', { private: true });
    withUsage(scene.configure({ follow: ['acme/app', 'acme/secret', 'acme/unreadable'] }), 99);
    scene.open({ title: 'Project Falcon' }, secret).label('needs-human', BOT, scene.ago(13));
    const open = longHeld(scene);
    await scene.tick();
    const traces = ['acme/secret', 'acme/unreadable', 'Project Falcon', '### Pools'];
    expect(traces.filter((trace) => dashboard.body?.includes(trace))).toEqual(shown);
    expect(dashboard.body?.includes('acme/usage')).toBe(isPrivate);
    expect(dashboard.body).toContain(open.url);
  });

  test('hides a repository that was made private after the report was read', async () => {
    const { scene, dashboard } = withDashboard();
    longHeld(scene);
    await scene.look();
    scene.app.configure({ private: true });
    await scene.execute();
    expect(dashboard.body).toContain('`held` fails');
    expect(dashboard.body).not.toContain('acme/app');
  });

  test('that does not exist is an error, and stops no nudge', async () => {
    const scene = supervised().withNudges().withStalledPoll();
    const { executed } = await scene.supervise({ dashboard: { repository: 'acme/ops', issue: 99 } }).tick();
    expect([executed?.errors, startedIn(scene)]).toEqual([
      [expect.stringContaining('acme/ops#99 is no issue')],
      ['poll.yml'],
    ]);
  });
});

test('a stopped issue of the backlog needs you, and a public page does not name a private one', async () => {
  const { scene, dashboard } = withDashboard();
  const issue = await started(scene.configure({ backlog: {} }));
  ends(scene, issue);
  await scene.poll();
  await scene.tick();
  expect(dashboard.body).toContain(`- **See to** [${issue.reference}]`);

  scene.app.configure({ private: true });
  await scene.tick();
  expect(dashboard.body).not.toMatch(/Nothing\.|acme\/app/);
});

test('a public page that leaves out the only offender does not say that nothing needs you', async () => {
  const { scene, dashboard } = withDashboard();
  scene.app.configure({ private: true }).check('ci', 'failure');
  await scene.tick();
  expect(dashboard.body).toContain('private repositories are left out');
  expect(dashboard.body).not.toMatch(/Nothing\.|acme\/app/);
});

test('what was escalated with no remedy needs you once, on a public page too', async () => {
  const { scene, dashboard } = withDashboard();
  scene.withNudges();
  longHeld(scene);
  scene.sim.faults.status('RecentPullRequests', 403);
  await scene.tick();
  await scene.tick(61);
  expect(dashboard.body?.match(/^- \*\*.*/gm)).toEqual([
    expect.stringMatching(/^- \*\*Repair\*\* `queue`.* \(could not be read\)$/),
    expect.stringContaining('**Unblock**'),
  ]);
});
