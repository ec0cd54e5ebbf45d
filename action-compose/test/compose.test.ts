import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { parseOutputs, runBuiltAction, runBuiltCommand } from '../../packages/action-kit/test/built.js';
import type { Scene } from '../../packages/core/test/scene.js';
import { environmentOf, supervised } from '../../packages/core/test/supervisor/builders.js';

const SESSION = { enabled: true, repository: 'acme/ops', issue: 5, idleMinutes: 10 };
let scene: Scene;

beforeEach(async () => {
  scene = supervised({ realTime: true })
    .withAgent({ state: { repository: 'acme/app', issue: 9 } })
    .commitSettings();
  scene.ops.file('session.json', JSON.stringify(SESSION)).file('rules.md', 'RULES');
  await scene.sim.listen();
});
afterEach(() => scene.sim.close());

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
  const run = scene.supervisorRun('health', {
    event: event ? 'issue_comment' : 'workflow_dispatch',
    outcome: 'in_progress',
  });
  return runBuiltAction('compose', { inputs, event, env: environmentOf(scene, run) });
}

function runCommand(...args: string[]) {
  const env = { GH_TOKEN: scene.sim.token('operator'), GITHUB_API_URL: scene.sim.apiUrl };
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
  const event = scene.file(JSON.stringify(commentBy('operator')));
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
