import { readFileSync } from 'node:fs';
import { Project, Simulator } from '@agent-board/simulator';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { runBuiltAction } from '../../packages/action-kit/test/built.js';
import { slackOnLoopback } from '../../packages/core/test/poll/page/builders.js';

const SETTINGS = '.github/agent-board/agent-board.json';
const AGENT = 'claude[bot]';

const slack = slackOnLoopback();
let sim: Simulator;
let repo: ReturnType<Simulator['repository']>;

beforeEach(async () => {
  sim = new Simulator({ realTime: true });
  repo = sim.repository('acme/app');
  repo.workflow('agent.yml', { inputs: ['task', 'repo', 'item', 'kind', 'pool'] });
  await sim.listen();
});
afterEach(() => sim.close());

function poll(inputs: Record<string, string | boolean> = {}) {
  const env = { ...sim.runnerEnvironment(repo.run({ workflow: 'poll.yml', event: 'schedule' })) };
  const GITHUB_TOKEN = sim.token('github-actions[bot]');
  return runBuiltAction('poll', {
    inputs: { operator: 'operator', agents: AGENT, ...inputs },
    env: { ...env, GITHUB_TOKEN },
  });
}

test('with no settings file and no secret it previews, and writes nothing', async () => {
  repo.pullRequest({ author: AGENT }).check('ci').approve('operator');
  repo.pullRequest({ author: AGENT }).check('ci', 'failure');

  const { exitCode, outputs, summary } = await poll();

  expect([exitCode, sim.writes]).toEqual([0, []]);
  expect(outputs).toMatchObject({ merged: '0', started: '0', 'needs-human': '0', errors: '0' });
  expect(summary).toContain('Would merge');
  expect(summary).toContain('no round can start until dispatchWorkflow');
});

test('applying, it merges and dispatches with their own tokens, a second apart, and prints neither', async () => {
  const ready = repo.pullRequest({ author: AGENT }).check('ci').approve('operator');
  repo.pullRequest({ author: AGENT }).check('::error::x ##[group]y', 'failure');
  const tokens = { token: sim.token('board[bot]'), 'dispatch-token': sim.token('dispatcher') };

  const { exitCode, outputs, stdout } = await poll({
    apply: true,
    'dispatch-workflow': 'agent.yml',
    ...tokens,
  });

  expect([exitCode, ready.mergeRecord?.by.login, repo.dispatches[0].by]).toEqual([
    0,
    'board[bot]',
    'dispatcher',
  ]);
  expect(outputs).toMatchObject({ merged: '1', started: '1' });
  expect(JSON.parse(readFileSync(outputs.report, 'utf8'))).toMatchObject({
    schema: 'agent-board/poll/v1',
    decisions: [{ step: 'merge', result: 'merged' }, { step: 'fix' }],
    cost: { requests: sim.requests.filter(({ account }) => account).length },
  });
  const [first, last] = [sim.writes[1].at, sim.writes.at(-1)!.at];
  expect(last - first).toBeGreaterThan((sim.writes.length - 3) * 1000);
  const printed = stdout.replace(/^::add-mask::.*$/gm, '');
  for (const text of [...Object.values(tokens), '##[']) expect(printed).not.toContain(text);
  expect(printed).not.toMatch(/^\s*::/m);
});

test('it keeps the page, tells Slack, and never prints the webhook', async () => {
  const page = repo.issue({ body: 'Our agents.' });
  repo.file(SETTINGS, JSON.stringify({ page: { repository: 'acme/app', issue: page.number } }));
  repo.pullRequest({ author: AGENT, title: 'Add search' }).check('ci');
  const inputs = { apply: true, token: sim.token('board[bot]'), 'slack-webhook': slack.slackWebhook };

  const { exitCode, stdout, summary, outputs } = await poll(inputs);

  expect(exitCode).toBe(0);
  for (const text of [page.body, summary, slack.messages.join()]) expect(text).toMatch(/Review.*Add search/);
  const printed = stdout.replace(/^::add-mask::.*$/gm, '') + summary + readFileSync(outputs.report, 'utf8');
  expect(printed).not.toContain(slack.slackWebhook);
});

test("it reads the inbox and the board, and the next run begins from the last one's artifact", async () => {
  const project = new Project(sim, 'acme', {
    fields: { Status: ['Todo', 'In Progress', 'Needs human', 'Done'] },
  });
  project.add(repo.issue({ author: 'operator' }).close(), { Status: 'Todo' });
  const statusReconcile = {
    enabled: true,
    project: project.url,
    repositories: ['acme/app'],
    runRepositories: ['acme/app'],
  };
  repo.file(SETTINGS, JSON.stringify({ operatorComments: { repositories: ['other/*'] }, statusReconcile }));
  sim.repository('other/lib').issue().comment('operator', '/bot investigate this');
  const inputs = {
    apply: true,
    token: sim.token('acme-bot'),
    'dispatch-workflow': 'agent.yml',
    project: project.url,
  };

  const first = await poll(inputs);
  expect([first.exitCode, first.outputs.started]).toEqual([0, '1']);
  expect(first.stdout).toMatch(/status-preview=.*"to":"Done"/);
  expect(first.summary).toMatch(/Started research[^]*opened the issue/);

  const second = await poll(inputs);
  expect([second.exitCode, second.warnings, repo.dispatches.length]).toEqual([0, [], 1]);
  expect(second.stdout).not.toContain('opened the issue');
});

test('a misspelt setting on the default branch fails the step before any write', async () => {
  repo.file(SETTINGS, '{\n  // ours\n  "rerunFlakey": 2,\n}');
  repo.pullRequest({ author: AGENT }).check('ci').approve('operator');

  const { exitCode, errors } = await poll({ apply: true });

  expect([exitCode, sim.writes]).toEqual([1, []]);
  expect(errors[0]).toMatch(/agent-board\.json:3.*rerunFlakey.*rerunFlaky/);
});

test('an error fails the step after the rest of the pass is done', async () => {
  repo.file(SETTINGS, Buffer.from('\uFEFF{"follow": ["acme/app", "acme/gone"]}', 'utf16le'));
  const ready = repo.pullRequest({ author: AGENT }).check('ci').approve('operator');

  const { exitCode, outputs, errors, warnings } = await poll({ apply: true });

  expect([exitCode, ready.merged, outputs.errors]).toEqual([1, true, '1']);
  expect(errors).toEqual([expect.stringContaining('acme/gone error:')]);
  expect(warnings).toEqual([expect.stringContaining("workflow's own token")]);
});
