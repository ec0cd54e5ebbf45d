import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Simulator } from '@agent-board/simulator';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { runBuiltCommand } from '../../action-kit/test/built.js';

const WHO = ['--operator', 'operator', '--agents', 'claude[bot]'];

let sim: Simulator;
let repo: ReturnType<Simulator['repository']>;
let cwd: string;

beforeEach(async () => {
  sim = new Simulator({ realTime: true });
  repo = sim.repository('acme/app');
  cwd = mkdtempSync(join(tmpdir(), 'agent-board-cli-'));
  await sim.listen();
});
afterEach(() => sim.close());

const online = (args: string[], options = {}) =>
  runBuiltCommand(args, { GITHUB_API_URL: sim.apiUrl, GH_TOKEN: sim.token('acme-bot') }, { cwd, ...options });
const offline = (args: string[]) => runBuiltCommand(args, {}, { cwd });

test('poll previews, and with --apply merges', async () => {
  const pr = repo.pullRequest({ author: 'claude[bot]' }).check('ci').approve('operator');

  const preview = await online(['poll', '--follow', 'acme/app', ...WHO]);
  expect([preview.exitCode, sim.writes]).toEqual([0, []]);
  expect(preview.stdout).toContain(`[dry-run] acme/app#1 ${pr.sha.slice(0, 12)} merge: approved by operator`);

  const applied = await online(['poll', '-R', 'acme/app', '--apply', '--json', ...WHO]);
  expect(JSON.parse(applied.stdout).decisions).toMatchObject([{ result: 'merged' }]);
});

test('poll --loop stays for the pass that is next due', async () => {
  let wasRunning = false;
  const { stdout } = await online(['poll', '--loop', '-R', 'acme/app', ...WHO], {
    onStart: (child) =>
      child.stdout.once('data', () =>
        setTimeout(() => (wasRunning = child.exitCode === null && child.kill()), 1000),
      ),
  });

  expect([wasRunning, stdout.match(/next-due-seconds=\d+/g)]).toEqual([true, ['next-due-seconds=600']]);
});

test('explain shows the deciding rule, and replays a saved file offline under other settings', async () => {
  const pr = repo.pullRequest({ author: 'claude[bot]' }).check('ci').approve('alice');

  const live = await online(['explain', `${pr.url}/files`, '--save', 'case.json', ...WHO]);
  expect(live.stdout).toMatch(
    /^acme\/app#1 \w+ wait: .*\nWhat to do: Approve this head[^]*Decided by approval/,
  );
  expect(live.stdout).not.toContain('failed-check');
  expect((await offline(['explain', 'case.json', '--verbose'])).stdout).toMatch(/Decided by[^]*failed-check/);
  expect(sim.writes).toEqual([]);
  expect((await offline(['explain', 'case.json'])).stdout).toBe(live.stdout);

  writeFileSync(join(cwd, 'other.json'), '{"approvers": ["alice"]}');
  const other = await offline(['explain', 'case.json', '--config', 'other.json', '--json']);
  expect(JSON.parse(other.stdout).decision).toMatchObject({ step: 'merge', rule: 'ready' });
});

test('explain takes a bare number inside a repository', async () => {
  const { number } = repo.pullRequest({ author: 'claude[bot]' });

  for (const target of [`${number}`, `#${number}`])
    expect((await online(['explain', target, '-R', 'acme/app', ...WHO])).stdout).toMatch(/^acme\/app#1 /);
  expect((await offline(['explain', '7'])).stderr).toContain('Write OWNER/REPO#7, or give --repository');
});

test('explain says what is wrong with a target that it cannot use', async () => {
  writeFileSync(join(cwd, 'notes.json'), '{}');

  expect((await offline(['explain', 'acme#7'])).stderr).toContain('is not OWNER/REPO#N');
  expect((await offline(['explain', 'notes.json'])).stderr).toContain('is not a file that');
  expect(await online(['explain', 'acme/app#99', ...WHO])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('99'),
  });
});
