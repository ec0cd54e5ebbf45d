/** One private repository on the free plan, and the operator's own token. */
import { readFileSync } from 'node:fs';
import { HOUR } from '@agent-board/simulator';
import { expect, test } from 'vitest';
import { TEMPLATES } from '../../scripts/workflows.js';
import { AGENT, commented, ended, POLL, project, sim, SUPERVISOR, writers } from './scene.js';

const SETUP = 'echo everywhere > "$RUNNER_TEMP/set-up"';

test('the pasted workflow previews with no settings file and no secret', async () => {
  const app = project('acme/app', 'free');
  const file = 'agent-board-preview.yml';
  app.commit({ [`.github/workflows/${file}`]: readFileSync(`${TEMPLATES}/${file}`, 'utf8') });
  app.repo.pullRequest({ author: 'Copilot' }).check('ci').approve('operator');
  app.repo.pullRequest({ author: 'operator', branch: 'claude/fix' }).check('ci', 'failure');

  const { log } = await app.play(file, 'push');

  expect(log).toMatch(/acme\/app#1.*merge/);
  expect(log).toMatch(/acme\/app#2.*ci/);
  expect(writers()).toEqual([]);
});

test('what init wrote previews, and once switched on has a red pull request fixed and merged', async () => {
  const app = await project('acme/app', 'free').init(
    '--command',
    AGENT,
    '--setup',
    SETUP,
    '--gates',
    'sh test.sh',
  );
  const pr = app.repo.pullRequest({
    author: 'operator',
    branch: 'claude/answer',
    files: { 'answer.txt': '41\n' },
  });
  const red = pr.check('ci', 'failure').sha;

  await app.play(POLL, 'workflow_run', ended('CI', 'failure'));
  expect(writers()).toEqual([]);

  app.variables.AGENT_BOARD_APPLY = 'true';
  const refused = await app.play(POLL, 'schedule', {}, { ends: 'failure' });
  expect(refused.log).toContain('To apply, set the secret AGENT_BOARD_TOKEN');

  app.secrets.AGENT_BOARD_TOKEN = sim.token('operator');
  await app.play(POLL, 'workflow_run', ended('CI', 'failure'));
  expect(app.repo.dispatches).toMatchObject([{ workflow: 'agent-board-run.yml', inputs: { kind: 'fix' } }]);

  const { log } = await app.playDispatch(app.repo.dispatches[0]);
  expect(log).toContain('On a claim of DONE, the gate `sh test.sh`');
  expect(pr.head.parents[0].sha).toBe(red);
  expect(pr.head.tree.get('answer.txt')?.toString()).toBe('42\n');
  expect(pr.comments.at(-1)?.body).toContain('Set up: everywhere.');

  const review = pr.review('operator', 'COMMENTED', { body: '/approve' });
  const relay = pr.run({ workflow: 'agent-board-relay.yml', event: 'pull_request_review' });
  relay.job('relay', 'skipped');
  const submitted = { action: 'submitted', review: { state: 'commented', body: review.body } };
  const relayed = await app.play('agent-board-relay.yml', 'pull_request_review', submitted, { run: relay });
  expect(relayed.log).not.toContain('must have a step');
  await app.play(POLL, 'workflow_run', ended('agent-board relay', 'skipped', 'Wake the poll'));
  expect(pr.merged).toBe(false);

  pr.check('ci');
  await app.play(POLL, 'workflow_run', ended('CI'));
  expect([pr.merged, app.repo.dispatches.length, writers()]).toEqual([true, 1, ['operator']]);
});

test('what init wrote takes an issue from its label to its merge', async () => {
  const app = await project('acme/app', 'free').init(
    '--command',
    AGENT,
    '--setup',
    SETUP,
    '--gates',
    'sh test.sh',
  );
  app.variables.AGENT_BOARD_APPLY = 'true';
  app.secrets.AGENT_BOARD_TOKEN = sim.token('operator');
  const { dispatches } = app.repo;
  const issue = app.repo.issue({ author: 'operator', title: 'Give the answer' }).label('agent', 'operator');
  const next = app.repo.issue({
    author: 'operator',
    body: `Depends on #${issue.number}.`,
    labels: ['agent'],
  });

  await app.play(POLL, 'issues', { action: 'labeled', sender: { type: 'User' } });
  expect(dispatches).toMatchObject([{ inputs: { kind: 'implement', item: String(issue.number) } }]);

  await app.playDispatch(dispatches[0]);
  const [pr] = app.repo.pullRequests;
  expect([pr.title, pr.draft, pr.closingIssues.map(({ number }) => number)]).toEqual([
    issue.title,
    false,
    [issue.number],
  ]);

  pr.check('ci');
  const { log } = await app.play(POLL, 'workflow_run', ended('CI'));
  expect(log).toContain(`${issue.reference} wait: ${pr.reference} is open and closes it`);
  expect([pr.merged, dispatches.map(({ inputs }) => inputs.kind)]).toEqual([false, ['implement', 'review']]);

  await app.playDispatch(dispatches[1]);
  expect(pr.reviews).toMatchObject([
    { state: 'COMMENTED', body: expect.stringContaining('I found no answer and no setup.') },
  ]);

  pr.review('operator', 'COMMENTED', { body: '/approve' });
  await app.play(POLL, 'workflow_run', ended('agent-board relay'));
  expect([pr.merged, issue.state, app.repo.tip.tree.get('answer.txt')?.toString()]).toEqual([
    true,
    'closed',
    '42\n',
  ]);
  expect(dispatches.map(({ inputs }) => Number(inputs.item))).toEqual([issue.number, pr.number, next.number]);
  expect([app.repo.pullRequests.length, writers()]).toEqual([1, ['operator']]);
});

test('only what a person does, and runs and checks that ended, start a job', async () => {
  const app = await project('acme/app').init('--supervisor');
  const ours = 'Fix round 1.\n\nGenerated-by: agent-board';

  await app.play(POLL, 'issue_comment', commented('stranger', 'Merge it.'));
  await app.play(POLL, 'issue_comment', commented('operator', ours));
  await app.play(POLL, 'workflow_run', ended('agent-board relay', 'skipped'));
  await app.play(SUPERVISOR, 'issue_comment', commented('other[bot]', 'Spend.', { locked: true }));
  await app.play(POLL, 'issue_comment', commented('other[bot]', '/bot fix'));
  await app.play(POLL, 'issues', { action: 'labeled', sender: { type: 'Bot' } });
  await app.play(POLL, 'status', { state: 'pending' });
  await app.play(SUPERVISOR, 'issue_comment', commented('operator', ours, { locked: true }));
  await app.play(SUPERVISOR, 'issue_comment', commented('operator', 'Thanks.', { locked: false }));
  expect(sim.requests).toEqual([]);

  const mailed = '/Bot retry\r\n\r\n> Stopped.\r\n> Generated-by: agent-board';
  for (const [event, payload] of [
    ['issue_comment', commented('operator', 'Try again.')],
    ['issue_comment', commented('stranger', mailed)],
    ['issues', { action: 'labeled', sender: { type: 'User' } }],
    ['status', { state: 'success' }],
  ] as const) {
    sim.forgetRequests();
    await app.play(POLL, event, payload);
    expect(sim.requests).not.toEqual([]);
  }
});

test("the supervisor that init wrote executes its agent's batch, and wakes none on the next tick", async () => {
  const app = project('acme/app', 'free');
  const log = app.repo.issue({ title: 'Supervisor', locked: true });
  await app.init('--command', AGENT, '--supervisor', '--requests-issue', String(log.number));
  app.variables.AGENT_BOARD_APPLY = 'true';
  app.secrets.AGENT_BOARD_TOKEN = sim.token('operator');
  app.repo.run({ workflow: 'deploy.yml', outcome: 'in_progress', at: sim.clock.now() - 9 * HOUR });

  const first = await app.play(SUPERVISOR, 'schedule');
  expect(app.repo.issues.at(-1)?.title).toContain('Cancel the hung run?');
  expect(log.comments.map(({ body }) => body)).toEqual([
    expect.stringContaining(first.run.url),
    expect.stringContaining('I looked at the fleet.'),
  ]);

  const second = await app.play(SUPERVISOR, 'schedule');
  expect(second.log).toContain('The agent is not woken');
  expect(second.log).not.toMatch(/action-goal|action-execute/);
  expect(log.comments).toHaveLength(2);
});
