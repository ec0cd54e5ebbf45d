import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../src/index.js';
import { APP, refusal, setUp } from './client.js';

const ISSUE = { ...APP, issue_number: 1 };

test.each([
  ['GitHub has no route GET /repos/acme/app/nonsense', 'GET /repos/acme/app/nonsense', {}],
  ['does not model GET /repos/{owner}/{repo}/topics', 'GET /repos/acme/app/topics', {}],
  ['does not model the mentioned parameter', 'GET /repos/acme/app/issues', { mentioned: 'x' }],
  ['parameters/state must be equal to one of', 'GET /repos/acme/app/issues', { state: 'merged' }],
  ["must have required property 'body'", 'POST /repos/acme/app/issues/1/comments', { text: 'x' }],
  ['"additionalProperty":"head"', 'PUT /repos/acme/app/pulls/1/merge', { head: 'abc' }],
])('reports a request that is wrong or not modelled: %s', async (text, route, parameters) => {
  const misuses: string[] = [];
  const { sim, repo, bot } = setUp({ onMisuse: ({ message }) => misuses.push(message) });
  repo.pullRequest();
  await expect(bot.request(route, parameters)).rejects.toThrow(text);
  expect([misuses, sim.writes]).toEqual([[expect.stringContaining(text)], []]);
});

test('refuses a token that it did not make', async () => {
  const { sim } = setUp();
  const reply = await sim.fetch(`${sim.apiUrl}/repos/acme/app`, {
    headers: { authorization: 'token other' },
  });
  expect(reply.status).toBe(401);
});

test('pages by the Link header, and leaves out what is older than `since`', async () => {
  const { sim, repo, bot } = setUp();
  const issue = repo.issue();
  for (let count = 0; count < 300; count++)
    issue.comment('operator', 'x', { at: sim.clock.ago(count < 50 ? 2 * DAY : 0) });
  const since = new Date(sim.clock.ago(DAY)).toISOString();

  const comments = await bot.paginate(bot.rest.issues.listComments, { ...ISSUE, since, per_page: 500 });

  expect([comments.length, sim.requests.length]).toEqual([250, 3]);
});

test("answers 304, free of charge, to a token's own ETag only", async () => {
  const { as, bot } = setUp();
  const headers = { 'if-none-match': (await bot.rest.repos.get(APP)).headers.etag };
  await expect(bot.rest.repos.get({ ...APP, headers })).rejects.toMatchObject({
    status: 304,
    response: { headers: { 'x-ratelimit-used': '1' } },
  });
  expect((await as('acme-bot').rest.repos.get({ ...APP, headers })).status).toBe(200);
});

describe('a comment', () => {
  test('is refused on a locked issue to those who cannot push', async () => {
    const { repo, as, bot } = setUp();
    const issue = repo.collaborator('stranger', 'read').issue({ locked: true });
    await expect(as('stranger').rest.issues.createComment({ ...ISSUE, body: 'x' })).rejects.toMatchObject(
      refusal(403, 'locked'),
    );
    await bot.rest.issues.createComment({ ...ISSUE, body: 'x' });
    expect(issue.comments.map(({ author }) => author.login)).toEqual(['acme-bot']);
  });

  test('is refused when too long, past the 2,500th, or to a token that may only read', async () => {
    const { repo, as, bot } = setUp();
    const issue = repo.issue();
    const post = (body: string, client = bot) => client.rest.issues.createComment({ ...ISSUE, body });
    await expect(post('x'.repeat(262_145))).rejects.toMatchObject(refusal(422, 'too long'));
    await expect(post('x', as('my-app[bot]', { permissions: { issues: 'read' } }))).rejects.toMatchObject(
      refusal(403, 'integration'),
    );
    while (issue.comments.length < 2500) issue.comment('operator', 'x');
    await expect(post('x')).rejects.toMatchObject(refusal(403, '2500'));
  });
});

test('answers 200 to an issue body that is too large, and stores nothing', async () => {
  const { repo, bot } = setUp();
  const issue = repo.issue({ body: 'old' });
  await bot.rest.issues.update({ ...ISSUE, body: 'x'.repeat(262_145) });
  expect(issue.body).toBe('old');
});

test('matches labels in any letter case', async () => {
  const { repo, bot } = setUp();
  const issue = repo.issue();
  repo.label('Needs-Human');
  await expect(bot.rest.issues.createLabel({ ...APP, name: 'needs-human' })).rejects.toMatchObject(
    refusal(422, 'already_exists'),
  );
  await bot.rest.issues.addLabels({ ...ISSUE, labels: ['needs-human'] });
  expect(issue.labels).toEqual(['Needs-Human']);
  await bot.rest.issues.removeLabel({ ...ISSUE, name: 'NEEDS-HUMAN' });
  await expect(bot.rest.issues.removeLabel({ ...ISSUE, name: 'needs-human' })).rejects.toMatchObject(
    refusal(404),
  );
});

