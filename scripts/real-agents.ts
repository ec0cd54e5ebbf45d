/**
 * npm run test:agents   runs the real Claude Code and Codex under the goal runner, against a mock of their APIs.
 * It needs Linux, `unshare` and `ip`. The agents go into .cache/, and run where there is no network but loopback.
 */
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { run, runOffline } from './runner/programs.js';
import { runScript } from './script.js';

const PACKAGES = ['@anthropic-ai/claude-code@2.1.358', '@openai/codex@0.177.3'];
const FOLDER = '.cache/agents';

await runScript(() => {
  mkdirSync(FOLDER, { recursive: true });
  run('npm', ['install', '--prefix', FOLDER, '--no-audit', '--no-fund', '--loglevel=error', ...PACKAGES]);
  const stories = [process.execPath, '--import', 'tsx', 'scripts/real-agents/stories.ts'];
  runOffline(stories, {
    PATH: `${resolve(FOLDER, 'node_modules/.bin')}:${process.env.PATH ?? ''}`,
  });
});
