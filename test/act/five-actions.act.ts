import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { AGENT, project, sim } from './scene.js';

test('a workflow that uses the five actions merges, dispatches and logs a batch', async () => {
  const app = project('acme/app');
  app.repo.issue({ title: 'Requests', locked: true });
  const log = app.repo.issue({ title: 'Log' });
  await app.init('--bot', 'board[bot]', '--command', AGENT, '--requests-issue', '1', '--log-issue', '2');
  const settings = '.github/agent-board/supervisor.json';
  app.commit({
    '.github/workflows/five.yml': readFileSync('test/act/five-actions.yml', 'utf8'),
    // No check fails here, so only a sweep wakes the agent.
    [settings]: app.read(settings).replace('"sweepHours": 0', '"sweepHours": 24'),
  });
  app.secrets.BOT_TOKEN = sim.token('board[bot]');
  const ready = app.repo.pullRequest({ author: 'claude[bot]' }).check('ci').approve('operator');
  const red = app.repo.pullRequest({ author: 'claude[bot]' }).check('ci', 'failure');

  const { run } = await app.play('five.yml', 'workflow_dispatch');

  expect([ready.merged, red.merged]).toEqual([true, false]);
  expect(app.repo.dispatches).toMatchObject([{ inputs: { kind: 'fix', item: String(red.number) } }]);
  expect(log.comments[0].author.login).toBe('board[bot]');
  expect(log.comments[0].body).toContain(run.url);
  expect(log.comments[0].body).toContain('create_issue');
});
