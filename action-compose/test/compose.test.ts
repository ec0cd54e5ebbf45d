import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { parseOutputs, runBuiltAction, runBuiltCommand } from '../../packages/action-kit/test/built.js';
import { Supervised } from '../../packages/core/test/trigger/supervised.js';

const SESSION = { enabled: true, repository: 'acme/ops', issue: 5, idleMinutes: 10 };
let fleet: Supervised;

beforeEach(async () => {
  fleet = new Supervised({ realTime: true })
    .withAgent({ state: { repository: 'acme/app', issue: 9 } })
    .save();
  fleet.ops.file('session.json', JSON.stringify(SESSION)).file('rules.md', 'RULES');
  await fleet.sim.listen();
});
afterEach(() => fleet.sim.close());

function commentBy(login: string) {
  const comment = { body: 'Look at the queue.\r\n::error::not a command', user: { login } };
  return {
    action: 'created',
    repository: { full_name: 'acme/ops' },
    issue: { number: 1, locked: true },
    comment,
  };
}

function runCompose(inputs: Record<string, string>, event?: object) {
  const run = fleet.supervisorRun('health', {
    event: event ? 'issue_comment' : 'workflow_dispatch',
    outcome: 'in_progress',
  });
  return runBuiltAction('compose', { inputs, event, env: fleet.environment(run) });
}

function runCommand(...args: string[]) {
  const env = { GH_TOKEN: fleet.sim.token('operator'), GITHUB_API_URL: fleet.sim.apiUrl };
  return runBuiltCommand(['supervise', ...args, '-R', 'acme/ops', '--config-source', 'default-branch'], env);
}

test("the operator's comment ends the task, and anyone else's fails the step", async () => {
  const { outputs, errors } = await runCompose({ task: 'TASK' }, commentBy('operator'));
  expect(outputs.task).toBe(
    'TASK\n\nOperator request (public):\nLook at the queue.\n::error::not a command\n',
  );
  expect([readFileSync(outputs['task-file']!, 'utf8'), errors]).toEqual([outputs.task, []]);

  const refused = await runCompose({ task: 'TASK' }, commentBy('stranger'));
  expect([refused.exitCode, refused.outputs]).toEqual([1, {}]);
});

test('a session gives its issue, its idle minutes and its pool, and does not go with a task', async () => {
  const { outputs } = await runCompose({ session: 'session.json', rules: 'rules.md', pool: 'large' });
  expect(outputs).toMatchObject({ repo: 'acme/ops', item: '5', idle: '10', agent: 'codex' });
  const { errors } = await runCompose({ session: 'session.json', task: 'TASK' });
  expect(errors).toEqual([expect.stringContaining('"task" and "session" do not go together')]);
});

test('from a terminal, compose and session print key=value lines', async () => {
  const event = fleet.file(JSON.stringify(commentBy('operator')));
  const composed = await runCommand('compose', '--task', 'TASK', '--event', event);
  expect(parseOutputs(composed.stdout).task).toMatch(/^TASK\n[^]*Look at the queue/);
  const session = await runCommand(
    'session',
    '--session',
    'session.json',
    '--rules',
    'rules.md',
    '--idle-minutes',
    '5',
  );
  expect(parseOutputs(session.stdout)).toMatchObject({
    idle: '5',
    budget: '300',
    task: expect.stringMatching(/^RULES\n/),
  });
});
