import { readFileSync } from 'node:fs';
import { ACTIONS_BOT } from '@agent-board/simulator';
import { afterEach, expect, test } from 'vitest';
import { parseOutputs, runBuiltAction, runBuiltCommand } from '../../packages/action-kit/test/built.js';
import { Scene } from '../../packages/core/test/scene.js';
import { TROUBLES } from '../../packages/core/test/supervisor/health/troubles.js';

/** The permissions that the manual's workflow gives. */
const MANUAL = {
  actions: 'read',
  checks: 'read',
  contents: 'read',
  issues: 'read',
  pull_requests: 'read',
  statuses: 'read',
} as const;

let scene: Scene;
afterEach(() => scene.sim.close());

async function startFleet(): Promise<void> {
  scene = new Scene({}, { realTime: true }).commitSettings();
  await scene.sim.listen();
}

function runHealth(inputs = {}) {
  const run = scene.ops.run({ workflow: 'supervisor.yml', event: 'schedule', outcome: 'in_progress' });
  const env = {
    ...scene.sim.runnerEnvironment(run),
    GITHUB_TOKEN: scene.sim.token(ACTIONS_BOT, { permissions: MANUAL }),
  };
  return runBuiltAction('health', { inputs, env });
}

function runCommand(...args: string[]) {
  const env = { GH_TOKEN: scene.sim.token('operator'), GITHUB_API_URL: scene.sim.apiUrl };
  return runBuiltCommand([...args, '-R', 'acme/ops', '--config-source', 'default-branch'], env);
}

test('a failing check is reported, fails the step only on request, and is carried to the next run', async () => {
  await startFleet();
  for (const repository of [scene.ops, scene.app]) repository.configure({ private: true });
  const [held] = TROUBLES.held.cause(scene);

  const first = await runHealth();
  expect(first).toMatchObject({ exitCode: 0, outputs: { status: 'fail', failing: '["held"]' } });
  expect(first.outputs['previous-report']).toBeUndefined();
  expect(first.summary).toContain(held);
  expect(first.stdout).not.toContain('unavailable');

  const second = await runHealth({ 'fail-on': 'fail' });
  expect(second).toMatchObject({ exitCode: 1, errors: [expect.stringContaining('held')] });
  expect(readFileSync(second.outputs['previous-report']!, 'utf8')).toBe(
    readFileSync(first.outputs.report!, 'utf8'),
  );
});

test('a project without an organization is refused before any request', async () => {
  await startFleet();
  const { exitCode, errors } = await runHealth({ project: 'https://github.com/orgs/acme/projects/1' });
  expect({ exitCode, errors }).toEqual({ exitCode: 1, errors: [expect.stringContaining('"organization"')] });
  expect(scene.sim.requests).toEqual([]);
});

test('from a terminal, the outputs are key=value lines and an unreadable previous report only warns', async () => {
  await startFleet();
  TROUBLES.held.cause(scene);
  const { exitCode, stdout, stderr } = await runCommand('supervise', 'health', '--previous', 'missing.json');
  expect(exitCode).toBe(0);
  expect(parseOutputs(stdout)).toEqual({ status: 'fail', failing: '["held"]', report: 'health.json' });
  expect(stderr).toMatch(/previous report is ignored[^]*held: fail — /);
});

test('the status command shows what it could read, and fails for the rest', async () => {
  await startFleet();
  expect(await runCommand('status', '--owner', 'acme')).toMatchObject({ exitCode: 0, stderr: '' });
  const { exitCode, stdout } = await runCommand('status', '--owner', 'nobody', '--json');
  expect(exitCode).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    runners: { unavailable: expect.any(String) },
    agents: { failed: [] },
  });
});
