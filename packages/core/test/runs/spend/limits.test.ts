import { DAY, HOUR } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { replay } from '../../../src/commands/explain.js';
import { linesOf } from '../../../src/poll/report.js';
import { summaryOf } from '../../../src/poll/summary.js';
import { OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';
import { cost, endedInCompose, limited, note, PRICED, ran } from './builders.js';

/** What the last 24 hours are charged, before the pass's own round. */
async function charged(scene: Scene): Promise<number> {
  scene.red();
  const { spend } = await scene.poll({ apply: false });
  return spend!.dailyUsd.charged - PRICED.small.budgetUsd;
}

describe('a run is charged', () => {
  const agent = (outcome: string, more = {}) => [{ name: 'run / agent / agent', outcome, ...more }];
  const goalSkipped = [
    { name: 'Set up', outcome: 'failure' },
    { name: 'Run org/agent-board/action-goal@v1', outcome: 'skipped' },
  ];

  test.each<[string, (scene: Scene) => unknown, number]>([
    ['its recorded cost', (scene) => ran(scene, cost(1.25)), 1.25],
    ['at most twice its budget', (scene) => ran(scene, cost(900)), 10],
    ['its budget while it runs', (scene) => ran(scene, undefined, { outcome: 'in_progress' }), 5],
    ['its budget with no note', (scene) => ran(scene), 5],
    ['its budget for a partial cost', (scene) => ran(scene, cost(1, true)), 5],
    ['a partial cost above its budget', (scene) => ran(scene, cost(6, true)), 6],
    ['the largest budget on an unknown pool', (scene) => ran(scene, undefined, { pool: 'gone' }), 8],
    [
      'nothing where compose ended it',
      (scene) => ran(scene, undefined, { outcome: 'failure', jobs: endedInCompose() }),
      0,
    ],
    [
      'nothing where set-up failed',
      (scene) =>
        ran(scene, undefined, { outcome: 'failure', jobs: agent('failure', { steps: goalSkipped }) }),
      0,
    ],
    [
      'its budget where the agent was cancelled',
      (scene) => ran(scene, undefined, { outcome: 'cancelled', jobs: agent('cancelled') }),
      5,
    ],
    [
      'its budget in a workflow that is not ours',
      (scene) => ran(scene, undefined, { outcome: 'failure', jobs: [{ name: 'work' }] }),
      5,
    ],
    ['again for a second attempt', (scene) => ran(scene, cost(1)).rerun('all'), 6],
    [
      'once where only its delivery was run again',
      (scene) => {
        const jobs = [...agent('success'), { name: 'run / deliver', outcome: 'failure' }];
        ran(scene, cost(1), { outcome: 'failure', jobs }).rerun('failed').finish();
      },
      1,
    ],
    ['nothing after 24 hours', (scene) => ran(scene, cost(4), { hoursAgo: 24 }), 0],
  ])('%s', async (_, arrange, usd) => {
    const scene = limited({ dailyUsd: 100 });
    arrange(scene);
    expect(await charged(scene)).toBe(usd);
  });

  test("its budget where its note is a stranger's, was edited by one, or cannot be read", async () => {
    const scene = limited({ dailyUsd: 100 });
    const [copied, edited] = [scene.app.issue(), scene.app.issue()];
    copied.comment('eve', note(scene.app.issue(), ran(scene, undefined, { on: copied }), cost(0)).body);
    const own = note(edited, ran(scene, undefined, { on: edited }), cost(3));
    own.edit('eve', own.body.replace('3.0', '0.0'));
    scene.agentRun('triage acme/hidden#1 (small)', { outcome: 'success' });
    expect(await charged(scene)).toBe(15);
  });

  test('its budget on a flat rate, whatever it reports', async () => {
    const scene = limited({ dailyUsd: 100 }, {}, { small: { agent: 'codex', budgetUsd: 5, flatRate: true } });
    ran(scene, cost(0.1));
    expect(await charged(scene)).toBe(5);
  });

  test("in full where it is the supervisor's agent, and not where the supervisor woke none", async () => {
    const scene = limited({ dailyUsd: 100 }).withAgent({ pool: 'large' });
    scene.supervisorRun('supervisor / agent / agent');
    scene.supervisorRun('supervisor / check').job('supervisor / agent', 'skipped');
    expect(await charged(scene)).toBe(8);
  });
});

describe('a rolling limit', () => {
  test('lets through the rounds that fit, and says until when the next one waits', async () => {
    const scene = limited({ dailyUsd: 12, weeklyUsd: 100 });
    ran(scene, cost(2), { hoursAgo: 20 });
    const prs = [scene.red(), scene.red(), scene.red()];

    const report = await scene.poll();
    const until = 'until 2026-03-03T09:00Z';
    expect(report.decisions.map(({ rule }) => rule)).toEqual(['failed-check', 'failed-check', 'spend-limit']);
    expect(report.decisions[2].reason).toContain(
      `$12.00 is charged in the last 24 hours, so a run of up to $5.00 would exceed spend.dailyUsd ($12.00); there is no room ${until}`,
    );
    expect(prs[2].comments).toEqual([]);
    expect(linesOf(report)).toContain(
      'spend: $12.00 of $12.00 in the last 24 hours, and $12.00 of $100.00 in the last 7 days',
    );
    expect(summaryOf(report, '')).toMatch(
      new RegExp(`Up next[^]*#${prs[2].number}.*${until}[^]*### Spend\n\n.*12\\.00`),
    );

    for (const [index, { run }] of scene.dispatches.entries()) note(prs[index], run, cost(1));
    expect(await scene.decide(prs[2])).toMatchObject({ step: 'fix' });
  });

  test('of a week counts what a day has forgotten', async () => {
    const scene = limited({ dailyUsd: 20, weeklyUsd: 12 });
    ran(scene, cost(8), { hoursAgo: 6 * 24 });
    const pr = scene.red();
    expect(await scene.decide(pr)).toMatchObject({
      rule: 'spend-limit',
      reason: expect.stringContaining('weeklyUsd'),
    });
    expect(await scene.later(DAY).decide(pr)).toMatchObject({ step: 'fix' });
  });

  test('holds in a preview, in explain and in a saved case, and health warns of it', async () => {
    const scene = limited({ dailyUsd: 5 }, {}, { small: PRICED.small }).commitSettings();
    ran(scene, cost(1));
    const pr = scene.red();

    expect(await scene.decide(pr, { apply: false })).toMatchObject({ rule: 'spend-limit' });
    const { explanation, saved } = await scene.explain(pr, { save: true });
    expect(explanation.decision.rule).toBe('spend-limit');
    expect(await replay({ path: 'case.json', text: saved! }, scene.context().files, {})).toEqual(explanation);
    const { checks } = (await scene.health()).report;
    expect(checks.find(({ id }) => id === 'spend')).toMatchObject({ status: 'warn', evidence: [pr.url] });
  });

  test('says until when of a private pull request too, and nothing else of it', async () => {
    const scene = limited({ dailyUsd: 5 }, {}, { small: PRICED.small });
    scene.app.configure({ private: true });
    ran(scene, cost(1));
    const { reason } = await scene.decide(scene.open().check('secret, but named', 'failure'));
    expect(reason).toMatch(/^\$1\.00 is charged .* until /);
  });

  test("binds the executor's whole batch, and the supervisor's own agent", async () => {
    const scene = limited({ dailyUsd: 9 }).withAgent({
      kinds: ['triage'],
      maxDispatchesPerPass: 2,
      maxDispatchesPerDay: 9,
    });
    const ask = {
      type: 'supervisor_action',
      action: 'dispatch',
      repository: 'acme/app',
      kind: 'triage',
      pool: 'small',
      reason: 'no-plan',
    };
    const { reason } = await scene.executeFile(
      [1, 2].map(() => ({ ...ask, item: scene.app.issue().number })),
    );
    expect(reason).toMatch(/request 2.*spend\.dailyUsd/);
    expect(scene.dispatches).toEqual([]);

    ran(scene, cost(4.5));
    expect(await (await scene.look()).trigger()).toMatchObject({
      act: false,
      reason: expect.stringContaining('spend.dailyUsd'),
    });
    expect(await (await scene.look(24 * 60)).trigger()).toMatchObject({ act: true });
  });

  test('starts nothing while the runs cannot be listed', async () => {
    const scene = limited({ dailyUsd: 100 });
    scene.red();
    scene.sim.faults.badGateway('actions/list-workflow-runs');
    expect((await scene.poll()).errors).toHaveLength(1);
    expect(scene.writes).toEqual([]);
  });

  test("starts nothing while the supervisor's workflow is mistyped, and names the key", async () => {
    const scene = limited({ dailyUsd: 100 }).withAgent().supervise({ supervisorWorkflow: 'supervsor.yml' });
    ran(scene, cost(1));
    scene.red();
    const cause = '"supervisorWorkflow" names supervsor.yml, and acme/ops has no such workflow';
    expect(JSON.stringify((await scene.poll()).errors)).toContain(JSON.stringify(cause).slice(1, -1));
    expect(scene.writes).toEqual([]);
    expect(await scene.spend()).toMatchObject({
      total: { runs: 1 },
      unread: [{ what: "the supervisor's runs", cause: expect.stringContaining(cause) }],
    });
  });

  test('still waits for a run in flight that is older than its week', async () => {
    const scene = limited({ dailyUsd: 100 });
    const [pr, other] = [scene.red(), scene.app.issue()];
    ran(scene, undefined, { on: pr, hoursAgo: 9 * 24, outcome: 'in_progress' });
    for (let count = 0; count < 100; count++) ran(scene, cost(1), { on: other, hoursAgo: 8 * 24 });
    expect(await scene.decide(pr)).toMatchObject({ rule: 'run-in-flight' });
    expect(scene.writes).toEqual([]);
  });

  test('costs a pass with nothing to start no request', async () => {
    const scene = limited({ dailyUsd: 100 });
    scene.open().check('ci');
    expect((await scene.poll()).spend).toBeUndefined();
    expect(scene.sim.requests.map(({ name }) => name)).toEqual([
      'Viewer',
      'OpenPullRequests',
      'PullRequestDetails',
    ]);
  });
});

test('perItemUsd covers an issue and its pull request, however old, is one stop, and a reset clears it', async () => {
  const scene = limited({ perItemUsd: 10 });
  const issue = scene.app.issue();
  ran(scene, cost(4), { on: issue, hoursAgo: 30 * 24 });
  const pr = scene.red({ body: `Closes #${issue.number}` });
  ran(scene, cost(2), { on: pr });

  expect(await scene.decide(pr)).toMatchObject({
    step: 'needs-human',
    rule: 'spend-limit',
    reason: expect.stringContaining('charged $6.00'),
  });
  expect([pr.labels, scene.dispatches]).toEqual([['needs-human'], []]);

  scene.later(HOUR);
  pr.unlabel('needs-human', OPERATOR);
  expect(await scene.later().decide(pr)).toMatchObject({ step: 'fix' });
});

describe('pace: {}', () => {
  const pools = { small: { ...PRICED.small, weeklyUsd: 20 }, large: { ...PRICED.large, weeklyUsd: 40 } };
  const paced = () => limited(undefined, { pace: {}, fixPools: ['small', 'large'] }, pools);

  test('takes the pool with the most room', async () => {
    const scene = paced();
    ran(scene, cost(5));
    scene.red();
    expect((await scene.poll()).notes).toEqual(['pools: large normal 0%/100%, small normal 25%/100%']);
    expect(scene.dispatches[0].inputs.pool).toBe('large');
  });

  test('counts a run that names no pool towards the one that it got', async () => {
    const scene = paced();
    const pr = scene.open();
    note(pr, scene.agentRun(`fix ${pr.reference}`, { outcome: 'success' }), cost(5));
    scene.red();
    expect((await scene.poll()).notes).toEqual(['pools: large normal 0%/100%, small normal 25%/100%']);
    expect((await scene.spend({ by: 'pool' })).groups.map(({ key }) => key)).toEqual(['large', 'small']);
  });

  test('holds a pool in which no run fits, until one does', async () => {
    const scene = paced().configure({ fixPools: ['small'] });
    for (const hoursAgo of [48, 24]) ran(scene, cost(8), { hoursAgo });
    expect(await scene.decide(scene.red())).toMatchObject({
      rule: 'pool-held',
      reason: expect.stringContaining('small held until 2026-03-07T09:00Z'),
    });
  });
});

test.each<[object, object, RegExp]>([
  [{}, { small: { agent: 'claude' } }, /small\.budgetUsd: is missing/],
  [{}, { small: { budgetUsd: 30 } }, /is 30, more than spend\.dailyUsd \(20\)/],
  [
    {},
    { ...PRICED, byHand: { agent: 'codex', budgetUsd: 1, auto: false } },
    /byHand\.prices: is missing; codex reports no dollars/,
  ],
  [
    {},
    { small: { agent: 'command', budgetUsd: 1, prices: { input: 1, output: 8 } } },
    /small\.flatRate: is missing; a command reports no tokens/,
  ],
  [{ fixPools: ['smal'] }, PRICED, /smal is not in the pools file/],
  [{ fixPools: [] }, PRICED, /kindPools\.fix: is missing/],
  [{}, {}, /spend: needs a pools file/],
  [{ pace: { repository: 'acme/ops' } }, PRICED, /pace\.issue: is missing/],
])('under spend, %j with the pools %j is refused', async (keys, pools, message) => {
  await expect(limited({ dailyUsd: 20 }, keys, pools).poll()).rejects.toThrow(message);
});

test('runs are shared between repositories, in a pass and over the day', async () => {
  const scene = new Scene({ follow: ['acme/app', 'acme/lib'], runsPerPass: 2, maxRunsPerDay: 3 });
  for (let count = 0; count < 4; count++) scene.red();
  const lib = scene.sim.repository('acme/lib');
  scene.red({}, lib);
  await scene.poll();
  expect(scene.dispatches.map(({ inputs }) => inputs.repo)).toEqual(['acme/app', 'acme/lib']);

  scene.agentRun('triage acme/app#99', { outcome: 'success' });
  scene.configure({ maxRunsPerDay: 4 }).red({}, lib);
  await scene.poll();
  expect(scene.dispatches.slice(2).map(({ inputs }) => inputs.repo)).toEqual(['acme/lib']);
});
