import type { ChildProcess } from 'node:child_process';
import { expect, test } from 'vitest';
import { runBuiltCommand } from '../../action-kit/test/built.js';
import { Scene, until } from '../../goal/test/scene.js';

const RUN = ['run', '--task', 'Mend the parser.', '--backoff', '0'];

function goal(scene: Scene, args: string[], env = {}) {
  let child: ChildProcess | undefined;
  const onStart = (started: ChildProcess) => (child = started);
  const finished = runBuiltCommand(['goal', ...args], { ...scene.env, ...env }, { cwd: scene.work, onStart });
  return Object.assign(finished, { kill: (signal: NodeJS.Signals) => child?.kill(signal) });
}

async function killedMidTurn(scene: Scene, args: string[]): Promise<void> {
  const runner = goal(scene, args);
  await scene.hanging();
  runner.kill('SIGKILL');
  await runner;
}

test('a killed runner takes its agent with it, and the next resumes the session with the spend so far', async () => {
  const scene = new Scene('costs 0.25; exit 1', 'calls 100000; heard 1; heard 2; hangs', 'claims');
  const args = [...RUN, '--budget-usd', '1', '--json'];
  await killedMidTurn(scene, args);
  await until(() => scene.survivors().length === 0);
  const { exitCode, stdout } = await goal(scene, args);

  expect(exitCode).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ outcome: 'done', restarts: 2, cost: { partial: true } });
  expect(scene.flag(3, '--resume')).toBe(scene.flag(1, '--session-id'));
  expect(Number(scene.flag(3, '--max-budget-usd'))).toBeCloseTo(0.45);
});

test("the restart limit survives the runner's death", async () => {
  const scene = new Scene('exit 1', 'hangs');
  const args = [...RUN, '--max-restarts', '1'];
  await killedMidTurn(scene, args);

  expect(await goal(scene, args)).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/^gave-up/) });
  expect(scene.launches()).toBe(2);
});

test('a running goal is watched, steered and stopped from another terminal', async () => {
  const scene = new Scene('echo working; hangs');
  const file = scene.write('goals/parser/goal.md', 'Mend the parser.');
  const runner = goal(scene, ['run', file, '--args', '--name "a b"', '--', '--max-turns', '9']);
  await scene.hanging();
  const logs = goal(scene, ['logs', file, '-f']);

  await goal(scene, ['cast', 'goals/parser', 'Use tabs.']);
  expect((await goal(scene, ['status', file])).stdout).toMatch(/goal: running\n.*1 instruction waiting/);
  await goal(scene, ['stop', file]);

  expect(await runner).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/^paused/) });
  expect((await logs).stdout).toMatch(/Turn 1[^]*\| working[^]*Stopped as paused/);
  expect([scene.flag(1, '--name'), scene.flag(1, '--max-turns')]).toEqual(['a b', '9']);
});

test('a signal pauses the goal, and the status is 130', async () => {
  const scene = new Scene('hangs');
  const runner = goal(scene, RUN);
  await scene.hanging();
  runner.kill('SIGINT');

  expect(await runner).toMatchObject({ exitCode: 130, stdout: expect.stringMatching(/^paused/) });
});

test('bad usage is 2, and an agent may not steer', async () => {
  const scene = new Scene();
  expect(await goal(scene, ['run', 'missing.md'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('no goal file'),
  });
  const cast = await goal(scene, ['cast', 'Stop.'], { AGENT_BOARD_SUPERVISED: '/somewhere' });
  expect(cast.stderr).toContain('may not steer');
  expect(scene.has('.supervisor')).toBe(false);
});

test.each([
  ['systemd', /"--gate" "test \$\$A = 5%% && true"\n[^]*Restart=on-failure/],
  [
    'launchd',
    /<string>test \$A = 5% &amp;&amp; true<\/string>\n {2}<\/array>[^]*SuccessfulExit<\/key><false\/>/,
  ],
])('a %s file repeats the run, without the webhook, and runs nothing', async (manager, content) => {
  const scene = new Scene();
  const flags = [
    '--service',
    manager,
    '--slack-webhook=http://127.0.0.1:9/hook',
    '--gate',
    'test $A = 5% && true',
  ];
  const { stdout } = await goal(scene, [...RUN, ...flags]);

  expect(stdout).toMatch(content);
  expect(stdout).not.toMatch(/--service|\/hook/);
  expect(scene.has('.supervisor')).toBe(false);
});
