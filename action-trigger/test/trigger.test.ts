import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { parseOutputs, runBuiltAction, runBuiltCommand } from '../../packages/action-kit/test/built.js';
import type { Scene } from '../../packages/core/test/scene.js';
import {
  environmentOf,
  longHeld,
  startedIn,
  supervised,
} from '../../packages/core/test/supervisor/builders.js';

let scene: Scene;

beforeEach(async () => {
  scene = supervised({ realTime: true }).withAgent().commitSettings();
  await scene.sim.listen();
});
afterEach(() => scene.sim.close());

function runAction(name: string, inputs: Record<string, string | boolean>) {
  return runBuiltAction(name, { inputs, env: environmentOf(scene, scene.run!) });
}

function runCommand(...args: string[]) {
  const env = { GH_TOKEN: scene.sim.token('operator'), GITHUB_API_URL: scene.sim.apiUrl };
  return runBuiltCommand([...args, '-R', 'acme/ops', '--config-source', 'default-branch'], env);
}

test('a sweep gives the task and the pool, and its time reaches the next run as an artifact', async () => {
  await scene.supervise({ sweepHours: 2 }).look(0);
  const { exitCode, outputs, summary } = await runAction('trigger', { health: scene.report });
  expect([exitCode, summary]).toEqual([0, 'The agent is woken: the daily pass.\n']);
  expect(outputs).toMatchObject({
    act: 'true',
    daily: 'true',
    skip: 'false',
    execute: 'false',
    repo: 'acme/ops',
  });
  expect(outputs).toMatchObject({ item: '1', pool: 'small', model: 'small-model', 'budget-usd': '2.5' });
  expect(readFileSync(outputs['task-file']!, 'utf8')).toBe(outputs.task);

  await scene.look(0);
  const next = await runAction('trigger', { health: scene.report });
  expect(next.outputs).toEqual({
    act: 'false',
    reason: 'no check fails',
    daily: 'false',
    skip: 'false',
    execute: 'false',
  });
});

test('a stalled poll goes to the executor alone, and the thread command shows it', async () => {
  await scene.withNudges().withStalledPoll().look(0);
  expect((await runAction('trigger', { health: scene.report })).outputs).toMatchObject({
    act: 'false',
    execute: 'true',
  });
  const executed = await runAction('execute', {
    health: scene.report,
    apply: true,
    token: scene.sim.token('acme-bot'),
  });
  expect([executed.outputs.outcome, startedIn(scene)]).toEqual(['done', ['poll.yml']]);

  const { stdout } = await runCommand('thread', '--limit', '1');
  expect(parseOutputs(stdout)).toMatchObject({
    assessment: '1 nudge made',
    nudges_taken: expect.stringContaining('pending'),
  });
}, 60_000);

test('without a report the step fails, naming the input', async () => {
  await scene.look(0);
  expect(await runAction('trigger', {})).toMatchObject({
    exitCode: 1,
    errors: [expect.stringContaining('"health"')],
  });
});

test('from a terminal, repeat and trigger print key=value lines', async () => {
  longHeld(scene.withAgent({ skipUnchangedFailures: true }));
  const { report } = await scene.look(0);
  expect((await runCommand('supervise', 'repeat', '--health', report, '--previous', report)).stdout).toBe(
    'skip=true\n',
  );
  const { stdout, stderr } = await runCommand('supervise', 'trigger', '--health', report, '--daily');
  expect(parseOutputs(stdout)).toMatchObject({
    act: 'true',
    agent: 'claude',
    task: expect.stringContaining('## This pass'),
  });
  expect(stderr).toContain('the daily pass');
});

test.each([
  ['a failed lookup', ['--event', 'schedule'], false],
  ['no earlier run', ['--event', 'schedule', '--previous', 'none.json'], true],
  ['a comment', ['--event', 'issue_comment'], true],
  ['a prompt', ['--event', 'workflow_dispatch', '--prompt', 'Hi'], true],
  ['an empty prompt', ['--event', 'workflow_dispatch', '--prompt', ''], false],
])('due needs no token, and after %s daily is as expected', async (_after, args, daily) => {
  const output = scene.file('');
  const { stdout } = await runBuiltCommand(['supervise', 'due', ...args, '--output', output]);
  expect(stdout).toBe(`health=true\ndaily=${daily}\n`);
  expect(JSON.parse(readFileSync(output, 'utf8'))).toEqual({ sweep: daily ? expect.any(String) : null });
});

test('given the settings, due asks the run history for a time that was lost', async () => {
  scene.supervise({ sweepHours: 2 }).commitSettings().supervisorRun('agent', scene.ago(1));
  const settings = ['--supervisor-config', '.github/agent-board/supervisor.json'];
  const { stdout } = await runCommand(
    'supervise',
    'due',
    '--event',
    'schedule',
    '--previous',
    'none.json',
    ...settings,
  );
  expect(parseOutputs(stdout).daily).toBe('false');
});
