/** The built programs, whose log and outputs a runner reads. */
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ACTIONS_BOT, Project, Simulator } from '@agent-board/simulator';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { runBuiltAction, runBuiltCommand } from '../../../action-kit/test/built.js';
import {
  CANARY,
  expectInertLog,
  expectInertMarkdown,
  HOSTILE,
  HOSTILE_BRANCH,
  HOSTILE_LINE,
} from './payload.js';

const sim = new Simulator({ realTime: true });
const repo = sim.repository('acme/app');
const project = new Project(sim, 'acme', { fields: { Priority: ['P0'] } });
const cwd = mkdtempSync(join(tmpdir(), 'agent-board-hostile-'));
const WHO = ['-R', 'acme/app', '--operator', 'operator', '--agents', 'claude[bot]'];

beforeAll(async () => {
  const texts = { title: HOSTILE_LINE, body: HOSTILE, branch: HOSTILE_BRANCH };
  repo.pullRequest({ ...texts, author: 'claude[bot]' }).check(HOSTILE, 'failure', { log: HOSTILE });
  project.add(repo.issue(texts), { Priority: 'P0', Status: 'Todo' });
  repo.file('.github/agent-board/agent-board.json', '{"operator": "operator"}');
  repo.run({ outcome: 'queued', jobs: [{ name: 'build', outcome: 'queued', labels: [HOSTILE] }] });
  await sim.listen();
});
afterAll(() => sim.close());

test("the poll's log holds no command, and no output is forged", async () => {
  const env = {
    ...sim.runnerEnvironment(repo.run({ workflow: 'poll.yml' })),
    GITHUB_TOKEN: sim.token(ACTIONS_BOT),
  };
  const inputs = { agents: 'claude[bot]', activity: true };

  const { exitCode, stdout, stderr, outputs, summary } = await runBuiltAction('poll', { inputs, env });

  expect([exitCode, outputs.merged]).toEqual([0, '0']);
  for (const text of [stdout, summary, readFileSync(outputs.report ?? '', 'utf8')])
    expect(text).toContain(CANARY);
  expectInertLog(stdout + stderr);
  expectInertMarkdown(summary);
});

test.each([
  ['poll', ['poll', ...WHO]],
  ['poll --json', ['poll', '--json', ...WHO]],
  ['explain', ['explain', 'acme/app#1', '--save', 'case.json', ...WHO]],
  ['explain of a saved case', ['explain', 'case.json']],
  [
    'status',
    [
      'status',
      '--owner',
      'acme',
      '--project',
      project.url,
      '-R',
      'acme/app',
      '--config-source',
      'default-branch',
    ],
  ],
  ['a complaint about usage', ['poll', '--max-requests', HOSTILE.replace('\0', '')]],
])('%s prints no command and no control character', async (_, args) => {
  const env = { GITHUB_API_URL: sim.apiUrl, GH_TOKEN: sim.token('acme-bot') };

  const { stdout, stderr } = await runBuiltCommand(args, env, { cwd });

  expect(stdout + stderr).toContain(CANARY);
  expectInertLog(stdout + stderr);
});
