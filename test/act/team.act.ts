/** Private repositories that are followed from one, with an App that writes and another that reads. */
import { readRunTitle } from '@agent-board/core/formats/run';
import { expect, test } from 'vitest';
import { parse as parseSettings } from 'jsonc-parser';
import { parse, stringify } from 'yaml';
import type { Runner } from './runner.js';
import { AGENT, commented, ended, POLL, project, sim, SUPERVISOR, writers } from './scene.js';

const BOT = 'board[bot]';
const READ = {
  actions: 'read',
  checks: 'read',
  contents: 'read',
  issues: 'read',
  pull_requests: 'read',
  statuses: 'read',
} as const;

async function fleet(...flags: string[]): Promise<Runner> {
  const home = project('acme/fleet');
  home.repo.issue({ title: 'Requests', locked: true });
  home.repo.issue({ title: 'Log' });
  await home.init('--bot', BOT, '--follow', 'acme/*', '--command', AGENT, '--environment', 'bot', ...flags);
  Object.assign(home.variables, {
    AGENT_BOARD_APPLY: 'true',
    AGENT_BOARD_APP_CLIENT_ID: 'writer',
    AGENT_BOARD_READ_APP_CLIENT_ID: 'reader',
  });
  Object.assign(home.secrets, {
    AGENT_BOARD_APP_KEY: sim.token(BOT),
    AGENT_BOARD_READ_APP_KEY: sim.token('reader[bot]', { permissions: READ }),
  });
  return home;
}

test('a followed repository wakes the poll, gets its own setup and gates, and ends in its merge queue', async () => {
  const home = await fleet('--setup', 'exit 1', '--gates', 'false', '--approvers', 'reviewer');
  const own = { setup: 'echo for the api > "$RUNNER_TEMP/set-up"', gates: 'sh test.sh' };
  home.give('run', { 'by-repository': JSON.stringify({ 'acme/api': own }) });
  const api = await project('acme/api').init('--wake', 'acme/fleet');
  api.secrets.AGENT_BOARD_WAKE_TOKEN = sim.token('waker', { permissions: { actions: 'write' } });
  api.repo.ruleset({ requiredChecks: ['ci'] }).mergeQueue();
  const pr = api.repo
    .pullRequest({ author: 'claude[bot]', files: { 'answer.txt': '41\n' } })
    .check('ci', 'failure');
  const { dispatches } = home.repo;

  await api.play('agent-board-wake.yml', 'workflow_run', ended('CI', 'failure'));
  await home.playDispatch(dispatches[0]);
  await home.playDispatch(dispatches[1]);
  expect(dispatches.map(({ workflow }) => workflow)).toEqual([POLL, 'agent-board-run.yml']);
  expect(pr.comments.at(-1)?.body).toContain('Set up: for the api.');

  pr.check('ci').approve('reviewer');
  await home.play(POLL, 'workflow_run', ended('agent-board run'));
  expect([pr.queued, writers()]).toEqual([true, ['waker', BOT]]);
});

test('shards divide the repositories, and a count that is not listed is named', async () => {
  const home = await fleet();
  const prs = ['a', 'b', 'c', 'd'].map((name) =>
    sim.repository(`acme/${name}`).pullRequest({ author: 'claude[bot]' }).check('ci').approve('operator'),
  );

  home.give('poll', { shards: 17 });
  const refused = await home.play(POLL, 'schedule', {}, { ends: 'failure' });
  expect([refused.log.includes('from 1 to 16'), writers()]).toEqual([true, []]);

  home.give('poll', { shards: 3 });
  const { log } = await home.play(POLL, 'schedule');
  expect(log.match(/Success - Main \S+action-poll/g)).toHaveLength(3);
  expect([prs.every(({ merged }) => merged), sim.requestsTo('pulls/merge').length]).toEqual([true, 4]);
});

