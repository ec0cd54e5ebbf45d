import { runBuiltCommand } from '@agent-board/action-kit/test/built';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { cost, PRICED, ran } from '../../core/test/runs/spend/builders.js';
import { Scene } from '../../core/test/scene.js';

let scene: Scene;
beforeEach(async () => {
  scene = new Scene({}, { realTime: true });
  scene.pools = PRICED;
  await scene.commitSettings().sim.listen();
});
afterEach(() => scene.sim.close());

const spend = (...flags: string[]) =>
  runBuiltCommand(['spend', '-R', 'acme/ops', '--config-source', 'default-branch', ...flags], {
    GITHUB_API_URL: scene.sim.apiUrl,
    GH_TOKEN: scene.sim.token('operator'),
  });

test('piped, it prints the figures with no bars, and a title cannot steer the terminal', async () => {
  const on = scene.open({ title: 'Fix \x1b[2Jit\n::error::now' });
  ran(scene, cost(1.5), { on, kind: 'fix' });
  on.merge('operator');

  const { exitCode, stdout } = await spend('--by', 'item');
  expect(stdout).toContain('1 pull request merged, at $1.50 for each.\n');
  expect(stdout).toMatch(/^acme\/app#1 +1 +0 +0 +\$1\.50 +\$1\.50 +merged +Fix it ::error::now$/m);
  expect([exitCode, scene.sim.writes]).toEqual([0, []]);
});

test('titles stay text in the CSV, and an unknown cost is an empty cell', async () => {
  const titles = ['=1+1', '\u200b @SUM(A1)', 'Say "no", twice', 'Two\nlines'];
  for (const title of titles) ran(scene, undefined, { on: scene.app.issue({ title }) });

  const { stdout } = await spend('--by', 'item', '--csv');
  for (const cell of [`"'=1+1"`, `"'@SUM(A1)"`, '"Say ""no"", twice"', '"Two\nlines"'])
    expect(stdout).toContain(`,${cell},`);
  expect(stdout).toMatch(/^"item","title",.*"recordedUsd","chargedUsd",/);
  expect(stdout).toContain(',"other",1,1,0,0,0,,5,');
});

test('what could not be read is an error, beside the JSON of the rest', async () => {
  scene.agentRun('fix acme/hidden#1 (small)', { outcome: 'success' });

  const { exitCode, stdout, stderr } = await spend('--json');
  expect(JSON.parse(stdout)).toMatchObject({ schema: 'agent-board/spend/v1', total: { chargedUsd: 5 } });
  expect(stderr).toContain('The figures lack the notes on acme/hidden#1');
  expect(exitCode).toBe(1);
});

test.each([
  [['--since', 'lately'], "'lately' is invalid. It must be a span such as 24h"],
  [['--by', 'week'], `'week' is invalid. It must be "day" or`],
  [['--csv', '--json'], 'cannot be used with'],
])('%j is bad usage', async (flags, complaint) => {
  const { exitCode, stderr } = await spend(...flags);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(complaint)]);
});
