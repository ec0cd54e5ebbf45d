/**
 * npm run test:agents [-- name... --story words]   runs real agents under the goal runner, against a mock of their APIs.
 * It needs Linux, `unshare` and `ip`. The agents go into .cache/, and run where there is no network but loopback.
 */
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { run, runOffline } from './runner/programs.js';
import { runScript } from './script.js';

const PACKAGES = [
  '@anthropic-ai/claude-code@2.1.358',
  '@openai/codex@0.177.3',
  '@google/gemini-cli@0.72.0',
  '@github/copilot@1.0.102',
  'opencode-ai@1.19.5',
];
const FOLDER = '.cache/agents';

await runScript(() => {
  mkdirSync(FOLDER, { recursive: true });
  run('npm', ['install', '--prefix', FOLDER, '--no-audit', '--no-fund', '--loglevel=error', ...PACKAGES]);
  const stories = [
    process.execPath,
    '--import',
    'tsx',
    'scripts/real-agents/stories.ts',
    ...process.argv.slice(2),
  ];
  runOffline(stories, {
    PATH: `${resolve(FOLDER, 'node_modules/.bin')}:${process.env.PATH ?? ''}`,
  });
});
