/**
 * npm run test:agents   runs the real Claude Code and Codex under the goal runner, against a mock of their APIs.
 * It needs Linux, `unshare` and `ip`. The agents go into .cache/, and run where there is no network but loopback.
 */
import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { Mistake } from '@agent-board/core/model/mistake';
import { runScript } from './script.js';

const PACKAGES = ['@anthropic-ai/claude-code@2.1.358', '@openai/codex@0.177.3'];
const FOLDER = '.cache/agents';

function run(program: string, args: string[], env = process.env): void {
  const { status, error } = spawnSync(program, args, { env, stdio: 'inherit' });
  if (status !== 0) throw new Mistake(`${program} failed${error ? `: ${error.message}` : '.'}`);
}

await runScript(() => {
  mkdirSync(FOLDER, { recursive: true });
  run('npm', ['install', '--prefix', FOLDER, '--no-audit', '--no-fund', '--loglevel=error', ...PACKAGES]);
  const stories = [process.execPath, '--import', 'tsx', 'scripts/real-agents/stories.ts'];
  run('unshare', ['-rn', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...stories], {
    PATH: `${resolve(FOLDER, 'node_modules/.bin')}:${process.env.PATH ?? ''}`,
  });
});