test("a blocked agent's answer is delivered, and then the run fails", async () => {
  const home = await fleet();
  const issue = project('acme/api').repo.issue({ author: 'operator' });
  const inputs = {
    kind: 'research',
    repo: 'acme/api',
    item: String(issue.number),
    task: 'Say that you are stuck.',
  };

  const { log } = await home.play(
    'agent-board-run.yml',
    'workflow_dispatch',
    { inputs },
    { ends: 'failure' },
  );

  expect(issue.comments.map(({ body }) => body)).toEqual([expect.stringContaining('I need a person.')]);
  expect(log).toContain('The agent is blocked or gave up');
});

test("the operator's comment reaches the supervisor's agent, and no answer is a failed run", async () => {
  const home = await fleet('--supervisor', '--requests-issue', '1', '--log-issue', '2');
  const request = commented('operator', 'Say that you are stuck.', { number: 1, locked: true });

  const { log } = await home.play(SUPERVISOR, 'issue_comment', request, { ends: 'failure' });

  expect(log).toContain('The agent did not finish');
  expect(writers()).toEqual([]);
});

test('an App executes the batch that a prompt led to, though the requests issue is locked', async () => {
  const home = await fleet('--supervisor', '--requests-issue', '1', '--log-issue', '2');

  const { run } = await home.play(SUPERVISOR, 'workflow_dispatch', { inputs: { prompt: 'Have a look.' } });

  const [, log, question] = home.repo.issues;
  expect(log.comments[0].body).toContain(run.url);
  expect([question.title, writers()]).toEqual([expect.stringContaining('Cancel the hung run?'), [BOT]]);
});

test('with its agent off, the supervisor still keeps the dashboard', async () => {
  const home = await fleet('--supervisor');
  const page = home.repo.issue({ title: 'Dashboard', author: BOT });
  const path = '.github/agent-board/supervisor.json';
  const dashboard = { repository: 'acme/fleet', issue: page.number };
  home.commit({ [path]: JSON.stringify({ ...parseSettings(home.read(path)), dashboard }) });

  const { log } = await home.play(SUPERVISOR, 'schedule');

  expect(log).not.toContain('action-goal');
  expect([page.body.includes('## Fleet: '), writers()]).toEqual([true, [BOT]]);
});

test.each(['claude', undefined])("a run's title says its item, and its pool if that is %s", async (pool) => {
  const home = await fleet();
  // act names no runs, so a step is given the expression.
  const { on, 'run-name': TITLE } = parse(home.read('.github/workflows/agent-board-run.yml'));
  const job = { 'runs-on': 'ubuntu-latest', steps: [{ env: { TITLE }, run: 'echo "title=$TITLE."' }] };
  home.commit({ '.github/workflows/title.yml': stringify({ on, jobs: { job } }) });
  const inputs = { kind: 'fix', repo: 'acme/api', item: '7', pool };

  const { log } = await home.play('title.yml', 'workflow_dispatch', { inputs });

  const [, title = ''] = /\| title=(.*)\.$/m.exec(log) ?? [];
  expect(readRunTitle(title)).toEqual({ kind: 'fix', item: { repository: 'acme/api', number: 7 }, pool });
});

test('the probe opens one outage issue while its command fails, and closes only its own', async () => {
  const home = await fleet('--probe', '[ "$PROBE_TOKEN" = up ]');
  const others = home.repo.issue({ body: '<!-- tracker-broker-outage -->' }).label('outage', 'operator');
  const probe = (ends: 'success' | 'failure') => home.play('agent-board-probe.yml', 'schedule', {}, { ends });

  await probe('failure');
  await probe('failure');
  const outages = home.repo.issues.filter(({ author }) => author.login === 'github-actions[bot]');
  expect(outages.map(({ state, labels }) => [state, labels])).toEqual([['open', ['outage']]]);
  expect(outages[0].body).toMatch(/^<!-- tracker-broker-outage -->\n/);

  home.secrets.PROBE_TOKEN = 'up';
  await probe('success');
  expect([outages[0].state, others.state]).toEqual(['closed', 'open']);
});
