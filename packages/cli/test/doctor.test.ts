import { runBuiltCommand } from '@agent-board/action-kit/test/built';
import { Simulator } from '@agent-board/simulator';
import { afterEach, beforeEach, expect, test } from 'vitest';

let sim: Simulator;
beforeEach(async () => {
  sim = new Simulator({ realTime: true });
  sim.repository('acme/app');
  await sim.listen();
});
afterEach(() => sim.close());

const doctor = (...flags: string[]) =>
  runBuiltCommand(['doctor', '-R', 'acme/app', '--operator', 'operator', '--agents', 'Copilot', ...flags], {
    GITHUB_API_URL: sim.apiUrl,
    GH_TOKEN: sim.token('acme-bot'),
  });

test('warnings come with a fix to paste, and exit with 0', async () => {
  const { exitCode, stdout } = await doctor();

  expect(stdout).toContain('Fix: gh label create needs-human --repo acme/app\n');
  expect(stdout).toContain('0 faults, 3 warnings, 0 that it could not tell.');
  expect([exitCode, sim.writes]).toEqual([0, []]);
});

test('a fault exits with 1, with --json too', async () => {
  const { exitCode, stdout } = await doctor('--json', '--bot', 'other-bot');

  expect(JSON.parse(stdout).findings).toContainEqual(
    expect.objectContaining({ check: 'token', status: 'fail' }),
  );
  expect(exitCode).toBe(1);
});
