/** The built action and the built command, over HTTP. */
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { runBuiltAction, runBuiltCommand } from '../../packages/action-kit/test/built.js';
import { BOT } from '../../packages/core/test/cast.js';
import type { Scene } from '../../packages/core/test/scene.js';
import {
  commentOn,
  dispatchOn,
  permissive,
  request,
} from '../../packages/core/test/supervisor/requests/builders.js';

let scene: Scene;

beforeEach(async () => {
  scene = permissive({ realTime: true }).commitSettings();
  await scene.sim.listen();
});
afterEach(() => scene.sim.close());

const supervisorRun = () => scene.supervisorRun('execute', { outcome: 'in_progress' });

describe('action-execute', () => {
  function step(inputs: Record<string, string | boolean>) {
    const env = { ...scene.sim.runnerEnvironment(supervisorRun()) };
    return runBuiltAction('execute', { env, inputs: { token: scene.sim.token(BOT), ...inputs } });
  }

  test('previews by default, applies when told to, and fails on a replay', async () => {
    const given = {
      'result-url': scene.answer([
        dispatchOn(scene.app.issue()),
        commentOn(scene.app.issue(), 'Private words.'),
      ]).url,
    };
    const preview = await step(given);
    expect(preview).toMatchObject({ exitCode: 0, outputs: { outcome: 'previewed' } });
    expect(preview.summary).toContain(
      '| 1 | `dispatch` | acme/app#1: triage, small, no-plan | would be applied |',
    );
    expect(scene.sim.writes).toEqual([]);

    const applied = await step({ ...given, apply: true, 'dispatch-token': scene.sim.token('starter') });
    expect(applied).toMatchObject({
      exitCode: 0,
      outputs: { outcome: 'done', 'log-url': scene.log.comments[0]?.url },
    });
    expect(scene.ops.dispatches).toMatchObject([{ by: 'starter' }]);
    expect(JSON.parse(readFileSync(applied.outputs.report ?? '', 'utf8'))).toMatchObject({
      schema: 'agent-board/execute/v1',
      batches: [
        {
          lines: [
            { action: 'dispatch', state: 'done' },
            { action: 'comment', state: 'done' },
          ],
        },
      ],
    });
    expect(applied.stdout + applied.summary).not.toContain('Private words');

    const replay = await step({ ...given, apply: true });
    expect(replay).toMatchObject({
      exitCode: 1,
      outputs: { outcome: 'refused' },
      errors: [expect.stringContaining('applied already')],
    });
  });
});

describe('agent-board supervise', () => {
  function supervise(args: string[], env: Record<string, string> = {}) {
    const settings = ['-R', 'acme/ops', '--config-source', 'default-branch'];
    return runBuiltCommand(['supervise', ...args, ...settings], {
      GH_TOKEN: scene.sim.token(BOT),
      GITHUB_API_URL: scene.sim.apiUrl,
      ...env,
    });
  }

  test("preview prints the agent's comment where the runner obeys none of it", async () => {
    const { stdout } = await supervise([
      'preview',
      '--result-url',
      scene.answer('Hello.\n::error::forged').url,
    ]);
    expect(stdout).toMatch(/^::stop-commands::([\w-]{36})\nHello\.\n: :error::forged\n::\1::\n$/);
    expect(scene.sim.writes).toEqual([]);
  });

  test('execute prints its outcome, and minds the attempt of the run that it is in', async () => {
    const args = [
      'execute',
      '--apply',
      '--result-url',
      scene.answer([request('replace_state', { body: 'New.' })]).url,
    ];
    const rerun = await supervise(args, { GITHUB_RUN_ID: '5', GITHUB_RUN_ATTEMPT: '2' });
    expect(rerun).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('re-run') });
    expect(scene.state.body).toBe('Old memory.');

    expect(await supervise(args)).toMatchObject({
      exitCode: 0,
      stdout: `outcome=done\nlog-url=${scene.log.comments[1]?.url}\n`,
    });
    expect(scene.state.body).toBe('New.');
  });
});
