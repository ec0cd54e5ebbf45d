/** The scripts of the agent's job, each run by bash as a runner does. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { reusableWorkflows } from '../../scripts/workflows.js';

const { steps = [] } = reusableWorkflows().find(({ name }) => name === 'agent')!.workflow.jobs.agent;

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'agent-job-'));
  for (const path of ['output', 'env', 'home/.profile', 'checkout/README.md']) write(path, '');
});

function write(path: string, text: string): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text, { mode: 0o755 });
}

function run(id: string, env: Record<string, string>) {
  const script = steps.find((step) => step.id === id)!.run!;
  const { status, stdout } = spawnSync('bash', ['-e', '-c', script], {
    cwd: join(folder, 'checkout'),
    encoding: 'utf8',
    env: {
      PATH: [join(folder, 'bin'), dirname(process.execPath), '/usr/bin', '/bin'].join(':'),
      HOME: join(folder, 'home'),
      GITHUB_OUTPUT: join(folder, 'output'),
      GITHUB_ENV: join(folder, 'env'),
      ...env,
    },
  });
  const lines = readFileSync(join(folder, 'output'), 'utf8').matchAll(/^(\w+)=(.*)$/gm);
  return { status, stdout, outputs: Object.fromEntries([...lines].map(([, name, value]) => [name, value])) };
}

describe('the inputs', () => {
  const plan = (env: Record<string, string>) =>
    run('plan', { AGENT: 'command', CLAUDE_VERSION: '2.0.0', CODEX_VERSION: 'latest', ...env });

  test('of a re-run that skipped the check of spend start no agent', () => {
    expect(plan({ CHECKED_ATTEMPT: '2', GITHUB_RUN_ATTEMPT: '2' }).status).toBe(0);
    expect(plan({ CHECKED_ATTEMPT: '', GITHUB_RUN_ATTEMPT: '2' }).status).toBe(0);
    expect(plan({ CHECKED_ATTEMPT: '1', GITHUB_RUN_ATTEMPT: '2' })).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Re-run all jobs'),
    });
  });

  test.each([
    ['claude', '', '@anthropic-ai/claude-code', '2.0.0'],
    ['codex', '', '@openai/codex', 'latest'],
    ['command', '', '', ''],
    ['claude', '@anthropic-ai/claude-code@3.0.0', '@anthropic-ai/claude-code', '3.0.0'],
    ['acp', '@google/gemini-cli@0.72.0', '@google/gemini-cli', '0.72.0'],
    ['acp', ' opencode-ai@1.19.5-beta.1\r\n', 'opencode-ai', '1.19.5-beta.1'],
  ])('the agent %s with the install %j gets %j at %j', (AGENT, INSTALL, name, version) => {
    expect(plan({ AGENT, INSTALL })).toMatchObject({ status: 0, outputs: { package: name, version } });
  });

  test.each([
    'opencode-ai',
    'opencode-ai@latest',
    'opencode-ai@^1.0.0',
    'opencode-ai@1.0',
    'one@1.0.0 two@1.0.0',
    'one@1.0.0\nkeys=claude',
    '--prefix@1.0.0',
    'acme/agent@1.0.0',
    'github:acme/agent@1.0.0',
    'https://example.com/agent@1.0.0',
    'agent@npm:other@1.0.0',
    '../agent@1.0.0',
    'agent@1.0.0-a.tgz',
    'agent.TAR.GZ@1.0.0',
    '$(id)@1.0.0',
  ])('the install %j is refused', (INSTALL) => {
    const { status, stdout, outputs } = plan({ INSTALL });
    expect([status, outputs]).toEqual([1, {}]);
    expect(stdout).toMatch(/^::error::"install" must be one npm package at an exact version.*\n$/);
  });

  test('a value of submodules that the checkout would ignore is refused', () => {
    expect(plan({ SUBMODULES: 'Recursive' }).status).toBe(0);
    expect(plan({ SUBMODULES: 'yes' })).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('true, false or recursive'),
    });
  });

  test.each([
    [{ AGENT: 'claude' }, 'claude'],
    [{ AGENT: 'codex' }, 'codex'],
    [{ AGENT: 'acp' }, 'other'],
    [{ HAS_OWN_KEY: 'true' }, 'other'],
    [{ INSTALL: 'agent@1.0.0' }, 'other'],
    [{ HAS_OTHERS_KEY: 'false' }, 'other'],
  ])('with %j only the keys of %s are given', (env, keys) => {
    expect(plan({ HAS_OTHERS_KEY: 'true', ...env })).toMatchObject({ stdout: '', outputs: { keys } });
  });

  test("a command with no key of its own keeps Claude Code's and Codex's, with a warning", () => {
    expect(plan({ HAS_OTHERS_KEY: 'true' })).toMatchObject({
      stdout: expect.stringMatching(/^::warning::.*AGENT_API_KEY/),
      outputs: { keys: 'claude codex' },
    });
  });
});

describe('the installed agent', () => {
  function start(bin: unknown, program: string, script: string, PROGRAM = '') {
    write('bin/npm', `#!/bin/sh\necho ${folder}/global`);
    write('global/@acme/agent/package.json', JSON.stringify({ name: '@acme/agent', bin }));
    write(`bin/${program}`, `#!/bin/sh\n${script}`);
    return run('start', { PACKAGE: '@acme/agent', PROGRAM });
  }

  test.each([
    ['cli.js', 'agent'],
    [{ helper: 'cli.js' }, 'helper'],
  ])('whose bin is %j is started as %s', (bin, program) => {
    expect(start(bin, program, 'echo 1.0.0')).toMatchObject({ status: 0, stdout: '1.0.0\n' });
  });

  test.each([
    ['Claude Code that fails', 'claude', 'exit 1', 'claude', '"claude --version" ended with 1'],
    ['a program that cannot be run', 'agent', 'exit 126', '', '"agent --version" ended with 126'],
    ['a program that is not on the path', 'other', '', '', '"agent --version" ended with 127'],
  ])('fails the job if it is %s', (_what, program, script, PROGRAM, cause) => {
    const { status, stdout } = start('cli.js', program, script, PROGRAM);
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^::error::@acme\/agent was installed, but/)]);
    expect(stdout).toContain(cause);
  });

  test('fails the job if its package has no program', () => {
    expect(start(undefined, 'agent', '')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('has no program'),
    });
  });

  test('goes on, with a warning, if it starts and does not know the flag', () => {
    expect(start('cli.js', 'agent', 'exit 2')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^::warning::/),
    });
  });
});

describe("the setup's secret", () => {
  const SETUP_TOKEN = 'a-registry-token';

  test.each([
    ['echo "TOKEN=$SETUP_TOKEN" >> "$GITHUB_ENV"', '/env'],
    ['echo "_authToken=$SETUP_TOKEN" > ~/.npmrc', '/home/.npmrc'],
    ['mkdir -p ~/.config/pip && echo "$SETUP_TOKEN" > ~/.config/pip/pip.conf', '/pip.conf'],
    ['git init --quiet && git config http.extraHeader "$SETUP_TOKEN"', './.git/config'],
  ])('that %j leaves behind fails the job, which names the file', (SETUP, file) => {
    const { status, stdout } = run('setup', { SETUP, SETUP_TOKEN });
    expect([status, stdout]).toEqual([1, expect.stringContaining(`${file}\n`)]);
    expect(stdout).not.toContain(SETUP_TOKEN);
  });

  test.each(['', SETUP_TOKEN, `BEGIN\n\n${SETUP_TOKEN}\n`])('%j may be used and cleaned up', (token) => {
    const SETUP = 'echo BEGIN > notes; echo "$SETUP_TOKEN" > ~/.key; rm ~/.key';
    expect(run('setup', { SETUP, SETUP_TOKEN: token })).toMatchObject({ status: 0, stdout: '' });
  });

  test('does not hide a setup that fails', () => {
    expect(run('setup', { SETUP: 'false | cat', SETUP_TOKEN: '' }).status).toBe(1);
  });
});

test.each([
  ['', '1+bot@users.noreply.github.com'],
  ['[user]\nemail = own@example.com\n', 'own@example.com'],
])('with the git settings %j, commits are by %s', (settings, address) => {
  write('home/.gitconfig', settings);
  run('setup', { SETUP: 'git init --quiet', SETUP_TOKEN: '' });
  run('author', { NAME: 'bot', ADDRESS: '1+bot@users.noreply.github.com' });
  expect(run('setup', { SETUP: 'git var GIT_AUTHOR_IDENT', SETUP_TOKEN: '' }).stdout).toContain(
    `bot <${address}>`,
  );
});