test('shows rulesets and classic protection apart, and no rules on a free private repository', async () => {
  const { repo, bot } = setUp();
  repo
    .protect({ requiredChecks: ['a'] })
    .ruleset({ requiredChecks: [{ context: 'b', app: 'github-actions' }] });
  const main = { ...APP, branch: 'main' };

  expect((await bot.rest.repos.getBranch(main)).data.protection.required_status_checks?.contexts).toEqual([
    'a',
  ]);
  expect((await bot.rest.repos.getBranchRules(main)).data).toMatchObject([
    { parameters: { required_status_checks: [{ context: 'b', integration_id: 15368 }] } },
  ]);
  await expect(bot.rest.repos.getBranchProtection(main)).rejects.toMatchObject(refusal(404));
  repo.configure({ private: true, plan: 'free' });
  await expect(bot.rest.repos.getBranchRules(main)).rejects.toMatchObject(
    refusal(403, 'Upgrade to GitHub Pro'),
  );
});

test('opens one pull request from a branch', async () => {
  const { repo, bot } = setUp();
  const { sha } = repo.push({ branch: 'topic/x', files: ['a.txt'] });
  const open = () => bot.rest.pulls.create({ ...APP, head: 'topic/x', base: 'main', title: 'Add a' });
  expect((await open()).data.head.sha).toBe(sha);
  await expect(open()).rejects.toMatchObject(refusal(422, 'already exists'));
  expect(repo.pullRequests.map(({ files }) => files)).toEqual([['a.txt']]);
});

describe('a dispatch', () => {
  const AGENT = { ...APP, workflow_id: 'agent.yml', ref: 'main' };

  test('starts a run under its run name, and gives the id only if asked', async () => {
    const { repo, bot } = setUp();
    repo.workflow('agent.yml', { inputs: ['item'], runName: ({ item }) => `fix #${item}` });
    const bare = await bot.rest.actions.createWorkflowDispatch({ ...AGENT, inputs: { item: '7' } });
    const detailed = await bot.rest.actions.createWorkflowDispatch({ ...AGENT, return_run_details: true });
    expect([bare.status, detailed.data]).toMatchObject([204, { workflow_run_id: repo.runs[1]?.id }]);
    expect(repo.runs[0]).toMatchObject({ title: 'fix #7', outcome: 'queued' });
  });

  test.each([
    [422, 'Unexpected inputs provided: ["other"]', { inputs: { task: 'x', other: 'x' } }],
    [422, 'too large', { inputs: { task: 'x'.repeat(65_536) } }],
    [422, "Required input 'task'", {}],
    [422, 'No ref found', { ref: 'master' }],
    [404, 'Not Found', { workflow_id: 'other.yml' }],
  ])('is refused with %i %s', async (status, text, changes) => {
    const { repo, bot } = setUp();
    repo.workflow('agent.yml', { inputs: { task: { required: true } } });
    await expect(bot.rest.actions.createWorkflowDispatch({ ...AGENT, ...changes })).rejects.toMatchObject(
      refusal(status, text),
    );
    expect(repo.dispatches).toEqual([]);
  });
});

describe('runs', () => {
  test('are listed newest first, through their filters', async () => {
    const { sim, repo, bot } = setUp();
    const [failed, old, queued] = [
      repo.run({ outcome: 'failure', at: sim.clock.ago(HOUR) }).id,
      repo.run({ outcome: 'success', at: sim.clock.ago(2 * DAY) }).id,
      repo.run({ event: 'schedule' }).id,
    ];
    const list = async (filter: object) =>
      (await bot.rest.actions.listWorkflowRunsForRepo({ ...APP, ...filter })).data.workflow_runs.map(
        ({ id }) => id,
      );

    expect(await list({})).toEqual([queued, failed, old]);
    expect(await list({ status: 'completed', created: '>=2026-03-01T09:00:00Z' })).toEqual([failed]);
    expect(await list({ created: '2026-02-28' })).toEqual([old]);
    expect(await list({ event: 'schedule', status: 'queued' })).toEqual([queued]);
  });

  test('re-run only their failed jobs, and only once they have ended', async () => {
    const { repo, bot } = setUp();
    const run = repo.run({ jobs: [{ name: 'lint' }, { name: 'test', outcome: 'failure' }] });
    const rerun = () => bot.rest.actions.reRunWorkflowFailedJobs({ ...APP, run_id: run.id });
    await rerun();
    expect([run.attempt, run.jobs.map(({ outcome }) => outcome)]).toEqual([2, ['success', 'queued']]);
    await expect(rerun()).rejects.toMatchObject(refusal(403, 'already running'));
  });

  test("keep a job's log at an address that takes ranges and lasts a minute", async () => {
    const { sim, repo, bot } = setUp();
    const job = { ...APP, job_id: repo.check('test', 'failure', { log: 'boom' }).id };
    expect((await bot.rest.actions.downloadJobLogsForWorkflowRun(job)).data).toBe(
      '2026-03-02T08:59:00.0000000Z boom\n',
    );

    const { headers } = await bot.rest.actions.downloadJobLogsForWorkflowRun({
      ...job,
      request: { redirect: 'manual' },
    });
    const tail = () => sim.fetch(String(headers.location), { headers: { range: 'bytes=32-' } });
    expect(await (await tail()).text()).toBe('boom\n');
    sim.clock.advance(2 * MINUTE);
    expect((await tail()).status).toBe(403);
  });
});
