/** What the agent's job installs, checks out and gives to the agent. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Played, Runner } from './runner.js';
import { AGENT, POLL, project, sim, writers } from './scene.js';

const SECRETS = [
  'ANTHROPIC_API_KEY',
  'CLAUDE_CODE_OAUTH_TOKEN',
  'OPENAI_API_KEY',
  'AGENT_API_KEY',
  'SETUP_TOKEN',
];

/** With every secret set, and an npm that only prints. */
async function withPool(pool: object, setup: string): Promise<Runner> {
  const app = await project('acme/app').init('--command', 'unused', '--setup', setup);
  const priced = { ...pool, budgetUsd: 1, flatRate: true };
  app.commit({ '.github/agent-board/pools.json': JSON.stringify({ command: priced, review: priced }) });
  for (const name of SECRETS) app.secrets[name] = `dummy-of-${name}`;
  install(app, 'npm', 'echo "npm was told: $*"');
  return app;
}

function install({ programs }: Runner, name: string, script: string): void {
  writeFileSync(join(programs, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
}

function triage(app: Runner): Promise<Played> {
  const inputs = { kind: 'triage', repo: 'acme/app', item: String(app.repo.issue().number) };
  return app.play('agent-board-run.yml', 'workflow_dispatch', { inputs }, { ends: 'failure' });
}

test("the pool's agent is installed at its version, on the checkout that was asked for, and a failed setup delivers nothing", async () => {
  const app = await withPool({ agent: 'codex' }, 'false');
  app.give('run', {
    'codex-version': '1.2.3',
    'runs-on': '["ubuntu-latest"]',
    submodules: 'recursive',
    lfs: true,
    'by-repository': JSON.stringify({ 'acme/app': { lfs: false } }),
  });
  install(app, 'codex', 'echo "codex was told: $*"');

  const { log } = await triage(app);

  expect(log).toContain('npm was told: install --global --allow-scripts=@openai/codex @openai/codex@1.2.3');
  expect(log).toContain('codex was told: --version');
  expect(log).toContain('submodules: recursive, lfs: false');
  expect(log).not.toMatch(/Run Main \S+action-(goal|deliver)/);
  expect(writers()).toEqual([]);
});

test('an agent that does not start ends the run before the checkout', async () => {
  const app = await withPool({ agent: 'claude' }, 'true');
  install(app, 'claude', 'exit 126');

  const { log } = await triage(app);

  expect(log).toContain('@anthropic-ai/claude-code was installed, but does not start');
  expect(log).not.toMatch(/Run Main \S+(checkout|action-goal|action-deliver)/);
});

test.each([
  ['claude', { agent: 'claude' }, ['ANTHROPIC_API_KEY', 'CLAUDE_CODE_OAUTH_TOKEN']],
  ['codex', { agent: 'codex' }, ['OPENAI_API_KEY']],
  ['other', { command: 'other' }, ['AGENT_API_KEY']],
])('%s gets only its own keys, and the setup only its secret', async (program, pool, keys) => {
  const app = await withPool(pool, 'record setup');
  app.give('run', { lfs: true });
  install(app, 'record', `env | grep -o 'dummy-of-.*' | cut -d- -f3 | sort > ${app.programs}/$1.seen`);
  install(app, program, `[ "$1" = --version ] && exit\nrecord agent\necho Stuck > .supervisor/BLOCKED`);
  const seenBy = (who: string): string[] =>
    readFileSync(join(app.programs, `${who}.seen`), 'utf8')
      .trim()
      .split('\n');

  const { log } = await triage(app);

  expect([seenBy('setup'), seenBy('agent')]).toEqual([['SETUP_TOKEN'], keys]);
  expect(log).toContain('submodules: false, lfs: true');
});

test("the agent reads the base branch's instructions, and its fix keeps the pull request's", async () => {
  const app = await withPool({ command: 'reader' }, 'echo once > "$RUNNER_TEMP/set-up"');
  app.commit({ 'CLAUDE.md': 'Of the base.\n' });
  install(app, 'reader', `cp CLAUDE.md ${app.programs}/seen\n${AGENT}`);
  app.variables.AGENT_BOARD_APPLY = 'true';
  app.secrets.AGENT_BOARD_TOKEN = sim.token('operator');
  const files = { 'answer.txt': '41\n', 'CLAUDE.md': 'Of the head.\n' };
  const pr = app.repo
    .pullRequest({ author: 'operator', branch: 'claude/answer', files })
    .check('ci', 'failure');

  await app.play(POLL, 'schedule');
  await app.playDispatch(app.repo.dispatches[0]);

  expect(readFileSync(join(app.programs, 'seen'), 'utf8')).toBe('Of the base.\n');
  expect(Object.keys(files).map((path) => pr.head.tree.get(path)?.toString())).toEqual([
    '42\n',
    'Of the head.\n',
  ]);
});
